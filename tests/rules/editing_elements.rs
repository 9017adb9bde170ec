//! Painting, erasing, mirroring and resizing each element in the editor's model.

use crate::editing::{brush, key, open_draft, spec, stroke};
use hedgerow::editing::{Brush, Draft, Edge, LevelChange, Mirror, NumberField, blank_spec};
use hedgerow::rules::match3::{Cell, CellSet, Color, Element, Goes, Kind, LevelSpec, Piece, Shape, Target};
use serde_json::{Value, json};

/// Each kind that has a brush, with its highest count.
fn elements() -> impl Iterator<Item = Element> {
    let highest =
        |kind: Kind| Element { color: kind.rule().has_color.then_some(Color::B), ..kind.with(*kind.counts().end()) };
    Kind::those(|rule| rule.shape != Shape::Part).map(highest)
}

/// A blank nine by nine with classic rules, so that its format depends on the element alone. It has `element`
/// painted from 1,1: by a tap, or by a drag if it needs one.
fn painted(element: Element, mirror: Mirror) -> Draft {
    let mut draft = Draft::new(blank_spec());
    draft.change(LevelChange::SwitchRules);
    draft.mirror = mirror;
    let brush = Brush::Element(element);
    stroke(&mut draft, brush, if brush.joins_cells() { &[(1, 1), (2, 1)] } else { &[(1, 1)] });
    draft
}

/// The cells that differ from a blank board's in any way.
fn touched_cells(spec: &LevelSpec) -> CellSet {
    let on_board = Kind::ALL.into_iter().flat_map(|kind| spec.board.cells_of(kind));
    on_board.chain(spec.gnome_cells()).chain(spec.trails.concat()).collect()
}

#[test]
fn each_element_makes_a_playable_level_with_its_goal() {
    for element in elements() {
        let (kind, mut draft) = (element.kind, painted(element, Mirror::Off));
        if let Goes::By(key) = kind.rule().goes {
            let field = NumberField::Drop(Kind::DROPPED.iter().position(|&dropped| dropped == key).unwrap());
            draft.change(LevelChange::Number(field, Some(10)));
        }
        let level = draft.spec().checked().unwrap_or_else(|problems| panic!("{element}: {problems:?}"));
        assert!(level.spec().has(kind) && level.format() == kind.rule().format, "{}", draft.file());
        let is_a_goal = level.spec().goals.iter().any(|goal| goal.target == Target::Element(kind));
        assert_eq!(is_a_goal, kind.rule().goal.is_some(), "{}", draft.file());
    }
}

#[test]
fn each_element_goes_whole_with_a_tap_of_its_brush_the_rubber_or_a_hole() {
    for element in elements() {
        for eraser in [Brush::Element(element), Brush::Rubber, Brush::Hole] {
            let mut draft = painted(element, Mirror::Off);
            let last = touched_cells(draft.spec()).into_iter().next_back().unwrap();
            stroke(&mut draft, eraser, &[(last.column, last.row)]);
            let spec = draft.spec();
            // A gnome leaves the frost that it brought.
            let frost = if element.kind == Kind::Gnome { spec.board.cells_of(Kind::Frost) } else { CellSet::EMPTY };
            assert_eq!(touched_cells(spec), frost, "{eraser:?} on {element} left {}", draft.file());
            assert!(spec.format() == 1 && spec.checked().is_ok(), "{eraser:?} on {element} left {}", draft.file());
        }
    }
}

#[test]
fn each_element_is_mirrored_into_four_whole_copies_and_erased_from_them() {
    for element in elements() {
        let (one, mut four) = (painted(element, Mirror::Off), painted(element, Mirror::Both));
        let images =
            |Cell { column, row }| [(column, row), (8 - column, row), (column, 8 - row), (8 - column, 8 - row)];
        let expected = touched_cells(one.spec()).into_iter().flat_map(images).map(|(x, y)| Cell::new(x, y));
        assert_eq!(touched_cells(four.spec()), expected.collect(), "{}", four.file());
        assert_eq!(four.spec().checked().is_ok(), one.spec().checked().is_ok(), "{}", four.file());
        stroke(&mut four, Brush::Rubber, &[(1, 1)]);
        assert!(!four.spec().has(element.kind), "{}", four.file());
    }
}

#[test]
fn each_element_moves_with_a_new_edge_and_leaves_no_part_when_it_is_cut() {
    for element in elements() {
        let mut draft = painted(element, Mirror::Off);
        let before = draft.spec().clone();
        let mut resize = |edges: &[Edge], cells| {
            edges.iter().for_each(|&edge| draft.change(LevelChange::Resize(edge, cells)));
            draft.spec().clone()
        };
        let grown = resize(&[Edge::Left, Edge::Top], 1);
        assert_eq!(touched_cells(&grown), touched_cells(&before).down().right(), "{element}");
        assert_eq!(grown.checked().is_ok(), before.checked().is_ok(), "{element}");
        assert_eq!(resize(&[Edge::Left, Edge::Top], -1), before);
        let cut = resize(&[Edge::Left, Edge::Left], -1);
        assert!(!cut.has(element.kind) && cut.format() == 1 && cut.checked().is_ok(), "{}", cut.to_json());
    }
}

#[test]
fn a_pumpkin_lies_inwards_at_an_edge_and_replaces_one_that_it_overlaps() {
    let mut draft = open_draft();
    stroke(&mut draft, brush("pumpkin5"), &[(4, 3)]);
    assert_eq!(key(&draft, "board"), json!([". . . . .", ". . . . .", ". . . pumpkin5 +", ". . . + +"]));
    stroke(&mut draft, brush("pumpkin9"), &[(2, 1)]);
    assert_eq!(key(&draft, "board"), json!([". . . . .", ". . pumpkin9 + .", ". . + + .", ". . . . ."]));
    // On five columns, the reflection of this one would overlap it.
    draft.mirror = Mirror::LeftRight;
    stroke(&mut draft, brush("pumpkin"), &[(1, 0)]);
    assert_eq!(key(&draft, "board"), json!([". pumpkin + . .", ". + + . .", ". . . . .", ". . . . ."]));
}

#[test]
fn caterpillars_and_trails_follow_the_finger_round_corners() {
    let mut draft = open_draft();
    stroke(&mut draft, brush("head"), &[(0, 3), (1, 3), (2, 2)]);
    // Taps fill in the cells between them, and a second tap on one ends the trail.
    for place in [(4, 0), (4, 2), (2, 2), (2, 2)] {
        stroke(&mut draft, brush("hedgehog"), &[place]);
    }
    assert_eq!(key(&draft, "board"), json!([". . . . hedgehog", ". . . . .", ". . body . .", "head body body . ."]));
    assert_eq!(key(&draft, "caterpillars"), json!([[[0, 3], [1, 3], [2, 3], [2, 2]]]));
    assert_eq!(key(&draft, "trails"), json!([[[4, 0], [4, 1], [4, 2], [3, 2], [2, 2]]]));
    stroke(&mut draft, Brush::Hole, &[(3, 2)]);
    assert_eq!(key(&draft, "trails"), json!([[[4, 0], [4, 1], [4, 2]]]));
}

#[test]
fn a_cover_takes_the_place_of_a_lock_and_stays_only_on_what_it_can_cover() {
    let mut draft = open_draft();
    stroke(&mut draft, brush("lock2"), &[(0, 0), (1, 0)]);
    stroke(&mut draft, brush("leaves2"), &[(1, 0), (4, 0)]);
    stroke(&mut draft, brush("pot"), &[(2, 0)]);
    stroke(&mut draft, brush("stone"), &[(3, 0)]);
    stroke(&mut draft, brush("lock"), &[(4, 0)]);
    assert_eq!([&key(&draft, "locks")[0], &key(&draft, "cover")[0]], ["2 0 0 0 1", ". leaves2 leaves2 . ."]);
}

#[test]
fn a_lesson_is_a_firing_when_a_special_is_tapped_twice() {
    let mut draft = open_draft();
    stroke(&mut draft, Brush::Piece(Piece::Bomb(Color::A)), &[(2, 1)]);
    (0..2).for_each(|_| stroke(&mut draft, Brush::Lesson, &[(0, 0)]));
    assert_eq!(key(&draft, "lesson"), Value::Null);
    (0..2).for_each(|_| stroke(&mut draft, Brush::Lesson, &[(2, 1)]));
    assert_eq!((&key(&draft, "lesson")["fire"], key(&draft, "format")), (&json!([2, 1]), json!(2)));
}

/// A file that the editor opens need not be playable, so its lists may disagree with its board.
#[test]
fn broken_shapes_from_a_file_can_be_painted_over_and_cut_off() {
    let board = ["pumpkin . + head .", ". body hedgehog . pumpkin", ". . . . +", "+ . . hedgehog ."];
    let broken = spec(json!({
        "format": 2,
        "board": board,
        "caterpillars": [[], [[0, 0], [4, 3]], [[3, 0], [4, 3], [3, 0]]],
        "trails": [[], [[0, 3]], [[2, 1], [4, 0], [0, 0]], [[2, 1], [2, 2]]],
        "gnomes": [{ "at": [0, 0], "size": [5, 4] }],
    }));
    let assert_reads_back = |draft: &Draft| {
        assert_eq!(LevelSpec::from_json(draft.file().as_bytes()).as_ref(), Ok(draft.spec()), "{}", draft.file());
    };
    for cell in broken.extent() {
        for brush in [Brush::Hole, Brush::Rubber, brush("pumpkin"), brush("head"), brush("hedgehog")] {
            let mut draft = Draft::new(broken.clone());
            stroke(&mut draft, brush, &[(cell.column, cell.row), (cell.column + 1, cell.row)]);
            assert_reads_back(&draft);
        }
    }
    for edge in [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right] {
        let mut draft = Draft::new(broken.clone());
        draft.change(LevelChange::Resize(edge, -1));
        assert_reads_back(&draft);
    }
}
