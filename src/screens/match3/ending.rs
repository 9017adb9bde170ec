//! Chooses and fills in the dialog that ends a match-3 game.

use super::Match3Screen;
use super::defeat::{Defeat, Offers};
use super::rival::Race;
use crate::engine::{Ease, Seconds, Span, TextStyle};
use crate::friends::Card;
use crate::navigation::{Context, ExitTarget};
use crate::progress::{Feature, Mode, Novelty, Reward, Wallet, prices};
use crate::resources::{Grouped, text};
use crate::rules::match3::{Loss, Status};
use crate::ui::{BODY, CAPTION, Panel, palette};
use crate::views::{Ending, GameMessage};

impl Match3Screen {
    pub(super) fn victory(&self, reward: Reward, opened: Seconds, cx: &Context) -> Ending {
        let heading = text::Complete { title: self.title.unlabelled() };
        let (score, race) = (score_rows(self.session.score(), opened), self.race(reward, cx));
        let mut ending = Ending::new(true, text::WELL_DONE, heading, opened, move |panel| {
            score(panel);
            race.iter().for_each(|race| race.add_row(panel, Ending::stars_landed(opened, reward.stars)));
        });

        let has_next_level = self.title.place().is_some_and(|place| cx.assets.trails.level(place.next()).is_some());
        let goes_on = self.leads_on() || has_next_level && cx.exit_target == ExitTarget::Quit;
        if goes_on {
            ending.main_button = (GameMessage::Next, text::NEXT);
            ending.offers_retry = true;
        }
        if !self.attempt().is_autosaved() {
            ending.stars = Some(self.game().stars(self.level()));
            if self.attempt().mode == Mode::Pack && ending.stars.replace(reward.stars) > Some(reward.stars) {
                ending.note = Some((Box::new(text::PACK_HELPED_WIN), CAPTION));
            }
            return ending;
        }
        ending.stars = Some(reward.stars);
        ending.new_stars = Some(reward.new_stars);
        let wins_in_a_row = if cx.save().saga.has_met(Novelty::Streak) { reward.wins_in_a_row } else { 0 };
        ending.show_reward(Reward { wins_in_a_row, ..reward });
        if self.is_ranked(cx) {
            let offers_share = cx.save().features().contains(Feature::Friends) && reward.prize != Wallet::EMPTY;
            ending.win_to_share = self.attempt().packed().filter(|win| offers_share && Card::can_hold(win));
        } else {
            ending.note = Some((Box::new(text::SHOWN_WIN), CAPTION));
        }
        ending
    }

    /// `None` if the bot has not won this deal, or the player has copied its win or has yet to meet it.
    fn race(&self, reward: Reward, cx: &Context) -> Option<Race> {
        let attempt = self.attempt();
        let is_copied = attempt.is_guided || attempt.is_autosaved() && !self.is_ranked(cx);
        let is_stranger = attempt.mode == Mode::Saga && cx.is_whole_game() && !cx.save().saga.has_met(Novelty::Sprout);
        Some(Race {
            own_moves: self.session.moves_played(),
            rival_moves: attempt.rival_moves().filter(|_| !is_copied && !is_stranger)?,
            is_boosted: attempt.is_aided(),
            has_earned_badge: reward.has_earned_badge,
        })
    }

    /// The ending of a game that is played for a score.
    pub(super) fn final_score(&self, reward: Reward, opened: Seconds) -> Ending {
        let (score, best) = (self.session.score(), self.hud.best);
        let has_missed_goals = self.attempt().has_goals() && self.game().status() != Status::Won;
        let title = match self.game().status() {
            Status::Lost(loss) if has_missed_goals => text::loss(loss).0,
            Status::Won if best == 0 => text::WELL_DONE,
            _ if score > best => text::NEW_BEST,
            _ => text::GOOD_GAME,
        };
        let mut ending =
            Ending::new(!has_missed_goals, title, self.title.unlabelled(), opened, score_rows(score, opened));
        ending.note = Some((Box::new(text::BestIs { score: Grouped(best.max(score)) }), BODY));
        ending.show_reward(reward);
        ending
    }

    pub(super) fn defeat(&self, loss: Loss, cx: &Context) -> Defeat {
        let (level, game) = (self.level(), self.game());
        let is_autosaved = self.attempt().is_autosaved();
        let price = if is_autosaved { prices::CONTINUE } else { Wallet::EMPTY };
        let offers = Offers {
            // A deal that has been shown can be won again for nothing, so more moves on it are not worth buying.
            continue_price: (game.can_continue(level) && self.hud.stars_on_offer > 1).then_some(price),
            rewind: self.session.rewind_point().map(|(moves, _)| moves),
            has_proof: self.solution().is_some(),
            gentler_deal: is_autosaved && cx.save().saga.record(level).is_owed_a_gentler_deal(),
        };
        let goals_left = level.spec().goals.iter().map(|&goal| (goal.target, game.remaining(goal))).collect();
        Defeat::new(level, loss, goals_left, offers, self.layout)
    }
}

/// The score, which counts up from zero.
fn score_rows(score: u64, opened: Seconds) -> impl Fn(&mut Panel) {
    move |panel| {
        panel.line(48.0, text::SCORE, CAPTION);
        panel.row(100.0, |painter, row| {
            let share_left = 1.0 - Ease::Out.at(painter.progress(Span::new(opened, 1.0)));
            let uncounted = (score as f64 * f64::from(share_left)) as u64;
            let style = TextStyle::new(104.0, palette::GOLD).outlined(palette::ON_PANEL).within(700.0);
            painter.text(Grouped(score.saturating_sub(uncounted)), row.center(), style);
        });
        panel.gap(16.0);
    }
}
