//! Reading moves with the user's regular expression.

use nom::Parser;
use regex::Captures;

use super::game::{MoveLine, MoveLines};
use super::moves::{LoggedMove, Side, WrittenPoint};
use crate::format::pattern::Pattern;
use crate::format::text::account::{self, Likeness};
use crate::format::text::lex::{self, folded, integer, whole};
use crate::format::text::token::{color_letter, color_name};

fn entry<'a>(found: &Captures<'a>) -> Option<LoggedMove<'a>> {
    let group = |name: &str| found.name(name).map(|group| group.as_str().trim());
    let number = |name: &str| whole(integer, group(name)?);
    let place = match (group("point"), group("x")) {
        (Some(point), _) => {
            let pair = (integer, lex::separators, integer).map(|(x, _, y)| WrittenPoint::Pair(x, y));
            let played = lex::played.map(|coord| {
                if coord == crate::record::Coord::PASS {
                    WrittenPoint::Pass
                } else {
                    WrittenPoint::Lettered(coord)
                }
            });
            whole(played.or(pair), point)?
        }
        (None, Some(x)) if let Some(column) = whole(lex::column, x) => {
            WrittenPoint::Lettered(crate::record::Coord::new(column, number("y")? - 1))
        }
        (None, Some(_)) => WrittenPoint::Pair(number("x")?, number("y")?),
        (None, None) => WrittenPoint::Cell(number("cell")?),
    };
    let side = |name: &str| {
        whole(color_name.or(color_letter), name).map_or_else(|| Side::Name(folded(name)), Side::Color)
    };
    let written = match group("number") {
        Some(_) => Some(number("number")?),
        None => None,
    };
    Some(LoggedMove {
        number: written,
        side: group("color").map(side),
        ..LoggedMove::new(found.get(0)?.as_str(), place)
    })
}

impl MoveLines for Pattern {
    fn read<'a>(&self, line: &'a str) -> MoveLine<'a> {
        let mut entries = Vec::new();
        for found in self.regex().captures_iter(line) {
            let Some(entry) = entry(&found) else {
                return MoveLine::Damaged(entries, found.get(0).map_or(line, |all| all.as_str()));
            };
            // A match that starts or ends among digits has taken only a part of a number.
            let (start, is_digit) = (lex::offset(line, entry.text), |c: char| c.is_ascii_digit());
            let cuts_number = |at: usize| line[..at].ends_with(is_digit) && line[at..].starts_with(is_digit);
            let follows_match = entries
                .last()
                .is_some_and(|last: &LoggedMove| lex::offset(line, last.text) + last.text.len() == start);
            if cuts_number(start) && !follows_match {
                return MoveLine::Damaged(entries, line);
            }
            entries.push(entry);
        }
        let rest = entries.last().map_or("", |last| &line[lex::offset(line, last.text) + last.text.len()..]);
        let cuts_number = rest.starts_with(|c: char| c.is_ascii_digit())
            && line[..line.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
        match entries.is_empty() {
            false if cuts_number => MoveLine::Damaged(Vec::new(), line),
            false => MoveLine::Moves(entries),
            true if line.contains(char::is_numeric)
                || account::is_scrap(line)
                || !crate::format::text::phrase::facts(line, crate::format::text::phrase::NO_PLAYERS)
                    .is_empty()
                || crate::format::text::phrase::result(line, crate::format::text::phrase::NO_PLAYERS)
                    .is_some()
                || crate::format::text::line::labelled(line).is_some() =>
            {
                MoveLine::Other
            }
            true => MoveLine::Interlude,
        }
    }

    fn likeness(&self, line: &str) -> Likeness {
        account::likeness_to_typed_move(line)
    }

    fn rival<'a>(&self, _line: &'a str) -> Option<&'a str> {
        None
    }
}
