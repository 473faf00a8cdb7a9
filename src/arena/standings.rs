//! The results of a match so far.

use std::collections::BTreeSet;

use super::{GameResult, Tally};
use crate::rules::{Color, Outcome};

/// How many of an engine's faults are kept in full.
const MAX_FAULTS: usize = 10;

pub struct Standings {
    /// Each entrant's games against each other.
    table: Vec<Vec<Tally>>,
    /// Games 1 to this number have all been played. Keeping only the later ones by number bounds the memory.
    unbroken: usize,
    later: BTreeSet<usize>,
    fingerprints: BTreeSet<u64>,
    /// Games played out that were, move for move, an earlier one.
    pub repeats: usize,
    /// The first games that each entrant lost by a fault.
    pub forfeits: Vec<GameResult>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        let (unbroken, later, fingerprints, forfeits) = Default::default();
        Self {
            table: vec![vec![Tally::default(); entrants]; entrants],
            unbroken,
            later,
            fingerprints,
            repeats: 0,
            forfeits,
        }
    }

    /// Counts a game, and says whether its number was new.
    pub fn add(&mut self, played: GameResult) -> bool {
        if played.number <= self.unbroken || !self.later.insert(played.number) {
            return false;
        }
        while self.later.remove(&(self.unbroken + 1)) {
            self.unbroken += 1;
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

    /// How many games have been counted.
    pub fn played(&self) -> usize {
        self.unbroken + self.later.len()
    }

    /// The numbers up to `planned` of the games that have not.
    pub(super) fn missing(&self, planned: usize) -> impl Iterator<Item = usize> + use<> {
        let later = self.later.clone();
        (self.unbroken + 1..=planned).filter(move |number| !later.contains(number))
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
