//! Friends without a server. Players pass each other cards of text that hold their best games, and the game
//! believes a score only after playing it again. `docs/friends.md` has the format.

mod bytes;
mod card;
pub mod envelope;
mod error;
mod friend;
mod friend_list;
mod level_hashes;
mod moves;
mod packed_game;
mod profile;
mod ranking;
mod standing;
mod trail_level;
mod trails;

pub use card::Card;
pub use error::CardError;
pub use friend::Friend;
pub use friend_list::{Friends, ImportSummary};
pub use level_hashes::{LevelKey, content_hash};
pub use packed_game::PackedGame;
pub use profile::{PlayerName, Profile};
pub use ranking::{Ranking, RankingRow};
pub use standing::Standing;
pub use trail_level::{TrailLevel, saved_id};
pub use trails::{LAST_WILD, LEVELS_PER_EPISODE, Place, Trail, TrailLevels, Trails, episode_of};
