//! The computer as a player: its moves, its choices in a swap, and when it accepts a draw.

use std::time::Duration;

use super::{Answer, Program, Question};
use crate::message::play::Forfeit;
use crate::rules::{Choice, Color, Game, Move, Point, Task};
use crate::search::{Computer, Level, MoveLimits, Swap2Choice};

/// How long a program thinks when nothing else limits it.
pub const TURN_TIME: Duration = Duration::from_secs(2);
/// The computer declines every draw before this many moves.
const EARLIEST_DRAW: usize = 20;

#[derive(Default)]
pub struct ComputerPlayer {
    /// Kept from move to move for the sake of its hash table, with the level and seed that it was made for.
    computer: Option<((Level, u64), Computer)>,
}

fn limits(Question { strength, clock, .. }: &Question) -> MoveLimits {
    MoveLimits {
        nodes: strength.nodes,
        turn_time: strength.turn_time.or(strength.nodes.is_none().then_some(TURN_TIME)),
        time_left: clock.map(|(_, reading)| reading.main),
        byoyomi: clock.map_or(Duration::ZERO, |(_, reading)| reading.byoyomi),
        increment: clock.map_or(Duration::ZERO, |(control, _)| control.increment),
    }
}

impl Program for ComputerPlayer {
    fn answer(&mut self, question: &Question) -> Result<Answer, Forfeit> {
        let Question { game, strength, .. } = question;
        let made_for = (Level::new(strength.level).unwrap_or(Level::STRONGEST), strength.seed);
        self.computer.take_if(|(old, _)| *old != made_for);
        let (_, computer) =
            self.computer.get_or_insert_with(|| (made_for, Computer::new(made_for.0, made_for.1)));
        let budget = limits(question).budget().with_stop(question.stop.clone());
        let stones = |points: &[Point]| points.iter().map(|&point| point.into()).collect();
        let take = |color: Color| Answer { choice: Some(Choice::Take(color)), ..Answer::default() };
        Ok(match question.task {
            Task::Place(3) => {
                Answer { moves: stones(&computer.propose_three(game.terms(), &budget)), ..Answer::default() }
            }
            Task::Choose { may_add: false } => take(computer.pick_color(game, &budget)),
            Task::Choose { may_add: true } => match computer.answer_swap2(game, &budget) {
                Swap2Choice::Take(color) => take(color),
                Swap2Choice::AddTwo(two) => {
                    Answer { choice: Some(Choice::Add), moves: stones(&two), would_draw: false }
                }
            },
            _ => {
                let choice = computer.choose(game, question.zone, &budget).ok_or(Forfeit::NoMove)?;
                let would_draw = game.moves().len() >= EARLIEST_DRAW && choice.score.points() <= 0;
                Answer { choice: None, moves: vec![move_or_pass(game, choice.point)], would_draw }
            }
        })
    }
}

/// The search gives a forbidden point only when no other is left, and here Black may pass.
fn move_or_pass(game: &Game, point: Point) -> Move {
    let is_foul = game.terms().rule.restricts(game.turn()) && game.board().foul(point).is_some();
    if is_foul { Move::Pass } else { point.into() }
}
