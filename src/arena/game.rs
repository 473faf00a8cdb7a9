//! One game between two engines.

use std::time::{Duration, Instant};

use super::player::Player;
use super::{Conditions, Fault};
use crate::record::Seconds;
use crate::rules::{Color, Game, Point};

/// The players' places. The first starts with Black, and may lose it in a swap.
const FIRST: usize = 0;
const SECOND: usize = 1;

type Question = fn(&mut Player, &Game, Option<Duration>) -> Result<Vec<Point>, Fault>;

/// What happened in a game.
pub(super) struct PlayedGame {
    pub game: Game,
    /// For each move; the stones of an opening took none.
    pub times: Vec<Option<Duration>>,
    /// Whether the second player ended with Black.
    pub swapped: bool,
    /// After how many moves the colours were chosen, under swap2.
    pub chosen_after: Option<usize>,
    pub fault: Option<(Color, Fault)>,
}

struct Bout {
    players: [Player; 2],
    conditions: Conditions,
    used: [Duration; 2],
    story: PlayedGame,
}

/// Plays on from an opening. The programs have ended by the time it returns.
pub(super) fn play(players: [Player; 2], opening: Game, swap2: bool, conditions: Conditions) -> PlayedGame {
    let times = vec![None; opening.moves().len()];
    let story = PlayedGame { game: opening, times, swapped: false, chosen_after: None, fault: None };
    let mut bout = Bout { players, conditions, used: [Duration::ZERO; 2], story };
    if let Err((place, fault)) = bout.run(swap2) {
        bout.story.fault = Some((Color::Black.after(place + usize::from(bout.story.swapped)), fault));
    }
    bout.story
}

impl Bout {
    fn run(&mut self, swap2: bool) -> Result<(), (usize, Fault)> {
        for (place, player) in self.players.iter_mut().enumerate() {
            player.start(self.story.game.terms()).map_err(|fault| (place, fault))?;
        }
        if swap2 {
            self.swap2()?;
        }
        while self.story.game.ending().is_none() {
            let is_first = (self.story.game.turn() == Color::Black) != self.story.swapped;
            self.turn(if is_first { FIRST } else { SECOND }, Player::choose)?;
        }
        Ok(())
    }

    fn swap2(&mut self) -> Result<(), (usize, Fault)> {
        self.turn(FIRST, Player::swap2)?;
        let (chosen_after, swapped) = match self.turn(SECOND, Player::swap2)? {
            2 => (5, self.turn(FIRST, Player::swap2)? == 1),
            added => (3, added == 0),
        };
        (self.story.chosen_after, self.story.swapped) = (Some(chosen_after), swapped);
        Ok(())
    }

    /// Asks a player on the clock, plays its stones, and says how many there were.
    fn turn(&mut self, place: usize, question: Question) -> Result<usize, (usize, Fault)> {
        let Conditions { turn_time, match_time, margin, .. } = self.conditions;
        let (player, used) = (&mut self.players[place], &mut self.used[place]);
        player.pause();
        let started = Instant::now();
        let stones = question(player, &self.story.game, match_time.map(|time| time.saturating_sub(*used)))
            .map_err(|fault| (place, fault))?;
        let taken = started.elapsed();
        *used += taken;
        for (spent, limit, what) in [(taken, Some(turn_time), "a move"), (*used, match_time, "the game")] {
            if let Some(limit) = limit.filter(|&limit| player.is_timed() && spent > limit + margin) {
                let message = format!("took {}s of the {}s for {what}", Seconds(spent), Seconds(limit));
                return Err((place, player.too_slow(message)));
            }
        }
        let mut time = Some(taken);
        for &stone in &stones {
            // Players give only free points, and no opening is long enough to end a game.
            if self.story.game.play(stone.into()).is_ok() {
                self.story.times.push(time.take());
            }
        }
        Ok(stones.len())
    }
}
