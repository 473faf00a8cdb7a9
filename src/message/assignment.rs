//! What is wrong with an assignment file.

use derive_more::Display;

use crate::rules::word::list;

#[derive(Clone, Debug, Display)]
#[display("line {line}: {problem}")]
pub(crate) struct AssignmentError {
    pub line: usize,
    pub problem: AssignmentProblem,
}

impl std::error::Error for AssignmentError {}

/// `why` is in the words of whatever read the value.
#[derive(Clone, Debug, Display)]
pub(crate) enum AssignmentProblem {
    #[display("this is not TOML: {why}")]
    Syntax { why: String },
    #[display("`{key}` has no meaning here; the keys are {}", list(known, "and"))]
    UnknownKey { key: String, known: Vec<&'static str> },
    #[display("this task needs `{key}`")]
    Missing { key: &'static str },
    #[display("`{key}` cannot be `{text}`: {why}")]
    BadValue { key: &'static str, text: String, why: String },
    #[display("expected a number from {least} to {most}")]
    OutOfRange { least: String, most: String },
    #[display("`{key}` takes one text, number, true or false")]
    NotOneValue { key: &'static str },
    #[display("start each {key} with the line [[{key}]]")]
    NotTables { key: &'static str },
    #[display("there is no task; start each with the line [[task]]")]
    NoTasks,
    #[display(
        "a task needs one of `file` (a record), `judge` (a referee) and `engine` (a bot), and only one"
    )]
    NotOneKind,
    #[display("the gradebook has a column `{name}` already; give this task another name")]
    NameTaken { name: String },
    #[display("no game can have this `{key}` with the task's rule, size, `expect` and `reason`")]
    Impossible { key: &'static str },
    #[display("the roster: {why}")]
    Roster { why: String },
}
