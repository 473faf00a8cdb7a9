//! Move ordering by shapes alone: how promising a move looks to the VCT search, and to the levels that do not search.

use std::array::from_fn;

use super::position::Position;
use super::position::cell::Cell;
use super::position::patterns::{PatternTable, PerRule};
use super::weights::{self, Column, FIRST_NEARNESS, NEARNESSES, nearness, weight_set};
use crate::rules::{Color, Rule};

/// The ranks under one rule.
pub(crate) struct MoveOrdering {
    /// What a colour's pattern adds to the rank of its own move there, and of the opponent's.
    patterns: PatternTable<[i16; 2]>,
    /// By the colour to move: the rank for each nearness to its own last stone, and to the opponent's.
    nearness: [[[i32; NEARNESSES]; 2]; 2],
}

impl MoveOrdering {
    pub fn of(rule: Rule) -> &'static Self {
        const COLUMNS: [Column; 2] = [Column::Attack, Column::Defence];
        static TABLES: PerRule<MoveOrdering> = PerRule::new();
        TABLES.get(rule, || Self {
            patterns: PatternTable::new(rule, |shapes, color| {
                COLUMNS.map(|column| weights::point_sum(shapes, weight_set(rule, color), column) as i16)
            }),
            nearness: Color::BOTH.map(|color| {
                let set = weight_set(rule, color);
                COLUMNS.map(|column| from_fn(|near| weights::sum([FIRST_NEARNESS + near], set, column)))
            }),
        })
    }

    /// A function that ranks a move on any empty point, for the side to move.
    #[inline]
    pub fn ranker(&self, position: &Position) -> impl Fn(Cell) -> i32 {
        let (own, other) = (position.turn(), position.turn().opponent());
        let [near_own, near_other] = &self.nearness[own as usize];
        let (own_last, other_last) = (position.played(1), position.played(0));
        move |cell| {
            let ranks = |color: Color| self.patterns.get(position.pattern(cell, color), color);
            i32::from(ranks(own)[0])
                + i32::from(ranks(other)[1])
                + near_own[nearness(cell, own_last)]
                + near_other[nearness(cell, other_last)]
        }
    }

    /// As [`Self::ranker`], for a side that must keep attacking: what a move stops does not count, and nearness counts more.
    pub fn attack_ranker(&self, position: &Position) -> impl Fn(Cell) -> i32 {
        let own = position.turn();
        let [near_own, near_other] = &self.nearness[own as usize];
        let (own_last, other_last) = (position.played(1), position.played(0));
        move |cell| {
            let near = near_own[nearness(cell, own_last)] + near_other[nearness(cell, other_last)];
            i32::from(self.patterns.get(position.pattern(cell, own), own)[0]) + near * 3 / 2
        }
    }
}
