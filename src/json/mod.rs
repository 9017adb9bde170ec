//! Reads JSON as editors really save it, and says where a file is wrong. Every file format goes through here.

mod comments;
mod decimal;
mod encoding;
mod error;
mod node;
mod number;
mod print;
mod printable;

pub use comments::with_comments_of;
pub use decimal::Decimal;
pub use error::ReadError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};
pub use node::Node;
pub(crate) use node::unknown;
pub use print::print_file;
pub use printable::printable;

/// Larger files are refused unread.
pub const MAX_BYTES: usize = 8 << 20;
const MAX_DEPTH: usize = 64;

const DIALECT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Parses a file and hands its top value to `interpret`.
pub fn read<T>(bytes: &[u8], interpret: impl FnOnce(Node) -> Result<T, ReadError>) -> Result<T, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole_file(format!("the file is larger than {} MiB", MAX_BYTES >> 20)));
    }
    let encoding::Decoded { text, encoding, is_malformed } = encoding::decode(bytes);
    if is_malformed {
        let place = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(ReadError::at(&text, place, "", format!("this is not {encoding} text: save the file as UTF-8")));
    }
    check_nesting(&text)?;
    let parsed = jsonc_parser::parse_to_ast(&text, &CollectOptions::default(), &DIALECT).map_err(|error| {
        let (start, complaint) = (error.range().start, uncapitalised(&error.kind().to_string()));
        let found = text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        if found.starts_with('\0') {
            return ReadError::at(&text, start, "", "a zero byte is not UTF-8 text: save the file as UTF-8");
        }
        ReadError::at(&text, start, "", format!("{complaint}, at {}", excerpt(found)))
    })?;
    let root = parsed.value.ok_or_else(|| ReadError::whole_file("the file is empty"))?;
    interpret(Node::root(&text, &root))
}

/// The start of something that a user wrote, short enough for a one-line message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    serde_json::Value::from(if start.len() < text.len() { start + "…" } else { start }).to_string()
}

/// Runs before the recursive parser, so that its depth is bounded and a cut file is called that.
fn check_nesting(text: &str) -> Result<(), ReadError> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut depth = 0_usize;
    loop {
        match scanner.scan() {
            Ok(Some(Token::OpenBrace | Token::OpenBracket)) => depth += 1,
            Ok(Some(Token::CloseBrace | Token::CloseBracket)) => depth = depth.saturating_sub(1),
            Ok(None) if depth > 0 => {
                let cause = "the file ends with a bracket still open: it may have been cut short";
                return Err(ReadError::at(text, text.len(), "", cause));
            }
            // The parser reports what the scanner cannot read.
            Ok(None) | Err(_) => return Ok(()),
            Ok(Some(_)) => {}
        }
        if depth > MAX_DEPTH {
            return Err(ReadError::at(text, scanner.token_start(), "", format!("nested deeper than {MAX_DEPTH}")));
        }
    }
}

fn uncapitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
