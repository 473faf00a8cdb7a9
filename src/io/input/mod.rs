//! What the paths on a command line come to.

mod file;
mod members;
mod open;
mod walk;

pub use file::{Content, Input};
pub use open::{Member, read, read_noting_skipped};
pub use walk::{Inputs, may_be_record};
