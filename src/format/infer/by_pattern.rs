//! Finding moves with the user's regular expression.

use regex::Captures;

use super::moves::{LoggedMove, MAX_MOVES};
use crate::format::pattern::Pattern;
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, Piece, pieces, whole_number};
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;

/// Adds the moves of a line, and says whether it has any. A line that also has a damaged move has none.
pub(super) fn read_line<'a>(pattern: &Pattern, line: &'a str, moves: &mut Vec<LoggedMove<'a>>) -> bool {
    let matches = pattern.regex().captures_iter(line).take(MAX_MOVES + 1);
    match matches.map(|found| logged_move(&found)).collect::<Option<Vec<LoggedMove>>>() {
        Some(found) if !found.is_empty() && leaves_no_move(line, &found) => {
            moves.extend(found);
            true
        }
        _ => false,
    }
}

fn logged_move<'a>(found: &Captures<'a>) -> Option<LoggedMove<'a>> {
    let group = |name: &str| found.name(name).map(|group| group.as_str().trim());
    let point = match (group("point"), group("cell")) {
        _ if group("pass").is_some() => WrittenPoint::Pass,
        (Some(point), _) => WrittenPoint::of_one(point)?,
        (None, Some(cell)) => WrittenPoint::of_cell(cell)?,
        (None, None) => WrittenPoint::of_two(group("x")?, group("y")?)?,
    };
    let mut played = LoggedMove::new(found.get(0)?.as_str(), point);
    played.player = group("color").unwrap_or_default();
    if let Some(number) = group("number") {
        played.number = Some(whole_number(number)?);
    }
    Some(played)
}

/// Whether the text that the matches leave of a line is free of damaged moves.
fn leaves_no_move(line: &str, moves: &[LoggedMove]) -> bool {
    let mut gaps = Vec::new();
    let mut start = 0;
    for played in moves {
        let at = lex::offset(line, played.text);
        gaps.push(start..at);
        start = at + played.text.len();
    }
    gaps.push(start..line.len());

    // A match that starts or ends among digits has taken only a part of a number.
    let is_digit = |c: char| c.is_ascii_digit();
    let cuts_number = |at: usize| line[..at].ends_with(is_digit) && line[at..].starts_with(is_digit);
    if gaps.iter().any(|gap| !gap.is_empty() && (cuts_number(gap.start) || cuts_number(gap.end))) {
        return false;
    }
    let gaps = Vec::from_iter(gaps.into_iter().map(|gap| &line[gap]));
    let [first, between @ .., last] = &gaps[..] else { return true };
    // Between two moves stand the numbers that follow one and those that lead the next, and no others.
    let around = count_numbers(first) + count_numbers(last);
    let are_all_alike = between.iter().all(|gap| count_numbers(gap) == around);
    // Or the list is one cell of a row, and is set apart from the other cells.
    let is_own_cell =
        matches!(between, [joiner, _, ..] if !first.ends_with(joiner) && !last.starts_with(joiner));
    are_all_alike || (is_own_cell && between.iter().all(|gap| count_numbers(gap) == 0))
}

/// How many numbers a text has, besides moves' numbers such as `3.` and `round 3`.
fn count_numbers(text: &str) -> usize {
    let pieces: Vec<Piece> = pieces(text).collect();
    let has_dot = |at: usize| pieces.get(at + 1).is_some_and(|next| next.kind == Kind::Sign('.'));
    let has_label = |at: usize| {
        let label =
            pieces[..at].iter().rfind(|piece| !piece.is_sign()).and_then(|&word| vocabulary::label(word));
        matches!(label, Some(Meaning::Index | Meaning::MoveNumber))
    };
    (0..pieces.len()).filter(|&at| pieces[at].kind == Kind::Number && !has_dot(at) && !has_label(at)).count()
}
