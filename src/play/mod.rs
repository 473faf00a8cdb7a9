//! A game in progress: turns, take-backs, clocks, swaps and claims. It knows no terminal, and is told the time.
//!
//! A [`Session`] is the game itself. A [`Controller`] seats people and programs at one, and has it saved.

mod clock;
mod command;
mod controller;
mod opening;
mod program;
mod saved;
mod session;
mod settings;
mod stones;
#[cfg(test)]
mod tests;
mod wording;

pub use clock::TimeControl;
pub use command::{COMMANDS, Command};
pub use controller::{Controller, GameStore, Notice};
pub use opening::{Choice, Task};
pub use program::{Answer, Program, ProgramThread, Question};
pub use session::{Refusal, Session};
pub use settings::{
    FoulPolicy, Keys, OPENING_RULES, Player, PlayerKind, Seat, Settings, Sides, Strength, UndoPolicy,
};
pub use stones::Stones;
