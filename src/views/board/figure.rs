//! Draws what is in a cell, a piece or an element, with the lock or leaves over it.

use super::center_of;
use super::looks::{Look, Mark, frame_of};
use crate::engine::{Sprite, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Axis, Board, Cell, Content, Element, Goes, Kind, LevelSpec, Piece, Shape, Slot};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// A piece's width in cells. It is under 1 so that the floor and frost show between pieces.
const PIECE: f32 = 0.96;
/// Specials are drawn in larger frames, and reach over their neighbours.
pub const SPECIAL_WIDTH: f32 = 1.2;
const URGENT_FUSE: u16 = 3;
const DOOR_INK: Tint = Tint::hex(0x680c26);

#[derive(Clone, Copy)]
pub struct Pose {
    pub offset: Vec2,
    pub scale: Vec2,
    pub angle: f32,
    pub opacity: f32,
    pub whiteness: f32,
    /// An index into an animal's faces.
    pub face: usize,
}

impl Pose {
    pub const AT_REST: Self =
        Self { offset: Vec2::ZERO, scale: Vec2::ONE, angle: 0.0, opacity: 1.0, whiteness: 0.0, face: 0 };
}

/// What moves, shakes and is drawn as one in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub content: Content,
    /// A lock or leaves. Mist lies over a whole bank, so it is one of the `CellLayers` instead.
    pub over: Option<Element>,
}

impl From<Content> for Figure {
    fn from(content: Content) -> Self {
        Self { content, over: None }
    }
}

impl Figure {
    pub fn on(board: &Board, cell: Cell) -> Self {
        Self { content: board.content(cell), over: board.over(cell).filter(|over| !is_bank(over.kind)) }
    }

    /// Whether it stops a belt that it is on.
    pub fn is_fixed(self) -> bool {
        self.over.is_some() || self.content.element().is_some_and(|thing| thing.kind.rule().slot == Slot::Standing)
    }

    /// `home` is its level and cell, on which a few pictures depend. It is `None` for a picture that is on no board.
    pub fn draw(self, painter: &mut Painter, home: Option<(&LevelSpec, Cell)>, at: Vec2, pose: Pose) {
        let posed = Posed { center: at + pose.offset, pose };
        match self.content {
            Content::Empty => {}
            Content::Piece(piece) => draw_piece(painter, piece, posed),
            Content::Element(element) => draw_element(painter, element, home, posed),
        }
        if let Some(art) = self.over.and_then(frame_of) {
            posed.art(painter, art, 1.0);
        }
        if let Content::Piece(Piece::Fuse(_, moves)) = self.content {
            posed.mark(painter, vec2(0.22, 0.2), |painter| fuse_badge(painter, moves));
        }
    }
}

pub fn is_bank(kind: Kind) -> bool {
    kind.rule().goes == Goes::ByColor
}

#[derive(Clone, Copy)]
struct Posed {
    center: Vec2,
    pose: Pose,
}

impl Posed {
    fn sprite(self, painter: &Painter, art: Art, width: f32) -> Sprite {
        let Pose { scale, angle, opacity, whiteness, .. } = self.pose;
        Sprite { whiteness, ..painter.sprite(art, self.center, 0.0).sized(scale * width).turned(angle).faded(opacity) }
    }

    fn art(self, painter: &mut Painter, art: Art, width: f32) {
        painter.add(self.sprite(painter, art, width));
    }

    /// Draws something that stays upright, centred `offset` from the figure's centre.
    fn mark(self, painter: &mut Painter, offset: Vec2, draw: impl FnOnce(&mut Painter)) {
        painter.group(self.center + offset * self.pose.scale, self.pose.scale.x, self.pose.opacity, draw);
    }
}

/// A special's whole picture, which is `SPECIAL_WIDTH` wide. `None` for a rainbow, and for a piece that is not special.
pub fn special_art(piece: Piece) -> Option<Art> {
    match piece {
        Piece::Blaster(color, Axis::Row) => Some(animal(color).row_blaster),
        Piece::Blaster(color, Axis::Column) => Some(animal(color).column_blaster),
        Piece::Bomb(color) => Some(animal(color).bomb),
        Piece::Flyer(color) => Some(animal(color).flyer),
        Piece::Plain(_) | Piece::Fuse(..) | Piece::Rainbow => None,
    }
}

fn draw_piece(painter: &mut Painter, piece: Piece, posed: Posed) {
    match (special_art(piece), piece.color()) {
        (Some(art), _) => posed.art(painter, art, SPECIAL_WIDTH),
        (None, Some(color)) => posed.art(painter, animal(color).faces[posed.pose.face], PIECE),
        (None, None) => {
            posed.art(painter, Art::FxSunburst, 1.4);
            posed.art(painter, Art::Rainbow, 1.06);
        }
    }
    if let Piece::Flyer(_) = piece {
        posed.art(painter, Art::Propeller, SPECIAL_WIDTH);
    }
}

fn draw_element(painter: &mut Painter, element: Element, home: Option<(&LevelSpec, Cell)>, mut posed: Posed) {
    let (look, rule) = (Look::of(element.kind), element.kind.rule());
    let Some(mut art) = frame_of(element) else { return };
    let mut width = 1.0;
    if rule.shape == Shape::Square && home.is_some() {
        (posed.center, width) = (posed.center + 0.5, 2.0);
    }
    if look.mark == Mark::Plate {
        let first = home.and_then(|(spec, cell)| spec.board.content(cell).element()).unwrap_or(element);
        let stage = (usize::from(element.count) * look.frames.len()).div_ceil(first.count.max(element.count).into());
        art = look.frames[stage - 1];
    }
    let sprite = match home.and_then(|(spec, cell)| facing(spec, cell, element.kind)) {
        Some(towards) if element.kind == Kind::ChainPart && towards.x == 0.0 => {
            posed.sprite(painter, Art::CaterpillarTail, width).turned(towards.to_angle())
        }
        Some(towards) if element.kind == Kind::ChainPart => {
            posed.sprite(painter, Art::CaterpillarTail, width).mirrored_if(towards.x < 0.0)
        }
        towards => posed.sprite(painter, art, width).mirrored_if(towards.is_some_and(|towards| towards.x < 0.0)),
    };
    painter.add(sprite);
    match (look.mark, element.color) {
        (Mark::Face, Some(color)) => {
            posed.mark(painter, vec2(0.0, 0.094), |painter| painter.art(animal(color).faces[0], Vec2::ZERO, 0.46));
            posed.art(painter, animal(color).hutch_roof, 1.0);
        }
        (Mark::Digit, _) => posed.mark(painter, vec2(0.0, -0.078), |painter| {
            painter.text(element.count, Vec2::ZERO, TextStyle::new(0.46, DOOR_INK));
        }),
        (Mark::Plate, _) => posed.mark(painter, vec2(0.0, 0.3 * width), |painter| {
            painter.art(Art::NumberPlate, Vec2::ZERO, 0.3 + 0.24 * width);
            let style = TextStyle::new(0.18 + 0.14 * width, palette::TEXT).within(0.22 + 0.18 * width);
            painter.text(element.count, Vec2::ZERO, style);
        }),
        _ => {}
    }
}

/// The way to the rest of its caterpillar for a tail, and the way of its next sideways step for a hedgehog.
fn facing(spec: &LevelSpec, cell: Cell, kind: Kind) -> Option<Vec2> {
    let way = |from: Cell, to: Cell| center_of(to) - center_of(from);
    if kind == Kind::ChainPart {
        return spec.caterpillars.iter().find_map(|chain| match chain[..] {
            [.., before, last] if last == cell => Some(way(last, before)),
            _ => None,
        });
    }
    let trail =
        spec.trails.iter().filter(|_| kind.rule().goes == Goes::AtTrailEnd).find(|trail| trail.contains(&cell))?;
    let (behind, ahead) = trail.split_at(trail.iter().position(|&step| step == cell)?);
    let sideways = |way: &Vec2| way.x != 0.0;
    let next = ahead.windows(2).map(|step| way(step[0], step[1])).find(sideways);
    next.or_else(|| behind.iter().rev().map(|&earlier| way(earlier, cell)).find(sideways))
}

fn fuse_badge(painter: &mut Painter, moves: u16) {
    let urgent = moves <= URGENT_FUSE;
    if urgent {
        painter.add(painter.sprite(Art::FxGlow, Vec2::ZERO, 1.3).tinted(Tint::hex(0xff3020)));
    }
    painter.art(Art::FuseBadge, Vec2::ZERO, 0.7);
    let ink = if urgent { Tint::hex(0xe01830) } else { palette::ON_RED };
    painter.text(moves, vec2(-0.022, 0.055), TextStyle::new(0.36, ink).within(0.32));
}
