//! Turns training games into samples for the fit of the shapes' weights.

use std::collections::HashMap;

use crate::rules::Color;
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::weights::{self, Column, FIRST_NEARNESS, situation};
use crate::{Result, games};

/// Weights that always come together, as indices of the flattened table.
pub type Feature = Vec<usize>;

#[derive(Default)]
pub struct TrainingSet {
    pub features: Vec<Feature>,
    numbers: HashMap<Feature, u16>,
    /// A position's features with how many times each counts, and the mover's expected result.
    pub values: Vec<(Vec<(u16, i16)>, f32)>,
    /// The features of each move of a position, the best move first.
    pub choices: Vec<Vec<[u16; 4]>>,
}

pub fn read(files: &[&str]) -> Result<TrainingSet> {
    let mut training = TrainingSet::default();
    games::read(files, |position, lesson| {
        training.add_value(position, lesson.result);
        if !lesson.moves.is_empty() {
            training.add_choice(position, lesson.moves);
        }
    })?;
    Ok(training)
}

impl TrainingSet {
    fn feature(&mut self, terms: impl IntoIterator<Item = usize>, weight_set: usize, column: Column) -> u16 {
        let mut feature: Feature =
            terms.into_iter().map(|term| (3 * term + weight_set) * 4 + column as usize).collect();
        feature.sort_unstable();
        *self.numbers.entry(feature).or_insert_with_key(|feature| {
            self.features.push(feature.clone());
            self.features.len() as u16 - 1
        })
    }

    fn point(&mut self, position: &Position, cell: Cell, color: Color, column: Column) -> u16 {
        let terms = weights::point_terms(position.shapes(cell, color), column);
        self.feature(terms, weights::weight_set(position.rule(), color), column)
    }

    fn add_value(&mut self, position: &Position, target: f32) {
        let own = position.turn();
        let situation = weights::situation_terms(situation(position));
        let mut counts = std::collections::BTreeMap::new();
        counts.insert(self.feature(situation, weights::weight_set(position.rule(), own), Column::Moving), 1);
        for cell in position.empty_points() {
            *counts.entry(self.point(position, cell, own, Column::Moving)).or_default() += 1;
            *counts.entry(self.point(position, cell, own.opponent(), Column::Waiting)).or_default() -= 1;
        }
        self.values.push((counts.into_iter().collect(), target));
    }

    fn add_choice(&mut self, position: &Position, cells: Vec<Cell>) {
        let own = position.turn();
        let weight_set = weights::weight_set(position.rule(), own);
        let moves = cells.into_iter().map(|cell| {
            let near = |before_last| [FIRST_NEARNESS + weights::nearness(cell, position.played(before_last))];
            [
                self.point(position, cell, own, Column::Attack),
                self.point(position, cell, own.opponent(), Column::Defence),
                self.feature(near(1), weight_set, Column::Attack),
                self.feature(near(0), weight_set, Column::Defence),
            ]
        });
        let moves = moves.collect();
        self.choices.push(moves);
    }
}
