//! The counters above a dialog that pays, and the rewards that fly into them.

use crate::engine::{Ease, Rect, Seconds, Span};
use crate::navigation::Context;
use crate::progress::{Gift, Item, Wallet};
use crate::resources::{Art, Feedback, Phrase, Sound, text};
use crate::ui::{NodeRole, Painter, badge, motion};
use crate::views::money::{counter_icon, draw_counter};
use glam::{Vec2, vec2};

/// A larger amount is shared between this many icons.
const MOST_ICONS: u32 = 6;
const BETWEEN_ICONS: Seconds = 0.08;
const FLIGHT: Seconds = 0.6;
const COUNTER: Rect = Rect::new(-145.0, -42.0, 290.0, 84.0);

/// All that has been paid, on its way to the player's counts. Their counters stand on both sides of Fox.
#[derive(Clone, Copy, Default)]
pub struct Payouts {
    pub stars: u8,
    pub prize: Wallet,
    /// When the stars and the prize set off.
    pub sets_off: Seconds,
    pub chest: Gift,
    pub leaves_chest: Seconds,
    pub holdings: Holdings,
}

/// What the player has, with what they have just been paid.
#[derive(Clone, Copy, Default)]
pub struct Holdings {
    goods: Gift,
    stars: u32,
}

/// One kind of reward.
#[derive(Clone, Copy)]
struct Payout {
    icon: Art,
    name: Phrase,
    sound: Sound,
    is_booster: bool,
    total: u32,
    /// The middle of its counter.
    counter: Vec2,
    /// The prize's share and the chest's, each with the time at which it sets off.
    shares: [(u32, Seconds); 2],
}

impl Holdings {
    pub fn of(cx: &Context) -> Self {
        let save = cx.save();
        Self { goods: Gift { wallet: save.wallet, boosters: save.inventory }, stars: save.stars_to_spend() }
    }
}

impl Payouts {
    /// Plays the sound of each icon that has landed since `since`.
    pub fn play_landings(self, since: Seconds, feedback: &mut Feedback) {
        for payout in self.all() {
            if payout.shares.into_iter().flat_map(flights).any(|flight| feedback.is_due(flight.end, since)) {
                feedback.play(payout.sound);
            }
        }
    }

    /// The stars, the prize and the chest's contents each set off from their own place.
    pub fn draw(self, painter: &mut Painter, [stars, prize, chest]: [Vec2; 3]) {
        self.all().for_each(|payout| payout.draw_counter(painter));
        for payout in self.all() {
            payout.draw_flights(painter, [if payout.icon == Art::Star { stars } else { prize }, chest]);
        }
    }

    fn all(self) -> impl Iterator<Item = Payout> {
        let (prize, chest, Gift { wallet, boosters }) = (self.prize, self.chest.wallet, self.holdings.goods);
        let kinds = [
            (Art::Star, text::STARS, Sound::Collect, [self.stars.into(), 0], self.holdings.stars, vec2(-350.0, -396.0)),
            (Art::Coin, text::COINS, Sound::Coin, [prize.coins, chest.coins], wallet.coins, vec2(350.0, -396.0)),
            (Art::Gem, text::GEMS, Sound::Collect, [prize.gems, chest.gems], wallet.gems, vec2(-350.0, -286.0)),
            (Art::Key, text::KEYS, Sound::Key, [prize.keys, chest.keys], wallet.keys, vec2(-350.0, -176.0)),
        ];
        let money = kinds.map(|(icon, name, sound, [won, found], total, counter)| Payout {
            icon,
            name,
            sound,
            is_booster: false,
            total,
            counter,
            shares: [(won, self.sets_off), (found, self.leaves_chest)],
        });
        let booster = move |(index, (item, count)): (u8, (Item, u32))| Payout {
            icon: Art::of_item(item),
            name: text::item(item),
            sound: Sound::Special,
            is_booster: true,
            total: boosters.count(item),
            counter: vec2(430.0, -278.0) + vec2(-f32::from(index / 2), f32::from(index % 2)) * 126.0,
            shares: [(0, 0.0), (count, self.leaves_chest + Seconds::from(index + 2) * BETWEEN_ICONS)],
        };
        let is_paid = |payout: &Payout| payout.shares.iter().any(|&(amount, _)| amount > 0);
        money.into_iter().filter(is_paid).chain((0..).zip(self.chest.items()).map(booster))
    }
}

impl Payout {
    fn draw_counter(self, painter: &mut Painter) {
        let (mut shown, mut bump) = (self.total, 0.0_f32);
        for share @ (amount, _) in self.shares {
            let mut in_flight = 0;
            for flight in flights(share) {
                in_flight += u64::from(painter.now < flight.end);
                bump = bump.max(Ease::ThereAndBack.at(painter.progress(Span::new(flight.end, motion::BUMP))));
            }
            shown =
                shown.saturating_sub((u64::from(amount) * in_flight / u64::from(amount.clamp(1, MOST_ICONS))) as u32);
        }
        // A counter that only the chest adds to would give away what is in it.
        let [(won, _), (_, leaves_chest)] = self.shares;
        let appeared =
            if won > 0 { 1.0 } else { Ease::Out.at(painter.progress(Span::new(leaves_chest, motion::DIALOG))) };
        painter.group(self.counter, 1.0, appeared, |painter| match self.is_booster {
            false => draw_counter(painter, COUNTER, (self.icon, self.name), shown, 1.0 + 0.25 * bump),
            true => {
                painter.node(NodeRole::Counter, self.name, Rect::around(Vec2::ZERO, Vec2::splat(120.0)), |painter| {
                    painter.art(Art::RoundTeal, Vec2::ZERO, 120.0);
                    painter.art(self.icon, vec2(0.0, -4.0), 86.0 * (1.0 + 0.35 * bump));
                    badge(painter, vec2(40.0, 34.0), shown);
                })
            }
        });
    }

    /// With reduced motion nothing flies, and the counter only counts.
    fn draw_flights(self, painter: &mut Painter, starts: [Vec2; 2]) {
        let to = self.counter + if self.is_booster { Vec2::ZERO } else { counter_icon(COUNTER) };
        for (is_from_chest, (share, from)) in [false, true].into_iter().zip(self.shares.into_iter().zip(starts)) {
            for (index, flight) in (0_u8..).zip(flights(share)) {
                let progress = painter.progress(flight);
                if progress <= 0.0 || progress >= 1.0 || painter.reduces_motion() {
                    continue;
                }
                // A prize swings out round the dialog, and what is in a chest leaps up like a fountain.
                let bend = match is_from_chest {
                    false => vec2(to.x.signum() * (560.0 - 40.0 * f32::from(index % 3)), from.y),
                    true => from + vec2(130.0 * (f32::from(index % 3) - 1.0), -620.0),
                };
                let place = |progress: f32| {
                    let covered = Ease::InOut.at(progress.max(0.0));
                    from.lerp(bend, covered).lerp(bend.lerp(to, covered), covered)
                };
                let swell = if self.is_booster { 90.0 * Ease::ThereAndBack.at(progress) } else { 0.0 };
                painter.art(Art::FxSparkle, place(progress - 0.08), 70.0 * Ease::ThereAndBack.at(progress));
                painter.art(self.icon, place(progress), 100.0 * Ease::Out.between(0.0, 0.2, progress) + swell);
            }
        }
    }
}

fn flights((amount, sets_off): (u32, Seconds)) -> impl Iterator<Item = Span> {
    (0..amount.min(MOST_ICONS)).map(move |icon| Span::new(sets_off + Seconds::from(icon) * BETWEEN_ICONS, FLIGHT))
}
