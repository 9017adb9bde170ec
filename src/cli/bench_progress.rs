//! Shows on standard error how far `hedgerow bench` has got.

use hedgerow::app::bench::Progress;
use log::LevelFilter;
use std::io::{self, IsTerminal, Write};

const WIDTH: usize = 60;

/// On a terminal it is one line that is rewritten, and wiped at the end. Anywhere else it is logged now and then.
pub struct ProgressLine {
    is_terminal: bool,
    usual_log_level: LevelFilter,
    last_shown: Option<(usize, usize)>,
}

impl ProgressLine {
    pub fn new() -> Self {
        let (is_terminal, usual_log_level) = (io::stderr().is_terminal(), log::max_level());
        if is_terminal {
            // Each scene logs its seed, which would break the line.
            log::set_max_level(usual_log_level.min(LevelFilter::Warn));
        }
        Self { is_terminal, usual_log_level, last_shown: None }
    }

    pub fn show(&mut self, &Progress { scene, place, scenes, frames, all_frames }: &Progress) {
        let step = (place, frames / if self.is_terminal { 5 } else { 600 });
        if self.last_shown.replace(step) == Some(step) {
            return;
        }
        let of_all = all_frames.map(|all| format!(" of {all}")).unwrap_or_default();
        let text = format!("scene {place} of {scenes}, {scene}: {frames}{of_all} frames");
        if self.is_terminal {
            write!(io::stderr(), "\r{text:WIDTH$}").ok();
        } else {
            log::info!("{text}");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        log::set_max_level(self.usual_log_level);
        if self.is_terminal {
            write!(io::stderr(), "\r{:WIDTH$}\r", "").ok();
        }
    }
}
