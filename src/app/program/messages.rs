//! Why a program could not be started, and what it did wrong.

use std::time::Duration;

use crate::message::wording::worded;
use crate::rules::{OpeningRule, Point, Size};

/// A phrase whose subject is the program. `asked` is the command that it was sent last.
#[derive(Clone, Debug)]
pub enum EngineFault {
    Exited {
        code: i32,
        asked: String,
    },
    Killed {
        status: String,
        asked: String,
    },
    ClosedOutput {
        asked: String,
    },
    Silent {
        asked: String,
        allowed: Duration,
    },
    SlowMove {
        spent: Duration,
        allowed: Duration,
    },
    SlowGame {
        spent: Duration,
        allowed: Duration,
    },
    DidNotExit {
        allowed: Duration,
    },
    LongLine {
        bytes: usize,
    },
    TooMuchOutput {
        mebibytes: usize,
        asked: String,
    },
    Refused {
        asked: String,
        line: String,
    },
    WrongAnswer {
        asked: String,
        line: String,
        expected: DueAnswer,
    },
    Unasked {
        line: String,
    },
    DidNotRead {
        asked: String,
    },
    PlayedTaken {
        answer: String,
        point: Point,
    },
    PlayedOffBoard {
        answer: String,
        size: Size,
    },
    AgainstRules,
    Passed,
    Resigned,
    NoOpening {
        rule: OpeningRule,
    },
    NoGtpColumn {
        size: Size,
    },
    NoAction {
        allowed: Duration,
    },
    BadAction {
        line: String,
    },
    CannotRestart {
        why: CannotStart,
    },
    MissedFreePoint {
        fault: Box<Self>,
        x: i32,
        y: i32,
    },
    /// The text that a match's file has for the fault.
    Recorded {
        text: String,
    },
}

/// The answer that was expected.
#[derive(Clone, Copy, Debug)]
pub enum DueAnswer {
    Word { word: &'static str },
    Move,
    ThreePoints,
    SwapOrTwoPoints,
    SwapOrPoint,
    Pairs,
    GtpReply,
    GtpMove,
    TwoNumbers,
}

/// The system could not run a program. This is an error, and not a lost game.
#[derive(Clone, Debug)]
pub struct CannotStart {
    pub command: String,
    pub why: StartProblem,
}

impl std::error::Error for CannotStart {}

#[derive(Clone, Debug)]
pub enum StartProblem {
    NotOnPath { program: String },
    NoInterpreter,
    NotFound { program: String },
    NotExecutable,
    System { error: String },
}

/// Why this system cannot confine a program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum CannotConfine {
    NoLandlock,
    UnknownProcessor,
}

impl std::error::Error for CannotConfine {}

/// The limit that a confined program passed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Excess {
    Memory { mebibytes: usize },
    Disk { mebibytes: usize },
    Processes { count: usize },
}

worded!(CannotConfine, Excess, EngineFault, DueAnswer, CannotStart, StartProblem);
