//! An apple orchard.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x68bc3c), hill_tint: Tint::hex(0xa8e058), path_art: WaySand, sign: 335.0,
    turns: &[(-270, 820), (260, 1400), (-240, 1950), (290, 2560), (-240, 3170)],
    light: Light::DAY, is_paved: false, streams: &[],
    hedge: &[HedgeClump, HedgeClump, DaisyBush],
    ground_cover: &[(GrassTuft, 58), (GrassTuft, 44), (LawnFlowers, 64)],
    random_props: &[
        (RedBarn, 380, 4), (AppleCart, 250, 6), (AppleTree, 320, 200), (RailFence, 240, 20), (HayBale, 140, 26),
        (Bush, 190, 100), (AppleBasket, 100, 30), (Daisies, 120, 70),
    ],
    props: &[
        Prop(AppleTree, -450, 230, 300), Prop(AppleBasket, -300, 240, 100),
        Prop(AppleTree, 440, 760, 330), Prop(AppleTree, 170, 790, 300), Prop(AppleBasket, 300, 680, 116),
        Prop(PigBody, 30, 690, 140), Prop(RailFence, 430, 570, 240), Prop(Bush, -510, 740, 180),
        Prop(Daisies, -470, 950, 130),
        Prop(RedBarn, -310, 1290, 430), Prop(HayBale, -40, 1320, 140), Prop(HayBale, -480, 1190, 140),
        Prop(Chick, -360, 1200, 100), Prop(Daisies, -400, 1060, 120), Prop(AppleTree, 510, 1180, 270),
        Prop(Bush, 500, 1500, 190), Prop(AppleTree, -520, 1590, 250),
        Prop(AppleCart, 250, 1780, 300), Prop(FoxBody, 40, 1880, 140), Prop(AppleTree, 440, 1930, 340),
        Prop(AppleTree, 220, 1990, 230), Prop(AppleBasket, 470, 1740, 104), Prop(Daisies, -470, 1880, 130),
        Prop(Bush, -490, 2080, 190),
        Prop(RailFence, -420, 2290, 250), Prop(AppleTree, -410, 2560, 340), Prop(AppleTree, -140, 2490, 310),
        Prop(AppleBasket, -290, 2430, 110), Prop(OwlBody, 50, 2480, 124), Prop(Butterfly, -250, 2800, 52),
        Prop(Bush, 520, 2460, 170), Prop(Daisies, 490, 2700, 130),
        Prop(HayBale, 400, 2930, 150), Prop(HayBale, 250, 3010, 130), Prop(RabbitBody, 60, 3090, 136),
        Prop(AppleTree, 420, 3160, 350), Prop(AppleBasket, 210, 3190, 104), Prop(RailFence, 350, 3560, 250),
        Prop(Daisies, 190, 2900, 120), Prop(AppleTree, -490, 3260, 280), Prop(Daisies, -470, 3080, 120),
        Prop(Bush, -280, 3560, 170),
    ],
};
