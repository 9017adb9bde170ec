//! The designer's choices for one wild level: an idea, a plan, an outline, a cast of elements and a name.

use super::ideas::{IDEAS, Idea, Layout};
use super::outlines::{Outline, SIDE};
use super::parts::{BURROWS, EMPTY_CELLS, NOTHING, SPAWNERS, SPECIALS, age, part_of};
use super::wild_names;
use crate::rules::Rng;
use crate::rules::match3::{Cell, CellMap, CellSet};

/// Levels that are nearer together than this choose from different plans.
const PLAN_CYCLE: u32 = 11;
/// The same for names.
const NAME_CYCLE: u32 = 13;
/// Walls of these are a chore if they have more cells than this: hutches, doors, stones and locks.
const LONGEST_WALLS: [(u8, u32); 4] = [(b't', 16), (b'd', 18), (b's', 18), (b'l', 22)];
const MIN_CELLS: u32 = 52;
pub const MAX_TOUGHNESS: u8 = 6;

pub struct Design {
    pub name: &'static str,
    pub layout: Layout,
    pub cells: CellSet,
    pub columns: i32,
    pub rows: i32,
    /// Each cell's letter in the plan.
    pub roles: CellMap<u8>,
    pub paths: Vec<Vec<Cell>>,
    /// The letters of what plays the walls, beds, ornaments and paths, what starts at the top, and then of what the
    /// plan itself brings.
    pub cast: [u8; 7],
    /// Decides the small things, such as colours, so that they stay put while the level is tuned.
    pub whim: u32,
    /// This and the fields below are what the tuner turns.
    pub toughness: u8,
    pub colors: u32,
    pub has_color_goal: bool,
}

impl Design {
    /// `None` if the choices do not suit each other. With `any_plan`, it may take a plan out of turn.
    pub fn draw(number: u32, any_plan: bool, rng: &mut Rng) -> Option<Self> {
        let plans = IDEAS.iter().flat_map(|idea| idea.plans.iter().map(move |&plan| (idea, plan)));
        let cycle = if any_plan { 1 } else { PLAN_CYCLE };
        let plans: Vec<_> = plans.skip((number % cycle) as usize).step_by(cycle as usize).collect();

        let (idea, plan) = rng.pick(&plans)?;
        let is_mirrored = plan.find(' ') == Some(5);
        let outline = match idea.layout {
            Layout::Flat | Layout::Resting | Layout::Rings => Outline::draw(number, rng),
            Layout::Own | Layout::Storeys if is_mirrored && rng.below(4) > 0 => Outline::draw(number, rng).top_only(),
            _ => Outline::SQUARE,
        };
        Self::of(idea, plan, outline, number, rng)
    }

    /// A pond of frost, which nothing can make unplayable.
    pub fn plain() -> Self {
        let mut roles = CellMap::filled(b'.');
        CellSet::block(Cell::new(0, 3), Cell::new(7, 7)).into_iter().for_each(|cell| roles[cell] = b'F');
        Self {
            name: part_of(b'f').names[0],
            layout: Layout::Own,
            cells: CellSet::block(Cell::new(0, 0), Cell::new(7, 7)),
            columns: 8,
            rows: 8,
            roles,
            paths: Vec::new(),
            cast: *b"-f-----",
            whim: 0,
            toughness: MAX_TOUGHNESS,
            colors: 5,
            has_color_goal: false,
        }
    }

    fn of(idea: &Idea, plan: &str, outline: Outline, number: u32, rng: &mut Rng) -> Option<Self> {
        let (drawing, paths) = plan.split_once('/').unwrap_or((plan, ""));
        let (mut design, corner) = Self::laid_out(idea.layout, drawing, outline)?;
        for path in paths.split_terminator('/') {
            let cells = path_through(path.trim_start_matches('=').as_bytes(), corner);
            if path.starts_with('=') {
                design.paths.push(cells.iter().map(|&cell| design.mirrored(cell)).collect());
            }
            design.paths.push(cells);
        }
        design.paths.iter().flatten().all(|&cell| design.cells.contains(cell)).then_some(())?;
        design.cast_roles(idea, number, rng)?;
        let mut names: Vec<&str> = design.elements().into_iter().flat_map(|letter| part_of(letter).names).collect();
        names.extend(idea.names);
        names.extend((!drawing.contains('#')).then_some(outline.name));
        let in_turn = wild_names().skip((number % NAME_CYCLE) as usize).step_by(NAME_CYCLE as usize);
        design.name = rng.pick(&in_turn.filter(|name| names.contains(name)).collect::<Vec<_>>())?;
        if idea.layout != Layout::Towers && rng.below(2) == 0 {
            design.flip();
        }
        design.whim = rng.below(1 << 24);
        design.colors = if rng.below(6) == 0 || idea.layout == Layout::Towers { 4 } else { 5 };
        design.has_color_goal = rng.below(8) == 0;
        Some(design)
    }

    /// Lays a drawing on an outline, and gives the cell of the drawing that has become the board's top left corner.
    /// `None` if the outline cuts too much of it away.
    fn laid_out(layout: Layout, drawing: &str, outline: Outline) -> Option<(Self, Cell)> {
        let mut words: Vec<&[u8]> = drawing.split(' ').map(str::as_bytes).collect();
        let rings = if layout == Layout::Rings { words.remove(0) } else { &[] };
        let half = words[0].len() as i32;
        let width = if half == 4 { 8 } else { SIDE };
        let (mut roles, mut cells, mut marks, mut lost) = (CellMap::filled(b'.'), CellSet::EMPTY, 0, 0);
        for cell in CellSet::block(Cell::new(0, 0), Cell::new(width - 1, SIDE - 1)) {
            let from_side = cell.column.min(width - 1 - cell.column);
            let lift = if layout == Layout::Resting { outline.floor(from_side) } else { 0 };
            let word = words.get((cell.row + lift + words.len() as i32 - SIDE) as usize);
            let above = if matches!(layout, Layout::Storeys | Layout::Towers) { b'#' } else { b'.' };
            let role = word.map_or(above, |word| word[if half == SIDE { cell.column } else { from_side } as usize]);
            let is_marked = !b".#".contains(&role);
            marks += u32::from(is_marked);
            if role != b'#' && outline.contains(from_side + i32::from(width == 8 && from_side > 0), cell.row) {
                (roles[cell], cells) = (role, cells | CellSet::of(cell));
            } else if is_marked {
                lost += if b"wWfF".contains(&role) { 1 } else { 99 };
            }
        }
        let mut inner = cells;
        for &role in rings {
            let next = inner & inner.left() & inner.right() & inner.up() & inner.down();
            // The top stays open, so that pieces can come in.
            for cell in (inner - next) & cells.down() & cells.down().down() {
                roles[cell] = if roles[cell] == b'.' { role } else { roles[cell] };
            }
            inner = next;
        }
        let corner = Cell::new(cells.into_iter().map(|cell| cell.column).min()?, cells.first()?.row);
        let mut design = Self { layout, cells: CellSet::EMPTY, rows: 0, toughness: 4, ..Self::plain() };
        design.columns = cells.into_iter().map(|cell| cell.column).max()? + 1 - corner.column;
        for cell in cells {
            let moved = cell.offset(-corner.column, -corner.row);
            (design.roles[moved], design.rows) = (roles[cell], moved.row + 1);
            design.cells |= CellSet::of(moved);
        }
        (lost * 4 <= marks && cells.len() >= MIN_CELLS).then_some((design, corner))
    }

    fn cast_roles(&mut self, idea: &Idea, number: u32, rng: &mut Rng) -> Option<()> {
        let is_taught = |letter: &u8| age(*letter, number).is_some();
        self.cast = [NOTHING; 7];
        for (index, choices) in idea.cast.split(' ').enumerate() {
            let is_drawn = [&b"wWx"[..], b"fF*O", b"oOx"].get(index).is_none_or(|it| !self.with_role(it).is_empty());
            if is_drawn {
                self.cast[index] = rng.pick(&choices.bytes().filter(is_taught).collect::<Vec<u8>>())?;
            }
        }
        self.cast[5] = match self.layout {
            Layout::Storeys | Layout::Towers => BURROWS,
            Layout::Spout => SPAWNERS,
            _ if !self.with_role(b"P").is_empty() => b'k',
            _ => NOTHING,
        };
        if is_taught(&EMPTY_CELLS) && rng.below(2) == 0 {
            self.cast[6] = EMPTY_CELLS;
        }
        // Keys start where acorns would, and a wall of the same stuff as its bed would not be seen.
        let [wall, bed, _, _, cargo, ..] = self.cast;
        let clashes = wall == b'd' && cargo != NOTHING || wall == bed && wall != NOTHING;
        let is_chore = LONGEST_WALLS.iter().any(|&(letter, most)| wall == letter && self.with_role(b"wW").len() > most);
        // A level of one or two elements is easier to read, so few have three.
        let most = if rng.below(3) == 0 { 3 } else { 2 };
        (!clashes && !is_chore && self.cast.iter().all(is_taught) && (1..=most).contains(&self.elements().len()))
            .then_some(())
    }

    fn flip(&mut self) {
        let (roles, last) = (self.roles, self.columns - 1);
        let flipped = |cell: Cell| Cell::new(last - cell.column, cell.row);
        self.cells.into_iter().for_each(|cell| self.roles[flipped(cell)] = roles[cell]);
        self.cells = self.cells.into_iter().map(flipped).collect();
        self.paths.iter_mut().flatten().for_each(|cell| *cell = flipped(*cell));
    }

    pub fn elements(&self) -> Vec<u8> {
        self.cast.into_iter().filter(|letter| ![NOTHING, SPECIALS, EMPTY_CELLS].contains(letter)).collect()
    }

    pub fn with_role(&self, roles: &[u8]) -> CellSet {
        self.cells.into_iter().filter(|&cell| roles.contains(&self.roles[cell])).collect()
    }

    pub fn mirrored(&self, cell: Cell) -> Cell {
        Cell::new(self.columns - 1 - cell.column, cell.row)
    }
}

/// Every cell along straight lines between `corners`, with `origin` as the board's top left.
fn path_through(corners: &[u8], origin: Cell) -> Vec<Cell> {
    let mut path: Vec<Cell> = Vec::new();
    for digits in corners.chunks_exact(2) {
        let to = Cell::new(i32::from(digits[0] - b'0') - origin.column, i32::from(digits[1] - b'0') - origin.row);
        while path.last() != Some(&to) {
            let onward = |at: &Cell| at.offset((to.column - at.column).signum(), (to.row - at.row).signum());
            path.push(path.last().map_or(to, onward));
        }
    }
    path
}
