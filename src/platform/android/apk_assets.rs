//! Reads assets from the APK, where they are stored once instead of being embedded in each ABI's library.

use crate::engine::assets::Source;
use std::borrow::Cow;
use std::ffi::CString;
use std::io::{self, Read};
use std::sync::Arc;
use winit::platform::android::activity::AndroidApp;

pub struct ApkAssets(pub AndroidApp);

impl Source for ApkAssets {
    fn find(&self, path: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
        let Some(mut asset) = self.0.asset_manager().open(&CString::new(path)?) else { return Ok(None) };
        let mut bytes = vec![0; asset.length()];
        asset.read_exact(&mut bytes)?;
        Ok(Some(bytes.into()))
    }

    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        Some(Arc::new(Self(self.0.clone())))
    }
}
