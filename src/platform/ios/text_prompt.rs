//! An alert with a text field. winit's own view takes single keys, and no composed text.

use crate::navigation::{TextInput, TextPrompt};
use crate::platform::HostEvent;
use block2::RcBlock;
use objc2::MainThreadOnly;
use objc2_foundation::NSString;
use objc2_ui_kit::{UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle, UIWindow};
use winit::event_loop::EventLoopProxy;

pub fn open(window: &UIWindow, prompt: &TextPrompt, event_loop: EventLoopProxy<HostEvent>) -> Option<()> {
    let (title, style) = (NSString::from_str(&prompt.title), UIAlertControllerStyle::Alert);
    let alert =
        UIAlertController::alertControllerWithTitle_message_preferredStyle(Some(&title), None, style, window.mtm());
    alert.addTextFieldWithConfigurationHandler(None);
    let field = alert.textFields()?.firstObject()?;
    field.setText(Some(&NSString::from_str(&prompt.text)));
    // The block holds the field and not the alert, which would then hold itself and never be freed.
    let on_ok = RcBlock::new(move |_| {
        let text = field.text().map(|text| text.to_string()).unwrap_or_default();
        drop(event_loop.send_event(HostEvent::Text(TextInput::Prompted(text))));
    });
    let (label, style) = (NSString::from_str(&prompt.ok), UIAlertActionStyle::Default);
    alert.addAction(&UIAlertAction::actionWithTitle_style_handler(Some(&label), style, Some(&on_ok), window.mtm()));
    window.rootViewController()?.presentViewController_animated_completion(&alert, true, None);
    Some(())
}
