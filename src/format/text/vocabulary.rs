//! The words that records and logs use, in English, Chinese, Japanese and Korean.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::lex::narrow;
use super::skeleton::{Kind, Piece};
use super::token::tokens;
use crate::record::Header;
use crate::rules::{Color, OpeningRule, Reason, Rule};

/// What a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Meaning {
    Color(Color),
    /// The first or the second player, as the colour that this usually is.
    Order(Color),
    Pass,

    Wins,
    Loses,
    Resigns,
    Draw,
    Unfinished,
    /// White won by claiming a foul.
    FoulClaimed,
    Reason(Reason),
    Yes,
    No,

    /// A word for this header.
    Header(Header),
    Board,
    Width,
    Height,
    /// How many moves there are.
    Count,

    X,
    Y,
    Column,
    Row,
    Point,
    Move,
    /// A move's number, beyond doubt.
    MoveNumber,
    /// A number that often counts moves, and sometimes something else.
    Index,
    /// A column that holds colours.
    Side,
    Player,
    Game,
    Comment,
    /// It names a number that is no part of a move, as in `depth 4`.
    Measure,
    Seconds,
    Millis,
    /// It follows a number that is no part of a move, as in `2024年`.
    Unit,
    /// It names the player who began.
    First,
    /// It names the player who is to move.
    Next,
    /// It adds nothing, but shows that the text is words and no damaged move.
    Filler,
}

impl Meaning {
    pub const fn is_axis(self) -> bool {
        matches!(self, Self::X | Self::Y | Self::Column | Self::Row)
    }

    pub const fn is_unit(self) -> bool {
        matches!(self, Self::Seconds | Self::Millis | Self::Unit)
    }

    /// Whether a value under this label is known to be no part of a move.
    pub const fn labels_no_point(self) -> bool {
        self.is_unit()
            || matches!(self, Self::Width | Self::Height)
            || matches!(self, Self::Measure | Self::Header(_) | Self::Comment | Self::Wins | Self::Next)
    }

    pub const fn color(self) -> Option<Color> {
        if let Self::Color(color) = self { Some(color) } else { None }
    }
}

/// Each word is in lower case, with no space or hyphen.
const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Color(Color::Black), "black 黑 黑棋 黑子 黑方 黑色 黒 黒石 黒番 흑 흑돌 ● ⚫"),
    (Meaning::Color(Color::White), "white 白 白棋 白子 白方 白色 白石 白番 백 백돌 ○ ⚪"),
    (Meaning::Order(Color::Black), "先 先手 先攻 선공"),
    (Meaning::Order(Color::White), "后 後 后手 後手 後攻 후공"),
    (Meaning::Pass, "pass passes passed 停一手 弃权 棄權 パス 패스"),
    (Meaning::Wins, "win wins won victory 胜 勝 获胜 獲勝 胜利 勝利 胜出 赢 贏 勝ち 승 승리"),
    (Meaning::Loses, "lose loses lost 负 負 输 輸 負け 패 패배"),
    (Meaning::Resigns, "resigns resigned 认输 認輸 投降 投了 기권"),
    (Meaning::Draw, "draw drawn tie tied jigo 和棋 和局 平局 平手 満局 引き分け 引分 무승부"),
    (Meaning::Unfinished, "unfinished ongoing 未完 未完成 未结束 未結束 进行中 進行中"),
    (Meaning::FoulClaimed, "抓禁"),
    (Meaning::Reason(Reason::Five), "five 五连 五連 连五 連五"),
    (Meaning::Reason(Reason::Forbidden), "forbidden foul 禁手 금수"),
    (Meaning::Reason(Reason::Resignation), "resignation resign 中盘 中盤"),
    (Meaning::Reason(Reason::Time), "timeout 超时 超時 時間切れ 시간패"),
    (Meaning::Reason(Reason::Forfeit), "forfeit"),
    (Meaning::Reason(Reason::Agreement), "agreement"),
    (Meaning::Yes, "yes true enabled 有 是 开 开启 開啟 あり 있음"),
    (Meaning::No, "not none nobody false off disabled 无 無 否 不 没有 沒有 关 关闭 關閉 なし 없음"),
    (
        Meaning::Header(Header::Result),
        "result winner outcome 结果 結果 胜者 勝者 赢家 贏家 胜方 勝方 获胜方 獲勝方 获胜者 獲勝者 胜负 勝負 勝敗 결과 승자",
    ),
    (Meaning::Header(Header::Rule), "rule rules ruleset variant mode 规则 規則 模式 ルール 규칙 룰"),
    (Meaning::Header(Header::Size), "size boardsize dimension dimensions 大小 尺寸 路数 路數 サイズ 크기"),
    (Meaning::Board, "board grid 棋盘 棋盤 盤 盤面 판 바둑판 오목판"),
    (Meaning::Width, "width cols columns"),
    (Meaning::Height, "height rows"),
    (
        Meaning::Count,
        "moves steps plies actions count movecount 总手数 總手數 総手数 总步数 總步數 共 총 棋谱 棋譜 기보 history kifu",
    ),
    (Meaning::X, "x 横坐标 橫坐標"),
    (Meaning::Y, "y 纵坐标 縱坐標"),
    (Meaning::Column, "col column c 列 列坐标 列坐標 列号 열"),
    (Meaning::Row, "row r 行 行坐标 行坐標 行号 행"),
    (
        Meaning::Point,
        "point position pos coord coords coordinate coordinates location cell 坐标 坐標 座標 位置 落点 落點 좌표 위치",
    ),
    (Meaning::Move, "move action 手 步 手目 落子 着手 수 착수"),
    (Meaning::MoveNumber, "moveno movenumber ply step 手数 手數 步数 步數 手順 수순"),
    (Meaning::Index, "no n num number index idx seq order turn round current 序号 序號 回合 番号 번호"),
    (Meaning::Side, "color colour side stone 棋子 颜色 顏色 色 手番 색 돌"),
    (Meaning::Player, "player 玩家 棋手 选手 選手 プレイヤー 플레이어 선수"),
    (
        Meaning::Game,
        "game gameid gameno gamenumber match matchid episode 局 对局 對局 対局 游戏 遊戲 比赛 ゲーム 게임 대국",
    ),
    (Meaning::Comment, "comment note remark"),
    (Meaning::First, "first starter started starts began begins"),
    (Meaning::Next, "next toplay tomove sidetomove currentplayer currentturn"),
    (
        Meaning::Measure,
        "time elapsed took duration score eval value depth nodes visits winrate prob timestamp times scores \
         reward evaluation rate nps \
         用时 用時 耗时 耗時 时间 時間 评分 評分 分数 得分 深度 評価 시간 점수",
    ),
    (Meaning::Seconds, "s sec secs seconds 秒 초"),
    (Meaning::Millis, "ms millis milliseconds 毫秒 ミリ秒"),
    (Meaning::Unit, "min minutes 年 月 日 时 時 分 년 월 일"),
    (
        Meaning::Filler,
        "the a an is has by in on of with and after it final total over end ended eof done finished start \
         begin new log record list name vs gomoku renju \
         info congratulations connection 第 总 總 总共 的 了 为 最终 最終 结束 結束 开始 開始 \
         记录 記錄 記録 五子棋 五目並べ 終了 の は です 오목 종료 시작 기록",
    ),
];

/// Names of rules. These are looked for inside words too, and an earlier one hides a later one that it contains.
pub(super) const RULES: &[(Option<Rule>, Option<OpeningRule>, &str)] = &[
    (Some(Rule::Freestyle), None, "freestyle 无禁手 無禁手 无禁 無禁 禁手なし 자유룰"),
    (Some(Rule::Renju), None, "supertaraguchi10 supertaraguchi"),
    (Some(Rule::Renju), Some(OpeningRule::Soosyrv8), "soosyrv8 soosõrv8 soosÕrv8 soosorv8"),
    (Some(Rule::Renju), Some(OpeningRule::Taraguchi10), "taraguchi10"),
    (Some(Rule::Renju), Some(OpeningRule::Tarannikov), "tarannikov"),
    (Some(Rule::Renju), Some(OpeningRule::Yamaguchi), "yamaguchi"),
    (
        Some(Rule::Renju),
        None,
        "renju soosyrv soosõrv soosÕrv soosorv taraguchi sakata jonsson 连珠 連珠 有禁手 有禁 禁手あり 렌주",
    ),
    (None, Some(OpeningRule::Swap2), "swap2"),
    (Some(Rule::Standard), None, "standard exactfive exactlyfive"),
];

/// What may stand beside the name of a rule without changing it.
pub(super) const RULE_FILLERS: &str = "rules rule gomoku 五子棋 规则 規則 ルール 룰";

/// What a spreadsheet shows in a cell whose value is lost.
const SPREADSHEET_ERRORS: [&str; 7] = ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

/// The most bytes in a word of the table.
const MAX_WORD: usize = 16;

static MEANINGS: LazyLock<FxHashMap<&str, Meaning>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning))).collect()
});

/// The meaning of a word in any letter case or width.
pub(in crate::format) fn meaning(word: &str) -> Option<Meaning> {
    let (mut folded, mut length) = ([0; MAX_WORD + 4], 0);
    for c in word.chars() {
        length += narrow(c).to_ascii_lowercase().encode_utf8(folded.get_mut(length..length + 4)?).len();
    }
    MEANINGS.get(str::from_utf8(&folded[..length]).ok()?).copied()
}

pub(in crate::format) fn is_color(word: &str) -> bool {
    matches!(meaning(word), Some(Meaning::Color(_)))
}

/// The parts of a name such as `boardSize`, which is cut where a capital follows a small letter.
pub(in crate::format) fn humps(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        let starts_word = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        let end = rest.as_bytes().windows(2).position(starts_word).map_or(rest.len(), |at| at + 1);
        let (hump, after) = rest.split_at(end);
        rest = after;
        Some(hump).filter(|hump| !hump.is_empty())
    })
}

/// The meaning of each word in a name such as `boardSize`, `time_ms` or `行坐标`.
pub(in crate::format) fn words_of_name(name: &str) -> impl Iterator<Item = Option<Meaning>> {
    humps(name).flat_map(tokens).filter(|word| word.is_word() || word.is_numeric()).map(|word| word.meaning())
}

/// The meaning of a column's or a key's name as a whole, whatever separates its words.
pub(in crate::format) fn of_whole_name(name: &str) -> Option<Meaning> {
    if name == "#" {
        return Some(Meaning::Index);
    }
    meaning(name).or_else(|| meaning(&name.replace(|c: char| !c.is_alphanumeric(), "")))
}

/// What a column's or a key's name says of its values: as a whole, or else by its most telling word.
pub(in crate::format) fn of_name(name: &str) -> Option<Meaning> {
    of_whole_name(name).or_else(|| {
        let is_telling =
            |meaning: &Meaning| meaning.labels_no_point() || meaning.is_axis() || meaning.color().is_some();
        let words = Vec::from_iter(words_of_name(name));
        let measure = words.iter().flatten().rfind(|meaning| meaning.labels_no_point());
        measure.or(words.iter().flatten().rfind(|meaning| is_telling(meaning))).copied()
    })
}

/// The meaning of a piece as the label of the value after it, which is that of its last word.
pub(in crate::format) fn label(piece: Piece) -> Option<Meaning> {
    match piece.kind {
        Kind::Letter => meaning(piece.text),
        Kind::Words if piece.text.is_ascii() => of_name(piece.text.rsplit(' ').next()?),
        Kind::Words => tokens(piece.text).last()?.meaning().or_else(|| words_of_name(piece.text).last()?),
        _ => None,
    }
}

/// The meaning of a piece as the unit of the value before it, which is that of its first word.
pub(in crate::format) fn first_meaning(piece: Piece) -> Option<Meaning> {
    tokens(piece.text).next()?.meaning()
}

/// The longest word of the table that a text starts with, for scripts that put no space between words.
pub(super) fn longest_word(text: &str) -> Option<(&str, Meaning)> {
    let mut ends = (1..=text.len().min(MAX_WORD)).rev().filter(|&end| text.is_char_boundary(end));
    ends.find_map(|end| Some((&text[..end], *MEANINGS.get(&text[..end])?)))
}

pub(in crate::format) fn starts_with_spreadsheet_error(text: &str) -> bool {
    SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_has_one_meaning_and_can_be_found() {
        for &(expected, words) in WORDS {
            for word in words.split(' ') {
                assert_eq!(meaning(word), Some(expected), "{word}");
            }
        }
    }
}
