//! The usual forms of a move's text, to tell a move that has lost a number from a title or a closing line.

use super::row::{Class, Row, common};
use crate::format::text::token::{Kind, Token};

const MAX_FORMS: usize = 8;
/// How many characters may stand where a number was, as `l` or `??` do.
const MAX_GARBLED: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Forms(Vec<Vec<Part>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    /// A letter and digits, such as `h8`.
    Point,
    /// It may be a column's, and change from move to move.
    Letter,
    Other(Class),
}

impl Forms {
    /// Those with one number are left out, since nothing of a move remains without it.
    pub fn of<'r>(moves: impl Iterator<Item = &'r Row<'r>>) -> Self {
        let has_several = |row: &&Row| row.tokens.iter().filter(|token| token.is_numeric()).count() > 1;
        let forms = common(moves.filter(has_several).map(parts), 2);
        Self(forms.into_iter().take(MAX_FORMS).map(|(form, _)| form).collect())
    }

    /// Whether a row would have one of the forms, but that one of its numbers is missing or garbled.
    pub fn match_but_for_a_number(&self, row: &Row) -> bool {
        let parts = parts(row);
        self.0.iter().any(|form| matches_but_for_a_number(form, &parts, &row.tokens))
    }
}

fn parts(row: &Row) -> Vec<Part> {
    let part = |token: &Token| match token.kind {
        Kind::Point(_) => Part::Point,
        _ if token.letter().is_some() => Part::Letter,
        _ => Part::Other(Class::of(token)),
    };
    row.tokens.iter().map(part).collect()
}

fn matches_but_for_a_number(form: &[Part], parts: &[Part], tokens: &[Token]) -> bool {
    let Some(gap) = (parts.len() + 1).checked_sub(form.len()).filter(|&gap| gap <= MAX_GARBLED) else {
        return false;
    };
    let is_same = |(own, other): &(&Part, &Part)| own == other;
    let same_start = form.iter().zip(parts).take_while(is_same).count();
    let same_end = form.iter().rev().zip(parts.iter().rev()).take_while(is_same).count();
    (form.len().saturating_sub(same_end + 1)..form.len().min(same_start + 1))
        // With nothing in the point's place, a line may be just the time at which the game began.
        .filter(|&at| form[at] == Part::Other(Class::Number) || (form[at] == Part::Point && gap > 0))
        .any(|at| is_garbled(&tokens[at..at + gap]))
}

/// A `#` starts a remark, and `No` labels a number.
fn is_garbled(tokens: &[Token]) -> bool {
    let is_noise = |token: &Token| {
        !token.is_numeric() && token.text != "#" && (token.meaning().is_none() || token.letter().is_some())
    };
    tokens.iter().all(is_noise) && tokens.iter().map(|token| token.text.len()).sum::<usize>() <= MAX_GARBLED
}
