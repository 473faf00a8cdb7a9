//! Results by player, opening, rule or next move.

use std::collections::BTreeMap;

use super::position::Position;
use crate::record::Record;
use crate::referee::Verdict;
use crate::report::tally::Tally;
use crate::rules::{Color, Move, Opening};

#[derive(Clone)]
pub enum GroupBy {
    Player,
    Opening,
    Rule,
    /// The move that was played from this position.
    NextMove(Position),
}

impl GroupBy {
    /// The name of the report's first column.
    pub const fn column(&self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Opening => "opening",
            Self::Rule => "rule",
            Self::NextMove(_) => "point",
        }
    }
}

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
    pub fn count(&mut self, by: &GroupBy, record: &Record, verdict: &Verdict) {
        let mut count = |group: &str, side: Color| self.count_for(group, side, verdict);
        match by {
            GroupBy::Player => {
                Color::BOTH.into_iter().for_each(|side| count(record.player(side).unwrap_or_default(), side))
            }
            GroupBy::Opening => count(verdict.shape_of_opening().map_or("", Opening::id), Color::Black),
            GroupBy::Rule => count(verdict.terms().rule.as_str(), Color::Black),
            GroupBy::NextMove(position) => {
                if let Some((point, side)) = position.next_move(verdict, record) {
                    count(&point.map_or(Move::Pass, Move::Stone).to_string(), side);
                }
            }
        }
    }

    /// Counts the next moves that only a record's variations have. The record's result is not theirs, so they have none.
    pub fn count_variations(&mut self, position: &Position, record: &Record, verdict: &Verdict) {
        let of_main_line = position.next_move(verdict, record);
        for (point, side) in
            position.next_moves_in(verdict, record).into_iter().filter(|&next| Some(next) != of_main_line)
        {
            let tally = &mut self.0.entry(point.map_or(Move::Pass, Move::Stone).to_string()).or_default().0
                [side as usize];
            *if verdict.is_valid() { &mut tally.unfinished } else { &mut tally.invalid } += 1;
        }
    }

    fn count_for(&mut self, group: &str, side: Color, verdict: &Verdict) {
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

    /// Players by their points and other groups by their games, highest first, and in name order where they tie.
    pub fn ranked(self, by: &GroupBy) -> Vec<(String, Score)> {
        let measure =
            |score: &Score| if matches!(by, GroupBy::Player) { score.points() } else { score.games() as f64 };
        let mut ranked: Vec<(String, Score)> = self.0.into_iter().collect();
        ranked.sort_by(|(_, a), (_, b)| measure(b).total_cmp(&measure(a)));
        ranked
    }
}
