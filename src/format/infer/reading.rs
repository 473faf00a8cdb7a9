//! The ways in which the slots of a row can form a point. Only the text rules one out, and never the game's outcome.

use std::mem::discriminant;

use super::roles::{Column, ROWS_OF_A_HABIT, Role, Tie, mostly};
use crate::format::text::lex;
use crate::format::text::skeleton::whole_number;
use crate::format::text::vocabulary::Meaning;
use crate::format::text::written_point::WrittenPoint;
use crate::rules::Size;

/// Which slots hold the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// The column and the row, or a letter and a number in either order.
    Two(usize, usize),
    /// One slot with all of it, such as a table's cell `h8`.
    One(usize),
    /// A cell's number.
    Cell(usize),
}

impl Reading {
    #[inline(always)]
    pub fn point(self, slots: &[&str]) -> Option<WrittenPoint> {
        match self {
            Self::Two(x, y) => WrittenPoint::of_two(slots.get(x)?, slots.get(y)?),
            Self::One(slot) => WrittenPoint::of_one(slots.get(slot)?),
            Self::Cell(slot) => WrittenPoint::of_cell(slots.get(slot)?),
        }
    }

    pub const fn slots(self) -> [usize; 2] {
        match self {
            Self::Two(x, y) => [x, y],
            Self::One(slot) | Self::Cell(slot) => [slot, slot],
        }
    }

    #[inline]
    pub fn has_decimals(self, slots: &[&str]) -> bool {
        let has_point =
            |slot: usize| slots.get(slot).is_some_and(|text| text.len() > 2 && text.contains('.'));
        !matches!(self, Self::One(_)) && self.slots().into_iter().any(has_point)
    }

    fn overlaps(self, other: Self) -> bool {
        self.slots().iter().any(|slot| other.slots().contains(slot))
    }
}

/// Another reading, which must give the same game as the one that is played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rival {
    pub reading: Reading,
    /// Whether the text marks it as plainly as the one that is played.
    pub is_equal: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    reading: Reading,
    tie: Tie,
}

/// The reading to play and its rivals, if the rows hold points at all.
pub(super) fn choose(columns: &[Column], roles: &[Role], rows: &[&[&str]]) -> Option<(Reading, Vec<Rival>)> {
    let mut candidates =
        Vec::from_iter(axes(columns).map(|reading| Candidate { reading, tie: Tie::Labelled }));
    candidates.extend(side_by_side(columns, rows));
    candidates.extend((0..columns.len()).filter(|&slot| columns[slot].is_named).map(|slot| Candidate {
        reading: Reading::One(slot),
        tie: if matches!(columns[slot].label, Some(Meaning::Point | Meaning::Move)) {
            Tie::Labelled
        } else {
            Tie::Bracketed
        },
    }));
    let is_measure = |slot: usize| columns[slot].label.is_some_and(Meaning::labels_no_point);
    candidates
        .retain(|found| fits(found.reading, rows) && !found.reading.slots().into_iter().any(is_measure));

    // No reading takes `H8` or `(7, 7)` apart. But `B7,7` and `X7,7` start with the player.
    let starts_with_player = |reading: Reading| {
        mostly(rows, |row| {
            ["b", "w", "x", "o"].iter().any(|player| player.eq_ignore_ascii_case(row[reading.slots()[0]]))
        })
    };
    let mut bracketed = candidates.clone();
    bracketed.retain(|found| found.tie == Tie::Bracketed && !starts_with_player(found.reading));
    candidates.retain(|found| {
        found.tie >= Tie::Bracketed || !bracketed.iter().any(|whole| whole.reading.overlaps(found.reading))
    });

    // In `Black H 8 3` the letters may take turns by chance, and another slot already names the player.
    let has_two_players = roles.iter().filter(|&&role| role == Role::Player).count() > 1;
    let mut lettered = candidates.clone();
    lettered
        .retain(|found| has_two_players && found.tie == Tie::Lettered && !starts_with_player(found.reading));

    // A counter, a player or a constant is part of the point only where nothing else can be.
    let has_no_role = |reading: Reading| reading.slots().iter().all(|&slot| roles[slot] == Role::Unknown);
    let is_free = |found: &Candidate| {
        found.tie == Tie::Labelled || (has_no_role(found.reading) && !keeps_repeating(found.reading, rows))
    };
    let is_axis = |slot: usize| axes(columns).any(|reading| reading.slots().contains(&slot));
    let cells = (0..columns.len()).filter(|&slot| !is_measure(slot) && !is_axis(slot)).map(Reading::Cell);
    let cells = cells.map(|reading| Candidate { reading, tie: Tie::Loose });
    let mut cells = cells.filter(|found| fits(found.reading, rows) && is_free(found)).peekable();
    if candidates.iter().any(is_free) {
        candidates.retain(is_free);
    } else {
        // `X,1` and `O,2` are the players, and a constant is the least likely part of a point.
        let is_varied = |found: &Candidate| {
            !keeps_repeating(found.reading, rows)
                && found.reading.slots().iter().all(|&slot| roles[slot] != Role::Constant)
        };
        if candidates.iter().any(is_varied) {
            candidates.retain(is_varied);
        }
        let is_alone = candidates.iter().filter(|found| found.tie > Tie::Named).count() == 1;
        let is_enough = |found: &Candidate| found.tie > Tie::Loose || (found.tie == Tie::Loose && is_alone);
        let has_letter = |found: &Candidate| {
            rows.iter().any(|row| matches!(found.reading.point(row), Some(WrittenPoint::Lettered(..))))
        };
        // In `3,B,112` the cell is the point, and `3,B` is not.
        let has_cells = cells.peek().is_some();
        candidates
            .retain(|found| is_enough(found) && !(has_cells && found.tie == Tie::Loose && has_letter(found)));
    }
    // Moves under the headings `row` and `col` are still those, if they lie off every board.
    if candidates.is_empty() && roles.iter().any(|role| matches!(role, Role::Counter | Role::Player)) {
        let has_points = |reading: Reading| mostly(rows, |row| reading.point(row).is_some());
        let named =
            axes(columns).filter(|&reading| columns[reading.slots()[0]].is_named && has_points(reading));
        candidates.extend(named.map(|reading| Candidate { reading, tie: Tie::Labelled }));
    }
    if candidates.is_empty() {
        let (labelled, others): (Vec<_>, Vec<_>) =
            cells.partition(|found| is_labelled_as_a_cell(found.reading, columns, rows));
        candidates = if labelled.is_empty() { others } else { labelled };
    }

    let plainest = candidates.iter().map(|found| found.tie.max(Tie::Loose)).max()?;
    let is_plainest = |found: &Candidate| found.tie.max(Tie::Loose) == plainest;
    // `h8` needs no origin, so it is played where a table has both notations.
    candidates.sort_by_key(|found| (!is_plainest(found), !matches!(found.reading, Reading::One(_))));
    let played = candidates[0].reading;
    let is_rival = |found: &&Candidate| {
        found.reading != played
            && (is_plainest(found) || (found.tie > Tie::Named && !found.reading.overlaps(played)))
    };
    let rival = |found: &Candidate| Rival { reading: found.reading, is_equal: is_plainest(found) };
    let mut rivals = Vec::from_iter(candidates.iter().filter(is_rival).map(rival));
    if plainest == Tie::Loose {
        lettered.retain(|found| found.reading != played && found.reading.overlaps(played));
        rivals.extend(lettered.iter().map(|found| Rival { reading: found.reading, is_equal: true }));
    }
    Some((played, rivals))
}

/// Whether a cell's slot has a label such as `position`. `move` is one too, unless its numbers keep rising.
fn is_labelled_as_a_cell(cell: Reading, columns: &[Column], rows: &[&[&str]]) -> bool {
    let [slot, _] = cell.slots();
    let is_step_up = |pair: &&[&[&str]]| whole_number(pair[0][slot]) <= whole_number(pair[1][slot]);
    let rises = || mostly(&Vec::from_iter(rows.windows(2)), is_step_up);
    columns[slot].means(Meaning::Point) || (columns[slot].means(Meaning::Move) && !rises())
}

/// Each `x` with its `y`, and each column with its row.
fn axes(columns: &[Column]) -> impl Iterator<Item = Reading> {
    let called = |axis: Meaning| (0..columns.len()).filter(move |&slot| columns[slot].means(axis));
    let pairs = called(Meaning::X).zip(called(Meaning::Y));
    pairs.chain(called(Meaning::Column).zip(called(Meaning::Row))).map(|(x, y)| Reading::Two(x, y))
}

fn side_by_side(columns: &[Column], rows: &[&[&str]]) -> Vec<Candidate> {
    let is_letter = |slot: usize| mostly(rows, |row| lex::whole(lex::column, row[slot]).is_some());
    let is_number = |slot: usize| mostly(rows, |row| whole_number(row[slot]).is_some());
    let candidate = |first: usize| {
        let (second, tie) = columns[first].tie?;
        let are_labelled =
            [first, second].iter().all(|&slot| columns[slot].label.is_some_and(Meaning::is_axis));
        let tie = match (is_letter(first), is_letter(second)) {
            _ if are_labelled => return None,
            // Any two numbers with a word between them would be a point.
            _ if tie == Tie::Named && rows.len() < ROWS_OF_A_HABIT => return None,
            (false, false) if is_number(first) && is_number(second) => tie,
            (true, false) if tie > Tie::Named => tie.max(Tie::Lettered),
            // `8H` is rarer than `H8`, and two letters are rarer still.
            (false, true) | (true, true) if tie == Tie::Bracketed => Tie::Lettered,
            (false, true) | (true, true) if tie == Tie::Loose => Tie::Loose,
            _ => return None,
        };
        Some(Candidate { reading: Reading::Two(first, second), tie })
    };
    (0..columns.len()).filter_map(candidate).collect()
}

/// Whether nearly every row has a point of some board.
fn fits(reading: Reading, rows: &[&[&str]]) -> bool {
    mostly(rows, |row| reading.point(row).is_some_and(|point| point.fits(Size::MAX)))
}

/// Whether points come again within a few rows more often than a mistake would explain.
fn keeps_repeating(reading: Reading, rows: &[&[&str]]) -> bool {
    const NEARBY: usize = 6;
    let points: Vec<WrittenPoint> = rows.iter().filter_map(|row| reading.point(row)).collect();
    let is_repeat = |&at: &usize| {
        points[at] != WrittenPoint::Pass && points[at.saturating_sub(NEARBY)..at].contains(&points[at])
    };
    (0..points.len()).filter(is_repeat).count() > 2 + points.len() / 4
}

/// Whether the second reading's points are the first's in another notation: turned, mirrored or counted from elsewhere.
pub(super) fn restates([first, second]: [Reading; 2], points: &[(WrittenPoint, WrittenPoint)]) -> bool {
    // A second `h8` is a move of its own, unless one of the two is the other in parts.
    // One pair of numbers is some other pair turned, whatever they are.
    if let [(WrittenPoint::Lettered(..), WrittenPoint::Lettered(..)), ..]
    | [(WrittenPoint::Pair(..), WrittenPoint::Pair(..))] = points
    {
        return discriminant(&first) != discriminant(&second)
            && points.iter().all(|(played, other)| played == other);
    }
    let numbers = |point: WrittenPoint| match point {
        WrittenPoint::Lettered(x, y) | WrittenPoint::Pair(x, y) => Some((x, y)),
        WrittenPoint::Cell(_) | WrittenPoint::Pass => None,
    };
    let both = points.iter().filter_map(|pair| match *pair {
        (WrittenPoint::Cell(played), WrittenPoint::Cell(other)) => Some(((played, 0), (other, 0))),
        (played, other) => numbers(played).zip(numbers(other)),
    });
    let turns =
        [false, true].into_iter().flat_map(|swap| [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|to| (swap, to)));
    turns.into_iter().any(|(swaps_axes, (across, up))| {
        let mut shifts = both.clone().map(|((x, y), (other_x, other_y))| {
            let (x, y) = if swaps_axes { (y, x) } else { (x, y) };
            (i64::from(other_x) - across * i64::from(x), i64::from(other_y) - up * i64::from(y))
        });
        // An axis that is not mirrored can only be counted from 0 in place of 1.
        let is_small = |shift: i64, direction: i64| direction == -1 || shift.abs() <= 1;
        let Some(first) = shifts.next() else { return true };
        is_small(first.0, across) && is_small(first.1, up) && shifts.all(|shift| shift == first)
    })
}
