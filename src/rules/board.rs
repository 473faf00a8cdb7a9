//! Stones on a grid, kept as a bit mask for each line and colour.

use std::sync::atomic::{Ordering, compiler_fence};

use fearless_simd::{Level, dispatch};

use super::line::{FoulFilter, bits};
use super::{Color, Direction, Move, Point, Rule, Size, Window};

/// A power of two above the largest board, so that masking an index removes its bounds check.
const SIDE: usize = 32;
const DIAGONALS: usize = 2 * SIDE - 1;
/// A five or a foul needs five stones of one colour, so this many moves from an empty board cannot make one.
const QUIET_MOVES: usize = 8;

/// The bit of a line's first point.
const FIRST_POINT: u32 = 1 << Window::MIDDLE;

/// What a stone may make, and so has to be tested for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Test {
    None,
    Five,
    Foul,
}

/// A position. It knows shapes, but not whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    stones: usize,
    /// Each mask starts with [`Window::MIDDLE`] spare bits, so that a window is one shift away.
    lines: [[u32; 2]; 2 * SIDE + 2 * DIAGONALS],
}

/// The line through a point, and the point's place along it.
#[inline(always)]
fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (usize::from(point.column()) % SIDE, usize::from(point.row()) % SIDE);
    // Picking from a list takes no branch, where the direction is not known in advance.
    let lines =
        [row, SIDE + column, 2 * SIDE + (SIDE - 1) + column - row, 2 * SIDE + DIAGONALS + column + row];
    let place = if direction == Direction::Up { row } else { column };
    (lines[direction as usize], place as u32)
}

impl Board {
    /// An empty board.
    pub const fn new(size: Size) -> Self {
        Self { size, stones: 0, lines: [[0; 2]; _] }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        let (line, place) = locate(point, Direction::Across);
        Color::BOTH
            .into_iter()
            .find(|&color| self.lines[line][color as usize] >> (place + Window::MIDDLE) & 1 == 1)
    }

    /// Whether the point is on the board and has no stone.
    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.size.contains(point) & !self.has_stone(point)
    }

    #[inline(always)]
    fn has_stone(&self, point: Point) -> bool {
        let (line, place) = locate(point, Direction::Across);
        let [black, white] = self.lines[line];
        (black | white) & FIRST_POINT << place != 0
    }

    /// Every stone, column by column from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let occupied = |column| self.in_column(column, Color::Black) | self.in_column(column, Color::White);
        self.points_in(occupied).filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// The stones of one colour, in the same order.
    pub(crate) fn stones_of(&self, color: Color) -> impl Iterator<Item = Point> {
        self.points_in(move |column| self.in_column(column, color))
    }

    /// The points with enough stones of a colour near them for a five or a foul, column by column. All are tested at once.
    ///
    /// Within three steps, either has three other stones on one line, or two on each of two lines.
    pub(crate) fn crowded_points(&self, color: Color) -> impl Iterator<Item = Point> {
        let found = dispatch!(Level::new(), _simd => self.crowded_rows(color));
        self.points_in(move |column| found[usize::from(column) % SIDE])
    }

    /// A mask of rows for each column. The compiler does the columns side by side, with its caller's vector instructions.
    #[inline(always)]
    fn crowded_rows(&self, color: Color) -> [u32; SIDE] {
        const REACH: usize = 3;
        let mut columns = [0; SIDE + 2 * REACH];
        for column in 0..self.size.lines() {
            columns[REACH + usize::from(column) % SIDE] = self.in_column(column, color);
        }
        let mut found = [0; SIDE];
        for (rows, near) in found.iter_mut().zip(columns.array_windows::<{ 2 * REACH + 1 }>()) {
            let mut on_one_line = 0;
            for direction in Direction::ALL {
                let (right, up) = direction.step();
                // The rows that have at least one, two and three stones near them on this line.
                let (mut one, mut two, mut three) = (0, 0, 0);
                for steps in [-3, -2, -1, 1, 2, 3] {
                    let stones: u32 = near[(REACH as i32 + right * steps) as usize];
                    let stones = stones.rotate_right((up * steps) as u32);
                    three |= two & stones;
                    two |= one & stones;
                    one |= stones;
                }
                *rows |= three | (on_one_line & two);
                on_one_line |= two;
            }
        }
        found
    }

    /// A bit for each row in which the column has a stone of this colour.
    fn in_column(&self, column: u8, color: Color) -> u32 {
        self.lines[SIDE + usize::from(column) % SIDE][color as usize] >> Window::MIDDLE
    }

    /// The points whose bits are set in their column's mask.
    fn points_in(&self, rows_of: impl Fn(u8) -> u32) -> impl Iterator<Item = Point> {
        let size = self.size;
        (0..size.lines()).flat_map(move |column| {
            bits(rows_of(column)).filter_map(move |row| size.point(column.into(), row as i32))
        })
    }

    /// The number of stones.
    pub const fn stone_count(&self) -> usize {
        self.stones
    }

    /// Whether every point has a stone.
    pub const fn is_full(&self) -> bool {
        self.stones == self.size.area()
    }

    /// Puts a stone on a point, whatever the rules say. Returns false, changing nothing, unless the point is free.
    #[inline(always)]
    pub fn put(&mut self, point: Point, color: Color) -> bool {
        let free = self.is_free(point);
        if free {
            self.flip(point, color);
            self.stones += 1;
        }
        free
    }

    /// Whether a stone on the point certainly makes neither a five nor a foul. The stone need not be there yet.
    #[inline(always)]
    pub(super) fn is_quiet(&self, point: Point, color: Color, has_fouls: bool) -> bool {
        if has_fouls {
            !self.foul_filter(point, color).may_be_foul()
        } else {
            !self.is_in_five_or_more(point, color)
        }
    }

    /// Puts stones of alternating colours while each is free and [quiet](Self::is_quiet). Returns how many it put.
    ///
    /// The stones must be on the board.
    pub(super) fn put_while_quiet(&mut self, moves: &[Move], first: Color, rule: Rule) -> usize {
        use Color::{Black, White};
        let mut rest = moves;
        // Each call has constant arguments, so that the compiler makes a fast copy for each colour.
        if self.stones == 0 && first == Black {
            for _ in 0..QUIET_MOVES / 2 {
                if !(self.put_next(&mut rest, Black, Test::None)
                    && self.put_next(&mut rest, White, Test::None))
                {
                    break;
                }
            }
        }
        if first.after(moves.len() - rest.len()) == Black || self.put_next(&mut rest, White, Test::Five) {
            if rule.restricts(Black) {
                while self.put_next(&mut rest, Black, Test::Foul)
                    && self.put_next(&mut rest, White, Test::Five)
                {}
            } else {
                while self.put_next(&mut rest, Black, Test::Five)
                    && self.put_next(&mut rest, White, Test::Five)
                {}
            }
        }
        let count = moves.len() - rest.len();
        self.stones += count;
        count
    }

    /// Takes the first of the moves and puts its stone, uncounted, if the point is free and quiet. Returns whether it did.
    #[inline(always)]
    fn put_next(&mut self, moves: &mut &[Move], color: Color, test: Test) -> bool {
        let &[Move::Stone(point), ref rest @ ..] = *moves else { return false };
        if self.has_stone(point) || (test != Test::None && !self.is_quiet(point, color, test == Test::Foul)) {
            return false;
        }
        // This makes the compiler flip each bit in memory, which is faster than storing a line that the test has loaded.
        compiler_fence(Ordering::SeqCst);
        self.flip(point, color);
        *moves = rest;
        true
    }

    /// Takes the stone off a point.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Color> {
        let color = self.stone(point)?;
        self.flip(point, color);
        self.stones -= 1;
        Some(color)
    }

    /// Whether a stone of this colour on the point is, or would be, part of a winning row.
    pub fn wins_at(&self, point: Point, color: Color, rule: Rule) -> bool {
        self.size.contains(point)
            && self.stone(point) != Some(color.opponent())
            && self.winning_direction(point, color, rule).is_some()
    }

    /// The stones of the winning row through a stone, in order; the first row if it completes several.
    pub fn winning_row(&self, point: Point, rule: Rule) -> impl Iterator<Item = Point> {
        let find_row = |color| Some(self.row(point, color, self.winning_direction(point, color, rule)?));
        self.stone(point).and_then(find_row).into_iter().flatten()
    }

    pub(super) fn winning_direction(&self, point: Point, color: Color, rule: Rule) -> Option<Direction> {
        // All four are tested before any branch, since which of them has a row cannot be foreseen.
        let mut long_rows = 0;
        for direction in Direction::ALL {
            let window = self.window_ignoring_edges(point, color, direction);
            long_rows |= u32::from(window.has_five_or_more()) << direction as u32;
        }
        for direction in bits(long_rows).map(|index| Direction::ALL[index as usize]) {
            let window = self.window_ignoring_edges(point, color, direction);
            if rule.row_wins(color, window.row().count_ones(), window.is_blocked_at_both_ends()) {
                return Some(direction);
            }
        }
        None
    }

    /// The unbroken row that a stone of this colour on the point is part of, however long.
    pub(crate) fn row(
        &self,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> impl Iterator<Item = Point> {
        let (line, place) = locate(point, direction);
        let own = self.lines[line][color as usize];
        let bit = place + Window::MIDDLE;
        let behind = (own << (32 - bit)).leading_ones() as i32;
        let ahead = (own >> (bit + 1)).trailing_ones() as i32;
        let (right, up) = direction.step();
        (-behind..ahead + 1).map(move |steps| point.moved_by(right * steps, up * steps))
    }

    /// The point some steps along a line, unless that is off the board.
    #[inline]
    pub(crate) fn step(&self, point: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (right, up) = direction.step();
        self.size.point(i32::from(point.column()) + right * steps, i32::from(point.row()) + up * steps)
    }

    /// The points of a mask in the window around `point`.
    pub(crate) fn cells(&self, point: Point, direction: Direction, mask: u32) -> impl Iterator<Item = Point> {
        bits(mask).filter_map(move |bit| self.step(point, direction, bit as i32 - Window::MIDDLE as i32))
    }

    /// The line around a point of the board, with a stone of this colour imagined on it.
    #[inline]
    pub(crate) fn window(&self, point: Point, color: Color, direction: Direction) -> Window {
        let last = self.size.lines() - 1;
        let (left, below) = (point.column(), point.row());
        let (right, above) = (last - left, last - below);
        let (behind, ahead) = match direction {
            Direction::Across => (left, right),
            Direction::Up => (below, above),
            Direction::Rising => (left.min(below), right.min(above)),
            Direction::Falling => (left.min(above), right.min(below)),
        };
        let cells_off_board = |room: u8| Window::MIDDLE.saturating_sub(room.into());
        let on_board = (Window::CELLS << cells_off_board(behind)) & (Window::CELLS >> cells_off_board(ahead));
        let window = self.window_ignoring_edges(point, color, direction);
        Window { empty: window.empty & on_board, ..window }
    }

    /// As [`Self::window`], but cells off the board count as empty.
    #[inline]
    fn window_ignoring_edges(&self, point: Point, color: Color, direction: Direction) -> Window {
        let (line, place) = locate(point, direction);
        let own = (self.lines[line][color as usize] >> place | 1 << Window::MIDDLE) & Window::CELLS;
        let opposing = self.lines[line][color.opponent() as usize] >> place & Window::CELLS;
        Window { own, opposing, empty: Window::CELLS & !(own | opposing) }
    }

    #[inline(always)]
    pub(super) fn foul_filter(&self, point: Point, color: Color) -> FoulFilter {
        let mut filter = FoulFilter::default();
        for direction in Direction::ALL {
            let window = self.window_ignoring_edges(point, color, direction);
            filter.add(window.own, window.opposing);
        }
        filter
    }

    /// Whether a stone is one of five or more in a row. Cheaper than the foul filter, for a colour with no fouls.
    #[inline(always)]
    pub(super) fn is_in_five_or_more(&self, point: Point, color: Color) -> bool {
        Direction::ALL.into_iter().fold(false, |found, direction| {
            found | self.window_ignoring_edges(point, color, direction).has_five_or_more()
        })
    }

    #[inline(always)]
    fn flip(&mut self, point: Point, color: Color) {
        for direction in Direction::ALL {
            let (line, place) = locate(point, direction);
            self.lines[line][color as usize] ^= FIRST_POINT << place;
        }
    }
}
