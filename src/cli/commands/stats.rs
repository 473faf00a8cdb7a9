//! `gomoku stats`: counts over a collection.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::cli::console::Console;
use crate::cli::options::{PATHS, ReadArgs, ReportFormat};
use crate::cli::selection::{self, SelectionArgs};
use crate::collection::groups::{Groups, Score};
use crate::collection::position::Position;
use crate::collection::statistics::Statistics;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::report::{overview, ranking};
use crate::rules::{Color, Move, Opening};

/// Count a collection's results, endings, lengths and faults
///
/// With --by or --next it prints a table in which a win is one point and a draw a half. Wins and losses are the
/// player's, or the side's that makes the move; by opening or rule they are Black's.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku stats games/
  gomoku stats --by player --rule renju league/
  gomoku stats --next 'h8 i9' games/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// Give the results of each player, opening or rule
    #[arg(long, value_enum, ignore_case = true, value_name = "WHAT")]
    by: Option<By>,
    /// Give the results of each move played from the position of these moves, with symmetries merged
    #[arg(long, value_name = "MOVES", value_parser = selection::position, conflicts_with = "by")]
    next: Option<Position>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum By {
    Player,
    Opening,
    Rule,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let (inputs, filter) = (Inputs::find(&args.paths)?, args.selection.filter());
    let (mut statistics, mut groups) = (Statistics::default(), Groups::default());
    let count = |entry: &mut Entry, part: &mut Part<(Statistics, Groups)>| {
        if selection::admit(entry, part) && filter.unmet_condition(entry.record, entry.verdict).is_none() {
            count_game(args, entry, &mut part.data);
        }
    };
    Pipeline::new(&inputs, &args.read).run(console, count, |tally, _| {
        statistics.add(tally.0);
        groups.add(tally.1);
        Ok(())
    })?;
    let by_games = |score: &Score| score.games() as f64;
    console.print(match args.by {
        Some(By::Player) => ranking::report("player", &groups.ranked_by(Score::points), args.format),
        Some(By::Opening) => ranking::report("opening", &groups.ranked_by(by_games), args.format),
        Some(By::Rule) => ranking::report("rule", &groups.ranked_by(by_games), args.format),
        None if args.next.is_some() => ranking::report("point", &groups.ranked_by(by_games), args.format),
        None => overview::report(&statistics, args.format),
    })
}

fn count_game(args: &Args, entry: &Entry, (statistics, groups): &mut (Statistics, Groups)) {
    let verdict = entry.verdict;
    match (args.by, &args.next) {
        (Some(By::Player), _) => {
            Color::BOTH.into_iter().for_each(|color| {
                groups.count(entry.record.player(color).unwrap_or_default(), color, verdict)
            });
        }
        (Some(By::Opening), _) => {
            groups.count(verdict.shape_of_opening().map_or("", Opening::id), Color::Black, verdict);
        }
        (Some(By::Rule), _) => groups.count(verdict.terms().rule.as_str(), Color::Black, verdict),
        (None, Some(position)) => {
            if let Some((point, color)) = position.next_move(verdict, entry.record) {
                groups.count(&point.map_or(Move::Pass, Move::Stone).to_string(), color, verdict);
            }
        }
        (None, None) => statistics.count(verdict),
    }
}
