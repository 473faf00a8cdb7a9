//! Outside programs as players, and matches between engines.
//!
//! To play against one program: keep a [`Watch`], [`Program::launch`] it, [`Program::start`] the game, and have it
//! [`Program::choose`] its moves.

mod bout;
mod command_line;
mod conditions;
mod family;
mod fault;
mod player;
pub mod probe;
mod process;
mod program;
mod rating;
mod schedule;
mod score_sheet;
mod standings;
mod transcript;

pub use command_line::{CannotStart, CommandLine};
pub use conditions::Conditions;
pub use family::{Signal, Watch};
pub use fault::{Fault, FaultKind};
pub use player::{Engine, Entrant};
pub use program::Program;
pub use rating::{Elo, Tally};
pub use schedule::{Event, Match, Openings};
pub use score_sheet::{EVENT, Played};
pub use standings::Standings;
