//! The title screen, which sets up a game.

use std::io;
use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::look::{BOLD, Look, REVERSED};
use super::page;
use super::screen::{BEAT, Input, Screen};
use super::view::{bold, plain};
use crate::play::{
    FoulPolicy, Keys, Kind, OPENING_RULES, Seat, Settings, Stones, Strength, TimeControl, UndoPolicy,
};
use crate::render::printable;
use crate::rules::word::Word;
use crate::rules::{Color, Rule, Size};

const WIDTH: u16 = 52;
/// The column of the `<` before each value.
const VALUES: u16 = 16;
const LONGEST_NAME: usize = 24;

pub enum Start {
    New(Box<Settings>),
    Resume,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Start,
    Resume,
    Rule,
    Size,
    Player(Color),
    Name(Color),
    Level,
    First,
    Opening,
    Fouls,
    Clock,
    Undo,
    Stones,
    Keys,
}

const ROWS: [Row; 16] = {
    use Color::{Black, White};
    use Row::*;
    [
        Start,
        Resume,
        Rule,
        Size,
        Player(Black),
        Name(Black),
        Player(White),
        Name(White),
        Level,
        First,
        Opening,
        Fouls,
        Clock,
        Undo,
        Stones,
        Keys,
    ]
};

/// Moves a value on by `by` places among its choices, going round.
fn cycle<T: PartialEq>(value: &mut T, choices: impl IntoIterator<Item = T>, by: isize) {
    let mut choices: Vec<T> = choices.into_iter().collect();
    let at = choices.iter().position(|choice| choice == value).unwrap_or(0);
    *value = choices.swap_remove((at as isize + by).rem_euclid(choices.len() as isize) as usize);
}

fn cycle_word<T: Word + PartialEq>(value: &mut T, by: isize) {
    cycle(value, T::WORDS.iter().map(|&(_, choice)| choice), by);
}

impl Row {
    fn change(self, settings: &mut Settings, by: isize) {
        match self {
            Self::Start | Self::Resume | Self::Name(_) => {}
            Self::Rule => cycle_word(&mut settings.terms.rule, by),
            Self::Size => cycle(&mut settings.terms.size, (0..=Size::MAX.lines()).filter_map(Size::new), by),
            Self::Player(color) => {
                cycle(&mut settings.player_mut(Seat(color)).kind, [Kind::Person, Kind::Computer], by)
            }
            Self::Level => cycle(&mut settings.strength.level, 1..=Strength::TOP_LEVEL, by),
            Self::First => cycle_word(&mut settings.terms.first, by),
            Self::Opening => {
                cycle(&mut settings.opening_rule, [None].into_iter().chain(OPENING_RULES.map(Some)), by)
            }
            Self::Fouls => cycle_word(&mut settings.fouls, by),
            Self::Clock => {
                // Seconds of main time, byoyomi and increment.
                let usual = [
                    [0, 0, 0],
                    [60, 0, 2],
                    [300, 0, 3],
                    [600, 0, 5],
                    [600, 30, 0],
                    [1200, 60, 0],
                    [3600, 0, 30],
                    [0, 30, 0],
                ];
                let clock =
                    |[main, byoyomi, increment]: [Duration; 3]| TimeControl::new(main, byoyomi, increment);
                cycle(&mut settings.clock, usual.map(|seconds| clock(seconds.map(Duration::from_secs))), by);
            }
            Self::Undo => cycle_word(&mut settings.undo, by),
            Self::Stones => {
                let pairs = [("X", "O"), ("黑", "白"), ("⚫", "⚪"), ("■", "□")];
                let pairs = pairs.map(|(black, white)| Some(Stones::new(black, white)));
                cycle(&mut settings.stones, [None].into_iter().chain(pairs), by);
            }
            Self::Keys => cycle_word(&mut settings.keys, by),
        }
    }

    /// Its label and its value.
    fn shown(self, settings: &Settings, look: &Look) -> (&'static str, String) {
        let or_none = |value: Option<String>| value.unwrap_or("none".into());
        match self {
            Self::Start => ("Start the game", String::new()),
            Self::Resume => ("Resume the last game", String::new()),
            Self::Rule => ("Rule", settings.terms.rule.to_string()),
            Self::Size => ("Size", settings.terms.size.to_string()),
            Self::Player(color) => {
                (color.title(), if settings.is_person(Seat(color)) { "person" } else { "computer" }.into())
            }
            Self::Name(color) => ("  name", settings.player(Seat(color)).name.clone()),
            Self::Level => ("Level", settings.strength.level.to_string()),
            Self::First => ("First move", settings.terms.first.to_string()),
            Self::Opening => ("Opening rule", or_none(settings.opening_rule.map(|rule| rule.to_string()))),
            Self::Fouls => ("Fouls", settings.fouls.to_string()),
            Self::Clock => ("Clock", or_none(settings.clock.map(|clock| clock.to_string()))),
            Self::Undo => ("Undo", settings.undo.to_string()),
            Self::Stones => ("Stones", look.stones(settings.stones.as_ref()).to_string()),
            Self::Keys => ("Keys", settings.keys.to_string()),
        }
    }

    fn meaning(self, settings: &Settings) -> &'static str {
        match self {
            Self::Start | Self::Resume => "Every move is saved at once.",
            Self::Rule => match settings.terms.rule {
                Rule::Freestyle => "Five or more in a row win.",
                Rule::Standard => "Exactly five in a row win.",
                Rule::Renju => "Black may not make a double-three, a double-four or an overline.",
                Rule::Caro => "Exactly five win, unless both ends are blocked.",
                Rule::CaroOverline => "Five win unless both ends are blocked; six or more always do.",
            },
            Self::Size | Self::First | Self::Player(_) => "",
            Self::Name(_) => "Type a name for the record, or leave it empty.",
            Self::Level => "How well the computer plays: 1 is for a child, 5 is its best.",
            Self::Opening => "A start that evens out Black's advantage. The game leads you through it.",
            Self::Fouls => match settings.fouls {
                FoulPolicy::Refuse => "Under renju, a forbidden move is explained and not played.",
                FoulPolicy::Lose => "Under renju, a forbidden move loses at once.",
                FoulPolicy::Claim => "Under renju, a forbidden move loses if White spots it.",
            },
            Self::Clock => "For other times: --time, --byoyomi, --increment.",
            Self::Undo if settings.undo == UndoPolicy::Once => {
                "One take-back a turn, and none after the end."
            }
            Self::Undo => "Whether moves may be taken back.",
            Self::Stones => "For any other two glyphs: --stones.",
            Self::Keys if settings.keys == Keys::Split => {
                "The first player has WASD and Space, the second the arrows and Enter."
            }
            Self::Keys => "Either player may use any key.",
        }
    }
}

struct Title {
    settings: Settings,
    look: Look,
    rows: Vec<Row>,
    chosen: usize,
    /// Where the rows were last drawn, and the first of them.
    drawn: (Rect, usize),
}

/// Lets the players change these settings; `None` if they leave instead.
pub fn title(settings: Settings, can_resume: bool, look: Look) -> io::Result<Option<Start>> {
    let mut screen = Screen::open()?;
    let rows = ROWS.into_iter().filter(|&row| can_resume || row != Row::Resume).collect();
    let mut title = Title { settings, look, rows, chosen: 0, drawn: Default::default() };
    loop {
        screen.draw(|frame| title.draw(frame))?;
        let input = loop {
            if let Some(input) = screen.input(BEAT)? {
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
            _ if confirms && title.settings.fault().is_none() => {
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
                name.extend(Some(c).filter(|_| name.chars().count() < LONGEST_NAME));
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
        let stones = self.look.stones(self.settings.stones.as_ref());
        let five = |color: Color| {
            Span::styled(format!(" {0} {0} {0} {0} {0} ", stones.glyph(color)), self.look.stone(color))
        };
        let name = Span::styled("  G O M O K U  ", BOLD);
        frame.render_widget(Line::from(vec![five(Color::Black), name, five(Color::White)]), banner);
        let first = (self.chosen + 1).saturating_sub(rows.height.into());
        let lines: Vec<Line> = self.rows.iter().skip(first).map(|&row| self.line(row)).collect();
        frame.render_widget(Paragraph::new(lines), rows);
        let text = self.settings.fault().map_or(plain(self.row().meaning(&self.settings)), bold);
        frame.render_widget(Paragraph::new(page::wrap(&[text], area.width)), meaning);
        let help = [("arrows", "choose and change"), ("Enter", "start"), ("Esc", "quit")];
        frame.render_widget(Paragraph::new(page::key_lines(&help, area.width)), keys);
        self.drawn = (rows, first);
    }

    fn line(&self, row: Row) -> Line<'static> {
        let ((label, value), is_chosen) = (row.shown(&self.settings, &self.look), row == self.row());
        let value = match row {
            Row::Start | Row::Resume => value,
            Row::Name(_) => {
                format!("  {}{}", printable(&value), if is_chosen { "_" } else { "" })
            }
            _ => format!("< {value} >"),
        };
        let (mark, style) =
            if is_chosen { (self.look.glyph("▸", ">"), REVERSED) } else { (" ", Style::new()) };
        Line::styled(format!("{mark} {label:<0$}{value} ", usize::from(VALUES) - 2), style)
    }
}
