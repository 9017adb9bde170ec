//! Finds room on the map for each friend's pin and name, so that none covers another, a level or the player's pin.

use super::land::{Land, episode_origin};
use super::pins::{FRIEND_WIDTH, OWN_WIDTH, TIP, head_of, upward};
use super::{chests, draw, levels};
use crate::engine::Rect;
use crate::friends::{LEVELS_PER_EPISODE, Profile, episode_of};
use glam::{Vec2, vec2};
use std::collections::BTreeSet;
use std::f32::consts::TAU;

pub const NAME_HEIGHT: f32 = 48.0;
/// From a level's middle to the tip of a friend's pin that stands right beside it.
pub const NEAREST_TIP: f32 = TIP + 14.0;
/// More friends than this on one level are shown as a count.
const MOST_PINS_PER_LEVEL: usize = 3;
/// A pin with no room beside its level stands further off, in steps of this size.
const STEP: f32 = 45.0;
/// How many steps a level's first pin may take, and how many its others may.
const MOST_STEPS: [u8; 2] = [40, 4];
const DIRECTIONS: u8 = 24;
/// What the narrowest window shows to each side of the map's middle.
const HALF_WIDTH: f32 = 534.0;
/// The height of a gate and its hedge.
const BORDER_HEIGHT: f32 = 340.0;

#[derive(Clone, Copy)]
pub struct PlacedFriend {
    pub profile: Profile,
    pub level: usize,
    pub name_width: f32,
}

pub struct Pin {
    pub friend: PlacedFriend,
    pub tip: Vec2,
    pub angle: f32,
    pub name_area: Rect,
    /// The friends on this level who have no pin of their own.
    pub others: usize,
}

impl Pin {
    pub fn head_area(&self) -> Rect {
        head_area(self.tip, self.angle, FRIEND_WIDTH)
    }
}

fn head_area(tip: Vec2, angle: f32, width: f32) -> Rect {
    Rect::around(head_of(tip, angle, width), Vec2::splat(width))
}

/// `friends` are in order of level.
pub fn place(friends: &[PlacedFriend], own_level: usize, chests_open: usize, land: &Land) -> Vec<Pin> {
    let (mut taken, mut pins) = (fixtures(friends, own_level, chests_open, land), Vec::<Pin>::new());
    let groups = || friends.chunk_by(|one, other| one.level == other.level);
    // Every level gets one pin before any gets a second.
    for rank in 0..MOST_PINS_PER_LEVEL {
        for &friend in groups().filter_map(|group| group.get(rank)) {
            if let Some(pin) = find_room(friend, MOST_STEPS[rank.min(1)], &taken, land) {
                taken.extend([pin.head_area(), pin.name_area]);
                pins.push(pin);
            }
        }
    }
    for group in groups() {
        let is_here = |pin: &Pin| pin.friend.level == group[0].level;
        let others = group.len() - pins.iter().filter(|pin| is_here(pin)).count();
        if let Some(last) = pins.iter_mut().rfind(|pin| is_here(pin)) {
            last.others = others;
        }
    }
    pins
}

/// What no pin may cover, in and next to the episodes that have friends in them.
fn fixtures(friends: &[PlacedFriend], own_level: usize, chests_open: usize, land: &Land) -> Vec<Rect> {
    let (own_place, own_angle) = (land.level(own_level), land.pin_angle(own_level));
    let mut taken = vec![head_area(own_place + upward(own_angle) * TIP, own_angle, OWN_WIDTH)];
    taken.push(levels::next_level_area(land, own_level));
    let around = |friend: &PlacedFriend| episode_of(friend.level).saturating_sub(2)..=episode_of(friend.level);
    let episodes: BTreeSet<usize> = friends.iter().flat_map(around).collect();
    for episode in episodes.into_iter().filter(|&episode| episode < land.levels.episodes()) {
        let numbers = (1..=LEVELS_PER_EPISODE).map(|number| episode * LEVELS_PER_EPISODE + number);
        taken.extend(numbers.map(|number| levels::AREA.moved(land.level(number))));
        taken.extend(chests::areas(land, episode).filter(|&(index, _)| index >= chests_open).map(|(_, area)| area));
        let border = Rect::new(-HALF_WIDTH, -BORDER_HEIGHT, 2.0 * HALF_WIDTH, BORDER_HEIGHT);
        taken.push(border.moved(episode_origin(episode + 1)));
        taken.push(Rect::around(draw::sign_position(land, episode), vec2(340.0, 170.0)));
    }
    taken
}

/// The free place that is nearest to the friend's level, and then nearest to the usual angle there.
fn find_room(friend: PlacedFriend, most_steps: u8, taken: &[Rect], land: &Land) -> Option<Pin> {
    let (center, usual_angle) = (land.level(friend.level), land.pin_angle(friend.level));
    let episode = episode_of(friend.level) - 1;
    let (top, bottom) = (episode_origin(episode + 1).y, episode_origin(episode).y);
    let room = Rect { min: vec2(-HALF_WIDTH, top), max: vec2(HALF_WIDTH, bottom) };
    let taken: Vec<Rect> = taken.iter().copied().filter(|area| area.overlap(room).is_some()).collect();
    let is_free = |area: Rect| {
        room.contains(area.min) && room.contains(area.max) && taken.iter().all(|other| other.overlap(area).is_none())
    };
    let turns = (1..=DIRECTIONS).map(|index| f32::from(index / 2) * if index % 2 == 0 { 1.0 } else { -1.0 });
    let angles = turns.map(|turn| usual_angle + turn * TAU / f32::from(DIRECTIONS));
    (0..=most_steps).flat_map(|steps| angles.clone().map(move |angle| (steps, angle))).find_map(|(steps, angle)| {
        let tip = center + upward(angle) * (NEAREST_TIP + f32::from(steps) * STEP);
        let head = Some(head_area(tip, angle, FRIEND_WIDTH)).filter(|&head| is_free(head))?;
        let name_area = name_areas(head, upward(angle), friend.name_width).find(|&area| is_free(area))?;
        Some(Pin { friend, tip, angle, name_area, others: 0 })
    })
}

/// The places for a name, best first: over or under the pin's head, and never across its tip.
fn name_areas(head: Rect, outward: Vec2, width: f32) -> impl Iterator<Item = Rect> {
    let rise = (head.size().y + NAME_HEIGHT) / 2.0 * outward.y.signum();
    let slide = (width - head.size().x).max(0.0) / 2.0 * outward.x.signum();
    let rises = [rise, -rise].into_iter().take(if outward.y.abs() < 0.5 { 2 } else { 1 });
    let offsets = rises.flat_map(move |y| [0.0, slide, -slide].map(|x| vec2(x, y)));
    offsets.map(move |offset| Rect::around(head.center() + offset, vec2(width, NAME_HEIGHT)))
}
