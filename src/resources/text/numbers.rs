//! Numbers as each language writes them.

use super::{Language, Localize};
use std::fmt;

/// From Unicode's CLDR. The spaces are ones at which no line breaks.
struct NumberStyle {
    thousands: &'static str,
    /// Smaller numbers are written whole.
    grouped_from: u64,
    decimal_point: char,
    /// What stands before and after a percentage's number.
    percent: [&'static str; 2],
}

impl NumberStyle {
    fn of(code: &str) -> Self {
        let english = Self { thousands: ",", grouped_from: 1000, decimal_point: '.', percent: ["", "%"] };
        let dotted = Self { thousands: ".", decimal_point: ',', ..english };
        let spaced_percent = ["", "\u{a0}%"];
        match code {
            "pt" | "id" | "vi" => dotted,
            "de" => Self { percent: spaced_percent, ..dotted },
            "es" => Self { percent: spaced_percent, grouped_from: 10_000, ..dotted },
            "tr" => Self { percent: ["%", ""], ..dotted },
            "fr" => Self { thousands: "\u{202f}", percent: ["", "\u{202f}%"], ..dotted },
            "ru" => Self { thousands: "\u{a0}", percent: spaced_percent, ..dotted },
            _ => english,
        }
    }

    fn write_whole(&self, number: u64, out: &mut dyn fmt::Write) -> fmt::Result {
        if number < self.grouped_from { write!(out, "{number}") } else { self.write_groups(number, out) }
    }

    fn write_groups(&self, number: u64, out: &mut dyn fmt::Write) -> fmt::Result {
        if number < 1000 {
            return write!(out, "{number}");
        }
        self.write_groups(number / 1000, out)?;
        write!(out, "{}{:03}", self.thousands, number % 1000)
    }

    fn write_hundredths(&self, hundredths: u64, out: &mut dyn fmt::Write) -> fmt::Result {
        self.write_whole(hundredths / 100, out)?;
        write!(out, "{}{:02}", self.decimal_point, hundredths % 100)
    }

    fn write_percent(&self, percent: u32, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{}{percent}{}", self.percent[0], self.percent[1])
    }
}

/// A whole number with its thousands set apart.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Localize for Grouped {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        NumberStyle::of(language.code()).write_whole(self.0, out)
    }
}

/// A number of hundredths, written with two decimal places.
#[derive(Clone, Copy)]
pub struct Hundredths(pub u64);

impl Localize for Hundredths {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        NumberStyle::of(language.code()).write_hundredths(self.0, out)
    }
}

/// A percentage that stands alone. In a sentence, the translation places the sign.
#[derive(Clone, Copy)]
pub struct Percent(pub u32);

impl Localize for Percent {
    fn write(&self, language: Language, out: &mut dyn fmt::Write) -> fmt::Result {
        NumberStyle::of(language.code()).write_percent(self.0, out)
    }
}

/// A number of seconds, written as `m:ss`.
pub struct ClockTime(pub u32);

impl fmt::Display for ClockTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(code: &str) -> [String; 4] {
        let (style, mut texts) = (NumberStyle::of(code), [const { String::new() }; 4]);
        style.write_whole(1005, &mut texts[0]).unwrap();
        style.write_whole(1_234_067, &mut texts[1]).unwrap();
        style.write_hundredths(305, &mut texts[2]).unwrap();
        style.write_percent(45, &mut texts[3]).unwrap();
        texts
    }

    #[test]
    fn each_language_has_its_separators() {
        assert_eq!(samples("ja"), ["1,005", "1,234,067", "3.05", "45%"]);
        assert_eq!(samples("es"), ["1005", "1.234.067", "3,05", "45\u{a0}%"]);
        assert_eq!(samples("tr"), ["1.005", "1.234.067", "3,05", "%45"]);
        assert_eq!(samples("fr"), ["1\u{202f}005", "1\u{202f}234\u{202f}067", "3,05", "45\u{202f}%"]);
    }
}
