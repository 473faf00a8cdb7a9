//! What could not be written, and why a file was left as it was.

use derive_more::Display;

use crate::rules::Rule;
use crate::rules::word::counted;

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum WritingMessage {
    #[display("{format} can be read but not written")]
    ReadOnlyFormat { format: &'static str },
    #[display("a {format} file holds only one game")]
    SecondGame { format: &'static str },
    #[display(
        "its {moves} moves are too many for a page, which holds {limit}; \
         give --cut-variations {cut} to end the variations at move {cut}"
    )]
    TreeTooLarge { moves: usize, limit: usize, cut: usize },
    #[display(
        "its main line is too long for a page, which holds {limit} moves; `gomoku find --trim` cuts it at the end of the game"
    )]
    LineTooLong { limit: usize },
    #[display(
        "a page holds {mebibytes} MiB, and is full after {}; pick fewer with `gomoku find` or --game",
        counted(*games, "game")
    )]
    PageTooLarge { games: usize, mebibytes: usize },
    #[display("a page is always UTF-8; leave out --output-encoding")]
    PageIsUtf8,
    #[display("--cut-variations is for a page; give --to html")]
    CutIsForPage,
    #[display("the record could not be read in full")]
    IncompleteRecord,
    #[display("{format} has no way to write {point}, which is off its board")]
    OffBoard { format: &'static str, point: String },
    #[display(
        "{encoding} has no character `{character}` (U+{:04X}); give another --output-encoding",
        u32::from(*character)
    )]
    Unencodable { encoding: &'static str, character: char },
    #[display("a {format} file cannot be in {encoding}; give a code page, such as gbk or shift_jis")]
    NeedsCodePage { format: &'static str, encoding: String },
    #[display("gomoku: {game}: {why}")]
    NotWritten { game: String, why: String },
    #[display(
        "warning: the text is UTF-8, which RenLib and Rapfi will garble; \
         for them give --output-encoding, such as gbk or shift_jis"
    )]
    LibraryInUtf8,

    #[display("warning: {format} cannot hold {what}: left out of {game}")]
    LeftOutOfGame { format: &'static str, what: Loss, game: String },
    #[display("warning: {format} cannot hold {what}: left out of {games} games, first {first}")]
    LeftOutOfGames { format: &'static str, what: Loss, games: u64, first: String },
    #[display(
        "warning: {file} is written as a native record; name it .txt, and use `gomoku convert` for another format"
    )]
    NamedAsForeign { file: String },

    #[display("{file} was not replaced, since the run failed")]
    KeptAfterFailure { file: String },
    #[display("{file} and {} were not replaced, since the run failed", counted(*others, "other file"))]
    SeveralKeptAfterFailure { file: String, others: usize },
    #[display("{file} was not replaced, since not every game could be written; write to another file")]
    InputKeptForMissingGame { file: String },
    #[display(
        "{file} was not replaced, since its encoding was guessed or is damaged; \
         give --encoding, or write to another file"
    )]
    InputKeptForEncoding { file: String },
}

/// What `fmt --check` and `fmt --write` say about a file.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum FmtMessage {
    #[display("{file} is a {format} file and was left alone; `gomoku convert` makes a native one")]
    Foreign { file: String, format: &'static str },
    #[display("{file} is a packed file and was left alone; `gomoku convert` makes a native one")]
    Packed { file: String },
    #[display(
        "{file} is not UTF-8, and a wrong guess would spoil it: \
         if `gomoku fmt` shows its names right, give --encoding {encoding}"
    )]
    GuessedEncoding { file: String, encoding: &'static str },
    #[display("{file}: not canonical; run `gomoku fmt --write` on it")]
    NotCanonical { file: String },
    #[display("{file}: not canonical; run `gomoku fmt --write --encoding {encoding}` on it")]
    NotCanonicalNorUtf8 { file: String, encoding: &'static str },
}

/// Something of a record that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Display)]
pub(crate) enum Loss {
    #[display("setup stones")]
    SetupStones,
    #[display("the header {name}")]
    Header { name: String },
    #[display("the header {name} ({value})")]
    HeaderValue { name: &'static str, value: String },
    #[display("the header Rule ({rule}; it reads back as {implied})")]
    Rule { rule: Rule, implied: Rule },
    #[display("more headers")]
    MoreHeaders,
    #[display("that Black's overline was played, and lost the game")]
    OverlinePlayed,
    #[display("that the game is no draw (at its length it reads back as one)")]
    NotADraw,
    #[display("that it counts from 0 (read it with --origin 0)")]
    Origin,
    #[display("the order of the moves")]
    MoveOrder,
    #[display("variations")]
    Variations,
    #[display("a pass, or the moves after it")]
    Pass,
    #[display("comments before move 1")]
    GameComments,
    #[display("comments")]
    Comments,
    #[display("marks")]
    Marks,
    #[display("times")]
    Times,
    #[display("annotations")]
    Annotations,
    #[display("control characters")]
    ControlCharacters,
}
