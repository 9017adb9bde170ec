//! What happened during an action, in enough detail to animate it.

use super::{Blast, Board, Cell, CellSet, Color, Content, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped {
        from: Cell,
        target: Cell,
    },
    Bounced {
        from: Cell,
        target: Cell,
    },
    /// The wand changed a piece.
    Enchanted {
        cell: Cell,
        piece: Piece,
    },

    /// What follows, up to `WaveCleared`, happens at once.
    WaveBegan {
        number: u32,
    },
    /// `special` is where the group's special will appear.
    Group {
        cells: CellSet,
        special: Option<Cell>,
    },
    /// The two swapped pieces set off a combo, centred on `center`.
    Combo {
        center: Cell,
        partner: Cell,
    },
    Converted {
        cell: Cell,
        piece: Piece,
    },
    /// The hits of this blast come next. `depth` is its place in the chain, from 1.
    Fired {
        source: Cell,
        blast: Blast,
        depth: u32,
    },
    Hit {
        cell: Cell,
        cause: Cause,
        depth: u32,
        damage: Damage,
        points: u64,
    },
    SpecialMade {
        cell: Cell,
        piece: Piece,
    },
    WaveCleared,
    /// The board is at rest again; `points` is the wave's own score.
    WaveEnded {
        points: u64,
    },

    /// One step of one cell. Steps come in an order in which each goes into an empty cell.
    Fell {
        from: Cell,
        to: Cell,
        way: Way,
    },
    Entered {
        cell: Cell,
        content: Content,
    },
    AcornLeft {
        cell: Cell,
        points: u64,
    },

    /// `belts` holds the cells of every belt that ran.
    BeltsRan {
        belts: CellSet,
    },
    MossSpread {
        from: Cell,
        to: Cell,
    },
    FusesBurned,
    /// One piece of a shuffle. All of them move at once, and `piece` is what arrives.
    Shuffled {
        from: Cell,
        to: Cell,
        piece: Piece,
    },
    FinaleBegan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Line,
    Blast {
        source: Cell,
    },
    /// Being one of a combo's two pieces.
    Combo,
    /// Lying beside a piece that was removed.
    Beside {
        piece: Cell,
    },
    Mallet,
    /// Being a special that was left when the level was won.
    Leftover,
    /// Being chosen for a move that was left.
    SpareMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Removed(Piece),
    Lock { left: u8 },
    Crate { left: u8 },
    Frost { left: u8 },
    Moss,
}

impl Damage {
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Removed(piece) => piece.color(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Down,
    Left,
    Right,
    Portal,
}

/// Hears the events of an action.
pub trait Sink {
    /// When false, the events that are costly to describe are compiled away. The rest are still heard.
    const WANTS_DETAIL: bool = true;

    /// `board` is exact at `WaveCleared` and `WaveEnded`; at other events it may be part-way through a step.
    fn hear(&mut self, event: Event, board: &Board);
}

impl Sink for () {
    const WANTS_DETAIL: bool = false;

    fn hear(&mut self, _: Event, _: &Board) {}
}

impl Sink for Vec<Event> {
    fn hear(&mut self, event: Event, _: &Board) {
        self.push(event);
    }
}
