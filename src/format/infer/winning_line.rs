//! Programs list the five that won below the game. Those points are no moves, and no game of their own.

use super::moves::LoggedMove;
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;
use crate::rules::Reason;

/// Whether some points are five or more, evenly spaced along one line, in any order.
pub(super) fn is_a_five(moves: &[LoggedMove]) -> bool {
    let numbers = |played: &LoggedMove| match played.point {
        WrittenPoint::Lettered(x, y) | WrittenPoint::Pair(x, y) => Some([x, y].map(i64::from)),
        WrittenPoint::Cell(cell) => Some([0, cell.into()]),
        WrittenPoint::Pass => None,
    };
    if !(5..=9).contains(&moves.len()) {
        return false;
    }
    let Some(mut points) = moves.iter().map(numbers).collect::<Option<Vec<_>>>() else { return false };
    points.sort_unstable();
    let mut steps = points.array_windows().map(|[last, next]| [next[0] - last[0], next[1] - last[1]]);
    steps.next().is_some_and(|first| first != [0, 0] && steps.all(|step| step == first))
}

/// Whether a list's label speaks of a win, as `Winning line:` does.
pub(super) fn is_its_label(lead: &str) -> bool {
    let is_of_a_win = |word| matches!(word, Meaning::Wins | Meaning::Reason(Reason::Five));
    vocabulary::words_of_name(lead).flatten().any(is_of_a_win)
        || lead.to_ascii_lowercase().contains("winning")
}
