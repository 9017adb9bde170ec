//! What is said on the board and in the dialogs round a level.

use super::{Phrase, phrases};
use crate::rules::match3::Loss;

phrases! {
    MOVES: "Moves", "步数", "이동";
    TIME: "Time", "时间", "시간";
    YOUR_LEVEL: "Your level", "你的关卡", "내 레벨";
    GOALS: "Goals", "目标", "목표";
    START_WITH: "Start with a booster", "选择开局道具", "부스터와 함께 시작";
    NO_BOOSTERS: "No boosters on this level", "本关不能使用道具", "부스터를 쓸 수 없어요";
    WATCHING: "Watching", "回放", "리플레이";
    END_OF_REPLAY: "The replay ends here", "回放到此结束", "리플레이가 끝났어요";
    PLAY: "Play", "开始", "시작";
    PAUSED: "Paused", "暂停", "일시 정지";
    RESUME: "Resume", "继续", "계속";
    RESTART: "Restart", "重来", "재시작";
    QUIT: "Quit", "退出", "종료";
    SAME_DEAL: "Same deal", "重玩本局", "같은 판";
    NEW_DEAL: "New deal", "换一局", "새 판";
    SHOW_ME: "Show me", "看演示", "보여 줘";
    YOUR_TURN: "Your turn", "该你啦", "직접 하기";
    THATS_HOW: "That's how!", "就是这样！", "바로 이렇게!";
    HARD: "Hard", "困难", "어려움";
    PROVEN: "Fair deal: our bot won it unaided", "公平开局：机器人没用道具就赢了", "공정한 판: 봇이 도움 없이 깼어요";
    NO_WIN_FOUND: "No win found for this level", "还没找到本关的解法", "깨는 방법을 못 찾았어요";
    CAN_BE_WON: "This deal can be won!", "这一局是能赢的！", "깰 수 있는 판이에요!";
    HAVE_ANOTHER_GO: "Have another go!", "再试一次吧！", "한 번 더 해 봐요!";
    NEXT: "Next", "下一关", "다음";
    AGAIN: "Again", "再玩", "다시";
    SKIP: "Skip", "跳过", "넘기기";
    WELL_DONE: "Well done!", "真棒！", "잘했어요!";
    SCORE: "Score", "得分", "점수";
    STILL_TO_DO: "Still to do", "还差这些", "남은 목표";
    MORE_MOVES: "+5 moves", "+5 步", "이동 +5";
    MORE_TIME: "+15 seconds", "+15 秒", "+15초";
    PRAISE_1: "Lovely!", "不错！", "좋아요!";
    PRAISE_2: "Splendid!", "漂亮！", "멋져요!";
    PRAISE_3: "Marvellous!", "太棒了！", "대단해요!";
    PRAISE_4: "Blooming brilliant!", "心花怒放！", "눈부시게 멋져요!";
    SHUFFLING: "No swaps left. Shuffling!", "没有可消除的了，重排！", "맞출 블록이 없어 섞어요!";
    ENDLESS_CASCADE: "What a cascade! Shuffling!", "连消停不下来！重排！", "엄청난 연쇄! 섞을게요!";
    FINALE: "Garden party!", "花园派对！", "정원 파티!";
    LAST_MOVES: "Five moves left!", "还剩 5 步！", "5번 남았어요!";
    LAST_SECONDS: "Ten seconds left!", "还剩 10 秒！", "10초 남았어요!";
    OUT_OF_MOVES: "Out of moves", "步数用完了", "이동 횟수 끝";
    OUT_OF_TIME: "Out of time", "时间到了", "시간 끝";
    FIZZLED_OUT: "Fizzled out", "引线烧完了", "다 타 버렸어요";
    FUSE_BURNED_OUT: "A fuse burned down to zero.", "有一根引线烧到了 0。", "도화선이 0이 되었어요.";
    NO_WAY_ON: "No way on", "无路可走", "길이 없어요";
    NO_SWAP_LEFT: "No swap is left, even with a shuffle.", "重排后也没有可消除的了。", "섞어도 맞출 블록이 없어요.";
    LEVEL: "Level {0}", "第 {0} 关", "레벨 {0}";
    HARD_LEVEL: "{0} - {1}", "{0} · {1}", "{0} · {1}";
    COMPLETE: "{0} complete", "{0} 完成", "{0} 완료";
    N_MOVES: "{0} moves", "{0} 步", "이동 {0}번";
    NONE_LEFT: "None left", "用完啦", "다 썼어요";
    YOU_EARNED: "You earned", "获得", "보상";
    SHOWN_WIN: "A shown win earns one star, unranked", "看过演示：得一颗星，不计排名", "풀이를 봐서 별 하나, 순위 제외";
    SHOW_ME_COSTS: "Watch this deal being won. Winning it afterwards earns one star, and is not ranked.", "观看这一局的解法。之后再赢这一局只得一颗星，不计排名。", "이 판을 깨는 모습을 봐요. 그 뒤에 깨면 별 하나만 받고 순위에 오르지 않아요.";
    WATCH: "Watch", "观看", "보기";
    GENTLER_DEAL: "Gentler", "简单一点", "쉬운 판";
    GENTLE: "Gentler deal: our bot had {0} moves to spare", "简单开局：机器人赢了还剩 {0} 步", "쉬운 판: 봇이 {0}번 남기고 깼어요";
    DEALING: "Finding a fair deal...", "正在寻找公平开局……", "공정한 판을 찾는 중...";
    SCORE_IS_LOST: "Start a new board? The score goes back to 0.", "换一个新棋盘吗？得分会回到 0。", "새 판을 시작할까요? 점수가 0으로 돌아가요.";
    GIVE_UP: "Give up this game? Its moves, and any boosters used in it, are lost.", "放弃这一局吗？进度和用掉的道具不会保留。", "이 판을 포기할까요? 진행한 내용과 쓴 부스터는 돌아오지 않아요.";
    BEST_IS: "Best: {0}", "最佳：{0}", "최고: {0}";
    NEW_BEST: "A new best!", "新纪录！", "신기록!";
    GOOD_GAME: "Good game!", "玩得不错！", "잘했어요!";
}

pub const PRAISE: [Phrase; 4] = [PRAISE_1, PRAISE_2, PRAISE_3, PRAISE_4];

/// The dialog's title, and a line to explain it where one is needed.
pub fn loss(loss: Loss) -> (Phrase, Option<Phrase>) {
    match loss {
        Loss::OutOfMoves => (OUT_OF_MOVES, None),
        Loss::OutOfTime => (OUT_OF_TIME, None),
        Loss::FuseBurnedOut => (FIZZLED_OUT, Some(FUSE_BURNED_OUT)),
        Loss::NoSwapLeft => (NO_WAY_ON, Some(NO_SWAP_LEFT)),
    }
}
