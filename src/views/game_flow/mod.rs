//! The flow round a game, which match-3, Honeycomb and Garden Watch share: pausing, asking before anything is thrown
//! away, autosaving, paying once, and showing the ending.

mod celebration;
mod chest_close_up;
mod ending;
mod pause;
mod payout;
mod replay_ending;
mod reward_strip;

use super::message_box::MessageBox;
use crate::engine::Seconds;
use crate::navigation::{Context, ExitTarget, Hub, Nav, Request};
use crate::progress::{Gift, PlayedGame, Reward};
use crate::resources::{Phrase, Sound, text};
use crate::rules::status::Status;
use crate::ui::{AnyMessage, Message};
pub(super) use celebration::{add_fox, draw_confetti};
pub use ending::{Ending, ShareCard};
pub use pause::Pause;
pub(super) use payout::{Holdings, Payouts};
pub use replay_ending::ReplayEnding;

/// The messages of the pause and ending buttons, which all three games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMessage {
    Pause,
    /// Starts the same game again, after asking if that would lose anything.
    Restart,
    ConfirmRestart,
    /// Plays again after the ending.
    Retry,
    Next,
}

impl Message for GameMessage {}

/// Tracks whether a finished game has been saved and its ending shown.
#[derive(Default)]
pub struct GameFlow {
    /// Set once the result has been written to the save.
    reward: Option<Reward>,
    /// When the ending was first shown.
    announced_at: Option<Seconds>,
}

impl GameFlow {
    pub fn is_announced(&self) -> bool {
        self.announced_at.is_some()
    }

    /// For a game that had already ended, and been counted, when it was saved.
    pub fn already_finished() -> Self {
        Self { reward: Some(Reward::default()), announced_at: None }
    }
}

/// A screen on which a game is played. It supplies the first group of methods, and gets the flow in the second.
pub trait GameScreen {
    fn flow(&mut self) -> &mut GameFlow;

    fn status(&self) -> Status;

    fn is_watching(&self) -> bool;

    /// `None` for a game that is not saved and earns nothing.
    fn played(&self) -> Option<PlayedGame<'_>>;

    /// The question to ask before a restart, if one would throw anything away.
    fn restart_warning(&self) -> Option<Phrase>;

    fn restart(&mut self, cx: &mut Context);

    fn retry(&mut self, cx: &mut Context) {
        self.restart(cx);
    }

    fn next(&mut self, cx: &mut Context);

    /// Goes to the game's own menu. Returning false leaves the choice to the app.
    fn leave(&mut self, cx: &mut Context) -> bool;

    /// What the game's own menu is called, if leaving leads to one.
    fn menu_name(&self) -> Option<Phrase> {
        None
    }

    /// A button of the game's own for the pause menu.
    fn pause_button(&self, _cx: &Context) -> Option<(AnyMessage, Phrase)> {
        None
    }

    /// Called before pausing, to deselect any tool and add the elapsed time to the recording.
    fn before_pause(&mut self) {}

    /// Opens the dialog that ends the game. Its animations run from `announced_at`.
    fn open_ending(&self, reward: Reward, announced_at: Seconds, cx: &mut Context);

    /// The dialog after a game that was only watched. It must not look like the watcher's own win or loss.
    fn replay_ending(&self) -> ReplayEnding {
        ReplayEnding::new(self.status() == Status::Won)
    }

    // The shared flow.

    /// Call it from `on_message`.
    fn on_game_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if Nav::Leave.is(message) {
            return self.leave(cx);
        }
        let Some(message) = message.get::<GameMessage>() else { return false };
        match message {
            GameMessage::Pause => self.pause(cx),
            GameMessage::Restart if self.has_unseen_win() => {}
            GameMessage::Restart => match self.restart_warning() {
                Some(warning) => cx.show(
                    MessageBox::new(text::RESTART, warning)
                        .asking(text::RESTART, GameMessage::ConfirmRestart)
                        .destructive(),
                ),
                None => self.restart(cx),
            },
            GameMessage::ConfirmRestart => self.restart(cx),
            GameMessage::Retry => self.retry(cx),
            GameMessage::Next => {
                if self.has_unseen_win() && self.flow().reward.is_some_and(|reward| reward.chest != Gift::EMPTY) {
                    cx.toast(text::CHEST_IS_YOURS);
                }
                self.next(cx)
            }
        }
        true
    }

    /// A game can be paused until its ending is shown.
    fn pause(&mut self, cx: &mut Context) {
        if self.flow().announced_at.is_some() {
            return;
        }
        self.before_pause();
        self.autosave(cx);
        let exit_label = self.menu_name().unwrap_or(match cx.exit_target {
            ExitTarget::Hub if cx.hub == Hub::Garden => text::GARDEN,
            ExitTarget::Hub => text::MAP,
            ExitTarget::PreviousScreen => text::BACK,
            ExitTarget::Quit => text::QUIT,
        });
        cx.show(Pause { offers_restart: !self.has_unseen_win(), own_button: self.pause_button(cx), exit_label });
    }

    /// Call it after every action. The action that ends a game is saved with its prize, before any of that is shown.
    fn autosave(&mut self, cx: &mut Context) {
        cx.requests.push_back(Request::WriteRecording);
        if self.status() == Status::Playing {
            // A game that was lost may have been continued or restarted.
            *self.flow() = GameFlow::default();
            if let Some(game) = self.played() {
                cx.account.autosave(game);
            }
        } else if self.flow().reward.is_none() {
            let reward = self.played().map(|game| cx.account.finish(game));
            self.flow().reward = Some(reward.unwrap_or_default());
        }
    }

    /// Call it once the last animation is over. An ending that is shown again plays no sound or animation.
    fn show_ending(&mut self, cx: &mut Context) {
        if self.flow().announced_at.is_none() && !self.is_watching() {
            cx.play(if self.status() == Status::Won { Sound::Win } else { Sound::Lose });
        }
        let announced_at = *self.flow().announced_at.get_or_insert(cx.now());
        let reward = self.flow().reward.unwrap_or_default();
        if self.is_watching() {
            cx.show(self.replay_ending());
        } else {
            self.open_ending(reward, announced_at, cx);
        }
    }

    /// Whether the game is won but its ending has not been shown. Restart is blocked then, so that the player sees what
    /// they earned.
    fn has_unseen_win(&mut self) -> bool {
        self.status() == Status::Won && !self.is_watching() && self.flow().announced_at.is_none()
    }
}
