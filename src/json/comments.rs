//! Carries a file's comments over to a new version of it.
//!
//! The two versions are paired up value by value. A comment goes at the end of the line of the value that it followed,
//! or on a line of its own above the value that it came before. If that value is gone, it goes above the next one.

use super::{DIALECT, check_nesting};
use jsonc_parser::ast::Value;
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, Scanner, ScannerOptions};
use std::collections::{BTreeMap, BTreeSet};

/// `new`, which has no comments, with every comment of the file `old`.
pub fn with_comments_of(old: &[u8], new: &str) -> String {
    let old = &*super::encoding::decode(old).text;
    let mut pairing = Pairing { old, new, places: BTreeMap::new() };
    if let (Some(old_root), Some(new_root)) = (parse(old), parse(new)) {
        pairing.pair(&old_root, &new_root);
    }
    let mut lines: Vec<Line> = new.lines().chain([""]).map(|text| Line { text, ..Line::default() }).collect();
    let line_ends: Vec<usize> = new.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset);
    let last = lines.len() - 1;
    for Comment { text, start, line_start } in comments(old) {
        let followed = pairing.places.range(line_start..start).next_back().map(|(_, &offset)| line_at(offset));
        let next = pairing.places.range(start..).next().map_or(last, |(_, &offset)| line_at(offset));
        match followed {
            // Anything after a `//` comment would become part of it.
            Some(line) if lines[line].after.last().is_none_or(|last| !last.starts_with("//")) => {
                lines[line].after.push(text)
            }
            Some(line) => lines[line].above.push(text),
            None => lines[next].above.push(text),
        }
    }
    lines.iter().map(Line::printed).collect()
}

fn parse(text: &str) -> Option<Value<'_>> {
    check_nesting(text).ok()?;
    jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &DIALECT).ok()?.value
}

struct Comment<'a> {
    text: &'a str,
    start: usize,
    /// The offset of the first token on the comment's line.
    line_start: usize,
}

fn comments(text: &str) -> Vec<Comment<'_>> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let (mut comments, mut line_start, mut previous) = (Vec::new(), 0, 0);
    while let Ok(Some(token)) = scanner.scan() {
        let (start, end) = (scanner.token_start(), scanner.token_end());
        if text[previous..start].contains(['\n', '\r']) {
            line_start = start;
        }
        previous = start;
        if matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
            comments.push(Comment { text: text[start..end].trim_end(), start, line_start });
        }
    }
    comments
}

#[derive(Default)]
struct Line<'a> {
    text: &'a str,
    above: Vec<&'a str>,
    after: Vec<&'a str>,
}

impl Line<'_> {
    fn printed(&self) -> String {
        let content = self.text.trim_start();
        // A comment above a closing bracket is inside it.
        let indent = " ".repeat(self.text.len() - content.len() + if content.starts_with([']', '}']) { 2 } else { 0 });
        let above: String = self.above.iter().map(|comment| format!("{indent}{comment}\n")).collect();
        let after: String = self.after.iter().map(|comment| format!(" {comment}")).collect();
        let end = if self.text.is_empty() { "" } else { "\n" };
        format!("{above}{}{after}{end}", self.text).replace("\r\n", "\n")
    }
}

struct Pairing<'a> {
    old: &'a str,
    new: &'a str,
    /// For the first and last byte of each key and value that is still there, its offset in the new text.
    places: BTreeMap<usize, usize>,
}

impl Pairing<'_> {
    fn pair(&mut self, old: &Value, new: &Value) {
        self.pair_ends(old.range(), new.range());
        match (old, new) {
            (Value::Object(old), Value::Object(new)) => {
                for entry in &new.properties {
                    if let Some(old_entry) = old.get(entry.name.as_str()) {
                        self.pair_ends(old_entry.range, entry.range);
                        self.pair(&old_entry.value, &entry.value);
                    }
                }
            }
            (Value::Array(old), Value::Array(new)) => self.pair_items(&old.elements, &new.elements),
            _ => {}
        }
    }

    fn pair_ends(&mut self, old: Range, new: Range) {
        self.places.extend([(old.start, new.start), (old.end - 1, new.end - 1)]);
    }

    /// Items are paired by position, except that those after an item that was added or removed are counted from the end.
    /// Objects are paired by their strings where those tell them apart, since one may go while another's numbers change.
    fn pair_items(&mut self, old: &[Value], new: &[Value]) {
        if old.len() != new.len()
            && let Some((old, new)) = by_strings(old).zip(by_strings(new))
            && let pairs = Vec::from_iter(new.iter().filter_map(|(strings, new)| Some((old.get(strings)?, new))))
            && pairs.len() == old.len().min(new.len())
        {
            return pairs.into_iter().for_each(|(old, new)| self.pair(old, new));
        }
        let is_same = |(old, new): &(&Value, &Value)| letters(self.old, old).eq(letters(self.new, new));
        let unchanged = old.iter().zip(new).take_while(is_same).count();
        let from_end = || old[unchanged..].iter().rev().zip(new[unchanged..].iter().rev());
        let moved = from_end().take_while(is_same).count();
        for (old, new) in old[..old.len() - moved].iter().zip(&new[..new.len() - moved]).chain(from_end().take(moved)) {
            self.pair(old, new);
        }
    }
}

/// Each object under its strings, sorted and in lower case. `None` unless all are objects and no two have the same.
fn by_strings<'a>(items: &'a [Value<'a>]) -> Option<BTreeMap<BTreeSet<String>, &'a Value<'a>>> {
    let strings = |item: &Value| {
        let strings = item.as_object()?.properties.iter().filter_map(|entry| entry.value.as_string_lit());
        Some(strings.map(|string| string.value.trim().to_lowercase()).collect())
    };
    let found: BTreeMap<_, _> = items.iter().filter_map(|item| Some((strings(item)?, item))).collect();
    (found.len() == items.len()).then_some(found)
}

fn letters<'a>(file: &'a str, value: &Value) -> impl Iterator<Item = char> + use<'a> {
    file[value.start()..value.end()].chars().filter(|letter| !letter.is_whitespace())
}
