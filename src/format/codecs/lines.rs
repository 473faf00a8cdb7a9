//! A game a line: `h8i9j10`, or spaced after a result word.

use fearless_simd::{Level, Simd, dispatch};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::combinator::{eof, value};
use nom::multi::fold_many0;
use nom::sequence::terminated;

use crate::format::Layout;
use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading, first_line};
use crate::format::loss::Holds;
use crate::format::messages::{Expected, ReadHelp};
use crate::format::text::lex::{self, Parsed, span_between, word};
use crate::format::text::plain_points::PlainPoints;
use crate::format::writer::{put, put_coord};
use crate::record::{Coord, Diagnostic, Header, Node, Record};
use crate::rules::{Color, Outcome};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "lines",
    extensions: &["txt"],
    axes: Axes::LETTER_AND_ROW,
    reading: Reading::Text { open: |_| Some(Box::new(Lines)) },
    layout: Some(Layout {
        head: "",
        between: Some(""),
        holds: Holds {
            header: |header, record| header == Header::Result && !is_taken_for_native(record),
            ..Holds::ONLY_MOVES
        },
        write,
    }),
};

/// The word before the moves; `unknown` declares nothing.
fn result_word(input: &str) -> Parsed<'_, Option<Outcome>> {
    let result = alt((
        value(Some(Outcome::Win(Color::Black)), word("black")),
        value(Some(Outcome::Win(Color::White)), word("white")),
        value(Some(Outcome::Draw), word("draw")),
        value(Some(Outcome::Unfinished), word("unfinished")),
        value(None, word("unknown")),
    ));
    terminated(result, alt((take_while1(lex::is_separator), eof))).parse(input)
}

/// Whether a line is a whole game. Alone in its file, `h8i9j10` is a native record.
pub(in crate::format) fn is_game(line: &str, is_one_of_several: bool) -> bool {
    match result_word(line) {
        Ok((moves, result)) => {
            // A colour before one or two moves is a native record's.
            let fewest = if matches!(result, Some(Outcome::Win(_))) { 3 } else { 0 };
            count_moves(moves).is_some_and(|count| count >= fewest)
        }
        Err(_) => is_one_of_several && (lex::played, lex::played, lex::played).parse(line).is_ok(),
    }
}

/// Whether a line is three or more moves and nothing else.
pub(in crate::format) fn is_spaced_game(line: &str) -> bool {
    count_moves(line).is_some_and(|count| count >= 3)
}

fn count_moves(line: &str) -> Option<usize> {
    lex::whole(fold_many0(terminated(lex::played, lex::separators), || 0, |count, _| count + 1), line)
}

struct Lines;

impl Grammar for Lines {
    fn cut(&self, text: &str, _: bool) -> Option<usize> {
        first_line(text)
    }

    fn is_gap(&self, text: &str) -> bool {
        !starts_with_point(text) && matches!(text.trim_start().as_bytes(), [] | [b'#', ..])
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let mut rest = if starts_with_point(text) { text } else { read_result(text, record) };
        let mut node = Node::ROOT;
        loop {
            (node, rest) = dispatch!(Level::new(), simd => add_plain_moves(simd, text, rest, node, record));
            if matches!(rest.as_bytes(), [] | [b'\n' | b'#', ..]) {
                return Ok(());
            }
            if let Ok((after, coord)) = lex::played(rest) {
                node = record.add_coord(node, coord, None, span_between(text, rest, after));
                rest = after;
                continue;
            }
            match rest.strip_prefix(lex::is_separator) {
                Some(after) => rest = after,
                None => {
                    let error = lex::unexpected(text, lex::first_word(rest), Expected::Move);
                    let help = ReadHelp::LinesMove;
                    return Err(error.help(help).about_move(record.move_count() + 1, Color::Black));
                }
            }
        }
    }
}

/// A quick test that settles most lines.
fn starts_with_point(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

/// Reads the word before the moves, if there is one. Returns the moves.
fn read_result<'a>(text: &'a str, record: &mut Record) -> &'a str {
    let line = text.trim_start_matches(lex::is_space);
    let Ok((moves, result)) = result_word(line.trim_end()) else { return line };
    if let Some(result) = result {
        record.declare(result, None, lex::span_of(text, lex::first_word(line)));
    }
    &line[line.trim_end().len() - moves.len()..]
}

/// Adds the points that `rest` starts with, as in `h8i9` or `h8 i9`. Returns the last, and what follows it.
#[inline(always)]
fn add_plain_moves<'a>(
    simd: impl Simd,
    text: &str,
    rest: &'a str,
    node: Node,
    record: &mut Record,
) -> (Node, &'a str) {
    let points = PlainPoints::of(simd, rest.as_bytes());
    (record.add_run(node, points.iter(text.len() - rest.len())), &rest[points.length..])
}

/// On its own, `black h8 i9` reads as two moves with the first one's colour.
fn is_taken_for_native(record: &Record) -> bool {
    matches!(record.stated().result, Some(Outcome::Win(_))) && record.main_line().nth(2).is_none()
}

fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Coord> {
    // A line of one or two bare moves would read as part of a native game.
    let word = match record.stated().result {
        Some(result) if !is_taken_for_native(record) => Some(result.as_str()),
        _ if record.main_line().nth(2).is_none() => Some("unknown"),
        _ => None,
    };
    put!(out, "{}", word.unwrap_or_default());
    for node in record.main_line() {
        out.extend(word.map(|_| b' '));
        put_coord(out, record.coord(node))?;
    }
    out.push(b'\n');
    Ok(())
}

/// An edited game with the remark that ended its old line.
pub(in crate::format) fn with_old_remark(old: &str, edited: &str) -> String {
    let line = old.trim_end().lines().next_back().unwrap_or_default();
    match line.find('#') {
        Some(at) => format!("{}{}\n", edited.trim_end(), &line[line[..at].trim_end().len()..]),
        None => edited.into(),
    }
}
