//! The events that the rules emit during an action, in enough detail to animate it.

use super::{Blast, Board, Cell, CellSet, Color, Content, Element, Kind, Piece};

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

    /// Starts a wave. The events from here to `WaveCleared` are simultaneous.
    WaveBegan {
        number: u32,
    },
    /// A group of matched pieces. `special` is the cell where its special will appear, if it earns one.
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
    /// A special fired, and the hits of its blast follow. `depth` is its step in the chain reaction, from 1.
    Fired {
        source: Cell,
        blast: Blast,
        depth: u32,
    },
    /// A flight, whose hit on `target` follows. Its `cargo` is then fired from there.
    Flight {
        source: Cell,
        target: Cell,
        /// The colour of the flyer. `None` if a hive sent it.
        flyer: Option<Color>,
        cargo: Option<Blast>,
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
    /// An element changed without being hit, in a wave or after a move. `source` is the cell that caused it, if any.
    Changed {
        change: Change,
        source: Option<Cell>,
        points: u64,
    },
    /// The shed at `from` turned the piece at `to` into `element`.
    Thrown {
        from: Cell,
        to: Cell,
        element: Element,
    },
    /// A hedgehog took one step, at the end of a wave or while the board was settling.
    Walked {
        from: Cell,
        to: Cell,
    },
    WaveCleared,
    /// The board is at rest again; `points` is the wave's own score.
    WaveEnded {
        points: u64,
    },

    /// A piece moved by one cell. These events are ordered so that `to` is always empty by then.
    Fell {
        from: Cell,
        to: Cell,
        direction: FallDirection,
    },
    Entered {
        cell: Cell,
        content: Content,
    },
    /// An acorn has reached an exit, or a hedgehog its home.
    Left {
        cell: Cell,
        kind: Kind,
        points: u64,
    },

    /// The mole at `from` changed places with the piece at `to`.
    Burrowed {
        from: Cell,
        to: Cell,
    },
    /// `belts` holds the cells of every belt that ran.
    BeltsRan {
        belts: CellSet,
    },
    /// The moss at `from` took over the piece at `to`.
    Spread {
        from: Cell,
        to: Cell,
        element: Element,
    },
    FusesBurned {
        fuses: CellSet,
    },
    /// One piece of a shuffle. All of them move at once, and `piece` is what arrives.
    Shuffled {
        from: Cell,
        to: Cell,
        piece: Piece,
    },
    FinaleBegan,
    /// In a lively finale: one spare move that made a blaster, or all those for which no piece was left.
    SpareMoves {
        moves: u32,
        blaster: Option<(Cell, Piece)>,
        points: u64,
    },
}

/// Why a cell was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Line,
    Blast {
        source: Cell,
    },
    /// It was one of a combo's two pieces.
    Combo,
    /// It is a special that the player fired.
    Fired,
    Flight {
        source: Cell,
    },
    /// A side hit, from a piece that was removed next to it.
    Beside {
        piece: Cell,
    },
    Mallet,
    /// In the finale: it is a special that was still on the board, or that a spare move made.
    Leftover,
    /// In the finale: it was popped as the reward for an unused move.
    SpareMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Removed(Piece),
    Element(Change),
}

/// The new state of one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// For a pumpkin or gnome, its top left cell.
    pub cell: Cell,
    pub kind: Kind,
    /// `None` if it has gone.
    pub after: Option<Element>,
    /// Whether this adds one to the kind's goal.
    pub counts: bool,
}

impl Change {
    pub(super) fn to(cell: Cell, element: Element) -> Self {
        Self { cell, kind: element.kind, after: Some(element), counts: false }
    }

    pub(super) fn gone(cell: Cell, kind: Kind) -> Self {
        Self { cell, kind, after: None, counts: true }
    }

    pub(super) fn wear(cell: Cell, element: Element, hits: u32) -> Self {
        element.worn(hits).map_or(Self::gone(cell, element.kind), |left| Self::to(cell, left))
    }
}

impl Damage {
    /// Whether it is to the frost under a piece, which is told of straight after that piece.
    pub fn is_to_frost(self) -> bool {
        matches!(self, Self::Element(Change { kind: Kind::Frost, .. }))
    }

    pub fn color(self) -> Option<Color> {
        match self {
            Self::Removed(piece) => piece.color(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FallDirection {
    Down,
    Left,
    Right,
    Portal,
}

/// Receives the events of an action. Bots pass `()`, which ignores them at no cost.
pub trait EventSink {
    /// When false, the events that are costly to build are compiled away. The rest are still sent.
    const WANTS_DETAIL: bool = true;

    /// `board` is exact at `WaveCleared` and `WaveEnded`; at other events it may be part-way through a step.
    fn on_event(&mut self, event: Event, board: &Board);
}

impl EventSink for () {
    const WANTS_DETAIL: bool = false;

    fn on_event(&mut self, _: Event, _: &Board) {}
}

impl EventSink for Vec<Event> {
    fn on_event(&mut self, event: Event, _: &Board) {
        self.push(event);
    }
}
