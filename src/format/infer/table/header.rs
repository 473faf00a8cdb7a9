//! Finding a table's header row, and what its names say about the columns.

use super::row::take_row;
use crate::format::infer::reading::Reading;
use crate::format::infer::roles::Column;
use crate::format::text::lex::{self, folded};
use crate::format::text::line;
use crate::format::text::vocabulary::{self, Meaning};
use crate::record::Header;

/// The columns that repeat a game's headers on each of its rows.
pub(in crate::format) const HEADERS: [(&str, Header); 8] = [
    ("rule", Header::Rule),
    ("size", Header::Size),
    ("fouls", Header::Fouls),
    ("black", Header::Black),
    ("white", Header::White),
    ("result", Header::Result),
    ("reason", Header::Reason),
    ("first", Header::First),
];

const MAX_LINES_ABOVE: usize = 20;
const MAX_LENGTH: usize = 2000;

pub(super) struct HeaderRow {
    pub text: String,
    /// A space stands for any run of white space.
    pub delimiter: u8,
    /// Where it starts in the file.
    pub start: usize,
    pub names: Vec<String>,
    pub columns: Vec<Column>,
    /// The columns that the names give as the point.
    pub reading: Reading,
    pub game: Option<usize>,
    pub comment: Option<usize>,
    pub headers: Vec<(usize, Header)>,
}

impl HeaderRow {
    /// Looks among some of the first lines of a text, past titles and headers.
    pub fn find<'a>(text: &str, lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let lines = lines.filter(|line| line.contains(char::is_alphanumeric)).take(MAX_LINES_ABOVE);
        let may_be_names = |line: &&str| {
            let has_number = line
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| lex::whole(lex::number, word).is_some());
            !has_number
                && line::remark(line).is_none()
                && line::labelled(line).is_none()
                && !line.contains('{')
        };
        lines.take_while(|line| line.len() < MAX_LENGTH).filter(may_be_names).find_map(|line| {
            // The line was trimmed, and an empty first cell may have gone with that.
            let start = text[..lex::offset(text, line)].rfind('\n').map_or(0, |end| end + 1);
            let line = text[start..].lines().next()?;
            b",;\t| ".iter().find_map(|&delimiter| Self::of(line, delimiter, start))
        })
    }

    fn of(line: &str, delimiter: u8, start: usize) -> Option<Self> {
        let mut cells = Vec::new();
        take_row(&mut &*line, delimiter, &mut cells);
        // A unit or a hint in brackets is no part of the name.
        let name = |cell: &str| {
            cell.trim_start_matches(['(', '['])
                .split(['(', '[', '（', ')', ']'])
                .next()
                .unwrap_or(cell)
                .trim()
                .to_owned()
        };
        let names: Vec<String> = cells.into_iter().map(name).collect();
        let column =
            |name: &String| Column { label: vocabulary::of_name(name), is_named: true, ..Column::default() };
        let mut columns: Vec<Column> = names.iter().map(column).collect();
        let whole_names = Vec::from_iter(names.iter().map(|name| vocabulary::of_whole_name(name)));
        let called = |meaning: Meaning| whole_names.iter().position(|&name| name == Some(meaning));
        let means =
            |meaning: Meaning| called(meaning).or(columns.iter().position(|column| column.means(meaning)));
        let axes =
            means(Meaning::X).zip(means(Meaning::Y)).or(means(Meaning::Column).zip(means(Meaning::Row)));
        let point = called(Meaning::Point).or(called(Meaning::Move));
        let reading = axes.map(|(x, y)| Reading::Two(x, y)).or(point.map(Reading::One))?;

        // One telling word in a title, or in a report of games, does not make a table of moves.
        let others = [Meaning::Game, Meaning::MoveNumber, Meaning::Index, Meaning::Side, Meaning::Player];
        let others = others.into_iter().filter_map(called).count()
            + usize::from(called(Meaning::Move).is_some_and(|at| Some(at) != point || axes.is_some()));
        let is_report = names.iter().any(|name| ["valid", "kind"].contains(&&*folded(name)));
        let is_table = match delimiter {
            b' ' => names.len() <= others + if axes.is_some() { 3 } else { 1 } && !line.contains(':'),
            _ => {
                names.len() > 1 && (axes.is_some() || others > 0 || (names.len() == 2 && !line.contains(':')))
            }
        };
        let header = |(at, name): (usize, &String)| {
            let by_name =
                HEADERS.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, header)| header);
            let by_meaning = if let Some(Meaning::Header(header)) = vocabulary::of_whole_name(name) {
                Some(header)
            } else {
                None
            };
            Some((at, by_name.or(by_meaning.filter(|&header| header != Header::Rule))?))
        };
        let headers: Vec<(usize, Header)> = names.iter().enumerate().filter_map(header).collect();
        let (game, comment) = (called(Meaning::Game), called(Meaning::Comment));
        // These are read here, and so have no role in a move.
        for at in headers.iter().map(|&(at, _)| at).chain(game).chain(comment) {
            columns[at].label = Some(Meaning::Comment);
        }
        (is_table && !is_report).then(|| Self {
            text: line.into(),
            delimiter,
            start,
            names,
            columns,
            reading,
            game,
            comment,
            headers,
        })
    }
}

/// Whether a word names a colour or a column that is read, in any language.
pub(crate) fn is_color_or_column(word: &str) -> bool {
    use Meaning::{Color, Game, Index, Move, MoveNumber, Player, Point, Side};
    vocabulary::of_whole_name(word).is_some_and(|name| {
        name.is_axis() || matches!(name, Color(_) | Game | Index | Move | MoveNumber | Player | Point | Side)
    })
}
