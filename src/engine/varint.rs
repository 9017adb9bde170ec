//! Zigzag varints: seven bits to a byte, lowest first, with the sign in the lowest bit. Letters and drawings use them.

pub fn write(bytes: &mut Vec<u8>, number: i32) {
    let mut rest = (number << 1 ^ number >> 31) as u32;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

/// `None` if the bytes run out, or the number takes more than `max_bytes`, which must be at most 4.
pub fn read(bytes: &mut &[u8], max_bytes: u32) -> Option<i32> {
    let mut zigzag = 0;
    for index in 0..max_bytes {
        let byte = *bytes.split_off_first()?;
        zigzag |= i32::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            return Some(zigzag >> 1 ^ -(zigzag & 1));
        }
    }
    None
}
