//! A manor's formal garden at dusk.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x675aae), hill_tint: Tint::hex(0xa880d0), path_art: WayShingle, sign: -335.0,
    turns: &[(270, 800), (-290, 1380), (310, 1990), (-280, 2590), (250, 3170)],
    light: Light::DUSK, is_paved: true, streams: &[],
    hedge: &[YewHedge],
    ground_cover: &[(GrassTuft, 54), (LawnFlowers, 66), (GrassTuft, 42), (FxSparkle, 26)],
    random_props: &[
        (Fountain, 320, 5), (PaperLanterns, 320, 24), (BlossomTree, 310, 40), (YewHedge, 230, 50),
        (TopiaryRabbit, 160, 14), (TopiaryCone, 130, 110), (LanternPost, 130, 40), (Lupins, 150, 60),
    ],
    props: &[
        Prop(TopiaryCone, 230, 200, 120), Prop(LanternPost, 430, 240, 140),
        Prop(PaperLanterns, -310, 760, 380), Prop(TopiaryRabbit, -420, 610, -150), Prop(RabbitBody, -240, 650, 136),
        Prop(LanternPost, 0, 720, 130), Prop(TopiaryCone, 490, 700, 120), Prop(Lupins, 480, 960, 150),
        Prop(Firefly, -60, 1010, 70), Prop(Firefly, -480, 1050, 60),
        Prop(Fountain, 300, 1170, 370), Prop(TopiaryCone, 490, 1330, 120), Prop(TopiaryCone, 60, 1270, 110),
        Prop(FrogBody, 420, 1130, 116), Prop(LanternPost, -480, 1260, 130), Prop(Lupins, -490, 1560, 150),
        Prop(Firefly, 400, 1640, 70), Prop(Firefly, 500, 1720, 56),
        Prop(Manor, -225, 1850, 600), Prop(TopiaryCone, -490, 1730, 100), Prop(LanternPost, 130, 1880, 110),
        Prop(TopiaryCone, 500, 1900, 110), Prop(Lupins, 490, 2180, 140),
        Prop(BlossomTree, 440, 2620, 320), Prop(PaperLanterns, 230, 2500, 330), Prop(YewHedge, 420, 2340, 230),
        Prop(OwlBody, 20, 2500, 124), Prop(LanternPost, -480, 2480, 130), Prop(TopiaryCone, -490, 2780, 110),
        Prop(Firefly, 220, 2780, 66),
        Prop(YewHedge, -440, 2950, 220), Prop(TopiaryRabbit, -220, 3040, 170), Prop(FoxBody, -20, 3090, 136),
        Prop(BlossomTree, -440, 3200, 310), Prop(LanternPost, 460, 3080, 130), Prop(Firefly, -150, 3380, 66),
        Prop(Lupins, 470, 3400, 150), Prop(LanternPost, -290, 3560, 120), Prop(LanternPost, 300, 3560, 120),
    ],
};
