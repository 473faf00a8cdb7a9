//! Telling of games: as text for people, and in the forms that scripts and CI read.

mod entry;
mod escape;
pub mod github;
pub mod json;
pub mod junit;
mod snippet;
pub mod table;

pub use entry::{Entry, Findings};
pub use escape::{printable, printable_lines};
