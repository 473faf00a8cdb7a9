//! Why a Black move is forbidden under renju, or is not; and the legend of a board.

use derive_more::Display;

use crate::rules::explain::Fork;
use crate::rules::word::{list, spaced};
use crate::rules::{Foul, Point};

/// The decision on a point.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum Ruling {
    #[display("{point} is forbidden: overline")]
    Overline { point: Point },
    #[display("{point} is forbidden: overline and {fork}")]
    OverlineAndFork { point: Point, fork: Fork },
    #[display("{point} is forbidden: {fork} ({foul})")]
    ForbiddenFork { point: Point, fork: Fork, foul: Foul },
    #[display("{point} is legal: it makes five, which wins whatever else it makes")]
    LegalFive { point: Point },
    #[display("{point} is legal: it makes no true three and no four")]
    LegalQuiet { point: Point },
    #[display("{point} is legal: it makes only one true three")]
    LegalThree { point: Point },
    #[display("{point} is legal: it makes one four and no true three")]
    LegalFour { point: Point },
    #[display("{point} is legal: it makes one four and one true three (4-3), which is allowed")]
    LegalFourThree { point: Point },
}

/// One line of the evidence for a ruling.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum Evidence {
    #[display("five {}", spaced(row))]
    Five { row: Vec<Point> },
    #[display("overline {}: {} in a row", spaced(row), row.len())]
    Overline { row: Vec<Point> },
    #[display("four {}: {} makes it five", spaced(stones), list(fifths, "or"))]
    Four { stones: Vec<Point>, fifths: Vec<Point> },
    #[display("false four {}: {} would make an overline, not five", spaced(stones), list(fifths, "or"))]
    FalseFour { stones: Vec<Point>, fifths: Vec<Point> },
    #[display("three {}: {next} makes it a straight four", spaced(stones))]
    Three { stones: Vec<Point>, next: Point },
    #[display("false three {}: no move makes it a straight four", spaced(stones))]
    FalseThree { stones: Vec<Point> },
    #[display("{next} makes a four that the edge blocks")]
    BlockedByEdge { next: Point },
    #[display("{next} makes a four that White's {stone} blocks")]
    BlockedByStone { next: Point, stone: Point },
    #[display("{next} makes a four whose end {end} would be an overline")]
    OverlineEnd { next: Point, end: Point },
    #[display("{next} makes the five {} instead", spaced(row))]
    FiveInstead { next: Point, row: Vec<Point> },
    #[display("with Black on {}, {ruling}", list(assumed, "and"))]
    ForbiddenNext { assumed: Vec<Point>, ruling: Ruling },
}

/// What the marks on a text board mean. The fields are the marks themselves.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{black} Black, {white} White, ( ) last move, [ ] winning row, {forbidden} forbidden to Black")]
pub(crate) struct Legend {
    pub black: String,
    pub white: String,
    pub forbidden: char,
}
