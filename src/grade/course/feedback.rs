//! What a student is told: each task's points, what failed, the board, and how to mend it. It names no other student.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use same_file::is_same_file;

use super::marks::{FailedGame, Failure, Gradebook, Row, TaskResult};
use super::roster::folded;
use super::students::Class;
use super::submission::is_hidden;
use crate::format::split_name;
use crate::io::atomic_file;
use crate::io::paths::{folder_of, portable_name};
use crate::io::target::native_text;
use crate::message::check::CheckMessage;
use crate::message::course::CourseMessage;
use crate::message::system::SystemMessage;
use crate::referee::Referee;
use crate::render::html::{self, GamePage, GameSection, PageReport};
use crate::render::{Picture, Style, printable};

use crate::rules::word::words;

/// Leaves room in a file's name for a number and an extension.
const MAX_STEM_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedbackFormat {
    Text,
    /// A page that replays each game that failed.
    Html,
}

words!(FeedbackFormat { "text" => Text, "html" => Html });

/// Makes the folder, which is best found impossible before any program has run.
pub fn prepare(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| SystemMessage::Make { path: folder.to_path_buf() })
}

/// Whether a folder is that of all the submissions, or one of them: it lies there, and holds no earlier feedback.
pub fn is_among_work(folder: &Path, submissions: &Path, class: &Class) -> Result<bool> {
    if !is_same_file(folder_of(&folder.canonicalize()?), submissions)? {
        return Ok(is_same_file(folder, submissions)?);
    }
    let mut stems = HashSet::new();
    class.students.iter().for_each(|student| drop(file_stem(&student.id, &mut stems)));
    let names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let names: Vec<String> = names.filter(|name| !is_hidden(name)).collect();
    Ok(!names.is_empty() && !names.iter().any(|name| stems.contains(&folded(split_name(name).0))))
}

/// Writes a file for each student.
pub fn write(book: &Gradebook, folder: &Path, format: FeedbackFormat) -> Result<()> {
    let mut taken = HashSet::new();
    for row in &book.rows {
        let stem = file_stem(&row.student, &mut taken);
        let (extension, content) = match format {
            FeedbackFormat::Text => ("txt", text(row, book.max_points)),
            FeedbackFormat::Html => ("html", page(row, book.max_points)),
        };
        atomic_file::save(&folder.join(format!("{stem}.{extension}")), content.as_bytes())?;
    }
    Ok(())
}

/// A name that stays in the folder, and differs from those taken even where a file system ignores case.
fn file_stem(student: &str, taken: &mut HashSet<String>) -> String {
    let safe = portable_name(student);
    let safe = &safe[..safe.floor_char_boundary(MAX_STEM_BYTES)];
    let safe = safe.strip_prefix('.').map_or(safe.into(), |rest| format!("_{rest}"));
    let (mut stem, mut copy) = (safe.clone(), 1);
    while !taken.insert(folded(&stem)) {
        copy += 1;
        stem = format!("{safe}~{copy}");
    }
    stem
}

fn title(row: &Row, max_points: f64) -> CourseMessage {
    let who =
        if row.name.is_empty() { row.student.clone() } else { format!("{} ({})", row.student, row.name) };
    points_line(&who, row.total(), max_points)
}

fn text(row: &Row, max_points: f64) -> String {
    let mut text = format!("{}\n", title(row, max_points));
    for TaskResult { task, points, max_points, failure, .. } in &row.tasks {
        text += &format!("\n== {}\n", points_line(task, *points, *max_points));
        text.extend(failure.iter().map(explain));
    }
    text
}

/// The games that failed, then each task's points and how to mend it.
fn page(row: &Row, max_points: f64) -> String {
    let section = |TaskResult { task, points, max_points, failure, .. }: &TaskResult| {
        let text = failure.as_ref().map(|failure| paragraphs(&[&failure.summary, &failure.details]));
        (points_line(task, *points, *max_points).to_string(), text.unwrap_or_default())
    };
    let sections = row.tasks.iter().map(section).collect();
    let games: Vec<GameSection> = row.tasks.iter().filter_map(replay).collect();
    html::page(&games, Some(&PageReport { title: title(row, max_points).to_string(), sections }))
}

/// The game that failed a task, opened at the move that failed.
fn replay(result: &TaskResult) -> Option<GameSection> {
    let failure = result.failure.as_ref()?;
    let game = failure.game.as_ref()?;
    let main_line =
        (game.record.move_count() > html::MAX_MOVES).then(|| html::with_variations_cut(&game.record, 0));
    let record =
        Some(main_line.as_ref().unwrap_or(&game.record)).filter(|cut| cut.move_count() <= html::MAX_MOVES)?;
    let (download, mut referee) = (native_text(record).ok(), Referee::default());
    let verdict = referee.judge(record);
    // The page shows the referee's own errors already.
    let fault = verdict.is_valid().then_some(failure.summary.as_str());
    let (name, download) = (result.task.as_str(), download.as_deref());
    Some(
        GamePage { record, verdict, name, title: Some(name), download, opens_at: game.move_number, fault }
            .section(),
    )
}

fn points_line(what: &str, points: f64, max_points: f64) -> CourseMessage {
    CourseMessage::Points { what: printable(what).into(), points, max_points }
}

/// A failure in full, as paragraphs.
pub fn explain(failure: &Failure) -> String {
    let board = failure.game.as_ref().map(board).unwrap_or_default();
    paragraphs(&[&failure.summary, &failure.details, &board])
}

fn paragraphs(parts: &[&str]) -> String {
    parts
        .iter()
        .map(|part| part.trim_matches('\n'))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

/// The position at the move that failed, or before it if it could not be played.
fn board(FailedGame { record, move_number }: &FailedGame) -> String {
    let mut referee = Referee::default();
    let verdict = referee.judge(record);
    let moves = verdict.placed_moves().min(*move_number);
    let picture = Picture::of(&verdict.followed().at(moves)).text(Style::Ascii);
    format!("{}\n{picture}", CheckMessage::BoardAfter { moves })
}
