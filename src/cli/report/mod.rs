//! Telling of games: as text for people, and in the forms that scripts and CI read.

mod columns;
mod entry;
pub mod github;
pub mod json;
pub mod junit;
mod snippet;
pub mod table;

pub use crate::render::{printable, printable_lines};
pub use columns::aligned;
pub use entry::{Entry, Findings};
