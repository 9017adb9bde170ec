//! Which phrase names or explains each thing on these screens.

use super::tools::{EditorTool, PieceKind, ToolSelection};
use crate::editing::{Brush, IneffectiveSetting, Mirror, NumberField, TextField};
use crate::progress::Language;
use crate::resources::{Localize, Phrase, text};
use crate::rules::match3::{Content, Element, Fault, Goes, LevelSpec, Limit, Piece, Problem, Shape, Target};
use crate::views::board::about_content;

pub fn mirror(mirror: Mirror) -> Phrase {
    [text::EDITOR_MIRROR_OFF, text::EDITOR_MIRROR_LEFT_RIGHT, text::EDITOR_MIRROR_UP_DOWN, text::EDITOR_MIRROR_BOTH]
        [mirror as usize]
}

pub fn tool(tool: EditorTool, selection: &ToolSelection) -> Phrase {
    match tool {
        EditorTool::Animal(_) | EditorTool::PieceKind(PieceKind::Plain) => text::EDITOR_ANIMAL,
        EditorTool::PieceKind(PieceKind::Row) => text::EDITOR_ROW_BLASTER,
        EditorTool::PieceKind(PieceKind::Column) => text::EDITOR_COLUMN_BLASTER,
        EditorTool::PieceKind(PieceKind::Bomb) => text::EDITOR_BOMB,
        EditorTool::PieceKind(PieceKind::Flyer) => text::EDITOR_FLYER,
        EditorTool::Element(kind) => about_element(selection.element(kind)),
        EditorTool::PieceKind(PieceKind::Fuse) => text::EDITOR_FUSE,
        EditorTool::Nothing => text::EDITOR_CHOOSE_A_TOOL,
        EditorTool::Queue => text::EDITOR_QUEUE,
        EditorTool::Size => text::EDITOR_SIZE,
        EditorTool::Brush(brush) => match brush {
            Brush::Random => text::EDITOR_RANDOM,
            Brush::Hole => text::EDITOR_HOLE,
            Brush::Empty => text::EDITOR_EMPTY,
            Brush::Piece(Piece::Rainbow) => text::EDITOR_RAINBOW,
            Brush::Piece(_) => text::EDITOR_ANIMAL,
            Brush::Element(element) => about_element(element),
            Brush::Spawner => text::EDITOR_SPAWNER,
            Brush::Exit => text::EDITOR_EXIT,
            Brush::Portal => text::EDITOR_PORTAL,
            Brush::Belt => text::EDITOR_BELT,
            Brush::Lesson => text::EDITOR_LESSON_SWAP,
            Brush::Rubber => text::EDITOR_RUBBER,
        },
    }
}

/// How to paint an element that takes a gesture of its own, and otherwise what it does.
fn about_element(element: Element) -> Phrase {
    match (element.kind.rule().shape, element.kind.rule().goes) {
        (Shape::Chain, _) => text::EDITOR_CATERPILLAR,
        (_, Goes::AtTrailEnd) => text::EDITOR_HEDGEHOG,
        (_, Goes::WhenThawed) => text::EDITOR_GNOME,
        _ => about_content(Content::Element(element)),
    }
}

/// What to do next with a stroke that has been begun.
pub fn next_cell(tool: EditorTool) -> Phrase {
    match tool {
        EditorTool::Brush(Brush::Portal) => text::EDITOR_FAR_END,
        EditorTool::Brush(Brush::Lesson) => text::EDITOR_SWAPS_WITH,
        EditorTool::Element(kind) if kind.rule().goes == Goes::WhenThawed => text::EDITOR_OTHER_CORNER,
        _ => text::EDITOR_BELT_GOES_ON,
    }
}

pub fn number(number: NumberField, spec: &LevelSpec) -> Phrase {
    match number {
        NumberField::Limit if matches!(spec.limit, Limit::Moves(_)) => text::MOVES,
        NumberField::Limit => text::EDITOR_SECONDS,
        NumberField::Colors => text::EDITOR_KINDS,
        NumberField::Weight(_) => text::EDITOR_WEIGHT,
        NumberField::Goal(_) => text::EDITOR_GOAL,
        NumberField::Star(_) => text::EDITOR_STAR_SCORE,
        NumberField::Drop(_) => text::EDITOR_DROP_EVERY,
    }
}

/// The label for an optional number that is unset.
pub fn left_out(number: NumberField) -> Phrase {
    match number {
        NumberField::Goal(_) => text::EDITOR_ALL,
        NumberField::Drop(_) => text::EDITOR_NEVER,
        _ => text::EDITOR_USUAL,
    }
}

pub fn text_field(field: TextField) -> Phrase {
    [text::EDITOR_NAME, text::EDITOR_ID, text::EDITOR_LESSON][field as usize]
}

/// A caption for the targets whose icon is not clear by itself.
pub fn target(target: Target) -> Option<Phrase> {
    match target {
        Target::Score => Some(text::SCORE),
        Target::Specials => Some(text::EDITOR_SPECIALS),
        _ => None,
    }
}

/// A problem's description, in the editor's own words and not the file's. The board marks its cells.
pub fn problem(problem: &Problem, language: Language) -> &str {
    let phrase = match problem.fault {
        Fault::EmptyCover => text::EDITOR_EMPTY_COVER,
        Fault::FloorOnHole => text::EDITOR_FLOOR_ON_HOLE,
        Fault::BrokenSquare => text::EDITOR_BROKEN_PUMPKIN,
        Fault::BrokenCaterpillar | Fault::BrokenTrail | Fault::Unlisted => text::EDITOR_BROKEN_PATH,
        Fault::BlockedTrail => text::EDITOR_BLOCKED_TRAIL,
        Fault::TooFewKeys => text::EDITOR_TOO_FEW_KEYS,
        Fault::MissingColor { .. } => text::EDITOR_MISSING_COLOR,
        Fault::BareGnome => text::EDITOR_BARE_GNOME,
        Fault::GnomesOverlap => text::EDITOR_GNOMES_OVERLAP,
        Fault::UnreachableGnome => text::EDITOR_UNREACHABLE_GNOME,
        Fault::FrostOnHole => text::EDITOR_FROST_ON_HOLE,
        Fault::EmptyLock => text::EDITOR_EMPTY_LOCK,
        Fault::Line => text::EDITOR_FIXED_LINE,
        Fault::NoDeal => text::EDITOR_NO_DEAL,
        Fault::SharedPortalEnd => text::EDITOR_SHARED_END,
        Fault::PortalCircle => text::EDITOR_PORTAL_CIRCLE,
        Fault::ShortBelt => text::EDITOR_SHORT_BELT,
        Fault::BeltTwice => text::EDITOR_BELT_TWICE,
        Fault::Lesson => text::EDITOR_BAD_LESSON,
        Fault::NoExit => text::EDITOR_NO_EXIT,
        Fault::GoalTooHigh => text::EDITOR_GOAL_TOO_HIGH,
        Fault::GoalAbsent => text::EDITOR_GOAL_ABSENT,
        Fault::GoalColorNotDealt => text::EDITOR_GOAL_NOT_DEALT,
    };
    phrase.in_language(language)
}

pub fn idle_setting(setting: IneffectiveSetting) -> Phrase {
    match setting {
        IneffectiveSetting::UnneededDrop(_) => text::EDITOR_IDLE_DROP,
        IneffectiveSetting::DropWithoutSpawner(_) => text::EDITOR_IDLE_DROP_NO_CHUTE,
        IneffectiveSetting::QueueWithoutSpawner(_) => text::EDITOR_IDLE_QUEUE,
        IneffectiveSetting::ExitsWithoutAcorns => text::EDITOR_IDLE_EXITS,
        IneffectiveSetting::GoalTwice => text::EDITOR_IDLE_GOAL,
        IneffectiveSetting::LowStars => text::EDITOR_LOW_STARS,
        IneffectiveSetting::HighStars => text::EDITOR_HIGH_STARS,
    }
}

/// A limit with its unit, as in "20 moves".
#[derive(Clone, Copy)]
pub struct LimitText(pub Limit);

impl Localize for LimitText {
    fn write(&self, language: Language, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
        match self.0 {
            Limit::Moves(moves) => text::EditorLimitMoves { moves }.write(language, out),
            Limit::Seconds(seconds) => text::EditorLimitSeconds { seconds }.write(language, out),
        }
    }
}
