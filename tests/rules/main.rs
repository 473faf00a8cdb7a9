//! The rule engine: drawn cases under all eight symmetries, and random games against a plain reading of the rules.

#[path = "../support/property.rs"]
mod property;

mod by_the_book;
mod drawn;
mod games;
mod openings;
