//! `gomoku analyze`: a game's mistakes, as a coach would go through them.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::options::{self, ReportFormat, duration, from_one};
use crate::cli::progress::Progress;
use crate::cli::study::StudyArgs;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::record::Record;
use crate::render::{Picture, Style};
use crate::report::{json, table};
use crate::review::{Effort, Finding, Kind, Review, played_out};
use crate::rules::word::{counted, spaced};
use crate::rules::{Color, Game, Move, Point, Reason, Rule};
use crate::search::Budget;

/// Review a game: missed wins, losing moves and the turning point
///
/// What the solver has proved is listed apart from the computer's opinion. With -o, the record is written with marks,
/// comments and variations, for `gomoku replay`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku analyze game.txt
  gomoku analyze --game 3 --time 2s tournament.sgf -o review.txt")]
pub struct Args {
    /// The record; `-`, or none, is standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The most positions to visit in any one search [default: 500000, unless --time is given]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU64>)]
    nodes: Option<NonZeroU64>,
    /// The longest that any one search may take, as in 500ms or 2s; most get an eighth of it
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    study: StudyArgs,
}

const DEFAULT_NODES: u64 = 500_000;
const COLUMNS: &str = "file,game,move,color,point,kind,proved,turning_point,instead,reply,message\n";
const WIDTH: usize = 100;

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let nodes = args.nodes.map(u64::from).or(args.time.is_none().then_some(DEFAULT_NODES));
    // The threads go to one game's positions, not to different games.
    let mut study = args.study.clone();
    let threads = options::threads(study.read.jobs.replace(NonZeroUsize::MIN));
    let effort = Effort { budget: Budget::new(nodes, args.time), threads };
    study.run(&Inputs::find(args.file.as_slice())?, COLUMNS, console, |entry, part| {
        let review = entry.verdict.is_valid().then(|| {
            let mut progress = None;
            Review::of(entry.record, entry.verdict, &effort, &mut |done, total| {
                progress
                    .get_or_insert_with(|| Progress::new(total as u64))
                    .show(done as u64, || entry.label());
            })
        });
        match (args.study.format, &review) {
            (ReportFormat::Json, _) => push_json(&mut part.out, entry, review.as_ref()),
            (ReportFormat::Text, Some(review)) => push_text(&mut part.out, entry, review, args.study.style()),
            (ReportFormat::Csv, Some(review)) => push_rows(&mut part.out, entry, review),
            (_, None) => {}
        }
        review.map(|review| {
            move |record: &Record| {
                let mut record = record.clone();
                review.annotate(&mut record);
                record
            }
        })
    })
}

fn push_text(out: &mut String, entry: &Entry, review: &Review, style: Style) {
    if entry.several {
        *out += &format!("Game {}\n", entry.label());
    }
    out.push_str("Result: ");
    entry.push_verdict(out);
    out.push('\n');
    *out += &match review.turning_point() {
        Some(found) => {
            let doubt = if found.is_proved() { "" } else { ", in the computer's opinion" };
            let (number, color, played) = (found.number, found.color.title(), found.played);
            format!("Turning point{doubt}: move {number}, where {color}'s {played} {}.\n", found.headline())
        }
        None if review.findings.is_empty() => "No mistake was found.\n".into(),
        None => "No turning point was found.\n".into(),
    };
    for (title, is_proved) in [("Proved", true), ("Opinion", false)] {
        let mut findings = review.findings.iter().filter(|found| found.is_proved() == is_proved).peekable();
        out.extend(findings.peek().map(|_| format!("\n{title}:\n")));
        for found in findings {
            let Finding { number, color, played, .. } = found;
            *out +=
                &format!("{number:>4}. {} {played}{} {}.\n", color.title(), found.mark(), found.headline());
            for detail in found.details() {
                let indent = "      ";
                let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
                *out += &(textwrap::fill(&detail.to_string(), options) + "\n");
            }
        }
    }
    out.extend(review.turning_point().map(|found| diagram(&entry.verdict.game(), found, style)));
    if review.unsettled > 0 {
        let positions = counted(review.chances.len(), "position");
        *out += &format!(
            "\nIn {} of {positions} a win was neither found nor ruled out; more --nodes may show more.\n",
            review.unsettled
        );
    }
    out.extend(entry.several.then_some('\n'));
}

/// The board at a finding, with the win that it is about.
fn diagram(game: &Game, found: &Finding, style: Style) -> String {
    let number = found.number;
    let (moves, line) = match found.kind() {
        Kind::MissedFive | Kind::MissedWin => (number - 1, found.instead()),
        _ => (number, found.reply()),
    };
    let then = game.at(moves);
    let played = played_out(&then, then.turn(), line);
    let last = then.moves().last().and_then(|last| last.point());
    let picture = Picture { last, ..Picture::of(&played) }.with_numbers(&played, 0).text(style);
    let when = if moves < number { "Before" } else { "After" };
    let with = if line.is_empty() {
        String::new()
    } else {
        format!(", with {}'s win numbered", then.turn().title())
    };
    format!("\n{when} move {number}{with}:\n{picture}{}\n", style.legend())
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<usize>,
    valid: bool,
    rule: Option<Rule>,
    result: &'static str,
    reason: Option<Reason>,
    turning_point: Option<Remark<'a>>,
    facts: Vec<Remark<'a>>,
    opinions: Vec<Remark<'a>>,
    chances: Vec<f64>,
    unsettled: Option<usize>,
    diagnostics: Vec<json::Finding<'a>>,
}

#[derive(Serialize)]
struct Remark<'a> {
    r#move: usize,
    color: Color,
    point: Move,
    kind: Kind,
    proved: bool,
    instead: &'a [Point],
    reply: &'a [Point],
    message: String,
}

impl<'a> From<&'a Finding> for Remark<'a> {
    fn from(found: &'a Finding) -> Self {
        Self {
            r#move: found.number,
            color: found.color,
            point: found.played,
            kind: found.kind(),
            proved: found.is_proved(),
            instead: found.instead(),
            reply: found.reply(),
            message: found.message().to_string(),
        }
    }
}

fn push_json(out: &mut String, entry: &Entry, review: Option<&Review>) {
    let remarks = review.iter().flat_map(|review| &review.findings).map(Remark::from);
    let (facts, opinions) = remarks.partition(|remark| remark.proved);
    let chances = review.iter().flat_map(|review| &review.chances);
    let report = Report {
        file: entry.file,
        game: entry.game(),
        valid: entry.verdict.is_valid(),
        rule: entry.judged().map(|verdict| verdict.terms().rule),
        result: entry.verdict.result_word(),
        reason: entry.verdict.reason(),
        turning_point: review.and_then(Review::turning_point).map(Remark::from),
        facts,
        opinions,
        chances: chances.map(|chance| (chance * 100.0).round() / 100.0).collect(),
        unsettled: review.map(|review| review.unsettled),
        diagnostics: json::Finding::of(entry),
    };
    json::push_line(out, &report);
}

fn push_rows(out: &mut String, entry: &Entry, review: &Review) {
    for found in &review.findings {
        let cells = [
            table::text(entry.file),
            table::optional(entry.game()),
            found.number.to_string(),
            found.color.to_string(),
            found.played.to_string(),
            found.kind().to_string(),
            found.is_proved().to_string(),
            review.turning_point().is_some_and(|turn| std::ptr::eq(turn, found)).to_string(),
            spaced(found.instead()),
            spaced(found.reply()),
            found.message().to_string(),
        ];
        table::push_row(out, &cells);
    }
}
