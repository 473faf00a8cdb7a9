//! The title screen.

use derive_more::Display;

use super::opening::OpeningSteps;
use crate::rules::{Color, OpeningRule};

/// What a row sets.
#[derive(Clone, Copy, Debug, Display)]
pub enum RowLabel {
    #[display("Play the computer")]
    PlayComputer,
    #[display("Play a friend")]
    PlayFriend,
    #[display("Resume the last game")]
    Resume,
    #[display("Settings")]
    Settings,
    #[display("Back")]
    Back,
    #[display("Computer plays")]
    ComputerSides,
    #[display("Rule")]
    Rule,
    #[display("Size")]
    Size,
    #[display("{}'s name", color.title())]
    Name { color: Color },
    #[display("Level")]
    Level,
    #[display("First move")]
    First,
    #[display("Opening rule")]
    Opening,
    #[display("Fouls")]
    Fouls,
    #[display("Clock")]
    Clock,
    #[display("Undo")]
    Undo,
    #[display("Stones")]
    Stones,
    #[display("Keys")]
    Keys,
}

/// A value that is not the word of a flag.
#[derive(Clone, Copy, Debug, Display)]
pub enum RowValue {
    #[display("none")]
    None,
    #[display("level {level}")]
    Level { level: u8 },
}

/// What the chosen row means.
#[derive(Clone, Debug, Display)]
pub enum RowHelp {
    #[display("The game: {summary}.")]
    Game { summary: String },
    #[display("Under {rule}: {}.", OpeningSteps { rule: *rule })]
    OpeningRule { rule: OpeningRule },
    #[display("Every move is saved at once.")]
    Saving,
    #[display("Five or more in a row win.")]
    Freestyle,
    #[display("Exactly five in a row win.")]
    Standard,
    #[display("Black may not make a double-three, a double-four or an overline.")]
    Renju,
    #[display("Exactly five win, unless both ends are blocked.")]
    Caro,
    #[display("Five win unless both ends are blocked; six or more always do.")]
    CaroOverline,
    #[display("Type a name for the record, or leave it empty.")]
    Name,
    #[display("How well the computer plays: 1 is for a child, 5 is its best.")]
    Level,
    #[display("A start that evens out Black's advantage. The game leads you through it.")]
    Opening,
    #[display("Under renju, a forbidden move is explained and not played.")]
    FoulsRefused,
    #[display("Under renju, a forbidden move loses at once.")]
    FoulsLose,
    #[display("Under renju, a forbidden move loses if White spots it.")]
    FoulsClaimed,
    #[display("For other times: --time, --byoyomi, --increment.")]
    Clock,
    #[display("One take-back a turn, and none after the end.")]
    UndoOnce,
    #[display("Whether moves may be taken back.")]
    Undo,
    #[display("For any other two glyphs: --stones.")]
    Stones,
    #[display("The first player has WASD and Space, the second the arrows and Enter.")]
    SplitKeys,
    #[display("Either player may use any key.")]
    SharedKeys,
}
