//! The browser's share sheet and clipboard. Both need a secure page, and a touch that has only just ended.

use super::{has, refusal, text_prompt};
use crate::navigation::TextPrompt;
use crate::platform::HostEvent;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, Navigator, ShareData};

pub async fn share(navigator: Navigator, text: String) -> HostEvent {
    if let Some(outcome) = offer(&navigator, &text).await {
        return outcome;
    }
    copy(&navigator, &text).await.map_err(refusal).map_or_else(HostEvent::not_shared, |_| HostEvent::Copied)
}

/// A page that may not read the clipboard can still be pasted into.
pub async fn paste(navigator: Navigator, prompt: TextPrompt) -> HostEvent {
    match read(&navigator).await {
        Ok(text) => HostEvent::Pasted(text.as_string().unwrap_or_default()),
        Err(thrown) => {
            match text_prompt::ask_for_paste(&prompt.title, &prompt.ok).await.as_string().unwrap_or_default() {
                text if text.is_empty() => HostEvent::not_pasted(refusal(thrown)),
                text => HostEvent::Pasted(text),
            }
        }
    }
}

/// What came of the share sheet. `None` if the player could not be shown one.
async fn offer(navigator: &Navigator, text: &str) -> Option<HostEvent> {
    if !has(navigator, "share") {
        return None;
    }
    let data = ShareData::new();
    data.set_text(text);
    let Err(thrown) = JsFuture::from(navigator.share_with_data(&data)).await else { return Some(HostEvent::Sent) };
    let was_closed = Reflect::get(&thrown, &"name".into()).is_ok_and(|name| name == "AbortError");
    was_closed.then_some(HostEvent::ShareSheetShown)
}

async fn copy(navigator: &Navigator, text: &str) -> Result<JsValue, JsValue> {
    JsFuture::from(clipboard(navigator, "writeText")?.write_text(text)).await
}

async fn read(navigator: &Navigator) -> Result<JsValue, JsValue> {
    JsFuture::from(clipboard(navigator, "readText")?.read_text()).await
}

fn clipboard(navigator: &Navigator, method: &str) -> Result<Clipboard, JsValue> {
    let clipboard = navigator.clipboard();
    if has(&clipboard, method) { Ok(clipboard) } else { Err(js_sys::Error::new("this page has no clipboard").into()) }
}
