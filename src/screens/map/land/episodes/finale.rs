//! The props at the end of the path, from back to front.

use super::Prop;
use crate::resources::Art::*;

#[rustfmt::skip]
pub const BY_DAY: &[Prop] = &[
    Prop(SnowyFir, -700, 4020, 220), Prop(SnowyFir, 720, 4030, 200), Prop(SnowyFir, -1150, 3990, 240),
    Prop(SnowyFir, 1100, 3980, 230), Prop(SnowyFir, -900, 3880, 200), Prop(SnowyFir, 900, 3850, 240),
    Prop(HilltopLodge, 0, 3900, 560), Prop(SnowyFir, -400, 3880, 270), Prop(FairyLights, -400, 3880, 270),
    Prop(SnowyFir, 410, 3880, 250), Prop(FairyLights, 410, 3880, 250), Prop(OwlBody, -190, 3760, 124),
    Prop(FoxBody, 196, 3760, -136), Prop(PigBody, -340, 3710, 136), Prop(RabbitBody, 350, 3710, 132),
    Prop(Seedling, 0, 3650, 290), Prop(FrogBody, 220, 3590, 124), Prop(Chick, 360, 3580, 100),
];

#[rustfmt::skip]
pub const AFTER_DARK: &[Prop] = &[
    Prop(Crag, -760, 4020, 300), Prop(Crag, 780, 4030, 260), Prop(SnowyFir, -1150, 3990, 220),
    Prop(SnowyFir, 1100, 3980, 210), Prop(StandingStone, -920, 3860, 140), Prop(StandingStone, 940, 3850, 150),
    Prop(StandingStone, -300, 3990, 130), Prop(StandingStone, 300, 3990, -130), Prop(StoneArch, 0, 3920, 470),
    Prop(StandingStone, -460, 3860, 160), Prop(StandingStone, 460, 3860, -160), Prop(Moonflowers, -290, 3860, 130),
    Prop(Moonflowers, 300, 3860, 130),
    Prop(OwlBody, -190, 3760, 124), Prop(FoxBody, 196, 3760, -136), Prop(PigBody, -340, 3710, 136),
    Prop(RabbitBody, 350, 3710, 132), Prop(Seedling, 0, 3650, 290), Prop(Moonflowers, -490, 3640, 130),
    Prop(FrogBody, 220, 3590, 124), Prop(Chick, 360, 3580, 100),
];
