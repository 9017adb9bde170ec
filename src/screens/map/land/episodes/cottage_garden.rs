//! A cottage garden in spring.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x76c83c), hill_tint: Tint::hex(0xb0e860), path_art: WaySand, sign: -310.0,
    turns: &[(260, 800), (-270, 1380), (280, 1960), (-260, 2560), (250, 3170)],
    light: Light::DAY, is_paved: false, streams: &[],
    hedge: &[RoseBush, HedgeClump],
    ground_cover: &[(GrassTuft, 56), (LawnFlowers, 76), (GrassTuft, 44), (LawnFlowers, 60)],
    random_props: &[
        (Pond, 480, 3), (Cottage, 370, 4), (TulipBed, 300, 8), (CarrotPatch, 260, 4), (BlossomTree, 330, 70),
        (AppleTree, 290, 16), (Fence, 230, 14), (Lupins, 180, 80), (Bush, 200, 110), (Tulips, 140, 100),
        (Daisies, 130, 90),
    ],
    props: &[
        Prop(Fence, -460, 60, 250), Prop(Fence, -226, 60, 250), Prop(Fence, 226, 60, 250),
        Prop(Fence, 460, 60, 250), Prop(Lupins, -480, 10, 190), Prop(Tulips, -200, 20, 150),
        Prop(Daisies, 190, 20, 140), Prop(Lupins, 450, 10, 200), Prop(Tulips, 320, 0, 140),
        Prop(Daisies, -340, 0, 130),
        Prop(BlossomTree, 430, 250, 330), Prop(RabbitBody, 220, 200, 140), Prop(Butterfly, 250, 360, 54),
        Prop(Cottage, -300, 690, 420), Prop(SteppingStone, -290, 630, 84), Prop(SteppingStone, -220, 590, 90),
        Prop(SteppingStone, -140, 560, 84), Prop(Daisies, -470, 600, 130), Prop(Tulips, -20, 730, 130),
        Prop(Bush, 500, 660, 190), Prop(Lupins, 480, 900, 170), Prop(BlossomTree, -520, 980, 280),
        Prop(Pond, 290, 1180, 540), Prop(LilyPad, 250, 1262, 170), Prop(FrogBody, 250, 1286, 136),
        Prop(Bush, 130, 1490, 170), Prop(Tulips, 330, 1100, 140), Prop(Bush, -500, 1300, 180),
        Prop(Daisies, -20, 1370, 110), Prop(RoseBush, 510, 1530, 170), Prop(Lupins, -470, 1520, 170),
        Prop(Butterfly, 340, 1570, 56),
        Prop(TulipBed, -310, 1730, 330), Prop(WishingWell, -170, 1900, 210), Prop(BlossomTree, -440, 1930, 330),
        Prop(Chick, 20, 1890, 104), Prop(Tulips, 480, 1860, 140), Prop(DaisyBush, 520, 2030, 170),
        Prop(Butterfly, 0, 2070, 50),
        Prop(CarrotPatch, 300, 2370, 310), Prop(RabbitBody, 70, 2470, 140), Prop(Fence, 250, 2560, 230),
        Prop(Fence, 466, 2560, 230), Prop(AppleTree, 450, 2620, 310), Prop(Tulips, 230, 2630, 130),
        Prop(Daisies, 490, 2280, 130), Prop(Lupins, -480, 2400, 180), Prop(Bush, -490, 2680, 190),
        Prop(Beehive, -410, 2940, 140), Prop(Bee, -290, 3060, -56), Prop(TulipBed, -140, 3060, 290),
        Prop(BlossomTree, -400, 3200, 360), Prop(Daisies, -160, 3260, 120), Prop(Lupins, 470, 3080, 180),
        Prop(Bush, 440, 3400, 200), Prop(PigBody, -170, 3400, 130), Prop(Tulips, 290, 3570, 140),
        Prop(Bush, -470, 3570, 190), Prop(Daisies, -250, 3580, 120),
    ],
};
