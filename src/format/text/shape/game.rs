//! The games of a log: where each ends, and reading one from its lines.

use super::moves::{self, LoggedMove, WrittenPoint};
use crate::format::options::ReadOptions;
use crate::format::text::account::{self, Likeness, Unplayed};
use crate::format::text::lex::{self, quoted, span_of};
use crate::format::text::line;
use crate::format::text::phrase::{self, Fact};
use crate::format::text::prose::{self, Author, Prose};
use crate::format::text::token::{Kind, tokens};
use crate::message::reading::{Expected, ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Record};
use crate::rules::Color;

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

    /// How much a line that is no move has of the moves.
    fn likeness(&self, line: &str) -> Likeness;

    /// Text in a move's line that may be the point instead, or a second move.
    fn rival<'a>(&self, line: &'a str) -> Option<&'a str>;
}

/// Whether a line tells how a game ended, whoever the winner is.
fn tells_result(line: &str) -> bool {
    let anyone = |_: &crate::format::text::token::Token| Some(Color::Black);
    line::labelled(line)
        .is_some_and(|(name, _)| matches!(phrase::fact(name, "black", &anyone), Some(Fact::Result(_))))
        || phrase::result(line, &anyone).is_some()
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
                let trails = next_game.is_none()
                    && (line.starts_with("Reason")
                        || matches!(phrase::facts(line, phrase::NO_PLAYERS)[..], [Fact::Count(_)]));
                next_game = next_game.or((!trails).then_some(start));
            }
        }
    }
    None
}

/// Reads one game from its trimmed lines. Returns the prose that stated nothing.
pub(in crate::format) fn read_game<'a>(
    text: &'a str,
    lines: impl Iterator<Item = &'a str>,
    reader: &dyn MoveLines,
    options: &ReadOptions,
    record: &mut Record,
) -> Vec<Unplayed<'a>> {
    let (mut prose, mut entries, mut fault) = (Prose::new(text, Author::Program), Vec::new(), None);
    // Lines since the last move, which are errors if another follows.
    let mut pending: Vec<&str> = Vec::new();
    let mut first_lines = Vec::new();
    for line in lines {
        let read = if line::is_decoration(line) || line::remark(line).is_some() {
            MoveLine::Interlude
        } else {
            reader.read(line)
        };
        let (found, damage) = match read {
            MoveLine::Interlude
                if entries.is_empty() && !line.contains(char::is_alphanumeric)
                    || line::remark(line).is_some() && entries.is_empty() =>
            {
                prose.any_line(line, Likeness::None, record);
                continue;
            }
            MoveLine::Interlude => {
                let last: Option<&mut LoggedMove> = entries.last_mut();
                last.into_iter().for_each(|last| last.remark = last.remark.or(line::remark(line)));
                pending.extend((line::is_divider(line) && !entries.is_empty()).then_some(line));
                continue;
            }
            MoveLine::Other if entries.is_empty() && prose.is_full() => {
                fault = Some(line);
                break;
            }
            MoveLine::Other if entries.is_empty() => {
                prose.any_line(line, reader.likeness(line), record);
                continue;
            }
            MoveLine::Other if pending.len() < prose::MAX_LINES => {
                pending.push(line);
                continue;
            }
            MoveLine::Other => {
                fault = pending.drain(..).find(|line| !line::is_divider(line));
                break;
            }
            MoveLine::Moves(found) => (found, None),
            MoveLine::Damaged(found, damage) => (found, Some(damage)),
        };
        let stray = pending.drain(..).find(|line| !line::is_divider(line));
        first_lines.extend((first_lines.len() < 3).then_some(line));
        entries.extend(found.into_iter().filter(|_| stray.is_none()));
        fault = stray.or(damage);
        if fault.is_some() || entries.len() > options.max_moves() {
            break;
        }
    }
    let sizes = count_size_lines(&entries, &first_lines, options);
    first_lines[..sizes].iter().for_each(|line| prose.any_line(line, Likeness::None, record));
    if sizes < entries.len() {
        prose.moves();
    }
    pending.into_iter().for_each(|line| prose.any_line(line, reader.likeness(line), record));
    if let Some(fault) = fault {
        let number = entries.len() - sizes + 1;
        let fault = lex::unexpected(text, fault, Expected::Move).help(ReadHelp::MendLogLine);
        record.report(fault.about_move(number, record.first()));
    }
    if let Some(rival) = first_lines.get(sizes).and_then(|line| reader.rival(line)) {
        record.report(may_be_points(text, rival));
    }
    record.implied.reason_expected = true;
    let unexplained = moves::play(text, &entries[sizes..], prose, options, record);
    let counts_from_zero = entries
        .iter()
        .any(|entry| matches!(entry.place, WrittenPoint::Pair(0, _) | WrittenPoint::Pair(_, 0)));
    if sizes > 0
        && !counts_from_zero
        && !account::starts_on_center(record)
        && options.origin != Some(crate::format::options::Origin::Zero)
    {
        let doubt =
            Diagnostic::warning(Code::MaybeMove, ReadFault::TakenAsSize { text: quoted(first_lines[0]) });
        record.report(doubt.help(ReadHelp::LabelSize).at(span_of(text, first_lines[0])));
    }
    unexplained
}

/// How many of the first lines, which have the shape of moves, give the size or the count: `15 15`, `15 9`, or over cells `15`.
fn count_size_lines(entries: &[LoggedMove], first_lines: &[&str], options: &ReadOptions) -> usize {
    let states_size = |count: &usize| {
        let is_size_line = |(entry, line): (&LoggedMove, &&str)| {
            let is_alone =
                tokens(line).all(|token| matches!(token.kind, Kind::Number(_) | Kind::Separator(_)));
            let is_usual = matches!(entry.place, WrittenPoint::Cell(_) | WrittenPoint::Pair(15 | 19 | 20, _));
            is_alone
                && is_usual
                && !prose::bare_numbers(line, entries.len() - count, false, options.size).is_empty()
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
