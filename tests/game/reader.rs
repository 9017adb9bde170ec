//! The game through what a screen reader is given, with no touch and no look at the screen.

use crate::player::*;
use glam::IVec2;
use hedgerow::app::{App, ReadItem, ReaderRequest, Reading, StartScreen, scenes};
use hedgerow::engine::{Key, NextFrame};
use hedgerow::friends::Trail;
use hedgerow::navigation::SystemInfo;
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::progress::{Feature, Features, Language, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Content, Kind, Replay, Status};
use hedgerow::screens::honeycomb::PuzzleScreen;
use hedgerow::screens::lanes::LawnScreen;
use hedgerow::screens::map::{self, Story};
use hedgerow::ui::{NodeRole, Viewport};
use hedgerow::views::board::content_name;
use serde_json::json;
use std::collections::BTreeSet;

struct Listener {
    player: Player,
    reading: Reading,
    heard: Vec<String>,
}

impl Listener {
    fn of(mut app: App) -> Self {
        app.reader_request(ReaderRequest::Start);
        let mut listener = Self { player: Player::of(app), reading: Reading::default(), heard: Vec::new() };
        listener.wait(1.0);
        listener
    }

    fn in_scene(name: &str) -> Self {
        let scene = scenes::all().find(|scene| scene.name == name).unwrap();
        Self::of(scene.build_app(LOADED.assets.clone(), SystemInfo::default(), Viewport::plain(PHONE)))
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 60.0).ceil() as u32 {
            self.player.frame();
            if let Some(reading) = self.player.app.take_reading() {
                assert!(self.reading.id != 0 || reading.announcement.is_none(), "an adapter would not say it");
                let news = reading.announcement.clone().filter(|news| Some(news) != self.reading.announcement.as_ref());
                self.heard.extend(news.map(|(_, words)| words));
                self.reading = reading.clone();
            }
        }
    }

    fn find(&self, words: &str) -> Option<&ReadItem> {
        self.reading.items.iter().find(|item| item.role.can_be_activated() && item.name.contains(words))
    }

    fn item(&self, words: &str) -> &ReadItem {
        self.find(words).unwrap_or_else(|| panic!("there is no {words} in {:?}", self.names()))
    }

    fn names(&self) -> Vec<&str> {
        self.reading.items.iter().map(|item| &*item.name).collect()
    }

    /// Returns what is announced in the next frame.
    fn activate(&mut self, words: &str) -> String {
        self.heard.clear();
        self.player.app.reader_request(ReaderRequest::Activate(self.item(words).id));
        self.wait(0.01);
        self.heard.join(" ")
    }

    fn focus(&self) -> &str {
        &self.reading.items.iter().find(|item| item.id == self.reading.focus).unwrap().name
    }

    fn has_heard(&self, words: &str) -> bool {
        self.heard.iter().any(|heard| heard.contains(words))
    }
}

fn on_small_level(changes: serde_json::Value) -> Listener {
    Listener::of(new_app(unnumbered(small_level(changes))))
}

#[test]
fn nothing_is_read_or_announced_until_a_reader_starts_or_after_it_stops() {
    let mut player = Player::on_small_level(json!({}));
    player.swipe(GOOD_SWAP);
    player.settle();
    assert_eq!(player.app.take_reading(), None);
    let mut listener = Listener::of(player.app);
    assert!(!listener.has_heard("match of"), "{:?}", listener.heard);
    listener.player.app.reader_request(ReaderRequest::Stop);
    listener.player.app.toast(text::COPIED);
    listener.player.wait(0.5);
    assert_eq!(listener.player.app.take_reading(), None);
}

#[test]
fn every_screen_has_named_items_with_ids_of_their_own_and_a_focus() {
    for scene in scenes::all() {
        let listener = Listener::in_scene(scene.name);
        let Reading { items, focus, is_dialog, .. } = &listener.reading;
        let ids: BTreeSet<u32> = items.iter().map(|item| item.id).collect();
        assert!(ids.len() == items.len() && ids.contains(focus), "{}", scene.name);
        assert!(items.iter().all(|item| !item.name.trim().is_empty()), "{}: {:?}", scene.name, listener.names());
        assert!(items.iter().any(|item| item.role.can_be_activated()), "{} cannot be worked", scene.name);
        let has_text = items.iter().any(|item| !item.role.can_be_activated());
        assert!(!(*is_dialog && has_text && listener.heard.is_empty()), "{} opens in silence", scene.name);
    }
}

#[test]
fn two_cells_swap_and_one_announcement_says_what_matters() {
    let mut listener = on_small_level(json!({"goals": [{"kind": "color", "color": "a", "count": 30}]}));
    assert!(listener.has_heard("Goals. Frog: 30 to go. 20 moves left"), "{:?}", listener.heard);
    listener.activate("Row 1, column 4,");
    assert_eq!(listener.activate("Row 1, column 5,"), "No match, so it went back");
    let id = listener.item("Row 2, column 3, Frog").id;
    assert_eq!(listener.activate("Row 2, column 3,"), "Selected");
    assert_eq!(listener.item("Frog, Selected").id, id);
    let said = listener.activate("Row 3, column 3,");
    assert_eq!(said, "Frog match of 3. 30 points. Frog: 3 gained, 27 to go. The board was shuffled. 19 moves left");
    listener.wait(3.0);
    assert_eq!((listener.heard.len(), listener.item("Row 2, column 3,").id), (1, id));
    assert_eq!(listener.activate("Say the goals"), "Goals. Frog: 27 to go");
    assert_eq!(listener.activate("Say the moves"), "19 moves left");
    listener.wait(31.0);
    assert_eq!(listener.player.app.wake(), NextFrame::Never);
}

#[test]
fn a_special_is_fired_by_activating_it_twice() {
    let mut listener = on_small_level(json!({"board": ["c d e f c", "e f a d e", "a a e f c", "e f c- d e"]}));
    assert!(listener.item("Row 4, column 3, Row blaster, Owl").help.starts_with("Row blaster: it clears"));
    listener.activate("Row blaster");
    listener.activate("Row blaster");
    assert_eq!(listener.player.actions(), ["fire 2,3"]);
}

#[test]
fn a_cell_says_what_is_in_over_and_under_it() {
    let mut listener = Listener::in_scene("elements");
    while listener.reading.is_dialog {
        listener.player.app.back();
        listener.wait(0.5);
    }
    let cells: Vec<_> = listener.reading.items.iter().filter(|item| item.role == NodeRole::Cell).collect();
    assert_eq!(cells.len() as u32, listener.player.app.play().level().spec().cells.len());
    for words in ["under Leaves", "on Ice", "on Gnome", "on Meadow", "Mist, ", "Hutch, ", "Door, ", "Trail to Row"] {
        assert!(cells.iter().any(|cell| cell.name.contains(words)), "{words} is not in {:#?}", listener.names());
    }
}

#[test]
fn every_element_has_a_short_name_in_every_language() {
    for (code, language) in Language::NAMED {
        for element in Kind::ALL.into_iter().flat_map(|kind| kind.counts().map(move |count| kind.with(count))) {
            let name = content_name(Content::Element(element), language);
            assert!(name.chars().count() < 40 && !name.contains(['.', '。']), "{code}: \"{name}\" lacks its colon");
        }
    }
}

#[test]
fn level_1_is_won_from_the_list_of_moves_without_waiting_for_any_show() {
    let mut listener = Listener::of(new_app(StartScreen::level(campaign_level(1).clone(), Some(1_000_000))));
    while listener.player.app.play().game().status() == Status::Playing {
        listener.activate("List the possible moves");
        assert_eq!(listener.reading.title, "Possible moves");
        let chosen = listener.find("Frog match").map_or(listener.focus(), |item| &item.name).to_owned();
        let said = listener.activate(&chosen);
        let promised = chosen.split(". ").nth(1).filter(|result| result.contains("match of"));
        assert!(said.contains(promised.unwrap_or("points")), "{chosen} led to {said}");
    }
    assert_eq!(listener.player.app.play().game().status(), Status::Won);
    listener.wait(15.0);
    assert!(listener.reading.is_dialog && listener.has_heard("complete"), "{:?}", listener.heard);
    assert_sprites_equal_board(listener.player.app.play(), "after the win");
}

#[test]
fn a_dialog_takes_the_focus_and_gives_it_back_and_an_old_id_does_nothing() {
    let mut listener = on_small_level(json!({}));
    let (pause, cell) = (listener.item("Pause").id, listener.item("Row 1, column 1,").id);
    listener.activate("Pause");
    assert_eq!((listener.reading.is_dialog, &*listener.reading.title, listener.focus()), (true, "Paused", "Resume"));
    for id in [pause, cell, 0, u32::MAX] {
        listener.player.app.reader_request(ReaderRequest::Activate(id));
    }
    listener.activate("Resume");
    assert_eq!((listener.reading.is_dialog, listener.reading.focus), (false, pause));
    assert!(listener.find("Selected").is_none());
}

#[test]
fn the_focus_follows_the_keyboard_and_enter_activates_what_the_reader_has_focused() {
    let mut listener = on_small_level(json!({}));
    let mut press = |key| {
        listener.player.app.key(key);
        listener.wait(0.25);
        listener.focus().to_owned()
    };
    press(Key::Arrow(IVec2::X));
    assert!(press(Key::Arrow(IVec2::X)).starts_with("Row 3, column 4,"));
    assert!((0..9).any(|_| press(Key::Tab) == "List the possible moves"));
    listener.player.app.reader_request(ReaderRequest::Focus(listener.item("Row 2, column 3,").id));
    listener.player.keys(&[Key::Enter, Key::Arrow(IVec2::Y), Key::Enter]);
    assert_eq!(listener.player.actions(), ["swap 2,1 2,2"]);
}

#[test]
fn a_long_list_is_scrolled_and_the_focus_goes_to_what_is_uncovered() {
    let mut listener = Listener::in_scene("licences");
    let before: Vec<u32> = listener.reading.items.iter().map(|item| item.id).collect();
    assert!(listener.find("Scroll up").is_none());
    listener.activate("Scroll down");
    listener.wait(1.0);
    assert!(!before.contains(&listener.reading.focus) && listener.focus() != "Scroll up");
    listener.activate("Scroll up");
    listener.wait(1.0);
    assert!(listener.find("Scroll up").is_none());
}

#[test]
fn a_toast_and_each_line_of_a_story_are_announced_once() {
    let mut listener = Listener::of(new_app(StartScreen::InGame(Box::new(|cx| {
        cx.show(Story::new(Trail::Campaign, 0));
        map::open(cx)
    }))));
    listener.wait(15.0);
    listener.player.app.toast(text::COPIED);
    listener.wait(1.0);
    for line in text::stories(Trail::Campaign)[0].0.iter().chain([&text::COPIED]) {
        let line = line.in_language(Language::En);
        assert_eq!(listener.heard.join(" ").matches(line).count(), 1, "{line} in {:?}", listener.heard);
    }
}

#[test]
fn the_news_of_a_feature_over_a_levels_card_is_announced() {
    let mut save = scenes::save_at(Trail::Campaign, 8, &LOADED.assets);
    save.introduced = Features::default().with(Feature::Map);
    let mut listener = Listener::of(Player::launching_to_map(&save).app);
    listener.activate("Level 8");
    listener.wait(1.0);
    assert!(listener.has_heard(text::ABOUT_FEATURE[1].in_language(Language::En)), "{:?}", listener.heard);
}

#[test]
fn a_timed_level_is_played_by_moves_across_a_restart_and_its_win_is_boosted() {
    let level = small_level(json!({"limit": {"seconds": 9}, "goals": [{"kind": "color", "color": "a", "count": 3}]}));
    let mut listener = Listener::of(app_with(Save::new(0), in_saga(Replay::new(level, 7))));
    listener.activate("Resume");
    listener.wait(0.1);
    assert_eq!(listener.reading.title, "Play by moves");
    assert_eq!(listener.activate("OK"), "5 moves left");
    listener.wait(12.0);
    assert_eq!(listener.activate("Say the moves"), "5 moves left");
    let saved = Save::from_json(listener.player.save().to_json().as_bytes()).unwrap();
    assert!(saved.to_json().contains("by_moves"));
    listener.activate("Row 2, column 3,");
    listener.activate("Row 3, column 3,");
    assert!(listener.player.app.play().attempt().packed().unwrap().is_boosted());
}

#[test]
fn each_move_takes_its_share_of_a_stopped_clock_and_the_last_ends_the_game() {
    let mut listener = on_small_level(json!({"limit": {"seconds": 6}}));
    listener.activate("OK");
    for left in ["2 moves left", "1 move left", "0 moves left"] {
        listener.activate("List the possible moves");
        let said = listener.activate("Row ");
        assert!(said.ends_with(left), "{said}");
    }
    listener.wait(10.0);
    assert!(listener.has_heard("Out of time"), "{:?}", listener.heard);
}

#[test]
fn a_puzzle_with_a_tray_is_solved_by_following_its_spoken_hints() {
    let lesson = PuzzleId { world: 6, index: 0 };
    let mut listener =
        Listener::of(new_app(StartScreen::InGame(Box::new(move |cx| Box::new(PuzzleScreen::shipped(lesson, cx))))));
    assert!(listener.item("Row ").name.contains("A tap caps"));
    for _ in 0..8 {
        let hint = listener.heard.iter().rev().find_map(|heard| Some(heard.split_once("Try: ")?.1.to_owned()));
        let Some(hint) = hint else { break };
        let (arrow, place) = hint.split_at(hint.find("Row").unwrap());
        if !arrow.is_empty() {
            listener.activate(arrow);
        }
        assert!(listener.activate(&format!("{},", place.split(". ").next().unwrap())).contains("to cap"));
        listener.wait(1.0);
    }
    assert!(listener.has_heard("0 to cap") && listener.has_heard("Well done"), "{:?}", listener.heard);
}

#[test]
fn the_lawn_is_read_and_planted_while_time_is_stopped() {
    let mut listener = Listener::in_scene("lanes-lesson");
    let tick = |listener: &Listener| listener.player.app.showing::<LawnScreen>().unwrap().game().tick();
    assert_eq!(listener.focus(), "Stop time");
    listener.activate("Stop time");
    let stopped_at = tick(&listener);
    listener.wait(1.0);
    listener.activate("Foxglove");
    assert!(listener.activate("Lane 1, column 2, Empty").starts_with("Foxglove planted"));
    assert!(listener.find("Lane 1, column 2, Foxglove").is_some() && tick(&listener) == stopped_at);
    listener.activate("Run for 5 seconds");
    listener.wait(6.0);
    assert_eq!(tick(&listener), stopped_at + 300);
    listener.activate("Let time run");
    assert!((0..90).any(|_| {
        listener.wait(1.0);
        listener.has_heard("Slug in lane")
    }));
    assert!(listener.activate("where the pests are").contains("Nearest: Slug"));
    listener.activate("Collect the suns");
    assert!(listener.find("Collect the suns: 0").is_some() && listener.has_heard("Sun: "));
}

#[test]
fn a_cell_of_the_editor_is_painted() {
    let mut listener = Listener::in_scene("editor-animals");
    let cells = |listener: &Listener| {
        listener
            .reading
            .items
            .iter()
            .filter(|item| item.role == NodeRole::Cell)
            .map(|item| item.name.clone())
            .collect::<Vec<_>>()
    };
    let before = cells(&listener);
    listener.activate("Row 4, column 4,");
    assert_ne!(cells(&listener), before);
}
