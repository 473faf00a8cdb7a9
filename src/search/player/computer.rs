//! The computer player.

use super::alpha_beta::{AlphaBeta, BestMove};
use super::evaluation::Evaluator;
use super::level::{Level, Strategy};
use super::moves::RankedMove;
use super::progress::Progress;
use super::score::{Score, WIN};
use super::transposition::TranspositionTable;
use crate::rules::{Game, Point, Rule, Size, Zone, symmetric_twin};
use crate::search::budget::{Budget, NodeCounter};
use crate::search::ordering::MoveOrdering;
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::position::threat::Threat;
use crate::search::solver::vcf::{Vcf, drop_needless_fours};

const DEFAULT_MEMORY: usize = 64 << 20;
/// About as many positions as the search stores in a millisecond.
const ENTRIES_PER_MILLISECOND: u64 = 1_000;
/// The most nodes spent on a win by fours before alpha-beta starts.
const VCF_NODES: u64 = 30_000;

/// A move, and what the computer thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub point: Point,
    /// For the side that makes the move.
    pub score: Score,
    /// The depth of the last search that was finished; 0 if the move needed none.
    pub depth: u32,
    pub nodes: u64,
}

/// What a search is asked for.
#[derive(Clone, Copy)]
struct Request<'a> {
    zone: Option<Zone>,
    excluded: &'a [Point],
    strategy: Strategy,
    /// How many of the best moves need a score. With 0, the search may end as soon as the move is clear.
    scores: usize,
}

impl Request<'_> {
    const fn play(level: Level) -> Self {
        Self { zone: None, excluded: &[], strategy: level.strategy(), scores: 0 }
    }

    const fn analysis(scores: usize) -> Self {
        Self { scores, ..Self::play(Level::STRONGEST) }
    }
}

/// Chooses moves. Under a node limit, a choice depends only on the level, the seed, the position and the limits;
/// without a node limit, it also uses what earlier searches stored.
pub(crate) struct Computer {
    level: Level,
    pub(crate) seed: u64,
    /// Points that it does not choose while there is another.
    pub(crate) blocked: Vec<Point>,
    memory: usize,
    max_depth: u32,
    table: TranspositionTable,
    /// The rule and size that the table's entries are valid for.
    table_terms: Option<(Rule, Size)>,
    vcf: Vcf,
}

impl Computer {
    /// It allocates nothing until it searches.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            blocked: Vec::new(),
            memory: DEFAULT_MEMORY,
            max_depth: u32::MAX,
            table: TranspositionTable::default(),
            table_terms: None,
            vcf: Vcf::default(),
        }
    }

    /// Keeps its table within this many bytes.
    pub fn limit_memory(&mut self, bytes: usize) {
        self.memory = bytes;
    }

    /// Searches no deeper than this.
    pub fn limit_depth(&mut self, depth: Option<u32>) {
        self.max_depth = depth.unwrap_or(u32::MAX);
    }

    /// Forgets what earlier searches stored.
    pub fn clear_table(&mut self) {
        self.table_terms = None;
    }

    /// A move for the side to move, inside `zone` if a legal point is there; `None` once the game is over.
    ///
    /// Level 5 thinks until the budget ends or the move is clear. Even an empty budget gives a move.
    pub fn choose(&mut self, game: &Game, zone: Option<Zone>, budget: &Budget) -> Option<Choice> {
        self.find_move(game, Request { zone, ..Request::play(self.level) }, budget, &mut drop)
    }

    /// As [`Self::choose`], and reports the search as it goes.
    pub fn choose_reporting(
        &mut self,
        game: &Game,
        budget: &Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Option<Choice> {
        self.find_move(game, Request::play(self.level), budget, report)
    }

    /// As [`Self::assess`], and reports the best `count` moves at each depth. Of several moves, none is the mirror
    /// image of another. There are fewer where the rest lose.
    pub fn analyze(
        &mut self,
        game: &Game,
        count: usize,
        budget: &Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Option<Choice> {
        self.find_move(game, Request::analysis(count), budget, report)
    }

    /// The best move and the position's score at full strength, whatever the level; `None` once the game is over.
    ///
    /// Unlike [`Self::choose`], it searches on when the move is forced, to get the score.
    pub fn assess(&mut self, game: &Game, budget: &Budget) -> Option<Choice> {
        self.assess_without(game, &[], budget)
    }

    /// As [`Self::assess`], for the best move that is not `excluded`.
    pub fn assess_without(&mut self, game: &Game, excluded: &[Point], budget: &Budget) -> Option<Choice> {
        self.find_move(game, Request { excluded, ..Request::analysis(1) }, budget, &mut drop)
    }

    fn find_move(
        &mut self,
        game: &Game,
        Request { zone, excluded, strategy, scores }: Request,
        budget: &Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Option<Choice> {
        let wants_score = scores > 0;
        if game.ending().is_some() {
            return None;
        }
        let (nodes, sees_threes) = match strategy {
            Strategy::Heuristic { sees_threes, .. } => (0, sees_threes),
            Strategy::Search { nodes, .. } => (nodes, true),
        };
        let budget = budget.at_most(nodes);
        let mut counter = NodeCounter::start(&budget);
        let position = &mut Position::new(game.board(), game.terms().rule, game.turn());
        let (mut moves, value) = root_moves(position, zone, &self.blocked, sees_threes);
        moves.retain(|cell| !excluded.contains(&cell.point()));
        let evaluator = Evaluator::new(position);
        self.sort(&mut moves, position, &evaluator, strategy);
        let (&first, others) = moves.split_first()?;
        let found = match (strategy, value) {
            (Strategy::Search { depth, noise, .. }, None) if wants_score || !others.is_empty() => {
                // A win by fours would end the search before the other moves have scores.
                let by_fours = if scores > 1 { None } else { self.win_by_fours(game, &budget, &mut counter) };
                if let Some(line) = by_fours
                    && let Some(&cell) = line.first()
                    && moves.contains(&cell)
                {
                    let value = WIN - line.len() as i32;
                    let points = line.iter().map(|cell| cell.point()).collect();
                    report(Progress::immediate(Score(value), points, counter.nodes()));
                    BestMove { cell, value, depth: 0 }
                } else {
                    self.prepare_table(position, &budget);
                    let depth = depth.min(self.max_depth);
                    let search =
                        AlphaBeta::new(position, evaluator, &mut self.table, &mut counter, self.seed, noise);
                    // Unused time is wasted, so spend it. A node or depth limit asks for less work, so then stop.
                    let has_only_time = !wants_score && budget.nodes == Some(u64::MAX) && depth == u32::MAX;
                    if scores > 1 {
                        search.multi_pv(&without_mirror_images(&moves, game), scores, depth, report)?
                    } else {
                        search.single_pv(&moves, depth, wants_score, has_only_time, report)?
                    }
                }
            }
            (_, Some(value)) => {
                report(Progress::immediate(Score(value), vec![first.point()], 0));
                BestMove { cell: first, value, depth: 0 }
            }
            _ => BestMove { cell: first, value: evaluator.evaluate(position), depth: 0 },
        };
        Some(Choice {
            point: found.cell.point(),
            score: Score(found.value),
            depth: found.depth,
            nodes: counter.nodes(),
        })
    }

    /// Puts the most promising move first, and of equal ones the most central.
    fn sort(&self, moves: &mut Vec<Cell>, position: &Position, evaluator: &Evaluator, strategy: Strategy) {
        let mut ranked: Vec<RankedMove> = moves.iter().map(|&cell| RankedMove::new(cell, 0)).collect();
        let noise = match strategy {
            Strategy::Heuristic { noise, .. } => {
                let rank = MoveOrdering::of(position.rule()).ranker(position);
                ranked
                    .iter_mut()
                    .for_each(|ranked| *ranked = RankedMove::new(ranked.cell(), rank(ranked.cell())));
                noise
            }
            Strategy::Search { .. } => {
                evaluator.rank(position, &mut ranked);
                1
            }
        };
        let mut random = fastrand::Rng::with_seed(self.seed ^ position.key());
        let center = position.board().size().center();
        ranked.sort_by_cached_key(|ranked| {
            (random.i32(-noise..=noise) - ranked.rank(), ranked.cell().point().distance(center))
        });
        *moves = ranked.into_iter().map(RankedMove::cell).collect();
    }

    fn win_by_fours(&mut self, game: &Game, budget: &Budget, counter: &mut NodeCounter) -> Option<Vec<Cell>> {
        let position = &mut Position::new(game.board(), game.terms().rule, game.turn());
        let mut share = NodeCounter::start(&budget.share(8).at_most(VCF_NODES));
        self.vcf.clear();
        let wins = self.vcf.wins(position, &mut share);
        counter.add(share.nodes());
        if !wins.ok()? {
            return None;
        }
        let mut line = self.vcf.line().collect();
        drop_needless_fours(position, &mut line);
        Some(line)
    }

    /// Makes the table no larger than the budget can fill, since clearing it is part of the time taken.
    fn prepare_table(&mut self, position: &Position, budget: &Budget) {
        let in_time = budget.time.map(|time| time.as_millis().saturating_mul(ENTRIES_PER_MILLISECOND.into()));
        let entries = budget.nodes.map(u128::from).into_iter().chain(in_time).min().unwrap_or(u128::MAX);
        let bytes =
            entries.saturating_mul(TranspositionTable::ENTRY_BYTES as u128).min(self.memory as u128) as usize;
        let terms = Some((position.rule(), position.board().size()));
        let fits = (bytes / 2 + 1..=self.memory).contains(&self.table.bytes());
        if budget.nodes != Some(u64::MAX) || terms != self.table_terms || !fits {
            self.table.reset(bytes);
            self.table_terms = terms;
        }
        self.table.next_generation();
    }
}

/// Keeps the first of each set of moves that the position's symmetry makes the same.
fn without_mirror_images(moves: &[Cell], game: &Game) -> Vec<Cell> {
    let points: Vec<Point> = moves.iter().map(|cell| cell.point()).collect();
    let is_first = |&index: &usize| symmetric_twin(points[index], &points[..index], game.board()).is_none();
    (0..moves.len()).filter(is_first).map(|index| moves[index]).collect()
}

/// The moves to choose among, and the position's value if that is known without a search.
fn root_moves(
    position: &mut Position,
    zone: Option<Zone>,
    blocked: &[Point],
    sees_threes: bool,
) -> (Vec<Cell>, Option<i32>) {
    let own = position.turn();
    let other = position.turn().opponent();
    let size = position.board().size();
    let blocks: Vec<Cell> = position.blocks().collect();
    let mut moves: Vec<Cell> = position.empty_points().collect();
    // Keeps the wanted moves if there are any, and says whether there were.
    let mut prefer = |wanted: &dyn Fn(Cell) -> bool| {
        let any = moves.iter().any(|&cell| wanted(cell));
        moves.retain(|&cell| !any || wanted(cell));
        any
    };
    if !prefer(&|cell| !position.is_foul(cell, own)) {
        return (moves, Some(1 - WIN));
    }
    if let Some(zone) = zone {
        prefer(&|cell| zone.contains(cell.point(), size));
    }
    prefer(&|cell| !blocked.contains(&cell.point()));
    if prefer(&|cell| position.makes(cell, own, Threat::Five)) {
        return (moves, Some(WIN - 1));
    }
    if position.faces_four() {
        let is_lost = !prefer(&|cell| blocks.contains(&cell));
        prefer(&|cell| !is_lost || position.makes(cell, other, Threat::Five));
        return (moves, is_lost.then_some(2 - WIN));
    }
    if sees_threes && prefer(&|cell| position.makes(cell, own, Threat::OpenFour)) {
        return (moves, Some(WIN - 3));
    }
    let mut likely = Vec::new();
    if sees_threes {
        position.candidates(|cell| likely.push(cell));
    } else {
        position.near_stones(|cell| likely.push(cell));
    }
    if !prefer(&|cell| likely.contains(&cell)) && position.board().stone_count() == 0 {
        prefer(&|cell| cell.point() == size.center());
    }
    (moves, None)
}
