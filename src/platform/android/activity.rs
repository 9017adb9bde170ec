//! Calls to the Java `Activity`.

#![allow(unsafe_code)]

use crate::resources::Haptic;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, JavaVM, jni_sig, jni_str};
use std::path::PathBuf;
use winit::platform::android::activity::AndroidApp;

// From `HapticFeedbackConstants`. The finer effects are silent on many phones with a plain motor.
const LONG_PRESS: i32 = 0;
const VIRTUAL_KEY: i32 = 1;

#[derive(Clone)]
pub struct Activity(pub AndroidApp);

impl Activity {
    /// Needs no permission, and obeys the phone's setting for touch feedback.
    pub fn vibrate(&self, haptic: Haptic) {
        let effect = match haptic {
            Haptic::Tick => VIRTUAL_KEY,
            Haptic::Thump => LONG_PRESS,
        };
        self.post("vibrate", move |env, activity| {
            let view = decor_view(env, activity)?;
            env.call_method(&view, jni_str!("performHapticFeedback"), jni_sig!("(I)Z"), &[effect.into()]).map(drop)
        });
    }

    /// Sends the app to the background, as Home does. Finishing the activity would end the process, and make coming
    /// back slow.
    pub fn move_to_back(&self) {
        self.post("leave", |env, activity| {
            env.call_method(activity, jni_str!("moveTaskToBack"), jni_sig!("(Z)Z"), &[true.into()]).map(drop)
        });
    }

    /// Calls `then` if the launch intent asks for the benchmark, as with `am start --ez bench true`.
    pub fn if_launched_to_benchmark(&self, then: impl FnOnce() + Send + 'static) {
        self.post("read the intent", |env, activity| {
            let intent =
                env.call_method(activity, jni_str!("getIntent"), jni_sig!("()Landroid/content/Intent;"), &[])?.l()?;
            let name = env.new_string("bench")?;
            let extra = env.call_method(
                &intent,
                jni_str!("getBooleanExtra"),
                jni_sig!("(Ljava/lang/String;Z)Z"),
                &[(&name).into(), false.into()],
            )?;
            extra.z().map(|is_wanted| is_wanted.then(then)).map(drop)
        });
    }

    /// Like [`Activity::ask`], for a call whose failure is only logged.
    pub fn post(&self, purpose: &'static str, call: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
        self.ask(call, move |outcome| outcome.unwrap_or_else(|error| log::warn!("cannot {purpose}: {error}")));
    }

    /// Runs `call` soon on Java's main thread, the only one that may touch a view. Never wait for it: that thread
    /// waits for ours whenever the activity changes state.
    pub fn ask<T>(
        &self,
        call: impl FnOnce(&mut Env, &JObject) -> Result<T> + Send + 'static,
        then: impl FnOnce(Result<T>) + Send + 'static,
    ) {
        let activity = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || then(activity.call_here(call))));
    }

    /// The player's languages, best first, as tags such as `ko-KR`.
    pub fn languages(&self) -> Result<Vec<String>> {
        self.call_here(|env, _| {
            let (class, signature) = (jni_str!("android/os/LocaleList"), jni_sig!("()Landroid/os/LocaleList;"));
            let locales = env.call_static_method(class, jni_str!("getDefault"), signature, &[])?.l()?;
            Ok(call_for_text(env, &locales, jni_str!("toLanguageTags"))?.split(',').map(str::to_owned).collect())
        })
    }

    /// The phone's font size, where 1 is ordinary.
    pub fn font_scale(&self) -> Result<f32> {
        self.call_here(|env, activity| {
            let signature = jni_sig!("()Landroid/content/res/Resources;");
            let resources = env.call_method(activity, jni_str!("getResources"), signature, &[])?.l()?;
            let signature = jni_sig!("()Landroid/content/res/Configuration;");
            let configuration = env.call_method(&resources, jni_str!("getConfiguration"), signature, &[])?.l()?;
            env.get_field(&configuration, jni_str!("fontScale"), jni_sig!("F"))?.f()
        })
    }

    /// A folder for device-specific data. Android leaves it out of backups and transfers.
    pub fn no_backup_folder(&self) -> Result<PathBuf> {
        self.call_here(|env, activity| {
            let folder =
                env.call_method(activity, jni_str!("getNoBackupFilesDir"), jni_sig!("()Ljava/io/File;"), &[])?;
            Ok(call_for_text(env, &folder.l()?, jni_str!("getAbsolutePath"))?.into())
        })
    }

    /// Runs `call` on this thread.
    pub fn call_here<T>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
        // SAFETY: this is the process's one VM, which is never destroyed.
        let vm = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        // This frees the local references, and clears a Java exception and returns it as an error.
        vm.attach_current_thread(|env| {
            let raw = self.0.activity_as_ptr().cast();
            // SAFETY: it is a global reference that lasts as long as the app, and a cast does not delete it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            call(env, &activity)
        })
    }
}

/// The window of the activity, or of a dialog.
pub fn window<'frame>(env: &mut Env<'frame>, owner: &JObject) -> Result<JObject<'frame>> {
    env.call_method(owner, jni_str!("getWindow"), jni_sig!("()Landroid/view/Window;"), &[])?.l()
}

/// The view that fills the window.
pub fn decor_view<'frame>(env: &mut Env<'frame>, activity: &JObject) -> Result<JObject<'frame>> {
    let window = window(env, activity)?;
    env.call_method(&window, jni_str!("getDecorView"), jni_sig!("()Landroid/view/View;"), &[])?.l()
}

pub fn system_service<'frame>(env: &mut Env<'frame>, activity: &JObject, name: &str) -> Result<JObject<'frame>> {
    let name = env.new_string(name)?;
    let signature = jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;");
    env.call_method(activity, jni_str!("getSystemService"), signature, &[(&name).into()])?.l()
}

/// Calls a method that takes nothing and returns a `String`.
pub fn call_for_text(env: &mut Env, object: &JObject, method: &JNIStr) -> Result<String> {
    let text = env.call_method(object, method, jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}
