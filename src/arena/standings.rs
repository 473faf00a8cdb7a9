//! The results of a match so far.

use std::collections::HashSet;

use super::{GameResult, Tally};
use crate::rules::{Color, Outcome};

/// How many of an engine's faults are kept in full.
const MAX_FAULTS: usize = 10;

pub struct Standings {
    /// Each entrant's games against each other.
    table: Vec<Vec<Tally>>,
    numbers: HashSet<usize>,
    fingerprints: HashSet<u64>,
    /// Games played out that were, move for move, an earlier one.
    pub repeats: usize,
    /// The first games that each entrant lost by a fault.
    pub forfeits: Vec<GameResult>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        let (numbers, fingerprints, forfeits) = Default::default();
        Self {
            table: vec![vec![Tally::default(); entrants]; entrants],
            numbers,
            fingerprints,
            repeats: 0,
            forfeits,
        }
    }

    /// Counts a game, and says whether its number was new.
    pub fn add(&mut self, played: GameResult) -> bool {
        if !self.numbers.insert(played.number) {
            return false;
        }
        for color in Color::BOTH {
            let [own, other] = [color, color.opponent()].map(|color| played.entrants[color as usize]);
            let tally = &mut self.table[own][other];
            tally.games += 1;
            match played.outcome {
                Outcome::Win(winner) if winner == color => tally.wins += 1,
                Outcome::Win(_) => {
                    tally.losses += 1;
                    tally.forfeits += usize::from(played.fault.is_some());
                }
                Outcome::Draw | Outcome::Unfinished => tally.draws += 1,
            }
        }
        match played.loser().filter(|_| played.fault.is_some()) {
            Some(loser) if self.total(loser).forfeits <= MAX_FAULTS => self.forfeits.push(played),
            Some(_) => {}
            None => self.repeats += usize::from(!self.fingerprints.insert(played.fingerprint)),
        }
        true
    }

    /// The numbers of the games that have been played.
    pub const fn numbers(&self) -> &HashSet<usize> {
        &self.numbers
    }

    pub fn between(&self, entrant: usize, opponent: usize) -> Tally {
        self.table[entrant][opponent]
    }

    pub fn total(&self, entrant: usize) -> Tally {
        self.table[entrant].iter().copied().sum()
    }

    /// The entrants, the best score first.
    pub fn ranking(&self) -> Vec<usize> {
        let score = |entrant: usize| self.total(entrant).score().unwrap_or(0.0);
        let mut ranking: Vec<usize> = (0..self.table.len()).collect();
        ranking.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        ranking
    }
}
