//! The static evaluation: what the network makes of a position, kept up to date as moves are played and taken back.

use std::hint::select_unpredictable;

use fearless_simd::{Level, Simd, dispatch, i16x32, prelude::*};

use super::moves::RankedMove;
use super::score::Score;
use crate::rules::Direction;
use crate::search::network::line::{Line, LineReader, REACH};
use crate::search::network::{FEATURES, Head, Network, head_index};
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::position::patterns::EMPTY;
use crate::search::weights::{RANK_UNIT, nearness};

/// A point's weights for its rank are whole numbers of this many parts.
const WEIGHT_PARTS: i32 = 1024;

/// The steps from a stone to the points whose lines it is on.
const STEPS: [i32; 2 * REACH as usize] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// What it takes to undo a move.
struct UndoRecord {
    cell: Cell,
    features: [i32; FEATURES],
    /// The lines that the stone is on, by direction and step.
    lines: [[Line; STEPS.len()]; 4],
}

/// Follows a [`Position`]: call [`Self::play`] after each of its moves, and [`Self::undo`] when one is taken back.
pub(crate) struct Evaluator {
    network: &'static Network,
    reader: &'static LineReader,
    simd: Level,
    /// The lines of each empty point.
    lines: Box<[[Line; 4]; CELLS]>,
    features: [i32; FEATURES],
    history: Vec<UndoRecord>,
}

impl Evaluator {
    pub fn new(position: &Position) -> Self {
        let mut evaluator = Self {
            network: Network::trained(position.rule()),
            reader: LineReader::shared(),
            simd: Level::new(),
            lines: Box::new([[Line::default(); _]; _]),
            features: [0; _],
            history: Vec::new(),
        };
        dispatch!(evaluator.simd, simd => evaluator.add_points(simd, position));
        evaluator
    }

    /// Takes in the stone that the position has just had played on `cell`.
    pub fn play(&mut self, position: &Position, cell: Cell) {
        dispatch!(self.simd, simd => self.add_stone(simd, position, cell));
    }

    /// Takes back the last stone.
    pub fn undo(&mut self) {
        let Some(undo) = self.history.last() else { return };
        self.features = undo.features;
        for direction in Direction::ALL {
            for (steps, line) in STEPS.into_iter().zip(undo.lines[direction as usize]) {
                self.lines[undo.cell.step(direction, steps).index()][direction as usize] = line;
            }
        }
        self.history.pop();
    }

    /// The position's value to the side to move.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let head = self.head(position);
        let value = dispatch!(self.simd, simd => head.value(&head.hidden(simd, &self.features)));
        (value * Score::UNIT as f32) as i32
    }

    /// Adds to each move's rank how promising it looks for the side to move.
    pub fn rank(&self, position: &Position, moves: &mut [RankedMove]) {
        dispatch!(self.simd, simd => self.add_ranks(simd, position, moves));
    }

    fn head(&self, position: &Position) -> &'static Head {
        &self.network.heads[head_index(position.rule(), position.turn())]
    }

    #[inline(always)]
    fn add_points<S: Simd>(&mut self, simd: S, position: &Position) {
        for cell in position.board().size().points().map(Cell::from) {
            let mut difference =
                -self.network.features(simd, self.reader.lines_without_stones(position, cell));
            if position.is_empty(cell) {
                self.lines[cell.index()] = self.reader.lines(position, cell);
                difference += self.network.features(simd, self.lines[cell.index()]);
            }
            self.add_features(difference.widen());
        }
    }

    #[inline(always)]
    fn add_stone<S: Simd>(&mut self, simd: S, position: &Position, cell: Cell) {
        let mut undo = UndoRecord { cell, features: self.features, lines: Default::default() };
        let mut sum = (-self.network.features(simd, self.lines[cell.index()])).widen();
        undo.lines[0] = self.update_lines::<S, 0>(simd, position, cell, &mut sum);
        undo.lines[1] = self.update_lines::<S, 1>(simd, position, cell, &mut sum);
        undo.lines[2] = self.update_lines::<S, 2>(simd, position, cell, &mut sum);
        undo.lines[3] = self.update_lines::<S, 3>(simd, position, cell, &mut sum);
        self.add_features(sum);
        self.history.push(undo);
    }

    /// Updates the lines that a new stone is on in one direction, and adds the change in features to `sum`.
    /// Returns the lines as they were.
    #[inline(always)]
    fn update_lines<S: Simd, const DIRECTION: usize>(
        &mut self,
        simd: S,
        position: &Position,
        stone: Cell,
        sum: &mut (i16x32<S>, i16x32<S>),
    ) -> [Line; STEPS.len()] {
        let (network, reader) = (self.network, self.reader);
        let direction = Direction::ALL[DIRECTION];
        let cells = position.cells_from(stone, direction, 2 * REACH);
        let mut old_lines = [Line::default(); _];
        for (steps, old_line) in STEPS.into_iter().zip(&mut old_lines) {
            let cells = cells >> (2 * (steps + REACH));
            let lines = &mut self.lines[stone.step(direction, steps).index()];
            let old = *lines;
            let mut new = old;
            // A point that is not empty keeps its line, and so adds nothing. That is quicker than skipping it.
            let is_empty = cells >> (2 * REACH) & EMPTY == EMPTY;
            new[DIRECTION] = select_unpredictable(is_empty, reader.line(cells), old[DIRECTION]);
            lines[DIRECTION] = new[DIRECTION];
            *old_line = old[DIRECTION];
            let (low, high) = (network.features(simd, new) - network.features(simd, old)).widen();
            *sum = (sum.0 + low, sum.1 + high);
        }
        old_lines
    }

    #[inline(always)]
    fn add_features<S: Simd>(&mut self, (low, high): (i16x32<S>, i16x32<S>)) {
        let (first, second) = self.features.split_at_mut(FEATURES / 2);
        for (features, differences) in [(first, low), (second, high)] {
            for (feature, difference) in features.iter_mut().zip(differences.to_array()) {
                *feature += i32::from(difference);
            }
        }
    }

    #[inline(always)]
    fn add_ranks<S: Simd>(&self, simd: S, position: &Position, moves: &mut [RankedMove]) {
        let head = self.head(position);
        let mut weights = [0; FEATURES];
        for (whole, weight) in
            weights.iter_mut().zip(head.moves.apply(simd, &head.hidden(simd, &self.features)))
        {
            *whole = (weight * (RANK_UNIT / Head::POINT_UNIT * WEIGHT_PARTS as f32)) as i16;
        }
        let low_weights = i16x32::from_slice(simd, &weights[..FEATURES / 2]);
        let high_weights = i16x32::from_slice(simd, &weights[FEATURES / 2..]);
        let [near_own, near_other] = head.nearness.map(|ranks| ranks.map(|rank| (rank * RANK_UNIT) as i32));
        let own_last = position.played(1);
        let other_last = position.played(0);
        for ranked in moves {
            let cell = ranked.cell();
            let (low, high) = self.network.features(simd, self.lines[cell.index()]).widen();
            let products = low.pairwise_dot_product(low_weights) + high.pairwise_dot_product(high_weights);
            let near = near_own[nearness(cell, own_last)] + near_other[nearness(cell, other_last)];
            *ranked = RankedMove::new(cell, ranked.rank() + products.reduce_sum() / WEIGHT_PARTS + near);
        }
    }
}
