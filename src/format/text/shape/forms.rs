//! The usual forms of a move's text, to tell a move that has lost a number from a title or a closing line.

use super::layout::FieldRoles;
use super::row::{Class, Row, common};
use crate::format::text::token::Token;

const MAX_FORMS: usize = 8;
/// How many characters may stand where a number was, as `l` or `??` do.
const MAX_GARBLED: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Forms(Vec<Form>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Form {
    classes: Vec<Class>,
    /// The point's first and last token.
    point: (usize, usize),
}

impl Forms {
    /// Those with one number are left out, since nothing of a move remains without it.
    pub fn of(moves: &[(&Row, &FieldRoles)]) -> Self {
        let forms = moves
            .iter()
            .filter(|(row, _)| row.tokens.iter().filter(|token| token.is_numeric()).count() > 1)
            .map(|(row, layout)| Form { classes: classes(row), point: layout.notation.tokens(row) });
        Self(common(forms, 2).into_iter().take(MAX_FORMS).map(|(form, _)| form).collect())
    }

    /// Whether a row would have one of the forms, but that one of its numbers is missing or garbled.
    pub fn match_but_for_a_number(&self, row: &Row) -> bool {
        let classes = classes(row);
        self.0.iter().any(|form| form.matches_but_for_a_number(&classes, &row.tokens))
    }
}

impl Form {
    fn matches_but_for_a_number(&self, classes: &[Class], tokens: &[Token]) -> bool {
        let Some(gap) = (classes.len() + 1).checked_sub(self.classes.len()).filter(|&gap| gap <= MAX_GARBLED)
        else {
            return false;
        };
        let is_same = |(own, other): &(&Class, &Class)| own == other;
        let same_start = self.classes.iter().zip(classes).take_while(is_same).count();
        let same_end = self.classes.iter().rev().zip(classes.iter().rev()).take_while(is_same).count();
        (self.classes.len().saturating_sub(same_end + 1)..self.classes.len().min(same_start + 1))
            // Without its whole point, a line may be no more than the time that starts every line.
            .filter(|&at| self.classes[at] == Class::Number && (gap > 0 || self.point != (at, at)))
            .any(|at| is_garbled(&tokens[at..at + gap]))
    }
}

/// A lone letter may be a column's, and change from move to move.
fn classes(row: &Row) -> Vec<Class> {
    let class = |token: &Token| if token.letter().is_some() { Class::AnyWords } else { Class::of(token) };
    row.tokens.iter().map(class).collect()
}

/// A `#` starts a remark, and `No` labels a number.
fn is_garbled(tokens: &[Token]) -> bool {
    let is_noise = |token: &Token| {
        !token.is_numeric() && token.text != "#" && (token.meaning().is_none() || token.letter().is_some())
    };
    tokens.iter().all(is_noise) && tokens.iter().map(|token| token.text.len()).sum::<usize>() <= MAX_GARBLED
}
