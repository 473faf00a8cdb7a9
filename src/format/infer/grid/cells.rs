//! Cutting a line into the cells of a grid.

use crate::format::text::lex::{self, narrow};
use crate::format::text::skeleton::whole_number;
use crate::format::text::vocabulary::{self, Meaning};
use crate::rules::{Color, Size};

pub(super) const MIN_SIDE: usize = Size::MIN.lines() as usize;
pub(super) const MAX_SIDE: usize = Size::MAX.lines() as usize;
/// A whole board on one line, with a sign after each row or a few values beside it.
pub(super) const MAX_CELLS: usize = MAX_SIDE * (MAX_SIDE + 2);
/// A row may have its number at both ends.
pub(super) const LABELS_OF_A_ROW: usize = 2;
const MAX_LINE: usize = 16 * MAX_CELLS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cell {
    /// A stone that is called by its colour: `B`, `white`, `黑`.
    Stone(Color),
    /// A sign that usually stands for a colour: `X`, `O`, `●`.
    Sign(Color),
    Number(i32),
    /// An empty point, or a stone of a program's own.
    Symbol(char),
}

impl Cell {
    #[inline(always)]
    pub fn of(c: char) -> Self {
        match narrow(c) {
            'B' | 'b' | '黑' | '黒' | '흑' => Self::Stone(Color::Black),
            'W' | 'w' | '白' | '백' => Self::Stone(Color::White),
            'X' | 'x' | '●' | '⚫' | '■' | '▲' | '◆' => Self::Sign(Color::Black),
            'O' | 'o' | '○' | '⚪' | '◯' | '〇' | '△' | '◇' => Self::Sign(Color::White),
            '十' | '\u{2500}'..='\u{257f}' => Self::Symbol('┼'),
            other => Self::Symbol(other),
        }
    }

    /// The cell that a text is, if it is just one.
    pub fn only(text: &str) -> Option<Self> {
        let cells = cells(text)?;
        if let [cell] = cells[..] { Some(cell) } else { None }
    }

    pub const fn usual_color(self) -> Option<Color> {
        match self {
            Self::Stone(color) | Self::Sign(color) => Some(color),
            Self::Number(1) => Some(Color::Black),
            Self::Number(2 | -1) => Some(Color::White),
            _ => None,
        }
    }

    /// Whether boards often have it.
    pub const fn is_usual(self) -> bool {
        matches!(
            self,
            Self::Stone(_)
                | Self::Sign(_)
                | Self::Number(-1..=2)
                | Self::Symbol(' ' | '.' | '+' | '-' | '_' | '*' | '·' | '×' | '・' | '┼')
        )
    }
}

#[derive(Clone, Debug)]
pub(super) struct GridRow<'a> {
    pub text: &'a str,
    pub cells: Vec<Cell>,
    /// The first and the last word as a label: a number, or a letter that counts on from 9.
    pub labels: [Option<i32>; 2],
}

#[inline(always)]
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(narrow(c), '(' | ')' | '[' | ']' | '|' | ',' | ';' | ':' | '\'' | '"')
        || matches!(c, '│' | '┃' | '─' | '━' | '\u{fe0f}')
}

#[inline(always)]
fn add_word(word: &str, cells: &mut Vec<Cell>) {
    match *word.as_bytes() {
        [] => {}
        [digit @ b'0'..=b'9'] => cells.push(Cell::Number((digit - b'0').into())),
        [byte] => cells.push(Cell::of(byte.into())),
        _ => add_long_word(word, cells),
    }
}

fn add_long_word(word: &str, cells: &mut Vec<Cell>) {
    if word.len() >= MIN_SIDE && word.bytes().all(|byte| byte.is_ascii_digit()) {
        cells.extend(word.bytes().map(|digit| Cell::Number((digit - b'0').into())));
    } else if let Some(number) = whole_number(word) {
        cells.push(Cell::Number(number));
    } else if word.is_ascii()
        && let Some(Meaning::Color(color)) = vocabulary::meaning(word)
    {
        cells.push(Cell::Stone(color));
    } else if ["null", "none", "nan", "empty"].iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        cells.push(Cell::Symbol('.'));
    } else {
        add_characters(word, cells);
    }
}

/// Adds a word such as `15┼┼●┼`, `..12..` or `00XO00`. Only a label, at either end, has several digits.
fn add_characters(word: &str, cells: &mut Vec<Cell>) {
    let is_packed = word.len() >= MIN_SIDE
        && [&b".012"[..], b"0XOxoBWbw"].iter().any(|kinds| word.bytes().all(|byte| kinds.contains(&byte)));
    let mut rest = word;
    while let Some(c) = rest.chars().next() {
        let (after, cell) = match lex::number(rest) {
            Ok(_) if is_packed => (&rest[1..], Cell::Number(c as i32 - '0' as i32)),
            Ok((after, number)) => (after, Cell::Number(number)),
            Err(_) => (&rest[c.len_utf8()..], Cell::of(c)),
        };
        cells.push(cell);
        rest = after;
    }
}

fn add_words(text: &str, cells: &mut Vec<Cell>) {
    // `split` would make a call for each character.
    let mut start = 0;
    for (at, c) in text.char_indices() {
        if is_padding(c) {
            add_word(&text[start..at], cells);
            start = at + c.len_utf8();
        }
    }
    add_word(&text[start..], cells);
}

fn add_between_bars(text: &str, cells: &mut Vec<Cell>) {
    let bars = text.matches(['|', '│']).count();
    for (index, between_bars) in text.split(['|', '│']).enumerate() {
        let before = cells.len();
        add_words(between_bars, cells);
        // Between bars an empty point may be a space.
        if cells.len() == before && bars > MIN_SIDE && (1..bars).contains(&index) {
            cells.push(Cell::Symbol(' '));
        }
    }
}

/// Keeps the last of each three numbers, in a row whose words are as `x:y:stone` is.
fn drop_places(text: &str, cells: &mut Vec<Cell>) {
    let step = |[one, other]: [Cell; 2]| match (one, other) {
        (Cell::Number(one), Cell::Number(other)) => other.checked_sub(one),
        _ => None,
    };
    let (words @ [first, second, ..], []) = cells.as_chunks::<3>() else { return };
    let steps = |one: &[Cell; 3], other: &[Cell; 3]| [0, 1].map(|axis| step([one[axis], other[axis]]));
    let along_row = steps(first, second);
    let are_places = matches!(along_row, [Some(0), Some(1..)] | [Some(1..), Some(0)])
        && words.len() >= MIN_SIDE
        && words.array_windows().all(|[one, other]| steps(one, other) == along_row);
    if are_places && text.split_whitespace().count() == words.len() {
        *cells = words.iter().map(|&[.., stone]| stone).collect();
    }
}

fn cells(text: &str) -> Option<Vec<Cell>> {
    if text.len() > MAX_LINE {
        return None;
    }
    let mut cells = Vec::with_capacity(MAX_SIDE + 2);
    // Each bar is this byte, or starts with the other.
    if memchr::memchr2(b'|', "│".as_bytes()[0], text.as_bytes()).is_none() {
        add_words(text, &mut cells);
        drop_places(text, &mut cells);
    } else {
        add_between_bars(text, &mut cells);
    }
    (cells.len() <= MAX_CELLS).then_some(cells)
}

impl<'a> GridRow<'a> {
    /// A text of five or more cells, perhaps between labels.
    pub fn of(text: &'a str) -> Option<Self> {
        let cells = cells(text).filter(|cells| cells.len() >= MIN_SIDE)?;
        let mut words = text.split(is_padding).filter(|word| !word.is_empty());
        let label = |word: Option<&str>, cell: Cell| match cell {
            Cell::Number(number) => Some(number),
            _ => lex::whole(lex::column, word?).map(|column| column + 10),
        };
        let labels = [label(words.next(), cells[0]), label(words.next_back(), cells[cells.len() - 1])];
        let inner = &cells[usize::from(labels[0].is_some())..cells.len() - usize::from(labels[1].is_some())];
        // Any letter may be the empty point, but then it fills much of the row.
        let fills_much =
            |cell: &Cell| 3 * inner.iter().filter(|&other| other == cell).count() >= inner.len().max(9);
        let is_cell = |cell: &Cell| match *cell {
            Cell::Symbol(c) if c.is_alphanumeric() => fills_much(cell),
            Cell::Symbol(c) => !matches!(c, '{' | '}'),
            Cell::Number(number) => number.unsigned_abs() as usize <= MAX_SIDE * MAX_SIDE,
            Cell::Stone(_) | Cell::Sign(_) => true,
        };
        inner.iter().all(is_cell).then_some(Self { text, cells, labels })
    }

    /// The rows on one line: one, or all of `[[0, 1], [1, 0]]`.
    pub fn all_on(line: &'a str) -> Option<Vec<Self>> {
        // C and Java write an array in braces. Without commas, braces hold a comment.
        let is_in_braces = memchr::memchr(b'{', line.as_bytes()).is_some() && line.contains(',');
        let [open, close] = if is_in_braces { *b"{}" } else { *b"[]" };
        // An array may stand in `board = array(…, dtype=int)`.
        let line = doubled(close, line).map_or(line, |end| &line[..end]);
        let start = doubled(open, line).or((is_in_braces && line.trim_start().starts_with('{')).then_some(0));
        if let Some(start) = start {
            let rows = line[start..].split([open, close].map(char::from));
            return rows.filter(|row| !row.trim_matches(is_padding).is_empty()).map(Self::of).collect();
        }
        // A row may follow a name, as in `line-3: 0 0 1`.
        let named = || line.rsplit_once([':', '=']).filter(|(name, _)| name.contains(char::is_alphabetic));
        let logged = || Self::of(after_words(line)?).filter(Self::is_plainly_a_row);
        Some(vec![Self::of(line).or_else(|| Self::of(named()?.1)).or_else(logged)?])
    }

    /// Whether it has only the cells that boards often have, apart from its labels.
    pub fn is_plainly_a_row(&self) -> bool {
        let usual = self.cells.iter().filter(|cell| cell.is_usual()).count();
        usual >= MIN_SIDE.max(self.cells.len() - LABELS_OF_A_ROW)
    }

    /// About how many points it has, before the other rows tell what is a label.
    pub fn width(&self) -> usize {
        let symbols = self.cells.iter().filter(|cell| !matches!(cell, Cell::Number(_))).count();
        if symbols >= MIN_SIDE { symbols } else { self.cells.len() - 1 }
    }
}

/// What follows the last word of a line, as a logger's `INFO - ` leaves it.
fn after_words(line: &str) -> Option<&str> {
    let is_word = |word: &&str| word.len() > 2 && word.bytes().any(|byte| !b"XxOoBbWw".contains(&byte));
    let word = line.rsplit(|c: char| !c.is_ascii_alphabetic()).find(is_word)?;
    let rest = line[lex::offset(line, word) + word.len()..].trim_start_matches(is_padding);
    Some(rest.strip_prefix("- ").filter(|row| !row.contains("- ")).unwrap_or(rest))
}

/// Where a character first comes twice in a row. On a short line this is much quicker than `find`.
fn doubled(bracket: u8, line: &str) -> Option<usize> {
    memchr::memchr_iter(bracket, line.as_bytes()).find(|&at| line.as_bytes().get(at + 1) == Some(&bracket))
}

/// The values of a line that counts the columns: `a b c d e`, `0 1 2 3 4`. A letter counts on from 9.
fn column_labels(line: &str) -> Option<Vec<i32>> {
    let value = |word: &str| {
        lex::whole(lex::number, word).or(lex::whole(lex::column, word).map(|column| column + 10))
    };
    let mut words = line.split(is_padding).filter(|word| !word.is_empty());
    let first = words.next()?;
    let is_one_word = words.clone().next().is_none();
    let labels: &mut dyn Iterator<Item = &str> = if is_one_word {
        &mut first.split_inclusive(|_| true)
    } else {
        &mut [first].into_iter().chain(words)
    };
    let mut values: Vec<i32> = Vec::new();
    for label in labels {
        let next = value(label)?;
        let follows = match values.last() {
            None => [0, 1, 10].contains(&next),
            // Single digits go round again.
            Some(&last) => next - last == 1 || [AROUND_I, [9, 0]].contains(&[last, next]),
        };
        follows.then(|| values.push(next))?;
    }
    (values.len() >= MIN_SIDE).then_some(values)
}

/// The colour that a name such as `B`, `X` or `1` has as a cell.
pub(in crate::format) fn usual_color(name: &str) -> Option<Color> {
    Cell::only(name)?.usual_color()
}

/// The labels `h` and `j`.
const AROUND_I: [i32; 2] = [17, 19];

pub(super) fn is_column_labels(line: &str) -> bool {
    column_labels(line).is_some()
}

/// Whether a line ends in column letters that leave out i, as Go's do.
pub(in crate::format) fn is_column_labels_without_i(line: &str) -> bool {
    let labels = ["A B C", "a b c"].iter().find_map(|start| column_labels(&line[line.find(start)?..]));
    labels.is_some_and(|labels| labels.windows(2).any(|pair| pair == AROUND_I))
}
