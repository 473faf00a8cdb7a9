//! The title screen, which sets up a game.

mod row;

use std::io;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use row::{ROWS, Row};

use super::page::{self, bold, key, plain};
use super::screen::{Input, POLL_INTERVAL, Screen};
use super::theme::{BOLD, REVERSED, Theme};
use crate::message::keys::{KeyJob, KeyName};
use crate::play::{Seat, Settings};
use crate::render::printable;
use crate::rules::Color;

const WIDTH: u16 = 52;
/// The column of the `<` before each value.
const VALUES: u16 = 16;
const MAX_NAME_LENGTH: usize = 24;

pub enum Start {
    New(Box<Settings>),
    Resume,
}

struct Title {
    settings: Settings,
    theme: Theme,
    rows: Vec<Row>,
    chosen: usize,
    /// Where the rows were last drawn, and the first of them.
    drawn: (Rect, usize),
}

/// Lets the players change these settings; `None` if they leave instead.
pub fn title(settings: Settings, can_resume: bool, theme: Theme) -> io::Result<Option<Start>> {
    let mut screen = Screen::open()?;
    let rows = ROWS.into_iter().filter(|&row| can_resume || row != Row::Resume).collect();
    let mut title = Title { settings, theme, rows, chosen: 0, drawn: Default::default() };
    loop {
        screen.draw(|frame| title.draw(frame))?;
        let input = loop {
            if let Some(input) = screen.input(POLL_INTERVAL)? {
                break input;
            }
        };
        let is_naming = matches!(title.row(), Row::Name(_));
        let confirms = match input {
            Input::Interrupt | Input::Key(KeyCode::Esc) => return Ok(None),
            Input::Key(KeyCode::Char('q')) if !is_naming => return Ok(None),
            Input::Key(key) => title.press(key),
            Input::Click(at) => title.click(at),
            _ => false,
        };
        match title.row() {
            Row::Resume if confirms => return Ok(Some(Start::Resume)),
            _ if confirms && title.settings.problem().is_none() => {
                for player in &mut title.settings.players {
                    player.name = player.name.trim().into();
                }
                return Ok(Some(Start::New(Box::new(title.settings))));
            }
            _ => {}
        }
    }
}

impl Title {
    fn row(&self) -> Row {
        self.rows[self.chosen]
    }

    /// Says whether the key starts the game.
    fn press(&mut self, key: KeyCode) -> bool {
        let (row, count) = (self.row(), self.rows.len());
        match (key, row) {
            (KeyCode::Enter, Row::Name(_)) => self.chosen += 1,
            (KeyCode::Enter, _) | (KeyCode::Char(' '), Row::Start | Row::Resume) => return true,
            (KeyCode::Char(c), Row::Name(color)) => {
                let name = &mut self.settings.player_mut(Seat(color)).name;
                name.extend(Some(c).filter(|_| name.chars().count() < MAX_NAME_LENGTH));
            }
            (KeyCode::Backspace, Row::Name(color)) => drop(self.settings.player_mut(Seat(color)).name.pop()),
            (KeyCode::Down | KeyCode::Tab | KeyCode::Char('s'), _) => self.chosen = (self.chosen + 1) % count,
            (KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w'), _) => {
                self.chosen = (self.chosen + count - 1) % count
            }
            (KeyCode::Right | KeyCode::Char('d' | ' '), _) => row.change(&mut self.settings, 1),
            (KeyCode::Left | KeyCode::Char('a'), _) => row.change(&mut self.settings, -1),
            _ => {}
        }
        false
    }

    /// Says whether the click starts the game.
    fn click(&mut self, at: Position) -> bool {
        let (area, first) = self.drawn;
        if !area.contains(at) {
            return false;
        }
        self.chosen = (first + usize::from(at.y - area.y)).min(self.rows.len() - 1);
        if let Some(past) = (at.x - area.x).checked_sub(VALUES) {
            self.row().change(&mut self.settings, if past < 2 { -1 } else { 1 });
        }
        matches!(self.row(), Row::Start | Row::Resume)
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.drawn = Default::default();
        if page::is_too_small(frame) {
            return;
        }
        let count = self.rows.len() as u16;
        let area = frame.area().centered(Constraint::Length(WIDTH), Constraint::Length(count + 7));
        let parts =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2), Constraint::Length(1)];
        let [banner, rows, meaning, keys] = Layout::vertical(parts).spacing(1).areas(area);
        let stones = self.theme.stones(self.settings.stones.as_ref());
        let five = |color: Color| {
            Span::styled(format!(" {0} {0} {0} {0} {0} ", stones.glyph(color)), self.theme.stone(color))
        };
        let name = Span::styled("  G O M O K U  ", BOLD);
        frame.render_widget(Line::from(vec![five(Color::Black), name, five(Color::White)]), banner);
        let first = (self.chosen + 1).saturating_sub(rows.height.into());
        let lines: Vec<Line> = self.rows.iter().skip(first).map(|&row| self.line(row)).collect();
        frame.render_widget(Paragraph::new(lines), rows);
        let text =
            self.settings.problem().map(bold).or_else(|| self.row().meaning(&self.settings).map(plain));
        frame.render_widget(Paragraph::new(page::wrap(text.as_slice(), area.width)), meaning);
        let help = [
            (KeyName::Arrows, KeyJob::ChooseAndChange),
            (key("Enter"), KeyJob::Start),
            (key("Esc"), KeyJob::Quit),
        ];
        frame.render_widget(Paragraph::new(page::key_lines(&help, area.width)), keys);
        self.drawn = (rows, first);
    }

    fn line(&self, row: Row) -> Line<'static> {
        let ((label, value), is_chosen) = (row.shown(&self.settings, &self.theme), row == self.row());
        let value = match row {
            Row::Start | Row::Resume => value,
            Row::Name(_) => {
                format!("  {}{}", printable(&value), if is_chosen { "_" } else { "" })
            }
            _ => format!("< {value} >"),
        };
        let (mark, style) =
            if is_chosen { (self.theme.glyph("▸", ">"), REVERSED) } else { (" ", Style::new()) };
        // A name is indented under its player.
        let label = if matches!(row, Row::Name(_)) { format!("  {label}") } else { label.to_string() };
        Line::styled(format!("{mark} {label:<0$}{value} ", usize::from(VALUES) - 2), style)
    }
}
