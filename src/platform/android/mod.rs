//! Android: a `NativeActivity`, with no Java of our own.

mod aaudio;
mod activity;
mod alert;
mod apk_assets;
mod atrace;
mod entry;
mod error_dialog;
mod host;
mod insets;
mod logcat;
mod media_keys;
mod reader;
mod sharing;
mod system_bars;
mod text_prompt;

use super::{HostEvent, Launch, Start};
use crate::engine::audio::ThreadedDevice;
use crate::engine::profile::trace;
use crate::progress::Folder;
use crate::resources::Assets;
use activity::Activity;
use apk_assets::ApkAssets;
use host::Android;
use std::error::Error;
use winit::event_loop::EventLoop;
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::AndroidApp;

#[global_allocator]
static HEAP: super::CountedHeap = super::CountedHeap;

/// Runs the game from where the player left off. Returns only after a fatal error.
fn run(app: AndroidApp) -> Result<(), Box<dyn Error>> {
    trace::start(&atrace::ATrace);
    let event_loop = EventLoop::with_user_event().with_android_app(app.clone()).build()?;
    entry::send_lifecycle_events_to(event_loop.create_proxy());
    let store = Folder(app.internal_data_path().ok_or("the app has no data folder")?);
    let loaded = Assets::load_for_launch(&ApkAssets(app.clone()))?;
    let start = Start::from_store(store.clone());
    let (activity, proxy) = (Activity(app), event_loop.create_proxy());
    activity.if_launched_to_benchmark(move || drop(proxy.send_event(HostEvent::BenchmarkWanted)));
    let host = Android::new(activity, event_loop.create_proxy(), store);
    let audio = ThreadedDevice::new(aaudio::AAudio::default);
    let mut launch = Launch::new(host, loaded, start, Some(audio));
    event_loop.run_app(&mut launch)?;
    Ok(launch.host.failure.map_or(Ok(()), Err)?)
}
