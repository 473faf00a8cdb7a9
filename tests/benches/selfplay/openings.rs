//! Random openings that favour neither side.

use crate::rules::{Game, Point, Rule, Size, Terms};
use crate::search::{Budget, Computer, Level};

/// Three to eight stones in a 7x7 square of a 15x15 board, whose score, after a search of `nodes` nodes, is within `margin`.
pub fn even(rule: Rule, random: &mut fastrand::Rng, margin: i32, nodes: u64) -> Game {
    let mut computer = Computer::new(Level::STRONGEST, 0);
    loop {
        let mut game = Game::new(Terms::new(rule, Size::STANDARD));
        let left = random.u8(1..8);
        let bottom = random.u8(1..8);
        let stones = random.usize(3..=8);
        while game.moves().len() < stones {
            let point = Point::new(left + random.u8(..7), bottom + random.u8(..7));
            if let Some(point) = point.filter(|&point| game.board().is_free(point)) {
                game.play(point.into()).expect("eight stones end no game");
            }
        }
        // Most are plainly uneven, which a short search shows.
        let mut is_even = |nodes, margin| {
            computer
                .assess(&game, &Budget::nodes(nodes))
                .is_some_and(|choice| choice.score.points().abs() <= margin)
        };
        if is_even(nodes / 20, 2 * margin) && is_even(nodes, margin) {
            return game;
        }
    }
}
