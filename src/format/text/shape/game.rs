//! The games of a log: where each ends, and reading one from its lines.

use super::infer::without_remark;
use super::moves::{self, LoggedMove, WrittenPoint};
use crate::format::options::{Origin, ReadOptions};
use crate::format::text::account::{self, Likeness, Unplayed};
use crate::format::text::lex::{self, quoted, span_of};
use crate::format::text::phrase::{self, Fact};
use crate::format::text::prose::{self, Author, Prose};
use crate::format::text::token::{Kind, Token, tokens};
use crate::format::text::{line, retraction};
use crate::message::reading::{Expected, ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Header, Node, Record};
use crate::rules::{Color, Size};

/// What a line of a log holds.
pub(in crate::format) enum MoveLine<'a> {
    Moves(Vec<LoggedMove<'a>>),
    /// Some moves, then text that should be one.
    Damaged(Vec<LoggedMove<'a>>, &'a str),
    /// No move, in a form that may stand among the moves.
    Interlude,
    Other,
}

/// A way to find the moves in a line: the file's own shape, or a pattern.
pub(in crate::format) trait MoveLines {
    fn read<'a>(&self, line: &'a str) -> MoveLine<'a>;

    /// The text of a line that is a remark and nothing else.
    fn remark<'a>(&self, line: &'a str) -> Option<&'a str> {
        line::remark(line)
    }

    /// How much a line that is no move has of the moves.
    fn likeness(&self, line: &str) -> Likeness;

    /// Text in a move's line that may be the point instead, or a second move.
    fn rival<'a>(&self, line: &'a str) -> Option<&'a str>;
}

/// Whether a line tells how a game ended, whoever the winner is.
fn tells_result(line: &str) -> bool {
    let anyone = |_: &Token| Some(Color::Black);
    line::labelled(line)
        .is_some_and(|(name, _)| matches!(phrase::fact(name, "black", &anyone), Some(Fact::Result(_))))
        || phrase::result(line, &anyone).is_some()
}

/// Whether a line just below the moves gives a reason or their number, or may be one more of them.
fn belongs_to_game_above(line: &str, reader: &dyn MoveLines) -> bool {
    let is_damaged_move =
        || !line::is_decoration(line) && (reader.likeness(line) != Likeness::None || account::is_scrap(line));
    line::labelled(line).is_some_and(|(name, _)| line::known_header(name) == Some(Header::Reason))
        || matches!(phrase::facts(line, phrase::NO_PLAYERS)[..], [Fact::Count(_)])
        || is_damaged_move()
}

/// The length of the first game, if a second follows: after dashes, after a result, or where the numbers start again.
pub(in crate::format) fn first_game(
    text: &str,
    whole: bool,
    reader: &dyn MoveLines,
    dashes_part_games: bool,
) -> Option<usize> {
    let (mut moves, mut has_result, mut is_over) = (0, false, false);
    // Where the lines since the last move stop being about its game.
    let mut next_game = None;
    for raw in text.split_inclusive('\n').filter(|line| whole || line.ends_with('\n')) {
        let (line, start) = (raw.trim(), lex::offset(text, raw));
        match if line::is_decoration(line) { MoveLine::Other } else { reader.read(line) } {
            MoveLine::Moves(entries) | MoveLine::Damaged(entries, _) => {
                let starts_again = moves > 4
                    && next_game.is_some()
                    && entries.first().is_some_and(|first| matches!(first.number, Some(0 | 1)));
                if moves > 0 && (is_over || starts_again) {
                    return Some(next_game.unwrap_or(start));
                }
                (moves, next_game) = (moves + entries.len().max(1), None);
            }
            MoveLine::Interlude => {}
            MoveLine::Other if moves == 0 => has_result |= tells_result(line),
            MoveLine::Other if tells_result(line) && !std::mem::replace(&mut has_result, true) => {
                (is_over, next_game) = (true, None)
            }
            MoveLine::Other => {
                is_over |= (line::is_dashes(line) && dashes_part_games) || tells_result(line);
                let trails = next_game.is_none() && belongs_to_game_above(line, reader);
                next_game = next_game.or((!trails).then_some(start));
            }
        }
    }
    None
}

/// A game's lines, sorted into moves and the rest.
struct Sorted<'a> {
    moves: Vec<LoggedMove<'a>>,
    /// The lines with moves. The first few may yet turn out to give the size.
    move_lines: Vec<&'a str>,
    /// The lines since the last move. They are errors if another move follows.
    below: Vec<&'a str>,
    /// The text where the moves break off.
    fault: Option<&'a str>,
}

impl<'a> Sorted<'a> {
    /// The lines above the moves go to `prose` at once.
    fn new(
        lines: impl Iterator<Item = &'a str>,
        reader: &dyn MoveLines,
        max_moves: usize,
        prose: &mut Prose<'a>,
        record: &mut Record,
    ) -> Self {
        let mut sorted = Self { moves: Vec::new(), move_lines: Vec::new(), below: Vec::new(), fault: None };
        for line in lines {
            let is_aside = line::is_decoration(line) || reader.remark(line).is_some();
            match (if is_aside { MoveLine::Other } else { reader.read(line) }, sorted.moves.last_mut()) {
                (MoveLine::Moves(found), _) => sorted.add(line, found, None),
                (MoveLine::Damaged(found, damage), _) => sorted.add(line, found, Some(damage)),
                (MoveLine::Interlude, _) => {}
                (MoveLine::Other, None) if prose.is_full() => sorted.fault = Some(line),
                (MoveLine::Other, None) => prose.any_line(line, reader.likeness(line), record),
                (MoveLine::Other, Some(last)) if is_aside && !line::is_divider(line) => {
                    last.remarks.extend(line::remark(line));
                }
                (MoveLine::Other, Some(_)) if sorted.below.len() < prose::MAX_LINES => {
                    sorted.below.push(line)
                }
                (MoveLine::Other, Some(_)) => sorted.add(line, Vec::new(), Some(line)),
            }
            if sorted.fault.is_some() || sorted.moves.len() > max_moves {
                break;
            }
        }
        sorted
    }

    fn add(&mut self, line: &'a str, found: Vec<LoggedMove<'a>>, damage: Option<&'a str>) {
        let stray = self.below.drain(..).find(|line| !line::is_divider(line));
        self.move_lines.push(line);
        self.moves.extend(found.into_iter().filter(|_| stray.is_none()));
        self.fault = stray.or(damage);
    }
}

/// Reads one game from its trimmed lines. Returns the prose that stated nothing.
pub(in crate::format) fn read_game<'a>(
    text: &'a str,
    lines: impl Iterator<Item = &'a str>,
    reader: &dyn MoveLines,
    options: &ReadOptions,
    record: &mut Record,
) -> Vec<Unplayed<'a>> {
    let mut prose = Prose::new(text, Author::Program);
    let Sorted { moves, move_lines, below, fault } =
        Sorted::new(lines, reader, options.max_moves(), &mut prose, record);
    let (size_lines, move_lines) =
        move_lines.split_at(count_size_lines(&moves, &move_lines, options.size.or(record.stated().size)));
    let (sizes, moves) = moves.split_at(size_lines.len());
    size_lines.iter().for_each(|line| prose.any_line(line, Likeness::None, record));
    sizes.iter().for_each(|size| size.add_remarks(Node::ROOT, record));
    if !moves.is_empty() {
        prose.moves();
    }
    retraction::check_moves(text, move_lines.iter().map(|&line| (without_remark(line).0, line)), record);
    if let Some(line) = below.iter().find(|line| retraction::is_in(line) && !tells_result(line)) {
        record.report(retraction::warning(text, line));
    }
    below.into_iter().for_each(|line| prose.any_line(line, reader.likeness(line), record));
    if let Some(fault) = fault {
        let fault = lex::unexpected(text, fault, Expected::Move).help(ReadHelp::MendLogLine);
        record.report(fault.about_move(moves.len() + 1, record.first()));
    }
    if let Some(rival) = move_lines.first().and_then(|line| reader.rival(line)) {
        record.report(may_be_points(text, rival));
    }
    record.implied.reason_expected = true;
    let unexplained = moves::play(text, moves, prose, options, record);
    // Counting from 0, `15 15` is off the board and so no move.
    let has_zero = moves
        .iter()
        .any(|played| matches!(played.place, WrittenPoint::Pair(0, _) | WrittenPoint::Pair(_, 0)));
    let is_certain = has_zero || options.origin == Some(Origin::Zero) || account::starts_on_center(record);
    if let Some(line) = size_lines.first().filter(|_| !is_certain) {
        let doubt = Diagnostic::warning(Code::MaybeMove, ReadFault::TakenAsSize { text: quoted(line) });
        record.report(doubt.help(ReadHelp::LabelSize).at(span_of(text, line)));
    }
    unexplained
}

/// How many of the first lines, which have the shape of moves, give the size or the count: `15 15`, `15 9`, or over cells `15`.
fn count_size_lines(entries: &[LoggedMove], first_lines: &[&str], size: Option<Size>) -> usize {
    let states_size = |count: &usize| {
        let is_size_line = |(entry, line): (&LoggedMove, &&str)| {
            let is_alone =
                tokens(line).all(|token| matches!(token.kind, Kind::Number(_) | Kind::Separator(_)));
            let is_usual = match (entry.place, size) {
                (WrittenPoint::Pair(lines, _), Some(size)) => lines == i32::from(size.lines()),
                (place, _) => matches!(place, WrittenPoint::Cell(_) | WrittenPoint::Pair(15 | 19 | 20, _)),
            };
            is_alone && is_usual && prose::bare_numbers(line, entries.len() - count, false, size).is_some()
        };
        *count < entries.len().min(first_lines.len() + 1)
            && entries.iter().zip(first_lines).take(*count).all(is_size_line)
    };
    [2, 1].into_iter().find(states_size).unwrap_or(0)
}

/// The warning for numbers beside a move that may be its point instead, or a second move.
pub(in crate::format) fn may_be_points(text: &str, rival: &str) -> Diagnostic {
    let doubt = Diagnostic::warning(Code::MaybeMove, ReadFault::MayBePoints { text: quoted(rival) });
    doubt.help(ReadHelp::GivePattern).at(span_of(text, rival))
}
