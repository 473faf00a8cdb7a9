//! Expectations, filters and counts over many games.

pub mod answers;
pub mod expect;
pub mod tally;
