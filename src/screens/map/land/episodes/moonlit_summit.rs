//! A summit of blue rock and thin snow, at night.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x3952a2), hill_tint: Tint::hex(0x6888d8), path_art: WaySnow, sign: 335.0,
    turns: &[(-260, 800), (280, 1390), (-280, 1980), (270, 2570), (-230, 3150)],
    light: Light::NIGHT, is_paved: false, streams: &[],
    hedge: &[Crag],
    ground_cover: &[(SnowPatch, 150), (FxSparkle, 30), (Grit, 70), (Grit, 80), (FxSparkle, 22), (SnowPatch, 90)],
    random_props: &[
        (StoneArch, 330, 4), (Crag, 290, 70), (SnowyFir, 190, 50), (StandingStone, 140, 50), (MistWisp, 460, 40),
        (Moonflowers, 140, 90), (SnowyRocks, 140, 40),
    ],
    props: &[
        Prop(Crag, -430, 240, 290), Prop(Moonflowers, -230, 220, 130),
        Prop(StandingStone, 300, 800, 130), Prop(StandingStone, 460, 720, 150), Prop(StandingStone, 140, 720, 120),
        Prop(Moonflowers, 300, 650, 150), Prop(GardenSnail, 30, 690, -110), Prop(SnowyFir, -490, 760, 170),
        Prop(MistWisp, 330, 560, 520), Prop(Moonflowers, -470, 1010, 120),
        Prop(Crag, -400, 1340, 340), Prop(FrozenPond, -230, 1180, 380), Prop(FoxBody, -20, 1320, 140),
        Prop(Moonflowers, -480, 1160, 130), Prop(StandingStone, 490, 1260, 120), Prop(Moonflowers, 480, 1570, 130),
        Prop(MistWisp, -380, 1560, 520),
        Prop(StoneArch, 290, 1860, 380), Prop(RabbitBody, 290, 1850, 130), Prop(Moonflowers, 490, 1770, 130),
        Prop(Moonflowers, 30, 1880, 130), Prop(SnowyFir, -500, 1900, 160), Prop(SnowyRocks, -470, 2170, 140),
        Prop(MistWisp, 400, 2210, 480),
        Prop(SnowyFir, -470, 2580, 210), Prop(Crag, -250, 2500, 290), Prop(OwlBody, -10, 2490, 120),
        Prop(Moonflowers, -440, 2370, 150), Prop(GardenSnail, -270, 2350, 110), Prop(StandingStone, 480, 2480, 130),
        Prop(Moonflowers, 470, 2770, 120), Prop(MistWisp, -360, 2790, 500),
        Prop(Crag, 410, 3090, 320), Prop(StandingStone, 170, 3080, 130), Prop(Moonflowers, 300, 2960, 140),
        Prop(GardenSnail, 20, 3090, 104), Prop(StandingStone, -470, 3050, 120), Prop(Moonflowers, -450, 3370, 140),
        Prop(MistWisp, 380, 3330, 500),
    ],
};
