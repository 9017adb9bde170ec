//! Writes a `LevelSpec` in the level file format, with the lowest format number that serves.

use super::snapshot::Outline;
use super::spec::MOVE_LETTERS;
use super::{Gnome, Lesson, LevelSpec, Limit, RuleSet, StoredDeal};
use crate::rules::file::without_nulls;
use crate::rules::match3::{Action, Cell, Color, Goal, Kind, Target};
use serde_json::{Map, Value, json};

pub fn level(spec: &LevelSpec) -> Value {
    let grids = Outline::of(spec).snapshot(&spec.board, spec.random);
    let paths = |paths: &[Vec<Cell>]| unless_empty(paths.iter().map(|path| cells(path.iter().copied())));
    let gnome = |&Gnome { at, columns, rows }: &Gnome| json!({"at": cell(at), "size": [columns, rows]});
    let portals = spec.portals.iter().map(|portal| json!({"from": cell(portal.from), "to": cell(portal.to)}));
    without_nulls(json!({
        "format": spec.format(),
        "id": spec.id,
        "name": spec.name,
        "rules": (spec.rules == RuleSet::Lively).then_some("lively"),
        "colors": (spec.weights.len() != Color::ALL.len()).then_some(spec.weights.len()),
        "weights": spec.weights.iter().any(|&weight| weight != 1).then_some(&spec.weights[..]),
        "limit": match spec.limit {
            Limit::Moves(moves) => json!({"moves": moves}),
            Limit::Seconds(seconds) => json!({"seconds": seconds}),
        },
        "goals": unless_empty(spec.goals.iter().map(goal)),
        "stars": spec.stars,
        "board": grids.board,
        "frost": (!spec.board.frost[0].is_empty()).then_some(grids.frost),
        "locks": (!spec.board.locked.is_empty()).then_some(grids.locks),
        "cover": grids.cover,
        "floor": grids.floor,
        "spawners": spec.spawners.map(cells),
        "exits": unless_empty(spec.exits.into_iter().map(cell)),
        "portals": unless_empty(portals),
        "belts": paths(&spec.belts),
        "caterpillars": paths(&spec.caterpillars),
        "trails": paths(&spec.trails),
        "gnomes": unless_empty(spec.gnomes.iter().map(gnome)),
        "acorn_every": spec.drop_interval(Kind::Acorn),
        "drops": drops(spec),
        "queue": queues(spec),
        "boosters": (!spec.boosters).then_some(false),
        "hard": spec.hard.then_some(true),
        "lesson": spec.lesson.as_ref().map(lesson),
        "deals": unless_empty(spec.deals.iter().map(stored_deal)),
    }))
}

fn unless_empty(items: impl Iterator<Item = Value>) -> Option<Vec<Value>> {
    Some(items.collect::<Vec<_>>()).filter(|items| !items.is_empty())
}

fn goal(goal: &Goal) -> Value {
    let color = if let Target::Color(color) = goal.target { Some(color.letter()) } else { None };
    without_nulls(json!({"kind": goal.target.kind(), "color": color, "count": goal.count}))
}

fn cell(cell: Cell) -> Value {
    json!([cell.column, cell.row])
}

fn cells(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(cell).collect()
}

fn lesson(lesson: &Lesson) -> Value {
    match lesson.action() {
        Action::Fire(special) => json!({"text": lesson.text, "fire": cell(special)}),
        _ => json!({"text": lesson.text, "from": cell(lesson.from), "to": cell(lesson.target)}),
    }
}

fn drops(spec: &LevelSpec) -> Option<Map<String, Value>> {
    let entry = |&kind: &Kind| Some((kind.rule().token.to_owned(), spec.drop_interval(kind)?.into()));
    Some(Kind::DROPPED[1..].iter().filter_map(entry).collect::<Map<_, _>>()).filter(|drops| !drops.is_empty())
}

fn stored_deal(deal: &StoredDeal) -> Value {
    let word = |action: &Action| {
        let (from, target) = action.gesture()?;
        let direction = MOVE_LETTERS.into_iter().find(|&(_, columns, rows)| from.offset(columns, rows) == target);
        direction.map(|(letter, ..)| format!("{}{}{}", from.column, from.row, char::from(letter)))
    };
    let words: Vec<String> = deal.moves.iter().filter_map(word).collect();
    json!({"seed": deal.seed, "win": words.join(" ")})
}

fn queues(spec: &LevelSpec) -> Option<Map<String, Value>> {
    let mut queues = Map::new();
    for (column, queue) in spec.queues.iter().enumerate().filter(|(_, queue)| !queue.is_empty()) {
        let letters: String = queue.iter().map(|color| color.letter()).collect();
        queues.insert(column.to_string(), letters.into());
    }
    (!queues.is_empty()).then_some(queues)
}
