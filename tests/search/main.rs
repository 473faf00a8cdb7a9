//! The solver against brute-force searches that know only the referee's rules.

#[path = "../support/property.rs"]
mod property;

mod brute_force;
mod drawn;
mod fours;
mod limits;
mod threes;
