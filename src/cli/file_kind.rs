//! Detects which of the game's formats a JSON file is in.

use hedgerow::json::Node;
use hedgerow::rules::lanes;

/// Which of the game's files this is, going by its keys.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Level,
    Pack,
    Draft,
    Honeycomb,
    HoneycombReplay,
    Replay,
    LanesLevel,
    LanesReplay,
    Save,
    Atlas,
    Manifest,
    Font,
}

impl FileKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Pack => "a pack of levels",
            Self::Draft => "a draft of a level",
            Self::Honeycomb => "a honeycomb",
            Self::HoneycombReplay => "a honeycomb replay",
            Self::Replay => "a replay",
            Self::LanesLevel => "a Garden Watch level",
            Self::LanesReplay => "a Garden Watch replay",
            Self::Save => "a save",
            Self::Atlas => "an atlas",
            Self::Manifest => "a manifest",
            Self::Font => "a font",
        }
    }

    pub fn of(file: Node) -> Option<Self> {
        let is_honeycomb =
            |node: Node| ["map", "mapitem", "useritem", "beat"].iter().any(|key| node.get(key).is_some());
        if is_honeycomb(file) || file.items().is_ok_and(|mut list| list.any(is_honeycomb)) {
            return Some(Self::Honeycomb);
        } else if file.get("level").is_some_and(is_honeycomb) {
            return Some(Self::HoneycombReplay);
        }
        if file.entries().is_ok_and(|mut entries| entries.any(|(key, _)| key == "based_on")) {
            return Some(Self::Draft);
        } else if lanes::Replay::is_meant_by(file) {
            return Some(Self::LanesReplay);
        } else if lanes::Level::is_meant_by(file) {
            return Some(Self::LanesLevel);
        }
        // One key is enough to identify a kind, so that a file with its other keys misspelt still gets a useful error.
        let identifying_keys: &[(&[&str], Self)] = &[
            (&["wallet", "saga", "profile"], Self::Save),
            (&["board", "goals", "limit"], Self::Level),
            (&["levels", "title"], Self::Pack),
            (&["actions", "seed", "level"], Self::Replay),
            (&["frames", "textures", "meta"], Self::Atlas),
            (&["resources", "groups"], Self::Manifest),
            (&["glyphs", "kerning"], Self::Font),
        ];
        identifying_keys.iter().find(|(keys, _)| keys.iter().any(|key| file.get(key).is_some())).map(|&(_, kind)| kind)
    }
}
