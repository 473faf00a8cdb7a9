//! Filters and counts over many games.

pub mod census;
pub mod filter;
pub mod groups;
pub mod position;
pub mod tally;
pub mod twins;
