//! How to fix a file, or which flag reads it.

use derive_more::Display;

use crate::message::Message;
use crate::rules::ParseError;

/// A suggested fix.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum ReadHelp {
    // The file.
    #[display("unpack it first")]
    Unpack,
    #[display("save the game as plain text, such as `h8 i9 j10`")]
    SaveAsText,
    #[display("check that it is the right file")]
    CheckFile,
    #[display("a record can be as short as `h8 i9 j10`")]
    ShortestRecord,
    #[display("add the moves, as in `h8 i9 j10`")]
    AddMoves,
    #[display("it is cut off, or in another format")]
    CutOffOrOtherFormat,
    #[display("get it again")]
    GetItAgain,
    #[display("save the game again")]
    SaveAgain,

    // Flags.
    #[display("save it as UTF-8, or give --encoding")]
    GiveEncoding,
    #[display("{help}; the encoding was guessed to be {encoding}, and --encoding names another")]
    OrGiveEncoding { help: Box<Message>, encoding: &'static str },
    #[display("state it with --origin 0 or --origin 1")]
    GiveOrigin,
    #[display("state it with --size")]
    GiveSize,
    #[display("state the rule with --rule")]
    GiveRule,
    #[display("say where the moves are with --pattern, as in --pattern '(?<x>\\d+)/(?<y>\\d+)'")]
    GivePattern,
    #[display("if they are White's, give --swap-colors")]
    SwapColors,
    #[display("add the move; if the first player is called White, give --swap-colors")]
    WhiteStarts,
    #[display("say which with --from lines or --from native")]
    LinesOrNative,
    #[display("leave out --skip-i, or mend the point")]
    LeaveOutSkipI,
    #[display("if each line is a game, give --from lines; if not, {help}")]
    LinesOrElse { help: Box<Message> },
    #[display("check that it is the right file; if it is gomoku, give --from {format}")]
    CheckFileOrGiveFormat { format: &'static str },
    #[display("--max-game-size {mebibytes}M would open it")]
    RaiseLimitTo { mebibytes: usize },
    #[display("raise --max-game-size")]
    RaiseLimit,
    #[display("if it really is one game, raise --max-game-size")]
    RaiseLimitForOneGame,
    #[display("take that game out of the file")]
    RemoveGame,

    // Points.
    #[display("write a point as one letter and a row, as in h8, or `pass`; other words go in {{braces}}")]
    WritePoint,
    #[display(
        "write a point as one letter and a row, as in h8; to read another notation, describe a move with --pattern"
    )]
    WritePointOrGivePattern,
    #[display("write every point of a game in one way, either as in h8 or as in 7,7")]
    OneNotation,
    #[display("write the letter first, as in h8")]
    LetterFirst,
    #[display("write the row right after the letter, as in h8")]
    RowAfterLetter,
    #[display("a result goes on a line of its own, as in `Result: black`; other words go in {{braces}}")]
    ResultOnOwnLine,
    #[display("a move's number ends in a dot, as in `1. h8`")]
    NumberEndsInDot,
    #[display("if it is a move, write it as the others are; if not, start its line with `# `")]
    MendLogLine,
    #[display(
        "if it was played, write it as the other moves are; if not, remove it or start its line with `# `"
    )]
    PlayOrComment,
    #[display("write a move as the other moves are; for a name, number the moves from `1.`")]
    NameOrMove,
    #[display("label it, as in `Size: 15` or `Moves: 9`")]
    LabelSize,
    #[display("start it with `#`")]
    MarkTitle,
    #[display("a move is as in {example}")]
    MoveIsAsIn { example: &'static str },
    #[display("that is `{example}`")]
    ThatIs { example: &'static str },
    #[display("write {example}")]
    Write { example: &'static str },

    // Numbers and players.
    #[display("if a new game starts here, put `---` on a line before it")]
    PartTheGames,
    #[display("a move seems to be missing before it; add it, or mend the numbers")]
    MoveMissing,
    #[display("a move seems to be written twice before it; remove it, or mend the numbers")]
    MoveRepeated,
    #[display("add the move, or remove the number")]
    AddMoveOrRemoveNumber,
    #[display("add the moves that are missing, or mend the count")]
    MendCount,
    #[display("call each of the two players by one name")]
    TwoPlayers,
    #[display("make them agree")]
    MakeThemAgree,

    // Headers.
    #[display("{expected}")]
    Expected { expected: ParseError },
    #[display("{expected}; a value runs to the end of its line, `#` included")]
    ExpectedWithoutRemark { expected: ParseError },
    #[display("write `{meant}:`, or `X-{name}:` for a header of your own")]
    SpellHeader { meant: &'static str, name: String },
    #[display("rename it")]
    RenameHeader,
    #[display("start the line with `{header}:`")]
    AddColon { header: &'static str },
    #[display("remove one; if a new game starts here, put `---` on a line before it")]
    RemoveRepeatedHeader,
    #[display("remove one")]
    RemoveOne,
    #[display("use a later release")]
    UseLaterRelease,
    #[display("list the stones as in `h8 i9 j10`")]
    ListStones,
    #[display("list each point once")]
    ListPointsOnce,
    #[display("it must be square, with 5 to 26 lines")]
    SquareBoard,

    // Notes and variations.
    #[display("end it with `{bracket}`")]
    CloseWith { bracket: char },
    #[display("end it with `]` on the same line")]
    CloseAnnotation,
    #[display("check that each is closed")]
    CloseVariations,
    #[display(
        "if those were played, end it with `}}` before them; if not, write its inner brace as `\\u{{7b}}`"
    )]
    CloseCommentEarlier,
    #[display("notes do not nest; inside one, write `\\{bracket}`")]
    EscapeBracket { bracket: char },
    #[display("write `[name=value]`, or a time such as `[12.5s]`; other words go in {{braces}}")]
    WriteAnnotation,
    #[display("put it after that move; a comment goes in {{braces}}")]
    MoveVariation,
    #[display("remove it; a comment goes in {{braces}}")]
    RemoveEmptyVariation,
    #[display("remove it")]
    RemoveIt,

    // Grids and tables.
    #[display("a board is square, with `.`, `X` and `O`, or 0, 1 and 2, on every point")]
    SquareGrid,
    #[display("make the grid and the moves agree, or keep only one of them")]
    GridOrMoves,
    #[display("name them in a first row, as in `x,y`, or give --from log")]
    NameColumns,
    #[display("the row needs a point, as two whole numbers or as in h8")]
    RowNeedsPoint,
    #[display("give each move a row, and each column a name of its own")]
    RowAMove,
    #[display("a row is missing or out of order; for several games in one table, add a column `game`")]
    RowMissing,
    #[display("for several games in one table, add a column `game`")]
    AddGameColumn,
    #[display("mend the cell, or rename the column if it means something else")]
    MendCell,

    // JSON.
    #[display("write it as `gomoku convert --to json` does; for another program's JSON, give --from log")]
    OwnJson,
    #[display("mend the JSON, or save the game again")]
    MendJson,

    // SGF.
    #[display("a game is `(;...)`; look for a `)` too many before this")]
    SgfGame,
    #[display("the game is cut off, or lacks a `)`")]
    SgfCutOff,
    #[display("a property is as in B[hh]; the game may be cut off, or a `]` in a text may lack its `\\`")]
    SgfProperty,
    #[display("a point is two letters, as in {example}")]
    SgfPoint { example: &'static str },
    #[display("mend or remove it; XH[Name:value] holds a native header")]
    SgfHeader,
    #[display("save that position as a game of its own, with AB and AW in its first node")]
    SavePositionAlone,

    // Other programs' formats.
    #[display("a game is `year,number=[black,white,result,moves,5A,swap]`")]
    BdtGame,
    #[display("that is +, -, = or nothing; a name cannot hold a comma")]
    BdtResult,
    #[display("a move is two hexadecimal digits, as in 88")]
    BdtMove,
    #[display("copy the whole link; its points follow the `#`, as in https://www.gomocalc.com/#/h8h9")]
    WholeLink,
    #[display("points are run together, as in H8H9I8")]
    PointList,
    #[display("write a point as one letter and a row, as in h8; a result word goes first on the line")]
    LinesMove,
    #[display("a move is its offset from the centre, as in `0,-1`")]
    OffsetsMove,
    #[display("a move is a line such as `8,8,120`: the column, the row and the milliseconds")]
    PiskvorkMove,
    #[display("the result ends a game")]
    ResultEndsGame,
    #[display("the game is cut off; it ends in 1-0, 0-1, 1/2-1/2 or *")]
    PgnEnding,
    #[display("get the file again, or save it anew from RenLib")]
    SaveFromRenLib,
    #[display("the file is cut off, or its XML is damaged here")]
    DamagedXml,
    #[display("remove its <!DOCTYPE>")]
    RemoveDoctype,
    #[display("it is 1, 0.5, 0 or empty")]
    RifResult,
    #[display("put all its moves in one")]
    OneMoveElement,
    #[display("the file starts with the height, the width and the number of stones, a line each")]
    SavStart,
    #[display("a move is a row and a column, as in `7 7`")]
    SavMove,
}
