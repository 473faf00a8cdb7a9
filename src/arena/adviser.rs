//! An outside engine that is asked about positions, and plays no game.

use std::time::Duration;

use super::external::{MARGIN, MEMORY, launch};
use super::{Client, CommandLine, Conditions};
use crate::message::play::Forfeit;
use crate::rules::{Game, Point, Terms};

const TURN_TIME: Duration = Duration::from_millis(500);

pub struct EngineAdviser {
    command: CommandLine,
    /// Started at the first question, and again after a fault or for other terms.
    running: Option<(Terms, Client)>,
}

impl EngineAdviser {
    pub const fn new(command: CommandLine) -> Self {
        Self { command, running: None }
    }

    fn launch(&self, terms: Terms) -> Result<Client, Forfeit> {
        let conditions = Conditions {
            turn_time: TURN_TIME,
            margin: MARGIN,
            max_memory: Some(MEMORY),
            ..Conditions::default()
        };
        launch(&self.command, conditions, terms)
    }

    pub fn best_move(&mut self, game: &Game) -> Result<Point, Forfeit> {
        let (terms, mut client) = match self.running.take().filter(|(terms, _)| *terms == game.terms()) {
            Some(running) => running,
            None => (game.terms(), self.launch(game.terms())?),
        };
        let point = client.choose(game, None).map_err(|fault| Forfeit::Fault { fault: fault.message })?;
        self.running = Some((terms, client));
        Ok(point)
    }
}
