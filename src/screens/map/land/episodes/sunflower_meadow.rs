//! A sunflower meadow with beehives.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x98d040), hill_tint: Tint::hex(0xdcec68), path_art: WaySand, sign: 335.0,
    turns: &[(-260, 800), (280, 1420), (-280, 2000), (250, 2570), (-260, 3160)],
    light: Light::DAY, is_paved: false, streams: &[],
    hedge: &[DaisyBush, HedgeClump],
    ground_cover: &[(LawnFlowers, 78), (GrassTuft, 52), (LawnFlowers, 62)],
    random_props: &[
        (Windmill, 250, 3), (Scarecrow, 190, 4), (AppleTree, 290, 8), (Beehive, 140, 20), (Sunflowers, 210, 250),
        (HayBale, 140, 14), (Lavender, 140, 200), (Daisies, 120, 40),
    ],
    props: &[
        Prop(Sunflowers, -470, 260, 210), Prop(Sunflowers, -310, 220, 180), Prop(Bee, -330, 560, 56),
        Prop(Beehive, 170, 690, 160), Prop(Beehive, 350, 760, 170), Prop(Beehive, 480, 640, 140),
        Prop(Bee, 60, 850, -60), Prop(Bee, 250, 920, 54), Prop(Bee, 470, 860, 50), Prop(Lavender, 30, 680, 130),
        Prop(Lavender, 320, 610, 140), Prop(Sunflowers, 490, 920, 200), Prop(Sunflowers, -490, 720, 180),
        Prop(Lavender, -470, 960, 140),
        Prop(Windmill, -310, 1280, 280), Prop(Sunflowers, -490, 1200, 170), Prop(HayBale, -110, 1280, 130),
        Prop(PigBody, 20, 1370, 136), Prop(Lavender, -340, 1170, 130), Prop(Sunflowers, 500, 1300, 180),
        Prop(Lavender, 490, 1570, 140), Prop(Daisies, -490, 1760, 120),
        Prop(Sunflowers, 500, 2080, 200), Prop(Sunflowers, 350, 2050, 200), Prop(Sunflowers, 190, 2010, 170),
        Prop(Scarecrow, 290, 1850, 220), Prop(Sunflowers, 480, 1830, 200), Prop(Sunflowers, 100, 1860, 170),
        Prop(Chick, -40, 1940, 100), Prop(Lavender, 400, 1740, 130), Prop(Lavender, -490, 1900, 140),
        Prop(Sunflowers, -500, 2070, 170),
        Prop(Lavender, -480, 2340, 150), Prop(Lavender, -350, 2360, 150), Prop(Lavender, -220, 2400, 150),
        Prop(Beehive, -430, 2490, 170), Prop(Beehive, -260, 2550, 150), Prop(FoxBody, -50, 2480, 140),
        Prop(Sunflowers, -470, 2680, 200), Prop(Bee, -150, 2700, 54), Prop(Bee, -340, 2740, -50),
        Prop(Sunflowers, 480, 2480, 190), Prop(Daisies, 470, 2730, 130),
        Prop(Sunflowers, 470, 2940, 200), Prop(Sunflowers, 310, 2990, 190), Prop(RabbitBody, 50, 3070, 136),
        Prop(Beehive, 210, 3170, 150), Prop(Sunflowers, 440, 3240, 230), Prop(Bee, 110, 3290, -54),
        Prop(Lavender, 280, 3520, 140), Prop(Sunflowers, -490, 3100, 180), Prop(Lavender, -440, 3400, 150),
        Prop(Butterfly, -280, 3540, 54),
    ],
};
