//! The time and memory that an engine is given.

use std::time::Duration;

use crate::message::engine::EngineFault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// For one move.
    pub turn_time: Duration,
    /// For all of a player's moves in one game.
    pub match_time: Option<Duration>,
    /// How late an answer may be, since it has to travel and the machine may be busy.
    pub margin: Duration,
    /// For starting up and answering `START`.
    pub start_time: Duration,
    /// In bytes. An engine is told of it, not held to it.
    pub max_memory: Option<usize>,
}

impl Conditions {
    /// The limit that was broken, if one was, by a move that took `taken` and brought the game's total to `used`.
    pub(super) fn overrun(&self, taken: Duration, used: Duration) -> Option<EngineFault> {
        if taken > self.turn_time + self.margin {
            return Some(EngineFault::SlowMove { spent: taken, allowed: self.turn_time });
        }
        let allowed = self.match_time.filter(|&allowed| used > allowed + self.margin)?;
        Some(EngineFault::SlowGame { spent: used, allowed })
    }

    /// The time for the next move, with this much left on the clock.
    pub(super) fn time_allowed(&self, left: Option<Duration>) -> Duration {
        left.map_or(self.turn_time, |left| left.min(self.turn_time))
    }
}

impl Default for Conditions {
    fn default() -> Self {
        let second = Duration::from_secs(1);
        Self {
            turn_time: second,
            match_time: None,
            margin: second,
            start_time: 10 * second,
            max_memory: None,
        }
    }
}
