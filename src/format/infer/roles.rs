//! What each slot of a row is: the point, a counter, a player, or something that does not bear on the game.
//!
//! A role is found from a sample, and may have a few exceptions there. Reading then holds every row to it.

use super::players::color_named;
use super::reading::{self, Reading, Rival};
use crate::format::text::skeleton::whole_number;
use crate::format::text::vocabulary::Meaning;
use crate::format::text::written_point::WrittenPoint;
use crate::rules::Color;

/// Fewer rows than this take turns, count up or look alike by chance.
pub(super) const ROWS_OF_A_HABIT: usize = 4;
/// In a shorter game, one coordinate may well stay the same.
const ROWS_OF_A_CONSTANT: usize = 6;
/// In a shorter game, one coordinate may well count up.
const ROWS_OF_A_SERIAL: usize = 8;

/// How plainly the text ties two slots together as a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    /// Each has a label that is not known: `Zeile 7 Spalte 7`.
    Named,
    /// They stand side by side: `7 7`, `7,7`.
    Loose,
    /// One is a letter: `H,8`, `8H`.
    Lettered,
    /// They have brackets of their own, or touch: `(7, 7)`, `H8`.
    Bracketed,
    /// `x=7 y=7`.
    Labelled,
}

/// What the text says about one slot of every row.
#[derive(Clone, Debug, Default)]
pub(super) struct Column {
    pub label: Option<Meaning>,
    /// Whether the label is a table's heading or a JSON key, and not just the word before the slot.
    pub is_named: bool,
    pub is_words: bool,
    /// The slot that comes next, if the two could be a point.
    pub tie: Option<(usize, Tie)>,
}

impl Column {
    pub fn means(&self, meaning: Meaning) -> bool {
        self.label == Some(meaning)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Counter,
    Player,
    Constant,
    Unknown,
}

/// Where a row has each part of a move.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub reading: Reading,
    /// Whether the points are as `h8` is, if the sample shows that. In a column of numbers, `l` is a typo.
    pub is_lettered: Option<bool>,
    /// Whether the points may be as `7.0` is. Among whole numbers, that is a typo.
    pub has_decimals: bool,
    pub rivals: Vec<Rival>,
    pub counter: Option<usize>,
    pub player: Option<usize>,
    /// The colour that `true` stands for, under a name such as `isBlack`.
    pub true_color: Option<Color>,
    /// The thinking time, and the milliseconds in its unit.
    pub time: Option<(usize, f64)>,
    /// The slots with no role, which must not vary as if they had one.
    pub unread: Vec<usize>,
}

impl Layout {
    pub const fn of(reading: Reading) -> Self {
        Self {
            reading,
            is_lettered: None,
            has_decimals: true,
            rivals: Vec::new(),
            counter: None,
            player: None,
            true_color: None,
            time: None,
            unread: Vec::new(),
        }
    }

    /// Finds the roles in some rows, each with a slot for every column. `step` is how many moves lie between two rows.
    pub fn find(columns: &[Column], rows: &[&[&str]], step: i32) -> Option<Self> {
        let values = |slot: usize| Vec::from_iter(rows.iter().map(|row| row[slot]));
        let mut roles =
            Vec::from_iter((0..columns.len()).map(|slot| role(&columns[slot], &values(slot), step)));
        drop_chance_counters(&mut roles, rows);
        let (reading, rivals) = reading::choose(columns, &roles, rows)?;
        let points = Vec::from_iter(rivals.iter().map(|rival| rival.reading).chain([reading]));
        let is_outside_point = |slot: &usize| !points.iter().any(|point| point.slots().contains(slot));
        let others = (0..columns.len()).filter(is_outside_point);
        let with_role = |role: Role| {
            others.clone().filter({
                let roles = &roles;
                move |&slot| roles[slot] == role
            })
        };

        let starts_low =
            |&slot: &usize| values(slot).first().and_then(|first| whole_number(first)) <= Some(1);
        let is_damaged_counter = |&slot: &usize| is_called_a_counter(&columns[slot], &values(slot));
        let counter = with_role(Role::Counter).find(starts_low);
        let counter = counter.or_else(|| with_role(Role::Unknown).find(is_damaged_counter));
        let names_colors = |&slot: &usize| values(slot).iter().any(|name| color_named(name).is_some());
        // A value that only one player's moves have, such as a depth, takes turns too.
        let players = with_role(Role::Player).filter(|&slot| mostly(rows, |row| !row[slot].is_empty()));
        let player = players.clone().find(names_colors).or(players.into_iter().next());
        let time = others.clone().find_map(|slot| match columns[slot].label? {
            Meaning::Seconds => Some((slot, 1000.0)),
            Meaning::Millis => Some((slot, 1.0)),
            _ => None,
        });
        let lettered =
            rows.iter().filter(|row| matches!(reading.point(row), Some(WrittenPoint::Lettered(..))));
        let is_explained = |slot: usize| columns[slot].label.is_some_and(Meaning::labels_no_point);
        let unread = with_role(Role::Unknown).chain(with_role(Role::Constant));
        Some(Self {
            reading,
            is_lettered: Some(
                2 * lettered.count()
                    > rows
                        .iter()
                        .filter(|row| !matches!(reading.point(row), None | Some(WrittenPoint::Pass)))
                        .count(),
            ),
            has_decimals: !mostly(rows, |row| !reading.has_decimals(row)),
            counter: counter.or(with_role(Role::Counter).next()),
            player,
            true_color: player.and_then(|slot| columns[slot].label?.color()),
            time,
            unread: unread.filter(|&slot| Some(slot) != counter && !is_explained(slot)).collect(),
            rivals,
        })
    }

    /// The layout that a table's names give, where too few of its rows have a point to learn from.
    pub fn by_names(columns: &[Column], reading: Reading) -> Self {
        let called = |meanings: [Meaning; 2]| {
            let is_called = |&slot: &usize| meanings.iter().any(|&meaning| columns[slot].means(meaning));
            (0..columns.len()).filter(|slot| !reading.slots().contains(slot)).find(is_called)
        };
        let counter = called([Meaning::MoveNumber, Meaning::Move]);
        Self { counter, player: called([Meaning::Side, Meaning::Player]), ..Self::of(reading) }
    }

    /// Whether the counter's name says nothing of moves. Beside the game's number, it is then a database's `id`.
    pub fn has_unnamed_counter(&self, columns: &[Column]) -> bool {
        self.counter.is_some_and(|slot| columns[slot].label.is_none())
    }

    /// Whether a record keeps what a slot says.
    pub fn is_part_of_move(&self, slot: usize) -> bool {
        let mut readings = self.rivals.iter().map(|rival| rival.reading).chain([self.reading]);
        [self.counter, self.player, self.time.map(|(time, _)| time)].contains(&Some(slot))
            || readings.any(|reading| reading.slots().contains(&slot))
    }
}

/// Whether a test holds for all but the few items that damage would explain.
pub(super) fn mostly<T>(items: &[T], holds: impl Fn(&T) -> bool) -> bool {
    is_few(items.iter().filter(|item| !holds(item)).count(), items.len())
}

pub(super) const fn is_few(exceptions: usize, total: usize) -> bool {
    exceptions <= 1 + total / 8 && 2 * exceptions < total
}

fn role(column: &Column, values: &[&str], step: i32) -> Role {
    let is_constant = values.iter().all(|value| Some(value) == values.first());
    let numbers: Vec<i32> = values.iter().filter_map(|value| whole_number(value)).collect();
    let is_numeric = is_few(values.len() - numbers.len(), values.len());
    match column.label {
        Some(Meaning::Side | Meaning::Player) if column.is_named && values.iter().any(|v| !v.is_empty()) => {
            Role::Player
        }
        Some(Meaning::Player) if is_numeric && !is_constant && takes_turns(values) => Role::Player,
        Some(Meaning::Player) if is_constant && matches!(numbers[..], [0..=2, ..]) => Role::Constant,
        Some(meaning) if meaning.labels_no_point() || meaning.is_axis() => Role::Unknown,
        _ if is_constant && values.len() >= ROWS_OF_A_CONSTANT => Role::Constant,
        _ if is_constant => Role::Unknown,
        _ if values.len() == 2 && values.iter().all(|value| WrittenPoint::of_one(value).is_some()) => {
            Role::Unknown
        }
        _ if is_numeric && (counts(&numbers, step) || counts_out_of_order(&numbers, step)) => Role::Counter,
        _ if is_numeric && !mostly(&numbers, |number| (-1..=2).contains(number)) => Role::Unknown,
        // The move numbers of two short games take turns too.
        _ if column.is_named && is_called_a_counter(column, values) => Role::Unknown,
        _ if takes_turns(values) || is_a_list_for_each_player(values) => Role::Player,
        _ if column.is_words && mostly(values, |name| color_named(name).is_some()) => Role::Player,
        _ if [["B", "W"], ["X", "O"]].iter().any(|both| values.iter().all(|name| both.contains(name))) => {
            Role::Player
        }
        _ => Role::Unknown,
    }
}

/// Whether numbers count the moves or the pairs of moves, perhaps starting again for each game.
pub(super) fn counts(numbers: &[i32], step: i32) -> bool {
    let rises = |at: usize, back: usize, by: i32| {
        at >= back && numbers[at - back].checked_add(by) == Some(numbers[at])
    };
    let starts_low = numbers.first().is_some_and(|first| (0..=2).contains(first));
    let follows = |&at: &usize| {
        let starts_again = (0..=step).contains(&numbers[at]) && numbers[at - 1] > step + 1;
        let counts_pairs = numbers[at] == numbers[at - 1] && (at == 1 || numbers[at - 2] != numbers[at]);
        rises(at, 1, 1) || rises(at, 1, step) || starts_again || (starts_low && counts_pairs)
    };
    let exceptions = (1..numbers.len()).filter(|at| !follows(at)).count();
    let alternates = numbers.len() > 2 && (2..numbers.len()).all(|at| rises(at, 2, 0));
    (starts_low || numbers.len() >= ROWS_OF_A_SERIAL) && is_few(exceptions, numbers.len()) && !alternates
}

/// Only one counter is checked. Another that steps back without it counts by chance, and may be a coordinate.
fn drop_chance_counters(roles: &mut [Role], rows: &[&[&str]]) {
    let steps_back = |slot: usize, pair: &[&[&str]]| {
        whole_number(pair[0][slot]).zip(whole_number(pair[1][slot])).is_some_and(|(last, next)| next < last)
    };
    let steps_back_in_all = |&slot: &usize| rows.windows(2).filter(|pair| steps_back(slot, pair)).count();
    let counters = Vec::from_iter((0..roles.len()).filter(|&slot| roles[slot] == Role::Counter));
    let Some(steadiest) = counters.iter().copied().min_by_key(steps_back_in_all) else { return };
    for slot in counters {
        if rows.windows(2).any(|pair| steps_back(slot, pair) && !steps_back(steadiest, pair)) {
            roles[slot] = Role::Unknown;
        }
    }
}

/// Whether numbers would count the moves, if they were in order.
fn counts_out_of_order(numbers: &[i32], step: i32) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let has_no_gap = sorted.array_windows().all(|[last, next]| next.abs_diff(*last) == step.unsigned_abs());
    numbers.len() > ROWS_OF_A_CONSTANT && matches!(sorted[..], [0..=2, ..]) && has_no_gap
}

/// Whether a slot that does not count well is labelled as the move's number, and so has errors.
fn is_called_a_counter(column: &Column, values: &[&str]) -> bool {
    let numbers: Vec<i32> = values.iter().filter_map(|value| whole_number(value)).collect();
    let varies = numbers.iter().any(|number| Some(number) != numbers.first());
    let is_called = matches!(column.label, Some(Meaning::MoveNumber | Meaning::Move));
    is_called && varies && is_few(values.len() - numbers.len(), values.len())
}

/// Whether two values alternate. Each game of a file may have two others.
pub(super) fn takes_turns<T: PartialEq>(values: &[T]) -> bool {
    let repeats = values.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let newcomers = values.windows(3).filter(|three| three[0] != three[2] && three[0] != three[1]).count();
    values.len() > 1 && is_few(repeats, values.len()) && newcomers <= values.len() / 3
}

/// Whether all of one player's moves come first, and then as many of the other's, or one fewer.
pub(super) fn is_a_list_for_each_player(names: &[&str]) -> bool {
    const FEWEST_MOVES: usize = 3;
    let mut lists = names.chunk_by(|name, next| name == next);
    let (Some(first), Some(second), None) = (lists.next(), lists.next(), lists.next()) else { return false };
    let are_players = [first[0], second[0]].into_iter().all(super::players::names_a_side);
    are_players && first.len().abs_diff(second.len()) <= 1 && first.len().max(second.len()) >= FEWEST_MOVES
}
