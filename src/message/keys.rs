//! Keys and commands, and what each does.

use derive_more::Display;

/// Some keys, or a command as it is typed.
#[derive(Clone, Copy, Debug, Display)]
pub enum KeyName {
    #[display("{label}")]
    Literal { label: &'static str },
    #[display("arrows")]
    Arrows,
    #[display("arrows, WASD")]
    ArrowsOrWasd,
    #[display("WASD, mouse")]
    WasdOrMouse,
    #[display("Backspace or u, r")]
    UndoAndRedo,
    #[display("click")]
    Click,
    #[display("a letter")]
    Letter,
}

/// A word beside a key on the screen, or a line of the help.
#[derive(Clone, Copy, Debug, Display)]
pub enum KeyJob {
    #[display("put a stone on a point")]
    PutStone,
    #[display("pass; two passes in a row draw")]
    PassTwiceDraws,
    #[display("take a move back, or make it again")]
    UndoOrRedo,
    #[display("next")]
    NextProblem,
    #[display("retry")]
    Retry,
    #[display("solution")]
    Solution,
    #[display("ask the computer for a move")]
    AskForMove,
    #[display("explain whether a point is forbidden to Black")]
    ExplainPoint,
    #[display("as White, claim Black's foul (--fouls claim)")]
    ClaimAsWhite,
    #[display("in a swap opening, take a colour or add two stones")]
    ChooseInSwap,
    #[display("for move 5, as in: declare 2, offer g9 i8")]
    DeclareOrOffer,
    #[display("type a point, then Enter, to play there")]
    TypePointToPlay,
    #[display("after the game: review it, replay it")]
    ReviewOrReplay,
    #[display("pass, if you confirm it")]
    PassIfConfirmed,
    #[display("type a point")]
    TypePoint,
    #[display("review")]
    ReviewGame,
    #[display("replay")]
    ReplayGame,
    #[display("offer a draw; the answer is accept or decline")]
    OfferDraw,
    #[display("give the game up")]
    GiveUp,
    #[display("start a new game; this one stays saved")]
    RestartAndKeep,
    #[display("save now, and from now on to FILE")]
    SaveAs,
    #[display("show the board; turn move numbers on or off")]
    BoardOrNumbers,
    #[display("show this; leave")]
    HelpOrQuit,
    #[display("move the cursor")]
    MoveCursor,
    #[display("place a stone; so does a click")]
    PlaceStone,
    #[display("take back, redo")]
    TakeBackOrRedo,
    #[display("pass")]
    Pass,
    #[display("ask the computer for a hint")]
    AskForHint,
    #[display("explain whether the cursor's point is forbidden")]
    ExplainCursor,
    #[display("claim Black's foul")]
    ClaimFoul,
    #[display("in a swap: take Black, take White, add or offer stones")]
    SwapKeys,
    #[display("offer a draw, resign")]
    DrawOrResign,
    #[display("start a new game")]
    StartNewGame,
    #[display("show move numbers, show all of a long message")]
    NumbersOrMessage,
    #[display("type a point or a command")]
    TypeCommand,
    #[display("leave; Ctrl-C saves and does not ask")]
    LeaveOrInterrupt,
    #[display("move")]
    Move,
    #[display("place")]
    Place,
    #[display("play again")]
    PlayAgain,
    #[display("undo")]
    Undo,
    #[display("redo")]
    Redo,
    #[display("claim")]
    Claim,
    #[display("explain")]
    Explain,
    #[display("hint")]
    Hint,
    #[display("draw")]
    Draw,
    #[display("resign")]
    Resign,
    #[display("numbers")]
    Numbers,
    #[display("type")]
    Type,
    #[display("help")]
    Help,
    #[display("quit")]
    Quit,
    #[display("one move back or on; so does the wheel")]
    OneMove,
    #[display("ten moves")]
    TenMoves,
    #[display("the start, the end")]
    StartOrEnd,
    #[display("start or stop autoplay")]
    ToggleAutoplay,
    #[display("this move's variations")]
    Variations,
    #[display("back out of a variation")]
    LeaveVariation,
    #[display("the game before, the next game")]
    OtherGame,
    #[display("move the cursor; a forbidden point is explained")]
    MoveCursorAndExplain,
    #[display("explain the cursor's point in full")]
    ExplainInFull,
    #[display("go to that stone's move, or into that variation")]
    GoToStone,
    #[display("go to a move, a point or a game")]
    GoTo,
    #[display("play on from here")]
    PlayOnFromHere,
    #[display("show move numbers, show all of a long comment")]
    NumbersOrComment,
    #[display("leave")]
    Leave,
    #[display("edit")]
    Edit,
    #[display("delete")]
    Delete,
    #[display("save")]
    Save,
    #[display("solve")]
    Solve,
    #[display("best moves")]
    BestMoves,
    #[display("choose")]
    Choose,
    #[display("open")]
    Open,
    #[display("edit this game")]
    EditThisGame,
    #[display("the branch before, the next branch")]
    OtherBranch,
    #[display("the next line with this position")]
    Transposition,
    #[display("find a comment; with no text, the next")]
    FindComment,
    #[display("list the games of the file or folder")]
    ListGames,
    #[display("list the database's games from here, or with that move")]
    ListDatabaseGames,
    #[display("look for a forced win")]
    SolvePosition,
    #[display("show or hide the best moves")]
    ToggleBestMoves,
    #[display("add the win, or that best line, as a variation")]
    AddLine,
    #[display("review this line, and graph Black's chances")]
    ReviewLine,
    #[display("play there, or go to that stone's move")]
    PlayOrGoToStone,
    #[display("start to type a point or a command, as : does")]
    StartTyping,
    #[display("delete, undo, redo, save")]
    DeleteUndoRedoSave,
    #[display("leave; Ctrl-C keeps unsaved edits for next time")]
    LeaveEditor,
    #[display("play these moves; a new one makes a variation")]
    PlayMoves,
    #[display("go back N moves; go to after move N")]
    MoveAlongLine,
    #[display("correct this move, keeping all that follows")]
    ReplaceMove,
    #[display("remove this move and all that follows")]
    DeleteMove,
    #[display("make this variation the main line")]
    Promote,
    #[display("set the comment; alone, on the screen, open $EDITOR")]
    SetComment,
    #[display("set the move's mark; alone, remove it")]
    SetMark,
    #[display("put text on a point; with no text, remove it")]
    SetLabel,
    #[display("set swap, declared, offers or another annotation")]
    SetAnnotation,
    #[display("put black or white stones before move 1, or: setup empty")]
    SetUp,
    #[display("set a header; with no value, remove it")]
    SetHeader,
    #[display("turn the whole tree clockwise; flip it left to right")]
    TurnTree,
    #[display("take an edit back, or make it again")]
    UndoEdit,
    #[display("leave; leave and drop unsaved edits")]
    QuitOrDrop,
    #[display("show the board")]
    ShowBoard,
    #[display("step")]
    Step,
    #[display("jump")]
    Jump,
    #[display("autoplay")]
    Autoplay,
    #[display("game")]
    Game,
    #[display("variation")]
    Variation,
    #[display("play on")]
    PlayOn,
    #[display("scroll")]
    Scroll,
    #[display("back")]
    Back,
    #[display("shows the rest")]
    ShowRest,
    #[display("choose and change")]
    ChooseAndChange,
    #[display("start")]
    Start,
}

/// The rest of a screen's help.
#[derive(Clone, Copy, Debug, Display)]
pub enum HelpText {
    #[display("Keys")]
    Keys,
    #[display("Commands, after :")]
    Commands,
    #[display("Marks")]
    Marks,
    #[display(
        "> < cursor, ( ) last move, [ ] winning row, {forbidden} forbidden to Black, {taken_back} taken back, ? hint, {offer} offered fifth move"
    )]
    GameMarks { forbidden: &'static str, taken_back: &'static str, offer: &'static str },
    #[display("> < cursor, ( ) last move, [ ] winning row, {forbidden} forbidden to Black, {next} next move")]
    ReplayMarks { forbidden: &'static str, next: &'static str },
    #[display("Libraries, collections and analysis")]
    Study,
}
