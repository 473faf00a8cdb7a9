//! How to fix a file, or which flag reads it.

use crate::message::Message;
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
    OrGiveEncoding { help: Box<Message>, encoding: &'static str },
    GiveOrigin,
    GiveSize,
    GiveRule,
    GivePattern,
    SwapColors,
    WhiteStarts,
    LinesOrNative,
    LeaveOutSkipI,
    LinesOrElse { help: Box<Message> },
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
    MendLogLine,
    PlayOrComment,
    RemoveTakenBack,
    NameOrMove,
    LabelSize,
    MarkTitle,
    MoveIsAsIn { example: &'static str },
    ThatIs { example: &'static str },
    Write { examples: Vec<&'static str> },

    // Numbers and players.
    PartTheGames,
    MoveMissing,
    MoveRepeated,
    AddMoveOrRemoveNumber,
    MendCount,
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
    GridOrMoves,
    NameColumns,
    RowNeedsPoint,
    RowAMove,
    RowMissing,
    AddGameColumn,
    MendCell,

    // JSON.
    OwnJson,
    MendJson,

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
