//! Trains the network by gradient descent, on the values and the best moves of self-play.

mod gradient;
mod parts;
mod samples;

use std::io::Write;

use fearless_simd::{Level, Simd, dispatch};

use self::gradient::{Gradient, add_scaled};
use self::parts::{HALF, LineParts};
use self::samples::Sample;
use crate::Result;
use crate::adam::Adam;
use crate::search::network::line::Line;
use crate::search::network::{HEADS, Head, Network};

const BATCH: usize = 512;
/// The learning rates at the start. A line's vector is in whole numbers, so its steps are larger.
const LINE_RATE: f32 = 0.2;
const HEAD_RATE: f32 = 0.004;
/// How quickly a part shrinks, for each unit of its rate, unless the games hold it up.
const LINE_DECAY: f32 = 0.0012;
const HEAD_DECAY: f32 = 0.01;
/// See [`Adam`]. It keeps rare lines from learning single games by heart.
const LINE_DAMPING: f32 = 0.003;
/// One run of positions in this many is kept out of the training, to measure the losses on.
const KEPT_ASIDE: usize = 40;
/// A run is much longer than a game, so few games are on both sides.
const RUN: usize = 1_000;

pub fn print_network(epochs: usize, files: &[&str]) -> Result<()> {
    let samples = samples::read(files)?;
    let mut kept_aside = Vec::new();
    let mut training = Vec::new();
    for (index, run) in samples.chunks(RUN).enumerate() {
        if index % KEPT_ASIDE == 0 { kept_aside.extend(run) } else { training.extend(run) }
    }
    if training.is_empty() {
        return Err("the games have too few positions to learn from".into());
    }
    eprintln!("{} positions, and {} kept aside", training.len(), kept_aside.len());

    let mut random = fastrand::Rng::with_seed(0);
    let mut trainer = Trainer::new(&mut random);
    let steps = epochs * training.len().div_ceil(BATCH);
    let mut step = 0;
    for epoch in 1..=epochs {
        random.shuffle(&mut training);
        for batch in training.chunks(BATCH) {
            step += 1;
            // The rate rises quickly, and then falls to nothing.
            let pace = (step as f32 / 100.0).min(1.0 - step as f32 / steps as f32);
            dispatch!(Level::new(), simd => trainer.learn(simd, batch, pace));
        }
        eprintln!("epoch {epoch}: {}", trainer.losses(&kept_aside));
    }

    let Network { lines, mut heads } = trainer.network;
    let lines = lines[..Line::COUNT].iter().flat_map(|vector| vector.0.map(i8::cast_unsigned));
    let heads = heads.iter_mut().flat_map(Head::weights_mut).flat_map(|weight| weight.to_le_bytes());
    Ok(std::io::stdout().write_all(&lines.chain(heads).collect::<Vec<u8>>())?)
}

struct Trainer {
    network: Network,
    empty_board: Box<[[Line; 4]]>,
    parts_of_lines: Vec<LineParts>,
    line_parts: Vec<[f32; HALF]>,
    line_descent: Adam,
    parts_of_heads: Vec<[usize; 2]>,
    head_parts: Vec<f32>,
    head_descent: Adam,
}

impl Trainer {
    fn new(random: &mut fastrand::Rng) -> Self {
        let mut within = |limit: f32| limit * (2.0 * random.f32() - 1.0);
        // Only the shapes' parts and the heads' shared parts start with random numbers.
        let (parts_of_lines, count) = parts::of_lines();
        let mut line_parts = vec![[0.0; HALF]; count];
        for &part in parts_of_lines.iter().flat_map(|parts| &parts[1..3]) {
            line_parts[part].fill_with(|| within(8.0));
        }
        let parts_of_heads = parts::of_heads();
        let mut head_parts: Vec<f32> = (0..parts_of_heads.len() / HEADS).map(|_| within(0.1)).collect();
        head_parts.resize(head_parts.len() + parts_of_heads.len(), 0.0);
        Self {
            network: Network::zeroed(),
            empty_board: samples::empty_board(),
            line_descent: Adam::new(line_parts.len() * HALF, LINE_DAMPING),
            head_descent: Adam::new(head_parts.len(), 1e-8),
            parts_of_lines,
            line_parts,
            parts_of_heads,
            head_parts,
        }
    }

    /// Takes one step. `pace` is the share of the full learning rates.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, batch: &[&Sample], pace: f32) {
        let mut gradient = Gradient::of(simd, &self.network, &self.empty_board, batch);

        let mut by_parts = vec![[0.0; HALF]; self.line_parts.len()];
        for (halves, by_line) in self.parts_of_lines.chunks(2).zip(&gradient.lines) {
            for (parts, by_half) in halves.iter().zip(by_line.0.as_chunks().0) {
                for &part in parts {
                    add_scaled(&mut by_parts[part], by_half, 1.0);
                }
            }
        }
        let parts = self.line_parts.as_flattened_mut();
        self.line_descent.step(parts, by_parts.as_flattened(), pace * LINE_RATE, LINE_DECAY);

        let mut by_parts = vec![0.0; self.head_parts.len()];
        let by_weights = gradient.heads.iter_mut().flat_map(Head::weights_mut);
        for (by_weight, &[shared, own]) in by_weights.zip(&self.parts_of_heads) {
            by_parts[shared] += *by_weight;
            by_parts[own] += *by_weight;
        }
        self.head_descent.step(&mut self.head_parts, &by_parts, pace * HEAD_RATE, HEAD_DECAY);
        self.add_up_parts();
    }

    /// Rounds each line's vector as the program will have it, so that the training allows for that.
    #[inline(always)]
    fn add_up_parts(&mut self) {
        for (vector, halves) in self.network.lines.iter_mut().zip(self.parts_of_lines.chunks(2)) {
            for (half, parts) in vector.0.as_chunks_mut::<HALF>().0.iter_mut().zip(halves) {
                let mut sum = [0.0; HALF];
                for &part in parts {
                    add_scaled(&mut sum, &self.line_parts[part], 1.0);
                }
                for (whole, number) in half.iter_mut().zip(sum) {
                    // Adding this number leaves the nearest whole one in the lowest bits, which is quicker than `as`.
                    *whole = (number.clamp(-63.0, 63.0) + 12_582_912.0).to_bits() as i8;
                }
            }
        }
        let weights = self.network.heads.iter_mut().flat_map(Head::weights_mut);
        for (weight, &[shared, own]) in weights.zip(&self.parts_of_heads) {
            *weight = self.head_parts[shared] + self.head_parts[own];
        }
    }

    fn losses(&self, samples: &[&Sample]) -> String {
        let sums =
            dispatch!(Level::new(), simd => Gradient::of(simd, &self.network, &self.empty_board, samples));
        let choices = samples.iter().filter(|sample| !sample.moves.is_empty()).count();
        let value_loss = sums.value_loss / samples.len() as f64;
        format!("value loss {value_loss:.5}, move loss {:.4}", sums.move_loss / choices as f64)
    }
}
