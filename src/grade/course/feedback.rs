//! What a student is told: each task's points, what failed, the board, and how to mend it. It names no other student.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::marks::{FailedGame, Failure, Gradebook, Row, TaskResult};
use super::roster::folded;
use crate::io::atomic_file;
use crate::message::check::CheckMessage;
use crate::message::course::CourseMessage;
use crate::referee::Referee;
use crate::render::{Picture, Style, printable};

/// Leaves room in a file's name for a number and an extension.
const MAX_STEM_BYTES: usize = 200;

/// Makes the folder, which is best found impossible before any program has run.
pub fn prepare(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}

/// Writes a file for each student.
pub fn write(book: &Gradebook, folder: &Path) -> Result<()> {
    let mut taken = HashSet::new();
    for row in &book.rows {
        let stem = file_stem(&row.student, &mut taken);
        atomic_file::save(&folder.join(format!("{stem}.txt")), text(row, book.max_points).as_bytes())?;
    }
    Ok(())
}

/// A name that stays in the folder, and differs from those taken even where a file system ignores case.
fn file_stem(student: &str, taken: &mut HashSet<String>) -> String {
    let safe = student.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let safe = &safe[..safe.floor_char_boundary(MAX_STEM_BYTES)];
    let safe = safe.strip_prefix('.').map_or(safe.into(), |rest| format!("_{rest}"));
    let (mut stem, mut copy) = (safe.clone(), 1);
    while !taken.insert(folded(&stem)) {
        copy += 1;
        stem = format!("{safe}~{copy}");
    }
    stem
}

fn text(row: &Row, max_points: f64) -> String {
    let who =
        if row.name.is_empty() { row.student.clone() } else { format!("{} ({})", row.student, row.name) };
    let mut text = format!("{}\n", points_line(&who, row.total(), max_points));
    for TaskResult { task, points, max_points, failure } in &row.tasks {
        text += &format!("\n== {}\n", points_line(task, *points, *max_points));
        text.extend(failure.iter().map(explain));
    }
    text
}

fn points_line(what: &str, points: f64, max_points: f64) -> CourseMessage {
    CourseMessage::Points { what: printable(what).into(), points, max_points }
}

/// A failure in full, as paragraphs.
pub fn explain(failure: &Failure) -> String {
    let board = failure.game.as_ref().map(board).unwrap_or_default();
    let parts = [&failure.summary, &failure.details, &board].map(|part| part.trim_matches('\n'));
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The position at the move that failed, or before it if it could not be played.
fn board(FailedGame { record, move_number }: &FailedGame) -> String {
    let mut referee = Referee::default();
    let verdict = referee.judge(record);
    let moves = verdict.placed_moves().min(*move_number);
    let picture = Picture::of(&verdict.followed().at(moves)).text(Style::Ascii);
    format!("{}\n{picture}", CheckMessage::BoardAfter { moves })
}
