//! A match: its progress, its summary, its openings and its file.

use derive_more::Display;

use super::engine::EngineFault;
use crate::rules::word::counted;
use crate::rules::{Color, Reason, Rule, Size};

#[derive(Clone, Debug, Display)]
pub enum MatchProgress {
    #[display("Game {number} of {planned}: {black} vs {white}: {} wins ({reason}, {})", winner.title(), counted(*moves, "move"))]
    Won {
        number: usize,
        planned: usize,
        black: String,
        white: String,
        winner: Color,
        reason: Reason,
        moves: usize,
    },
    #[display("Game {number} of {planned}: {black} vs {white}: draw ({reason}, {})", counted(*moves, "move"))]
    Drawn { number: usize, planned: usize, black: String, white: String, reason: Reason, moves: usize },
    #[display("{engine} {fault}")]
    Fault { engine: String, fault: EngineFault },
    #[display("the last game of {file} was cut short, and is played again; it was:")]
    CutShort { file: String },
    #[display("resuming after {}", counted(*games, "game"))]
    Resuming { games: usize },
    #[display("interrupted after {}", counted(*games, "game"))]
    Interrupted { games: usize },
    #[display("interrupted after {}; go on with --resume {file}", counted(*games, "game"))]
    InterruptedWithFile { games: usize, file: String },
}

/// The sentences, headings and cells of the summary.
#[derive(Clone, Debug, Display)]
pub enum MatchSummary {
    #[display("{} ({rule}, {size})", counted(*planned, "game"))]
    Complete { planned: usize, rule: Rule, size: Size },
    #[display("{played} of {} ({rule}, {size})", counted(*planned, "game"))]
    Partial { played: usize, planned: usize, rule: Rule, size: Size },
    #[display(
        "{} repeated an earlier one move for move, so the intervals are too narrow; give more --openings.",
        counted(*games, "game")
    )]
    Repeats { games: usize },
    #[display("Passed: {engine} scored {score:.1}%, and needed {needed}%.")]
    Passed { engine: String, score: f64, needed: f64 },
    #[display("Failed: {engine} scored {score:.1}%, and needed {needed}%.")]
    Failed { engine: String, score: f64, needed: f64 },
    #[display("Against each opponent: won-drawn-lost.")]
    Legend,
    #[display("Engine")]
    Engine,
    #[display("Points")]
    Points,
    #[display("Games")]
    Games,
    #[display("Score")]
    Score,
    #[display("Forfeits")]
    Forfeits,
    #[display("vs {rank}")]
    Against { rank: usize },
    #[display("Pair")]
    Pair,
    #[display("Elo")]
    Elo,
    #[display("95% interval")]
    Interval,
    #[display("{engine} vs {opponent}")]
    Pairing { engine: String, opponent: String },
    #[display("{low:+} to {high:+}")]
    Between { low: i32, high: i32 },
    #[display("{low:+} or more")]
    AtLeast { low: i32 },
    #[display("{high:+} or less")]
    AtMost { high: i32 },
}

/// Why a file of openings cannot be used.
#[derive(Clone, Debug, Display)]
pub enum BadOpenings {
    #[display("mend the openings in {file} first")]
    Invalid { file: String },
    #[display("{file} holds no opening")]
    Empty { file: String },
    #[display("the opening {label}: it is for {size}, and the first for {first}; give --size")]
    OtherSize { label: String, size: Size, first: Size },
    #[display(
        "the opening {label}: engines know no setup stones or passes; write it as moves, with Black first"
    )]
    NotPlainMoves { label: String },
    #[display("the opening {label}: it ends the game at move {number}; shorten it with --opening-moves")]
    EndsGame { label: String, number: usize },
}

#[derive(Clone, Debug, Display)]
pub enum BadMatchFile {
    #[display("cannot resume from game {number} of {file}: {error}; see `gomoku check {file}`")]
    Invalid { number: usize, file: String, error: String },
    #[display("cannot resume from game {number} of {file}: {why}; give the options it was played with")]
    OtherMatch { number: usize, file: String, why: Mismatch },
    #[display(
        "cannot resume from game {number} of {file}: an earlier game has the same Round; remove one of them"
    )]
    SameRound { number: usize, file: String },
    #[display("a game cannot be counted: {why}")]
    Uncountable { why: Mismatch },
}

/// Why a record is not a game of this match.
#[derive(Clone, Debug, Display)]
pub enum Mismatch {
    #[display(
        "its {header} is `{}`, and this match's is `{}`",
        found.as_deref().unwrap_or("none"),
        expected.as_deref().unwrap_or("none")
    )]
    Header { header: &'static str, found: Option<String>, expected: Option<String> },
    #[display("its Round is not from 1 to {planned}")]
    Round { planned: usize },
    #[display("it is {black} vs {white}, where this match has {first} vs {second}")]
    Players { black: String, white: String, first: String, second: String },
    #[display("it has another opening than this match gives it")]
    Opening,
    #[display("it has no result")]
    NoResult,
}
