//! Where the player and their friends stand.

use super::draw::Vista;
use super::journey::hops;
use super::land::foot_of;
use crate::engine::{Ease, Rect, TextStyle, Tint};
use crate::progress::Campaign;
use crate::rules::match3::Color;
use crate::screens::art::{Art, animal};
use crate::screens::buttons::labelled_pill;
use crate::screens::painter::Painter;
use crate::screens::{Context, palette};
use glam::{FloatExt, Vec2, vec2};
use std::f32::consts::PI;

/// The places round a level, as angles from its lean. The player has the first.
const FAN: [f32; 3] = [0.0, 0.74, -0.74];
/// From a level's middle to the tip of a pin.
const TIP: f32 = 78.0;
const HOP_HEIGHT: f32 = 70.0;
const OWN: (Art, f32) = (Art::OwnPin, 140.0);
const FRIEND: (Art, f32) = (Art::MapPin, 116.0);
/// Where friends in episodes that are not open look out of the clouds, from the shut gate's foot.
const IN_THE_CLOUDS: [Vec2; 5] =
    [vec2(0.0, -560.0), vec2(-200.0, -520.0), vec2(200.0, -520.0), vec2(-400.0, -470.0), vec2(400.0, -470.0)];

/// Each friend's level and animal, in order of level.
pub struct Company(Vec<(usize, Color)>);

impl Company {
    pub fn of(cx: &Context) -> Self {
        let friends = cx.save().friends.all().iter();
        let mut company: Vec<_> =
            friends.map(|friend| (friend.furthest_level(cx.kit.campaign.levels()), friend.profile.animal)).collect();
        company.sort_by_key(|&(level, _)| level);
        Self(company)
    }

    pub fn draw(&self, painter: &mut Painter, vista: &Vista) {
        let (mut perches, gate) = (IN_THE_CLOUDS.into_iter(), Campaign::episode_of(vista.moment.reached()) - 1);
        let cloudiness = 1.0 - Ease::InOut.between(0.2, 0.4, vista.moment.openness(gate));
        for party in self.0.chunk_by(|one, other| one.0 == other.0) {
            let (level, first) = party[0];
            let unveiled = vista.unveiled_at(level);
            if unveiled > 0.0 {
                painter.group(Vec2::ZERO, 1.0, unveiled, |painter| at_level(painter, vista, party));
                continue;
            }
            let at = perches.next().map(|perch| foot_of(gate + 1) + perch);
            if let Some(at) = at.filter(|&at| vista.shows(at, 200.0)) {
                painter.group(at, 1.0, cloudiness, |painter| {
                    pin(painter, Vec2::ZERO, 0.0, first, FRIEND, party.len() - 1);
                    labelled_pill(painter, Art::PillBlue, Rect::around(vec2(0.0, 24.0), vec2(124.0, 68.0)), level);
                });
            }
        }
    }
}

/// Those for whom there is no place are counted on the last pin.
fn at_level(painter: &mut Painter, vista: &Vista, party: &[(usize, Color)]) {
    let level = party[0].0;
    let (at, places) = (vista.land.level(level), &FAN[usize::from(level == vista.moment.level)..]);
    if !vista.shows(at, 300.0) {
        return;
    }
    for (index, (&(_, color), place)) in party.iter().zip(places).enumerate() {
        let others = if index + 1 == places.len() { party.len() - places.len() } else { 0 };
        let lean = vista.land.lean(level) + place;
        pin(painter, at + upward(lean) * (TIP + 14.0), lean, color, FRIEND, others);
    }
}

pub fn player(painter: &mut Painter, vista: &Vista) {
    let (land, moment) = (vista.land, vista.moment);
    let along = Ease::InOut.at(moment.hop);
    let lift = if painter.is_calm() { 0.0 } else { (along * hops(moment.hop_from, moment.level) * PI).sin().abs() };
    // It stands upright while it travels.
    let travelling = (Ease::ThereAndBack.at(moment.hop) * 1.5).min(1.0);
    let lean = land.lean(moment.hop_from).lerp(land.lean(moment.level), along) * (1.0 - travelling);
    let ground = land.along((moment.hop_from as f32).lerp(moment.level as f32, along));
    let tip = ground + upward(lean) * TIP * (1.0 - travelling) - vec2(0.0, HOP_HEIGHT * lift);
    if vista.shows(tip, 200.0) {
        pin(painter, tip, lean, painter.save.profile.animal, OWN, 0);
    }
}

fn upward(lean: f32) -> Vec2 {
    -Vec2::from_angle(lean).perp()
}

fn pin(painter: &mut Painter, tip: Vec2, lean: f32, color: Color, (art, width): (Art, f32), others: usize) {
    let above = |share: f32| tip + upward(lean) * width * share;
    painter.add(painter.sprite(art, above(0.536), width).turned(lean));
    painter.art(animal(color).faces[0], above(0.657), width * 0.72);
    if others > 0 {
        let badge = above(0.657) + vec2(0.38, -0.36) * width;
        painter.art(Art::Badge, badge, 64.0);
        let style = TextStyle::new(30.0, Tint::WHITE).outlined(palette::ON_RED).within(46.0);
        painter.text(format_args!("+{others}"), badge - vec2(0.0, 2.0), style);
    }
}
