//! What is said on the map.

pub use crate::screens::editor::words::MY_LEVELS;
pub use crate::screens::friends::words::FRIENDS;
pub use crate::screens::honeycomb::words::HONEYCOMB;
use crate::screens::words::phrases;

phrases! {
    MODES: "Modes", "更多玩法", "다른 모드";
    KEYS_HELD: "{0} / {1} keys", "钥匙 {0} / {1}", "열쇠 {0} / {1}";
    OPEN_THE_GATE_FIRST: "Open the gate first", "请先打开大门", "먼저 대문을 열어요";
    NO_GATE_LEFT: "Every gate is open", "所有大门都打开了", "대문을 모두 열었어요";
}
