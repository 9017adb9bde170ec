//! Audio, mixed by kira. The mixer is separate from the device, so the device can be closed and reopened, and tests can
//! check the real mix without one.

#[cfg(feature = "cli")]
mod audio_file;
mod blend;
mod mixer;
mod sample;
mod score;
mod sequencer;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod sound_card;
mod speaker;
mod threaded;
mod voice;

pub use blend::Volumes;
pub use mixer::{Mixer, MixerOutput, Note};
pub use sample::Sample;
pub use score::{Score, ScoreNote};
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
pub use sound_card::SoundCard;
pub use speaker::{Device, Speaker};
pub use threaded::ThreadedDevice;
