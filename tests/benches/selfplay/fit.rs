//! Fits the shapes' weights by gradient descent: values by logistic regression, ranks by softmax regression.

use crate::Result;
use crate::adam::Adam;
use crate::search::player::score::Score;
use crate::search::position::shape::Shape;
use crate::search::weights::{NEARNESSES, OWN_THREATS, RANK_UNIT, SITUATION, TERMS, WEIGHT_SCALE};
use crate::terms::{Feature, TrainingSet};

const WEIGHTS: usize = TERMS * 3 * 4;
const STEPS: usize = 6_000;
const BATCH: usize = 512;
/// L2 penalties that keep rare terms small: towards zero, and towards the mean of the three weight sets.
const L2_TO_ZERO: f32 = 1e-4;
const L2_TO_MEAN: f32 = 1e-3;

pub fn print_weights(training: &TrainingSet) -> Result<()> {
    if training.values.is_empty() || training.choices.is_empty() {
        return Err("the games have no positions to learn from".into());
    }
    let values = descend(&training.features, &training.values, 0.004, value_loss);
    let ranks = descend(&training.features, &training.choices, 0.02, |moves, sums, gradients| {
        choice_loss(moves, sums, gradients)
    });
    // Each weight belongs to one of the two fits, and stays zero in the other.
    let weight = |index: usize| {
        (values[index] * Score::UNIT as f32 * WEIGHT_SCALE as f32 + ranks[index] * RANK_UNIT).round() as i16
    };
    println!(
        "// Written by `cargo bench --bench selfplay -- fit`; weights.rs tells what the numbers are.\n["
    );
    for (term, name) in term_names().iter().enumerate() {
        let row: [[i16; 4]; 3] = [0, 1, 2]
            .map(|weight_set| [0, 1, 2, 3].map(|column| weight((3 * term + weight_set) * 4 + column)));
        println!("    {row:?}, // {name}");
    }
    println!("]");
    Ok(())
}

fn term_names() -> Vec<String> {
    let pairs = |names: &[String]| -> Vec<String> {
        let pair = |high: usize, low: usize| format!("{}, {}", names[high], names[low]);
        (0..names.len()).flat_map(|high| (0..=high).map(move |low| pair(high, low))).collect()
    };
    let shapes = Shape::ALL.map(|shape| format!("{shape:?}"));
    let owner = |bit| if bit < OWN_THREATS { "own" } else { "opposing" };
    let threats: Vec<String> =
        SITUATION.iter().enumerate().map(|(bit, threat)| format!("{} {threat:?}", owner(bit))).collect();
    let nearnesses = (0..NEARNESSES).map(|nearness| format!("nearness {nearness}")).collect();
    [vec!["tempo".into()], shapes.to_vec(), pairs(&shapes), pairs(&threats), nearnesses].concat()
}

/// The rate falls to nothing. `loss` is given each feature's sum, and adds to each feature's derivative.
fn descend<T>(
    features: &[Feature],
    samples: &[T],
    rate: f32,
    loss: impl Fn(&T, &[f32], &mut [f32]) -> f32,
) -> Vec<f32> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut weights = vec![0.0_f32; WEIGHTS];
    let mut adam = Adam::new(WEIGHTS, 1e-8);
    let mut recent_loss = 0.0;
    for step in 0..STEPS {
        let sums: Vec<f32> =
            features.iter().map(|feature| feature.iter().map(|&index| weights[index]).sum()).collect();
        let mut gradients = vec![0.0; features.len()];
        let total: f32 =
            (0..BATCH).map(|_| loss(&samples[random.usize(..samples.len())], &sums, &mut gradients)).sum();
        recent_loss += (total / BATCH as f32 - recent_loss) / 500.0;

        let penalty = |index: usize| {
            let first = index / 12 * 12 + index % 4;
            let mean = (weights[first] + weights[first + 4] + weights[first + 8]) / 3.0;
            L2_TO_ZERO * weights[index] + L2_TO_MEAN * (weights[index] - mean)
        };
        let mut gradient: Vec<f32> = (0..WEIGHTS).map(penalty).collect();
        for (feature, derivative) in features.iter().zip(gradients) {
            feature.iter().for_each(|&index| gradient[index] += derivative / BATCH as f32);
        }
        let rate = rate * (1.0 - step as f32 / STEPS as f32).powi(2);
        adam.step(&mut weights, &gradient, rate, 0.0);
    }
    eprintln!("{} positions, loss {recent_loss:.4}", samples.len());
    weights
}

fn value_loss((counts, target): &(Vec<(u16, i16)>, f32), sums: &[f32], gradients: &mut [f32]) -> f32 {
    let value: f32 =
        counts.iter().map(|&(feature, count)| sums[usize::from(feature)] * f32::from(count)).sum();
    let error = 1.0 / (1.0 + (-value).exp()) - target;
    for &(feature, count) in counts {
        gradients[usize::from(feature)] += error * f32::from(count);
    }
    error * error
}

fn choice_loss(moves: &[[u16; 4]], sums: &[f32], gradients: &mut [f32]) -> f32 {
    let odds =
        |features: &[u16; 4]| features.iter().map(|&feature| sums[usize::from(feature)]).sum::<f32>().exp();
    let odds: Vec<f32> = moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (index, (features, odds)) in moves.iter().zip(&odds).enumerate() {
        for &feature in features {
            gradients[usize::from(feature)] += odds / total - f32::from(index == 0);
        }
    }
    (total / odds[0]).ln()
}
