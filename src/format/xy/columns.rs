//! Finding a table's header row, and what its columns hold.

use super::bare;
use crate::format::lex::{folded, span_of};
use crate::format::native;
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

#[derive(Clone, Copy)]
pub(super) enum Points {
    /// As in `h8`.
    Named(usize),
    /// `x`, then `y`.
    Numbered(usize, usize),
}

pub(super) struct Columns {
    /// A space stands for any run of white space.
    pub delimiter: u8,
    /// Where the first row after the header row starts.
    pub start: usize,
    pub count: usize,
    pub points: Points,
    pub game: Option<usize>,
    pub number: Option<usize>,
    pub player: Option<usize>,
    pub time: Option<usize>,
    pub comment: Option<usize>,
    pub headers: Vec<(usize, Header)>,
    pub doubt: Option<Diagnostic>,
}

/// Looks past titles and empty rows.
pub(super) fn find(text: &str) -> Option<Columns> {
    let lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric))
        .take(10)
        .take_while(|line| line.len() < 2000);
    // Whatever stands above the header row is passed over, so no move may.
    let is_move = |line: &str| native::is_moves(line) || bare::holds_stones(line);
    let is_remark =
        |line: &str| line.strip_prefix('#').is_some_and(|rest| !rest.starts_with([',', ';', '\t', '|']));
    let mut lines = lines
        .take_while(|line| !is_move(line) && !line.contains('{'))
        .filter(|line| !is_remark(line) && !native::is_known_header(line));
    lines.find_map(|line| {
        let start = text.len().min(span_of(text, line).range().end + 1);
        b",;\t| ".iter().find_map(|&delimiter| columns(line, delimiter, start))
    })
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
        cell.trim_start_matches(['(', '['])
            .split(['(', '['])
            .next()
            .unwrap_or(cell)
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    let names: Vec<String> = cells.iter().map(bare).collect();
    let named =
        |wanted: &[&str]| wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted));
    let numbered =
        named(&["x"]).zip(named(&["y"])).or(named(&["col", "column", "列"]).zip(named(&["row", "行"])));
    let point = named(&["point", "position", "pos", "coord", "coordinate", "坐标"]);
    let points = match (point, numbered) {
        (Some(point), _) => Points::Named(point),
        (None, Some((x, y))) => Points::Numbered(x, y),
        (None, None) => Points::Named(named(&["move"])?),
    };
    let is_number = point.is_some() || numbered.is_some();
    let columns = Columns {
        delimiter,
        start,
        count: names.len(),
        points,
        doubt: second_point(&names, points),
        game: named(&["game", "gameid", "gameno", "gamenumber"]),
        number: named(&["moveno", "movenumber", "ply", "step", "手数"])
            .or(named(&["move"]).filter(|_| is_number)),
        player: named(&["color", "colour", "player", "side", "stone", "棋子"]),
        time: named(&["seconds"]),
        comment: named(&["comment"]),
        headers: HEADERS.iter().filter_map(|&(name, header)| Some((named(&[name])?, header))).collect(),
    };
    // One telling word in a title, or in a report of games, does not make a table of moves.
    let others = [columns.game, columns.number, columns.player].iter().flatten().count();
    let is_table = match delimiter {
        _ if named(&["valid", "kind"]).is_some() => false,
        b' ' => names.len() <= others + if numbered.is_some() { 3 } else { 1 } && !line.contains(':'),
        _ => numbered.is_some() || others > 0 || (names.len() == 2 && !line.contains(':')),
    };
    is_table.then_some(columns)
}

/// A row may hold a move and its reply, as under `x,y,x,y` or `row,col,ai_row,ai_col`. Only the first would be read.
fn second_point(names: &[String], points: Points) -> Option<Diagnostic> {
    let (x, y) = match points {
        Points::Named(point) => (&names[point], None),
        Points::Numbered(x, y) => (&names[x], Some(&names[y])),
    };
    let has_twin = |name: &&String| {
        let before = name.strip_suffix(x).zip(y).map(|(prefix, y)| format!("{prefix}{y}"));
        let after = name.strip_prefix(x).zip(y).map(|(suffix, y)| format!("{y}{suffix}"));
        *name != x && before.iter().chain(&after).any(|twin| names.contains(twin))
    };
    let doubt = if names.iter().filter(|&name| name == x).count() > 1 {
        Diagnostic::error(Code::Syntax, format!("the column `{x}` is given twice"))
    } else {
        let other = names.iter().find(has_twin)?;
        Diagnostic::warning(Code::Ambiguous, format!("the column `{other}` may hold moves, and was not read"))
    };
    Some(doubt.help("give each move a row of its own, and keep one point a row"))
}
