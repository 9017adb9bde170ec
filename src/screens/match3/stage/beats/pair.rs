//! The pairs that two swapped pieces can make, with a row for each: how long it winds up, and what its pieces do
//! meanwhile. The rarer a pair is, the longer and larger that is.

use crate::engine::Seconds;
use crate::rules::match3::{Axis, Cell, Piece};
use crate::screens::match3::stage::performer::Act;

#[derive(Clone, Copy, PartialEq)]
pub enum PairKind {
    /// A rainbow with a piece that is not special. Its show is that of a rainbow alone.
    RainbowPlain,
    FlyerFlyer,
    FlyerBlaster,
    FlyerBomb,
    BlasterBlaster,
    BlasterBomb,
    BombBomb,
    RainbowFlyer,
    RainbowBlaster,
    RainbowBomb,
    RainbowRainbow,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub kind: PairKind,
    pub center: Cell,
    /// Each piece with its cell, in the order of the kind's name.
    pub pieces: [(Cell, Piece); 2],
}

/// A rainbow that goes off alone.
pub const RAINBOW_WIND_UP: Seconds = 0.24;
pub const RAINBOW_ACT: Act = Act::rising(1.8);
/// The size of the rockets that a blaster and a bomb make.
pub const GIANT: f32 = 3.0;

impl Pair {
    pub fn of(center: (Cell, Piece), partner: (Cell, Piece)) -> Self {
        use Piece::{Blaster, Bomb, Flyer, Rainbow};
        let order = |piece| match piece {
            Rainbow => 0,
            Flyer(_) => 1,
            Blaster(..) => 2,
            _ => 3,
        };
        let pieces = if order(center.1) <= order(partner.1) { [center, partner] } else { [partner, center] };
        let kind = match (pieces[0].1, pieces[1].1) {
            (Rainbow, Rainbow) => PairKind::RainbowRainbow,
            (Rainbow, Flyer(_)) => PairKind::RainbowFlyer,
            (Rainbow, Blaster(..)) => PairKind::RainbowBlaster,
            (Rainbow, Bomb(_)) => PairKind::RainbowBomb,
            (Rainbow, _) => PairKind::RainbowPlain,
            (Flyer(_), Flyer(_)) => PairKind::FlyerFlyer,
            (Flyer(_), Blaster(..)) => PairKind::FlyerBlaster,
            (Flyer(_), _) => PairKind::FlyerBomb,
            (Blaster(..), Blaster(..)) => PairKind::BlasterBlaster,
            (Blaster(..), _) => PairKind::BlasterBomb,
            _ => PairKind::BombBomb,
        };
        Self { kind, center: center.0, pieces }
    }

    pub fn wind_up(self) -> Seconds {
        self.row().0
    }

    pub fn acts(self) -> [Act; 2] {
        self.row().1
    }

    /// The blaster that flies along `axis` when the pair goes off.
    pub fn rocket(self, axis: Axis) -> Option<Piece> {
        let [first, second] = self.pieces.map(|(_, piece)| match piece {
            Piece::Blaster(color, _) => Some(Piece::Blaster(color, axis)),
            _ => None,
        });
        if axis == Axis::Row { first.or(second) } else { second.or(first) }
    }

    #[rustfmt::skip]
    fn row(self) -> (Seconds, [Act; 2]) {
        use PairKind::*;
        let (rising, circling) = (Act::rising, Act::circling);
        match self.kind {
            RainbowPlain => (RAINBOW_WIND_UP, [RAINBOW_ACT, rising(0.5)]),
            FlyerFlyer => (0.42, [circling(1.4, 1.2, 1.25); 2]),
            FlyerBlaster => (0.44, [circling(1.2, 1.1, 1.0), Act { spins: 1.0, ..rising(1.4) }]),
            FlyerBomb => (0.5, [circling(1.2, 1.2, -1.0), Act { throbs: 2.0, ..rising(1.5) }]),
            BlasterBlaster => (0.52, [Act { spins: 1.0, ..circling(1.8, 1.3, 1.0) }; 2]),
            BlasterBomb => (0.66, [Act { spins: 1.0, ..rising(GIANT) }, circling(1.3, 1.9, 1.25)]),
            BombBomb => (0.95, [Act { throbs: 3.0, ..rising(3.4) }, circling(1.3, 1.9, 2.0)]),
            RainbowFlyer => (0.6, [rising(2.2), circling(1.3, 1.6, -1.25)]),
            RainbowBlaster => (0.66, [rising(2.3), Act { spins: 2.0, ..circling(1.4, 1.7, 1.25) }]),
            RainbowBomb => (0.76, [rising(2.5), Act { throbs: 3.0, ..circling(1.7, 1.8, 1.5) }]),
            RainbowRainbow => (1.45, [circling(2.8, 2.6, 1.75); 2]),
        }
    }
}
