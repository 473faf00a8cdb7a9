//! `gomoku play`: a game between people, the computer or an outside engine.

mod computer;
mod engine;
mod flags;
mod lines;
mod resume;
mod store;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use flags::Setup;
use store::Store;

use crate::arena::{ProcessGuard, Signal};
use crate::cli::console::{Console, Output, Status};
use crate::play::{Command, Controller, GameStore, PlayerKind, ProgramThread, Session, Settings};
use crate::report::{printable, printable_lines};
use crate::tui::{self, Start, Theme};

const NO_SCREEN: &str = "cannot use the terminal; try --plain";

/// Play a game
///
/// On a terminal it fills the screen, where `?` lists the keys. With no flag that sets up the game, a title
/// screen does. Piped, or with --plain, the game goes line by line: type a point such as h8, or `help`.
///
/// Every move is saved at once, to --save FILE or else to a new file in the user's state folder.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku play
  gomoku play --rule renju --time 20m --byoyomi 1m --save game.txt
  gomoku play --computer white --level 2
  gomoku play --engine 'python3 bot.py' --computer black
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
    /// Draw the full screen in ASCII alone
    #[arg(long)]
    ascii: bool,
    /// Put the moves' numbers on the stones
    #[arg(long)]
    numbers: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let theme = Theme { ascii: args.ascii, color: console.color, numbers: args.numbers };
    let screen = Some(theme).filter(|_| !args.plain && tui::is_available());
    if let Some((session, mut store)) = begin(args, screen, console)? {
        // The watch outlasts the controller, and then kills whatever the engine has left behind.
        let (_guard, engine) = start_engine(&args.setup, session.settings(), screen.is_some())?.unzip();
        let controller = seat(session, &mut store, engine)?;
        let (session, fault) = conduct(controller, screen, args.numbers, console);
        part(&session, fault, &store, console)?;
    }
    tui::end_if_signalled();
    Ok(())
}

/// Plays a game that starts from a replay's position.
pub fn play_on(session: Session, theme: Theme, console: &mut Console) -> Result<()> {
    let mut store = Store::default();
    let (session, fault) = conduct(seat(session, &mut store, None)?, Some(theme), theme.numbers, console);
    part(&session, fault, &store, console)
}

/// The game to play and where to save it; `None` if there is to be none, and no more need be said.
fn begin(args: &Args, screen: Option<Theme>, console: &mut Console) -> Result<Option<(Session, Store)>> {
    let start = match (&args.resume, screen) {
        (Some(_), _) => Some(Start::Resume),
        (None, Some(theme)) if args.setup == Setup::default() => {
            tui::title(args.setup.settings()?, resume::latest().is_some(), theme).context(NO_SCREEN)?
        }
        (None, _) => Some(Start::New(Box::new(args.setup.settings()?))),
    };
    let begun = match start {
        Some(Start::New(settings)) => Some((Session::new(*settings, Instant::now()), Store::default())),
        Some(Start::Resume) => resume::open(args.resume.clone().flatten(), &args.setup, console)?,
        None => None,
    };
    let Some((session, mut store)) = begun else { return Ok(None) };
    store.force = args.force;
    if let Some(path) = &args.save {
        ensure!(path != Path::new("-"), "standard output has the board; name a file for --save");
        ensure!(
            !store.would_overwrite(path) || (screen.is_some() && may_overwrite(path, console)?),
            "{0} exists; go on with it by --resume {0}, or overwrite it with --force",
            path.display()
        );
        console.warn_of_foreign_name(path);
        store.move_to(path);
    }
    Ok(Some((session, store)))
}

fn may_overwrite(path: &Path, console: &mut Console) -> Result<bool> {
    console.print(format!("{} exists. Overwrite it? [y/N] ", printable(&path.to_string_lossy())))?;
    let mut answer = String::new();
    Ok(io::stdin().read_line(&mut answer).is_ok() && matches!(answer.trim().parse(), Ok(Command::Accept)))
}

fn start_engine(
    setup: &Setup,
    settings: &Settings,
    has_screen: bool,
) -> Result<Option<(ProcessGuard, ProgramThread)>> {
    if !settings.seats(PlayerKind::Engine) {
        return Ok(None);
    }
    // A record may come from anyone, so it is never asked what to run.
    let command = setup.external_engine().context(
        "this game is against an outside engine; give its --engine COMMAND again, or let --computer take over",
    )?;
    // A screen hears the signal too, and needs a moment to give the terminal back.
    let on_signal = move |signal: Signal| {
        if !has_screen {
            signal.terminate()
        }
    };
    let watch = ProcessGuard::start(on_signal).context("cannot watch for Ctrl-C")?;
    let engine = engine::ExternalEngine::start(command, settings).map_err(anyhow::Error::msg)?;
    Ok(Some((watch, ProgramThread::start(engine).context("cannot start a thread")?)))
}

fn seat(session: Session, store: &mut Store, engine: Option<ProgramThread>) -> Result<Controller<'_>> {
    let computer =
        ProgramThread::start(computer::ComputerPlayer::default()).context("cannot start a thread")?;
    Ok(Controller::new(session, store, computer, engine, Instant::now()))
}

/// Plays until the players leave or the terminal fails. Returns the game, and why it is not saved if it is not.
fn conduct(
    mut controller: Controller,
    screen: Option<Theme>,
    numbers: bool,
    console: &mut Console,
) -> (Session, Option<String>) {
    let played = match screen {
        Some(theme) => tui::play(&mut controller, theme).context(NO_SCREEN).and_then(|()| {
            // The screen is gone, and the result would go with it.
            let result =
                controller.session().announcement().map(|result| format!("{}.\n", printable(&result)));
            console.print(result.unwrap_or_default())
        }),
        None => lines::play(&mut controller, numbers, console),
    };
    if let Err(error) = played {
        console.fail(&error);
    }
    controller.leave(Instant::now())
}

/// Says where the game is. One that could not be saved is printed, so that it is not lost.
fn part(session: &Session, fault: Option<String>, store: &Store, console: &mut Console) -> Result<()> {
    if let Some(path) = &store.given_up {
        console.complain(&format!("something else changed {}, so this game was saved apart", path.display()));
    }
    if let Some(fault) = fault {
        console.complain(&format!("{fault}; the game's record follows"));
        console.raise(Status::Trouble);
        let record = store::encode(&session.record(Instant::now()))?;
        console.note(&printable_lines(&String::from_utf8_lossy(&record), 0));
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
