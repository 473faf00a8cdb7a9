//! Runs the solver and the evaluation on every position of a game.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::{WinSearch, search};
use crate::rules::{Color, Game, Outcome, Point};
use crate::search::{Answer, Budget, Choice, Computer, Level, Solver, Threats};

/// In the first pass each position gets this fraction of the budget. Those that lead up to a win then get all of it.
const FIRST_PASS_PARTS: u32 = 8;
/// The evaluation gets this fraction of the budget.
const EVALUATION_PARTS: u32 = 16;

/// How much work a review may take.
pub struct ReviewLimits {
    /// The most for any one search.
    pub budget: Budget,
    pub threads: usize,
}

/// A solver and a computer player, for one thread.
pub(super) struct Analyzer<'a> {
    solver: Solver,
    computer: Computer,
    budget: &'a Budget,
}

impl<'a> Analyzer<'a> {
    pub fn new(limits: &'a ReviewLimits) -> Self {
        Self { solver: Solver::new(), computer: Computer::new(Level::STRONGEST, 0), budget: &limits.budget }
    }

    /// Looks for a win for the side to move, on `1 / parts` of the budget.
    pub fn solve(&mut self, game: &Game, parts: u32) -> WinSearch {
        search(&mut self.solver, game, game.turn(), Threats::ThreesAndFours, &self.budget.share(parts))
    }

    pub fn analyze(&mut self, game: Game) -> AnalyzedPosition {
        AnalyzedPosition { search: self.solve(&game, FIRST_PASS_PARTS), choice: self.assess(&game), game }
    }

    pub fn assess(&mut self, game: &Game) -> Option<Choice> {
        self.computer.assess(game, &self.budget.share(EVALUATION_PARTS))
    }
}

pub(super) struct AnalyzedPosition {
    pub game: Game,
    /// For the side to move.
    pub search: WinSearch,
    /// `None` once the game is over.
    pub choice: Option<Choice>,
}

impl AnalyzedPosition {
    /// A colour's expected result, from 0 to 1.
    pub fn chance(&self, color: Color) -> f64 {
        let to_move = match (self.game.ending().map(|ending| ending.outcome), self.choice) {
            (Some(Outcome::Win(winner)), _) => f64::from(winner == self.game.turn()),
            _ if self.search.is_win() => 1.0,
            (_, choice) => choice.map_or(0.5, |choice| choice.score.chance()),
        };
        if color == self.game.turn() { to_move } else { 1.0 - to_move }
    }
}

/// The positions from the start to the last move. `progress` is called with the number done.
pub(super) fn analyze_all(
    game: &Game,
    limits: &ReviewLimits,
    progress: &mut dyn FnMut(usize),
) -> Vec<AnalyzedPosition> {
    let (count, next) = (game.moves().len() + 1, AtomicUsize::new(0));
    let work = |deliver: &mut dyn FnMut(AnalyzedPosition)| {
        let mut analyzer = Analyzer::new(limits);
        for moves in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&moves| moves < count)
        {
            deliver(analyzer.analyze(game.at(moves)));
        }
    };
    let (sender, delivered) = mpsc::channel();
    let mut positions = Vec::new();
    std::thread::scope(|scope| {
        for sender in vec![sender; limits.threads.clamp(1, count) - 1] {
            // This thread does the work of any that cannot be started.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, move || work(&mut |done| drop(sender.send(done))));
        }
        work(&mut |done| {
            positions.push(done);
            positions.extend(delivered.try_iter());
            progress(positions.len());
        });
    });
    positions.extend(delivered.try_iter());
    positions.sort_by_key(|position| position.game.moves().len());
    // A win that was found may have been there a move earlier, and then it is an earlier move that lost.
    let mut analyzer = Analyzer::new(limits);
    for later in (0..count).rev() {
        // In between, the attacker may have had to answer a threat or two.
        let mut own = (0..later).rev().skip(1).step_by(2).take(3);
        if positions[later].search.is_win()
            && let Some(earlier) = own.find(|&earlier| positions[earlier].search.answer != Answer::None)
            && positions[earlier].search.answer == Answer::Unknown
        {
            positions[earlier].search = analyzer.solve(&positions[earlier].game, 1);
        }
    }
    positions
}

/// The points where a colour would win at once.
pub(super) fn fives(game: &Game, color: Color) -> impl Iterator<Item = Point> {
    let (board, rule) = (game.board(), game.terms().rule);
    board.size().points().filter(move |&point| board.is_free(point) && board.wins_at(point, color, rule))
}

/// Whether the side to move must stop a five.
pub(super) fn faces_four(game: &Game) -> bool {
    fives(game, game.turn().opponent()).next().is_some()
}

/// The game after a move that is legal and no foul.
pub(super) fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    (next.play(point.into()) == Ok(None)).then_some(next)
}

/// A lawful move that stops every five that the side to move faces.
pub(super) fn block(game: &Game) -> Option<Point> {
    let attacker = game.turn().opponent();
    // Under caro a stone at the end of the row can stop it too.
    let mut points = fives(game, attacker).chain(game.terms().size.points());
    points.find(|&point| after(game, point).is_some_and(|next| fives(&next, attacker).next().is_none()))
}
