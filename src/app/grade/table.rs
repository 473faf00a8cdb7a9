//! A teacher's CSV table, such as the answers or the roster.

use csv::StringRecord;

use crate::app::grade::messages::{TableError, TableProblem};
use crate::format::{is_dashes, is_fence};

#[derive(Clone, Copy)]
pub struct Column {
    pub name: &'static str,
    /// Other headings for this column, in lower case and with only their letters.
    pub aliases: &'static [&'static str],
    pub is_required: bool,
    /// Headings that look like a typo of the name, but mean something else.
    pub lookalikes: &'static [&'static str],
}

pub struct Table<T> {
    pub rows: Vec<T>,
    /// The headings that name no wanted column.
    pub other_headings: Vec<String>,
}

/// In a shorter word, one different letter is no sign of a typo.
const MIN_MISSPELT_LETTERS: usize = 4;

/// A heading in lower case, with only its letters and digits.
pub fn bare(cell: &str) -> String {
    cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

impl Column {
    pub const fn optional(name: &'static str, aliases: &'static [&'static str]) -> Self {
        Self { name, aliases, is_required: false, lookalikes: &[] }
    }

    pub const fn required(name: &'static str, aliases: &'static [&'static str]) -> Self {
        Self { is_required: true, ..Self::optional(name, aliases) }
    }

    /// Whether a heading is this column's, as `Move #` and `move_number` are.
    fn is_named_by(&self, cell: &str) -> bool {
        let bare = bare(cell);
        self.aliases.contains(&bare.as_str())
            || bare.strip_prefix(self.name).is_some_and(|rest| ["", "no", "nr", "number"].contains(&rest))
    }

    /// Whether a heading is one typo away from this column's name. A different first letter does not count, since
    /// `name` is no typo of `game`.
    fn is_nearly_named_by(&self, cell: &str) -> bool {
        let bare = bare(cell);
        let is_typo_of = |known: &str| {
            known.chars().count() >= MIN_MISSPELT_LETTERS
                && strsim::osa_distance(&bare, known) == 1
                && !bare.chars().skip(1).eq(known.chars().skip(1))
        };
        let numbered = format!("{}number", self.name);
        !self.lookalikes.contains(&bare.as_str())
            && [self.name, &numbered].iter().chain(self.aliases).any(|known| is_typo_of(known))
    }

    /// Refuses a column that is repeated or misspelt. Ignoring it would let wrong games pass.
    fn doubt(&self, header: &StringRecord, other_headings: &[String]) -> Option<TableProblem> {
        let name = self.name;
        match header.iter().filter(|cell| self.is_named_by(cell)).count() {
            2.. => Some(TableProblem::RepeatedColumn { name }),
            1 => None,
            0 => {
                let heading = other_headings.iter().find(|heading| self.is_nearly_named_by(heading))?;
                Some(TableProblem::MisspeltColumn { heading: heading.clone(), name })
            }
        }
    }
}

/// Whether a cell holds nothing: it is empty, or is Markdown's fence, or the rule under a Markdown table's header.
fn is_blank(cell: &str) -> bool {
    cell.is_empty() || is_fence(cell) || is_dashes(cell.trim_matches(':'))
}

/// The rows of the text that are not blank.
fn filled_rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    reader.into_records().filter_map(Result::ok).filter(|row| !row.iter().all(is_blank))
}

/// A table's cells, as spreadsheets save them: with any common delimiter, titles on top and empty rows.
pub struct Sheet {
    pub header: StringRecord,
    pub header_line: usize,
    /// Each row with its line.
    pub rows: Vec<Result<(usize, StringRecord), TableError>>,
}

impl Sheet {
    /// `None` if no row is the header.
    pub fn find(text: &str, is_header: impl Fn(&StringRecord) -> bool) -> Option<Self> {
        let (header, rows) = [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let mut rows = filled_rows(text, delimiter);
            let header = rows.find(&is_header)?;
            Some((header, rows))
        })?;
        let start_of = |row: &StringRecord| {
            // A row's position is where the one before it ended.
            let start = row.position().map_or(0, |position| position.byte() as usize);
            text.len() - text[start..].trim_start_matches(['\r', '\n']).len()
        };
        let offsets_of = |byte| memchr::memchr_iter(byte, text.as_bytes()).collect::<Vec<_>>();
        let line_ends = offsets_of(b'\n');
        let quotes = offsets_of(b'"');
        let count_before =
            |places: &[usize], row: &StringRecord| places.partition_point(|&at| at < start_of(row));
        let checked = |row: StringRecord| {
            let line = 1 + count_before(&line_ends, &row);
            let spans_lines = row.iter().any(|cell| cell.contains('\n'));
            if spans_lines && (quotes.len() - count_before(&quotes, &row)) % 2 == 1 {
                Err(TableError { line, problem: TableProblem::UnclosedQuote })
            } else if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
                Err(TableError { line, problem: TableProblem::ExtraCell })
            } else {
                Ok((line, row))
            }
        };
        let rows = rows.map(checked).collect();
        Some(Self { header_line: 1 + count_before(&line_ends, &header), header, rows })
    }
}

/// Reads the wanted columns of a [`Sheet`]. `read_row` gets a row's wanted cells, and its line.
pub fn parse<T, const N: usize>(
    text: &str,
    wanted: [Column; N],
    mut read_row: impl FnMut([&str; N], usize) -> Result<T, TableProblem>,
) -> Result<Table<T>, TableError> {
    let required = || wanted.iter().filter(|column| column.is_required);
    let is_header =
        |row: &StringRecord| required().all(|column| row.iter().any(|cell| column.is_named_by(cell)));
    let Sheet { header, header_line, rows } = Sheet::find(text, is_header).ok_or_else(|| {
        let required = required().map(|column| format!("`{}`", column.name)).collect();
        TableError { line: 1, problem: TableProblem::NoHeader { required } }
    })?;
    let columns = wanted.map(|column| header.iter().position(|cell| column.is_named_by(cell)));
    let in_header = |problem| TableError { line: header_line, problem };
    let is_other = |cell: &&str| !cell.is_empty() && !wanted.iter().any(|column| column.is_named_by(cell));
    let other_headings: Vec<String> = header.iter().filter(is_other).map(String::from).collect();
    if let Some(problem) = wanted.iter().find_map(|column| column.doubt(&header, &other_headings)) {
        return Err(in_header(problem));
    }
    let items = rows.into_iter().map(|row| {
        let (line, row) = row?;
        let cells = columns.map(|column| column.and_then(|column| row.get(column)).unwrap_or_default());
        read_row(cells, line).map_err(|problem| TableError { line, problem })
    });
    let items: Vec<T> = items.collect::<Result<_, _>>()?;
    if items.is_empty() {
        Err(in_header(TableProblem::NoRows))
    } else {
        Ok(Table { rows: items, other_headings })
    }
}
