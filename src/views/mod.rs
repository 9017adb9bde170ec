//! What several screens draw: the board, backdrops, counters, rankings, and the flow that all three games share.

pub mod backdrop;
pub mod board;

mod boosters;
mod chest;
mod deal_finder;
mod feature_news;
mod fox;
mod game_flow;
mod hub;
mod message_box;
mod money;
mod move_counter;
mod pasting;
mod player_list;
mod ranking;
mod shipped_place;
mod story_buttons;
mod title;
mod wild_wait;

pub use boosters::{BoosterState, booster_button, draw_booster, streak_badge};
pub use chest::ChestDialog;
pub use deal_finder::{DealFinder, deal_at_once};
pub use feature_news::{FeatureNews, TakeALook};
pub use fox::{FOX_ABOVE_SEAT, FOX_BELOW_SEAT, Fox, Mood};
pub use game_flow::{Ending, GameFlow, GameMessage, GameScreen, Pause, ReplayEnding, ShareCard};
pub use hub::{MENU_BUTTON_HEIGHT, MENU_BUTTONS, MenuButton, garden_button, hub_counter, trail_picture};
pub use message_box::{Confirm, MessageBox};
pub use money::{draw_amounts, draw_counter, draw_prize, draw_wallet, pill_with_price, priced_pill};
pub use move_counter::{MOVE_COUNTER_WIDTH, MoveCounter};
pub use pasting::{pasted_json, redirect_paste, share_error};
pub use player_list::{PLAYER_ROW, Pages, TurnPage, own_cards, player_row, portrait, row_well};
pub use ranking::{RankingRows, WatchGame};
pub use story_buttons::{NextLine, add_story_buttons};
pub use title::Title;
pub use wild_wait::WildWait;
