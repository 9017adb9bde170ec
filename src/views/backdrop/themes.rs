//! The backdrop's theme for each episode. It uses the map's sprites, so that a level looks like its place on the map.

use super::Light;
use crate::engine::Tint;
use crate::friends::Trail;
use crate::resources::Art::{self, *};
use crate::ui::palette;
use crate::views::board::BoardStyle;

/// What runs across the whole width of the screen.
pub(super) enum Band {
    None,
    /// At the horizon, and again in the foreground.
    River,
    Wall,
}

pub struct BackdropTheme {
    /// The bottom row of `hills` is this colour in `light`, unless a wall hides it.
    pub(super) ground: Tint,
    pub(super) hills: Art,
    pub(super) light: Light,
    /// The moon's x and y from the base of the hills, and its width.
    pub(super) moon: Option<(f32, f32, f32)>,
    pub(super) band: Band,
    /// Whether the ground has mown stripes.
    pub(super) is_lawn: bool,
    /// Sprites scattered over the ground, in a ratio of one of the first to two of the second, with their scales.
    pub(super) cover: [(Art, f32); 2],
    /// Props on the horizon, from back to front: the sprite, its x and y from the base of the hills, and its width.
    pub(super) landmarks: &'static [(Art, i16, i16, i16)],
    /// Props for the extra sections at the sides of a wide window, with their widths.
    pub(super) trees: [(Art, i16); 4],
    /// Foreground props with their widths. The first is the taller, and stands further out.
    pub(super) flowers: [(Art, i16); 2],
    /// Along the bottom edge, and in its two corners.
    pub(super) bushes: [Art; 3],
    pub board: BoardStyle,
}

pub const COTTAGE: BackdropTheme = BackdropTheme {
    ground: palette::LAWN,
    hills: Hills,
    light: Light::DAY,
    moon: None,
    band: Band::None,
    is_lawn: true,
    cover: [(GrassTuft, 1.0), (LawnFlowers, 1.0)],
    landmarks: &[
        (Path, 140, 119, 420),
        (Cottage, 318, -118, 360),
        (Fence, -430, -56, 230),
        (Fence, -200, -56, 230),
        (AppleTree, -395, -70, 345),
        (BeeTrail, -108, -300, 120),
        (Bee, -20, -296, -64),
    ],
    trees: [(BlossomTree, 340), (Beehive, 120), (AppleTree, 280), (Bush, 220)],
    flowers: [(Lupins, 220), (Tulips, 165)],
    bushes: [Bush, RoseBush, DaisyBush],
    board: BoardStyle::COTTAGE,
};

#[rustfmt::skip]
pub const APIARY: BackdropTheme = BackdropTheme {
    landmarks: &[
        (Fence, -430, -56, 230), (Fence, -200, -56, 230), (AppleTree, -420, -66, 250), (Beehive, 445, -66, 150),
        (Beehive, 300, -60, 190), (BeeTrail, 30, -158, -180), (Bee, -100, -164, 84), (Bee, 400, -212, -52),
    ],
    ..COTTAGE
};

#[rustfmt::skip]
static EPISODES: [BackdropTheme; Trail::SCENERIES] = [
    COTTAGE,
    BackdropTheme {
        landmarks: &[
            (Path, 140, 119, 420), (RedBarn, 330, -112, 340), (RailFence, -190, -60, 220), (AppleTree, -395, -70, 345),
            (HayBale, 110, -104, 110), (AppleBasket, -270, -44, 84),
        ],
        trees: [(AppleTree, 330), (AppleBasket, 100), (AppleTree, 280), (HayBale, 140)],
        flowers: [(HayBale, 170), (AppleBasket, 116)],
        board: BoardStyle {
            floor: Tint::hex(0x66485c), frame: Tint::hex(0xe04838), gleam: Tint::hex(0xffd8b8),
            corner: (CornerApple, 0.72), trim: (TrimVine, 0.9, 2), ..BoardStyle::COTTAGE
        },
        bushes: [Bush, DaisyBush, DaisyBush],
        ..COTTAGE
    },
    BackdropTheme {
        landmarks: &[(Pond, 150, -24, 380), (WaterMill, 350, -112, 320), (Willow, -385, -66, 335), (Bulrushes, -70, -70, 80)],
        trees: [(Willow, 340), (Bulrushes, 100), (Willow, 280), (Bush, 220)],
        flowers: [(Bulrushes, 150), (Daisies, 140)],
        board: BoardStyle {
            floor: Tint::hex(0x28646e), frame: Tint::hex(0xa8c0c4), gleam: Tint::hex(0xf4fff8),
            corner: (WaterLily, 0.76), trim: (LilyPad, 0.56, 3), ..BoardStyle::COTTAGE
        },
        ..COTTAGE
    },
    BackdropTheme {
        landmarks: &[
            (Windmill, 340, -96, 200), (Sunflowers, -440, -70, 200), (Sunflowers, -290, -64, 170), (Beehive, 110, -76, 120),
            (BeeTrail, -108, -280, 120), (Bee, -20, -276, -64),
        ],
        trees: [(Sunflowers, 220), (Beehive, 120), (Scarecrow, 190), (Sunflowers, 190)],
        flowers: [(Sunflowers, 200), (Lavender, 140)],
        board: BoardStyle {
            floor: Tint::hex(0x584c88), frame: Tint::hex(0xffd038), gleam: Tint::hex(0xfffcd8),
            corner: (CornerSunflower, 0.76), trim: (TrimHoney, 0.9, 2), ..BoardStyle::COTTAGE
        },
        bushes: [Bush, DaisyBush, DaisyBush],
        ..COTTAGE
    },
    BackdropTheme {
        ground: Tint::hex(0xdab844),
        hills: HillsAutumn,
        is_lawn: false,
        cover: [(FallenLeaves, 1.0); 2],
        landmarks: &[(Fir, -200, -90, 130), (ToadstoolHouse, 335, -100, 290), (AutumnTree, -395, -70, 330), (PumpkinPair, 120, -84, 120)],
        trees: [(AutumnTree, 330), (Toadstools, 110), (Fir, 200), (AutumnBush, 200)],
        flowers: [(PumpkinPair, 200), (Toadstools, 124)],
        bushes: [AutumnBush; 3],
        board: BoardStyle {
            floor: Tint::hex(0x604838), frame: Tint::hex(0xb06830), gleam: Tint::hex(0xf0c080),
            corner: (CornerMaple, 0.74), trim: (FallenLeaves, 0.62, 2),
            hedge: (AutumnBush, Tint::hex(0xffa468)), rime: 0.0, on_hedge: FallenLeaves,
        },
        ..COTTAGE
    },
    BackdropTheme {
        ground: Tint::hex(0xe2eefc),
        hills: HillsSnow,
        is_lawn: false,
        cover: [(FxSparkle, 1.0); 2],
        landmarks: &[(HilltopLodge, 320, -104, 380), (SnowyFir, -420, -70, 240), (SnowyFir, -250, -84, 160), (Snowman, 40, -80, 120)],
        trees: [(SnowyFir, 260), (SnowyRocks, 140), (Igloo, 240), (SnowyFir, 180)],
        flowers: [(SnowyFir, 180), (SnowyRocks, 150)],
        bushes: [SnowyRocks; 3],
        board: BoardStyle {
            floor: Tint::hex(0x384888), frame: Tint::hex(0x70b8f8), gleam: Tint::hex(0xe8fcff),
            corner: (CornerSnowflake, 0.66), trim: (TrimSnow, 1.08, 1),
            hedge: (HedgeClump, Tint::hex(0xd8ecff)), rime: 0.6, on_hedge: FxSnow,
        },
        ..COTTAGE
    },
    BackdropTheme {
        band: Band::River,
        is_lawn: false,
        cover: [(Pebble, 0.5), (GrassTuft, 1.0)],
        landmarks: &[
            (Birch, -450, -170, 160), (Birch, -330, -182, 120), (Bramble, 450, -176, 150), (RowingBoat, 200, -92, 150),
            (Heron, 390, -70, 130), (Boulders, -140, -96, 110), (Bramble, -400, -30, 200),
        ],
        trees: [(Birch, 230), (Bramble, 200), (Boulders, 130), (Birch, 190)],
        flowers: [(Bulrushes, 140), (Boulders, 160)],
        bushes: [Bush, Bramble, Bramble],
        board: BoardStyle {
            floor: Tint::hex(0x245888), frame: Tint::hex(0xd8c4a0), gleam: Tint::hex(0xfffcf0),
            corner: (CornerBerries, 0.8), trim: (Pebble, 0.36, 2), ..BoardStyle::COTTAGE
        },
        ..COTTAGE
    },
    BackdropTheme {
        ground: Tint::hex(0xa87444),
        band: Band::Wall,
        is_lawn: false,
        cover: [(Cabbage, 1.0), (Sprouts, 1.6)],
        landmarks: &[
            (Greenhouse, 330, -76, 340), (BeanPoles, -470, -56, 160), (BeanPoles, -340, -64, 140),
            (FlowerPots, 60, -70, 130),
        ],
        trees: [(BeanPoles, 150), (RaisedBed, 260), (Scarecrow, 170), (CarrotPatch, 250)],
        flowers: [(BeanPoles, 150), (FlowerPots, 190)],
        bushes: [Bush, PumpkinPair, DaisyBush],
        board: BoardStyle {
            floor: Tint::hex(0x38584c), frame: Tint::hex(0xe07848), gleam: Tint::hex(0xffe0c0),
            corner: (CornerRadish, 0.8), trim: (TrimVine, 0.9, 3), ..BoardStyle::COTTAGE
        },
        ..COTTAGE
    },
    BackdropTheme {
        ground: Tint::hex(0x675aae),
        hills: HillsSnow,
        light: Light::DUSK,
        is_lawn: false,
        landmarks: &[
            (Manor, 300, -92, 400), (PaperLanterns, -200, -76, 270), (TopiaryCone, -470, -66, 120),
            (TopiaryRabbit, -370, -60, -120), (LanternPost, 30, -70, 100), (Firefly, -90, -280, 56),
            (Firefly, -400, -300, 48),
        ],
        trees: [(BlossomTree, 300), (LanternPost, 120), (TopiaryCone, 110), (PaperLanterns, 290)],
        flowers: [(LanternPost, 140), (TopiaryCone, 100)],
        bushes: [YewHedge, RoseBush, RoseBush],
        board: BoardStyle {
            floor: Tint::hex(0x48306c), frame: Tint::hex(0xe8a838), gleam: Tint::hex(0xfff4c0),
            corner: (CornerLantern, 0.86), trim: (TrimVine, 0.9, 4),
            hedge: (HedgeClump, Tint::hex(0x80a0e8)), rime: 0.1, on_hedge: Firefly,
        },
        ..COTTAGE
    },
    BackdropTheme {
        ground: Tint::hex(0x3952a2),
        hills: HillsSnow,
        light: Light::NIGHT,
        moon: Some((130.0, -350.0, 150.0)),
        is_lawn: false,
        cover: [(SnowPatch, 2.2), (FxSparkle, 0.5)],
        landmarks: &[
            (Crag, -420, -80, 300), (StoneArch, 330, -84, 280), (StandingStone, 110, -84, 90),
            (StandingStone, 500, -66, 100), (MistWisp, -80, -70, 520), (Moonflowers, -230, -66, 110),
        ],
        trees: [(Crag, 300), (Moonflowers, 120), (StandingStone, 120), (SnowyFir, 180)],
        flowers: [(StandingStone, 130), (Moonflowers, 160)],
        bushes: [SnowyRocks, Crag, Crag],
        board: BoardStyle {
            floor: Tint::hex(0x283068), frame: Tint::hex(0xa8b8e8), gleam: Tint::hex(0xf4fcff),
            corner: (CornerMoon, 0.7), trim: (FxSparkle, 0.44, 3),
            hedge: (HedgeClump, Tint::hex(0x4878e0)), rime: 0.3, on_hedge: SnowPatch,
        },
        ..COTTAGE
    },
];

impl BackdropTheme {
    /// `index` is from `Trail::scenery`.
    pub fn of_scenery(index: usize) -> &'static Self {
        &EPISODES[index]
    }
}
