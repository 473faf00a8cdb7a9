//! The tables of keys and commands.

use super::page::{Key, Text, bold, key, plain};
use super::theme::Theme;
use crate::message::keys::{HelpText, KeyJob, KeyName};

const COMMANDS: &[Key] = &[
    (key("h8"), KeyJob::PutStone),
    (key("pass"), KeyJob::PassTwiceDraws),
    (key("undo, redo"), KeyJob::UndoOrRedo),
    (key("hint"), KeyJob::AskForMove),
    (key("why h8"), KeyJob::ExplainPoint),
    (key("claim"), KeyJob::ClaimAsWhite),
    (key("black, white, add"), KeyJob::ChooseInSwap),
    (key("draw"), KeyJob::OfferDraw),
    (key("resign, forfeit"), KeyJob::GiveUp),
    (key("restart, again"), KeyJob::RestartAndKeep),
    (key("save [FILE]"), KeyJob::SaveAs),
    (key("board, numbers"), KeyJob::BoardOrNumbers),
    (key("help, quit"), KeyJob::HelpOrQuit),
];

const GAME_KEYS: &[Key] = &[
    (KeyName::ArrowsOrWasd, KeyJob::MoveCursor),
    (key("Enter, Space"), KeyJob::PlaceStone),
    (KeyName::UndoAndRedo, KeyJob::TakeBackOrRedo),
    (key("p"), KeyJob::Pass),
    (key("h"), KeyJob::AskForHint),
    (key("e"), KeyJob::ExplainCursor),
    (key("c"), KeyJob::ClaimFoul),
    (key("1, 2, 3"), KeyJob::SwapKeys),
    (key("o, x"), KeyJob::DrawOrResign),
    (key("g"), KeyJob::StartNewGame),
    (key("n, m"), KeyJob::NumbersOrMessage),
    (key(":"), KeyJob::TypeCommand),
    (key("q, Ctrl-C"), KeyJob::LeaveOrInterrupt),
];

const REPLAY_KEYS: &[Key] = &[
    (key("Left, Right"), KeyJob::OneMove),
    (key("PgUp, PgDn"), KeyJob::TenMoves),
    (key("Home, End"), KeyJob::StartOrEnd),
    (key("Space"), KeyJob::ToggleAutoplay),
    (key("Up, Down"), KeyJob::Variations),
    (key("b"), KeyJob::LeaveVariation),
    (key("[, ]"), KeyJob::OtherGame),
    (KeyName::WasdOrMouse, KeyJob::MoveCursorAndExplain),
    (key("e"), KeyJob::ExplainInFull),
    (KeyName::Click, KeyJob::GoToStone),
    (key(":20, :h8, :game 3"), KeyJob::GoTo),
    (key("p"), KeyJob::PlayOnFromHere),
    (key("n, m"), KeyJob::NumbersOrComment),
    (key("q"), KeyJob::Leave),
];

/// The help of a game's screen.
pub fn game(theme: &Theme) -> Text {
    let [forbidden, taken_back] = theme.marks();
    let marks = vec![
        bold(HelpText::Marks),
        plain(format!("  {}", HelpText::GameMarks { forbidden, taken_back })),
        plain(""),
    ];
    [section(HelpText::Keys, GAME_KEYS), marks, section(HelpText::Commands, COMMANDS)].concat()
}

/// The help of a replay's screen.
pub fn replay(theme: &Theme) -> Text {
    let [forbidden, taken_back] = theme.marks();
    let marks =
        vec![bold(HelpText::Marks), plain(format!("  {}", HelpText::ReplayMarks { forbidden, taken_back }))];
    [section(HelpText::Keys, REPLAY_KEYS), marks].concat()
}

/// The help of a game that goes line by line.
pub fn commands() -> String {
    rows(COMMANDS).map(|row| row + "\n").collect()
}

fn section(title: HelpText, keys: &[Key]) -> Text {
    [bold(title)].into_iter().chain(rows(keys).map(plain)).chain([plain("")]).collect()
}

fn rows(keys: &[Key]) -> impl Iterator<Item = String> {
    keys.iter().map(|(key, job)| format!("  {:<19}{job}", key.to_string()))
}
