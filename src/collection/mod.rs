//! Picking games out of a collection, and counting them.

mod duplicates;
pub mod filter;
pub mod find;
pub mod groups;
mod overview;
pub mod position;
mod ranking;
mod statistics;
pub mod stats;
pub mod variations;
