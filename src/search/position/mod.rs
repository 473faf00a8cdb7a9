//! A board that knows, for every empty point, what a stone of either colour would make there.

pub(crate) mod cell;
pub(crate) mod patterns;
pub(crate) mod shape;
mod tactics;
pub(crate) mod threat;

use self::cell::{CELLS, Cell};
use self::patterns::{EMPTY, LOW_BITS, Pattern, Patterns, PointShapes};
use self::shape::Shape;
use self::threat::{Threat, counts};
use crate::rules::{Board, Color, Direction, Rule};

/// How a point was before a move changed it.
#[derive(Clone, Copy, Default)]
struct Change {
    shapes: PointShapes,
    cell: Cell,
    threats: [u8; 2],
}

/// What it takes to undo a move.
struct UndoRecord {
    cell: Cell,
    totals: [u64; 2],
    /// A move changes its own point and at most forty others.
    changes: [Change; 64],
    changed: usize,
}

/// A position under search.
pub(crate) struct Position {
    patterns: &'static Patterns,
    rule: Rule,
    /// Decides whether a possible double-three is a foul.
    board: Board,
    turn: Color,
    key: u64,
    /// Two bits a cell. A line is read by rotation, so its six spare cells are the edge at both ends.
    lines: [u64; 256],
    shapes: [PointShapes; CELLS],
    /// By colour, the [`Threat`] bits of each point; none where there is a stone.
    threats: [[u8; CELLS]; 2],
    /// By colour, the sum of the empty points' [`counts`].
    totals: [u64; 2],
    /// The first `played` are in use; the rest are kept for their memory.
    history: Vec<UndoRecord>,
    played: usize,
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

#[inline]
fn cells_from(lines: &[u64; 256], cell: Cell, direction: Direction, behind: i32) -> u64 {
    let (line, shift) = locate(cell, direction);
    lines[line].rotate_right(shift).rotate_left(2 * behind as u32)
}

/// A stone's Zobrist key: SplitMix64 of its number.
#[inline]
fn zobrist_key(cell: Cell, color: Color) -> u64 {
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
            shapes: [PointShapes::default(); _],
            threats: [[0; _]; _],
            totals: Default::default(),
            history: Vec::with_capacity(16),
            played: 0,
        };
        for cell in board.size().points().map(Cell::from) {
            position.flip_bits(cell, EMPTY);
        }
        for (point, color) in board.stones() {
            position.flip_stone(point.into(), color);
        }
        for cell in board.size().points().filter(|&point| board.is_free(point)).map(Cell::from) {
            position.add_empty_point(cell);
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

    /// The key after a move and its reply.
    pub fn key_after(&self, own: Cell, reply: Cell) -> u64 {
        self.key() ^ zobrist_key(own, self.turn) ^ zobrist_key(reply, self.turn.opponent())
    }

    /// The stone played this many stones before the last, if that was since the position was set up.
    pub fn played(&self, before_last: usize) -> Option<Cell> {
        self.history[..self.played].iter().rev().nth(before_last).map(|undo| undo.cell)
    }

    /// The pattern that a stone on an empty point would make.
    #[inline]
    pub fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.patterns.pattern(self.shapes[cell.index()], color)
    }

    /// What a stone on an empty point would make, by direction.
    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        self.shapes[cell.index()].shapes(color)
    }

    #[inline]
    pub fn makes(&self, cell: Cell, color: Color, threat: Threat) -> bool {
        self.threats[color as usize][cell.index()] & threat.bit() != 0
    }

    /// The number of points on which a colour would make one of the counted threats.
    #[inline]
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        debug_assert!((threat as usize) < Threat::COUNTED);
        let counts = self.totals[color as usize] >> (Threat::COUNT_BITS * threat as usize);
        counts as usize % (1 << Threat::COUNT_BITS)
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
        let mut next = 0;
        let mut found = 0;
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

    /// As [`Self::row`], for the line through a cell. It starts this many steps `behind` the cell.
    #[inline]
    pub fn cells_from(&self, cell: Cell, direction: Direction, behind: i32) -> u64 {
        cells_from(&self.lines, cell, direction, behind)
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

    /// As [`Self::empty_points`], but row by row, which is quicker.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let lines = usize::from(self.board.size().lines());
        let mut row = 0;
        let mut empty = 0_u64;
        std::iter::from_fn(move || {
            while empty == 0 {
                if row >= lines {
                    return None;
                }
                let cells = self.row(row);
                row += 1;
                empty = cells & cells >> 1 & LOW_BITS;
            }
            let column = empty.trailing_zeros() as usize / 2;
            empty &= empty - 1;
            Some(Cell::from_index((row - 1) * Cell::ROW + column))
        })
    }

    /// Whether an empty point is forbidden to this colour.
    #[inline]
    pub fn is_foul(&self, cell: Cell, color: Color) -> bool {
        self.makes(cell, color, Threat::PossibleFoul)
            && (self.makes(cell, color, Threat::Foul) || self.board.foul(cell.point()).is_some())
    }

    /// Plays a null move. A second one takes it back.
    pub const fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    /// Plays on an empty point, calls `visit`, and takes the move back.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let result = visit(self);
        self.undo();
        result
    }

    /// Puts a stone of the side to move on an empty point.
    pub fn play(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        self.board.put(cell.point(), self.turn);
        self.flip_stone(cell, self.turn);
        self.pass();
        if self.played == self.history.len() {
            self.history.push(UndoRecord {
                cell,
                totals: self.totals,
                changes: [Change::default(); _],
                changed: 0,
            });
        }
        let undo = &mut self.history[self.played];
        self.played += 1;
        undo.cell = cell;
        undo.totals = self.totals;

        let Self { patterns, mut totals, .. } = *self;
        let mut changed = 0;
        // Updates a point from one of its lines. With `None`, it takes the point out of the totals.
        let mut change = |cell: Cell, new: Option<(Direction, u64)>| {
            let index = cell.index();
            let old = Change {
                shapes: self.shapes[index],
                cell,
                threats: [self.threats[0][index], self.threats[1][index]],
            };
            undo.changes[changed % 64] = old;
            changed += 1;
            let shapes = new.map(|(direction, cells)| patterns.update(old.shapes, direction, cells));
            self.shapes[index] = shapes.unwrap_or(old.shapes);
            let threats = shapes.map_or([0; 2], |shapes| patterns.threats(shapes));
            for color in [0, 1] {
                totals[color] = totals[color] + counts(threats[color]) - counts(old.threats[color]);
                self.threats[color][index] = threats[color];
            }
        };
        change(cell, None);
        // A stone changes shapes four steps away, or five under a rule where an overline or a blocked end matters.
        let reach = if self.rule == Rule::Freestyle { 0x05_5154 } else { 0x15_5155 };
        for direction in Direction::ALL {
            let line = cells_from(&self.lines, cell, direction, 10);
            let mut empty = (line & line >> 1) >> 10 & reach;
            while empty != 0 {
                let bit = empty.trailing_zeros();
                empty &= empty - 1;
                change(cell.step(direction, bit as i32 / 2 - 5), Some((direction, line >> bit)));
            }
        }
        undo.changed = changed;
        self.totals = totals;
    }

    /// Takes back the last stone.
    pub fn undo(&mut self) {
        self.played -= 1;
        let undo = &self.history[self.played];
        for change in &undo.changes[..undo.changed] {
            let index = change.cell.index();
            self.shapes[index] = change.shapes;
            [self.threats[0][index], self.threats[1][index]] = change.threats;
        }
        let cell = undo.cell;
        self.totals = undo.totals;
        self.pass();
        self.flip_stone(cell, self.turn);
        self.board.remove(cell.point());
    }

    /// Computes the shapes of an empty point, and adds it to the totals.
    fn add_empty_point(&mut self, cell: Cell) {
        let shapes = Direction::ALL.into_iter().fold(PointShapes::default(), |shapes, direction| {
            self.patterns.update(shapes, direction, self.cells_from(cell, direction, 5))
        });
        self.shapes[cell.index()] = shapes;
        for (color, threats) in self.patterns.threats(shapes).into_iter().enumerate() {
            self.totals[color] += counts(threats);
            self.threats[color][cell.index()] = threats;
        }
    }

    #[inline]
    fn flip_stone(&mut self, cell: Cell, color: Color) {
        self.key ^= zobrist_key(cell, color);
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
