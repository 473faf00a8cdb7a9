//! The search's root: iterative deepening with aspiration windows, for the best move or the best few.

use std::cmp::Reverse;

use super::{AlphaBeta, PLY, Window, late_move_reduction};
use crate::rules::Point;
use crate::search::budget::OutOfBudget;
use crate::search::player::progress::{Progress, Variation};
use crate::search::player::score::{Score, WIN, WIN_THRESHOLD};
use crate::search::player::transposition::Bound;
use crate::search::position::cell::Cell;

const MAX_DEPTH: u32 = 80;
/// How far a value is expected to move from one depth to the next.
const ASPIRATION_WINDOW: i32 = 30;

/// The best move found, with its value and the depth that was finished.
#[derive(Clone, Copy)]
pub(crate) struct BestMove {
    pub cell: Cell,
    pub value: i32,
    pub depth: u32,
}

impl AlphaBeta<'_> {
    /// The best of `moves`, by [`Self::iterative_deepening`] and then, if it `refines`, by [`Self::refine`].
    pub fn single_pv(
        mut self,
        moves: &[Cell],
        max_depth: u32,
        wants_value: bool,
        refines: bool,
        report: &mut dyn FnMut(Progress),
    ) -> Option<BestMove> {
        let (&first, others) = moves.split_first()?;
        let mut found = self.iterative_deepening(first, others, max_depth, wants_value, report);
        if refines {
            found = self.refine(moves, found);
        }
        // An unfinished depth may have changed the move.
        report(self.progress(&[found]));
        Some(found)
    }

    /// Searches `first` and `others`, which are in order of rank, one move deeper each time. Unless the caller
    /// `wants_value`, it stops when only one move does not lose. Each finished depth is reported.
    fn iterative_deepening(
        &mut self,
        first: Cell,
        others: &[Cell],
        max_depth: u32,
        wants_value: bool,
        report: &mut dyn FnMut(Progress),
    ) -> BestMove {
        let mut moves: Vec<Cell> = [first].iter().chain(others).copied().collect();
        let mut found = BestMove { cell: first, value: self.evaluate(), depth: 0 };
        while found.depth < max_depth.min(MAX_DEPTH)
            && found.value.abs() < WIN_THRESHOLD
            && (wants_value || moves.len() > 1)
            && self.aspiration_search(&mut moves, &mut found).is_ok()
        {
            found.depth += 1;
            report(self.progress(&[found]));
        }
        found
    }

    /// As [`Self::iterative_deepening`], with an exact value for each of the best `count` moves. Only finished
    /// depths count.
    pub fn multi_pv(
        mut self,
        moves: &[Cell],
        count: usize,
        max_depth: u32,
        report: &mut dyn FnMut(Progress),
    ) -> Option<BestMove> {
        let mut moves = moves.to_vec();
        let mut best = vec![BestMove { cell: *moves.first()?, value: self.evaluate(), depth: 0 }];
        for depth in 0..max_depth.min(MAX_DEPTH) {
            let Ok(deeper) = self.search_best_few(&moves, count, depth, &best) else { break };
            best = deeper;
            moves.retain(|cell| !self.lost.contains(&cell.point()));
            moves.sort_by_key(|&cell| best.iter().position(|found| found.cell == cell).unwrap_or(count));
            report(self.progress(&best));
            if best.iter().all(|found| found.value.abs() >= WIN_THRESHOLD) {
                break;
            }
        }
        best.first().copied()
    }

    /// Finds the best move one deeper than `depth`, then the best of the others, and so on. `known` has the last values.
    fn search_best_few(
        &mut self,
        moves: &[Cell],
        count: usize,
        depth: u32,
        known: &[BestMove],
    ) -> Result<Vec<BestMove>, OutOfBudget> {
        let mut rest = moves.to_vec();
        let mut best = Vec::new();
        while best.len() < count
            && let Some(&cell) = rest.first()
        {
            let value = known.get(best.len()).map_or(0, |found| found.value);
            let mut found = BestMove { cell, value, depth };
            self.aspiration_search(&mut rest, &mut found)?;
            rest.retain(|&cell| cell != found.cell);
            best.push(BestMove { depth: depth + 1, ..found });
        }
        best.sort_by_key(|found| Reverse(found.value));
        Ok(best)
    }

    /// A report of these moves, the best first.
    fn progress(&mut self, best: &[BestMove]) -> Progress {
        let variations = best
            .iter()
            .map(|found| Variation {
                score: Score(found.value),
                points: self.principal_variation(found.cell),
            })
            .collect();
        Progress {
            depth: best.first().map_or(0, |found| found.depth),
            nodes: self.counter.nodes(),
            variations,
            lost: std::mem::take(&mut self.lost),
        }
    }

    /// The move and the expected answers, as far as the table has them.
    fn principal_variation(&mut self, first: Cell) -> Vec<Point> {
        let mut points = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            self.position.play(cell);
            points.push(cell.point());
            next = self.expected_move();
        }
        for _ in &points {
            self.position.undo();
        }
        points
    }

    fn expected_move(&mut self) -> Option<Cell> {
        if self.position.static_win().is_some() {
            return None;
        }
        let cell = if self.position.faces_four() {
            self.position.blocks().next()?
        } else {
            self.table.get(self.position.key()).filter(|entry| entry.bound != Bound::Upper)?.best()?
        };
        (self.position.is_empty(cell) && !self.position.is_foul(cell, self.position.turn())).then_some(cell)
    }

    /// Searches on after a win or a loss is found, for a shorter win or a longer defence, until the depth covers the
    /// whole line or the budget runs out.
    fn refine(&mut self, moves: &[Cell], mut found: BestMove) -> BestMove {
        let mut moves = moves.to_vec();
        moves.sort_by_key(|&cell| cell != found.cell);
        while found.value.abs() >= WIN_THRESHOLD
            && (found.depth as i32) < (WIN - found.value.abs()).min(MAX_DEPTH as i32)
        {
            let mut deeper = found;
            // A search that prunes differently can miss a real win.
            if self.aspiration_search(&mut moves, &mut deeper).is_err()
                || (found.value > 0 && deeper.value < found.value)
            {
                break;
            }
            found = BestMove { depth: found.depth + 1, ..deeper };
        }
        found
    }

    /// Searches one move deeper, with a window around the last value that widens until the new value is inside it.
    fn aspiration_search(&mut self, moves: &mut Vec<Cell>, found: &mut BestMove) -> Result<(), OutOfBudget> {
        let mut margin = if found.depth < 3 { 2 * WIN } else { ASPIRATION_WINDOW };
        let mut window =
            Window { alpha: (found.value - margin).max(-WIN), beta: (found.value + margin).min(WIN) };
        loop {
            let value = self.search_root(moves, found, window)?;
            margin *= 3;
            if value <= window.alpha {
                window.alpha = (value - margin).max(-WIN);
            } else if value >= window.beta {
                window.beta = (value + margin).min(WIN);
            } else {
                return Ok(());
            }
        }
    }

    /// Tries every move, bringing the best to the front and dropping those that lose while another does not.
    fn search_root(
        &mut self,
        moves: &mut Vec<Cell>,
        found: &mut BestMove,
        mut window: Window,
    ) -> Result<i32, OutOfBudget> {
        let depth = (found.depth as i32 + 1) * PLY;
        let mut best = -WIN;
        let mut lost = Vec::new();
        for index in 0..moves.len() {
            let cell = moves[index];
            let reduction =
                if best <= -WIN_THRESHOLD { 0 } else { late_move_reduction(depth, index as i32, 0) / 2 };
            let value = self.search_move(cell, depth - PLY, (index > 0).then_some(reduction), window)?;
            if value <= -WIN_THRESHOLD {
                lost.push(cell);
            } else if lost.contains(&found.cell) {
                // If the budget ends now, anything is better than a move known to lose.
                found.cell = cell;
            }
            best = best.max(value);
            if value > window.alpha {
                found.cell = cell;
                found.value = value;
                window.alpha = value;
                moves[..=index].rotate_right(1);
                if value >= window.beta {
                    break;
                }
            }
        }
        if best > -WIN_THRESHOLD {
            moves.retain(|cell| !lost.contains(cell));
            found.cell = moves[0];
            self.lost.extend(lost.iter().map(|cell| cell.point()));
        }
        Ok(best)
    }
}
