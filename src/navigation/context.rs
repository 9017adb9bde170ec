//! Everything that a screen can reach beyond itself while it handles an event.

use super::crash_log::CrashLog;
use super::layer::{Dialog, Screen};
use super::route::{Hub, Nav};
use super::text_input::TextPrompt;
use super::wild_levels::WildLevels;
use crate::editing::Draft;
use crate::engine::profile::{ProfileScope, Profiler, mark};
use crate::engine::{Batch, STEP, Seconds};
use crate::friends::{Place, Trail};
use crate::progress::{Account, Day, Language, Save, SaveProblem, Settings, TextSize};
use crate::resources::{Assets, Feedback, Localize, Sound};
use crate::rules::Rng;
use crate::rules::match3::Level;
use crate::ui::{AnyMessage, DisplayOptions, Message, Painter, Speech, Viewport};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub struct Context {
    pub assets: Arc<Assets>,
    pub account: Account,
    pub viewport: Viewport,
    pub system: SystemInfo,
    pub feedback: Feedback,
    /// Whether a screen reader is on. Other tools look like one to the system, so it must take nothing from a player
    /// who can see.
    pub has_reader: bool,
    /// What the reader is about to be given to say.
    pub(crate) announcement: String,
    pub wild_levels: WildLevels,
    /// Seeds for new deals.
    pub seeds: Rng,
    /// Where the player's own levels are saved as files, on a system where they could find them.
    pub level_folder: Option<PathBuf>,
    /// The levels that the editor has been left on, latest last, each with its undo history.
    pub(crate) closed_drafts: Vec<Draft>,
    /// How far My levels, and the list of levels to copy, were scrolled when they were left.
    pub(crate) list_offsets: [f32; 2],
    pub(crate) unfinished_writes: Vec<UnfinishedWrite>,
    pub profiler: Profiler,
    pub crash_log: Arc<CrashLog>,
    pub(crate) launched: Launched,
    pub(crate) exit_target: ExitTarget,
    /// The garden or the map: whichever Back returns to.
    pub(crate) hub: Hub,
    /// False on a web page until the rest of its download has come. The map stands in for the garden until then.
    pub has_garden_art: bool,
    pub(crate) requests: VecDeque<Request>,
}

/// A worker that was still writing when its screen was left. The app calls it until it has reported how that went, and
/// returned true. Dropping it waits for the write.
pub type UnfinishedWrite = Box<dyn FnMut(&mut Context) -> bool>;

/// What the platform reports about the device.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SystemInfo {
    /// The random seed for anything that is not given its own.
    pub entropy: u64,
    pub language: Language,
    pub text_size: TextSize,
    pub today: Day,
    /// The graphics back end in use, where the player may change it.
    pub graphics: Option<&'static str>,
    /// Whether text is typed in a field of the system's, which [`PlatformRequest::PromptForText`] opens.
    pub has_text_prompt: bool,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlatformRequest {
    /// Shares text through the share sheet, or the clipboard where there is none.
    Share(String),
    Paste,
    /// The answer goes to [`Layer::on_text`] of whatever is then in front.
    PromptForText(TextPrompt),
    Benchmark,
    SwitchGraphics,
    Quit,
}

/// A button can send a platform request directly, as its message.
impl Message for PlatformRequest {}

/// How much of the game is running. A command may open one part alone, with no garden or map to return to.
#[derive(Clone, Copy, PartialEq)]
pub enum Launched {
    WholeGame,
    OneScreen,
    /// Leaving its trail ends the program.
    OnePack,
}

/// Where leaving the screen in front leads.
#[derive(Clone, Copy, PartialEq)]
pub enum ExitTarget {
    Hub,
    PreviousScreen,
    Quit,
}

/// What a screen has asked of the app. Requests are carried out in order, as soon as the screen has returned.
pub enum Request {
    Send(AnyMessage),
    ShowDialog(Box<dyn Dialog>),
    ReplaceScreen(Box<dyn Screen>),
    Toast(String),
    /// It is shown once any change of screen is over.
    ReportSaveProblem(SaveProblem),
    Platform(PlatformRequest),
    /// The screen's recording has changed, though the save may not have.
    WriteRecording,
    /// Starts again as a launch would, since the save has been replaced.
    Relaunch,
}

impl Context {
    pub fn new(assets: Arc<Assets>, save: Save, system: SystemInfo, viewport: Viewport) -> Self {
        Self {
            account: Account::new(save, &assets.trails, &assets.honeycomb_levels, &assets.lanes_levels),
            has_garden_art: !assets.is_preview,
            assets,
            viewport,
            system,
            feedback: Feedback::default(),
            has_reader: false,
            announcement: String::new(),
            wild_levels: WildLevels::default(),
            seeds: Rng::new(system.entropy),
            level_folder: None,
            closed_drafts: Vec::new(),
            list_offsets: [0.0; 2],
            unfinished_writes: Vec::new(),
            profiler: Profiler::default(),
            crash_log: Arc::default(),
            launched: Launched::WholeGame,
            exit_target: ExitTarget::Hub,
            hub: Hub::Garden,
            requests: VecDeque::with_capacity(16),
        }
    }

    pub fn now(&self) -> Seconds {
        self.feedback.now
    }

    pub fn save(&self) -> &Save {
        self.account.save()
    }

    pub(crate) fn is_whole_game(&self) -> bool {
        self.launched == Launched::WholeGame
    }

    /// `None` for a wild level that has not been generated yet.
    pub fn level_at(&self, place: Place) -> Option<&Level> {
        if place.trail == Trail::Wilds { self.wild_levels.get(place.number) } else { self.assets.trails.level(place) }
    }

    pub fn language(&self) -> Language {
        self.save().settings.language.unwrap_or(self.system.language)
    }

    /// How long a frame should take. The profiler counts dropped frames against it.
    pub fn frame_period(&self) -> Duration {
        Duration::from_secs_f64(if self.save().settings.battery_saver { 2.0 * STEP } else { STEP })
    }

    /// A seed that is short enough to be read from a log and typed.
    pub fn new_seed(&mut self) -> u64 {
        self.seeds.next_u64() >> 32
    }

    pub fn display_options(&self) -> DisplayOptions {
        let Settings { reduced_motion, battery_saver, text_size, strong_colors, badges, high_contrast, .. } =
            self.save().settings;
        let (language, text_scale) = (self.language(), text_size.unwrap_or(self.system.text_size).scale());
        DisplayOptions { language, reduced_motion, battery_saver, text_scale, strong_colors, badges, high_contrast }
    }

    /// A painter for `batch`. Screens use it in `resize`, to batch their backdrop once.
    pub fn painter<'a>(&'a self, batch: &'a mut Batch) -> Painter<'a> {
        Painter::new(batch, &self.assets, self.display_options(), self.now())
    }

    /// Counts the time that `work` takes under `scope` in the profiler.
    pub fn timed<T>(&mut self, scope: ProfileScope, work: impl FnOnce(&mut Self) -> T) -> T {
        scope.time(|| work(self))
    }

    /// Wraps a call to the rules, so that it is profiled and `action` is in the report if it crashes.
    pub fn run_rules<T>(&mut self, action: impl std::fmt::Display, play: impl FnOnce() -> T) -> T {
        mark(format_args!("action {action}"));
        self.crash_log.about_to_play(action);
        self.timed(ProfileScope::Rules, |_| play())
    }

    pub fn play(&mut self, sound: Sound) {
        self.feedback.play(sound);
    }

    /// Sends a message or a [`Route`], as if a button had been pressed.
    pub fn send(&mut self, message: impl Message) {
        self.requests.push_back(Request::Send(message.into_any()));
    }

    /// Opens a dialog over whatever is in front.
    pub fn show(&mut self, dialog: impl Dialog) {
        self.requests.push_back(Request::ShowDialog(Box::new(dialog)));
    }

    pub fn close(&mut self) {
        self.send(Nav::Close);
    }

    /// Closes the dialog in front, and sends its result to what is under it.
    pub fn close_with(&mut self, result: impl Message) {
        self.close();
        self.send(result);
    }

    /// Fades to another screen from the same folder. To go anywhere else, send a [`Route`].
    pub fn replace_screen(&mut self, screen: Box<dyn Screen>) {
        self.requests.push_back(Request::ReplaceScreen(screen));
    }

    /// Opens the game afresh on another save.
    pub fn relaunch_with(&mut self, save: Save) {
        self.account.replace(save);
        self.requests.push_back(Request::Relaunch);
    }

    /// Shows a short notice that goes away by itself.
    pub fn toast(&mut self, notice: impl Localize) {
        self.requests.push_back(Request::Toast(notice.localized(self.language()).to_string()));
    }

    /// Has a screen reader say a sentence, if one is on. All that one action announces is said as one.
    pub fn announce(&mut self, sentence: &dyn Localize) {
        if self.has_reader && !sentence.localized(self.language()).is_empty() {
            let mut speech = Speech { text: std::mem::take(&mut self.announcement), language: self.language() };
            speech.add_sentence(sentence);
            self.announcement = speech.text;
        }
    }

    /// A toast with the error sound.
    pub fn refuse(&mut self, reason: impl Localize) {
        self.play(Sound::Refuse);
        self.toast(reason);
    }

    pub fn report_save_problem(&mut self, problem: SaveProblem) {
        self.requests.push_back(Request::ReportSaveProblem(problem));
    }

    pub fn share(&mut self, text: String) {
        self.requests.push_back(Request::Platform(PlatformRequest::Share(text)));
    }

    /// Asks for the clipboard. Its text goes to [`Layer::on_paste`] of whatever is then in front.
    pub fn paste(&mut self) {
        self.requests.push_back(Request::Platform(PlatformRequest::Paste));
    }
}
