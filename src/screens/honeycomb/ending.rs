//! Fills in the dialog after a puzzle is won or lost.

use super::puzzle::{PuzzleRole, PuzzleScreen};
use crate::engine::Seconds;
use crate::navigation::Context;
use crate::progress::{Reward, Wallet};
use crate::resources::text;
use crate::rules::honeycomb::Status;
use crate::ui::{BODY, CAPTION, HEADING};
use crate::views::{Ending, GameMessage};

impl PuzzleScreen {
    pub(super) fn ending(&self, reward: Reward, opened: Seconds, cx: &Context) -> Ending {
        if self.game.status() != Status::Won {
            return Ending::new(false, text::HONEYCOMB_OUT_OF_TAPS, self.title(), opened, |panel| {
                panel.gap(26.0);
                panel.paragraph(180.0, text::HONEYCOMB_TEN_OVER, BODY);
                panel.gap(30.0);
            });
        }
        let taps = text::HoneycombTapsAndPar { taps: self.game.taps(), par: self.game.par() };
        let heading = text::Complete { title: self.title() };
        let mut ending = Ending::new(true, text::WELL_DONE, heading, opened, move |panel| {
            panel.line(124.0, taps, HEADING);
            panel.gap(2.0);
        });
        ending.stars = Some(self.game.stars());
        let PuzzleRole::Shipped(id) = self.role else { return ending };

        let progress = &cx.save().honeycomb;
        (ending.prize, ending.new_stars) = (reward.prize, Some(reward.new_stars));
        ending.offers_retry = true;
        ending.main_button =
            (GameMessage::Next, progress.next_after(id).map_or(text::HONEYCOMB_PUZZLES, |_| text::NEXT));
        if reward.prize == Wallet::EMPTY
            && let Some(stars) = progress.stars_to_next_key()
        {
            ending.note = Some((Box::new(text::HoneycombStarsToKey { stars }), CAPTION));
        }
        ending
    }
}
