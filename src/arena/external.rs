//! An outside engine as a player in `play`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::{Client, CommandLine, Conditions, ProcessGuard};
use crate::message::play::Forfeit;
use crate::play::{Answer, ComputerPlayer, Program, Question, Settings, TURN_TIME};
use crate::rules::{OpeningRule, Task, Terms};

/// Against a person a late answer does no harm, so only an engine that seems to have hung forfeits.
pub(super) const MARGIN: Duration = Duration::from_secs(10);
/// Told of no limit, some engines spend their first turn on filling gigabytes.
pub(super) const MEMORY: usize = 256 << 20;

pub struct ExternalEngine {
    command: CommandLine,
    conditions: Conditions,
    /// `None` after a fault. It is started again if a take-back or a new game calls on it.
    program: Option<Client>,
    /// Makes the opening decisions that the protocol has no commands for.
    fallback: ComputerPlayer,
}

/// Starts a program, and tells it the terms.
pub(super) fn launch(command: &CommandLine, conditions: Conditions, terms: Terms) -> Result<Client, Forfeit> {
    let mut program = Client::launch(command, conditions).map_err(|why| Forfeit::CannotStart { why })?;
    let command = command.as_str().to_owned();
    program.start(terms).map_err(|fault| Forfeit::FaultAtStart { command, fault: fault.message })?;
    Ok(program)
}

impl ExternalEngine {
    /// Starts it at once, so that an engine that cannot play is found out before the game.
    pub fn start(command: &CommandLine, settings: &Settings) -> Result<Self, Forfeit> {
        let conditions = Conditions {
            turn_time: settings.strength.turn_time.unwrap_or(TURN_TIME),
            match_time: settings.clock.map(|clock| clock.main + clock.byoyomi),
            margin: MARGIN,
            max_memory: Some(MEMORY),
            ..Conditions::default()
        };
        let mut engine =
            Self { command: command.clone(), conditions, program: None, fallback: ComputerPlayer::default() };
        engine.program = Some(engine.launch(settings.terms)?);
        Ok(engine)
    }

    fn launch(&self, terms: Terms) -> Result<Client, Forfeit> {
        launch(&self.command, self.conditions, terms)
    }

    fn ask(&mut self, Question { game, task, clock, .. }: &Question) -> Result<Answer, Forfeit> {
        let mut program = self.program.take().map_or_else(|| self.launch(game.terms()), Ok)?;
        let left = clock.map(|(_, clock)| clock.left());
        let answer =
            program.answer(game, *task, left).map_err(|fault| Forfeit::Fault { fault: fault.message })?;
        self.program = Some(program);
        Ok(answer)
    }
}

impl Program for ExternalEngine {
    fn answer(&mut self, question: &Question) -> Result<Answer, Forfeit> {
        let is_in_protocol = match question.task {
            Task::Move => question.opening.zone().is_none() && !question.opening.swap_follows(),
            Task::Place(3) | Task::Choose { .. } => question.opening_rule == Some(OpeningRule::Swap2),
            Task::Place(_) | Task::Declare { .. } | Task::Offer { .. } | Task::Keep => false,
        };
        if !is_in_protocol {
            return self.fallback.answer(question);
        }
        self.ask(question).inspect_err(|_| {
            // Killed by a signal to this process, it has not lost: the game is to be saved as it stands.
            while ProcessGuard::has_fired() && !question.stop.load(Ordering::SeqCst) {
                std::thread::sleep(Duration::from_millis(10));
            }
        })
    }
}
