//! Looking for a move after which the opponent has no forced win.

use super::positions::{AnalyzedPosition, Analyzer};
use super::win::{after, block, faces_four};
use crate::rules::{Move, Point};
use crate::search::Answer;

/// For each round: the fraction of the budget that a move gets, and how many unrefuted moves go on to the next.
const ROUNDS: [(u32, usize); 3] = [(64, 24), (8, 5), (1, 1)];
/// How many fours a defence may begin with.
const MAX_FOURS: usize = 3;

/// A move against which no win was found, after any fours of the defender's and their blocks.
#[derive(Clone, Debug)]
pub(super) struct Defence {
    pub line: Vec<Point>,
    /// Whether it is proved that there is no win by threes and fours after it.
    pub is_proved: bool,
}

/// A proved defence other than the move played, or else the likeliest one that was not refuted.
pub(super) fn find(
    analyzer: &mut Analyzer,
    position: &AnalyzedPosition,
    played: Move,
    threat: &[Point],
) -> Option<Defence> {
    let computer_choice = position.choice.map(|choice| choice.point);
    let mut tries: Vec<Point> =
        position.game.terms().size.points().filter(|&point| played != point.into()).collect();
    tries.sort_by_key(|&point| {
        let in_line = threat.iter().position(|&stone| stone == point).unwrap_or(usize::MAX);
        (Some(point) != computer_choice, in_line, threat.first().map(|first| first.distance(point)))
    });
    let mut unrefuted: Vec<Defence> = Vec::new();
    for (parts, max_kept) in ROUNDS {
        unrefuted.clear();
        for defence in
            tries.iter().filter_map(|&point| try_move(analyzer, position, point, parts)).take(max_kept)
        {
            if defence.is_proved {
                return Some(defence);
            }
            unrefuted.push(defence);
        }
        tries = unrefuted.iter().map(|defence| defence.line[0]).collect();
    }
    unrefuted.pop()
}

/// Tries one move, on `1 / parts` of the budget.
pub(super) fn try_move(
    analyzer: &mut Analyzer,
    position: &AnalyzedPosition,
    first: Point,
    parts: u32,
) -> Option<Defence> {
    let (mut game, mut line) = (after(&position.game, first)?, vec![first]);
    loop {
        let search = analyzer.solve(&game, parts);
        if search.is_win() {
            return None;
        }
        // A four only puts off the question, so the defence goes on after its block.
        let Some(block) = (game.ending().is_none() && faces_four(&game)).then(|| block(&game)).flatten()
        else {
            return Some(Defence { line, is_proved: search.answer == Answer::None });
        };
        let blocked = after(&game, block).filter(|_| line.len() < 2 * MAX_FOURS)?;
        let next = analyzer.assess(&blocked)?.point;
        game = after(&blocked, next)?;
        line.extend([block, next]);
    }
}
