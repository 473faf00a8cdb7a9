//! Finding a table's header row, and what its columns hold.

use crate::format::text::lex::{self, folded, span_of};
use crate::format::text::line;
use crate::format::text::vocabulary::{self, Meaning};
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Header};

/// The columns that repeat a game's headers on each of its rows.
pub(super) const HEADERS: [(&str, Header); 8] = [
    ("rule", Header::Rule),
    ("size", Header::Size),
    ("fouls", Header::Fouls),
    ("black", Header::Black),
    ("white", Header::White),
    ("result", Header::Result),
    ("reason", Header::Reason),
    ("first", Header::First),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Points {
    /// As in `h8`.
    Named(usize),
    /// `x`, then `y`.
    Numbered(usize, usize),
}

pub(in crate::format) struct Columns {
    /// A space stands for any run of white space.
    pub(super) delimiter: u8,
    /// Where the first row after the header row starts.
    pub(super) start: usize,
    pub count: usize,
    pub(super) points: Points,
    pub(super) game: Option<usize>,
    pub(super) number: Option<usize>,
    /// A column that may number the moves.
    pub(super) index: Option<usize>,
    pub(super) player: Option<usize>,
    pub(super) time: Option<usize>,
    pub(super) comment: Option<usize>,
    pub(super) headers: Vec<(usize, Header)>,
    /// The columns that may hold points, and are not played.
    pub(super) unread: Vec<Points>,
    /// The columns whose name means nothing here.
    pub(super) others: Vec<usize>,
    /// The unread points that are named after the played ones, as `ai_row` and `ai_col` are.
    twins: Vec<Points>,
    pub(super) fault: Option<Diagnostic>,
}

impl Columns {
    /// Looks for the header row among the first lines of a text, past titles and headers.
    pub fn find<'a>(text: &str, lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let lines = lines
            .filter(|line| line.contains(char::is_alphanumeric))
            .take(20)
            .take_while(|line| line.len() < 2000);
        lines
            .filter(|line| {
                line::remark(line).is_none() && line::labelled(line).is_none() && !line.contains('{')
            })
            .find_map(|line| {
                // The line was trimmed, and an empty first cell may have gone with that.
                let range = span_of(text, line).range();
                let start = text[..range.start].rfind('\n').map_or(0, |end| end + 1);
                let end = text[range.end..].find('\n').map_or(text.len(), |end| range.end + end);
                b",;\t| "
                    .iter()
                    .find_map(|&delimiter| columns(&text[start..end], delimiter, text.len().min(end + 1)))
            })
    }

    pub(super) fn is_twin(&self, points: Points) -> bool {
        self.twins.contains(&points)
    }
}

fn columns(line: &str, delimiter: u8, start: usize) -> Option<Columns> {
    let line = folded(line);
    let cells: Vec<&str> = if delimiter == b' ' {
        line.split_whitespace().collect()
    } else {
        line.split(char::from(delimiter)).collect()
    };
    // A unit or a hint in brackets is no part of the name.
    let bare = |cell: &&str| {
        let name = cell.trim().trim_start_matches(['(', '[']).split(['(', '[']).next().unwrap_or(cell);
        if name == "#" { "no".into() } else { name.replace(|c: char| !c.is_alphanumeric(), "") }
    };
    let names: Vec<String> = cells.iter().map(bare).collect();
    let named = |wanted: &str| names.iter().position(|name| name == wanted);
    let meaning = |wanted: Meaning| names.iter().position(|name| vocabulary::meaning(name) == Some(wanted));
    let numbered = meaning(Meaning::X)
        .zip(meaning(Meaning::Y))
        .or(meaning(Meaning::Column).zip(meaning(Meaning::Row)))
        .map(|(x, y)| Points::Numbered(x, y));
    let point = named("point")
        .or(meaning(Meaning::Point))
        .filter(|&point| numbered.is_none() || names[point] != "cell")
        .map(Points::Named);
    let points = point.or(numbered).or(meaning(Meaning::Move).map(Points::Named))?;
    let mut columns = Columns {
        delimiter,
        start,
        count: names.len(),
        points,
        game: meaning(Meaning::Game),
        number: meaning(Meaning::MoveNumber)
            .or(meaning(Meaning::Move).filter(|_| point.or(numbered).is_some())),
        index: meaning(Meaning::Index),
        player: meaning(Meaning::Side).or(meaning(Meaning::Player)),
        time: named("seconds"),
        comment: meaning(Meaning::Comment),
        headers: HEADERS.iter().filter_map(|&(name, header)| Some((named(name)?, header))).collect(),
        unread: Vec::new(),
        others: Vec::new(),
        twins: twins(&names, points),
        fault: None,
    };
    let is_read = |column: usize| {
        [columns.game, columns.number, columns.player, columns.comment].contains(&Some(column))
            || points == Points::Named(column)
            || columns.headers.iter().any(|&(held, _)| held == column)
    };
    let unread: Vec<usize> = (0..names.len()).filter(|&column| !is_read(column)).collect();
    let axes = if let Some(Points::Numbered(x, y)) = numbered { [Some(x), Some(y)] } else { [None; 2] };
    let has_meaning = |column: usize| [columns.index, columns.time, axes[0], axes[1]].contains(&Some(column));
    columns.others = unread.iter().copied().filter(|&column| !has_meaning(column)).collect();
    let second_notation = numbered.filter(|&numbered| numbered != points);
    columns.unread =
        unread.into_iter().map(Points::Named).chain(second_notation).chain(columns.twins.clone()).collect();
    let (Points::Named(first) | Points::Numbered(first, _)) = points;
    columns.fault = (names.iter().filter(|&name| *name == names[first]).count() > 1).then(|| {
        Diagnostic::error(Code::Syntax, ReadFault::ColumnRepeated { name: names[first].clone() })
            .help(ReadHelp::RowAMove)
    });
    // One telling word in a title, or in a report of games, does not make a table of moves.
    let others = [columns.game, columns.number, columns.index, columns.player].iter().flatten().count();
    let is_table = match delimiter {
        _ if named("valid").or(named("kind")).is_some()
            || names.iter().filter(|name| lex::whole(lex::number, name).is_some()).count() > 1 =>
        {
            false
        }
        b' ' => names.len() <= others + if numbered.is_some() { 3 } else { 1 } && !line.contains(':'),
        _ => numbered.is_some() || others > 0 || (names.len() == 2 && !line.contains(':')),
    };
    is_table.then_some(columns)
}

/// A row may hold a move and its reply, as under `row,col,ai_row,ai_col`.
fn twins(names: &[String], points: Points) -> Vec<Points> {
    let Points::Numbered(x, y) = points else { return Vec::new() };
    let twin = |(column, name): (usize, &String)| {
        let before = name.strip_suffix(&names[x]).map(|prefix| format!("{prefix}{}", names[y]));
        let after = name.strip_prefix(&names[x]).map(|suffix| format!("{}{suffix}", names[y]));
        let other =
            names.iter().position(|name| [&before, &after].iter().any(|twin| twin.as_ref() == Some(name)))?;
        (column != x).then_some(Points::Numbered(column, other))
    };
    names.iter().enumerate().filter_map(twin).collect()
}
