//! Draws the map from back to front. Only what is in view is batched.

use super::land::{Land, episode_at, episode_origin};
use super::shown_progress::ProgressFrame;
use super::{MapScreen, Player, bars, border, land, levels, pins};
use crate::engine::{Ease, Rect, TextStyle};
use crate::navigation::Screen;
use crate::progress::Campaign;
use crate::resources::{Art, text};
use crate::ui::{Painter, palette};
use glam::{Vec2, vec2};

/// The ground changes colour this far above an episode's origin, behind the hedge.
const SEAM: f32 = 50.0;
/// No scenery extends further than this outside its episode.
const OVERHANG: f32 = 420.0;
/// Grounds whose channels all differ by less than this are shades of one colour.
const SIMILAR_GROUND: f32 = 0.25;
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
        let origin = self.layout.origin(painter.offset(&self.scroll));
        let map_view = MapView {
            land: &self.land,
            player: &self.player,
            frame: self.progress.frame(painter),
            wind: painter.value(self.wind),
            visible_area: self.layout.screen.moved(-origin),
            open: self.layout.open.moved(-origin),
        };
        let draw_land = |painter: &mut Painter| {
            map_view.scenery(painter, self.progress.episodes_open(&painter.assets.campaign));
            levels::draw_glow(painter, &map_view);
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
        let count = painter.assets.campaign.episodes();
        // Ground that the sky covers is not drawn.
        let top = self.visible_area.min.y.max(episode_origin(episodes_open).y - border::HORIZON);
        let ground = Rect { min: vec2(self.visible_area.min.x, top), ..self.visible_area };
        let in_view = (episode_at(ground.max.y + OVERHANG, count)..=episode_at(top - OVERHANG, count)).rev();
        self.fill_ground(painter, ground, in_view.clone());
        if top < episode_origin(count).y + OVERHANG {
            border::summit(painter, self, episode_origin(count));
        }
        let clear =
            Rect { min: vec2(ground.min.x, top.max(episode_origin(episodes_open).y - border::HIDDEN)), ..ground };
        for index in in_view.clone() {
            land::draw(painter, &self.land.episode(index).flat, index, clear, self.wind);
        }
        for index in in_view {
            match index + 1 == count {
                true => land::draw(painter, &self.land.finale, index, self.visible_area, self.wind),
                false => border::draw(painter, self, index),
            }
            land::draw(painter, &self.land.episode(index).standing, index, clear, self.wind);
            self.sign(painter, index);
        }
    }

    /// The middle episode's ground is the clear colour, which costs no fill rate. Another episode is filled only if its
    /// ground is very different. Otherwise the clear colour shifts from one to the other as the map scrolls.
    fn fill_ground(&self, painter: &mut Painter, ground: Rect, in_view: impl Iterator<Item = usize>) {
        let main = episode_at(ground.center().y + SEAM, painter.assets.campaign.episodes());
        painter.batch.background = self.land.episode(main).design.ground;
        for index in in_view.filter(|&index| index != main) {
            let band = Rect {
                min: vec2(ground.min.x, episode_origin(index + 1).y - SEAM),
                max: vec2(ground.max.x, episode_origin(index).y - SEAM),
            };
            let Some(band) = band.overlap(ground) else { continue };
            let (usual, other) = (painter.batch.background, self.land.episode(index).design.ground);
            if usual.channels().iter().zip(other.channels()).all(|(one, other)| (one - other).abs() < SIMILAR_GROUND) {
                painter.batch.background = usual.towards(other, band.area() / ground.area());
            } else {
                painter.fill(Art::Solid, band, other);
            }
        }
    }

    /// An episode's visibility: 0 while the clouds cover it, and 1 once they have parted.
    pub fn visibility(&self, episode: usize) -> f32 {
        episode.checked_sub(1).map_or(1.0, |gate| Ease::Out.between(0.75, 1.0, self.frame.openness(gate)))
    }

    pub fn level_visibility(&self, level: usize) -> f32 {
        self.visibility(Campaign::episode_of(level) - 1)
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
            painter.text(text::EPISODE_NAME[episode % text::EPISODE_NAME.len()], vec2(0.0, -6.0), large.within(304.0));
        });
    }
}
