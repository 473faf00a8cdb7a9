//! One game between two engines. The session says whose turn it is; this asks that engine and times its answer.

use std::time::{Duration, Instant};

use super::player::Player;
use super::{Conditions, Fault, FaultKind};
use crate::message::engine::EngineFault;
use crate::play::{Seat, Session};

/// A finished game.
pub(super) struct PlayedGame {
    pub session: Session,
    /// For each move. An answer's time goes with its first stone, and the stones of a given opening have none.
    pub times: Vec<Option<Duration>>,
    /// The loser's, if it lost by one.
    pub fault: Option<Fault>,
}

/// Plays a session to its end, the first player having started with Black. The programs have ended when it returns.
pub(super) fn play(session: Session, mut players: [Player; 2], conditions: Conditions) -> PlayedGame {
    let mut game = PlayedGame { times: vec![None; session.game().moves().len()], session, fault: None };
    if let Err((seat, fault)) = game.run(&mut players, conditions) {
        // An engine is asked only while the game goes on.
        let _ = game.session.lose(seat, fault.reason(), Instant::now());
        game.fault = Some(fault);
    }
    game
}

impl PlayedGame {
    fn run(&mut self, players: &mut [Player; 2], conditions: Conditions) -> Result<(), (Seat, Fault)> {
        for (seat, player) in Seat::BOTH.into_iter().zip(&mut *players) {
            player.start(self.session.game().terms()).map_err(|fault| (seat, fault))?;
        }
        let mut used = [Duration::ZERO; 2];
        while !self.session.is_over() {
            let (seat, _) = self.session.turn();
            let index = seat.0 as usize;
            self.take_turn(&mut players[index], &mut used[index], conditions)
                .map_err(|fault| (seat, fault))?;
        }
        Ok(())
    }

    /// `used` is the time that the player has spent on the game.
    fn take_turn(
        &mut self,
        player: &mut Player,
        used: &mut Duration,
        conditions: Conditions,
    ) -> Result<(), Fault> {
        player.pause();
        let left = conditions.match_time.map(|time| time.saturating_sub(*used));
        let started = Instant::now();
        let answer = player.answer(&self.session, left)?;
        let taken = started.elapsed();
        *used += taken;
        if let Some(overrun) = conditions.overrun(taken, *used).filter(|_| player.is_timed()) {
            return Err(player.fault(FaultKind::Time, overrun));
        }
        let played = answer.play(&mut self.session, Instant::now(), |_, _, _| {});
        self.times.push(Some(taken));
        self.times.resize(self.session.game().moves().len(), None);
        played.map_err(|_| player.fault(FaultKind::Illegal, EngineFault::AgainstRules))
    }
}
