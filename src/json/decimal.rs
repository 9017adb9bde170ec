//! A fixed-point number for the values in files that may have a fraction.

use std::fmt;

/// A non-negative number with six decimal places. It avoids floats so that the rules give the same result on every CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Decimal(u64);

impl Decimal {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1_000_000);
    pub(super) const PLACES: u8 = 6;

    pub const fn integer(number: u64) -> Self {
        Self(number * Self::ONE.0)
    }

    pub const fn hundredths(number: u64) -> Self {
        Self(number * Self::ONE.0 / 100)
    }

    pub const fn from_millionths(number: u64) -> Self {
        Self(number)
    }

    pub const fn millionths(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:06}", self.0 / Self::ONE.0, self.0 % Self::ONE.0);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Every value that a file may hold has few enough digits to come through a float unchanged.
impl serde::Serialize for Decimal {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::ONE.0 {
            0 => out.serialize_u64(self.0 / Self::ONE.0),
            _ => out.serialize_f64(self.0 as f64 / Self::ONE.0 as f64),
        }
    }
}
