//! A dialog with a text field. A `NativeActivity` gets only single keys from the keyboard, and never composed text.

use super::activity::{Activity, call_for_text, window};
use super::alert::Alert;
use crate::navigation::{TextInput, TextPrompt};
use crate::platform::HostEvent;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, jni_sig, jni_str};
use std::sync::{Arc, Mutex};
use winit::event_loop::EventLoopProxy;

/// `InputType.TYPE_CLASS_TEXT` with `TYPE_TEXT_FLAG_CAP_SENTENCES`, which also keeps it to one line.
const ONE_LINE_OF_TEXT: i32 = 0x4001;
/// `WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE`.
const SHOW_KEYBOARD: i32 = 5;

struct OpenPrompt {
    alert: Alert,
    field: Global<JObject<'static>>,
}

/// Only Java's main thread takes the lock.
#[derive(Default)]
pub struct Prompter(Arc<Mutex<Option<OpenPrompt>>>);

impl Prompter {
    pub fn open(&self, activity: &Activity, prompt: TextPrompt) {
        let shared = self.0.clone();
        activity.post("show a text field", move |env, activity| {
            if let Ok(mut open) = shared.lock() {
                *open = Some(show(env, activity, &prompt)?);
            }
            Ok(())
        });
    }

    /// Sends the text if the dialog has been closed. Call it whenever the activity gets the focus.
    pub fn collect(&self, activity: &Activity, event_loop: EventLoopProxy<HostEvent>) {
        let shared = self.0.clone();
        activity.post("read the text field", move |env, _| {
            let Ok(mut open) = shared.lock() else { return Ok(()) };
            if let Some(OpenPrompt { alert, field }) = &*open
                && !alert.is_showing(env)?
            {
                let text =
                    env.call_method(field, jni_str!("getText"), jni_sig!("()Landroid/text/Editable;"), &[])?.l()?;
                let text = call_for_text(env, &text, jni_str!("toString"))?;
                drop(event_loop.send_event(HostEvent::Text(TextInput::Prompted(text))));
                *open = None;
            }
            Ok(())
        });
    }
}

fn show(env: &mut Env, activity: &JObject, prompt: &TextPrompt) -> Result<OpenPrompt> {
    let class = jni_str!("android/widget/EditText");
    let field = env.new_object(class, jni_sig!("(Landroid/content/Context;)V"), &[activity.into()])?;
    env.call_method(&field, jni_str!("setInputType"), jni_sig!("(I)V"), &[ONE_LINE_OF_TEXT.into()])?;
    let text = env.new_string(&prompt.text)?;
    env.call_method(&field, jni_str!("setText"), jni_sig!("(Ljava/lang/CharSequence;)V"), &[(&text).into()])?;
    env.call_method(&field, jni_str!("selectAll"), jni_sig!("()V"), &[])?;

    let alert = Alert::with_view(env, activity, &prompt.title, &field)?;
    env.call_method(&field, jni_str!("requestFocus"), jni_sig!("()Z"), &[])?;
    let window = window(env, alert.dialog())?;
    env.call_method(&window, jni_str!("setSoftInputMode"), jni_sig!("(I)V"), &[SHOW_KEYBOARD.into()])?;
    Ok(OpenPrompt { alert, field: env.new_global_ref(field)? })
}
