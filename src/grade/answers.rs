//! A grader's table of how each submission must end.

use super::expect::Expect;
use crate::rules::word::Word;
use crate::rules::{Outcome, ParseError, Reason};

pub struct Answer {
    /// As the table gives it.
    pub file: String,
    /// `None` stands for every game of the file.
    pub game: Option<usize>,
    pub result: Expect,
    pub reason: Option<Reason>,
    pub move_number: Option<usize>,
    pub line: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TableError {
    pub line: usize,
    pub problem: String,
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
    let no_header = || TableError { line: 1, problem: "no row names the columns `file` and `result`".into() };
    let ((columns, header), rows) = found.ok_or_else(no_header)?;
    let start_of = |row: &csv::StringRecord| {
        // A row's position is where the one before it ended.
        let start = row.position().map_or(0, |position| position.byte() as usize);
        text.len() - text[start..].trim_start_matches(['\r', '\n']).len()
    };
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_of = |row: &csv::StringRecord| 1 + line_ends.partition_point(|&end| end < start_of(row));
    if let Some(problem) = doubtful_column(&header) {
        return Err(TableError { line: line_of(&header), problem });
    }
    let answers = rows.map(|row| {
        let (cells, line) = (
            columns.map(|column| column.and_then(|column| row.get(column)).unwrap_or_default()),
            line_of(&row),
        );
        if row.iter().any(|cell| cell.contains('\n')) && text[start_of(&row)..].matches('"').count() % 2 == 1
        {
            return Err(TableError {
                line,
                problem: "a quote is never closed, and would swallow the rows below".into(),
            });
        }
        if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let problem = "the row has more cells than the header row; remove one, or name its column".into();
            return Err(TableError { line, problem });
        }
        read_row(cells, line).map_err(|problem| TableError { line, problem })
    });
    let answers: Vec<Answer> = answers.collect::<Result<_, _>>()?;
    if answers.is_empty() {
        return Err(TableError {
            line: line_of(&header),
            problem: "no submission is listed under the header row".into(),
        });
    }
    Ok(answers)
}

/// A column that is given twice or nearly has a known name would be ignored, and let wrong games pass.
fn doubtful_column(header: &csv::StringRecord) -> Option<String> {
    COLUMNS.into_iter().find_map(|name| {
        let count = |name: &str| header.iter().filter(|cell| names(cell, name)).count();
        match (count(name), count(&format!("{name}s"))) {
            (2.., _) => Some(format!("the column `{name}` is given twice")),
            (0, 1..) => {
                Some(format!("the column `{name}s` would be ignored; call it `{name}`, or something else"))
            }
            _ => None,
        }
    })
}

fn read_row([file, result, game, reason, move_number]: [&str; 5], line: usize) -> Result<Answer, String> {
    fn cell<T>(
        name: &str,
        text: &str,
        read: impl Fn(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, String> {
        (!text.is_empty())
            .then(|| read(text).map_err(|error| format!("`{text}` is no {name}: {error}")))
            .transpose()
    }
    // A column with gaps is often saved as decimals.
    let count = |text: &str| {
        let whole = text
            .split_once(['.', ','])
            .filter(|(_, rest)| ["0", "00"].contains(rest))
            .map_or(text, |(whole, _)| whole);
        whole
            .parse()
            .ok()
            .filter(|&count: &usize| count > 0)
            .ok_or_else(|| ParseError::expected("a number from 1"))
    };
    let ending = |text: &str| match Outcome::from_word(text) {
        Ok(outcome) => Ok(Expect::Ending(outcome)),
        Err(_) if text.eq_ignore_ascii_case("finished") => Ok(Expect::Finished),
        Err(_) => Err(ParseError::expected("black, white, draw, finished or unfinished")),
    };
    let on_board = |text: &str| {
        let shown = [Reason::Five, Reason::Forbidden, Reason::FullBoard, Reason::Passes, Reason::MoveLimit];
        let expected = || {
            ParseError::expected(
                "one that a board can show: five, forbidden, full-board, passes or move-limit",
            )
        };
        Reason::from_word(text).ok().filter(|reason| shown.contains(reason)).ok_or_else(expected)
    };
    if file.is_empty() {
        return Err("the row names no file".into());
    }
    let answer = Answer {
        file: file.into(),
        game: cell("game", game, count)?,
        result: cell("result", result, ending)?.ok_or("the row has no result")?,
        reason: cell("reason", reason, on_board)?,
        move_number: cell("move", move_number, count)?,
        line,
    };
    match (answer.result, answer.reason) {
        (Expect::Ending(outcome), Some(reason)) if !reason.fits(outcome) => {
            Err(format!("the result {outcome} cannot have the reason {reason}"))
        }
        _ => Ok(answer),
    }
}
