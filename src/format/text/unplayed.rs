//! The check that a native record loses no move: a title or a header must not look as if it should have been played.

use super::lex::{self, quoted, span_of};
use super::skeleton::{self, pieces};
use super::token::{Kind, Token, tokens};
use super::vocabulary::{Meaning, starts_with_spreadsheet_error};
use super::written_point::{Notation, WrittenPoint, points_in};
use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::record::{Code, Diagnostic, Header, Record};
use crate::rules::{Color, Rule, Size};

/// What the reader took a piece of text for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Role<'a> {
    /// A line of words above or below the moves.
    Line,
    /// The value of a header with this name, which has no meaning.
    Header(&'a str),
    /// A player's name, where it could also be a move.
    Name,
    /// A move, where it could also be a player's name.
    Move,
    /// A remark that may be a numbered move, or a spreadsheet's error where a move was.
    Remark,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Unplayed<'a> {
    pub text: &'a str,
    pub role: Role<'a>,
    /// Whether it comes after the first move.
    pub is_below: bool,
    /// Whether it is the line just above the first move or just below the last.
    pub is_adjacent: bool,
}

/// Reports each piece that may be, or may have been, a move.
pub(in crate::format) fn check(
    text: &str,
    pieces: &[Unplayed],
    rule: Option<Rule>,
    help: &ReadHelp,
    record: &mut Record,
) {
    // No move can be missing below a finished game.
    let is_over = pieces.iter().any(|piece| piece.is_below) && record.is_decided(rule);
    for piece in pieces {
        let quote = || quoted(piece.text);
        let doubt = |doubt: ReadError, help: ReadHelp| Diagnostic::warning(Code::MaybeMove, doubt).help(help);
        let may_be_move = || doubt(ReadError::MayBeMove { text: quote() }, ReadHelp::PlayOrComment);
        let found = match piece.role {
            Role::Move => doubt(ReadError::MayBeName { text: quote() }, ReadHelp::NameOrMove),
            Role::Name => doubt(ReadError::NameMayBeMove { text: quote() }, ReadHelp::NameOrMove),
            Role::Remark => may_be_move(),
            _ if piece.is_below && is_over => continue,
            Role::Header(name) if header_may_be_move(name, piece.text) => may_be_move(),
            Role::Line
                if is_mostly_moves(piece.text) || (piece.is_adjacent && is_damaged_move(piece.text)) =>
            {
                let number = if piece.is_below { record.main_line().count() + 1 } else { 1 };
                lex::unexpected(text, piece.text, Expected::Move)
                    .help(help.clone())
                    .about_move(number, record.first())
            }
            Role::Line if has_unplayed_point(piece, record) => may_be_move(),
            Role::Header(_) | Role::Line => continue,
        };
        let is_error = found.is_error();
        record.report(found.at(span_of(text, piece.text)));
        // With no move read, every other line would get the same error.
        if is_error && record.move_count() == 0 {
            return;
        }
    }
}

fn points(text: &str) -> Vec<WrittenPoint> {
    points_in(text, &Notation::default(), Size::MAX)
}

fn has_unplayed_point(piece: &Unplayed, record: &Record) -> bool {
    let points = points_in(piece.text, &Notation::default(), record.size());
    let is_played = |point: &WrittenPoint| {
        record.main_line().take(Size::MAX.area()).any(|node| *point == record.coord(node).into())
    };
    points.iter().take(100).any(|point| piece.is_below || !is_played(point))
}

/// The words that a list of moves would not have.
fn other_words(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|word| word.is_word() && word.letter().is_none() && !names_move_or_player(word))
}

pub(in crate::format) fn is_mostly_moves(text: &str) -> bool {
    points(text).len()
        > other_words(text).filter(|word| !word.meaning().is_some_and(Meaning::is_axis)).count()
}

fn names_move_or_player(word: &Token) -> bool {
    use Meaning::{Color, Count, Index, Move, MoveNumber, Pass, Player};
    matches!(word.meaning(), Some(Color(_) | Count | Index | Move | MoveNumber | Pass | Player))
        || word.text == "第"
}

/// Whether the first word is one that a move's line would start with.
fn starts_as_move(text: &str) -> bool {
    let first = tokens(text).find(|word| word.is_word() || word.is_numeric());
    first.is_some_and(|word| names_move_or_player(&word) || matches!(word.kind, Kind::Point(_)))
}

/// Whether a line may be what is left of a move: signs, letters and small numbers, and at most one short unknown word.
fn is_damaged_move(line: &str) -> bool {
    const LONGEST_TYPO: usize = 4;
    let is_date = |piece: skeleton::Piece| {
        piece.kind == skeleton::Kind::Time
            || (piece.kind == skeleton::Kind::Number
                && matches!(skeleton::whole_number(piece.text), Some(1900..2200)))
    };
    let is_numbered =
        tokens(line).next().is_some_and(|first| matches!(first.kind, Kind::Number(_) | Kind::Color(_)));
    let is_typo = |word: Token| {
        let is_capitalized =
            word.text.starts_with(char::is_uppercase) && word.text.contains(char::is_lowercase);
        let is_cut_color = ["Black", "White"].iter().any(|color| color.starts_with(word.text));
        matches!(word.meaning(), None | Some(Meaning::No))
            && word.text.is_ascii()
            && (is_numbered
                || is_cut_color
                || word.text == "None"
                || (word.text.len() <= LONGEST_TYPO && !is_capitalized))
    };
    let has = |meaning: Meaning| tokens(line).any(|word| word.meaning() == Some(meaning));
    // A score sheet has a column for each colour.
    let heads_columns =
        Color::BOTH.map(Meaning::Color).into_iter().all(has) && !line.contains(char::is_numeric);
    let is_heading = has(Meaning::Count) || has(Meaning::Player) || heads_columns;
    let mut words = other_words(line);
    let has_no_prose = words.next().is_none_or(is_typo) && words.next().is_none() && !is_heading;
    let has_lost_cell = line.match_indices('#').any(|(at, _)| starts_with_spreadsheet_error(&line[at..]));
    has_lost_cell || (has_no_prose && !pieces(line).any(is_date))
}

/// Whether a header with no meaning may hold moves, as `Move 1: Black plays h8` does. An escape says that it is text.
pub(in crate::format) fn header_may_be_move(name: &str, value: &str) -> bool {
    if Header::is_reserved(name) || value.starts_with('\\') || !value.contains(char::is_numeric) {
        return false;
    }
    let points = points(value);
    let is_numbered = name.contains(char::is_numeric);
    // `Score: 3, 2` is two numbers, and `Reply: (3, 2)` a point.
    let is_marked = points.len() > 2 || value.contains(char::is_alphabetic) || value.contains(['(', '（']);
    if starts_as_move(name) {
        !points.is_empty() || (is_numbered && is_damaged_move(value))
    } else {
        is_marked && is_mostly_moves(value)
    }
}

/// Whether a text is three or more points and little else.
pub(in crate::format) fn is_list_of_moves(text: &str) -> bool {
    let points = points(text).len();
    points >= 3 && points >= 2 * other_words(text).count() && !text.contains('\\')
}

/// Whether a player's name starts with a point, or is one with its letter and row exchanged.
pub(in crate::format) fn name_may_be_move(name: &str) -> bool {
    if !name.contains(char::is_numeric) {
        return false;
    }
    let mut words = tokens(name);
    let ends_point = |next: Token| {
        name[..lex::offset(name, next.text)].ends_with(' ') || next.kind == Kind::Separator(',')
    };
    match (words.next().map(|first| first.kind), words.next(), words.next()) {
        (Some(Kind::Point(point)), next, _) => point.on(Size::MAX).is_some() && next.is_none_or(ends_point),
        (Some(Kind::Number(1..=26)), Some(letter), None) => letter.letter().is_some(),
        _ => false,
    }
}
