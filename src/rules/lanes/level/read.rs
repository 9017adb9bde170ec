//! Reads a Garden Watch level file. Every default and limit is here.

use super::{Blast, Harvest, Level, MAX_CARDS, PestKind, PlantKind, Shooting, Sky, Wave};
use crate::json::{self, Decimal, Node, ReadError, excerpt};
use crate::rules::file::check_format;
use crate::rules::lanes::game::MAX_SUN_HELD;
use crate::rules::lanes::tick::MAX_SUNS;
use crate::rules::lanes::{FORMAT, Id};
use std::ops::RangeInclusive;

pub const SKY: Sky = Sky { worth: 25, interval: Decimal::integer(8), most: 8 };
pub const GAP: Decimal = Decimal::hundredths(60);
pub const SLOW_FOR: Decimal = Decimal::integer(4);

const KEYS: [&str; 8] = ["format", "level", "grid", "startSun", "sky", "plants", "zombies", "waves"];
/// Each key that gives a plant a behaviour, and the keys that tune it.
const BEHAVIOURS: [(&str, &[&str]); 4] = [
    ("produce", &["interval", "first"]),
    ("damage", &["rate", "shotSpeed", "slow"]),
    ("slow", &["slowFor"]),
    ("blast", &["radius", "fuse"]),
];
#[rustfmt::skip]
const PLANT_KEYS: [&str; 15] = [
    "id", "cost", "hp", "cooldown", "produce", "interval", "first", "damage", "rate", "shotSpeed", "slow", "slowFor",
    "blast", "radius", "fuse",
];

// Within these limits no sum or product in the rules can overflow.
const MAX_NUMBER: u32 = 1_000_000_000;
const TIME: RangeInclusive<Decimal> = Decimal::ZERO..=Decimal::integer(MAX_NUMBER as u64);
/// The range of a repeating interval. Its minimum rounds to one tick, never to none.
const PERIOD: RangeInclusive<Decimal> = Decimal::hundredths(1)..=*TIME.end();
const MAX_SPEED: Decimal = Decimal::integer(1_000_000);
const MAX_PEST_KINDS: usize = 256;
const MAX_WAVES: usize = 10_000;

pub fn level(node: Node) -> Result<Level, ReadError> {
    if node.get("format").is_some() {
        check_format(node, FORMAT, &KEYS)?;
    } else {
        node.allow_only(&KEYS)?;
    }
    let (lanes, length) = node.optional("grid", grid)?.unwrap_or((5, 9));
    let plants = kinds(node.require("plants")?, 0..=MAX_CARDS, plant)?;
    let pests = kinds(node.require("zombies")?, 1..=MAX_PEST_KINDS, pest)?;
    let level = Level {
        number: node.optional("level", |number| number.integer(0..=MAX_NUMBER))?,
        start_sun: integer(node, "startSun", 0..=MAX_NUMBER, 50)?.min(MAX_SUN_HELD),
        sky: node.optional("sky", sky)?.unwrap_or(SKY),
        waves: waves(node.require("waves")?, &pests, lanes)?,
        lanes,
        length,
        plants,
        pests,
        fingerprint: 0,
    };
    Ok(level.fingerprinted())
}

fn integer(node: Node, key: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, ReadError> {
    node.get(key).map_or(Ok(default), |value| value.integer(range))
}

fn decimal(node: Node, key: &str, range: RangeInclusive<Decimal>, default: Decimal) -> Result<Decimal, ReadError> {
    node.get(key).map_or(Ok(default), |value| value.decimal(range))
}

fn check_length(list: Node, lengths: RangeInclusive<usize>) -> Result<(), ReadError> {
    match list.items()?.len() {
        length if lengths.contains(&length) => Ok(()),
        length => Err(list.error(format!("expected {} to {} entries, found {length}", lengths.start(), lengths.end()))),
    }
}

fn grid(node: Node) -> Result<(usize, usize), ReadError> {
    node.allow_only(&["rows", "cols"])?;
    Ok((integer(node, "rows", 1..=10, 5)? as usize, integer(node, "cols", 1..=20, 9)? as usize))
}

fn sky(node: Node) -> Result<Sky, ReadError> {
    node.allow_only(&["produce", "interval", "most"])?;
    Ok(Sky {
        worth: integer(node, "produce", 1..=MAX_NUMBER, SKY.worth)?,
        interval: decimal(node, "interval", PERIOD, SKY.interval)?,
        most: integer(node, "most", 0..=MAX_SUNS as u32, SKY.most as u32)? as usize,
    })
}

/// Reads a list of plant or pest kinds, whose ids must all differ.
fn kinds<T>(
    list: Node,
    lengths: RangeInclusive<usize>,
    read: fn(Node) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    check_length(list, lengths)?;
    let mut ids = Vec::new();
    list.list(|item| {
        let (kind, id) = (read(item)?, item.require("id")?);
        if ids.contains(&id.text()?) {
            return Err(id.error(format!("the id {} is repeated: each must differ", excerpt(id.text()?))));
        }
        ids.push(id.text()?);
        Ok(kind)
    })
}

fn id(kind: Node) -> Result<Id, ReadError> {
    let id = kind.require("id")?;
    let (text, longest) = (id.text()?, Id::MAX_LENGTH);
    Id::new(text).ok_or_else(|| {
        id.error(format!("{} is no id: expected one word of up to {longest} bytes, with no comma", excerpt(text)))
    })
}

fn plant(node: Node) -> Result<PlantKind, ReadError> {
    node.allow_only(&PLANT_KEYS)?;
    for (needed, keys) in BEHAVIOURS.into_iter().filter(|(needed, _)| node.get(needed).is_none()) {
        if let Some((key, value)) = keys.iter().find_map(|key| Some((key, node.get(key)?))) {
            return Err(value.error(format!("\"{key}\" does nothing without \"{needed}\"")));
        }
    }
    Ok(PlantKind {
        id: id(node)?,
        cost: node.require("cost")?.integer(1..=MAX_NUMBER)?,
        hp: node.require("hp")?.integer(1..=MAX_NUMBER)?,
        cooldown: decimal(node, "cooldown", TIME, Decimal::hundredths(750))?,
        harvest: node.optional("produce", |worth| harvest(node, worth))?,
        shooting: node.optional("damage", |damage| shooting(node, damage))?,
        blast: node.optional("blast", |damage| blast(node, damage))?,
    })
}

fn harvest(plant: Node, worth: Node) -> Result<Harvest, ReadError> {
    let interval = decimal(plant, "interval", PERIOD, Decimal::integer(24))?;
    Ok(Harvest { worth: worth.integer(1..=MAX_NUMBER)?, interval, first: decimal(plant, "first", TIME, interval)? })
}

fn shooting(plant: Node, damage: Node) -> Result<Shooting, ReadError> {
    Ok(Shooting {
        damage: damage.integer(0..=MAX_NUMBER)?,
        rate: decimal(plant, "rate", PERIOD, Decimal::hundredths(150))?,
        speed: decimal(plant, "shotSpeed", Decimal::hundredths(1)..=MAX_SPEED, Decimal::integer(6))?,
        slow: decimal(plant, "slow", Decimal::ZERO..=Decimal::ONE, Decimal::ZERO)?,
        slow_for: decimal(plant, "slowFor", PERIOD, SLOW_FOR)?,
    })
}

fn blast(plant: Node, damage: Node) -> Result<Blast, ReadError> {
    Ok(Blast {
        damage: damage.integer(1..=MAX_NUMBER)?,
        radius: decimal(plant, "radius", Decimal::ZERO..=Decimal::integer(100), Decimal::hundredths(150))?,
        fuse: decimal(plant, "fuse", TIME, Decimal::ONE)?,
    })
}

fn pest(node: Node) -> Result<PestKind, ReadError> {
    node.allow_only(&["id", "hp", "speed", "eat", "bite", "armour"])?;
    Ok(PestKind {
        id: id(node)?,
        hp: node.require("hp")?.integer(1..=MAX_NUMBER)?,
        speed: node.require("speed")?.decimal(Decimal::ZERO..=MAX_SPEED)?,
        eat: integer(node, "eat", 0..=MAX_NUMBER, 10)?,
        bite: decimal(node, "bite", PERIOD, Decimal::integer(2))?,
        armour: integer(node, "armour", 0..=MAX_NUMBER, 0)?,
    })
}

fn waves(list: Node, pests: &[PestKind], lanes: usize) -> Result<Vec<Wave>, ReadError> {
    check_length(list, 1..=MAX_WAVES)?;
    let (mut left, mut latest) = (list.items()?.len(), Decimal::ZERO);
    list.list(|item| {
        left -= 1;
        let wave = wave(item, pests, lanes, left == 0)?;
        if wave.at < latest {
            let cause = format!("waves must be in time order, and this one at {} follows one at {latest}", wave.at);
            return Err(item.require("at")?.error(cause));
        }
        latest = wave.at;
        Ok(wave)
    })
}

fn wave(node: Node, pests: &[PestKind], lanes: usize, is_last: bool) -> Result<Wave, ReadError> {
    node.allow_only(&["at", "count", "zombie", "gap", "lanes", "big"])?;
    Ok(Wave {
        at: node.require("at")?.decimal(TIME)?,
        count: node.require("count")?.integer(1..=MAX_NUMBER)?,
        pest: pest_named(node.require("zombie")?, pests)?,
        gap: decimal(node, "gap", TIME, GAP)?,
        lanes: node.optional("lanes", |list| list.list(|lane| lane.integer(0..=lanes - 1)))?.unwrap_or_default(),
        big: node.optional("big", Node::boolean)?.unwrap_or(is_last),
    })
}

fn pest_named(id: Node, pests: &[PestKind]) -> Result<usize, ReadError> {
    const MAX_LISTED: usize = 12;
    let (name, ids) = (id.text()?, pests.iter().map(|pest| pest.id.as_str()));
    let unknown = || json::unknown("zombie id", name, &ids.clone().take(MAX_LISTED).collect::<Vec<_>>());
    ids.clone().position(|id| id == name).ok_or_else(|| id.error(unknown()))
}
