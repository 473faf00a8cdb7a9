//! Games that were written out on one thread, to be joined into a file on another.

use crate::cli::console::Status;
use crate::format::{Format, Joiner, WriteError};
use crate::io::entry::Entry;
use crate::io::pipeline::Part;
use crate::referee::Overrides;

#[derive(Default)]
pub struct Encoded {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Encoded {
    /// Adds a game with the terms that it was judged on, and names what the format left out.
    pub fn add(
        &mut self,
        entry: &mut Entry,
        format: Format,
        overrides: Overrides,
    ) -> Result<Vec<String>, WriteError> {
        overrides.state_in(entry.record);
        let losses = format.encode(entry.record, &mut self.bytes)?;
        self.ends.push(self.bytes.len());
        Ok(losses)
    }

    pub fn games(&self) -> impl Iterator<Item = &[u8]> {
        std::iter::once(&0).chain(&self.ends).zip(&self.ends).map(|(&start, &end)| &self.bytes[start..end])
    }

    pub fn joined(&self, joiner: &mut Joiner) -> Result<Vec<u8>, WriteError> {
        let mut out = Vec::with_capacity(self.bytes.len() + 8 * self.ends.len());
        self.games().try_for_each(|game| joiner.join(game, &mut out))?;
        Ok(out)
    }
}

/// Tells why a game was not written, and fails the run.
pub fn report_unwritten<T>(entry: &Entry, error: &WriteError, part: &mut Part<T>) {
    part.raise(Status::Failed);
    match error {
        WriteError::Incomplete => entry
            .record
            .diagnostics()
            .iter()
            .filter(|fault| fault.is_error())
            .for_each(|fault| entry.report(fault, part)),
        _ => part.notes += &format!("gomoku: {}: {error}\n", entry.label()),
    }
}
