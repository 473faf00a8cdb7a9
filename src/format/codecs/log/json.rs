//! Other programs' JSON: a list of moves or a grid, under any key.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde_json::value::RawValue;

use crate::format::codec::{Grammar, Sample, json_fault};
use crate::format::options::ReadOptions;
use crate::format::text::account::{self, Role};
use crate::format::text::grid::{self, Grid};
use crate::format::text::lex::{self, span_of};
use crate::format::text::prose::{Author, Prose};
use crate::format::text::retraction;
use crate::format::text::shape::{self, LoggedMove, MoveLine, MoveLines, Shape, WrittenPoint};
use crate::format::text::token::tokens;
use crate::format::text::vocabulary::{Meaning, meaning};
use crate::message::reading::{Expected, ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Record};
use crate::rules::Color;

const MAX_DEPTH: usize = 5;
const MAX_MEMBERS: usize = 1000;
/// The most stones in a winning row.
const MAX_ROW: usize = 9;

/// A value with the key that it stands under. Each text is a slice of the input.
struct Member<'a> {
    key: String,
    value: &'a str,
    /// Set for an array.
    elements: Option<Vec<&'a str>>,
}

impl<'a> Member<'a> {
    fn is_called(&self, meaning: Meaning) -> bool {
        tokens(&self.key).any(|word| word.meaning() == Some(meaning))
    }

    /// What could be its moves. They may all be in one string.
    fn items(&self) -> Vec<&'a str> {
        let listed =
            || self.value.strip_prefix('"')?.strip_suffix('"').filter(|_| self.is_called(Meaning::Count));
        self.elements.clone().unwrap_or_else(|| listed().into_iter().collect())
    }

    /// Whether it is a list of games, each with a list of its own.
    fn holds_games(&self) -> bool {
        let first = self.elements.as_ref().and_then(|elements| elements.first());
        first.is_some_and(|game| {
            game.starts_with('{')
                && members(game)
                    .iter()
                    .any(|member| member.is_called(Meaning::Count) && member.elements.is_some())
        })
    }
}

/// The arrays and plain values of a JSON text, out of all its objects.
fn members(value: &str) -> Vec<Member<'_>> {
    let (mut found, mut waiting) = (Vec::new(), vec![(String::new(), value, 0)]);
    while let Some((key, value, depth)) = waiting.pop() {
        match serde_json::from_str::<BTreeMap<String, &RawValue>>(value) {
            // Moves may be keyed by their numbers.
            Ok(object) if object.len() > 2 && object.keys().all(|key| key.parse::<u16>().is_ok()) => {
                let numbered: BTreeMap<Option<u16>, &str> =
                    object.into_iter().map(|(key, value)| (key.parse().ok(), value.get())).collect();
                found.push(Member { key, value, elements: Some(numbered.into_values().collect()) });
            }
            Ok(object) if depth < MAX_DEPTH && found.len() + waiting.len() + object.len() <= MAX_MEMBERS => {
                waiting.extend(object.into_iter().rev().map(|(key, value)| (key, value.get(), depth + 1)));
            }
            _ => {
                let elements = serde_json::from_str::<Vec<&RawValue>>(value).ok();
                found.push(Member {
                    key,
                    value,
                    elements: elements.map(|list| list.into_iter().map(RawValue::get).collect()),
                });
            }
        }
    }
    found
}

fn first_value(text: &str) -> Option<serde_json::Result<&str>> {
    serde_json::Deserializer::from_str(text)
        .into_iter::<&RawValue>()
        .next()
        .map(|value| value.map(RawValue::get))
}

/// Whether a text is JSON with lists in it, and not a move a line that each happen to be JSON.
pub(in crate::format) fn is_document(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
        && match first_value(text) {
            Some(Ok(value)) => {
                let is_alone = text[lex::offset(text, value) + value.len()..].trim().is_empty();
                let is_long = |member: &Member| {
                    member.items().len() > 3
                        && (value.starts_with('{') || member.value[1..].contains(['[', '{']))
                };
                members(value)
                    .iter()
                    .any(|member| is_long(member) || (is_alone && !member.items().is_empty()))
            }
            Some(Err(error)) => error.is_eof() && text.contains('['),
            None => false,
        }
}

struct Json {
    options: ReadOptions,
    /// Where the first game starts, if the games are the elements of a list.
    list_start: Option<usize>,
    /// What stands beside that list, and holds for each game.
    shared: Vec<String>,
}

pub(super) fn open(sample: &Sample) -> Option<Box<dyn Grammar>> {
    let value = match first_value(sample.text) {
        Some(Err(error)) if error.is_eof() && !sample.whole => return None,
        value => value.and_then(Result::ok).unwrap_or_default(),
    };
    let members = members(value);
    let list_start = members
        .iter()
        .find(|member| member.holds_games())
        .map(|games| lex::offset(sample.text, games.value) + 1);
    let plain = members.iter().filter(|member| member.elements.is_none() && list_start.is_some());
    let shared = plain.map(|member| format!("{}: {}", member.key, member.value)).collect();
    Some(Box::new(Json { options: *sample.options, list_start, shared }))
}

fn past_comma(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == ',')
}

/// The first of one list, then the first of the other, and so on.
fn in_turns<'a>(first: &[&'a str], second: &[&'a str]) -> Vec<&'a str> {
    (0..first.len().max(second.len()))
        .flat_map(|turn| [first.get(turn), second.get(turn)])
        .flatten()
        .copied()
        .collect()
}

/// The moves of a game that are kept in two lists, or as Botzone's referee keeps them.
fn scattered_moves<'a>(all: &[Member<'a>]) -> Option<Vec<&'a str>> {
    let list = |is_it: &dyn Fn(&Member) -> bool| {
        all.iter().find(|member| member.elements.is_some() && is_it(member)).map(Member::items)
    };
    if let Some((requests, responses)) =
        list(&|member| member.key == "requests").zip(list(&|member| member.key == "responses"))
    {
        // Botzone asks the bot that moves first to answer -1, -1.
        let starts = requests.first().is_some_and(|first| first.contains("-1"));
        return Some(in_turns(&requests, &responses).split_off(usize::from(starts)));
    }
    let of = |color: Color| list(&|member| member.is_called(Meaning::Color(color)));
    let has_own_list = all.iter().any(|member| {
        member.is_called(Meaning::Count)
            && !member.is_called(Meaning::Color(Color::Black))
            && !member.is_called(Meaning::Color(Color::White))
            && member.elements.is_some()
    });
    if let Some((black, white)) = of(Color::Black).zip(of(Color::White)).filter(|_| !has_own_list) {
        return Some(in_turns(&black, &white))
            .filter(|_| matches!(black.len().checked_sub(white.len()), Some(0 | 1)));
    }
    let response = |turn: &'a str| {
        let by_player: BTreeMap<&str, BTreeMap<&str, &RawValue>> = serde_json::from_str(turn).ok()?;
        by_player.into_values().find_map(|answer| answer.get("response").map(|response| response.get()))
    };
    all.iter()
        .map(|member| member.items().into_iter().filter_map(response).collect::<Vec<&str>>())
        .find(|moves| !moves.is_empty())
}

impl Grammar for Json {
    fn start(&self) -> usize {
        self.list_start.unwrap_or_default()
    }

    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        let value = first_value(past_comma(text))?.ok()?;
        Some(lex::offset(text, value) + value.len()).filter(|&end| whole || end < text.len())
    }

    fn is_gap(&self, text: &str) -> bool {
        past_comma(text).is_empty() || (self.list_start.is_some() && past_comma(text).starts_with(']'))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let value: &RawValue = serde_json::from_str(past_comma(text))
            .map_err(|error| json_fault(text, past_comma(text), &error).help(ReadHelp::MendJson))?;
        let (all, mut prose) = (members(value.get()), Prose::new(text, Author::Program));
        self.shared.iter().for_each(|line| prose.field(line));
        for member in all.iter().filter(|member| member.elements.as_ref().is_none_or(|list| list.len() == 2))
        {
            with_key(text, member).into_iter().for_each(|field| prose.field(field));
            record.add_foreign(&member.key, member.value.trim_matches('"'));
        }
        lone_point(text, &all).into_iter().for_each(|field| prose.field(field));
        let grid = all.iter().find_map(|member| Grid::of_rows(member.elements.as_deref()?));
        let mut lists: Vec<(&Member, Vec<&str>)> =
            all.iter().map(|member| (member, member.items())).collect();
        lists.retain(|(member, items)| {
            Grid::of_rows(items).is_none()
                && (member.is_called(Meaning::Count) && !items.is_empty()
                    || Shape::infer(items.iter().copied()).is_some())
        });
        lists.sort_by_key(|(member, items)| (member.is_called(Meaning::Count), items.len()));
        let scattered = scattered_moves(&all);
        match (scattered.or_else(|| lists.last().map(|(_, items)| items.clone())), grid) {
            (Some(items), grid) => {
                let options = ReadOptions {
                    size: self.options.size.or(grid.as_ref().and_then(Grid::size)),
                    ..self.options
                };
                let played = entries(text, &items, record);
                shape::play(text, &played, prose, &options, record);
                retraction::check_moves(text, items.iter().map(|&item| (item, item)), record);
                if let Some(grid) = grid {
                    record.stated_mut().size = record.stated().size.or(grid.size());
                    grid::compare_with_moves(text, &grid, record);
                }
                let mut beside = Prose::new(text, Author::Program);
                let is_decided = account::is_decided(record, options.rule);
                let is_played = |member: &Member| {
                    let list = span_of(text, member.value).range();
                    items.iter().take(3).any(|item| list.contains(&lex::offset(text, item)))
                };
                lists
                    .iter()
                    .filter(|(member, list)| {
                        !(is_played(member) || is_decided && may_be_winning_row(list, &played))
                    })
                    .for_each(|(member, _)| beside.doubt(member.value, Role::Moves));
                beside.finish(&options, &ReadHelp::MendJson, record);
            }
            (None, Some(grid)) => {
                grid::read(text, &grid, None, &self.options, record)?;
                prose.finish(&self.options, &ReadHelp::MendJson, record);
            }
            (None, None) => {
                let start = span_of(text, lex::first_word(value.get()));
                record.refuse(
                    Diagnostic::error(Code::Format, ReadFault::JsonWithoutMoves)
                        .help(ReadHelp::GivePattern)
                        .at(start),
                );
            }
        }
        record.implied.reason_expected = true;
        Ok(())
    }
}

/// Whether a list is of points that were played. One in another notation cannot be compared, and need only be short.
fn may_be_winning_row(list: &[&str], played: &[LoggedMove]) -> bool {
    let Some(shape) = Shape::infer(list.iter().copied()).filter(|_| list.len() <= MAX_ROW) else {
        return list.len() <= MAX_ROW;
    };
    let is_played = |place: WrittenPoint| {
        let transposed = if let WrittenPoint::Pair(x, y) = place { WrittenPoint::Pair(y, x) } else { place };
        played.iter().all(|own| discriminant(&own.place) != discriminant(&place))
            || played.iter().any(|own| [place, transposed].contains(&own.place))
    };
    list.iter().all(|item| match shape.read(item) {
        MoveLine::Moves(found) => found.iter().all(|listed| is_played(listed.place)),
        _ => true,
    })
}

/// The text of two plain values that are a point, as under `"first": {"x": 7, "y": 7}`.
fn lone_point<'a>(text: &'a str, all: &[Member<'a>]) -> Option<&'a str> {
    let range = |axes: [Meaning; 2]| {
        let is_axis = |member: &&Member| meaning(&member.key).is_some_and(|axis| axes.contains(&axis));
        let member = all.iter().filter(|member| member.elements.is_none()).find(is_axis)?;
        Some(span_of(text, with_key(text, member)?).range())
    };
    let (x, y) = range([Meaning::X, Meaning::Column]).zip(range([Meaning::Y, Meaning::Row]))?;
    text.get(x.start.min(y.start)..x.end.max(y.end))
}

/// A member's text from its key to the end of its value.
fn with_key<'a>(text: &'a str, member: &Member) -> Option<&'a str> {
    let value = span_of(text, member.value).range();
    Some(&text[text[..value.start].rfind(&format!("\"{}\"", member.key))?..value.end])
}

/// Each item as a move, up to one that is none.
fn entries<'a>(text: &str, items: &[&'a str], record: &mut Record) -> Vec<LoggedMove<'a>> {
    let (shape, mut entries) = (Shape::infer(items.iter().copied()), Vec::new());
    for &item in items {
        // One move alone repeats no shape.
        let lone = || lex::whole(lex::point, item.trim_matches('"')).filter(|_| items.len() == 1);
        match shape.as_ref().map(|shape| shape.read(item)) {
            Some(MoveLine::Moves(found)) => entries.extend(found),
            _ if let Some(coord) = lone() => {
                entries.push(LoggedMove::new(item, WrittenPoint::Lettered(coord)))
            }
            _ => {
                let fault = lex::unexpected(text, item, Expected::Move).help(ReadHelp::MendLogLine);
                record.report(fault.about_move(entries.len() + 1, record.first()));
                break;
            }
        }
    }
    if let Some(rival) = shape.zip(items.first()).and_then(|(shape, first)| shape.rival(first)) {
        record.report(shape::may_be_points(text, rival));
    }
    entries
}
