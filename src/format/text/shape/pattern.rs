//! Reading moves with the user's regular expression.

use std::ops::Range;

use nom::Parser;
use regex::Captures;

use super::game::{MoveLine, MoveLines};
use super::moves::{LoggedMove, Side, WrittenPoint};
use crate::format::pattern::Pattern;
use crate::format::text::account::{self, Likeness};
use crate::format::text::lex::{self, folded, integer, whole};
use crate::format::text::line;
use crate::format::text::phrase::{self, NO_PLAYERS};
use crate::format::text::token::{Kind, Token, color_letter, color_name, tokens};
use crate::record::Coord;

fn logged_move<'a>(found: &Captures<'a>) -> Option<LoggedMove<'a>> {
    let group = |name: &str| found.name(name).map(|group| group.as_str().trim());
    let number = |name: &str| whole(integer, group(name)?);
    let place = match (group("point"), group("x")) {
        (Some(point), _) => {
            let pair = (integer, lex::separators, integer).map(|(x, _, y)| WrittenPoint::Pair(x, y));
            let played = lex::played.map(|coord| {
                if coord == Coord::PASS { WrittenPoint::Pass } else { WrittenPoint::Lettered(coord) }
            });
            whole(played.or(pair), point)?
        }
        (None, Some(x)) if let Some(column) = whole(lex::column, x) => {
            WrittenPoint::Lettered(Coord::new(column, number("y")? - 1))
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

/// Whether the text that the matches leave of a line is free of damaged moves.
fn leaves_no_move(line: &str, moves: &[LoggedMove]) -> bool {
    let ends = moves
        .iter()
        .flat_map(|played| [0, played.text.len()].map(|length| lex::offset(line, played.text) + length));
    let bounds: Vec<usize> = [0].into_iter().chain(ends).chain([line.len()]).collect();
    let gaps: Vec<Range<usize>> = bounds.chunks(2).map(|gap| gap[0]..gap[1]).collect();
    // A match that starts or ends among digits has taken only a part of a number.
    let is_digit = |c: char| c.is_ascii_digit();
    let cuts_number = |at: usize| line[..at].ends_with(is_digit) && line[at..].starts_with(is_digit);
    let numbers = |gap: &Range<usize>| {
        let words: Vec<Token> = tokens(&line[gap.clone()]).collect();
        let is_move_number =
            |at: usize| words.get(at + 1).is_some_and(|next| next.kind == Kind::Separator('.'));
        (0..words.len()).filter(|&at| words[at].is_numeric() && !is_move_number(at)).count()
    };
    let [first, inner @ .., last] = &gaps[..] else { return true };
    // Between two moves stand the numbers that follow one and those that lead the next, and no others.
    inner.iter().all(|gap| numbers(gap) == numbers(first) + numbers(last))
        && gaps.iter().all(|gap| gap.is_empty() || !(cuts_number(gap.start) || cuts_number(gap.end)))
}

/// Whether a line with no match may be passed over, as a prompt may.
fn is_interlude(line: &str) -> bool {
    let is_about_game = line::labelled(line).is_some()
        || !phrase::facts(line, NO_PLAYERS).is_empty()
        || phrase::result(line, NO_PLAYERS).is_some();
    let may_be_move = line.contains(char::is_numeric)
        || account::is_scrap(line)
        || account::likeness_to_typed_move(line) != Likeness::None;
    !is_about_game && !may_be_move
}

impl MoveLines for Pattern {
    fn read<'a>(&self, line: &'a str) -> MoveLine<'a> {
        let moves: Option<Vec<LoggedMove>> =
            self.regex().captures_iter(line).map(|found| logged_move(&found)).collect();
        match moves {
            Some(moves) if moves.is_empty() && is_interlude(line) => MoveLine::Interlude,
            Some(moves) if moves.is_empty() => MoveLine::Other,
            Some(moves) if leaves_no_move(line, &moves) => MoveLine::Moves(moves),
            _ => MoveLine::Damaged(Vec::new(), line),
        }
    }

    fn likeness(&self, line: &str) -> Likeness {
        account::likeness_to_typed_move(line)
    }

    fn rival<'a>(&self, _line: &'a str) -> Option<&'a str> {
        None
    }
}
