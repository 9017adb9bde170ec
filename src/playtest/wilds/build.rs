//! Turns a design into a level, by putting its cast in their roles.

use super::design::Design;
use super::ideas::Layout;
use super::parts::{EMPTY_CELLS, FUSES, NOTHING, SPECIALS, STREAMS, part_of};
use crate::rules::match3::{
    Axis, Cell, CellSet, Color, Content, Element, Gnome, Goal, Kind, LevelSpec, Limit, Piece, Portal, RuleSet, Slot,
    Target,
};

const MAX_GOALS: usize = 3;
const MAX_GNOMES: usize = 6;
/// With fewer pieces than this to swap, the opening is cramped.
const MIN_FREE_PIECES: u32 = 24;
/// With fewer of these, the goal would be an afterthought.
#[rustfmt::skip]
const FEWEST: [(Kind, u32); 10] = [
    (Kind::Crate, 5), (Kind::Moss, 5), (Kind::Lock, 5), (Kind::Leaves, 5), (Kind::Stone, 4), (Kind::Hutch, 4),
    (Kind::Lantern, 3), (Kind::Mole, 2), (Kind::Puffball, 2), (Kind::Acorn, 2),
];

/// `None` if the board would be cramped, would have only a token of an element, or would have cells that never refill.
pub fn build(design: &Design, moves: u32) -> Option<LevelSpec> {
    let goal = Goal { target: Target::Score, count: None };
    let mut spec = LevelSpec::blank(design.columns, design.rows, Limit::Moves(moves), goal);
    (spec.cells, spec.random, spec.rules) = (design.cells, design.cells, RuleSet::Lively);
    (spec.name, spec.weights) = (Some(design.name.to_owned()), vec![1; design.colors as usize]);
    let mut builder = Builder { design, spec, toughness: design.toughness.into() };
    builder.plumb();
    builder.furnish()?;
    builder.set_goals();
    let Builder { mut spec, .. } = builder;
    let [standing, locked, covered] = [Slot::Standing, Slot::Lock, Slot::Cover].map(|slot| spec.board.in_slot(slot));
    let open = spec.cells - standing - locked - covered;
    if design.cast.contains(&EMPTY_CELLS) && spec.portals.is_empty() {
        let below = |cells: CellSet| (cells | cells.left() | cells.right()).down() & open;
        let dry = (open & spec.random) - (spec.spawner_cells() & open).flood(below);
        if dry.len() >= 8 {
            spec.random -= dry;
        }
    }
    let is_sound = (spec.random & open).len() >= MIN_FREE_PIECES && (spec.unreachable_cells() - standing).is_empty();
    let is_token = |&(kind, fewest): &(Kind, u32)| (1..fewest).contains(&spec.count_of(kind));
    (is_sound && !FEWEST.iter().any(is_token)).then_some(spec)
}

struct Builder<'a> {
    design: &'a Design,
    spec: LevelSpec,
    toughness: u32,
}

impl Builder<'_> {
    /// Adds the burrows and spawners that the layout calls for.
    fn plumb(&mut self) {
        let Self { spec, design, .. } = self;
        let (heads, feet) = (spec.cells - spec.cells.down(), spec.cells - spec.cells.up());
        for from in feet {
            let leads_to = |to: &Cell| match design.layout {
                Layout::Storeys => to.column == from.column && to.row > from.row,
                Layout::Towers => to.column == from.column + 5,
                _ => false,
            };
            spec.portals.extend(heads.into_iter().find(leads_to).map(|to| Portal { from, to }));
        }
        if design.layout == Layout::Spout {
            spec.spawners = Some(heads.into_iter().filter(|cell| cell.row == 0).collect());
        }
    }

    fn furnish(&mut self) -> Option<()> {
        let design = self.design;
        let [wall, bed, ornament, path, cargo, ..] = design.cast;
        let has_ornaments = ornament != NOTHING;
        let bed_kind = part_of(bed).kind;
        // A bed that lies under or over its cell also holds the specials in it.
        let is_layer = bed_kind.is_some_and(|kind| !kind.rule().slot.is_in_cell());
        let holds_ornaments = !has_ornaments || is_layer && [SPECIALS, b'i'].contains(&ornament);
        let chains: CellSet = design.paths.iter().flatten().copied().filter(|_| path == b'c').collect();
        self.place(wall, design.with_role(b"w"), false);
        self.place(wall, design.with_role(if has_ornaments { b"W" } else { b"Wx" }), true);
        self.place(bed, design.with_role(b"f") - chains, false);
        let deep = design.with_role(b"F")
            | design.with_role(if is_layer { b"*" } else { b"" })
            | design.with_role(if holds_ornaments { b"O" } else { b"" });
        self.place(bed, deep - chains, true);
        self.place(ornament, design.with_role(b"oOx"), true);
        self.place(SPECIALS, design.with_role(b"+*"), true);
        let mut patch = design.with_role(b"P");
        while let Some(corner) = patch.first() {
            let square = CellSet::of(corner).with_squares();
            square.into_iter().for_each(|cell| self.put(cell, Kind::SquarePart.fresh()));
            self.put(corner, Kind::Pumpkin.with(6 + 4 * self.toughness as u8));
            patch -= square;
        }
        self.lay_paths(path);
        if bed_kind == Some(Kind::Gnome) {
            self.bury_gnomes()?;
        }
        match (wall, cargo) {
            (b'd', _) => self.hang(Kind::Key),
            (_, b'a') => self.hang(Kind::Acorn),
            _ => Some(()),
        }
    }

    fn place(&mut self, letter: u8, cells: CellSet, is_stout: bool) {
        let (design, strength) = (self.design, self.toughness + 2 * u32::from(is_stout));
        let mut banks = (cells, 2 * u32::from(is_stout));
        for cell in cells {
            let from_side = cell.column.min(design.mirrored(cell).column) as u32;
            let color = self.color(cell.column as u32 + 2 * cell.row as u32);
            let piece = match (letter, part_of(letter).kind) {
                (SPECIALS, _) => match (design.whim / 7 + cell.row as u32 / 2) % 4 {
                    0 | 1 if cell == design.mirrored(cell) => Piece::Rainbow,
                    0 => Piece::Flyer(color),
                    1 => Piece::Blaster(color, if cell.row > 4 { Axis::Row } else { Axis::Column }),
                    _ => Piece::Bomb(color),
                },
                (FUSES, _) => Piece::Fuse(color, (12 + cell.row as u32 - self.toughness / 2) as u16),
                (_, Some(Kind::Mist)) => {
                    if banks.0.contains(cell) {
                        let bank = CellSet::of(cell).flood(|bank| bank.neighbors() & cells);
                        let mist =
                            Element { color: Some(self.color(banks.1)), ..Kind::Mist.with(6 + 4 * strength as u8) };
                        bank.into_iter().for_each(|cell| self.put(cell, mist));
                        banks = (banks.0 - bank, banks.1 + 1);
                    }
                    continue;
                }
                (_, Some(kind)) => {
                    let kind = if kind == Kind::Gnome { Kind::Frost } else { kind };
                    let most = u32::from(*kind.counts().end());
                    let count = match kind {
                        Kind::Lantern => 0,
                        Kind::Hive => 1,
                        Kind::Snail => from_side % 2,
                        Kind::Stone | Kind::Lock => 1 + strength / 4,
                        _ => (1 + ((most - 1) * strength + 1) / 6).min(most),
                    };
                    let color = kind.rule().has_color.then(|| self.color(from_side));
                    self.put(cell, Element { kind, count: count as u8, color });
                    continue;
                }
                _ => return,
            };
            self.spec.set_content(cell, Content::Piece(piece));
            self.spec.random -= CellSet::of(cell);
        }
    }

    fn put(&mut self, cell: Cell, element: Element) {
        self.spec.set_element(cell, element.kind, Some(element));
        if element.kind.rule().slot.is_in_cell() {
            self.spec.random -= CellSet::of(cell);
        }
    }

    fn color(&self, index: u32) -> Color {
        Color::ALL[((self.design.whim + index) % self.design.colors) as usize]
    }

    fn lay_paths(&mut self, letter: u8) {
        let paths = self.design.paths.clone();
        for path in paths.iter().filter(|_| letter != STREAMS) {
            if letter == b'c' {
                path.iter().for_each(|&cell| self.put(cell, Kind::ChainPart.fresh()));
            }
            self.put(path[0], if letter == b'c' { Kind::Caterpillar } else { Kind::Hedgehog }.fresh());
        }
        match letter {
            STREAMS => self.spec.belts = paths,
            b'c' => self.spec.caterpillars = paths,
            _ => self.spec.trails = paths,
        }
    }

    /// Fits gnomes under the frost, the largest first and in mirrored pairs.
    fn bury_gnomes(&mut self) -> Option<()> {
        let mut free = self.spec.board.cells_of(Kind::Frost);
        for (columns, rows) in [(3, 4), (2, 4), (2, 3), (3, 3), (2, 2), (3, 2), (1, 2)] {
            for at in free {
                let gnome = Gnome { at, columns, rows };
                let twin = Gnome { at: self.design.mirrored(at.offset(columns - 1, 0)), ..gnome };
                let fits = |gnome: Gnome| (gnome.cells() & free).len() == (columns * rows) as u32;
                let is_apart = gnome == twin || !gnome.cells().intersects(twin.cells());
                if fits(gnome) && is_apart && self.spec.gnomes.len() + 2 <= MAX_GNOMES {
                    let twin = Some(twin).filter(|&twin| twin != gnome && fits(twin));
                    self.spec.gnomes.extend([gnome].into_iter().chain(twin));
                    free -= self.spec.gnome_cells();
                }
            }
        }
        (self.spec.gnomes.len() > 1).then_some(())
    }

    /// Puts acorns or keys at the top of evenly spaced columns. Acorns also get their exits.
    fn hang(&mut self, kind: Kind) -> Option<()> {
        let design = self.design;
        // A bit for each column, counted from the middle.
        let choice = if kind == Kind::Key { design.whim % 2 } else { self.toughness / 2 + design.whim % 2 };
        let columns = [0b0100, 0b0010, 0b0101, 0b1010, 0b1011][choice as usize];
        let far_ends: CellSet = self.spec.portals.iter().map(|portal| portal.to).collect();
        for cell in (self.spec.spawner_cells() - far_ends) & self.spec.random {
            let from_middle = (cell.column - design.mirrored(cell).column).abs() / 2;
            if columns >> from_middle & 1 == 1 {
                self.put(cell, kind.fresh());
            }
        }
        if kind == Kind::Acorn {
            let entrances: CellSet = self.spec.portals.iter().map(|portal| portal.from).collect();
            let is_lowest =
                |&cell: &Cell| !CellSet::block(cell.offset(0, 1), cell.offset(0, 9)).intersects(design.cells);
            self.spec.exits = (design.cells - entrances).into_iter().filter(is_lowest).collect();
        }
        self.spec.has(kind).then_some(())
    }

    fn set_goals(&mut self) {
        let (color, Self { spec, design, toughness }) = (self.color(1), self);
        spec.goals.clear();
        // The rarer roles come first, since they are what the level is about.
        for kind in design.cast.into_iter().rev().filter_map(|letter| part_of(letter).kind) {
            let there = spec.count_of(kind);
            let (kind, count) = match kind {
                Kind::Hive => continue,
                Kind::Bush => (kind, Some((there + 2) * (2 + *toughness))),
                Kind::Shed => (Kind::Pot, Some(spec.count_of(Kind::Pot) + 8 + 3 * *toughness)),
                Kind::Snail => (kind, Some(there + 4 + 3 * *toughness)),
                _ => (kind, None),
            };
            // In the order of `Kind::DROPPED`.
            match kind {
                Kind::Snail => spec.drops[2] = Some(10),
                Kind::Door => spec.drops[3] = Some(20 + 5 * *toughness),
                _ => {}
            }
            if spec.goals.iter().all(|goal| goal.target != Target::Element(kind)) {
                spec.goals.push(Goal { target: Target::Element(kind), count: count.map(u64::from) });
            }
        }
        if spec.goals.is_empty() || design.has_color_goal && spec.goals.len() < MAX_GOALS {
            let count = (3 + *toughness) * if design.colors == 4 { 20 } else { 10 };
            spec.goals.push(Goal { target: Target::Color(color), count: Some(count.into()) });
        }
    }
}
