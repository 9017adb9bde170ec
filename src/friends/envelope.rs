//! Carries a card's bytes through chat apps. Only letters and digits are written, so there is nothing to take for
//! markdown or a link, and only they are read, so whatever an app adds between them does no harm.

use super::CardError;

pub const LONGEST_CARD: usize = 2000;
/// The most bytes that fit a card.
pub const CAPACITY: usize = (LONGEST_CARD - "HedgerowCard1x".len()) / BLOCK_LETTERS * BLOCK_BYTES - HEAD_BYTES;

const MARK: &str = "HedgerowCard";
const VERSION: &str = "1";
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_LETTERS: usize = 11;
/// A checksum of four bytes, then a length of two.
const HEAD_BYTES: usize = 6;
const LONGEST_MESSAGE: usize = 100_000;
/// Bounds the games that one message can have played.
pub const MOST_CARDS_A_MESSAGE: usize = 8;

pub fn seal(body: &[u8]) -> String {
    let mut bytes = [&[0; 4][..], &(body.len() as u16).to_le_bytes(), body].concat();
    bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
    let checksum = crc32fast::hash(&bytes[4..]);
    bytes[..4].copy_from_slice(&checksum.to_le_bytes());
    let letters = bytes.as_chunks().0.iter().flat_map(|&block| spell(block));
    format!("{MARK}{VERSION}x{}", String::from_iter(letters))
}

/// The body of every card in `message`, of which there is at least one.
pub fn open(message: &str) -> Result<Vec<Vec<u8>>, CardError> {
    let letters: String = message.chars().filter(char::is_ascii_alphanumeric).collect();
    let cards: Vec<(&str, &str)> = letters.split(MARK).skip(1).filter_map(split_version).collect();
    match cards.len() {
        0 => Err(CardError::NoCard),
        1..=MOST_CARDS_A_MESSAGE if message.len() <= LONGEST_MESSAGE => {
            cards.into_iter().map(|(version, letters)| open_one(version, letters)).collect()
        }
        _ => Err(CardError::Oversized),
    }
}

/// `None` where the mark was only words in the message.
fn split_version(after_mark: &str) -> Option<(&str, &str)> {
    let is_number = |version: &str| !version.is_empty() && version.bytes().all(|letter| letter.is_ascii_digit());
    after_mark.split_once('x').filter(|(version, _)| is_number(version))
}

/// `letters` may run on into the rest of the message.
fn open_one(version: &str, letters: &str) -> Result<Vec<u8>, CardError> {
    if version != VERSION {
        return Err(if version.starts_with('0') { CardError::Damaged } else { CardError::NewerVersion });
    }
    let blocks = letters.as_bytes().as_chunks().0;
    let [checksum @ .., low, high, _, _] = unspell(blocks.first().ok_or(CardError::CutShort)?)?;
    let length = usize::from(u16::from_le_bytes([low, high]));
    let blocks = match (blocks.get(..(HEAD_BYTES + length).div_ceil(BLOCK_BYTES)), length <= CAPACITY) {
        (Some(blocks), true) => blocks,
        (Some(_), false) => return Err(CardError::Oversized),
        (None, true) => return Err(CardError::CutShort),
        // No card is so long, and nor is this text: a letter of the length has changed.
        (None, false) => return Err(CardError::Damaged),
    };
    let bytes = blocks.iter().map(unspell).collect::<Result<Vec<_>, _>>()?.concat();
    if crc32fast::hash(&bytes[4..]).to_le_bytes() != checksum {
        return Err(CardError::Damaged);
    }
    Ok(bytes[HEAD_BYTES..][..length].to_vec())
}

/// A block as a number in base 62, lowest digit first.
fn spell(block: [u8; BLOCK_BYTES]) -> [char; BLOCK_LETTERS] {
    let number = u64::from_le_bytes(block);
    std::array::from_fn(|place| DIGITS[(number / 62_u64.pow(place as u32) % 62) as usize].into())
}

fn unspell(letters: &[u8; BLOCK_LETTERS]) -> Result<[u8; BLOCK_BYTES], CardError> {
    let number = letters.iter().rev().try_fold(0_u64, |number, letter| {
        number.checked_mul(62)?.checked_add(DIGITS.iter().position(|digit| digit == letter)? as u64)
    });
    number.map(u64::to_le_bytes).ok_or(CardError::Damaged)
}
