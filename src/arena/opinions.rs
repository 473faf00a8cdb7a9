//! An outside engine as the source of a review's opinions.

use std::time::Duration;

use super::external::{MARGIN, MEMORY, launch};
use super::{Client, CommandLine, Conditions};
use crate::message::play::Forfeit;
use crate::review::{Advice, Adviser};
use crate::rules::{Game, Terms};
use crate::search::player::score::{Score, WIN, WIN_THRESHOLD};

/// It serves for one game. Its first fault ends its advice.
pub struct EngineOpinions(Result<Client, Forfeit>);

impl EngineOpinions {
    pub fn start(command: &CommandLine, terms: Terms, turn_time: Duration) -> Result<Self, Forfeit> {
        let conditions =
            Conditions { turn_time, margin: MARGIN, max_memory: Some(MEMORY), ..Conditions::default() };
        Ok(Self(Ok(launch(command, conditions, terms)?)))
    }

    pub fn finish(self) -> Result<(), Forfeit> {
        self.0.map(drop)
    }
}

impl Adviser for EngineOpinions {
    fn advise(&mut self, game: &Game) -> Option<Advice> {
        let client = self.0.as_mut().ok()?;
        match client.choose(game, None) {
            Ok(point) => {
                let remarks = client.process.transcript.latest_output();
                Some(Advice { point, score: remarks.iter().find_map(|remark| score_in(remark)) })
            }
            Err(fault) => {
                self.0 = Err(Forfeit::Fault { fault: fault.message });
                None
            }
        }
    }
}

/// The score in a remark such as `MESSAGE Depth 12-20 | Eval -35`. The protocol has no place for one, but most
/// engines print it so.
fn score_in(remark: &str) -> Option<Score> {
    let remark = remark.to_ascii_lowercase();
    let mut words = remark.split([' ', ',', '|', '=', ':']).filter(|word| !word.is_empty());
    words.find(|word| ["eval", "ev", "score"].contains(word))?;
    let points = match words.next()? {
        word if word == "win" || word.starts_with("+m") => WIN - 1,
        word if word == "loss" || word.starts_with("-m") => 1 - WIN,
        word => word.parse::<i32>().ok()?.clamp(-WIN_THRESHOLD, WIN_THRESHOLD),
    };
    Some(Score(points))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_read_as_engines_print_them() {
        let points = |remark| score_in(remark).map(Score::points);
        assert_eq!(points("MESSAGE Depth 12-20 | Eval -35 | Time 2ms"), Some(-35));
        assert_eq!(points("MESSAGE depth 3, score +12, nodes 9"), Some(12));
        assert_eq!(points("MESSAGE ev=-M8"), Some(1 - WIN));
        assert_eq!(points("MESSAGE no score yet"), None);
    }
}
