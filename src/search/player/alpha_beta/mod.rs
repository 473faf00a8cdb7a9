//! The computer's search: alpha-beta with principal variation search, a transposition table, killer moves, null-move
//! and futility pruning, and late move reductions.

mod root;

pub(crate) use self::root::BestMove;
use super::evaluation::Evaluator;
use super::moves::RankedMove;
use super::score::{WIN, WIN_THRESHOLD};
use super::transposition::{Bound, TranspositionTable};
use crate::rules::Point;
use crate::search::budget::{NodeCounter, OutOfBudget};
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::position::threat::Threat;

/// One move of depth. Depth is fractional, so that forcing moves can use less of it.
const PLY: i32 = 16;
const MAX_PLIES: i32 = 160;
/// The largest static evaluation, well short of a win.
const MAX_EVALUATION: i32 = 6_000;

// The constants below were tuned together, by self-play.
/// The depth that an answer to an open three uses.
const THREE_DEPTH: i32 = 10;
/// The depth that a four and its block use together.
const FOUR_DEPTH: i32 = 11;
/// How far past the horizon an open three is still answered.
const THREE_EXTENSION: i32 = 20;
/// The margins of the two kinds of futility pruning, with one move of depth left.
const REVERSE_FUTILITY_MARGIN: i32 = 68;
const FUTILITY_MARGIN: i32 = 48;
const NULL_MOVE_REDUCTION: i32 = 41;
/// Late move reductions grow with a move's index in the order, and with the gap between its rank and the best.
const REDUCTION_BY_INDEX: i32 = 15;
const REDUCTION_BY_RANK: i32 = 16;
/// Move count pruning: once a move is known not to lose, this many are tried, and more for each four moves of depth.
const MOVE_COUNT_BASE: i32 = 2;
const MOVE_COUNT_BY_DEPTH: i32 = 10;
/// Once a move is known not to lose, those this far below the top rank are skipped. The gap grows with each move of depth.
const RANK_GAP_BASE: i32 = 110;
const RANK_GAP_BY_DEPTH: i32 = 45;
/// The rank added to a killer move.
const KILLER_BONUS: i32 = 40;

/// The values between which a search must be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// A null window, which asks only whether a value is above `alpha`.
    const fn null(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether this is a node of the principal variation, which has more than a null window.
    const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    const fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

pub(crate) struct AlphaBeta<'a> {
    position: &'a mut Position,
    table: &'a mut TranspositionTable,
    counter: &'a mut NodeCounter,
    evaluator: Evaluator,
    seed: u64,
    noise: i32,
    /// The number of moves from the root.
    ply: i32,
    /// The moves still to try, of every position on the way here.
    moves: Vec<RankedMove>,
    /// By ply, the last move that caused a beta cutoff.
    killers: [Option<Cell>; MAX_PLIES as usize],
    /// The root moves that were found to lose since the last report.
    lost: Vec<Point>,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(
        position: &'a mut Position,
        evaluator: Evaluator,
        table: &'a mut TranspositionTable,
        counter: &'a mut NodeCounter,
        seed: u64,
        noise: i32,
    ) -> Self {
        Self {
            position,
            table,
            counter,
            evaluator,
            seed,
            noise,
            ply: 0,
            moves: Vec::new(),
            killers: [None; _],
            lost: Vec::new(),
        }
    }

    /// The static evaluation, with noise that depends only on the position and the seed.
    fn evaluate(&self) -> i32 {
        let hash = (self.position.key() ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let noise = ((hash as i32 * (2 * self.noise + 1)) >> 16) - self.noise;
        (self.evaluator.evaluate(self.position) + noise).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Principal variation search of one move. With a `reduction`, it first tries a null window at reduced depth, and
    /// searches in full only if that beats alpha.
    fn search_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        self.position.play(cell);
        self.evaluator.play(self.position, cell);
        let value = self.search_played_move(depth, reduction, window);
        self.evaluator.undo();
        self.position.undo();
        value
    }

    #[inline]
    fn search_played_move(
        &mut self,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<i32, OutOfBudget> {
        if let Some(reduction) = reduction {
            let null_window = Window::null(window.alpha);
            let mut value = self.search_child(depth - reduction, null_window)?;
            if value > window.alpha && reduction > 0 && depth > 0 {
                value = self.search_child(depth, null_window)?;
            }
            if value <= window.alpha || value >= window.beta {
                return Ok(value);
            }
        }
        self.search_child(depth, window)
    }

    /// The value of the position to the side that has just moved.
    fn search_child(&mut self, depth: i32, window: Window) -> Result<i32, OutOfBudget> {
        self.ply += 1;
        let value = self.search(depth, window.for_opponent());
        self.ply -= 1;
        Ok(-value?)
    }

    fn search(&mut self, depth: i32, window: Window) -> Result<i32, OutOfBudget> {
        self.counter.tick()?;
        let ply = self.ply;
        if let Some(length) = self.position.static_win() {
            return Ok(WIN - ply - length);
        }
        if self.position.board().is_full() {
            return Ok(0);
        }
        if ply >= MAX_PLIES {
            return Ok(self.evaluate());
        }
        if self.position.faces_four() {
            return self.block(depth, window);
        }
        if window.alpha >= WIN - ply - 3 {
            return Ok(window.alpha);
        }
        let static_value = self.evaluate();
        if depth <= 0 && (depth <= -THREE_EXTENSION || !self.position.faces_open_three()) {
            // Quiescence: at the horizon, only a win by fours is looked for.
            let win = if static_value < window.beta { self.position.quick_vcf(self.counter)? } else { None };
            return Ok(win.map_or(static_value, |length| WIN - ply - length));
        }

        let key = self.position.key();
        let entry = self.table.get(key);
        if let Some(entry) = entry {
            let value = entry.value(ply);
            let is_cutoff = if value >= window.beta {
                entry.bound != Bound::Upper
            } else {
                value <= window.alpha && entry.bound != Bound::Lower
            };
            if is_cutoff
                && (value.abs() >= WIN_THRESHOLD || (i32::from(entry.depth) >= depth && !window.is_pv()))
            {
                return Ok(value);
            }
        } else if let Some(length) = self.position.quick_vcf(self.counter)? {
            self.table.put(key, WIN - ply - length, Bound::Lower, None, depth, ply);
            return Ok(WIN - ply - length);
        }
        if !window.is_pv()
            && let Some(value) = self.prune(depth, window, static_value)?
        {
            return Ok(value);
        }

        let first = self.moves.len();
        let result = self.search_moves(depth, window, entry.and_then(|entry| entry.best()));
        self.moves.truncate(first);
        let (value, best) = result?;
        let bound = if value >= window.beta {
            Bound::Lower
        } else if best.is_some() {
            Bound::Exact
        } else {
            Bound::Upper
        };
        self.table.put(key, value, bound, best, depth, ply);
        Ok(value)
    }

    /// Answers a four. The block is forced, so it uses no depth.
    fn block(&mut self, depth: i32, window: Window) -> Result<i32, OutOfBudget> {
        let mut best = -WIN + self.ply + 2;
        for block in self.position.blocks() {
            if !self.position.is_foul(block, self.position.turn()) {
                best = best.max(self.search_move(block, depth, None, window)?);
            }
        }
        Ok(best)
    }

    /// Forward pruning: a value for a position so far outside the window that its moves need not be tried.
    fn prune(&mut self, depth: i32, window: Window, static_value: i32) -> Result<Option<i32>, OutOfBudget> {
        if window.beta.abs() >= WIN_THRESHOLD || self.position.faces_open_three() {
            return Ok(None);
        }
        // Futility pruning.
        let margin = FUTILITY_MARGIN * (depth + PLY) / PLY * (depth + PLY) / (2 * PLY);
        if static_value + margin <= window.alpha {
            return Ok(Some(static_value));
        }
        if static_value < window.beta || self.position.has(self.position.turn().opponent(), Threat::FourThree)
        {
            return Ok(None);
        }
        // Reverse futility pruning.
        if static_value - REVERSE_FUTILITY_MARGIN * depth / PLY >= window.beta {
            return Ok(Some(static_value));
        }
        if depth < 4 * PLY {
            return Ok(None);
        }
        // Null-move pruning: a position that reaches beta even after a pass needs no move.
        self.position.pass();
        let value = self.search_child(depth - PLY - NULL_MOVE_REDUCTION - depth / 4, window);
        self.position.pass();
        Ok((value? >= window.beta).then_some(window.beta))
    }

    /// The best value among a position's moves, and the move if that beats alpha.
    fn search_moves(
        &mut self,
        depth: i32,
        mut window: Window,
        hash_move: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), OutOfBudget> {
        let own = self.position.turn();
        let ply = self.ply;
        let first = self.moves.len();
        let faces_three = self.position.faces_open_three();
        let hash_move = hash_move.filter(|&cell| self.position.is_empty(cell));
        let mut best = -WIN + ply + 4;
        let mut best_move = None;
        let mut index = 0;
        let mut top_rank = None;
        let mut next = hash_move.map(|cell| (cell, 0));
        let max_moves = MOVE_COUNT_BASE + MOVE_COUNT_BY_DEPTH * depth / (4 * PLY);
        let max_rank_gap = RANK_GAP_BASE + RANK_GAP_BY_DEPTH * depth.max(0) / PLY;
        while let Some((cell, rank_gap)) =
            next.take().or_else(|| self.next_move(first, hash_move, &mut top_rank))
        {
            let is_safe = best > -WIN_THRESHOLD;
            if is_safe && (index >= max_moves || rank_gap > max_rank_gap) {
                break;
            }
            if self.position.is_foul(cell, own) {
                continue;
            }
            let cost = match (self.position.makes(cell, own, Threat::Four), faces_three) {
                (true, _) => FOUR_DEPTH,
                (false, true) => THREE_DEPTH,
                (false, false) => PLY,
            };
            let reduction = (index > 0)
                .then(|| late_move_reduction(depth, index, rank_gap) / (1 + i32::from(window.is_pv())));
            let value = self.search_move(cell, depth - cost, reduction, window)?;
            index += 1;
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                best_move = Some(cell);
                if value >= window.beta {
                    self.killers[ply as usize] = Some(cell);
                    break;
                }
            }
        }
        // With nothing but fouls left Black passes, which does not lose.
        Ok((if index == 0 && !faces_three { 0 } else { best }, best_move))
    }

    /// The best move not yet tried, and how far its rank is from the top. The first call lists the moves.
    fn next_move(
        &mut self,
        first: usize,
        hash_move: Option<Cell>,
        top_rank: &mut Option<i32>,
    ) -> Option<(Cell, i32)> {
        if top_rank.is_none() {
            let killer = self.killers[self.ply as usize];
            self.position.candidates(|cell| {
                if Some(cell) != hash_move {
                    let bonus = if Some(cell) == killer { KILLER_BONUS } else { 0 };
                    self.moves.push(RankedMove::new(cell, bonus));
                }
            });
            self.evaluator.rank(self.position, &mut self.moves[first..]);
        }
        let best = self.moves[first..].iter().copied().max()?;
        let index = self.moves[first..].iter().position(|&ranked| ranked == best)?;
        self.moves.swap_remove(first + index);
        let top_rank = *top_rank.get_or_insert(best.rank());
        Some((best.cell(), top_rank - best.rank()))
    }
}

/// How much less deep to search a move, by its index in the order and the gap between its rank and the best.
fn late_move_reduction(depth: i32, index: i32, rank_gap: i32) -> i32 {
    // Sixteen times the logarithm to base two, nearly.
    let log = |number: i32| {
        let whole = number.ilog2() as i32;
        16 * whole + ((number << 4) >> whole) - 16
    };
    REDUCTION_BY_INDEX * log(index + 1) * log(depth.max(0) / PLY + 1) / 512
        + REDUCTION_BY_RANK * rank_gap / 64
}
