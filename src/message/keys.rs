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
    #[display("ask the computer for a move")]
    AskForMove,
    #[display("explain whether a point is forbidden to Black")]
    ExplainPoint,
    #[display("as White, claim Black's foul (--fouls claim)")]
    ClaimAsWhite,
    #[display("in a swap opening, take a colour or add two stones")]
    ChooseInSwap,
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
    #[display("in a swap: take Black, take White, add two stones")]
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
        "> < cursor, ( ) last move, [ ] winning row, {forbidden} forbidden to Black, {taken_back} taken back, ? hint"
    )]
    GameMarks { forbidden: &'static str, taken_back: &'static str },
    #[display(
        "> < cursor, ( ) last move, [ ] winning row, {forbidden} forbidden to Black, {taken_back} taken back, ? variation"
    )]
    ReplayMarks { forbidden: &'static str, taken_back: &'static str },
}
