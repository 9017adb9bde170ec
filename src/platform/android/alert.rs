//! The system's dialog, with a title and an OK button.
//!
//! A listener for the button would need a Java class. But the activity gets the focus back when the dialog goes, and can
//! then ask whether it is still showing.

use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, jni_sig, jni_str};

/// `android.R.string.ok`.
const OK: i32 = 0x0104_000a;

pub struct Alert(Global<JObject<'static>>);

impl Alert {
    pub fn with_message(env: &mut Env, activity: &JObject, title: &str, message: &str) -> Result<Self> {
        let builder = builder(env, activity, title)?;
        set_text(env, &builder, jni_str!("setMessage"), message)?;
        Self::show(env, &builder)
    }

    pub fn with_view(env: &mut Env, activity: &JObject, title: &str, view: &JObject) -> Result<Self> {
        let builder = builder(env, activity, title)?;
        let signature = jni_sig!("(Landroid/view/View;)Landroid/app/AlertDialog$Builder;");
        env.call_method(&builder, jni_str!("setView"), signature, &[view.into()])?;
        Self::show(env, &builder)
    }

    fn show(env: &mut Env, builder: &JObject) -> Result<Self> {
        let dialog = env.call_method(builder, jni_str!("show"), jni_sig!("()Landroid/app/AlertDialog;"), &[])?.l()?;
        env.new_global_ref(dialog).map(Self)
    }

    pub fn dialog(&self) -> &JObject<'static> {
        &self.0
    }

    pub fn is_showing(&self, env: &mut Env) -> Result<bool> {
        env.call_method(&self.0, jni_str!("isShowing"), jni_sig!("()Z"), &[])?.z()
    }
}

fn builder<'frame>(env: &mut Env<'frame>, activity: &JObject, title: &str) -> Result<JObject<'frame>> {
    let class = jni_str!("android/app/AlertDialog$Builder");
    let builder = env.new_object(class, jni_sig!("(Landroid/content/Context;)V"), &[activity.into()])?;
    set_text(env, &builder, jni_str!("setTitle"), title)?;
    let signature = jni_sig!("(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;");
    env.call_method(&builder, jni_str!("setPositiveButton"), signature, &[OK.into(), (&JObject::null()).into()])?;
    Ok(builder)
}

fn set_text(env: &mut Env, builder: &JObject, setter: &JNIStr, text: &str) -> Result<()> {
    let text = env.new_string(text)?;
    let signature = jni_sig!("(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;");
    env.call_method(builder, setter, signature, &[(&text).into()]).map(drop)
}
