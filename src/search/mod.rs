//! Forced wins: by continuous fours (VCF), or by threes and fours (VCT).
//!
//! ```
//! use gomoku::rules::{Color, Game, Outcome, Rule, Size, Terms};
//! use gomoku::search::{Answer, Budget, Solver, Threats};
//!
//! let mut game = Game::new(Terms::new(Rule::Renju, Size::STANDARD));
//! for typed in "e8 d8 f8 a1 g8 a3 h9 a5 h10 a7".split(' ') {
//!     game.play(typed.parse()?)?;
//! }
//! let solution = Solver::new().solve(game.board(), Rule::Renju, game.turn(), Threats::Fours, &Budget::default());
//! let Answer::Win(line) = solution.answer else { panic!("h8 is a four-three") };
//! assert_eq!(line[0].to_string(), "h8");
//!
//! for point in line {
//!     game.play(point.into())?;
//! }
//! assert_eq!(game.ending().map(|ending| ending.outcome), Some(Outcome::Win(Color::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod budget;
pub(crate) mod network;
mod ordering;
pub(crate) mod player;
pub(crate) mod position;
mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub use budget::Budget;
pub(crate) use player::{Choice, Computer, Level, MoveLimits, Progress, Swap2Choice, Variation};
pub use solver::{Answer, Goal, Moves, Problem, ProofMove, Reply, Solution, Solver, Threats};
