//! A line that repeats one group, such as `B(7,7) W(8,8)`, is that many lines.

use super::roles::{ROWS_OF_A_HABIT, mostly, takes_turns};
use crate::format::text::skeleton::{Kind, Piece, whole_number};
use crate::rules::Size;

/// More pieces than this stand only before a list that is longer still, and has several items.
const SHORT_LEAD: usize = 12;
/// The most pieces in one of a list's items, and after it.
const MAX_ITEM: usize = 40;
const MAX_TAIL: usize = 8;
/// Fewer bare numbers than this on each of several lines are one move's.
const NUMBERS_OF_A_LIST: usize = 9;

pub(super) struct List<'p, 'a> {
    /// What stands before the first item, such as `Moves:` or `1.`.
    pub lead: &'p [Piece<'a>],
    pub items: Vec<&'p [Piece<'a>]>,
}

/// The pieces without the commas, bars and dashes at their ends.
pub(super) fn trimmed<'p, 'a>(pieces: &'p [Piece<'a>]) -> &'p [Piece<'a>] {
    let start = pieces.iter().position(|piece| !piece.is_joiner()).unwrap_or(pieces.len());
    let end = pieces.iter().rposition(|piece| !piece.is_joiner()).map_or(start, |last| last + 1);
    &pieces[start..end]
}

impl<'p, 'a> List<'p, 'a> {
    /// `is_alone` says that no other line of the file has numbers.
    pub fn of(line: &'p [Piece<'a>], is_alone: bool) -> Option<Self> {
        let starts = 0..(line.len() / 2).clamp(SHORT_LEAD, MAX_ITEM).min(line.len());
        let found = starts.flat_map(|start| Repeat::all_at(line, start, is_alone));
        let mut found = found.filter(|repeat| repeat.start < SHORT_LEAD || repeat.count >= ROWS_OF_A_HABIT);
        let first = found.next()?;
        // In `1 H8 H7` the items are not `1 H` and `8 H`, which would leave a number over.
        let repeat =
            if first.is_clean { first } else { found.find(|repeat| repeat.is_clean).unwrap_or(first) };
        let items = line[repeat.start..].chunks(repeat.length).take(repeat.count);
        Some(Self { lead: &line[..repeat.start], items: items.map(trimmed).collect() })
    }
}

#[derive(Clone, Copy)]
struct Repeat {
    start: usize,
    length: usize,
    count: usize,
    /// Whether only signs follow the last item.
    is_clean: bool,
}

impl Repeat {
    /// Each group that repeats from a piece to nearly the end of the line, the shortest first.
    fn all_at(line: &[Piece], start: usize, is_alone: bool) -> impl Iterator<Item = Self> {
        let rest = &line[start..];
        let lengths = 1..=MAX_ITEM.min(rest.len().div_ceil(2));
        // A group repeats from its first piece, which rules out most lengths at once.
        let starts_again =
            move |&length: &usize| rest.get(length).is_some_and(|piece| piece.kind == rest[0].kind);
        lengths.filter(starts_again).filter_map(move |length| {
            let matching = rest.iter().zip(&rest[length..]).take_while(|(one, other)| one.kind == other.kind);
            let covered = length + matching.count();
            let group = &rest[..length];
            // The last item needs no comma after it.
            let joiners = group.iter().rev().take_while(|piece| piece.is_joiner()).count();
            let count = (covered + joiners) / length;
            let tail = rest.get(count * length..).unwrap_or_default();
            if count < 2 || tail.len() > MAX_TAIL.max(rest.len() / 2) {
                return None;
            }
            let repeat = Self { start, length, count, is_clean: tail.iter().all(Piece::is_sign) };
            let values = group.iter().filter(|piece| matches!(piece.kind, Kind::Number | Kind::Letter));
            match trimmed(group) {
                [Piece { kind: Kind::Number, .. }] if is_alone || count >= NUMBERS_OF_A_LIST => {
                    Some(repeat.of_bare_numbers(rest))
                }
                group
                    if group.iter().all(|piece| piece.kind == Kind::Number || piece.is_joiner())
                        && is_even(rest, covered) =>
                {
                    None
                }
                _ => (values.count() >= 2).then_some(repeat),
            }
        })
    }

    /// Groups a list of bare numbers: each move is a cell or two coordinates, perhaps with its player.
    fn of_bare_numbers(self, rest: &[Piece]) -> Self {
        let numbers = rest.iter().filter(|piece| piece.kind == Kind::Number).take(self.count);
        let numbers: Vec<Option<i32>> = numbers.map(|piece| whole_number(piece.text)).collect();
        let is_coordinate =
            |number: &Option<i32>| number.is_some_and(|number| number <= Size::MAX.lines().into());
        let is_player = |first: usize, width: usize| {
            let column: Vec<i32> = numbers.iter().skip(first).step_by(width).flatten().copied().collect();
            column.len() > 2 && column.iter().all(|number| (-1..=2).contains(number)) && takes_turns(&column)
        };
        let width = match numbers.len() {
            count if count % 2 == 0 && (is_player(0, 2) || is_player(1, 2)) => 2,
            _ if !mostly(&numbers[1..], is_coordinate) => 1,
            count if count % 3 == 0 && (is_player(0, 3) || is_player(2, 3)) => 3,
            _ => 2,
        };
        // An odd number out is the game's number or the count of moves, if it is plainly no coordinate.
        let pairs = i32::try_from(numbers.len() / 2).ok();
        let has_lead =
            width == 2 && numbers.len() % 2 == 1 && (!is_coordinate(&numbers[0]) || numbers[0] == pairs);
        let start = self.start + usize::from(has_lead) * self.length;
        Self { start, length: width * self.length, count: self.count / width, ..self }
    }
}

/// Whether the same signs stand between all the numbers, so that nothing groups them.
fn is_even(pieces: &[Piece], covered: usize) -> bool {
    let pieces = trimmed(&pieces[..covered]);
    [1, 2]
        .into_iter()
        .any(|length| pieces.iter().zip(pieces.iter().skip(length)).all(|(a, b)| a.kind == b.kind))
}
