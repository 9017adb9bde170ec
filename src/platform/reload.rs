//! Puts the changed files of an artist's folder into the open window.

use super::{Host, Launch, Start};
use crate::app::App;
use crate::navigation::Context;
use crate::resources::{Assets, Loaded};
use std::sync::Arc;

/// Makes what the command opened, from new assets.
pub type Restart = Box<dyn Fn(&Assets) -> Result<Start, String>>;

pub struct Reload {
    /// `None` if a file is broken, in which case the window keeps what it has.
    pub loaded: Option<Loaded>,
    /// Whether more than art and sounds has changed.
    pub has_new_levels: bool,
    pub notice: Option<String>,
}

impl<H: Host> Launch<H> {
    pub(super) fn reload(&mut self, Reload { loaded, has_new_levels, mut notice }: Reload) {
        if let Some(Loaded { assets, images, samples, .. }) = loaded {
            match self.take_assets(assets, has_new_levels) {
                Ok(()) => {
                    self.bench = None;
                    self.graphics.set_images(images);
                    // The first sounds were checked before the window opened.
                    self.start_sound().ok();
                    self.shell.set_samples(samples);
                }
                Err(cause) => notice = Some(cause),
            }
        }
        if let Some(notice) = notice {
            self.shell.app.show_file_notice(&notice);
        }
    }

    /// The save and the open screen are built on the levels, so new ones need a new game.
    fn take_assets(&mut self, assets: Arc<Assets>, has_new_levels: bool) -> Result<(), String> {
        let Some(restart) = self.restart.as_ref().filter(|_| has_new_levels) else {
            self.shell.app.set_assets(assets);
            return Ok(());
        };
        self.shell.restart(self.started.elapsed(), |old| {
            let Start { start_screen, save, save_writer, .. } = restart(&assets)?;
            let mut cx = Context::new(assets, save, old.cx.system, old.window());
            (cx.level_folder, cx.crash_log) = (old.cx.level_folder.clone(), old.cx.crash_log.clone());
            Ok((App::with_context(cx, start_screen), save_writer))
        })
    }
}
