//! The level editor, under a designer's finger.

mod files;
mod tuning;
mod typing;

use crate::player::{Inspect, LOADED, Player, app_with, level};
use glam::{IVec2, Vec2, uvec2, vec2};
use hedgerow::app::StartScreen;
use hedgerow::editing::{Brush, Edge, LevelChange, NumberField, TextField, blank_spec, copy_of};
use hedgerow::engine::{Key, NextFrame, Phase};
use hedgerow::navigation::{Nav, PlatformRequest, Route};
use hedgerow::progress::{Ancestry, LastScreen, OtherCopy, Save};
use hedgerow::rules::match3::{Cell, Color, Content, Kind, Level, LevelSpec, Limit, Piece, Shape, Status, Target};
use hedgerow::screens::editor::{
    Editor, EditorMessage, EditorTool, FileMessage, FormPage, KeyPress, KeypadField, MyLevelsMessage, MyLevelsScreen,
    PieceKind, ToolTab,
};
use hedgerow::screens::match3::Match3Screen;
use hedgerow::screens::settings::{SaveMessage, SettingsMessage};
use hedgerow::ui::Viewport;
use hedgerow::views::{Confirm, GameMessage};
use serde_json::{Value, json};

/// On the smallest phone, at the door of "My levels".
fn at_the_shelf() -> Player {
    let mut save = Save::new(0);
    save.last_screen = LastScreen::Editor;
    let mut player = Player::of(app_with(save, StartScreen::Saved));
    player.app.resize(Viewport::plain(uvec2(360, 640)));
    // The bot is not waited for unless a test is about it.
    player.search_steps_per_frame = 1;
    player
}

fn on_a_blank_board() -> Player {
    let mut player = at_the_shelf();
    player.press(MyLevelsMessage::New);
    player
}

impl Player {
    fn editor(&self) -> &Editor {
        self.app.showing().expect("the editor is not on the screen")
    }

    fn draft(&self) -> LevelSpec {
        self.editor().session().draft.spec().clone()
    }

    fn place_of(&self, (column, row): (i32, i32)) -> Vec2 {
        self.editor().board_view().to_pixels(vec2(column as f32, row as f32) + 0.5)
    }

    fn take(&mut self, tool: EditorTool) {
        if let Some(drawer) = ToolTab::holding(tool).filter(|_| !self.sees(EditorMessage::Take(tool))) {
            self.press(EditorMessage::ToolTab(drawer));
        }
        self.press(EditorMessage::Take(tool));
    }

    fn take_brush(&mut self, brush: Brush) {
        let Brush::Element(element) = brush else { return self.take(EditorTool::Brush(brush)) };
        self.take(EditorTool::Element(element.kind));
        if self.sees(EditorMessage::Enter(KeypadField::Count)) {
            self.press(EditorMessage::Enter(KeypadField::Count));
            element.count.to_string().chars().for_each(|digit| self.press(KeyPress::Letter(digit)));
            self.press(KeyPress::Done);
        }
        for _ in 0..12 {
            match self.editor().brush() {
                Some(Brush::Element(held)) if held.count != element.count => self.press(EditorMessage::NextCount),
                held if held != Some(brush) => self.press(EditorMessage::NextColor),
                _ => break,
            }
        }
    }

    /// One cell is a tap.
    fn stroke(&mut self, cells: &[(i32, i32)]) {
        self.touch(Phase::Down, self.place_of(cells[0]));
        cells.iter().for_each(|&cell| self.touch(Phase::Move, self.place_of(cell)));
        self.touch(Phase::Up, self.place_of(cells[cells.len() - 1]));
        self.frame();
    }

    fn paint(&mut self, brush: Brush, cells: &[(i32, i32)]) {
        self.take_brush(brush);
        self.stroke(cells);
    }

    /// On whichever keys are showing, and then OK.
    fn spell(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap_at(self.app.button_area(KeyPress::Letter(letter)).unwrap().center());
        }
        self.press(KeyPress::Done);
    }

    fn enter(&mut self, number: NumberField, digits: &str) {
        self.press(EditorMessage::Enter(KeypadField::Level(number)));
        self.spell(digits);
    }

    fn set_goal(&mut self, index: usize, target: Target) {
        self.press(EditorMessage::ChooseGoal(index));
        self.press(EditorMessage::Change(LevelChange::SetGoal(index, target)));
    }

    fn let_the_bot_finish(&mut self) {
        self.search_steps_per_frame = 300;
        self.wait_while(|app| app.showing::<Editor>().unwrap().session().is_busy());
    }
}

fn paint_every_element(designer: &mut Player) {
    designer.take(EditorTool::Size);
    designer.press(EditorMessage::Change(LevelChange::Resize(Edge::Left, -1)));
    designer.press(EditorMessage::Change(LevelChange::Resize(Edge::Bottom, -1)));
    designer.press(EditorMessage::Mirror);
    designer.paint(Brush::Hole, &[(0, 0)]);
    designer.paint(Brush::Empty, &[(1, 0)]);
    designer.paint(Brush::Element(Kind::Frost.with(1)), &[(1, 4), (3, 4)]);
    designer.paint(Brush::Element(Kind::Frost.with(2)), &[(3, 4)]);
    designer.paint(Brush::Exit, &[(0, 7), (3, 7)]);
    (0..3).for_each(|_| designer.press(EditorMessage::Mirror));
    for layers in 1..=3 {
        designer.paint(Brush::Element(Kind::Lock.with(layers)), &[(0, layers.into())]);
        designer.paint(Brush::Element(Kind::Crate.with(layers)), &[(7, layers.into())]);
    }
    designer.paint(Brush::Element(Kind::Moss.fresh()), &[(7, 7)]);
    designer.paint(Brush::Element(Kind::Acorn.fresh()), &[(3, 6)]);
    designer.paint(Brush::Piece(Piece::Rainbow), &[(4, 3)]);
    designer.paint(Brush::Spawner, &[(0, 4)]);
    designer.paint(Brush::Portal, &[(7, 0), (6, 0), (7, 4)]);
    designer.paint(Brush::Portal, &[(6, 7)]);
    designer.stroke(&[(7, 4)]);
    designer.press(EditorMessage::Undo);
    designer.paint(Brush::Portal, &[(6, 2), (7, 4)]);
    designer.paint(Brush::Belt, &[(1, 5), (2, 5), (2, 6), (1, 6)]);

    let pieces = [
        (PieceKind::Row, Color::B, (2, 3)),
        (PieceKind::Column, Color::C, (3, 3)),
        (PieceKind::Bomb, Color::D, (5, 3)),
    ];
    for (kind, color, cell) in pieces.into_iter().chain([(PieceKind::Plain, Color::F, (5, 5))]) {
        designer.take(EditorTool::Animal(color));
        designer.take(EditorTool::PieceKind(kind));
        designer.stroke(&[cell]);
    }
    designer.take(EditorTool::Animal(Color::A));
    designer.stroke(&[(2, 1), (3, 1), (4, 2)]);
    designer.press(EditorMessage::Enter(KeypadField::Fuse));
    designer.spell("99");
    designer.stroke(&[(5, 6)]);
    designer.take(EditorTool::Animal(Color::E));
    designer.take(EditorTool::PieceKind(PieceKind::Plain));
    designer.stroke(&[(4, 1)]);
    designer.paint(Brush::Lesson, &[(4, 2), (4, 1)]);

    designer.take(EditorTool::Queue);
    designer.stroke(&[(2, 0)]);
    designer.wait(0.5);
    [Color::F, Color::A, Color::B]
        .into_iter()
        .for_each(|color| designer.press(EditorMessage::Change(LevelChange::Enqueue(2, color))));
    designer.press(EditorMessage::Change(LevelChange::Dequeue(2)));
    designer.press(Nav::Close);
}

fn set_every_key(designer: &mut Player) {
    designer.press(EditorMessage::Settings(FormPage::Goals));
    designer.enter(NumberField::Limit, "60");
    // The goals have followed the painting.
    for target in [Kind::Crate, Kind::Lock, Kind::Moss].map(Target::Element) {
        let goal = designer.draft().goals.iter().position(|goal| goal.target == target).unwrap();
        designer.press(EditorMessage::Change(LevelChange::RemoveGoal(goal)));
    }
    designer.press(EditorMessage::Step(NumberField::Goal(1), true));
    designer.set_goal(2, Target::Color(Color::A));
    designer.enter(NumberField::Drop(0), "12");
    designer.press(EditorMessage::Settings(FormPage::Animals));
    designer.press(EditorMessage::Step(NumberField::Colors, false));
    designer.press(EditorMessage::Step(NumberField::Weight(Color::A), true));
    designer.press(EditorMessage::Settings(FormPage::Stars));
    designer.enter(NumberField::Star(0), "500");
    designer.press(EditorMessage::Settings(FormPage::More));
    designer.press(EditorMessage::Write(TextField::Name));
    designer.spell("All Sorts");
    designer.press(EditorMessage::Write(TextField::Id));
    designer.spell("all-sorts");
    designer.press(EditorMessage::Write(TextField::Lesson));
    designer.press(KeyPress::Clear);
    designer.spell("Go up!");
    [LevelChange::SwitchBoosters, LevelChange::SwitchHard, LevelChange::SwitchRules]
        .into_iter()
        .for_each(|change| designer.press(EditorMessage::Change(change)));
    designer.press(Nav::Close);
}

#[test]
fn a_level_with_every_element_is_built_by_touch_saved_and_won() {
    let (mut designer, folder) = (on_a_blank_board(), tempfile::tempdir().unwrap());
    designer.app.cx.level_folder = Some(folder.path().into());
    paint_every_element(&mut designer);
    set_every_key(&mut designer);
    designer.press(EditorMessage::File(FileMessage::Save));

    let file = std::fs::read_to_string(folder.path().join("level-all-sorts.json")).unwrap();
    let flat = "0 0 0 0 0 0 0 0";
    let expected = json!({
        "format": 1, "id": "all-sorts", "name": "All Sorts", "colors": 4, "weights": [2, 1, 1, 1],
        "limit": { "moves": 60 }, "stars": [500, 7000, 9000], "acorn_every": 12, "boosters": false, "hard": true,
        "goals": [{ "kind": "frost" }, { "kind": "acorns", "count": 2 }, { "kind": "color", "color": "a", "count": 25 }],
        "board": [
            "# _ . . . . _ #", ". . a a e . . X", ". . . . a . . X2", ". . b- c| @ d* . X3",
            ". . . . . . . .", ". . . . . f . .", ". . . ! . a99 . .", ". . . . . . . M",
        ],
        "frost": [flat, flat, flat, flat, "0 1 1 2 2 1 1 0", flat, flat, flat],
        "locks": [flat, "1 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0", "3 0 0 0 0 0 0 0", flat, flat, flat, flat],
        "spawners": [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [0, 1], [7, 1], [0, 4]],
        "exits": (0..8).map(|column| [column, 7]).collect::<Vec<_>>(),
        "portals": [{ "from": [6, 2], "to": [7, 4] }], "belts": [[[1, 5], [2, 5], [2, 6], [1, 6]]],
        "queue": { "2": "fa" }, "lesson": { "text": "Go up!", "from": [4, 2], "to": [4, 1] },
    });
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap(), expected);
    let saved = Level::from_json(file.as_bytes()).unwrap();
    assert_eq!(saved.to_json(), file);

    designer.press(EditorMessage::Play);
    assert_eq!(*designer.app.play().level(), saved);
    designer.play_to_the_end();
    assert_eq!(designer.app.play().game().status(), Status::Won);
    designer.wait(2.0);
    designer.app.back();
    designer.wait(1.0);
    assert!(designer.app.showing::<Match3Screen>().is_none() && designer.editor().session().draft.can_undo());
    assert_eq!(designer.draft(), *saved.spec());
}

#[test]
fn each_problem_is_told_in_plain_words_and_stops_play() {
    let mut designer = on_a_blank_board();
    designer.take(EditorTool::Animal(Color::C));
    designer.stroke(&[(1, 1), (3, 1)]);
    designer.stroke(&[(6, 3), (6, 5)]);
    assert!(designer.reads("These animals already match") && designer.reads("2/2"), "the newest comes first");
    designer.press(EditorMessage::NextProblem);
    assert!(designer.reads("1/2"));
    designer.press(EditorMessage::Play);
    assert!(designer.app.toast_text().unwrap().starts_with("Mend this first: These animals"));

    designer.paint(Brush::Rubber, &[(2, 1), (6, 4)]);
    designer.paint(Brush::Hole, &[(0, 6), (8, 6)]);
    assert!(designer.reads("No new piece can reach the striped cells."));
}

#[test]
fn the_bot_reports_within_two_seconds_on_a_slow_phone_and_then_rests() {
    let mut designer = on_a_blank_board();
    // About 150 waves a frame, a thirtieth of what a desktop does in its 5 ms.
    designer.search_steps_per_frame = 3;
    designer.paint(Brush::Element(Kind::Crate.with(1)), &[(0, 8), (8, 8)]);
    assert!(designer.reads("..."));
    designer.wait(2.0);
    assert!(designer.reads("%") && designer.app.wake() == NextFrame::NOW);
    designer.let_the_bot_finish();
    designer.wait(0.5);
    assert_eq!(designer.app.wake(), NextFrame::Never);
}

#[test]
fn an_unplayable_draft_is_there_after_the_app_is_killed() {
    let mut designer = on_a_blank_board();
    designer.take(EditorTool::Animal(Color::A));
    designer.stroke(&[(0, 0), (8, 0)]);
    assert!(!designer.editor().session().problems().is_empty());
    assert_eq!(Player::launching(designer.save()).draft(), designer.draft());

    // The call comes in the middle of a stroke.
    designer.touch(Phase::Down, designer.place_of((0, 4)));
    designer.touch(Phase::Move, designer.place_of((5, 4)));
    designer.app.set_in_background(true);
    assert_eq!(Player::launching(designer.save()).draft().board.of_color(Color::A).len(), 15);
}

#[test]
fn a_shipped_level_is_copied_shared_imported_and_deleted() {
    let mut designer = at_the_shelf();
    designer.press(MyLevelsMessage::Browse);
    designer.app.wheel(1000.0);
    designer.wait(0.5);
    designer.press(MyLevelsMessage::Open(LOADED.assets.trails.shipped().count() - 1));
    assert_eq!(designer.draft(), copy_of(level(120)));
    assert!(!designer.sees(EditorMessage::File(FileMessage::Save)), "a phone has nowhere to put a file");
    designer.press(EditorMessage::Share);
    let Some(PlatformRequest::Share(text)) = designer.app.take_platform_request() else { panic!("nothing was shared") };

    let mut friend = at_the_shelf();
    friend.press(MyLevelsMessage::Import);
    assert_eq!(friend.app.take_platform_request(), Some(PlatformRequest::Paste));
    assert!(text.starts_with("HedgerowLevel1x"));
    friend.app.pasted(&designer.draft().to_json().replace("\"goals\"", "\"gaols\""));
    friend.wait(0.5);
    assert!(friend.reads("did you mean \"goals\"?") && friend.save().my_levels.levels().is_empty());
    friend.press(Nav::Close);
    friend.app.pasted(&format!("Try this: {text}"));
    friend.wait(0.5);
    assert_eq!(friend.draft(), designer.draft());

    friend.press(Nav::Leave);
    assert!(Player::launching(friend.save()).app.showing::<MyLevelsScreen>().is_some());
    friend.press(MyLevelsMessage::AskToDelete(0));
    assert_eq!(friend.save().my_levels.levels().len(), 1);
    friend.press(Confirm);
    assert!(friend.save().my_levels.levels().is_empty());
}

#[test]
fn a_huge_level_cannot_make_the_save_unreadable() {
    let mut designer = at_the_shelf();
    designer.app.pasted(&LevelSpec { name: Some("x".repeat(2 << 20)), ..blank_spec() }.to_json());
    assert_eq!(designer.app.toast_text(), Some("There is no room for it. Delete a level first."));
    assert!(designer.save().my_levels.levels().is_empty());
}

#[test]
fn a_number_out_of_range_is_refused_and_sixteen_goals_can_be_reached() {
    let mut designer = on_a_blank_board();
    designer.press(EditorMessage::Settings(FormPage::Goals));
    designer.enter(NumberField::Limit, "99999999999999999999999");
    assert_eq!(designer.app.toast_text(), Some("It must be from 1 to 1,000,000"));
    designer.press(Nav::Close);
    (1..LevelSpec::MAX_GOALS).zip(Target::kinds().skip(1)).for_each(|(index, target)| designer.set_goal(index, target));
    assert!(!designer.sees(EditorMessage::ChooseGoal(LevelSpec::MAX_GOALS)));
    designer.press(EditorMessage::Change(LevelChange::RemoveGoal(15)));
    assert_eq!((designer.draft().goals.len(), designer.draft().limit), (15, blank_spec().limit));
}

#[test]
fn a_held_finger_fills_a_patch_unless_it_then_drags() {
    let mut designer = on_a_blank_board();
    designer.paint(Brush::Hole, &[(0, 6), (8, 6)]);
    designer.take(EditorTool::Element(Kind::Frost));
    let frosted = |designer: &Player| designer.draft().count_of(Kind::Frost);
    for (start, end, cells) in [((4, 8), (4, 8), 18), ((0, 0), (2, 0), 21)] {
        designer.touch(Phase::Down, designer.place_of(start));
        designer.wait(0.7);
        assert!(frosted(&designer) >= 18);
        designer.touch(Phase::Move, designer.place_of(end));
        designer.touch(Phase::Up, designer.place_of(end));
        assert_eq!(frosted(&designer), cells);
    }
}

#[test]
fn keys_choose_tools_and_paint() {
    let mut designer = on_a_blank_board();
    let [right, down] = [IVec2::X, IVec2::Y].map(Key::Arrow);
    designer.keys(&[Key::Letter('r'), right, right, down]);
    designer.keys(&"xx ".chars().map(Key::Letter).chain([down]).collect::<Vec<_>>());
    designer.keys(&"e* i ".chars().map(Key::Letter).chain([Key::Shortcut('z')]).collect::<Vec<_>>());
    let board = designer.draft().board;
    assert_eq!([1, 7].map(|column| board.content(Cell::new(column, 1))), [Content::Element(Kind::Crate.with(2)); 2]);
    assert_eq!(
        (board.content(Cell::new(7, 2)), board.frost_at(Cell::new(1, 2))),
        (Content::Piece(Piece::Bomb(Color::E)), 0)
    );
    designer.keys(&[Key::Shortcut('y')]);
    assert_eq!(designer.draft().board.frost_at(Cell::new(1, 2)), 1);
}

fn save_editing(number: usize) -> Save {
    let mut save = Save::new(0);
    assert!(save.my_levels.add(copy_of(level(number))));
    save
}

#[test]
fn a_stroke_neither_is_lost_to_another_copys_save_nor_spoils_it() {
    for is_carried in [true, false] {
        let mut designer = on_a_blank_board();
        designer.take(EditorTool::Element(Kind::Moss));
        designer.touch(Phase::Down, designer.place_of((4, 4)));
        let (ours, theirs) = (designer.draft(), copy_of(level(9)));
        assert_ne!(ours, blank_spec());
        if is_carried {
            designer.app.merge_save(OtherCopy { save: save_editing(9), ancestry: Ancestry::Base(Save::new(0).into()) });
        } else {
            designer.app.cx.relaunch_with(save_editing(9));
        }
        designer.touch(Phase::Up, designer.place_of((4, 4)));
        designer.wait(2.0);
        let levels: Vec<&LevelSpec> = designer.save().my_levels.levels().iter().map(|spec| &**spec).collect();
        if is_carried {
            assert_eq!((levels, &designer.draft()), (vec![&theirs, &ours], &ours));
        } else {
            assert_eq!(levels, [&theirs]);
        }
    }
}

#[test]
fn an_imported_save_keeps_my_levels() {
    let (mut own, mut imported) = (save_editing(8), save_editing(9));
    assert!(own.my_levels.add(blank_spec()) && imported.my_levels.add(blank_spec()));
    own.last_screen = LastScreen::Home;
    let mut player = Player::of(app_with(own, StartScreen::Saved));
    player.app.send(Route::Settings);
    player.wait(1.0);
    player.press(SettingsMessage::YourSave);
    player.press(SaveMessage::Import);
    player.app.pasted(&imported.to_json());
    player.wait(1.0);
    player.press(Confirm);
    let shelf = &player.save().my_levels;
    let levels: Vec<LevelSpec> = shelf.levels().iter().map(|spec| (**spec).clone()).collect();
    assert_eq!(levels, [copy_of(level(8)), blank_spec(), copy_of(level(9))]);
    assert_eq!(shelf.opened(), Some(&blank_spec()));
}

#[test]
fn the_first_acorn_brings_exits_so_that_the_level_stays_playable() {
    let mut player = on_a_blank_board();
    player.paint(Brush::Element(Kind::Acorn.fresh()), &[(4, 1)]);
    assert_eq!(player.draft().exits, (0..9).map(|column| Cell::new(column, 8)).collect());
    assert!(player.editor().session().problems().is_empty());
    player.press(EditorMessage::Undo);
    assert_eq!(player.draft(), blank_spec());
}

#[test]
fn opening_a_drawer_takes_a_tool_from_it() {
    let mut player = on_a_blank_board();
    player.press(EditorMessage::ToolTab(ToolTab::Layers));
    player.stroke(&[(2, 2)]);
    assert_eq!((player.draft().cells.len(), player.draft().board.frost_at(Cell::new(2, 2))), (81, 1));
}

#[test]
fn a_level_that_is_imported_twice_is_one_card_and_is_played_from_there() {
    let mut player = at_the_shelf();
    for _ in 0..2 {
        player.app.pasted(&copy_of(level(2)).to_json());
        player.wait(1.0);
        player.press(Nav::Leave);
    }
    assert_eq!(player.save().my_levels.levels().len(), 1);
    player.press(MyLevelsMessage::Try(0));
    player.wait(1.0);
    assert_eq!(player.app.play().level().spec(), &copy_of(level(2)));
    player.press(GameMessage::Pause);
    player.press(Nav::Leave);

    assert!(player.app.showing::<MyLevelsScreen>().is_some());
}

#[test]
fn a_problem_is_told_in_the_players_language() {
    let mut player = on_a_blank_board();
    player.take(EditorTool::Animal(Color::A));
    player.stroke(&[(0, 4), (1, 4), (2, 4)]);
    assert!(player.reads("These animals already match"));
    player.app.cx.account.settings_mut().language = Some(hedgerow::progress::Language::Ko);
    assert!(player.reads("이 동물들은 이미 한 줄이에요."));
}

#[test]
fn a_level_opens_with_no_tool_in_hand() {
    let mut designer = on_a_blank_board();
    designer.touch(Phase::Down, designer.place_of((4, 4)));
    designer.wait(2.0);
    designer.touch(Phase::Up, designer.place_of((4, 4)));
    assert_eq!(designer.draft(), blank_spec());
}

#[test]
fn a_change_can_still_be_undone_after_leaving_the_level_and_coming_back() {
    let mut designer = on_a_blank_board();
    designer.take(EditorTool::Brush(Brush::Hole));
    designer.tap_at(designer.place_of((4, 4)));
    assert_ne!(designer.draft(), blank_spec());
    designer.press(Nav::Leave);
    designer.press(MyLevelsMessage::Open(0));
    designer.press(EditorMessage::Undo);
    assert_eq!(designer.draft(), blank_spec());
}

#[test]
fn a_name_or_number_that_was_typed_is_kept_on_back() {
    let mut designer = on_a_blank_board();
    for (field, typed) in [
        (EditorMessage::Write(TextField::Name), 'Q'),
        (EditorMessage::Enter(KeypadField::Level(NumberField::Limit)), '7'),
    ] {
        designer.app.send(field);
        designer.keys(&[Key::Letter(typed)]);
        designer.app.back();
        designer.wait(0.5);
    }
    let saved = designer.save().my_levels.opened().unwrap();
    assert_eq!((saved.name.as_deref(), saved.limit), (Some("Q"), Limit::Moves(7)));
}

#[test]
fn every_element_is_painted_by_touch_on_the_smallest_phone() {
    let wanted = LevelSpec::from_json(include_bytes!("../../src/app/scenes/elements.json")).unwrap();
    let mut designer = on_a_blank_board();
    let places = |cells: &[Cell]| cells.iter().map(|cell| (cell.column, cell.row)).collect::<Vec<_>>();
    designer.paint(Brush::Element(Kind::Gnome.fresh()), &[(8, 0), (8, 1)]);
    designer.paint(Brush::Element(Kind::Frost.with(2)), &[(8, 1)]);
    designer.paint(Brush::Element(Kind::Caterpillar.fresh()), &places(&wanted.caterpillars[0]));
    designer.paint(Brush::Element(Kind::Hedgehog.fresh()), &places(&wanted.trails[0]));
    let by_cell = |kind: &Kind| {
        kind.rule().shape != Shape::Part && ![Kind::Frost, Kind::Caterpillar, Kind::Hedgehog].contains(kind)
    };
    for (cell, element) in Kind::ALL.into_iter().filter(by_cell).flat_map(|kind| wanted.board.elements(kind)) {
        designer.paint(Brush::Element(element), &places(&[cell]));
    }
    let specials = [
        (1, Color::A, PieceKind::Flyer),
        (3, Color::B, PieceKind::Row),
        (5, Color::C, PieceKind::Column),
        (7, Color::D, PieceKind::Bomb),
    ];
    for (column, color, kind) in specials {
        designer.take(EditorTool::Animal(color));
        designer.take(EditorTool::PieceKind(kind));
        designer.tap_at(designer.place_of((column, 1)));
    }
    let painted = designer.draft();
    assert_eq!(
        LevelSpec { name: None, goals: painted.goals.clone(), limit: painted.limit, stars: painted.stars, ..wanted }
            .to_json(),
        painted.to_json()
    );
    assert_eq!(designer.editor().session().problems(), []);
}

#[test]
fn a_refusal_is_told_in_the_designers_words() {
    let mut designer = on_a_blank_board();
    designer.paint(Brush::Element(Kind::Door.with(2)), &[(4, 8)]);
    designer.paint(Brush::Element(Kind::Key.fresh()), &[(0, 0)]);
    assert!(designer.reads("This door needs more keys"));
    designer.paint(Brush::Element(Kind::Key.fresh()), &[(1, 0)]);
    assert!(designer.editor().session().level().is_some());
}
