//! Writing records, one after another.

use std::io::{self, Write};

use super::Format;
use super::loss::Holds;
use crate::record::{Coord, Record};

/// A record that was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is only read.
    #[error("{0} can be read but not written")]
    ReadOnly(Format),
    /// The format has room for one game in a file.
    #[error("a {0} file holds only one game")]
    SecondGame(Format),
    /// The record was not read in full, so what is written would pass for a game that it is not.
    #[error("the record could not be read in full")]
    Incomplete,
    /// A stone lies where the format has no name for a point.
    #[error("{format} has no way to write {point}, which is off its board")]
    OffBoard {
        /// The format.
        format: Format,
        /// The point, in words.
        point: String,
    },
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How a format is written.
pub(crate) struct Layout {
    /// What a file starts with.
    pub head: &'static str,
    /// What stands between two games; `None` if a file holds only one.
    pub between: Option<&'static str>,
    pub(super) holds: Holds,
    /// Adds a game, or fails on a point that it cannot spell.
    pub(super) write: fn(&Record, &mut Vec<u8>) -> Result<(), Coord>,
}

/// Stands for a game's number in a text file of many, which is not known until they are joined. No UTF-8 has it.
pub(super) const GAME_NUMBER: u8 = 0xff;

/// Puts games that were encoded apart into one file.
pub(crate) struct Joiner {
    format: Format,
    joined: usize,
}

impl Joiner {
    pub const fn new(format: Format) -> Self {
        Self { format, joined: 0 }
    }

    pub const fn is_empty(&self) -> bool {
        self.joined == 0
    }

    pub fn join(&mut self, game: &[u8], out: &mut Vec<u8>) -> Result<(), WriteError> {
        let layout = self.format.layout().ok_or(WriteError::ReadOnly(self.format))?;
        let lead = if self.joined == 0 { Some(layout.head) } else { layout.between };
        out.extend(lead.ok_or(WriteError::SecondGame(self.format))?.as_bytes());
        self.joined += 1;
        let mut start = 0;
        for at in memchr::memchr_iter(GAME_NUMBER, game).filter(|_| layout.between.is_some()) {
            out.extend(&game[start..at]);
            out.extend(itoa::Buffer::new().format(self.joined).as_bytes());
            start = at + 1;
        }
        out.extend(&game[start..]);
        Ok(())
    }
}

impl Format {
    /// Adds one game to `out`, with nothing before or after it, and names what was left out.
    pub(crate) fn encode(self, record: &Record, out: &mut Vec<u8>) -> Result<Vec<String>, WriteError> {
        let layout = self.layout().ok_or(WriteError::ReadOnly(self))?;
        if record.diagnostics.has_errors() {
            return Err(WriteError::Incomplete);
        }
        let start = out.len();
        (layout.write)(record, out).map_err(|point| {
            out.truncate(start);
            WriteError::OffBoard { format: self, point: point.to_string() }
        })?;
        let mut losses = layout.holds.losses(record);
        if !self.is_binary() && blank_controls(&mut out[start..]) {
            losses.push("control characters".into());
        }
        Ok(losses)
    }
}

/// Says whether there were any. A format with no escape for them would give a file that passes for binary data.
fn blank_controls(text: &mut [u8]) -> bool {
    text.iter_mut().fold(false, |found, byte| {
        let is_control = (*byte < b' ') & !matches!(*byte, b'\t' | b'\n' | b'\r');
        *byte = if is_control { b' ' } else { *byte };
        found | is_control
    })
}

/// Writes records to one output.
pub struct Writer<W> {
    output: W,
    joiner: Joiner,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub const fn new(output: W, format: Format) -> Self {
        Self { output, joiner: Joiner::new(format) }
    }

    /// Writes a game, and returns in words whatever the format could not hold, such as `variations`.
    pub fn write(&mut self, record: &Record) -> Result<Vec<String>, WriteError> {
        let (mut game, mut joined) = (Vec::new(), Vec::new());
        let losses = self.joiner.format.encode(record, &mut game)?;
        self.joiner.join(&game, &mut joined)?;
        self.output.write_all(&joined)?;
        Ok(losses)
    }

    /// Gives the output back.
    pub fn into_inner(self) -> W {
        self.output
    }
}

/// Adds formatted text to a buffer, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::io::Write as _;
        let _ = write!($out, $($format)*);
    }};
}

pub(super) use put;

/// Adds `h8` or `pass`.
pub(super) fn put_coord(out: &mut Vec<u8>, coord: Coord) -> Result<(), Coord> {
    if coord == Coord::PASS {
        out.extend(b"pass");
    } else if coord.is_spellable() {
        out.push(b'a' + coord.column() as u8);
        out.extend(itoa::Buffer::new().format(coord.row() + 1).as_bytes());
    } else {
        return Err(coord);
    }
    Ok(())
}
