//! Chooses and fills in the dialog that ends a match-3 game.

use super::Match3Screen;
use super::defeat::Defeat;
use crate::engine::{Ease, Seconds, Span, TextStyle};
use crate::friends::{Card, PackedGame};
use crate::navigation::{Context, ExitTarget};
use crate::progress::{Mode, Reward, Wallet, prices};
use crate::resources::{Grouped, text};
use crate::rules::match3::Loss;
use crate::ui::{BODY, CAPTION, Panel, palette};
use crate::views::{Ending, GameMessage};

impl Match3Screen {
    pub(super) fn victory(&self, reward: Reward, opened: Seconds, cx: &Context) -> Ending {
        let mode = self.attempt().mode;
        let heading = text::Complete { title: self.title.unlabelled() };
        let mut ending = Ending::new(true, text::WELL_DONE, heading, opened, score_rows(self.session.score(), opened));

        let has_next_level = self.title.number().is_some_and(|number| number < cx.assets.campaign.count());
        let goes_on = mode == Mode::Saga || has_next_level && cx.exit_target == ExitTarget::Quit;
        if goes_on {
            ending.main_button = (GameMessage::Next, text::NEXT);
            ending.offers_retry = true;
        }
        if !self.attempt().is_autosaved() {
            ending.stars = Some(self.game().stars(self.level()));
            return ending;
        }
        ending.stars = Some(reward.stars);
        ending.prize = reward.prize;
        if self.is_ranked(cx) {
            ending.win_to_share =
                PackedGame::of(self.replay()).filter(|win| reward.prize != Wallet::EMPTY && Card::can_hold(win));
        } else {
            ending.note = Some((Box::new(text::SHOWN_WIN), CAPTION));
        }
        ending
    }

    /// The ending of a game that is played for a score.
    pub(super) fn final_score(&self, opened: Seconds) -> Ending {
        let (score, best) = (self.session.score(), self.hud.best);
        let title = if score > best { text::NEW_BEST } else { text::GOOD_GAME };
        let mut ending = Ending::new(true, title, self.title.unlabelled(), opened, score_rows(score, opened));
        ending.note = Some((Box::new(text::BestIs { score: Grouped(best.max(score)) }), BODY));
        ending
    }

    pub(super) fn defeat(&self, loss: Loss, opened: Seconds, cx: &Context) -> Defeat {
        let (level, game) = (self.level(), self.game());
        let is_autosaved = self.attempt().is_autosaved();
        let price = if is_autosaved { prices::CONTINUE } else { Wallet::EMPTY };
        Defeat {
            loss,
            goals_left: level.spec().goals.iter().map(|&goal| (goal.target, game.remaining(goal))).collect(),
            // A deal that has been shown can be won again for nothing, so more moves on it are not worth buying.
            continue_price: (game.can_continue(level) && self.hud.stars_on_offer > 1).then_some(price),
            wallet: cx.save().wallet,
            has_proof: self.solution().is_some(),
            offers_gentler_deal: is_autosaved && cx.save().saga.record(level).is_owed_a_gentler_deal(),
            opened,
        }
    }
}

/// The score, which counts up from zero.
fn score_rows(score: u64, opened: Seconds) -> impl Fn(&mut Panel) {
    move |panel| {
        panel.line(88.0, text::SCORE, TextStyle { size: 50.0, ..CAPTION });
        panel.row(112.0, |painter, row| {
            let share_left = 1.0 - Ease::Out.at(painter.progress(Span::new(opened, 1.0)));
            let uncounted = (score as f64 * f64::from(share_left)) as u64;
            let style = TextStyle::new(132.0, palette::GOLD).outlined(palette::ON_PANEL).within(700.0);
            painter.text(Grouped(score.saturating_sub(uncounted)), row.center(), style);
        });
        panel.gap(36.0);
    }
}
