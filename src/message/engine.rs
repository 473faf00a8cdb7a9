//! What an outside program did wrong, and the probe's advice.

use std::time::Duration;

use derive_more::Display;

use crate::rules::{Point, Rule, Size};

fn seconds(time: &Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// A phrase whose subject is the program. `asked` is the command that it was sent last.
#[derive(Clone, Debug, Display)]
pub enum EngineFault {
    #[display("exited with status {code} before it answered {asked}")]
    Exited { code: i32, asked: String },
    #[display("was killed ({status}) before it answered {asked}")]
    Killed { status: String, asked: String },
    #[display("closed its output before it answered {asked}")]
    ClosedOutput { asked: String },
    #[display("did not answer {asked} within {}s", seconds(allowed))]
    Silent { asked: String, allowed: Duration },
    #[display("took {}s of the {}s for a move", seconds(spent), seconds(allowed))]
    SlowMove { spent: Duration, allowed: Duration },
    #[display("took {}s of the {}s for the game", seconds(spent), seconds(allowed))]
    SlowGame { spent: Duration, allowed: Duration },
    #[display("did not exit within {}s of END", seconds(allowed))]
    DidNotExit { allowed: Duration },
    #[display("printed a line of more than {bytes} bytes")]
    LongLine { bytes: usize },
    #[display("printed more than {mebibytes} MiB after {asked}")]
    TooMuchOutput { mebibytes: usize, asked: String },
    #[display("answered {asked} with `{line}`")]
    Refused { asked: String, line: String },
    #[display("answered {asked} with `{line}`, which is not {expected}")]
    WrongAnswer { asked: String, line: String, expected: Expected },
    #[display("printed `{line}` when nothing was asked")]
    Unasked { line: String },
    #[display("did not read {asked} from its input")]
    DidNotRead { asked: String },
    #[display("played {x},{y} ({point}), which is taken")]
    PlayedTaken { x: i32, y: i32, point: Point },
    #[display("played {x},{y}, which is off a {size} board")]
    PlayedOffBoard { x: i32, y: i32, size: Size },
    #[display("gave an answer that the rules do not allow")]
    AgainstRules,
    #[display("{fault}; only {x},{y} was free")]
    MissedFreePoint { fault: Box<Self>, x: i32, y: i32 },
    /// As a match's file has it.
    #[display("{text}")]
    Recorded { text: String },
}

/// The answer that was due.
#[derive(Clone, Copy, Debug, Display)]
pub enum Expected {
    #[display("{word}")]
    Word { word: &'static str },
    #[display("a move x,y")]
    Move,
    #[display("three points")]
    ThreePoints,
    #[display("SWAP, one point or two")]
    SwapOrTwoPoints,
    #[display("SWAP or one point")]
    SwapOrPoint,
    #[display("a list of key=\"value\"")]
    Pairs,
}

/// The system would not run a program. No game is lost by that.
#[derive(Clone, Debug, Display)]
#[display("cannot start `{command}`: {why}")]
pub struct CannotStart {
    pub command: String,
    pub why: StartProblem,
}

impl std::error::Error for CannotStart {}

#[derive(Clone, Debug, Display)]
pub enum StartProblem {
    #[display("it is not on the PATH; for the file in this folder write ./{program}")]
    NotOnPath { program: String },
    #[display("its interpreter is missing; check its first line")]
    NoInterpreter,
    #[display("there is no program {program}; check the path")]
    NotFound { program: String },
    #[display("it is not executable; use chmod +x, or name its interpreter, as in `python3 bot.py`")]
    NotExecutable,
    #[display("{error}")]
    System { error: String },
}

/// What a step of the probe wants a program to do.
#[derive(Clone, Copy, Debug, Display)]
pub enum ProbeTask {
    #[display("answers START with OK")]
    Start,
    #[display("says nothing to INFO, and answers BEGIN with a move")]
    Begin,
    #[display("answers each TURN with a free point")]
    Turn,
    #[display("finds the one free point of a BOARD")]
    Board,
    #[display("answers SWAP2BOARD with 0, 3 and 5 stones")]
    Swap2,
    #[display("answers ABOUT with its name")]
    About,
    #[display("answers an unknown command with UNKNOWN, and plays on")]
    Unknown,
    #[display("exits on END")]
    End,
}

/// The likeliest fix for a step that failed.
#[derive(Clone, Copy, Debug, Display)]
pub enum ProbeHint {
    #[display(
        "it answers only when it exits: flush the output after every line, newline included, as with \
         print(..., flush=True) in Python or fflush(stdout) in C"
    )]
    Flush,
    #[display(
        "this is a Botzone bot, which is given all the moves at once and answers one; a match needs the Gomocup \
         protocol, so keep its choice of move and put that in a loop that answers START, BEGIN, TURN and BOARD"
    )]
    Botzone,
    #[display("START gives the size of the board; if it plays only on another, give --size")]
    Size,
    #[display("x and y are exchanged: a point is x,y, the column first")]
    Transposed,
    #[display("it counts from 1: columns and rows count from 0, so the top left corner is 0,0")]
    CountsFromOne,
    #[display("keep reading commands until END; its last lines may show why it stopped")]
    KeepRunning,
    #[display(
        "answer within INFO timeout_turn, which is in milliseconds; end each answer with a newline, and flush the \
         output"
    )]
    AnswerInTime,
    #[display("print less: a few MESSAGE or DEBUG lines a move")]
    PrintLess,
    #[display(
        "print only the answer, a move as in 7,7, and none to INFO; other text goes after MESSAGE or DEBUG, or to \
         standard error"
    )]
    PrintOnlyAnswers,
    #[display("read the commands from standard input, a line at a time")]
    ReadInput,
    #[display("it must know this command and give INFO no answer; lines end in CR LF, so strip both")]
    KnowCommand,
    #[display("keep track of both players' stones, and count x and y from 0")]
    TrackStones,
    #[display(
        "after BOARD, read lines x,y,1 (its own stones) and x,y,2 (the opponent's) until DONE; count from 0"
    )]
    Board,
    #[display(
        "answer no stones with three points on one line; three with SWAP, one point or two; and five with SWAP or \
         one point"
    )]
    Swap2,
    #[display("other hosts expect one line such as: name=\"mybot\", version=\"1.0\"")]
    About,
    #[display("other hosts try optional commands such as RESTART: answer UNKNOWN, and keep reading")]
    Unknown,
    #[display("it ignores END: exit at once, and print nothing")]
    End,
}

/// A line of the probe's report.
#[derive(Clone, Debug, Display)]
pub enum ProbeLine {
    #[display("It {fault}.")]
    Fault { fault: EngineFault },
    #[display("Hint: {hint}")]
    Hint { hint: ProbeHint },
    #[display("{command} is ready for a match ({rule}, {size}).")]
    Ready { command: String, rule: Rule, size: Size },
    #[display("{command} is not ready for a match ({rule}, {size}).")]
    NotReady { command: String, rule: Rule, size: Size },
}
