//! Who plays in a match: the computer at some level, or an outside program.

use std::str::FromStr;
use std::time::Duration;

use super::{CannotStart, Client, CommandLine, Conditions, Fault, FaultKind};
use crate::rules::{Game, ParseError, Point, Terms};
use crate::search::{Budget, Computer, Level, MoveLimits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Engine {
    Builtin(Level),
    External(CommandLine),
}

impl FromStr for Engine {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().strip_prefix("builtin:") {
            Some(level) => level.parse().map(Self::Builtin),
            None if text == "builtin" => Err(ParseError::expected("a level, as in builtin:3")),
            None => text.parse().map(Self::External),
        }
    }
}

impl std::fmt::Display for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Builtin(level) => write!(f, "builtin:{level}"),
            Self::External(command) => f.write_str(command.as_str()),
        }
    }
}

/// An engine, and the name that tells it from the others.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub engine: Engine,
}

/// An engine in one game.
pub(super) enum Player {
    Builtin { computer: Box<Computer>, conditions: Conditions, nodes: Option<u64> },
    External(Client),
}

impl Player {
    pub fn new(
        engine: &Engine,
        conditions: Conditions,
        nodes: Option<u64>,
        seed: u64,
    ) -> Result<Self, CannotStart> {
        match engine {
            Engine::External(command) => Client::launch(command, conditions).map(Self::External),
            Engine::Builtin(level) => {
                let mut computer = Box::new(Computer::new(*level, seed));
                if let Some(bytes) = conditions.max_memory {
                    computer.limit_memory(bytes);
                }
                Ok(Self::Builtin { computer, conditions, nodes })
            }
        }
    }

    pub fn start(&mut self, terms: Terms) -> Result<(), Fault> {
        match self {
            Self::Builtin { .. } => Ok(()),
            Self::External(program) => program.start(terms),
        }
    }

    pub fn pause(&self) {
        if let Self::External(program) = self {
            program.pause();
        }
    }

    /// A node limit stands in for the clock, so that a game repeats on any machine.
    pub const fn is_timed(&self) -> bool {
        !matches!(self, Self::Builtin { nodes: Some(_), .. })
    }

    /// Its move in a game that is not over.
    pub fn choose(&mut self, game: &Game, left: Option<Duration>) -> Result<Vec<Point>, Fault> {
        match self {
            Self::External(program) => Ok(vec![program.choose(game, left)?]),
            Self::Builtin { computer, conditions, nodes } => {
                let choice = computer.choose(game, None, &budget(conditions, *nodes, left));
                Ok(vec![choice.expect("a game that is not over has a free point").point])
            }
        }
    }

    /// As [`Client::swap2`].
    pub fn swap2(&mut self, game: &Game, left: Option<Duration>) -> Result<Vec<Point>, Fault> {
        match self {
            Self::External(program) => program.swap2(game, left),
            Self::Builtin { computer, conditions, nodes } => {
                let stones = computer.swap2_stones(game, &budget(conditions, *nodes, left));
                Ok(stones.expect("swap2 asks after 0, 3 or 5 stones"))
            }
        }
    }

    pub fn too_slow(&self, message: String) -> Fault {
        match self {
            Self::External(program) => program.process.fault(FaultKind::Time, message),
            Self::Builtin { .. } => Fault { kind: FaultKind::Time, message, last_lines: Vec::new() },
        }
    }
}

fn budget(conditions: &Conditions, nodes: Option<u64>, left: Option<Duration>) -> Budget {
    let timed =
        MoveLimits { turn_time: Some(conditions.turn_time), time_left: left, ..MoveLimits::default() };
    nodes.map_or(timed.budget(), Budget::nodes)
}
