//! How the garden answers a touch: an animal hops, what has been built wobbles, and bare ground rustles.

use super::placement::Placement;
use super::scenery::{Scenery, bounds};
use super::transition::sound_of;
use crate::engine::{Ease, Rect, Seconds, Span};
use crate::navigation::Context;
use crate::resources::gardens::{Part, Show, Subject, When};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const LENGTH: Seconds = 0.7;

#[derive(Clone, Copy)]
pub struct Poke {
    pub at: Vec2,
    pub span: Span,
    /// The part that moves, by its place in the layout.
    pub part: Option<usize>,
    /// The finished job that was touched.
    pub job: Option<usize>,
    /// Its kind of particles. An animal has hearts instead.
    pub show: Option<Show>,
}

impl Poke {
    /// Finds the frontmost thing at a point of the scene, animals first, and plays its sound.
    pub fn at(at: Vec2, scenery: &Scenery, cx: &mut Context) -> Self {
        let area = |part| bounds(part, &cx.assets);
        let is_animal = |part: &Part| matches!(part.subject, Subject::Animal(_));
        let is_touched = |(_, part): &(usize, &'static Part)| {
            let answers = is_animal(part) || part.when != When::Always || area(part).size().max_element() < 500.0;
            scenery.shown.shows(part) && answers && area(part).contains(at)
        };
        let touched = scenery.garden.parts.iter().enumerate().filter(is_touched);
        // The corners of a picture are mostly clear, so something that is touched in its middle comes first.
        let is_in_middle = |part| Rect::around(area(part).center(), 0.75 * area(part).size()).contains(at);
        let found = touched
            .max_by_key(|&(index, part)| (is_animal(part), part.when != When::Always, is_in_middle(part), index));
        let mut poke = Self { at, span: Span::new(cx.now(), LENGTH), part: None, job: None, show: Some(Show::Clear) };
        match found.map(|(index, part)| (index, part.subject, part.when)) {
            Some((index, Subject::Animal(actor), _)) => {
                actor.chirp(&mut cx.feedback);
                return Self { part: Some(index), show: None, ..poke };
            }
            Some((index, _, When::After(job) | When::Look(job, _))) => {
                let show = scenery.garden.jobs[usize::from(job)].show;
                // Paths and water lie flat, and cannot wobble.
                poke.part = (!matches!(show, Show::Lay | Show::Fill)).then_some(index);
                (poke.job, poke.show) = (Some(job.into()), Some(show));
            }
            _ => {}
        }
        cx.play(sound_of(poke.show.unwrap_or(Show::Clear)));
        poke
    }

    /// Where its part is, which fills `area` at rest.
    pub fn placement(self, area: Rect, progress: f32) -> Placement {
        let wave = (2.0 * progress * TAU).sin() * (1.0 - Ease::Out.at(progress));
        let stretch = (12.0 / area.size().y).min(0.12) * wave;
        let hop = if self.show.is_none() {
            0.3 * area.size().y * Ease::ThereAndBack.between(0.0, 0.5, progress)
        } else {
            0.0
        };
        let (pivot, scale) = (area.at(vec2(0.5, 0.94)), vec2(1.0 - stretch / 2.0, 1.0 + stretch));
        Placement { pivot, scale, shift: vec2(0.0, -hop), ..Placement::AT_REST }
    }
}
