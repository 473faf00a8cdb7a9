//! What a grader asks of submissions. It goes by the board alone, and a record does not set the terms.

mod answer_key;
mod answers;
mod expect;
mod expectations;
mod grader;

pub use expect::{Expect, Shortcut};
pub use grader::Grader;
