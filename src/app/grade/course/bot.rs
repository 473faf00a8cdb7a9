//! A task in which a bot plays the teacher's opponents.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;

use super::fields::{Fields, Parsed};
use super::league::CLASS;
use super::marks::{FailedGame, Failure, Mark, add_game, rounded};
use super::messages::CourseMessage;
use super::series::{Marking, Scale, Series, failure_by_fault, read_engine, tally_of};
use super::task_messages::{BadTask, TaskMessage};
use crate::app::arena::{Entrant, GameResult, Tally, play_one};
use crate::app::grade::parallel;
use crate::app::program::{CommandLine, Fault};
use crate::app::protocol::{Engine, Wire, fault_at_start};
use crate::app::render::printable_lines;
use crate::record::Record;
use crate::referee::Overrides;
use crate::rules::Color;
use crate::search::Level;

const USUAL_GAMES: usize = 10;
/// The student's place among a match's entrants.
const STUDENT: usize = 0;

type PlayedGame = (Record, GameResult);

pub struct BotTask {
    wire: Wire,
    pub command: CommandLine,
    /// Each with its weight.
    pub opponents: Vec<(Engine, f64)>,
    pub series: Series,
    marking: Marking,
}

impl BotTask {
    /// `folder` is the assignment's folder. An opponent that is a program runs there.
    pub fn read(fields: &Fields, terms: Overrides, seed: u64, folder: &Path) -> Parsed<Self> {
        let absolute_folder = std::path::absolute(folder).unwrap_or(folder.into());
        let opponent = |text: &str| match text.parse::<Engine>() {
            _ if text == CLASS => Err(BadTask::ClassAmongOthers.to_string()),
            Ok(engine) => Ok(engine.map_command(|command| command.in_folder(&absolute_folder))),
            Err(error) => Err(error.to_string()),
        };
        let mut opponents = fields.weighted("against", opponent)?;
        if opponents.is_empty() {
            opponents.push((Engine::Builtin(Level::ALL[0]), 1.0));
        }
        let marking = Marking::read(fields, Scale::Pass)?;
        if marking.scale == Scale::Rank {
            return Err(fields.unusable("marks", &BadTask::RankNeedsClass));
        }
        let mut series = Series::read(fields, terms, seed, folder, USUAL_GAMES)?;
        series.color = fields.get("play-as")?;
        let (wire, command) = read_engine(fields)?;
        Ok(Self { wire, command, opponents, series, marking })
    }

    pub fn grade(&self, command: &CommandLine, jobs: usize) -> Mark {
        let bot = Engine::Program(self.wire, command.clone());
        self.mark(&bot, jobs).unwrap_or_else(|error| Mark::zero(Failure::new(&error)))
    }

    /// The failure that is shown is the first opponent's that cost points.
    fn mark(&self, bot: &Engine, jobs: usize) -> Result<Mark> {
        if let Some(fault) = fault_at_start(bot, self.series.conditions, self.series.terms)? {
            let summary = CourseMessage::DidNotStart { fault: fault.message.clone() };
            return Ok(Mark::zero(failure_by_fault(&summary, &fault, bot)));
        }
        let mut mark = Mark::FULL;
        let mut earned = 0.0;
        for (opponent, weight) in &self.opponents {
            let games = self.play(bot, opponent, jobs)?;
            let tally = tally(&games);
            let share = self.marking.share(100.0 * tally.points() / self.series.games as f64);
            earned += weight * share;
            let notes = format!("{}\n{}", score(opponent, tally), self.replay(bot, opponent, games.len()));
            mark.notes += &printable_lines(&notes, 0);
            games.iter().for_each(|(record, _)| add_game(&mut mark.games, record));
            if share > 0.0 && mark.doubt.is_none() {
                mark.doubt = opponents_forfeit(&games);
            }
            if share < 1.0 && mark.failure.is_none() {
                mark.failure = self.failure(bot, opponent, &games);
            }
        }
        mark.share = earned / self.opponents.iter().map(|(_, weight)| weight).sum::<f64>();
        Ok(mark)
    }

    /// How to play the same games. A teacher may paste the command, so it confines the bot if grading did.
    fn replay(&self, bot: &Engine, opponent: &Engine, games: usize) -> TaskMessage {
        let command = self.series.command([&bot.to_string(), &opponent.to_string()], games);
        if bot.command().is_some_and(CommandLine::is_confined) {
            TaskMessage::ReplayConfined { command: command + " --sandbox" }
        } else {
            TaskMessage::Replay { command }
        }
    }

    /// Plays until the games run out or `min-score` is out of reach, so that a bot that hangs is not waited for ten
    /// times.
    fn play(&self, bot: &Engine, opponent: &Engine, jobs: usize) -> Result<Vec<PlayedGame>> {
        let plan = self.series.plan(Entrant::list(&[bot.clone(), opponent.clone()], &[]));
        let dropped = AtomicUsize::new(0);
        let play = |&number: &usize| {
            self.is_within_reach(dropped.load(Ordering::Relaxed)).then(|| {
                play_one(&plan, number)
                    .inspect(|(_, result)| _ = dropped.fetch_add(halves_dropped(result), Ordering::Relaxed))
            })
        };
        let numbers: Vec<usize> = (1..=self.series.games).collect();
        let mut games: Vec<PlayedGame> =
            parallel::map(&numbers, jobs, play).into_iter().flatten().collect::<Result<_>>()?;
        // Other threads may have played on. Their games do not count, so that the report is the same on any machine.
        let mut dropped = 0;
        let deciding = games.iter().position(|(_, result)| {
            dropped += halves_dropped(result);
            !self.is_within_reach(dropped)
        });
        games.truncate(deciding.map_or(games.len(), |index| index + 1));
        Ok(games)
    }

    /// Whether a bot that has dropped this many half points can still earn anything.
    fn is_within_reach(&self, dropped: usize) -> bool {
        let games = self.series.games;
        50.0 * (2 * games - dropped) as f64 / games as f64 >= self.marking.min_score
    }

    /// Shows a game that the bot forfeited, or else the last one that it did not win.
    fn failure(&self, bot: &Engine, opponent: &Engine, games: &[PlayedGame]) -> Option<Failure> {
        let forfeited = games.iter().find(|(_, result)| fault_of_student(result).is_some());
        let (record, result) =
            forfeited.or_else(|| games.iter().rfind(|(_, result)| halves_dropped(result) > 0))?;
        let summary = self.summary(opponent, tally(games), result);
        let failure = match fault_of_student(result) {
            Some(fault) => failure_by_fault(&summary, fault, bot),
            None => {
                let help = CourseMessage::StudyGame { game: result.number, color: color_of_student(result) };
                Failure::with_help(&summary, &help)
            }
        };
        Some(Failure {
            game: Some(FailedGame { record: record.clone(), move_number: result.moves }),
            ..failure
        })
    }

    /// `shown` is the game that goes with the summary.
    fn summary(&self, opponent: &Engine, tally: Tally, shown: &GameResult) -> String {
        let fault = fault_of_student(shown).map(|fault| fault.message.clone());
        if self.is_within_reach(2 * tally.losses + tally.draws) {
            let too_low = TaskMessage::ScoreTooLow {
                score: score(opponent, tally).into(),
                needed: self.marking.full_score,
            };
            let Some(fault) = fault else { return too_low.to_string() };
            return TaskMessage::Forfeits { result: too_low.into(), games: tally.forfeits, fault }
                .to_string();
        }
        let out_of_reach = CourseMessage::ScoreOutOfReach {
            lost: tally.losses,
            drawn: tally.draws,
            played: tally.games,
            games: self.series.games,
            against: opponent.to_string(),
            min_score: self.marking.min_score,
        };
        let Some(fault) = fault else { return out_of_reach.to_string() };
        CourseMessage::Forfeited { score: out_of_reach.into(), game: shown.number, fault }.to_string()
    }
}

fn tally(games: &[PlayedGame]) -> Tally {
    games.iter().map(|(_, result)| tally_of(result, STUDENT)).sum()
}

fn score(opponent: &Engine, tally: Tally) -> TaskMessage {
    let Tally { wins, draws, losses, .. } = tally;
    let score = rounded(tally.score().unwrap_or(0.0));
    TaskMessage::Score { against: opponent.to_string(), wins, draws, losses, score }
}

/// Points are in doubt where the teacher's own engine gave a game away.
fn opponents_forfeit(games: &[PlayedGame]) -> Option<CourseMessage> {
    let mut not_lost =
        games.iter().map(|(_, result)| result).filter(|result| result.loser() != Some(STUDENT));
    not_lost.find_map(|result| {
        Some(CourseMessage::OpponentForfeited { game: result.number, fault: result.fault.clone()?.message })
    })
}

fn fault_of_student(result: &GameResult) -> Option<&Fault> {
    if result.loser() == Some(STUDENT) { result.fault.as_ref() } else { None }
}

fn color_of_student(result: &GameResult) -> Color {
    if result.entrants[Color::Black as usize] == STUDENT { Color::Black } else { Color::White }
}

/// 2 for a loss and 1 for a draw.
fn halves_dropped(result: &GameResult) -> usize {
    match result.loser() {
        Some(STUDENT) => 2,
        Some(_) => 0,
        None => 1,
    }
}
