//! While the network is trained, each of its weights is a sum of parts that it shares with similar weights. A rare line
//! then learns from common ones, and each colour and rule from the others.
//!
//! The first half of a line's vector is how Black sees it. The second half is how White does, from the same parts.

use std::collections::HashMap;

use crate::rules::{Color, Rule};
use crate::search::network::line::LineReader;
use crate::search::network::{FEATURES, HEADS, Head};
use crate::search::position::patterns::{EMPTY, side};
use crate::search::position::shape::{ShapeCache, Side};

/// The length of a part of a line's vector.
pub const HALF: usize = FEATURES / 2;

/// What the lines that share a part have in common, as Black sees them.
#[derive(PartialEq, Eq, Hash)]
enum Part {
    /// Nothing: every line has it.
    Bias,
    /// A colour would make this shape.
    Shape(Color, u8),
    /// Black would make the first shape, and White the second.
    Shapes([u8; 2]),
    /// A colour has this room, and these stones in it.
    Room(Color, [Side; 2]),
    /// One side has these cells.
    Side(u8),
    /// Both sides have these cells, so only one line has it.
    Sides([u8; 2]),
}

/// The numbers of the parts of half a line's vector. The second and third are for the two colours' shapes.
pub type LineParts = [usize; 9];

/// The parts of both halves of every line, and how many parts there are.
pub fn of_lines() -> (Vec<LineParts>, usize) {
    let mut numbers = HashMap::new();
    let mut shapes = ShapeCache::new(Rule::Freestyle, Color::Black);
    let halves = LineReader::shared().all_sides().flat_map(|sides| [sides, sides.map(swap_colors)]);
    let halves = halves.map(|sides| {
        let rooms = Color::BOTH.map(|color| sorted(sides.map(|bits| room(bits, color))));
        let [black, white] = rooms.map(|[behind, ahead]| shapes.between(behind, ahead) as u8);
        let parts = [
            Part::Bias,
            Part::Shape(Color::Black, black),
            Part::Shape(Color::White, white),
            Part::Shapes([black, white]),
            Part::Room(Color::Black, rooms[0]),
            Part::Room(Color::White, rooms[1]),
            Part::Side(sides[0]),
            Part::Side(sides[1]),
            Part::Sides(sorted(sides)),
        ];
        parts.map(|part| {
            let next = numbers.len();
            *numbers.entry(part).or_insert(next)
        })
    });
    (halves.collect(), numbers.len())
}

/// The two parts of every weight of every head: one that all heads share, and one of its own. The shared ones are the
/// lower numbers.
pub fn of_heads() -> Vec<[usize; 2]> {
    let mut black = Head::ZERO;
    let count = black.weights_mut().count();
    black.weights_mut().zip(0_u16..).for_each(|(weight, number)| *weight = number.into());
    let mut white = black.clone();
    white.hidden.weights.rotate_left(HALF);
    white.moves.biases.rotate_left(HALF);
    white.moves.weights.iter_mut().for_each(|weights| weights.rotate_left(HALF));

    let mut heads: Vec<Head> = [black, white].into_iter().cycle().take(HEADS).collect();
    let shared = heads.iter_mut().flat_map(Head::weights_mut);
    shared.zip(count..).map(|(shared, own)| [*shared as usize, own]).collect()
}

/// A side as a colour can use it. The fifth cell is out of sight, and taken to be empty.
fn room(bits: u8, color: Color) -> Side {
    let bits = usize::from(bits) | (EMPTY as usize) << 8;
    side(&[0, 2, 4, 6, 8].map(|shift| bits >> shift & 3), color)
}

const fn swap_colors(bits: u8) -> u8 {
    (bits & 0x55) << 1 | bits >> 1 & 0x55
}

fn sorted<T: Ord>(mut pair: [T; 2]) -> [T; 2] {
    pair.sort();
    pair
}
