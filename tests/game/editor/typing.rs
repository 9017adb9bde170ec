//! Names in any alphabet, through a phone's text field and a desktop's input method.

use super::on_a_blank_board;
use crate::player::Player;
use hedgerow::editing::TextField;
use hedgerow::engine::Key;
use hedgerow::navigation::{PlatformRequest, TextInput, TextPrompt};
use hedgerow::screens::editor::{EditorMessage, KeyPress};

fn open_name(designer: &mut Player) {
    designer.app.send(EditorMessage::Write(TextField::Name));
    designer.wait(0.5);
}

fn answer(designer: &mut Player, text: &str) {
    designer.app.text_input(TextInput::Prompted(text.into()));
    designer.wait(0.5);
}

#[test]
fn a_phone_opens_its_own_field_with_the_name_so_far() {
    let mut designer = on_a_blank_board();
    designer.app.cx.system.has_text_prompt = true;
    for (before, typed, kept) in [("", " Ёжик\tи 庭 ", "Ёжик и 庭"), ("Ёжик и 庭", "Vườn 🐸", "Vườn 🐸")]
    {
        open_name(&mut designer);
        let prompt = TextPrompt { title: "Name".into(), text: before.into(), ok: "OK".into() };
        assert_eq!(designer.app.take_platform_request(), Some(PlatformRequest::PromptForText(prompt.clone())));
        assert!(!designer.sees(KeyPress::Shift));
        // The field can be asked for again, if the system did not show it.
        designer.press(KeyPress::Prompt);
        assert_eq!(designer.app.take_platform_request(), Some(PlatformRequest::PromptForText(prompt)));
        answer(&mut designer, typed);
        assert_eq!(designer.save().my_levels.opened().unwrap().name.as_deref(), Some(kept));
        assert!(!designer.sees(KeyPress::Done));
    }
}

#[test]
fn a_name_that_is_too_long_is_cut_and_says_so() {
    let mut designer = on_a_blank_board();
    let count = TextField::Name.longest();
    designer.app.cx.system.has_text_prompt = true;
    open_name(&mut designer);
    answer(&mut designer, &"ж".repeat(count + 1));
    assert_eq!(designer.draft().name, Some("ж".repeat(count)));
    assert_eq!(designer.app.toast_text(), Some(&*format!("There is room for only {count} letters")));
}

#[test]
fn an_input_method_is_on_only_for_the_field_and_only_its_finished_text_is_kept() {
    let mut designer = on_a_blank_board();
    assert!(!designer.app.takes_text());
    open_name(&mut designer);
    assert!(designer.app.takes_text() && designer.app.take_platform_request().is_none());
    designer.keys(&[Key::Letter('A')]);
    designer.app.text_input(TextInput::Composing("にわ".into()));
    assert!(designer.reads("Aにわ|"));
    designer.app.text_input(TextInput::Composed("庭".into()));
    designer.app.text_input(TextInput::Composing("の".into()));
    designer.press(KeyPress::Done);
    assert_eq!(designer.draft().name.as_deref(), Some("A庭"));
    assert!(!designer.app.takes_text());
}
