//! Tells the player why the game cannot go on. It uses the system's dialog, since the GPU may be what has failed.

use super::activity::Activity;
use super::alert::Alert;
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use winit::platform::android::activity::{AndroidApp, InputStatus, MainEvent, PollEvent};

/// Returns when the dialog has been closed, or could not be shown. Call it only once winit's loop has ended.
pub fn show(app: &AndroidApp, cause: String) {
    let (dialog, is_gone) = (Arc::new(OnceLock::<Alert>::new()), Arc::new(AtomicBool::new(false)));
    let opened = dialog.clone();
    ask_if_showing(app, &is_gone, move |env, activity| {
        Ok(opened.set(Alert::with_message(env, activity, "Hedgerow has stopped", &cause)?).is_ok())
    });
    // The activity also gets the focus at launch, perhaps just after the dialog has opened, so the dialog must be asked.
    while !is_gone.load(Ordering::Relaxed) {
        app.poll_events(None, |event| match event {
            PollEvent::Main(MainEvent::GainedFocus) => {
                let dialog = dialog.clone();
                ask_if_showing(app, &is_gone, move |env, _| match dialog.get() {
                    Some(dialog) => dialog.is_showing(env),
                    None => Ok(false),
                });
            }
            PollEvent::Main(MainEvent::InputAvailable) => discard_input(app),
            _ => {}
        });
    }
}

/// Runs `is_showing` on Java's main thread. Unless it returns true, sets `is_gone` and wakes this thread.
fn ask_if_showing(
    app: &AndroidApp,
    is_gone: &Arc<AtomicBool>,
    is_showing: impl FnOnce(&mut Env, &JObject) -> Result<bool> + Send + 'static,
) {
    let (is_gone, waker) = (is_gone.clone(), app.create_waker());
    Activity(app.clone()).ask(is_showing, move |answer| {
        if !answer.inspect_err(|error| log::warn!("cannot show the error: {error}")).unwrap_or(false) {
            is_gone.store(true, Ordering::Relaxed);
            waker.wake();
        }
    });
}

/// Android reports an app that leaves input unread as not responding.
fn discard_input(app: &AndroidApp) {
    if let Ok(mut events) = app.input_events_iter() {
        while events.next(|_| InputStatus::Unhandled) {}
    }
}
