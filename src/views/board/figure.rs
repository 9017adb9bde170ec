//! Draws what is in a cell, a piece or an element, with the lock or leaves over it.

use super::badges::{self, draw_badge};
use super::looks::{Look, Mark, frame_of};
use super::pieces::{draw_fuse_clock, draw_piece};
use super::{center_of, without_idle_motion};
use crate::engine::{Sprite, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Board, Cell, Content, Element, Goes, Kind, LevelSpec, Piece, Shape, Slot};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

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

    /// `home` is its level and cell, on which a few pictures depend. It is `None` for a picture that is on no board,
    /// which does not idle.
    pub fn draw(self, painter: &mut Painter, home: Option<(&LevelSpec, Cell)>, at: Vec2, pose: Pose) {
        let posed = Posed { center: at + pose.offset, pose };
        match home {
            Some(_) => self.draw_posed(painter, home, posed),
            None => without_idle_motion(painter, |painter| self.draw_posed(painter, home, posed)),
        }
    }

    fn draw_posed(self, painter: &mut Painter, home: Option<(&LevelSpec, Cell)>, posed: Posed) {
        match self.content {
            Content::Empty => {}
            Content::Piece(piece) => draw_piece(painter, piece, posed),
            Content::Element(element) => draw_element(painter, element, home, posed),
        }
        if let Some(art) = self.over.and_then(frame_of) {
            posed.art(painter, art, 1.0);
        }
        if let Content::Piece(Piece::Fuse(_, moves)) = self.content {
            draw_fuse_clock(painter, moves, posed);
        }
        let color = match self.content {
            Content::Piece(piece) => piece.color(),
            content => content.element().and_then(|element| element.color),
        };
        let is_hidden = self.over.is_some_and(|over| over.kind == Kind::Leaves && over.count > 1);
        if let Some(color) = color.filter(|_| painter.options.badges && !is_hidden) {
            posed.mark(painter, badges::CORNER, |painter| draw_badge(painter, color));
        }
    }
}

pub fn is_bank(kind: Kind) -> bool {
    kind.rule().goes == Goes::ByColor
}

#[derive(Clone, Copy)]
pub(super) struct Posed {
    pub center: Vec2,
    pub pose: Pose,
}

impl Posed {
    pub fn sprite(self, painter: &Painter, art: Art, width: f32) -> Sprite {
        let Pose { scale, angle, opacity, whiteness, .. } = self.pose;
        Sprite { whiteness, ..painter.sprite(art, self.center, 0.0).sized(scale * width).turned(angle).faded(opacity) }
    }

    pub fn art(self, painter: &mut Painter, art: Art, width: f32) {
        painter.add(self.sprite(painter, art, width));
    }

    /// Draws something that stays upright, centred `offset` from the figure's centre.
    pub fn mark(self, painter: &mut Painter, offset: Vec2, draw: impl FnOnce(&mut Painter)) {
        painter.group(self.center + offset * self.pose.scale, self.pose.scale.x, self.pose.opacity, draw);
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
