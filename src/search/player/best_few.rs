//! The best few moves of a position, each with a score of its own.

use std::cmp::Reverse;

use super::{Choice, Computer};
use crate::rules::{Game, Point, Symmetry};
use crate::search::Budget;

impl Computer {
    /// Up to `count` moves other than those `known`, the best first. Each gets the whole budget, and none is the
    /// mirror image of another. There are fewer where the rest lose at once.
    pub fn best_few(&mut self, game: &Game, count: usize, known: &[Point], budget: &Budget) -> Vec<Choice> {
        let mut excluded: Vec<Point> = known.iter().flat_map(|&point| images(game, point)).collect();
        let next_best = || {
            let choice = self.assess_without(game, &excluded, budget)?;
            excluded.extend(images(game, choice.point));
            Some(choice)
        };
        let mut choices: Vec<Choice> = std::iter::from_fn(next_best).take(count).collect();
        choices.sort_by_key(|choice| Reverse(choice.score));
        choices
    }
}

/// A point, and those that the position's own symmetries make equal to it.
fn images(game: &Game, point: Point) -> impl Iterator<Item = Point> {
    let (board, size) = (game.board(), game.terms().size);
    let keeps_position = move |symmetry: &Symmetry| {
        board.stones().all(|(stone, color)| board.stone(symmetry.apply(stone, size)) == Some(color))
    };
    Symmetry::ALL.into_iter().filter(keeps_position).map(move |symmetry| symmetry.apply(point, size))
}
