//! What is on the GPU: enough for every frame, within a budget, and loaded before it is needed.

use crate::player::*;
use glam::{UVec2, uvec2};
use hedgerow::app::scenes::{self, save_at};
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::assets::{Patch, Placement};
use hedgerow::engine::{Batch, LoadBudget, LoadStats, PageStore, Rect, Sprite, TextureCache};
use hedgerow::navigation::{Route, SystemInfo};
use hedgerow::progress::Language;
use hedgerow::resources::Art;
use hedgerow::ui::Viewport;
use std::collections::BTreeMap;
use std::time::Duration;

const CHEAP_PHONE: UVec2 = uvec2(720, 1600);
/// Room for the renderer's buffers, and for the battery saver's picture.
const OTHER_GPU_BYTES: u64 = 2_500_000;

/// A texture cache with no GPU behind it.
struct Textures {
    cache: TextureCache,
    store: CountingStore,
    size: UVec2,
}

#[derive(Default)]
struct CountingStore {
    allocations: u32,
}

impl PageStore for CountingStore {
    fn allocate(&mut self, _: u32, _: u32) {
        self.allocations += 1;
    }

    fn write(&mut self, _: Placement, _: &Patch) {}
}

impl Textures {
    fn new(size: UVec2) -> Self {
        Self { cache: TextureCache::new(LOADED.images.clone()), store: CountingStore::default(), size }
    }

    /// Loads for `batch`, and checks that each of its quads has an image, which lies on no other.
    fn prepare(&mut self, batch: &Batch) -> LoadStats {
        let stats = self.cache.prepare(batch, (self.size, self.size), LoadBudget::Slice, &mut self.store);
        let places: BTreeMap<u16, (usize, Rect)> =
            batch.quads().iter().map(|quad| (quad.image(), self.cache.place_of(quad.image()).unwrap())).collect();
        for (id, (page, area)) in places.iter().filter(|_| stats.images > 0) {
            assert!(!places.range(..id).any(|(_, other)| other.0 == *page && other.1.overlap(*area).is_some()));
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

    fn held_width(&self, art: Art) -> Option<f32> {
        Some(self.cache.place_of(LOADED.assets.region(art).image)?.1.size().x)
    }
}

fn scene(name: &str, size: UVec2) -> App {
    scenes::named(name).unwrap().build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(size))
}

#[test]
fn a_tour_of_every_screen_in_every_language_stays_within_the_budget() {
    for (size, budget) in [(CHEAP_PHONE, 20_000_000), (uvec2(1080, 2400), 40_000_000)] {
        let mut textures = Textures::new(size);
        for (scene, &(_, language)) in scenes::all().zip(Language::NAMED.iter().cycle()) {
            let system = SystemInfo { language, ..SystemInfo::default() };
            let mut app = scene.build_app(LOADED.assets.clone(), system, Viewport::plain(size));
            scenes::run(&mut app, Duration::from_millis(600));
            textures.settle(&mut app);
            assert!(textures.cache.bytes() + OTHER_GPU_BYTES <= budget, "{} at {size}", scene.name);
        }
    }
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
    let save = save_at(24, &LOADED.assets);
    let start = StartScreen::InGame(Box::new(hedgerow::screens::map::open));
    let mut app = App::new(LOADED.assets.clone(), save, start, SystemInfo::default(), Viewport::plain(CHEAP_PHONE));
    let mut textures = Textures::new(CHEAP_PHONE);
    textures.settle(&mut app);
    assert!(textures.held_width(Art::Windmill).is_some() && textures.held_width(Art::LaneSign).is_none());
    app.send(Route::Lanes);
    let frames: Vec<LoadStats> = (0..40).map(|_| textures.frame(&mut app)).collect();
    assert!(frames.iter().all(|frame| frame.urgent == 0), "{frames:?}");
    assert!(textures.held_width(Art::Windmill).is_none() && textures.held_width(Art::LaneSign).is_some());
    assert_eq!(textures.store.allocations, 1);
}

#[test]
fn an_image_is_held_about_as_large_as_it_is_drawn_and_never_larger_than_it_was_baked() {
    let (region, mut textures) = (LOADED.assets.region(Art::FloorTile), Textures::new(uvec2(360, 800)));
    for (drawn, held) in [(30.0, 40.0), (70.0, 80.0), (50.0, 80.0), (100.0, 120.0), (900.0, 160.0)] {
        let mut batch = Batch::with_capacity(1);
        batch.add(Sprite::new(region, glam::Vec2::ZERO, drawn).turned(0.4));
        textures.prepare(&batch);
        assert_eq!(textures.held_width(Art::FloorTile), Some(held), "drawn at {drawn}");
    }
}

#[test]
fn a_frame_that_needs_more_than_the_usual_pages_gets_them_until_the_next_screen() {
    let (mut batch, mut textures) = (Batch::with_capacity(0), Textures::new(uvec2(360, 800)));
    textures.prepare(&batch);
    let usual = textures.cache.bytes();
    for image in 0..LOADED.images.count() as u16 {
        let region = hedgerow::engine::Region { image, ..LOADED.assets.region(Art::FloorTile) };
        batch.add(Sprite::new(region, glam::Vec2::ZERO, 2000.0));
    }
    textures.prepare(&batch);
    assert!(textures.cache.bytes() > 4 * usual);
    textures.frame(&mut scene("map", uvec2(360, 800)));
    assert_eq!(textures.cache.bytes(), usual);
}
