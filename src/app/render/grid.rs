//! A position as lines of text.

use super::messages::Legend;
use super::{Area, Picture};
use crate::rules::{Color, Point, Size};

const EMPTY: u8 = b'.';
const FORBIDDEN: u8 = b'*';
/// A row's number and a space.
const LABEL_WIDTH: usize = 3;
// Where the symbol and the number are in a cell such as `(X12)`.
const SYMBOL: usize = 1;
const NUMBER: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Ascii,
    Unicode,
}

impl Style {
    /// The mark of an offered fifth move. A grid that is read back has an empty point there.
    pub const OFFER: char = '+';

    pub const fn unicode_if(unicode: bool) -> Self {
        if unicode { Self::Unicode } else { Self::Ascii }
    }

    const fn stone(color: Color) -> u8 {
        match color {
            Color::Black => b'X',
            Color::White => b'O',
        }
    }

    /// A character of the ASCII grid, as this style shows it.
    const fn shown(self, ascii: u8) -> char {
        match (self, ascii) {
            (Self::Unicode, b'X') => '●',
            (Self::Unicode, b'O') => '○',
            (Self::Unicode, EMPTY) => '·',
            (Self::Unicode, FORBIDDEN) => '×',
            _ => ascii as char,
        }
    }

    /// What the marks mean.
    pub(crate) fn legend(self) -> Legend {
        let [black, white] = Color::BOTH.map(|color| self.shown(Self::stone(color)).into());
        Legend { black, white, forbidden: self.shown(FORBIDDEN) }
    }
}

impl Picture {
    /// The board with its coordinates on every side.
    pub fn text(&self, style: Style) -> String {
        self.text_of(&Area::whole(self.board.size()), style)
    }

    /// As [`Self::text`], for a part of the board.
    pub fn text_of(&self, area: &Area, style: Style) -> String {
        let digits = self.numbers.iter().map(|(_, number)| number.ilog10() as usize + 1).max().unwrap_or(0);
        let mut grid = Grid::empty(area, digits);
        self.forbidden.iter().for_each(|&point| grid.put(point, SYMBOL, &[FORBIDDEN]));
        self.open_offers().for_each(|point| grid.put(point, SYMBOL, &[Style::OFFER as u8]));
        self.board.stones().for_each(|(point, color)| grid.put(point, SYMBOL, &[Style::stone(color)]));
        for &(point, number) in &self.numbers {
            grid.put(point, NUMBER, itoa::Buffer::new().format(number).as_bytes());
        }
        let row = self.row.iter().map(|&point| (point, b"[]"));
        for (point, &[open, close]) in row.chain(self.last.map(|point| (point, b"()"))) {
            let digits = self.number_at(point).map_or(0, |number| number.ilog10() as usize + 1);
            grid.put(point, 0, &[open]);
            grid.put(point, NUMBER + digits, &[close]);
        }
        match style {
            Style::Ascii => String::from_utf8(grid.text).unwrap_or_default(),
            Style::Unicode => grid.text.iter().map(|&ascii| style.shown(ascii)).collect(),
        }
    }
}

/// A board in ASCII. It starts empty, since most of its points stay so.
struct Grid<'a> {
    area: &'a Area,
    text: Vec<u8>,
    /// Where the first cell of each row is in the text.
    row_starts: [usize; Size::MAX.lines() as usize],
    cell_width: usize,
}

impl<'a> Grid<'a> {
    /// Each cell has room for a number of this many digits.
    fn empty(area: &'a Area, digits: usize) -> Self {
        let cell_width = NUMBER + digits + 1;
        let mut cells = vec![b' '; area.columns.len() * cell_width];
        let mut letters = vec![b' '; LABEL_WIDTH + cells.len()];
        for (index, column) in area.columns.clone().enumerate() {
            cells[index * cell_width + SYMBOL] = EMPTY;
            letters[LABEL_WIDTH + index * cell_width + SYMBOL] = b'a' + column;
        }
        letters.truncate(letters.trim_ascii_end().len());
        letters.push(b'\n');

        let mut text = Vec::with_capacity((area.rows.len() + 2) * (cells.len() + 2 * LABEL_WIDTH + 1));
        let mut row_starts = [0; _];
        text.extend(&letters);
        for row in area.rows.clone().rev() {
            let tens = (row >= 9).then(|| b'0' + (row + 1) / 10);
            let units = b'0' + (row + 1) % 10;
            text.extend([tens.unwrap_or(b' '), units, b' ']);
            row_starts[usize::from(row)] = text.len();
            text.extend(&cells);
            text.push(b' ');
            text.extend(tens);
            text.extend([units, b'\n']);
        }
        text.extend(&letters);
        Self { area, text, row_starts, cell_width }
    }

    /// Writes into a point's cell, this far from its start.
    #[inline]
    fn put(&mut self, point: Point, offset: usize, part: &[u8]) {
        if self.area.contains(point) {
            let column = usize::from(point.column() - self.area.columns.start());
            let start = self.row_starts[usize::from(point.row())] + column * self.cell_width + offset;
            self.text[start..start + part.len()].copy_from_slice(part);
        }
    }
}
