//! A grader's table of how each submission must end.

use csv::StringRecord;

use super::expect::Expect;
use crate::message::grading::{TableError, TableProblem};
use crate::rules::word::Word;
use crate::rules::{Outcome, Reason};

pub struct Answer {
    /// As the table gives it, with `/` between folders.
    pub file: String,
    /// `None` stands for every game of the file.
    pub game: Option<usize>,
    pub result: Expect,
    pub reason: Option<Reason>,
    pub move_number: Option<usize>,
    pub line: usize,
}

const COLUMNS: [&str; 5] = ["file", "result", "game", "reason", "move"];

/// Whether a header cell is this column's, as `Move #` and `move_number` are.
fn names(cell: &str, column: &str) -> bool {
    let bare = cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    bare.strip_prefix(column).is_some_and(|rest| ["", "no", "nr", "number", "name"].contains(&rest))
}

/// Reads the table as spreadsheets save it: with any common delimiter, titles on top, empty rows and other columns.
pub fn parse(text: &str) -> Result<Vec<Answer>, TableError> {
    let found = [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let mut rows = reader
            .into_records()
            .filter_map(Result::ok)
            .filter(|row| row.iter().any(|cell| !cell.is_empty()));
        let columns = rows.by_ref().find_map(|row| {
            let columns = COLUMNS.map(|name| row.iter().position(|cell| names(cell, name)));
            (columns[0].is_some() && columns[1].is_some()).then_some((columns, row))
        })?;
        Some((columns, rows))
    });
    let ((columns, header), rows) = found.ok_or(TableError { line: 1, problem: TableProblem::NoHeader })?;
    let start_of = |row: &StringRecord| {
        // A row's position is where the one before it ended.
        let start = row.position().map_or(0, |position| position.byte() as usize);
        text.len() - text[start..].trim_start_matches(['\r', '\n']).len()
    };
    let [line_ends, quotes] =
        [b'\n', b'"'].map(|byte| memchr::memchr_iter(byte, text.as_bytes()).collect::<Vec<_>>());
    let count_before =
        |places: &[usize], row: &StringRecord| places.partition_point(|&at| at < start_of(row));
    let in_header = |problem| TableError { line: 1 + count_before(&line_ends, &header), problem };
    if let Some(problem) = doubtful_column(&header) {
        return Err(in_header(problem));
    }
    let answers = rows.map(|row| {
        let line = 1 + count_before(&line_ends, &row);
        let spans_lines = row.iter().any(|cell| cell.contains('\n'));
        let answer = if spans_lines && (quotes.len() - count_before(&quotes, &row)) % 2 == 1 {
            Err(TableProblem::UnclosedQuote)
        } else if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            Err(TableProblem::ExtraCell)
        } else {
            read_row(
                columns.map(|column| column.and_then(|column| row.get(column)).unwrap_or_default()),
                line,
            )
        };
        answer.map_err(|problem| TableError { line, problem })
    });
    let answers: Vec<Answer> = answers.collect::<Result<_, _>>()?;
    if answers.is_empty() { Err(in_header(TableProblem::NoRows)) } else { Ok(answers) }
}

/// A column that is given twice or nearly has a known name would be ignored, and let wrong games pass.
fn doubtful_column(header: &StringRecord) -> Option<TableProblem> {
    COLUMNS.into_iter().find_map(|name| {
        let count = |name: &str| header.iter().filter(|cell| names(cell, name)).count();
        match (count(name), count(&format!("{name}s"))) {
            (2.., _) => Some(TableProblem::RepeatedColumn { name }),
            (0, 1..) => Some(TableProblem::PluralColumn { name }),
            _ => None,
        }
    })
}

fn read_row(
    [file, result, game, reason, move_number]: [&str; 5],
    line: usize,
) -> Result<Answer, TableProblem> {
    if file.is_empty() {
        return Err(TableProblem::NoFile);
    }
    let answer = Answer {
        file: file.replace('\\', "/"),
        game: cell(game, number).map_err(|text| TableProblem::BadGame { text })?,
        result: cell(result, ending)
            .map_err(|text| TableProblem::BadResult { text })?
            .ok_or(TableProblem::NoResult)?,
        reason: cell(reason, reason_on_board).map_err(|text| TableProblem::BadReason { text })?,
        move_number: cell(move_number, number).map_err(|text| TableProblem::BadMove { text })?,
        line,
    };
    match (answer.result, answer.reason) {
        (Expect::Ending(outcome), Some(reason)) if !reason.fits(outcome) => {
            Err(TableProblem::ReasonDoesNotFit { outcome, reason })
        }
        _ => Ok(answer),
    }
}

/// `None` for an empty cell. The error is the text that could not be read.
fn cell<T>(text: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, String> {
    (!text.is_empty()).then(|| read(text).ok_or_else(|| text.into())).transpose()
}

/// A number from 1. A column with gaps is often saved as decimals.
fn number(text: &str) -> Option<usize> {
    let decimal = text.split_once(['.', ',']).filter(|(_, fraction)| ["0", "00"].contains(fraction));
    decimal.map_or(text, |(whole, _)| whole).parse().ok().filter(|&number| number > 0)
}

fn ending(text: &str) -> Option<Expect> {
    let finished = text.eq_ignore_ascii_case("finished").then_some(Expect::Finished);
    Outcome::from_word(text).ok().map(Expect::Ending).or(finished)
}

fn reason_on_board(text: &str) -> Option<Reason> {
    let shown = [Reason::Five, Reason::Forbidden, Reason::FullBoard, Reason::Passes, Reason::MoveLimit];
    Reason::from_word(text).ok().filter(|reason| shown.contains(reason))
}
