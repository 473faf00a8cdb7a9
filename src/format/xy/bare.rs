//! A move a line as two numbers: `7,7`, `7 7` or `(7, 7)`, perhaps after a number and a colour.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::satisfy;
use nom::combinator::{consumed, not, opt, peek, recognize, value};
use nom::sequence::{delimited, separated_pair, terminated};

use super::origin;
use crate::format::codec::{Grammar, Sample};
use crate::format::lex::{self, Parsed, integer, narrow, spaces, span_of, symbol, word};
use crate::format::{Origin, ReadOptions, native};
use crate::record::{Code, Coord, Diagnostic, Node, Note, Record};
use crate::rules::Color;

const HELP: &str =
    "a move is two numbers, as in `7,7`; with more columns, name them in a first row, as in `player,x,y`";
const WORDS_HELP: &str = "write a result as in `Result: black`, and other words after a `#`";

/// `x` and `y`, or a pass.
type Place = Option<(i32, i32)>;

struct Stone<'a> {
    number: Option<i32>,
    side: Option<Side>,
    text: &'a str,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Color(Color),
    /// `X` or `O`, of which either may start.
    Sign(bool),
}

fn one_of(wanted: &'static str) -> impl Fn(&str) -> Parsed<'_, char> {
    move |input| satisfy(|c| wanted.contains(narrow(c))).parse(input)
}

fn pair(input: &str) -> Parsed<'_, (i32, i32)> {
    let between = alt((
        recognize((opt(symbol('"')), spaces, one_of(",;"), spaces, opt(symbol('"')))),
        take_while1(lex::is_space),
    ));
    separated_pair(integer, between, integer).parse(input)
}

fn stone(input: &str) -> Parsed<'_, Stone<'_>> {
    let number =
        terminated(lex::number, (one_of(".:)"), not(peek((lex::number, nom::combinator::eof))), spaces));
    let side = alt((
        alt((lex::color_name, lex::color_letter)).map(Side::Color),
        value(Side::Sign(true), word("x")),
        value(Side::Sign(false), word("o")),
    ));
    // A letter must stand apart, or `b7 7` would be a move.
    let apart =
        alt((take_while1(|c| lex::is_separator(c) || narrow(c) == ':'), recognize(peek(one_of("([")))));
    let bracketed = delimited((one_of("(["), spaces), pair, (spaces, one_of(")]")));
    let place = alt((bracketed.map(Some), pair.map(Some), value(None, word("pass"))));
    (opt(number), opt(terminated(side, apart)), consumed(place))
        .map(|(number, side, (text, place))| Stone {
            number,
            side,
            text,
            place: place.filter(|&xy| xy != (-1, -1)),
        })
        .parse(input)
}

/// Hands over a line's stones, and says whether it held nothing else. Several must each be plainly a pair.
fn read_line<'a>(line: &'a str, mut take: impl FnMut(Stone<'a>)) -> bool {
    let is_filler = |c: char| lex::is_separator(c) || matches!(c, '"' | ']');
    let line = line.split('#').next().unwrap_or(line).trim_matches('"');
    let mut rest = line
        .strip_prefix('[')
        .filter(|list| list.trim_start().starts_with(['(', '[']) || list.is_empty())
        .unwrap_or(line);
    loop {
        rest = rest.trim_start_matches(is_filler);
        let Ok((after, found)) = stone(rest) else { return rest.is_empty() };
        let is_last = after.trim_start_matches(is_filler).is_empty();
        let stands_apart = found.text.ends_with([')', ']'])
            || (found.text.contains(',') && (symbol(','), lex::number).parse(after).is_err());
        if !is_last && !stands_apart && found.place.is_some() {
            return false;
        }
        take(found);
        rest = after;
    }
}

pub(in crate::format) fn holds_stones(line: &str) -> bool {
    let mut pairs = 0;
    read_line(line, |stone| pairs += usize::from(stone.place.is_some())) && pairs > 0
}

pub(super) fn claims(sample: &Sample) -> bool {
    let is_empty = |line: &str| {
        line.starts_with('#') || line.chars().all(|c| lex::is_separator(c) || matches!(c, '[' | ']'))
    };
    let lines = sample
        .lines()
        .filter(|line| !is_empty(line) && (holds_stones(line) || !native::is_header_or_separator(line)))
        .take(200);
    // Rows of three numbers are claimed too, to be told what they lack.
    let is_numbers = |line: &str| {
        (pair, take_while(|c: char| c.is_ascii_digit() || lex::is_separator(c)), nom::combinator::eof)
            .parse(line)
            .is_ok()
    };
    let stones = lines.clone().filter(|line| holds_stones(line) || is_numbers(line)).count();
    stones > 0
        && stones * 2 >= lines.clone().count()
        && !lines.into_iter().any(|line| native::is_moves(line) && !read_line(line, drop))
}

pub(super) struct Bare(pub ReadOptions);

impl Grammar for Bare {
    fn cut(&self, text: &str, _: bool) -> Option<usize> {
        let mut lines = text.split_inclusive('\n').skip(1);
        let separator = lines.find(|line| line.ends_with('\n') && native::is_separator(line.trim()))?;
        Some(span_of(text, separator).range().end)
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let outcome = read_as_written(text, record);
        let size = self.0.board(record);
        let stones =
            || record.main_line().map(|node| record.coord(node)).filter(|&coord| coord != Coord::PASS);
        let points: Vec<(i32, i32)> =
            stones().take(2 * size.area()).map(|coord| (coord.column(), coord.row())).collect();
        let lines = i32::from(size.lines());
        if let Some(first) =
            record.first_child(Node::ROOT).filter(|_| points.first() == Some(&(lines, lines)))
        {
            let doubt = Diagnostic::warning(
                Code::Ambiguous,
                "this was read as a move, but it may be the board's size",
            );
            record.report(
                doubt.help(format!("if it is the size, write `Size: {lines}`")).at(record.span(first)),
            );
        }
        let origin = self.0.origin.or_else(|| origin::proved(points.into_iter(), size));
        let first = i32::from(origin == Some(Origin::One));
        record.map_moves(|coord| Coord::from_top(coord.column() - first, coord.row() - first, size));
        if outcome.is_ok() && origin.is_none() {
            record.report(origin::assumed());
        }
        outcome
    }
}

/// Keeps each `x` and `y` as the file has them, since only all of them together show the origin.
fn read_as_written(text: &str, record: &mut Record) -> Result<(), Diagnostic> {
    let (mut node, mut first_sign, mut first_number) = (Node::ROOT, None, None);
    for (index, line) in lex::filled_lines(text).filter(|line| !native::is_separator(line)).enumerate() {
        if record.overflowed() {
            break;
        } else if read_line(line, drop) {
            read_line(line, |Stone { number, side, text: written, place }| {
                let (span, count) = (span_of(text, written), record.move_count() as i32);
                if number.is_some_and(|number| {
                    number - count != *first_number.get_or_insert(number.min(1 + count) - count)
                }) {
                    let fault =
                        Diagnostic::error(Code::MoveNumber, "its number does not follow from the one before");
                    record.report(
                        fault
                            .help("a move is missing or repeated before it")
                            .about_move(count as usize + 1, Color::Black)
                            .at(span),
                    );
                    first_number = number.map(|number| number - count);
                }
                let color = side.map(|side| match side {
                    Side::Color(color) => color,
                    Side::Sign(sign) => {
                        record.first().after(usize::from(*first_sign.get_or_insert(sign) != sign))
                    }
                });
                node =
                    record.add_coord(node, place.map_or(Coord::PASS, |(x, y)| Coord::new(x, y)), color, span);
            });
            line.split_once('#')
                .into_iter()
                .for_each(|(_, remark)| record.add_note(node, Note::Remark(remark)));
        } else if native::is_known_header(line) && record.move_count() > 0 && !native::may_trail(line) {
            let fault =
                Diagnostic::error(Code::Header, "this header comes after the moves").at(span_of(text, line));
            return Err(fault.help("put it on top; if a new game starts here, put `---` on a line before it"));
        } else if native::is_known_header(line)
            || (record.move_count() == 0
                && native::is_header_or_separator(line)
                && !line.contains(['(', ',']))
        {
            native::read_header(text, line, record)?;
        } else if index == 0
            && line.starts_with(char::is_alphabetic)
            && !(0..line.len()).any(|at| line.get(at..).is_some_and(|rest| pair(rest).is_ok()))
        {
            native::keep_title(text, line.trim_end_matches(lex::is_separator), record);
        } else {
            let is_words = line.contains(char::is_alphabetic) && !line.contains(char::is_numeric);
            return Err(lex::unexpected(text, line, "a move")
                .help(if is_words { WORDS_HELP } else { HELP })
                .about_move(record.move_count() + 1, Color::Black));
        }
    }
    Ok(())
}
