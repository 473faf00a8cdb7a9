//! Move generation for alpha-beta. Unlike the solver, it leaves out moves that are merely unlikely to matter.

use crate::rules::Direction;
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::position::patterns::LOW_BITS;
use crate::search::position::shape::Shape;
use crate::search::position::threat::Threat;

/// A move with its rank, in one number so that the best of many is quick to find.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RankedMove(i32);

impl RankedMove {
    pub const fn new(cell: Cell, rank: i32) -> Self {
        Self(rank * CELLS as i32 + cell.index() as i32)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub const fn rank(self) -> i32 {
        self.0.div_euclid(CELLS as i32)
    }
}

impl Position {
    /// Whether the opponent has an open three, or any other way to make an open four.
    #[inline]
    pub fn faces_open_three(&self) -> bool {
        self.can_make(self.turn().opponent(), Threat::OpenFour)
    }

    /// Calls `take` with each move to search, fouls included. There must be no four to block.
    #[inline]
    pub fn candidates(&self, take: impl FnMut(Cell)) {
        if self.faces_open_three() { self.defences_to_three(take) } else { self.near_stones(take) }
    }

    /// The empty points within two steps of a stone, or three along a line.
    #[inline]
    pub(crate) fn near_stones(&self, mut take: impl FnMut(Cell)) {
        let lines = usize::from(self.board().size().lines());
        let mut near = [0_u64; Cell::ROW + 6];
        for row in 0..lines {
            let stones = (self.row(row) ^ self.row(row) >> 1) & LOW_BITS;
            let spread = |steps: u32| stones << (2 * steps) | stones >> (2 * steps);
            let close = stones | spread(1) | spread(2);
            let far = stones | spread(3);
            // What this row's stones reach in the rows from three below to three above.
            let reached_by_row = [far, close, close, close | far, close, close, far];
            for (near, reached) in near[row..].iter_mut().zip(reached_by_row) {
                *near |= reached;
            }
        }
        for (row, near) in near[3..3 + lines].iter().enumerate() {
            let mut cells = near & self.row(row) & self.row(row) >> 1;
            while cells != 0 {
                take(Cell::from_index(row * Cell::ROW + cells.trailing_zeros() as usize / 2));
                cells &= cells - 1;
            }
        }
    }

    /// Own fours, and the points that stop every open four that the opponent could make.
    fn defences_to_three(&self, mut take: impl FnMut(Cell)) {
        let (own, other) = (self.turn(), self.turn().opponent());
        if self.has(own, Threat::Four) {
            self.points(own, Threat::Four).for_each(&mut take);
        }
        let mut threats = self.legal_points(other, Threat::OpenFour);
        let Some(first) = threats.next() else { return };
        let second = threats.next();
        let mut offer = |cell: Cell| {
            if !self.makes(cell, own, Threat::Four) && second.is_none_or(|second| self.may_stop(cell, second))
            {
                take(cell);
            }
        };
        offer(first);
        for (direction, shape) in Direction::ALL.into_iter().zip(self.shapes(first, other)) {
            if shape >= Shape::Four {
                (-5..=5)
                    .map(|steps| first.step(direction, steps))
                    .filter(|&cell| cell != first && self.is_empty(cell) && self.may_stop(cell, first))
                    .for_each(&mut offer);
            }
        }
    }

    /// Whether a stone on an empty point could take a four away from the opponent's move on `threat`.
    fn may_stop(&self, cell: Cell, threat: Cell) -> bool {
        let is_four = |cell: Cell, direction: Direction| {
            self.shapes(cell, self.turn().opponent())[direction as usize] >= Shape::Four
        };
        match cell.line_to(threat) {
            Some((_, 0)) => true,
            Some((direction, ..=5)) if self.is_caro() => is_four(threat, direction),
            Some((direction, ..=4)) => is_four(threat, direction) && is_four(cell, direction),
            _ => false,
        }
    }
}
