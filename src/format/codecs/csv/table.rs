//! Reading the games of a table.

use std::borrow::Cow;

use nom::Parser;

use super::columns::{Columns, Points};
use super::row::{Row, pair, split_row, whole_number};
use crate::format::codec::{Grammar, Sample};
use crate::format::options::{Origin, ReadOptions};
use crate::format::sheet::unguarded;
use crate::format::text::account::{self, Likeness, Role};
use crate::format::text::lex::{self, quoted, span_of, whole};
use crate::format::text::numbering::{Number, Numbering};
use crate::format::text::phrase::{self, NO_PLAYERS};
use crate::format::text::prose::{Author, Prose};
use crate::format::text::shape::{alternates, has_no_ascii_letter, restates};
use crate::format::text::token::{self, Token};
use crate::format::text::{line, origin, retraction};
use crate::message::reading::{Expected, ReadFault, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Header, Node, Note, Record, Seconds, Span};
use crate::rules::{Color, Size};

/// Far more than any game has, so that the referee can say what is wrong with a long one.
const MAX_ROWS: usize = 100_000;

pub(super) struct Table {
    columns: Columns,
    options: ReadOptions,
    /// The file up to its first row. What it states holds for each of the games.
    top: String,
    /// The cells of a table about the game that stands in the top, as `name: value`.
    top_fields: Vec<String>,
    /// The size that the top states.
    size: Option<Size>,
    /// `None` where nothing shows it.
    origin: Option<Origin>,
    is_lettered: bool,
    /// Whether `B` and `W` are colours, and not two players' initials.
    has_color_letters: bool,
}

impl Table {
    pub fn new(columns: Columns, sample: &Sample) -> Self {
        let (options, top) = (*sample.options, sample.text[..columns.start].to_owned());
        let mut table = Self {
            columns,
            options,
            top,
            top_fields: Vec::new(),
            size: None,
            origin: None,
            is_lettered: true,
            has_color_letters: false,
        };
        table.top_fields = table.find_top_fields();
        let mut stated = Record::new();
        table.read_top("", &table.top, &mut stated).state_facts(NO_PLAYERS, &options, &mut stated);
        table.size = stated.stated().size;
        let rows: Vec<Row> = table.rows(sample.complete_lines()).collect();
        let points: Vec<(i32, i32)> = rows.iter().filter_map(|row| table.numbers(row)).collect();
        let size_column = table
            .columns
            .headers
            .iter()
            .find(|&&(_, header)| header == Header::Size)
            .map(|&(column, _)| column);
        let size = options.size.or(table.size).or_else(|| rows.first()?.cell(size_column).parse().ok());
        let is_color =
            |cell: &str| cell.is_empty() || whole(token::color_name.or(token::color_letter), cell).is_some();
        table.has_color_letters = rows.iter().all(|row| is_color(row.cell(table.columns.player)));
        table.origin =
            options.origin.or_else(|| origin::proved(points.iter().copied(), size.unwrap_or_default()));
        table.is_lettered = points.is_empty();
        table
    }

    pub fn has_points(&self, text: &str) -> bool {
        let has_point = |row: Row| self.coord(&row, Size::STANDARD).is_ok();
        self.rows(text).next().is_none() || self.rows(text).take(5).any(has_point)
    }

    /// The lines above the header row.
    fn top_lines(top: &str) -> impl Iterator<Item = &str> + Clone {
        lex::filled_lines(top.trim_end().rsplit_once('\n').map_or("", |(above, _)| above))
            .filter(|line| !line.starts_with("sep="))
    }

    /// A row of names over a row of values.
    fn find_top_fields(&self) -> Vec<String> {
        let rows: Vec<Row> =
            Self::top_lines(&self.top).map(|line| split_row(line, self.columns.delimiter).0).collect();
        let stacked = rows.windows(2).flat_map(|two| two[0].cells.iter().zip(&two[1].cells));
        let fields = stacked.map(|(name, value)| format!("{}: {}", name.trim(), value.trim()));
        fields.filter(|field| !phrase::facts(field, NO_PLAYERS).is_empty()).collect()
    }

    fn read_top<'a>(&'a self, text: &'a str, top: &'a str, record: &mut Record) -> Prose<'a> {
        let mut prose = Prose::new(text, Author::Program);
        self.top_fields.iter().for_each(|field| prose.field(field));
        let is_in_fields = |line: &str| {
            let cells = split_row(line, self.columns.delimiter).0.cells;
            cells.len() > 1
                && cells.iter().any(|cell| {
                    self.top_fields.iter().any(|field| field.ends_with(&format!(": {}", cell.trim())))
                })
        };
        Self::top_lines(top)
            .filter(|line| !is_in_fields(line))
            .for_each(|line| prose.any_line(line, Likeness::None, record));
        prose.divider();
        prose
    }

    /// Every row below the top.
    fn all_rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let (delimiter, mut text) =
            (self.columns.delimiter, text.strip_prefix(self.top.as_str()).unwrap_or(text));
        std::iter::from_fn(move || {
            let (row, rest) = split_row(Some(text).filter(|text| !text.is_empty())?, delimiter);
            text = rest;
            Some(row)
        })
    }

    /// Gives each remark among the rows to the move above it.
    fn read_remarks(&self, text: &str, record: &mut Record) {
        let moves: Vec<Node> = record.main_line().collect();
        for row in self.all_rows(text) {
            let Some(remark) = line::remark(row.text) else { continue };
            let start = span_of(text, row.text).range().start;
            let above =
                moves[..moves.partition_point(|&node| record.span(node).range().start < start)].last();
            let remark = remark.trim_end().trim_end_matches(char::from(self.columns.delimiter));
            record.add_note(above.copied().unwrap_or(Node::ROOT), Note::Remark(remark));
        }
    }

    /// The rows below the top that are not empty, drawn or remarks.
    fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let is_drawn = |text: &str| {
            !text.contains(char::is_alphanumeric) && line::is_divider(text.trim())
                || line::is_fence(text.trim())
        };
        self.all_rows(text).filter(move |row| {
            line::remark(row.text).is_none()
                && !is_drawn(row.text)
                && row.cells.iter().any(|cell| !cell.trim().is_empty())
        })
    }

    /// A row's point, if it is two numbers.
    fn numbers(&self, row: &Row) -> Option<(i32, i32)> {
        match self.columns.points {
            Points::Numbered(x, y) => whole_number(row.cell(x)).zip(whole_number(row.cell(y))),
            Points::Named(both) => pair(row.cell(both)),
        }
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
                    let fault = Diagnostic::error(Code::Header, ReadFault::Header { error });
                    fault.help(ReadHelp::MendCell).at(span)
                })?;
            } else if !record.value(header).is_some_and(|stated| stated.eq_ignore_ascii_case(value)) {
                let fault =
                    Diagnostic::error(Code::Header, ReadFault::HeaderChanges { header: header.as_str() });
                return Err(fault.help(ReadHelp::AddGameColumn).at(span));
            }
        }
        Ok(())
    }

    /// Fails a row that holds more than its columns show.
    fn check_shape(&self, row: &Row, text: &str) -> Result<(), Diagnostic> {
        let fault = |message: ReadFault| Diagnostic::error(Code::Syntax, message).at(span_of(text, row.text));
        if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
            return Err(fault(ReadFault::OpenQuote).help(ReadHelp::CloseWith { bracket: '"' }));
        }
        if (self.columns.count..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
            return Err(fault(ReadFault::TooManyCells).help(ReadHelp::RowAMove));
        }
        Ok(())
    }

    /// The colour that a cell such as `white` or `White (Bo)` names.
    fn color(&self, player: &str) -> Option<Color> {
        let mut words = player.split(|c: char| !c.is_alphabetic());
        words
            .find_map(|word| whole(token::color_name, word))
            .or(whole(token::color_letter, player).filter(|_| self.has_color_letters))
    }

    /// Whether a row that is no move may stand below the moves: it states something, or is words alone.
    fn is_closing(row: &Row) -> bool {
        let filled = row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
        let is_header = line::labelled(row.text).is_some_and(|(name, _)| line::known_header(name).is_some());
        let states = || {
            !phrase::facts(&row.cells.join(" "), &|_| Some(Color::Black)).is_empty()
                || phrase::result(row.text, &|_| Some(Color::Black)).is_some()
        };
        is_header
            || (!row.text.starts_with(char::is_numeric)
                && ((filled == 1 && !row.text.contains(char::is_numeric)) || (filled <= 3 && states())))
    }

    /// The column of the moves' numbers. One called `No.` or `turn` is that only if it starts as they do.
    fn number_column(&self, rows: &[Row]) -> Option<usize> {
        let counts = |&column: &usize| {
            let values: Vec<i32> = rows.iter().filter_map(|row| whole_number(row.cell(column))).collect();
            matches!(values[..], [0 | 1, ..])
                && !alternates(&values)
                && values.iter().any(|&value| value > values[0] + 1)
        };
        self.columns.number.or(self.columns.index.filter(counts))
    }

    /// Hands over the first cell of each unread column that holds points, unless they are the moves again.
    fn account_for_columns<'a>(&self, rows: &[Row<'a>], prose: &mut Prose<'a>, record: &Record) {
        let played: Vec<(usize, (i32, i32))> = record
            .main_line()
            .map(|node| record.coord(node))
            .enumerate()
            .filter(|&(_, coord)| coord != Coord::PASS)
            .map(|(at, coord)| (at, (coord.column(), coord.row())))
            .collect();
        for &other in &self.columns.unread {
            let point = |row: &Row| match other {
                Points::Numbered(x, y) => whole_number(row.cell(x)).zip(whole_number(row.cell(y))),
                Points::Named(column) => {
                    let lettered =
                        whole(lex::point, row.cell(column)).filter(|point| point.on(Size::MAX).is_some());
                    lettered.map(|point| (point.column(), point.row())).or_else(|| {
                        pair(row.cell(column)).filter(|_| row.cell(column).starts_with(['(', '[']))
                    })
                }
            };
            let (moves, others): (Vec<_>, Vec<_>) =
                played.iter().filter_map(|&(at, played)| Some((played, point(rows.get(at)?)?))).unzip();
            // A column of names such as `P1` and `P2`, or a table's number, holds few points.
            let is_varied =
                others.len() <= 2 || others.iter().skip(2).any(|point| !others[..2].contains(point));
            // Another notation may give the moves again, but the same notation gives other moves.
            let is_lettered = matches!(other, Points::Named(column) if rows.iter().any(|row| whole(lex::point, row.cell(column)).is_some()));
            let is_same_notation = self.columns.is_twin(other) || (is_lettered && self.is_lettered);
            let may_be_moves = is_varied && (is_same_notation || !restates(&moves, &others));
            if let Some(row) = rows.iter().find(|row| point(row).is_some()).filter(|_| may_be_moves) {
                prose.doubt(row.text, Role::Moves);
            }
        }
    }
}

impl Grammar for Table {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        let column = self.columns.game?;
        let mut rows = self.rows(text).filter(|row| !row.cell(column).is_empty());
        let first = rows.next()?;
        let is_next_game = |row: &Row| {
            row.cell(column) != first.cell(column)
                && (self.coord(row, Size::STANDARD).is_ok() || !Self::is_closing(row))
        };
        let next = span_of(text, rows.find(is_next_game)?.text).range();
        (whole || next.end < text.len()).then_some(next.start)
    }

    fn is_gap(&self, text: &str) -> bool {
        self.rows(text).next().is_none()
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let mut prose = self.read_top(
            text,
            text.get(..self.top.len()).filter(|&top| top == self.top).unwrap_or(&self.top),
            record,
        );
        let mut rows: Vec<Row> = self.rows(text).take(MAX_ROWS + 1).collect();
        if rows.len() > MAX_ROWS {
            return Err(Diagnostic::error(Code::Limit, ReadFault::TooManyRows { limit: MAX_ROWS })
                .help(ReadHelp::AddGameColumn));
        }
        let is_move = |row: &Row| self.coord(row, Size::STANDARD).is_ok() || !Self::is_closing(row);
        let closing = rows.split_off(rows.iter().rposition(is_move).map_or(0, |last| last + 1));
        let (mut node, mut names, mut numbering) = (Node::ROOT, Vec::new(), Numbering::new());
        let number_column = self.number_column(&rows);
        record.implied.lettered = self.is_lettered;
        for (index, row) in rows.iter().enumerate() {
            let (span, number) = (span_of(text, row.text), record.move_count() + 1);
            self.check_shape(row, text)?;
            self.read_headers(
                row,
                rows.first().filter(|_| index > 0),
                index + 1 == rows.len(),
                span,
                record,
            )?;
            let size = self.options.size.or(record.stated().size).or(self.size).unwrap_or_default();
            let not_a_move = |()| {
                lex::unexpected(text, row.text, Expected::Move)
                    .help(ReadHelp::RowNeedsPoint)
                    .about_move(number, record.first())
            };
            let Some(coord) = self.coord(row, size).map_err(not_a_move)? else { continue };
            let written = whole_number(row.cell(number_column).trim_end_matches('.'));
            if let Some(Err(fault)) =
                written.map(|written| numbering.check(Number::plain(written), number, record.first()))
            {
                record.report(fault.help(ReadHelp::RowMissing).at(span));
            }
            let player = row.cell(self.columns.player);
            // Players that are numbers, signs or names are told apart by who starts.
            let color = self.color(player).filter(|_| names.is_empty());
            if color.is_none() && !player.is_empty() && !names.contains(&player) {
                names.push(player);
            }
            let order = names.iter().position(|&name| name == player);
            if order > Some(1) {
                let fault =
                    Diagnostic::error(Code::WrongColor, ReadFault::ThirdPlayer { name: quoted(player) });
                return Err(fault.help(ReadHelp::TwoPlayers).about_move(number, record.first()).at(span));
            }
            node =
                record.add_coord(node, coord, color.or(order.map(|order| record.first().after(order))), span);
            let comment =
                Some(unguarded(row.cell(self.columns.comment))).filter(|comment| !comment.is_empty());
            let notes =
                [Seconds::parse(row.cell(self.columns.time)).map(Note::Time), comment.map(Note::Comment)];
            notes.into_iter().flatten().for_each(|note| record.add_note(node, note));
        }
        if text.contains('#') {
            self.read_remarks(text, record);
        }
        let is_filled = |&column: &usize| rows.iter().any(|row| !row.cell(column).is_empty());
        record.implied.has_other_columns = self.columns.others.iter().any(is_filled);
        record.implied.has_non_ascii_player = names.iter().any(|name| has_no_ascii_letter(name));
        for &column in &self.columns.others {
            let cells = rows.iter().map(|row| (row.cell(column), row.text));
            retraction::check_moves(text, cells, record);
        }
        prose.moves();
        self.account_for_columns(&rows, &mut prose, record);
        closing.iter().for_each(|row| prose.any_line(row.text.trim(), Likeness::None, record));
        let first = record.first();
        let players = |word: &Token| {
            names.iter().position(|name| name.eq_ignore_ascii_case(word.text)).map(|order| first.after(order))
        };
        let unexplained = prose.state_facts(&players, &self.options, record);
        account::check(text, &unexplained, self.options.rule, &ReadHelp::RowNeedsPoint, record);
        Ok(())
    }

    fn doubt(&self) -> Option<Diagnostic> {
        self.columns.fault.clone().or_else(|| self.origin.is_none().then(origin::assumed))
    }
}
