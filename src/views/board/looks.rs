//! How each kind of element is shown, heard and explained: one row for each row of the rules' table.

use crate::engine::Tint;
use crate::resources::{Art, Phrase, Sound, animal, text};
use crate::rules::match3::{Axis, Content, Element, Kind, Piece, Target};

#[derive(Clone, Copy)]
pub struct Look {
    /// A picture for each count, lowest first. The last serves for any higher count.
    pub frames: &'static [Art],
    pub mark: Mark,
    /// Its picture in a goal.
    pub icon: Art,
    pub particle: Art,
    /// The colour of the puff that it leaves.
    pub dust: Tint,
    pub hit_sound: Sound,
    pub gone_sound: Sound,
    /// An explanation for each count, as with `frames`.
    pub about: &'static [Phrase],
    /// What its goal asks for.
    pub goal: Option<Phrase>,
}

/// What is drawn over a frame, to show the part of the state that the frames do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    /// Its animal, under a roof of that colour.
    Face,
    /// Its count, on the plate in its picture.
    Digit,
    /// Its count, on a plate of its own. The frames then stand for thirds of the hits that it began with.
    Plate,
}

impl Look {
    #[rustfmt::skip]
    pub fn of(kind: Kind) -> Self {
        use {Art as A, Sound as S, text::*};
        match kind {
            Kind::Frost => row(&[A::Frost1, A::Frost2], A::FxShard, S::Frost, &[ABOUT_ICE, ABOUT_SNOW]).goal(GOAL_FROST),
            Kind::Acorn => row(&[A::Acorn], A::FxStar, S::Acorn, &[ABOUT_ACORN]).goal(GOAL_ACORNS),
            Kind::Crate => Self {
                gone_sound: S::CrateBreak,
                ..row(&[A::Crate, A::Crate2, A::Crate3], A::FxSplinter, S::Crate, &[ABOUT_CRATE, ABOUT_BRACED_CRATE, ABOUT_IRON_CRATE]).goal(GOAL_CRATES)
            },
            Kind::Lock => row(&[A::OverlayLock, A::Lock2, A::Lock3], A::FxLink, S::Lock, &[ABOUT_LOCK]).goal(GOAL_LOCKS).icon(A::GoalLocks),
            Kind::Moss => row(&[A::Moss], A::FxLeaf, S::Moss, &[ABOUT_MOSS]).goal(GOAL_MOSS).dust(0xa8e880),
            Kind::Pot => row(&[A::Pot1, A::Pot2], A::FxClay, S::Pot, &[ABOUT_POT, ABOUT_STRONG_POT]).goal(GOAL_POTS),
            Kind::Stone => row(&[A::Stone1, A::Stone2, A::Stone3], A::FxPebble, S::Stone, &[ABOUT_STONE]).goal(GOAL_STONES).dust(0xc8ccd8),
            Kind::Hutch => Self {
                mark: Mark::Face,
                ..row(&[A::Hutch1, A::Hutch2], A::FxStraw, S::Hutch, &[ABOUT_HUTCH, ABOUT_BOARDED_HUTCH]).goal(GOAL_HUTCHES)
            },
            Kind::Pumpkin => Self {
                mark: Mark::Plate,
                ..row(&[A::Pumpkin1, A::Pumpkin2, A::Pumpkin3], A::FxSeed, S::Pumpkin, &[ABOUT_PUMPKIN]).goal(GOAL_PUMPKINS).icon(A::Pumpkin3).dust(0xffb050)
            },
            Kind::SquarePart => Self { frames: &[], ..Self::of(Kind::Pumpkin) },
            Kind::Puffball => row(&[A::Puffball1, A::Puffball2], A::FxSpore, S::Puffball, &[ABOUT_RIPE_PUFFBALL, ABOUT_PUFFBALL]).goal(GOAL_PUFFBALLS).icon(A::Puffball2),
            Kind::Snail => row(&[A::SnailOut, A::SnailIn], A::FxShell, S::Snail, &[ABOUT_SNAIL, ABOUT_HIDING_SNAIL]).goal(GOAL_SNAILS).dust(0xd8b0f8),
            Kind::Mole => row(&[A::Mole1, A::Mole2, A::Mole3], A::FxSoil, S::Mole, &[ABOUT_TIRED_MOLE, ABOUT_MOLE]).goal(GOAL_MOLES).icon(A::Mole2).dust(0xb88858),
            Kind::Key => row(&[A::DoorKey], A::FxSparkle, S::Key, &[ABOUT_KEY]),
            Kind::Door => Self { mark: Mark::Digit, ..row(&[A::Door], A::FxSplinter, S::Door, &[ABOUT_DOOR]).goal(GOAL_DOORS) },
            Kind::Lantern => Self {
                gone_sound: S::Goal,
                ..row(&[A::LanternDark, A::Lantern1, A::Lantern2, A::Lantern3], A::FxEmber, S::Lantern, &[ABOUT_LANTERN, ABOUT_LIT_LANTERN]).goal(GOAL_LANTERNS).icon(A::Lantern3).dust(0xffe080)
            },
            Kind::Bush => row(&[A::BerryBush], A::FxLeaf, S::Berry, &[ABOUT_BUSH]).goal(GOAL_BERRIES).icon(A::Berry),
            Kind::Shed => row(&[A::Shed], A::FxStraw, S::Shed, &[ABOUT_SHED]),
            Kind::Hive => row(&[A::Hive0, A::Hive1, A::Hive2], A::FxHoney, S::Hive, &[ABOUT_HIVE]),
            Kind::Caterpillar => row(&[A::CaterpillarHead], A::FxLeaf, S::Caterpillar, &[ABOUT_CATERPILLAR]).goal(GOAL_CATERPILLARS).dust(0xb8f070),
            Kind::ChainPart => Self { frames: &[A::CaterpillarBody], ..Self::of(Kind::Caterpillar) },
            Kind::Hedgehog => Self {
                gone_sound: S::HedgehogHome,
                ..row(&[A::Hedgehog], A::FxHeart, S::Hedgehog, &[ABOUT_HEDGEHOG]).goal(GOAL_HEDGEHOGS)
            },
            Kind::Leaves => row(&[A::Leaves1, A::Leaves2], A::FxAutumnLeaf, S::Leaves, &[ABOUT_LEAVES, ABOUT_DEEP_LEAVES]).goal(GOAL_LEAVES).icon(A::Leaves2),
            Kind::Mist => row(&[A::GoalMist], A::FxPuff, S::Mist, &[ABOUT_MIST]).goal(GOAL_MIST),
            Kind::Meadow => row(&[A::Meadow], A::FxBlossom, S::Meadow, &[ABOUT_MEADOW]).goal(GOAL_MEADOW).icon(A::GoalMeadow),
            Kind::Gnome => row(&[A::Gnome], A::FxStar, S::Gnome, &[ABOUT_GNOME]).goal(GOAL_GNOMES).icon(A::GoalGnome),
        }
    }

    fn goal(self, goal: Phrase) -> Self {
        Self { goal: Some(goal), ..self }
    }

    fn icon(self, icon: Art) -> Self {
        Self { icon, ..self }
    }

    fn dust(self, color: u32) -> Self {
        Self { dust: Tint::hex(color), ..self }
    }
}

fn row(frames: &'static [Art], particle: Art, sound: Sound, about: &'static [Phrase]) -> Look {
    let (icon, dust) = (frames[0], Tint::hex(0xf0d8b0));
    Look { frames, mark: Mark::None, icon, particle, dust, hit_sound: sound, gone_sound: sound, about, goal: None }
}

/// The item of a look's list that stands for the state of `element`.
fn for_count<T: Copy>(list: &[T], element: Element) -> Option<T> {
    list.get(usize::from(element.count - element.kind.counts().start())).or(list.last()).copied()
}

pub fn frame_of(element: Element) -> Option<Art> {
    for_count(Look::of(element.kind).frames, element)
}

pub fn icon_of(target: Target) -> Art {
    match target {
        Target::Score => Art::Star,
        Target::Specials => Art::GoalSpecials,
        Target::Color(color) => animal(color).faces[0],
        Target::Element(kind) => Look::of(kind).icon,
    }
}

pub fn about_content(content: Content) -> Phrase {
    match content {
        Content::Empty => text::ABOUT_EMPTY,
        Content::Element(element) => for_count(Look::of(element.kind).about, element).unwrap_or(text::ABOUT_EMPTY),
        Content::Piece(Piece::Plain(_)) => text::ABOUT_ANIMAL,
        Content::Piece(Piece::Blaster(_, Axis::Row)) => text::ABOUT_ROW_BLASTER,
        Content::Piece(Piece::Blaster(_, Axis::Column)) => text::ABOUT_COLUMN_BLASTER,
        Content::Piece(Piece::Bomb(_)) => text::ABOUT_BOMB,
        Content::Piece(Piece::Flyer(_)) => text::ABOUT_FLYER,
        Content::Piece(Piece::Rainbow) => text::ABOUT_RAINBOW,
        Content::Piece(Piece::Fuse(..)) => text::ABOUT_FUSE,
    }
}

pub fn about_goal(target: Target) -> Phrase {
    match target {
        Target::Score => text::GOAL_SCORE,
        Target::Specials => text::GOAL_SPECIALS,
        Target::Color(_) => text::GOAL_ANIMAL,
        Target::Element(kind) => Look::of(kind).goal.unwrap_or(text::GOALS),
    }
}
