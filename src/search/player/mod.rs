//! The computer player: evaluation, alpha-beta search, levels and opening decisions.

mod alpha_beta;
mod balance;
mod best_few;
mod computer;
pub(crate) mod evaluation;
mod level;
pub(crate) mod moves;
mod opening;
mod progress;
mod quiescence;
pub(crate) mod score;
mod swap;
mod time;
mod transposition;

pub(crate) use computer::{Choice, Computer};
pub(crate) use level::Level;
pub(crate) use progress::{Progress, Variation};
pub(crate) use swap::Swap2Choice;
pub(crate) use time::MoveLimits;
