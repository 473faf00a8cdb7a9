//! A first move that a program words in another way than the rest: a point above the moves that none of them has.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::account::{Role, Unplayed, starts_on_center};
use super::lex::folded;
use super::token::{Kind, Token, tokens};
use super::vocabulary::{EXAMPLES, Meaning, PLAYING};
use crate::record::Record;
use crate::rules::Size;

type Pair = (i32, i32);

/// The pairs of numbers in a game's moves as the file has them, found when they are first needed.
pub(super) struct PlayedPoints<'a> {
    text: &'a str,
    pairs: OnceCell<HashSet<Pair>>,
}

impl<'a> PlayedPoints<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { text, pairs: OnceCell::new() }
    }

    /// Whether a piece names one point, in the moves' notation, that was never played. Titles have lettered points
    /// too, as in `Table B2`, so of those only the centre counts.
    pub fn lack_point_in(&self, piece: &Unplayed, record: &Record) -> bool {
        let words: Vec<Token> = tokens(piece.text).collect();
        let labelled: Vec<Pair> = labelled_pairs(&words).collect();
        if record.move_count() == 0
            || piece.role == Role::Field && labelled.is_empty() && !names_a_move(piece.text)
        {
            return false;
        }
        let (center, is_labelled) = (record.size().center().into(), !labelled.is_empty());
        let is_lost = match Vec::from_iter(labelled.into_iter().chain(plain_pairs(&words)))[..] {
            [] => {
                record.implied.lettered
                    && words.iter().any(|word| word.kind == Kind::Point(center))
                    && record.main_line().all(|node| record.coord(node) != center)
            }
            // A corner tells how the points are counted, or how large the board is.
            [(x, y)] if x == y && (x <= 1 || x + 1 >= record.size().lines().into()) => false,
            [(x, y)] => {
                let played = self.pairs(record);
                !record.implied.lettered
                    && !played.is_empty()
                    && !played.contains(&(x, y))
                    && !played.contains(&(y, x))
            }
            _ => false,
        };
        // `Class 3, 2` and `Python (3, 11)` are titles, unless the moves seem to lack their first.
        let text = folded(piece.text);
        let has = |stems: &[&str]| stems.iter().any(|stem| text.contains(stem));
        let may_be_move = is_labelled
            || has(&PLAYING) && !words.iter().any(|word| word.meaning() == Some(Meaning::Measure))
            || text.contains(['(', '[']) && !starts_on_center(record);
        is_lost && may_be_move && !has(&EXAMPLES)
    }

    fn pairs(&self, record: &Record) -> &HashSet<Pair> {
        self.pairs.get_or_init(|| {
            let moves = record.main_line().take(Size::MAX.area());
            let written = moves.filter_map(|node| self.text.get(record.span(node).range()));
            let pairs = |text: &str| {
                let numbers: Vec<i32> = tokens(text).filter_map(|word| coordinate(&word)).collect();
                Vec::from_iter(numbers.windows(2).map(|two| (two[0], two[1])))
            };
            written.flat_map(pairs).collect()
        })
    }
}

fn coordinate(word: &Token) -> Option<i32> {
    if let Kind::Number(number @ 0..=26) = word.kind { Some(number) } else { None }
}

/// Two numbers in brackets, or with a comma between them at the end of the text.
fn plain_pairs<'a>(words: &'a [Token]) -> impl Iterator<Item = Pair> + 'a {
    (0..words.len()).filter_map(|at| {
        let is_bracketed = at > 0 && words[at - 1].kind == Kind::OpeningBracket;
        let has_comma = words.get(at + 1)?.kind == Kind::Separator(',');
        let (second, rest) = words[at + 1 + usize::from(has_comma)..].split_first()?;
        let is_pair = match is_bracketed {
            true => rest.first().is_some_and(|next| next.kind == Kind::ClosingBracket),
            false => has_comma && !rest.iter().any(|word| word.is_word() || word.is_numeric()),
        };
        coordinate(&words[at]).zip(coordinate(second)).filter(|_| is_pair)
    })
}

/// Pairs such as `row 7, col 11`, `x=7 y=8` and `8行7列`.
pub(super) fn labelled_pairs(words: &[Token]) -> impl Iterator<Item = Pair> + use<> {
    let words: Vec<&Token> = words.iter().filter(|word| word.is_word() || word.is_numeric()).collect();
    let are_axes = |one: &Token, other: &Token| {
        use Meaning::{Column, Row, X, Y};
        matches!(one.meaning().zip(other.meaning()), Some((X, Y) | (Y, X) | (Row, Column) | (Column, Row)))
    };
    let pair = |four: &[&Token]| match four {
        [one, x, other, y] | [x, one, y, other] if are_axes(one, other) => coordinate(x).zip(coordinate(y)),
        _ => None,
    };
    Vec::from_iter(words.windows(4).filter_map(pair)).into_iter()
}

/// Whether a label is that of a move, as `Winning move` and `opening` are, and `Time per move` is not.
pub(super) fn names_a_move(label: &str) -> bool {
    let has = |meaning: Meaning| tokens(label).any(|word| word.meaning() == Some(meaning));
    (has(Meaning::Move) || folded(label).starts_with("\"open")) && !has(Meaning::Measure)
}
