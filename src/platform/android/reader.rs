//! TalkBack and its kin, through AccessKit. Nothing is installed until an accessibility service is on.

#![allow(unsafe_code)]

use super::activity::{Activity, decor_view, system_service};
use super::entry;
use crate::app::{ReaderRequest, Reading};
use crate::platform::HostEvent;
use crate::platform::reader_tree::{Relay, tree};
use accesskit_android::InjectingAdapter;
use accesskit_android::jni::JNIEnv;
use accesskit_android::jni::objects::JObject;
use glam::UVec2;
use jni::{jni_sig, jni_str};
use std::ffi::c_int;
use winit::platform::android::activity::ndk_sys::{
    AInputEvent, AInputEvent_getType, AInputQueue, AMotionEvent_getAction,
};

// From `android/input.h`.
const TYPE_MOTION: i32 = 2;
const ACTION_MASK: i32 = 0xff;
const HOVER_MOVE: i32 = 7;
const HOVER_ENTER: i32 = 9;
const HOVER_EXIT: i32 = 10;

pub struct Reader {
    relay: Relay,
    adapter: Option<InjectingAdapter>,
}

impl Reader {
    pub fn new(relay: Relay) -> Self {
        Self { relay, adapter: None }
    }

    /// Puts the adapter on the window's view if a service is on, and takes it off if none is.
    pub fn follow_system(&mut self, activity: &Activity) {
        let outcome = activity.call_here(|env, activity| {
            let manager = system_service(env, activity, "accessibility")?;
            let is_enabled = env.call_method(&manager, jni_str!("isEnabled"), jni_sig!("()Z"), &[])?.z()?;
            if !is_enabled && self.adapter.take().is_some() {
                entry::send(HostEvent::Reader(ReaderRequest::Stop));
            } else if is_enabled && self.adapter.is_none() {
                let view = decor_view(env, activity)?;
                // SAFETY: AccessKit has another version of the `jni` crate, which wraps the same two pointers. Both are
                // valid until this closure returns, and neither wrapper frees anything.
                let (own_env, view) =
                    unsafe { (JNIEnv::from_raw(env.get_raw().cast()), JObject::from_raw(view.as_raw().cast())) };
                let (start, act) = (self.relay.clone(), self.relay.clone());
                self.adapter = own_env.ok().map(|mut env| InjectingAdapter::new(&mut env, &view, start, act));
            }
            Ok(())
        });
        outcome.unwrap_or_else(|error| log::warn!("cannot look for a screen reader: {error}"));
    }

    pub fn show(&mut self, reading: &Reading, size: UVec2) {
        if let Some(adapter) = &mut self.adapter {
            adapter.update_if_active(|| tree(reading, size));
        }
    }
}

// SAFETY: this is the signature of `AInputQueue_finishEvent` in `android/input.h`.
unsafe extern "C" {
    fn __real_AInputQueue_finishEvent(queue: *mut AInputQueue, event: *mut AInputEvent, is_handled: c_int);
}

/// A finger that explores the screen arrives as hover events. winit marks them as handled, so Android would never give
/// them to the view. `android/library.sh` has the linker send winit's call here.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_finishEvent(
    queue: *mut AInputQueue,
    event: *mut AInputEvent,
    is_handled: c_int,
) {
    // SAFETY: the event is valid until it is finished, and only a motion event is asked for its action.
    let action =
        unsafe { (AInputEvent_getType(event) == TYPE_MOTION).then(|| AMotionEvent_getAction(event) & ACTION_MASK) };
    if action == Some(HOVER_ENTER) {
        entry::send(HostEvent::HoverBegan);
    }
    let is_hover = matches!(action, Some(HOVER_MOVE | HOVER_ENTER | HOVER_EXIT));
    // SAFETY: this is the call that was being made.
    unsafe { __real_AInputQueue_finishEvent(queue, event, if is_hover { 0 } else { is_handled }) }
}
