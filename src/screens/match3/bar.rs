//! Draws the bar's buttons: three tools and pause.

use super::Match3Screen;
use super::flow::Match3Message;
use crate::engine::{Rect, TextStyle, Tint};
use crate::progress::{Item, PlayerRole, Tool};
use crate::resources::{Art, text};
use crate::ui::{Painter, palette};
use crate::views::{BoosterState, GameMessage, booster_button};

impl Match3Screen {
    /// Where Fox has no room to speak, a lesson takes the tools' place.
    pub(super) fn shows_tools(&self) -> bool {
        self.lesson().is_none() || self.layout.towards_host().is_some()
    }

    /// The win is saved already, so a player in a hurry can go straight on.
    fn offers_next_in_finale(&self) -> bool {
        self.leads_on() && !self.must_see_ending
    }

    pub(super) fn draw_buttons(&self, painter: &mut Painter) {
        let (bar, usable) = (self.layout.bar, self.level().spec().boosters);
        let [first, second] = bar.buttons;
        if self.stage.in_finale() {
            // Skip has the same place with or without Next, since players press it by habit.
            if self.offers_next_in_finale() {
                painter.pill_button(GameMessage::Next, second, Art::PillGreen, text::NEXT).default_if(false);
            }
            painter.pill_button(Match3Message::SkipFinale, first, Art::PillBlue, text::SKIP).default_if(true);
        } else if let Some(playback) = &self.playback {
            draw_playback_buttons(painter, bar.buttons, playback.is_stepping, self.attempt().role);
        } else if !usable && let Some((_, about)) = text::mode(self.attempt().mode) {
            let style = TextStyle::new(54.0, Tint::WHITE).outlined(palette::ON_WOOD);
            painter.paragraph(about, first.union(second).grown(-8.0), style);
        } else if self.shows_tools() {
            for (tool, place) in Tool::ALL.into_iter().zip(bar.tools) {
                let (item, active) = (Item::Tool(tool), self.controls.tool == Some(tool));
                let state = BoosterState { item, count: self.tools_left(tool), active, usable };
                booster_button(painter, Match3Message::SelectTool(tool), place, bar.tool_width, state);
            }
        }
        painter.icon_button(GameMessage::Pause, text::PAUSE, bar.pause, 152.0, Art::IconPause);
    }
}

fn draw_playback_buttons(painter: &mut Painter, [first, second]: [Rect; 2], is_stepping: bool, role: PlayerRole) {
    if is_stepping {
        painter.pill_button(Match3Message::PlayOn, first, Art::PillBlue, text::PLAY);
    } else if role == PlayerRole::WatchingSolution {
        painter.pill_button(Match3Message::StopWatching, first, Art::PillWood, text::YOUR_TURN);
    } else {
        let style = TextStyle::new(70.0, Tint::WHITE).outlined(palette::ON_WOOD).within(first.size().x - 30.0);
        painter.text(text::WATCHING, first.center(), style);
    }
    let pill = if is_stepping { Art::PillGreen } else { Art::PillBlue };
    painter.pill_button(Match3Message::Step, second, pill, text::STEP);
}
