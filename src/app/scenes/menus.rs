//! The shop and the settings.

use super::{Scene, save_at};
use crate::engine::gpu::Backend;
use crate::friends::Trail;
use crate::navigation::{Context, Route, Screen};
use crate::progress::{Save, SavePart, SaveProblem};
use crate::screens::map;
use crate::screens::settings::{SaveMessage, SettingsMessage};
use crate::views::MessageBox;

pub fn scenes() -> Vec<Scene> {
    let settings = |name| Scene::on_map(name).press(Route::Settings);
    vec![
        Scene::on_map("shop").press(Route::Shop),
        settings("settings"),
        settings("accessibility").press(SettingsMessage::Accessibility),
        settings("save").press(SettingsMessage::YourSave),
        settings("start-over").press(SettingsMessage::YourSave).press(SaveMessage::StartOver),
        Scene::new("bring-back", after_starting_over)
            .press(Route::Settings)
            .press(SettingsMessage::YourSave)
            .press(SaveMessage::ListReplaced),
        Scene::new("dropped-parts", dropped_parts),
        settings("languages").press(SettingsMessage::Languages),
        settings("licences").press(SettingsMessage::Licences),
        settings("privacy").press(SettingsMessage::Privacy),
        settings("performance").press(SettingsMessage::Performance),
        Scene::new("graphics", on_android).press(Route::Settings).press(SettingsMessage::Performance),
        Scene::new("damaged-save", damaged_save),
    ]
}

fn on_android(cx: &mut Context) -> Box<dyn Screen> {
    cx.system.graphics = Some(Backend::OpenGl.name());
    map::open(cx)
}

fn damaged_save(cx: &mut Context) -> Box<dyn Screen> {
    let cause = Save::from_json(b"{\"format\": 1, \"wal").err().map(|error| format!("save.json: {error}"));
    cx.show(MessageBox::about_save(&SaveProblem::Lost(cause.unwrap_or_default())));
    map::open(cx)
}

fn after_starting_over(cx: &mut Context) -> Box<dyn Screen> {
    let save = cx.save().started_over().with_import(&save_at(Trail::Classic, 3, &cx.assets));
    save.into_iter().for_each(|save| cx.account.replace(save));
    map::open(cx)
}

fn dropped_parts(cx: &mut Context) -> Box<dyn Screen> {
    let cause = "save.json: line 9, column 12 (settings.speed): unknown speed".to_owned();
    cx.show(MessageBox::about_save(&SaveProblem::Dropped(vec![SavePart::Setting, SavePart::Game], cause)));
    map::open(cx)
}
