//! The tools as buttons.

use super::dialogs::Figure;
use super::layout::{KEY, Layout, column, cut_right, cut_top, key_at, narrowed};
use super::tools::{Drawer, Hand, Kind, Tool};
use super::{Command, words};
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::rules::match3::{Color, Content, Piece, Plan};
use crate::screens::art::{Art, animal};
use crate::screens::board::{Pose, draw_figure};
use crate::screens::buttons::labelled_pill;
use crate::screens::painter::Painter;
use crate::screens::palette;
use crate::screens::words::{Phrase, Wording};
use crate::workshop::{Brush, Change, Edge};
use glam::{Vec2, vec2};

const RUBBER: Tool = Tool::Brush(Brush::Rubber);

pub fn draw(painter: &mut Painter, hand: &Hand, layout: &Layout) {
    if layout.playtest.is_some() { draw_all(painter, hand, layout.tools) } else { draw_one(painter, hand, layout) }
}

/// Tabs and one drawer, on a panel that runs off the foot of the screen.
fn draw_one(painter: &mut Painter, hand: &Hand, layout: &Layout) {
    const ACROSS: usize = 7;
    let tools = layout.tools;
    painter.panel(
        Art::Panel,
        Rect { min: tools.min - vec2(18.0, 0.0), max: vec2(tools.max.x + 18.0, layout.screen.max.y + 100.0) },
    );
    let mut inside = narrowed(tools, ACROSS as f32 * KEY).inset(Insets::new(34.0, 0.0, 0.0, 0.0));
    let mut tabs = cut_top(&mut inside, KEY);
    tool_button(painter, hand, RUBBER, cut_right(&mut tabs, KEY));
    for (index, drawer) in Drawer::ALL.into_iter().enumerate() {
        let area = column(tabs, index, Drawer::ALL.len());
        tab(painter, Command::Drawer(drawer), area, name(drawer), drawer == hand.drawer);
    }
    draw_drawer(painter, hand, hand.drawer, inside, ACROSS);
}

fn draw_all(painter: &mut Painter, hand: &Hand, panel: Rect) {
    const ACROSS: usize = 5;
    painter.panel(Art::Panel, panel);
    let mut inside = panel.inset(Insets::new(36.0, 0.0, 0.0, 0.0));
    for drawer in Drawer::ALL {
        let heading = cut_top(&mut inside, 62.0);
        painter.text(name(drawer), heading.center() + vec2(0.0, 4.0), TextStyle::new(50.0, palette::TEXT));
        let rows = (drawer.tools().len() + usize::from(drawer == Drawer::Animals)).div_ceil(ACROSS);
        draw_drawer(painter, hand, drawer, cut_top(&mut inside, rows as f32 * KEY), ACROSS);
    }
    tool_button(painter, hand, RUBBER, key_at(inside.moved(vec2(0.0, 6.0)), 0, 1));
}

fn name(drawer: Drawer) -> Phrase {
    [words::BOARD, words::ANIMALS, words::OBSTACLES][drawer as usize]
}

pub fn tab(painter: &mut Painter, command: Command, area: Rect, label: impl Wording, is_open: bool) {
    painter.button(command.into(), area, |painter| {
        let pill = Rect::around(Vec2::ZERO, vec2(area.size().x - 8.0, 100.0));
        labelled_pill(painter, if is_open { Art::PillBlue } else { Art::PillWood }, pill, label);
    });
}

fn draw_drawer(painter: &mut Painter, hand: &Hand, drawer: Drawer, area: Rect, across: usize) {
    for (index, &tool) in drawer.tools().iter().enumerate() {
        tool_button(painter, hand, tool, key_at(area, index, across));
    }
    if drawer == Drawer::Animals {
        painter.button(Command::Enter(Figure::Fuse).into(), key_at(area, drawer.tools().len(), across), |painter| {
            painter.art(Art::FuseBadge, Vec2::ZERO, 136.0);
            painter.text(hand.fuse, vec2(-4.0, 11.0), TextStyle::new(56.0, palette::ON_RED).within(66.0));
            painter.art(Art::RoundBlue, vec2(42.0, 44.0), 54.0);
            painter.art(Art::IconEdit, vec2(42.0, 42.0), 34.0);
        });
        painter.explained(words::FUSE_LENGTH);
    }
}

fn tool_button(painter: &mut Painter, hand: &Hand, tool: Tool, area: Rect) {
    let is_held = hand.holds(tool);
    painter.button(Command::Take(tool).into(), area, |painter| {
        painter.tinted_panel(
            Art::Bubble,
            Rect::around(Vec2::ZERO, Vec2::splat(KEY - 10.0)),
            Tint::hex(if is_held { 0x2c8cff } else { 0x30498e }),
        );
        if is_held {
            painter.add(painter.sprite(Art::EditRing, Vec2::ZERO, KEY + 8.0).tinted(palette::GOLD));
        }
        painter.group(Vec2::ZERO, 108.0, 1.0, |painter| picture(painter, hand, tool));
    });
    painter.explained(words::tool(tool));
}

/// One unit across.
fn picture(painter: &mut Painter, hand: &Hand, tool: Tool) {
    let figure =
        |painter: &mut Painter, content, locks| draw_figure(painter, content, locks, Vec2::ZERO, Pose::AT_REST);
    let brush = match tool {
        Tool::Brush(brush) => brush,
        Tool::Animal(color) => Brush::Put(Content::Piece(Piece::Plain(color))),
        Tool::Kind(Kind::Plain) => {
            return painter.art(animal(hand.color).faces[0], Vec2::ZERO, 0.8);
        }
        Tool::Kind(kind) => Brush::Put(Content::Piece(hand.piece(kind))),
        Tool::Size => return painter.art(Art::EditSize, Vec2::ZERO, 0.85),
        Tool::Queue => {
            let line = [(Color::C, -0.27), (Color::B, 0.0), (Color::D, 0.27)];
            return line.into_iter().for_each(|(color, y)| painter.art(animal(color).faces[0], vec2(y * 0.7, y), 0.56));
        }
    };
    match brush {
        Brush::Put(Content::Empty) => painter.art(Art::EditEmpty, Vec2::ZERO, 1.1),
        Brush::Put(content) => figure(painter, content, 0),
        Brush::Lock(layers) => figure(painter, Content::Empty, layers),
        Brush::Frost(layers) => painter.art(if layers == 1 { Art::Frost1 } else { Art::Frost2 }, Vec2::ZERO, 0.92),
        Brush::Random => painter.art(Art::EditRandom, Vec2::ZERO, 1.0),
        Brush::Hole => {
            painter.fill(Art::Solid, Rect::around(Vec2::ZERO, Vec2::splat(0.76)), palette::LAWN);
            painter.art(Art::GrassTuft, Vec2::ZERO, 0.62);
            for (turns, corner) in (0..4_u8).zip([vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)]) {
                let angle = f32::from(turns) * std::f32::consts::FRAC_PI_2;
                painter.add(painter.sprite(Art::FrameInnerCorner, corner * 0.23, 0.46).turned(angle));
            }
        }
        Brush::Spawner => {
            painter.art(Art::EditRandom, vec2(0.0, 0.22), 0.6);
            painter.art(Art::Spawner, vec2(0.0, -0.26), 1.05);
        }
        Brush::Exit => {
            painter.art(Art::Acorn, vec2(0.0, -0.22), 0.58);
            painter.art(Art::ExitArrow, vec2(0.0, 0.22), 0.72);
        }
        Brush::Portal => [(Art::PortalOut, -0.26), (Art::PortalIn, 0.26)].into_iter().for_each(|(art, y)| {
            painter.add(painter.sprite(art, vec2(0.0, y), 0.0).sized(vec2(1.06, 0.66)).tinted(palette::PORTALS[0]));
        }),
        Brush::Belt => [Art::BeltSlats, Art::BeltRails].into_iter().for_each(|art| painter.art(art, Vec2::ZERO, 0.92)),
        Brush::Lesson => painter.art(Art::PointingHand, Vec2::ZERO, 0.8),
        Brush::Rubber => painter.art(Art::EditRubber, Vec2::ZERO, 1.0),
    }
}

/// A minus and a plus at each side. They stay put while the board grows between them.
pub fn draw_resizers(painter: &mut Painter, plan: &Plan, canvas: Rect) {
    let reach = Vec2::splat((canvas.size().min_element() - KEY) / 2.0);
    let edges = [(Edge::Top, Vec2::NEG_Y), (Edge::Bottom, Vec2::Y), (Edge::Left, Vec2::NEG_X), (Edge::Right, Vec2::X)];
    for (edge, outward) in edges {
        for (cells, icon) in [(-1, Art::IconMinus), (1, Art::IconPlus)] {
            let center = canvas.center() + outward * reach + outward.perp().abs() * cells as f32 * KEY / 2.0;
            let is_usable = edge.size_after(plan, cells).is_some();
            round_button(painter, Command::Change(Change::Resize(edge, cells)), center, icon, is_usable);
        }
    }
    let style = TextStyle::new(60.0, Tint::WHITE).outlined(palette::ON_GREEN);
    painter.text(format_args!("{} x {}", plan.columns, plan.rows), canvas.center() + reach * vec2(0.72, 1.0), style);
}

/// Smaller to the eye than to the finger, and grey when it would do nothing.
pub fn round_button(painter: &mut Painter, command: Command, center: Vec2, icon: Art, is_usable: bool) {
    let disc = if is_usable { Art::RoundBlue } else { Art::RoundGrey };
    painter.disc_button(command.into(), Rect::around(center, Vec2::splat(KEY)), disc, icon, 116.0);
}
