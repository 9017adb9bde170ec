//! The table of elements: one row for each kind, made from a small set of behaviours. The reader, writer, checks, bots
//! and editor all work from these rows, and `views/board/looks.rs` has a second row for how each kind is shown.

use AfterMove as After;
use Counter::*;
use HurtBy::*;
use Slot::*;

/// Declares `Kind` and its rows together, so that the two cannot get out of step.
macro_rules! kinds {
    ($($kind:ident: $rule:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Kind; Kind::COUNT] = [$(Kind::$kind),*];
            pub const COUNT: usize = [$(Kind::$kind),*].len();
        }

        static RULES: [Rule; Kind::COUNT] = [$($rule),*];
    };
}

// A game's hash includes each kind's position, so add a new row at the end.
kinds! {
    Frost: Rule { format: 1, hurt_by: Nothing, ..row("frost", "frost", Under, Hits(2)) };
    Acorn: Rule { format: 1, hurt_by: Nothing, goes: Goes::AtExit, ..row("!", "acorns", Falling, Hits(1)) };
    Crate: Rule { format: 1, ..row("X", "crates", Standing, Hits(3)) };
    Lock: Rule { format: 1, hurt_by: Direct, ..row("lock", "locks", Slot::Lock, Hits(3)) };
    Moss: Rule { format: 1, after_move: After::Spread, ..row("M", "moss", Standing, Hits(1)) };

    Pot: row("pot", "pots", Falling, Hits(2));
    Stone: Rule { hurt_by: Direct, worth: 16, ..row("stone", "stones", Standing, Hits(3)) };
    Hutch: Rule { has_color: true, hurt_by: DirectOrOwnColor, worth: 12, ..row("hutch", "hutches", Standing, Hits(2)) };
    Pumpkin: Rule { shape: Shape::Square, worth: 6, ..row("pumpkin", "pumpkins", Standing, Hits(30)) };
    SquarePart: Rule { shape: Shape::Part, hurt_by: Nothing, worth: 0, ..row("+", "", Standing, Hits(1)) };
    Puffball: Rule { on_gone: OnGone::Explode, ..row("puffball", "puffballs", Standing, Hits(2)) };
    Snail: Rule { after_move: After::Toggle, worth: 12, ..row("snail", "snails", Falling, Shell) };
    Mole: Rule { after_move: After::Burrow, ..row("mole", "moles", Standing, Hits(3)) };
    Key: Rule { on_gone: OnGone::Unlock, worth: 0, ..row("key", "", Falling, Hits(1)) };
    Door: Rule { hurt_by: Nothing, goes: Goes::By(Kind::Key), ..row("door", "doors", Standing, Hits(5)) };
    Lantern: Rule {
        on_hit: OnHit::Refill,
        goes: Goes::WhenAllLit,
        after_move: After::RunDown,
        ..row("lantern", "lanterns", Standing, Gauge(3))
    };
    Bush: Rule { on_hit: OnHit::Yield, goes: Goes::Never, ..row("bush", "berries", Standing, Hits(1)) };
    Shed: Rule { on_hit: OnHit::Throw(Kind::Pot), goes: Goes::Never, ..row("shed", "", Standing, Hits(1)) };
    Hive: Rule { on_hit: OnHit::Charge, goes: Goes::Never, worth: 3, ..row("hive", "", Standing, Gauge(2)) };
    Caterpillar: Rule { shape: Shape::Chain, worth: 12, ..row("head", "caterpillars", Standing, Hits(1)) };
    ChainPart: Rule { shape: Shape::Part, hurt_by: Nothing, worth: 0, ..row("body", "", Standing, Hits(1)) };
    Hedgehog: Rule { hurt_by: Nothing, goes: Goes::AtTrailEnd, ..row("hedgehog", "hedgehogs", Standing, Hits(1)) };
    Leaves: row("leaves", "leaves", Cover, Hits(2));
    Mist: Rule {
        has_color: true,
        hurt_by: Nothing,
        goes: Goes::ByColor,
        worth: 3,
        ..row("mist", "mist", Cover, Hits(99))
    };
    Meadow: Rule { hurt_by: Nothing, goes: Goes::Grows, ..row("meadow", "meadow", Floor, Hits(1)) };
    Gnome: Rule { hurt_by: Nothing, goes: Goes::WhenThawed, ..row("gnome", "gnomes", Buried, Hits(1)) };
}

/// The commonest behaviour: one cell, which direct and side hits wear away. `goal` is empty if it has none.
const fn row(token: &'static str, goal: &'static str, slot: Slot, counter: Counter) -> Rule {
    Rule {
        token,
        goal: if goal.is_empty() { None } else { Some(goal) },
        format: 2,
        slot,
        counter,
        has_color: false,
        shape: Shape::Single,
        hurt_by: DirectOrSide,
        on_hit: OnHit::Wear,
        goes: Goes::WhenWorn,
        on_gone: OnGone::Nothing,
        after_move: After::Nothing,
        worth: Rule::WORTH_OF_A_LINE,
    }
}

impl Kind {
    /// The kinds that a spawner can make, in the order in which it makes those that are owed.
    pub const DROPPED: [Kind; 4] = [Kind::Acorn, Kind::Pot, Kind::Snail, Kind::Key];

    #[inline]
    pub fn rule(self) -> &'static Rule {
        &RULES[self as usize]
    }

    /// The kinds whose row passes `test`.
    pub fn those(test: impl Fn(&Rule) -> bool) -> impl Iterator<Item = Kind> {
        Self::ALL.into_iter().filter(move |kind| test(kind.rule()))
    }
}

#[derive(Debug)]
pub struct Rule {
    pub token: &'static str,
    /// The `kind` of its goal in a level file.
    pub goal: Option<&'static str>,
    /// The first level format that has it.
    pub format: u8,
    pub slot: Slot,
    pub counter: Counter,
    pub has_color: bool,
    pub shape: Shape,
    pub hurt_by: HurtBy,
    pub on_hit: OnHit,
    pub goes: Goes,
    pub on_gone: OnGone,
    pub after_move: AfterMove,
    /// What a bot gives for each step towards its goal, such as a hit. Saved deals depend on the values of format 1.
    pub worth: u8,
}

impl Rule {
    /// The worth of one line of three that counts towards a goal.
    pub const WORTH_OF_A_LINE: u8 = 8;
}

/// Where in a cell an element is. A cell has one thing in it and one over it, and one of each of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// In the cell. It is swapped, falls and rides belts.
    Falling,
    /// In the cell. It stays put, blocks the way and stops a belt.
    Standing,
    /// Over a piece, which stays put but can still be matched.
    Lock,
    /// Over a piece or a thing that falls, which is out of play until the cover goes.
    Cover,
    /// Under the cell. It loses a layer whenever a piece is removed from it.
    Under,
    Floor,
    /// Beneath frost, across a rectangle that the level gives.
    Buried,
}

impl Slot {
    pub fn is_in_cell(self) -> bool {
        matches!(self, Falling | Standing)
    }

    pub fn is_over_cell(self) -> bool {
        matches!(self, Self::Lock | Cover)
    }
}

/// What an element's `count` means, and how its token shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// The hits left, from 1 to this: `stone3`.
    Hits(u8),
    /// A level from 0 to this: `lantern:3`.
    Gauge(u8),
    /// 1 while it is in its shell, where nothing hurts it, and otherwise 0: `snail:in`.
    Shell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Single,
    /// 2×2. The element is in the top left cell, and the others hold `Kind::SquarePart`.
    Square,
    /// The element is the head of one of the level's `caterpillars`, whose other cells hold `Kind::ChainPart`.
    Chain,
    /// One of those other cells.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HurtBy {
    Nothing,
    Direct,
    DirectOrSide,
    /// A side hit counts only if it comes from a piece of the element's colour.
    DirectOrOwnColor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnHit {
    /// It loses one hit, and goes with its last.
    Wear,
    /// Its gauge fills.
    Refill,
    /// It adds one to its goal.
    Yield,
    /// It turns a piece into this, if a goal needs more than the board holds.
    Throw(Kind),
    /// Its gauge goes up. A hit on a full gauge empties it, and sends a flight.
    Charge,
}

/// How an element counts towards its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goes {
    WhenWorn,
    Never,
    AtExit,
    /// It loses a hit whenever an element of this kind goes.
    By(Kind),
    /// Neighbours with the same token are one bank, which loses a hit for each removed piece of its colour.
    ByColor,
    /// All go when none has an empty gauge.
    WhenAllLit,
    /// It walks along one of the level's `trails`.
    AtTrailEnd,
    WhenThawed,
    /// It never goes. Its goal counts the cells that it spreads to.
    Grows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnGone {
    Nothing,
    /// It sets off a bomb's blast.
    Explode,
    /// It takes a hit off everything that goes by its kind.
    Unlock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterMove {
    Nothing,
    /// If it was hit, it changes places with a piece.
    Burrow,
    /// If none of its kind was removed, it takes over a piece beside it.
    Spread,
    /// It goes into its shell, or comes out.
    Toggle,
    /// If it was not hit, its gauge goes down.
    RunDown,
}
