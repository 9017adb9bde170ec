//! Garden Watch's part of the shared game flow.

use super::{LawnRole, LawnScreen, OpeningDialog};
use crate::engine::Seconds;
use crate::navigation::Context;
use crate::progress::{PlayedGame, Reward};
use crate::resources::{Phrase, text};
use crate::rules::lanes::{Replay, Status};
use crate::screens::lanes::ending::ending;
use crate::screens::lanes::introduction::Introduction;
use crate::screens::lanes::picker::LanesPicker;
use crate::views::{GameFlow, GameScreen};

impl LawnScreen {
    /// A shipped level from its start, after whatever is new in it has been introduced.
    pub fn shipped(number: usize, cx: &mut Context) -> Self {
        let game = Replay::new(cx.assets.lanes_levels.level(number).clone(), cx.new_seed());
        let introduction =
            Introduction::to(number, &cx.assets.lanes_levels).filter(|_| !cx.save().lanes.is_won(number));
        Self { opening_dialog: introduction.map(OpeningDialog::Introduction), ..Self::new(game, LawnRole::Playing, cx) }
    }

    /// A saved game. It opens paused.
    pub fn resumed(game: Replay, cx: &Context) -> Self {
        Self {
            opening_dialog: Some(OpeningDialog::Pause),
            has_opening: false,
            ..Self::new(game, LawnRole::Playing, cx)
        }
    }

    pub fn start_level(number: usize, cx: &mut Context) {
        let screen = match cx.save().lanes.game_of(cx.assets.lanes_levels.level(number)) {
            Some(game) => Self::resumed(game.clone(), cx),
            None => Self::shipped(number, cx),
        };
        cx.replace_screen(Box::new(screen));
    }

    pub(super) fn number(&self) -> Option<usize> {
        self.session.level().number().map(|number| number as usize)
    }

    /// The level that a win leads on to.
    fn next_level(&self, cx: &Context) -> Option<usize> {
        let has_won = self.role == LawnRole::Playing && self.game().status() == Status::Won;
        let next = cx.save().lanes.number_of(self.session.level())? + 1;
        (has_won && next <= cx.assets.lanes_levels.count()).then_some(next)
    }
}

impl GameScreen for LawnScreen {
    fn flow(&mut self) -> &mut GameFlow {
        &mut self.flow
    }

    fn status(&self) -> Status {
        self.game().status()
    }

    fn is_watching(&self) -> bool {
        self.role == LawnRole::Watching
    }

    fn played(&self) -> Option<PlayedGame<'_>> {
        (self.role == LawnRole::Playing).then(|| PlayedGame::Lanes(self.replay(), self.game()))
    }

    fn restart_warning(&self) -> Option<Phrase> {
        let has_progress = self.role == LawnRole::Playing && self.session.has_planted && !self.session.is_over();
        has_progress.then_some(text::LANES_GIVE_UP)
    }

    /// It uses the same seed, so that what the player has learnt about the waves still holds.
    fn restart(&mut self, cx: &mut Context) {
        let mut game = self.replay().clone();
        if !self.is_watching() {
            game.actions.clear();
        }
        cx.replace_screen(Box::new(Self::new(game, self.role, cx)));
    }

    fn next(&mut self, cx: &mut Context) {
        if let Some(number) = self.next_level(cx) {
            Self::start_level(number, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) -> bool {
        if self.role == LawnRole::Playing {
            cx.replace_screen(Box::new(LanesPicker::new(cx)));
        }
        self.role == LawnRole::Playing
    }

    fn menu_name(&self) -> Option<Phrase> {
        (self.role == LawnRole::Playing).then_some(text::LANES_LEVELS)
    }

    fn open_ending(&self, reward: Reward, announced_at: Seconds, cx: &mut Context) {
        let is_won = self.game().status() == Status::Won;
        cx.show(ending(is_won, reward, self.next_level(cx).is_some(), announced_at));
    }
}
