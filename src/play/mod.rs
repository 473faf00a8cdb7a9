//! A game in progress: turns, take-backs, clocks, swaps and claims. It knows no terminal, and is told the time.
//!
//! A [`Session`] is the game itself. A [`Table`] seats people and programs at one, and has it saved.

mod clock;
mod command;
mod opening;
mod program;
mod saved;
mod session;
mod settings;
mod stones;
mod table;
#[cfg(test)]
mod tests;
mod wording;

pub use clock::TimeControl;
pub use command::{COMMANDS, Command};
pub use opening::{Choice, Task};
pub use program::{Answer, Program, Question, Thinker};
pub use session::{Refusal, Session};
pub use settings::{
    FoulPolicy, Keys, Kind, OPENING_RULES, Player, Seat, Settings, Sides, Strength, UndoPolicy,
};
pub use stones::Stones;
pub use table::{Keeper, Notice, Table};
