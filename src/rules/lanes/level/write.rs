//! Writes a Garden Watch level file.

use super::read::{GAP, SKY, SLOW_FOR};
use super::{Level, PestKind, PlantKind, Sky, Wave};
use crate::rules::file::without_nulls;
use crate::rules::lanes::FORMAT;
use serde_json::{Value, json};

pub fn level(level: &Level) -> Value {
    let Sky { worth, interval, most } = level.sky;
    let waves = level.waves.iter().enumerate().map(|(index, each)| wave(each, level, index + 1 == level.waves.len()));
    without_nulls(json!({
        "format": FORMAT,
        "level": level.number,
        "grid": {"rows": level.lanes, "cols": level.length},
        "startSun": level.start_sun,
        "sky": (level.sky != SKY).then(|| json!({"produce": worth, "interval": interval, "most": most})),
        "plants": level.plants.iter().map(plant).collect::<Value>(),
        "zombies": level.pests.iter().map(pest).collect::<Value>(),
        "waves": waves.collect::<Value>(),
    }))
}

fn plant(kind: &PlantKind) -> Value {
    let PlantKind { harvest, shooting, blast, .. } = *kind;
    let slowing = shooting.filter(|shooting| shooting.slows() || shooting.slow_for != SLOW_FOR);
    without_nulls(json!({
        "id": kind.id.as_str(),
        "cost": kind.cost,
        "hp": kind.hp,
        "cooldown": kind.cooldown,
        "produce": harvest.map(|harvest| harvest.worth),
        "interval": harvest.map(|harvest| harvest.interval),
        "first": harvest.map(|harvest| harvest.first),
        "damage": shooting.map(|shooting| shooting.damage),
        "rate": shooting.map(|shooting| shooting.rate),
        "shotSpeed": shooting.map(|shooting| shooting.speed),
        "slow": slowing.map(|shooting| shooting.slow),
        "slowFor": slowing.map(|shooting| shooting.slow_for),
        "blast": blast.map(|blast| blast.damage),
        "radius": blast.map(|blast| blast.radius),
        "fuse": blast.map(|blast| blast.fuse),
    }))
}

fn pest(kind: &PestKind) -> Value {
    without_nulls(json!({
        "id": kind.id.as_str(),
        "hp": kind.hp,
        "speed": kind.speed,
        "eat": kind.eat,
        "bite": kind.bite,
        "armour": (kind.armour > 0).then_some(kind.armour),
    }))
}

fn wave(wave: &Wave, level: &Level, is_last: bool) -> Value {
    without_nulls(json!({
        "at": wave.at,
        "count": wave.count,
        "zombie": level.pests[wave.pest].id.as_str(),
        "gap": (wave.gap != GAP).then_some(wave.gap),
        "lanes": (!wave.lanes.is_empty()).then_some(&wave.lanes[..]),
        "big": (wave.big || is_last).then_some(wave.big),
    }))
}
