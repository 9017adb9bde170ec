//! Every picture in the game, and which one stands for what.

use crate::engine::{Insets, NineSlice, Tint};
use crate::progress::{Item, Tool};
use crate::rules::match3::{Booster, Color};
use glam::vec2;

// `Art` has a variant for each frame of the baked sheets.
include!(concat!(env!("OUT_DIR"), "/art.rs"));

pub struct Animal {
    /// Awake, blinking and happy.
    pub faces: [Art; 3],
    /// How far down its face its eyes are, from 0 to 1.
    pub eye_level: f32,
    pub row_blaster: Art,
    pub column_blaster: Art,
    pub bomb: Art,
    pub flyer: Art,
    pub hutch_roof: Art,
    /// The flower that marks it when badges are on.
    pub badge: Art,
    pub tint: Tint,
}

const ANIMALS: [Animal; 6] = [
    Animal {
        faces: [Art::Frog, Art::FrogBlink, Art::FrogHappy],
        eye_level: 0.40,
        row_blaster: Art::FrogRow,
        column_blaster: Art::FrogColumn,
        bomb: Art::FrogBomb,
        flyer: Art::FrogFlyer,
        hutch_roof: Art::HutchRoofFrog,
        badge: Art::BurrowClover,
        tint: Tint::hex(0x66e04e),
    },
    Animal {
        faces: [Art::Chick, Art::ChickBlink, Art::ChickHappy],
        eye_level: 0.55,
        row_blaster: Art::ChickRow,
        column_blaster: Art::ChickColumn,
        bomb: Art::ChickBomb,
        flyer: Art::ChickFlyer,
        hutch_roof: Art::HutchRoofChick,
        badge: Art::BurrowTrillium,
        tint: Tint::hex(0xffe63a),
    },
    Animal {
        faces: [Art::Owl, Art::OwlBlink, Art::OwlHappy],
        eye_level: 0.51,
        row_blaster: Art::OwlRow,
        column_blaster: Art::OwlColumn,
        bomb: Art::OwlBomb,
        flyer: Art::OwlFlyer,
        hutch_roof: Art::HutchRoofOwl,
        badge: Art::BurrowBluebell,
        tint: Tint::hex(0x45a8ff),
    },
    Animal {
        faces: [Art::Pig, Art::PigBlink, Art::PigHappy],
        eye_level: 0.48,
        row_blaster: Art::PigRow,
        column_blaster: Art::PigColumn,
        bomb: Art::PigBomb,
        flyer: Art::PigFlyer,
        hutch_roof: Art::HutchRoofPig,
        badge: Art::BurrowHeart,
        tint: Tint::hex(0xff7ab8),
    },
    Animal {
        faces: [Art::Fox, Art::FoxBlink, Art::FoxHappy],
        eye_level: 0.52,
        row_blaster: Art::FoxRow,
        column_blaster: Art::FoxColumn,
        bomb: Art::FoxBomb,
        flyer: Art::FoxFlyer,
        hutch_roof: Art::HutchRoofFox,
        badge: Art::BurrowTulip,
        tint: Tint::hex(0xf87428),
    },
    Animal {
        faces: [Art::Rabbit, Art::RabbitBlink, Art::RabbitHappy],
        eye_level: 0.60,
        row_blaster: Art::RabbitRow,
        column_blaster: Art::RabbitColumn,
        bomb: Art::RabbitBomb,
        flyer: Art::RabbitFlyer,
        hutch_roof: Art::HutchRoofRabbit,
        badge: Art::BurrowDaisy,
        tint: Tint::hex(0xd9c4ff),
    },
];

pub fn animal(color: Color) -> &'static Animal {
    &ANIMALS[color as usize]
}

impl Art {
    pub fn of_item(item: Item) -> Self {
        match item {
            Item::Tool(Tool::Mallet) => Self::BoosterMallet,
            Item::Tool(Tool::Wand) => Self::BoosterWand,
            Item::Tool(Tool::Glove) => Self::BoosterGlove,
            Item::StartBooster(Booster::Moves) => Self::BoosterMoves,
            Item::StartBooster(Booster::Rainbow) => Self::Rainbow,
            Item::StartBooster(Booster::Special) => Self::OwlBomb,
        }
    }

    /// The size and insets that the picture's SVG file gives. Any other picture stretches as a whole.
    pub fn slices(self) -> NineSlice {
        let (width, height, [top, right, bottom, left]) = match self {
            Self::Panel => (256.0, 256.0, [72.0, 80.0, 96.0, 80.0]),
            Self::FocusRing => (112.0, 112.0, [52.0; 4]),
            Self::PanelWell | Self::Bubble => (96.0, 96.0, [36.0; 4]),
            Self::PillBlue | Self::PillGreen | Self::PillRed | Self::PillWood => {
                (192.0, 120.0, [52.0, 62.0, 64.0, 62.0])
            }
            Self::WoodenBar => (384.0, 196.0, [84.0, 100.0, 100.0, 100.0]),
            Self::LaneBed => (112.0, 112.0, [44.0; 4]),
            Self::GnomeBed => (64.0, 64.0, [24.0; 4]),
            Self::LaneRail => (24.0, 24.0, [10.0; 4]),
            Self::LaneSign => (144.0, 128.0, [60.0, 66.0, 60.0, 66.0]),
            Self::MeterTrack => (128.0, 44.0, [20.0, 24.0, 20.0, 24.0]),
            Self::MeterFill => (96.0, 34.0, [16.0, 18.0, 16.0, 18.0]),
            _ => (1.0, 1.0, [0.0; 4]),
        };
        NineSlice { size: vec2(width, height), insets: Insets::new(top, right, bottom, left) }
    }
}
