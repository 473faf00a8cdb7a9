//! The screen of a replay: moving about in a file's games and their variations.

mod show;
mod source;
mod state;

use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;

pub use self::source::GameSource;
use self::source::JudgedGame;
pub use self::state::Replay;
use super::help;
use super::screen::{Input, POLL_INTERVAL, Screen};
use super::theme::Theme;
use super::view::{View, ViewEvent, wasd};
use crate::message::replay::ReplayText;
use crate::play::{PlayerKind, Seat, Session, Settings, Stones};
use crate::record::Node;
use crate::rules::{Move, Point};

const AUTOPLAY_DELAY: Duration = Duration::from_secs(1);
/// How many moves Page Up and Page Down go.
const PAGE_MOVES: usize = 10;

impl<'a> Replay<'a> {
    /// Starts with the game of that index. With a `delay`, it plays by itself at that pace.
    pub fn new(
        games: &'a mut GameSource,
        (index, first): (usize, JudgedGame),
        theme: Theme,
        stones: Option<Stones>,
        delay: Option<Duration>,
    ) -> Self {
        let mut replay = Self {
            games,
            index,
            view: View::new(theme, first.verdict.terms().size),
            shown: first,
            line: Vec::new(),
            at: 0,
            stones,
            delay: delay.unwrap_or(AUTOPLAY_DELAY),
            autoplay: delay.map(|delay| Instant::now() + delay),
            message: None,
            explains: false,
            asks_who_plays: false,
        };
        replay.follow(0, Node::ROOT);
        replay
    }

    /// Runs until the viewer leaves, or wants to play on: that game is returned, and this can then be run again.
    pub fn run(&mut self) -> io::Result<Option<Session>> {
        let mut screen = Screen::open()?;
        loop {
            let page = self.page();
            screen.draw(|frame| self.view.draw(frame, page))?;
            let input = self.wait(&mut screen)?;
            match (input, self.view.handle(input)) {
                (Input::Interrupt, _) => return Ok(None),
                (_, Some(ViewEvent::Key(key))) if std::mem::take(&mut self.asks_who_plays) => {
                    if let Some(session) = self.play_on(key) {
                        return Ok(Some(session));
                    }
                }
                (_, Some(ViewEvent::Key(KeyCode::Char('q') | KeyCode::Esc))) => return Ok(None),
                (_, Some(action)) => self.act(action),
                (_, None) => {}
            }
        }
    }

    /// Waits for input, or for autoplay's next move.
    fn wait(&mut self, screen: &mut Screen) -> io::Result<Input> {
        loop {
            let until_move = self.autoplay.map(|due| due.saturating_duration_since(Instant::now()));
            if let Some(input) =
                screen.input(until_move.map_or(POLL_INTERVAL, |left| left.min(POLL_INTERVAL)))?
            {
                return Ok(input);
            }
            if until_move == Some(Duration::ZERO) {
                self.go_to(self.at + 1);
                self.autoplay = (self.at < self.last()).then(|| Instant::now() + self.delay);
                return Ok(Input::Redraw);
            }
        }
    }

    fn act(&mut self, action: ViewEvent) {
        (self.message, self.explains, self.asks_who_plays) = (None, false, false);
        match action {
            ViewEvent::Key(key) => return self.press(key),
            ViewEvent::Wheel(down) => self.go_to(self.at.saturating_add_signed(down as isize)),
            ViewEvent::Click(point) => self.visit(point),
            ViewEvent::Typed(line) => self.execute(line.trim()),
        }
        self.autoplay = None;
    }

    fn press(&mut self, key: KeyCode) {
        if let Some(way) = wasd(key) {
            return self.view.step(way, self.shown.verdict.terms().size);
        }
        let was_playing = self.autoplay.take().is_some();
        match key {
            KeyCode::Right | KeyCode::Enter => self.go_to(self.at + 1),
            KeyCode::Left | KeyCode::Backspace => self.go_to(self.at.saturating_sub(1)),
            KeyCode::PageDown => self.go_to(self.at + PAGE_MOVES),
            KeyCode::PageUp => self.go_to(self.at.saturating_sub(PAGE_MOVES)),
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.go_to(usize::MAX),
            KeyCode::Down => self.switch_variation(1),
            KeyCode::Up => self.switch_variation(-1),
            KeyCode::Char('b') => self.leave_variation(),
            KeyCode::Char(']') => self.open(Some(self.index + 1)),
            KeyCode::Char('[') => self.open(self.index.checked_sub(1)),
            KeyCode::Char(' ') if !was_playing => {
                self.go_to(if self.at == self.last() { 0 } else { self.at + 1 });
                self.autoplay = (self.at < self.last()).then(|| Instant::now() + self.delay);
            }
            KeyCode::Char('n') => self.view.numbers ^= true,
            KeyCode::Char('e') => self.explains = true,
            KeyCode::Char('p') if self.game().ending().is_some() => {
                self.message = Some(ReplayText::OverHere);
            }
            KeyCode::Char('p') => self.asks_who_plays = true,
            KeyCode::Char('?') | KeyCode::F(1) => self.view.open_overlay(help::replay(&self.view.theme)),
            _ => {}
        }
    }

    fn execute(&mut self, line: &str) {
        let game = line.strip_prefix("game").and_then(|number| number.trim().parse::<usize>().ok());
        match (line.parse::<usize>(), line.parse::<Point>(), game) {
            (Ok(number), ..) if number > self.last() => {
                self.message = Some(ReplayText::LineLength { moves: self.last() });
            }
            (Ok(number), ..) => self.go_to(number),
            (_, Ok(point), _) if self.shown.verdict.terms().size.contains(point) => {
                self.view.cursor = point;
                self.visit(point);
            }
            (.., Some(number)) => self.open(number.checked_sub(1)),
            _ => self.message = Some(ReplayText::HowToJump),
        }
    }

    fn go_to(&mut self, number: usize) {
        self.at = number.min(self.last());
        // The cursor goes along, so that a board that scrolls shows the move.
        let point = self.shown.record.move_at(self.node()).and_then(Move::point);
        let size = self.shown.verdict.terms().size;
        self.view.cursor = point.filter(|&point| size.contains(point)).unwrap_or(self.view.cursor);
    }

    /// Goes to a node as move `number` of the line, which then runs on from there.
    fn follow(&mut self, number: usize, node: Node) {
        // One past the longest possible game is enough to show that a record is too long.
        let (record, most) = (&self.shown.record, 2 * self.shown.verdict.terms().size.area() + 4);
        self.line.truncate(number);
        self.line
            .extend(std::iter::successors(Some(node), |&node| record.first_child(node)).take(most - number));
        self.go_to(number);
    }

    fn switch_variation(&mut self, by: isize) {
        let siblings = self.siblings();
        match siblings.iter().position(|&node| node == self.node()).filter(|_| siblings.len() > 1) {
            Some(place) => {
                self.follow(
                    self.at,
                    siblings[(place as isize + by).rem_euclid(siblings.len() as isize) as usize],
                );
            }
            None => self.message = Some(ReplayText::NoVariation),
        }
    }

    /// Goes back to the move that the variation is an alternative to.
    fn leave_variation(&mut self) {
        let record = &self.shown.record;
        let start = self.line.iter().rposition(|&node| record.starts_variation(node));
        match start.and_then(|number| Some((number, record.first_child(self.line[number - 1])?))) {
            Some((number, node)) => self.follow(number, node),
            None => self.message = Some(ReplayText::OnMainLine),
        }
    }

    /// Goes to the variation that starts at a point or the stone that stands there, or else explains the point.
    fn visit(&mut self, point: Point) {
        let is_there = |&node: &Node| self.shown.record.move_at(node) == Some(point.into());
        if let Some(number) = self.game().move_number_at(point) {
            self.go_to(number);
        } else if let Some(node) = self.siblings().into_iter().find(is_there) {
            self.follow(self.at, node);
        } else {
            self.explains = true;
        }
    }

    fn open(&mut self, index: Option<usize>) {
        let Some((index, shown)) = index.and_then(|index| Some((index, self.games.game(index)?))) else {
            return self.message =
                Some(if index.is_some() { ReplayText::NoMoreGames } else { ReplayText::NoEarlierGame });
        };
        self.view.cursor = shown.verdict.terms().size.center();
        (self.index, self.shown) = (index, shown);
        self.follow(0, Node::ROOT);
    }

    fn play_on(&mut self, key: KeyCode) -> Option<Session> {
        let (game, mut settings) =
            (self.game(), Settings { stones: self.stones.clone(), ..Settings::default() });
        settings.player_mut(Seat(game.turn().opponent())).kind = match key {
            KeyCode::Char('1') | KeyCode::Enter => PlayerKind::Person,
            KeyCode::Char('2') => PlayerKind::Computer,
            _ => return None,
        };
        // The board shows a pass in place of a move that could not be played.
        let recorded = self.line.iter().skip(1).map(|&node| self.shown.record.move_at(node));
        if game.moves().iter().zip(recorded).any(|(&played, recorded)| Some(played) != recorded) {
            self.message = Some(ReplayText::IllegalMove);
            return None;
        }
        let session = Session::play_on(&game, settings, Instant::now());
        self.message = session.is_none().then_some(ReplayText::MovesEndGame);
        session
    }
}
