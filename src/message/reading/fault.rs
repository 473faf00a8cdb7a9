//! What is wrong with a file.

use derive_more::Display;

use super::header::HeaderError;
use crate::rules::Size;

/// A field that holds the file's own text has it in backquotes, cut short.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum ReadFault {
    // Any format.
    #[display("{text} is not {expected}")]
    Unexpected { text: String, expected: Expected },
    #[display("the text stops short of {expected}")]
    StopsShort { expected: Expected },
    #[display("this is {kind}, not a game record")]
    NoRecord { kind: FileKind },
    #[display("this is a record of {game}, not of gomoku or renju")]
    AnotherGame { game: OtherGame },
    #[display("there is no game in it")]
    NoGame,
    #[display("the game has no move, setup stone or result")]
    EmptyGame,
    #[display("some bytes are not text in the file's encoding")]
    BadBytes,
    #[display("the board cannot be {width}x{height}")]
    BadSize { width: i32, height: i32 },
    #[display("under --skip-i there is no column i")]
    NoColumnI,
    #[display("the file announces {stated} moves and holds {moves}")]
    CountDiffers { stated: usize, moves: usize },
    #[display("this is not the result that the record has already given")]
    TwoResults,

    // Limits.
    #[display("the game is larger than {limit} MiB")]
    LargerThanMiB { limit: usize },
    #[display("the game is larger than {limit} bytes")]
    LargerThanBytes { limit: usize },
    #[display("the game has more than {limit} moves or notes")]
    TooManyMoves { limit: usize },
    #[display("the game has more than {limit} rows")]
    TooManyRows { limit: usize },
    #[display("there are more setup stones than any board has points")]
    TooManySetupStones,
    #[display("variations are nested more than {limit} deep")]
    NestedTooDeep { limit: usize },
    #[display("the game over the limit shows no end, so the rest was not read")]
    OversizedGameHasNoEnd,

    // Headers.
    #[display("{error}")]
    Header { error: HeaderError },
    #[display("{name}: {error}")]
    NamedHeader { name: String, error: HeaderError },
    #[display("the header {header} is given twice")]
    HeaderRepeated { header: &'static str },
    #[display("{header} cannot be empty")]
    EmptyHeader { header: &'static str },
    #[display("{header} cannot be {value}")]
    BadHeaderValue { header: &'static str, value: String },
    #[display("this looks like the header {header}, without its colon")]
    HeaderWithoutColon { header: &'static str },

    #[display("the result {text} was not understood, so none is declared")]
    UnknownResult { text: String },
    #[display("the rule {text} is not one that gomoku knows")]
    UnknownRule { text: String },

    // Numbers and players.
    #[display("it is numbered {written}, where {expected} was due")]
    Misnumbered { written: usize, expected: usize },
    #[display("it is numbered {written}, where no number was due")]
    NumberNotDue { written: usize },
    #[display("the number {written} has no move")]
    NumberWithoutMove { written: usize },
    #[display("{name} is a third player")]
    ThirdPlayer { name: String },
    #[display("White has the first move here, so Black's may be lost")]
    WhiteStarts,

    // Text that may be moves.
    #[display("{text} may hold a move, and was not played")]
    MayBeMove { text: String },
    #[display("{text} was played, but it may be a player's name")]
    MayBeName { text: String },
    #[display("{text} was read as a player's name, but it may be a move")]
    NameMayBeMove { text: String },
    #[display("{text} may be a point too, and was not played")]
    MayBePoints { text: String },
    #[display("{text} was read as the board's size or the number of moves, but it may be a move")]
    TakenAsSize { text: String },
    #[display("this line was taken as a title")]
    TakenAsTitle,
    #[display("this line was taken as a comment")]
    TakenAsComment,

    // Two readings.
    #[display("nothing shows whether the points count from 0 or from 1, so 0 was taken")]
    OriginAssumed,
    #[display("the cells' numbers depend on the board, which was taken to be {size}")]
    CellsOnAssumedSize { size: Size },
    #[display("some stones do not fit 15x15, so the board was taken to be 20x20")]
    GrownTo20,
    #[display("this was read as a game a line, but it also reads as one native game")]
    AlsoOneGame,
    #[display("nothing shows which stones are Black's, so `{symbol}` was taken")]
    SymbolTakenAsBlack { symbol: char },

    // The native record.
    #[display("this comment is never closed")]
    OpenComment,
    #[display("this annotation is never closed")]
    OpenAnnotation,
    #[display("this variation is never closed")]
    OpenVariation,
    #[display("this `{bracket}` closes nothing")]
    ClosesNothing { bracket: char },
    #[display("this `)` closes no variation")]
    ClosesNoVariation,
    #[display("this variation has no move")]
    EmptyVariation,
    #[display("a variation has no move before it to replace")]
    VariationBeforeMove,
    #[display("this comment runs over moves and into the next one")]
    CommentOverMoves,

    // Grids.
    #[display("there is no grid here")]
    NoGrid,
    #[display("this row is part of no whole grid")]
    StrayRow,
    #[display("this row has {points} points, in a grid of {rows} rows")]
    RaggedRow { points: usize, rows: usize },
    #[display("this row has a point that is neither empty nor one of the two colours")]
    UnknownCell,
    #[display("the {stones} stones of this grid are not those of the {moves} moves, which were judged")]
    GridDiffersFromMoves { stones: usize, moves: usize },

    // Tables.
    #[display("no row names the table's columns")]
    NoHeaderRow,
    #[display("the column `{name}` is given twice")]
    ColumnRepeated { name: String },
    #[display("{header} changes in the middle of the game")]
    HeaderChanges { header: &'static str },
    #[display("a quote in this row is never closed")]
    OpenQuote,
    #[display("this row has more cells than the header row")]
    TooManyCells,

    // JSON.
    #[display("this JSON is not a game record: {why}")]
    BadJson { why: String },
    #[display("this JSON is not a game record: it has no list of moves and no grid")]
    JsonWithoutMoves,
    #[display("variation {variation} branches from a move that is not there")]
    VariationFromNowhere { variation: usize },

    // SGF.
    #[display("this `(` is never closed")]
    OpenBracket,
    #[display("{name} is given twice, with two meanings")]
    PropertyRepeated { name: String },
    #[display("the property {name} adds stones in mid-game, which no game of gomoku does")]
    AddsStones { name: String },
    #[display("the property AE removes stones, which no game of gomoku does")]
    RemovesStones,

    // Other programs' formats.
    #[display("the tag says {tag}, and the moves end in {last_word}")]
    TagDiffers { tag: String, last_word: String },
    #[display("this does not start as a RenLib library does")]
    NoRenLibHeader,
    #[display("the library is cut off in the node at byte {at}")]
    LibraryCutOff { at: usize },
    #[display("the library goes on after the end of its tree, at byte {at}")]
    LibraryGoesOn { at: usize },
    #[display("the library ends before a variation that it announces")]
    LibraryLacksVariation,
    #[display("the file is cut off before </database>")]
    DatabaseCutOff,
    #[display("this XML declares entities, which a RenjuNet database never does")]
    XmlEntities,
    #[display("the game has a second <move>")]
    SecondMoveElement,
    #[display("a wzq file has {expected} numbers, and this has not")]
    WzqLength { expected: usize },
    #[display("the list of moves has a stone that the board has not")]
    StoneNotOnBoard,
}

/// What should have stood in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum Expected {
    #[display("a move")]
    Move,
    #[display("a point")]
    Point,
    #[display("an annotation")]
    Annotation,
    #[display("a game")]
    Game,
    #[display("a result")]
    Result,
    #[display("a size")]
    Size,
    #[display("a tag")]
    Tag,
    #[display("a whole number")]
    WholeNumber,
    #[display("the closing `{bracket}`")]
    Closing { bracket: char },
    #[display("a move or the closing `}}`")]
    MoveOrEnd,
    #[display("a link to a position")]
    Link,
    #[display("inside a game")]
    InsideGame,
    #[display("a whole SGF property")]
    SgfProperty,
    #[display("an SGF point")]
    SgfPoint,
    #[display("the six fields of a game")]
    BdtFields,
    #[display("the start of a C5 record")]
    C5Start,
    #[display("the first line of a psq file")]
    PsqStart,
    #[display("the end of a <game>")]
    EndOfGameElement,
}

/// What a file is that is no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum FileKind {
    #[display("a picture ({format})")]
    Picture { format: &'static str },
    #[display("a document ({format})")]
    Document { format: &'static str },
    #[display("an archive ({format})")]
    Archive { format: &'static str },
    #[display("a program")]
    Program,
    #[display("an SQLite database")]
    Database,
    #[display("a web page")]
    WebPage,
    #[display("XML with no RenjuNet <database>")]
    OtherXml,
    #[display("binary data")]
    Binary,
}

/// A game that is not gomoku.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum OtherGame {
    #[display("Go")]
    Go,
    #[display("{name}")]
    Named { name: &'static str },
    #[display("another game ({code})")]
    Coded { code: String },
    #[display("chess, or another game in PGN")]
    Pgn,
    #[display("PlayOK's game type {game_type}")]
    PlayOk { game_type: String },
}
