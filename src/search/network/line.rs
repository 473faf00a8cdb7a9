//! What the network sees of a point: the four cells to each side of it, along each of its four lines.

use std::sync::LazyLock;

use crate::rules::Direction;
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::position::patterns::{EMPTY, LOW_BITS};

/// How many cells a line has to each side of its point.
pub(crate) const REACH: i32 = 4;
/// The ways to fill one side with black, white or nothing, up to an edge.
const SIDES: usize = 81 + 27 + 9 + 3 + 1;

/// The eight cells around a point in one direction, as a number. A line and its reverse are the same.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line(u16);

impl Line {
    pub const COUNT: usize = SIDES * (SIDES + 1) / 2;

    /// The length of an array with a place for each line.
    pub const PLACES: usize = Self::COUNT.next_power_of_two();

    /// The remainder changes nothing, but removes the bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::PLACES
    }
}

/// Turns cells into lines.
pub(crate) struct LineReader {
    /// From the eight bits behind a point, and the eight ahead, to the number of that side.
    behind: [u8; 256],
    ahead: [u8; 256],
    /// The cells of each side, the nearest in the lowest two bits.
    sides: Vec<u8>,
}

impl LineReader {
    pub fn shared() -> &'static Self {
        static READER: LazyLock<LineReader> = LazyLock::new(LineReader::build);
        &READER
    }

    fn build() -> Self {
        let mut reader = Self { behind: [0; _], ahead: [0; _], sides: Vec::new() };
        for bits in 0..=u8::MAX {
            let cells = [0, 2, 4, 6].map(|shift| bits >> shift & 3);
            let has_gap = cells.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0);
            if !has_gap {
                let mirrored = cells.iter().fold(0, |mirrored, cell| mirrored << 2 | cell);
                reader.ahead[usize::from(bits)] = reader.sides.len() as u8;
                reader.behind[usize::from(mirrored)] = reader.sides.len() as u8;
                reader.sides.push(bits);
            }
        }
        reader
    }

    /// The line of the middle one of the nine cells in the lowest bits.
    #[inline]
    pub fn line(&self, cells: u64) -> Line {
        let behind = u16::from(self.behind[usize::from(cells as u8)]);
        let ahead = u16::from(self.ahead[usize::from((cells >> 10) as u8)]);
        let high = behind.max(ahead);
        Line(high * (high + 1) / 2 + behind.min(ahead))
    }

    /// The four lines of a point.
    pub fn lines(&self, position: &Position, cell: Cell) -> [Line; 4] {
        Direction::ALL.map(|direction| self.line(position.cells_from(cell, direction, REACH)))
    }

    /// The four lines that a point would have if there were no stones.
    pub fn lines_without_stones(&self, position: &Position, cell: Cell) -> [Line; 4] {
        Direction::ALL.map(|direction| {
            let cells = position.cells_from(cell, direction, REACH);
            self.line(((cells | cells >> 1) & LOW_BITS) * EMPTY)
        })
    }

    /// The two sides of every line, in the order of their numbers.
    #[allow(dead_code, reason = "the `selfplay` benchmark trains with it")]
    pub fn all_sides(&self) -> impl Iterator<Item = [u8; 2]> {
        (0..SIDES).flat_map(move |high| (0..=high).map(move |low| [self.sides[high], self.sides[low]]))
    }
}
