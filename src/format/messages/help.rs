//! How to fix a file, or which flag reads it.

use crate::message::wording::worded;
use crate::rules::ParseError;

/// A suggested fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadHelp {
    // The file.
    Unpack,
    SaveAsText,
    CheckFile,
    ShortestRecord,
    AddMoves,
    CutOffOrOtherFormat,
    GetItAgain,
    SaveAgain,

    // Flags.
    GiveEncoding,
    OrGiveEncoding { help: String, encoding: &'static str },
    GiveOrigin,
    GiveSize,
    GiveRule,
    GiveSplit,
    GiveSelect,
    GiveSkipI,
    ExplainValue,
    FixJsonMove,
    SaveAsTextOrGiveEncoding,
    GivePattern,
    SwapColors,
    WhiteStarts,
    LinesOrNative,
    LeaveOutSkipI,
    CheckFileOrGiveFormat { format: &'static str },
    RaiseLimitTo { mebibytes: usize },
    RaiseLimit,
    RaiseLimitForOneGame,
    RemoveGame,

    // Points.
    WritePoint,
    WritePointOrGivePattern,
    OneNotation,
    LetterFirst,
    RowAfterLetter,
    ResultOnOwnLine,
    NumberEndsInDot,
    FixLogLine,
    PlayOrComment,
    NameOrMove,
    LabelSize,
    MarkTitle,
    MoveIsAsIn { example: &'static str },
    ThatIs { example: &'static str },
    Write { examples: Vec<&'static str> },

    // Numbers and players.
    SeparateGames,
    MoveMissing,
    MoveRepeated,
    AddMoveOrRemoveNumber,
    FixCount,
    TwoPlayers,
    MakeThemAgree,

    // Headers.
    Expected { expected: ParseError },
    ExpectedWithoutRemark { expected: ParseError },
    SpellHeader { meant: &'static str, name: String },
    RenameHeader,
    AddColon { header: &'static str },
    RemoveRepeatedHeader,
    RemoveOne,
    UseLaterRelease,
    ListStones,
    ListPointsOnce,
    SquareBoard,

    // Notes and variations.
    CloseWith { bracket: char },
    CloseAnnotation,
    CloseVariations,
    CloseCommentEarlier,
    EscapeBracket { bracket: char },
    WriteAnnotation,
    MoveVariation,
    RemoveEmptyVariation,
    RemoveIt,

    // Grids and tables.
    SquareGrid,
    GridAlone,
    LeaveOutWinningLine,
    GridOrMoves,
    PrintLastGrid,
    NameTheLists,
    LogBothPlayers,
    OnlyFiveInARow,
    NameColumns,
    RowNeedsPoint,
    RowAMove,
    AddGameColumn,
    FixCell,

    // JSON.
    OwnJson,
    FixJson,

    // SGF.
    SgfGame,
    SgfCutOff,
    SgfProperty,
    SgfPoint { example: &'static str },
    SgfHeader,
    SavePositionAlone,

    // Other programs' formats.
    BdtGame,
    BdtResult,
    BdtMove,
    WholeLink,
    PointList,
    LinesMove,
    OffsetsMove,
    PiskvorkMove,
    ResultEndsGame,
    PgnEnding,
    SaveFromRenLib,
    DamagedXml,
    RemoveDoctype,
    RifResult,
    OneMoveElement,
    SavStart,
    SavMove,
}

worded!(ReadHelp);
