//! The fitted weights of shapes, for the VCT search's estimate of a position and for move ordering. They are
//! quicker than the network, and less exact.
//!
//! A point's worth is a sum of terms: one for each of its four shapes, and one for each pair of them. The estimate
//! adds up the empty points, and terms for the threats that can be made. A move's rank is its point's worth to both
//! colours, and terms for its nearness to the last two stones.

use super::position::Position;
use super::position::cell::{CELLS, Cell};
use super::position::shape::Shape;
use super::position::threat::Threat;
use crate::rules::{Color, Rule};

/// A rank this much higher makes a move e times as likely to be the best.
pub(crate) const RANK_UNIT: f32 = 64.0;

/// The estimate is kept in sixteenths of a point of score.
pub(crate) const WEIGHT_SCALE: i32 = 16;

/// The threats that count whenever they can be made: the first three are the mover's, the rest the opponent's.
/// A set of them, a bit each, is a situation.
pub(crate) const SITUATION: [Threat; 7] = {
    use Threat::*;
    [Four, FourThree, DoubleThree, Four, FourThree, DoubleThree, OpenFour]
};

/// How many of [`SITUATION`] are the mover's.
pub(crate) const OWN_THREATS: usize = 3;

/// The ways for two points to lie: apart, one to four steps along a line, or a knight's move.
pub(crate) const NEARNESSES: usize = 6;

const fn pairs_of(items: usize) -> usize {
    items * (items + 1) / 2
}

// The first term is the tempo.
const FIRST_SHAPE: usize = 1;
const FIRST_PAIR: usize = FIRST_SHAPE + Shape::ALL.len();
const FIRST_SITUATION: usize = FIRST_PAIR + pairs_of(Shape::ALL.len());
pub(crate) const FIRST_NEARNESS: usize = FIRST_SITUATION + pairs_of(SITUATION.len());
pub(crate) const TERMS: usize = FIRST_NEARNESS + NEARNESSES;

/// The columns of a term.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Column {
    /// Its value to a colour that is to move.
    Moving,
    /// Its value to a colour that is not.
    Waiting,
    /// The rank that it gives to its own colour's move.
    Attack,
    /// The rank that it gives to the other colour's move.
    Defence,
}

/// By term, [`weight_set`] and [`Column`]. The `selfplay` benchmark writes the file.
static WEIGHTS: [[[i16; 4]; 3]; TERMS] = include!("weights.in");

/// Renju's Black and White each have weights of their own; all other players share the first set.
pub(crate) fn weight_set(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}

pub(crate) fn sum(terms: impl IntoIterator<Item = usize>, weight_set: usize, column: Column) -> i32 {
    terms.into_iter().map(|term| i32::from(WEIGHTS[term][weight_set][column as usize])).sum()
}

/// The weight of a point with these shapes.
pub(crate) fn point_sum(shapes: [Shape; 4], weight_set: usize, column: Column) -> i32 {
    sum(point_terms(shapes, column), weight_set, column)
}

/// The terms of a point. Points far from a colour's stones have no value, or the evaluation would grow with the board.
pub(crate) fn point_terms(shapes: [Shape; 4], column: Column) -> impl Iterator<Item = usize> {
    let has_value =
        matches!(column, Column::Attack | Column::Defence) || shapes.iter().any(|&shape| shape >= Shape::Two);
    let shapes = shapes.map(|shape| shape as usize);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(one, other)| {
        FIRST_PAIR + pairs_of(shapes[one].max(shapes[other])) + shapes[one].min(shapes[other])
    });
    let terms = shapes.map(|shape| FIRST_SHAPE + shape).into_iter().chain(pairs);
    has_value.then_some(terms).into_iter().flatten()
}

/// Which of the threats of [`SITUATION`] can be made, a bit each.
#[inline]
pub(crate) fn situation(position: &Position) -> usize {
    let color = |bit| if bit < OWN_THREATS { position.turn() } else { position.turn().opponent() };
    let bits = SITUATION.iter().enumerate();
    bits.map(|(bit, &threat)| usize::from(position.has(color(bit), threat)) << bit).sum()
}

/// The tempo, and a term for each threat and each pair of threats.
pub(crate) fn situation_terms(situation: usize) -> impl Iterator<Item = usize> {
    let present = move |end: usize| (0..end).filter(move |bit| situation >> bit & 1 == 1);
    let pairs = present(SITUATION.len())
        .flat_map(move |high| present(high + 1).map(move |low| FIRST_SITUATION + pairs_of(high) + low));
    [0].into_iter().chain(pairs)
}

/// Which of the [`NEARNESSES`] a point has to a stone; "apart" if there is no stone.
#[inline]
pub(crate) fn nearness(cell: Cell, stone: Option<Cell>) -> usize {
    static BY_OFFSET: [u8; 2 * CELLS] = {
        let mut table = [0; _];
        let mut index = 0;
        while index < 81 {
            let (right, up) = (index % 9 - 4_isize, index / 9 - 4);
            let offset = up * Cell::ROW as isize + right;
            table[(CELLS as isize + offset) as usize] = match (right.abs(), up.abs()) {
                (steps, 0) | (0, steps) => steps as u8,
                (1, 2) | (2, 1) => 5,
                (across, steps) if across == steps => steps as u8,
                _ => 0,
            };
            index += 1;
        }
        table
    };
    stone.map_or(0, |stone| BY_OFFSET[CELLS + cell.index() - stone.index()].into())
}
