//! Writes one language's messages as the bytes that `src/resources/text/messages.rs` reads, which describes them.

use crate::text::{PLURAL_CATEGORIES, Part};

const ARGUMENT: u8 = 1;
const CHOICE: u8 = 2;
const FIRST_CATEGORY: u8 = 100;
/// The game's buffer for one text, in `Localize::localized`.
const LONGEST: usize = 768;

/// `categories` has each number's index in `PLURAL_CATEGORIES`.
pub fn file(categories: &[u8], messages: &[Vec<u8>]) -> Vec<u8> {
    let ends = messages.iter().scan(0, |end, message| {
        *end += message.len() as u32;
        Some(*end)
    });
    let offsets: Vec<u32> = [0].into_iter().chain(ends).collect();
    let planes = (0..3).flat_map(|plane| offsets.iter().map(move |offset| offset.to_le_bytes()[plane]));
    categories.iter().map(|category| FIRST_CATEGORY + category).chain(planes).chain(messages.concat()).collect()
}

/// `names` are the message's variables, in the order in which the game passes them.
pub fn message(parts: &[Part], names: &[&str]) -> Result<Vec<u8>, String> {
    if longest_text(parts) > LONGEST {
        return Err(format!("it has {} bytes, and the game shows {LONGEST}", longest_text(parts)));
    }
    let index = |variable: &String| names.iter().position(|name| name == variable).unwrap_or(0) as u8;
    let mut bytes = Vec::new();
    for part in parts {
        match part {
            Part::Text(text) if text.bytes().any(|byte| byte <= CHOICE) => {
                return Err("it has a control character".to_owned());
            }
            Part::Text(text) => bytes.extend(text.as_bytes()),
            Part::Variable(variable) => bytes.extend([ARGUMENT, index(variable)]),
            Part::Plural { variable, default, forms } => {
                bytes.extend([CHOICE, index(variable), forms.len() as u8, *default as u8]);
                for (key, form) in forms {
                    let category = PLURAL_CATEGORIES.iter().position(|category| category == key);
                    bytes.push(category.map_or_else(|| key.parse().unwrap_or(0), |index| FIRST_CATEGORY + index as u8));
                    let form = message(form, names)?;
                    bytes.extend((form.len() as u16).to_le_bytes().into_iter().chain(form));
                }
            }
        }
    }
    Ok(bytes)
}

fn longest_text(parts: &[Part]) -> usize {
    let length = |part: &Part| match part {
        Part::Text(text) => text.len(),
        Part::Variable(_) => 0,
        Part::Plural { forms, .. } => forms.iter().map(|(_, form)| longest_text(form)).max().unwrap_or(0),
    };
    parts.iter().map(length).sum()
}
