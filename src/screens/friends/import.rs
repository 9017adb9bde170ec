//! Adds the cards that the player pasted, and tells them what came of it.

use crate::engine::{Ease, Seconds, Span, TextStyle};
use crate::friends::{CardError, Friends, ImportSummary};
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::Wallet;
use crate::resources::{Art, Localize, Sound, text};
use crate::ui::{BODY, CAPTION, HEADING, Painter, Panel, palette};
use crate::views::{MessageBox, draw_prize, portrait};
use glam::Vec2;

/// Returns the id of the friend who sent the cards, unless they were refused.
pub fn add_cards(pasted: &str, cx: &mut Context) -> Option<u64> {
    match cx.account.add_cards(pasted) {
        Ok((summary, prize)) => {
            if summary.changed {
                cx.play(if prize == Wallet::EMPTY { Sound::Chirp } else { Sound::Key });
            }
            cx.show(ImportNews { summary, prize, opened: cx.now() });
            Some(summary.friend.id)
        }
        Err(error) => {
            cx.play(Sound::Refuse);
            cx.show(refusal(error));
            None
        }
    }
}

fn refusal(error: CardError) -> MessageBox {
    let title = text::FRIENDS_NOT_ADDED;
    let reason = match error {
        CardError::NoCard => text::FRIENDS_NO_CARD,
        CardError::CutShort => text::FRIENDS_CUT_SHORT,
        CardError::Damaged => text::FRIENDS_DAMAGED,
        CardError::Oversized => text::FRIENDS_OVERSIZED,
        CardError::NewerVersion => text::FRIENDS_NEWER_CARD,
        CardError::Own => text::FRIENDS_OWN_CARD,
        CardError::Edited { level } => {
            return MessageBox::new(title, text::FriendsEdited { level: text::PlaceName(level) });
        }
        CardError::TooManyFriends => return MessageBox::new(title, text::FriendsTooMany { most: Friends::MAX }),
    };
    MessageBox::new(title, reason)
}

struct ImportNews {
    summary: ImportSummary,
    prize: Wallet,
    opened: Seconds,
}

impl ImportNews {
    fn draw_friend(&self, painter: &mut Painter, center: Vec2) {
        let is_animated = self.summary.changed && !painter.reduces_motion();
        let mut progress = |length| if is_animated { painter.progress(Span::new(self.opened, length)) } else { 1.0 };
        let (grown, turned) = (progress(0.45), progress(2.5));
        if self.summary.changed {
            painter
                .add(painter.sprite(Art::FxSunburst, center, 470.0).turned(Ease::Out.at(turned)).tinted(palette::GOLD));
        }
        portrait(painter, self.summary.friend.animal, center, 250.0 * Ease::Overshoot.at(grown));
    }
}

impl Layer for ImportNews {}

impl Dialog for ImportNews {
    fn layout(&self, panel: &mut Panel) {
        let ImportSummary { friend, new_friends, new_games, unknown_games, has_broken_end, changed } = self.summary;
        panel.title(Art::PillBlue, if new_friends > 0 { text::FRIENDS_NEW_FRIEND } else { text::FRIENDS_THEIR_CARD });
        panel.gap(30.0);
        panel.row(300.0, |painter, row| self.draw_friend(painter, row.center()));
        panel.line(100.0, friend.name, TextStyle { size: 68.0, ..HEADING });
        let news: &dyn Localize = match new_games {
            _ if new_friends > 1 => &text::FriendsAndOthers { count: new_friends },
            1.. => &text::FriendsNewGames { count: new_games },
            0 if new_friends > 0 => &text::FRIENDS_NO_GAMES_YET,
            0 if changed => &text::FRIENDS_UP_TO_DATE,
            0 => &text::FRIENDS_NOTHING_NEW,
        };
        panel.line(70.0, news, BODY);
        panel.gap(16.0);
        if unknown_games > 0 {
            panel.paragraph(180.0, text::FriendsUnknownLevels { count: unknown_games }, CAPTION);
        }
        if has_broken_end {
            panel.paragraph(180.0, text::FRIENDS_LAST_CARD_BROKEN, CAPTION);
        }
        panel.gap(14.0);
        if self.prize != Wallet::EMPTY {
            panel.row(180.0, |painter, row| draw_prize(painter, row.center(), self.prize));
        }
        panel.gap(22.0);
        panel.main_button(Nav::Close, text::OK);
        panel.gap(20.0);
    }
}
