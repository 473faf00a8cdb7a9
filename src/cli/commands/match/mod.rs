//! `gomoku match`: games between engines, and the test of one engine's protocol.

mod journal;
mod openings;
mod probe;
mod summary;

use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use journal::MatchFile;

use crate::arena::{
    CommandLine, Conditions, Engine, Entrant, Event, GameResult, Match, Openings, ProcessGuard, Standings,
};
use crate::cli::console::{Console, Output, Status};
use crate::cli::options::{
    self, ReportFormat, any_format, bytes, duration, from_one, from_zero, one_of, word,
};
use crate::format::Format;
use crate::report::{printable, printable_lines};
use crate::rules::word::counted;
use crate::rules::{OpeningRule, Outcome, Rule, Size, Terms};

/// Play engines against one another, or test one's protocol
///
/// An engine is builtin:1 to builtin:5, or a command that speaks the Gomocup protocol. One that crashes, hangs, floods
/// its output, prints nonsense or plays an illegal point loses that game. The match ends with a cross table and Elo
/// differences.
///
/// Engines are not sandboxed: they can do whatever you can.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku match --engine 'python3 bot.py' --engine builtin:2 --games 20 -o games.txt
  gomoku match --engine 'python3 bot.py' --engine builtin:2 --games 20 --resume games.txt
  gomoku match --engine ./bot --engine builtin:1 --min-score 75 --format json
  gomoku match --probe 'python3 bot.py'")]
pub struct Args {
    /// A command line, or builtin:LEVEL; give two or more
    #[arg(long, value_name = "COMMAND", required_unless_present = "probe")]
    engine: Vec<Engine>,
    /// What to call an engine: the first name goes to the first engine, and so on [default: its command]
    #[arg(long)]
    name: Vec<String>,
    /// Play the first engine against each of the others, not all against all
    #[arg(long)]
    gauntlet: bool,
    /// How many games each pair plays, changing colours every game [default: two for each opening, else 10]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU32>)]
    games: Option<NonZeroU32>,
    /// How many games to play at once
    #[arg(long, short, value_name = "N", default_value = "1", value_parser = from_one::<NonZeroUsize>)]
    jobs: NonZeroUsize,

    /// The rule [default: the first opening's, else freestyle]
    #[arg(long, value_parser = word::<Rule>(), ignore_case = true, help_heading = "Games")]
    rule: Option<Rule>,
    /// The board, 5 to 26 lines [default: the first opening's, else 15]
    #[arg(long, value_name = "N", help_heading = "Games")]
    size: Option<Size>,
    /// Draw a game after this many moves, 9 or more [default: under renju from 15x15 up, when 25 points are left]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(9..), help_heading = "Games")]
    move_limit: Option<u16>,
    /// Start from the games of this record file in turn, each with both colours
    #[arg(long, value_name = "FILE", help_heading = "Games")]
    openings: Option<PathBuf>,
    /// Take only the first N moves of each opening
    #[arg(long, value_name = "N", requires = "openings", help_heading = "Games", value_parser = from_zero::<usize>)]
    opening_moves: Option<usize>,
    /// The format of the openings, if it is not to be found from the content
    #[arg(long, value_name = "FORMAT", requires = "openings", ignore_case = true, help_heading = "Games")]
    #[arg(value_parser = any_format())]
    from: Option<Format>,
    /// Have the engines make the opening and choose their colours
    #[arg(
        long,
        value_name = "RULE",
        conflicts_with = "openings",
        ignore_case = true,
        help_heading = "Games"
    )]
    #[arg(value_parser = one_of([(OpeningRule::Swap2.as_str(), OpeningRule::Swap2)]))]
    opening_rule: Option<OpeningRule>,

    /// The time for a move, as in 200ms or 5s [default: 1s, or all of --match-time]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    turn_time: Option<Duration>,
    /// Each engine's time for the game
    #[arg(long, visible_alias = "time", value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    match_time: Option<Duration>,
    /// How far an engine may overstep either time before it loses [default: 1s]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    margin: Option<Duration>,
    /// The time for a program to start and answer START [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    start_time: Option<Duration>,
    /// The memory that each engine is told it may use, as in 64M; it is not enforced
    #[arg(long, value_name = "BYTES", value_parser = bytes, help_heading = "Limits")]
    max_memory: Option<usize>,
    /// Give built-in engines this many positions a move in place of a clock, so that games repeat exactly
    #[arg(long, value_name = "N", help_heading = "Limits", value_parser = from_one::<NonZeroU64>)]
    nodes: Option<NonZeroU64>,
    /// The seed of the built-in engines' choices; with --nodes, the games repeat exactly
    #[arg(long, value_name = "N", default_value_t, help_heading = "Limits", value_parser = from_zero::<u64>)]
    seed: u64,

    /// Write each game to this file as soon as it ends
    #[arg(long, short, value_name = "FILE", help_heading = "Results")]
    output: Option<PathBuf>,
    /// Overwrite the output file if it exists
    #[arg(long, requires = "output", help_heading = "Results")]
    force: bool,
    /// Go on with the match that was written to this file, and write there; give the same options again
    #[arg(long, value_name = "FILE", conflicts_with = "output", help_heading = "Results")]
    resume: Option<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true, help_heading = "Results")]
    format: ReportFormat,
    /// Do not tell of each game on standard error
    #[arg(long, short, help_heading = "Results")]
    quiet: bool,

    /// Exit 1 unless the first engine scores at least this; a draw counts half
    #[arg(long, value_name = "PERCENT", value_parser = percent, help_heading = "Grading")]
    min_score: Option<f64>,
    /// Play no match, but test this program's protocol step by step; exit 1 if a step fails
    #[arg(long, value_name = "COMMAND", help_heading = "Grading")]
    #[arg(conflicts_with_all = ["engine", "name", "gauntlet", "games", "openings", "output", "resume", "min_score"])]
    probe: Option<CommandLine>,
}

fn percent(typed: &str) -> Result<f64, &'static str> {
    let number = typed.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a percentage from 0 to 100")
}

impl Args {
    fn conditions(&self) -> Result<Conditions> {
        ensure!(
            self.match_time.is_none_or(|time| time.as_millis() > 0),
            "--match-time must be at least 1ms; leave it out for no limit"
        );
        let usual = Conditions::default();
        Ok(Conditions {
            turn_time: self.turn_time.or(self.match_time).unwrap_or(usual.turn_time),
            match_time: self.match_time,
            margin: self.margin.unwrap_or(usual.margin),
            start_time: self.start_time.unwrap_or(usual.start_time),
            max_memory: self.max_memory,
        })
    }

    /// The terms, given what the openings would have.
    fn terms(&self, fallback: Terms) -> Terms {
        let (rule, size) = (self.rule.unwrap_or(fallback.rule), self.size.unwrap_or(fallback.size));
        // As at Gomocup: the protocol has no pass, and Black could be left with nothing but fouls.
        let usual = (rule == Rule::Renju && size >= Size::STANDARD).then(|| size.area() - 25);
        Terms { move_limit: self.move_limit.map(usize::from).or(usual), ..Terms::new(rule, size) }
    }

    fn entrants(&self) -> Result<Vec<Entrant>> {
        ensure!(self.engine.len() >= 2, "a match needs two engines; add one, such as --engine builtin:3");
        ensure!(self.name.len() <= self.engine.len(), "there are more names than engines; remove a --name");
        let mut entrants: Vec<Entrant> = Vec::new();
        for (index, engine) in self.engine.iter().enumerate() {
            let given = self.name.get(index).map(|name| name.trim()).filter(|name| !name.is_empty());
            let mut name = printable(&given.map_or_else(|| engine.to_string(), String::from)).into_owned();
            while entrants.iter().any(|earlier| earlier.name == name) {
                name += &format!(" ({})", index + 1);
            }
            entrants.push(Entrant { name, engine: engine.clone() });
        }
        Ok(entrants)
    }

    fn plan(&self, console: &mut Console) -> Result<Match> {
        let (entrants, conditions) = (self.entrants()?, self.conditions()?);
        let (mut terms, mut games) = (self.terms(Terms::default()), 10);
        let openings = match &self.openings {
            Some(path) => {
                let list = openings::read(path, self, console)?;
                (terms, games) = (list.first().map_or(terms, |first| first.terms()), 2 * list.len());
                Openings::Listed(list)
            }
            None if self.opening_rule.is_some() => Openings::Swap2,
            None => Openings::None,
        };
        let (games, nodes) =
            (self.games.map_or(games, |games| games.get() as usize), self.nodes.map(u64::from));
        Ok(Match {
            entrants,
            gauntlet: self.gauntlet,
            games,
            terms,
            openings,
            conditions,
            nodes,
            seed: self.seed,
        })
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    if let Some(command) = &args.probe {
        return probe::run(command, args, console);
    }
    let plan = Arc::new(args.plan(console)?);
    let (events, news) = mpsc::channel();
    let interrupt = events.clone();
    let _guard = ProcessGuard::start(move |signal| drop(interrupt.send(Event::Interrupted(signal))))
        .context("cannot watch for Ctrl-C")?;
    plan.try_programs()?;
    let mut standings = Standings::new(plan.entrants.len());
    let mut journal = match (&args.output, &args.resume) {
        (Some(path), _) => Some(MatchFile::create(path, args)?),
        (_, Some(path)) => Some(MatchFile::resume(path, &plan, &mut standings, console)?),
        _ => None,
    };
    plan.begin(standings.numbers().clone(), options::threads(Some(args.jobs)), &events)
        .context("cannot start a thread; lower --jobs")?;
    while standings.numbers().len() < plan.planned() {
        match news.recv()? {
            Event::Finished(record) => {
                journal.iter_mut().try_for_each(|journal| journal.add(&record))?;
                let played = plan.read(&record).map_err(|why| anyhow!("a game cannot be counted: {why}"))?;
                if !args.quiet {
                    console.note(&tell(&played, &plan, &standings));
                }
                standings.add(played);
            }
            Event::CannotStart(trouble) => return Err(trouble.into()),
            Event::Panicked(panic) => std::panic::resume_unwind(panic),
            Event::Interrupted(signal) => {
                let _ = console.print(summary::write(&plan, &standings, args));
                let played = counted(standings.numbers().len(), "game");
                let advice = journal.map(|journal| format!("; go on with --resume {}", journal.name()));
                console.complain(&format!("interrupted after {played}{}", advice.unwrap_or_default()));
                signal.terminate();
            }
        }
    }
    if !summary::passed(&plan, &standings, args) {
        console.raise(Status::Failed);
    }
    console.print(summary::write(&plan, &standings, args))
}

/// A line for a game. An engine's first fault comes with its last lines.
fn tell(played: &GameResult, plan: &Match, before: &Standings) -> String {
    let [black, white] = played.entrants.map(|entrant| &plan.entrants[entrant].name);
    let result = match played.outcome {
        Outcome::Win(color) => format!("{} wins", color.title()),
        _ => "draw".into(),
    };
    let (number, planned, moves) = (played.number, plan.planned(), counted(played.moves, "move"));
    let mut text =
        format!("Game {number} of {planned}: {black} vs {white}: {result} ({}, {moves})\n", played.reason);
    if let Some((fault, loser)) = played.fault.as_ref().zip(played.loser()) {
        text += &format!("  {} {}\n", plan.entrants[loser].name, printable(&fault.message));
        if before.total(loser).forfeits == 0 {
            text += &printable_lines(&fault.last_lines.join("\n"), 4);
        }
    }
    text
}
