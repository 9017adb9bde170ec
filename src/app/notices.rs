//! What the platform has to tell the player: a crash, a problem with the save, or slow frames.

use super::App;
use super::layers::Layers;
use crate::navigation::{PlatformRequest, Request};
use crate::progress::{OtherCopy, Save, SaveProblem};
use crate::resources::{Phrase, text};
use crate::screens::editor::Editor;
use crate::screens::settings::BenchReport;
use crate::ui::Message;
use crate::views::MessageBox;
use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TurnOnBatterySaver;

impl Message for TurnOnBatterySaver {}

impl App {
    pub fn toast(&mut self, notice: Phrase) {
        self.cx.toast(notice);
        self.carry_out_requests();
    }

    /// See [`Layer::on_shared`](crate::navigation::Layer::on_shared).
    pub fn shared(&mut self) {
        self.front.top().on_shared();
        self.redraw();
    }

    pub fn offer_crash_report(&mut self, report: String) {
        self.interrupt(MessageBox::new(text::SORRY, text::CRASHED).asking(text::SHARE, PlatformRequest::Share(report)));
        self.carry_out_unprompted_requests();
    }

    pub fn show_benchmark(&mut self, report: serde_json::Value) {
        self.cx.show(BenchReport(report));
        self.carry_out_requests();
    }

    /// Queues a dialog about `problem`, which is shown once any change of screen is over.
    pub fn report_save_problem(&mut self, problem: SaveProblem) {
        self.save_problem = Some(problem);
        self.redraw();
    }

    /// Merges a copy of the save that another window or a sync tool has written.
    pub fn merge_save(&mut self, other: OtherCopy) {
        let earned = |save: &Save| (save.wallet, save.saga.stars(), save.honeycomb.all_stars());
        let before = earned(self.cx.save());
        let is_stale = self.cx.account.merge(other);
        // A level that is being edited is not part of what was replaced, so the editor stays open.
        let is_editor = |layers: &Layers| (&*layers.screen as &dyn Any).is::<Editor>();
        if is_stale && !is_editor(&self.front) && !self.behind.iter().any(is_editor) {
            self.cx.requests.push_back(Request::Relaunch);
        }
        if earned(self.cx.save()) != before {
            self.cx.toast(text::SAVE_MERGED);
        }
        self.carry_out_requests();
    }

    /// Shows a queued save problem, or the offer of the battery saver, if now is a suitable time.
    pub(super) fn show_pending_notices(&mut self) {
        if self.change.is_none()
            && let Some(problem) = self.save_problem.take()
        {
            self.interrupt(MessageBox::about_save(&problem));
        }
        if self.should_offer_battery_saver() {
            self.cx.account.settings_mut().saver_offered = true;
            self.cx.show(
                MessageBox::new(text::BATTERY_SAVER, text::OFFER_SAVER).asking(text::TURN_ON, TurnOnBatterySaver),
            );
        }
    }

    /// The battery saver is offered once, between levels, when frames have kept running late.
    fn should_offer_battery_saver(&self) -> bool {
        let Save { settings, saga, .. } = self.cx.save();
        self.slow_frames.is_persistent()
            && !settings.battery_saver
            && !settings.saver_offered
            && !self.is_paused()
            && self.is_at_hub()
            && !self.front.has_dialog()
            && saga.story_due(&self.cx.assets.trails).is_none()
    }

    /// Shows `message`. A game with a clock is paused first, so that it is still paused when the message is closed.
    fn interrupt(&mut self, message: MessageBox) {
        self.carry_out_requests();
        if !self.front.has_dialog() {
            self.front.screen.on_background(&mut self.cx);
        }
        self.cx.show(message);
    }
}
