//! The host's side of the Gomocup protocol, for one engine in one game.

mod engine_board;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use self::engine_board::EngineBoard;
use super::blocks::Blocks;
use super::connection::{Connection, is_error_reply};
use super::{Command, Info, Owner, Reply, Xy, soosyrv_client};
use crate::app::play::Answer;
use crate::app::program::messages::{CannotStart, DueAnswer};
use crate::app::program::{CommandLine, EXIT_TIME, Fault, ProcessGuard, TimeLimit, Transcript};
use crate::app::protocol::position::{free_point, stones_in_order};
use crate::app::protocol::{AnalysisRequest, Client, Conditions, EngineLine, EngineOption};
use crate::rules::{Game, OpeningState, Point, Task, Terms};

/// The protocol's `time_left` when there is no limit.
const NO_LIMIT: i64 = i32::MAX as i64;

/// The least time from an answer to the next command. Rapfi drops what it reads in the moment after it has moved.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(10);
/// On a busy machine that moment can last this long.
const MAX_DEAF_TIME: Duration = Duration::from_secs(1);
/// How long to wait for a sign that an engine is reading again.
const SYNCHRONIZE_TIME: Duration = Duration::from_millis(500);
/// How often a search checks whether it is to stop.
const STOP_INTERVAL: Duration = Duration::from_millis(20);
/// The value of `show_detail` that asks for `INFO` blocks.
const DETAIL_BLOCKS: i64 = 2;
const OK: DueAnswer = DueAnswer::Word { word: "OK" };

pub struct GomocupClient {
    command: CommandLine,
    pub(super) connection: Connection,
    conditions: Conditions,
    terms: Terms,
    board: EngineBoard,
    /// Whether `TAKEBACK` and `RESTART` are worth sending. Each is tried until it fails.
    knows_takeback: bool,
    knows_restart: bool,
    /// Whether the engine owes no answer. Only then can we expect it to obey `END`.
    is_idle: bool,
    answered_at: Option<Instant>,
    /// Whether we have paused since the last answer.
    has_paused: bool,
    /// Whether to check after each move that the engine is reading again, which Rapfi needs.
    needs_synchronizing: bool,
    /// Whether the engine wants a third number on each line of `SWAP2BOARD`.
    wants_owners: bool,
    /// More settings, which follow the usual ones and so override them.
    extra_settings: Vec<Info>,
    /// Whether the engine has printed an `INFO` block. Only then is it sent Yixin's commands, which could upset others.
    reports_lines: bool,
    /// The number of offers that came with the engine's move 4 under Soosõrv.
    pub(super) declared_offers: usize,
}

impl Client for GomocupClient {
    fn start(&mut self, terms: Terms) -> Result<(), Fault> {
        self.terms = terms;
        self.is_idle = false;
        self.send(&Command::Start(terms.size.lines().into()));
        self.expect_ok(self.conditions.start_time)?;
        self.begin_game();
        Ok(())
    }

    fn choose(&mut self, game: &Game, left: Option<Duration>) -> Result<Point, Fault> {
        let xy = self.ask_move(game, left)?;
        let point = self.free_point(xy, game)?;
        let mut game = Box::new(game.clone());
        // This cannot fail, since the point is free.
        let _ = game.place(point.into());
        self.board = EngineBoard::Game(game);
        Ok(point)
    }

    fn swap2(&mut self, game: &Game, left: Option<Duration>) -> Result<Vec<Point>, Fault> {
        let mut game = game.clone();
        let mut points = Vec::new();
        for xy in self.ask_swap2(&game, left)? {
            let point = self.free_point(xy, &game)?;
            // This cannot fail, since the point is free.
            let _ = game.place(point.into());
            points.push(point);
        }
        Ok(points)
    }

    fn soosyrv(
        &mut self,
        game: &Game,
        task: Task,
        opening: &OpeningState,
        left: Option<Duration>,
    ) -> Result<Answer, Fault> {
        self.board = EngineBoard::Unknown;
        soosyrv_client::ask_step(self, game, task, opening, left)
    }

    fn prepare_analysis(&mut self, options: &[EngineOption]) {
        let settings = options.iter().map(|option| Info::Other(option.name.clone(), option.value.clone()));
        self.extra_settings = [Info::ShowDetail(DETAIL_BLOCKS)].into_iter().chain(settings).collect();
        self.send_extra_settings();
    }

    fn reports_lines(&self) -> bool {
        self.reports_lines
    }

    fn analyze(
        &mut self,
        game: &Game,
        request: &AnalysisRequest,
        report: &mut dyn FnMut(&[EngineLine]),
    ) -> Result<Vec<EngineLine>, Fault> {
        self.pause_after_answer();
        self.connection.blocks = Some(Blocks::default());
        if request.time != self.conditions.turn_time {
            self.conditions.turn_time = request.time;
            self.send(&Command::Info(Info::TimeoutTurn(millis(request.time))));
        }
        let point = if self.reports_lines {
            self.search_lines(game, request, report)?
        } else {
            self.choose(game, None)?
        };
        let blocks = self.connection.blocks.iter();
        let lines: Vec<EngineLine> = blocks.flat_map(|blocks| blocks.lines(game, request.lines)).collect();
        if lines.is_empty() {
            return Ok(vec![EngineLine::of_move(point, self.transcript())]);
        }
        if !self.reports_lines {
            self.reports_lines = true;
            // This is Rapfi or an engine like it, whatever its file is called.
            self.needs_synchronizing = true;
        }
        Ok(lines)
    }

    fn transcript(&self) -> &Transcript {
        self.connection.process.transcript()
    }

    fn wait_until_ready(&mut self) {
        self.pause_after_answer();
        if matches!(self.board, EngineBoard::Unknown) {
            // If this fails, the next request tries again and reports the fault.
            let _ = self.clear_board();
        }
    }
}

impl GomocupClient {
    pub fn launch(command: &CommandLine, conditions: Conditions) -> Result<Self, CannotStart> {
        Ok(Self {
            connection: Connection::open(command)?,
            conditions,
            command: command.clone(),
            terms: Terms::default(),
            board: EngineBoard::Empty,
            knows_takeback: true,
            knows_restart: true,
            is_idle: true,
            answered_at: None,
            has_paused: false,
            needs_synchronizing: command.as_str().to_ascii_lowercase().contains("rapfi"),
            wants_owners: false,
            extra_settings: Vec::new(),
            reports_lines: false,
            declared_offers: 0,
        })
    }

    fn expect_ok(&mut self, allowed: Duration) -> Result<(), Fault> {
        let limit = TimeLimit { allowed, margin: Duration::ZERO };
        self.connection.answer(limit, OK, |reply| (reply == Reply::Ok).then_some(()))
    }

    /// Sends the settings to an engine that has just emptied its board.
    fn begin_game(&mut self) {
        let Conditions { turn_time, match_time, max_memory, .. } = self.conditions;
        self.board = EngineBoard::Empty;
        self.is_idle = true;
        self.answered_at = None;
        for info in [
            Info::MaxMemory(max_memory.map_or(0, |bytes| bytes as i64)),
            Info::TimeoutMatch(match_time.map_or(0, millis)),
            Info::TimeoutTurn(millis(turn_time)),
            Info::Rule(self.terms.rule),
        ] {
            self.send(&Command::Info(info));
        }
        self.send_extra_settings();
    }

    fn send_extra_settings(&mut self) {
        for info in &self.extra_settings {
            self.connection.send(&Command::Info(info.clone()));
        }
    }

    /// Runs `YXNBEST` until the engine moves, its time is up or it is told to stop. Returns the engine's move.
    fn search_lines(
        &mut self,
        game: &Game,
        request: &AnalysisRequest,
        report: &mut dyn FnMut(&[EngineLine]),
    ) -> Result<Point, Fault> {
        self.is_idle = false;
        self.board = EngineBoard::Unknown;
        self.send(&Command::YxBoard(stones_of(game)));
        self.send(&Command::YxNBest(request.lines));
        let started = Instant::now();
        while !self.connection.wait_for_line(STOP_INTERVAL)? {
            if let Some(blocks) = &mut self.connection.blocks
                && blocks.take_change()
            {
                report(&blocks.lines(game, request.lines));
            }
            if request.stop.load(Ordering::Relaxed) || started.elapsed() > request.time {
                self.send(&Command::YxStop);
                break;
            }
        }
        let limit = TimeLimit { allowed: self.conditions.margin, margin: Duration::ZERO };
        let xy = self.connection.answer(limit, DueAnswer::Move, |reply| match reply {
            Reply::Points(points) if points.len() == 1 => Some(points[0]),
            _ => None,
        })?;
        self.note_answer();
        self.free_point(xy, game)
    }

    fn note_answer(&mut self) {
        self.is_idle = true;
        self.answered_at = Some(Instant::now());
        self.has_paused = false;
    }

    fn start_anew(&mut self) -> Result<(), Fault> {
        self.end();
        self.connection.restart(&self.command)?;
        self.start(self.terms)
    }

    fn end(&mut self) {
        if self.is_idle && !ProcessGuard::has_fired() {
            self.send(&Command::End);
            self.connection.process.close_input();
            self.connection.process.wait(EXIT_TIME);
        }
    }

    fn pause_after_answer(&mut self) {
        let Some(answered_at) = self.answered_at else { return };
        if self.has_paused {
            return;
        }
        self.has_paused = true;
        std::thread::sleep(PAUSE_AFTER_ANSWER.saturating_sub(answered_at.elapsed()));
        if self.needs_synchronizing {
            // If the engine has stopped, the next command will report that.
            self.needs_synchronizing = self.connection.synchronize(SYNCHRONIZE_TIME).unwrap_or(false);
        }
    }

    pub(super) fn send(&mut self, command: &impl ToString) {
        self.connection.send(command);
    }

    /// Sends `SWAP2BOARD`. If the engine answers `ERROR`, the stones are sent again with their owners, as Rapfi wants.
    fn ask_swap2(&mut self, game: &Game, left: Option<Duration>) -> Result<Vec<Xy>, Fault> {
        let (counts, expected) = match game.moves().len() {
            0 => (3..=3, DueAnswer::ThreePoints),
            3 => (0..=2, DueAnswer::SwapOrTwoPoints),
            _ => (0..=1, DueAnswer::SwapOrPoint),
        };
        let read = |reply: Reply| {
            let added = match reply {
                Reply::Swap => Vec::new(),
                Reply::Points(points) => points,
                _ => return None,
            };
            counts.contains(&added.len()).then_some(added)
        };
        let stones = stones_of(game);
        self.clear_board()?;
        self.board = EngineBoard::Unknown;
        if !self.wants_owners {
            let points = stones.iter().map(|&(xy, _)| xy).collect();
            match self.ask(&Command::Swap2Board(points), left, expected, read) {
                Err(fault) if is_error_reply(&fault) && !stones.is_empty() => {
                    self.wants_owners = true;
                    self.recover(fault)?;
                }
                answer => return answer,
            }
        }
        self.ask(&Command::Swap2BoardWithOwners(stones), left, expected, read)
    }

    /// Drops the rest of the engine's output for a refused command. If the engine stops instead, returns the refusal.
    fn recover(&mut self, refusal: Fault) -> Result<(), Fault> {
        self.needs_synchronizing = true;
        self.connection.synchronize(SYNCHRONIZE_TIME).map(drop).map_err(|_| refusal)
    }

    /// Asks for a move, and does not check it.
    ///
    /// An `ERROR` soon after the last answer may mean that the engine missed part of the command. The whole board is
    /// then sent once more.
    pub(super) fn ask_move(&mut self, game: &Game, left: Option<Duration>) -> Result<Xy, Fault> {
        let may_be_deaf = self.answered_at.is_some_and(|time| time.elapsed() < MAX_DEAF_TIME);
        match self.ask_move_once(game, left) {
            Err(fault) if may_be_deaf && is_error_reply(&fault) => {
                self.recover(fault)?;
                self.ask_move_once(game, left)
            }
            answer => answer,
        }
    }

    fn ask_move_once(&mut self, game: &Game, left: Option<Duration>) -> Result<Xy, Fault> {
        let read = |reply: Reply| match reply {
            Reply::Points(points) if points.len() == 1 => Some(MoveReply::Played(points[0])),
            Reply::Suggest(xy) => Some(MoveReply::Suggested(xy)),
            _ => None,
        };
        let request = self.move_request(game)?;
        self.board = EngineBoard::Unknown;
        let mut reply = self.ask(&request, left, DueAnswer::Move, read)?;
        if let MoveReply::Suggested(xy) = reply {
            self.send(&Command::Play(xy));
            let limit = TimeLimit { allowed: Duration::ZERO, margin: self.conditions.margin };
            reply = self.connection.answer(limit, DueAnswer::Move, read)?;
        }
        let (MoveReply::Played(xy) | MoveReply::Suggested(xy)) = reply;
        Ok(xy)
    }

    pub(super) fn ask<T>(
        &mut self,
        command: &impl ToString,
        left: Option<Duration>,
        expected: DueAnswer,
        pick: impl FnOnce(Reply) -> Option<T>,
    ) -> Result<T, Fault> {
        self.is_idle = false;
        self.pause_after_answer();
        // Before its first move, an engine may still be reading the settings.
        if self.answered_at.is_some() {
            self.connection.expect_silence()?;
        }
        self.send(&Command::Info(Info::TimeLeft(left.map_or(NO_LIMIT, millis))));
        self.send(command);
        self.next_line(left, expected, pick)
    }

    /// Reads a line of the answer. Only a step of Soosõrv has more than one.
    pub(super) fn next_line<T>(
        &mut self,
        left: Option<Duration>,
        expected: DueAnswer,
        pick: impl FnOnce(Reply) -> Option<T>,
    ) -> Result<T, Fault> {
        self.is_idle = false;
        let answer = self.connection.answer(self.conditions.move_limit(left), expected, pick)?;
        self.connection.process.expect_input_read()?;
        self.note_answer();
        Ok(answer)
    }

    pub(super) fn free_point(&self, xy: Xy, game: &Game) -> Result<Point, Fault> {
        free_point(xy, xy.to_string(), game, self.transcript())
    }
}

#[derive(Clone, Copy)]
enum MoveReply {
    Played(Xy),
    /// The host must confirm this move with `PLAY`.
    Suggested(Xy),
}

/// The stones as the side to move sees them.
fn stones_of(game: &Game) -> Vec<(Xy, Owner)> {
    let owner = |color| if color == game.turn() { Owner::Own } else { Owner::Opponent };
    stones_in_order(game)
        .into_iter()
        .map(|(point, color)| (Xy::of(point, game.terms().size), owner(color)))
        .collect()
}

impl Drop for GomocupClient {
    fn drop(&mut self) {
        self.end();
    }
}

/// A time in milliseconds, limited to the 32 bits that many engines read it into.
fn millis(time: Duration) -> i64 {
    time.as_millis().min(NO_LIMIT as u128) as i64
}
