//! What is said in Garden Watch.

use crate::rules::lanes::{Refusal, Species};
use crate::screens::words::{Phrase, phrases};

phrases! {
    GARDEN_WATCH: "Garden Watch", "守卫花园", "정원 지킴이";
    ABOUT_GARDEN_WATCH: "Keep the pests out of the vegetables", "别让害虫钻进菜地", "해충에게서 채소밭을 지켜요";
    LEVELS: "Levels", "关卡", "레벨 목록";
    WAVE: "Wave {0}/{1}", "第 {0}/{1} 波", "웨이브 {0}/{1}";
    GET_READY: "Get ready", "准备", "준비";
    BIG_WAVE: "A big wave is coming!", "一大波害虫来了！", "해충이 몰려와요!";
    LAST_WAVE: "The last wave is coming!", "最后一波来了！", "마지막 웨이브가 와요!";
    GARDEN_IS_SAFE: "The vegetables are safe!", "菜地守住了！", "채소밭을 지켰어요!";
    MUNCHED: "Munched!", "被吃掉了！", "먹혀 버렸어요!";
    PEST_GOT_IN: "A pest reached the vegetables.", "有害虫钻进了菜地。", "해충이 채소밭에 들어왔어요.";
    GIVE_UP: "Give up this level? Its plants and its sun are lost.", "放弃这一关吗？植物和阳光不会保留。", "이 레벨을 포기할까요? 심은 식물과 모은 햇살이 사라져요.";

    TAP_A_CARD: "Tap a seed packet", "点一下种子包", "씨앗 봉투를 눌러요";
    TAP_THE_LAWN: "Now tap the lawn", "再点一下草坪", "이제 잔디밭을 눌러요";
    TAP_THE_SUN: "Tap a sun to collect it", "点击阳光来收集", "햇살을 눌러서 모아요";
    ABOUT_SPEED: "Makes time pass twice as fast.", "让时间加快一倍。", "시간이 두 배로 빨리 가요.";
    ABOUT_SUN: "Sun pays for plants. Tap each one that lands on the lawn.", "种植物要用阳光。点击草坪上的阳光来收集。", "식물을 심으려면 햇살이 필요해요. 잔디밭의 햇살을 눌러요.";

    CELL_TAKEN: "Something already grows there", "这里已经有植物了", "이미 식물이 있어요";
    CARD_NOT_READY: "Those seeds are not ready yet", "种子还没准备好", "씨앗이 아직 준비되지 않았어요";
    TOO_LITTLE_SUN: "Not enough sun", "阳光不够", "햇살이 모자라요";
    NOTHING_TO_DIG: "There is nothing to dig up", "这里没有植物可挖", "뽑을 식물이 없어요";

    NEW_PLANT: "A new plant!", "新植物！", "새 식물!";
    NEW_PEST: "A new pest!", "新害虫！", "새 해충!";
    CLOUDY: "A cloudy day", "阴天", "흐린 날";
    NO_SUN: "No sun from the sky", "天上不掉阳光", "하늘에 햇살이 없어요";
    ABOUT_CLOUDS: "Today marigolds are your only sun. Plant them early.", "今天只能靠金盏花产阳光，早点种下吧。", "오늘은 금잔화만 햇살을 만들어요. 일찍 심어요.";
    MARIGOLD: "Marigold", "金盏花", "금잔화";
    FOXGLOVE: "Foxglove", "毛地黄", "여우장갑꽃";
    PUMPKIN: "Pumpkin", "南瓜", "호박";
    SNOWDROP: "Snowdrop", "雪滴花", "설강화";
    PUFFBALL: "Puffball", "马勃菇", "말불버섯";
    SLUG: "Slug", "鼻涕虫", "민달팽이";
    SNAIL: "Snail", "蜗牛", "달팽이";
    BEETLE: "Beetle", "甲虫", "딱정벌레";
    CATERPILLAR: "Caterpillar", "毛毛虫", "애벌레";
    ABOUT_MARIGOLD: "A marigold makes sun. Plant plenty, early and at the back.", "金盏花会产生阳光。尽早在后排多种一些。", "금잔화는 햇살을 만들어요. 뒤쪽에 일찍 많이 심어요.";
    ABOUT_FOXGLOVE: "A foxglove spits seeds at the pests in its lane.", "毛地黄会向同一路的害虫吐种子。", "여우장갑꽃은 같은 줄의 해충에게 씨앗을 쏴요.";
    ABOUT_PUMPKIN: "A pumpkin takes ages to eat. Put it in front of the others.", "南瓜很耐啃。把它种在其他植物前面。", "호박은 먹는 데 오래 걸려요. 다른 식물 앞에 심어요.";
    ABOUT_SNOWDROP: "A snowdrop shoots frost, which makes pests walk and eat slowly.", "雪滴花发射冰霜，让害虫变慢。", "설강화의 서리를 맞은 해충은 천천히 걷고 천천히 먹어요.";
    ABOUT_PUFFBALL: "A puffball bursts soon after you plant it, and hits every pest around it.", "马勃菇种下后很快爆开，击中周围所有害虫。", "말불버섯은 심으면 곧 터져서 주변의 해충을 모두 맞혀요.";
    ABOUT_SLUG: "A slug creeps along its lane, eating what it meets. Keep it from the vegetables!", "鼻涕虫一路爬一路吃。别让它钻进菜地！", "민달팽이는 기어 오며 식물을 먹어요. 채소밭을 지켜요!";
    ABOUT_SNAIL: "A snail's shell blunts every shot, but not a blast.", "蜗牛的壳能削弱射击，但挡不住爆炸。", "달팽이 껍데기는 씨앗의 힘을 줄이지만 폭발은 못 막아요.";
    ABOUT_BEETLE: "A beetle is weak, but very fast. Hold it up, or slow it down.", "甲虫很弱，但跑得飞快。挡住它，或让它减速。", "딱정벌레는 약하지만 아주 빨라요. 막거나 느리게 만들어요.";
    ABOUT_CATERPILLAR: "A caterpillar is slow, very tough and very hungry.", "毛毛虫走得慢，但特别耐打，也特别能吃。", "애벌레는 느리지만 아주 튼튼하고 많이 먹어요.";
}

/// Its name, and a sentence about it.
pub fn species(species: Species) -> (Phrase, Phrase) {
    match species {
        Species::Marigold => (MARIGOLD, ABOUT_MARIGOLD),
        Species::Foxglove => (FOXGLOVE, ABOUT_FOXGLOVE),
        Species::Pumpkin => (PUMPKIN, ABOUT_PUMPKIN),
        Species::Snowdrop => (SNOWDROP, ABOUT_SNOWDROP),
        Species::Puffball => (PUFFBALL, ABOUT_PUFFBALL),
        Species::Slug => (SLUG, ABOUT_SLUG),
        Species::Snail => (SNAIL, ABOUT_SNAIL),
        Species::Beetle => (BEETLE, ABOUT_BEETLE),
        Species::Caterpillar => (CATERPILLAR, ABOUT_CATERPILLAR),
    }
}

/// For the refusals that a finger can earn.
pub fn refusal(refusal: Refusal) -> Option<Phrase> {
    match refusal {
        Refusal::CellTaken => Some(CELL_TAKEN),
        Refusal::CardNotReady => Some(CARD_NOT_READY),
        Refusal::TooLittleSun => Some(TOO_LITTLE_SUN),
        Refusal::NothingToDig => Some(NOTHING_TO_DIG),
        _ => None,
    }
}
