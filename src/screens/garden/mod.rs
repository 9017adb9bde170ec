//! The garden, which is the game's home: stars pay for jobs here, the story is acted, and new features are introduced.

mod actors;
mod album;
mod cutscene;
mod draw;
mod hud;
mod idle;
mod introduction;
mod job_sheet;
mod layout;
mod more;
mod particles;
mod placement;
mod poke;
mod scenery;
mod story_book;
mod transition;

use crate::engine::{Ease, Gesture, Seconds, Span, Tween};
use crate::friends::{Place, Trail};
use crate::navigation::{Arrival, Context, Hub, Layer, Route};
use crate::progress::gardens::GARDENS;
use crate::progress::{LastScreen, Save, prices};
use crate::resources::gardens::LAYOUTS;
use crate::resources::{Phrase, Sound, text};
use crate::ui::{AnyMessage, Message, TimedFade, motion};
use crate::views::{ChestDialog, FeatureNews};
pub use album::Album;
pub use cutscene::Cutscene;
use glam::Vec2;
use hud::Hud;
pub use introduction::Introduction;
pub use job_sheet::{JobMessage, JobSheet};
use layout::Layout;
pub use more::More;
use poke::Poke;
use scenery::{Appearance, Scenery};
pub use story_book::{Chapter, StoryBook};
use transition::Transition;

/// How long the keeper's remark on a job stays.
const QUIP: Seconds = 3.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GardenMessage {
    /// The large button.
    Play,
    /// A job's bubble.
    Job(usize),
    /// Shows or hides a bubble on everything whose look can be changed.
    Looks,
    NextGarden,
    Album,
    StoryBook,
    More,
    Stars,
    /// It opens the shop, as the coins do. A message identifies its button, so it needs one of its own.
    Gems,
}

impl Message for GardenMessage {}

pub struct GardenScreen {
    garden: usize,
    layout: Layout,
    hud: Hud,
    /// What the save says. The scenery catches up with it, one transition at a time.
    saved: Appearance,
    scenery: Scenery,
    transition: Option<Transition>,
    poke: Option<Poke>,
    /// The jobs whose looks have a bubble, as a set of bits.
    look_bubbles: u16,
    /// The job and look that the player is thinking of, whose pictures are loaded ahead.
    considered: Option<(usize, usize)>,
    quip: Option<(Phrase, TimedFade)>,
    /// The buttons make way for a show or a sheet, and the residents for the story's cast.
    buttons_shown: Tween,
    residents_shown: Tween,
    is_acting: bool,
    /// Whether the next level's card opens by itself, as after Next on a win.
    opens_card: bool,
    /// Set once the garden has been finished. Its chest is paid already, and is only shown.
    chest: Option<Chest>,
    /// Fox introduces one feature in a visit.
    has_introduced: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Chest {
    Due,
    Showing,
}

impl GardenScreen {
    pub fn home(arrival: Arrival, cx: &Context) -> Self {
        let opens_card = matches!(arrival, Arrival::AfterWin(_));
        Self { opens_card, ..Self::new(cx.save().home_garden(&cx.assets.trails), cx) }
    }

    pub fn new(garden: usize, cx: &Context) -> Self {
        let saved = Appearance::of(garden, &cx.save().gardens);
        Self {
            garden,
            layout: Layout::new(cx.viewport),
            hud: Hud::of(garden, cx),
            saved,
            scenery: Scenery::new(&LAYOUTS[garden], saved),
            transition: None,
            poke: None,
            look_bubbles: 0,
            considered: None,
            quip: None,
            buttons_shown: Tween::resting(1.0),
            residents_shown: Tween::resting(1.0),
            is_acting: false,
            opens_card: false,
            chest: None,
            has_introduced: false,
        }
    }

    pub fn garden(&self) -> usize {
        self.garden
    }

    /// Whether a job's show, or the turn of the season after it, has yet to end.
    pub fn is_changing(&self) -> bool {
        self.transition.is_some() || self.scenery.shown != self.saved
    }

    fn arrange_scenery(&mut self, cx: &Context) {
        let before = self.transition.as_ref().map(|transition| transition.from);
        self.scenery.arrange(before, self.poke.and_then(|poke| poke.part), self.layout, cx);
    }

    /// Ends the transition that is over, and begins the next: first the job's own show, and then the season's.
    fn advance_transition(&mut self, cx: &mut Context) {
        if let Some(transition) = &mut self.transition {
            transition.play_sounds(cx);
            if !transition.is_over(cx.now()) {
                return;
            }
        } else if self.scenery.shown == self.saved {
            return;
        }
        let ended = self.transition.take();
        if let Some(job) = ended.and_then(|ended| ended.paid_job()) {
            self.chest = (job + 1 == GARDENS[self.garden].main_jobs().end).then_some(Chest::Due);
            self.quip = Some((LAYOUTS[self.garden].jobs[job].quip, TimedFade::appearing(cx.now(), Some(QUIP))));
        }
        let from = self.scenery.shown;
        if from != self.saved {
            let to = if from.jobs == self.saved.jobs {
                self.saved
            } else {
                Appearance { season: from.season, ..self.saved }
            };
            self.scenery.shown = to;
            self.transition = Some(Transition::new(&LAYOUTS[self.garden], from, to, cx.now()));
        }
        self.arrange_scenery(cx);
    }

    /// Opens whatever is due, once nothing else is going on.
    fn open_what_is_due(&mut self, cx: &mut Context) {
        let save = cx.save();
        if self.chest == Some(Chest::Due) {
            self.chest = Some(Chest::Showing);
            cx.show(ChestDialog::new(text::GARDEN_FINISHED, prices::garden_chest(), cx));
        } else if save.saga.is_campaign_news {
            // Before the story, since a ruined garden and level 1 look like a lost save.
            cx.send(Route::Trails);
        } else if let Some(chapter) = self.chapter_due(save, cx) {
            self.act(chapter, cx);
        } else if std::mem::take(&mut self.opens_card) {
            // The card has any news of a feature, so that Next still takes two taps.
            self.has_introduced = true;
            cx.send(GardenMessage::Play);
        } else if let Some(news) = FeatureNews::due(cx).filter(|_| !self.has_introduced) {
            self.has_introduced = true;
            cx.show(Introduction(news));
        }
    }

    /// The scene that opens an episode of the campaign comes before the garden's own.
    fn chapter_due(&self, save: &Save, cx: &Context) -> Option<Chapter> {
        let episode = save.saga[Trail::Campaign].story_due(&cx.assets.trails[Trail::Campaign]);
        let own = save.gardens.scene_due(self.garden).map(|scene| Chapter::Garden(self.garden, scene));
        episode.filter(|&episode| episode > 0).map(Chapter::Episode).or(own)
    }

    fn act(&mut self, chapter: Chapter, cx: &mut Context) {
        (self.is_acting, self.opens_card, self.quip) = (true, false, None);
        cx.show(Cutscene::new(chapter, self.garden, cx));
    }

    fn play(cx: &mut Context) {
        let Place { trail, number } = cx.save().next_level(&cx.assets.trails);
        if cx.save().saga[trail].is_at_gate(&cx.assets.trails[trail]) {
            if trail != cx.save().saga.trail {
                cx.account.choose_trail(trail);
            }
            cx.send(Route::Map(Arrival::AfterWin(number)));
        } else {
            cx.send(Route::Level(trail, number));
        }
    }

    fn go_to_next_garden(&self, cx: &mut Context) {
        match (self.garden + 1).min(GARDENS.len() - 1) {
            next if cx.save().is_garden_open(next) => cx.send(Route::Garden(next)),
            next => cx.refuse(text::GardenOpensAt { level: GARDENS[next].first_level() }),
        }
    }

    fn touch_scenery(&mut self, pixel: Vec2, cx: &mut Context) {
        if let Some(transition) = &mut self.transition {
            return transition.hurry(cx.now());
        }
        let poke = Poke::at(self.layout.scene.to_units(pixel), &self.scenery, cx);
        let job = poke.job.filter(|&job| !LAYOUTS[self.garden].jobs[job].looks.is_empty());
        (self.poke, self.look_bubbles) = (Some(poke), job.map_or(0, |job| 1 << job));
        self.arrange_scenery(cx);
    }
}

impl Layer for GardenScreen {
    fn resize(&mut self, cx: &Context) {
        self.layout = Layout::new(cx.viewport);
        self.arrange_scenery(cx);
    }

    fn refresh(&mut self, cx: &Context) {
        self.hud = Hud::of(self.garden, cx);
        self.saved = Appearance::of(self.garden, &cx.save().gardens);
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.hub = Hub::Garden;
        cx.account.enter_menu(LastScreen::Home);
    }

    fn update(&mut self, _: u64, paused: bool, cx: &mut Context) {
        let now = cx.now();
        self.advance_transition(cx);
        if self.poke.take_if(|poke| now >= poke.span.end).is_some() {
            self.arrange_scenery(cx);
        }
        self.quip.iter_mut().for_each(|(_, fade)| fade.update(now));
        if !paused {
            self.is_acting = false;
            self.considered = None;
            self.chest.take_if(|chest| *chest == Chest::Showing);
        }
        if !paused
            && !self.is_changing()
            && self.quip.is_none_or(|(_, fade)| !fade.is_visible() || !self.hud.has_scene_due)
        {
            self.open_what_is_due(cx);
        }
        // A quick player could otherwise leave before the chest, or do more jobs before the scene that this one brings.
        let is_waiting = self.chest.is_some() || !paused && self.hud.has_scene_due;
        let is_busy = self.is_acting || self.considered.is_some() || self.is_changing() || is_waiting;
        let fade = Span::new(now, motion::DIALOG);
        self.buttons_shown.animate_to(if is_busy { 0.0 } else { 1.0 }, fade, Ease::InOut);
        self.residents_shown.animate_to(if self.is_acting { 0.0 } else { 1.0 }, fade, Ease::InOut);
    }

    fn next_change(&self, _: bool) -> Option<Seconds> {
        self.is_changing().then_some(0.0)
    }

    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        self.opens_card = false;
        self.quip.iter_mut().for_each(|(_, fade)| fade.dismiss(cx.now()));
        if let Some(&chapter) = message.get::<Chapter>() {
            self.act(chapter, cx);
            return true;
        }
        if let Some(&JobMessage::Consider { job, look }) = message.get() {
            self.considered = Some((job, look));
            return true;
        }
        let Some(&message) = message.get::<GardenMessage>() else { return false };
        match message {
            GardenMessage::Play => Self::play(cx),
            GardenMessage::Job(job) => {
                self.look_bubbles = 0;
                cx.show(JobSheet::new(self.garden, job, cx));
            }
            GardenMessage::Looks => self.look_bubbles = if self.look_bubbles == u16::MAX { 0 } else { u16::MAX },
            GardenMessage::NextGarden => self.go_to_next_garden(cx),
            GardenMessage::Album => cx.show(Album::new(self.garden)),
            GardenMessage::StoryBook => cx.show(StoryBook::default()),
            GardenMessage::More => cx.show(More::default()),
            GardenMessage::Gems => cx.send(Route::Shop),
            GardenMessage::Stars => {
                cx.play(Sound::Twinkle);
                cx.toast(text::GARDEN_ABOUT_STARS);
            }
        }
        true
    }

    fn on_gesture(&mut self, _: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        if let Gesture::Lift(at) = gesture {
            self.quip.iter_mut().for_each(|(_, fade)| fade.dismiss(cx.now()));
            self.touch_scenery(at, cx);
        }
        false
    }
}
