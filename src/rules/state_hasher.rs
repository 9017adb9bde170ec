//! The hash of a game's state, which tests and replays use to check that two runs agree.

/// FNV-1a over little-endian 64-bit words. Unlike `std`'s hashers it is the same on every chip and in every release.
#[derive(Clone, Copy, Debug)]
pub struct StateHasher(u64);

const PRIME: u64 = 0x0100_0000_01b3;

impl Default for StateHasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHasher {
    pub fn add(&mut self, word: u64) {
        // Most words are small. A zero byte only multiplies by the prime, so seven of them can be taken at once.
        if word <= 0xff {
            self.0 = (self.0 ^ word).wrapping_mul(const { PRIME.wrapping_pow(8) });
            return;
        }
        for byte in word.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }

    pub fn value(self) -> u64 {
        self.0
    }
}
