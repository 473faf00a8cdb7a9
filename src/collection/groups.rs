//! Results by player, opening, rule or next move.

use std::collections::BTreeMap;

use super::tally::Tally;
use crate::referee::Verdict;
use crate::rules::Color;

/// One group's games, apart by the colour that it is scored for.
#[derive(Clone, Copy, Default)]
pub struct Score([Tally; 2]);

impl Score {
    fn sum(&self, of: impl Fn(&Tally) -> u64) -> u64 {
        self.0.iter().map(of).sum()
    }

    pub fn games(&self) -> u64 {
        self.sum(Tally::games)
    }

    pub const fn wins(&self) -> u64 {
        self.0[0].black + self.0[1].white
    }

    pub const fn losses(&self) -> u64 {
        self.0[0].white + self.0[1].black
    }

    pub fn draws(&self) -> u64 {
        self.sum(|tally| tally.draws)
    }

    pub fn unfinished(&self) -> u64 {
        self.sum(|tally| tally.unfinished)
    }

    pub fn invalid(&self) -> u64 {
        self.sum(|tally| tally.invalid)
    }

    /// One for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.wins() as f64 + self.draws() as f64 / 2.0
    }

    /// The points as a percentage of the finished games, if there are any.
    pub fn percent(&self) -> Option<f64> {
        let finished = self.wins() + self.draws() + self.losses();
        (finished > 0).then(|| 100.0 * self.points() / finished as f64)
    }
}

#[derive(Default)]
pub struct Groups(BTreeMap<String, Score>);

impl Groups {
    pub fn count(&mut self, group: &str, side: Color, verdict: &Verdict) {
        match self.0.get_mut(group) {
            Some(score) => score.0[side as usize].count(verdict),
            None => self.0.entry(group.into()).or_default().0[side as usize].count(verdict),
        }
    }

    pub fn add(&mut self, other: Self) {
        for (group, score) in other.0 {
            let own = self.0.entry(group).or_default();
            own.0.iter_mut().zip(score.0).for_each(|(own, other)| own.add(other));
        }
    }

    /// The groups, highest first, and in name order where they tie.
    pub fn ranked_by(self, measure: impl Fn(&Score) -> f64) -> Vec<(String, Score)> {
        let mut ranked: Vec<(String, Score)> = self.0.into_iter().collect();
        ranked.sort_by(|(_, a), (_, b)| measure(b).total_cmp(&measure(a)));
        ranked
    }
}
