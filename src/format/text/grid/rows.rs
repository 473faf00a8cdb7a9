//! Finding a grid's rows among other lines, and cutting them into cells.

use std::ops::Range;

use crate::format::text::lex::{self, narrow};
use crate::format::text::line;
use crate::format::text::vocabulary::{self, Meaning};
use crate::rules::{Color, Size};

const MIN_SIDE: usize = Size::MIN.lines() as usize;
const MAX_SIDE: usize = Size::MAX.lines() as usize;
const MAX_LINE: usize = 16 * MAX_SIDE * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cell {
    Stone(Color),
    Number(i32),
    /// An empty point, or a stone of a program's own.
    Symbol(char),
}

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Cell>,
    /// The first and the last word as a label: a number, or a letter that counts on from 9.
    labels: [Option<i32>; 2],
}

/// Rows that stand together. They need not make a square.
pub(in crate::format) struct Grid<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// Whether more text follows, so that no row can be missing.
    pub is_complete: bool,
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "()[]|│┃─━,;:'\"\u{fe0f}".contains(narrow(c))
}

fn symbol(c: char) -> Cell {
    match narrow(c) {
        'X' | 'x' | 'B' | 'b' | '●' | '⚫' | '黑' | '黒' | '흑' | '■' | '▲' | '◆' => {
            Cell::Stone(Color::Black)
        }
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' | '白' | '백' | '◯' | '〇' | '△' | '◇' => {
            Cell::Stone(Color::White)
        }
        '十' | '\u{2500}'..='\u{257f}' => Cell::Symbol('┼'),
        other => Cell::Symbol(other),
    }
}

fn add_word(word: &str, cells: &mut Vec<Cell>) {
    let digits = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    let is_run = word.len() >= MIN_SIDE && word.bytes().all(|byte| byte.is_ascii_digit());
    match (lex::whole(lex::integer, digits).or(lex::whole(lex::scientific, word)), vocabulary::meaning(word))
    {
        _ if is_run => cells.extend(word.bytes().map(|digit| Cell::Number((digit - b'0').into()))),
        (Some(number), _) => cells.push(Cell::Number(number)),
        (_, Some(Meaning::Color(color))) => cells.push(Cell::Stone(color)),
        _ if ["null", "none", "nan", "empty"].iter().any(|empty| empty.eq_ignore_ascii_case(word)) => {
            cells.push(Cell::Symbol('.'))
        }
        _ => {
            let mut rest = word;
            while let Some(c) = rest.chars().next() {
                let (after, cell) = lex::number(rest)
                    .map_or((&rest[c.len_utf8()..], symbol(c)), |(after, number)| {
                        (after, Cell::Number(number))
                    });
                cells.push(cell);
                rest = after;
            }
        }
    }
}

fn row(text: &str) -> Option<Row<'_>> {
    let (mut cells, pipes) = (Vec::new(), text.matches(['|', '│']).count());
    for (index, part) in text.split(['|', '│']).enumerate() {
        let before = cells.len();
        part.split(is_padding).filter(|word| !word.is_empty()).for_each(|word| add_word(word, &mut cells));
        // Between bars an empty point may be a space.
        cells.extend(
            (cells.len() == before && pipes > MIN_SIDE && (1..pipes).contains(&index))
                .then_some(Cell::Symbol(' ')),
        );
    }
    if cells.len() > 4 * MAX_SIDE {
        return None;
    }
    let mut words = text.split(is_padding).filter(|word| !word.is_empty());
    let label = |word: Option<&str>, cell: Option<&Cell>| match cell? {
        Cell::Number(number) => Some(*number),
        _ => lex::whole(lex::column, word?).map(|column| column + 10),
    };
    let labels = [label(words.next(), cells.first()), label(words.next_back(), cells.last())];
    let inner = cells
        .get(usize::from(labels[0].is_some())..cells.len().checked_sub(usize::from(labels[1].is_some()))?)?;
    // Any letter may be the empty point, but then it fills much of the row.
    let is_cell = |cell: &Cell| match *cell {
        Cell::Symbol(c) if c.is_alphanumeric() => {
            3 * inner.iter().filter(|&other| other == cell).count() >= inner.len().max(9)
        }
        Cell::Symbol(c) => !matches!(c, '{' | '}'),
        Cell::Number(number) => number.unsigned_abs() as usize <= MAX_SIDE * MAX_SIDE,
        Cell::Stone(_) => true,
    };
    let is_row = cells.len() >= MIN_SIDE && inner.iter().all(is_cell) && !is_column_labels(text);
    is_row.then_some(Row { text, cells, labels })
}

/// The rows on one line: one, or all of `[[0, 1], [1, 0]]`.
fn rows_on(line: &str) -> Option<Vec<Row<'_>>> {
    let line = Some(line.trim()).filter(|line| line.len() < MAX_LINE)?;
    // An array may stand in `board = array(…, dtype=int)`.
    let line = line.find("[[").map_or(line, |start| &line[start..]);
    let line = line.find("]]").map_or(line, |end| &line[..end]);
    match line.starts_with("[[") {
        true => line.split(']').filter(|part| !part.trim_matches(is_padding).is_empty()).map(row).collect(),
        false => Some(vec![row(line)?]),
    }
}

/// Whether a line outside any grid is plainly a row of one.
pub(in crate::format) fn is_stray_row(line: &str) -> bool {
    let is_plain = |row: &Row| {
        row.cells.iter().filter(|&&cell| is_usual(cell)).count() >= MIN_SIDE.max(row.cells.len() - 2)
    };
    !line::is_divider(line) && rows_on(line).is_some_and(|rows| rows.iter().any(is_plain))
}

const fn is_usual(cell: Cell) -> bool {
    matches!(
        cell,
        Cell::Stone(_)
            | Cell::Number(-1..=2)
            | Cell::Symbol('.' | '+' | '-' | '_' | '*' | '·' | '×' | '・' | '┼')
    )
}

/// Whether a line counts the columns: `a b c d e`, `0 1 2 3 4`.
pub(in crate::format) fn is_column_labels(line: &str) -> bool {
    let words: Vec<&str> =
        line.split(is_padding).filter(|word| !word.is_empty()).take(MAX_SIDE + 2).collect();
    let value = |word: &str| {
        lex::whole(lex::number, word).or(lex::whole(lex::column, word).map(|column| column + 10))
    };
    let values: Option<Vec<i32>> = match words[..] {
        [run] => run.split_inclusive(|_| true).map(value).collect(),
        _ => words.into_iter().map(value).collect(),
    };
    // The letters may skip i, and single digits go round again.
    let follows = |pair: &[i32]| pair[1] - pair[0] == 1 || [[17, 19], [9, 0]].contains(&[pair[0], pair[1]]);
    values.is_some_and(|values| {
        values.len() >= MIN_SIDE && [0, 1, 10].contains(&values[0]) && values.windows(2).all(follows)
    })
}

impl<'a> Grid<'a> {
    /// The first grid among some lines.
    pub fn first(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut rows: Vec<Row> = Vec::new();
        for line in lines {
            // A blank line ends a grid that is square; some files have one after every row.
            let is_square = rows.last().is_some_and(|last| rows.len() >= Row::width(last));
            match rows_on(line) {
                Some(more) if rows.len() <= 2 * MAX_SIDE + 1 && !more.is_empty() => rows.extend(more),
                _ if line.trim_matches(is_padding).is_empty() && !is_square => {}
                _ if let Some(grid) = Self::of(std::mem::take(&mut rows), true) => return Some(grid),
                _ => {}
            }
        }
        Self::of(rows, false)
    }

    /// A grid of exactly these rows, as the elements of a JSON array are.
    pub fn of_rows(texts: &[&'a str]) -> Option<Self> {
        let rows: Vec<Row> = texts.iter().take(MAX_SIDE + 1).map(|text| row(text)).collect::<Option<_>>()?;
        Self::of(rows, true).filter(|grid| grid.ragged_row().is_none())
    }

    fn of(mut rows: Vec<Row<'a>>, is_complete: bool) -> Option<Self> {
        if rows.len() < MIN_SIDE {
            return None;
        }
        // A drawn line is the frame, unless the other rows show empty points with its symbols.
        let (drawn, others): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| line::is_divider(row.text));
        let is_frame =
            |row: &&Row| row.cells.iter().any(|cell| !others.iter().any(|other| other.cells.contains(cell)));
        let frames: Vec<*const str> = drawn
            .into_iter()
            .filter(|row| !others.is_empty() && is_frame(row))
            .map(|row| row.text as *const str)
            .collect();
        rows.retain(|row| !frames.iter().any(|&frame| std::ptr::eq(frame, row.text)));
        let mut grid = Self { rows, is_complete };
        grid.drop_what_is_no_point();
        (grid.rows.len() >= MIN_SIDE && grid.has_empty_points_or_stones()).then_some(grid)
    }

    /// Drops labels, the numbers beside stones and the lines between points, as far as that makes rows fit.
    fn drop_what_is_no_point(&mut self) {
        let side = self.rows.len();
        for end in [0, 1] {
            let step =
                |pair: &[Row]| pair[0].labels[end].zip(pair[1].labels[end]).map(|(a, b)| a.abs_diff(b));
            let is_too_long = 2 * self.rows.iter().filter(|row| row.cells.len() > side).count() > side;
            if is_too_long && self.rows.windows(2).all(|pair| matches!(step(pair), Some(1 | 2 | 9))) {
                self.rows.iter_mut().for_each(|row| _ = row.cells.remove(end * (row.cells.len() - 1)));
            }
        }
        let is_number = |cell: &Cell| matches!(cell, Cell::Number(_));
        for is_extra in [is_number, |cell: &Cell| *cell == Cell::Symbol('-')] {
            let misfit = |is_dropped: &dyn Fn(&Cell) -> bool| -> usize {
                self.rows
                    .iter()
                    .map(|row| row.cells.iter().filter(|cell| !is_dropped(cell)).count().abs_diff(side))
                    .sum()
            };
            if misfit(&is_extra) < misfit(&|_| false) && self.cells().any(|cell| !is_extra(&cell)) {
                self.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !is_extra(cell)));
            }
        }
    }

    /// Tells a grid from a table of numbers and from a run of punctuation.
    fn has_empty_points_or_stones(&self) -> bool {
        let total = self.cells().count();
        let commonest = self.commonest();
        let mut numbers: Vec<Cell> = self.cells().filter(|&cell| cell != commonest).collect();
        let others = numbers.len();
        numbers.sort_by_key(|cell| if let Cell::Number(number) = cell { *number } else { 0 });
        numbers.dedup();
        let is_square =
            self.rows.iter().filter(|row| row.cells.len() == self.rows.len()).count() + 1 >= self.rows.len();
        let (is_plain, is_sparse) = (self.cells().all(is_usual), 2 * others < total);
        let is_only_drawn = self.rows.iter().all(|row| line::is_divider(row.text));
        (is_plain && is_sparse && !is_only_drawn)
            || (is_square && (is_plain || is_sparse || numbers.len() == others))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub(super) fn commonest(&self) -> Cell {
        let mut counts: Vec<(Cell, usize)> = Vec::new();
        for cell in self.cells() {
            match counts.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, count)) => *count += 1,
                None => counts.push((cell, 1)),
            }
        }
        counts.into_iter().max_by_key(|&(_, count)| count).map_or(Cell::Number(0), |(cell, _)| cell)
    }

    pub(super) fn ragged_row(&self) -> Option<&Row<'a>> {
        self.rows.iter().find(|row| row.cells.len() != self.rows.len())
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.rows.len().try_into().ok()?)
    }

    /// About how many stones it has.
    pub fn stone_count(&self) -> usize {
        let empty = self.commonest();
        self.cells()
            .filter(|&cell| {
                matches!(cell, Cell::Stone(_)) || (cell != empty && matches!(cell, Cell::Number(_)))
            })
            .count()
    }

    /// The lines of a text that the grid lies on.
    pub fn range_in(&self, text: &str) -> Range<usize> {
        let (first, last) =
            (lex::offset(text, self.rows[0].text), lex::offset(text, self.rows[self.rows.len() - 1].text));
        text[..first].rfind('\n').map_or(0, |end| end + 1)
            ..text[last..].find('\n').map_or(text.len(), |end| last + end)
    }
}

impl Row<'_> {
    /// About how many points it has, before the other rows tell what is a label.
    fn width(&self) -> usize {
        let symbols = self.cells.iter().filter(|cell| !matches!(cell, Cell::Number(_))).count();
        if symbols >= MIN_SIDE { symbols } else { self.cells.len() - 1 }
    }
}
