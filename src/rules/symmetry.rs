//! The eight ways to turn and mirror a board.

use super::{Board, Point, Size};

/// A bit each for: mirror the columns, mirror the rows, then exchange the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Left and right exchanged.
    pub const MIRROR: Self = Self(1);
    /// A quarter turn clockwise.
    pub const ROTATE: Self = Self(5);

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// Maps an offset from the centre.
    pub const fn turn(self, (right, up): (i32, i32)) -> (i32, i32) {
        let right = if self.0 & 1 == 0 { right } else { -right };
        let up = if self.0 & 2 == 0 { up } else { -up };
        if self.0 & 4 == 0 { (right, up) } else { (up, right) }
    }

    /// Maps a point of the board; one off the board stays where it is.
    #[inline]
    pub fn apply(self, point: Point, size: Size) -> Point {
        // Doubled, so that the middle of an even board is a whole number too.
        let last = i32::from(size.lines()) - 1;
        let offset = |line: u8| 2 * i32::from(line) - last;
        let (right, up) = self.turn((offset(point.column()), offset(point.row())));
        size.point((right + last) / 2, (up + last) / 2).unwrap_or(point)
    }
}

impl Board {
    /// A point, and its images under the symmetries that leave this position as it is.
    pub(crate) fn equivalent_points(&self, point: Point) -> impl Iterator<Item = Point> {
        let size = self.size();
        let keeps_position = move |symmetry: &Symmetry| {
            self.stones().all(|(stone, color)| self.stone(symmetry.apply(stone, size)) == Some(color))
        };
        Symmetry::ALL.into_iter().filter(keeps_position).map(move |symmetry| symmetry.apply(point, size))
    }
}
