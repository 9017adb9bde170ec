//! Draws the animals, both those that live in a garden and those that act its story.

use crate::engine::Sprite;
use crate::resources::gardens::{Actor, Layout, Picture};
use crate::resources::{Art, Assets, animal};
use glam::{Vec2, vec2};

/// Fox's puppet is drawn in units of which its head is this wide.
pub const HOST_HEAD_WIDTH: f32 = 300.0;
const BODIES: [Option<Art>; 6] =
    [Some(Art::FrogBody), None, Some(Art::OwlBody), Some(Art::PigBody), Some(Art::FoxBody), Some(Art::RabbitBody)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Awake,
    Blinking,
    Happy,
    Worried,
}

/// The pieces have no worried face, so they shut their eyes.
pub fn head(actor: Actor, expression: Expression, garden: &Layout) -> Picture {
    match garden.keeper.filter(|_| actor == Actor::Keeper) {
        Some([_, heads @ ..]) => heads[expression as usize],
        None => animal(actor.color()).faces[[0, 1, 2, 1][expression as usize]].into(),
    }
}

/// The body, if it has one, and the head of an animal that sits on `foot`. `width` is its head's.
pub fn sprites(
    actor: Actor,
    expression: Expression,
    foot: Vec2,
    width: f32,
    garden: &Layout,
    assets: &Assets,
) -> [Option<Sprite>; 2] {
    let own_body = garden.keeper.filter(|_| actor == Actor::Keeper).map(|[body, ..]| body);
    let (body, unit) = (own_body.or(BODIES[actor.color() as usize].map(Picture::from)), width / 128.0);
    let sprite =
        |picture, height: f32, width| Sprite::new(assets.region(picture), foot - vec2(0.0, height * unit), width);
    let head = sprite(head(actor, expression, garden), if body.is_some() { 116.0 } else { 56.0 }, width);
    [body.map(|body| sprite(body, 47.0, 170.0 * unit)), Some(head)]
}
