//! What there is a card for, and which of those a player has met.

use crate::engine::{TextStyle, Tint};
use crate::friends::Trail;
use crate::json;
use crate::navigation::Context;
use crate::resources::{Art, Phrase, animal, text};
use crate::rules::match3::{Color, Kind, LevelSpec, Replay};
use crate::ui::Painter;
use crate::views::board::Look;
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    /// Its key in `demos.json` and in the save.
    pub name: &'static str,
    subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Element(Kind),
    Portal,
    Belt,
    Fuse,
}

/// The first level of Classic that has each of its topics. Finding these would mean reading all its levels in one frame.
const FIRST_IN_CLASSIC: [(&str, usize); 8] = [
    ("frost", 9),
    ("crate", 13),
    ("acorn", 17),
    ("lock", 21),
    ("portal", 41),
    ("moss", 51),
    ("belt", 61),
    ("fuse", 71),
];

const fn element(name: &'static str, kind: Kind) -> Topic {
    Topic { name, subject: Subject::Element(kind) }
}

impl Topic {
    /// One that another's card depends on, as a gnome's does on frost, comes first.
    pub const ALL: [Self; 26] = [
        element("crate", Kind::Crate),
        element("leaves", Kind::Leaves),
        element("frost", Kind::Frost),
        element("acorn", Kind::Acorn),
        element("hive", Kind::Hive),
        element("lock", Kind::Lock),
        element("pot", Kind::Pot),
        Self { name: "portal", subject: Subject::Portal },
        element("gnome", Kind::Gnome),
        element("meadow", Kind::Meadow),
        element("puffball", Kind::Puffball),
        element("bush", Kind::Bush),
        Self { name: "belt", subject: Subject::Belt },
        element("stone", Kind::Stone),
        element("hedgehog", Kind::Hedgehog),
        element("moss", Kind::Moss),
        element("hutch", Kind::Hutch),
        element("pumpkin", Kind::Pumpkin),
        element("shed", Kind::Shed),
        element("door", Kind::Door),
        element("lantern", Kind::Lantern),
        element("mole", Kind::Mole),
        element("caterpillar", Kind::Caterpillar),
        Self { name: "fuse", subject: Subject::Fuse },
        element("snail", Kind::Snail),
        element("mist", Kind::Mist),
    ];

    pub fn is_in(self, spec: &LevelSpec) -> bool {
        match self.subject {
            Subject::Element(kind) => spec.has(kind) || spec.supplies(kind),
            Subject::Portal => !spec.portals.is_empty(),
            Subject::Belt => !spec.belts.is_empty(),
            Subject::Fuse => !spec.board.fuses().is_empty(),
        }
    }

    /// A save from version 0.1 lists no cards, so whatever is on a level of Classic that has been won counts too.
    pub fn is_met(self, cx: &Context) -> bool {
        let saga = &cx.save().saga;
        let won = saga[Trail::Classic].furthest_win(&cx.assets.trails[Trail::Classic]);
        saga.has_seen_card(self.name) || FIRST_IN_CLASSIC.iter().any(|&(name, first)| name == self.name && first <= won)
    }

    pub fn sentence(self) -> Phrase {
        match self.subject {
            Subject::Element(Kind::Door) => text::CARD_DOOR,
            Subject::Element(Kind::Mole) => text::ABOUT_MOLE,
            Subject::Element(kind) => Look::of(kind).about[0],
            Subject::Portal => text::ABOUT_PORTAL_IN,
            Subject::Belt => text::ABOUT_BELT,
            Subject::Fuse => text::ABOUT_FUSE,
        }
    }

    /// Draws it centred on the origin.
    pub fn draw_icon(self, painter: &mut Painter, width: f32) {
        let art = match self.subject {
            Subject::Element(kind) => Look::of(kind).icon,
            Subject::Portal => Art::BurrowMouth,
            Subject::Belt => Art::StreamStraight,
            Subject::Fuse => animal(Color::B).faces[0],
        };
        painter.art(art, Vec2::ZERO, width);
        if self.subject == Subject::Fuse {
            painter.art(Art::FuseClock, Vec2::ZERO, width);
            painter.text(5, vec2(0.0, 0.28 * width), TextStyle::new(0.32 * width, Tint::WHITE));
        }
    }

    /// The game that its card plays.
    pub fn demo(self) -> Option<Replay> {
        json::read(include_bytes!("demos.json"), |demos| Replay::from_node(demos.require(self.name)?)).ok()
    }
}
