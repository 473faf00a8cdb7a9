//! Looking for a move after which the opponent has no forced win.

use super::survey::{Analyst, Position, after, block, faces_four};
use crate::rules::Point;
use crate::search::Answer;

/// Most tries are refuted on one of so many parts of the budget.
const SCREENING: u32 = 64;
/// How many of the tries that are not get all of it.
const MOST_IN_FULL: usize = 2;
/// How many fours a defence may begin with.
const MOST_FOURS: usize = 3;

/// A move against which no win was found, after any fours of the defender's and their blocks.
#[derive(Clone, Debug)]
pub(super) struct Defence {
    pub line: Vec<Point>,
    /// Whether it is proved that there is no win by threes and fours after it.
    pub is_proved: bool,
}

/// The best of the defences that begin with the evaluation's move, or on or near the line of the threat.
pub(super) fn find(analyst: &mut Analyst, position: &Position, threat: &[Point]) -> Option<Defence> {
    let near = |point: &Point| threat.first().is_some_and(|&first| first.distance(*point) <= 2);
    let mut tries: Vec<Point> = position.choice.iter().map(|choice| choice.point).collect();
    for point in threat.iter().copied().take(12).chain(position.game.terms().size.points().filter(near)) {
        if !tries.contains(&point) {
            tries.push(point);
        }
    }
    let (mut in_full, mut unproved) = (0, None);
    for point in tries {
        let mut defence = test(analyst, position, point, SCREENING);
        if defence.as_ref().is_some_and(|defence| !defence.is_proved) {
            if in_full == MOST_IN_FULL {
                continue;
            }
            in_full += 1;
            defence = test(analyst, position, point, 1);
        }
        match defence {
            Some(defence) if defence.is_proved => return Some(defence),
            _ => unproved = unproved.or(defence),
        }
    }
    unproved
}

/// Tries one move, on one of so many parts of the budget.
pub(super) fn test(analyst: &mut Analyst, position: &Position, first: Point, parts: u32) -> Option<Defence> {
    let (mut game, mut line) = (after(&position.game, first)?, vec![first]);
    loop {
        let search = analyst.solve(&game, parts);
        if search.is_win() {
            return None;
        }
        // A four only puts off the question, so the defence goes on after its block.
        let Some(block) = (game.ending().is_none() && faces_four(&game)).then(|| block(&game)).flatten()
        else {
            return Some(Defence { line, is_proved: search.answer == Answer::None });
        };
        let blocked = after(&game, block).filter(|_| line.len() < 2 * MOST_FOURS)?;
        let next = analyst.assess(&blocked)?.point;
        game = after(&blocked, next)?;
        line.extend([block, next]);
    }
}
