//! A wide river that the path crosses twice, with shingle, birches and brambles.

use super::{EpisodeDesign, Prop, Stream};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x6cc478), hill_tint: Tint::hex(0xb4ec98), path_art: WayShingle, sign: -320.0,
    turns: &[(250, 820), (250, 1400), (-300, 1920), (250, 2440), (250, 3020), (-170, 3400)],
    light: Light::DAY, is_paved: false, streams: &[Stream::river(1110), Stream::river(2730)],
    hedge: &[Bramble, HedgeClump],
    ground_cover: &[(GrassTuft, 60), (Pebble, 32), (GrassTuft, 46), (LawnFlowers, 60)],
    random_props: &[
        (Birch, 260, 130), (FallenLog, 200, 10), (Bramble, 220, 120), (Boulders, 170, 60), (Daisies, 120, 40),
    ],
    props: &[
        Prop(Birch, 450, 230, 250), Prop(Bramble, 280, 230, 170), Prop(Boulders, 470, 620, 160),
        Prop(Bramble, -460, 640, 220), Prop(Daisies, -250, 640, 110), Prop(Bramble, 490, 760, 170),
        Prop(Jetty, -200, 800, 210), Prop(FoxBody, -200, 930, 136), Prop(RowingBoat, -410, 1010, 220),
        Prop(Heron, 10, 1130, 150), Prop(Boulders, -470, 1240, 150), Prop(Chick, 480, 1080, 90),
        Prop(Bulrushes, -20, 800, 90), Prop(Bulrushes, 490, 1300, 100),
        Prop(Heron, -900, 1090, -150), Prop(Jetty, 1000, 810, 200), Prop(RowingBoat, 1200, 1010, -220),
        Prop(Boulders, 760, 1150, 160), Prop(Boulders, -1300, 1060, 170),
        Prop(Bramble, -330, 1390, 220), Prop(Birch, -490, 1470, 220), Prop(Boulders, -120, 1380, 140),
        Prop(Bramble, 490, 1540, 200), Prop(Butterfly, -200, 1560, 52),
        Prop(Birch, 420, 1850, 270), Prop(Birch, 230, 1900, 190), Prop(Bramble, 300, 1730, 230),
        Prop(RabbitBody, 70, 1840, 136), Prop(AppleBasket, 480, 1720, 96), Prop(Boulders, -500, 1960, 130),
        Prop(Daisies, 490, 2200, 120),
        Prop(Bramble, -450, 2230, 220), Prop(FallenLog, -230, 2330, 200), Prop(Boulders, -460, 2400, 150),
        Prop(Bramble, 490, 2380, 170),
        Prop(Heron, -360, 2620, -170), Prop(Boulders, -110, 2690, 190), Prop(FrogBody, -124, 2770, 116),
        Prop(Boulders, 490, 2760, 130), Prop(Bulrushes, -500, 2890, 110), Prop(Bulrushes, 20, 2920, 90),
        Prop(Jetty, -1000, 2430, 200), Prop(RowingBoat, -790, 2640, 220), Prop(Heron, 850, 2740, 150),
        Prop(Boulders, 1250, 2680, 170),
        Prop(Bramble, -330, 3020, 230), Prop(PigBody, -110, 3030, 130), Prop(Birch, -450, 3220, 250),
        Prop(Birch, 460, 3230, 240), Prop(Bramble, 300, 3400, 210), Prop(Boulders, 470, 3540, 150),
        Prop(Daisies, -400, 3560, 120), Prop(Butterfly, 200, 3560, 52),
    ],
};
