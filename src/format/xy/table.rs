//! A table with a row a move, as spreadsheets save it.

use std::borrow::Cow;

use csv_core::ReadFieldResult;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::multi::many1_count;
use nom::sequence::terminated;

use super::columns::{Columns, Points};
use super::numbering::Numbering;
use super::origin;
use crate::format::axes::Axes;
use crate::format::codec::{Grammar, Sample};
use crate::format::lex::{self, span_of, whole};
use crate::format::sheet::unguarded;
use crate::format::{Origin, ReadOptions, Rows, native};
use crate::record::{Code, Coord, Diagnostic, Header, Node, Note, Record, Seconds, Span};
use crate::rules::{Color, Size};

pub(super) struct Table {
    columns: Columns,
    options: ReadOptions,
    /// `None` where nothing shows it.
    origin: Option<Origin>,
    is_lettered: bool,
    /// Whether `B` and `W` are colours, and not two players' initials.
    has_color_letters: bool,
    /// Native headers above the table, which hold for each of its games.
    headers: Vec<String>,
}

struct Row<'a> {
    text: &'a str,
    cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim())
    }
}

/// A whole number, which a spreadsheet may have given decimals.
fn whole_number(cell: &str) -> Option<i32> {
    whole(
        terminated(lex::integer, opt((one_of(".,"), many1_count(one_of("0"))))),
        cell.trim_matches(['(', ')']),
    )
}

/// The first row, and what follows it.
fn split_row(text: &str, delimiter: u8) -> (Row<'_>, &str) {
    const MOST_CELLS: usize = 1000;
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    if delimiter == b' ' {
        return (
            Row { text: line, cells: line.split_whitespace().take(MOST_CELLS).map(Cow::from).collect() },
            rest,
        );
    }
    if !line.contains('"') {
        return (
            Row {
                text: line,
                cells: line.split(char::from(delimiter)).take(MOST_CELLS).map(Cow::from).collect(),
            },
            rest,
        );
    }
    // Only a row with quotes needs the full parser, and it may span lines.
    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut cells, mut cell, mut read, mut buffer) = (Vec::new(), Vec::new(), 0, [0; 256]);
    loop {
        let (result, taken, written) = parser.read_field(&text.as_bytes()[read..], &mut buffer);
        read += taken;
        cell.extend(&buffer[..written]);
        if let ReadFieldResult::Field { .. } = result {
            cells.extend(
                (cells.len() < MOST_CELLS).then(|| String::from_utf8_lossy(&cell).into_owned().into()),
            );
            cell.clear();
        }
        if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
            let (row, rest) = text.split_at(text.ceil_char_boundary(read));
            return (Row { text: row.trim_end_matches('\n'), cells }, rest);
        }
    }
}

impl Table {
    pub fn new(columns: Columns, sample: &Sample) -> Self {
        let above = lex::filled_lines(&sample.text[..columns.start])
            .map(|line| line.trim_end_matches(lex::is_separator));
        let headers = above.filter(|line| native::is_known_header(line)).map(String::from).collect();
        let (options, origin) = (*sample.options, sample.options.origin);
        let mut table =
            Self { columns, options, origin, is_lettered: true, has_color_letters: false, headers };
        let end = sample.text.rfind('\n').filter(|_| !sample.whole).unwrap_or(sample.text.len());
        let rows = || table.rows(sample.text.get(table.columns.start..end).unwrap_or_default());
        let points: Vec<(i32, i32)> = rows().filter_map(|row| table.numbers(&row)).collect();
        let size_column = table
            .columns
            .headers
            .iter()
            .find(|&&(_, header)| header == Header::Size)
            .map(|&(column, _)| column);
        let mut stated = Record::new();
        table.headers.iter().for_each(|line| _ = native::read_header("", line, &mut stated));
        let in_column = || rows().next()?.cell(size_column).parse().ok();
        let size: Option<Size> = sample.options.size.or(stated.stated().size).or_else(in_column);
        let is_color =
            |cell: &str| cell.is_empty() || whole(alt((lex::color_name, lex::color_letter)), cell).is_some();
        let has_color_letters = rows().all(|row| is_color(row.cell(table.columns.player)));
        table.has_color_letters = has_color_letters;
        table.origin =
            table.origin.or_else(|| origin::proved(points.iter().copied(), size.unwrap_or_default()));
        table.is_lettered = points.is_empty();
        table
    }

    /// The rows that are not empty.
    fn rows<'a>(&self, mut text: &'a str) -> impl Iterator<Item = Row<'a>> {
        let delimiter = self.columns.delimiter;
        let rows = std::iter::from_fn(move || {
            let (row, rest) = split_row(Some(text).filter(|text| !text.is_empty())?, delimiter);
            text = rest;
            Some(row)
        });
        // In the column `game`, `#1` is a number and no remark.
        let game_is_first = self.columns.game == Some(0);
        let is_remark = move |row: &Row| {
            row.text.strip_prefix('#').is_some_and(|rest| !(game_is_first && lex::number(rest).is_ok()))
        };
        rows.filter(move |row| !is_remark(row) && row.cells.iter().any(|cell| !cell.trim().is_empty()))
    }

    /// A row's point, if it is two numbers.
    fn numbers(&self, row: &Row) -> Option<(i32, i32)> {
        let (x, y) = match self.columns.points {
            Points::Numbered(x, y) => (row.cell(x), row.cell(y)),
            Points::Named(both) => {
                row.cell(both).trim_matches(['(', ')', '[', ']']).split_once([',', ' '])?
            }
        };
        whole_number(x.trim()).zip(whole_number(y.trim()))
    }

    /// `Ok(None)` for a row that only stands for a game with no move.
    fn coord(&self, row: &Row, size: Size) -> Result<Option<Coord>, ()> {
        let first = i32::from(self.origin == Some(Origin::One));
        let named = match (self.numbers(row), self.columns.points) {
            (Some((-1, -1)), _) => return Ok(Some(Coord::PASS)),
            (Some((x, y)), _) => {
                return Ok(Some(Coord::from_top(x.saturating_sub(first), y.saturating_sub(first), size)));
            }
            (None, Points::Named(column)) => Cow::from(row.cell(column)),
            (None, Points::Numbered(x, _)) if row.cell(x).eq_ignore_ascii_case("pass") => "pass".into(),
            (None, Points::Numbered(x, _)) if row.cell(x).starts_with('-') => return Err(()),
            (None, Points::Numbered(x, y)) => format!("{}{}", row.cell(x), row.cell(y)).into(),
        };
        if named.is_empty() && row.cell(self.columns.number) == "0" {
            return Ok(None);
        }
        whole(lex::played, &named).map(Some).ok_or(())
    }

    /// Takes the headers that a row gives. Later rows repeat the first's, but for a result that comes last.
    fn read_headers(
        &self,
        row: &Row,
        first: Option<&Row>,
        is_last: bool,
        span: Span,
        record: &mut Record,
    ) -> Result<(), Diagnostic> {
        let is_new = |column: usize| {
            !row.cell(column).is_empty() && first.is_none_or(|first| first.cell(column) != row.cell(column))
        };
        for &(column, header) in self.columns.headers.iter().filter(|&&(column, _)| is_new(column)) {
            let value = unguarded(row.cell(column));
            let is_ending = matches!(header, Header::Result | Header::Reason);
            // Such a column may be the student's own, with words of their own.
            if (is_ending || header == Header::First) && !header.accepts(value) {
                (first.is_none() || is_last).then(|| record.add_foreign(header.as_str(), value));
            } else if first.is_none() || (is_ending && !record.has(header)) {
                let added = record.add_header(header.as_str(), value, span);
                added.map_err(|error| {
                    let fault = Diagnostic::error(Code::Header, error.to_string());
                    fault.help("mend the cell, or rename the column if it means something else").at(span)
                })?;
            } else if !record.value(header).is_some_and(|stated| stated.eq_ignore_ascii_case(value)) {
                let fault =
                    Diagnostic::error(Code::Header, format!("{header} changes in the middle of the game"));
                return Err(fault.help("for several games in one table, add a column `game`").at(span));
            }
        }
        Ok(())
    }

    /// Fails a row that holds more than its columns show.
    fn check_shape(&self, row: &Row, text: &str) -> Result<(), Diagnostic> {
        let fault = |message: &str| Diagnostic::error(Code::Syntax, message).at(span_of(text, row.text));
        if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
            return Err(fault("a quote in this row is never closed").help("end the cell with `\"`"));
        }
        if (self.columns.count..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
            return Err(fault("this row has more cells than the header row")
                .help("give each move a row, and each column a name"));
        }
        Ok(())
    }

    /// The colour that a cell such as `white` or `White (Bo)` names.
    fn color(&self, player: &str) -> Option<Color> {
        let mut words = player.split(|c: char| !c.is_alphabetic());
        words
            .find_map(|word| whole(lex::color_name, word))
            .or(whole(lex::color_letter, player).filter(|_| self.has_color_letters))
    }
}

impl Grammar for Table {
    fn start(&self) -> usize {
        self.columns.start
    }

    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        let column = self.columns.game?;
        let mut rows = self.rows(text).filter(|row| !row.cell(column).is_empty());
        let first = rows.next()?;
        let next = span_of(text, rows.find(|row| row.cell(column) != first.cell(column))?.text).range();
        (whole || next.end < text.len()).then_some(next.start)
    }

    fn is_gap(&self, text: &str) -> bool {
        self.rows(text).next().is_none()
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let (mut node, mut first_player, mut numbering) = (Node::ROOT, None, Numbering::new());
        self.headers.iter().try_for_each(|line| native::read_header(text, line, record))?;
        let first = self.rows(text).next();
        let mut rows = self.rows(text).enumerate().peekable();
        while let Some((index, row)) = rows.next() {
            let (span, number) = (span_of(text, row.text), record.move_count() + 1);
            self.check_shape(&row, text)?;
            self.read_headers(
                &row,
                first.as_ref().filter(|_| index > 0),
                rows.peek().is_none(),
                span,
                record,
            )?;
            let help = "the row needs a point, as two whole numbers or as in h8";
            let not_a_move =
                |()| lex::unexpected(text, row.text, "a move").help(help).about_move(number, record.first());
            let Some(coord) = self.coord(&row, self.options.board(record)).map_err(not_a_move)? else {
                continue;
            };
            if let Some(written) = whole_number(row.cell(self.columns.number).trim_end_matches('.'))
                && let Err(due) = numbering.check(written, record.move_count(), record.first())
            {
                let fault = Diagnostic::error(
                    Code::MoveNumber,
                    format!("it is numbered {written}, where {due} was due"),
                );
                let help =
                    "a row is missing or out of order; for several games in one table, add a column `game`";
                record.report(fault.help(help).about_move(number, record.first()).at(span));
            }
            let player = row.cell(self.columns.player);
            // Players that are numbers, signs or names are told apart by who starts.
            let color = self.color(player).filter(|_| first_player.is_none());
            let starter = record.first();
            let by_order = || {
                starter.after(usize::from(*first_player.get_or_insert_with(|| player.to_owned()) != player))
            };
            node = record.add_coord(
                node,
                coord,
                (!player.is_empty()).then(|| color.unwrap_or_else(by_order)),
                span,
            );
            if let Some(time) = Seconds::parse(row.cell(self.columns.time)) {
                record.add_note(node, Note::Time(time));
            }
            if !row.cell(self.columns.comment).is_empty() {
                record.add_note(node, Note::Comment(unguarded(row.cell(self.columns.comment))));
            }
        }
        Ok(())
    }

    fn axes(&self) -> Option<Axes> {
        Some(if self.is_lettered { Axes::LETTER_AND_ROW } else { Axes::coded(Rows::Top) })
    }

    fn doubt(&self) -> Option<Diagnostic> {
        self.columns.doubt.clone().or_else(|| self.origin.is_none().then(origin::assumed))
    }
}
