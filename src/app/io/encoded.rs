//! Games that were encoded on one thread, for a `RecordSink` to write on another.

use super::entry::Entry;
use super::target::Target;
use crate::format::messages::Loss;
use crate::format::{OutputEncoding, WriteError};
use crate::record::{Code, Record};
use crate::referee::Overrides;

/// How much of the input has reached the output, from best to worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Completeness {
    #[default]
    Whole,
    /// Every game, but the encoding was guessed or is damaged.
    MaybeMisread,
    /// Only the game that `--game` picks.
    OneGame,
    /// A game could not be read or written.
    GameMissing,
}

#[derive(Default)]
pub struct EncodedGames {
    bytes: Vec<u8>,
    games: Vec<Slot>,
    /// The names of the files that the games came from.
    sources: Vec<String>,
    pub(super) completeness: Completeness,
}

struct Slot {
    end: usize,
    source: usize,
    number: Option<usize>,
    losses: Vec<Loss>,
    encoding: OutputEncoding,
}

pub struct EncodedGame<'a> {
    pub bytes: &'a [u8],
    pub source: &'a str,
    /// Its number in its source, if that has other games.
    pub number: Option<usize>,
    /// What the format could not hold.
    pub losses: &'a [Loss],
    /// The encoding to write in, unless another is asked for. `bytes` is always UTF-8.
    pub encoding: OutputEncoding,
}

impl EncodedGame<'_> {
    /// `FILE:GAME`, or just the file where it has one game.
    pub fn label(&self) -> String {
        self.number.map_or(self.source.into(), |number| format!("{}:{number}", self.source))
    }
}

impl EncodedGames {
    /// Adds a game with the rule, size and foul policy that it was judged on.
    pub fn add(&mut self, entry: &mut Entry, target: Target, overrides: Overrides) -> Result<(), WriteError> {
        overrides.state_in(entry.record);
        let mut losses = target.encode(entry.record, entry.file, &mut self.bytes)?;
        losses.extend(entry.batch.extras(entry.index));
        if entry.batch.guessed_encoding.is_some()
            || entry.verdict.diagnostics().iter().any(|warning| warning.code == Code::Encoding)
        {
            self.completeness = self.completeness.max(Completeness::MaybeMisread);
        }
        let encoding = target.format().usual_encoding(entry.record);
        self.end_game(entry.file, entry.number_among_several(), losses, encoding);
        Ok(())
    }

    /// Adds a record that was made of others, under this name.
    pub fn add_record(&mut self, record: &Record, target: Target, name: &str) -> Result<(), WriteError> {
        let losses = target.encode(record, name, &mut self.bytes)?;
        self.end_game(name, None, losses, target.format().usual_encoding(record));
        Ok(())
    }

    /// Adds a game that is encoded already.
    pub fn add_bytes(&mut self, game: &[u8]) {
        self.bytes.extend(game);
        self.end_game("", None, Vec::new(), OutputEncoding::UTF_8);
    }

    fn end_game(&mut self, source: &str, number: Option<usize>, losses: Vec<Loss>, encoding: OutputEncoding) {
        if self.sources.last().is_none_or(|last| last != source) {
            self.sources.push(source.into());
        }
        self.games.push(Slot {
            end: self.bytes.len(),
            source: self.sources.len() - 1,
            number,
            losses,
            encoding,
        });
    }

    /// Notes that a game which belongs here could not be read or written.
    pub const fn mark_game_missing(&mut self) {
        self.completeness = Completeness::GameMissing;
    }

    pub fn is_game_missing(&self) -> bool {
        self.completeness == Completeness::GameMissing
    }

    pub fn iter(&self) -> impl Iterator<Item = EncodedGame<'_>> {
        let starts = std::iter::once(0).chain(self.games.iter().map(|slot| slot.end));
        starts.zip(&self.games).map(|(start, slot)| EncodedGame {
            bytes: &self.bytes[start..slot.end],
            source: &self.sources[slot.source],
            number: slot.number,
            losses: &slot.losses,
            encoding: slot.encoding,
        })
    }
}

/// Fails as encoding would for a record that was not read in full, without the work of encoding it.
pub fn check_complete(entry: &Entry) -> Result<(), WriteError> {
    if entry.record.diagnostics.has_errors() { Err(WriteError::Incomplete) } else { Ok(()) }
}
