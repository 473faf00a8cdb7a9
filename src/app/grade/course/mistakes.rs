//! Finds the teacher's mistakes before anyone is marked, since one would give the whole class zero.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::assignment::{Assignment, Task, Work};
use super::feedback::explain;
use super::messages::CourseMessage;
use super::run::grade_work;
use super::students::Student;
use super::workspace::{Program, Workspaces};
use crate::app::program::CommandLine;
use crate::app::protocol::fault_at_start;
use crate::app::protocol::messages::EngineError;

/// A build may start with one of these, which the shell knows and `PATH` does not.
const SHELL_WORDS: [&str; 12] =
    ["case", "cd", "command", "echo", "exec", "exit", "export", "for", "if", "set", "ulimit", "while"];
/// How many letters of a misspelt file name may be wrong.
const MAX_TYPOS: usize = 2;

/// `solution` is the teacher's own work. If it earns full marks, every task can be done.
pub fn check(
    assignment: &Assignment,
    solution: Option<&Path>,
    students: &[Student],
    jobs: usize,
) -> Result<()> {
    for task in &assignment.tasks {
        find_programs(task)?;
        start_opponents(task)?;
    }
    match solution {
        Some(solution) => grade_solution(assignment, solution, jobs),
        None => assignment.tasks.iter().try_for_each(|task| try_on_class(assignment, task, students)),
    }
}

/// The programs that are not the student's must be installed.
fn find_programs(task: &Task) -> Result<()> {
    let of_command = task.work.command().and_then(|command| command.files().next());
    // Windows' shell also runs its own commands, such as `copy`, and the programs in the student's folder.
    let build = if cfg!(windows) { None } else { task.setup.build.as_ref() };
    let first_of_build = build.and_then(|build| build.words().into_iter().next());
    let of_build = first_of_build.filter(|word| is_plain_name(word) && !SHELL_WORDS.contains(&word.as_str()));
    for program in of_command.into_iter().chain(of_build.map(Into::into)) {
        let is_students = program.is_relative() && program.components().count() > 1;
        ensure!(
            is_students || which::which(&program).is_ok(),
            CourseMessage::NotInstalled { task: task.name.clone(), program: program.display().to_string() }
        );
    }
    Ok(())
}

/// Whether a shell takes the word as it stands, unlike `CC=gcc` or `(cd`.
fn is_plain_name(word: &str) -> bool {
    word.starts_with(char::is_alphanumeric) && word.chars().all(|c| c.is_alphanumeric() || "+-_.".contains(c))
}

/// An opponent that does not play would decide every student's mark.
fn start_opponents(task: &Task) -> Result<()> {
    let Work::Bot(bot) = &task.work else { return Ok(()) };
    for (opponent, _) in &bot.opponents {
        if opponent.command().is_some()
            && let Some(fault) = fault_at_start(opponent, bot.series.conditions, bot.series.terms)?
        {
            bail!(EngineError::FaultAtStart { command: opponent.to_string(), fault: fault.message });
        }
    }
    Ok(())
}

fn grade_solution(assignment: &Assignment, solution: &Path, jobs: usize) -> Result<()> {
    let graded = grade_work(assignment, Some(solution), jobs)?;
    for (task, mark) in assignment.tasks.iter().zip(graded.marks) {
        if let Some(failure) = mark.failure {
            let problem = CourseMessage::SolutionFailed { task: task.name.clone() };
            bail!(Mistake { problem, evidence: explain(&failure) });
        }
    }
    Ok(())
}

/// Fails if no student's work gets as far as running. Usually the first student's does.
///
/// One student alone may well have made a mistake. Then only a name close to a provided file's is the teacher's.
fn try_on_class(assignment: &Assignment, task: &Task, students: &[Student]) -> Result<()> {
    let Some(command) = task.work.command() else { return Ok(()) };
    let works: Vec<&Path> = students.iter().filter_map(|student| student.work.as_deref()).collect();
    if works.len() < 2 && !names_near_miss(task, command) {
        return Ok(());
    }
    let mut first_mistake = None;
    for submission in works.iter().filter_map(|path| assignment.open(path).ok()) {
        let name = task.name.clone();
        let mistake = match Workspaces::new(&submission).prepare(&task.setup, command)? {
            Ok(Program { missing: None, .. }) => return Ok(()),
            Ok(Program { missing: Some(file), .. }) => Mistake {
                problem: CourseMessage::NobodyHasFile { task: name, file: file.display().to_string() },
                evidence: String::new(),
            },
            Err(failure) => {
                Mistake { problem: CourseMessage::NothingBuilds { task: name }, evidence: explain(&failure) }
            }
        };
        first_mistake.get_or_insert(mistake);
    }
    first_mistake.map_or(Ok(()), |mistake| Err(mistake.into()))
}

/// Whether the command names a file that is nearly, but not exactly, one of the teacher's.
fn names_near_miss(task: &Task, command: &CommandLine) -> bool {
    let is_near = |word: &Path| {
        let distance = |name: &Path| strsim::osa_distance(&word.to_string_lossy(), &name.to_string_lossy());
        task.setup.provided.iter().any(|file| (1..=MAX_TYPOS).contains(&distance(&file.name)))
    };
    command.files().any(|word| is_near(super::setup::without_dot(&word)))
}

/// A teacher's mistake, with the feedback that a student would have got.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct Mistake {
    problem: CourseMessage,
    /// Whole lines, which are safe for a terminal.
    pub evidence: String,
}
