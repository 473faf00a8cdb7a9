//! The referee's errors and warnings, and the fixes that it suggests.

use derive_more::Display;

use super::verdict::{BoardState, GameResult};
use super::zone::ZoneName;
use crate::rules::word::list;
use crate::rules::{
    Color, Foul, Fouls, IllegalMove, Move, OpeningRule, Outcome, Point, Reason, Rule, Size, Zone,
};

/// A `point` that is text is spelt as in the record, since it may lie on no board.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum RefereeFault {
    #[display("the record says {stated}, but is judged as {used}")]
    Overridden { stated: TermValue, used: TermValue },

    #[display("{point} is set up twice")]
    SetUpTwice { point: String },
    #[display("both Black and White have a winning row")]
    BothHaveWon,
    #[display("no game of {rule} reaches {black} Black stones and {white} White ones: {why}")]
    ImpossibleStoneCounts { rule: Rule, black: usize, white: usize, why: StoneCountFault },

    #[display("no game on {size} can have more than {max_moves} moves")]
    TooManyMoves { size: Size, max_moves: usize },
    #[display("the record gives {point} to {}", color.title())]
    WrongColor { point: String, color: Color },
    #[display("{illegal}")]
    Illegal { illegal: IllegalMove },
    #[display("{point} is off a {size} board")]
    OffBoard { point: String, size: Size },
    #[display("the game was over: {result}")]
    AfterEnd { result: GameResult<'static> },
    #[display("{played} breaks the opening rule {rule}")]
    BreaksOpeningRule { played: Move, rule: OpeningRule },

    #[display("{point} is forbidden ({foul}), but White did not claim it")]
    FoulLapsed { point: Point, foul: Foul },
    #[display("{point} is forbidden ({foul}), but White has yet to claim it")]
    FoulPending { point: Point, foul: Foul },
    #[display("a row of {length} wins only because the rule is assumed to be freestyle")]
    WinsByAssumedRule { length: usize },
    #[display("the reason {reason} is given without a result")]
    ReasonWithoutResult { reason: Reason },
    #[display("the result {outcome} cannot have the reason {reason}")]
    ReasonDoesNotFit { outcome: Outcome, reason: Reason },
    #[display("the record declares {outcome}, but {board}")]
    ResultNotOnBoard { outcome: Outcome, board: Box<BoardState> },
    #[display("the record declares {outcome} ({reason}), but {board}")]
    ReasonNotOnBoard { outcome: Outcome, reason: Reason, board: Box<BoardState> },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum RefereeHelp {
    #[display("make the record say {used}, or judge it with --{} {stated}", stated.flag())]
    MatchTheFlag { stated: TermValue, used: TermValue },

    #[display("list each point once")]
    ListEachPointOnce,
    #[display("a game ends at the first five: remove the stones played after it")]
    RemoveStonesAfterFive,
    #[display("check the grid; X or 1 is Black, and O or 2 is White")]
    CheckTheGrid,
    #[display("add Black's first move; if the first player is called White, give --swap-colors")]
    AddMoveOrSwapColors,
    #[display(
        "White seems to have moved first; if the first player is White, O or 2 in this file, give --swap-colors"
    )]
    SwapColors,

    #[display(
        "if a new game starts here, put `---` on a line before it; for a game a line, use --from lines"
    )]
    SeparateGames,
    #[display("give a free point; {}", Self::SeparateGames)]
    FreePointOrSeparateGames,
    #[display("give a free point, or remove the move if it was written twice")]
    FreePointOrRemoveMove,
    #[display("a move by {} is missing before it; write `pass` if there was none", color.title())]
    AddMissingMove { color: Color },
    #[display("move {number} must be {}", ZoneName::new(*zone, *size))]
    PlayInZone { number: usize, zone: Zone, size: Size },

    #[display("remove the moves, or mend the setup stones")]
    RemoveAllMoves,
    #[display("remove the moves after move {last}")]
    RemoveMovesAfter { last: usize },
    #[display("{remove}, or use --fouls claim if White did not claim the foul")]
    RemoveOrClaimFouls { remove: Box<Self> },
    #[display("{remove}, or use --rule standard if only exactly five win")]
    RemoveOrStandardRule { remove: Box<Self> },

    #[display("is this --size {lines}? Here {extent}")]
    TrySize { lines: i32, extent: BoardExtent },
    #[display("is this --size {lines}? Or, with no column i, --skip-i? Here {extent}")]
    TrySizeOrSkipI { lines: i32, extent: BoardExtent },
    #[display("{extent}; if the file counts differently, see --origin and --size")]
    TryOrigin { extent: BoardExtent },
    #[display("if the board was larger, give --size")]
    GiveSize,
    #[display("{extent}")]
    StayOnBoard { extent: BoardExtent },

    #[display("--fouls lose ends the game there")]
    UseFoulsLose,
    #[display("state it with a Rule header or --rule")]
    StateRule,
    #[display("add `Result: black` or `Result: white`")]
    AddResult,
    #[display("remove the reason, or give the result")]
    RemoveReason,
    #[display("with that result the reason is {}", list(reasons, "or"))]
    UseFittingReason { reasons: Vec<Reason> },
    #[display("make the result {outcome}, or check the moves and the rule ({rule})")]
    CorrectResult { outcome: Outcome, rule: Rule },
    #[display("add any moves that are missing, or give the true reason")]
    AddMovesOrCorrectReason,
    #[display("add the forbidden move, which some programs leave out, and judge by renju")]
    AddForbiddenMove,
    #[display("the header `Move-Limit: {moves}` would put the draw on the board")]
    AddMoveLimit { moves: usize },
    #[display("say why, as with `Reason: {reason}`")]
    AddReason { reason: Reason },
}

/// Why no game can reach a grid's numbers of stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum StoneCountFault {
    #[display("{} has a winning row, so {} has played after the end", winner.title(), winner.opponent().title())]
    PlayedAfterWin { winner: Color },
    #[display("Black moves first, so has as many stones as White or one more")]
    NotAlternating,
}

/// One of the terms that both a header and a flag can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum TermValue {
    Rule(Rule),
    Size(Size),
    Fouls(Fouls),
}

impl TermValue {
    const fn flag(self) -> &'static str {
        match self {
            Self::Rule(_) => "rule",
            Self::Size(_) => "size",
            Self::Fouls(_) => "fouls",
        }
    }
}

/// Which points a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("columns run from a to {} and rows from 1 to {}", size.last_letter(), size.lines())]
pub(crate) struct BoardExtent {
    pub size: Size,
}
