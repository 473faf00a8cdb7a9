//! What the editor and `merge` say.

use std::path::PathBuf;

use derive_more::Display;

use super::Message;
use super::reading::HeaderError;
use super::writing::Loss;
use crate::rules::word::counted;
use crate::rules::{Outcome, Point, Rule, Size};

/// Why a command was not carried out.
#[derive(Clone, Debug, Display)]
pub(crate) enum Refusal {
    #[display("Refused: {fault}.")]
    Illegal { fault: Message },
    #[display("Refused: {fault}. To remove the result, type: header Result:")]
    ContradictsResult { fault: Message },
    #[display("Refused: {point} is off a {size} board.")]
    OffBoard { point: Point, size: Size },
    #[display("Refused: {error}.")]
    Header { error: HeaderError },
    #[display("No move has been played here.")]
    NoMoveYet,
    #[display("This line has {}.", counted(*moves, "move"))]
    LineLength { moves: usize },
    #[display("The record is as large as it may be; raise --max-game-size.")]
    TooLarge,
    #[display("Type it as: {usage}")]
    Usage { usage: &'static str },
    #[display("Type {command} with nothing after it.")]
    TakesNothing { command: String },
    #[display("`{typed}` is neither moves nor a command; type help for the list.")]
    Unknown { typed: String },
}

/// What has happened, where the board does not show it.
#[derive(Clone, Debug, Display)]
pub(crate) enum Notice {
    #[display("There is nothing to undo.")]
    NothingToUndo,
    #[display("There is nothing to redo.")]
    NothingToRedo,
    #[display("The main line no longer ends the game, so the Result header was removed.")]
    ResultRemoved,
    #[display("The Result header is now {outcome}, as on the board.")]
    ResultChanged { outcome: Outcome },
    #[display("Saved {}.", path.display())]
    Saved { path: PathBuf },
    #[display("Unsaved edits of {file} were recovered. Keep them with save, or drop them with quit!")]
    Recovered { file: String },
    #[display("The file has changed since some edits were left unsaved. That version is now in {}", copy.display())]
    RecoveredApart { copy: PathBuf },
    #[display("Game {number} of this file has unsaved edits; --game {number} brings them back.")]
    OtherGameUnsaved { number: usize },
    #[display("The edits are not saved. They come back when you edit {} again.", path.display())]
    LeftUnsaved { path: PathBuf },
    #[display("Edits will not survive a crash, so save often: {cause}.")]
    NoJournal { cause: String },
}

#[derive(Clone, Debug, Display)]
pub(crate) enum CannotOpen {
    #[display("it cannot be read: {cause}")]
    System { cause: String },
    #[display("it is not a file")]
    NotAFile,
    #[display("it is larger than {limit} MiB; pick the game out with `gomoku convert --game N`")]
    TooLarge { limit: u64 },
    #[display("a packed file cannot be edited; unpack it, or make a copy with `gomoku convert`")]
    Packed,
    #[display("it has only {}", counted(*games, "game"))]
    NoSuchGame { games: usize },
    #[display("it cannot be read in full, so saving would lose a part of it: {fault}")]
    Unread { fault: String },
    #[display("a file of this kind can be read but not written; end its name in .txt or .sgf")]
    ReadOnlyName,
}

#[derive(Clone, Debug, Display)]
pub(crate) enum CannotSave {
    #[display("Not saved: this format can be read but not written. Save a copy, as with: save copy.txt")]
    ReadOnlyFormat,
    #[display("Not saved: {encoding} has no {character}. A copy can have it, as with: save copy.txt")]
    Character { character: char, encoding: &'static str },
    #[display("Not saved: the file has changed since it was opened. Save a copy, as with: save copy.txt")]
    ChangedMeanwhile,
    #[display("Not saved: {cause}.")]
    Unwritable { cause: String },
    #[display("Game {number} is in the way. {why}")]
    OtherGame { number: usize, why: Box<CannotSave> },
    #[display("Not saved: {}. To save all the same, type: save!", sentences(losses))]
    WouldLose { losses: Vec<SaveLoss> },
}

/// What a save would cost.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum SaveLoss {
    #[display("{format} cannot hold {what}")]
    NotHeld { format: &'static str, what: Loss },
    #[display("the file's {} would be left out", counted(*games, "other game"))]
    OtherGames { games: usize },
    #[display("bytes that are not text would be replaced")]
    BadBytes,
    #[display("the points and colours would be written in the usual way, not as the flags read them")]
    Axes,
    #[display("the game would not be read back as it is here")]
    ReadsBackDifferently,
    #[display("{} would be overwritten", path.display())]
    Overwrites { path: PathBuf },
}

fn sentences(losses: &[SaveLoss]) -> String {
    losses.iter().map(SaveLoss::to_string).collect::<Vec<_>>().join("; ")
}

/// A question that one letter answers.
#[derive(Clone, Debug, Display)]
pub(crate) enum EditQuestion {
    #[display("Careful: {}. Save all the same? y yes, n no", sentences(losses))]
    Lose { losses: Vec<SaveLoss> },
    #[display("Save the edits first? y save, n drop them, Esc stay")]
    SaveFirst,
    #[display("Save the edits first? [y/n]")]
    SaveFirstInLines,
}

/// The editor, line by line.
#[derive(Clone, Debug, Display)]
pub(crate) enum EditLine {
    #[display("Editing {file}. Type moves such as h8 i9, or help.")]
    Welcome { file: String },
    #[display("line {line}: {message}")]
    At { line: usize, message: String },
    #[display("The line is longer than {limit} MiB.")]
    TooLong { limit: u64 },
}

/// Why a game was left out of a merge.
#[derive(Clone, Debug, Display)]
pub(crate) enum CannotMerge {
    #[display("left out: its board is {own}, and that of the games before it {others}")]
    Size { own: Size, others: Size },
    #[display("left out: its rule is {own}, and that of the games before it {others}; --rule gives them one")]
    Rule { own: Rule, others: Rule },
    #[display("left out: it starts from another position than the games before it")]
    Start,
    #[display("left out: it is invalid; `gomoku edit` opens it at an illegal move")]
    Invalid,
    #[display("the merged tree is invalid: {fault}")]
    InvalidTree { fault: String },
}
