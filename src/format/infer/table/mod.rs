//! Reading a table: a header row, and a row for each move.

mod header;
mod row;

pub(in crate::format) use header::HEADERS;
use header::HeaderRow;
pub(crate) use header::is_color_or_column;
use row::{take_row, unquoted};

use super::game::{Conventions, LoggedGame};
use super::moves::{Leftovers, MAX_MOVES};
use super::other_lines::{OtherLine, Place};
use super::players::Players;
use super::reading::Reading;
use super::roles::Layout;
use crate::format::codec::{Grammar, Sample};
use crate::format::explain::{LineKind, Marks};
use crate::format::loss::GAME_HEADER;
use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::format::sheet::unguarded;
use crate::format::text::lex::{self, span_of};
use crate::format::text::line;
use crate::format::text::phrase::{self, NO_PLAYERS};
use crate::format::text::prose::state_fact;
use crate::format::text::skeleton::whole_number;
use crate::format::text::token::Token;
use crate::format::text::vocabulary::Meaning;
use crate::record::{Code, Diagnostic, Header, Note, Record};

const SAMPLE_ROWS: usize = 200;

pub(in crate::format) struct Table {
    header: HeaderRow,
    layout: Layout,
    conventions: Conventions,
    /// The file above its header row. What that states holds for each of the games.
    top: String,
    /// The cells of a small table about the game that stands in the top, as `name: value`.
    top_fields: Vec<String>,
    /// The columns that no record has a place for.
    lost_columns: Vec<usize>,
    /// Whether the rows have points where the header row says.
    pub has_points: bool,
}

impl Table {
    /// `lines` are the first lines of the sample that may be its header row.
    pub fn learn<'a>(sample: &Sample, lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let header = HeaderRow::find(sample.text, lines.filter(|line| !sample.options.ignores(line)))?;
        let top = &sample.text[..header.start];
        let mut rest = sample.complete_lines().get(header.start + header.text.len()..).unwrap_or_default();
        let mut rows: Vec<(&str, Vec<&str>)> = Vec::new();
        while !rest.is_empty() && rows.len() < SAMPLE_ROWS {
            let mut cells = Vec::new();
            let text = take_row(&mut rest, header.delimiter, &mut cells);
            let is_data =
                cells.iter().filter(|cell| !cell.is_empty()).count() > 1 || cells.len() == header.names.len();
            if is_data
                && text.contains(char::is_numeric)
                && line::remark(text).is_none()
                && !sample.options.ignores(text)
            {
                cells.resize(header.names.len(), "");
                rows.push((text, cells));
            }
        }
        let cells = Vec::from_iter(rows.iter().map(|(_, cells)| cells.as_slice()));
        let is_named = |layout: &Layout| {
            let mut labels = layout.reading.slots().into_iter().map(|slot| header.columns[slot].label);
            !matches!(layout.reading, Reading::Cell(slot) if header.columns[slot].label.is_some_and(Meaning::is_axis))
                && labels.all(|label| {
                    label.is_some_and(|label| {
                        label.is_axis() || matches!(label, Meaning::Point | Meaning::Move)
                    })
                })
        };
        let found = Layout::find(&header.columns, &cells, 1).filter(is_named);
        let has_points = found.is_some()
            || rows.is_empty()
            || cells.iter().take(5).any(|row| header.reading.point(row).is_some());
        let layout = found.unwrap_or_else(|| Layout::by_names(&header.columns, header.reading));
        let moves = Vec::from_iter(rows.iter().filter_map(|(text, cells)| layout.read(text, cells)));
        let top_fields = top_fields(top, header.delimiter);
        let stated = lex::filled_lines(top).chain(top_fields.iter().map(String::as_str));
        let mut conventions = Conventions::new(sample, &moves, None, stated);
        conventions.numbers_run_on = second_game_counts_on(&header, &layout, &cells)
            .unwrap_or_else(|| header.game.is_some() && layout.has_unnamed_counter(&header.columns));
        let is_kept = |slot: usize| {
            layout.is_part_of_move(slot)
                || [header.game, header.comment].contains(&Some(slot))
                || header.headers.iter().any(|&(at, _)| at == slot)
        };
        let lost_columns = (0..header.names.len()).filter(|&slot| !is_kept(slot)).collect();
        Some(Self { top: top.into(), top_fields, lost_columns, has_points, header, layout, conventions })
    }

    pub fn width(&self) -> usize {
        self.header.names.len()
    }

    /// Splits a game's text into the top, which only the first game has, and the rows.
    fn rows_of<'a>(&'a self, text: &'a str) -> (&'a str, &'a str) {
        let is_first = text.starts_with(&self.top) && text[self.top.len()..].starts_with(&self.header.text);
        if is_first { text.split_at(self.top.len()) } else { (&self.top, text) }
    }

    /// Whether a row says nothing: it is empty, drawn, or the header row.
    fn is_blank(&self, row: &str, cells: &[&str]) -> bool {
        cells.iter().all(|cell| cell.is_empty()) || line::is_decoration(row.trim()) || row == self.header.text
    }

    fn add_top<'a>(&'a self, top: &'a str, game: &mut LoggedGame<'a>) {
        let set_apart = |text, place| OtherLine { is_set_apart: true, ..OtherLine::new(text, place, 0) };
        self.top_fields.iter().for_each(|field| game.add_other(set_apart(field, Place::Field)));
        let mut cells = Vec::new();
        for line in lex::filled_lines(top).filter(|line| !self.conventions.options.ignores(line)) {
            take_row(&mut &*line, self.header.delimiter, &mut cells);
            let is_in_field =
                |cell: &&str| self.top_fields.iter().any(|field| field.split(": ").any(|part| part == *cell));
            match line::remark(line) {
                Some(remark) => game.add_remark(remark),
                None if cells.len() > 1 && cells.iter().any(is_in_field) => {}
                None => game.add_other(set_apart(line, Place::Line)),
            }
        }
    }

    /// Takes a row that is no move. Fails if it should have been one.
    fn add_other<'a>(
        &self,
        row: &'a str,
        cells: &[&str],
        game: &mut LoggedGame<'a>,
    ) -> Result<(), Diagnostic> {
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let line = row.trim().trim_end_matches(char::from(self.header.delimiter));
        let is_words = filled == 1 && !row.contains(char::is_numeric);
        let states = || {
            line::labelled(line).is_some()
                || !phrase::facts(line, NO_PLAYERS).is_empty()
                || phrase::tells_result(line)
        };
        if !is_words && (filled > 3 || row.starts_with(char::is_numeric) || !states()) {
            let error = lex::unexpected(game.text, row, Expected::Move).help(ReadHelp::RowNeedsPoint);
            return Err(error.on_move(game.moves.len() + 1));
        }
        game.add_other(OtherLine::new(line, Place::Line, game.moves.len()));
        Ok(())
    }

    /// Fails a row that holds more than its columns show.
    fn check_shape(&self, text: &str, row: &str, cells: &[&str]) -> Result<(), Diagnostic> {
        let error = |error: ReadError| Diagnostic::error(Code::Syntax, error).at(span_of(text, row));
        if cells.last().is_some_and(|last| last.starts_with('"'))
            && row.contains('\n')
            && row.matches('"').count() % 2 == 1
        {
            return Err(error(ReadError::OpenQuote).help(ReadHelp::CloseWith { bracket: '"' }));
        }
        if cells.iter().skip(self.width()).any(|cell| !cell.is_empty()) {
            return Err(error(ReadError::TooManyCells).help(ReadHelp::RowAMove));
        }
        Ok(())
    }

    /// Takes the headers that a row gives. Later rows repeat the first's, but for a result that comes last.
    fn read_headers<'a>(
        &self,
        text: &str,
        row: &'a str,
        cells: &[&'a str],
        held: &mut [&'a str],
        record: &mut Record,
    ) -> Result<(), Diagnostic> {
        for (&(column, header), held) in self.header.headers.iter().zip(held) {
            let cell = cells.get(column).copied().unwrap_or_default();
            if cell.is_empty() || cell == std::mem::replace(held, cell) {
                continue;
            }
            let value = unquoted(cell);
            let value = unguarded(&value);
            let error = |error: ReadError| Diagnostic::error(Code::Header, error).at(span_of(text, row));
            if is_in_own_words(header, value) {
                continue;
            } else if !record.has(header) {
                let added = record.add_header(header.as_str(), value, span_of(text, row));
                added.map_err(|why| error(ReadError::Header { error: why }).help(ReadHelp::FixCell))?;
            } else if !record.value(header).is_some_and(|stated| stated.eq_ignore_ascii_case(value)) {
                return Err(
                    error(ReadError::HeaderChanges { header: header.as_str() }).help(ReadHelp::AddGameColumn)
                );
            }
        }
        Ok(())
    }

    /// Takes the last value of each such column that is in a student's own words, as `Aoi wins` is.
    fn read_own_words(&self, text: &str, held: &[&str], players: &Players, record: &mut Record) {
        for (&(column, header), &value) in self.header.headers.iter().zip(held) {
            if value.is_empty() || !is_in_own_words(header, value) {
                continue;
            }
            let name = &self.header.names[column];
            // Under `result`, a number is as often a reward as a player.
            let is_reward = name.eq_ignore_ascii_case("result") && !value.contains(char::is_alphabetic);
            let fact = phrase::fact(name, value, &|word: &Token| players.color_of_word(word));
            if let Some(fact) = fact
                && !is_reward
            {
                let contradiction = state_fact(fact, span_of(text, value), record.move_count(), record);
                contradiction.into_iter().for_each(|error| record.report(error));
            }
            record.add_foreign(header.as_str(), value);
        }
    }
}

/// Whether two cells name one game, as `1`, `1.0` and `１` do.
fn is_same_name(one: &str, other: &str) -> bool {
    // A number that is too long to hold, such as a time, is only text.
    let number =
        |name: &str| whole_number(name).filter(|number| number.unsigned_abs() < i32::MAX.unsigned_abs());
    one == other || number(one).is_some_and(|one| number(other) == Some(one))
}

fn is_number(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Finds where a game is followed by another of the same name: the moves count from 1 again.
#[derive(Default)]
struct Rematch<'a> {
    /// How the game's first row starts, as in `final,1,`.
    first_row: Option<&'a str>,
    is_past_first_move: bool,
}

impl<'a> Rematch<'a> {
    /// `columns` are those of the game's name and of the move's number.
    fn of(row: &'a str, cells: &[&'a str], columns: Option<(usize, usize)>) -> Self {
        let first_row = match columns {
            Some((0, 1)) if cells.get(1) == Some(&"1") => row.get(..lex::offset(row, cells[1]) + 2),
            _ => None,
        };
        Self { first_row, is_past_first_move: false }
    }

    fn begins_at(&mut self, line: &str) -> bool {
        let Some(first_row) = self.first_row else { return false };
        let is_first_move = line.starts_with(first_row);
        self.is_past_first_move |= !is_first_move;
        is_first_move && self.is_past_first_move
    }
}

fn is_in_own_words(header: Header, value: &str) -> bool {
    matches!(header, Header::Result | Header::Reason | Header::First) && !header.accepts(value)
}

/// A row of names over a row of values.
fn top_fields(top: &str, delimiter: u8) -> Vec<String> {
    let cells = |line| {
        let mut cells = Vec::new();
        take_row(&mut { line }, delimiter, &mut cells);
        cells
    };
    let rows: Vec<Vec<&str>> = lex::filled_lines(top).map(cells).collect();
    let stacked = rows.windows(2).flat_map(|two| two[0].iter().zip(&two[1]));
    let fields = stacked.map(|(name, value)| format!("{name}: {value}"));
    fields.filter(|field| phrase::whole_facts(field, NO_PLAYERS).is_some()).collect()
}

/// Whether the second game's numbers go on from the first's. `None` if the rows have no second game, or no numbers.
fn second_game_counts_on(header: &HeaderRow, layout: &Layout, rows: &[&[&str]]) -> Option<bool> {
    let (game, counter) = header.game.zip(layout.counter)?;
    let [last, next] = rows.array_windows().find(|[last, next]| !is_same_name(last[game], next[game]))?;
    Some(whole_number(next[counter])? > whole_number(last[counter])?)
}

impl Grammar for Table {
    fn is_lettered(&self) -> bool {
        self.conventions.is_lettered()
    }

    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        let (_, mut rest) = self.rows_of(text);
        let split = self.conventions.options.split.as_ref();
        let (mut game, mut split_name) = (None, None);
        let mut has_rows = false;
        // A row that starts as the last one did, up to the end of its game's name, is of that game.
        let mut same_start = None;
        let mut rematch = Rematch::default();
        let mut cells = Vec::new();
        while !rest.is_empty() {
            let start = text.len() - rest.len();
            let (line, below) = line::split(rest).or(whole.then_some((rest, "")))?;
            if rematch.begins_at(line) {
                return Some(start);
            }
            let is_plain = split.is_none() && memchr::memchr(b'"', line.as_bytes()).is_none();
            let is_same_game = match same_start {
                Some(same_start) => line.starts_with(same_start),
                None => self.header.game.is_none() && has_rows && line != self.header.text,
            };
            if is_plain && is_same_game {
                rest = below;
                continue;
            }
            let row = take_row(&mut rest, self.header.delimiter, &mut cells);
            if !whole && rest.is_empty() {
                return None;
            }
            let is_split = split.is_some_and(|split| split.begins_game(row.trim(), &mut split_name));
            if has_rows && (is_split || row == self.header.text) {
                return Some(start);
            }
            if self.is_blank(row, &cells)
                || line::remark(row).is_some()
                || self.conventions.options.ignores(row)
            {
                continue;
            }
            let name = self
                .header
                .game
                .and_then(|column| cells.get(column).copied())
                .filter(|name| !name.is_empty());
            if let Some(name) = name
                && (cells.len() >= self.width() || self.layout.reading.point(&cells).is_some())
            {
                if !is_same_name(game.get_or_insert(name), name)
                    && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
                {
                    return Some(start);
                }
                if !has_rows && !is_number(name) {
                    rematch = Rematch::of(row, &cells, self.header.game.zip(self.layout.counter));
                }
                same_start = row.get(..lex::offset(row, name) + name.len() + 1);
            }
            has_rows = true;
        }
        None
    }

    fn is_gap(&self, text: &str) -> bool {
        let says_nothing = |line: &str| {
            line::is_decoration(line) || line::remark(line).is_some() || line == self.header.text.trim()
        };
        lex::filled_lines(self.rows_of(text).1).all(says_nothing)
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        self.explain(text, record, &mut Marks::none())
    }

    fn explain(&self, text: &str, record: &mut Record, marks: &mut Marks) -> Result<(), Diagnostic> {
        let (top, mut rest) = self.rows_of(text);
        let mut game = LoggedGame::new(text);
        game.moves.reserve(64);
        self.add_top(top, &mut game);
        let mut leftovers = Leftovers::new(&self.layout);
        let mut held = vec![""; self.header.headers.len()];
        let mut comments: Vec<(usize, &str)> = Vec::new();
        let mut name = "";
        let mut cells = Vec::with_capacity(self.width());
        let mut outcome = Ok(());
        while !rest.is_empty() && game.moves.len() <= MAX_MOVES && outcome.is_ok() {
            let row = take_row(&mut rest, self.header.delimiter, &mut cells);
            let cell = |column: Option<usize>| {
                column.and_then(|column| cells.get(column).copied()).unwrap_or_default()
            };
            if self.conventions.options.ignores(row) {
                marks.add(text, row, LineKind::Ignored);
                game.add_remark(row);
                continue;
            } else if let Some(remark) = line::remark(row) {
                game.add_remark(remark.trim_end().trim_end_matches(char::from(self.header.delimiter)));
                continue;
            }
            let played = if row == self.header.text { None } else { self.layout.read(row, &cells) };
            // Our own table has such a row for a game with no move.
            let stands_for_game = || {
                cells.len() == self.width()
                    && self.header.names.iter().zip(&cells).any(|(name, cell)| name == "move" && *cell == "0")
                    && self.layout.reading.slots().iter().all(|&slot| cells[slot].is_empty())
            };
            if played.is_none() && !stands_for_game() {
                if self.is_blank(row, &cells) {
                    marks.add(text, row, LineKind::Boundary);
                } else {
                    outcome = self.add_other(row, &cells, &mut game);
                }
                continue;
            }
            self.check_shape(text, row, &cells)?;
            self.read_headers(text, row, &cells, &mut held, record)?;
            name = if name.is_empty() { cell(self.header.game) } else { name };
            record.implied.has_other_columns |=
                self.lost_columns.iter().any(|&column| !cell(Some(column)).is_empty());
            if let Some(played) = played {
                comments.extend(
                    Some((game.moves.len(), cell(self.header.comment)))
                        .filter(|(_, comment)| !comment.is_empty()),
                );
                leftovers.add(&played, &cells);
                game.moves.push(played);
            }
        }
        let players = game.finish(&self.conventions, record, marks)?;
        leftovers.check(text, record);
        self.read_own_words(text, &held, &players, record);
        if !comments.is_empty() {
            let nodes = Vec::from_iter(record.main_line());
            for (index, comment) in comments {
                record.add_note(
                    nodes.get(index).copied().unwrap_or(crate::record::Node::ROOT),
                    Note::Comment(unguarded(&unquoted(comment))),
                );
            }
        }
        // Games are numbered when they are written, so only a name needs keeping.
        if !is_number(name) {
            let _ = record.add_other(GAME_HEADER, unguarded(&unquoted(name)));
        }
        outcome
    }
}
