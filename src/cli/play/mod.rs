//! `gomoku play`: a game between people, the computer or an outside engine.

mod computer;
mod flags;
mod lines;
mod resume;
mod store;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use flags::Setup;
use store::Store;

use super::console::{Console, Status};
use super::report::printable;
use crate::play::{Keeper, Session, Settings, Table, Thinker};

/// Play a game
///
/// Piped, or with --plain, the game goes line by line: type a point such as h8, or `help`.
///
/// Every move is saved at once, to --save FILE or else to a new file in the user's state folder.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku play
  gomoku play --rule renju --time 20m --byoyomi 1m --save game.txt
  gomoku play --computer white --level 2
  gomoku play --resume game.txt")]
pub struct Args {
    /// Save to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the last game of FILE and save there; with no FILE, with the latest unfinished game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["first", "opening_rule", "time", "byoyomi", "increment"])]
    resume: Option<Option<PathBuf>>,
    /// Overwrite an existing file without asking
    #[arg(long)]
    force: bool,
    /// Play line by line, also on a terminal
    #[arg(long)]
    plain: bool,
    /// Put the moves' numbers on the stones
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (session, mut store) = match &args.resume {
        Some(file) => match resume::open(file.as_deref(), &args.setup, console)? {
            Some(resumed) => resumed,
            None => return Ok(()),
        },
        None => (Session::new(new_settings(&args.setup)?, Instant::now()), Store::default()),
    };
    store.force = args.force;
    if let Some(path) = &args.save {
        ensure!(
            !store.would_overwrite(path),
            "{0} exists; go on with it by --resume {0}, or overwrite it with --force",
            path.display()
        );
        store.move_to(path);
    }
    let mut table = seat(session, &mut store)?;
    let played = lines::play(&mut table, args.numbers, console);
    let (session, fault) = table.leave(Instant::now());
    part(&session, fault, &store, console)?;
    played
}

fn new_settings(setup: &Setup) -> Result<Settings> {
    let settings = setup.settings()?;
    match settings.fault() {
        Some(fault) => bail!(fault),
        None => Ok(settings),
    }
}

fn seat(session: Session, store: &mut Store) -> Result<Table<'_>> {
    let computer = Thinker::start(computer::Opponent::default()).context("cannot start a thread")?;
    Ok(Table::new(session, store, computer, None, Instant::now()))
}

/// Says where the game is. One that could not be saved is printed, so that it is not lost.
fn part(session: &Session, fault: Option<String>, store: &Store, console: &mut Console) -> Result<()> {
    if let Some(fault) = fault {
        console.complain(&format!("{fault}; the game's record follows"));
        console.raise(Status::Trouble);
        let record = store::encode(&session.record(Instant::now()))?;
        console.note(&super::report::printable_lines(&String::from_utf8_lossy(&record), 0));
    } else if let Some(path) = store.path() {
        let path = path.to_string_lossy();
        let next = if session.is_over() {
            "See it again with: gomoku replay"
        } else {
            "Go on with: gomoku play --resume"
        };
        console.print(format!("Saved to {0}\n{next} {0}\n", printable(&path)))?;
    }
    Ok(())
}
