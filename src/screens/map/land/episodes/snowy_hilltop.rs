//! A snowy hilltop.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0xe2eefc), hill_tint: Tint::hex(0xffffff), path_art: WaySnow, sign: 335.0,
    turns: &[(-270, 800), (270, 1380), (-270, 1980), (280, 2570), (-230, 3150)],
    light: Light::DAY, is_paved: false, streams: &[],
    hedge: &[SnowyFir],
    ground_cover: &[(FxSnow, 30), (FxSparkle, 40), (FxSparkle, 30)],
    random_props: &[
        (FrozenPond, 440, 4), (Igloo, 250, 4), (Snowman, 170, 8), (SnowyFir, 240, 220), (SnowyRocks, 160, 60),
        (SnowyFir, 150, 130),
    ],
    props: &[
        Prop(SnowyFir, -470, 240, 220), Prop(SnowyRocks, -310, 250, 140),
        Prop(Snowman, 230, 690, 210), Prop(RabbitBody, 40, 720, 136), Prop(SnowyFir, 450, 780, 250),
        Prop(SnowyRocks, 440, 600, 160), Prop(LampPost, -450, 760, 110), Prop(SnowyFir, -520, 920, 170),
        Prop(FrozenPond, -260, 1240, 520), Prop(PigBody, -340, 1330, 136), Prop(Chick, -140, 1340, 100),
        Prop(SnowyFir, -480, 1470, 200), Prop(SnowyRocks, -460, 1150, 140), Prop(LampPost, 450, 1330, 110),
        Prop(SnowyFir, 510, 1510, 180),
        Prop(Igloo, 280, 1850, 310), Prop(FoxBody, 30, 1900, 144), Prop(SnowyFir, 480, 2020, 230),
        Prop(SnowyFir, 290, 2080, 150), Prop(SnowyRocks, 470, 1750, 140), Prop(LampPost, -450, 1930, 110),
        Prop(SnowyFir, -520, 2100, 170),
        Prop(SnowyFir, -440, 2560, 260), Prop(SnowyFir, -220, 2540, 190), Prop(SnowyRocks, -330, 2380, 180),
        Prop(OwlBody, -336, 2446, 112), Prop(Snowman, -20, 2470, 150), Prop(LampPost, 460, 2520, 110),
        Prop(SnowyFir, 520, 2700, 170),
        Prop(SnowyFir, 450, 2960, 220), Prop(Snowman, 60, 3060, 130), Prop(SnowyRocks, 250, 3060, 160),
        Prop(SnowyFir, 470, 3290, 200), Prop(LampPost, 240, 3230, 110), Prop(LampPost, -420, 3100, 110),
        Prop(SnowyFir, -490, 3330, 200),
    ],
};
