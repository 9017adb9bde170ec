//! Where Android enters the library, the activity's callbacks that winit does not pass on, and how the process ends.

#![allow(unsafe_code)]

use super::{error_dialog, logcat};
use crate::platform::HostEvent;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use winit::event_loop::EventLoopProxy;
use winit::platform::android::activity::AndroidApp;
use winit::platform::android::activity::ndk_sys::ANativeActivity;

// SAFETY: these are the signatures in `android/native_activity.h` and `unistd.h`.
unsafe extern "C" {
    /// android-activity's entry point, which starts a thread for [`android_main`].
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, saved_state: *const c_void, saved_size: usize);
    safe fn _exit(status: c_int) -> !;
}

type Callback = Option<unsafe extern "C" fn(*mut ANativeActivity)>;

/// android-activity's own `onPause` and `onResume`, which ours wrap.
static WRAPPED: OnceLock<[Callback; 2]> = OnceLock::new();
static EVENT_LOOP: OnceLock<EventLoopProxy<HostEvent>> = OnceLock::new();

/// No event is missed before this is called, because `onStart` comes first and waits for the event loop.
pub fn send_lifecycle_events_to(event_loop: EventLoopProxy<HostEvent>) {
    EVENT_LOOP.set(event_loop).ok();
}

pub fn send(event: HostEvent) {
    if let Some(event_loop) = EVENT_LOOP.get() {
        event_loop.send_event(event).ok();
    }
}

/// The manifest names this as `android.app.func_name`, because nowhere else can the activity's callbacks be reached.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn hedgerow_on_create(activity: *mut ANativeActivity, saved_state: *const c_void, saved_size: usize) {
    logcat::install();
    // SAFETY: the arguments are Android's own, passed on unchanged. The table of callbacks is the app's to fill in,
    // lives as long as the activity, and is read only by this thread.
    unsafe {
        ANativeActivity_onCreate(activity, saved_state, saved_size);
        let callbacks = &mut *(*activity).callbacks;
        WRAPPED.set([callbacks.onPause.replace(on_pause), callbacks.onResume.replace(on_resume)]).ok();
        callbacks.onDestroy = Some(end_process);
    }
}

unsafe extern "C" fn on_pause(activity: *mut ANativeActivity) {
    // SAFETY: the activity is Android's own.
    unsafe { change_state(activity, true) }
}

unsafe extern "C" fn on_resume(activity: *mut ANativeActivity) {
    // SAFETY: the activity is Android's own.
    unsafe { change_state(activity, false) }
}

/// Sends our event before calling the wrapped callback, because a paused winit reads user events only when an activity
/// event wakes it.
unsafe fn change_state(activity: *mut ANativeActivity, is_paused: bool) {
    send(HostEvent::Paused(is_paused));
    if let Some(&[pause, resume]) = WRAPPED.get()
        && let Some(wrapped) = if is_paused { pause } else { resume }
    {
        // SAFETY: this is the call that Android would have made.
        unsafe { wrapped(activity) }
    }
}

/// android-activity would wait here for the event loop to end, but winit never ends it and cannot make a second one.
/// Nothing is lost by exiting, because the game is saved after every action.
extern "C" fn end_process(_: *mut ANativeActivity) {
    log::info!("the activity was destroyed, so the process ends");
    // `exit` would run the system libraries' destructors under threads that still use them.
    _exit(0)
}

/// When this returns android-activity finishes the activity, which leads to [`end_process`].
// SAFETY: nothing else has this name, and android-activity declares it with this signature.
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    if let Err(error) = super::run(app.clone()) {
        log::error!("the game cannot go on: {error}");
        error_dialog::show(&app, error.to_string());
    }
}
