//! Yixin-Board's saved games: the height, the width and a count, then `row column` a stone.

use nom::sequence::separated_pair;

use super::axes::Axes;
use super::codec::{Codec, Grammar, Reading, Sample};
use super::lex::{self, Parsed, integer, number, spaces, span_of, whole};
use super::{Origin, ReadOptions};
use crate::record::{Code, Coord, Diagnostic, Node, Record};
use crate::rules::Color;

pub(super) static CODEC: Codec = Codec {
    name: "sav",
    extensions: &["sav"],
    axes: Axes::numbers(Origin::Zero),
    reading: Reading::Text { claims, open: |sample| Some(Box::new(Sav(*sample.options))) },
    layout: None,
};

fn stone(input: &str) -> Parsed<'_, (i32, i32)> {
    nom::Parser::parse(&mut separated_pair(integer, spaces, integer), input)
}

fn claims(sample: &Sample) -> bool {
    let mut lines = sample.lines();
    let head = [(); 3].map(|()| lines.next().and_then(|line| whole(number, line)));
    matches!(head, [Some(5..=100), Some(5..=100), Some(_)])
        && lines.next().is_none_or(|line| whole(stone, line).is_some())
}

struct Sav(ReadOptions);

impl Grammar for Sav {
    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let mut lines = lex::filled_lines(text);
        let mut head = |what: &str| {
            let line = lines.next().unwrap_or_default();
            let help = "the file starts with the height, the width and the number of stones, a line each";
            whole(number, line)
                .map(|number| (number, span_of(text, line)))
                .ok_or_else(|| lex::unexpected(text, line, what).help(help))
        };
        let ((height, size_span), (width, _), (count, count_span)) =
            (head("the height")?, head("the width")?, head("the number of stones")?);
        record.state_size(width, height, size_span)?;
        let (size, mut node) = (self.0.board(record), Node::ROOT);
        for line in lines {
            let (row, column) = whole(stone, line).ok_or_else(|| {
                lex::unexpected(text, line, "a move")
                    .help("a move is a row and a column, as in `7 7`")
                    .about_move(record.move_count() + 1, Color::Black)
            })?;
            let coord =
                if (row, column) == (-1, -1) { Coord::PASS } else { Coord::from_top(column, row, size) };
            node = record.add_coord(node, coord, None, span_of(text, line));
        }
        if record.move_count() != count as usize {
            let fault = Diagnostic::error(
                Code::Syntax,
                format!("the file announces {count} stones and holds {}", record.move_count()),
            );
            return Err(fault.help("it is cut off, or the count needs mending").at(count_span));
        }
        Ok(())
    }
}
