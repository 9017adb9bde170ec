//! From a plan or a board to the level format's text.

use super::plan::HEADINGS;
use super::{Lesson, Limit, Plan, Portal, StoredDeal};
use crate::json::quoted;
use crate::rules::file::{FORMAT, each_quoted, one_per_line};
use crate::rules::match3::{Board, Cell, CellSet, Color, Goal, Target};

/// A board in the level format's notation: rows from the top, tokens parted by single spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    pub board: Vec<String>,
    pub frost: Vec<String>,
    pub locks: Vec<String>,
}

pub fn snapshot(plan: &Plan, board: &Board, random: CellSet) -> Snapshot {
    let grid = |token: &dyn Fn(Cell) -> String| -> Vec<String> {
        let row = |row| (0..plan.columns).map(|column| token(Cell::new(column, row))).collect::<Vec<_>>().join(" ");
        (0..plan.rows).map(row).collect()
    };
    Snapshot {
        board: grid(&|cell| match (plan.cells.contains(cell), random.contains(cell)) {
            (false, _) => "#".to_owned(),
            (true, true) => ".".to_owned(),
            (true, false) => board.content(cell).to_string(),
        }),
        frost: grid(&|cell| board.frost_at(cell).to_string()),
        locks: grid(&|cell| board.locks_at(cell).to_string()),
    }
}

pub fn level(plan: &Plan) -> String {
    let grids = snapshot(plan, &plan.board, plan.random);
    let rows = |rows: &[String]| one_per_line(&each_quoted(rows));
    let several = |items: Vec<String>| (!items.is_empty()).then(|| one_per_line(&items));
    let entries = [
        ("format", Some(FORMAT.to_string())),
        ("id", plan.id.as_deref().map(quoted)),
        ("name", plan.name.as_deref().map(quoted)),
        ("colors", (plan.weights.len() != Color::ALL.len()).then(|| plan.weights.len().to_string())),
        ("weights", plan.weights.iter().any(|&weight| weight != 1).then(|| format!("{:?}", plan.weights))),
        ("limit", Some(limit(plan.limit))),
        ("goals", several(plan.goals.iter().map(goal).collect())),
        ("stars", plan.stars.map(|stars| format!("{stars:?}"))),
        ("board", Some(rows(&grids.board))),
        ("frost", (!plan.board.frost.any().is_empty()).then(|| rows(&grids.frost))),
        ("locks", (!plan.board.locked().is_empty()).then(|| rows(&grids.locks))),
        ("spawners", plan.spawners.map(cells)),
        ("exits", (!plan.exits.is_empty()).then(|| cells(plan.exits))),
        ("portals", several(plan.portals.iter().map(portal).collect())),
        ("belts", several(plan.belts.iter().map(|belt| cells(belt.iter().copied())).collect())),
        ("acorn_every", plan.acorn_every.map(|every| every.to_string())),
        ("queue", queues(plan)),
        ("boosters", (!plan.boosters).then(|| "false".to_owned())),
        ("hard", plan.hard.then(|| "true".to_owned())),
        ("lesson", plan.lesson.as_ref().map(lesson)),
        ("deals", several(plan.deals.iter().map(stored_deal).collect())),
    ];
    let lines: Vec<String> =
        entries.into_iter().filter_map(|(key, value)| Some(format!("  \"{key}\": {}", value?))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn limit(limit: Limit) -> String {
    match limit {
        Limit::Moves(moves) => format!("{{ \"moves\": {moves} }}"),
        Limit::Seconds(seconds) => format!("{{ \"seconds\": {seconds} }}"),
    }
}

fn goal(goal: &Goal) -> String {
    let color = match goal.target {
        Target::Color(color) => format!(", \"color\": \"{}\"", color.letter()),
        _ => String::new(),
    };
    let count = goal.count.map(|count| format!(", \"count\": {count}")).unwrap_or_default();
    format!("{{ \"kind\": \"{}\"{color}{count} }}", goal.target.kind())
}

fn cell(cell: Cell) -> String {
    format!("[{}, {}]", cell.column, cell.row)
}

fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    format!("[{}]", cells.into_iter().map(cell).collect::<Vec<_>>().join(", "))
}

fn portal(portal: &Portal) -> String {
    format!("{{ \"from\": {}, \"to\": {} }}", cell(portal.from), cell(portal.to))
}

fn lesson(Lesson { text, from, target }: &Lesson) -> String {
    format!("{{ \"text\": {}, \"from\": {}, \"to\": {} }}", quoted(text), cell(*from), cell(*target))
}

fn stored_deal(deal: &StoredDeal) -> String {
    let word = |&(from, target): &(Cell, Cell)| {
        let heading = HEADINGS.into_iter().find(|&(_, columns, rows)| from.offset(columns, rows) == target);
        heading.map(|(letter, ..)| format!("{}{}{}", from.column, from.row, char::from(letter)))
    };
    format!(
        "{{ \"seed\": {}, \"win\": \"{}\" }}",
        deal.seed,
        deal.swaps.iter().filter_map(word).collect::<Vec<_>>().join(" ")
    )
}

fn queues(plan: &Plan) -> Option<String> {
    let entry = |(column, queue): (usize, &Vec<Color>)| {
        format!("\"{column}\": \"{}\"", queue.iter().map(|color| color.letter()).collect::<String>())
    };
    let entries: Vec<String> =
        plan.queues.iter().enumerate().filter(|(_, queue)| !queue.is_empty()).map(entry).collect();
    (!entries.is_empty()).then(|| format!("{{ {} }}", entries.join(", ")))
}
