//! The ways in which a program can lose without being outplayed.

use crate::message::engine::EngineFault;
use crate::protocol::Reply;
use crate::rules::Reason;
use crate::rules::word::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Time,
    Flood,
    /// A line that is not the protocol's, or not the answer that was due.
    Nonsense,
    /// It does not read its input.
    Deaf,
    /// `ERROR` or `UNKNOWN` for a command that it needs to play.
    Refusal,
    /// A point that is taken or off the board.
    Illegal,
}

words!(FaultKind {
    "crash" => Crash,
    "time" => Time,
    "flood" => Flood,
    "nonsense" => Nonsense,
    "deaf" => Deaf,
    "refusal" => Refusal,
    "illegal" => Illegal,
});

/// What a program did wrong. The texts hold its own words, which may not be safe for a terminal.
#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: EngineFault,
    /// After `>` what it was sent, after `<` its output, and after `!` its standard error.
    pub last_lines: Vec<String>,
}

impl Fault {
    /// Whether the program answered `ERROR`: it knows the command, and found something wrong with it.
    pub(super) fn is_error_reply(&self) -> bool {
        matches!(&self.message, EngineFault::Refused { line, .. } if matches!(Reply::parse(line), Some(Reply::Error(_))))
    }

    /// The reason that a record gives for the loss.
    pub const fn reason(&self) -> Reason {
        if matches!(self.kind, FaultKind::Time) { Reason::Time } else { Reason::Forfeit }
    }
}
