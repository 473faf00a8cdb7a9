//! A point as a log writes it, and the one test of whether a text may hold one.

use super::lex;
use super::skeleton::{Kind, Piece, pieces, whole_number};
use super::vocabulary::{self, Meaning};
use crate::record::Coord;
use crate::rules::Size;

/// A point whose place on the board may depend on the size, and on where the file starts counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::format) enum WrittenPoint {
    /// `H8`, as its column from 0 and its row as written.
    Lettered(i32, i32),
    /// The column, then the row.
    Pair(i32, i32),
    /// `size * row + column`.
    Cell(i32),
    Pass,
}

impl WrittenPoint {
    /// From two values, each a number or a letter.
    #[inline(always)]
    pub fn of_two(first: &str, second: &str) -> Option<Self> {
        let letter = |text| lex::whole(lex::column, text);
        Some(match (whole_number(first), whole_number(second)) {
            (Some(-1), Some(-1)) => Self::Pass,
            (Some(x), Some(y)) => Self::Pair(x, y),
            (None, Some(row)) => Self::Lettered(letter(first)?, row),
            (Some(row), None) => Self::Lettered(letter(second)?, row),
            (None, None) if first.eq_ignore_ascii_case("pass") => Self::Pass,
            (None, None) => Self::Pair(letter(first)?, letter(second)?),
        })
    }

    /// From one value that holds all of it: `h8`, `(7, 7)` or `pass`.
    #[inline]
    pub fn of_one(text: &str) -> Option<Self> {
        if let Some(coord) = lex::whole(lex::played, text) {
            return Some(coord.into());
        }
        let mut values = pieces(text).filter(|piece| !piece.is_sign());
        match (values.next()?, values.next()?, values.next()) {
            (first, second, None) if first.kind == Kind::Number || second.kind == Kind::Number => {
                Self::of_two(first.text, second.text)
            }
            _ => None,
        }
    }

    #[inline]
    pub fn of_cell(text: &str) -> Option<Self> {
        whole_number(text).map(|cell| if cell == -1 { Self::Pass } else { Self::Cell(cell) })
    }

    /// Whether it may lie on a board of this size, counted from 0 or from 1.
    pub fn fits(self, size: Size) -> bool {
        let lines = i32::from(size.lines());
        match self {
            Self::Lettered(column, row) => column < lines && (0..=lines).contains(&row),
            Self::Pair(x, y) => (0..=lines).contains(&x) && (0..=lines).contains(&y),
            Self::Cell(cell) => (0..=lines * lines).contains(&cell),
            Self::Pass => true,
        }
    }
}

impl From<Coord> for WrittenPoint {
    #[inline]
    fn from(coord: Coord) -> Self {
        if coord == Coord::PASS { Self::Pass } else { Self::Lettered(coord.column(), coord.row() + 1) }
    }
}

/// What a file's own moves show about how a point may be written in it.
#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Notation {
    /// The signs, besides commas and brackets, that stand between a point's two numbers.
    pub signs: Vec<char>,
    /// Whether a word stands between them.
    pub has_words: bool,
    /// Whether a point is one number.
    pub is_cell: bool,
}

/// A number or a letter, with what stands before it.
struct Value<'a> {
    piece: Piece<'a>,
    /// The meaning of the word before it.
    label: Option<Meaning>,
    /// Whether nothing separates it from the value before that could not stand inside a point.
    is_near_last: bool,
}

/// Everything in a text that could be a point: `H8`, `H,8`, `7 7`, `(7, 7)`, `row 7, col 7`, and the file's own notation.
pub(in crate::format) fn points_in(text: &str, notation: &Notation, size: Size) -> Vec<WrittenPoint> {
    const MAX_PIECES: usize = 10_000;
    let mut points = Vec::new();
    if !text.contains(char::is_numeric) {
        return points;
    }
    let mut last: Option<Value> = None;
    let mut label = None;
    let mut is_near_last = false;
    let mut was_near_at_bracket = false;
    for piece in pieces(text).take(MAX_PIECES) {
        let meaning = vocabulary::label(piece);
        let is_axis = meaning.is_some_and(Meaning::is_axis);
        match piece.kind {
            Kind::Sign(sign) => {
                let follows_value = is_near_last;
                // A bracket ends a point, unless one opens right after it, as in `[7][7]`.
                is_near_last = match sign {
                    _ if label.is_some() => is_near_last,
                    '[' | '(' => was_near_at_bracket,
                    _ => is_near_last && (",'\"".contains(sign) || notation.signs.contains(&sign)),
                };
                was_near_at_bracket = matches!(sign, ']' | ')') && follows_value;
            }
            Kind::Time => is_near_last = false,
            Kind::Words => {
                is_near_last &= is_axis || notation.has_words;
                label = meaning.filter(|meaning| !meaning.is_unit());
            }
            Kind::Letter if is_axis && is_near_last && last.as_ref().is_some_and(Value::is_axis) => {
                label = meaning;
            }
            Kind::Letter | Kind::Number => {
                let value = Value { piece, label, is_near_last };
                label = meaning.filter(|meaning| meaning.is_axis());
                let point = last.take().and_then(|last| last.point_with(&value));
                let cell = || if notation.is_cell { value.cell() } else { None };
                match point.or_else(cell).filter(|point| point.fits(size)) {
                    Some(point) => points.push(point),
                    None => last = Some(value),
                }
                is_near_last = true;
                was_near_at_bracket = false;
            }
        }
    }
    points
}

impl Value<'_> {
    fn is_axis(&self) -> bool {
        self.label.is_some_and(Meaning::is_axis)
    }

    fn is_something_else(&self) -> bool {
        self.label.is_some_and(Meaning::labels_no_point)
    }

    fn cell(&self) -> Option<WrittenPoint> {
        if self.is_something_else() { None } else { WrittenPoint::of_cell(self.piece.text) }
    }

    fn point_with(&self, next: &Self) -> Option<WrittenPoint> {
        let is_point = match (self.piece.kind, next.piece.kind) {
            (Kind::Number, Kind::Number) => !self.is_something_else() && !next.is_something_else(),
            // In `a 5` the letter is a word, and in `c=5` a label.
            (Kind::Letter, Kind::Number) => {
                self.piece.touches(&next.piece) || self.piece.text.starts_with(char::is_uppercase)
            }
            (Kind::Number, Kind::Letter) => {
                self.piece.touches(&next.piece) && next.piece.text.starts_with(char::is_uppercase)
            }
            _ => false,
        };
        if !is_point || !next.is_near_last {
            return None;
        }
        let is_row_first = matches!(self.label, Some(Meaning::Row | Meaning::Y)) && next.is_axis();
        let [x, y] = if is_row_first { [next, self] } else { [self, next] };
        WrittenPoint::of_two(x.piece.text, y.piece.text)
    }
}
