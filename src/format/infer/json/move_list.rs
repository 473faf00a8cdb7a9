//! A JSON list of moves, as rows of slots.

use super::value::{is_container, members, unquoted};
use crate::format::codec::Sample;
use crate::format::explain::Marks;
use crate::format::infer::candidates::candidates;
use crate::format::infer::game::LoggedGame;
use crate::format::infer::grid::Section;
use crate::format::infer::log::{Finder, Log};
use crate::format::infer::moves::{Leftovers, LoggedMove};
use crate::format::infer::other_lines::{OtherLine, Place};
use crate::format::infer::reading::Reading;
use crate::format::infer::roles::{Column, Layout, Tie};
use crate::format::messages::{Expected, ReadHelp};
use crate::format::text::lex;
use crate::format::text::skeleton::whole_number;
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;
use crate::record::Diagnostic;

const SAMPLE_ROWS: usize = 200;
const MAX_COLUMNS: usize = 64;
/// A longer array inside a move is no part of it.
const MAX_VALUES_OF_A_POINT: usize = 4;

/// Where a plain value stands in an element: under which keys, and at which place of an array.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
struct Name<'a> {
    outer: &'a str,
    key: &'a str,
    index: Option<usize>,
}

/// Hands over the plain values of an element, and of the objects and short arrays in it.
#[inline]
fn values<'a>(element: &'a str, take: &mut impl FnMut(Name<'a>, &'a str)) {
    if !is_container(element) {
        return take(Name::default(), unquoted(element));
    }
    let is_array = element.starts_with('[');
    for (index, member) in members(element).enumerate() {
        let name = Name { outer: "", key: member.key, index: is_array.then_some(index) };
        if !is_container(member.value) {
            take(name, unquoted(member.value));
            continue;
        }
        let is_inner_array = member.value.starts_with('[');
        if is_inner_array && members(member.value).nth(MAX_VALUES_OF_A_POINT).is_some() {
            continue;
        }
        let outer = if is_array { ["0", "1", "2", "3"].get(index).unwrap_or(&"") } else { member.key };
        for (index, inner) in
            members(member.value).enumerate().filter(|(_, inner)| !is_container(inner.value))
        {
            take(
                Name { outer, key: inner.key, index: is_inner_array.then_some(index) },
                unquoted(inner.value),
            );
        }
    }
}

/// How a file's lists of moves are written.
pub(super) enum MoveList {
    /// Each element is one move, with its parts in values of their own.
    Rows(Rows),
    /// The elements are strings or bare numbers, and are read as the lines of a log.
    Text(Box<Log>),
}

pub(super) struct Rows {
    names: Vec<(String, String, Option<usize>)>,
    layout: Layout,
    /// Whether the counter is a database's `id`, which need not start at 1.
    counts_rows: bool,
}

impl MoveList {
    /// Learns from the elements of one or more lists. `whole` is the text of the first, unless that was put together.
    pub fn learn(elements: &[&str], whole: Option<&str>, sample: &Sample) -> Option<Self> {
        let elements = &elements[..elements.len().min(SAMPLE_ROWS)];
        let is_bare_numbers = elements.iter().all(|element| whole_number(element).is_some());
        if let Some(pattern) = &sample.options.pattern {
            return Some(Self::text(Finder::Pattern(pattern.clone()), sample, elements));
        }
        let as_text = |lines: &[&str]| {
            let template = candidates(lines.iter().map(|line| unquoted(line))).into_iter().next()?.template;
            Some(Self::text(Finder::Template(template), sample, lines))
        };
        match whole {
            Some(whole) if is_bare_numbers && elements.len() > 1 => as_text(&[whole]),
            _ => Rows::learn(elements).map(Self::Rows).or_else(|| as_text(elements)),
        }
    }

    fn text(finder: Finder, sample: &Sample, lines: &[&str]) -> Self {
        Self::Text(Box::new(Log::with(finder, sample, lines.iter().map(|line| unquoted(line)), false)))
    }

    /// Adds the moves of a list to a game.
    pub fn read<'a>(
        &'a self,
        elements: &[&'a str],
        whole: Option<&'a str>,
        game: &mut LoggedGame<'a>,
        marks: &mut Marks,
    ) -> Result<Vec<Leftovers<'a>>, Diagnostic> {
        match self {
            Self::Rows(rows) => rows.read(elements, game).map(|leftovers| vec![leftovers]),
            Self::Text(log) => {
                let is_bare_numbers =
                    elements.len() > 1 && elements.iter().all(|element| whole_number(element).is_some());
                let lines = match &whole {
                    Some(whole) if is_bare_numbers && !log.conventions.is_by_pattern() => {
                        std::slice::from_ref(whole)
                    }
                    _ => elements,
                };
                let others = game.others.len();
                let leftovers =
                    log.gather(lines.iter().map(|line| Section::Line(unquoted(line))), game, marks);
                // Every element should have been a move.
                match game.others[others..].iter().find(|other| other.place == Place::Line) {
                    Some(other) => Err(not_a_move(game.text, other.text, other.moves_above)),
                    None => Ok(leftovers),
                }
            }
        }
    }

    /// Whether an element has a point, under a key such as `action`, `move` or `row`.
    pub fn is_named_in(&self, element: &str) -> bool {
        let Self::Rows(rows) = self else { return false };
        let mut slots = Vec::new();
        rows.fill(element, &mut slots);
        let (outer, key, _) = &rows.names[rows.layout.reading.slots()[0]];
        let is_of_point =
            |meaning: Meaning| meaning.is_axis() || matches!(meaning, Meaning::Move | Meaning::Point);
        let mut words = [outer, key].into_iter().flat_map(|name| vocabulary::words_of_name(name)).flatten();
        words.any(is_of_point)
            && rows.layout.reading.point(&slots).is_some_and(|point| point != WrittenPoint::Pass)
    }

    pub fn counts_rows(&self) -> bool {
        matches!(self, Self::Rows(Rows { counts_rows: true, .. }))
    }

    pub fn has_cells(&self) -> bool {
        match self {
            Self::Rows(rows) => matches!(rows.layout.reading, Reading::Cell(_)),
            Self::Text(log) => log.has_cells(),
        }
    }
}

fn not_a_move(text: &str, element: &str, moves_above: usize) -> Diagnostic {
    lex::unexpected(text, element, Expected::Move).help(ReadHelp::FixJsonMove).on_move(moves_above + 1)
}

impl Rows {
    fn learn(elements: &[&str]) -> Option<Self> {
        let mut names: Vec<Name> = Vec::new();
        for element in elements {
            values(element, &mut |name, _| {
                if !names.contains(&name) && names.len() < MAX_COLUMNS {
                    names.push(name);
                }
            });
        }
        let columns = Vec::from_iter((0..names.len()).map(|slot| column(&names, slot)));
        let owned = names.iter().map(|name| (name.outer.into(), name.key.into(), name.index)).collect();
        let mut learnt = Self { names: owned, layout: Layout::of(Reading::One(0)), counts_rows: false };
        let row = |element| {
            let mut slots = Vec::new();
            learnt.fill(element, &mut slots);
            slots
        };
        let mut rows: Vec<Vec<&str>> = elements.iter().copied().map(row).collect();
        let order = (0..names.len()).find(|&slot| is_shuffled_counter(&columns[slot], &rows, slot));
        if let Some(slot) = order {
            rows.sort_by_key(|row| whole_number(row[slot]));
        }
        learnt.layout = Layout::find(&columns, &Vec::from_iter(rows.iter().map(Vec::as_slice)), 1)?;
        learnt.counts_rows = learnt.layout.has_unnamed_counter(&columns)
            && columns.iter().any(|column| column.means(Meaning::Game));
        // What lies deeper is the program's own thinking, unless it says yes or no.
        let is_yes_or_no = |slot: usize| rows.iter().any(|row| matches!(row[slot], "true" | "false"));
        learnt.layout.unread.retain(|&slot| names[slot].outer.is_empty() || is_yes_or_no(slot));
        Some(learnt)
    }

    /// Puts each value of an element into its slot. Returns the last key that has none.
    #[inline]
    fn fill<'a>(&self, element: &'a str, slots: &mut Vec<&'a str>) -> Option<&'a str> {
        slots.clear();
        slots.resize(self.names.len(), "");
        let mut next = 0;
        let mut new_key = None;
        values(element, &mut |name, value| {
            let is_named = |&slot: &usize| {
                let (outer, key, index) = &self.names[slot];
                is_same(key, name.key) && *index == name.index && is_same(outer, name.outer)
            };
            match (next..self.names.len()).chain(0..next).find(is_named) {
                Some(slot) => {
                    slots[slot] = if value == "null" { "" } else { value };
                    next = slot + 1;
                }
                None if name.outer.is_empty() && self.names.len() < MAX_COLUMNS => new_key = Some(value),
                None => {}
            }
        });
        new_key
    }

    fn read<'a>(
        &'a self,
        elements: &[&'a str],
        game: &mut LoggedGame<'a>,
    ) -> Result<Leftovers<'a>, Diagnostic> {
        let mut leftovers = Leftovers::new(&self.layout);
        let mut slots = Vec::new();
        game.moves.reserve(elements.len());
        for &element in elements {
            let new_value = self.fill(element, &mut slots);
            let is_pass = || slots.iter().any(|value| vocabulary::meaning(value) == Some(Meaning::Pass));
            let played = self.layout.read(element, &slots);
            let played = played.or_else(|| is_pass().then(|| LoggedMove::new(element, WrittenPoint::Pass)));
            // Among the moves may be events with no point, such as the game's start.
            let lacks = |slot: usize| slots[slot].is_empty() && !element.contains("null");
            if played.is_none()
                && element.starts_with('{')
                && self.layout.reading.slots().into_iter().all(lacks)
            {
                game.add_other(OtherLine::new(element, Place::Line, game.moves.len()));
                continue;
            }
            let played = played.ok_or_else(|| not_a_move(game.text, element, game.moves.len()))?;
            leftovers.add(&played, &slots);
            new_value.into_iter().for_each(|value| leftovers.add_unread(value, element));
            game.moves.push(played);
        }
        // Numbered moves may be listed in any order. Numbers that come twice are left for the check of numbers.
        if !game.moves.is_sorted_by_key(|played| played.number) {
            let mut sorted = game.moves.clone();
            sorted.sort_by_key(|played| played.number);
            if sorted.windows(2).all(|pair| pair[0].number.is_some() && pair[0].number != pair[1].number) {
                game.moves = sorted;
            }
        }
        Ok(leftovers)
    }
}

/// `==` calls `memcmp`, which on some processors is very slow for empty strings.
#[inline]
fn is_same(one: &str, other: &str) -> bool {
    one.len() == other.len() && one.bytes().eq(other.bytes())
}

fn column(names: &[Name], slot: usize) -> Column {
    let name = names[slot];
    let siblings = names.iter().filter(|other| other.outer == name.outer).count();
    let has_next = names.get(slot + 1).is_some_and(|next| next.outer == name.outer);
    let tie = match (siblings, name.index) {
        (2, _) => Tie::Bracketed,
        (_, Some(_)) => Tie::Loose,
        (_, None) => Tie::Named,
    };
    let outer = vocabulary::of_name(name.outer).filter(|meaning| meaning.labels_no_point());
    Column {
        label: outer.or(vocabulary::of_name(name.key)),
        is_named: true,
        is_words: false,
        tie: has_next.then_some((slot + 1, tie)),
    }
}

/// Whether a slot numbers the first game's moves, in some other order than the list's.
fn is_shuffled_counter(column: &Column, rows: &[Vec<&str>], slot: usize) -> bool {
    const FEWEST_ROWS: usize = 5;
    let Some(mut numbers) = rows.iter().map(|row| whole_number(row[slot])).collect::<Option<Vec<i32>>>()
    else {
        return false;
    };
    numbers.sort_unstable();
    let is_called_so = matches!(column.label, Some(Meaning::MoveNumber | Meaning::Index | Meaning::Move));
    let counts = matches!(numbers[..], [0 | 1, ..]) && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    counts && (is_called_so || (column.label.is_none() && rows.len() >= FEWEST_ROWS))
}
