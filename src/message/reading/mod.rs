//! What the readers find wrong with a file, and the fixes that they suggest.

mod fault;
mod header;
mod help;

pub(crate) use fault::{Expected, FileKind, OtherGame, ReadFault};
pub(crate) use header::FORMAT_VERSION;
pub use header::HeaderError;
pub(crate) use help::ReadHelp;
