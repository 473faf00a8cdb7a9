//! A replay, on the screen or printed.

use std::path::PathBuf;

use derive_more::Display;

use super::review::WinBy;
use super::study::CannotOpen;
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
    #[display("Choice {number} of {count} (Up, Down): {}", moves.join(" "))]
    InsteadOfMany { number: usize, count: usize, moves: Vec<String> },
    #[display("Next: {}", list(moves, "or"))]
    Next { moves: Vec<String> },
    #[display("Labels: {}", labels.join(", "))]
    Labels { labels: Vec<String> },
    #[display("Editing")]
    Editing,
    #[display("Editing, not saved")]
    Unsaved,
    #[display("Press E to edit this game.")]
    NotEditing,
    #[display("Cannot edit {}: {why}.", path.display())]
    CannotEdit { path: PathBuf, why: CannotOpen },
    #[display("A game inside an archive cannot be edited; unpack it first.")]
    InArchive,
    #[display("Deleted; U brings it back.")]
    Deleted,
    #[display("The line was added.")]
    Added,
    #[display("There is no such line to add; V solves, and X finds the best moves.")]
    NothingToAdd,
    #[display("{command} failed, so the comment is as it was.")]
    TextEditorFailed { command: String },
    #[display("Cannot run {command}: {cause}. Set $EDITOR, or type: comment TEXT")]
    NoTextEditor { command: String, cause: String },
    #[display("This line has no other branch that way.")]
    NoBranch,
    #[display("No other line has this position.")]
    NoTransposition,
    #[display("There are no comments.")]
    NoComments,
    #[display("No comment contains `{text}`.")]
    NoSuchComment { text: String },
    #[display("There is no database; start with --database PATH.")]
    NoDatabase,
    #[display("The database has no such game.")]
    NotInDatabase,
    #[display("This game is from the database; q goes back.")]
    FromDatabase,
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

/// The searches and the database, beside the board.
#[derive(Clone, Debug, Display)]
pub(crate) enum AnalysisText {
    #[display("The game is over here.")]
    GameOver,
    #[display("Looking for a win for {}; Esc stops.", color.title())]
    Solving { color: Color },
    #[display("{} wins {by}:", color.title())]
    Wins { color: Color, by: WinBy },
    #[display("+ adds it as a variation.")]
    HowToAdd,
    #[display("{} has no forced win by threes and fours.", color.title())]
    NoWin { color: Color },
    #[display("No win for {} was found in the time, and none is ruled out.", color.title())]
    Unsolved { color: Color },
    #[display("Best for {} so far", color.title())]
    Searching { color: Color },
    #[display("Best for {}", color.title())]
    Best { color: Color },
    /// In place of a score.
    #[display("engine")]
    EnginesChoice,
    #[display("Reviewing: {percent}%")]
    Reviewing { percent: usize },
    #[display("Black's chances: {percent}%")]
    Chance { percent: u8 },
    #[display("{} (= lists)", counted(*games, "game"))]
    Games { games: usize },
    #[display("{} so far", counted(*games, "game"))]
    GamesSoFar { games: usize },
}

/// A list of games, and its columns.
#[derive(Clone, Debug, Display)]
pub enum ListText {
    #[display("{shown} of {}", counted(*games, "game"))]
    Games {
        shown: usize,
        games: usize,
    },
    #[display("{shown} of {} so far", counted(*games, "game"))]
    Reading {
        shown: usize,
        games: usize,
    },
    #[display("{shown} of {} with this position", counted(*games, "game"))]
    WithPosition {
        shown: usize,
        games: usize,
    },
    #[display("Type to filter by name, result, opening or event: {typed}_")]
    Filter {
        typed: String,
    },
    Game,
    Black,
    White,
    Result,
    Moves,
    Opening,
    Event,
}
