//! The host's side of the Gomocup protocol, for one program in one game.

use std::time::{Duration, Instant};

use super::process::{EXIT_TIME, Process};
use super::{CommandLine, Conditions, Fault, FaultKind, ProcessGuard};
use crate::message::engine::{CannotStart, EngineFault, Expected};
use crate::play::Answer;
use crate::protocol::{Command, Info, Owner, Reply, Xy};
use crate::rules::{Color, Game, Move, Point, Task, Terms};

/// The protocol's `time_left` when there is no limit.
const NO_LIMIT: i64 = i32::MAX as i64;

/// The least time from an answer to the next command. Rapfi drops what it reads in the moment after it has moved.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(10);

/// A running engine. After a [`Fault`] it is of no more use. Dropping it ends it, and whatever it started.
pub struct Client {
    pub(super) process: Process,
    conditions: Conditions,
    /// The moves on the program's own board, if that is known.
    known: Option<Vec<Move>>,
    /// Whether it owes no answer, and so may be expected to heed `END`.
    is_idle: bool,
    answered: Option<Instant>,
}

impl Client {
    pub fn launch(command: &CommandLine, conditions: Conditions) -> Result<Self, CannotStart> {
        let process = Process::spawn(command).map_err(|error| command.cannot_start(&error))?;
        Ok(Self { process, conditions, known: None, is_idle: true, answered: None })
    }

    /// Tells it the board, the rule and its limits.
    pub fn start(&mut self, terms: Terms) -> Result<(), Fault> {
        let Conditions { turn_time, match_time, start_time, max_memory, .. } = self.conditions;
        self.is_idle = false;
        self.process.send(&Command::Start(terms.size.lines().into()));
        self.process.answer((start_time, Duration::ZERO), Expected::Word { word: "OK" }, |reply| {
            (reply == Reply::Ok).then_some(())
        })?;
        (self.known, self.is_idle) = (Some(Vec::new()), true);
        for info in [
            Info::MaxMemory(max_memory.map_or(0, |bytes| bytes as i64)),
            Info::TimeoutMatch(match_time.map_or(0, millis)),
            Info::TimeoutTurn(millis(turn_time)),
            Info::Rule(terms.rule),
        ] {
            self.process.send(&Command::Info(info));
        }
        Ok(())
    }

    /// Its answer to a turn: a move, or else a step of swap2, the only opening that the protocol has.
    pub fn answer(&mut self, game: &Game, task: Task, left: Option<Duration>) -> Result<Answer, Fault> {
        let stones = match task {
            Task::Move => vec![self.choose(game, left)?],
            _ => self.swap2(game, left)?,
        };
        Ok(Answer::from_stones(task, &stones))
    }

    /// Its move in any position, with `left` on its clock: a free point, though perhaps a forbidden one.
    pub fn choose(&mut self, game: &Game, left: Option<Duration>) -> Result<Point, Fault> {
        let xy = self.ask_move(game, left)?;
        let point = self.free_point(xy, game)?;
        self.known = Some([game.moves(), &[point.into()]].concat());
        Ok(point)
    }

    /// Its turn in swap2, after 0, 3 or 5 moves: the stones that it adds, or none to take Black.
    pub fn swap2(&mut self, game: &Game, left: Option<Duration>) -> Result<Vec<Point>, Fault> {
        let (counts, expected) = match game.moves().len() {
            0 => (3..=3, Expected::ThreePoints),
            3 => (0..=2, Expected::SwapOrTwoPoints),
            _ => (0..=1, Expected::SwapOrPoint),
        };
        let stones = game.moves().iter().filter_map(|played| played.point());
        let command = Command::Swap2Board(stones.map(|point| Xy::of(point, game.terms().size)).collect());
        self.known = None;
        let added = self.ask(&command, left, expected, |reply| {
            let added = match reply {
                Reply::Swap => Vec::new(),
                Reply::Points(points) => points,
                _ => return None,
            };
            counts.contains(&added.len()).then_some(added)
        })?;
        let mut game = game.clone();
        let place = |xy: Xy| {
            let point = self.free_point(xy, &game)?;
            // The point is free.
            let _ = game.place(point.into());
            Ok(point)
        };
        added.into_iter().map(place).collect()
    }

    /// Waits until it may be asked again. Asking does so too, but then on the program's clock.
    pub(super) fn pause(&self) {
        std::thread::sleep(
            self.answered.map_or(Duration::ZERO, |then| PAUSE_AFTER_ANSWER.saturating_sub(then.elapsed())),
        );
    }

    /// Its move as it wrote it.
    pub(super) fn ask_move(&mut self, game: &Game, left: Option<Duration>) -> Result<Xy, Fault> {
        let read = |reply: Reply| match reply {
            Reply::Points(points) if points.len() == 1 => Some((points[0], true)),
            Reply::Suggest(xy) => Some((xy, false)),
            _ => None,
        };
        match self.ask(&self.request(game), left, Expected::Move, read)? {
            (xy, true) => Ok(xy),
            (xy, false) => {
                self.process.send(&Command::Play(xy));
                self.process
                    .answer((Duration::ZERO, self.conditions.margin), Expected::Move, read)
                    .map(|_| xy)
            }
        }
    }

    pub(super) fn ask<T>(
        &mut self,
        command: &impl ToString,
        left: Option<Duration>,
        expected: Expected,
        pick: impl FnOnce(Reply) -> Option<T>,
    ) -> Result<T, Fault> {
        self.is_idle = false;
        self.pause();
        // Before its first move, a program may rightly have yet to read the settings.
        if self.answered.is_some() {
            self.process.expect_silence()?;
        }
        self.process.send(&Command::Info(Info::TimeLeft(left.map_or(NO_LIMIT, millis))));
        self.process.send(command);
        let time = (self.conditions.time_allowed(left), self.conditions.margin);
        let answer = self.process.answer(time, expected, pick)?;
        self.process.expect_input_read()?;
        (self.is_idle, self.answered) = (true, Some(Instant::now()));
        Ok(answer)
    }

    pub(super) fn free_point(&self, xy: Xy, game: &Game) -> Result<Point, Fault> {
        let (size, Xy { x, y }) = (game.terms().size, xy);
        let message = match xy.point(size) {
            Some(point) if game.board().is_free(point) => return Ok(point),
            Some(point) => EngineFault::PlayedTaken { x, y, point },
            None => EngineFault::PlayedOffBoard { x, y, size },
        };
        Err(self.process.fault(FaultKind::Illegal, message))
    }

    /// The shortest command that brings its board up to date and asks for a move.
    fn request(&self, game: &Game) -> Command {
        let (size, start) = (game.terms().size, game.at(0));
        let known = self.known.as_ref().filter(|_| start.board().stone_count() == 0);
        match known.and_then(|known| game.moves().strip_prefix(known.as_slice())) {
            Some([]) if game.moves().is_empty() => Command::Begin,
            Some(&[Move::Stone(point)]) => Command::Turn(Xy::of(point, size)),
            _ => {
                // Under renju an engine tells the colours from the order, so Black comes first and they alternate.
                let of = |color: Color| {
                    let setup = start.board().stones().filter(move |&(_, own)| own == color);
                    setup.enumerate().map(move |(index, (point, _))| (index, color, point))
                };
                let mut setup: Vec<_> = Color::BOTH.into_iter().flat_map(of).collect();
                setup.sort_unstable();
                let played = game.moves().iter().filter_map(|played| played.point());
                let stones = setup.into_iter().map(|(.., point)| point).chain(played).map(|point| {
                    let is_own = game.board().stone(point) == Some(game.turn());
                    (Xy::of(point, size), if is_own { Owner::Own } else { Owner::Opponent })
                });
                Command::Board(stones.collect())
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if self.is_idle && !ProcessGuard::has_fired() {
            self.process.send(&Command::End);
            self.process.close_input();
            self.process.wait(EXIT_TIME);
        }
    }
}

/// Many engines read these into 32 bits.
fn millis(time: Duration) -> i64 {
    time.as_millis().min(NO_LIMIT as u128) as i64
}
