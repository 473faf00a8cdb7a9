//! Finding and reading the game to go on with.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::Setup;
use super::store::{self, Store};
use crate::cli::console::{Console, Output, Status};
use crate::format::{Format, ReadOptions};
use crate::io::input::{self, Input};
use crate::play::Session;
use crate::record::{Code, Record};
use crate::referee::{Overrides, Referee, describe};
use crate::rules::Outcome;

/// A file's last game, and the others as they would be written back.
struct Contents {
    last: Record,
    /// `None` if saving to the file would lose something of it, or change its format.
    earlier: Option<Vec<Vec<u8>>>,
}

fn read(path: &Path, overrides: Overrides) -> Result<Contents> {
    let (mut last, mut games, mut is_whole) = (Record::new(), Vec::new(), path.is_file());
    let options = ReadOptions { size: overrides.size, rule: overrides.rule, ..ReadOptions::default() };
    input::read(&Input::named(path), options, None, &mut |member, batch| {
        is_whole &= member.layers == 0 && batch.format() == Some(Format::NATIVE);
        // Written back, names in a wrongly guessed encoding would be spoilt for good.
        is_whole &= batch.guessed_encoding.is_none();
        for index in 0..batch.games() {
            batch.read(index, &mut last);
            is_whole &= last.diagnostics().iter().all(|warning| warning.code != Code::Encoding);
            if is_whole {
                store::encode(&last).map_or_else(|_| is_whole = false, |game| games.push(game));
            }
        }
        Ok(())
    })?;
    games.pop();
    Ok(Contents { earlier: (is_whole && !last.has_variations()).then_some(games), last })
}

/// The file of the latest unfinished game.
pub fn latest() -> Option<PathBuf> {
    store::recent_files().into_iter().find(|path| {
        read(path, Overrides::default()).is_ok_and(|contents| {
            Referee::default().judge(&contents.last).outcome() == Some(Outcome::Unfinished)
        })
    })
}

/// The game and where to save it; `None` if the record is invalid, which has then been told.
pub fn open(file: Option<PathBuf>, setup: &Setup, console: &mut Console) -> Result<Option<(Session, Store)>> {
    let path = (file.or_else(latest))
        .context("there is no unfinished game to resume; name its file, or start one with `gomoku play`")?;
    ensure!(path != Path::new("-"), "--resume needs a file, since the moves come from standard input");
    let cannot = format!("cannot resume {}", path.display());
    let Contents { last, earlier } = read(&path, setup.overrides())?;
    let mut referee = Referee::new(setup.overrides());
    let verdict = referee.judge(&last);
    if let Some(error) = verdict.first_error() {
        ensure!(error.code != Code::Unreadable, "{cannot}: {error}");
        console.complain(&format!("{cannot}: {error}; `gomoku check` shows where"));
        console.raise(Status::Failed);
        return Ok(None);
    }
    ensure!(
        verdict.outcome() == Some(Outcome::Unfinished),
        "{cannot}: the game is over: {}; in `gomoku replay`, p plays on from any move",
        describe::verdict(verdict, &last)
    );
    for warning in verdict.diagnostics().iter().filter(|warning| warning.code == Code::Overridden) {
        console.complain(&format!("warning: {}, and will be saved so", warning.message));
    }
    let session = Session::resume(&last, verdict, |settings| setup.adjust(settings), Instant::now())
        .map_err(|why| anyhow!("{cannot}: {why}"))?;
    let store = earlier.map_or_else(
        || {
            let why = "has variations, or is not a plain native record in Unicode";
            console.complain(&format!(
                "{} {why}: it stays as it is, and the game is saved apart",
                path.display()
            ));
            Store::default()
        },
        |earlier| Store::resumed(&path, earlier),
    );
    Ok(Some((session, store)))
}
