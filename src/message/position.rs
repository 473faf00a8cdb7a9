//! The text reports on a position: `--at`, `diagram` and `forbidden`.

use derive_more::Display;

use super::referee::BoardExtent;
use crate::rules::word::{counted, list};
use crate::rules::{Color, Point, Size};

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum PositionMessage {
    #[display("there is no --at {at}: the game has {}", counted(*moves, "move"))]
    PastTheEnd { at: usize, moves: usize },
    #[display("there is no --at {at}: a fault stops the game after {}", counted(*moves, "move"))]
    PastAnError { at: usize, moves: usize },
    #[display("this is {game}; --game picks another of its file")]
    FirstOfSeveral { game: String },
    #[display("Passed: {}.", list(move_numbers, "and"))]
    Passes { move_numbers: Vec<usize> },
    #[display("{} is to move after {}", turn.title(), counted(*moves, "move"))]
    ToMove { turn: Color, moves: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum ForbiddenMessage {
    #[display("No foul was played.")]
    NoFouls,
    #[display("Fouls played:")]
    Fouls,
    #[display("Move {number}:")]
    Foul { number: usize },
    #[display("Move {number}, which White played past:")]
    LapsedFoul { number: usize },
    #[display("No point is forbidden to Black after {}.", counted(*moves, "move"))]
    NoPoints { moves: usize },
    #[display("Forbidden to Black after {}:", counted(*moves, "move"))]
    Points { moves: usize },
    #[display("Why {point}, after {}:", counted(*moves, "move"))]
    Why { point: Point, moves: usize },
    #[display("Why {point}, as played at move {number}:")]
    WhyAsPlayed { point: Point, number: usize },
    #[display("--why {point}: it is off a {size} board: {}", BoardExtent { size: *size })]
    OffBoard { point: Point, size: Size },
    #[display("--why {point}: White took it at move {number}; ask with --at {}", number - 1)]
    TakenByWhite { point: Point, number: usize },
    #[display("--why {point}: it holds a White setup stone")]
    WhiteSetupStone { point: Point },
}
