//! Runs the solver on a game, with its ending and its move limit.

use std::time::Instant;

use crate::message::review::{WinBy, WinningLine};
use crate::rules::{Color, Game, Point, Terms};
use crate::search::{Answer, Budget, Solver, Threats};

/// The result of looking for a forced win.
#[derive(Clone, Debug)]
pub struct WinSearch {
    pub answer: Answer,
    /// What the win needs; without one, what was tried last.
    pub threats: Threats,
    pub nodes: u64,
}

impl WinSearch {
    pub fn is_win(&self) -> bool {
        !self.line().is_empty()
    }

    pub fn line(&self) -> &[Point] {
        self.answer.line()
    }

    /// The threats that the win needs, as a message.
    pub(crate) fn win_by(&self) -> WinBy {
        if self.threats == Threats::Fours { WinBy::Fours } else { WinBy::ThreesAndFours }
    }

    /// The line as a message. One that ends on the defender's move ends in a foul.
    pub(crate) fn winning_line(&self) -> WinningLine {
        let points = self.line().to_vec();
        if points.len().is_multiple_of(2) {
            WinningLine::ToFoul { points }
        } else {
            WinningLine::ToFive { points }
        }
    }
}

/// A line played from a game's position, as a game of its own in which `side` starts.
pub fn played_out(game: &Game, side: Color, line: &[Point]) -> Game {
    let terms = Terms { first: side, ..Terms::new(game.terms().rule, game.terms().size) };
    let mut played = Game::from_setup(terms, game.board().clone());
    for &point in line {
        // The solver's lines are legal.
        let _ = played.play(point.into());
    }
    played
}

/// Looks for a win for `side`, as if it were to move: by fours, and then by the widest threats allowed.
pub fn search(solver: &mut Solver, game: &Game, side: Color, widest: Threats, budget: &Budget) -> WinSearch {
    if game.ending().is_some() {
        return WinSearch { answer: Answer::None, threats: widest, nodes: 0 };
    }
    let (started, terms) = (Instant::now(), game.terms());
    let mut solve = |threats: Threats, budget: &Budget| {
        let solution = solver.solve(game.board(), terms.rule, side, threats, budget);
        WinSearch { answer: solution.answer, threats, nodes: solution.nodes }
    };
    let mut found = solve(Threats::Fours, budget);
    if found.answer == Answer::None && widest != Threats::Fours {
        let spent = found.nodes;
        let time = budget.time.map(|time| time.saturating_sub(started.elapsed()));
        found = solve(widest, &Budget::new(budget.nodes.map(|nodes| nodes.saturating_sub(spent)), time));
        found.nodes += spent;
    }
    // The solver knows no move limit. A shorter win is not ruled out.
    if terms.move_limit.is_some_and(|limit| game.moves().len() + found.line().len() > limit) {
        found.answer = Answer::Unknown;
    }
    found
}
