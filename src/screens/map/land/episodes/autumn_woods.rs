//! Autumn woods.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0xdab844), hill_tint: Tint::hex(0xffe478), path_art: WayEarth, sign: -335.0,
    turns: &[(270, 810), (-260, 1380), (270, 1990), (-280, 2580), (240, 3170)],
    light: Light::DAY, is_paved: false, streams: &[],
    hedge: &[AutumnBush],
    ground_cover: &[(FallenLeaves, 96), (FallenLeaves, 76), (FallenLeaves, 86), (GrassTuft, 46)],
    random_props: &[
        (ToadstoolHouse, 320, 3), (AutumnTree, 320, 190), (Fir, 210, 140), (FallenLog, 210, 16),
        (AutumnBush, 190, 110), (PumpkinPair, 160, 20), (Toadstools, 110, 50),
    ],
    props: &[
        Prop(AutumnTree, 440, 230, 320), Prop(Toadstools, 280, 250, 110),
        Prop(AutumnTree, -420, 760, 350), Prop(Fir, -190, 790, 190), Prop(FallenLog, -270, 620, 240),
        Prop(FoxBody, -20, 730, 144), Prop(Toadstools, -470, 590, 116), Prop(AutumnBush, 510, 700, 180),
        Prop(Fir, 500, 880, 180),
        Prop(ToadstoolHouse, 270, 1230, 370), Prop(AutumnTree, 500, 1470, 290), Prop(Toadstools, 10, 1330, 110),
        Prop(PumpkinPair, 470, 1140, 150), Prop(Fir, -500, 1240, 190), Prop(AutumnBush, -490, 1560, 190),
        Prop(PumpkinPair, -400, 1720, 190), Prop(PumpkinPair, -220, 1790, -150), Prop(AppleCart, -330, 1900, 280),
        Prop(PigBody, -20, 1900, 140), Prop(AutumnTree, -460, 2040, 310), Prop(HayBale, -170, 2060, 130),
        Prop(AutumnTree, 530, 1900, 260), Prop(Toadstools, 470, 2180, 110),
        Prop(AutumnTree, 420, 2560, 350), Prop(AutumnTree, 160, 2560, 280), Prop(FallenLog, 280, 2390, -240),
        Prop(OwlBody, 270, 2452, 116), Prop(Toadstools, 0, 2490, 104), Prop(AutumnBush, 490, 2320, 170),
        Prop(AutumnBush, -440, 3540, 210), Prop(AutumnBush, 440, 2880, 190), Prop(Fir, -510, 2440, 180),
        Prop(AutumnBush, -500, 2740, 180),
        Prop(Fir, -470, 2930, 200), Prop(PumpkinPair, -270, 2990, 170), Prop(RabbitBody, -40, 3090, 136),
        Prop(AutumnTree, -390, 3220, 350), Prop(Toadstools, -170, 3240, 110), Prop(Fir, 480, 3060, 200),
        Prop(AutumnTree, 490, 3350, 270), Prop(PumpkinPair, 270, 3560, 140),
    ],
};
