//! The games of a full-screen replay, read no further than the viewer has got.

use std::sync::mpsc::{self, Receiver};

use anyhow::{Context, Result};

use crate::format::Batch;
use crate::io::input::{self, Input};
use crate::io::pipeline::ReadSettings;
use crate::record::Record;
use crate::referee::{Referee, Verdict};

pub struct JudgedGame {
    pub label: String,
    pub record: Record,
    pub verdict: Verdict,
}

pub struct GameSource {
    /// Each batch with the name of its file.
    coming: Receiver<(String, Batch)>,
    /// The batches so far, each with the index of its first game.
    read: Vec<(usize, String, Batch)>,
    referee: Referee,
    /// Whether an invalid game has been shown.
    pub has_failed: bool,
}

impl GameSource {
    pub fn open(inputs: Vec<Input>, settings: &ReadSettings) -> Result<Self> {
        let ((sender, coming), options) = (mpsc::sync_channel(0), settings.options);
        let read = move || {
            inputs.iter().try_for_each(|input| {
                input::read(input, options, None, &mut |member, batch| {
                    sender.send((member.name.to_owned(), batch)).ok().context("the replay is over")
                })
            })
        };
        std::thread::Builder::new().spawn(read).context("cannot start a thread")?;
        Ok(Self { coming, read: Vec::new(), referee: Referee::new(settings.overrides), has_failed: false })
    }

    fn count(&self) -> usize {
        self.read.last().map_or(0, |(first, _, batch)| first + batch.games())
    }

    /// The game with this index, from 0; `None` past the last.
    pub fn game(&mut self, index: usize) -> Option<JudgedGame> {
        while self.count() <= index {
            let (name, batch) = self.coming.recv().ok()?;
            self.read.push((self.count(), name, batch));
        }
        let (first, name, batch) = self.read.iter().rfind(|(first, ..)| *first <= index)?;
        let mut record = Record::new();
        batch.read(index - first, &mut record);
        let verdict = self.referee.judge(&record).clone();
        self.has_failed |= !verdict.is_valid();
        let number = batch.number(index - first).filter(|_| !batch.alone);
        let label = number.map_or(name.clone(), |number| format!("{name}:{number}"));
        Some(JudgedGame { label, record, verdict })
    }
}
