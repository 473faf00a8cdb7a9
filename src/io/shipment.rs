//! Games on their way to a [`Target`], with what writing them left out.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::options::ReadArgs;
use crate::format::{Format, WriteError};
use crate::io::encoded::Encoded;
use crate::io::entry::Entry;
use crate::io::sink::{Extent, Target};
use crate::record::Code;
use crate::referee::Overrides;
use crate::report::printable;
use crate::rules::word::counted;

/// How many kinds of loss are named. Unknown headers could make any number.
const MAX_LOSSES: usize = 100;

/// The games of one part of a run.
#[derive(Default)]
pub struct Shipment {
    encoded: Encoded,
    /// The name of each input, with how many of the games are its.
    files: Vec<(String, usize)>,
    games: Vec<Packed>,
    /// Whether one could not be read or written.
    pub lacks_a_game: bool,
    may_be_misread: bool,
}

struct Packed {
    /// Its number, if its input has others.
    number: Option<usize>,
    losses: Vec<String>,
}

impl Shipment {
    pub fn add(&mut self, entry: &mut Entry, format: Format, overrides: Overrides) -> Result<(), WriteError> {
        let losses = self.encoded.add(entry, format, overrides)?;
        self.may_be_misread |= entry.batch.guessed_encoding.is_some()
            || entry.verdict.diagnostics().iter().any(|warning| warning.code == Code::Encoding);
        match self.files.last_mut() {
            Some((file, games)) if file == entry.file => *games += 1,
            _ => self.files.push((entry.file.into(), 1)),
        }
        self.games.push(Packed { number: entry.game().filter(|_| !entry.batch.alone), losses });
        Ok(())
    }
}

pub struct Courier {
    target: Target,
    extent: Extent,
    last_file: Option<String>,
    /// For each thing left out: from how many games, and the first of them.
    losses: BTreeMap<String, (u64, String)>,
}

impl Courier {
    pub const fn new(target: Target, read: &ReadArgs) -> Self {
        let extent = if read.game.is_some() { Extent::Picked } else { Extent::Whole };
        Self { target, extent, last_file: None, losses: BTreeMap::new() }
    }

    /// Writes the games that `keep` picks by their place in the shipment.
    pub fn deliver(
        &mut self,
        shipment: &Shipment,
        keep: impl Fn(usize) -> bool,
        console: &mut Console,
    ) -> Result<()> {
        if shipment.lacks_a_game {
            self.extent = Extent::Lacking;
        } else if shipment.may_be_misread {
            self.extent = self.extent.max(Extent::Misread);
        }
        let mut games = shipment.games.iter().zip(shipment.encoded.games()).enumerate();
        for (file, count) in &shipment.files {
            let kept: Vec<(&Packed, &[u8])> =
                games.by_ref().take(*count).filter(|&(index, _)| keep(index)).map(|(_, game)| game).collect();
            if kept.is_empty() {
                continue;
            }
            for (game, loss) in
                kept.iter().flat_map(|&(game, _)| game.losses.iter().map(move |loss| (game, loss)))
            {
                let name = if self.losses.len() < MAX_LOSSES || self.losses.contains_key(loss) {
                    loss
                } else {
                    "more headers"
                };
                let first = || (0, game.number.map_or(file.clone(), |number| format!("{file}:{number}")));
                self.losses.entry(name.into()).or_insert_with(first).0 += 1;
            }
            let is_new_file = self.last_file.replace(file.clone()).as_ref() != Some(file);
            self.target.add(
                file,
                kept.into_iter().map(|(game, bytes)| (game.number, bytes)),
                is_new_file,
                console,
            )?;
        }
        Ok(())
    }

    /// Names what was left out, and puts the files in place; see [`Target::finish`].
    pub fn finish(self, console: &Console) -> Result<()> {
        for (loss, (games, first)) in &self.losses {
            let from = if *games == 1 {
                first.clone()
            } else {
                format!("{}, first {first}", counted(*games, "game"))
            };
            console.note(&format!(
                "warning: {} cannot hold {}: left out of {}\n",
                self.target.format,
                printable(loss),
                printable(&from)
            ));
        }
        self.target.finish(self.extent)
    }
}
