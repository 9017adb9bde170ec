//! What is on the GPU and how much it fills: enough for every frame, within a budget, and loaded before it is needed.

use crate::player::*;
use glam::{UVec2, Vec2, uvec2};
use hedgerow::app::bench::Bench;
use hedgerow::app::scenes::{self};
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::assets::Patch;
use hedgerow::engine::gpu::{DrawOptions, Offscreen};
use hedgerow::engine::{
    Batch, DrawList, FrameStats, LoadBudget, LoadStats, PageStore, Rect, Region, Sprite, picture_height,
};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Route, SystemInfo};
use hedgerow::progress::Language;
use hedgerow::progress::gardens::GARDENS;
use hedgerow::resources::Art;
use hedgerow::ui::Viewport;
use std::time::Duration;

const SMALL_PHONE: UVec2 = uvec2(360, 800);
const CHEAP_PHONE: UVec2 = uvec2(720, 1600);
/// Room for the renderer's buffers.
const BUFFER_BYTES: u64 = 270_000;

/// A renderer with no GPU behind it.
struct Textures {
    list: DrawList,
    pages: Pages,
    size: UVec2,
    /// Of the last frame.
    overdraw: f32,
}

/// Remembers which patches are whole: those that nothing has been written over.
#[derive(Default)]
struct Pages {
    allocations: u32,
    bytes: u64,
    whole: Vec<(u8, Rect)>,
}

impl PageStore for Pages {
    fn allocate(&mut self, side: u32, count: u32) {
        *self =
            Self { allocations: self.allocations + 1, bytes: u64::from(side * side * 4 * count), whole: Vec::new() };
    }

    fn write(&mut self, page: u8, corner: UVec2, patch: &Patch) {
        let area = Rect { min: corner.as_vec2(), max: (corner + patch.size).as_vec2() };
        self.whole.retain(|other| other.0 != page || other.1.overlap(area).is_none());
        self.whole.push((page, area));
    }
}

impl Textures {
    fn new(size: UVec2) -> Self {
        Self { list: DrawList::new(LOADED.images.clone()), pages: Pages::default(), size, overdraw: 0.0 }
    }

    /// Loads for `batch`, and checks that each quad reads from a patch that is whole.
    fn prepare(&mut self, batch: &Batch) -> LoadStats {
        let stats = self.list.build(batch, (self.size, self.size), LoadBudget::Slice, &mut self.pages);
        self.overdraw = self.list.overdraw(batch);
        for place in self.list.places().iter().filter(|_| stats.images > 0) {
            let (page, texels) = (place.page as u8, place.texels());
            let holds_it = |area: Rect| area.grown(-0.9).contains(texels.min) && area.grown(-0.9).contains(texels.max);
            assert!(self.pages.whole.iter().any(|&(other, area)| other == page && holds_it(area)), "{texels:?}");
        }
        stats
    }

    fn frame(&mut self, app: &mut App) -> LoadStats {
        let mut batch = Batch::with_capacity(0);
        app.advance(FRAME);
        app.draw(&mut batch);
        self.prepare(&batch)
    }

    /// Draws frames until nothing is left to load, and returns how many that took.
    fn settle(&mut self, app: &mut App) -> usize {
        (1..200).find(|_| !self.frame(app).has_more).expect("loading never ends")
    }

    fn held_widths(&self, art: Art) -> Vec<u32> {
        self.list.textures().held_widths(LOADED.assets.region(art).image)
    }
}

fn scene(name: &str, size: UVec2) -> App {
    scenes::named(name).unwrap().build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(size))
}

fn one_sprite(art: Art, width: f32) -> Batch {
    let mut batch = Batch::with_capacity(1);
    batch.add(Sprite::new(LOADED.assets.region(art), Vec2::splat(180.0), width).turned(0.4));
    batch
}

#[test]
fn a_tour_of_every_screen_in_every_language_stays_within_the_budget() {
    for (size, budget) in [(CHEAP_PHONE, 20_000_000), (uvec2(1080, 2400), 40_000_000)] {
        let (mut textures, backdrop_bytes) = (Textures::new(size), u64::from(size.x * picture_height(size.y)) * 4);
        for (scene, &(_, language)) in scenes::all().zip(Language::NAMED.iter().cycle()) {
            let system = SystemInfo { language, ..SystemInfo::default() };
            let mut app = scene.build_app(LOADED.assets.clone(), system, Viewport::plain(size));
            scenes::run(&mut app, Duration::from_millis(600));
            textures.settle(&mut app);
            assert!(textures.pages.bytes + backdrop_bytes + BUFFER_BYTES <= budget, "{} at {size}", scene.name);
        }
    }
}

#[test]
fn the_benchmarks_scenes_fill_a_small_phone_only_so_many_times_over() {
    let mut bench = Bench::new(LOADED.assets.clone(), Viewport::plain(SMALL_PHONE), || 0);
    let mut textures = Textures::new(SMALL_PHONE);
    while bench.report("").get("map").is_none() {
        textures.prepare(bench.next_frame().unwrap());
        bench
            .drawn(FrameStats { overdraw: textures.overdraw, gpu_time: Some(Duration::ZERO), ..Default::default() }, 0);
    }
    for (name, most) in [("rest", 1.7), ("cascade", 3.5), ("map", 2.0)] {
        let overdraw = bench.report("")[name]["overdraw"].as_f64().unwrap();
        println!("overdraw of {name}: {overdraw}");
        assert!((1.0..=most).contains(&overdraw), "{name}: {overdraw}");
    }
}

#[test]
fn no_level_at_rest_and_no_part_of_the_map_fills_much_more() {
    for size in [uvec2(360, 640), CHEAP_PHONE, uvec2(1536, 2048)] {
        let (mut textures, mut map) = (Textures::new(size), scene("map-end", size));
        let mut overdraw = |app: &mut App| {
            textures.frame(app);
            textures.overdraw
        };
        let levels = (1..=classic().count()).map(|number| {
            let mut player = Player::new(shipped(number, 1));
            player.app.resize(Viewport::plain(size));
            overdraw(&mut player.app)
        });
        let worst_level = levels.fold(0.0, f32::max);
        let views = (0..40).map(|_| {
            map.wheel(-3.0);
            scenes::run(&mut map, Duration::from_millis(400));
            overdraw(&mut map)
        });
        let worst_view = views.fold(0.0, f32::max).max(overdraw(&mut scene("map-gate", size)));
        println!("worst overdraw at {size}: {worst_level:.2} on a level, {worst_view:.2} on the map");
        assert!(worst_level < 2.0 && worst_view < 2.7, "{worst_level} and {worst_view} at {size}");
    }
}

#[test]
fn the_campaigns_own_sceneries_fill_little_more_than_the_orchard() {
    let size = uvec2(360, 640);
    // The worst view is of the clouds over a shut gate.
    let worst = |name| {
        let (mut textures, mut map) = (Textures::new(size), scene(name, size));
        let views = (0..12).map(|_| {
            scenes::run(&mut map, Duration::from_millis(400));
            textures.frame(&mut map);
            map.wheel(if name == "campaign-end" { -3.0 } else { 3.0 });
            textures.overdraw
        });
        let worst = views.fold(0.0, f32::max);
        println!("worst overdraw of {name}: {worst:.2}");
        worst
    };
    let most = worst("campaign") + 0.1;
    let overdraws = ["campaign-river", "campaign-kitchen", "campaign-manor", "campaign-end"].map(worst);
    assert!(overdraws.iter().all(|overdraw| (1.0..most).contains(overdraw)), "{overdraws:?} against {most}");
}

#[test]
fn a_garden_at_rest_fills_a_phone_only_so_many_times_over() {
    let mut worst = Vec::new();
    for scene_name in ["garden", "orchard", "mill", "kitchen", "wood"]
        .map(|name| ["", "-half", "-done"].map(|end| name.to_owned() + end))
        .concat()
    {
        let (mut textures, mut app) = (Textures::new(SMALL_PHONE), scene(&scene_name, SMALL_PHONE));
        textures.settle(&mut app);
        worst.push((textures.overdraw, scene_name));
    }
    println!("{worst:.2?}");
    assert!(worst.iter().all(|(overdraw, _)| (1.0..2.0).contains(overdraw)), "{worst:.2?}");
}

/// The pictures from before and after are on the pages together, and at a turn of the season those of both seasons.
#[test]
fn every_job_of_every_garden_is_shown_within_the_memory_budget() {
    let mut over = Vec::new();
    for size in [CHEAP_PHONE, uvec2(1080, 2400)] {
        for (garden, rules) in GARDENS.iter().enumerate() {
            let mut save = scenes::save_at(Trail::Campaign, 201, &LOADED.assets);
            save.gardens = scenes::save_in_garden(garden, 0, &LOADED.assets).gardens;
            save.gardens.mark_scene_seen(garden, 2);
            save.saga[Trail::Campaign].stories_seen = 11;
            let (mut textures, mut app) = (Textures::new(size), app_with(save, StartScreen::Saved));
            app.resize(Viewport::plain(size));
            textures.settle(&mut app);
            let usual = textures.pages.bytes;
            for job in rules.main_jobs() {
                assert!(app.cx.account.do_job(garden, job, 0));
                for _ in 0..24 {
                    scenes::run(&mut app, Duration::from_millis(150));
                    textures.frame(&mut app);
                }
                if textures.pages.bytes > usual {
                    over.push(format!("{} {} at {size}", rules.id, rules.jobs[job].id));
                    break;
                }
            }
        }
    }
    assert_eq!(over, [""; 0]);
}

#[test]
fn a_round_picture_loses_its_corners_and_a_square_one_does_not() {
    let covered = |art| {
        let (mut textures, batch) = (Textures::new(uvec2(1440, 1440)), one_sprite(art, 160.0));
        textures.prepare(&batch);
        let kept = LOADED.assets.region(art).kept.area();
        textures.overdraw * 1440.0 * 1440.0 / (160.0 * 160.0 * kept)
    };
    assert!((covered(Art::FloorTile) - 1.0).abs() < 0.001);
    assert!((0.79..0.9).contains(&covered(Art::RoundBlue)), "{}", covered(Art::RoundBlue));
}

#[test]
fn a_backdrop_is_drawn_once_and_again_when_it_changes_or_is_lost() {
    let (mut app, mut textures) = (scene("play", CHEAP_PHONE), Textures::new(CHEAP_PHONE));
    let is_drawn = |textures: &mut Textures, app: &mut App| {
        textures.frame(app);
        textures.list.is_backdrop_new()
    };
    assert!(is_drawn(&mut textures, &mut app) && !is_drawn(&mut textures, &mut app));
    textures.list.clear();
    assert!(is_drawn(&mut textures, &mut app));
    assert!(is_drawn(&mut textures, &mut scene("elements", CHEAP_PHONE)));
    assert!(is_drawn(&mut textures, &mut scene("map", CHEAP_PHONE)));
    assert!(!is_drawn(&mut textures, &mut scene("map", CHEAP_PHONE)));
    app.resize(Viewport::plain(SMALL_PHONE));
    assert!(is_drawn(&mut textures, &mut app));
}

#[test]
fn the_map_of_another_trail_is_drawn_afresh() {
    let mut textures = Textures::new(CHEAP_PHONE);
    for trail in Trail::ALL {
        let mut app = app_with(scenes::save_at(trail, 1, &LOADED.assets), map_screen());
        app.resize(Viewport::plain(CHEAP_PHONE));
        textures.frame(&mut app);
        assert!(textures.list.is_backdrop_new(), "{trail:?}");
    }
}

#[test]
fn scrolling_the_whole_map_never_redraws_its_land_or_packs_the_pages_afresh() {
    for size in [uvec2(540, 1170), CHEAP_PHONE] {
        let (mut map, mut textures) = (scene("map-end", size), Textures::new(size));
        textures.settle(&mut map);
        let mut most_images = 0;
        for frame in 0..420 {
            map.wheel(0.25);
            most_images = most_images.max(textures.frame(&mut map).images);
            assert!(!textures.list.is_backdrop_new(), "frame {frame} at {size}");
        }
        assert!(textures.pages.allocations == 1 && most_images < 30, "{most_images} images at {size}");
    }
}

#[test]
fn a_map_that_has_scrolled_looks_like_one_that_is_drawn_afresh() {
    let mut gpu = Offscreen::new(&LOADED.images).unwrap();
    for (name, size, is_low_res) in [("map-end", uvec2(180, 400), false), ("map-gate", uvec2(600, 660), true)] {
        let (mut map, mut batch) = (scene(name, size), Batch::with_capacity(0));
        let options = DrawOptions { is_low_res, ..Default::default() };
        for notches in [0.0, 0.7, -0.9, 0.3] {
            for _ in 0..16 {
                map.wheel(notches);
                map.advance(FRAME);
                map.draw(&mut batch);
                gpu.time(&batch, size, options).unwrap();
            }
            let (scrolled, _) = gpu.draw(&batch, size, options).unwrap();
            let mut blank = Batch::with_capacity(0);
            blank.groups = batch.groups;
            gpu.time(&blank, size, options).unwrap();
            let (fresh, _) = gpu.draw(&batch, size, options).unwrap();
            // The two may have used different copies of an image, but a seam would spoil a whole row.
            let row = 4 * size.x as usize;
            for (y, (one, other)) in scrolled.chunks(row).zip(fresh.chunks(row)).enumerate() {
                let difference: usize = one.iter().zip(other).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
                assert!(difference < 2 * row, "{name}, row {y}, after {notches}: {difference}");
            }
        }
    }
}

#[test]
fn an_upcoming_image_that_cannot_fit_evicts_nothing() {
    let mut textures = Textures::new(SMALL_PHONE);
    textures.prepare(&one_sprite(Art::FloorTile, 30.0));
    let mut ids: Vec<u16> = ["common", "play", "map", "lanes"].map(|group| LOADED.images.in_group(group)).concat();
    ids.sort_by_key(|&id| std::cmp::Reverse(LOADED.images.size(id, 0).element_product()));
    let mut batch = Batch::with_capacity(0);
    batch.begin_upcoming();
    for &image in &ids[..30] {
        batch.add(Sprite::new(Region { image, ..LOADED.assets.region(Art::FloorTile) }, Vec2::ZERO, 2000.0));
    }
    (0..40).for_each(|_| _ = textures.prepare(&batch));
    assert!(ids[..30].iter().any(|&id| textures.list.textures().held_widths(id).is_empty()), "they all fit");
    assert_eq!(textures.held_widths(Art::FloorTile), [40]);
}

#[test]
fn the_profilers_overlay_is_left_out_of_the_overdraw() {
    let (mut batch, mut textures) = (one_sprite(Art::FloorTile, 100.0), Textures::new(SMALL_PHONE));
    textures.prepare(&batch);
    let plain = textures.overdraw;
    batch.begin_overlay();
    batch.add(Sprite::new(LOADED.assets.region(Art::FloorTile), Vec2::splat(180.0), 100.0));
    textures.prepare(&batch);
    assert!(plain > 0.0 && textures.overdraw == plain);
}

#[test]
fn a_move_among_every_element_waits_for_no_picture() {
    let (mut player, mut textures) = (Player::of(scene("elements", CHEAP_PHONE)), Textures::new(CHEAP_PHONE));
    assert!(textures.frame(&mut player.app).urgent > 50, "the first frame loads what it draws");
    assert!(textures.settle(&mut player.app) > 3, "the rest comes in slices");
    let mut urgent = 0;
    for _ in 0..4 {
        player.swipe(best_cells(player.app.play()));
        while player.app.play().stage.is_moving() {
            urgent += textures.frame(&mut player.app).urgent;
        }
    }
    assert_eq!((urgent, player.actions().len()), (0, 4));
}

#[test]
fn the_next_screen_loads_behind_the_fade_and_the_last_is_let_go() {
    let save = classic_save(24);
    let start = StartScreen::InGame(Box::new(hedgerow::screens::map::open));
    let mut app = App::new(LOADED.assets.clone(), save, start, SystemInfo::default(), Viewport::plain(CHEAP_PHONE));
    let mut textures = Textures::new(CHEAP_PHONE);
    let held = |textures: &Textures| [Art::Windmill, Art::LaneSign].map(|art| !textures.held_widths(art).is_empty());
    textures.settle(&mut app);
    assert_eq!(held(&textures), [true, false]);
    app.send(Route::Lanes);
    let frames: Vec<LoadStats> = (0..40).map(|_| textures.frame(&mut app)).collect();
    // A large image may find no room until the map has been let go, when the fade hides everything.
    assert!(frames.iter().map(|frame| frame.urgent).sum::<u32>() <= 1, "{frames:?}");
    assert_eq!((held(&textures), textures.pages.allocations), ([false, true], 1));
}

#[test]
fn an_image_is_held_about_as_large_as_it_is_drawn_and_never_larger_than_it_was_baked() {
    let mut textures = Textures::new(SMALL_PHONE);
    let mut held_after = |width, frames| {
        (0..frames).for_each(|_| _ = textures.prepare(&one_sprite(Art::FloorTile, width)));
        textures.held_widths(Art::FloorTile)
    };
    assert_eq!(held_after(30.0, 1), [40]);
    assert_eq!(held_after(70.0, 1), [80, 40]);
    assert_eq!(held_after(50.0, 9), [80, 40], "the next larger copy is as good");
    assert_eq!(held_after(900.0, 1), [160, 80, 40]);
    assert_eq!(held_after(12.0, 2), [160, 80, 40], "it may only be shrinking away");
    assert_eq!(held_after(12.0, 4), [160, 80, 40, 15]);
}

#[test]
fn a_frame_that_needs_more_than_the_usual_pages_gets_them_until_the_next_screen() {
    let (mut batch, mut textures) = (Batch::with_capacity(0), Textures::new(SMALL_PHONE));
    textures.prepare(&batch);
    let usual = textures.pages.bytes;
    for image in 0..LOADED.images.count() as u16 {
        batch.add(Sprite::new(Region { image, ..LOADED.assets.region(Art::FloorTile) }, Vec2::ZERO, 2000.0));
    }
    textures.prepare(&batch);
    assert!(textures.pages.bytes > 4 * usual);
    textures.frame(&mut scene("map", SMALL_PHONE));
    assert_eq!(textures.pages.bytes, usual);
}
