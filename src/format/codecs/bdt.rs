//! RenjuBase: `year,number=[black,white,result,moves,5A,swap]` or just the moves, a game a line.

use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, digit1, space0};

use crate::format::Rows;
use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading};
use crate::format::text::lex::{self, Parsed, span_of, whole};
use crate::message::reading::{Expected, ReadHelp};
use crate::record::{Coord, Diagnostic, Header, Node, Note, Record};
use crate::rules::{Color, Fouls, Outcome, Reason, Rule};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "bdt",
    extensions: &["bdt"],
    axes: Axes::coded(Rows::Bottom),
    reading: Reading::Text { open: |_| Some(Box::new(Bdt)) },
    layout: None,
};

/// `year,number=[`.
fn opening(input: &str) -> Parsed<'_, (&str, &str)> {
    let number = take_while_m_n(0, 60, |c| !matches!(c, '=' | '[' | '\n'));
    (lex::spaces, digit1, lex::comma, number, char('='), space0, char('['))
        .map(|(_, year, _, number, ..)| (year, number))
        .parse(input)
}

pub(in crate::format) fn starts_game(line: &str) -> bool {
    opening(line).is_ok()
}

struct Bdt;

impl Grammar for Bdt {
    fn cut(&self, text: &str, _: bool) -> Option<usize> {
        let ends_game =
            |&after: &usize| text.as_bytes()[after - 1] == b'\n' || opening(&text[after..]).is_ok();
        memchr::memchr2_iter(b'\n', b']', text.as_bytes()).map(|at| at + 1).find(ends_game)
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        (record.implied.rule, record.implied.fouls) = (Some(Rule::Renju), Fouls::Claim);
        // Training sets and some servers keep only the moves.
        if !text.contains([',', '=', '[']) {
            return add_moves(text, text.trim_end().trim_start_matches(lex::is_space), record);
        }
        let (rest, (year, number)) = opening(text)
            .map_err(|_| lex::unexpected(text, text.trim(), Expected::Game).help(ReadHelp::BdtGame))?;
        let inside = rest.trim_end().strip_suffix(']').ok_or_else(|| {
            lex::unexpected(text, "", Expected::Closing { bracket: ']' }).help(ReadHelp::BdtGame)
        })?;
        let mut fields = inside.splitn(7, ',').map(str::trim);
        let [Some(black), Some(white), Some(result), Some(moves), offer, swap, comment] =
            [(); 7].map(|()| fields.next())
        else {
            return Err(lex::unexpected(text, inside, Expected::BdtFields).help(ReadHelp::BdtGame));
        };
        let known = |field: Option<&str>| field.filter(|&field| field != "?").unwrap_or_default().to_owned();
        let offers: Vec<String> = known(offer).split('-').map(without_skipped_i).collect();
        let texts =
            [(Header::Date, year), (Header::Round, number), (Header::Black, black), (Header::White, white)];
        for (header, value) in
            texts.into_iter().chain([(Header::Offers, &*offers.join(" ")), (Header::Swaps, &*known(swap))])
        {
            record.fill(header, value);
        }
        comment
            .filter(|comment| !comment.is_empty())
            .into_iter()
            .for_each(|comment| record.add_note(Node::ROOT, Note::Comment(comment)));
        let declared = match result {
            "+" => Some((Outcome::Win(Color::Black), None)),
            "-" => Some((Outcome::Win(Color::White), None)),
            "=" => Some((Outcome::Draw, None)),
            "F" => Some((Outcome::Win(Color::Black), Some(Reason::Forfeit))),
            "f" => Some((Outcome::Win(Color::White), Some(Reason::Forfeit))),
            "" | "?" => None,
            _ => {
                return Err(lex::unexpected(text, result, Expected::Result).help(ReadHelp::BdtResult));
            }
        };
        declared
            .into_iter()
            .for_each(|(outcome, reason)| record.declare(outcome, reason, span_of(text, result)));
        add_moves(text, moves, record)
    }
}

fn add_moves(text: &str, moves: &str, record: &mut Record) -> Result<(), Diagnostic> {
    let (mut node, mut rest) = (Node::ROOT, moves);
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.ceil_char_boundary(2));
        let coord = match u8::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 2 && !digits.starts_with('+'))
        {
            Some(0) => Coord::PASS,
            Some(code) => Coord::new(i32::from(code >> 4) - 1, i32::from(code & 15) - 1),
            None => {
                let fault = lex::unexpected(text, digits, Expected::Move).help(ReadHelp::BdtMove);
                return Err(fault.about_move(record.move_count() + 1, Color::Black));
            }
        };
        (node, rest) = (record.add_coord(node, coord, None, span_of(text, digits)), after.trim_start());
    }
    Ok(())
}

/// The rejected fifth move is lettered without i.
fn without_skipped_i(offer: &str) -> String {
    whole(lex::point, offer).map_or(offer.into(), |point| {
        Coord::new(point.column() - i32::from(point.column() > 8), point.row()).to_string()
    })
}
