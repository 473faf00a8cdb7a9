//! What each line of a text would be in a native record. The decision on a file's format starts from this.

use nom::Parser;

use super::grammar::{self, Item};
use super::label::Labels;
use crate::format::text::{lex, line};
use crate::record::{Coord, Header};
use crate::rules::Size;

/// A line, without the comments that it starts with.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) enum Line<'a> {
    Header(&'a str, Option<Header>),
    /// Native moves, as far as they could be read.
    Moves {
        text: &'a str,
        points: usize,
        is_numbered: bool,
        /// Whether a point lies beyond column o, as a label such as `P1` or `x7` would.
        has_far_column: bool,
        is_whole: bool,
        has_comment: bool,
    },
    /// A comment or an annotation.
    Comment,
    Remark(&'a str),
    /// A line drawn across the page.
    Divider(&'a str),
    Words(&'a str),
}

pub(in crate::format) fn outline(mut rest: &str) -> impl Iterator<Item = Line<'_>> {
    let labels = Labels::default();
    std::iter::from_fn(move || {
        loop {
            let (text, below) =
                line::split(Some(rest).filter(|rest| !rest.is_empty())?).unwrap_or((rest, ""));
            let text = line::trim(text);
            let (after, item) = match grammar::outside_moves(&labels).parse(rest) {
                Ok(found) => found,
                // An open comment takes the rest.
                Err(nom::Err::Failure(_)) => {
                    rest = "";
                    return Some(Line::Comment);
                }
                Err(_) => {
                    let (line, after) = moves(rest, text, &labels);
                    rest = after.unwrap_or(below);
                    return Some(line);
                }
            };
            rest = after;
            return Some(match item {
                Item::Gap => continue,
                Item::Header { name, .. } => Line::Header(text, line::known_header(name)),
                Item::Divider => Line::Divider(text),
                Item::Remark(_) => Line::Remark(text),
                Item::Words(_) => Line::Words(text),
                _ if matches!(item, Item::Comment { .. })
                    || after.trim_start_matches(lex::is_space).starts_with('\n') =>
                {
                    Line::Comment
                }
                // A log's line may start with `[1.5s]`.
                _ if grammar::line_start(&labels).parse(after.trim_start()).is_ok() => Line::Comment,
                _ => {
                    rest = below;
                    Line::Words(text)
                }
            });
        }
    })
}

/// Reads a line of moves. Returns what follows it, if all of it could be read.
fn moves<'a>(input: &'a str, text: &'a str, labels: &Labels) -> (Line<'a>, Option<&'a str>) {
    let (mut points, mut is_numbered, mut has_far_column, mut has_comment) = (0, false, false, false);
    let mut next = grammar::line_start(labels).parse(input);
    let mut rest = input;
    while let Ok((after, item)) = next {
        match item {
            Item::Move { number, coord, .. } => {
                points += usize::from(coord != Coord::PASS || number.is_some());
                has_far_column |= coord.column() >= Size::STANDARD.lines().into();
                is_numbered |= number.is_some();
            }
            Item::Comment { .. } | Item::Annotation(..) | Item::Time(_) => has_comment = true,
            _ => {}
        }
        (rest, next) = (after, grammar::item(after));
    }
    let is_whole = rest.is_empty() || rest.starts_with('\n') || grammar::result(rest).is_ok();
    // Only plain moves show that a bracket or a number at the start of a line goes on from them.
    labels.has_moves.set(labels.has_moves.get() || (is_whole && points > 0));
    let after = (is_whole || points > 1)
        .then(|| if is_whole { rest } else { line::split(rest).map_or("", |(_, below)| below) });
    let after = after.filter(|after| after.len() < input.len());
    (Line::Moves { text, points, is_numbered, has_far_column, is_whole, has_comment }, after)
}
