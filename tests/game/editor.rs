//! The level editor, under a designer's finger.

mod files;

use crate::player::{LOADED, OnALevel, Player, app_with, level};
use glam::{IVec2, Vec2, uvec2, vec2};
use hedgerow::engine::{Key, Phase, Wake};
use hedgerow::progress::{Place, Save, Trouble};
use hedgerow::rules::match3::{Cell, Color, Content, Level, Limit, Piece, Plan, Status, Target};
use hedgerow::screens::dialogs::SettingsCommand;
use hedgerow::screens::editor::{Command, Drawer, Editor, Figure, Kind, Page, ShelfScreen, Tool, Typing};
use hedgerow::screens::{Command as Any, Errand, Opening, PlayScreen, Viewport};
use hedgerow::workshop::{Brush, Change, Difficulty, Edge, Number, Text, blank_plan, copy_of};
use serde_json::{Value, json};

/// On the smallest phone, at the door of "My levels".
fn at_the_shelf() -> Player {
    let mut save = Save::new(0);
    save.place = Place::Editor;
    let mut player = Player::of(app_with(save, Opening::Saved));
    player.app.resize(Viewport::plain(uvec2(360, 640)));
    // The bot is not waited for unless a test is about it.
    player.bot_moves_a_frame = 1;
    player
}

fn on_a_blank_board() -> Player {
    let mut player = at_the_shelf();
    player.click(Command::New);
    player
}

impl Player {
    fn editor(&self) -> &Editor {
        self.app.showing().expect("the editor is not on the screen")
    }

    fn draft(&self) -> Plan {
        self.editor().bench().draft.plan().clone()
    }

    fn click(&mut self, command: Command) {
        self.press(command.into());
    }

    fn place_of(&self, (column, row): (i32, i32)) -> Vec2 {
        self.editor().board_view().to_pixels(vec2(column as f32, row as f32) + 0.5)
    }

    fn take(&mut self, tool: Tool) {
        if let Some(drawer) = Drawer::holding(tool).filter(|_| !self.sees(Command::Take(tool).into())) {
            self.click(Command::Drawer(drawer));
        }
        self.click(Command::Take(tool));
    }

    /// One cell is a tap.
    fn stroke(&mut self, cells: &[(i32, i32)]) {
        self.touch(Phase::Down, self.place_of(cells[0]));
        cells.iter().for_each(|&cell| self.touch(Phase::Move, self.place_of(cell)));
        self.touch(Phase::Up, self.place_of(cells[cells.len() - 1]));
        self.frame();
    }

    fn paint(&mut self, brush: Brush, cells: &[(i32, i32)]) {
        self.take(Tool::Brush(brush));
        self.stroke(cells);
    }

    /// On whichever keys are showing, and then OK.
    fn spell(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap_at(self.app.button_area(Command::Type(Typing::Letter(letter)).into()).unwrap().center());
        }
        self.click(Command::Type(Typing::Done));
    }

    fn enter(&mut self, number: Number, digits: &str) {
        self.click(Command::Enter(Figure::Level(number)));
        self.spell(digits);
    }

    fn set_goal(&mut self, index: usize, target: Target) {
        self.click(Command::ChooseGoal(index));
        self.click(Command::Change(Change::SetGoal(index, target)));
    }

    fn let_the_bot_finish(&mut self) {
        self.bot_moves_a_frame = 300;
        self.wait_while(|app| app.showing::<Editor>().unwrap().bench().is_busy());
    }
}

fn paint_every_element(designer: &mut Player) {
    designer.take(Tool::Size);
    designer.click(Command::Change(Change::Resize(Edge::Left, -1)));
    designer.click(Command::Change(Change::Resize(Edge::Bottom, -1)));
    designer.click(Command::Mirror);
    designer.paint(Brush::Hole, &[(0, 0)]);
    designer.paint(Brush::Put(Content::Empty), &[(1, 0)]);
    designer.paint(Brush::Frost(1), &[(1, 4), (3, 4)]);
    designer.paint(Brush::Frost(2), &[(3, 4)]);
    designer.paint(Brush::Exit, &[(0, 7), (3, 7)]);
    (0..3).for_each(|_| designer.click(Command::Mirror));
    for layers in 1..=3 {
        designer.paint(Brush::Lock(layers), &[(0, layers.into())]);
        designer.paint(Brush::Put(Content::Crate(layers)), &[(7, layers.into())]);
    }
    designer.paint(Brush::Put(Content::Moss), &[(7, 7)]);
    designer.paint(Brush::Put(Content::Acorn), &[(3, 6)]);
    designer.paint(Brush::Put(Content::Piece(Piece::Rainbow)), &[(4, 3)]);
    designer.paint(Brush::Spawner, &[(0, 4)]);
    designer.paint(Brush::Portal, &[(7, 0), (6, 0), (7, 4)]);
    designer.paint(Brush::Portal, &[(6, 7)]);
    designer.stroke(&[(7, 4)]);
    designer.click(Command::Undo);
    designer.paint(Brush::Portal, &[(6, 2), (7, 4)]);
    designer.paint(Brush::Belt, &[(1, 5), (2, 5), (2, 6), (1, 6)]);

    let pieces = [(Kind::Row, Color::B, (2, 3)), (Kind::Column, Color::C, (3, 3)), (Kind::Bomb, Color::D, (5, 3))];
    for (kind, color, cell) in pieces.into_iter().chain([(Kind::Plain, Color::F, (5, 5))]) {
        designer.take(Tool::Animal(color));
        designer.take(Tool::Kind(kind));
        designer.stroke(&[cell]);
    }
    designer.take(Tool::Animal(Color::A));
    designer.stroke(&[(2, 1), (3, 1), (4, 2)]);
    designer.click(Command::Enter(Figure::Fuse));
    designer.spell("99");
    designer.stroke(&[(5, 6)]);
    designer.take(Tool::Animal(Color::E));
    designer.take(Tool::Kind(Kind::Plain));
    designer.stroke(&[(4, 1)]);
    designer.paint(Brush::Lesson, &[(4, 2), (4, 1)]);

    designer.take(Tool::Queue);
    designer.stroke(&[(2, 0)]);
    designer.wait(0.5);
    [Color::F, Color::A, Color::B]
        .into_iter()
        .for_each(|color| designer.click(Command::Change(Change::Enqueue(2, color))));
    designer.click(Command::Change(Change::Dequeue(2)));
    designer.press(Any::Close);
}

fn set_every_key(designer: &mut Player) {
    designer.click(Command::Settings(Page::Goals));
    designer.enter(Number::Limit, "60");
    // The goals have followed the painting, and these are the crates, locks and moss.
    (0..3).for_each(|_| designer.click(Command::Change(Change::RemoveGoal(1))));
    designer.click(Command::Step(Number::Goal(1), true));
    designer.set_goal(2, Target::Color(Color::A));
    designer.enter(Number::AcornEvery, "12");
    designer.click(Command::Settings(Page::Animals));
    designer.click(Command::Step(Number::Colors, false));
    designer.click(Command::Step(Number::Weight(Color::A), true));
    designer.click(Command::Settings(Page::Stars));
    designer.enter(Number::Star(0), "500");
    designer.click(Command::Settings(Page::More));
    designer.click(Command::Write(Text::Name));
    designer.spell("All Sorts");
    designer.click(Command::Write(Text::Id));
    designer.spell("all-sorts");
    designer.click(Command::Write(Text::Lesson));
    designer.click(Command::Type(Typing::Clear));
    designer.spell("Go up!");
    [Change::SwitchBoosters, Change::SwitchHard].into_iter().for_each(|change| designer.click(Command::Change(change)));
    designer.press(Any::Close);
}

#[test]
fn a_level_with_every_element_is_built_by_touch_saved_and_won() {
    let (mut designer, folder) = (on_a_blank_board(), tempfile::tempdir().unwrap());
    designer.app.cx.level_folder = Some(folder.path().into());
    paint_every_element(&mut designer);
    set_every_key(&mut designer);
    designer.click(Command::Save);

    let file = std::fs::read_to_string(folder.path().join("level-all-sorts.json")).unwrap();
    let flat = "0 0 0 0 0 0 0 0";
    let expected = json!({
        "format": 1, "id": "all-sorts", "name": "All Sorts", "colors": 4, "weights": [2, 1, 1, 1],
        "limit": { "moves": 60 }, "stars": [500, 6000, 9000], "acorn_every": 12, "boosters": false, "hard": true,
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

    designer.click(Command::Play);
    assert_eq!(*designer.app.play().level(), saved);
    designer.play_to_the_end();
    assert_eq!(designer.app.play().game().status(), Status::Won);
    designer.wait(2.0);
    designer.app.back();
    designer.wait(1.0);
    assert!(designer.app.showing::<PlayScreen>().is_none() && designer.editor().bench().draft.can_undo());
    assert_eq!(designer.draft(), *saved.plan());
}

#[test]
fn a_problem_is_told_in_the_words_of_check_and_stops_play() {
    let mut designer = on_a_blank_board();
    designer.take(Tool::Animal(Color::C));
    designer.stroke(&[(1, 1), (3, 1)]);
    designer.stroke(&[(6, 3), (6, 5)]);
    let refusal = Level::from_json(designer.draft().to_json().as_bytes()).unwrap_err().to_string();
    assert!(designer.reads("cell 6,3 starts a line of three among the fixed pieces"), "the newest comes first");
    designer.click(Command::NextProblem);
    assert!(designer.reads(refusal.split_once("): ").unwrap().1));
    designer.click(Command::Play);
    assert!(designer.app.notice().unwrap().starts_with("Mend this first: cell 1,1"));

    designer.paint(Brush::Rubber, &[(2, 1), (6, 4)]);
    designer.paint(Brush::Hole, &[(0, 6), (8, 6)]);
    assert!(designer.reads("No new piece can reach the striped cells."));
}

#[test]
fn the_bot_reports_within_two_seconds_on_a_slow_phone_and_then_rests() {
    let mut designer = on_a_blank_board();
    // About 150 waves a frame, a thirtieth of what a desktop does in its 5 ms.
    designer.bot_moves_a_frame = 3;
    designer.paint(Brush::Put(Content::Crate(1)), &[(0, 8), (8, 8)]);
    assert!(designer.reads("..."));
    designer.wait(2.0);
    assert!(designer.reads("%") && designer.app.wake() == Wake::NOW);
    designer.let_the_bot_finish();
    designer.wait(0.5);
    assert_eq!(designer.app.wake(), Wake::Never);
}

#[test]
fn one_button_sets_the_limit_and_stars_and_one_undoes_it() {
    let mut designer = on_a_blank_board();
    designer.click(Command::Playtest);
    let limits = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
        designer.click(Command::Tune(difficulty));
        designer.let_the_bot_finish();
        let Limit::Moves(moves) = designer.draft().limit else { panic!("it has become timed") };
        assert!(designer.draft().stars.is_some());
        moves
    });
    assert!(limits[0] > limits[1], "{limits:?}");
    designer.press(Any::Close);
    (0..2).for_each(|_| designer.click(Command::Undo));
    assert_eq!(designer.draft(), blank_plan());
}

#[test]
fn an_unplayable_draft_is_there_after_the_app_is_killed() {
    let mut designer = on_a_blank_board();
    designer.take(Tool::Animal(Color::A));
    designer.stroke(&[(0, 0), (8, 0)]);
    assert!(!designer.editor().bench().problems().is_empty());
    assert_eq!(Player::launching(designer.save()).draft(), designer.draft());

    // The call comes in the middle of a stroke.
    designer.touch(Phase::Down, designer.place_of((0, 4)));
    designer.touch(Phase::Move, designer.place_of((5, 4)));
    designer.app.set_away(true);
    assert_eq!(Player::launching(designer.save()).draft().board.of_color(Color::A).len(), 15);
}

#[test]
fn a_shipped_level_is_copied_shared_imported_and_deleted() {
    let mut designer = at_the_shelf();
    designer.click(Command::Browse);
    designer.app.wheel(1000.0);
    designer.wait(0.5);
    designer.click(Command::Open(LOADED.kit.campaign.count() - 1));
    assert_eq!(designer.draft(), copy_of(level(120)));
    assert!(!designer.sees(Command::Save.into()), "a phone has nowhere to put a file");
    designer.click(Command::Share);
    let Some(Errand::Share(text)) = designer.app.take_errand() else { panic!("nothing was shared") };

    let mut friend = at_the_shelf();
    friend.click(Command::Import);
    assert_eq!(friend.app.take_errand(), Some(Errand::Paste));
    friend.app.pasted(Some(&text.replace("\"goals\"", "\"gaols\"")));
    friend.wait(0.5);
    assert!(friend.reads("did you mean \"goals\"?") && friend.save().shelf.levels().is_empty());
    friend.press(Any::Close);
    friend.app.pasted(Some(&format!("Try this: {text}")));
    friend.wait(0.5);
    assert_eq!(friend.draft(), designer.draft());

    friend.press(Any::Leave);
    assert!(Player::launching(friend.save()).app.showing::<ShelfScreen>().is_some());
    friend.click(Command::AskToDelete(0));
    assert_eq!(friend.save().shelf.levels().len(), 1);
    friend.press(Any::Yes);
    assert!(friend.save().shelf.levels().is_empty());
}

#[test]
fn a_huge_level_cannot_make_the_save_unreadable() {
    let mut designer = at_the_shelf();
    designer.app.pasted(Some(&Plan { name: Some("x".repeat(2 << 20)), ..blank_plan() }.to_json()));
    assert_eq!(designer.app.notice(), Some("There is no room for it. Delete a level first."));
    assert!(designer.save().shelf.levels().is_empty());
}

#[test]
fn a_number_out_of_range_is_refused_and_sixteen_goals_can_be_reached() {
    let mut designer = on_a_blank_board();
    designer.click(Command::Settings(Page::Goals));
    designer.enter(Number::Limit, "99999999999999999999999");
    assert_eq!(designer.app.notice(), Some("It must be from 1 to 1,000,000"));
    designer.press(Any::Close);
    (1..Plan::MOST_GOALS).for_each(|index| designer.set_goal(index, Target::Specials));
    assert!(!designer.sees(Command::ChooseGoal(Plan::MOST_GOALS).into()));
    designer.click(Command::Change(Change::RemoveGoal(15)));
    assert_eq!((designer.draft().goals.len(), designer.draft().limit), (15, blank_plan().limit));
}

#[test]
fn a_held_finger_fills_a_patch_unless_it_then_drags() {
    let mut designer = on_a_blank_board();
    designer.paint(Brush::Hole, &[(0, 6), (8, 6)]);
    designer.take(Tool::Brush(Brush::Frost(1)));
    let frosted = |designer: &Player| Target::Frost.cells_on(&designer.draft().board).len();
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
    assert_eq!([1, 7].map(|column| board.content(Cell::new(column, 1))), [Content::Crate(2); 2]);
    assert_eq!(
        (board.content(Cell::new(7, 2)), board.frost_at(Cell::new(1, 2))),
        (Content::Piece(Piece::Bomb(Color::E)), 0)
    );
    designer.keys(&[Key::Shortcut('y')]);
    assert_eq!(designer.draft().board.frost_at(Cell::new(1, 2)), 1);
}

fn save_editing(number: usize) -> Save {
    let mut save = Save::new(0);
    assert!(save.shelf.add(copy_of(level(number))));
    save
}

#[test]
fn a_stroke_neither_is_lost_to_another_copys_save_nor_spoils_it() {
    for is_carried in [true, false] {
        let mut designer = on_a_blank_board();
        designer.take(Tool::Brush(Brush::Put(Content::Moss)));
        designer.touch(Phase::Down, designer.place_of((4, 4)));
        let (ours, theirs) = (designer.draft(), copy_of(level(9)));
        assert_ne!(ours, blank_plan());
        let newer = if is_carried { designer.app.with_work_in_hand(save_editing(9)) } else { save_editing(9) };
        designer.app.report(Trouble::Overtaken, Some(newer));
        designer.wait(2.0);
        let levels: Vec<&Plan> = designer.save().shelf.levels().iter().map(|plan| &**plan).collect();
        if is_carried {
            assert_eq!((levels, &designer.draft()), (vec![&ours, &theirs], &ours));
        } else {
            assert_eq!(levels, [&theirs]);
        }
    }
}

#[test]
fn an_imported_save_keeps_my_levels() {
    let (mut own, mut imported) = (save_editing(8), save_editing(9));
    assert!(own.shelf.add(blank_plan()) && imported.shelf.add(blank_plan()));
    own.place = Place::Map;
    let mut player = Player::of(app_with(own, Opening::Saved));
    player.app.obey(Any::Settings);
    player.wait(1.0);
    player.press(Any::InSettings(SettingsCommand::YourSave));
    player.press(Any::InSettings(SettingsCommand::Import));
    player.app.pasted(Some(&imported.to_json()));
    player.wait(1.0);
    player.press(Any::Yes);
    let shelf = &player.save().shelf;
    let levels: Vec<Plan> = shelf.levels().iter().map(|plan| (**plan).clone()).collect();
    assert_eq!(levels, [copy_of(level(8)), blank_plan(), copy_of(level(9))]);
    assert_eq!(shelf.opened(), Some(&blank_plan()));
}

#[test]
fn the_first_acorn_brings_exits_so_that_the_level_stays_playable() {
    let mut player = on_a_blank_board();
    player.paint(Brush::Put(Content::Acorn), &[(4, 1)]);
    assert_eq!(player.draft().exits, (0..9).map(|column| Cell::new(column, 8)).collect());
    assert!(player.editor().bench().problems().is_empty());
    player.click(Command::Undo);
    assert_eq!(player.draft(), blank_plan());
}

#[test]
fn opening_a_drawer_takes_a_tool_from_it() {
    let mut player = on_a_blank_board();
    player.click(Command::Drawer(Drawer::Obstacles));
    player.stroke(&[(2, 2)]);
    assert_eq!((player.draft().cells.len(), player.draft().board.frost_at(Cell::new(2, 2))), (81, 1));
}

#[test]
fn a_level_that_is_imported_twice_is_one_card_and_is_played_from_there() {
    let mut player = at_the_shelf();
    for _ in 0..2 {
        player.app.pasted(Some(&copy_of(level(2)).to_json()));
        player.wait(1.0);
        player.press(Any::Leave);
    }
    assert_eq!(player.save().shelf.levels().len(), 1);
    player.click(Command::Try(0));
    player.wait(1.0);
    assert_eq!(player.app.play().level().plan(), &copy_of(level(2)));
    [Any::Pause, Any::Quit].into_iter().for_each(|command| player.press(command));
    assert!(player.app.showing::<ShelfScreen>().is_some());
}

#[test]
fn a_problem_is_told_in_the_players_language() {
    let mut player = on_a_blank_board();
    player.take(Tool::Animal(Color::A));
    player.stroke(&[(0, 4), (1, 4), (2, 4)]);
    assert!(player.reads("cell 0,4 starts a line"));
    player.app.cx.save_mut().settings.language = Some(hedgerow::progress::Language::Korean);
    assert!(player.reads("이 동물들은 이미 한 줄이에요."));
}
