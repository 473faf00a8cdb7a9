//! What `grade` says about positions, games and outputs, and about the teacher's files for them.

use std::time::Duration;

use crate::app::program::messages::EngineFault;
use crate::message::wording::worded;
use crate::rules::{Color, Point};

/// The name of a kind of position is the word that an assignment uses.
#[derive(Clone, Debug)]
pub(crate) enum TaskMessage {
    Requires {
        task: String,
    },

    PositionsRight {
        right: usize,
        positions: usize,
        first: Box<Self>,
    },
    WrongMove {
        number: usize,
        color: Color,
        played: Point,
        right: Point,
    },
    NoMove {
        number: usize,
        color: Color,
        fault: EngineFault,
        right: Point,
    },
    PositionAdvice {
        kind: &'static str,
    },
    RestNotTried {
        positions: usize,
    },

    Score {
        against: String,
        wins: usize,
        draws: usize,
        losses: usize,
        score: f64,
    },
    ScoreTooLow {
        score: Box<Self>,
        needed: f64,
    },
    Replay {
        command: String,
    },
    ReplayConfined {
        command: String,
    },
    Rank {
        rank: usize,
        players: usize,
        wins: usize,
        draws: usize,
        losses: usize,
    },
    Forfeits {
        result: Box<Self>,
        games: usize,
        fault: EngineFault,
    },
    NotAmongBest {
        best: usize,
    },
    NeedsClass,
    You,
    Classmate,
    /// Beside the progress bar.
    GamesDone {
        games: u64,
    },

    TestsRight {
        right: usize,
        tests: usize,
        first: Box<Self>,
    },
    WrongOutput {
        test: String,
        printed: String,
        expected: String,
    },
    EndedEarly {
        test: String,
        expected: String,
    },
    ExtraOutput {
        test: String,
        printed: String,
    },
    TooSlow {
        test: String,
        allowed: Duration,
    },
    EndlessOutput {
        test: String,
    },
    TestInput,
}

/// `number` counts the file's games, and `line` its lines.
#[derive(Clone, Debug)]
pub(crate) enum BadTaskFile {
    Invalid { number: usize, error: String },
    Ended { number: usize },
    NoAcceptedMoves { number: usize },
    NotLegal { number: usize, typed: String },
    NoWin { number: usize },
    TooHard { number: usize },
    NotKindOrFile { kinds: Vec<&'static str> },
    NoSuchPositions { kind: &'static str },
    NoTests,
    BadPattern { file: String, line: usize },
}

impl std::error::Error for BadTaskFile {}

#[derive(Clone, Debug)]
pub(crate) enum BadTask {
    NotATable,
    NoEarlierTask,
    ClassAmongOthers,
    RankNeedsClass,
    FullScoreNeedsScore,
}

worded!(TaskMessage, BadTaskFile, BadTask);
