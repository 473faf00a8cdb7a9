//! Outside programs as players, and matches between engines. The games themselves are hosted by [`crate::play`].
//!
//! A [`Match`] says who plays whom, a [`Runner`] plays its games, and [`Standings`] counts them. An
//! [`ExternalEngine`] plays against a person. Both talk to a program through `client`, and need a [`ProcessGuard`].

mod adviser;
mod botzone;
mod client;
mod command_line;
mod conditions;
mod external;
mod fault;
mod game;
mod match_file;
mod match_record;
mod once;
mod openings;
mod opinions;
mod player;
pub mod probe;
mod process;
mod process_tree;
mod rating;
mod runner;
mod schedule;
mod standings;
mod transcript;

pub use adviser::EngineAdviser;
use client::Client;
pub use command_line::CommandLine;
pub use conditions::Conditions;
pub use external::ExternalEngine;
pub use fault::{Fault, FaultKind};
pub use match_file::MatchFile;
pub use match_record::GameResult;
pub use once::{Exit, run_once};
pub use openings::{Openings, OpeningsBuilder, tournament_terms};
pub use opinions::EngineOpinions;
pub use player::{Engine, Entrant};
pub use process_tree::{ProcessGuard, Signal};
pub use rating::{Elo, Tally};
pub use runner::{Runner, fault_at_start, play_one};
pub use schedule::Match;
pub use standings::Standings;
