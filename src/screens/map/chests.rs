//! The chests that wait beside the path. They are part of the backdrop, so they cost no fill.

use super::MapMessage;
use super::draw::MapView;
use super::land::{Land, episode_at, episode_origin, upright_area};
use super::levels;
use super::pins::{OWN_WIDTH, TIP, head_of, upward};
use crate::engine::Rect;
use crate::friends::{LEVELS_PER_EPISODE, episode_of};
use crate::navigation::Context;
use crate::progress::LEVELS_PER_CHEST;
use crate::resources::{Art, text};
use crate::ui::{Painter, palette};
use crate::views::ChestDialog;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

pub const CHESTS_PER_EPISODE: usize = LEVELS_PER_EPISODE / LEVELS_PER_CHEST;
const WIDTH: f32 = 190.0;
/// What the chest itself covers of its picture.
const BODY: Vec2 = vec2(130.0, 116.0);
const TOUCH_SIZE: Vec2 = Vec2::splat(148.0);
const DIRECTIONS: u8 = 24;
/// Each distance from a level to its chest, and its penalty. The further one is used only where the nearer is crowded.
const REACHES: [(f32, f32); 2] = [(140.0, 0.0), (195.0, 8000.0)];

/// Where each of an episode's chests stands, from its level. Each takes the side where it covers, and is covered by, least.
pub fn find_places(land: &Land, episode: usize) -> [Vec2; CHESTS_PER_EPISODE] {
    let (origin, standing) = (episode_origin(episode), &land.episode(episode).standing);
    std::array::from_fn(|index| {
        let number = episode * LEVELS_PER_EPISODE + (index + 1) * LEVELS_PER_CHEST;
        let pin = |number| {
            let angle = land.pin_angle(number);
            Rect::around(head_of(land.level(number) + upward(angle) * TIP, angle, OWN_WIDTH), Vec2::splat(OWN_WIDTH))
        };
        let room = Rect { min: episode_origin(episode + 1) + vec2(-530.0, 30.0), max: origin.with_x(530.0) };
        // Each thing that is in the way, and how much that matters.
        let mut obstacles = vec![(pin(number), 3.0), (pin(number - 1), 1.0), (room, -8.0)];
        obstacles.push((levels::next_level_area(land, number), 2.0));
        obstacles.extend((number - 3..=number + 3).map(|near| (levels::AREA.moved(land.level(near)), 6.0)));
        for (pieces, weight) in [(&standing.live, 2.0), (&standing.still, 0.7)] {
            obstacles.extend(pieces.iter().map(|piece| (upright_area(piece.sprite).moved(origin), weight)));
        }
        obstacles.extend(land.episode(episode).design.streams.iter().map(|stream| (stream.area().moved(origin), 2.5)));
        let within_reach = Rect::around(land.level(number), BODY).grown(REACHES[1].0);
        obstacles.retain(|(area, _)| area.overlap(within_reach).is_some());
        let cost = |offset: Vec2| {
            let body = Rect::around(land.level(number) + offset, BODY);
            let covered = |&(area, weight): &(Rect, f32)| Some(area.overlap(body)?.size().element_product() * weight);
            obstacles.iter().filter_map(covered).sum::<f32>()
        };
        let ways = (0..DIRECTIONS).map(|turn| Vec2::from_angle(f32::from(turn) * TAU / f32::from(DIRECTIONS)));
        let places = ways.flat_map(|way| REACHES.map(|(reach, penalty)| (cost(way * reach) + penalty, way * reach)));
        // It must be plain which level it belongs to.
        let places = places.filter(|&(_, offset)| {
            let distance = |other| land.level(other).distance(land.level(number) + offset);
            distance(number - 1).min(distance(number + 1)) > 1.3 * offset.length()
        });
        places.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default().1
    })
}

/// The area of each of an episode's chests, with the chest's index on the trail.
pub fn areas(land: &Land, episode: usize) -> impl Iterator<Item = (usize, Rect)> {
    (episode * CHESTS_PER_EPISODE..).zip(land.episode(episode).chests).filter_map(|(index, offset)| {
        let number = (index + 1) * LEVELS_PER_CHEST;
        let is_on_the_trail = number <= land.levels.count();
        is_on_the_trail.then(|| (index, Rect::around(land.level(number) + offset, BODY)))
    })
}

/// Makes each shut chest in view a button. Call it before the levels are drawn, so that they win where the two overlap.
pub fn add_buttons(painter: &mut Painter, map_view: &MapView, episodes_open: usize) {
    let MapView { land, open, player, .. } = *map_view;
    for episode in episode_at(open.max.y, episodes_open)..=episode_at(open.min.y, episodes_open) {
        for (index, area) in areas(land, episode).filter(|(_, area)| open.contains(area.center())) {
            if index >= player.progress.chests_open {
                let (level, area) = ((index + 1) * LEVELS_PER_CHEST, Rect::around(area.center(), TOUCH_SIZE));
                painter.button(MapMessage::Chest(level), text::MapChest { level }, area, |_| {});
            }
        }
    }
}

/// Pays and shows the chests that a save from before there were any has passed.
pub fn open_passed(cx: &mut Context) {
    let gift = cx.account.open_passed_chests();
    cx.show(ChestDialog::new(text::FOR_YOUR_WINS, gift, cx));
}

/// Draws those of an episode's chests that are still shut.
pub fn draw(painter: &mut Painter, land: &Land, episode: usize, chests_open: usize, visible_area: Rect) {
    for (_, area) in areas(land, episode).filter(|&(index, _)| index >= chests_open) {
        if visible_area.grown(WIDTH).contains(area.center()) {
            painter.add(painter.sprite(Art::FxSunburst, area.center(), 1.4 * WIDTH).tinted(palette::PALE_GOLD));
            draw_chest(painter, area);
            painter.art(Art::FxSparkle, area.at(vec2(0.9, 0.1)), 54.0);
        }
    }
}

/// Draws the next level's chest again, over the glow that would wash it out.
pub fn draw_over_glow(painter: &mut Painter, map_view: &MapView) {
    let reached = map_view.frame.reached();
    let is_next = |index| (index + 1) * LEVELS_PER_CHEST == reached && index >= map_view.player.progress.chests_open;
    for (_, area) in areas(map_view.land, episode_of(reached) - 1).filter(|&(index, _)| is_next(index)) {
        if map_view.is_visible(area.center(), WIDTH) {
            draw_chest(painter, area);
        }
    }
}

fn draw_chest(painter: &mut Painter, area: Rect) {
    painter.art(Art::ChestClosed, area.center() - vec2(0.0, 18.0), WIDTH);
}
