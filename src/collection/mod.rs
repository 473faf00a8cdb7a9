//! Expectations, filters and counts over many games.

pub mod answers;
pub mod census;
pub mod expect;
pub mod filter;
pub mod groups;
pub mod position;
pub mod tally;
pub mod twins;
