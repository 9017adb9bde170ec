//! What `replay` prints for a game of the match-3.

use super::write_turns;
use hedgerow::rules::match3::{Action, Board, CellSet, Event, EventSink, Game, Level, Outcome, Replay, Status};
use serde_json::{Value, json};
use std::io::{self, Write};

/// What one action did.
struct Turn {
    outcome: Outcome,
    waves: Vec<Wave>,
    shuffled: bool,
    finale: bool,
    /// The cells hit so far in the current wave.
    hit: CellSet,
}

struct Wave {
    hit: CellSet,
    cleared: Board,
    fallen: Board,
    score: u64,
}

impl Turn {
    fn play(game: &mut Game, level: &Level, action: Action) -> Self {
        let mut turn =
            Self { outcome: Outcome::Ignored, waves: Vec::new(), shuffled: false, finale: false, hit: CellSet::EMPTY };
        turn.outcome = game.play_with_events(level, action, &mut turn);
        turn
    }
}

impl EventSink for Turn {
    fn on_event(&mut self, event: Event, board: &Board) {
        match (event, self.waves.last_mut()) {
            _ if self.finale => {}
            (Event::FinaleBegan, _) => self.finale = true,
            (Event::Shuffled { .. }, _) => self.shuffled = true,
            (Event::Hit { cell, .. }, _) => self.hit |= CellSet::of(cell),
            (Event::WaveCleared, _) => {
                self.waves.push(Wave { hit: std::mem::take(&mut self.hit), cleared: *board, fallen: *board, score: 0 })
            }
            (Event::WaveEnded { points }, Some(wave)) => (wave.fallen, wave.score) = (*board, points),
            _ => {}
        }
    }
}

pub fn write_json(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let (level, mut game) = (&replay.level, replay.start());
    let picture = |board: &Board| Value::from_iter(level.snapshot(board).grids());
    write!(out, r#"{{"start":{},"#, picture(game.board()))?;
    let turn = |&action: &Action| {
        let Turn { outcome, waves, shuffled, .. } = Turn::play(&mut game, level, action);
        let wave = |wave: &Wave| json!({"cleared": picture(&wave.cleared), "fallen": picture(&wave.fallen), "score": wave.score});
        json!({
            "action": action.to_string(), "result": outcome.to_string(), "waves": waves.iter().map(wave).collect::<Value>(),
            "shuffled": shuffled, "end": picture(game.board()),
        })
    };
    write_turns(out, replay.actions.iter().map(turn))?;
    let (status, score, moves_left) = (game.status(), game.score(), Value::from(game.moves_left(level)));
    writeln!(out, r#","status":"{status}","score":{score},"moves_left":{moves_left},"hash":"{:016x}"}}"#, game.hash())
}

pub fn write_log(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let (level, mut game) = (&replay.level, replay.start());
    writeln!(out, "seed {}", replay.seed)?;
    write_board(level, game.board(), out)?;
    for (number, &action) in (1..).zip(&replay.actions) {
        let before = *game.board();
        let turn = Turn::play(&mut game, level, action);
        writeln!(out, "\n{number}. {action}: {}", turn.outcome)?;
        for (number, wave) in (1..).zip(&turn.waves) {
            let cells: Vec<String> = wave.hit.into_iter().map(|cell| cell.to_string()).collect();
            writeln!(out, "  wave {number} hits {} and scores {}", cells.join(" "), wave.score)?;
            write_board(level, &wave.fallen, out)?;
        }
        if turn.waves.last().map_or(&before, |wave| &wave.fallen) != game.board() {
            let step = if turn.finale {
                "after the finale"
            } else if turn.shuffled {
                "after a shuffle"
            } else {
                "then"
            };
            writeln!(out, "  {step}")?;
            write_board(level, game.board(), out)?;
        }
    }
    let verdict = match game.status() {
        Status::Playing => "still playing".to_owned(),
        Status::Won => format!("won with {} of 3 stars", game.stars(level)),
        Status::Lost(loss) => format!("lost: {loss}"),
    };
    let left = match game.milliseconds_left(level) {
        Some(milliseconds) => format!("time left {milliseconds} ms"),
        None => format!("moves left {}", game.moves_left(level).unwrap_or(0)),
    };
    writeln!(out, "\n{verdict}; score {}; {left}; hash {:016x}", game.score(), game.hash())
}

/// The board, and beside it each other grid that the level uses.
fn write_board(level: &Level, board: &Board, out: &mut impl Write) -> io::Result<()> {
    let (now, at_first) = (level.snapshot(board), level.snapshot(&level.spec().board));
    let is_used = |rows: &[String]| rows.iter().any(|row| row.contains(|letter| !"0 ".contains(letter)));
    let mut lines = vec![String::new(); now.board.len()];
    for ((name, rows), (_, first)) in now.grids().zip(at_first.grids()).filter(|(_, (_, first))| is_used(first)) {
        let tokens = rows.iter().chain(first).flat_map(|row| row.split(' '));
        let width = tokens.map(str::len).max().filter(|_| level.format() > 1).unwrap_or(1);
        for (index, (line, row)) in lines.iter_mut().zip(rows).enumerate() {
            if name != "board" {
                *line += &format!("  {:<5} ", if index == 0 { name } else { "" });
            }
            let width = if name == "board" { width.max(2) } else { width };
            line.extend(row.split(' ').map(|token| format!("{token:<width$} ")));
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "    {}", line.trim_end()))
}
