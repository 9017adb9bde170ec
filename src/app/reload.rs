//! Gives the running game an artist's changed art.

use super::App;
use crate::resources::Assets;
use crate::screens::map::{self, MapScreen};
use std::any::Any;
use std::sync::Arc;

impl App {
    /// The game goes on where it is. A screen that keeps sprites makes them again in `Layer::resize`.
    pub fn set_assets(&mut self, assets: Arc<Assets>) {
        let old = std::mem::replace(&mut self.cx.assets, assets);
        // The map's land is laid out once, from the shapes of its pictures.
        if !old.has_regions_of(&self.cx.assets) {
            self.map_land = None;
            for layers in self.behind.iter_mut().chain([&mut self.front]) {
                if (&*layers.screen as &dyn Any).is::<MapScreen>() {
                    layers.screen = map::open(&mut self.cx);
                }
            }
        }
        for layer in self.front.all_mut() {
            layer.resize(&self.cx);
            layer.refresh(&self.cx);
        }
        self.redraw();
    }

    /// Shows a message about a file, which is not translated.
    pub fn show_file_notice(&mut self, notice: &str) {
        self.cx.toast(notice);
        self.carry_out_requests();
    }
}
