//! The layers that turn a position's features into its value, and into weights for its moves.

use fearless_simd::{Simd, SimdBase, f32x16};

use super::FEATURES;
use crate::search::weights::NEARNESSES;

/// The size of the hidden layer.
pub(crate) const HIDDEN: usize = 32;

/// A layer in which every input counts towards every output.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[f32; OUTPUTS]; INPUTS],
    pub biases: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const ZERO: Self = Self { weights: [[0.0; _]; _], biases: [0.0; _] };

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = self.biases;
        for (part, outputs) in outputs.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            // Four sums, so that an addition need not wait for the one before it.
            let mut sums = [f32x16::splat(simd, 0.0); 4];
            for first in (0..INPUTS).step_by(4) {
                for (input, sum) in (first..).zip(&mut sums) {
                    *sum += f32x16::from_slice(simd, &self.weights[input][16 * part..][..16]) * inputs[input];
                }
            }
            let total = f32x16::load_array(simd, *outputs) + (sums[0] + sums[1]) + (sums[2] + sums[3]);
            total.store_array(outputs);
        }
        outputs
    }

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }
}

/// The layers for one colour to move. Values and ranks are natural logarithms of odds.
#[derive(Clone)]
pub(crate) struct Head {
    pub hidden: Layer<FEATURES, HIDDEN>,
    /// What each hidden number adds to the value.
    pub value: [f32; HIDDEN],
    /// Gives what each of a point's features adds to the rank of a move there.
    pub moves: Layer<HIDDEN, FEATURES>,
    /// The rank for each nearness to the mover's last stone, and to the opponent's.
    pub nearness: [[f32; NEARNESSES]; 2],
}

impl Head {
    pub const ZERO: Self =
        Self { hidden: Layer::ZERO, value: [0.0; _], moves: Layer::ZERO, nearness: [[0.0; _]; _] };
    /// How much of a position's features makes 1 for the hidden layer.
    pub const POSITION_UNIT: f32 = 512.0;
    /// How much of a point's features makes 1 for a rank.
    pub const POINT_UNIT: f32 = 32.0;

    /// The hidden layer of a position with these features.
    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, features: &[i32; FEATURES]) -> [f32; HIDDEN] {
        let mut inputs = [0.0; FEATURES];
        for (input, &feature) in inputs.iter_mut().zip(features) {
            *input = feature as f32 / Self::POSITION_UNIT;
        }
        let mut hidden = self.hidden.apply(simd, &inputs);
        for number in &mut hidden {
            *number = if *number > 0.0 { *number } else { 0.0 };
        }
        hidden
    }

    /// The value to the side to move.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let mut sums = [0.0; 8];
        for index in 0..HIDDEN {
            sums[index % 8] += self.value[index] * hidden[index];
        }
        sums.iter().sum()
    }

    /// Every weight, in the order of the file.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.hidden.weights_mut().chain(self.moves.weights_mut());
        layers.chain(&mut self.value).chain(self.nearness.as_flattened_mut())
    }
}
