//! A player with one finger and a clock, in front of a game that has no window.

use glam::{UVec2, Vec2, uvec2, vec2};
use hedgerow::app::scenes::save_at;
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::assets::BuiltIn;
use hedgerow::engine::audio::Note;
use hedgerow::engine::{Batch, Key, Phase, Rect, Touch};
use hedgerow::friends::{Trail, TrailLevels};
use hedgerow::navigation::{Nav, SystemInfo};
use hedgerow::playtest::{Bot, BotPlayer, hint};
use hedgerow::progress::{Attempt, Language, Mode, Save};
use hedgerow::resources::{Assets, Loaded, Localize, text};
use hedgerow::rules::match3::{Action, Cell, Content, Level, Replay, Status};
use hedgerow::screens::editor::Editor;
use hedgerow::screens::garden::GardenScreen;
use hedgerow::screens::match3::{ElementCard, Match3Message, Match3Screen};
use hedgerow::ui::{Message, TextLine, Viewport};
use hedgerow::views::Pause;
use hedgerow::views::board::{CellLayers, Figure};
use serde_json::{Value, json};
use std::sync::LazyLock;
use std::time::Duration;

pub static LOADED: LazyLock<Loaded> = LazyLock::new(|| Assets::load(&BuiltIn).unwrap());
pub const PHONE: UVec2 = uvec2(540, 1170);
pub const FRAME: Duration = Duration::from_nanos(16_666_667);
/// On the board of [`small_level`], this swap makes a line of three and nothing more.
pub const GOOD_SWAP: (Cell, Cell) = (Cell::new(2, 1), Cell::new(2, 2));
pub const BAD_SWAP: (Cell, Cell) = (Cell::new(3, 0), Cell::new(4, 0));

/// A 5×4 level that cannot be won, with the keys of `changes` put in.
pub fn small_level(changes: Value) -> Level {
    let mut level = json!({
        "format": 1, "limit": {"moves": 20}, "goals": [{"kind": "score", "count": 1_000_000}],
        "board": ["c d e f c", "e f a d e", "a a e f c", "e f c d e"], "queue": {"0": "b", "1": "a", "2": "b"},
    });
    level.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Level::from_json(level.to_string().as_bytes()).unwrap()
}

pub fn shipped(number: usize, seed: u64) -> StartScreen {
    StartScreen::level(level(number).clone(), Some(seed))
}

/// Most tests play Classic, since its levels never change.
pub fn classic() -> &'static TrailLevels {
    &LOADED.assets.trails[Trail::Classic]
}

pub fn classic_save(reached: usize) -> Save {
    save_at(Trail::Classic, reached, &LOADED.assets)
}

pub fn level(number: usize) -> &'static Level {
    classic().level(number).unwrap()
}

pub fn campaign_level(number: usize) -> &'static Level {
    LOADED.assets.trails[Trail::Campaign].level(number).unwrap()
}

/// A game that counts, carried on from the end of `game`.
pub fn in_saga(game: Replay) -> StartScreen {
    StartScreen::InGame(Box::new(|cx| Box::new(Match3Screen::resumed(Attempt::new(game, Mode::Saga), cx))))
}

pub fn map_screen() -> StartScreen {
    StartScreen::InGame(Box::new(hedgerow::screens::map::open))
}

pub trait Inspect {
    fn play(&self) -> &Match3Screen;

    /// Every line of text on whatever is in front.
    fn text_lines(&self) -> Vec<TextLine>;
}

impl Inspect for App {
    fn text_lines(&self) -> Vec<TextLine> {
        self.nodes().into_iter().flat_map(|node| node.lines).collect()
    }

    fn play(&self) -> &Match3Screen {
        self.showing().expect("no level is on the screen")
    }
}

/// A level from `tests/data/levels`, which stays as it is when the campaign is retuned.
pub fn fixture(name: &str) -> StartScreen {
    unnumbered(Level::from_json(&std::fs::read(format!("tests/data/levels/{name}.json")).unwrap()).unwrap())
}

pub fn unnumbered(level: Level) -> StartScreen {
    StartScreen::level(level, Some(7))
}

pub fn new_app(start_screen: StartScreen) -> App {
    app_with(Save::new(0), start_screen)
}

pub fn app_with(save: Save, start_screen: StartScreen) -> App {
    App::new(LOADED.assets.clone(), save, start_screen, SystemInfo::default(), Viewport::plain(PHONE))
}

pub fn center(app: &App, cell: Cell) -> Vec2 {
    app.play().layout.board.to_pixels(vec2(cell.column as f32, cell.row as f32) + 0.5)
}

pub fn best_cells(play: &Match3Screen) -> (Cell, Cell) {
    cells_of(hint(play.level(), play.game()).expect("no swap is left"))
}

pub fn cells_of(action: Action) -> (Cell, Cell) {
    action.gesture().unwrap_or_else(|| panic!("{action} is no move"))
}

/// Also checks that the counters agree with the rules, and that no sprite is left over.
pub fn assert_sprites_equal_board(play: &Match3Screen, context: &str) {
    let (spec, game, board) = (play.level().spec(), play.game(), play.game().board());
    for cell in spec.cells {
        assert_eq!(play.stage.shown_at(cell), Some(Figure::on(board, cell)), "{context}, cell {cell}");
    }
    assert!(*play.stage.shown_layers() == CellLayers::of(spec, board), "{context}");
    let occupied = spec.cells.into_iter().filter(|&cell| board.content(cell) != Content::Empty).count() as u32;
    assert_eq!(play.stage.pool_use()[0], (occupied, (spec.columns * spec.rows * 2) as u32), "{context}");
    let (counters, remaining) = (play.stage.shown_counters(), spec.goals.iter().map(|&goal| game.remaining(goal)));
    let score = play.attempt().earlier_score + game.score();
    assert_eq!((counters.score, &counters.remaining), (score, &remaining.collect()), "{context}");
}

pub struct Player {
    pub app: App,
    pub batch: Batch,
    /// Every note so far, with the frame that it started in.
    pub heard: Vec<(u32, Note)>,
    pub frames: u32,
    /// How fast this phone is.
    pub search_steps_per_frame: u32,
    /// The clock here runs far faster than the disk, so it stands still while the editor's worker is busy.
    pub waits_for_disk: bool,
}

impl Player {
    pub fn new(start_screen: StartScreen) -> Self {
        Self::of(new_app(start_screen))
    }

    /// Launches the game on `save`, after a trip through its file.
    pub fn launching(save: &Save) -> Self {
        Self::of(app_with(Save::from_json(save.to_json().as_bytes()).unwrap(), StartScreen::Saved))
    }

    /// The same, but where that would open in the garden it opens on the map.
    pub fn launching_to_map(save: &Save) -> Self {
        let player = Self::launching(save);
        match player.app.showing::<GardenScreen>() {
            Some(_) => Self::of(app_with(Save::from_json(save.to_json().as_bytes()).unwrap(), map_screen())),
            None => player,
        }
    }

    pub fn of(app: App) -> Self {
        let batch = Batch::with_capacity(0);
        let mut player =
            Self { app, batch, heard: Vec::new(), frames: 0, search_steps_per_frame: 300, waits_for_disk: true };
        player.app.draw(&mut player.batch);
        player
    }

    pub fn on_small_level(changes: Value) -> Self {
        Self::new(unnumbered(small_level(changes)))
    }

    pub fn frame(&mut self) {
        let mut steps = 0..self.search_steps_per_frame;
        self.app.background_work(|| steps.next().is_some());
        self.app.advance(FRAME);
        while self.waits_for_disk && self.app.showing().is_some_and(Editor::is_waiting_for_disk) {
            std::thread::yield_now();
            self.app.advance(Duration::ZERO);
        }
        self.app.draw(&mut self.batch);
        self.frames += 1;
        self.heard.extend(self.app.take_notes().map(|note| (self.frames, note)));
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.frame());
    }

    /// Gives the seconds that it took.
    pub fn wait_while(&mut self, condition: impl Fn(&App) -> bool) -> f64 {
        let start = self.frames;
        while condition(&self.app) {
            self.frame();
            assert!(self.frames - start < 60 * 600, "it has gone on for ten minutes");
        }
        f64::from(self.frames - start) / 60.0
    }

    /// Waits for the board to be still, and closes the cards of any new elements on the way.
    pub fn settle(&mut self) -> f64 {
        let start = self.frames;
        let has_card = |app: &App| app.showing::<ElementCard>().is_some();
        loop {
            self.wait_while(|app| !has_card(app) && (app.play().stage.is_moving() || app.play().is_opening()));
            if !has_card(&self.app) {
                return f64::from(self.frames - start) / 60.0;
            }
            self.press(Nav::Close);
        }
    }

    pub fn touch(&mut self, phase: Phase, at: Vec2) {
        self.app.touch(Touch { finger: 1, phase, at });
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.touch(Phase::Down, at);
        self.touch(Phase::Up, at);
    }

    pub fn tap(&mut self, cell: Cell) {
        self.tap_at(center(&self.app, cell));
    }

    /// Drags `fraction` of the way from one cell's centre to the other's, and lifts.
    pub fn drag(&mut self, (from, to): (Cell, Cell), fraction: f32) {
        let (from, to) = (center(&self.app, from), center(&self.app, to));
        self.touch(Phase::Down, from);
        self.touch(Phase::Move, from.lerp(to, fraction));
        self.touch(Phase::Up, from.lerp(to, fraction));
    }

    /// Two taps if the cells are the same.
    pub fn swipe(&mut self, cells: (Cell, Cell)) {
        if cells.0 == cells.1 { (0..2).for_each(|_| self.tap(cells.0)) } else { self.drag(cells, 1.0) }
    }

    pub fn sees(&self, message: impl Message) -> bool {
        self.app.button_area(message).is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.app.showing::<Pause>().is_some() && self.reads(text::RESUME)
    }

    /// Taps the middle of the button that sends `message`.
    pub fn press(&mut self, message: impl Message) {
        self.wait_while(|app| !app.takes_presses());
        let area = self.app.button_area(message.clone());
        self.tap_at(area.unwrap_or_else(|| panic!("there is no {message:?} button")).center());
        self.wait(0.5);
    }

    /// Presses a button of the losing sheet that may be under More.
    pub fn press_after_loss(&mut self, message: impl Message) {
        self.wait_while(|app| !app.takes_presses());
        if self.sees(Match3Message::MoreWays) {
            self.press(Match3Message::MoreWays);
        }
        self.press(message);
    }

    pub fn area_labelled(&self, label: &str) -> Rect {
        let button = self.app.button_nodes().into_iter().rfind(|node| node.label == label);
        button.unwrap_or_else(|| panic!("there is no button labelled {label}")).area
    }

    pub fn press_labelled(&mut self, label: &str) {
        self.wait_while(|app| !app.takes_presses());
        self.tap_at(self.area_labelled(label).center());
        self.wait(0.5);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.app.key(key);
            self.frame();
        }
    }

    /// Whether this is written on whatever is in front, on one line or several.
    pub fn reads(&self, text: impl Localize) -> bool {
        let lines: Vec<String> = self.app.text_lines().into_iter().map(|line| line.text).collect();
        lines.join(" ").contains(&*text.localized(Language::En))
    }

    pub fn save(&self) -> &Save {
        self.app.cx.save()
    }

    pub fn banner(&self) -> Option<&'static str> {
        self.app.play().banner_text().map(|text| text.in_language(Language::En))
    }

    /// Plays good swaps until the game is over and its dialog is up.
    pub fn play_to_the_end(&mut self) {
        self.settle();
        while self.app.play().game().status() == Status::Playing {
            self.swipe(best_cells(self.app.play()));
            self.settle();
        }
        self.wait(0.5);
    }

    /// Swipes each of these swaps. A game that they end has its dialog up.
    pub fn follow(&mut self, actions: &[Action]) {
        self.settle();
        for &action in actions.iter().filter(|action| !matches!(action, Action::Wait { .. })) {
            self.swipe(cells_of(action));
            self.settle();
        }
        self.wait(0.5);
    }

    /// Plays at random, on a level where that loses.
    pub fn lose(&mut self) {
        let mut bot = BotPlayer::new(Bot::Random, 1);
        while let Some(swap) = bot.choose(self.app.play().level(), self.app.play().game()) {
            self.follow(&[swap]);
        }
        assert!(matches!(self.app.play().game().status(), Status::Lost(_)));
    }

    pub fn actions(&self) -> Vec<String> {
        self.app.play().replay().actions.iter().map(Action::to_string).collect()
    }

    pub fn board(&self) -> Vec<String> {
        self.app.play().game().snapshot(self.app.play().level()).board
    }
}
