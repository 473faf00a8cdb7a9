//! What `train` says.

use std::fmt;

use derive_more::Display;

use super::review::{WinBy, WinningLine};
use crate::rules::word::counted;
use crate::rules::{Color, Foul, Point, Rule};

/// "Problem 3 of 60 (renju, grade 1)"
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TrainHeading {
    pub number: usize,
    pub total: usize,
    pub rule: Rule,
    pub grade: Option<u32>,
    pub label: Option<String>,
    pub missed_at: Option<usize>,
}

impl fmt::Display for TrainHeading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem {} of {} ({}", self.number, self.total, self.rule)?;
        self.grade.iter().try_for_each(|grade| write!(f, ", grade {grade}"))?;
        self.label.iter().try_for_each(|label| write!(f, ", {label}"))?;
        self.missed_at.iter().try_for_each(|number| write!(f, ", missed at move {number}"))?;
        write!(f, ")")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum TrainGoal {
    #[display("{} to play and win {by}. It can be done in {}.", side.title(), counted(*stones, "stone"))]
    Win { side: Color, by: WinBy, stones: usize },
    #[display("{} to play and make five within {}.", side.title(), counted(*stones, "stone"))]
    WinWithin { side: Color, stones: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum TrainMessage {
    #[display("{point} still wins. {} answers {reply}.", defender.title())]
    StillWins { point: Point, defender: Color, reply: Point },
    #[display("Black is forbidden to block at {block}.")]
    BlockIsForbidden { block: Point },
    #[display("Solved!")]
    Solved,
    #[display("{point} lets the win go.")]
    Wrong { point: Point },
    #[display("{} answers {reply}, and {} has no win by threes and fours.", defender.title(), defender.opponent().title())]
    Refuted { defender: Color, reply: Point },
    #[display("{} has time to defend, perhaps at {reply}.", defender.title())]
    HasTime { defender: Color, reply: Point },
    #[display("{} now wins {by}: {line}.", defender.title())]
    DefenderWins { defender: Color, by: WinBy, line: WinningLine },
    #[display("{point} is forbidden ({foul}).")]
    Forbidden { point: Point, foul: Foul },
    #[display("That was the last move, and there is no five.")]
    OutOfMoves,
    #[display(
        "No win was found after {point}, though none was ruled out. It is taken back; look for a clearer move."
    )]
    NotProved { point: Point },
    #[display("Solution: {line}.")]
    Solution { line: WinningLine },

    #[display("Hint: there is a five to make.")]
    HintFive,
    #[display("Hint: first stop the opponent's five.")]
    HintBlock,
    #[display("Hint: make a four.")]
    HintFour,
    #[display("Hint: the move is no four, and lies on row {row}.")]
    HintNoFour { row: u8 },
    #[display("Hint: play {point}.")]
    HintPoint { point: Point },

    #[display("{point} is taken.")]
    Occupied { point: Point },
    #[display("{point} is off the board.")]
    OffBoard { point: Point },
    #[display("Type a point such as h8, or hint, retry, solution, next or quit.")]
    NotUnderstood,
    #[display("This attempt is over: retry, see the solution, or go to the next problem.")]
    IsOver,
    #[display("Your move (a point, hint, retry, solution, next or quit):")]
    PromptMove,
    #[display("Type next, retry, solution or quit:")]
    PromptNext,
    #[display("Thinking...")]
    Thinking,
    #[display("You")]
    You,
    #[display("Computer")]
    Computer,

    #[display("This one needed help or a second try last time.")]
    ComesBack,
    #[display("No forced win was found in {label}, so it is left out.")]
    NoWin { label: String },
    #[display("Progress was not saved: {error}")]
    NotSaved { error: String },
    #[display("Solved {solved} of {total}; {failed} to try again.")]
    Score { solved: usize, failed: usize, total: usize },
    #[display("No missed win was found in those games.")]
    NoMissedWins,
    #[display("There is no problem to set.")]
    NoProblems,
}

/// What a key or a command of `train` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum TrainHelp {
    #[display("play a stone; any move that still wins is accepted")]
    Move,
    #[display("say what kind of move wins; a second hint names it")]
    Hint,
    #[display("start this problem again")]
    Retry,
    #[display("show the solution")]
    Solution,
    #[display("go to the next problem")]
    Next,
    #[display("leave; progress is saved")]
    Quit,
}
