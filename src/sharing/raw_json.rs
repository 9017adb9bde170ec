//! Finds a level, a pack or a save that was sent as plain JSON, and undoes what a chat app has done to it.

use super::{Kind, MAX_PARTS};
use crate::json;

/// How many places in a message are tried as the start of the file. Each try may read to the message's end.
const MAX_TRIES: usize = 8;
const CURLY_QUOTES: [char; 4] = ['\u{201c}', '\u{201d}', '\u{201e}', '\u{201f}'];

pub enum Found {
    Whole(String),
    /// Its braces are closed, but it does not parse.
    Faulty(String),
    CutShort(String),
}

fn is_object(text: &str) -> bool {
    json::read(text.as_bytes(), |file| file.entries().map(drop)).is_ok()
}

/// Goes by the text, so that it also works for a file that is cut or faulty. A save may have packs in it, and
/// a pack has levels.
pub fn kind_of(json: &str) -> Option<Kind> {
    if ["profile", "wallet", "saga"].iter().any(|key| has_key(json, key)) {
        Some(Kind::Save)
    } else if has_key(json, "levels") {
        Some(Kind::Pack)
    } else {
        ["limit", "goals", "board"].iter().any(|key| has_key(json, key)).then_some(Kind::Level)
    }
}

fn has_key(json: &str, key: &str) -> bool {
    json.split(&format!("\"{key}\"")).skip(1).any(|after| after.trim_start().starts_with(':'))
}

/// The first whole file in `message`, or else the best attempt at one.
pub fn find(message: &str) -> Option<Found> {
    let text = without_marks(message);
    let (mut faulty, mut cut) = (None, None);
    for start in starts(&text).take(MAX_TRIES) {
        let (json, rest) = mend(&text[start..]);
        let found = match rest {
            // A stray brace has ended the object early. What follows must not be dropped in silence.
            Some(rest) if goes_on_as_json(rest) => Found::Faulty(json + rest),
            Some(_) if is_object(&json) => Found::Whole(json),
            None if json.matches('{').count() > json.matches('}').count() => Found::CutShort(json),
            _ => Found::Faulty(json),
        };
        match found {
            Found::Whole(json) if has_key(&json, "format") => return Some(Found::Whole(json)),
            Found::CutShort(_) => cut = cut.or(Some(found)),
            Found::Whole(json) | Found::Faulty(json) => faulty = faulty.or(Some(json)),
        }
    }
    // An object with no format may be only a part of the file that was cut.
    faulty.filter(|json| cut.is_none() || has_key(json, "format")).map(Found::Faulty).or(cut)
}

/// Each file in `message` that says its format, whether it parses or not, up to one more than a message may have. The
/// last has no text if the message ends in the middle of it.
pub fn find_all(message: &str) -> Vec<(Kind, Option<String>)> {
    let text = without_marks(message);
    let (mut rest, mut found, mut misses) = (&*text, Vec::new(), 0);
    while found.len() <= MAX_PARTS && misses < MAX_TRIES {
        let Some(start) = starts(rest).next() else { break };
        let (json, after) = mend(&rest[start..]);
        let kind = kind_of(&json).filter(|_| has_key(&json, "format"));
        // A stray brace may have ended a pack or a save early, and then the levels after it are its own.
        let after_whole = after.filter(|_| kind.is_none_or(|kind| kind == Kind::Level) || is_object(&json));
        match kind {
            Some(kind) => found.push((kind, after.map(|_| json))),
            None => misses += 1,
        }
        let Some(after) = after_whole else { break };
        rest = after;
    }
    found
}

/// `message` without the `>` marks of a quoted reply, and without invisible characters.
fn without_marks(message: &str) -> String {
    let mut visible = String::with_capacity(message.len());
    for letter in message.chars() {
        let is_joining = || visible.ends_with(|last: char| !last.is_ascii() && !is_quote(last));
        match letter {
            // Joiners are a part of some emoji and scripts.
            '\u{200c}' | '\u{200d}' if is_joining() => visible.push(letter),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2007}' | '\u{202f}' => visible.push(' '),
            '\u{2028}' | '\u{2029}' => visible.push('\n'),
            _ => visible.push(letter),
        }
    }
    let mut text = String::with_capacity(visible.len());
    for line in visible.lines().flat_map(|line| line.split('\r')) {
        let is_quoted = line.trim_start().starts_with('>');
        text += if is_quoted { line.trim_start_matches(['>', ' ', '\t']) } else { line };
        text.push('\n');
    }
    text
}

fn is_quote(letter: char) -> bool {
    letter == '"' || CURLY_QUOTES.contains(&letter)
}

fn goes_on_as_json(text: &str) -> bool {
    let next_line = text.trim_start().lines().next().unwrap_or_default();
    ["}", "]"].contains(&next_line.trim_end()) || starts_with_key(text.trim_start().trim_start_matches(','))
}

fn starts_with_key(text: &str) -> bool {
    let Some(name) = text.trim_start().strip_prefix(is_quote) else { return false };
    let after_name = name.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "_\n".contains(letter));
    after_name.strip_prefix(is_quote).is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// The braces that may open a file. A smiley's has no key after it, and a level inside a save follows a key or is in a
/// list.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let mut is_first = true;
    text.match_indices('{').map(|(start, _)| start).filter(move |&start| {
        let (before, after) = (text[..start].trim_end(), text[start + 1..].trim_start());
        let is_object = starts_with_key(after) || after.starts_with("//") || after.starts_with("/*");
        let is_nested = before.ends_with('[')
            || before.strip_suffix(':').is_some_and(|key| key.trim_end().ends_with(is_quote))
            || before.strip_suffix(',').is_some_and(|item| item.trim_end().ends_with('}'));
        is_object && (std::mem::take(&mut is_first) || !is_nested)
    })
}

/// Copies the object that `text` starts with, with straight quotes and with wrapped lines joined. Also returns the text
/// after it, unless it never ends.
fn mend(text: &str) -> (String, Option<&str>) {
    let (mut json, mut rest, mut depth) = (String::new(), text, 0_usize);
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || ".-".contains(letter);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        let after = &rest[length..];
        match letter {
            _ if is_quote(letter) => length += mend_string(after, letter != '"', &mut json),
            '/' if after.starts_with(['/', '*']) => {
                let end = if after.starts_with('/') { "\n" } else { "*/" };
                length = rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
                json += &rest[..length];
            }
            // A number or a word that was wrapped.
            '\n' if json.ends_with(is_in_word) && after.starts_with(is_in_word) => {}
            _ => json.push(letter),
        }
        rest = &rest[length..];
        match letter {
            '{' => depth += 1,
            '}' if depth == 1 => return (json, Some(rest)),
            '}' => depth -= 1,
            _ => {}
        }
    }
    (json, None)
}

/// Adds the string that `text` goes on with to `json`. Returns how many bytes it took.
fn mend_string(text: &str, is_curly: bool, json: &mut String) -> usize {
    let (mut string, mut is_escaped) = (String::new(), false);
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        // A name may have curly quotes of its own, so one ends the string only where JSON goes on after it.
        let is_closing_curl =
            || is_curly && is_quote(letter) && text[end..].trim_start().starts_with([':', ',', ']', '}']);
        if !is_escaped && (letter == '"' || is_closing_curl()) {
            *json += &format!("\"{}\"", unwrapped(&string));
            return end;
        }
        string.push(if is_escaped && is_quote(letter) { '"' } else { letter });
        is_escaped = if letter == '\n' { is_escaped } else { letter == '\\' && !is_escaped };
    }
    *json += &format!("\"{string}");
    text.len()
}

/// Joins the lines of a string. An app breaks a line at a space, unless one word is too long for it.
fn unwrapped(string: &str) -> String {
    if !string.contains('\n') {
        return string.to_owned();
    }
    let lines: Vec<&str> = string.split('\n').map(str::trim).collect();
    let is_made_of =
        |others: &str| string.chars().all(|letter| letter.is_ascii_alphanumeric() || others.contains(letter));
    // These two would pass for one word: a name such as "Flower Pot", and an action such as "wait 1500".
    let is_name =
        string.starts_with(char::is_uppercase) && lines.iter().all(|word| word.chars().skip(1).all(char::is_lowercase));
    let is_action = lines[0].chars().all(char::is_lowercase) && lines[1].parse::<u64>().is_ok();
    // Keys, ids and packed games are one word each.
    lines.join(if is_made_of("\n_-+/") && !is_name && !is_action { "" } else { " " })
}
