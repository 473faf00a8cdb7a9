//! The library's way to read records.

use std::io::{self, Read};

use super::batch::Batch;
use super::source::Source;
use crate::format::{Format, ReadOptions};
use crate::record::{Diagnostic, Record};

/// Reads the games of one input in order, holding little more than one at a time.
///
/// Only a failure of the input itself is an error. A game that cannot be read, and an input that holds none,
/// give a record whose [`Record::diagnostics`] say why.
pub struct Reader<R> {
    source: Source<R>,
    batch: Option<Batch>,
    /// How many of the batch's games have been read.
    read: usize,
}

impl<R: Read> Reader<R> {
    /// The file's name breaks ties between formats, and may be empty.
    pub fn new(input: R, name: &str, options: ReadOptions) -> Self {
        Self { source: Source::new(input, name, options), batch: None, read: 0 }
    }

    /// Reads the next game into a record, reusing its memory. Returns false after the last.
    pub fn read_into(&mut self, record: &mut Record) -> io::Result<bool> {
        if self.batch.as_ref().is_none_or(|batch| self.read == batch.games()) {
            let Some(batch) = self.source.next_batch()? else { return Ok(false) };
            (self.batch, self.read) = (Some(batch), 0);
        }
        self.batch.iter().for_each(|batch| batch.read(self.read, record));
        self.read += 1;
        Ok(true)
    }

    /// The format, once a game has been read.
    pub fn format(&self) -> Option<Format> {
        self.batch.as_ref()?.format()
    }

    /// The line and column, from 1 and in characters, of a diagnostic about the game that was read last.
    pub fn locate(&self, diagnostic: &Diagnostic) -> Option<(usize, usize)> {
        let place = self.batch.as_ref()?.place(self.read.checked_sub(1)?, diagnostic.span)?;
        Some((place.line, place.column))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut record = Record::new();
        self.read_into(&mut record).map(|found| found.then_some(record)).transpose()
    }
}
