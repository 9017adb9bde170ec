//! A decoded sound, and the reader of QOA, which is what we ship.

use kira::Frame;
use qoaudio::{DecodeError, ProcessingMode, QoaDecoder, QoaItem};
use std::sync::Arc;

pub(super) const FULL_SCALE: f32 = 32_768.0;

/// A short decoded sound. Clones share its memory, which is a quarter of what kira's own frames would take.
#[derive(Clone)]
pub struct Sample {
    /// PCM values, with the channels interleaved.
    values: Arc<[i16]>,
    pub(super) channels: usize,
    pub(super) rate: u32,
}

impl Sample {
    /// Decodes QOA or, on a desktop, what a sound editor writes. The format is detected from the contents.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        #[cfg(feature = "cli")]
        if !bytes.starts_with(b"qoaf") {
            return super::audio_file::decode(bytes);
        }
        Self::from_qoa(bytes).map_err(|cause| format!("this is not a readable QOA file: {cause}"))
    }

    pub fn values(&self) -> &[i16] {
        &self.values
    }

    /// Returns silence for an index that is out of range.
    pub(super) fn frame(&self, index: usize) -> Frame {
        let first = index.saturating_mul(self.channels);
        match self.values.get(first..first.saturating_add(self.channels)) {
            Some(&[both]) => Frame::from_mono(f32::from(both) / FULL_SCALE),
            Some(&[left, right]) => Frame::new(f32::from(left), f32::from(right)) / FULL_SCALE,
            _ => Frame::ZERO,
        }
    }

    pub(super) fn frames(&self) -> usize {
        self.values.len() / self.channels
    }

    pub(super) fn new(values: Vec<i16>, channels: usize, rate: u32) -> Result<Self, String> {
        if !(1..=2).contains(&channels) || !(4_000..=192_000).contains(&rate) {
            return Err(format!("it has {channels} channels at {rate} Hz: expected 1 or 2, at 4 to 192 kHz"));
        }
        Ok(Self { values: values.into(), channels, rate })
    }

    /// Avoids the crate's `decode_all`, which allocates whatever size a damaged header claims.
    fn from_qoa(bytes: &[u8]) -> Result<Self, String> {
        let cause = |error| match error {
            DecodeError::IoError(_) => "it is cut short".to_owned(),
            error => error.to_string(),
        };
        let decoder = QoaDecoder::new(bytes).map_err(cause)?;
        let ProcessingMode::FixedSamples { channels, sample_rate, samples } = *decoder.mode() else {
            return Err("it does not give its length".to_owned());
        };
        let mut values = Vec::new();
        for item in decoder {
            if let QoaItem::Sample(value) = item.map_err(cause)? {
                values.push(value);
            }
        }
        match values.len() / usize::from(channels) {
            found if found == samples as usize => Self::new(values, channels.into(), sample_rate),
            found => Err(format!("it holds {found} samples, and its header says {samples}")),
        }
    }
}
