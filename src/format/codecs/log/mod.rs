//! What programs write as they play: any lines that repeat a shape, and their JSON. `xy` is the plainest such log.

mod json;
mod xy;

use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading, Sample};
use crate::format::options::{ReadOptions, Rows};
use crate::format::text::account::Role;
use crate::format::text::shape::{self, MoveLines, Shape};
use crate::format::text::{lex, line, prose};
use crate::message::reading::{Expected, ReadHelp};
use crate::record::{Diagnostic, Record};

pub(in crate::format) use json::is_document as is_json_document;

pub(in crate::format) static CODEC: Codec = Codec {
    name: "log",
    extensions: &["txt", "csv", "json", "jsonl"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { open: |sample| open(sample, false) },
    layout: None,
};

pub(in crate::format) static XY: Codec = Codec {
    name: "xy",
    extensions: &["txt", "csv"],
    reading: Reading::Text { open: |sample| open(sample, true) },
    axes: Axes::coded(Rows::Top),
    layout: Some(xy::LAYOUT),
};

struct Log {
    options: ReadOptions,
    /// `None` where the lines have no shape that could be moves.
    reader: Option<Box<dyn MoveLines + Send + Sync>>,
    dashes_part_games: bool,
    warns_of_title: bool,
}

fn open(sample: &Sample, is_xy: bool) -> Option<Box<dyn Grammar>> {
    let options = *sample.options;
    let reader: Option<Box<dyn MoveLines + Send + Sync>> = match options.pattern {
        Some(pattern) => Some(Box::new(pattern)),
        None => match Shape::infer(sample.lines()) {
            shape
                if json::is_document(sample.text)
                    && !(is_xy && shape.as_ref().is_some_and(Shape::is_plain)) =>
            {
                return json::open(sample);
            }
            shape => shape.map(|shape| Box::new(shape) as _),
        },
    };
    // Some programs draw a line under every move.
    let (dashes, others) = sample.lines().partition::<Vec<&str>, _>(|line| line::is_dashes(line));
    let moves = others.iter().filter(|line| line.contains(char::is_numeric)).count();
    let dashes_part_games = dashes.len() < 3 || 2 * dashes.len() + 2 < moves;
    Some(Box::new(Log { options, reader, dashes_part_games, warns_of_title: is_xy }))
}

impl Grammar for Log {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        shape::first_game(text, whole, self.reader.as_deref()?, self.dashes_part_games)
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let Some(reader) = self.reader.as_deref() else {
            let line =
                lex::filled_lines(text).find(|line| line.contains(char::is_numeric)).unwrap_or_default();
            return Err(lex::unexpected(text, line, Expected::Move).help(ReadHelp::GivePattern));
        };
        let unexplained = shape::read_game(text, lex::filled_lines(text), reader, &self.options, record);
        if self.warns_of_title {
            record.implied.reason_expected = false;
            // Several lines on top are a program's own, and need no warning.
            let titles: Vec<_> =
                unexplained.iter().filter(|piece| piece.role == Role::Line && !piece.is_below).collect();
            prose::warn_of_titles(text, titles.iter().copied().filter(|_| titles.len() == 1), record);
        }
        Ok(())
    }
}
