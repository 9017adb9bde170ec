//! Tuning in the editor, and what the editor says of a level.

use super::{at_the_shelf, on_a_blank_board};
use crate::player::{Inspect, Player};
use glam::uvec2;
use hedgerow::editing::{Brush, Edge, LevelChange, NumberField, TextField, TuningChoice, blank_spec};
use hedgerow::navigation::Nav;
use hedgerow::rules::match3::{Color, Goal, Kind, LevelSpec, Limit, Target};
use hedgerow::screens::editor::{EditorMessage, FormPage, KeypadField, MyLevelsScreen};
use hedgerow::ui::Viewport;
use hedgerow::views::Confirm;

fn editing(spec: LevelSpec) -> Player {
    let mut designer = at_the_shelf();
    designer.app.pasted(&spec.to_json());
    designer.wait(1.0);
    designer
}

fn frogs(count: u64) -> LevelSpec {
    LevelSpec::blank(6, 6, Limit::Moves(20), Goal { target: Target::Color(Color::A), count: Some(count) })
}

#[test]
fn any_rate_is_aimed_at_from_the_plot_and_one_button_undoes_it() {
    let mut designer = editing(frogs(45));
    designer.press(EditorMessage::Playtest);
    designer.press(EditorMessage::Aim);
    designer.press(EditorMessage::Enter(KeypadField::Aim));
    designer.spell("73");
    designer.press(EditorMessage::StepAim(true));
    designer.let_the_bot_finish();
    assert!(designer.reads("Nearest: about 7") && designer.reads("with 20 moves"));
    designer.press(EditorMessage::Tune(Some(75)));
    designer.let_the_bot_finish();
    let percent = designer.editor().session().playtest().unwrap().percent_won().unwrap();
    assert!(percent.abs_diff(75) <= 5 && designer.reads(format!("Now: {percent}%")), "{percent}");
    (0..2).for_each(|_| designer.press(Nav::Close));
    designer.press(EditorMessage::Undo);
    assert_eq!(designer.draft(), frogs(45));
}

#[test]
fn a_rate_that_the_limit_cannot_give_is_asked_about() {
    let mut designer = editing(frogs(1));
    designer.press(EditorMessage::Playtest);
    designer.press(EditorMessage::Tune(Some(30)));
    designer.let_the_bot_finish();
    designer.wait(1.0);
    assert!(designer.reads("instead of 1") && designer.draft() == frogs(1));
    designer.press(EditorMessage::AnswerTuning(TuningChoice::NewGoals));
    assert!(matches!(designer.draft().limit, Limit::Moves(15..=35)) && designer.draft().goals[0].count > Some(30));
    assert!(designer.app.toast_text().unwrap().contains("The bot wins"));
}

#[test]
fn a_tuning_in_progress_is_given_up_only_by_the_designer() {
    let mut designer = on_a_blank_board();
    designer.app.send(EditorMessage::Tune(Some(60)));
    designer.paint(Brush::Hole, &[(4, 4)]);
    designer.press(EditorMessage::Share);
    assert_eq!(designer.app.take_platform_request(), None);
    designer.press(Nav::Leave);
    assert!(designer.reads("still tuning"));
    designer.press(Nav::Close);
    designer.press(EditorMessage::Playtest);
    designer.press(EditorMessage::StopTuning);
    assert!(!designer.editor().session().is_tuning());
    designer.press(EditorMessage::Tune(Some(60)));
    designer.press(Nav::Close);
    designer.press(Nav::Leave);
    designer.wait(1.0);
    designer.press(Confirm);
    assert!(designer.app.showing::<MyLevelsScreen>().is_some());
}

#[test]
fn a_goal_that_cannot_be_met_or_is_there_already_is_told_in_plain_words() {
    let mut designer = on_a_blank_board();
    designer.press(EditorMessage::Settings(FormPage::Goals));
    designer.set_goal(1, Target::Score);
    assert_eq!((designer.app.toast_text(), designer.draft()), (Some("That is a goal already."), blank_spec()));
    (0..2).for_each(|_| designer.press(Nav::Close));
    let cases =
        [(Target::Color(Color::F), "an animal that is not dealt"), (Target::Element(Kind::Moss), "not on the board")];
    for (target, words) in cases {
        designer.app.send(EditorMessage::Change(LevelChange::SetGoal(0, target)));
        designer.wait(0.1);
        assert!(designer.reads(words), "{words}");
    }
}

#[test]
fn a_setting_that_does_nothing_says_so_and_so_does_a_change_that_does_more() {
    let mut designer = on_a_blank_board();
    designer.press(EditorMessage::Settings(FormPage::Goals));
    designer.press(EditorMessage::Step(NumberField::Drop(0), true));
    assert!(designer.reads("None will drop") && designer.app.toast_text().unwrap().contains("none will until a goal"));
    designer.press(Nav::Close);
    designer.paint(Brush::Element(Kind::Acorn.fresh()), &[(4, 1)]);
    assert!(designer.reads("each column now has one"));
    designer.app.send(EditorMessage::Change(LevelChange::Resize(Edge::Right, -1)));
    designer.wait(0.1);
    assert!(designer.reads("That also took away an exit"));
}

#[test]
fn the_name_is_on_the_editors_screen_and_a_long_one_is_on_the_games() {
    let mut designer = on_a_blank_board();
    designer.app.resize(Viewport::plain(uvec2(360, 800)));
    designer.wait(0.1);
    assert!(designer.reads("Name your level") && designer.sees(EditorMessage::Write(TextField::Name)));
    let longest = "The Very Long Way Round The Old Millpond";
    let cases = [
        (longest.to_owned(), longest),
        (format!("{longest}s"), "The Old Millp..."),
        ("Pond \u{1f438}".to_owned(), "Pond"),
    ];
    for (name, shown) in cases {
        let mut designer = editing(LevelSpec { name: Some(name), ..blank_spec() });
        designer.search_steps_per_frame = 300;
        designer.press(EditorMessage::Play);
        designer.wait(2.0);
        assert!(designer.app.play().level().spec().name.is_some() && designer.reads(shown), "{shown}");
    }
}
