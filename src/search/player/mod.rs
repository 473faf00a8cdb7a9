//! The computer player: evaluation, alpha-beta search, levels and opening decisions.

mod alpha_beta;
mod computer;
mod level;
mod moves;
pub(crate) mod score;
mod swap;
mod time;
mod transposition;
pub(crate) mod weights;

pub(crate) use computer::{Choice, Computer};
pub(crate) use level::Level;
pub(crate) use swap::Swap2Choice;
pub(crate) use time::MoveLimits;
