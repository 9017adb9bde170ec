//! The editor's screens and dialogs by name, for `hedgerow shot` and for proofreading.

use super::{Scene, classic_level, level_with_every_element};
use crate::editing::{Brush, Draft, NumberField, TextField, Tuned, Tuning, copy_of};
use crate::navigation::{Context, Screen};
use crate::playtest::retuned;
use crate::rules::match3::{Cell, Color, Kind, Limit, Piece};
use crate::screens::editor::{
    EditorMessage, EditorTool, FileChoice, FormPage, KeypadField, MyLevelsMessage, MyLevelsScreen, TuningQuestion,
    add_to_my_levels, open,
};

/// The shipped level that the scenes show a copy of.
const SAMPLE: usize = 120;

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("editor", sample),
        Scene::new("editor-animals", sample).press(EditorMessage::Take(EditorTool::Animal(Color::E))),
        Scene::new("editor-size", sample).press(EditorMessage::Take(EditorTool::Size)),
        Scene::new("editor-problem", faulty),
        Scene::new("editor-playtest", sample).press(EditorMessage::Playtest),
        Scene::new("editor-aim", sample).press(EditorMessage::Aim),
        Scene::new("editor-offer", with_other_goals_offered),
        Scene::new("editor-goals", sample).press(EditorMessage::Settings(FormPage::Goals)),
        Scene::new("editor-colors", sample).press(EditorMessage::Settings(FormPage::Animals)),
        Scene::new("editor-stars", sample).press(EditorMessage::Settings(FormPage::Stars)),
        Scene::new("editor-more", sample).press(EditorMessage::Settings(FormPage::More)),
        Scene::new("editor-targets", sample).press(EditorMessage::ChooseGoal(0)),
        Scene::new("editor-number", sample).press(EditorMessage::Enter(KeypadField::Level(NumberField::Goal(0)))),
        Scene::new("editor-name", sample).press(EditorMessage::Write(TextField::Name)),
        Scene::new("editor-queue", sample).press(EditorMessage::Queue(2)),
        Scene::new("editor-blockers", with_every_element).press(EditorMessage::Take(EditorTool::Element(Kind::Hutch))),
        Scene::new("editor-things", with_every_element).press(EditorMessage::Take(EditorTool::Element(Kind::Snail))),
        Scene::new("editor-layers", with_every_element).press(EditorMessage::Take(EditorTool::Element(Kind::Mist))),
        Scene::new("editor-conflict", |cx| with_file_choice(FileChoice::WHICH_VERSION, cx)),
        Scene::new("editor-leaving", |cx| with_file_choice(FileChoice::SAVE_FIRST, cx)),
        Scene::new("my-levels", several_levels),
        Scene::new("no-levels", open),
        Scene::new("copy-level", open).press(MyLevelsMessage::Browse),
    ]
}

fn faulty(cx: &mut Context) -> Box<dyn Screen> {
    let mut draft = Draft::new(copy_of(classic_level(SAMPLE, &cx.assets)));
    for (brush, row) in [(Brush::Hole, 1), (Brush::Piece(Piece::Plain(Color::B)), 4)] {
        draft.press(brush, Cell::new(0, row));
        draft.drag_to(Cell::new(2, row));
        draft.lift();
    }
    add_to_my_levels(draft.spec().clone(), cx);
    open(cx)
}

fn sample(cx: &mut Context) -> Box<dyn Screen> {
    add_to_my_levels(copy_of(classic_level(SAMPLE, &cx.assets)), cx);
    open(cx)
}

fn with_every_element(cx: &mut Context) -> Box<dyn Screen> {
    add_to_my_levels(copy_of(&level_with_every_element(cx)), cx);
    open(cx)
}

fn with_file_choice(choice: FileChoice, cx: &mut Context) -> Box<dyn Screen> {
    cx.show(choice);
    sample(cx)
}

/// The figures are made up, so that the scene need not wait for the bot.
fn with_other_goals_offered(cx: &mut Context) -> Box<dyn Screen> {
    let before = classic_level(SAMPLE, &cx.assets).clone();
    let nearest = retuned(&before, |spec| spec.limit = Limit::Moves(60));
    let offer = retuned(&before, |spec| {
        spec.goals.truncate(2);
        spec.goals[0].count = Some(30);
    });
    let [nearest, offer] =
        [(nearest, 71), (offer, 84)].map(|(level, percent)| Some(Tuned { level, percent, games: 400 }));
    cx.show(TuningQuestion::new(Tuning { before, aim: Some(85), nearest, offer }));
    sample(cx)
}

fn several_levels(cx: &mut Context) -> Box<dyn Screen> {
    for number in (15..120).step_by(15) {
        add_to_my_levels(copy_of(classic_level(number, &cx.assets)), cx);
    }
    Box::new(MyLevelsScreen::own())
}
