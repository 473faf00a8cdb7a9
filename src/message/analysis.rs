//! The text reports of `solve` and `analyze`.

use std::fmt;

use derive_more::Display;

use super::review::{Headline, WinBy, WinningLine};
use super::verdict::VerdictLine;
use crate::rules::word::{counted, spaced};
use crate::rules::{Color, Move, Point, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum SolveAnswer {
    #[display("The setup stones have decided the game already")]
    DecidedBySetup,
    #[display("The game ended at move {number}; pick an earlier position with --at")]
    Ended { number: usize },
    #[display("{} wins {by} in {}", side.title(), counted(*moves, "move"))]
    Win { side: Color, by: WinBy, moves: usize },
    #[display("{} has no win {by}", side.title())]
    NoWin { side: Color, by: WinBy },
    #[display("{} has no win within {} {by}", side.title(), counted(*stones, "stone"))]
    NoWinWithin { side: Color, by: WinBy, stones: usize },
    #[display("It is unknown whether {} wins within {} {by}", side.title(), counted(*stones, "stone"))]
    UnknownWithin { side: Color, by: WinBy, stones: usize },
    #[display("It is unknown whether {} wins by continuous fours", side.title())]
    UnknownByFours { side: Color },
    #[display("{} has no win by fours alone, and it is unknown whether by threes and fours", side.title())]
    UnknownByThrees { side: Color },
}

/// "Black wins by continuous fours in 5 moves (renju, 15x15, after move 24; 31 nodes)."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolveLine {
    pub answer: SolveAnswer,
    pub rule: Rule,
    pub rule_is_assumed: bool,
    pub size: Size,
    pub moves: usize,
    pub nodes: u64,
}

impl fmt::Display for SolveLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { answer, rule, rule_is_assumed, size, moves, nodes } = *self;
        write!(f, "{answer} ({rule}{}, {size}", if rule_is_assumed { " assumed" } else { "" })?;
        if moves > 0 {
            write!(f, ", after move {moves}")?;
        }
        write!(f, "; {}).", counted(nodes, "node"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum SolveMessage {
    /// The comment of a solved problem's record.
    #[display("{answer}.")]
    Comment { answer: SolveAnswer },
    #[display("Give more --nodes or --time to search further.")]
    SearchFurther,
    #[display("No win {by} is shorter.")]
    Shortest { by: WinBy },
    #[display("A shorter win was not ruled out; give more --nodes or --time.")]
    MayBeShorter,
    #[display("Only {point} wins {by}.")]
    OnlyWinningMove { point: Point, by: WinBy },
    #[display("First moves that win {by}: {}.", spaced(points))]
    WinningMoves { points: Vec<Point>, by: WinBy },
    #[display("Moves of {}'s that leave no win {by}: {}.", defender.title(), spaced(points))]
    Defences { defender: Color, points: Vec<Point>, by: WinBy },
    #[display("No move of {}'s stops it.", defender.title())]
    NoDefence { defender: Color },
    #[display("No move of {}'s was proved to stop it.", defender.title())]
    NoDefenceProved { defender: Color },
    #[display("Of those, the fours that only put the threat off: {}.", spaced(points))]
    Delays { points: Vec<Point> },
    #[display("Undecided: {}.", spaced(points))]
    Undecided { points: Vec<Point> },
    #[display("Any move that is not shown loses to {line}.")]
    OtherMovesLose { line: WinningLine },
    #[display("This position came up before; its other defences are shown there.")]
    Transposes,
    #[display(
        "the proof needs more --nodes or --time, or has too many moves to write; only its main line is written"
    )]
    NoProof,
    #[display("--proof writes a record; give -o FILE, or -o - for standard output")]
    ProofNeedsOutput,
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum AnalyzeMessage<'a> {
    #[display("Game {game}")]
    Game { game: String },
    #[display("Result: {verdict}")]
    Result { verdict: VerdictLine<'a> },
    #[display("Turning point: move {number}, where {}'s {played} {headline}.", color.title())]
    TurningPoint { number: usize, color: Color, played: Move, headline: Headline },
    #[display(
        "Turning point, in the computer's opinion: move {number}, where {}'s {played} {headline}.",
        color.title()
    )]
    LikelyTurningPoint { number: usize, color: Color, played: Move, headline: Headline },
    #[display("No mistake was found.")]
    NoMistake,
    #[display("No turning point was found.")]
    NoTurningPoint,
    #[display("Proved:")]
    Proved,
    #[display("Opinion:")]
    Opinion,
    #[display("{number:>4}. {} {played}{mark} {headline}.", color.title())]
    Finding { number: usize, color: Color, played: Move, mark: &'static str, headline: Headline },
    #[display("Before move {number}:")]
    Before { number: usize },
    #[display("After move {number}:")]
    After { number: usize },
    #[display("Before move {number}, with {}'s win numbered:", winner.title())]
    BeforeWithWin { number: usize, winner: Color },
    #[display("After move {number}, with {}'s win numbered:", winner.title())]
    AfterWithWin { number: usize, winner: Color },
    #[display(
        "In {unsettled} of {} a win was neither found nor ruled out; more --nodes may show more.",
        counted(*positions, "position")
    )]
    Unsettled { unsettled: usize, positions: usize },
}
