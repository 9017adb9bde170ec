//! The player's settings, and their part of the save.

use super::{Salvage, SavePart, name_of};
use crate::json::{Node, ReadError};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to [`Self::MAX_VOLUME`].
    pub music: u8,
    pub effects: u8,
    pub haptics: bool,
    pub hints: bool,
    pub reduced_motion: bool,
    /// `None` follows the system.
    pub text_size: Option<TextSize>,
    pub strong_colors: bool,
    pub badges: bool,
    pub high_contrast: bool,
    /// Whether to show the buttons that stand in for dragging and holding.
    pub tap_buttons: bool,
    pub speed: Speed,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub battery_saver: bool,
    /// Whether the battery saver has been suggested to the player, which happens only once.
    pub saver_offered: bool,
    pub profiler: bool,
    /// Opens every feature at once, for testers and designers.
    pub opens_everything: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

/// How large text should be, as a percentage of its ordinary size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize(u8);

// `Language` has a variant for each file in `assets/text`.
include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 7,
            effects: 10,
            haptics: true,
            hints: true,
            reduced_motion: false,
            text_size: None,
            strong_colors: false,
            badges: false,
            high_contrast: false,
            tap_buttons: false,
            speed: Speed::Normal,
            language: None,
            battery_saver: false,
            saver_offered: false,
            profiler: false,
            opens_everything: false,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;

    /// Missing keys get their default values.
    pub(super) fn read(node: Node, salvage: &mut Salvage) -> Self {
        let usual = Self::default();
        // Every key that is written is read.
        let written = usual.to_json();
        let keys: Vec<&str> = written.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
        salvage.allow_only(SavePart::Setting, node, &keys);
        let speed = salvage.optional(SavePart::Setting, node, "speed", |value| value.one_of("speed", &Speed::NAMED));
        let language =
            salvage.optional(SavePart::Setting, node, "language", |value| value.one_of("language", &Language::NAMED));
        let text_size = salvage.optional(SavePart::Setting, node, "text_size", TextSize::read);
        let mut volume =
            |key| salvage.optional(SavePart::Setting, node, key, |value| value.integer(0..=Self::MAX_VOLUME));
        let (music, effects) = (volume("music"), volume("effects"));
        let mut flag = |key| salvage.optional(SavePart::Setting, node, key, Node::boolean);
        Self {
            music: music.unwrap_or(usual.music),
            effects: effects.unwrap_or(usual.effects),
            haptics: flag("haptics").unwrap_or(usual.haptics),
            hints: flag("hints").unwrap_or(usual.hints),
            reduced_motion: flag("reduced_motion").unwrap_or(usual.reduced_motion),
            text_size,
            strong_colors: flag("strong_colors").unwrap_or(usual.strong_colors),
            badges: flag("badges").unwrap_or(usual.badges),
            high_contrast: flag("high_contrast").unwrap_or(usual.high_contrast),
            tap_buttons: flag("tap_buttons").unwrap_or(usual.tap_buttons),
            speed: speed.unwrap_or(usual.speed),
            language,
            battery_saver: flag("battery_saver").unwrap_or(usual.battery_saver),
            saver_offered: flag("saver_offered").unwrap_or(usual.saver_offered),
            profiler: flag("profiler").unwrap_or(usual.profiler),
            opens_everything: flag("open_everything").unwrap_or(usual.opens_everything),
        }
    }

    /// Takes each setting that only `theirs` has changed since `base`.
    pub(super) fn merged(self, theirs: Self, base: Self) -> Self {
        let (mut merged, theirs, base) = (self.to_json(), theirs.to_json(), base.to_json());
        for (key, value) in merged.as_object_mut().into_iter().flatten() {
            if *value == base[key] {
                *value = theirs[key].clone();
            }
        }
        let read = |node: Node| Ok(Self::read(node, &mut Salvage::default()));
        crate::json::read(merged.to_string().as_bytes(), read).unwrap_or(self)
    }

    pub(super) fn to_json(self) -> Value {
        json!({
            "music": self.music, "effects": self.effects, "haptics": self.haptics, "hints": self.hints,
            "reduced_motion": self.reduced_motion, "speed": name_of(self.speed, &Speed::NAMED),
            "text_size": self.text_size.map(TextSize::percent), "strong_colors": self.strong_colors,
            "badges": self.badges, "high_contrast": self.high_contrast, "tap_buttons": self.tap_buttons,
            "language": self.language.map(|language| name_of(language, &Language::NAMED)),
            "battery_saver": self.battery_saver, "saver_offered": self.saver_offered, "profiler": self.profiler,
            "open_everything": self.opens_everything,
        })
    }
}

impl Speed {
    const NAMED: [(&str, Self); 3] = [("slow", Self::Slow), ("normal", Self::Normal), ("fast", Self::Fast)];

    /// How many times as fast as usual pieces move.
    pub fn factor(self) -> f64 {
        match self {
            Self::Slow => 0.7,
            Self::Normal => 1.0,
            Self::Fast => 1.5,
        }
    }
}

impl TextSize {
    pub const ORDINARY: Self = Self(100);
    pub const LARGEST: Self = Self(150);
    pub const CHOICES: [Self; 4] = [Self::ORDINARY, Self(115), Self(130), Self::LARGEST];

    /// The nearest size to what a system asks for, where 1 is ordinary.
    pub fn of_scale(scale: f32) -> Self {
        Self(((scale * 100.0).round() as u8).clamp(Self::ORDINARY.0, Self::LARGEST.0))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn scale(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    fn read(node: Node) -> Result<Self, ReadError> {
        node.integer(Self::ORDINARY.0..=Self::LARGEST.0).map(Self)
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self::ORDINARY
    }
}

impl Language {
    pub fn code(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// Parses a system locale tag, such as `zh-Hans-CN` or `ko_KR.UTF-8`. `None` if the game lacks that language.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
        // Older systems give Indonesian its old code.
        let primary = if primary.eq_ignore_ascii_case("in") { "id" } else { primary };
        Self::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(primary)).map(|(_, language)| language)
    }
}
