//! How a game falls short of what a grader asked, and what is wrong with a table of answers.

use std::fmt;

use derive_more::Display;

use super::verdict::BoardState;
use crate::rules::word::{counted, list, spaced};
use crate::rules::{Color, Foul, Move, Outcome, Point, Reason};

/// An ending that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum ExpectedEnding {
    #[display("a win for {}", color.title())]
    Win { color: Color },
    #[display("a draw")]
    Draw,
    #[display("an unfinished game")]
    Unfinished,
    #[display("a finished game")]
    Finished,
}

/// A row of the answers: "a win for Black (five) at move 9".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExpectedAnswer {
    pub ending: ExpectedEnding,
    pub reason: Option<Reason>,
    pub foul: Option<Foul>,
    pub move_number: Option<usize>,
    pub point: Option<Point>,
}

impl fmt::Display for ExpectedAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.ending)?;
        let cause = self.foul.map(Foul::as_str).or(self.reason.map(Reason::as_str));
        cause.iter().try_for_each(|cause| write!(f, " ({cause})"))?;
        self.point.iter().try_for_each(|point| write!(f, " on {point}"))?;
        self.move_number.iter().try_for_each(|number| write!(f, " at move {number}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum GradingFault {
    #[display("a game cannot be graded while it is in doubt what its moves are")]
    MovesInDoubt,
    #[display("{} was expected, but {board}", list(expected, "or"))]
    WrongEnding { expected: Vec<ExpectedEnding>, board: Box<BoardState> },
    #[display("{expected} was expected, but {board}")]
    WrongAnswer { expected: ExpectedAnswer, board: Box<BoardState> },
    #[display("the game must start with {}", spaced(start))]
    WrongStart { start: Vec<Move> },
    #[display("the game has {}, and must have at least {least}", counted(*moves, "move"))]
    TooShort { moves: usize, least: usize },
    #[display("no foul was expected, but renju forbids {point} ({foul})")]
    Foul { point: Point, foul: Foul },
    #[display("this is a picture of a board, not a game (without --allow board)")]
    Board,
    #[display("setup stones are not allowed (without --allow setup)")]
    Setup,
    #[display("White may not move first (without --allow first)")]
    WhiteFirst,
    #[display("a move limit is not allowed (without --allow move-limit)")]
    MoveLimit,
    #[display("a pass is not allowed (without --allow passes)")]
    Pass,
    #[display("this file is not listed in {table}")]
    UnlistedFile { table: String },
    #[display("this game is not listed in {table}")]
    UnlistedGame { table: String },
    #[display("this file is missing, though line {line} of {table} lists it")]
    MissingFile { line: usize, table: String },
    #[display("game {game} is missing, though line {line} of {table} lists it")]
    MissingGame { game: usize, line: usize, table: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum GradingHelp {
    #[display("see the warning maybe-move")]
    SettleMoves,
    #[display("change the moves so that the board shows it")]
    ChangeMoves,
    #[display("play on until the board shows it")]
    PlayOn,
    #[display("play on until the board shows it; a declared result does not count")]
    PlayOnPastDeclared,
    #[display("play elsewhere; `gomoku forbidden` explains {point}")]
    PlayElsewhere { point: Point },
    #[display("play {required} as move {number}")]
    PlayAsMove { required: Move, number: usize },
    #[display("add moves for both sides before the end")]
    PlayLonger,
    #[display("give the game move by move, from an empty board")]
    GiveMoves,
    #[display("start with a move by Black")]
    StartWithBlack,
    #[display("remove it, and play on")]
    RemoveMoveLimit,
    #[display("play a stone")]
    PlayStone,
    #[display("check its name, or add a row for it")]
    AddRow,
    #[display("hand it in, under exactly this name")]
    HandIn,
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("line {line}: {problem}")]
pub(crate) struct TableError {
    pub line: usize,
    pub problem: TableProblem,
}

impl std::error::Error for TableError {}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum TableProblem {
    #[display("no row names the columns; it must have {}", list(required.iter().map(|name| format!("`{name}`")), "and"))]
    NoHeader { required: Vec<&'static str> },
    #[display("no submission is listed under the header row")]
    NoRows,
    #[display("the column `{name}` is given twice")]
    RepeatedColumn { name: &'static str },
    #[display("the column `{name}s` would be ignored; call it `{name}`, or something else")]
    PluralColumn { name: &'static str },
    #[display("a quote is never closed, and would swallow the rows below")]
    UnclosedQuote,
    #[display("the row has more cells than the header row; remove one, or name its column")]
    ExtraCell,
    #[display("the row names no file")]
    NoFile,
    #[display("the row names no student")]
    NoStudent,
    #[display("`{text}` is no kind of foul: expected overline, double-four or double-three")]
    BadKind { text: String },
    #[display("`{text}` is no point: expected a letter and a row, such as h8")]
    BadPoint { text: String },
    #[display("a game that ends by {reason} has no kind of foul")]
    KindWithoutFoul { reason: Reason },
    #[display("the row has no result")]
    NoResult,
    #[display("`{text}` is no game: expected a number from 1")]
    BadGame { text: String },
    #[display("`{text}` is no move: expected a number from 1")]
    BadMove { text: String },
    #[display("`{text}` is no result: expected black, white, draw, finished or unfinished")]
    BadResult { text: String },
    #[display(
        "`{text}` is no reason: expected one that a board can show: \
         five, forbidden, full-board, passes or move-limit"
    )]
    BadReason { text: String },
    #[display("the result {outcome} cannot have the reason {reason}")]
    ReasonDoesNotFit { outcome: Outcome, reason: Reason },
    #[display("{file} is listed on line {earlier} already; remove one of the rows")]
    RepeatedRow { file: String, earlier: usize },
}
