//! The web platform. Its JavaScript side is `web/app/main.js`.

mod console;
mod download;
mod reader;
mod sharing;
mod sound;
mod storage;
mod text_prompt;

use super::{Host, HostEvent, Launch, LaunchError, Start};
use crate::app::{App, Reading};
use crate::engine::Insets;
use crate::engine::assets::Source;
use crate::navigation::TextPrompt;
use crate::resources::{Assets, Haptic, text};
use crate::ui::Viewport;
use download::{Downloaded, Previews};
use glam::{UVec2, uvec2};
use js_sys::{Function, Reflect};
use sound::WebAudio;
use std::io;
use storage::BrowserFiles;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

#[global_allocator]
static HEAP: super::CountedHeap = super::CountedHeap;

/// Starts the game and returns. `rest` is the second part of the assets, if it has arrived, and `language` is the
/// part of it that the player's language needs.
///
/// `on_shown` is called at the first frame, `on_change` after every action with whether the player is between levels, and
/// `on_failure` with the message of a fatal error.
#[wasm_bindgen]
pub fn start(
    canvas: HtmlCanvasElement,
    language: Option<Vec<u8>>,
    rest: Option<Vec<u8>>,
    on_shown: Function,
    on_change: Function,
    on_failure: Function,
) -> Result<Running, JsError> {
    console::install();
    let browser = web_sys::window().ok_or_else(|| JsError::new("there is no window"))?;
    let audio = has(&browser, "AudioContext").then_some(WebAudio);
    let source: &dyn Source = if rest.is_some() { &Downloaded } else { &Previews };
    rest.or(language).into_iter().for_each(download::receive);
    let loaded = Assets::load_for_launch(source)?;
    let event_loop = EventLoop::with_user_event().build()?;
    let proxy = event_loop.create_proxy();
    BrowserFiles::report_failures_to(move |cause| drop(proxy.send_event(HostEvent::NotSaved(cause))));
    let page = Page { browser, canvas, event_loop: event_loop.create_proxy(), on_shown, on_change, on_failure };
    let running = Running(event_loop.create_proxy());
    let launch = Launch::new(page, loaded, Start::from_store(BrowserFiles), audio);
    reader::offer(text::READER_TURN_ON.in_language(launch.app().cx.language()), event_loop.create_proxy());
    event_loop.spawn_app(launch);
    Ok(running)
}

#[wasm_bindgen]
pub struct Running(EventLoopProxy<HostEvent>);

#[wasm_bindgen]
impl Running {
    /// Gives the second part of the assets to a game that was started without it.
    pub fn complete(&self, rest: Vec<u8>) -> Result<(), JsError> {
        download::receive(rest);
        let (images, samples) = Assets::load_images_and_samples(&Downloaded)?;
        log::info!("the full pictures and the sounds have arrived");
        drop(self.0.send_event(HostEvent::Downloaded(images, samples)));
        Ok(())
    }
}

struct Page {
    browser: web_sys::Window,
    canvas: HtmlCanvasElement,
    event_loop: EventLoopProxy<HostEvent>,
    on_shown: Function,
    on_change: Function,
    on_failure: Function,
}

impl Page {
    fn tell_later(&self, outcome: impl Future<Output = HostEvent> + 'static) {
        let event_loop = self.event_loop.clone();
        wasm_bindgen_futures::spawn_local(async move { drop(event_loop.send_event(outcome.await)) });
    }

    /// Reads the safe area. Only CSS can see it, so the page copies it to `scroll-padding`, which has no effect on a
    /// canvas.
    fn insets(&self, scale: f32) -> Option<Insets> {
        let style = self.browser.get_computed_style(&self.canvas).ok()??;
        let inset = |side| {
            let length = style.get_property_value(&format!("scroll-padding-{side}")).ok()?;
            Some(length.strip_suffix("px")?.parse::<f32>().ok()? * scale)
        };
        Some(Insets::new(inset("top")?, inset("right")?, inset("bottom")?, inset("left")?))
    }
}

impl Host for Page {
    type Audio = WebAudio;

    const HAS_TEXT_PROMPT: bool = true;

    /// The style sheet gives the canvas the browser's default font size, which is usually 16 pixels.
    fn text_scale(&self) -> Option<f32> {
        let size = self.browser.get_computed_style(&self.canvas).ok()??.get_property_value("font-size").ok()?;
        Some(size.strip_suffix("px")?.parse::<f32>().ok()? / 16.0)
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        // With no size of its own, the canvas is as large as the style sheet makes it. winit would call
        // `preventDefault` on every key, so that is turned off and `web/app/input.js` chooses the keys.
        Window::default_attributes().with_canvas(Some(self.canvas.clone())).with_prevent_default(false)
    }

    /// The size is 0×0, and nothing is drawn, until the browser has laid the canvas out.
    fn viewport(&self, window: &Window) -> Viewport {
        let size = window.inner_size();
        let insets = self.insets(window.scale_factor() as f32).unwrap_or_default();
        Viewport { size: uvec2(size.width, size.height), insets }
    }

    fn show_reading(&mut self, _: &Window, reading: &Reading, _: UVec2) {
        reader::show(reading);
    }

    fn first_frame_shown(&mut self) {
        drop(self.on_shown.call0(&JsValue::NULL));
    }

    fn play_haptic(&mut self, haptic: Haptic) {
        let navigator = self.browser.navigator();
        if has(&navigator, "vibrate") {
            let milliseconds = match haptic {
                Haptic::Tick => 8,
                Haptic::Thump => 25,
            };
            navigator.vibrate_with_duration(milliseconds);
        }
    }

    fn share(&mut self, text: String) -> Option<HostEvent> {
        self.tell_later(sharing::share(self.browser.navigator(), text));
        None
    }

    fn paste(&mut self, prompt: TextPrompt) -> Option<HostEvent> {
        self.tell_later(sharing::paste(self.browser.navigator(), prompt));
        None
    }

    fn prompt_for_text(&mut self, prompt: TextPrompt) {
        self.tell_later(text_prompt::open(prompt));
    }

    fn on_game_changed(&mut self, app: &App) {
        drop(self.on_change.call1(&JsValue::NULL, &app.is_at_hub().into()));
    }

    fn fail(&mut self, error: LaunchError) {
        drop(self.on_failure.call1(&JsValue::NULL, &error.to_string().into()));
    }
}

fn has(object: &JsValue, method: &str) -> bool {
    Reflect::get(object, &method.into()).is_ok_and(|found| found.is_function())
}

fn refusal(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
    io::Error::other(message.unwrap_or_else(|| "the browser refused".to_owned()))
}
