//! The page's dialog with a text field. A canvas gets no composed text, and brings up no keyboard on a phone.

use crate::navigation::{TextInput, TextPrompt};
use crate::platform::HostEvent;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./dialog.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    async fn ask_for_text(title: &str, text: &str, ok: &str) -> JsValue;

    #[wasm_bindgen(js_name = askForPaste)]
    pub async fn ask_for_paste(title: &str, ok: &str) -> JsValue;
}

pub async fn open(TextPrompt { title, text, ok }: TextPrompt) -> HostEvent {
    let typed = ask_for_text(&title, &text, &ok).await.as_string();
    HostEvent::Text(TextInput::Prompted(typed.unwrap_or(text)))
}
