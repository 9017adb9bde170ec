//! Each language's compiled messages, which are read where they lie. `build/messages.rs` writes them.
//!
//! A language's file has the plural category of each number under 200, then where each message starts and the last one
//! ends, and then the messages. An offset has three bytes, and all the lowest bytes come first, since that packs better.
//! A message is UTF-8, in which `ARGUMENT` and `CHOICE` begin what is not plain text.

use super::{BUILT_IN, Language, Localize, MESSAGES};
use std::fmt;
use std::sync::OnceLock;

/// It is followed by the argument's index.
const ARGUMENT: u8 = 1;
/// It is followed by the argument's index, the number of forms and the default's index. Each form then has a key, a length
/// in two bytes, and a message. A key is a plural category, or a number under 100.
const CHOICE: u8 = 2;
/// Larger numbers go by their last two digits, as if they were a hundred and something.
const PLURAL_NUMBERS: usize = 200;

/// A web page is built with English alone.
static DOWNLOADED: [OnceLock<&[u8]>; Language::NAMED.len()] = [const { OnceLock::new() }; Language::NAMED.len()];

/// Gives the game a language that it was built without. `file` must come from the same build.
pub fn add_language(language: Language, file: &'static [u8]) {
    DOWNLOADED[language as usize].get_or_init(|| file);
}

/// False while a web page is still downloading it. Its text is English until then.
pub fn has_language(language: Language) -> bool {
    file_of(language).is_some()
}

fn file_of(language: Language) -> Option<&'static [u8]> {
    BUILT_IN[language as usize].or_else(|| DOWNLOADED[language as usize].get().copied())
}

#[derive(Clone, Copy)]
pub(super) struct Messages {
    language: Language,
    file: &'static [u8],
}

impl Messages {
    pub fn of(language: Language) -> Self {
        let of = |language| Some(Self { language, file: file_of(language)? });
        of(language).or_else(|| of(Language::En)).unwrap_or(Self { language, file: &[] })
    }

    pub fn plain_text(self, index: u16) -> &'static str {
        self.get(index).and_then(|message| str::from_utf8(message).ok()).unwrap_or_default()
    }

    pub fn write(self, index: u16, arguments: &[&dyn Localize], out: &mut dyn fmt::Write) -> fmt::Result {
        self.get(index).and_then(|message| self.write_message(message, arguments, out)).ok_or(fmt::Error)
    }

    fn get(self, index: u16) -> Option<&'static [u8]> {
        let (offsets, messages) = self.file.get(PLURAL_NUMBERS..)?.split_at_checked(3 * (MESSAGES + 1))?;
        let offset = |index: usize| {
            (0..3).map(|plane| usize::from(offsets[plane * (MESSAGES + 1) + index]) << (8 * plane)).sum::<usize>()
        };
        messages.get(offset(index.into())..offset(usize::from(index) + 1))
    }

    fn write_message(self, mut rest: &[u8], arguments: &[&dyn Localize], out: &mut dyn fmt::Write) -> Option<()> {
        loop {
            let plain = rest.iter().take_while(|&&byte| byte > CHOICE).count();
            out.write_str(str::from_utf8(rest.split_off(..plain)?).ok()?).ok()?;
            let Some(&[kind, argument]) = rest.split_off(..2) else { return Some(()) };
            let argument = arguments.get(usize::from(argument))?;
            if kind == ARGUMENT {
                argument.write(self.language, out).ok()?;
            } else {
                let form = self.choose(&mut rest, plural_number(&argument.localized(self.language)))?;
                self.write_message(form, arguments, out)?;
            }
        }
    }

    /// Reads past a choice's forms, and returns the one for `number`.
    fn choose<'a>(self, rest: &mut &'a [u8], number: u8) -> Option<&'a [u8]> {
        let (&[count, default], category) = (rest.split_off(..2)?.first_chunk()?, self.file[usize::from(number)]);
        let (mut chosen, mut otherwise) = (None, None);
        for index in 0..count {
            let &[key, low, high] = rest.split_off(..3)?.first_chunk()?;
            let form = rest.split_off(..u16::from_le_bytes([low, high]).into())?;
            chosen = chosen.or((key == category || key == number && number < 100).then_some(form));
            otherwise = otherwise.or((index == default).then_some(form));
        }
        chosen.or(otherwise)
    }
}

/// Reads a number back from its digits, since it may have been written with separators.
fn plural_number(number: &str) -> u8 {
    let digits = number.chars().filter_map(|letter| letter.to_digit(10));
    digits.fold(0, |so_far, digit| match usize::from(so_far) * 10 + digit as usize {
        small @ ..PLURAL_NUMBERS => small as u8,
        large => (100 + large % 100) as u8,
    })
}
