//! Outside programs as players, and matches between engines.
//!
//! To play against one program: keep a [`ProcessGuard`], [`Client::launch`] it, [`Client::start`] the game, and have it
//! [`Client::choose`] its moves.

mod client;
mod command_line;
mod conditions;
mod fault;
mod game;
mod match_record;
mod player;
pub mod probe;
mod process;
mod process_tree;
mod rating;
mod schedule;
mod standings;
mod transcript;

pub use client::Client;
pub use command_line::{CannotStart, CommandLine};
pub use conditions::Conditions;
pub use fault::{Fault, FaultKind};
pub use match_record::{EVENT, GameResult};
pub use player::{Engine, Entrant};
pub use process_tree::{ProcessGuard, Signal};
pub use rating::{Elo, Tally};
pub use schedule::{Event, Match, Openings};
pub use standings::Standings;
