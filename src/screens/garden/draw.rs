//! Draws the garden: its backdrop, the parts that move, the particles of a show, and the buttons.

use super::actors::{Expression, HOST_HEAD_WIDTH};
use super::placement::Placement;
use super::scenery::{self, Appearance, bounds, draw_hedges};
use super::{GardenScreen, hud, idle, particles};
use crate::engine::{Ease, Rect, Seconds};
use crate::navigation::Screen;
use crate::progress::gardens::GARDENS;
use crate::resources::gardens::{Actor, Part, Subject};
use crate::resources::{Art, Tune};
use crate::ui::Painter;
use crate::views::{Fox, Mood};
use glam::{Vec2, vec2};

impl Screen for GardenScreen {
    fn draw(&self, painter: &mut Painter) {
        painter.backdrop(&self.scenery.backdrop);
        painter.batch.view = self.layout.scene;
        self.draw_live_parts(painter);
        draw_hedges(painter, self.layout.visible(), 0..1);
        self.draw_particles(painter);
        painter.batch.view = self.layout.ui;
        self.draw_hud(painter);
        if let Some((transition, job)) = self.transition.as_ref().and_then(|it| Some((it, it.paid_job()?))) {
            let job_layout = &self.scenery.garden.jobs[job];
            let path = (hud::star_icon(self.layout), self.layout.to_ui(job_layout.bubble));
            particles::wind_up(
                painter,
                job_layout.show,
                GARDENS[self.garden].jobs[job].stars,
                path,
                transition.age(painter.now),
            );
        }
    }

    /// A drawing is slow to load, so a job's are loaded while its sheet is open, and the season's during its show.
    fn draw_upcoming(&self, painter: &mut Painter) {
        let shown = self.scenery.shown;
        let next = self
            .considered
            .map_or(self.saved, |(job, expression)| Appearance { jobs: shown.jobs.with(job, expression), ..shown });
        let was_shown = |part| shown.shows(part) && self.transition.as_ref().is_none_or(|it| it.from.shows(part));
        painter.batch.view = self.layout.scene;
        for part in self.scenery.garden.parts.iter().filter(|part| next.shows(part) && !was_shown(part)) {
            scenery::sprites(part, Expression::Awake, self.scenery.garden, painter.assets)
                .for_each(|sprite| painter.add(sprite));
        }
    }

    fn tune(&self) -> Tune {
        Tune::of_garden(self.garden)
    }

    fn art_groups(&self) -> &'static [&'static str] {
        &["common"]
    }
}

impl GardenScreen {
    fn draw_live_parts(&self, painter: &mut Painter) {
        let (time, is_calm, mut arrivals) = (painter.idle_time(), painter.reduces_motion(), 0..);
        for &(index, _) in &self.scenery.live {
            let part = &self.scenery.garden.parts[index];
            let area = bounds(part, painter.assets);
            let poke =
                self.poke.filter(|poke| poke.part == Some(index)).map(|poke| (poke, painter.progress(poke.span)));
            let poke = poke.filter(|&(_, progress)| progress < 1.0);
            let event = match (&self.transition, poke) {
                (Some(transition), _) if !self.scenery.shown.shows(part) => {
                    transition.leaving(area, painter.now, is_calm)
                }
                (Some(transition), _) if !transition.from.shows(part) => {
                    transition.arriving(arrivals.next().unwrap_or(0), part, area, painter.now, is_calm)
                }
                (_, Some((poke, progress))) if !is_calm => poke.placement(area, progress),
                _ => Placement::AT_REST,
            };
            let motion = part.motion.map_or(Placement::AT_REST, |motion| idle::placement(motion, area.center(), time));
            match part.subject {
                Subject::Animal(actor) => {
                    let is_glad = poke.is_some() || self.is_changing();
                    self.draw_resident(painter, (actor, part), index as f32 * 0.37, is_glad, [event, motion]);
                }
                Subject::Picture(_) => self.draw_part(painter, part, Expression::Awake, &[event, motion]),
            }
        }
    }

    fn draw_part(&self, painter: &mut Painter, part: &Part, expression: Expression, placements: &[Placement]) {
        for sprite in scenery::sprites(part, expression, self.scenery.garden, painter.assets) {
            let placed = placements.iter().try_fold(sprite, |sprite, placement| placement.apply(sprite));
            placed.into_iter().for_each(|sprite| painter.add(sprite));
        }
    }

    /// It breathes and blinks, out of step with the others by `phase`.
    fn draw_resident(
        &self,
        painter: &mut Painter,
        (actor, part): (Actor, &Part),
        phase: f32,
        is_glad: bool,
        [event, motion]: [Placement; 2],
    ) {
        const BLINK_PERIOD: Seconds = 4.3;
        let (foot, opacity) = (scenery::position(part), painter.value(self.residents_shown));
        if actor == Actor::Host {
            let zoom = f32::from(part.width) / HOST_HEAD_WIDTH * event.scale.y;
            let fox = Fox::new(if is_glad { Mood::Cheering } else { Mood::Calm });
            return painter
                .group(motion.point(event.point(foot)), zoom, opacity * event.opacity, |painter| fox.draw(painter));
        }
        let expression = match painter.sway(BLINK_PERIOD, phase) > 0.99 {
            _ if is_glad => Expression::Happy,
            true => Expression::Blinking,
            false => Expression::Awake,
        };
        let scale = vec2(1.0, 1.0 + 0.025 * painter.sway(2.7, phase));
        self.draw_part(
            painter,
            part,
            expression,
            &[Placement { pivot: foot, scale, opacity, ..Placement::AT_REST }, event, motion],
        );
    }

    fn draw_particles(&self, painter: &mut Painter) {
        if let Some((transition, (_, show))) = self.transition.as_ref().and_then(|it| Some((it, it.job?))) {
            let parts = self.scenery.live.iter().map(|&(index, _)| &self.scenery.garden.parts[index]);
            for (nth, part) in
                parts.filter(|part| self.scenery.shown.shows(part) && !transition.from.shows(part)).enumerate()
            {
                let progress = (transition.arrival(nth, painter.now) - 0.3) / 1.25;
                particles::burst(painter, show, bounds(part, painter.assets), progress, nth as u32);
            }
        }
        let Some(poke) = self.poke else { return };
        let progress = painter.progress(poke.span);
        match poke.show {
            Some(show) if !painter.reduces_motion() => particles::burst(
                painter,
                show,
                Rect::around(poke.at, Vec2::splat(50.0)),
                progress,
                poke.at.x.abs() as u32,
            ),
            _ => {
                let art = if poke.show.is_some() { Art::FxSparkle } else { Art::FxHeart };
                let rise = if painter.reduces_motion() { 0.0 } else { 130.0 * Ease::Out.at(progress) };
                let opacity = (6.0 * progress).min(3.0 * (1.0 - progress));
                painter.add(painter.sprite(art, poke.at - vec2(0.0, 50.0 + rise), 70.0).faded(opacity));
            }
        }
    }
}
