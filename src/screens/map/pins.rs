//! Draws the pins that mark the player's and their friends' levels on the map.

use super::draw::MapView;
use super::land::{Land, episode_origin};
use super::pin_layout::{self, NAME_HEIGHT, NEAREST_TIP, Pin, PlacedFriend};
use super::shown_progress::hops;
use crate::engine::{Ease, Rect, TextStyle, Tint};
use crate::friends::episode_of;
use crate::navigation::Context;
use crate::resources::{Art, Localize, animal};
use crate::rules::match3::Color;
use crate::ui::{NodeRole, Painter, labelled_pill, palette};
use glam::{FloatExt, Vec2, vec2};
use std::f32::consts::PI;

/// From a level's middle to the tip of the player's pin.
pub const TIP: f32 = 78.0;
pub const OWN_WIDTH: f32 = 140.0;
pub const FRIEND_WIDTH: f32 = 116.0;
const HOP_HEIGHT: f32 = 70.0;
const OWN: (Art, f32) = (Art::OwnPin, OWN_WIDTH);
const FRIEND: (Art, f32) = (Art::MapPin, FRIEND_WIDTH);
const NAME: TextStyle = TextStyle::new(30.0, Tint::WHITE).outlined(palette::ON_WOOD);
/// What a name's plate adds to its width.
const NAME_MARGIN: f32 = 30.0;
/// Friends in episodes that are still locked stand in rows in the sky, each in a space of this size.
const SKY_CELL: Vec2 = vec2(264.0, 260.0);
const SKY_COLUMNS: usize = 4;
/// The height of the lowest row above the shut gate's base.
const SKY_START: f32 = 500.0;

pub struct FriendPins {
    /// In order of level.
    friends: Vec<PlacedFriend>,
    pins: Vec<Pin>,
}

impl FriendPins {
    pub fn of(land: &Land, cx: &Context) -> Self {
        let (save, trail) = (cx.save(), land.levels.trail);
        let placed = save.friends.all().iter().filter_map(|friend| {
            let text_width = cx.assets.font.width(&friend.profile.name.localized(cx.language()), NAME.size);
            let name_width = (text_width + NAME_MARGIN).min(SKY_CELL.x - 6.0);
            Some(PlacedFriend {
                profile: friend.profile,
                level: friend.level_on(trail, &cx.assets.trails)?,
                name_width,
            })
        });
        let mut friends: Vec<_> = placed.collect();
        friends.sort_by_key(|friend| friend.level);
        let progress = &save.saga[trail];
        Self { pins: pin_layout::place(&friends, progress.current(&land.levels), progress.chests_open, land), friends }
    }

    /// How far the friends in the sky reach above the base of the shut gate.
    pub fn sky_height(&self, episodes_open: usize) -> f32 {
        let beyond = self.friends.iter().filter(|friend| episode_of(friend.level) > episodes_open);
        SKY_START + beyond.count().div_ceil(SKY_COLUMNS) as f32 * SKY_CELL.y
    }

    pub fn draw(&self, painter: &mut Painter, map_view: &MapView) {
        // The lines come first, so that none crosses a face or a name.
        for draw in [draw_line_to_level, draw_beside_level] {
            for pin in &self.pins {
                let visibility = map_view.level_visibility(pin.friend.level);
                painter.group(Vec2::ZERO, 1.0, visibility, |painter| draw(painter, map_view, pin));
            }
        }
        self.draw_in_the_sky(painter, map_view);
    }

    fn draw_in_the_sky(&self, painter: &mut Painter, map_view: &MapView) {
        let gate = episode_of(map_view.frame.reached()) - 1;
        let opacity = 1.0 - Ease::InOut.between(0.2, 0.4, map_view.frame.openness(gate));
        let first_hidden = self.friends.partition_point(|friend| map_view.level_visibility(friend.level) > 0.0);
        for (row, friends) in self.friends[first_hidden..].chunks(SKY_COLUMNS).enumerate() {
            for (column, friend) in friends.iter().enumerate() {
                let cell = vec2(column as f32 - (friends.len() - 1) as f32 / 2.0, -(row as f32));
                let at = episode_origin(gate + 1) + cell * SKY_CELL - vec2(0.0, SKY_START);
                if map_view.is_visible(at, 260.0) {
                    painter.group(at, 1.0, opacity, |painter| draw_with_level(painter, friend));
                }
            }
        }
    }
}

/// Draws a friend's pin with its tip at the origin, their name over it and their level under it.
fn draw_with_level(painter: &mut Painter, friend: &PlacedFriend) {
    pin(painter, Vec2::ZERO, 0.0, friend.profile.animal, FRIEND, 0);
    labelled_pill(painter, Art::PillBlue, Rect::around(vec2(0.0, 24.0), vec2(124.0, 68.0)), friend.level);
    let above_head = head_of(Vec2::ZERO, 0.0, FRIEND_WIDTH) - vec2(0.0, (FRIEND_WIDTH + NAME_HEIGHT) / 2.0);
    draw_name(painter, friend, Rect::around(above_head, vec2(friend.name_width, NAME_HEIGHT)));
}

fn draw_beside_level(painter: &mut Painter, map_view: &MapView, placed: &Pin) {
    if map_view.is_visible(placed.tip, 320.0) {
        let profile = placed.friend.profile;
        painter.node(NodeRole::Text, profile.name, placed.head_area(), |painter| {
            pin(painter, placed.tip, placed.angle, profile.animal, FRIEND, placed.others);
        });
        draw_name(painter, &placed.friend, placed.name_area);
    }
}

/// Joins a pin that had to stand further off to its level.
fn draw_line_to_level(painter: &mut Painter, map_view: &MapView, placed: &Pin) {
    let level = map_view.land.level(placed.friend.level);
    let (middle, length) = (level.midpoint(placed.tip), level.distance(placed.tip));
    if length > NEAREST_TIP + 1.0 && map_view.is_visible(middle, length) {
        let line = painter.sprite(Art::Solid, middle, 0.0).sized(vec2(8.0, length + 16.0));
        painter.add(line.turned(placed.angle));
    }
}

fn draw_name(painter: &mut Painter, friend: &PlacedFriend, area: Rect) {
    painter.pill(Art::PillWood, area);
    painter.text(friend.profile.name, area.center() - vec2(0.0, 2.0), NAME.within(area.size().x - NAME_MARGIN));
}

pub fn player(painter: &mut Painter, map_view: &MapView) {
    let (land, frame) = (map_view.land, map_view.frame);
    let along = Ease::InOut.at(frame.hop);
    let lift =
        if painter.reduces_motion() { 0.0 } else { (along * hops(frame.hop_from, frame.level) * PI).sin().abs() };
    // The pin is upright while it moves between levels.
    let travelling = (Ease::ThereAndBack.at(frame.hop) * 1.5).min(1.0);
    let angle = land.pin_angle(frame.hop_from).lerp(land.pin_angle(frame.level), along) * (1.0 - travelling);
    let ground = land.along((frame.hop_from as f32).lerp(frame.level as f32, along));
    let tip = ground + upward(angle) * TIP * (1.0 - travelling) - vec2(0.0, HOP_HEIGHT * lift);
    if map_view.is_visible(tip, 200.0) {
        pin(painter, tip, angle, map_view.player.animal, OWN, 0);
    }
}

pub fn own_pin(painter: &mut Painter, tip: Vec2, angle: f32, animal: Color) {
    pin(painter, tip, angle, animal, OWN, 0);
}

pub fn upward(angle: f32) -> Vec2 {
    -Vec2::from_angle(angle).perp()
}

/// The middle of the face on a pin that is `width` wide.
pub fn head_of(tip: Vec2, angle: f32, width: f32) -> Vec2 {
    tip + upward(angle) * width * 0.657
}

fn pin(painter: &mut Painter, tip: Vec2, angle: f32, color: Color, (art, width): (Art, f32), others: usize) {
    let head = head_of(tip, angle, width);
    painter.add(painter.sprite(art, tip + upward(angle) * width * 0.536, width).turned(angle));
    painter.art(animal(color).faces[0], head, width * 0.72);
    if others > 0 {
        let badge = head + vec2(0.3, 0.24) * width;
        painter.art(Art::Badge, badge, 64.0);
        let style = TextStyle::new(30.0, Tint::WHITE).outlined(palette::ON_RED).within(46.0);
        painter.text(format_args!("+{others}"), badge - vec2(0.0, 2.0), style);
    }
}
