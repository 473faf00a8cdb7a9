//! A board that knows, for every empty point, what a stone of either colour would make there.

use super::cell::{CELLS, Cell};
use super::patterns::{EMPTY, Patterns, Threat, Worth, unpack};
use super::shape::Shape;
use super::weights::GRAIN;
use crate::rules::{Board, Color, Direction, Rule};

/// An empty point's shapes by colour, four bits a direction, and the kinds of point that they make it.
#[derive(Clone, Copy, Default)]
struct Spot {
    shapes: [u16; 2],
    kinds: [u16; 2],
}

/// Sums over the empty points.
#[derive(Clone, Copy, Default)]
struct Totals {
    counts: [u64; 2],
    value: [i32; 2],
}

impl Totals {
    #[inline]
    fn replace(&mut self, color: Color, old: &Worth, new: &Worth) {
        self.counts[color as usize] = self.counts[color as usize] - old.counts + new.counts;
        self.value = [0, 1].map(|turn| self.value[turn] + new.value[turn] - old.value[turn]);
    }
}

/// How a point was before a move changed it.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    spot: Spot,
    threats: [u8; 2],
}

/// What it takes to undo a move.
struct Step {
    cell: Cell,
    totals: Totals,
    changes: usize,
}

pub(crate) struct Position {
    patterns: &'static Patterns,
    rule: Rule,
    /// The judge of double-threes.
    board: Board,
    turn: Color,
    key: u64,
    /// Two bits a cell. A line is read by rotation, so its six spare cells are the edge at both ends.
    lines: [u64; 256],
    spots: [Spot; CELLS],
    /// By colour, the [`Threat`] bits of each point; none where there is a stone.
    threats: [[u8; CELLS]; 2],
    totals: Totals,
    steps: Vec<Step>,
    changes: Vec<Change>,
}

/// The line through a cell, and the shift to the cell's bits in it.
#[inline]
fn locate(cell: Cell, direction: Direction) -> (usize, u32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, place) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (32 + column, row),
        Direction::Rising => (96 + column - row, column),
        Direction::Falling => (128 + column + row, column),
    };
    (line, 2 * place as u32)
}

/// A stone's part in the key of a position: SplitMix64 of its number.
#[inline]
fn stone_key(cell: Cell, color: Color) -> u64 {
    let mixed = (2 * cell.index() as u64 + color as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl Position {
    pub fn new(board: &Board, rule: Rule, turn: Color) -> Self {
        let mut position = Self {
            patterns: Patterns::of(rule),
            rule,
            board: board.clone(),
            turn,
            key: 0,
            lines: [0; _],
            spots: [Spot::default(); _],
            threats: [[0; _]; _],
            totals: Totals::default(),
            steps: Vec::with_capacity(64),
            changes: Vec::with_capacity(1024),
        };
        for cell in board.size().points().map(Cell::from) {
            position.flip_bits(cell, EMPTY);
        }
        for (point, color) in board.stones() {
            position.flip_stone(point.into(), color);
        }
        for cell in board.size().points().filter(|&point| board.is_free(point)).map(Cell::from) {
            position.survey(cell);
        }
        position
    }

    pub const fn rule(&self) -> Rule {
        self.rule
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// A hash of the stones and the turn.
    pub const fn key(&self) -> u64 {
        self.key ^ (self.turn as u64).wrapping_neg()
    }

    /// The stone played this many stones before the last, if that was since the position was set up.
    pub fn played(&self, before_last: usize) -> Option<Cell> {
        self.steps.iter().rev().nth(before_last).map(|step| step.cell)
    }

    /// The position's value to the side to move, with no look ahead.
    pub fn evaluate(&self) -> i32 {
        let for_black = self.totals.value[self.turn as usize];
        let value = if self.turn == Color::Black { for_black } else { -for_black };
        (value + self.patterns.tempo[self.turn as usize]) / GRAIN
    }

    /// How promising a move on an empty point looks.
    #[inline]
    pub fn rank(&self, cell: Cell) -> i32 {
        i32::from(self.worth(cell, self.turn).attack)
            + i32::from(self.worth(cell, self.turn.opponent()).defence)
    }

    /// What a stone on an empty point would make, by direction.
    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        unpack(self.spots[cell.index()].shapes[color as usize])
    }

    #[inline]
    pub fn makes(&self, cell: Cell, color: Color, threat: Threat) -> bool {
        self.threats[color as usize][cell.index()] & threat.bit() != 0
    }

    /// The number of points on which a colour would make one of the counted threats.
    #[inline]
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        debug_assert!((threat as usize) < Threat::COUNTED);
        (self.totals.counts[color as usize] >> (10 * threat as u32)) as usize & 1023
    }

    #[inline]
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.count(color, threat) != 0
    }

    /// The points on which a colour would make a threat, looked for sixteen at a time.
    #[inline]
    pub fn points(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        let lines = usize::from(self.board.size().lines());
        let (chunks, _) = self.threats[color as usize][..lines * Cell::ROW].as_chunks::<16>();
        let stride = if lines <= 16 { 2 } else { 1 };
        let wanted = u128::from_le_bytes([threat.bit(); 16]);
        let (mut next, mut found) = (0, 0);
        std::iter::from_fn(move || {
            while found == 0 {
                found = u128::from_le_bytes(*chunks.get(next)?) & wanted;
                next += stride;
            }
            let index = 16 * (next - stride) + found.trailing_zeros() as usize / 8;
            found &= found - 1;
            Some(Cell::from_index(index))
        })
    }

    /// A row of the board, two bits a cell: both set where it is empty, neither past the edge.
    #[inline]
    pub fn row(&self, row: usize) -> u64 {
        self.lines[row % Cell::ROW]
    }

    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.row(cell.row()) >> (2 * cell.column()) & 3 == EMPTY
    }

    pub fn has_stone(&self, cell: Cell, color: Color) -> bool {
        self.row(cell.row()) >> (2 * cell.column()) & 3 == 1 << color as u64
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Cell> {
        self.board.size().points().map(Cell::from).filter(|&cell| self.is_empty(cell))
    }

    /// Whether an empty point is forbidden to this colour.
    #[inline]
    pub fn is_foul(&self, cell: Cell, color: Color) -> bool {
        self.makes(cell, color, Threat::Suspect)
            && (self.makes(cell, color, Threat::Foul) || self.board.foul(cell.point()).is_some())
    }

    /// Hands the turn over; a second pass takes the first back.
    pub const fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    /// Looks at the position after a move on an empty point.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo();
        seen
    }

    /// Puts a stone of the side to move on an empty point.
    pub fn play(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        let patterns = self.patterns;
        let mut totals = self.totals;
        self.steps.push(Step { cell, totals, changes: self.changes.len() });
        self.board.put(cell.point(), self.turn);
        self.flip_stone(cell, self.turn);
        self.pass();
        self.remember(cell);
        for color in Color::BOTH {
            totals.replace(color, self.worth(cell, color), &Worth::default());
            self.threats[color as usize][cell.index()] = 0;
        }
        // Only where a sixth stone or a blocked end matters does a stone change the shapes five steps away.
        let reach = if self.rule == Rule::Freestyle { 0x05_5154 } else { 0x15_5155 };
        for direction in Direction::ALL {
            let (line, shift) = locate(cell, direction);
            // Now bit 0 is ten steps behind the stone.
            let line = self.lines[line].rotate_right(shift).rotate_left(20);
            let mut empty = (line & line >> 1) >> 10 & reach;
            let nibble = 4 * direction as u32;
            while empty != 0 {
                let bit = empty.trailing_zeros();
                empty &= empty - 1;
                let near = cell.step(direction, bit as i32 / 2 - 5);
                let shapes = patterns.shapes(line >> bit);
                self.remember(near);
                let spot = &mut self.spots[near.index()];
                for color in Color::BOTH {
                    let side = color as usize;
                    let old = patterns.worth(color, spot.kinds[side]);
                    spot.shapes[side] =
                        spot.shapes[side] & !(15 << nibble) | u16::from(shapes[side]) << nibble;
                    spot.kinds[side] = patterns.kind(spot.shapes[side]);
                    let new = patterns.worth(color, spot.kinds[side]);
                    totals.replace(color, old, new);
                    self.threats[side][near.index()] = new.threats;
                }
            }
        }
        self.totals = totals;
    }

    /// Takes back the last stone.
    pub fn undo(&mut self) {
        let Some(Step { cell, totals, changes }) = self.steps.pop() else { return };
        for change in &self.changes[changes..] {
            let index = change.cell.index();
            self.spots[index] = change.spot;
            [self.threats[0][index], self.threats[1][index]] = change.threats;
        }
        self.changes.truncate(changes);
        self.totals = totals;
        self.pass();
        self.flip_stone(cell, self.turn);
        self.board.remove(cell.point());
    }

    #[inline]
    fn remember(&mut self, cell: Cell) {
        let threats = [self.threats[0][cell.index()], self.threats[1][cell.index()]];
        self.changes.push(Change { cell, spot: self.spots[cell.index()], threats });
    }

    #[inline]
    fn worth(&self, cell: Cell, color: Color) -> &'static Worth {
        self.patterns.worth(color, self.spots[cell.index()].kinds[color as usize])
    }

    /// Works out an empty point from nothing.
    fn survey(&mut self, cell: Cell) {
        let by_direction = Direction::ALL.map(|direction| {
            let (line, shift) = locate(cell, direction);
            self.patterns.shapes(self.lines[line].rotate_right(shift).rotate_left(10))
        });
        for color in Color::BOTH {
            let side = color as usize;
            let shapes = by_direction.iter().rev().fold(0, |all, shapes| all << 4 | u16::from(shapes[side]));
            let spot = &mut self.spots[cell.index()];
            (spot.shapes[side], spot.kinds[side]) = (shapes, self.patterns.kind(shapes));
            let worth = self.worth(cell, color);
            self.totals.replace(color, &Worth::default(), worth);
            self.threats[side][cell.index()] = worth.threats;
        }
    }

    #[inline]
    fn flip_stone(&mut self, cell: Cell, color: Color) {
        self.key ^= stone_key(cell, color);
        self.flip_bits(cell, 1 << color.opponent() as u64);
    }

    #[inline]
    fn flip_bits(&mut self, cell: Cell, bits: u64) {
        for direction in Direction::ALL {
            let (line, shift) = locate(cell, direction);
            self.lines[line] ^= bits << shift;
        }
    }
}
