//! An outside engine as a player.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::computer::{ComputerPlayer, TURN_TIME};
use crate::arena::{self, CommandLine, Conditions, ProcessGuard};
use crate::play::{Answer, Choice, Program, Question, Settings, Task};
use crate::rules::{Color, OpeningRule, Terms};

/// Against a person nothing hangs on a prompt answer, so only an engine that seems to have hung forfeits.
const MARGIN: Duration = Duration::from_secs(10);
/// Told of no limit, some engines spend their first turn on filling gigabytes.
const MEMORY: usize = 256 << 20;

pub struct ExternalEngine {
    command: CommandLine,
    conditions: Conditions,
    /// `None` after a fault. It is started again if a take-back or a new game calls on it.
    program: Option<arena::Client>,
    /// Makes the opening decisions that the protocol has no words for.
    fallback: ComputerPlayer,
}

/// The command without its folders, which say nothing to a reader of the record.
pub fn name(command: &CommandLine) -> String {
    let words =
        command.as_str().split_whitespace().filter_map(|word| word.rsplit(std::path::is_separator).next());
    words.collect::<Vec<&str>>().join(" ")
}

impl ExternalEngine {
    /// Starts it at once, so that an engine that cannot play is found out before the game.
    pub fn start(command: &CommandLine, settings: &Settings) -> Result<Self, String> {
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

    fn launch(&self, terms: Terms) -> Result<arena::Client, String> {
        let mut program =
            arena::Client::launch(&self.command, self.conditions).map_err(|why| why.to_string())?;
        let command = self.command.as_str();
        program
            .start(terms)
            .map_err(|fault| format!("`{command}` {fault}; test it with `gomoku match --probe`"))?;
        Ok(program)
    }

    fn ask(&mut self, Question { game, task, clock, .. }: &Question) -> Result<Answer, String> {
        let mut program = self.program.take().map_or_else(|| self.launch(game.terms()), Ok)?;
        let left = clock.map(|(_, clock)| clock.left());
        let stones = match task {
            Task::Move => program.choose(game, left).map(|point| vec![point]),
            Task::Place(_) | Task::Choose { .. } => program.swap2(game, left),
        };
        let stones = stones.map_err(|fault| format!("it {fault}."))?;
        self.program = Some(program);
        let choice = matches!(task, Task::Choose { .. }).then_some(match stones.len() {
            0 => Choice::Take(Color::Black),
            1 => Choice::Take(Color::White),
            _ => Choice::Add,
        });
        Ok(Answer { choice, moves: stones.into_iter().map(Into::into).collect(), would_draw: false })
    }
}

impl Program for ExternalEngine {
    fn answer(&mut self, question: &Question) -> Result<Answer, String> {
        let is_in_protocol = match question.task {
            Task::Move => question.zone.is_none(),
            Task::Place(3) | Task::Choose { .. } => question.opening_rule == Some(OpeningRule::Swap2),
            Task::Place(_) => false,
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
