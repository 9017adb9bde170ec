//! Decodes the sounds on another thread, while the launch goes on.

use super::AssetError;
use crate::engine::audio::Sample;
use crate::engine::profile::trace;
use std::borrow::Cow;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub struct SoundFile {
    /// What to call it in an error.
    pub(super) name: String,
    pub(super) bytes: Cow<'static, [u8]>,
}

pub struct PendingSamples {
    files: Arc<[SoundFile]>,
    /// `None` until it has begun, and where there are no threads, as in a browser.
    helper: Option<JoinHandle<Result<Vec<Sample>, AssetError>>>,
}

impl PendingSamples {
    pub fn new(files: Arc<[SoundFile]>) -> Self {
        Self { files, helper: None }
    }

    /// Starts decoding them on another thread.
    pub fn begin(&mut self) {
        if !cfg!(target_family = "wasm") {
            let files = self.files.clone();
            self.helper = thread::Builder::new().name("loading".into()).spawn(move || decode(&files)).ok();
        }
    }

    /// Waits for them, if they are not ready.
    pub fn finish(self) -> Result<Vec<Sample>, AssetError> {
        self.helper.and_then(|helper| helper.join().ok()).unwrap_or_else(|| decode(&self.files))
    }
}

fn decode(files: &[SoundFile]) -> Result<Vec<Sample>, AssetError> {
    let _span = trace::span("load sounds");
    let decode =
        |file: &SoundFile| Sample::decode(&file.bytes).map_err(|cause| AssetError { file: file.name.clone(), cause });
    files.iter().map(decode).collect()
}
