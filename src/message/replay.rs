//! A replay, on the screen or printed.

use derive_more::Display;

use crate::rules::word::{counted, list};
use crate::rules::{Color, Point};

/// `written` is a move as its record has it, with its marks and its time.
#[derive(Clone, Debug, Display)]
pub enum ReplayText {
    #[display("Move {number} of {last}")]
    At { number: usize, last: usize },
    #[display("Move {number} of {last}, playing")]
    Playing { number: usize, last: usize },
    #[display("Move {number} of {last}, in a variation")]
    InVariation { number: usize, last: usize },
    #[display("Move {number} of {last}, in a variation, playing")]
    PlayingVariation { number: usize, last: usize },
    #[display("INVALID RECORD")]
    Invalid,
    #[display("{} {written}", color.title())]
    Played { color: Color, written: String },
    #[display("Instead (Up, Down): {}", list(moves, "or"))]
    Instead { moves: Vec<String> },
    #[display("This line has {}.", counted(*moves, "move"))]
    LineLength { moves: usize },
    #[display("Type a move's number, a point of the board, or: game 3")]
    HowToJump,
    #[display("This move has no variation. Those that have are marked + in the list.")]
    NoVariation,
    #[display("This is the main line.")]
    OnMainLine,
    #[display("There are no more games.")]
    NoMoreGames,
    #[display("The games start at 1.")]
    NoEarlierGame,
    #[display("The game is over here: step back to play on.")]
    OverHere,
    #[display("One of these moves is illegal: step back before it to play on.")]
    IllegalMove,
    #[display("These moves end the game: step back to play on.")]
    MovesEndGame,
    #[display("Game {label}")]
    Game { label: String },
    #[display("Start")]
    Start,
    #[display("Move {number}: {} {written}", color.title())]
    NumberedMove { number: usize, color: Color, written: String },
    #[display("Offered for move 5 ({mark}): {}", list(points, "and"))]
    Offered { points: Vec<Point>, mark: char },
    #[display("Declared: {}.", counted(*count, "fifth move"))]
    Declared { count: usize },
    #[display("The players swap colours.")]
    Swapped,
    #[display("The players do not swap.")]
    NotSwapped,
    #[display("White did not claim it.")]
    Unclaimed,
    #[display("Variations here: {}", list(moves, "and"))]
    Variations { moves: Vec<String> },
}
