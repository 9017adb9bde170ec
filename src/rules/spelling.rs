//! Reading an action's line in a replay.

use crate::json::excerpt;

/// Text that is no action. It prints with the form that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text} is not an action: expected {expected}")]
pub struct ParseActionError {
    text: String,
    expected: &'static str,
}

/// Hands `read` the verb in lower case and the words after it, among which a comma is a word. If they make no action,
/// `expected` gives the verb's form.
pub fn parse<A>(
    text: &str,
    read: fn(&str, &[&str]) -> Option<A>,
    expected: fn(&str) -> &'static str,
) -> Result<A, ParseActionError> {
    let spaced = text.replace(',', " , ");
    let mut words = spaced.split_whitespace();
    let verb = words.next().unwrap_or_default().to_ascii_lowercase();
    read(&verb, &words.collect::<Vec<_>>())
        .ok_or_else(|| ParseActionError { text: excerpt(text), expected: expected(&verb) })
}
