//! Combos: what happens when two specials, or a rainbow and any piece, are swapped.

use super::turn::Turn;
use super::{Blast, Cause, Cell, Color, Content, Event, EventSink, Piece};

const FLIGHTS_OF_TWO_FLYERS: u32 = 3;

impl<S: EventSink> Turn<'_, S> {
    /// If the two cells, already swapped, make a combo, plays its wave and returns true.
    pub fn combo_wave(&mut self, from: Cell, target: Cell) -> bool {
        let pair = from.index().set() | target.index().set();
        if !pair.intersects(self.game.board.specials()) {
            return false;
        }
        let piece_at = |cell| self.game.board.content(cell).piece();
        // A combo with one rainbow is centred on the rainbow. Any other is centred on the swap's target.
        let (center, partner) = match (piece_at(from), piece_at(target)) {
            (Some(Piece::Rainbow), Some(other)) if other != Piece::Rainbow => (from, target),
            _ => (target, from),
        };
        let (Some(leader), Some(follower)) = (piece_at(center), piece_at(partner)) else { return false };
        let Some(blast) = combo_blast(leader, follower) else { return false };

        let wave = &mut self.begin_wave();
        wave.combo = pair;
        self.emit(Event::Combo { center, partner });
        match blast {
            Blast::Volley(color) => self.convert(color, follower),
            Blast::EveryColor => wave.unhit -= self.game.board.free(self.game.board.rainbows()) - pair,
            Blast::Beside => {
                wave.flights.cargo = cargo_of(leader).or(cargo_of(follower));
                let flights = if wave.flights.cargo.is_some() { 1 } else { FLIGHTS_OF_TWO_FLYERS };
                (0..flights).for_each(|_| wave.flights.send(center));
            }
            _ => {}
        }
        self.strike(wave, pair, Cause::Combo);
        wave.primed -= pair;
        wave.depth += 1;
        wave.add_combo_blast(blast.cells(center, &self.game.board), &self.game.board);
        self.fire(wave, center, blast);
        self.end_wave(wave, &[]);
        true
    }

    /// Turns every free plain piece of `color` into the same kind of special as `model`.
    fn convert(&mut self, color: Color, model: Piece) {
        let board = &self.game.board;
        for cell in board.free(board.of_color(color) & board.plain()) {
            let piece = if let Piece::Blaster(..) = model { Piece::Blaster(color, self.random_axis()) } else { model };
            self.game.board.put(cell, Content::Piece(piece));
            self.emit(Event::Converted { cell, piece });
        }
    }
}

/// The blast that a flyer carries when it is swapped with `piece`.
fn cargo_of(piece: Piece) -> Option<Blast> {
    match piece {
        Piece::Blaster(_, axis) => Some(Blast::Line(axis)),
        Piece::Bomb(_) => Some(Blast::BOMB),
        _ => None,
    }
}

/// The blast that two swapped pieces make, if any. If exactly one is a rainbow, it must be the `leader`.
fn combo_blast(leader: Piece, follower: Piece) -> Option<Blast> {
    use Piece::{Blaster, Bomb, Flyer, Fuse, Plain, Rainbow};
    Some(match (leader, follower) {
        (Blaster(..), Blaster(..)) => Blast::Cross { reach: 0 },
        (Blaster(..), Bomb(_)) | (Bomb(_), Blaster(..)) => Blast::Cross { reach: 1 },
        (Bomb(_), Bomb(_)) => Blast::Diamond { reach: 4 },
        (Flyer(_), Flyer(_) | Blaster(..) | Bomb(_)) | (Blaster(..) | Bomb(_), Flyer(_)) => Blast::Beside,
        (Rainbow, Plain(color) | Fuse(color, _)) => Blast::Color(color),
        (Rainbow, Blaster(color, _) | Bomb(color) | Flyer(color)) => Blast::Volley(color),
        (Rainbow, Rainbow) => Blast::EveryColor,
        _ => return None,
    })
}
