//! What is wrong with a file.

use crate::message::wording::worded;
use crate::record::HeaderError;

/// A field that holds the file's own text has it in backquotes, cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    // Any format.
    Unexpected { text: String, expected: Expected },
    StopsShort { expected: Expected },
    NoRecord { kind: FileKind },
    HoldsNoMoves { kind: FileKind },
    AnotherGame { game: OtherGame },
    NoGame,
    EmptyGame,
    BadBytes,
    BadSize { width: i32, height: i32 },
    NoColumnI,
    CountDiffers { stated: usize, moves: usize },
    FactsDiffer,
    TwoResults,

    // Limits.
    LargerThanMiB { limit: usize },
    LargerThanBytes { limit: usize },
    TooManyMoves { limit: usize },
    TooManyRows { limit: usize },
    TooManySetupStones,
    NestedTooDeep { limit: usize },
    OversizedGameHasNoEnd,

    // Headers.
    Header { error: HeaderError },
    NamedHeader { name: String, error: HeaderError },
    HeaderRepeated { header: &'static str },
    EmptyHeader { header: &'static str },
    BadHeaderValue { header: &'static str, value: String },
    HeaderWithoutColon { header: &'static str },

    UnknownResult { text: String },
    UnknownRule { text: String },

    // Numbers and players.
    Misnumbered { written: usize, expected: usize },
    NumberNotDue { written: usize },
    NumberWithoutMove { written: usize },
    ThirdPlayer { name: String },
    WhiteStarts,

    // Text that may be moves.
    MayBeMove { text: String },
    MayLackDigit { text: String },
    MayBeName { text: String },
    NameMayBeMove { text: String },
    MayBePoints { text: String },
    UnreadValue { value: String },
    PlayersMayBeColors { encoding: &'static str },
    TakenAsSize { text: String },
    TakenAsTitle,
    TakenAsComment,

    // Two readings.
    TwoReadings { text: String },
    OriginAssumed,
    CellsNeedSize,
    MaySkipI,
    GrownTo20,
    AlsoOneGame,
    SymbolTakenAsBlack { symbol: String },

    // The native record.
    OpenComment,
    OpenAnnotation,
    OpenVariation,
    ClosesNothing { bracket: char },
    ClosesNoVariation,
    EmptyVariation,
    VariationBeforeMove,
    CommentOverMoves,

    // Grids.
    NoGrid,
    StrayRow,
    RaggedRow { points: usize, rows: usize },
    GridNotSquare { columns: usize, rows: usize },
    GridDoesNotFollow,
    MayBeTwoLists,
    MayBeWinningLine,
    GridAmongValues,
    MayBeOnePlayer,
    OtherRowLength { length: i32 },
    UnknownCell,
    GridDiffersFromMoves { stones: usize, moves: usize },

    // Tables.
    NoHeaderRow,
    HeaderChanges { header: &'static str },
    OpenQuote,
    TooManyCells,

    // JSON.
    BadJson { why: String },
    JsonWithoutMoves,
    VariationFromNowhere { variation: usize },

    // SGF.
    OpenBracket,
    PropertyRepeated { name: String },
    AddsStones { name: String },
    RemovesStones,

    // Other programs' formats.
    TagDiffers { tag: String, last_word: String },
    NoRenLibHeader,
    LibraryCutOff { at: usize },
    LibraryGoesOn { at: usize },
    LibraryLacksVariation,
    DatabaseCutOff,
    XmlEntities,
    SecondMoveElement,
    WzqLength { expected: usize },
    StoneNotOnBoard,
}

/// What should have stood in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Move,
    Point,
    Annotation,
    Game,
    Result,
    Size,
    Tag,
    WholeNumber,
    Closing { bracket: char },
    MoveOrEnd,
    Link,
    InsideGame,
    SgfProperty,
    SgfPoint,
    BdtFields,
    C5Start,
    PsqStart,
    EndOfGameElement,
}

/// What a file is that is no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Picture { format: &'static str },
    Document { format: &'static str },
    Archive { format: &'static str },
    Program,
    Database,
    SourceCode,
    Settings,
    WebPage,
    OtherXml,
    Binary,
}

/// A game that is not gomoku.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OtherGame {
    Go,
    Othello,
    Chess,
    Backgammon,
    Named { name: &'static str },
    Coded { code: String },
    Pgn,
    PlayOk { game_type: String },
}

worded!(ReadError, Expected, FileKind, OtherGame);
