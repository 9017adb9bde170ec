//! The board as the designer sees it, with what the checks and the bot have marked on it.

use super::EditorState;
use super::layout::BoardArea;
use super::tools::EditorTool;
use crate::editing::{Brush, Mirror, Playtest};
use crate::engine::{Ease, Rect, Seconds, Span, TextStyle, Tint};
use crate::resources::{Art, animal};
use crate::rules::match3::{Cell, CellMap, CellSet, Content, LevelSpec, Problem};
use crate::ui::{Painter, motion, palette};
use crate::views::board;
use crate::views::board::{BoardStyle, CellLayers, Figure, Pose, center_of};
use glam::{Vec2, vec2};

const ALARM: Tint = Tint::hex(0xff2e48);
const HEAT: Tint = Tint::hex(0xff4a00);
/// A cell's heat below this fraction of the losses is noise, and is not shown.
const MIN_HEAT: f32 = 0.08;
/// The heat map fades in over this many losses, because it would flicker with fewer samples.
const SETTLED_LOSSES: f32 = 24.0;

pub struct Canvas {
    shown: LevelSpec,
    /// When each cell's content was last changed.
    popped: CellMap<Span>,
    /// The cell that the arrow keys are on.
    pub cursor: Option<Cell>,
}

impl Canvas {
    pub fn new(spec: &LevelSpec) -> Self {
        Self { shown: spec.clone(), popped: CellMap::filled(Span::PAST), cursor: None }
    }

    /// Updates the canvas to show `spec`. Returns the cells whose content has changed.
    pub fn sync_to(&mut self, spec: &LevelSpec, now: Seconds) -> CellSet {
        let look =
            |spec: &LevelSpec, cell| (spec.random.contains(cell), spec.board.content(cell), spec.board.over(cell));
        let changed: CellSet =
            spec.cells.into_iter().filter(|&cell| look(spec, cell) != look(&self.shown, cell)).collect();
        for cell in changed {
            self.popped[cell] = Span::new(now, motion::APPEAR);
        }
        self.cursor.take_if(|cursor| cursor.column >= spec.columns || cursor.row >= spec.rows);
        self.shown = spec.clone();
        changed
    }

    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        state: &EditorState,
        board_area: BoardArea,
        tool: EditorTool,
        shown_problem: Option<&Problem>,
    ) {
        let (session, spec) = (&state.session, state.session.draft.spec());
        painter.group(board_area.area.min, board_area.cell, 1.0, |painter| {
            draw_holes(painter, spec);
            draw_spec(painter, spec, &BoardStyle::COTTAGE, |painter, cell| {
                if painter.reduces_motion() {
                    1.0
                } else {
                    0.5 + 0.5 * Ease::Overshoot.at(painter.progress(self.popped[cell]))
                }
            });
            for cell in session.unreachable_cells() {
                painter.art(Art::EditUnfed, center_of(cell), 1.0);
            }
            draw_spawners_and_queues(painter, spec, tool);
            draw_mirror_lines(painter, spec, session.draft.mirror);
            if state.shows_heat
                && let Some(playtest) = session.playtest()
            {
                draw_heat(painter, spec, playtest);
            }
            draw_lesson(painter, spec);
            session
                .problems()
                .iter()
                .for_each(|problem| draw_problem(painter, problem, Some(problem) == shown_problem));
            for &cell in session.draft.joined_cells().iter().chain(&self.cursor) {
                painter.art(Art::SelectionRing, center_of(cell), 1.12);
            }
        });
    }
}

/// Draws a level spec in cell units, with a placeholder in each random cell. `zoom` returns the scale of a cell's
/// content.
fn draw_spec(painter: &mut Painter, spec: &LevelSpec, style: &BoardStyle, zoom: impl Fn(&mut Painter, Cell) -> f32) {
    board::without_idle_motion(painter, |painter| {
        board::draw_styled_floor(painter, spec, style);
        draw_cells(painter, spec, zoom);
    });
}

/// Leaves out the placeholders and the frame's gleam. They are too small to see, and would be thousands of sprites on a page
/// of these.
pub fn draw_thumbnail(painter: &mut Painter, spec: &LevelSpec) {
    let style = BoardStyle { gleam: Tint::CLEAR, ..BoardStyle::COTTAGE };
    draw_spec(painter, spec, &style, |_, cell| if spec.random.contains(cell) { 0.0 } else { 1.0 });
}

fn draw_cells(painter: &mut Painter, spec: &LevelSpec, zoom: impl Fn(&mut Painter, Cell) -> f32) {
    let board = &spec.board;
    let mut layers = CellLayers::of(spec, board);
    // A gnome that lacks its frost must still be seen, to be mended.
    layers.gnomes = spec.gnomes.iter().map(|gnome| gnome.at).collect();
    board::draw_beneath(painter, spec, &layers, |cell| Figure::on(board, cell).into(), |_| 0.0);
    let on_belts: CellSet = spec.belts.iter().flatten().copied().collect();
    let gnomes = spec.gnome_cells();
    for cell in spec.cells.into_iter().rev() {
        let center = center_of(cell);
        let zoom = zoom(painter, cell);
        if zoom == 0.0 {
            continue;
        }
        let content = board.content(cell);
        if spec.random.contains(cell) {
            // The placeholder is smaller on a belt or gnome, so that those can be seen.
            let width = if (on_belts | gnomes).contains(cell) { 0.42 } else { 0.66 };
            painter.add(painter.sprite(Art::EditRandom, center, width * zoom).faded(0.8));
        } else if content == Content::Empty {
            painter.art(Art::EditEmpty, center, 0.9 * zoom);
        }
        let pose = Pose { scale: Vec2::splat(zoom), ..Pose::AT_REST };
        Figure::on(board, cell).draw(painter, Some((spec, cell)), center, pose);
    }
    board::draw_above(painter, spec, &layers, |cell| Figure::on(board, cell).into());
    // The designer needs to know what the mist hides.
    for cell in layers.misty - spec.random {
        let pose = Pose { scale: Vec2::splat(0.4), ..Pose::AT_REST };
        Figure::on(board, cell).draw(painter, None, center_of(cell) - 0.28, pose);
    }
}

/// Holes are squares of turf, so that the whole of the board's size can be seen and touched.
fn draw_holes(painter: &mut Painter, spec: &LevelSpec) {
    for cell in spec.extent() - spec.cells {
        let shade = if (cell.column + cell.row) % 2 == 0 { 0.3 } else { 0.42 };
        painter.fill(
            Art::Solid,
            Rect::around(center_of(cell), Vec2::ONE),
            palette::LAWN.towards(palette::HEDGE, shade),
        );
    }
}

/// Draws the default spawners while the spawner or queue tool is selected, and each queue's first animal and length.
fn draw_spawners_and_queues(painter: &mut Painter, spec: &LevelSpec, tool: EditorTool) {
    if matches!(tool, EditorTool::Queue | EditorTool::Brush(Brush::Spawner)) {
        for cell in spec.spawner_cells() - board::marked_spawners(spec) {
            painter.art(Art::Spawner, center_of(cell) - vec2(0.0, 0.54), 0.96);
        }
    }
    for (column, queue) in (0..).zip(&spec.queues) {
        let Some(&first) = queue.first() else { continue };
        let inlet = spec.spawner_cells().into_iter().find(|cell| cell.column == column).unwrap_or(Cell::new(column, 0));
        let at = center_of(inlet) - vec2(0.0, 0.58);
        painter.art(animal(first).faces[0], at - vec2(0.17, 0.0), 0.48);
        let style = TextStyle::new(0.34, Tint::WHITE).outlined(palette::FLOOR).left().within(0.4);
        painter.text(queue.len(), at + vec2(0.08, 0.0), style);
    }
}

fn draw_mirror_lines(painter: &mut Painter, spec: &LevelSpec, mirror: Mirror) {
    let size = vec2(spec.columns as f32, spec.rows as f32);
    for (along, is_on) in [(Vec2::Y, mirror.flips_columns()), (Vec2::X, mirror.flips_rows())] {
        let dashes = if is_on { size.dot(along) as i32 } else { -1 };
        for dash in 0..=dashes {
            let center = size / 2.0 + along * (dash as f32 - dashes as f32 / 2.0);
            painter.fill(Art::Solid, Rect::around(center, along * 0.36 + 0.05), palette::PALE_GOLD.faded(0.85));
        }
    }
}

fn draw_heat(painter: &mut Painter, spec: &LevelSpec, playtest: &Playtest) {
    let losses = (playtest.report().games - playtest.report().wins) as f32;
    let settled = if playtest.is_over() { 1.0 } else { (losses / SETTLED_LOSSES).min(1.0) };
    let hottest = spec.cells.into_iter().map(|cell| playtest.heat(cell)).fold(0.0, f32::max);
    for cell in spec.cells.into_iter().filter(|&cell| playtest.heat(cell) >= MIN_HEAT) {
        let (center, heat) = (center_of(cell), playtest.heat(cell) / hottest);
        painter.fill(Art::Solid, Rect::around(center, Vec2::splat(0.96)), HEAT.faded(0.6 * heat * settled));
        painter.add(painter.sprite(Art::EditFlame, center + vec2(0.25, -0.22), 0.26 + 0.34 * heat).faded(settled));
    }
}

fn draw_lesson(painter: &mut Painter, spec: &LevelSpec) {
    if let Some(lesson) = &spec.lesson {
        for cell in [lesson.from, lesson.target] {
            painter.add(painter.sprite(Art::EditRing, center_of(cell), 1.04).tinted(palette::PALE_GOLD));
        }
        painter.art(Art::PointingHand, center_of(lesson.from) + vec2(0.28, 0.32), 0.62);
    }
}

fn draw_problem(painter: &mut Painter, problem: &Problem, is_shown: bool) {
    for cell in problem.cells {
        painter.add(painter.sprite(Art::EditRing, center_of(cell), 1.08).tinted(ALARM).faded(if is_shown {
            1.0
        } else {
            0.6
        }));
    }
    if is_shown && let Some(first) = problem.cells.first() {
        alarm_badge(painter, center_of(first) - 0.36, 0.5);
    }
}

pub fn alarm_badge(painter: &mut Painter, center: Vec2, width: f32) {
    painter.art(Art::Badge, center, width);
    painter.text(
        "!",
        center - vec2(0.0, width * 0.03),
        TextStyle::new(width * 0.62, Tint::WHITE).outlined(palette::ON_RED),
    );
}
