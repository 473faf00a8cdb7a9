//! Smart Game Format, as gomoku programs really write it.

mod cut;
mod go;
mod info;
mod read;
mod syntax;
mod write;

use super::axes::Axes;
use super::codec::{Codec, Grammar, Reading, Sample, split_name};
use super::loss::Holds;
use super::{Layout, ReadOptions, Rows, native};
use crate::record::{Diagnostic, Record};

pub(super) static CODEC: Codec = Codec {
    name: "sgf",
    extensions: &["sgf"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { claims, open: |sample| Some(Box::new(Sgf(*sample.options))) },
    layout: Some(Layout {
        head: "",
        between: Some(""),
        holds: Holds { grid: false, ..Holds::EVERYTHING },
        write: write::write,
    }),
};

// Private properties, for what SGF has no place for. Other programs keep them and ignore them.
const HEADER: &str = "XH";
const ANNOTATION: &str = "XN";
const MARK: &str = "XM";

/// Marks that SGF has a property for.
const MARKS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

fn claims(sample: &Sample) -> bool {
    let text = sample.text.trim_start();
    // Mail and web pages put words before a game. A brace or a quote would be another format that cites one.
    let is_prose = |words: &str| !words.contains(['{', '"']) && !words.lines().any(native::is_moves);
    let after_words = text.find("\n(;").filter(|&end| is_prose(&text[..end])).map(|end| &text[end + 1..]);
    text.starts_with("(;")
        || syntax::first_name(text).is_some()
        || after_words.is_some_and(cut::starts_with_root)
        || (text.starts_with('(') && split_name(sample.name).1.eq_ignore_ascii_case("sgf"))
}

struct Sgf(ReadOptions);

impl Grammar for Sgf {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        cut::first_game(text, whole)
    }

    /// Words between games are nothing to SGF, unless they are a game's lost end.
    fn is_gap(&self, text: &str) -> bool {
        !text.trim_start().starts_with('(') && !["B[", "W["].iter().any(|played| text.contains(played))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        read::read(text, &self.0, record)
    }
}
