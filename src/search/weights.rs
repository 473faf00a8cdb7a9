//! What shapes are worth. A point's worth is a sum of terms: one for each of its shapes, and one for each pair.

use super::shape::Shape;
use crate::rules::{Color, Rule};

/// The evaluation is kept in sixteenths of a point of score.
pub(crate) const GRAIN: i32 = 16;
/// A move that is ranked this much higher is e times as likely to be the best.
pub(crate) const RANK_UNIT: i32 = 64;

const SHAPES: usize = Shape::ALL.len();
/// The first term is the tempo.
pub(crate) const TERMS: usize = 1 + SHAPES + SHAPES * (SHAPES + 1) / 2;

/// By term and [`style`]: the value when its colour is to move and when it is not, then the rank that it gives
/// to that colour's move there and to the other's. The `tune` benchmark writes the file.
pub(crate) static WEIGHTS: [[[i16; 4]; 3]; TERMS] = include!("weights.in");

/// Renju's Black and White each have weights of their own; all other players share the first set.
pub(crate) fn style(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}

/// The terms of a point with these shapes.
pub(crate) fn terms(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter().map(move |(first, second)| {
        let (low, high) = (shapes[first].min(shapes[second]), shapes[first].max(shapes[second]));
        1 + SHAPES + high as usize * (high as usize + 1) / 2 + low as usize
    });
    shapes.into_iter().map(|shape| 1 + shape as usize).chain(pairs)
}

/// Points far from a colour's stones have no value, or the evaluation would grow with the board.
pub(crate) fn has_value(shapes: [Shape; 4]) -> bool {
    shapes.iter().any(|&shape| shape >= Shape::Two)
}

pub(super) fn of_point(shapes: [Shape; 4], rule: Rule, color: Color) -> [i32; 4] {
    let mut sums = [0; 4];
    for term in terms(shapes) {
        for (sum, weight) in sums.iter_mut().zip(WEIGHTS[term][style(rule, color)]) {
            *sum += i32::from(weight);
        }
    }
    if !has_value(shapes) {
        sums[..2].fill(0);
    }
    sums
}

pub(super) fn tempo(rule: Rule, color: Color) -> i32 {
    WEIGHTS[0][style(rule, color)][0].into()
}
