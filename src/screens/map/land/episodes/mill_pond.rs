//! A lily pond with a mill.

use super::{EpisodeDesign, Prop, Stream};
use crate::engine::Tint;
use crate::resources::Art::*;
use crate::views::backdrop::Light;

#[rustfmt::skip]
pub const DESIGN: EpisodeDesign = EpisodeDesign {
    ground: Tint::hex(0x5cc050), hill_tint: Tint::hex(0x9ce478), path_art: WaySand, sign: -335.0,
    turns: &[(290, 800), (-290, 1370), (280, 1980), (-290, 2600), (280, 3180)],
    light: Light::DAY, is_paved: false, streams: &[Stream::brook(1980)],
    hedge: &[DaisyBush, HedgeClump, RoseBush, HedgeClump],
    ground_cover: &[(GrassTuft, 60), (GrassTuft, 46), (LawnFlowers, 66)],
    random_props: &[
        (Pond, 520, 14), (Willow, 340, 110), (Lupins, 170, 70), (Bush, 200, 90), (Bulrushes, 116, 110),
        (Daisies, 120, 70),
    ],
    props: &[
        Prop(Willow, 440, 240, 320), Prop(Lupins, 290, 240, 120),
        Prop(Pond, -250, 630, 580), Prop(WaterLily, -180, 700, 110), Prop(LilyPad, -300, 750, 150),
        Prop(FrogBody, -300, 772, 136), Prop(Bulrushes, -500, 600, 120), Prop(Willow, -500, 930, 270),
        Prop(Butterfly, -60, 900, 52), Prop(Bush, 520, 720, 170), Prop(Lupins, 490, 930, 160),
        Prop(Pond, 270, 1190, -580), Prop(RowingBoat, 260, 1300, 230), Prop(RabbitBody, 236, 1340, 116),
        Prop(WaterLily, 400, 1270, 100), Prop(Bulrushes, 500, 1160, 116), Prop(Bush, -520, 1300, 170),
        Prop(Daisies, -490, 1500, 120), Prop(Willow, 500, 1500, 260),
        Prop(WaterMill, -335, 2005, 390), Prop(WaterLily, -430, 1820, 116), Prop(LilyPad, -70, 1862, 140),
        Prop(Chick, -70, 1882, 90), Prop(WaterLily, 500, 1900, 110), Prop(Bulrushes, -490, 1690, 120),
        Prop(Bulrushes, -390, 1680, 90), Prop(Bulrushes, 480, 2070, 110), Prop(Bulrushes, 40, 2040, 84),
        Prop(WaterLily, -820, 1930, 120), Prop(LilyPad, -1100, 1900, 120), Prop(WaterLily, 860, 1830, 120),
        Prop(LilyPad, 700, 1860, 100), Prop(WaterLily, 1300, 1930, 120),
        Prop(Willow, 420, 2570, 370), Prop(Pond, 250, 2370, 400), Prop(FoxBody, 30, 2530, 136),
        Prop(Lupins, 190, 2620, 130), Prop(Bush, -520, 2540, 170), Prop(Lupins, -490, 2740, 160),
        Prop(Butterfly, 230, 2800, 52),
        Prop(Pond, -290, 2990, 540), Prop(WaterLily, -220, 3050, 120), Prop(WaterLily, -330, 3130, 100),
        Prop(OwlBody, 20, 3130, 120), Prop(Willow, -410, 3270, 330), Prop(Bulrushes, -170, 3270, 100),
        Prop(Lupins, 490, 3100, 160), Prop(Bush, 460, 3420, 200), Prop(Daisies, 260, 3560, 120),
    ],
};
