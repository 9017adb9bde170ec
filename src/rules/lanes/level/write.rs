//! From a level to its file.

use super::read::{GAP, SKY, SLOW_FOR};
use super::{Blast, Harvest, Level, PestKind, PlantKind, Shooting, Sky, Wave};
use crate::json::quoted;
use crate::rules::file::{FORMAT, one_per_line};
use std::fmt::Display;

pub fn level(level: &Level) -> String {
    let Sky { worth, interval, most } = level.sky;
    let mut file = Object::default();
    file.put("format", FORMAT);
    if let Some(number) = level.number {
        file.put("level", number);
    }
    file.put("grid", Object::default().put("rows", level.lanes).put("cols", level.length).line());
    file.put("startSun", level.start_sun);
    if level.sky != SKY {
        file.put("sky", Object::default().put("produce", worth).put("interval", interval).put("most", most).line());
    }
    file.put("plants", one_per_line(&level.plants.iter().map(plant).collect::<Vec<_>>()));
    file.put("zombies", one_per_line(&level.pests.iter().map(pest).collect::<Vec<_>>()));
    let waves = level.waves.iter().enumerate().map(|(index, each)| wave(each, level, index + 1 == level.waves.len()));
    file.put("waves", one_per_line(&waves.collect::<Vec<_>>()));
    format!("{{\n  {}\n}}\n", file.0.join(",\n  "))
}

fn plant(kind: &PlantKind) -> String {
    let mut plant = Object::default();
    plant.put("id", quoted(kind.id.as_str())).put("cost", kind.cost).put("hp", kind.hp).put("cooldown", kind.cooldown);
    if let Some(Harvest { worth, interval, first }) = kind.harvest {
        plant.put("produce", worth).put("interval", interval).put("first", first);
    }
    if let Some(shooting @ Shooting { damage, rate, speed, slow, slow_for }) = kind.shooting {
        plant.put("damage", damage).put("rate", rate).put("shotSpeed", speed);
        if shooting.slows() || slow_for != SLOW_FOR {
            plant.put("slow", slow).put("slowFor", slow_for);
        }
    }
    if let Some(Blast { damage, radius, fuse }) = kind.blast {
        plant.put("blast", damage).put("radius", radius).put("fuse", fuse);
    }
    plant.line()
}

fn pest(kind: &PestKind) -> String {
    let mut pest = Object::default();
    pest.put("id", quoted(kind.id.as_str())).put("hp", kind.hp).put("speed", kind.speed);
    pest.put("eat", kind.eat).put("bite", kind.bite);
    if kind.armour > 0 {
        pest.put("armour", kind.armour);
    }
    pest.line()
}

fn wave(wave: &Wave, level: &Level, is_last: bool) -> String {
    let mut object = Object::default();
    object.put("at", wave.at).put("count", wave.count).put("zombie", quoted(level.pests[wave.pest].id.as_str()));
    if wave.gap != GAP {
        object.put("gap", wave.gap);
    }
    if !wave.lanes.is_empty() {
        object.put("lanes", format!("{:?}", wave.lanes));
    }
    if wave.big || is_last {
        object.put("big", wave.big);
    }
    object.line()
}

#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn put(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.0.push(format!("\"{key}\": {value}"));
        self
    }

    fn line(&self) -> String {
        format!("{{ {} }}", self.0.join(", "))
    }
}
