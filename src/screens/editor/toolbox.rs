//! The tools as buttons.

use super::dialogs::KeypadField;
use super::labels;
use super::layout::{KEY, Layout, key_at};
use super::messages::EditorMessage;
use super::tools::{EditorTool, PieceKind, ToolSelection, ToolTab, has_typed_count};
use crate::editing::{Brush, Edge, LevelChange};
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::resources::{Art, Localize, Phrase, animal, text};
use crate::rules::match3::{Color, Content, Counter, LevelSpec, Piece, Slot};
use crate::ui::{ButtonOptions, Painter, column, cut_right, cut_top, labelled_pill, narrowed, palette};
use crate::views::board::{Figure, Look, Pose, draw_frame_round_hole, draw_mist_plate, is_bank};
use glam::{Vec2, vec2};

const RUBBER: EditorTool = EditorTool::Brush(Brush::Rubber);

pub fn draw(painter: &mut Painter, selection: &ToolSelection, layout: &Layout) {
    if layout.playtest.is_some() {
        draw_all(painter, selection, layout.tools)
    } else {
        draw_tabbed(painter, selection, layout)
    }
}

/// The tabs and the tools of the open one, on a panel that runs off the foot of the screen.
fn draw_tabbed(painter: &mut Painter, selection: &ToolSelection, layout: &Layout) {
    const ACROSS: usize = 7;
    let tools = layout.tools;
    painter.panel(
        Art::Panel,
        Rect { min: tools.min - vec2(18.0, 0.0), max: vec2(tools.max.x + 18.0, layout.screen.max.y + 100.0) },
    );
    let mut inside = narrowed(tools, ACROSS as f32 * KEY).inset(Insets::new(34.0, 0.0, 0.0, 0.0));
    let mut tabs = cut_top(&mut inside, KEY);
    tool_button(painter, selection, RUBBER, cut_right(&mut tabs, KEY));
    draw_tabs(painter, &ToolTab::ALL, selection.tab, tabs);
    draw_tab_tools(painter, selection, selection.tab, inside, ACROSS);
}

/// The board's and animals' tools, and under them the tabs of the elements.
fn draw_all(painter: &mut Painter, selection: &ToolSelection, panel: Rect) {
    const ACROSS: usize = 5;
    painter.panel(Art::Panel, panel);
    let mut inside = narrowed(panel, ACROSS as f32 * KEY).inset(Insets::new(44.0, 0.0, 0.0, 0.0));
    for (tab, rows) in [(ToolTab::Board, 2.0), (ToolTab::Animals, 3.0)] {
        draw_tab_tools(painter, selection, tab, cut_top(&mut inside, rows * KEY + 16.0), ACROSS);
    }
    let mut tabs = cut_top(&mut inside, KEY);
    tool_button(painter, selection, RUBBER, cut_right(&mut tabs, KEY));
    draw_tabs(painter, &ToolTab::ALL[2..], selection.element_tab, tabs);
    draw_tab_tools(painter, selection, selection.element_tab, inside, ACROSS);
}

fn draw_tabs(painter: &mut Painter, tabs: &[ToolTab], open: ToolTab, row: Rect) {
    for (index, &tab) in tabs.iter().enumerate() {
        let (name, icon) = match tab {
            ToolTab::Board => (text::EDITOR_BOARD, Art::EditSize),
            ToolTab::Animals => (text::EDITOR_ANIMALS, Art::Fox),
            ToolTab::Blockers => (text::EDITOR_BLOCKERS, Art::Stone3),
            ToolTab::Things => (text::EDITOR_THINGS, Art::Pot1),
            ToolTab::Layers => (text::EDITOR_LAYERS, Art::Frost1),
        };
        let area = column(row, index, tabs.len());
        let pill = Rect::around(Vec2::ZERO, vec2(area.size().x - 6.0, 112.0));
        painter
            .button(EditorMessage::ToolTab(tab), name, area, |painter| {
                painter.pill(if tab == open { Art::PillBlue } else { Art::PillWood }, pill);
                painter.art(icon, vec2(0.0, -6.0), if tab == open { 88.0 } else { 72.0 });
            })
            .tooltip(name);
    }
}

pub fn tab_button(painter: &mut Painter, message: EditorMessage, area: Rect, label: impl Localize, is_open: bool) {
    let label = &label as &dyn Localize;
    painter.button(message, label, area, |painter| {
        let pill = Rect::around(Vec2::ZERO, vec2(area.size().x - 8.0, 100.0));
        labelled_pill(painter, if is_open { Art::PillBlue } else { Art::PillWood }, pill, label);
    });
}

fn draw_tab_tools(painter: &mut Painter, selection: &ToolSelection, tab: ToolTab, area: Rect, across: usize) {
    let mut keys = (0..).map(|index| key_at(area, index, across));
    for (tool, key) in tab.tools().zip(keys.by_ref()) {
        tool_button(painter, selection, tool, key);
    }
    let mut option = |painter: &mut Painter, message, label, face: &dyn Fn(&mut Painter)| {
        option_button(painter, message, label, keys.next().unwrap_or(area), face);
    };
    let number = |painter: &mut Painter, number: u16| {
        painter.text(number, Vec2::ZERO, TextStyle::new(72.0, palette::TEXT).within(90.0));
    };
    if tab == ToolTab::Animals {
        let message = EditorMessage::Enter(KeypadField::Fuse);
        option(painter, message, text::EDITOR_FUSE_LENGTH, &|painter| number(painter, selection.fuse));
    }
    let Some(held) = selection.held_element().filter(|_| tab == selection.tab) else { return };
    if held.kind.counts().len() > 1 {
        let is_typed = has_typed_count(held.kind);
        let message = if is_typed { EditorMessage::Enter(KeypadField::Count) } else { EditorMessage::NextCount };
        option(painter, message, text::EDITOR_COUNT, &|painter| match held.kind.rule().counter {
            Counter::Shell => painter.art(Look::of(held.kind).frames[usize::from(1 - held.count)], Vec2::ZERO, 96.0),
            _ => number(painter, held.count.into()),
        });
    }
    if let Some(color) = held.color {
        let face = animal(color).faces[0];
        option(painter, EditorMessage::NextColor, text::EDITOR_ITS_ANIMAL, &|painter| {
            painter.art(face, Vec2::ZERO, 96.0)
        });
    }
}

/// A button that changes something about the tool in hand.
fn option_button(
    painter: &mut Painter,
    message: EditorMessage,
    label: Phrase,
    area: Rect,
    face: &dyn Fn(&mut Painter),
) {
    painter
        .button(message, label, area, |painter| {
            painter.panel(Art::Bubble, Rect::around(Vec2::ZERO, Vec2::splat(KEY - 22.0)));
            face(painter);
            painter.art(Art::RoundBlue, vec2(46.0, 48.0), 54.0);
            painter.art(Art::IconEdit, vec2(46.0, 46.0), 34.0);
        })
        .tooltip(label);
}

fn tool_button(painter: &mut Painter, selection: &ToolSelection, tool: EditorTool, area: Rect) {
    let (is_held, about) = (selection.holds(tool), labels::tool(tool, selection));
    let label = if let EditorTool::Animal(color) = tool { text::ANIMAL[color as usize] } else { about };
    painter
        .button(EditorMessage::Take(tool), label, area, |painter| {
            painter.tinted_panel(
                Art::Bubble,
                Rect::around(Vec2::ZERO, Vec2::splat(KEY - 10.0)),
                Tint::hex(if is_held { 0x2c8cff } else { 0x30498e }),
            );
            if is_held {
                painter.add(painter.sprite(Art::EditRing, Vec2::ZERO, KEY + 8.0).tinted(palette::GOLD));
            }
            painter.group(Vec2::ZERO, 108.0, 1.0, |painter| picture(painter, selection, tool));
        })
        .tooltip(about);
}

/// Draws a tool's icon, one unit wide and centred on the origin.
fn picture(painter: &mut Painter, selection: &ToolSelection, tool: EditorTool) {
    let figure =
        |painter: &mut Painter, content: Content| Figure::from(content).draw(painter, None, Vec2::ZERO, Pose::AT_REST);
    let brush = match tool {
        EditorTool::Brush(brush) => brush,
        EditorTool::Animal(color) => Brush::Piece(Piece::Plain(color)),
        EditorTool::Element(kind) => Brush::Element(selection.element(kind)),
        EditorTool::PieceKind(PieceKind::Plain) => {
            return painter.art(animal(selection.color).faces[0], Vec2::ZERO, 0.8);
        }
        EditorTool::PieceKind(kind) => Brush::Piece(selection.piece(kind)),
        EditorTool::Nothing => return,
        EditorTool::Size => return painter.art(Art::EditSize, Vec2::ZERO, 0.85),
        EditorTool::Queue => {
            let line = [(Color::C, -0.27), (Color::B, 0.0), (Color::D, 0.27)];
            return line.into_iter().for_each(|(color, y)| painter.art(animal(color).faces[0], vec2(y * 0.7, y), 0.56));
        }
    };
    match brush {
        Brush::Empty => painter.art(Art::EditEmpty, Vec2::ZERO, 1.1),
        Brush::Piece(piece) => figure(painter, Content::Piece(piece)),
        Brush::Element(element) if is_bank(element.kind) => {
            painter.art(Look::of(element.kind).icon, Vec2::ZERO, 1.05);
            painter.at(vec2(0.0, 0.2), |painter| draw_mist_plate(painter, element));
        }
        Brush::Element(element) if matches!(element.kind.rule().slot, Slot::Floor | Slot::Buried) => {
            painter.art(Look::of(element.kind).icon, Vec2::ZERO, 1.0)
        }
        Brush::Element(element) => figure(painter, Content::Element(element)),
        Brush::Random => painter.art(Art::EditRandom, Vec2::ZERO, 1.0),
        Brush::Hole => {
            painter.fill(Art::Solid, Rect::around(Vec2::ZERO, Vec2::splat(0.76)), palette::LAWN);
            painter.art(Art::GrassTuft, Vec2::ZERO, 0.62);
            painter.group(Vec2::ZERO, 0.92, 1.0, draw_frame_round_hole);
        }
        Brush::Spawner => {
            painter.art(Art::EditRandom, vec2(0.0, 0.22), 0.6);
            painter.art(Art::Spawner, vec2(0.0, -0.26), 1.05);
        }
        Brush::Exit => {
            painter.art(Art::Acorn, vec2(0.0, -0.22), 0.58);
            painter.art(Art::ExitArrow, vec2(0.0, 0.22), 0.72);
        }
        Brush::Portal => {
            painter.art(Art::BurrowExit, vec2(0.0, -0.25), 1.0);
            painter.art(Art::BurrowMouth, vec2(0.0, 0.27), 1.0);
        }
        Brush::Belt => {
            painter.art(Art::StreamStraight, Vec2::ZERO, 0.92);
            painter.art(Art::StreamRipple, Vec2::ZERO, 0.7);
        }
        Brush::Lesson => painter.art(Art::PointingHand, Vec2::ZERO, 0.8),
        Brush::Rubber => painter.art(Art::EditRubber, Vec2::ZERO, 1.0),
    }
}

/// Draws the minus and plus buttons at each edge of the board. They stay in place while the board is resized.
pub fn draw_resizers(painter: &mut Painter, spec: &LevelSpec, canvas: Rect) {
    let reach = Vec2::splat((canvas.size().min_element() - KEY) / 2.0);
    let edges = [(Edge::Top, Vec2::NEG_Y), (Edge::Bottom, Vec2::Y), (Edge::Left, Vec2::NEG_X), (Edge::Right, Vec2::X)];
    for ((edge, outward), what) in edges.into_iter().zip(text::EDITOR_EDGE) {
        for cells in [-1, 1] {
            let center = canvas.center() + outward * reach + outward.perp().abs() * cells as f32 * KEY / 2.0;
            let is_usable = edge.size_after(spec, cells).is_some();
            step_button(
                painter,
                EditorMessage::Change(LevelChange::Resize(edge, cells)),
                what,
                cells > 0,
                center,
                is_usable,
            );
        }
    }
    let style = TextStyle::new(60.0, Tint::WHITE).outlined(palette::ON_GREEN);
    painter.text(format_args!("{} x {}", spec.columns, spec.rows), canvas.center() + reach * vec2(0.72, 1.0), style);
}

/// A plus if `is_up`, and otherwise a minus. `what` names the number that it changes.
pub fn step_button(
    painter: &mut Painter,
    message: EditorMessage,
    what: Phrase,
    is_up: bool,
    center: Vec2,
    is_usable: bool,
) {
    if is_up {
        round_button(painter, message, text::More { what }, center, Art::IconPlus, is_usable);
    } else {
        round_button(painter, message, text::Less { what }, center, Art::IconMinus, is_usable);
    }
}

/// A round button. It is drawn smaller than its touch area, and grey when it would do nothing.
pub fn round_button<'p>(
    painter: &'p mut Painter,
    message: EditorMessage,
    label: impl Localize,
    center: Vec2,
    icon: Art,
    is_usable: bool,
) -> ButtonOptions<'p> {
    let disc = if is_usable { Art::RoundBlue } else { Art::RoundGrey };
    painter.disc_button(message, label, Rect::around(center, Vec2::splat(KEY)), [disc, icon], 116.0)
}
