//! `gomoku solve`: a forced win in one position of each game.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::options::{AT, PATHS, ReportFormat, duration, from_one, from_zero, word};
use crate::cli::study::StudyArgs;
use crate::io::input::Inputs;
use crate::record::Record;
use crate::report::solve::{self, Solved};
use crate::report::{csv, position};
use crate::review;
use crate::rules::Color;
use crate::search::{Budget, Solver, Threats};

/// Find a forced win
///
/// Looks for a win for the side to move: by continuous fours, and failing that by threes and fours. The answer `none`
/// is a proof that there is no win with those threats; `unknown` means that the search reached its limit. The exit
/// status is 0 for every answer. With -o, the position and its winning line are written as a record.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku solve problem.txt
  gomoku solve --vcf --at 24 --side white game.txt
  gomoku solve --time 30s problem.txt -o solution.sgf")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "N", help = AT, value_parser = from_zero::<usize>)]
    at: Option<usize>,
    /// Let this colour attack, whoever is to move
    #[arg(long, value_name = "COLOR", value_parser = word::<Color>(), ignore_case = true)]
    side: Option<Color>,
    /// Attack with fours alone
    #[arg(long, conflicts_with = "vct")]
    vcf: bool,
    /// Attack with threes and fours
    #[arg(long)]
    vct: bool,
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU64>)]
    #[arg(help = format!("Search at most N positions for each game [default: {}, unless --time is given]", Budget::DEFAULT_NODES))]
    nodes: Option<NonZeroU64>,
    /// Search each game for at most this long, as in 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    study: StudyArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let budget = match (args.nodes, args.time) {
        (None, None) => Budget::default(),
        (nodes, time) => Budget::new(nodes.map(u64::from), time),
    };
    let widest = if args.vcf { Threats::Fours } else { Threats::ThreesAndFours };
    args.study.run(
        &Inputs::find(&args.paths, args.study.read.options())?,
        &csv::header::<solve::Row>(),
        console,
        |entry, part| {
            // The last position of an invalid record is not the one that was meant.
            let game = position::pick(entry, args.at, part)
                .filter(|_| entry.verdict.is_valid() || args.at.is_some());
            if part.status_only {
                return None;
            }
            let solved = game.map(|game| {
                let side = args.side.unwrap_or(game.turn());
                Solved {
                    search: review::search(&mut Solver::new(), &game, side, widest, &budget),
                    game,
                    side,
                }
            });
            match (args.study.format, solved.as_ref()) {
                (ReportFormat::Text, None) => {}
                (ReportFormat::Text, Some(solved)) => {
                    solved.push_text(&mut part.out, entry, args.study.style())
                }
                (ReportFormat::Json, solved) => solve::push_json(&mut part.out, entry, solved),
                (ReportFormat::Csv, solved) => solve::push_csv(&mut part.out, entry, solved),
            }
            solved.map(|solved| move |_: &Record| solved.record())
        },
    )
}
