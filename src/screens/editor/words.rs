//! What the editor says.

use super::tools::{Kind, Tool};
use crate::progress::Language;
use crate::rules::match3::{Content, Fault, Limit, Piece, Plan, Problem, Target};
use crate::screens::words::{Phrase, phrases};
use crate::workshop::{Brush, Mirror, Number, Text};

pub use crate::screens::words::{GOALS, HARD, MOVES, SCORE};

phrases! {
    MY_LEVELS: "My levels", "我的关卡", "내 레벨";
    NEW: "New", "新建", "새로";
    COPY: "Copy", "复制", "복사";
    COPY_WHICH: "Copy a level", "复制关卡", "레벨 복사";
    EMPTY_SHELF: "Make a level of your own! Start from a blank board, copy one of ours, or import one that a friend has sent.", "来做自己的关卡吧！可以新建空白棋盘、复制现有关卡，或导入好友发来的关卡。", "나만의 레벨을 만들어요! 빈 판에서 시작하거나, 레벨을 복사하거나, 친구가 보낸 레벨을 가져와요.";
    UNNAMED: "No name yet", "未命名", "이름 없음";
    SHELF_IS_FULL: "There is no room for it. Delete a level first.", "放不下了，请先删除一个关卡。", "자리가 없어요. 레벨을 먼저 지워 주세요.";
    NOT_A_LEVEL: "That is not a level that can be played.", "这不是可以玩的关卡。", "플레이할 수 있는 레벨이 아니에요.";
    DELETE: "Delete", "删除", "지우기";
    DELETE_FOR_GOOD: "Delete \"{0}\" for good?", "要永久删除“{0}”吗？", "\"{0}\" 레벨을 완전히 지울까요?";

    UNDO: "Undo the last change.", "撤销上一步。", "마지막 수정을 되돌려요.";
    REDO: "Redo what was undone.", "重做撤销的一步。", "되돌린 것을 다시 해요.";
    ABOUT_SAVE: "Save the level as a file.", "把关卡保存为文件。", "레벨을 파일로 저장해요.";
    ABOUT_SHARE: "Share the level as text.", "把关卡作为文字分享。", "레벨을 글로 공유해요.";
    ABOUT_PLAY: "Play it, and come back.", "试玩，然后回到这里。", "플레이해 보고 돌아와요.";
    MIRROR_OFF: "No mirror: paint one cell at a time.", "镜像已关：每次画一格。", "대칭 없음: 한 칸씩 칠해요.";
    MIRROR_LEFT_RIGHT: "Left and right are painted together.", "左右对称绘制。", "좌우를 함께 칠해요.";
    MIRROR_UP_DOWN: "Top and bottom are painted together.", "上下对称绘制。", "위아래를 함께 칠해요.";
    MIRROR_BOTH: "All four corners are painted together.", "四角对称绘制。", "네 모서리를 함께 칠해요.";
    MEND_FIRST: "Mend this first: {0}", "请先解决：{0}", "먼저 고쳐 주세요: {0}";
    FROST_ON_HOLE: "A hole cannot have frost.", "空洞上不能有冰雪。", "구멍에는 얼음을 깔 수 없어요.";
    EMPTY_LOCK: "A lock needs a piece under it.", "锁链下面需要有棋子。", "자물쇠 밑에는 블록이 있어야 해요.";
    FIXED_LINE: "These animals already make a line.", "这些动物已经连成一线了。", "이 동물들은 이미 한 줄이에요.";
    NO_DEAL: "This board has no possible move.", "这个棋盘没有可以走的一步。", "이 판에서는 움직일 수 없어요.";
    SHARED_END: "Two portals cannot share an end.", "两个传送门不能用同一个口。", "두 포털이 같은 칸을 쓸 수 없어요.";
    PORTAL_CIRCLE: "Pieces would fall through this portal for ever.", "棋子会在这个传送门里不停地落下。", "블록이 이 포털에서 끝없이 떨어져요.";
    SHORT_BELT: "A belt needs at least two cells.", "传送带至少要有两格。", "벨트는 두 칸 이상이어야 해요.";
    BELT_TWICE: "A cell can be on a belt only once.", "一个格子只能在传送带上出现一次。", "한 칸은 벨트에 한 번만 들어가요.";
    BAD_LESSON: "The lesson's swap must match animals that you have placed.", "教学的交换必须让放好的动物连成一线。", "튜토리얼 이동은 직접 놓은 동물로 줄을 만들어야 해요.";
    GOAL_TOO_HIGH: "A goal asks for more than the level has.", "目标比关卡里有的还多。", "목표가 레벨에 있는 것보다 많아요.";
    UNFED: "No new piece can reach the striped cells.", "新棋子到不了有条纹的格子。", "빗금 친 칸에는 새 블록이 닿지 않아요.";

    BOARD: "Board", "棋盘", "판";
    ANIMALS: "Animals", "动物", "동물";
    OBSTACLES: "Obstacles", "障碍", "장애물";
    RANDOM: "Random: a different animal on every deal.", "随机：每局都是不同的动物。", "무작위: 판마다 다른 동물이 놓여요.";
    HOLE: "Hole: drag to shape the board. Tap one to fill it in.", "空洞：拖动来改变形状，再点一下填回。", "구멍: 끌어서 모양을 만들고, 터치해서 메워요.";
    EMPTY: "Empty: nothing is here until the first move.", "空格：第一步之前这里是空的。", "빈 칸: 첫 이동 전까지 비어 있어요.";
    ANIMAL: "Animal: the same on every deal.", "动物：每局都一样。", "동물: 판마다 똑같이 놓여요.";
    ROW_BLASTER: "Row blaster, in the animal that you chose.", "所选动物的横向特效。", "고른 동물의 가로팡이에요.";
    COLUMN_BLASTER: "Column blaster, in the animal that you chose.", "所选动物的竖向特效。", "고른 동물의 세로팡이에요.";
    BOMB: "Bomb, in the animal that you chose.", "所选动物的炸弹。", "고른 동물의 폭탄이에요.";
    FUSE: "Fuse: it must be cleared before it burns out.", "引线：必须在烧完之前消除。", "도화선: 다 타기 전에 없애야 해요.";
    FUSE_LENGTH: "Fuse moves", "引线步数", "도화선 길이";
    RAINBOW: "Rainbow: clears every animal of one kind.", "彩虹：消除一种动物。", "무지개: 한 종류의 동물을 모두 없애요.";
    ACORN: "Acorn: it needs an exit to fall to.", "橡果：需要一个能落到的出口。", "도토리: 떨어질 출구가 필요해요.";
    FROST: "Frost: under the pieces. Hold to fill a patch.", "冰雪在棋子下面。长按可填满一整片。", "얼음은 블록 밑에 깔려요. 길게 누르면 한꺼번에 채워요.";
    LOCK: "Lock: holds a piece for one to three hits.", "锁链：锁住棋子，要打一到三次。", "자물쇠: 한 번에서 세 번 맞을 때까지 블록을 묶어요.";
    CRATE: "Crate: blocks the way for one to three hits.", "木箱：挡住去路，要打一到三次。", "상자: 한 번에서 세 번 맞을 때까지 길을 막아요.";
    MOSS: "Moss: spreads after any move that clears none.", "青苔：没被消除就会蔓延。", "이끼: 없애지 않으면 번져요.";
    SPAWNER: "Chute: new pieces come in here. Tap one to remove it.", "滑道：新棋子从这里进来，再点一下移除。", "입구: 새 블록이 들어와요. 터치하면 없어져요.";
    EXIT: "Exit: acorns leave the board here.", "出口：橡果从这里离开。", "출구: 도토리가 여기로 나가요.";
    PORTAL: "Portal: drag from its mouth to its far end, or tap each.", "传送门：从入口拖到出口，或依次点击。", "포털: 입구에서 출구로 끌거나 차례로 터치해요.";
    FAR_END: "Now choose where the pieces come out.", "现在选择棋子出来的位置。", "이제 블록이 나올 칸을 골라요.";
    BELT: "Belt: drag along its way, or tap its cells in turn.", "传送带：沿路线拖动，或依次点击格子。", "벨트: 길을 따라 끌거나 칸을 차례로 터치해요.";
    BELT_GOES_ON: "Go on to its next cell, or back to its first to finish.", "继续选下一格，回到第一格即完成。", "다음 칸으로 이어 가고, 첫 칸으로 돌아오면 끝나요.";
    LESSON_SWAP: "Lesson: drag the first swap, for a hand to point out.", "教学：拖出第一步交换，小手会指出它。", "튜토리얼: 손이 가리킬 첫 이동을 끌어요.";
    SWAPS_WITH: "Now choose the cell that it swaps with.", "现在选择和它交换的格子。", "이제 바꿀 칸을 골라요.";
    QUEUE: "Queue: tap a column to choose what falls in first.", "队列：点击一列，选择最先落下的动物。", "대기열: 열을 터치해 먼저 떨어질 동물을 골라요.";
    SIZE: "Size: add or take away a row or column at any side.", "大小：在任意一边增减一行或一列。", "크기: 어느 쪽이든 행이나 열을 더하고 빼요.";
    RUBBER: "Rubber: takes off one kind of thing at a time.", "橡皮：每次擦掉一种东西。", "지우개: 한 번에 한 종류씩 지워요.";

    STARS: "Stars", "星星", "별";
    MORE: "More", "更多", "기타";
    LEVEL: "The level", "关卡设置", "레벨 설정";
    SECONDS: "Seconds", "秒数", "초";
    GOAL: "Goal", "目标", "목표";
    ADD_GOAL: "Add a goal", "添加目标", "목표 추가";
    CHANGE_GOAL: "Change the goal", "更换目标", "목표 바꾸기";
    ALL: "All", "全部", "전부";
    ACORN_EVERY: "Pieces per new acorn", "每多少棋子落一个橡果", "도토리 하나당 블록";
    NEVER: "Never", "不落下", "없음";
    KINDS: "Kinds dealt", "动物种类", "동물 종류";
    WEIGHT: "Weight", "权重", "비중";
    STAR_SCORE: "Star score", "星级分数", "별 점수";
    USUAL: "Usual", "默认", "기본값";
    USUAL_STARS: "Set by the limit", "按步数自动设置", "제한에 맞춰 자동";
    BOOSTERS: "Boosters allowed", "允许使用道具", "부스터 허용";
    HARD_LABEL: "Labelled hard", "标记为困难", "어려움 표시";
    NAME: "Name", "名称", "이름";
    ID: "Id", "标识", "아이디";
    LESSON: "Lesson", "教学", "튜토리얼";
    NO_LESSON: "Draw its swap first", "请先画出交换", "먼저 이동을 그려요";
    NONE: "None", "无", "없음";
    AT_LEAST: "It must be at least {0}", "至少是 {0}", "{0} 이상이어야 해요";
    FROM_TO: "It must be from {0} to {1}", "必须在 {0} 到 {1} 之间", "{0}부터 {1}까지만 돼요";
    PASTE: "Paste", "粘贴", "붙여넣기";
    QUEUE_OF: "Column {0}", "第 {0} 列", "{0}번 열";
    QUEUE_IS_EMPTY: "These fall in first, and then random ones.", "这些先落下，之后是随机的。", "이 동물들이 먼저, 그다음은 무작위로 떨어져요.";
    SPECIALS: "Specials", "特效", "특수 블록";

    BOT_RATE: "The bot wins {0}%", "机器人胜率 {0}%", "봇 승률 {0}%";
    PLAYTEST: "Playtest", "试玩测试", "플레이 테스트";
    BOT_WINS: "The bot won {0} of {1} games", "机器人 {1} 局赢了 {0} 局", "봇이 {1}판 중 {0}판 이겼어요";
    BOT_IS_PLAYING: "The bot is playing", "机器人正在试玩", "봇이 플레이 중이에요";
    BOT_IS_TUNING: "The bot is tuning it", "机器人正在调整", "봇이 조정 중이에요";
    BOT_WAITS: "The bot waits for the problem to be mended", "问题解决后机器人才能试玩", "문제를 고치면 봇이 플레이해요";
    LEFT_WHEN_LOST: "Left undone when it lost", "输的时候还剩下", "졌을 때 남은 것";
    SHORTFALL: "{0} left in {1}% of losses", "{1}% 的败局剩 {0}", "진 판의 {1}%에서 {0}";
    NEVER_LOST: "Nothing so far", "暂时没有", "아직 없어요";
    HEAT_MAP: "Show it on the board", "在棋盘上显示", "판에 표시";
    TUNE_FOR: "Set the limit and stars for", "自动设置步数和星级", "제한과 별 자동 설정";
    EASY: "Easy", "简单", "쉬움";
    MEDIUM: "Medium", "中等", "보통";
    TUNED_MOVES: "Set to {0} moves, with stars to match", "已设为 {0} 步，星级也已调整", "{0}번 이동으로 정하고 별도 맞췄어요";
    TUNED_SECONDS: "Set to {0} seconds, with stars to match", "已设为 {0} 秒，星级也已调整", "{0}초로 정하고 별도 맞췄어요";
    UNWINNABLE: "The bot cannot win it in 60 moves. Ease the goals first.", "机器人 60 步内赢不了，请先降低目标。", "봇이 60번 안에 깨지 못해요. 목표를 먼저 낮춰 주세요.";

    SAVE: "Save", "保存", "저장";
    SAVED: "Saved {0}", "已保存 {0}", "{0} 저장했어요";
    SAVED_UNPLAYABLE: "Saved {0}, but it cannot be played yet", "已保存 {0}，但还不能玩", "{0} 저장했지만 아직 플레이할 수 없어요";
    CANNOT_SAVE: "It could not be saved. Your level is still here.", "无法保存，关卡还在这里。", "저장하지 못했어요. 레벨은 그대로 있어요.";
    CANNOT_KEEP: "Unsaved changes cannot be kept for next time: {0}", "未保存的修改无法留到下次：{0}", "저장하지 않은 수정을 보관할 수 없어요: {0}";
    RECOVERED: "Your unsaved changes are back", "已恢复未保存的修改", "저장하지 않은 수정을 되살렸어요";
    DRAFT_LOST: "Your unsaved changes could not be read, and have been set aside.", "未保存的修改无法读取，已另外保留。", "저장하지 않은 수정을 읽지 못해 따로 보관했어요.";
    RELOADED: "Reloaded: the file was changed", "文件已更改，已重新载入", "파일이 바뀌어 다시 불러왔어요";
    UNREADABLE_NEWS: "The file was changed, and cannot be read: {0}", "文件已被修改且无法读取：{0}", "파일이 바뀌었는데 읽을 수 없어요: {0}";
    FILE_CHANGED: "The file changed", "文件已更改", "파일이 바뀌었어요";
    BOTH_CHANGED: "Another program has changed the file. Load its version, or write yours over it?", "其他程序修改了文件。要载入它的版本，还是用你的覆盖？", "다른 프로그램이 파일을 바꿨어요. 그것을 불러올까요, 내 것으로 덮어쓸까요?";
    CHANGED_AND_BROKEN: "Another program has changed the file, and it cannot be read. Write yours over it?", "其他程序修改了文件，现在无法读取。要用你的覆盖吗？", "다른 프로그램이 파일을 바꿨고 읽을 수 없어요. 내 것으로 덮어쓸까요?";
    LOAD: "Load", "载入", "불러오기";
    OVERWRITE: "Overwrite", "覆盖", "덮어쓰기";
    SAVE_FIRST: "Save your changes before you go?", "离开之前要保存修改吗？", "나가기 전에 저장할까요?";
    DISCARD: "Discard", "不保存", "버리기";
}

pub fn mirror(mirror: Mirror) -> Phrase {
    [MIRROR_OFF, MIRROR_LEFT_RIGHT, MIRROR_UP_DOWN, MIRROR_BOTH][mirror as usize]
}

pub fn tool(tool: Tool) -> Phrase {
    match tool {
        Tool::Animal(_) | Tool::Kind(Kind::Plain) => ANIMAL,
        Tool::Kind(Kind::Row) => ROW_BLASTER,
        Tool::Kind(Kind::Column) => COLUMN_BLASTER,
        Tool::Kind(Kind::Bomb) => BOMB,
        Tool::Kind(Kind::Fuse) => FUSE,
        Tool::Queue => QUEUE,
        Tool::Size => SIZE,
        Tool::Brush(brush) => match brush {
            Brush::Random => RANDOM,
            Brush::Hole => HOLE,
            Brush::Put(Content::Empty) => EMPTY,
            Brush::Put(Content::Piece(Piece::Rainbow)) => RAINBOW,
            Brush::Put(Content::Piece(_)) => ANIMAL,
            Brush::Put(Content::Acorn) => ACORN,
            Brush::Put(Content::Crate(_)) => CRATE,
            Brush::Put(Content::Moss) => MOSS,
            Brush::Frost(_) => FROST,
            Brush::Lock(_) => LOCK,
            Brush::Spawner => SPAWNER,
            Brush::Exit => EXIT,
            Brush::Portal => PORTAL,
            Brush::Belt => BELT,
            Brush::Lesson => LESSON_SWAP,
            Brush::Rubber => RUBBER,
        },
    }
}

/// What to do next with a portal, belt or lesson that has been begun.
pub fn next_cell(tool: Tool) -> Phrase {
    match tool {
        Tool::Brush(Brush::Portal) => FAR_END,
        Tool::Brush(Brush::Belt) => BELT_GOES_ON,
        _ => SWAPS_WITH,
    }
}

pub fn number(number: Number, plan: &Plan) -> Phrase {
    match number {
        Number::Limit if matches!(plan.limit, Limit::Moves(_)) => MOVES,
        Number::Limit => SECONDS,
        Number::Colors => KINDS,
        Number::Weight(_) => WEIGHT,
        Number::Goal(_) => GOAL,
        Number::Star(_) => STAR_SCORE,
        Number::AcornEvery => ACORN_EVERY,
    }
}

/// What it means to give no number.
pub fn left_out(number: Number) -> Phrase {
    match number {
        Number::Goal(_) => ALL,
        Number::AcornEvery => NEVER,
        _ => USUAL,
    }
}

pub fn text(text: Text) -> Phrase {
    [NAME, ID, LESSON][text as usize]
}

/// For the goals that their picture does not make plain.
pub fn target(target: Target) -> Option<Phrase> {
    match target {
        Target::Score => Some(SCORE),
        Target::Specials => Some(SPECIALS),
        _ => None,
    }
}

/// English has the very words of `check`, with their cells and counts.
pub fn problem(problem: &Problem, language: Language) -> &str {
    let phrase = match problem.fault {
        _ if language == Language::English => return &problem.cause,
        Fault::FrostOnHole => FROST_ON_HOLE,
        Fault::EmptyLock => EMPTY_LOCK,
        Fault::Line => FIXED_LINE,
        Fault::NoDeal => NO_DEAL,
        Fault::SharedPortalEnd => SHARED_END,
        Fault::PortalCircle => PORTAL_CIRCLE,
        Fault::ShortBelt => SHORT_BELT,
        Fault::BeltTwice => BELT_TWICE,
        Fault::Lesson => BAD_LESSON,
        Fault::NoExit => ACORN,
        Fault::GoalTooHigh => GOAL_TOO_HIGH,
    };
    phrase.say(language)
}
