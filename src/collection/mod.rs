//! Filters and counts over many games.

pub mod duplicates;
pub mod filter;
pub mod groups;
pub mod position;
pub mod statistics;
pub mod tally;
