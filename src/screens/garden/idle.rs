//! The motion that a part of the garden has while nothing is happening: water runs, wheels turn and bees wander.

use super::placement::Placement;
use crate::engine::{Ease, Rect, Seconds};
use crate::resources::gardens::{Motion, MotionKind};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Where a part that is centred on `center` is after `time` of idle motion.
pub fn placement(motion: &Motion, center: Vec2, time: Seconds) -> Placement {
    at_turn(
        motion.kind,
        center,
        (time / Seconds::from(motion.period) + Seconds::from(motion.phase)).rem_euclid(1.0) as f32,
    )
}

/// All that a part which fills `area` can reach.
pub fn sweep(motion: &Motion, area: Rect) -> Rect {
    const SAMPLES: u8 = 24;
    if let MotionKind::Spin { pivot } = motion.kind {
        // What spins is round, so its corners are clear.
        let reach = (area.max - pivot).max(pivot - area.min).max_element();
        return Rect::around(pivot, Vec2::splat(2.0 * reach));
    }
    let placements =
        (0..=SAMPLES).map(|step| at_turn(motion.kind, area.center(), f32::from(step) / f32::from(SAMPLES)));
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| area.at(corner));
    let reached = placements.flat_map(|placement| corners.map(|corner| placement.point(corner)));
    reached.fold(area, |sweep, point| sweep.union(Rect { min: point, max: point }))
}

/// `turn` runs from 0 to 1 in each period.
fn at_turn(kind: MotionKind, center: Vec2, turn: f32) -> Placement {
    let (rest, wave) = (Placement::AT_REST, (turn * TAU).sin());
    match kind {
        MotionKind::Sway { pivot, degrees } => Placement { pivot, angle: degrees.to_radians() * wave, ..rest },
        MotionKind::Spin { pivot } => Placement { pivot, angle: turn * TAU, ..rest },
        MotionKind::Wander { by } => Placement { shift: by * vec2(wave, (2.0 * turn * TAU).sin()), ..rest },
        MotionKind::Twinkle => Placement { opacity: 0.65 + 0.35 * (turn * TAU).cos(), ..rest },
        MotionKind::Drift { by, grow } => Placement {
            pivot: center,
            scale: Vec2::splat(1.0 + (grow - 1.0) * turn),
            shift: by * turn,
            opacity: (1.5 * Ease::ThereAndBack.at(turn)).min(1.0),
            ..rest
        },
    }
}
