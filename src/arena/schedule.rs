//! Who plays whom from which opening, and the playing of it.

use std::collections::HashSet;
use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::player::Player;
use super::{CannotStart, Client, Conditions, Engine, Entrant, ProcessGuard, Signal, game};
use crate::record::Record;
use crate::rules::{Game, Terms};

pub enum Openings {
    /// Games start on an empty board.
    None,
    /// Unfinished games on the match's terms, each to be played with both colours.
    Listed(Vec<Game>),
    Swap2,
}

/// All that decides a match's games.
pub struct Match {
    /// Two or more.
    pub entrants: Vec<Entrant>,
    /// Whether the first meets each of the others, who do not meet one another.
    pub gauntlet: bool,
    /// For each pair.
    pub games: usize,
    pub terms: Terms,
    pub openings: Openings,
    pub conditions: Conditions,
    /// For each move of a built-in engine.
    pub nodes: Option<u64>,
    pub seed: u64,
}

/// A game to be played.
pub(super) struct ScheduledGame {
    pub number: usize,
    /// The entrant who starts with Black, and the other.
    pub entrants: [usize; 2],
    pub opening: Game,
}

/// News of a match that is running.
pub enum Event {
    Finished(Box<Record>),
    CannotStart(CannotStart),
    Interrupted(Signal),
    /// Passed on, or the match would wait for that game for ever.
    Panicked(Box<dyn std::any::Any + Send>),
}

impl Match {
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let firsts = 0..if self.gauntlet { 1 } else { count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    pub fn planned(&self) -> usize {
        self.pairs().len().saturating_mul(self.games)
    }

    /// The game with this number, from 1. Every pair plays once before any plays again, so a number means the same
    /// game however long the match is.
    pub(super) fn scheduled(&self, number: usize) -> ScheduledGame {
        let pairs = self.pairs();
        let (round, mut entrants) = ((number - 1) / pairs.len(), pairs[(number - 1) % pairs.len()]);
        entrants.rotate_left(round % 2);
        let opening = match &self.openings {
            Openings::Listed(list) if !list.is_empty() => list[round / 2 % list.len()].clone(),
            _ => Game::new(self.terms),
        };
        ScheduledGame { number, entrants, opening }
    }

    /// Starts each program and ends it again, to find out before any game whether it can be run.
    pub fn try_programs(&self) -> Result<(), CannotStart> {
        self.entrants.iter().try_for_each(|entrant| match &entrant.engine {
            Engine::External(command) => Client::launch(command, self.conditions).map(drop),
            Engine::Builtin(_) => Ok(()),
        })
    }

    /// Plays all but the games that are done, on threads of their own, until nobody listens.
    pub fn begin(
        self: &Arc<Self>,
        done: HashSet<usize>,
        jobs: usize,
        events: &Sender<Event>,
    ) -> io::Result<()> {
        let numbers = Arc::new(Mutex::new((1..=self.planned()).filter(move |number| !done.contains(number))));
        for _ in 0..jobs {
            let (plan, numbers, events) = (self.clone(), numbers.clone(), events.clone());
            std::thread::Builder::new().spawn(move || {
                while let Some(number) = numbers.lock().ok().and_then(|mut numbers| numbers.next()) {
                    let event = match std::panic::catch_unwind(|| plan.play(number)) {
                        Ok(Ok(record)) => Event::Finished(record.into()),
                        Ok(Err(trouble)) => Event::CannotStart(trouble),
                        Err(panic) => Event::Panicked(panic),
                    };
                    // A program that the host killed has not lost.
                    if ProcessGuard::has_fired() || events.send(event).is_err() {
                        break;
                    }
                }
            })?;
        }
        Ok(())
    }

    fn play(&self, number: usize) -> Result<Record, CannotStart> {
        let scheduled = self.scheduled(number);
        let mut seeds = fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.seed).u64(..) ^ number as u64);
        let [first, second] = scheduled.entrants.map(|entrant| {
            Player::new(&self.entrants[entrant].engine, self.conditions, self.nodes, seeds.u64(..))
        });
        let is_swap2 = matches!(self.openings, Openings::Swap2);
        let story = game::play([first?, second?], scheduled.opening.clone(), is_swap2, self.conditions);
        Ok(self.record(&scheduled, &story))
    }
}
