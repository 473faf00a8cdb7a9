//! What a grader asks of submissions. It goes by the board alone, and a record does not set the terms.

mod answer_key;
mod answers;
pub mod cases;
pub mod course;
mod expect;
mod expectations;
mod grader;
mod parallel;
mod table;

pub use expect::{Expect, Shortcut};
pub use grader::Grader;
