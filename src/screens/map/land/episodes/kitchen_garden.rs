//! A walled kitchen garden on dug earth.

use super::{EpisodeDesign, Prop};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0xa87444), hill_tint: Tint::hex(0xd8a468), path_art: WayBrick, sign: 335.0,
    turns: &[(-270, 810), (270, 1390), (-270, 1970), (270, 2570), (-250, 3170)],
    light: Light::DAY, is_paved: true, streams: &[],
    hedge: &[BrickWall],
    ground_cover: &[(Sprouts, 110), (Sprouts, 96), (GrassTuft, 50), (LawnFlowers, 64), (Cabbage, 62)],
    random_props: &[
        (Greenhouse, 390, 4), (Scarecrow, 190, 5), (RaisedBed, 310, 60), (CarrotPatch, 290, 50), (AppleTree, 280, 16),
        (BeanPoles, 160, 130), (PumpkinPair, 170, 50), (FlowerPots, 160, 30), (Lavender, 130, 60),
    ],
    props: &[
        Prop(BeanPoles, -470, 230, 160), Prop(BeanPoles, -320, 260, 150), Prop(FlowerPots, -220, 200, 140),
        Prop(RaisedBed, 350, 620, 340), Prop(CarrotPatch, 360, 800, 320), Prop(RabbitBody, 70, 720, 140),
        Prop(BeanPoles, -480, 740, 140), Prop(Lavender, -470, 620, 130), Prop(PumpkinPair, 460, 990, 160),
        Prop(Butterfly, 160, 920, 52),
        Prop(BrickWall, -560, 1400, 300), Prop(Greenhouse, -270, 1230, 470), Prop(FlowerPots, 30, 1300, 150),
        Prop(Lavender, -480, 1130, 130), Prop(Bush, -500, 1260, 150), Prop(BeanPoles, 490, 1230, 140),
        Prop(Sunflowers, 490, 1510, 170), Prop(Bee, -90, 1560, 54),
        Prop(BeanPoles, 480, 1980, 160), Prop(BeanPoles, 340, 2000, 160), Prop(Scarecrow, 190, 1900, 210),
        Prop(PumpkinPair, 400, 1810, 210), Prop(PumpkinPair, 260, 1760, -140), Prop(Chick, 10, 1900, 100),
        Prop(FlowerPots, -470, 1780, 150), Prop(BeanPoles, -490, 1990, 140),
        Prop(BrickWall, -750, 2620, 300), Prop(BrickWall, -860, 1400, 300), Prop(BrickWall, 830, 3330, 300),
        Prop(BrickWall, 530, 3330, 300), Prop(BrickWall, 860, 2100, 300), Prop(BrickWall, 560, 2100, 300),
        Prop(BrickWall, -450, 2620, 300), Prop(RaisedBed, -350, 2330, 340), Prop(CarrotPatch, -360, 2490, 310),
        Prop(PigBody, -40, 2470, 140), Prop(Sunflowers, -240, 2650, 150), Prop(BeanPoles, 490, 2420, 140),
        Prop(Lavender, 480, 2720, 140),
        Prop(WishingWell, 160, 3100, 200), Prop(PumpkinPair, 420, 3190, 190), Prop(RaisedBed, 380, 2950, 300),
        Prop(FoxBody, -20, 3100, 130), Prop(BeanPoles, -480, 3080, 150), Prop(PumpkinPair, -440, 3420, 170),
        Prop(CarrotPatch, 380, 3500, 270), Prop(FlowerPots, -290, 3570, 160),
    ],
};
