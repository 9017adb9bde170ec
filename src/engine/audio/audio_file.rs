//! Reads what sound editors write, through kira's decoders, and writes WAV for them.

use super::Sample;
use super::sample::FULL_SCALE;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;
use std::io::Cursor;
use std::sync::Arc;

const MOST_FRAMES: usize = 300 * 48_000;

impl Sample {
    pub fn seconds(&self) -> f32 {
        self.frames() as f32 / self.rate as f32
    }

    pub fn to_wav(&self) -> Result<Vec<u8>, String> {
        let (channels, sample_format) = (self.channels as u16, hound::SampleFormat::Int);
        let spec = hound::WavSpec { channels, sample_rate: self.rate, bits_per_sample: 16, sample_format };
        let mut wav = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut wav, spec).and_then(|mut writer| {
            self.values().iter().try_for_each(|&value| writer.write_sample(value))?;
            writer.finalize()
        });
        written.map(|()| wav.into_inner()).map_err(|error| error.to_string())
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Sample, String> {
    let (kind, sample) = match bytes.first_chunk() {
        Some(b"RIFF" | b"RF64" | b"BW64") => ("WAV", from_wav(bytes)),
        Some(b"OggS") if bytes.get(28..36) == Some(b"OpusHead") => {
            ("Ogg", Err("it holds Opus: export it as Ogg Vorbis".to_owned()))
        }
        Some(b"OggS") => ("Ogg", through_kira(bytes, false)),
        Some(b"fLaC") => ("FLAC", through_kira(bytes, false)),
        Some(b"FORM") => ("AIFF", from_aiff(bytes)),
        Some([b'I', b'D', b'3', _] | [0xff, 0xe0..=0xff, ..]) => ("MP3", through_kira(bytes, false)),
        _ => return Err("this is not a readable sound: export it as WAV, Ogg Vorbis, FLAC, MP3 or AIFF".to_owned()),
    };
    sample.map_err(|cause| format!("this is not a readable {kind} file: {cause}"))
}

/// The channels are counted first, here and for WAV, because the decoders' sums overflow on a huge count.
fn from_aiff(bytes: &[u8]) -> Result<Sample, String> {
    match bytes.windows(10).find(|header| header.starts_with(b"COMM")) {
        Some(&[.., 0, count @ 0..=2]) => through_kira(bytes, count == 2),
        Some(_) => Err(cause(FromFileError::UnsupportedChannelConfiguration)),
        None => Err("it is cut short".to_owned()),
    }
}

fn from_wav(bytes: &[u8]) -> Result<Sample, String> {
    const CHANNEL_COUNT: std::ops::Range<usize> = 22..24;
    let wav = plain_wav(bytes)?;
    match wav.get(CHANNEL_COUNT) {
        Some(&[count @ 0..=2, 0]) => through_kira(&wav, count == 2),
        _ => Err(cause(FromFileError::UnsupportedChannelConfiguration)),
    }
}

/// kira gives every sound two sides. Equal ones are kept as one, unless the file `is_stereo`.
fn through_kira(bytes: &[u8], is_stereo: bool) -> Result<Sample, String> {
    let check_length = |frames: usize| match frames {
        0..=MOST_FRAMES => Ok(()),
        _ => Err(format!("it has {frames} samples, and may have {MOST_FRAMES}, which is five minutes at 48 kHz")),
    };
    let file = Cursor::new(Arc::<[u8]>::from(bytes));
    // A stream reads only the header, so a long recording is refused before it fills the memory.
    if let Ok(stream) = StreamingSoundData::from_cursor(file.clone()) {
        check_length(stream.num_frames())?;
    }
    let StaticSoundData { sample_rate, frames, .. } = StaticSoundData::from_cursor(file).map_err(cause)?;
    check_length(frames.len())?;
    let channels = if is_stereo || frames.iter().any(|frame| frame.left != frame.right) { 2 } else { 1 };
    let sides = frames.iter().flat_map(|frame| [frame.left, frame.right].into_iter().take(channels));
    Sample::new(sides.map(|side| (side * FULL_SCALE).round() as i16).collect(), channels, sample_rate)
}

fn cause(error: FromFileError) -> String {
    match error {
        FromFileError::UnsupportedChannelConfiguration => "it has over two channels: export mono or stereo".to_owned(),
        error if error.to_string().contains("unexpected end") => "it is cut short".to_owned(),
        error => format!("{error}: export it again, as 16-bit WAV"),
    }
}

/// A WAV with only its format and its samples. kira's reader refuses a whole file for a flaw in its notes, a length that
/// was not known when the header was written, or RF64's header.
fn plain_wav(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let (mut rest, mut format, mut samples) = (bytes.get(12..).unwrap_or_default(), None, None);
    while let Some((&[a, b, c, d, length @ ..], after)) = rest.split_first_chunk::<8>() {
        let (kind, length) = (&[a, b, c, d], u32::from_le_bytes(length) as usize);
        let is_open_ended = kind == b"data" && (length >= 0x7fff_0000 || length == 0 && bytes[4..8] == [0; 4]);
        let Some((body, after)) = after.split_at_checked(if is_open_ended { after.len() } else { length }) else {
            break;
        };
        match kind {
            b"fmt " => format = Some(body),
            b"data" => samples = Some(body),
            _ => {}
        }
        // A chunk of odd length is followed by a zero, which some editors leave out.
        rest = after.strip_prefix(&[0]).filter(|_| length % 2 == 1).unwrap_or(after);
    }
    let (format, samples) = format.zip(samples).ok_or("it is cut short")?;
    let chunk =
        |kind: &[u8], body: &[u8]| [kind, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat();
    Ok(chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", format), chunk(b"data", samples)].concat()))
}
