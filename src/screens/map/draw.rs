//! Draws the map from back to front. Only what is in or near the view is batched, and the land that does not move is a
//! scrolling backdrop.

use super::land::{Land, episode_at, episode_origin};
use super::shown_progress::ProgressFrame;
use super::{MapScreen, Player, bars, border, chests, land, levels, pins};
use crate::engine::{Ease, Insets, Rect, TextStyle};
use crate::friends::episode_of;
use crate::navigation::Screen;
use crate::resources::{Art, text};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// The ground changes colour this far above an episode's origin, behind the hedge.
const SEAM: f32 = 50.0;
/// No scenery extends further than this outside its episode.
const OVERHANG: f32 = 420.0;
/// The backdrop is batched this far above and below the view, so that its pictures are loaded before they are seen.
const LOOK_AHEAD: f32 = 120.0;
const SIGN_UP: f32 = 400.0;

/// The state that the map's drawing functions share. Positions are in map coordinates.
pub struct MapView<'a> {
    pub land: &'a Land,
    pub(super) player: &'a Player,
    pub frame: ProgressFrame,
    pub wind: f32,
    pub visible_area: Rect,
    /// The part of `visible_area` that no bar covers.
    pub open: Rect,
}

impl Screen for MapScreen {
    fn art_groups(&self) -> &'static [&'static str] {
        &["common", "map", "play"]
    }

    fn draw(&self, painter: &mut Painter) {
        let (exact, view) = (self.layout.origin(painter.offset(&self.scroll)), painter.batch.view);
        // A backdrop moves by whole pixels, and what stands on it must keep in step.
        let origin = exact.with_y(view.to_units(view.to_pixels(exact).round()).y);
        let map_view = MapView {
            land: &self.land,
            player: &self.player,
            frame: self.progress.frame(painter),
            wind: painter.value(self.wind),
            visible_area: self.layout.screen.moved(-origin),
            open: self.layout.open.moved(-origin),
        };
        let draw_land = |painter: &mut Painter| {
            let episodes_open = self.progress.episodes_open(&self.land.levels);
            map_view.scenery(painter, episodes_open);
            levels::draw_glow(painter, &map_view);
            chests::draw_over_glow(painter, &map_view);
            chests::add_buttons(painter, &map_view, episodes_open);
            self.friend_pins.draw(painter, &map_view);
            levels::draw(painter, &map_view);
            pins::player(painter, &map_view);
        };
        painter.scrolling(|painter| painter.at(origin, draw_land));
        let focus_y = origin.y + self.progress.focus_y(&self.land);
        bars::draw(painter, &self.layout, &self.player, focus_y);
    }
}

pub fn sign_position(land: &Land, episode: usize) -> Vec2 {
    episode_origin(episode) + vec2(land.episode(episode).design.sign, -SIGN_UP)
}

impl MapView<'_> {
    fn scenery(&self, painter: &mut Painter, episodes_open: usize) {
        let count = self.land.levels.episodes();
        // Ground that the sky over a shut gate covers is not drawn.
        let horizon = if episodes_open < count { episode_origin(episodes_open).y - border::HORIZON } else { f32::MIN };
        let top = self.visible_area.min.y.max(horizon);
        let ground = Rect { min: vec2(self.visible_area.min.x, top), ..self.visible_area };
        let in_view = (episode_at(ground.max.y + OVERHANG, count)..=episode_at(top - OVERHANG, count)).rev();
        let clear_from = episode_origin(episodes_open).y - border::HIDDEN;
        let clear = |area: Rect| Rect { min: area.min.with_y(area.min.y.max(clear_from)), ..area };

        let chests_open = self.player.progress.chests_open;
        painter.batch.begin_scrolling_backdrop([self.land.levels.trail as usize, episodes_open, chests_open], ground);
        let near = ground.inset(Insets::new(-LOOK_AHEAD, 0.0, -LOOK_AHEAD, 0.0));
        self.fill_ground(painter, near, count);
        if top < episode_origin(count).y + OVERHANG {
            // The sky must reach past the view, whose edge may lie within a row of the backdrop.
            let wider = MapView { visible_area: self.visible_area.grown(8.0), ..*self };
            border::summit(painter, &wider, episode_origin(count));
        }
        for index in in_view.clone() {
            land::draw(painter, &self.land.episode(index).flat, index, clear(near), 0.0);
        }
        for index in in_view.clone() {
            if index + 1 == count {
                land::draw(painter, &self.land.finale.still, index, near, 0.0);
            }
            land::draw(painter, &self.land.episode(index).standing.still, index, clear(near), 0.0);
            if index < episodes_open {
                chests::draw(painter, self.land, index, chests_open, near);
            }
        }
        painter.batch.end_scrolling_backdrop();

        for index in in_view {
            match index + 1 == count {
                true => land::draw(painter, &self.land.finale.live, index, self.visible_area, self.wind),
                false => border::draw(painter, self, index),
            }
            land::draw(painter, &self.land.episode(index).standing.live, index, clear(ground), self.wind);
            self.sign(painter, index);
        }
    }

    /// Each episode's ground lies over the one above it, so that no gap can open between them.
    fn fill_ground(&self, painter: &mut Painter, area: Rect, episodes: usize) {
        let [lowest, highest] = [area.max.y, area.min.y].map(|y| episode_at(y + SEAM, episodes));
        for index in (lowest..=highest).rev() {
            let top = if index == highest { area.min.y } else { episode_origin(index + 1).y - SEAM };
            painter.batch.background = self.land.episode(index).design.ground;
            painter.fill(Art::Solid, Rect { min: area.min.with_y(top), ..area }, painter.batch.background);
        }
    }

    /// An episode's visibility: 0 while the clouds cover it, and 1 once they have parted.
    pub fn visibility(&self, episode: usize) -> f32 {
        episode.checked_sub(1).map_or(1.0, |gate| Ease::Out.between(0.75, 1.0, self.frame.openness(gate)))
    }

    pub fn level_visibility(&self, level: usize) -> f32 {
        self.visibility(episode_of(level) - 1)
    }

    /// Whether anything within `reach` of `at` can be seen.
    pub fn is_visible(&self, at: Vec2, reach: f32) -> bool {
        self.visible_area.grown(reach).contains(at)
    }

    fn sign(&self, painter: &mut Painter, episode: usize) {
        let at = sign_position(self.land, episode);
        if !self.is_visible(at, 200.0) {
            return;
        }
        painter.group(at, 1.0, self.visibility(episode), |painter| {
            painter.art(Art::Signboard, Vec2::ZERO, 380.0);
            let small = TextStyle::new(32.0, palette::SOFT_TEXT);
            let large = TextStyle::new(43.0, palette::TEXT);
            painter.text(text::Episode { number: episode + 1 }, vec2(0.0, -54.0), small.within(240.0));
            painter.text(
                text::EPISODE_NAME[self.land.levels.trail.scenery(episode)],
                vec2(0.0, -6.0),
                large.within(304.0),
            );
        });
    }
}
