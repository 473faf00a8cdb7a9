//! The position that `--at` picks.

use crate::cli::console::Status;
use crate::io::entry::Entry;
use crate::io::pipeline::Part;
use crate::rules::Game;
use crate::rules::word::counted;

/// The help of every command's `--at`.
pub const AT: &str = "Take the position after move N, not the last; 0 is the start";

/// The game after `at` moves, or after the last that could be played. Where there is none, that has been told.
pub fn pick<T>(entry: &Entry, at: Option<usize>, part: &mut Part<T>) -> Option<Game> {
    let (verdict, placed) = (entry.judged()?, entry.verdict.placed_moves());
    let at = at.unwrap_or(placed);
    if at > placed {
        let is_beyond = at > verdict.moves() && verdict.is_valid();
        let why = if is_beyond { "the game has" } else { "a fault stops the game after" };
        part.notes +=
            &format!("gomoku: {}: there is no --at {at}: {why} {}\n", entry.label(), counted(placed, "move"));
        // Among many games a short one is a finding, and must not outrank the others.
        part.raise(if is_beyond && !entry.several { Status::Trouble } else { Status::Failed });
        return None;
    }
    Some(verdict.followed().at(at))
}
