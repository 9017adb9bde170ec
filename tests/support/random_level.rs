//! Seeded levels that mix every element, and seeded actions to play on them.

use hedgerow::rules::Rng;
use hedgerow::rules::match3::{
    Action, Axis, Cell, Color, Element, Game, Goal, Goes, Kind, Level, LevelSpec, Shape, Slot, Status, Target,
};
use serde_json::{Value, json};

/// A column and a row.
type Place = [usize; 2];

/// A valid level. The same seed gives the same level, and one seed in three gives a level of format 1.
pub fn random_level(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let format = if seed.is_multiple_of(3) { 1 } else { LevelSpec::NEWEST_FORMAT };
    // Some drafts are rightly refused, for a line among their fixed pieces or portals that lead in a circle.
    (0..1000).find_map(|_| Draft::new(&mut rng, format).level()).expect("one draft in a thousand is playable")
}

/// Mostly a legal swap or firing; sometimes a bounce, a move off the board, a booster, a wait or `continue`.
pub fn random_action(level: &Level, game: &Game, rng: &mut Rng) -> Action {
    if game.status() != Status::Playing && rng.below(4) > 0 {
        return Action::Continue;
    }
    let mut along = |side: i32| match rng.below(20) {
        0 => -1,
        1 => side,
        _ => rng.below(side as u32) as i32,
    };
    let from = Cell::new(along(level.spec().columns), along(level.spec().rows));
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (0, 0), (2, 0)];
    let (columns, rows) = rng.pick(&steps).unwrap();
    let target = from.offset(columns, rows);
    let is_timed = game.milliseconds_left(level).is_some();
    let (specials, roll) = (game.board().specials(), rng.below(48));
    match roll {
        0..3 => Action::Swap { from, target },
        3..5 => Action::Mallet(from),
        5 => Action::Wand(from, Axis::Row),
        6 => Action::Wand(from, Axis::Column),
        7..9 => Action::Glove { from, target },
        9 => Action::Continue,
        10..18 if is_timed || roll == 10 => Action::Wait { milliseconds: rng.below(6000).into() },
        40 => Action::Fire(from),
        41 => Action::Fire(specials.pick(rng).unwrap_or(from)),
        42.. if !game.firings().is_empty() => Action::Fire(game.firings().pick(rng).unwrap()),
        _ => {
            // Left to chance, two specials are seldom still side by side when their swap comes up.
            let swaps: Vec<_> = game.swaps().iter().collect();
            let is_combo = |&(one, other): &(Cell, Cell)| specials.contains(one) && specials.contains(other);
            let combo = swaps.iter().copied().find(is_combo).filter(|_| rng.below(3) == 0);
            let (one, other) = combo.or_else(|| rng.pick(&swaps)).unwrap_or((from, target));
            let (from, target) = if rng.below(2) == 0 { (one, other) } else { (other, one) };
            if roll == 39 { Action::Glove { from, target } } else { Action::Swap { from, target } }
        }
    }
}

struct Draft<'a> {
    rng: &'a mut Rng,
    format: u8,
    is_lively: bool,
    colors: u32,
    tokens: Vec<Vec<String>>,
    /// The kinds of element that it uses.
    kinds: Vec<Kind>,
    caterpillars: Vec<Vec<Place>>,
    trails: Vec<Vec<Place>>,
}

impl<'a> Draft<'a> {
    fn new(rng: &'a mut Rng, format: u8) -> Self {
        let [columns, rows] = [(); 2].map(|()| 3 + rng.below(8) as usize);
        let is_lively = format > 1 && rng.below(2) == 0;
        // With squares, three colours cascade almost for ever, which is slow to check.
        let colors = rng.pick(&[3, 4, 4, 5, 5, 5, 6, 6]).unwrap() + u32::from(is_lively && rng.below(4) > 0);
        let tokens = vec![vec![".".to_owned(); columns]; rows];
        let (kinds, caterpillars, trails) = Default::default();
        let mut draft = Self { rng, format, is_lively, colors: colors.min(6), tokens, kinds, caterpillars, trails };
        draft.scatter(15, |_| "#".to_owned());
        if draft.chance(20) {
            draft.tokens[rows - 1][0] = "#".to_owned();
            draft.tokens[rows - 1][columns - 1] = "#".to_owned();
        }
        draft.scatter(15, |_| "_".to_owned());
        draft.scatter(30, |draft| draft.letter().to_string());
        draft.scatter(25, |draft| format!("{}{}", draft.letter(), draft.one_of(&['-', '|', '*'])));
        draft.scatter(10, |_| "@".to_owned());
        draft.scatter(4, |draft| format!("{}{}", draft.letter(), draft.between(1, 25)));
        if format > 1 {
            draft.scatter(25, |draft| format!("{}^", draft.letter()));
            draft.scatter(25, |draft| format!("{}{}", draft.letter(), draft.one_of(&['^', '^', '^', '-', '|', '*'])));
        }
        draft.choose_kinds();
        draft.place_things();
        draft
    }

    /// A few kinds show what each does alone, and many show how they get in each other's way.
    fn choose_kinds(&mut self) {
        let (format, percent) = (self.format, if self.format == 1 { 35 } else { self.one_of(&[6, 12, 20, 40]) });
        for kind in Kind::those(|rule| rule.format <= format && rule.shape != Shape::Part) {
            if self.chance(percent) {
                self.kinds.push(kind);
                match kind.rule().goes {
                    Goes::By(key) => self.kinds.push(key),
                    Goes::WhenThawed => self.kinds.push(Kind::Frost),
                    _ => {}
                }
            }
        }
    }

    fn place_things(&mut self) {
        let mut things = self.kinds_in(Slot::is_in_cell);
        // Trails come last, so that they can go through the rest.
        things.sort_by_key(|kind| kind.rule().goes == Goes::AtTrailEnd);
        let most = (self.cells().len() / (4 + 2 * things.len())).max(2) as u32;
        for kind in things {
            for _ in 0..self.between(1, most) {
                self.place_thing(kind);
            }
        }
    }

    /// Does nothing if it does not fit where it is first tried.
    fn place_thing(&mut self, kind: Kind) {
        let Some([column, row]) = self.rng.pick(&self.cells()) else { return };
        let is_open =
            |draft: &Self, place| draft.token(place).is_some_and(|token| Element::from_token(token).is_none());
        let (places, part) = match kind.rule().shape {
            Shape::Square => {
                (vec![[column, row], [column + 1, row], [column, row + 1], [column + 1, row + 1]], Kind::SquarePart)
            }
            Shape::Chain => (self.path([column, row], is_open), Kind::ChainPart),
            _ => (vec![[column, row]], kind),
        };
        if !places.iter().all(|&place| is_open(self, place)) {
            return;
        }
        if kind.rule().goes == Goes::AtTrailEnd {
            let can_clear =
                |token: &str| Element::from_token(token).is_none_or(|it| it.kind.rule().goes != Goes::Never);
            let is_unused = |draft: &Self, place| !draft.trails.iter().any(|trail| trail.contains(&place));
            let trail = self.path([column, row], |draft, place| {
                draft.token(place).is_some_and(can_clear) && is_unused(draft, place)
            });
            if trail.len() < 2 || !is_unused(self, trail[0]) {
                return;
            }
            self.trails.push(trail);
        }
        if kind.rule().shape == Shape::Chain {
            self.caterpillars.push(places.clone());
        }
        places.iter().for_each(|&[column, row]| self.tokens[row][column] = part.fresh().to_string());
        self.tokens[row][column] = self.element(kind).to_string();
    }

    /// A random walk of up to six cells.
    fn path(&mut self, start: Place, may_enter: impl Fn(&Self, Place) -> bool) -> Vec<Place> {
        let mut path = vec![start];
        for _ in 0..self.between(1, 6) {
            let [column, row] = path[path.len() - 1];
            let (columns, rows) = self.one_of(&[(1, 0), (-1, 0), (0, 1), (0, -1)]);
            let next = [column.wrapping_add_signed(columns), row.wrapping_add_signed(rows)];
            if !path.contains(&next) && may_enter(self, next) {
                path.push(next);
            }
        }
        path
    }

    /// Its count is mostly low, so that a short game sees it go.
    fn element(&mut self, kind: Kind) -> Element {
        let (least, most) = kind.counts().into_inner();
        let most = if self.chance(90) { most.min(5) } else { most };
        let color = kind.rule().has_color.then(|| Color::from_letter(self.letter()).unwrap());
        Element { kind, count: self.between(least.into(), most.into()) as u8, color }
    }

    fn level(mut self) -> Option<Level> {
        let mut spec = LevelSpec::from_json(self.file().to_string().as_bytes()).expect("a draft is well formed");
        spec.goals = (0..self.one_of(&[1, 1, 2, 3])).map(|_| self.goal(&spec)).collect();
        spec.checked().ok()
    }

    /// Its goal is a stand-in.
    fn file(&mut self) -> Value {
        let limit = match self.chance(25) {
            true => json!({ "seconds": self.between(1, 40) }),
            false => json!({ "moves": self.between(1, 20) }),
        };
        let mut file = json!({
            "format": self.format, "colors": self.colors, "limit": limit, "board": rows_of(&self.tokens),
            "goals": [{ "kind": "score", "count": 1 }],
        });
        type Maker<'a> = fn(&mut Draft<'a>) -> Value;
        let optional_keys: [(&str, u32, Maker); 10] = [
            ("name", 30, |draft| json!(draft.one_of(&["Thaw", "Bramble \"Row\"", "Grüne\\Hecke"]))),
            ("weights", 25, |draft| (0..draft.colors).map(|_| draft.between(1, 10)).collect()),
            ("stars", 50, |draft| [1, 3, 6].map(|times| times * 500 + draft.between(0, 900)).into_iter().collect()),
            ("spawners", 25, |draft| json!(draft.distinct_cells(0, 6))),
            ("exits", 60, Self::exits),
            ("portals", 30, Self::portals),
            ("belts", 25, Self::belts),
            ("acorn_every", 30, |draft| json!(draft.between(1, 15))),
            ("queue", 20, Self::queues),
            ("boosters", 10, |_| json!(false)),
        ];
        for (key, percent, make) in optional_keys {
            if self.chance(percent) {
                file[key] = make(self);
            }
        }
        self.add_what_is_over(&mut file);
        self.add_what_is_under(&mut file);
        if self.format > 1 {
            file["rules"] = json!(if self.is_lively { "lively" } else { "classic" });
            (file["caterpillars"], file["trails"]) = (json!(self.caterpillars), json!(self.trails));
            for kind in &Kind::DROPPED[1..] {
                if self.chance(if self.kinds.contains(kind) { 60 } else { 10 }) {
                    file["drops"][kind.rule().token] = json!(self.between(1, 12));
                }
            }
        }
        file
    }

    fn add_what_is_over(&mut self, file: &mut Value) {
        let (mut locks, mut covers) = (self.grid_of("0"), self.grid_of("."));
        let mut bare = self.cells();
        bare.retain(|&[column, row]| self.tokens[row][column] != "_");
        for kind in self.kinds_in(Slot::is_over_cell) {
            let is_cover = kind.rule().slot == Slot::Cover;
            for _ in 0..self.between(1, 1 + bare.len() as u32 / 10) {
                // A patch of one token, so that there are banks.
                let (Some(start), element) = (self.rng.pick(&bare), self.element(kind)) else { break };
                for place @ [column, row] in self.path(start, |_, place| bare.contains(&place)) {
                    match Element::from_token(&self.tokens[row][column]).map(|thing| thing.kind.rule().slot) {
                        None | Some(Slot::Falling) if is_cover => covers[row][column] = element.to_string(),
                        None => locks[row][column] = element.count.to_string(),
                        _ => continue,
                    }
                    bare.retain(|&other| other != place);
                }
            }
        }
        file["locks"] = rows_of(&locks);
        if self.format > 1 {
            file["cover"] = rows_of(&covers);
        }
    }

    fn add_what_is_under(&mut self, file: &mut Value) {
        let (mut frost, mut floor) = (self.grid_of("0"), self.grid_of("."));
        for kind in self.kinds_in(|slot| matches!(slot, Slot::Under | Slot::Floor)) {
            let percent = self.one_of(&[5, 20, 50, 85]);
            for [column, row] in self.cells() {
                match (self.chance(percent), kind.rule().slot) {
                    (true, Slot::Under) => frost[row][column] = self.element(kind).count.to_string(),
                    (true, _) => floor[row][column] = self.element(kind).to_string(),
                    (false, _) => {}
                }
            }
        }
        let (mut gnomes, mut unused) = (Vec::new(), self.cells());
        for _ in 0..3 * self.kinds_in(|slot| slot == Slot::Buried).len() {
            let Some([left, top]) = self.rng.pick(&unused) else { break };
            let [width, height] = [(); 2].map(|()| self.one_of(&[1, 1, 2, 2, 3]));
            let places: Vec<Place> = (0..width * height).map(|at| [left + at % width, top + at / width]).collect();
            if places.iter().all(|place| unused.contains(place)) {
                unused.retain(|place| !places.contains(place));
                places.iter().for_each(|&[column, row]| frost[row][column] = self.one_of(&["1", "1", "2"]).to_owned());
                gnomes.push(json!({ "at": [left, top], "size": [width, height] }));
            }
        }
        file["frost"] = rows_of(&frost);
        if self.format > 1 {
            (file["floor"], file["gnomes"]) = (rows_of(&floor), json!(gnomes));
        }
    }

    fn goal(&mut self, spec: &LevelSpec) -> Goal {
        let can_leave = |kind: Kind| kind.rule().goes != Goes::AtExit || !spec.exits.is_empty();
        let is_possible = |&kind: &Kind| (spec.has(kind) || spec.supplies(kind)) && can_leave(kind);
        let kinds: Vec<Kind> = Kind::those(|rule| rule.goal.is_some()).filter(is_possible).collect();
        let (target, count) = match self.rng.pick(&kinds).filter(|_| self.chance(70)) {
            Some(kind) => {
                let (target, has_no_end) =
                    (Target::Element(kind), spec.supplies(kind) || kind.rule().goes == Goes::Never);
                let most = if has_no_end { 8 } else { spec.count_of(kind).clamp(1, 8) };
                let is_all = target.can_be_all() && spec.has(kind) && self.chance(50);
                (target, (!is_all).then(|| self.between(1, most)))
            }
            None => match self.rng.below(3) {
                0 => (Target::Score, Some(self.one_of(&[200, 1500, 6000, 1_000_000_000]))),
                1 => (Target::Color(Color::from_letter(self.letter()).unwrap()), Some(self.between(1, 40))),
                _ => (Target::Specials, Some(self.between(1, 4))),
            },
        };
        Goal { target, count: count.map(u64::from) }
    }

    fn exits(&mut self) -> Value {
        let bottom_row = self.cells().into_iter().filter(|&[_, row]| row == self.tokens.len() - 1).collect();
        json!(if self.chance(60) { bottom_row } else { self.distinct_cells(1, 6) })
    }

    fn portals(&mut self) -> Value {
        let (mouths, far_ends) = (self.distinct_cells(1, 4), self.distinct_cells(4, 4));
        mouths.into_iter().zip(far_ends).map(|(from, to)| json!({ "from": from, "to": to })).collect()
    }

    /// One belt along a whole row, or one or two through scattered cells.
    fn belts(&mut self) -> Value {
        let belt_row = self.rng.below(self.tokens.len() as u32) as usize;
        match self.chance(60) {
            true => json!([self.cells().into_iter().filter(|&[_, row]| row == belt_row).collect::<Vec<_>>()]),
            false => self.distinct_cells(2, 8).chunks(4).map(|belt| json!(belt)).collect(),
        }
    }

    fn queues(&mut self) -> Value {
        let columns = (0..self.tokens[0].len()).step_by(self.between(1, 3) as usize);
        let mut queue = || (0..self.between(1, 6)).map(|_| self.letter()).collect::<String>();
        columns.map(|column| (column.to_string(), queue())).collect()
    }

    fn kinds_in(&self, is_slot: fn(Slot) -> bool) -> Vec<Kind> {
        Kind::those(|rule| is_slot(rule.slot)).filter(|kind| self.kinds.contains(kind)).collect()
    }

    fn grid_of(&self, token: &str) -> Vec<Vec<String>> {
        vec![vec![token.to_owned(); self.tokens[0].len()]; self.tokens.len()]
    }

    /// `None` off the board and in a hole.
    fn token(&self, [column, row]: Place) -> Option<&str> {
        Some(self.tokens.get(row)?.get(column)?.as_str()).filter(|&token| token != "#")
    }

    /// On some levels, writes a token over up to about `most_percent` of the cells.
    fn scatter(&mut self, most_percent: u32, token: fn(&mut Self) -> String) {
        let percent = if self.chance(35) { self.between(2, most_percent) } else { 0 };
        for [column, row] in self.cells() {
            if self.chance(percent) {
                self.tokens[row][column] = token(self);
            }
        }
    }

    fn cells(&self) -> Vec<Place> {
        let all = (0..self.tokens.len()).flat_map(|row| (0..self.tokens[0].len()).map(move |column| [column, row]));
        all.filter(|&[column, row]| self.tokens[row][column] != "#").collect()
    }

    fn distinct_cells(&mut self, fewest: u32, most: u32) -> Vec<Place> {
        let mut cells = self.cells();
        let count = cells.len().min(self.between(fewest, most) as usize);
        (0..count).map(|_| cells.swap_remove(self.rng.below(cells.len() as u32) as usize)).collect()
    }

    /// Now and then a colour that is not dealt.
    fn letter(&mut self) -> char {
        let colors = if self.chance(10) { 6 } else { self.colors };
        char::from(b'a' + self.rng.below(colors) as u8)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        self.rng.pick(choices).unwrap()
    }

    fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.rng.below(most - least + 1)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.below(100) < percent
    }
}

fn rows_of(tokens: &[Vec<String>]) -> Value {
    tokens.iter().map(|row| row.join(" ")).collect()
}
