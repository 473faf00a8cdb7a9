//! One input, cut into batches of whole games. Memory follows the largest game.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use super::batch::{Batch, Body, Cursor, Dialect, Slot, help_to_open};
use super::decode::{CHUNK, Decoder};
use crate::format::codec::{Grammar, Reading, Sample};
use crate::format::detect::{self, Detected};
use crate::format::messages::{FileKind, ReadError, ReadHelp};
use crate::format::{Format, ReadOptions};
use crate::record::{Code, Diagnostic};

/// Stop looking for an oversized game's end after this many times the size limit.
const MAX_SKIPPED_LIMITS: usize = 32;
/// How much more of an oversized library is read to learn its length. No limit would open a longer one.
const MAX_MEASURED_BYTES: u64 = 256 << 20;

/// The flags that are offered for a log are tried on its first batch, so that is all of any usual file.
const FIRST_BATCH_OF_A_LOG: usize = 2 << 20;

pub(crate) struct Source<R> {
    decoder: Decoder<R>,
    name: String,
    options: ReadOptions,
    dialect: Option<Arc<Dialect>>,
    /// Decoded, and in no batch yet.
    text: String,
    cursor: Cursor,
    /// How much has been dropped of a game that is over the limit.
    dropped: Option<usize>,
    done: bool,
}

impl<R: Read> Source<R> {
    /// The name's extension breaks ties between formats.
    pub fn new(input: R, name: &str, options: ReadOptions) -> Self {
        let (decoder, name, text) = (Decoder::new(input), name.into(), String::new());
        Self {
            decoder,
            name,
            options,
            dialect: None,
            text,
            cursor: Cursor::START,
            dropped: None,
            done: false,
        }
    }

    /// The first bytes, to see whether they need unpacking.
    pub fn head(&mut self) -> &[u8] {
        if self.decoder.bytes.is_empty() && !self.decoder.ended {
            self.decoder.read();
        }
        &self.decoder.bytes
    }

    /// The input from its start, if no more than its head has been read.
    pub fn into_input(self) -> impl Read {
        io::Cursor::new(self.decoder.bytes).chain(self.decoder.input)
    }

    /// The next games. An input with none gives one that says so.
    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        if self.done {
            return self.decoder.failure.take().map_or(Ok(None), Err);
        }
        let (dialect, start) = match &self.dialect {
            Some(dialect) => (dialect.clone(), 0),
            None => match self.open() {
                Ok(opened) => opened,
                Err(only) => {
                    self.done = true;
                    return self.decoder.failure.take().map_or(Ok(Some(*only)), Err);
                }
            },
        };
        let slots = self.cut(&*dialect.grammar, start);
        match slots.is_empty() {
            false => Ok(Some(self.batch(slots, dialect))),
            true if self.cursor.game == 1 && self.decoder.failure.is_none() => {
                let error = Diagnostic::error(Code::NoGames, ReadError::NoGame);
                Ok(Some(Batch::refusal(error.help(ReadHelp::ShortestRecord))))
            }
            true => self.next_batch(),
        }
    }

    /// Finds the format and where its games start; or gives the only batch of a binary or refused file.
    fn open(&mut self) -> Result<(Arc<Dialect>, usize), Box<Batch>> {
        self.head();
        if let Some(format) =
            detect::binary(&self.decoder.bytes, &self.name, &self.options).map_err(Batch::not_a_game)?
        {
            return Err(Box::new(self.read_binary(format)));
        }
        if !self.decoder.begin(self.options.encoding) {
            return Err(Box::new(Batch::not_a_game(FileKind::Binary)));
        }
        self.decoder.decode(&mut self.text);
        if detect::is_in_terminal_colors(&self.sample()) {
            self.decoder.drop_colors(&mut self.text);
        }
        let Detected { format, mut grammar } = detect::text(&self.sample()).map_err(Batch::not_a_game)?;
        if format.is_inferred() && !self.decoder.ended {
            self.read_more(FIRST_BATCH_OF_A_LOG);
        }
        loop {
            if let Reading::Text { open } = format.0.reading
                && let Some(grammar) = grammar.take().or_else(|| open(&self.sample()))
            {
                let doubt = grammar.doubt().or_else(|| detect::other_reading(format, &self.sample()));
                if let Some(error) = doubt.clone().filter(Diagnostic::is_error) {
                    return Err(Box::new(Batch::refusal(error)));
                }
                let start = grammar.start();
                let dialect = Arc::new(Dialect { format, options: self.options.clone(), grammar, doubt });
                return Ok((self.dialect.insert(dialect).clone(), start));
            }
            if self.decoder.ended || self.text.len() > self.options.max_bytes() {
                return Err(Box::new(Batch::refusal(self.over_limit())));
            }
            self.read_more(self.text.len());
        }
    }

    fn sample(&self) -> Sample<'_> {
        Sample {
            text: &self.text,
            whole: self.decoder.ended,
            name: &self.name,
            guessed_encoding: self.decoder.guessed,
            options: &self.options,
        }
    }

    fn read_binary(&mut self, format: Format) -> Batch {
        while !self.decoder.ended && self.decoder.bytes.len() <= self.options.max_bytes() {
            self.decoder.read();
        }
        if self.decoder.bytes.len() > self.options.max_bytes() {
            let mut rest = self.decoder.input.by_ref().take(MAX_MEASURED_BYTES);
            let length =
                self.decoder.bytes.len() + io::copy(&mut rest, &mut io::sink()).unwrap_or(0) as usize;
            return Batch::refusal(self.over_limit().help(help_to_open(length)));
        }
        Batch::only(Body::Binary(std::mem::take(&mut self.decoder.bytes), format, self.options.clone()))
    }

    /// Doubles what is held of an unfinished game, so that cutting it again and again stays linear.
    fn read_more(&mut self, held: usize) {
        let room = self.options.max_bytes().saturating_sub(held) + 1;
        let wanted = self.text.len() + held.min(room).max(1);
        while self.text.len() < wanted && !self.decoder.ended {
            self.decoder.read();
            self.decoder.decode(&mut self.text);
        }
    }

    /// Reads on until there are games to give. The first batch has two, so that a game can tell if it is alone.
    fn cut(&mut self, grammar: &dyn Grammar, mut start: usize) -> Vec<Slot> {
        let mut slots = Vec::new();
        loop {
            let whole = self.decoder.ended && self.decoder.failure.is_none();
            while start < self.text.len() {
                let rest = &self.text[start..];
                let cut = if self.dropped.is_some() {
                    grammar.cut_remainder(rest, whole)
                } else {
                    grammar.cut(rest, whole)
                };
                let Some(length) = cut.or(whole.then_some(rest.len())) else { break };
                if self.dropped.take().is_none() && !grammar.is_gap(&rest[..length]) {
                    slots.push(match length > self.options.max_bytes() {
                        true => Slot::Refused(start, Box::new(self.over_limit())),
                        false => Slot::Game(start..start + length),
                    });
                }
                start += length;
                if whole && start == self.text.len() {
                    slots
                        .extend(grammar.missing_end(rest).map(|error| Slot::Refused(start, Box::new(error))));
                }
            }
            let held = self.text.len() - start;
            self.done = self.decoder.ended;
            if self.done || slots.len() > usize::from(self.cursor.game == 1) {
                return slots;
            }
            if self.dropped.is_none() && held > self.options.max_bytes() {
                slots.push(Slot::Refused(start, Box::new(self.over_limit())));
                self.dropped = Some(0);
                return slots;
            }
            if slots.is_empty() {
                start = self.pass_over(start);
            }
            if self
                .dropped
                .is_some_and(|dropped| dropped / MAX_SKIPPED_LIMITS > self.options.max_bytes().max(64 << 20))
            {
                self.done = true;
                let error = Diagnostic::error(Code::Limit, ReadError::OversizedGameHasNoEnd);
                return vec![Slot::Refused(0, Box::new(error.help(ReadHelp::RemoveGame)))];
            }
            self.read_more(self.text.len() - start);
        }
    }

    /// Forgets the text before the next game, and all but the end of one that is being dropped.
    fn pass_over(&mut self, mut start: usize) -> usize {
        if let Some(dropped) = &mut self.dropped {
            start = start.max(self.text.floor_char_boundary(self.text.len().saturating_sub(256)));
            *dropped += start;
        }
        self.cursor.pass(&self.text[..start]);
        self.text.drain(..start);
        0
    }

    fn batch(&mut self, slots: Vec<Slot>, dialect: Arc<Dialect>) -> Batch {
        let end = slots.last().map_or(0, Slot::end);
        let mut rest = String::with_capacity(if self.done { 0 } else { self.text.len() - end + CHUNK });
        if !self.done {
            rest.push_str(&self.text[end..]);
        }
        let mut text = std::mem::replace(&mut self.text, rest);
        if !self.done {
            text.truncate(end);
        }
        let cursor = self.cursor;
        self.cursor.game += slots.len();
        if !self.done {
            self.cursor.pass(&text);
        }
        let alone = self.done && cursor.game == 1 && slots.len() == 1 && self.decoder.failure.is_none();
        Batch {
            body: Body::Text { text, slots, dialect, damaged: self.decoder.damaged },
            cursor,
            alone,
            guessed_encoding: self.decoder.guessed,
            is_other_file: false,
            recipes: OnceLock::new(),
        }
    }

    fn over_limit(&self) -> Diagnostic {
        let message = match self.options.max_bytes() {
            most if most % (1 << 20) == 0 => ReadError::LargerThanMiB { limit: most >> 20 },
            most => ReadError::LargerThanBytes { limit: most },
        };
        Diagnostic::error(Code::Limit, message).help(ReadHelp::RaiseLimitForOneGame)
    }
}
