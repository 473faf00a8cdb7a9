//! What a grader asks of submissions.

pub mod answer_key;
pub mod answers;
pub mod expect;
