//! What `grade` says to a teacher, and to each student.

use derive_more::Display;

use super::Message;
use super::cases::{RefereeMistake, TopicAdvice};
use super::engine::EngineFault;
use crate::rules::Color;
use crate::rules::word::{counted, list};

/// A topic's name is the word that reports use.
#[derive(Clone, Debug, Display)]
pub(crate) enum CourseMessage {
    #[display(
        "there is no student in {folder}; give the folder that holds each student's folder, zip or file"
    )]
    NoStudents { folder: String },
    #[display("warning: {file} is not on the roster, and gets a row of its own")]
    NotOnRoster { file: String },
    #[display("warning: {file} is a second submission of {student}, and gets a row of its own")]
    SecondSubmission { file: String, student: String },
    #[display("feedback could overwrite the students' files there; give --feedback a folder of its own")]
    FeedbackAmongWork,
    /// Beside the progress bar.
    #[display("{}", counted(*students, "student"))]
    StudentsDone { students: u64 },

    #[display("nothing was handed in")]
    NothingHandedIn,
    #[display("what was handed in holds no file")]
    Empty,
    #[display("cannot open {why}")]
    CannotOpen { why: String },
    #[display("no file is named {glob}")]
    NoFile { glob: String },
    #[display("Hand the record in under that name. These files were found: {}.", files.join(", "))]
    RenameFile { files: Vec<String> },
    #[display("{file}: {fault}")]
    InFile { file: String, fault: Message },

    #[display("no topic passed; on the smallest game that failed, the referee {mistake}")]
    NoTopicPassed { mistake: RefereeMistake },
    #[display("{passed} of {topics} topics passed, but not {}", list(failed, "or"))]
    TopicsFailed { passed: usize, topics: usize, failed: Vec<&'static str> },
    #[display("{topic}: {advice}")]
    MendTopic { topic: &'static str, advice: TopicAdvice },

    #[display(
        "{min_score}% against {against} was out of reach after {played} of {}: {lost} lost, {drawn} drawn",
        counted(*games, "game")
    )]
    ScoreOutOfReach {
        lost: usize,
        drawn: usize,
        played: usize,
        games: usize,
        against: String,
        min_score: f64,
    },
    #[display("the bot {fault}")]
    DidNotStart { fault: EngineFault },
    #[display("{score}; in game {game} the bot {fault}")]
    Forfeited { score: Box<Self>, game: usize, fault: EngineFault },
    #[display("To find the cause, run: gomoku match --probe {command:?}")]
    Probe { command: String },
    #[display(
        "This is game {game}, in which the bot had {}. Make a five when there is one, and block each four and open three.",
        color.title()
    )]
    StudyGame { game: usize, color: Color },

    #[display("{what}: {points} of {max_points} points")]
    Points { what: String, points: f64, max_points: f64 },
    #[display("{student} has a game in common with {}", list(others, "and"))]
    Copies { student: String, others: Vec<String> },
    #[display("{}: a mean of {mean} of {max_points} points; {full} with full marks", counted(*students, "student"))]
    Summary { students: usize, mean: f64, max_points: f64, full: usize },
}
