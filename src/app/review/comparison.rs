//! Compares a move that was played with its best rival, at equal depth.

use super::defence::{self, Defence};
use super::positions::{AnalyzedPosition, Analyzer, Effort};
use crate::rules::Point;

/// With at least this expected result a position can be held.
const HOLDING_CHANCE: f64 = 0.25;
/// A move decides a game only if it takes this much off the expected result.
pub(super) const DECISIVE_DROP: f64 = 0.25;
/// How many rivals are tried, if the solver refutes one after another.
const MAX_RIVALS: usize = 3;

/// The chances are the mover's expected results, from 0 to 1.
#[derive(Clone, Debug)]
pub(super) struct Comparison {
    pub number: usize,
    /// The best other move. `None` if it was not looked for, or if no other move holds.
    pub rival: Option<Defence>,
    pub rival_chance: f64,
    pub played_chance: f64,
    /// The depth to which the rival was searched, if that search found no win and ran until its budget ended.
    pub depth: Option<u32>,
    pub effort: Effort,
}

impl Comparison {
    /// What the first pass suggests, with no more searching.
    pub fn estimate(positions: &[AnalyzedPosition], number: usize) -> Self {
        let mover = positions[number - 1].game.turn();
        Self {
            number,
            rival: None,
            rival_chance: positions[number - 1].chance(mover),
            played_chance: positions[number].chance(mover),
            depth: None,
            effort: Effort::Quick,
        }
    }

    pub fn search(
        analyzer: &mut Analyzer,
        positions: &[AnalyzedPosition],
        number: usize,
        effort: Effort,
    ) -> Self {
        let before = &positions[number - 1];
        let next = &positions[number];
        let excluded = played_points(positions, number);
        let mut comparison = Self { rival_chance: 0.0, effort, ..Self::estimate(positions, number) };
        match before.search.line() {
            [first, ..] if excluded.contains(first) => return Self { played_chance: 1.0, ..comparison },
            [] => {
                let Some(rival) = best_rival(analyzer, before, excluded, effort) else { return comparison };
                comparison.rival = rival.defence;
                comparison.rival_chance = rival.chance;
                comparison.depth = rival.depth;
            }
            win => {
                comparison.rival = Some(Defence { line: win.to_vec(), is_proved: false });
                comparison.rival_chance = 1.0;
            }
        }
        if next.search.is_win() || next.game.ending().is_some() {
            return comparison;
        }
        // The rival's depth counts the rival itself.
        let reply_depth = comparison.depth.map(|depth| depth - 1);
        if let Some(reply) = analyzer.think(&next.game, &[], effort, reply_depth) {
            comparison.played_chance = (-reply.score).chance();
        }
        comparison
    }

    /// The mover's expected result before the move.
    pub fn chance_before(&self) -> f64 {
        self.rival_chance.max(self.played_chance)
    }

    pub fn drop(&self) -> f64 {
        self.rival_chance - self.played_chance
    }

    /// Whether the rival holds the position, and the move played is clearly worse.
    pub fn is_mistake(&self) -> bool {
        self.rival.is_some() && self.rival_chance >= HOLDING_CHANCE && self.drop() >= DECISIVE_DROP
    }
}

/// The point of a move, and the points that give the same position turned or mirrored.
pub(super) fn played_points(positions: &[AnalyzedPosition], number: usize) -> Vec<Point> {
    let board = positions[number - 1].game.board();
    let played = positions[number].game.moves()[number - 1].point();
    played.into_iter().flat_map(|point| board.equivalent_points(point)).collect()
}

struct Rival {
    /// `None` if the move is too weak to be worth the solver's check.
    defence: Option<Defence>,
    chance: f64,
    depth: Option<u32>,
}

/// The best move that is not `excluded` and that the solver cannot refute.
fn best_rival(
    analyzer: &mut Analyzer,
    position: &AnalyzedPosition,
    mut excluded: Vec<Point>,
    effort: Effort,
) -> Option<Rival> {
    for _ in 0..MAX_RIVALS {
        let choice = analyzer.think(&position.game, &excluded, effort, None)?;
        let chance = choice.score.chance();
        let ran_to_the_end = choice.depth > 1 && choice.score.win_in().is_none();
        let depth = ran_to_the_end.then_some(choice.depth);
        if chance < HOLDING_CHANCE {
            return Some(Rival { defence: None, chance, depth });
        }
        let defence = defence::try_move(analyzer, position, choice.point, effort.parts());
        if defence.is_some() {
            return Some(Rival { defence, chance, depth });
        }
        excluded.extend(position.game.board().equivalent_points(choice.point));
    }
    None
}
