//! The losses of a batch of samples, and their derivatives by each weight.

use fearless_simd::{Simd, SimdBase};

use super::samples::Sample;
use crate::search::network::head::{HIDDEN, Layer};
use crate::search::network::line::Line;
use crate::search::network::{FEATURES, HEADS, Head, Network};

/// How much the choice of move counts beside the value.
const MOVE_WEIGHT: f32 = 0.1;

/// A number for each feature. Aligned, it is twice as quick to add to.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [f32; FEATURES]);

impl Vector {
    pub const ZERO: Self = Self([0.0; _]);
}

/// Sums over a batch.
pub struct Gradient {
    pub lines: Vec<Vector>,
    pub heads: Vec<Head>,
    /// The square of the error in the expected result.
    pub value_loss: f64,
    /// The negative logarithm of the best move's likelihood.
    pub move_loss: f64,
}

impl Gradient {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, network: &Network, empty_board: &[[Line; 4]], batch: &[&Sample]) -> Self {
        let mut gradient = Self {
            lines: vec![Vector::ZERO; Line::COUNT],
            heads: vec![Head::ZERO; HEADS],
            value_loss: 0.0,
            move_loss: 0.0,
        };
        let empty_points = point_features(simd, network, empty_board);
        let empty_total = total(&empty_points, [0; _]);
        let mut by_empty_total = [0.0; FEATURES];
        for sample in batch {
            let by_total = gradient.add_sample(simd, network, sample, empty_total.map(|feature| -feature));
            add_scaled(&mut by_empty_total, &by_total, -1.0);
        }
        for (lines, features) in empty_board.iter().zip(&empty_points) {
            gradient.add_point(lines, features, &by_empty_total);
        }
        gradient
    }

    /// Returns the derivative by the position's features.
    #[inline(always)]
    fn add_sample<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        sample: &Sample,
        start: [i32; FEATURES],
    ) -> [f32; FEATURES] {
        let head = &network.heads[sample.head];
        let points = point_features(simd, network, &sample.points);
        let features = total(&points, start);
        let hidden = head.hidden(simd, &features);
        let weights = head.moves.apply(simd, &hidden).map(|weight| weight / Head::POINT_UNIT);

        let by_value = 1.0 / (1.0 + (-head.value(&hidden)).exp()) - sample.result;
        self.value_loss += f64::from(by_value * by_value);
        let by_ranks = self.by_ranks(head, sample, &points, &weights);

        let by_head = &mut self.heads[sample.head];
        let mut by_weights = [0.0; FEATURES];
        for (point, &by_rank) in points.iter().zip(&by_ranks) {
            add_scaled(&mut by_weights, &point.0, by_rank / Head::POINT_UNIT);
        }
        for (near, &by_rank) in sample.moves.iter().zip(&by_ranks) {
            by_head.nearness[0][usize::from(near[0])] += by_rank;
            by_head.nearness[1][usize::from(near[1])] += by_rank;
        }
        add_scaled(&mut by_head.value, &hidden, by_value);
        let mut by_hidden: [f32; HIDDEN] = back(&head.moves, &mut by_head.moves, &hidden, &by_weights);
        add_scaled(&mut by_hidden, &head.value, by_value);
        for (by_number, &number) in by_hidden.iter_mut().zip(&hidden) {
            *by_number *= f32::from(number > 0.0);
        }
        let inputs = features.map(|feature| feature as f32 / Head::POSITION_UNIT);
        let by_inputs = back(&head.hidden, &mut by_head.hidden, &inputs, &by_hidden);
        let by_total = by_inputs.map(|by_input| by_input / Head::POSITION_UNIT);

        for (index, (lines, point)) in sample.points.iter().zip(&points).enumerate() {
            let mut by_point = by_total;
            add_scaled(&mut by_point, &weights, by_ranks.get(index).copied().unwrap_or(0.0));
            self.add_point(lines, point, &by_point);
        }
        by_total
    }

    /// The derivative by each move's rank.
    #[inline(always)]
    fn by_ranks(
        &mut self,
        head: &Head,
        sample: &Sample,
        points: &[Vector],
        weights: &[f32; FEATURES],
    ) -> Vec<f32> {
        let mut ranks = Vec::with_capacity(sample.moves.len());
        for (point, near) in points.iter().zip(&sample.moves) {
            let near = head.nearness[0][usize::from(near[0])] + head.nearness[1][usize::from(near[1])];
            ranks.push(dot(&point.0, weights) + near);
        }
        let Some(top) = ranks.iter().copied().reduce(f32::max) else { return ranks };
        let odds: Vec<f32> = ranks.iter().map(|rank| (rank - top).max(-30.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        self.move_loss += f64::from(total / odds[0]).ln();
        let errors = odds.iter().enumerate().map(|(index, odds)| odds / total - f32::from(index == 0));
        errors.map(|error| MOVE_WEIGHT * error).collect()
    }

    #[inline(always)]
    fn add_point(&mut self, lines: &[Line; 4], Vector(features): &Vector, by_features: &[f32; FEATURES]) {
        let mut by_sum = [0.0; FEATURES];
        for index in 0..FEATURES {
            let is_in_range = (features[index] > 0.0) & (features[index] < f32::from(i8::MAX));
            by_sum[index] = if is_in_range { by_features[index] } else { 0.0 };
        }
        for line in lines {
            add_scaled(&mut self.lines[line.index()].0, &by_sum, 1.0);
        }
    }
}

#[inline(always)]
fn point_features<S: Simd>(simd: S, network: &Network, points: &[[Line; 4]]) -> Vec<Vector> {
    let mut features = vec![Vector::ZERO; points.len()];
    for (Vector(features), &lines) in features.iter_mut().zip(points) {
        *features = network.features(simd, lines).to_array().map(f32::from);
    }
    features
}

#[inline(always)]
fn total(points: &[Vector], start: [i32; FEATURES]) -> [i32; FEATURES] {
    let mut total = start.map(|feature| feature as f32);
    for point in points {
        add_scaled(&mut total, &point.0, 1.0);
    }
    total.map(|feature| feature as i32)
}

/// Adds to a layer's derivatives, and returns the derivative by its inputs.
#[inline(always)]
fn back<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    by_layer: &mut Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    by_outputs: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    add_scaled(&mut by_layer.biases, by_outputs, 1.0);
    let mut by_inputs = [0.0; INPUTS];
    for input in 0..INPUTS {
        add_scaled(&mut by_layer.weights[input], by_outputs, inputs[input]);
        by_inputs[input] = dot(&layer.weights[input], by_outputs);
    }
    by_inputs
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], factor: f32) {
    for index in 0..N {
        sums[index] += factor * numbers[index];
    }
}

#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for index in 0..16 {
            sums[index] += one[index] * other[index];
        }
    }
    for half in [8, 4, 2, 1] {
        for index in 0..half {
            sums[index] += sums[index + half];
        }
    }
    sums[0]
}
