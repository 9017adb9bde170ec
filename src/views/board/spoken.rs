//! What a screen reader calls the things on a match-3 board.

use super::fixtures::marked_spawners;
use super::layers::CellLayers;
use super::looks::about_content;
use crate::progress::Language;
use crate::resources::{Localize, text};
use crate::rules::match3::{Board, Cell, Content, Element, Gnome, Kind, LevelSpec, Piece, Target};
use crate::ui::Speech;

/// A cell's row and column, counted from 1.
pub fn place_of(cell: Cell) -> impl Localize + Copy {
    text::ReaderPlace { row: cell.row + 1, column: cell.column + 1 }
}

pub fn target_name(target: Target, language: Language) -> &'static str {
    match target {
        Target::Score => text::SCORE.in_language(language),
        Target::Specials => text::EDITOR_SPECIALS.in_language(language),
        Target::Color(color) => text::ANIMAL[color as usize].in_language(language),
        Target::Element(kind) => text::subject_of(about_content(Content::Element(kind.fresh())), language),
    }
}

/// Such as "Frog", "Bomb, Owl" or "Door, 2".
pub fn content_name(content: Content, language: Language) -> String {
    let mut name = Speech::new(language);
    match content {
        Content::Empty => name.add(&text::READER_EMPTY),
        Content::Piece(Piece::Plain(_)) => {}
        _ => name.add(&text::subject_of(about_content(content), language)),
    }
    let (color, count) = match content {
        Content::Piece(Piece::Fuse(color, moves)) => (Some(color), Some(moves)),
        Content::Piece(piece) => (piece.color(), None),
        Content::Element(Element { kind, count, color }) => {
            // The names of frost and of a snail say their counts already.
            let is_counted = kind.counts().len() > 1 && !matches!(kind, Kind::Frost | Kind::Snail);
            (color, is_counted.then_some(count.into()))
        }
        Content::Empty => (None, None),
    };
    color.inspect(|&color| name.add(&text::ANIMAL[color as usize]));
    count.inspect(|count| name.add(count));
    name.text
}

/// Adds all that is over and under a cell, and `content`, which names what is in it.
pub fn describe_cell(
    out: &mut Speech,
    spec: &LevelSpec,
    board: &Board,
    layers: &CellLayers,
    cell: Cell,
    content: &str,
) {
    let language = out.language;
    let name = |element| content_name(Content::Element(element), language);
    // Mist hides what is under it.
    if layers.misty.contains(cell) {
        return board.banks().filter(|(cells, _)| cells.contains(cell)).for_each(|(_, mist)| out.add(&name(mist)));
    }
    out.add(&content);
    if let Some(over) = board.over(cell) {
        out.add(&text::ReaderUnder { thing: name(over) });
    }
    let is_over_gnome = |gnome: &Gnome| layers.gnomes.contains(gnome.at) && gnome.cells().contains(cell);
    let beneath = [
        Some(Kind::Frost.with(board.frost_at(cell))).filter(|frost| frost.count > 0),
        spec.gnomes.iter().any(is_over_gnome).then(|| Kind::Gnome.fresh()),
        layers.meadow.contains(cell).then(|| Kind::Meadow.fresh()),
    ];
    beneath.into_iter().flatten().for_each(|under| out.add(&text::ReaderOn { thing: name(under) }));

    let steps = spec.trails.iter().flat_map(|trail| trail.windows(2)).filter(|step| layers.trails.contains(step[1]));
    let trails = steps.map(|step| (text::ABOUT_TRAIL, step[0], step[1]));
    let burrows = spec.portals.iter().map(|portal| (text::ABOUT_PORTAL_IN, portal.from, portal.to));
    let loops = spec.belts.iter().flat_map(|belt| belt.iter().zip(belt.iter().cycle().skip(1)));
    for (about, from, to) in trails.chain(burrows).chain(loops.map(|(&from, &to)| (text::ABOUT_BELT, from, to))) {
        let thing = text::subject_of(about, language);
        if from == cell {
            out.add(&text::ReaderLeadsTo { thing, place: place_of(to) });
        } else if to == cell && about == text::ABOUT_PORTAL_IN {
            out.add(&text::ReaderComesFrom { thing, place: place_of(from) });
        }
    }
    if layers.trails.contains(cell) && spec.trails.iter().any(|trail| trail.last() == Some(&cell)) {
        out.add(&text::READER_HOME);
    }
    for (cells, about) in [(spec.exits, text::ABOUT_EXIT), (marked_spawners(spec), text::ABOUT_SPAWNER)] {
        if cells.contains(cell) {
            out.add(&text::subject_of(about, language));
        }
    }
}

/// What is in a cell. Each of a pumpkin's four cells says the whole pumpkin's count.
pub fn content_at(board: &Board, cell: Cell) -> Content {
    match (board.content(cell), board.exposed(cell)) {
        (Content::Element(Element { kind: Kind::SquarePart, .. }), Some((_, whole))) => Content::Element(whole),
        (content, _) => content,
    }
}
