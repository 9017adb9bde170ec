//! Measures the work of a search. Counting work and not time makes its result the same on every machine.

use crate::rules::match3::{Action, Board, Event, EventSink, Game, Level, Loss, Outcome, Status};

/// The cost after which a search that is spread over frames stops, even in the middle of choosing a move.
pub const SLICE: u64 = 500;
/// About what it costs to deal a board.
pub const DEAL_COST: u64 = 8;
/// A shuffle that fails has tried hundreds of arrangements.
const FAILED_SHUFFLE_COST: u64 = 100;
/// Each time that a wave has added or moved this many pieces, it costs as much as one more ordinary wave.
const PIECES_PER_COST: u32 = 16;

#[derive(Default)]
pub struct Work {
    pub waves: u64,
    /// What the waves have cost beyond one each.
    extra: u64,
    pieces_in_wave: u32,
    /// Whether the last move ended in a shuffle.
    pub shuffled: bool,
}

impl Work {
    /// The work so far, in ordinary waves. Each takes about a microsecond on a desktop.
    pub fn cost(&self) -> u64 {
        self.waves + self.extra
    }

    /// Plays `action`, and counts its work.
    #[inline]
    pub fn play(&mut self, level: &Level, game: &mut Game, action: Action) -> Outcome {
        self.shuffled = false;
        let outcome = game.play_with_events(level, action, self);
        if game.status() == Status::Lost(Loss::NoSwapLeft) {
            self.extra += FAILED_SHUFFLE_COST;
        }
        outcome
    }
}

impl EventSink for Work {
    const WANTS_DETAIL: bool = false;

    #[inline]
    fn on_event(&mut self, event: Event, _: &Board) {
        match event {
            Event::WaveBegan { .. } => (self.waves, self.pieces_in_wave) = (self.waves + 1, 0),
            Event::Entered { .. } | Event::Fell { .. } | Event::Shuffled { .. } => {
                self.shuffled |= matches!(event, Event::Shuffled { .. });
                self.pieces_in_wave += 1;
                self.extra += u64::from(self.pieces_in_wave.is_multiple_of(PIECES_PER_COST));
            }
            _ => {}
        }
    }
}
