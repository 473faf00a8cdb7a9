//! What is left of a move whose line was cut short, or had one character changed.

use super::moves::LoggedMove;
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, pieces, whole_number};
use crate::format::text::written_point::WrittenPoint;
use crate::rules::Size;

/// Stands for a column's letter in a move's line.
const ANY_LETTER: char = '\0';

/// A text's characters, with a 0 for each number.
pub(super) fn masked(text: &str) -> Vec<char> {
    let mut chars = Vec::from_iter(text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }));
    chars.dedup_by(|next, last| *next == '0' && *last == '0');
    chars
}

/// Whether a line is a move's line that was cut short, has one wrong character, or has a word in place of its point.
pub(super) fn resembles(line: &str, move_line: &str) -> bool {
    let mut model = move_line.to_owned();
    for letter in pieces(move_line).filter(|piece| piece.kind == Kind::Letter && piece.text.is_ascii()) {
        let at = lex::offset(move_line, letter.text);
        model.replace_range(at..=at, &ANY_LETTER.to_string());
    }
    let model = masked(&model);
    let line = masked(line);
    let is_same = |&(&ours, &theirs): &(&char, &char)| {
        ours == theirs || (theirs == ANY_LETTER && ours.is_ascii_alphabetic())
    };
    let start = line.iter().zip(&model).take_while(is_same).count();
    let end = line[start..].iter().rev().zip(model[start..].iter().rev()).take_while(is_same).count();
    let (differing, same_end) = line[start..].split_at(line.len() - start - end);
    let is_garbled = differing.len() <= 1 && model.len() - start - end <= 1;
    let lost_its_point = same_end.contains(&'0') && same_end.starts_with(&[' ']) && !differing.contains(&' ');
    start == line.len() || is_garbled || lost_its_point
}

/// A move that may have lost a digit: its line starts or stops at a number, where its player's other lines do not.
pub(super) fn lacks_a_digit<'a>(text: &str, moves: &[LoggedMove<'a>], size: Size) -> Option<&'a str> {
    let edges = |played: &LoggedMove| {
        let start = lex::offset(text, played.text);
        let byte = |at: Option<usize>| *at.and_then(|at| text.as_bytes().get(at)).unwrap_or(&b'\n');
        [byte(start.checked_sub(1)), byte(Some(start + played.text.len()))]
    };
    let is_odd = |at: usize, edge: usize| {
        let own = edges(&moves[at])[edge];
        let same_player = [at.checked_sub(2), Some(at + 2)];
        let mut others = same_player.into_iter().filter_map(|other| moves.get(other?)).peekable();
        own != b' ' && others.peek().is_some() && others.all(|other| edges(other)[edge] != own)
    };
    let may_go_on = |played: &LoggedMove| {
        let is_cell = matches!(played.point, WrittenPoint::Cell(_));
        let most = if is_cell { size.area() as i32 } else { size.lines().into() };
        let last = played.text.rsplit(|c: char| !c.is_ascii_digit()).next().and_then(whole_number);
        last.is_some_and(|number| (1..=most / 10).contains(&number))
    };
    let lost_first = |at: usize| {
        let follows_sign = edges(&moves[at])[0].is_ascii_punctuation();
        follows_sign && moves[at].text.starts_with(|c: char| c.is_ascii_digit()) && is_odd(at, 0)
    };
    let lost_last = |at: usize| may_go_on(&moves[at]) && is_odd(at, 1);
    (0..moves.len()).find(|&at| lost_first(at) || lost_last(at)).map(|at| moves[at].text)
}
