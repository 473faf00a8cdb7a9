//! A small neural network that gives a position its value, and each move its rank.
//!
//! 1. Each of an empty point's four [`Line`]s has a vector. Their sum, kept between 0 and 127, is the point's features.
//! 2. The position's features are the sum of its empty points', less that of an empty board, so that the board's size
//!    does not matter.
//! 3. A [`Head`] turns those into the value, and into the weights with which a point's features make a move's rank.
//!
//! The arithmetic gives the same result with any vector instructions. The `selfplay` benchmark writes the weights.

pub(crate) mod head;
pub(crate) mod line;

use std::sync::LazyLock;

use fearless_simd::{Simd, SimdBase, SimdInt, i8x64};

pub(crate) use self::head::Head;
use self::line::Line;
use crate::rules::{Color, Rule};
use crate::search::position::patterns::zeroed;

/// How many features a point has.
pub(crate) const FEATURES: usize = 64;
/// One for each colour to move, under renju and under the other rules.
pub(crate) const HEADS: usize = 4;

/// A line's vector. Its numbers are within 63 of zero, so the sum of two fits in a byte.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct LineVector(pub [i8; FEATURES]);

impl Default for LineVector {
    fn default() -> Self {
        Self([0; _])
    }
}

/// The weights. Their file has each line's vector, and then each head's weights as little-endian `f32`.
pub(crate) struct Network {
    pub lines: Box<[LineVector; Line::PLACES]>,
    pub heads: Vec<Head>,
}

impl Network {
    /// The network that is built into the program for a rule.
    pub fn trained(rule: Rule) -> &'static Self {
        static USUAL: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("weights.bin")));
        // A row that can be blocked at both ends is worth far less under caro, so its lines need vectors of their own.
        static CARO: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("caro.bin")));
        if rule == Rule::Caro { &CARO } else { &USUAL }
    }

    pub fn zeroed() -> Self {
        Self { lines: zeroed(), heads: vec![Head::ZERO; HEADS] }
    }

    fn read(bytes: &[u8]) -> Self {
        let (lines, heads) = bytes.split_at(Line::COUNT * FEATURES);
        let mut network = Self::zeroed();
        for (vector, bytes) in network.lines.iter_mut().zip(lines.as_chunks().0) {
            vector.0 = bytes.map(u8::cast_signed);
        }
        let weights = network.heads.iter_mut().flat_map(Head::weights_mut);
        for (weight, &bytes) in weights.zip(heads.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    /// The features of an empty point with these lines.
    #[inline(always)]
    pub fn features<S: Simd>(&self, simd: S, lines: [Line; 4]) -> i8x64<S> {
        let first = self.vector(simd, lines[0]) + self.vector(simd, lines[1]);
        let second = self.vector(simd, lines[2]) + self.vector(simd, lines[3]);
        first.saturating_add(second).max(0)
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, line: Line) -> i8x64<S> {
        i8x64::load_array_ref(simd, &self.lines[line.index()].0)
    }
}

/// Which of the [`HEADS`] judges for the side to move.
pub(crate) fn head_index(rule: Rule, turn: Color) -> usize {
    2 * usize::from(rule == Rule::Renju) + turn as usize
}
