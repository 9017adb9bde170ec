//! The editor's tools, and which one is selected.

use crate::editing::Brush;
use crate::rules::match3::{Axis, Color, Content, Element, Goes, Kind, Piece, Rule, Shape, Slot};

const USUAL_FUSE: u16 = 12;
/// A kind with more counts than this has its count typed, and starts with `USUAL_TYPED_COUNT`.
const MAX_CYCLED_COUNTS: usize = 5;
const USUAL_TYPED_COUNT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorTool {
    Brush(Brush),
    /// An animal and a piece kind are selected together, and define the piece that is painted.
    Animal(Color),
    PieceKind(PieceKind),
    /// It is painted with the count and animal that are selected.
    Element(Kind),
    Queue,
    Size,
    /// Nothing is in hand. A level opens so, and no stray touch can change it.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Plain,
    Row,
    Column,
    Bomb,
    Flyer,
    Fuse,
}

/// A tab of the toolbox. A phone has room for one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolTab {
    Board,
    Animals,
    Blockers,
    Things,
    Layers,
}

impl ToolTab {
    pub const ALL: [Self; 5] = [Self::Board, Self::Animals, Self::Blockers, Self::Things, Self::Layers];

    pub fn tools(self) -> impl Iterator<Item = EditorTool> {
        use Brush::{Belt, Empty, Exit, Hole, Lesson, Portal, Random, Spawner};
        use Color::*;
        use EditorTool::{Animal, Brush as Of, PieceKind as Make, Queue, Size};
        use PieceKind::*;
        #[rustfmt::skip]
        let listed: &[EditorTool] = match self {
            Self::Board => &[
                Of(Random), Of(Hole), Of(Empty), Size, Of(Spawner), Queue, Of(Exit), Of(Portal), Of(Belt), Of(Lesson),
            ],
            Self::Animals => &[
                Animal(A), Animal(B), Animal(C), Animal(D), Animal(E), Animal(F), Of(Brush::Piece(Piece::Rainbow)),
                Make(Plain), Make(Row), Make(Column), Make(Bomb), Make(Flyer), Make(Fuse),
            ],
            Self::Blockers | Self::Things | Self::Layers => &[],
        };
        let elements = Kind::those(move |rule| rule.shape != Shape::Part && Self::for_element(rule) == self);
        listed.iter().copied().chain(elements.map(EditorTool::Element))
    }

    fn for_element(rule: &Rule) -> Self {
        match (rule.slot, rule.goes) {
            (Slot::Falling, _) | (Slot::Standing, Goes::Never | Goes::AtTrailEnd | Goes::By(_)) => Self::Things,
            (Slot::Standing, _) => Self::Blockers,
            _ => Self::Layers,
        }
    }

    /// The tab that contains `tool`. `None` for the rubber, which is always shown.
    pub fn holding(tool: EditorTool) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.tools().any(|held| held == tool))
    }
}

pub struct ToolSelection {
    pub tool: EditorTool,
    pub tab: ToolTab,
    /// The tab of elements that was last open. A wide window shows it beside the other tools.
    pub element_tab: ToolTab,
    pub color: Color,
    kind: PieceKind,
    pub fuse: u16,
    counts: [u8; Kind::COUNT],
}

impl Default for ToolSelection {
    fn default() -> Self {
        let tool = EditorTool::Nothing;
        let counts = Kind::ALL.map(|kind| if has_typed_count(kind) { USUAL_TYPED_COUNT } else { kind.fresh().count });
        Self {
            counts,
            tool,
            tab: ToolTab::Board,
            element_tab: ToolTab::Blockers,
            color: Color::A,
            kind: PieceKind::Plain,
            fuse: USUAL_FUSE,
        }
    }
}

pub fn has_typed_count(kind: Kind) -> bool {
    kind.counts().len() > MAX_CYCLED_COUNTS
}

impl ToolSelection {
    pub fn take(&mut self, tool: EditorTool) {
        match tool {
            EditorTool::Animal(color) => self.color = color,
            EditorTool::PieceKind(kind) => self.kind = kind,
            _ => {}
        }
        self.tool = tool;
        self.tab = ToolTab::holding(tool).unwrap_or(self.tab);
        if let EditorTool::Element(_) = tool {
            self.element_tab = self.tab;
        }
    }

    pub fn holds(&self, tool: EditorTool) -> bool {
        match self.tool {
            EditorTool::Animal(_) | EditorTool::PieceKind(_) => {
                [EditorTool::Animal(self.color), EditorTool::PieceKind(self.kind)].contains(&tool)
            }
            held => held == tool,
        }
    }

    /// `None` for a tool that does not paint.
    pub fn brush(&self) -> Option<Brush> {
        match self.tool {
            EditorTool::Brush(brush) => Some(brush),
            EditorTool::Animal(_) | EditorTool::PieceKind(_) => Some(Brush::Piece(self.piece(self.kind))),
            EditorTool::Element(kind) => Some(Brush::Element(self.element(kind))),
            EditorTool::Queue | EditorTool::Size | EditorTool::Nothing => None,
        }
    }

    pub fn piece(&self, kind: PieceKind) -> Piece {
        match kind {
            PieceKind::Plain => Piece::Plain(self.color),
            PieceKind::Row => Piece::Blaster(self.color, Axis::Row),
            PieceKind::Column => Piece::Blaster(self.color, Axis::Column),
            PieceKind::Bomb => Piece::Bomb(self.color),
            PieceKind::Flyer => Piece::Flyer(self.color),
            PieceKind::Fuse => Piece::Fuse(self.color, self.fuse),
        }
    }

    pub fn element(&self, kind: Kind) -> Element {
        Element { color: kind.rule().has_color.then_some(self.color), ..kind.with(self.counts[kind as usize]) }
    }

    /// The element that is in hand, if one is.
    pub fn held_element(&self) -> Option<Element> {
        if let EditorTool::Element(kind) = self.tool { Some(self.element(kind)) } else { None }
    }

    /// Sets the count of the element in hand. One past the highest goes back to the lowest.
    pub fn set_count(&mut self, count: u8) {
        if let EditorTool::Element(kind) = self.tool {
            self.counts[kind as usize] = if kind.counts().contains(&count) { count } else { kind.fresh().count };
        }
    }

    pub fn next_color(&mut self) {
        self.color = Color::ALL[(self.color as usize + 1) % Color::ALL.len()];
    }
}

impl EditorTool {
    /// The tool that a key selects. The key is the cell's token in the level format, where that is one character.
    pub fn for_key(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            '=' => Self::PieceKind(PieceKind::Plain),
            '-' => Self::PieceKind(PieceKind::Row),
            '|' => Self::PieceKind(PieceKind::Column),
            '*' => Self::PieceKind(PieceKind::Bomb),
            '^' => Self::PieceKind(PieceKind::Flyer),
            '.' => Self::Brush(Brush::Random),
            '#' => Self::Brush(Brush::Hole),
            'i' => Self::Element(Kind::Frost),
            'l' => Self::Element(Kind::Lock),
            token => match Content::from_token(token.encode_utf8(&mut [0; 4]))? {
                Content::Empty => Self::Brush(Brush::Empty),
                Content::Piece(Piece::Plain(color)) => Self::Animal(color),
                Content::Piece(piece) => Self::Brush(Brush::Piece(piece)),
                Content::Element(element) if element.kind.rule().shape == Shape::Part => return None,
                Content::Element(element) => Self::Element(element.kind),
            },
        })
    }
}
