//! Line breaking.

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// Splits `text` into its first line and the rest. `fits` yields, for each character, whether it is within the line's
/// width.
pub(super) fn first_line(text: &str, fits: impl Iterator<Item = bool>) -> (&str, &str) {
    let (mut breaks, mut last_break) = (break_positions(text).peekable(), None);
    for ((index, letter), fits) in text.char_indices().zip(fits) {
        if letter == '\n' {
            return (text[..index].trim_end_matches(is_space), &text[index + 1..]);
        }
        if breaks.next_if_eq(&index).is_some() {
            last_break = Some(index);
        }
        // Trailing spaces may overflow the width, and a line always takes at least one character.
        if !fits && !is_space(letter) && index > 0 {
            let (line, rest) = text.split_at(last_break.unwrap_or(index));
            return (line.trim_end_matches(is_space), rest);
        }
    }
    (text.trim_end_matches(is_space), "")
}

/// A space at which a line may break.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\n' | '\u{a0}' | '\u{202f}')
}

pub(super) fn ends_a_clause(line: &str) -> bool {
    line.ends_with(|last| "，。、；：！？,.;:!?".contains(last))
}

/// The stretches of `text` within which a line should not break.
pub(super) fn unbreakable_runs(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    break_positions(text).map(move |end| text[std::mem::replace(&mut start, end)..end].trim_end())
}

/// The byte offsets at which Unicode allows a new line. Korean reads better when it breaks only at spaces, and Japanese
/// when a word in katakana stays whole.
fn break_positions(text: &str) -> impl Iterator<Item = usize> {
    let is_hangul = |letter: char| {
        matches!(break_property(letter.into()), BreakClass::HangulLvSyllable | BreakClass::HangulLvtSyllable)
    };
    let is_katakana = |letter: char| matches!(letter, 'ァ'..='ヺ' | 'ー');
    linebreaks(text).map(|(index, _)| index).filter(move |&index| {
        let (before, after) = text.split_at(index);
        let touches_hangul = before.ends_with(is_hangul) || after.starts_with(is_hangul);
        let splits_katakana = before.ends_with(is_katakana) && after.starts_with(is_katakana);
        !(touches_hangul || splits_katakana) || after.is_empty() || before.ends_with(char::is_whitespace)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut text: &str, letters: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let line;
            (line, text) = first_line(text, (0..).map(|index| index < letters));
            lines.push(line);
        }
        lines
    }

    #[test]
    fn english_and_korean_break_at_spaces() {
        assert_eq!(lines("swap two  animals", 8), ["swap two", "animals"]);
        assert_eq!(lines("동물을 세 마리 맞추세요", 7), ["동물을 세", "마리 맞추세요"]);
        assert_eq!(lines("in 5\u{a0}moves", 8), ["in", "5\u{a0}moves"]);
    }

    #[test]
    fn chinese_breaks_between_letters_and_keeps_its_punctuation() {
        assert_eq!(lines("交换相邻的动物", 3), ["交换相", "邻的动", "物"]);
        assert_eq!(lines("太棒了！继续", 3), ["太棒", "了！继", "续"]);
        assert_eq!(lines("点击“开始”吧", 3), ["点", "击“开", "始”吧"]);
        assert_eq!(lines("还剩120步", 4), ["还剩", "120步"]);
    }

    #[test]
    fn no_japanese_line_starts_with_a_small_kana_or_a_stop_or_splits_katakana() {
        assert_eq!(lines("そろった。", 2), ["そ", "ろっ", "た。"]);
        assert_eq!(lines("次の「庭」へ", 3), ["次の", "「庭」", "へ"]);
        assert_eq!(lines("このブースターを", 6), ["この", "ブースターを"]);
    }

    #[test]
    fn french_marks_stay_with_their_words_and_german_breaks_at_soft_hyphens() {
        assert_eq!(lines("tu joues\u{202f}?", 9), ["tu", "joues\u{202f}?"]);
        assert_eq!(lines("im Gemüse\u{ad}garten", 12), ["im Gemüse\u{ad}", "garten"]);
    }

    #[test]
    fn a_word_too_long_for_a_line_breaks_anywhere() {
        assert_eq!(lines("a hedgerow", 5), ["a", "hedge", "row"]);
        assert_eq!(lines("ab", 0), ["a", "b"]);
    }

    #[test]
    fn a_new_line_always_breaks() {
        assert_eq!(lines("one\r\n\ntwo \nsix\n", 3), ["one", "", "two", "six"]);
    }
}
