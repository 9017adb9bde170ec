//! Turns a file's bytes into text. `encoding_rs` does the same, but brings 130 KB of tables to every download.

use std::borrow::Cow;

pub(super) struct Decoded<'a> {
    /// Anything malformed has become U+FFFD.
    pub text: Cow<'a, str>,
    pub encoding: &'static str,
    pub is_malformed: bool,
}

/// Reads UTF-8, or UTF-16 that begins with a byte-order mark. The mark is removed.
pub(super) fn decode(bytes: &[u8]) -> Decoded<'_> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16, encoding| {
        let (pairs, odd) = bytes.as_chunks();
        // A lone surrogate stands in for an odd last byte.
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).chain(odd.iter().map(|_| 0xd800)).collect();
        let is_malformed = String::from_utf16(&units).is_err();
        Decoded { text: String::from_utf16_lossy(&units).into(), encoding, is_malformed }
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes, "UTF-16LE"),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes, "UTF-16BE"),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Decoded { text: text.into(), encoding: "UTF-8", is_malformed: false },
            Err(_) => Decoded { text: String::from_utf8_lossy(rest), encoding: "UTF-8", is_malformed: true },
        },
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    #[test]
    fn it_agrees_with_encoding_rs() {
        let files: [&[u8]; 9] = [
            b"",
            b"caf\xc3\xa9",
            b"caf\xe9",
            b"\xef\xbb\xbf{}",
            b"\xff\xfe{\0\x3e\xd8\x94\xdd",
            b"\xfe\xff\0{\0}",
            b"\xff\xfe{\0}",
            b"\xff\xfe\x3e\xd8{\0",
            b"\xff",
        ];
        for file in files {
            let (ours, (text, encoding, is_malformed)) = (super::decode(file), encoding_rs::UTF_8.decode(file));
            assert_eq!((ours.text, ours.encoding, ours.is_malformed), (text, encoding.name(), is_malformed));
        }
    }
}
