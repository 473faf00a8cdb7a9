//! Telling of games: as text for people, and in the forms that scripts and CI read.

mod columns;
pub mod github;
pub mod json;
pub mod junit;
pub mod overview;
pub mod position;
pub mod ranking;
pub mod snippet;
pub mod summary;
pub mod table;
pub mod text;

pub use crate::io::entry::Findings;
pub use crate::render::{printable, printable_lines};
pub use columns::aligned;
