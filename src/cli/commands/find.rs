//! `gomoku find`: the games of a collection that meet some conditions.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::console::Console;
use crate::cli::options::{PATHS, ReadArgs};
use crate::cli::selection::{self, SelectionArgs};
use crate::collection::duplicates::{Fingerprint, SeenGames};
use crate::collection::filter::Filter;
use crate::format::{Format, Joiner};
use crate::io::atomic_file::AtomicFile;
use crate::io::encoded::report_unwritten;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::overwrite::OverwriteCheck;
use crate::io::pipeline::{Part, Pipeline};
use crate::io::shipment::{Courier, Shipment};
use crate::io::sink::{Target, TargetArgs, warn_of_foreign_name};
use crate::record::Record;
use crate::referee::Referee;
use crate::report::printable;
use crate::rules::Outcome;

/// Pick games out of a collection
///
/// Writes the games that meet every condition, in the order of the input. An invalid game is only data here, and
/// finding nothing is no failure. A game that is found and cannot be written makes the exit status 1, unless it goes
/// to --rejects.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku find --opening Kagetsu --result white --count games/
  gomoku find --trim --valid --unique raw.txt --to lines -o clean.txt --rejects rejects.txt")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// Print only how many games were found
    #[arg(long, short, conflicts_with_all = ["to", "output"])]
    count: bool,
    /// Drop a game that repeats an earlier one under symmetry, and warn if their results differ
    #[arg(long)]
    unique: bool,
    /// Cut off the moves after the end of a game, before it is judged
    #[arg(long)]
    trim: bool,
    /// Write the other games to this native file, each with its source and the reason
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Default)]
struct Sifted {
    shipment: Shipment,
    games: Vec<Candidate>,
}

/// A game whose fate, or whose place among the rejects, can only be settled in order.
struct Candidate {
    objection: Option<String>,
    /// Its fingerprint and result, under `--unique`.
    identity: Option<(Fingerprint, Option<Outcome>)>,
    /// `FILE:GAME`, where it may have to be named.
    label: String,
    /// As a native record, under `--rejects`.
    native: Vec<u8>,
}

struct Sieve<'a> {
    args: &'a Args,
    filter: Filter,
    format: Format,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths)?;
    let mut target = Target::new(&args.target, &inputs)?;
    let open_rejects = |path: &PathBuf| {
        ensure!(path.as_os_str() != "-", "name a file for --rejects");
        target.avoid(path)?;
        warn_of_foreign_name(path, console);
        // With --game or --count not every game goes somewhere, so --force is no leave to replace an input.
        ensure!(
            !OverwriteCheck::new(&inputs, true).check(path)?,
            "{} is an input; name another file for --rejects",
            path.display()
        );
        anyhow::Ok((AtomicFile::create(path)?, Joiner::new(Format::NATIVE)))
    };
    let mut rejects = args.rejects.as_ref().map(open_rejects).transpose()?;
    let sieve = Sieve { args, filter: args.selection.filter(), format: target.format };
    let (mut courier, mut twins, mut found) = (Courier::new(target, &args.read), SeenGames::new(), 0u64);
    let settle = |sifted: Sifted, console: &mut Console| {
        let (mut kept, mut rejected, mut notes) = (Vec::new(), Vec::new(), String::new());
        for game in sifted.games {
            let twin = game
                .identity
                .and_then(|(fingerprint, result)| Some((twins.earlier(fingerprint, result)?, result)));
            if let Some((earlier, result)) = twin.filter(|(earlier, result)| earlier != result) {
                let [earlier, result] =
                    [earlier, result].map(|result| result.map_or("invalid", Outcome::as_str));
                notes += &format!(
                    "{}: warning: its result is {result}, but an earlier game with the same moves has {earlier}\n",
                    game.label
                );
            }
            kept.extend(game.objection.is_none().then_some(twin.is_none()));
            let objection =
                game.objection.as_deref().or(twin.map(|_| "--unique: it repeats an earlier game"));
            if let Some(((_, joiner), objection)) = rejects.as_mut().zip(objection) {
                joiner
                    .join(&[reason_headers(&game.label, objection), game.native].concat(), &mut rejected)?;
            }
        }
        found += kept.iter().filter(|&&is_kept| is_kept).count() as u64;
        console.note(&notes);
        rejects.iter_mut().try_for_each(|(draft, _)| draft.write(&rejected))?;
        courier.deliver(&sifted.shipment, |index| kept[index], console)
    };
    Pipeline::new(&inputs, &args.read).run(
        console,
        |entry, part| sieve.trim_and_sift(entry, part),
        settle,
    )?;
    if args.count {
        console.print(format!("{found}\n"))?;
    }
    rejects.map_or(Ok(()), |(draft, _)| draft.commit())?;
    courier.finish(console)
}

/// The headers that go on top of a rejected game.
fn reason_headers(label: &str, objection: &str) -> Vec<u8> {
    let (mut record, mut text) = (Record::new(), Vec::new());
    record.add_foreign("Source", label);
    record.add_foreign("Rejected", objection);
    // A record of two headers can always be written.
    let _ = Format::NATIVE.encode(&record, &mut text);
    text
}

impl Sieve<'_> {
    fn trim_and_sift(&self, entry: &mut Entry, part: &mut Part<Sifted>) {
        if !selection::admit(entry, part) {
            part.data.shipment.lacks_a_game = true;
            return;
        }
        let runs_on = self.args.trim
            && entry.verdict.board().is_some()
            && entry.verdict.lawful_moves() < entry.verdict.moves();
        match runs_on.then(|| entry.record.main_node(entry.verdict.lawful_moves())).flatten() {
            None => self.sift(entry, part),
            Some(last) => {
                entry.record.cut_after(last);
                let mut referee = Referee::new(self.args.read.overrides());
                self.sift(
                    &mut Entry { verdict: referee.judge(entry.record), record: entry.record, ..*entry },
                    part,
                );
            }
        }
    }

    fn sift(&self, entry: &mut Entry, part: &mut Part<Sifted>) {
        let (args, verdict) = (self.args, entry.verdict);
        let unmet = self.filter.unmet_condition(entry.record, verdict);
        if unmet.is_some() && args.rejects.is_none() {
            return;
        }
        let mut objection = unmet.map(|flag| match verdict.first_error() {
            Some(fault) if flag == "valid" => format!("--valid: {}: {}", fault.code, fault.message),
            _ => format!("--{flag}: it does not match"),
        });
        if objection.is_none()
            && !args.count
            && let Err(error) = part.data.shipment.add(entry, self.format, args.read.overrides())
        {
            objection = Some(error.to_string());
            if args.rejects.is_none() {
                report_unwritten(entry, &error, part);
                part.data.shipment.lacks_a_game = true;
            }
        }
        // A game that was read only in part is nobody's twin.
        let is_compared = args.unique && objection.is_none() && !entry.record.diagnostics.has_errors();
        let identity =
            is_compared.then(|| (Fingerprint::of(entry.record, verdict.terms().size), verdict.outcome()));
        let may_be_named = is_compared || objection.is_some();
        let label = if may_be_named { entry.label() } else { String::new() };
        let native = if may_be_named && args.rejects.is_some() { self.as_native(entry) } else { Vec::new() };
        part.data.games.push(Candidate { objection, identity, label, native });
    }

    /// A game that cannot be written is kept as its source has it, in remarks.
    fn as_native(&self, entry: &mut Entry) -> Vec<u8> {
        let mut text = Vec::new();
        self.args.read.overrides().state_in(entry.record);
        if Format::NATIVE.encode(entry.record, &mut text).is_err() {
            let lines = entry.batch.source(entry.index).unwrap_or_default().trim().lines();
            lines.for_each(|line| text.extend(format!("# {}\n", printable(line)).into_bytes()));
        }
        text
    }
}
