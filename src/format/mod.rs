//! Reading and writing records in every format, which is found from the content.
//!
//! ```
//! use gomoku::format::{Format, ReadOptions, Reader, Writer};
//!
//! let mut writer = Writer::new(Vec::new(), Format::NATIVE);
//! for record in Reader::new("H8, I9, J10!".as_bytes(), "game.txt", ReadOptions::default()) {
//!     writer.write(&record?)?;
//! }
//! assert_eq!(writer.into_inner(), b"1. h8  2. i9  3. j10!\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod axes;
mod codec;
mod codecs;
mod detect;
mod encoding;
mod explain;
mod flags;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[path = "../../tests/fuzz/targets/lexer.rs"]
pub(crate) mod fuzz_lexer;
mod infer;
mod input;
mod layout;
mod loss;
pub(crate) mod messages;
mod not_a_game;
mod options;
mod outline;
mod output_encoding;
mod pattern;
mod recipes;
mod sheet;
mod style;
mod text;
mod writer;

use std::fmt;
use std::str::FromStr;

pub(crate) use codec::split_name;
use codec::{Codec, Reading};
pub(crate) use codecs::link::is_link;
pub(crate) use codecs::psq::result_in_name;
use codecs::{
    bdt, board, c5, csv, json, lines, link, log, native, offsets, pgn, pos, psq, puzzles, rec, renlib, rif,
    sav, sgf, wzq,
};
pub use encoding::Encoding;
pub(crate) use encoding::{LineDecoder, decode_names, decode_text, guessed_encoding};
pub(crate) use explain::LineKind;
pub(crate) use flags::{READ_FLAGS, ReadFlag, Takes};
pub(crate) use infer::is_color_or_column;
pub(crate) use input::batch::{Batch, Explained, Place};
pub use input::reader::Reader;
pub(crate) use input::sniff::{holds_a_game, is_other_file};
pub(crate) use input::source::Source;
pub(crate) use layout::Layout;
pub use options::{Origin, ReadOptions, Rows};
pub(crate) use output_encoding::OutputEncoding;
pub use pattern::{LinePattern, Pattern, Pointer};
pub(crate) use recipes::{Recipe, may_need_a_flag};
pub(crate) use sheet::spreadsheet_text;
pub(crate) use style::TextStyle;
pub(crate) use text::lex::{folded, moves_in};
pub(crate) use text::line::{is_dashes, is_fence};
pub(crate) use text::stand_in::stands_for;
pub(crate) use writer::escape_json_controls;
pub use writer::{WriteError, Writer};

use crate::rules::ParseError;

/// Every format. `detect` says how each is known.
static FORMATS: &[&Codec] = &[
    &renlib::CODEC,
    &pos::CODEC,
    &psq::CODEC,
    &c5::CODEC,
    &json::CODEC,
    &sgf::CODEC,
    &puzzles::CODEC,
    &pgn::PLAYOK,
    &pgn::CODEC,
    &link::CODEC,
    &rif::CODEC,
    &bdt::CODEC,
    &wzq::CODEC,
    &sav::CODEC,
    &csv::CODEC,
    &rec::CODEC,
    &board::CODEC,
    &offsets::CODEC,
    &log::XY,
    &lines::CODEC,
    &native::CODEC,
    &log::CODEC,
];

/// A way to write games down. Any format can be had by its name, as in `"sgf".parse()`.
#[derive(Clone, Copy)]
pub struct Format(&'static Codec);

impl Format {
    /// The plain-text record of gomoku-record(5).
    pub const NATIVE: Self = Self(&native::CODEC);

    /// `x y` on each line.
    pub(crate) const XY: Self = Self(&log::XY);
    /// A picture of the last position.
    pub(crate) const BOARD: Self = Self(&board::CODEC);

    /// Every format that can be read.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|&codec| Self(codec))
    }

    /// Its name in `--from` and `--to`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether a [`Writer`] can write it.
    pub const fn is_writable(self) -> bool {
        self.0.layout.is_some()
    }

    /// The extensions of its files, the usual one first.
    pub(crate) const fn extensions(self) -> &'static [&'static str] {
        self.0.extensions
    }

    /// Whether its files are read by finding how they are written, and not by a published grammar.
    pub(crate) fn is_inferred(self) -> bool {
        [&log::CODEC, &log::XY, &csv::CODEC, &board::CODEC].map(Self).contains(&self)
    }

    pub(crate) const fn is_binary(self) -> bool {
        matches!(self.0.reading, Reading::Binary { .. })
    }

    pub(crate) const fn layout(self) -> Option<&'static Layout> {
        self.0.layout.as_ref()
    }

    /// Whether files with this extension may be records.
    pub(crate) fn owns(self, extension: &str) -> bool {
        self.extensions().iter().any(|own| own.eq_ignore_ascii_case(extension))
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Format {}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Format").field(&self.name()).finish()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let found = Self::all().find(|format| format.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| ParseError::one_of(Self::all()))
    }
}
