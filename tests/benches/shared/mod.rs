//! What the benchmarks share: games to work on, and the cost of a process.

// Each benchmark uses a different part.
#![allow(dead_code)]

pub mod cost;
pub mod games;
