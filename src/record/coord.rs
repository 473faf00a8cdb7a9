//! A move as a file gives it, which need not be on any board.

use std::borrow::Cow;
use std::fmt;

use crate::message::names::UnspeltPoint;
use crate::rules::{Move, Point, Size};

/// A column and a row counted from 0 at the bottom left, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coord {
    column: i16,
    row: i16,
}

impl Coord {
    pub const PASS: Self = Self { column: i16::MIN, row: i16::MIN };
    /// Numbers further out than this are clamped to it.
    const FAR: i32 = 9999;

    #[inline]
    pub fn new(column: i32, row: i32) -> Self {
        let clamp = |number: i32| number.clamp(-Self::FAR, Self::FAR) as i16;
        Self { column: clamp(column), row: clamp(row) }
    }

    /// From `x` and `y` counted from 0 at the top left.
    #[inline]
    pub fn from_top(x: i32, y: i32, size: Size) -> Self {
        Self::new(x, (i32::from(size.lines()) - 1).saturating_sub(y))
    }

    pub const fn column(self) -> i32 {
        self.column as i32
    }

    pub const fn row(self) -> i32 {
        self.row as i32
    }

    /// The move, unless it is off this board.
    #[inline]
    pub fn on(self, size: Size) -> Option<Move> {
        match size.point(self.column(), self.row()) {
            Some(point) => Some(Move::Stone(point)),
            None => (self == Self::PASS).then_some(Move::Pass),
        }
    }

    /// As in `h8` or `pass`.
    pub fn name(self) -> Cow<'static, str> {
        if let Some(played) = self.on(Size::MAX) {
            played.point().map_or("pass", Point::name).into()
        } else if self.is_spellable() {
            format!("{}{}", char::from(b'a' + self.column as u8), self.row + 1).into()
        } else {
            UnspeltPoint.to_string().into()
        }
    }

    /// Whether it can be spelt as `pass` or a letter and a number, and read back.
    pub fn is_spellable(self) -> bool {
        self == Self::PASS || ((0..26).contains(&self.column) && (-1..Self::FAR).contains(&self.row()))
    }
}

impl From<Move> for Coord {
    fn from(played: Move) -> Self {
        played.point().map_or(Self::PASS, Self::from)
    }
}

impl From<Point> for Coord {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}
