//! Opens the screen or dialog that a route names.

use super::App;
use super::stack::ScreenChange;
use crate::friends::Trail;
use crate::navigation::{Context, Route, Screen};
use crate::progress::{Attempt, Feature, Mode};
use crate::resources::text;
use crate::rules::match3::Level;
use crate::screens::garden::GardenScreen;
use crate::screens::{editor, friends, honeycomb, lanes, map, match3, settings, shop};
use crate::sharing::Kind;
use crate::views::WildWait;
use std::rc::Rc;

impl App {
    pub(super) fn open(&mut self, route: &Route) {
        let cx = &mut self.cx;
        let screen: Box<dyn Screen> = match *route {
            Route::Level(Trail::Wilds, number) => return WildWait::for_level(text::TRAIL_WILDS, number, show_card, cx),
            Route::Level(trail, number) => {
                return match cx.assets.trails.level(trail.at(number)).cloned() {
                    Some(level) => show_card(level, cx),
                    // Only a build with a broken level gets here. The log has the cause.
                    None => cx.refuse(format!("The file of level {} cannot be read", trail.at(number))),
                };
            }
            Route::Trails => return cx.show(map::TrailPicker::default()),
            Route::Gate(gate) => return map::GateDialog::open(gate, cx),
            Route::Shop => return cx.show(shop::Shop::default()),
            Route::Modes => return cx.show(match3::ModesMenu::default()),
            Route::Settings => return cx.show(settings::SettingsMenu::default()),
            Route::Friends => return cx.show(friends::FriendsList::new(cx)),
            Route::Import(kind, ref pasted) => return self.import(kind, pasted),
            Route::Preview(ref attempt) => {
                cx.account.begin(attempt);
                let screen = match3::Match3Screen::open(Attempt::clone(attempt), cx);
                return self.begin_change(ScreenChange::Push(Box::new(screen)));
            }
            Route::Home(arrival) if cx.has_garden_art => Box::new(GardenScreen::home(arrival, cx)),
            Route::Garden(garden) => Box::new(GardenScreen::new(garden, cx)),
            Route::Map(arrival) if cx.has_garden_art && !cx.save().features().contains(Feature::Map) => {
                Box::new(GardenScreen::home(arrival, cx))
            }
            Route::Home(arrival) | Route::Map(arrival) => {
                let trail = cx.save().saga.trail;
                self.map_land.take_if(|land| land.levels.trail != trail);
                let land = self.map_land.get_or_insert_with(|| Rc::new(map::Land::new(trail, &cx.assets)));
                Box::new(map::MapScreen::new(arrival, land.clone(), cx))
            }
            Route::Honeycomb => honeycomb::open(cx),
            Route::Lanes => lanes::open(cx),
            Route::MyLevels => editor::open(cx),
            Route::Packs => {
                let packs = &cx.save().my_levels.packs;
                Box::new(editor::PackList::showing(packs.opened().and_then(|open| packs.index_of_copy(open))))
            }
            Route::Pack { goes_on } => match map::PackTrail::open(goes_on, cx) {
                Some(trail) => Box::new(trail),
                None => Box::new(editor::PackList::default()),
            },
            Route::PackLevel(ref level) => {
                let card = match3::LevelCard::new(Level::clone(level), Mode::Pack, cx);
                return cx.show(card);
            }
        };
        self.begin_change(ScreenChange::Replace(screen));
    }

    fn import(&mut self, kind: Kind, pasted: &str) {
        match kind {
            Kind::Card => self.open_dialog(Box::new(friends::FriendsList::new(&self.cx))),
            Kind::Save => self.open_dialog(Box::new(settings::YourSave::default())),
            // Opening the editor would leave the screen that is under the dialog, and that may be a game.
            Kind::Level | Kind::Pack if !self.is_at_hub() => {
                return editor::keep_pasted(pasted, &mut self.cx);
            }
            Kind::Level | Kind::Pack => return editor::open_pasted(pasted, &mut self.cx),
        }
        self.front.top().on_paste(pasted, &mut self.cx);
    }
}

fn show_card(level: Level, cx: &mut Context) {
    let card = match3::LevelCard::new(level, Mode::Saga, cx);
    cx.show(card);
}
