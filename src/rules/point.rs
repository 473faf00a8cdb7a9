//! Colours, points, moves and board sizes.

use std::fmt;
use std::str::FromStr;

use super::word::Wanted;
use super::word::{ParseError, serde_as_text, words};

/// The colour of a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Color {
    /// Moves first, unless a problem says otherwise.
    #[default]
    Black,
    /// Moves second.
    White,
}

words!(Color { "black" => Black, "white" => White });

impl Color {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Whose turn it is after this many moves, if this colour starts.
    pub(crate) const fn after(self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self } else { self.opponent() }
    }

    /// The colour as a player's name in a sentence.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Black => "Black",
            Self::White => "White",
        }
    }
}

/// A crossing of the grid, written as in `h8`: a column letter (i included) and a row from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in this column and row, both counted from 0 at `a1`; `None` beyond the largest board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Size::MAX.0 && row < Size::MAX.0 { Some(Self { column, row }) } else { None }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column's letter.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// As in `h8`.
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        let start =
            NAME_WIDTH * (usize::from(self.column) * usize::from(Size::MAX.0) + usize::from(self.row));
        &NAMES[start..start + 2 + usize::from(self.row >= 9)]
    }

    /// The point so many columns to the right and rows up, which the caller knows to be on the board.
    #[inline]
    pub(super) const fn moved_by(self, right: i32, up: i32) -> Self {
        Self { column: (self.column as i32 + right) as u8, row: (self.row as i32 + up) as u8 }
    }

    /// How many king's steps away another point is.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

const NAME_WIDTH: usize = 3;

/// Every point's name, column by column. A short name has a space after it.
const NAMES: &str = {
    const BYTES: [[u8; NAME_WIDTH]; Size::MAX.area()] = {
        let mut names = [[0; _]; _];
        let mut index = 0;
        while index < Size::MAX.area() {
            let letter = b'a' + (index / Size::MAX.0 as usize) as u8;
            let row = 1 + (index % Size::MAX.0 as usize) as u8;
            names[index] = if row < 10 {
                [letter, b'0' + row, b' ']
            } else {
                [letter, b'0' + row / 10, b'0' + row % 10]
            };
            index += 1;
        }
        names
    };
    match str::from_utf8(BYTES.as_flattened()) {
        Ok(names) => names,
        Err(_) => panic!("the names are ASCII"),
    }
};

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || -> Option<Self> {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let column = letter.to_ascii_lowercase() - b'a';
            let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Self::new(column, row)
        };
        read().ok_or_else(|| ParseError::expected(Wanted::Point))
    }
}

serde_as_text!(Point, |point, serializer| serializer.serialize_str(point.name()));

/// What a player does on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on a point.
    Stone(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Where the stone goes; `None` for a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Stone(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(point) => point.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("pass") || text == "--" {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Stone)
    }
}

serde_as_text!(Move);

/// The number of lines each way on a square board, 5 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    /// The smallest board that holds a five.
    pub const MIN: Self = Self(5);
    /// 15x15.
    pub const STANDARD: Self = Self(15);
    /// The largest board, with columns a to z.
    pub const MAX: Self = Self(26);

    /// A board with this many lines each way, if that is 5 to 26.
    pub const fn new(lines: u8) -> Option<Self> {
        if lines >= Self::MIN.0 && lines <= Self::MAX.0 { Some(Self(lines)) } else { None }
    }

    /// The number of lines each way.
    pub const fn lines(self) -> u8 {
        self.0
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether the point is on this board.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The centre. On an even board it is right of the middle and below it.
    pub const fn center(self) -> Point {
        Point { column: self.0 / 2, row: (self.0 - 1) / 2 }
    }

    /// Every point, column by column from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |column| (0..self.0).map(move |row| Point { column, row }))
    }

    /// The point in this column and row, counted from 0 at the bottom left, if it is on the board.
    #[inline]
    pub(crate) const fn point(self, column: i32, row: i32) -> Option<Point> {
        if (column as u32) < self.0 as u32 && (row as u32) < self.0 as u32 {
            Some(Point { column: column as u8, row: row as u8 })
        } else {
            None
        }
    }

    /// The point at `x`, `y`, counted from 0 at the top left as most programs do.
    pub(crate) const fn point_from_top(self, x: i32, y: i32) -> Option<Point> {
        self.point(x, (self.0 as i32 - 1).saturating_sub(y))
    }

    /// The letter of the last column.
    pub(crate) const fn last_letter(self) -> char {
        (b'a' + self.0 - 1) as char
    }

    /// The inverse of [`Self::point_from_top`], for a point on the board.
    pub(crate) const fn xy_from_top(self, point: Point) -> (u8, u8) {
        (point.column, self.0 - 1 - point.row)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Shows `15x15`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

/// Reads `15` or `15x15`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().ok().and_then(Self::new);
        side(width)
            .filter(|&size| side(height) == Some(size))
            .ok_or_else(|| ParseError::expected(Wanted::Size))
    }
}

impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}
