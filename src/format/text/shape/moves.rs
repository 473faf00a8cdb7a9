//! Playing the moves of a log into a record: their numbers, their players, and where their points lie.

use std::time::Duration;

use super::columns::reach_five;
use crate::format::options::{Origin, ReadOptions};
use crate::format::text::lex::{self, folded, quoted, span_of};
use crate::format::text::numbering::{Number, Numbering};
use crate::format::text::prose::Prose;
use crate::format::text::token::{Token, color_letter};
use crate::format::text::{account, origin};
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Node, Note, Record};
use crate::rules::{Color, Size};

/// A point as a log gives it, before the origin and the size are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum WrittenPoint {
    Pair(i32, i32),
    Lettered(Coord),
    Cell(i32),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::format) enum Side {
    Color(Color),
    /// A name, a sign or a number. Whoever moves first has the first colour.
    Name(String),
}

/// One move of a log.
#[derive(Clone, Debug)]
pub(in crate::format) struct LoggedMove<'a> {
    pub text: &'a str,
    pub place: WrittenPoint,
    pub number: Option<i32>,
    pub side: Option<Side>,
    pub time: Option<Duration>,
    pub remarks: Vec<&'a str>,
}

impl<'a> LoggedMove<'a> {
    pub const fn new(text: &'a str, place: WrittenPoint) -> Self {
        Self { text, place, number: None, side: None, time: None, remarks: Vec::new() }
    }

    pub fn add_remarks(&self, node: Node, record: &mut Record) {
        self.remarks.iter().for_each(|remark| record.add_note(node, Note::Remark(remark)));
    }
}

/// Adds the moves to the record, with what the prose round them states, and accounts for the rest of it.
/// Returns the prose that stated nothing.
pub(in crate::format) fn play<'a>(
    text: &'a str,
    entries: &[LoggedMove],
    mut prose: Prose<'a>,
    options: &ReadOptions,
    record: &mut Record,
) -> Vec<account::Unplayed<'a>> {
    // Programs also end a list with -1, which is a pass only if the game goes on.
    let ends_list = |last: &&LoggedMove| {
        entries.len() > 1 && matches!(last.place, WrittenPoint::Pair(-1, -1) | WrittenPoint::Cell(-1))
    };
    let end_mark = entries.last().filter(ends_list);
    let entries = &entries[..entries.len() - usize::from(end_mark.is_some())];
    let (last, names) = add_as_written(text, entries, record);
    let_white_start(
        options.swap_colors || entries.first().is_some_and(|first| first.number.is_some()),
        record,
    );
    record.implied.has_non_ascii_player = names.iter().any(|name| has_no_ascii_letter(name));
    let first = record.first();
    let has_color_letters = names.is_empty();
    let players = |word: &Token| match names.iter().position(|name| *name == folded(word.text)) {
        Some(order) => Some(first.after(order)),
        None => lex::whole(color_letter, word.text).filter(|_| has_color_letters),
    };
    let unexplained = prose.state_facts(&players, options, record);
    match entries.iter().map(|entry| entry.place).find(|&place| place != WrittenPoint::Pass) {
        Some(WrittenPoint::Pair(..)) => place_pairs(options, record),
        Some(WrittenPoint::Cell(_)) => place_cells(options, record),
        _ => {
            record.implied.lettered = true;
            let shift = i32::from(options.origin == Some(Origin::Zero));
            record.map_moves(|coord| Coord::new(coord.column(), coord.row() + shift));
        }
    }
    if let Some(end) = end_mark {
        let node = match account::is_decided(record, options.rule) {
            true => last,
            false => record.add_coord(last, Coord::PASS, None, span_of(text, end.text)),
        };
        end.add_remarks(node, record);
    }
    account::check(text, &unexplained, options.rule, &ReadHelp::MendLogLine, record);
    unexplained
}

/// Keeps each point's numbers as the file has them, since only all of them together show how they count.
/// Returns the last move, and the players' names in the order that they moved.
fn add_as_written<'e>(text: &str, entries: &'e [LoggedMove], record: &mut Record) -> (Node, Vec<&'e str>) {
    let (mut node, mut names, mut numbering) = (Node::ROOT, Vec::new(), Numbering::new());
    for (index, entry) in entries.iter().enumerate() {
        let span = span_of(text, entry.text);
        if let Some(Err(fault)) =
            entry.number.map(|number| numbering.check(Number::plain(number), index + 1, record.first()))
        {
            record.report(fault.at(span));
        }
        let color = match &entry.side {
            None => None,
            Some(Side::Color(color)) => Some(*color),
            Some(Side::Name(name)) => {
                if names.len() < 2 && !names.contains(&name.as_str()) {
                    names.push(name.as_str());
                }
                let order = names.iter().position(|known| known == name);
                if order.is_none() {
                    let fault =
                        Diagnostic::error(Code::WrongColor, ReadFault::ThirdPlayer { name: quoted(name) });
                    record.report(
                        fault.help(ReadHelp::TwoPlayers).about_move(index + 1, record.first()).at(span),
                    );
                }
                order.map(|order| record.first().after(order))
            }
        };
        let coord = match entry.place {
            WrittenPoint::Pass | WrittenPoint::Pair(-1, -1) | WrittenPoint::Cell(-1) => Coord::PASS,
            WrittenPoint::Pair(x, y) => Coord::new(x, y),
            WrittenPoint::Cell(cell) => Coord::new(cell, 0),
            WrittenPoint::Lettered(coord) => coord,
        };
        node = record.add_coord(node, coord, color, span);
        if let Some(time) = entry.time {
            record.add_note(node, Note::Time(time));
        }
        entry.add_remarks(node, record);
    }
    (node, names)
}

/// Whether a player's name has characters beyond ASCII, and no letter within it.
pub(in crate::format) fn has_no_ascii_letter(name: &str) -> bool {
    !name.is_ascii() && !name.contains(|c: char| c.is_ascii_alphabetic())
}

fn as_written(record: &Record) -> Vec<(i32, i32)> {
    let stones = record.main_line().map(|node| record.coord(node)).filter(|&coord| coord != Coord::PASS);
    stones.take(2 * Size::MAX.area()).map(|coord| (coord.column(), coord.row())).collect()
}

fn place_pairs(options: &ReadOptions, record: &mut Record) {
    let size = options.board(record);
    let origin = options.origin.or_else(|| origin::proved(as_written(record).into_iter(), size));
    let first = i32::from(origin == Some(Origin::One));
    record.map_moves(|coord| Coord::from_top(coord.column() - first, coord.row() - first, size));
    if origin.is_none() && !record.diagnostics.has_errors() {
        record.report(origin::assumed());
    }
}

/// A cell's number means nothing without the board's width, so an unstated size must show in the moves.
fn place_cells(options: &ReadOptions, record: &mut Record) {
    let cells: Vec<i32> = as_written(record).into_iter().map(|(cell, _)| cell).collect();
    let point = |cell: i32, size: Size, first: i32| {
        let lines = i32::from(size.lines());
        ((cell - first).rem_euclid(lines), (cell - first).div_euclid(lines))
    };
    let evidence = |&(size, first): &(Size, i32)| {
        let points: Vec<(i32, i32)> = cells.iter().map(|&cell| point(cell, size, first)).collect();
        let center = i32::from(size.lines() / 2);
        let fits = points.iter().all(|&(x, y)| size.point(x, y).is_some());
        (fits, fits && reach_five(&points), points.first() == Some(&(center, center)))
    };
    let stated = options.size.or(record.stated().size);
    let usual = [15, 19, 20].into_iter().chain(Size::MIN.lines()..=Size::MAX.lines()).filter_map(Size::new);
    let sizes: Vec<Size> = stated.map_or_else(|| usual.collect(), |size| vec![size]);
    let origins: &[i32] = match options.origin {
        Some(origin) => &[origin as i32],
        None => &[0, 1],
    };
    let readings = sizes.iter().flat_map(|&size| origins.iter().map(move |&first| (size, first)));
    // Of equally good readings this takes the last, so the likeliest comes last.
    let Some((size, first)) = readings.rev().max_by_key(evidence) else { return };
    let (_, reaches_five, starts_on_center) = evidence(&(size, first));
    record.map_moves(|coord| {
        let (x, y) = point(coord.column(), size, first);
        Coord::from_top(x, y, size)
    });
    if stated.is_none() && (size != Size::STANDARD || !(reaches_five || starts_on_center)) {
        record.stated_mut().size = Some(size).filter(|&size| size != Size::STANDARD);
        record.report(
            Diagnostic::warning(Code::Ambiguous, ReadFault::CellsOnAssumedSize { size })
                .help(ReadHelp::GiveSize),
        );
    }
}

/// Lets White move first where a log's words say so. Unless that is certain, Black's move may be lost.
fn let_white_start(is_certain: bool, record: &mut Record) {
    let Some(first) = record.main_line().next().filter(|_| record.stated().first.is_none()) else { return };
    if record.stated_color(first) == Some(Color::White) {
        record.stated_mut().first = Some(Color::White);
        if !is_certain {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadFault::WhiteStarts);
            record.report(doubt.help(ReadHelp::WhiteStarts).at(record.span(first)));
        }
    }
}
