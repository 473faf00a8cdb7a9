//! The screen of a game in play: what each key does.

mod show;
mod state;

use std::fmt::Display;
use std::io;

use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;

use self::state::{Confirmation, GameScreen};
use super::help;
use super::page::plain;
use super::screen::{Input, POLL_INTERVAL, Screen};
use super::theme::Theme;
use super::view::{View, ViewEvent, wasd};
use crate::message::play::{GameEvent, Rejection};
use crate::message::screen::GameText;
use crate::play::{Command, Controller, Notice, Refusal};
use crate::render::ruling;
use crate::rules::{Choice, Color, Move};

/// Slow enough to follow a game between two programs.
const PACE: Duration = Duration::from_millis(400);

/// Runs the game until the players leave.
pub fn play(controller: &mut Controller, theme: Theme) -> io::Result<()> {
    let mut screen = Screen::open()?;
    controller.pace = PACE;
    let view = View::new(theme, controller.session().game().terms().size);
    let mut game = GameScreen {
        controller,
        view,
        message: Vec::new(),
        is_message_old: true,
        confirmation: None,
        ticked_at: Instant::now(),
        is_leaving: false,
    };
    let mut needs_drawing = true;
    while !game.is_leaving {
        needs_drawing |= game.tick();
        if needs_drawing {
            let page = game.page(Instant::now());
            screen.draw(|frame| game.view.draw(frame, page))?;
        }
        let input =
            screen.input(if game.controller.is_busy() { POLL_INTERVAL / 10 } else { POLL_INTERVAL })?;
        needs_drawing = input.is_some();
        if let Some(input) = input {
            game.handle(input);
        }
    }
    Ok(())
}

const fn arrow(key: KeyCode) -> Option<(i32, i32)> {
    match key {
        KeyCode::Up => Some((0, 1)),
        KeyCode::Left => Some((-1, 0)),
        KeyCode::Down => Some((0, -1)),
        KeyCode::Right => Some((1, 0)),
        _ => None,
    }
}

impl GameScreen<'_> {
    /// Lets time pass, and says whether there is anything new to show.
    fn tick(&mut self) -> bool {
        let (changes, now) = (self.controller.changes(), Instant::now());
        self.controller.tick(now);
        let notices = self.controller.take_notices();
        let has_changed = changes != self.controller.changes();
        let has_news = has_changed || !notices.is_empty();
        if has_changed {
            // A flag fell or a program moved, which overtakes what was told before.
            self.message.clear();
            if let Some(&Move::Stone(point)) = self.controller.session().game().moves().last() {
                self.view.reveal(point);
            }
        }
        notices.into_iter().for_each(|notice| self.tell(notice));
        if has_changed && self.controller.session().is_over() {
            self.confirmation.take_if(|confirmation| !matches!(confirmation, Confirmation::Overwrite(_)));
        }
        let session = self.controller.session();
        let clock_at = |now: Instant| session.clock(session.turn().0, now).map(|clock| clock.to_string());
        let before = std::mem::replace(&mut self.ticked_at, now);
        has_news || clock_at(now) != clock_at(before)
    }

    fn tell(&mut self, notice: Notice) {
        match notice {
            Notice::Event(event) => self.say([event]),
            Notice::Foul(why) => self.say(ruling::lines(&why, false)),
            Notice::Ruling(why) => self.say(ruling::lines(&why, true)),
        }
    }

    fn say(&mut self, lines: impl IntoIterator<Item: Display>) {
        if std::mem::take(&mut self.is_message_old) {
            self.message.clear();
        }
        self.message.extend(lines.into_iter().map(plain));
    }

    fn handle(&mut self, input: Input) {
        self.is_message_old |= matches!(input, Input::Key(_) | Input::Click(_));
        match (input, self.confirmation.take()) {
            (Input::Interrupt, _) => self.is_leaving = true,
            (Input::Key(key), Some(confirmation)) => self.answer(confirmation, key),
            (_, Some(confirmation)) => self.confirmation = Some(confirmation),
            (_, None) => match self.view.handle(input) {
                Some(ViewEvent::Key(key)) => self.press(key),
                Some(ViewEvent::Click(point)) => self.command(Command::Move(point.into())),
                Some(ViewEvent::Wheel(down)) => {
                    self.view.step((0, -down), self.controller.session().game().terms().size)
                }
                Some(ViewEvent::Typed(line)) => match line.parse() {
                    Ok(command) => self.command(command),
                    Err(why) => self.say([why]),
                },
                None => {}
            },
        }
    }

    fn answer(&mut self, confirmation: Confirmation, key: KeyCode) {
        let KeyCode::Char(key) = key else { return };
        match (confirmation, key.to_ascii_lowercase()) {
            (Confirmation::Resign(_), 'y') => self.execute(Command::Resign),
            (Confirmation::Restart, 'y') => self.execute(Command::Restart),
            (Confirmation::Overwrite(path), 'y') => {
                self.execute(Command::Save { path: Some(path), overwrite: true })
            }
            (Confirmation::Leave, 's' | 'q') => self.is_leaving = true,
            (Confirmation::Leave, 'f') => {
                self.execute(Command::Forfeit);
                self.is_leaving = true;
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        let session = self.controller.session();
        let is_first_players = wasd(key).is_some() || key == KeyCode::Char(' ');
        let is_second_players = arrow(key).is_some() || key == KeyCode::Enter;
        if let Some(is_first) = self.split_turn()
            && (if is_first { is_second_players } else { is_first_players })
        {
            let who = session.who(session.turn().0);
            return self.say([if is_first {
                GameText::TurnOfWasd { who }
            } else {
                GameText::TurnOfArrows { who }
            }]);
        }
        if let Some(way) = wasd(key).or(arrow(key)) {
            return self.view.step(way, session.game().terms().size);
        }
        let is_offered = session.draw_offer().is_some();
        let command = match key {
            KeyCode::Enter | KeyCode::Char(' ') => Command::Move(self.view.cursor.into()),
            KeyCode::Backspace | KeyCode::Char('u') => Command::Undo,
            KeyCode::Char('y') if is_offered => Command::Accept,
            KeyCode::Char('n') | KeyCode::Esc if is_offered => Command::Decline,
            KeyCode::Char('r') => Command::Redo,
            KeyCode::Char('p') => Command::Move(Move::Pass),
            KeyCode::Char('h') => Command::Hint,
            KeyCode::Char('e') => Command::Why(self.view.cursor),
            KeyCode::Char('c') => Command::Claim,
            KeyCode::Char('o') => Command::Draw,
            KeyCode::Char('g') => Command::Restart,
            KeyCode::Char('n') => Command::Numbers,
            KeyCode::Char('1') => Command::Choose(Choice::Take(Color::Black)),
            KeyCode::Char('2') => Command::Choose(Choice::Take(Color::White)),
            KeyCode::Char('3') => Command::Choose(Choice::Add),
            KeyCode::Char('?') | KeyCode::F(1) => Command::Help,
            KeyCode::Char('q') => Command::Quit,
            KeyCode::Char('x') => match session.person().filter(|_| !session.is_over()) {
                Some(seat) => return self.confirmation = Some(Confirmation::Resign(seat)),
                None => Command::Resign,
            },
            _ => return,
        };
        self.command(command);
    }

    fn command(&mut self, command: Command) {
        let session = self.controller.session();
        let is_mid_game = session.has_begun() && !session.is_over() && session.person().is_some();
        match command {
            Command::Quit if is_mid_game => self.confirmation = Some(Confirmation::Leave),
            Command::Quit => self.is_leaving = true,
            Command::Restart if is_mid_game => self.confirmation = Some(Confirmation::Restart),
            Command::Numbers => self.view.numbers ^= true,
            Command::Help => self.view.open_overlay(help::game(&self.view.theme)),
            command => self.execute(command),
        }
    }

    fn execute(&mut self, command: Command) {
        let size = self.controller.session().game().terms().size;
        match command {
            Command::Move(Move::Stone(point)) | Command::Why(point) if size.contains(point) => {
                self.view.cursor = point
            }
            Command::Restart => self.view.cursor = size.center(),
            _ => {}
        }
        let wants_hint = command == Command::Hint;
        match self.controller.execute(command, Instant::now()) {
            Ok(()) if wants_hint => {
                self.say([GameEvent::FindingHint]);
                self.is_message_old = true;
            }
            // What is worth telling comes as a notice; what was told before is no longer true.
            Ok(()) => self.message.clear(),
            Err(Refusal::Because(Rejection::FileExists { path })) => {
                self.confirmation = Some(Confirmation::Overwrite(path))
            }
            Err(refusal) => self.tell(refusal.into()),
        }
    }
}
