//! What is drawn over the garden: the counters, a bubble on each job, the keeper's remarks and the buttons.

use super::actors::{self, Expression};
use super::layout::{BOTTOM_BAR, Layout, TOP_BAR};
use super::{GardenMessage, GardenScreen};
use crate::engine::{Ease, Insets, Rect, Sprite, TextStyle};
use crate::friends::Place;
use crate::navigation::{Arrival, Context, Route};
use crate::progress::gardens::{EXTRA_LOOK, GARDEN_COUNT, GARDENS};
use crate::progress::{Feature, Features, Wallet};
use crate::resources::gardens::{Actor, Picture};
use crate::resources::{Art, Localize, text};
use crate::ui::{BODY, Painter, draw_hand, labelled_pill, palette, speech_bubble};
use crate::views::{MENU_BUTTON_HEIGHT, MENU_BUTTONS, MenuButton, hub_counter};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

const TOUCH_SIZE: f32 = 148.0;
const BUBBLE: Vec2 = vec2(236.0, 150.0);
const MAP: MenuButton =
    MenuButton { label: text::MAP, picture: Art::DoorMap, round: Art::RoundTeal, pill: Art::PillGreen };
const MORE: MenuButton =
    MenuButton { label: text::MORE_CHOICES, picture: Art::DoorModes, round: Art::RoundPink, pill: Art::PillRed };

/// What the garden shows of the save.
pub struct Hud {
    stars: u32,
    wallet: Wallet,
    features: Features,
    next_level: Place,
    is_at_gate: bool,
    /// Each job that has a bubble, its price, and whether it can be done now.
    offers: ArrayVec<(usize, u32, bool), 16>,
    /// Whether this garden is finished and another follows, and if so whether that one is open.
    next_garden: Option<bool>,
    is_first_job: bool,
    pub has_scene_due: bool,
}

impl Hud {
    pub fn of(garden: usize, cx: &Context) -> Self {
        let (save, trails) = (cx.save(), &cx.assets.trails);
        let (gardens, next_level) = (&save.gardens, save.next_level(trails));
        let offer = |job, look| {
            let price = save.job_price(garden, job, look).filter(|&price| price > 0)?;
            Some((job, price, save.can_do_job(garden, job, look, trails)))
        };
        // Only the first few get a bubble. Extra looks come last, since the pencil reaches those too.
        let jobs = 0..GARDENS[garden].jobs.len();
        let extra_looks = jobs.clone().filter(|&job| offer(job, 0).is_none()).filter_map(|job| offer(job, EXTRA_LOOK));
        let leads_on = gardens.is_finished(garden) && garden + 1 < GARDEN_COUNT && !gardens.is_finished(garden + 1);
        Self {
            stars: save.stars_to_spend(),
            wallet: save.wallet,
            features: save.features(),
            next_level,
            is_at_gate: save.saga[next_level.trail].is_at_gate(&trails[next_level.trail]),
            offers: jobs.clone().filter_map(|job| offer(job, 0)).chain(extra_looks).collect(),
            next_garden: leads_on.then(|| save.is_garden_open(garden + 1)),
            is_first_job: gardens.jobs_done(0) == 0,
            has_scene_due: gardens.scene_due(garden).is_some(),
        }
    }
}

/// Where stars fly from.
pub fn star_icon(layout: Layout) -> Vec2 {
    layout.safe.min + vec2(66.0, TOP_BAR / 2.0)
}

/// A picture as large as fits in `area`.
pub fn thumbnail(painter: &Painter, picture: Picture, area: Rect) -> Sprite {
    let region = painter.assets.region(picture);
    Sprite::new(region, area.center(), area.size().x.min(area.size().y / region.aspect))
}

impl GardenScreen {
    pub(super) fn draw_hud(&self, painter: &mut Painter) {
        let (shown, safe) = (painter.value(self.buttons_shown), self.layout.safe);
        let area = |x, width| Rect::new(x, safe.min.y + (TOP_BAR - TOUCH_SIZE) / 2.0, width, TOUCH_SIZE);
        let (left, right) = (safe.min.x + 12.0, safe.max.x - 12.0);
        hub_counter(painter, GardenMessage::Stars, text::STARS, area(left, 256.0), Art::Star, self.hud.stars);
        painter.group(Vec2::ZERO, 1.0, shown, |painter| {
            self.draw_bubbles(painter);
            // In a wide window the coins go under the stars, and leave the garden's sky clear.
            let (down, is_wide) = (vec2(0.0, TOUCH_SIZE), self.layout.is_wide);
            let coins_area = if is_wide { area(left, 352.0).moved(down) } else { area(right - 792.0, 352.0) };
            let Wallet { coins, gems, .. } = self.hud.wallet;
            hub_counter(painter, Route::Shop, text::COINS, coins_area, Art::Coin, coins);
            hub_counter(painter, GardenMessage::Gems, text::GEMS, area(right - 436.0, 284.0), Art::Gem, gems);
            let settings = area(right - TOUCH_SIZE, TOUCH_SIZE);
            painter.disc_button(Route::Settings, text::SETTINGS, settings, [Art::RoundBlue, Art::IconSettings], 128.0);
            let below = |x| area(x, TOUCH_SIZE).moved(if is_wide && x == left { 2.0 * down } else { down });
            painter.disc_button(
                GardenMessage::Album,
                text::GARDENS,
                below(left),
                [Art::RoundPink, Art::IconBook],
                120.0,
            );
            if self.jobs_with_looks().next().is_some() {
                let (label, art) = (text::GARDEN_CHANGE_LOOKS, [Art::RoundTeal, Art::IconEdit]);
                painter.disc_button(GardenMessage::Looks, label, below(right - TOUCH_SIZE), art, 120.0);
            }
            self.draw_bottom_row(painter);
        });
        self.draw_quip(painter);
    }

    /// The jobs that are done and whose look can be changed.
    fn jobs_with_looks(&self) -> impl Iterator<Item = usize> {
        let jobs = self.scenery.garden.jobs;
        (0..jobs.len()).filter(|&job| self.saved.jobs.is_done(job) && !jobs[job].looks.is_empty())
    }

    fn draw_bubbles(&self, painter: &mut Painter) {
        if self.look_bubbles != 0 {
            for job in self.jobs_with_looks().filter(|job| self.look_bubbles >> job & 1 == 1) {
                self.draw_bubble(painter, job, None);
            }
            return;
        }
        // A garden has more extras than its bubbles have room for, so the next three are shown.
        let mut placed = ArrayVec::<Rect, 3>::new();
        for &(job, price, can_be_done) in &self.hud.offers {
            let area = self.bubble_area(job);
            if placed.iter().all(|other| other.overlap(area.grown(-6.0)).is_none()) && placed.try_push(area).is_ok() {
                self.draw_bubble(painter, job, Some((price, can_be_done)));
            }
        }
    }

    fn bubble_area(&self, job: usize) -> Rect {
        let bars = if self.layout.is_wide { (TOP_BAR, 0.0) } else { (TOP_BAR + TOUCH_SIZE - 12.0, BOTTOM_BAR) };
        let room = self.layout.safe.inset(Insets::new(bars.0, 8.0, bars.1, 8.0));
        let center = self.layout.to_ui(self.scenery.garden.jobs[job].bubble) - vec2(0.0, BUBBLE.y / 2.0 + 26.0);
        Rect::around(center.min(room.max - BUBBLE / 2.0).max(room.min + BUBBLE / 2.0), BUBBLE)
    }

    /// One that can be paid for bobs, and glows. One without a price changes the job's look.
    fn draw_bubble(&self, painter: &mut Painter, job: usize, price: Option<(u32, bool)>) {
        let (layout, area) = (&self.scenery.garden.jobs[job], self.bubble_area(job));
        let can_be_done = price.is_some_and(|(_, can_be_done)| can_be_done);
        let bob = if can_be_done { 8.0 * painter.sway(1.6, job as f32 * 0.3) } else { 0.0 };
        painter.button(GardenMessage::Job(job), layout.name, area, |painter| {
            let (bubble, side) = (Rect::around(vec2(0.0, bob), BUBBLE), vec2(62.0, bob));
            if can_be_done {
                painter
                    .add(painter.sprite(Art::FxGlow, bubble.center(), 0.0).sized(BUBBLE * 1.75).tinted(palette::GOLD));
            }
            speech_bubble(painter, bubble, Vec2::Y);
            painter.add(thumbnail(painter, layout.icon, Rect::around(vec2(-44.0, bob - 2.0), Vec2::splat(116.0))));
            let Some((price, _)) = price else {
                painter.art(Art::RoundTeal, side, 80.0);
                return painter.art(Art::IconEdit, side - vec2(0.0, 3.0), 46.0);
            };
            painter.art(if can_be_done { Art::Star } else { Art::StarEmpty }, side - vec2(0.0, 30.0), 66.0);
            painter.text(price, side + vec2(0.0, 34.0), TextStyle::new(50.0, palette::TEXT).within(84.0));
        });
        if can_be_done && self.hud.is_first_job {
            let fingertip = area.at(vec2(0.92, 0.75)) + 14.0 * (1.0 + painter.sway(1.0, 0.0));
            draw_hand(painter, fingertip, Vec2::splat(170.0), 1.0);
        }
    }

    fn draw_bottom_row(&self, painter: &mut Painter) {
        let Layout { safe, is_wide, .. } = self.layout;
        let y = safe.max.y - BOTTOM_BAR / 2.0;
        let play = match is_wide {
            true => Rect::around(vec2(safe.max.x - 254.0, y), vec2(470.0, 176.0)),
            false => Rect::around(vec2(safe.center().x, y), vec2(620.0, 188.0)),
        };
        let (level, gate) = (text::PlaceName(self.hud.next_level), text::GARDEN_OPEN_THE_GATE);
        let label: &dyn Localize = if self.hud.is_at_gate { &gate } else { &level };
        painter.pill_button(GardenMessage::Play, play, Art::PillGreen, label);
        let button = |x| Rect::around(vec2(x, y - 6.0), vec2(176.0, MENU_BUTTON_HEIGHT));
        if self.hud.features.contains(Feature::Map) {
            MAP.draw(painter, Route::Map(Arrival::Current), button(safe.min.x + 116.0));
        }
        if MENU_BUTTONS.iter().any(|(feature, ..)| self.hud.features.contains(*feature)) {
            MORE.draw(
                painter,
                GardenMessage::More,
                button(if is_wide { safe.min.x + 320.0 } else { safe.max.x - 116.0 }),
            );
        }
        if let Some(is_open) = self.hud.next_garden {
            let area = Rect::around(play.center() - vec2(0.0, 176.0), vec2(470.0, TOUCH_SIZE));
            let nudge = if is_open { 8.0 * painter.sway(1.4, 0.0) } else { 0.0 };
            painter.button(GardenMessage::NextGarden, text::GARDEN_NEXT, area, |painter| {
                let pill = Rect::around(vec2(nudge, 0.0), vec2(470.0, 124.0));
                labelled_pill(painter, if is_open { Art::PillBlue } else { Art::PillWood }, pill, text::GARDEN_NEXT);
                if !is_open {
                    painter.art(Art::GateLock, pill.at(Vec2::X) + vec2(-16.0, 14.0), 76.0);
                }
            });
        }
    }

    fn draw_quip(&self, painter: &mut Painter) {
        let Some((quip, fade)) = self.quip else { return };
        painter.moving |= fade.hides_at.is_some();
        let (shown, garden, safe) = (painter.value(fade.shown), self.scenery.garden, self.layout.safe);
        let center = vec2(safe.center().x, safe.min.y + TOP_BAR + if self.layout.is_wide { 70.0 } else { 90.0 });
        let zoom = if painter.reduces_motion() { 1.0 } else { 0.8 + 0.2 * shown };
        painter.group(center, zoom, Ease::Out.at(shown.min(1.0)), |painter| {
            let bubble = Rect::around(vec2(76.0, 0.0), vec2(590.0, 156.0));
            speech_bubble(painter, bubble, Vec2::NEG_X);
            painter.paragraph(quip, bubble.grown(-20.0), TextStyle { size: 40.0, ..BODY });
            let head = actors::head(Actor::Keeper, Expression::Happy, garden);
            painter.add(thumbnail(painter, head, Rect::around(vec2(-316.0, 0.0), Vec2::splat(150.0))));
        });
    }
}
