//! The one check that no move is lost: text that was not played must not look as if it should have been.

use super::lex::{self, folded, quoted, span_of};
use super::lost_point::{PlayedPoints, labelled_pairs, names_a_move};
use super::token::{Kind, Token, is_unspaced_script, tokens};
use super::vocabulary::{Meaning, starts_with_spreadsheet_error};
use crate::message::reading::{Expected, ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Header, Record};
use crate::rules::{Game, Rule, Size, Terms};

/// More small numbers than a date and a time have.
const MIN_COORDINATES_OF_A_LIST: usize = 8;

/// What a reader took a piece of text for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Role<'a> {
    /// A line of words above or below the moves.
    Line,
    /// The value of a header with this name, which has no meaning.
    Header(&'a str),
    /// A known header, or a plain value in JSON. Only its likeness can make it a move.
    Field,
    /// A player's name, where it could also be a move.
    Name,
    /// A move, where it could also be a player's name.
    Move,
    /// Data that is like the moves, and was not read: a column, a list, a spreadsheet's error.
    Moves,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Unplayed<'a> {
    pub text: &'a str,
    pub role: Role<'a>,
    /// Whether it comes after the first move.
    pub is_below: bool,
    /// Whether it is the line just above the first move or just below the last.
    pub is_adjacent: bool,
    pub likeness: Likeness,
}

/// How much a line that is no move has of the moves' lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Likeness {
    None,
    /// It has their words and one more, as both `Player 1: oops` and `Player 1: Aoi` have.
    ButForAWord,
    /// It has their words and no others, or all but one of their numbers.
    AllButThePoint,
}

/// Reports each piece that may be, or may have been, a move.
pub(in crate::format) fn check(
    text: &str,
    pieces: &[Unplayed],
    rule: Option<Rule>,
    help: &ReadHelp,
    record: &mut Record,
) {
    let is_over = pieces.iter().any(|piece| piece.is_below) && is_decided(record, rule);
    let played = PlayedPoints::new(text);
    for piece in pieces {
        let quote = || quoted(piece.text);
        let doubt = |fault: ReadFault, help: ReadHelp| Diagnostic::warning(Code::MaybeMove, fault).help(help);
        let found = match (piece.role, suspicion(piece, is_over, record)) {
            (_, Suspicion::None) if piece.is_below || !played.lack_point_in(piece, record) => continue,
            (_, Suspicion::DamagedMove) => not_a_move(text, piece, help, record),
            (Role::Move, _) => doubt(ReadFault::MayBeName { text: quote() }, ReadHelp::NameOrMove),
            (Role::Name, _) => doubt(ReadFault::NameMayBeMove { text: quote() }, ReadHelp::NameOrMove),
            _ => doubt(ReadFault::MayBeMove { text: quote() }, ReadHelp::PlayOrComment),
        };
        let is_error = found.is_error();
        record.report(found.at(span_of(text, piece.text)));
        // With no move read, every other line would get the same error.
        if is_error && record.move_count() == 0 {
            return;
        }
    }
}

enum Suspicion {
    None,
    MaybeMove,
    DamagedMove,
}

impl Suspicion {
    const fn maybe_if(is_suspect: bool) -> Self {
        if is_suspect { Self::MaybeMove } else { Self::None }
    }
}

fn suspicion(piece: &Unplayed, is_over: bool, record: &Record) -> Suspicion {
    let words = Words::of(piece.text);
    let is_lone_point = piece.role == Role::Line && lex::whole(lex::point, piece.text).is_some();
    match piece.role {
        Role::Move | Role::Moves | Role::Name => Suspicion::MaybeMove,
        // No move can be missing below a finished game, where programs print the winner's number or row.
        _ if piece.is_below && is_over => Suspicion::None,
        // Numbers above a first move on the centre are more likely the program's settings.
        _ if piece.is_adjacent && is_damaged_move(piece) => {
            match words.is_bare_numbers && !piece.is_below && starts_on_center(record) {
                true => Suspicion::MaybeMove,
                false => Suspicion::DamagedMove,
            }
        }
        Role::Field => Suspicion::None,
        // A grid's caption may name its last move.
        _ if record.implied.grid && words.moves < 2 && !is_lone_point => Suspicion::None,
        Role::Header(name) => Suspicion::maybe_if(header_may_be_move(name, piece.text)),
        Role::Line if words.are_mostly_moves() && !record.implied.grid => Suspicion::DamagedMove,
        Role::Line => {
            let has_move =
                words.moves > 0 && (piece.is_below || words.are_mostly_moves() || starts_as_move(piece.text));
            Suspicion::maybe_if(has_move || words.coordinates >= MIN_COORDINATES_OF_A_LIST)
        }
    }
}

fn not_a_move(text: &str, piece: &Unplayed, help: &ReadHelp, record: &Record) -> Diagnostic {
    let number = if piece.is_below { record.main_line().count() + 1 } else { 1 };
    lex::unexpected(text, piece.text, Expected::Move).help(help.clone()).about_move(number, record.first())
}

/// Whether the main line plays out to an ending.
pub(in crate::format) fn is_decided(record: &Record, rule: Option<Rule>) -> bool {
    let terms = Terms::new(rule.or(record.rule()).unwrap_or_default(), record.size());
    let mut game = Game::new(Terms { first: record.first(), ..terms });
    record.setup().is_empty() && record.plays_out(&mut game) && game.ending().is_some()
}

pub(in crate::format) fn starts_on_center(record: &Record) -> bool {
    record.main_line().next().is_some_and(|node| record.coord(node) == record.size().center().into())
}

/// A text's tokens, counted.
struct Words {
    /// Points of the largest board, as `h8` or as `7,7`.
    moves: usize,
    /// Words that are no part of a list of moves.
    others: usize,
    /// Numbers that could be a column or a row.
    coordinates: usize,
    is_bare_numbers: bool,
}

impl Words {
    fn of(text: &str) -> Self {
        let words: Vec<Token> = tokens(text).collect();
        let is_coordinate = |word: &Token| matches!(word.kind, Kind::Number(0..=26));
        let points = words
            .iter()
            .filter(|word| matches!(word.kind, Kind::Point(point) if point.on(Size::MAX).is_some()));
        let pairs = words.windows(3).filter(|three| match three {
            [x, comma, y] if comma.kind == Kind::Separator(',') => is_coordinate(x) && is_coordinate(y),
            [bracket, x, y] => bracket.kind == Kind::OpeningBracket && is_coordinate(x) && is_coordinate(y),
            _ => false,
        });
        let labelled = labelled_pairs(&words).count();
        let others = words.iter().filter(|word| word.is_word() && !names_move_or_player(word)).count();
        Self {
            moves: points.count() + pairs.count() + labelled,
            others: others.saturating_sub(2 * labelled),
            coordinates: words.iter().filter(|word| is_coordinate(word)).count(),
            is_bare_numbers: !words.iter().any(|word| word.is_word() || matches!(word.kind, Kind::Point(_))),
        }
    }

    const fn are_mostly_moves(&self) -> bool {
        self.moves > self.others
    }
}

fn names_move_or_player(word: &Token) -> bool {
    use Meaning::{Color, Count, Index, Move, MoveNumber, Pass, Player};
    matches!(word.meaning(), Some(Color(_) | Count | Index | Move | MoveNumber | Pass | Player))
        || word.text == "第"
}

/// Whether the first word is one that a move's line would start with.
fn starts_as_move(text: &str) -> bool {
    tokens(text)
        .find(|word| word.is_word() || word.is_numeric())
        .is_some_and(|word| names_move_or_player(&word) || matches!(word.kind, Kind::Point(_)))
}

/// Whether a header with no meaning may hold moves, as `Move 1: Black plays h8` does. An escape says that it is text.
pub(in crate::format) fn header_may_be_move(name: &str, value: &str) -> bool {
    if Header::is_reserved(name) || value.starts_with('\\') || !value.contains(char::is_numeric) {
        return false;
    }
    let words = Words::of(value);
    let is_numbered = tokens(name).any(|word| word.is_numeric());
    let is_pair = words.is_bare_numbers && tokens(value).filter(Token::is_numeric).count() == 2;
    let is_lettered = tokens(value).any(|word| matches!(word.kind, Kind::Point(_)));
    let is_marked =
        is_lettered || !words.is_bare_numbers && labelled_pairs(&Vec::from_iter(tokens(value))).count() > 0;
    words.coordinates >= MIN_COORDINATES_OF_A_LIST && (is_numbered || starts_as_move(name))
        || (words.are_mostly_moves()
            && (is_marked || names_a_move(name) || words.moves > 2 || value.contains(['(', '（'])))
        || (starts_as_move(name) && (words.moves > 0 || (is_numbered && (is_pair || is_scrap(value)))))
}

/// Whether a text is three or more points and little else.
pub(in crate::format) fn is_list_of_moves(text: &str) -> bool {
    let words = Words::of(text);
    words.moves >= 3 && words.moves >= 2 * words.others && !text.contains('\\')
}

/// Whether a player's name starts with a point, or is one with its letter and row exchanged.
pub(in crate::format) fn name_may_be_move(name: &str) -> bool {
    let mut words = tokens(name);
    name.contains(char::is_numeric)
        && match (words.next(), words.next(), words.next()) {
            (Some(Token { kind: Kind::Point(point), .. }), next, _) => {
                point.on(Size::MAX).is_some()
                    && next.is_none_or(|next| {
                        name[..lex::offset(name, next.text)].ends_with(' ')
                            || next.kind == Kind::Separator(',')
                    })
            }
            (Some(Token { kind: Kind::Number(1..=26), .. }), Some(letter), None) => letter.letter().is_some(),
            _ => false,
        }
}

/// Whether a line beside the moves has nearly the shape of one.
fn is_damaged_move(piece: &Unplayed) -> bool {
    piece.likeness != Likeness::None || (piece.role == Role::Line && is_scrap(piece.text))
}

/// Whether a text may be what is left of a point: numbers and signs, and at most two short words that mean nothing.
pub(in crate::format) fn is_scrap(text: &str) -> bool {
    let all: Vec<Token> = tokens(text).take(40).collect();
    let has_point =
        all.iter().any(|word| matches!(word.kind, Kind::Point(point) if point.on(Size::MAX).is_some()));
    let words: Vec<&Token> = all.iter().filter(|word| word.is_word() && word.letter().is_none()).collect();
    let is_prose = |word: &&Token| {
        let is_capitalized =
            word.text.starts_with(char::is_uppercase) && word.text.contains(char::is_lowercase);
        word.meaning().is_some()
            || !word.text.is_ascii()
            || (!has_point && (word.text.len() > 4 || is_capitalized))
    };
    // A heading such as `i,j`.
    let names_axes = matches!(all[..], [x, .., y] if all.len() <= 3 && x.letter() >= Some(8) && y.letter() == x.letter().map(|x| x + 1));
    let is_date = all.iter().any(|word| matches!(word.kind, Kind::Number(1900..) | Kind::Decimal(1900.., _)));
    let is_clock = all.windows(3).any(|three| {
        three[1].kind == Kind::Separator(':')
            && three[0].is_numeric()
            && three[1].touches(&three[2])
            && three[2].text.len() == 2
    });
    text.match_indices('#').any(|(at, _)| starts_with_spreadsheet_error(&text[at..]))
        || (!words.iter().any(is_prose)
            && words.len() <= 2 - usize::from(has_point)
            && !is_date
            && !is_clock
            && !names_axes)
}

/// The likeness of what follows the words that a move starts with. `is_usual` tells the words that moves have.
pub(in crate::format) fn likeness(rest: &str, is_usual: impl Fn(&Token) -> bool) -> Likeness {
    let is_damage =
        |word: &Token| word.letter().is_some() || rest[..lex::offset(rest, word.text)].ends_with('#');
    let mut others = tokens(rest).filter(|word| word.is_word() && !is_usual(word) && !is_damage(word));
    match (others.next(), others.next()) {
        (None, _) => Likeness::AllButThePoint,
        (Some(word), None) if word.meaning().is_none() && !word.text.starts_with(is_unspaced_script) => {
            Likeness::ButForAWord
        }
        _ => Likeness::None,
    }
}

/// The likeness of a line to typed moves, which may start with a number or a colour.
pub(in crate::format) fn likeness_to_typed_move(line: &str) -> Likeness {
    let words: Vec<Token> = tokens(line).take(5).collect();
    let after_number = match words[..] {
        [Token { kind: Kind::Number(0..=1999), .. }, end, ..]
            if ".):,".contains(&folded(end.text))
                && words.get(2).is_none_or(|next| !end.touches(next) || !next.is_numeric()) =>
        {
            2
        }
        _ => 0,
    };
    let lead = after_number
        + usize::from(words.get(after_number).is_some_and(|word| matches!(word.kind, Kind::Color(_))));
    match lead.checked_sub(1).and_then(|last| words.get(last)) {
        Some(last) => likeness(&line[lex::offset(line, last.text) + last.text.len()..], |_| false),
        None => Likeness::None,
    }
}
