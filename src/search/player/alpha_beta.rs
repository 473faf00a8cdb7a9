//! The computer's search: iterative-deepening alpha-beta, in which unlikely moves use up more depth than likely
//! ones and forced replies use none.

use super::moves::Ranked;
use super::score::{DECIDED, WIN};
use super::table::{Bound, Table};
use crate::search::budget::{Meter, Spent};
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::position::patterns::Threat;

/// Depth is counted in parts of a move.
const PLY: i32 = 16;
const MOST_DEPTH: u32 = 80;
const MOST_PLIES: i32 = 160;
/// The largest estimate, well short of a win.
const MOST_VALUE: i32 = 6_000;

// These were tuned together, by self-play.
/// The depth that an answer to an open three uses, and a four with its block.
const THREE_COST: i32 = 9;
const FOUR_COST: i32 = 14;
/// How far past the end of the depth an open three is still answered.
const THREE_EXTENSION: i32 = 20;
/// How far above and below the window an estimate settles a position, with one move of depth left.
const LEAD_MARGIN: i32 = 46;
const DEFICIT_MARGIN: i32 = 38;
/// The depth saved on a pass, and the weights of place and rank in the depth saved on a late move.
const PASS_SAVING: i32 = 41;
const PLACE_COST: i32 = 11;
const RANK_COST: i32 = 10;
/// Once a move is known not to lose: how many are tried, and how many more for each four moves of depth.
const FEWEST_MOVES: i32 = 2;
const MORE_MOVES: i32 = 13;
const KILLER_RANK: i32 = 56;
/// How far a value is expected to move from one depth to the next.
const DRIFT: i32 = 30;

/// The best move found, with its value and the depth that was finished.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub cell: Cell,
    pub value: i32,
    pub depth: u32,
}

/// The values between which a search must be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Asks only whether a value is above `alpha`.
    const fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    const fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

pub(crate) struct Lookahead<'a> {
    position: &'a mut Position,
    table: &'a mut Table,
    meter: &'a mut Meter,
    seed: u64,
    blur: i32,
    /// The number of moves from the root.
    ply: i32,
    /// The moves still to try, of every position on the way here.
    moves: Vec<Ranked>,
    /// By ply, the last move that was too good for the opponent to allow.
    killers: [Option<Cell>; MOST_PLIES as usize],
}

impl<'a> Lookahead<'a> {
    pub fn new(
        position: &'a mut Position,
        table: &'a mut Table,
        meter: &'a mut Meter,
        seed: u64,
        blur: i32,
    ) -> Self {
        Self { position, table, meter, seed, blur, ply: 0, moves: Vec::new(), killers: [None; _] }
    }

    /// Searches ever deeper among `first` and `others`, which are in order of promise. Unless the value is
    /// wanted for its own sake, it stops when only one move does not lose.
    pub fn deepen(&mut self, first: Cell, others: &[Cell], most_depth: u32, wants_value: bool) -> Found {
        let mut moves: Vec<Cell> = [first].iter().chain(others).copied().collect();
        let mut found = Found { cell: first, value: self.evaluate(), depth: 0 };
        while found.depth < most_depth.min(MOST_DEPTH)
            && found.value.abs() < DECIDED
            && (wants_value || moves.len() > 1)
            && self.iterate(&mut moves, &mut found).is_ok()
        {
            found.depth += 1;
        }
        found
    }

    /// One more move of depth. It first assumes that the value stays near the last one.
    fn iterate(&mut self, moves: &mut Vec<Cell>, found: &mut Found) -> Result<(), Spent> {
        let mut margin = if found.depth < 3 { 2 * WIN } else { DRIFT };
        let mut window =
            Window { alpha: (found.value - margin).max(-WIN), beta: (found.value + margin).min(WIN) };
        loop {
            let value = self.root(moves, found, window)?;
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
    fn root(&mut self, moves: &mut Vec<Cell>, found: &mut Found, mut window: Window) -> Result<i32, Spent> {
        let depth = (found.depth as i32 + 1) * PLY;
        let mut best = -WIN;
        let mut lost = Vec::new();
        for place in 0..moves.len() {
            let cell = moves[place];
            let saving = if best <= -DECIDED { 0 } else { saving(depth, place as i32, 0) / 2 };
            let value = self.try_move(cell, depth - PLY, (place > 0).then_some(saving), window)?;
            if value <= -DECIDED {
                lost.push(cell);
            } else if lost.contains(&found.cell) {
                // Should the budget end now, anything is better than a move known to lose.
                found.cell = cell;
            }
            best = best.max(value);
            if value > window.alpha {
                (found.cell, found.value, window.alpha) = (cell, value, value);
                moves[..=place].rotate_right(1);
                if value >= window.beta {
                    break;
                }
            }
        }
        if best > -DECIDED {
            moves.retain(|cell| !lost.contains(cell));
            found.cell = moves[0];
        }
        Ok(best)
    }

    fn evaluate(&self) -> i32 {
        let chance = (self.position.key() ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let error = ((chance as i32 * (2 * self.blur + 1)) >> 16) - self.blur;
        (self.position.evaluate() + error).clamp(-MOST_VALUE, MOST_VALUE)
    }

    /// The value of a move. With a `saving` it is expected to be no better than the best so far, and is searched
    /// in full only if a shallower look says otherwise.
    fn try_move(
        &mut self,
        cell: Cell,
        depth: i32,
        saving: Option<i32>,
        window: Window,
    ) -> Result<i32, Spent> {
        self.position.play(cell);
        let value = (|| {
            if let Some(saving) = saving {
                let narrow = Window::above(window.alpha);
                let mut value = self.reply(depth - saving, narrow)?;
                if value > window.alpha && saving > 0 && depth > 0 {
                    value = self.reply(depth, narrow)?;
                }
                if value <= window.alpha || value >= window.beta {
                    return Ok(value);
                }
            }
            self.reply(depth, window)
        })();
        self.position.undo();
        value
    }

    /// The value of the position to the side that has just moved.
    fn reply(&mut self, depth: i32, window: Window) -> Result<i32, Spent> {
        self.ply += 1;
        let value = self.search(depth, window.for_opponent());
        self.ply -= 1;
        Ok(-value?)
    }

    fn search(&mut self, depth: i32, window: Window) -> Result<i32, Spent> {
        self.meter.tick()?;
        let ply = self.ply;
        if let Some(length) = self.position.plain_win() {
            return Ok(WIN - ply - length);
        }
        if self.position.board().is_full() {
            return Ok(0);
        }
        if ply >= MOST_PLIES {
            return Ok(self.evaluate());
        }
        if self.position.faces_four() {
            return self.block(depth, window);
        }
        if window.alpha >= WIN - ply - 3 {
            return Ok(window.alpha);
        }
        let estimate = self.evaluate();
        if depth <= 0 && (depth <= -THREE_EXTENSION || !self.position.faces_three()) {
            let win = if estimate < window.beta { self.position.quick_win(self.meter)? } else { None };
            return Ok(win.map_or(estimate, |length| WIN - ply - length));
        }

        let key = self.position.key();
        let entry = self.table.get(key);
        if let Some(entry) = entry {
            let value = entry.value(ply);
            let cuts = if value >= window.beta {
                entry.bound != Bound::AtMost
            } else {
                value <= window.alpha && entry.bound != Bound::AtLeast
            };
            if cuts && (value.abs() >= DECIDED || (i32::from(entry.depth) >= depth && !window.is_open())) {
                return Ok(value);
            }
        } else if let Some(length) = self.position.quick_win(self.meter)? {
            self.table.put(key, WIN - ply - length, Bound::AtLeast, None, depth, ply);
            return Ok(WIN - ply - length);
        }
        if !window.is_open()
            && let Some(value) = self.shortcut(depth, window, estimate)?
        {
            return Ok(value);
        }

        let first = self.moves.len();
        let result = self.try_moves(depth, window, entry.and_then(|entry| entry.best()));
        self.moves.truncate(first);
        let (value, best) = result?;
        let bound = match best {
            _ if value >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        self.table.put(key, value, bound, best, depth, ply);
        Ok(value)
    }

    fn block(&mut self, depth: i32, window: Window) -> Result<i32, Spent> {
        let mut best = -WIN + self.ply + 2;
        for block in self.position.blocks() {
            if !self.position.is_foul(block, self.position.turn()) {
                best = best.max(self.try_move(block, depth, None, window)?);
            }
        }
        Ok(best)
    }

    /// A value for a position so far from the window that its moves need not be tried.
    fn shortcut(&mut self, depth: i32, window: Window, estimate: i32) -> Result<Option<i32>, Spent> {
        if window.beta.abs() >= DECIDED || self.position.faces_three() {
            return Ok(None);
        }
        if estimate + DEFICIT_MARGIN * (depth + PLY) / PLY * (depth + PLY) / (2 * PLY) <= window.alpha {
            return Ok(Some(estimate));
        }
        if estimate < window.beta || self.position.has(self.position.turn().opponent(), Threat::FourThree) {
            return Ok(None);
        }
        if estimate - LEAD_MARGIN * depth / PLY >= window.beta {
            return Ok(Some(estimate));
        }
        if depth < 4 * PLY {
            return Ok(None);
        }
        // A position that is good enough even after a pass needs no move.
        self.position.pass();
        let value = self.reply(depth - PLY - PASS_SAVING - depth / 4, window);
        self.position.pass();
        Ok((value? >= window.beta).then_some(window.beta))
    }

    /// The best value among a position's moves, and the move if that is above the window's floor.
    fn try_moves(
        &mut self,
        depth: i32,
        mut window: Window,
        known: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), Spent> {
        let (own, ply, first) = (self.position.turn(), self.ply, self.moves.len());
        let pressed = self.position.faces_three();
        let known = known.filter(|&cell| self.position.is_empty(cell));
        let (mut best, mut best_move) = (-WIN + ply + 4, None);
        let (mut place, mut top_rank) = (0, None);
        let mut next = known.map(|cell| (cell, 0));
        let most_moves = FEWEST_MOVES + MORE_MOVES * depth / (4 * PLY);
        while let Some((cell, shortfall)) =
            next.take().or_else(|| self.next_move(first, known, &mut top_rank))
        {
            let is_safe = best > -DECIDED;
            if is_safe && place >= most_moves {
                break;
            }
            if self.position.is_foul(cell, own) {
                continue;
            }
            let cost = match (self.position.makes(cell, own, Threat::Four), pressed) {
                (true, _) => FOUR_COST,
                (false, true) => THREE_COST,
                (false, false) => PLY,
            };
            let saving =
                (place > 0).then(|| saving(depth, place, shortfall) / (1 + i32::from(window.is_open())));
            let value = self.try_move(cell, depth - cost, saving, window)?;
            place += 1;
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(cell));
                if value >= window.beta {
                    self.killers[ply as usize] = Some(cell);
                    break;
                }
            }
        }
        // With nothing but fouls left Black passes, and that is no loss.
        Ok((if place == 0 && !pressed { 0 } else { best }, best_move))
    }

    /// The best move not yet tried, and how far its rank is from the top. The first call lists the moves.
    fn next_move(
        &mut self,
        first: usize,
        known: Option<Cell>,
        top_rank: &mut Option<i32>,
    ) -> Option<(Cell, i32)> {
        if top_rank.is_none() {
            let (rank, killer) = (self.position.ranker(), self.killers[self.ply as usize]);
            self.position.candidates(|cell| {
                if Some(cell) != known {
                    let bonus = if Some(cell) == killer { KILLER_RANK } else { 0 };
                    self.moves.push(Ranked::new(cell, rank(cell) + bonus));
                }
            });
        }
        let best = self.moves[first..].iter().copied().max()?;
        let place = self.moves[first..].iter().position(|&ranked| ranked == best)?;
        self.moves.swap_remove(first + place);
        Some((best.cell(), *top_rank.get_or_insert(best.rank()) - best.rank()))
    }
}

/// How much less deep to look at a move, by its place in the order and by how far its rank is from the top.
fn saving(depth: i32, place: i32, shortfall: i32) -> i32 {
    // Sixteen times the logarithm to base two, nearly.
    let log = |number: i32| {
        let whole = number.ilog2() as i32;
        16 * whole + ((number << 4) >> whole) - 16
    };
    PLACE_COST * log(place + 1) * log(depth.max(0) / PLY + 1) / 512 + RANK_COST * shortfall / 64
}
