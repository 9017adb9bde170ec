//! What goes on round the dialog at the end of a game: Fox rises from behind it, and after a win confetti flies.

use crate::engine::{Ease, Seconds, Span, Tint};
use crate::resources::Art;
use crate::ui::{Painter, Panel, palette};
use crate::views::{FOX_ABOVE_SEAT, Fox, Mood};
use glam::vec2;

const RISE: Seconds = 0.3;
const CONFETTI_PIECES: u32 = 70;
const CONFETTI_TIME: Seconds = 2.6;
const CONFETTI_COLORS: [u32; 6] = [0xffe02e, 0xff7a9c, 0x6cb4ff, 0xb4f04a, 0xd884ff, 0xffffff];

/// Call it before the panel's title. Fox starts to rise at `opened`.
pub fn add_fox(panel: &mut Panel, is_glad: bool, opened: Seconds) {
    panel.behind(FOX_ABOVE_SEAT + 60.0, |painter| {
        let mut fox = Fox::new(Mood::Calm);
        fox.set_mood(if is_glad { Mood::Cheering } else { Mood::Fretting }, opened + RISE / 2.0);
        if is_glad {
            let turned = if painter.reduces_motion() { 1.0 } else { painter.progress(Span::new(opened, 2.5)) };
            let angle = Ease::Out.at(turned) + 0.06 * painter.sway(7.0, 0.0);
            let rays = painter.sprite(Art::FxSunburst, vec2(0.0, -190.0), 1100.0).turned(angle);
            painter.add(rays.tinted(palette::GOLD.faded(0.8)));
        }
        let risen = if painter.reduces_motion() { 1.0 } else { painter.progress(Span::new(opened, RISE)) };
        painter.at(vec2(0.0, 400.0 - 446.0 * Ease::Overshoot.at(risen)), |painter| fox.draw(painter));
    });
}

/// Confetti bursts from behind Fox at `opened`, and flutters down.
pub fn draw_confetti(painter: &mut Painter, opened: Seconds) {
    if painter.reduces_motion() {
        return;
    }
    let progress = painter.progress(Span::new(opened + RISE / 2.0, CONFETTI_TIME));
    let (age, opacity) = (progress * CONFETTI_TIME as f32, (progress * 30.0).min((1.0 - progress) * 4.0).min(1.0));
    for piece in (0..CONFETTI_PIECES).filter(|_| opacity > 0.0) {
        if !painter.shows_particle(piece) {
            continue;
        }
        // Multiples of irrational numbers spread the pieces evenly, with no generator to keep.
        let [across, height, spin] = [0.618_034, 0.754_878, 0.569_84].map(|step: f32| (piece as f32 * step).fract());
        let thrown = vec2((across - 0.5) * 1150.0, -80.0 - 520.0 * height) * (1.0 - (-5.0 * age).exp());
        let drift = vec2(26.0 * (age * 4.0 + spin * 20.0).sin(), (90.0 + 130.0 * spin) * age * age.min(1.5));
        let sprite = painter.sprite(Art::Solid, vec2(0.0, -120.0) + thrown + drift, 0.0);
        let color = Tint::hex(CONFETTI_COLORS[(piece / 3) as usize % CONFETTI_COLORS.len()]);
        let size = vec2(26.0 * (age * (5.0 + 6.0 * spin) + across * 9.0).cos(), 16.0);
        painter.add(sprite.sized(size).turned(age * 3.0 + height * 9.0).tinted(color.faded(opacity)));
    }
}
