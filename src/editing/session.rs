//! An editing session: a draft, with validation and a playtest that are restarted after every change.

use super::{Draft, Fit, IneffectiveSetting, Playtest, Tuning, TuningJob, WinRates};
use crate::rules::match3::{CellSet, Level, LevelSpec, Problem};
use std::ops::Range;
use std::task::Poll;

/// Enough to know a win rate to within five points. The playtest, the plot and the tuner all play these, so that they
/// all tell the same rate.
const SEEDS: Range<u64> = 0..400;

pub struct EditSession {
    pub draft: Draft,
    /// Whether to measure the win rate at every limit, which takes longer than the playtest.
    pub wants_survey: bool,
    analysis: Analysis,
    /// The aim of the tuning that has been asked for and has not ended. It outlasts any change to the draft.
    asked_aim: Option<Option<u32>>,
    /// The last tuning that needed the designer's answer.
    unanswered: Option<Tuning>,
}

/// The answers to a tuning that did not fit its aim well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuningChoice {
    LimitOnly,
    NewGoals,
}

/// What is derived from one version of the draft.
struct Analysis {
    of: LevelSpec,
    unreachable: CellSet,
    ineffective_settings: Vec<IneffectiveSetting>,
    playtest: Result<Playtest, Vec<Problem>>,
    survey: Option<Playtest>,
    tuning_job: Option<TuningJob>,
}

impl Analysis {
    fn of(spec: &LevelSpec) -> Self {
        Self {
            of: spec.clone(),
            unreachable: spec.unreachable_cells(),
            ineffective_settings: IneffectiveSetting::all_in(spec).collect(),
            playtest: spec.checked().map(|level| Playtest::new(level, SEEDS)),
            survey: None,
            tuning_job: None,
        }
    }
}

impl EditSession {
    pub fn new(spec: LevelSpec) -> Self {
        let analysis = Analysis::of(&spec);
        Self { draft: Draft::new(spec), wants_survey: false, analysis, asked_aim: None, unanswered: None }
    }

    /// If the draft has changed, checks it again, restarts the playtest and any tuning, and returns what it was before.
    pub fn refresh(&mut self) -> Option<LevelSpec> {
        let spec = self.draft.spec();
        (self.analysis.of != *spec).then(|| std::mem::replace(&mut self.analysis, Analysis::of(spec)).of)
    }

    pub fn problems(&self) -> &[Problem] {
        match &self.analysis.playtest {
            Ok(_) => &[],
            Err(problems) => problems,
        }
    }

    /// The cells that no new piece can reach.
    pub fn unreachable_cells(&self) -> CellSet {
        self.analysis.unreachable
    }

    /// `None` while the draft has a problem.
    pub fn playtest(&self) -> Option<&Playtest> {
        self.analysis.playtest.as_ref().ok()
    }

    pub fn level(&self) -> Option<&Level> {
        self.playtest().map(Playtest::level)
    }

    /// The first setting that makes no difference, if there is one.
    pub fn idle_setting(&self) -> Option<IneffectiveSetting> {
        self.analysis.ineffective_settings.first().copied().or_else(|| IneffectiveSetting::of_stars(self.playtest()?))
    }

    /// The playtest that [`WinRates::of`] reads, once it has been wanted.
    pub fn survey(&self) -> Option<&Playtest> {
        self.analysis.survey.as_ref()
    }

    /// Starts tuning for a win percentage or, with none, for the limit as it is. While the draft has a problem, the
    /// tuning waits.
    pub fn tune(&mut self, aim: Option<u32>) {
        (self.asked_aim, self.analysis.tuning_job) = (Some(aim), None);
    }

    pub fn stop_tuning(&mut self) {
        (self.asked_aim, self.analysis.tuning_job) = (None, None);
    }

    pub fn is_tuning(&self) -> bool {
        self.asked_aim.is_some()
    }

    pub fn tuning_job(&self) -> Option<&TuningJob> {
        self.analysis.tuning_job.as_ref()
    }

    /// Applies one answer to the last tuning as one undo step, and returns the win percentage that it gives. If the
    /// draft has changed in the meantime, it is tuned again instead.
    pub fn answer(&mut self, choice: TuningChoice) -> Option<u32> {
        let tuning = self.unanswered.take()?;
        if tuning.before.spec() != self.draft.spec() {
            self.tune(tuning.aim);
            return None;
        }
        let tuned = if choice == TuningChoice::NewGoals { tuning.offer } else { tuning.nearest }?;
        self.draft.replace(tuned.level.spec().clone());
        Some(tuned.percent)
    }

    pub fn is_busy(&self) -> bool {
        let lacks_survey = self.wants_survey && !self.survey().is_some_and(Playtest::is_over);
        self.playtest().is_some_and(|playtest| self.is_tuning() || lacks_survey || !playtest.is_over())
    }

    /// Runs the tuning or the playtests while `keep_going`, which is given the waves simulated so far, returns true.
    /// When a tuning ends this returns it. One that fits well has been applied to the draft as one undo step, and any
    /// other waits for [`Self::answer`].
    pub fn work(&mut self, mut keep_going: impl FnMut(u64) -> bool) -> Option<Tuning> {
        let mut waves = 0;
        while self.is_busy() && keep_going(waves) {
            let Analysis { playtest: Ok(playtest), survey, tuning_job, .. } = &mut self.analysis else { break };
            let level = playtest.level();
            if let Some(aim) = self.asked_aim {
                let job = tuning_job.get_or_insert_with(|| TuningJob::new(level.clone(), aim, SEEDS));
                if let Poll::Ready(tuning) = job.step(&mut waves) {
                    self.stop_tuning();
                    self.unanswered = Some(tuning.clone());
                    if tuning.fit() == Fit::Good {
                        self.answer(TuningChoice::LimitOnly);
                    }
                    return Some(tuning);
                }
            } else if self.wants_survey && !survey.as_ref().is_some_and(Playtest::is_over) {
                waves += survey.get_or_insert_with(|| WinRates::survey(level, SEEDS)).step();
            } else {
                waves += playtest.step();
            }
        }
        None
    }
}
