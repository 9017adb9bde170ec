//! My levels: several levels in one message, levels that have our ids, and the list itself.

use super::with_levels;
use crate::player::*;
use hedgerow::app::{App, StartScreen};
use hedgerow::editing::{LevelChange, NumberField, copy_of};
use hedgerow::navigation::{Nav, SystemInfo};
use hedgerow::playtest::wild_level;
use hedgerow::progress::{Language, Save};
use hedgerow::resources::text;
use hedgerow::rules::match3::{Level, LevelSpec, Limit};
use hedgerow::screens::editor::{EditorMessage, MyLevelsMessage, MyLevelsScreen};
use hedgerow::sharing::{self, Kind, ShareError};
use hedgerow::ui::Viewport;
use hedgerow::views::GameMessage;

fn packed(number: usize) -> String {
    sharing::pack(Kind::Level, &level(number).to_json())
}

fn own_levels(player: &Player) -> Vec<LevelSpec> {
    player.save().my_levels.levels().iter().map(|spec| LevelSpec::clone(spec)).collect()
}

#[test]
fn several_levels_in_one_message_all_import_in_order() {
    let ([one, two, three], raw) = ([1, 2, 3].map(packed), |number| level(number).to_json());
    let messages = [
        format!("> {}…\nFirst {one}\nthen\n> {two}\nand {three}, and {one} again", &one[..60]),
        format!("Here :-{{ {}\nand\n{}{}", raw(1), raw(2), raw(3)),
        format!("[{}, {}, {}]", raw(1), raw(2), raw(3)),
        format!("{one}{two}\n{}", raw(3)),
    ];
    for message in messages {
        let mut player = with_levels([]);
        player.paste(&message);
        assert_eq!(own_levels(&player), [1, 2, 3].map(|number| level(number).spec().clone()), "{message:.80}");
        assert_eq!(player.app.toast_text(), Some("All 3 are now in My levels."));
    }
}

#[test]
fn the_whole_levels_of_a_message_import_and_the_rest_are_counted() {
    let mut player = with_levels([]);
    let bad = sharing::pack(Kind::Level, &level(2).to_json().replace("\"goals\"", "\"gaols\""));
    player.paste(&format!("{} {bad} {}", packed(1), &packed(3)[..100]));
    assert!(player.reads("1 of 3") && player.reads("did you mean \"goals\"?") && player.reads("cut short"));
    assert_eq!(own_levels(&player), [level(1).spec().clone()]);
    assert_eq!(sharing::unpack_several(&packed(1).repeat(201)), Err(ShareError::TooMany));
    let huge = |filler: &str| sharing::pack(Kind::Level, &filler.repeat(5 << 20));
    assert_eq!(sharing::unpack_several(&(huge(" ") + &huge("\n"))), Err(ShareError::Oversized));
}

#[test]
fn an_imported_level_never_passes_for_a_shipped_one() {
    let eased = |level: &Level| level.edited(|spec| spec.limit = Limit::Moves(99)).unwrap();
    let named = level(5).edited(|spec| spec.name = Some("Level 7".into())).unwrap();
    let wild = level(5).edited(|spec| spec.id = Some("wild-3".into())).unwrap();
    let name_of = |level: &Level| level.spec().name.clone().unwrap();
    let cases = [level(5).clone(), eased(level(5)), wild].map(|level| (name_of(&level), level));
    for (title, imported) in cases.into_iter().chain([("\"Level 7\"".into(), named)]) {
        let mut player = with_levels([]);
        player.paste(&imported.to_json());
        player.press(Nav::Leave);
        player.press(MyLevelsMessage::Try(0));
        player.wait(1.0);
        player.settle();
        assert!(player.reads(&title) && !player.reads("Classic") && !player.reads("Wild"), "{title}");
        player.win_as_the_bot_did();
        assert!(player.reads(&title) && !player.sees(GameMessage::Next) && player.save().saga.stars() == 0);
    }
    let shows = |level: Level, title: &str| Player::new(unnumbered(level)).reads(title);
    let wild_title = text::WildLevel { number: 1 };
    assert!(shows(level(5).clone(), "Classic 5") && !shows(eased(level(5)), "Classic 5"));
    assert!(Player::new(unnumbered(wild_level(1))).reads(wild_title));
}

#[test]
fn only_a_shipped_level_has_its_lesson_translated() {
    let reads_english = |level: Level| {
        let lesson = level.spec().lesson.clone().unwrap().text;
        let (start, system) =
            (StartScreen::level(level, Some(1)), SystemInfo { language: Language::Ko, ..Default::default() });
        Player::of(App::new(LOADED.assets.clone(), Save::new(0), start, system, Viewport::plain(PHONE))).reads(lesson)
    };
    assert!(!reads_english(level(1).clone()));
    assert!(reads_english(level(1).edited(|spec| spec.limit = Limit::Moves(99)).unwrap()));
}

#[test]
fn new_and_back_leaves_no_blank_level_but_any_change_is_kept() {
    let mut designer = with_levels([1]);
    for _ in 0..2 {
        designer.press(MyLevelsMessage::New);
        designer.press(Nav::Leave);
    }
    assert_eq!(own_levels(&designer), [copy_of(level(1))]);
    designer.press(MyLevelsMessage::New);
    designer.app.send(EditorMessage::Change(LevelChange::Number(NumberField::Limit, Some(21))));
    designer.press(Nav::Leave);
    assert_eq!(own_levels(&designer).len(), 2);
}

#[test]
fn the_list_keeps_its_place() {
    let mut designer = with_levels(1..=30);
    designer.app.wheel(20.0);
    designer.wait(1.0);
    let place = designer.app.button_area(MyLevelsMessage::Open(14)).unwrap();
    for visit in [MyLevelsMessage::Open(14), MyLevelsMessage::New, MyLevelsMessage::Browse] {
        designer.press(visit);
        designer.press(Nav::Leave);
        assert_eq!(designer.app.button_area(MyLevelsMessage::Open(14)), Some(place), "{visit:?}");
    }
    // After a restart it comes back to the level that was open.
    designer.press(MyLevelsMessage::Open(14));
    let mut designer = Player::launching(designer.save());
    designer.press(Nav::Leave);
    assert!(designer.app.showing::<MyLevelsScreen>().is_some() && designer.sees(MyLevelsMessage::Open(14)));
}
