//! `gomoku check`: is each record valid, and is it what the grader asked for?

use std::io::{Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::cli::console::{Console, Status};
use crate::cli::options::{PATHS, ReadArgs, one_of, word};
use crate::grade::answer_key::AnswerKey;
use crate::grade::expect::{Expect, Expectations, Shortcut};
use crate::io::entry::Entry;
use crate::io::input::{Input, Inputs};
use crate::io::pipeline::{Part, Pipeline};
use crate::record::{Code, Diagnostic};
use crate::report::summary::{self, Summary};
use crate::report::text as account;
use crate::report::{Findings, github, json, junit, table};
use crate::rules::Fouls;

/// Validate records, and grade them
///
/// Plays through every game and variation, and tells of each fault with its place and its cure. A game that Black
/// loses by a forbidden move is valid.
///
/// With --expect or --answers the board alone counts, a foul loses at once unless --fouls says otherwise, and the
/// shortcuts that --allow lists fail.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku check game.txt
  gomoku check --rule renju --size 15 --strict --expect black --format junit submissions/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: CheckFormat,
    /// In a text report, leave out the games that pass
    #[arg(long, short)]
    quiet: bool,
    /// Fail on warnings too, and on files in a folder that were skipped
    #[arg(long)]
    strict: bool,
    /// What the board must show; results are alternatives, and no-fouls comes on top
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = one_of(Expect::WORDS.iter().copied()), ignore_case = true, help_heading = "Grading")]
    expect: Vec<Expect>,
    /// A CSV table of what each submission's board must show: file, result, and optionally game, reason and move
    #[arg(long, value_name = "FILE", help_heading = "Grading")]
    answers: Option<PathBuf>,
    /// Shortcuts that a graded game may take
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = word::<Shortcut>(), ignore_case = true, help_heading = "Grading")]
    allow: Vec<Shortcut>,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum CheckFormat {
    #[default]
    Text,
    Json,
    Csv,
    Junit,
    Github,
}

struct Checker<'a> {
    args: &'a Args,
    expectations: Option<Expectations>,
    answer_key: Option<AnswerKey>,
    color: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let answer_key = args.answers.as_deref().map(AnswerKey::load).transpose()?;
    let mut inputs = if answer_key.is_some() && args.paths.is_empty() {
        Inputs::default()
    } else {
        Inputs::find(&args.paths)?
    };
    answer_key.iter().for_each(|answer_key| answer_key.complete(&mut inputs));
    let grades = answer_key.is_some() || !args.expect.is_empty();
    let expectations =
        grades.then(|| Expectations { expected: args.expect.clone(), allowed: args.allow.clone() });
    let checker =
        Checker { args, expectations, answer_key, color: console.color && args.format == CheckFormat::Text };
    let mut spool =
        (args.format == CheckFormat::Junit).then(tempfile::tempfile).transpose().context(NO_SPOOL)?;
    if args.format == CheckFormat::Csv {
        console.print(table::GAME_COLUMNS)?;
    }
    let mut summary = Summary::default();
    let skipped_in_zips = checker.check(&inputs, console, &mut summary, spool.as_mut())?;
    inputs.skipped.extend(skipped_in_zips);
    let mut absent =
        checker.answer_key.as_ref().map_or(Vec::new(), |answer_key| answer_key.absent(&summary.answered));
    absent.extend(inputs.skipped.iter().filter(|_| args.strict).map(|path| {
        let fault = Diagnostic::error(Code::Skipped, "this file was skipped, for its name or its extension");
        Input::fault(
            path.to_string_lossy().into(),
            fault.help("rename it, as to game.txt, or take it out of the folder"),
        )
    }));
    checker.check(
        &Inputs { list: absent, skipped: Vec::new(), several: true },
        console,
        &mut summary,
        spool.as_mut(),
    )?;
    if let Some(mut spool) = spool {
        console.print(junit::head(summary.results.games(), summary.failed))?;
        spool.rewind().context(NO_SPOOL)?;
        let mut buffer = vec![0; 1 << 16];
        while let count @ 1.. = spool.read(&mut buffer).context(NO_SPOOL)? {
            console.print(&buffer[..count])?;
        }
        console.print(junit::TAIL)?;
    }
    match args.format {
        _ if args.quiet && summary.failed == 0 => {}
        CheckFormat::Text | CheckFormat::Github => {
            console.print(summary::skipped(&inputs.skipped) + &summary.in_words())?
        }
        _ => console.note(&summary::skipped(&inputs.skipped)),
    }
    Ok(())
}

const NO_SPOOL: &str = "cannot use a temporary file for the JUnit report";

impl Checker<'_> {
    /// Returns what was skipped inside zips.
    fn check(
        &self,
        inputs: &Inputs,
        console: &mut Console,
        summary: &mut Summary,
        mut spool: Option<&mut std::fs::File>,
    ) -> Result<Vec<PathBuf>> {
        let mut pipeline = Pipeline::new(inputs, &self.args.read);
        if self.expectations.is_some() {
            pipeline.overrides.fouls.get_or_insert(Fouls::Lose);
        }
        pipeline.run(
            console,
            |entry, part| self.check_game(entry, part),
            |(counts, cases), _| {
                summary.add(counts);
                spool.iter_mut().try_for_each(|spool| spool.write_all(cases.as_bytes()).context(NO_SPOOL))
            },
        )?;
        Ok(pipeline.skipped())
    }

    /// The tally is the counts, and the JUnit cases that wait for them.
    fn check_game(&self, entry: &Entry, part: &mut Part<(Summary, String)>) {
        let (summary, cases) = &mut part.data;
        let (answer, mut added) = self
            .answer_key
            .as_ref()
            .map_or((None, Vec::new()), |answer_key| answer_key.look_up(entry, &mut summary.answered));
        if let Some(expectations) = self.expectations.as_ref().filter(|_| entry.judged().is_some()) {
            added.extend(expectations.unmet(answer, entry.record, entry.verdict));
        }
        let findings = Findings::new(entry, added, self.args.strict);
        summary.count(&findings);
        let shows_boards = self.expectations.is_some()
            || matches!(self.args.format, CheckFormat::Junit | CheckFormat::Github);
        let board =
            |fault: &Diagnostic| if shows_boards { account::board(&findings, fault) } else { String::new() };
        match self.args.format {
            CheckFormat::Text if findings.passed && self.args.quiet => {}
            CheckFormat::Text => account::push(&mut part.out, &findings, self.color, board),
            CheckFormat::Json => json::push_game(&mut part.out, &findings),
            CheckFormat::Csv => table::push_game(&mut part.out, &findings),
            CheckFormat::Github => github::push_game(&mut part.out, &findings, self.args.strict, board),
            CheckFormat::Junit => {
                let mut text = String::new();
                account::push(&mut text, &findings, false, board);
                junit::push_game(cases, &findings, &text);
            }
        }
        if !findings.passed {
            part.raise(Status::Failed);
        }
    }
}
