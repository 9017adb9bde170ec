//! The save as JSON. `docs/formats.md` lists its keys.

use super::gardens::Gardens;
use super::honeycomb::HoneycombProgress;
use super::lanes::LanesProgress;
use super::my_levels::MyLevels;
use super::write_stamp::WriteStamp;
use super::{
    Attempt, Features, Inventory, LastScreen, ModeProgress, Saga, Salvage, Save, SavePart, Settings, SuspendedGames,
    Wallet, name_of,
};
use crate::friends::{Friends, Profile};
use crate::json::{self, Node, ReadError};
use serde_json::{Value, json};
use std::sync::Arc;

/// Raise it with any change that an older reader would refuse, and go on reading the older formats.
const FORMAT: i128 = 3;
const KEYS: &[&str] = &[
    "format",
    "revision",
    "writers",
    "merged",
    "epoch",
    "profile",
    "place",
    "wallet",
    "boosters",
    "settings",
    "saga",
    "gardens",
    "features",
    "game",
    "put_aside",
    "modes",
    "friends",
    "key_givers",
    "honeycomb",
    "lanes",
    "shelf",
    "replaced",
];
const PLACES: [(&str, LastScreen); 5] = [
    ("level", LastScreen::Level),
    ("map", LastScreen::Home),
    ("honeycomb", LastScreen::Honeycomb),
    ("lanes", LastScreen::Lanes),
    ("editor", LastScreen::Editor),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveReadError {
    #[error("this save is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Damaged(#[from] ReadError),
}

/// All that could be read from a save's file.
#[derive(Clone, Debug)]
pub struct SaveFile {
    pub save: Save,
    pub salvage: Salvage,
    pub(super) stamp: WriteStamp,
}

impl SaveFile {
    pub fn from_json(bytes: &[u8]) -> Result<Self, SaveReadError> {
        let is_newer =
            |node: Node| node.get("format").is_some_and(|format| format.any_integer().is_ok_and(|n| n > FORMAT));
        json::read(bytes, |node| if is_newer(node) { Ok(None) } else { Self::read(node).map(Some) })?
            .ok_or(SaveReadError::Newer)
    }

    /// Fails only if this is not a save at all.
    pub fn read(node: Node) -> Result<Self, ReadError> {
        node.require("format")?.integer(1..=FORMAT)?;
        if node.get("saga").is_none() {
            node.require("wallet")?;
        }
        let mut salvage = Salvage::default();
        let mut save = read_save(node, &mut salvage);
        for earlier in salvage.list(SavePart::Other, node, "replaced", Ok).into_iter().take(Save::MAX_REPLACED) {
            let already_dropped = salvage.dropped.len();
            save.replaced.push(Arc::new(read_save(earlier, &mut salvage)));
            // Damage here is none to the game in use, which must not be repaired from the backup for it.
            salvage.dropped[already_dropped..].iter_mut().for_each(|(part, _)| *part = SavePart::Other);
        }
        let stamp = WriteStamp::read(node, &mut salvage);
        Ok(Self { save, salvage, stamp })
    }
}

impl Save {
    /// Refuses a save with any damaged part. [`SaveFile::from_json`] keeps the rest of one.
    pub fn from_json(bytes: &[u8]) -> Result<Self, SaveReadError> {
        let file = SaveFile::from_json(bytes)?;
        match file.salvage.dropped.into_iter().next() {
            Some((_, error)) => Err(error.into()),
            None => Ok(file.save),
        }
    }

    pub fn to_json(&self) -> String {
        self.to_stamped_json(&WriteStamp::default())
    }

    /// One line for each top-level key.
    pub(super) fn to_stamped_json(&self, stamp: &WriteStamp) -> String {
        let mut file = json!({"format": FORMAT});
        stamp.write(&mut file);
        let parts = self.to_value();
        let entries = [&file, &parts].into_iter().filter_map(Value::as_object).flatten();
        let lines: Vec<String> = entries.map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    fn to_value(&self) -> Value {
        json!({
            "epoch": self.epoch,
            "profile": self.profile.to_json(),
            "place": name_of(self.last_screen, &PLACES),
            "wallet": self.wallet.to_json(),
            "boosters": self.inventory.to_json(),
            "settings": self.settings.to_json(),
            "saga": self.saga.to_json(),
            "gardens": self.gardens.to_json(),
            "features": self.introduced.to_json(),
            "game": self.game.as_ref().map(Attempt::to_json),
            "put_aside": self.suspended.all().map(Attempt::to_json).collect::<Value>(),
            "modes": self.modes.to_json(),
            "friends": self.friends.to_json(),
            "key_givers": self.key_givers.iter().map(|id| format!("{id:x}")).collect::<Value>(),
            "honeycomb": self.honeycomb.to_json(),
            "lanes": self.lanes.to_json(),
            "shelf": self.my_levels.to_json(),
            "replaced": self.replaced.iter().map(|earlier| earlier.to_value()).collect::<Value>(),
        })
    }
}

fn read_save(node: Node, salvage: &mut Salvage) -> Save {
    use SavePart as Part;
    salvage.allow_only(Part::Other, node, KEYS);
    let mut friends = Friends::default();
    salvage.list(Part::Friend, node, "friends", |friend| friends.read_one(friend));
    let id = |node: Node| u64::from_str_radix(node.text()?, 16).map_err(|_| node.error("expected an id in hex"));
    let mut put_aside = salvage.list(Part::Game, node, "put_aside", Attempt::read);
    // Format 1 could put aside only an endless game, and kept it among the modes.
    put_aside
        .extend(node.get("modes").and_then(|modes| salvage.optional(Part::Game, modes, "put_aside", Attempt::read)));
    // A player whose profile is lost gets a new one, which differs from other players'.
    let seed = crc32fast::hash(node.source().as_bytes());
    Save {
        profile: salvage
            .required(Part::Profile, node, "profile", Profile::read)
            .unwrap_or(Profile::generate(seed.into())),
        last_screen: salvage
            .required(Part::Other, node, "place", |place| place.one_of("place", &PLACES))
            .unwrap_or(LastScreen::Home),
        wallet: section(Part::Wallet, node, "wallet", salvage, Wallet::read),
        inventory: section(Part::Wallet, node, "boosters", salvage, Inventory::read),
        settings: section(Part::Setting, node, "settings", salvage, Settings::read),
        saga: section(Part::Progress, node, "saga", salvage, Saga::read),
        gardens: node.get("gardens").map(|part| Gardens::read(part, salvage)).unwrap_or_default(),
        introduced: Features::read(node, salvage),
        game: salvage.optional(Part::Game, node, "game", Attempt::read),
        suspended: SuspendedGames::from_list(put_aside),
        modes: node.get("modes").map(|modes| ModeProgress::read(modes, salvage)).unwrap_or_default(),
        friends,
        key_givers: salvage.list(Part::Other, node, "key_givers", id),
        honeycomb: node.get("honeycomb").map(|part| HoneycombProgress::read(part, salvage)).unwrap_or_default(),
        lanes: node.get("lanes").map(|part| LanesProgress::read(part, salvage)).unwrap_or_default(),
        my_levels: node.get("shelf").map(|part| MyLevels::read(part, salvage)).unwrap_or_default(),
        replaced: Vec::new(),
        epoch: salvage.optional(Part::Other, node, "epoch", |epoch| epoch.integer(0..=u32::MAX)).unwrap_or(0),
    }
}

/// A part that every save must have, and that salvages its own entries.
fn section<T: Default>(
    part: SavePart,
    node: Node,
    key: &str,
    salvage: &mut Salvage,
    read: fn(Node, &mut Salvage) -> T,
) -> T {
    salvage.required(part, node, key, Ok).map(|section| read(section, salvage)).unwrap_or_default()
}
