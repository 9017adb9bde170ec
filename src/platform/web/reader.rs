//! Screen readers on the web. `web/app/reader.js` keeps an element for each item of the reading.

use crate::app::{ReaderRequest, Reading};
use crate::platform::HostEvent;
use wasm_bindgen::prelude::*;
use winit::event_loop::EventLoopProxy;

#[wasm_bindgen(raw_module = "./reader.js")]
extern "C" {
    #[wasm_bindgen(js_name = offerReader)]
    fn offer_reader(label: &str, on_request: JsValue);

    #[wasm_bindgen(js_name = addItem)]
    fn add_item(id: u32, role: &str, name: &str, help: &str, area: &[f32]);

    #[wasm_bindgen(js_name = showItems)]
    fn show_items(id: u32, is_dialog: bool, title: &str, language: &str, focus: u32);

    fn announce(id: u32, words: &str);
}

/// A page cannot tell whether a reader is on, so it has a button, with `label`, that only a reader finds.
pub fn offer(label: &str, event_loop: EventLoopProxy<HostEvent>) {
    let on_request = move |id: u32, is_click: bool| {
        let request = match id {
            0 => ReaderRequest::Start,
            _ if is_click => ReaderRequest::Activate(id),
            _ => ReaderRequest::Focus(id),
        };
        drop(event_loop.send_event(HostEvent::Reader(request)));
    };
    offer_reader(label, Closure::<dyn Fn(u32, bool)>::new(on_request).into_js_value());
}

pub fn show(reading: &Reading) {
    for item in &reading.items {
        let (corner, size) = (item.area.min, item.area.size());
        add_item(item.id, item.role.name(), &item.name, item.help, &[corner.x, corner.y, size.x, size.y]);
    }
    show_items(reading.id, reading.is_dialog, &reading.title, reading.language_code(), reading.focus);
    if let Some((id, words)) = &reading.announcement {
        announce(*id, words);
    }
}
