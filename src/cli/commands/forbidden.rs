//! `gomoku forbidden`: the fouls played, and the points that Black may not take.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::cli::console::{Console, Status};
use crate::cli::options::{PATHS, ReadArgs, ReportFormat, from_zero};
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::referee::{FoulPlayed, Overrides, Referee, describe};
use crate::render::{Picture, Style, ruling};
use crate::report::json::{self, Finding, PlayedFoul};
use crate::report::position::{self, AT};
use crate::report::table;
use crate::rules::explain::Explanation;
use crate::rules::word::counted;
use crate::rules::{Color, Foul, Game, Point, Rule};

/// List and explain renju's forbidden moves
///
/// Plays the main line by renju, whatever the record's rule, and lists every foul. Then it shows the points forbidden
/// to Black, whoever is to move. A foul played makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku forbidden game.txt
  gomoku forbidden --at 24 --why h8 game.txt")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "N", help = AT, value_parser = from_zero::<usize>)]
    at: Option<usize>,
    /// Explain in full why this point is forbidden or legal, following each false three
    #[arg(long, value_name = "POINT")]
    why: Option<Point>,
    /// Draw the board with Unicode stones
    #[arg(long)]
    unicode: bool,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    read: ReadArgs,
}

const COLUMNS: &str = "file,game,played,move,point,kind,name,lapsed\n";

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths)?;
    if args.format == ReportFormat::Csv {
        ensure!(args.why.is_none(), "CSV has no place for --why; use --format json or text");
        console.print(COLUMNS)?;
    }
    let report = |entry: &mut Entry, part: &mut Part<()>| {
        // Whoever asks this of a record with no rule means renju.
        let rule = args.read.rule.or(entry.record.rule().is_none().then_some(Rule::Renju));
        let mut referee = Referee::new(Overrides { rule, ..args.read.overrides() });
        let verdict = referee.judge(entry.record);
        report_game(args, &Entry { verdict, record: entry.record, ..*entry }, part);
    };
    Pipeline::new(&inputs, &args.read).run(console, report, |(), _| Ok(()))
}

/// What is found in one game.
struct Rulings {
    fouls: Vec<(FoulPlayed, Explanation)>,
    game: Option<Game>,
    points: Vec<Explanation>,
    /// The ruling on `--why`, and the number of the move if it was played.
    why: Option<(Explanation, Option<usize>)>,
}

fn report_game(args: &Args, entry: &Entry, part: &mut Part<()>) {
    let followed = entry.verdict.followed();
    let explained = |foul: FoulPlayed| Some((foul, describe::explain_move(followed, foul.move_number)?));
    let fouls: Vec<_> = entry.verdict.fouls_by_renju().into_iter().filter_map(explained).collect();
    let game = position::pick(entry, args.at, part);
    let boards = game.iter().map(Game::board);
    let points = boards
        .flat_map(|board| board.forbidden_points().map(|(point, _)| Explanation::new(board, point)))
        .collect();
    let why = args.why.zip(game.as_ref()).and_then(|(point, game)| {
        let refuse = |why: &String| {
            part.notes += &format!("gomoku: {}: --why {point}: {why}\n", entry.label());
            part.raise(Status::Trouble);
        };
        explain_point(game, point).inspect_err(refuse).ok()
    });
    entry.fail_if_invalid(part);
    if !fouls.is_empty() {
        part.raise(Status::Failed);
    }
    let rulings = Rulings { fouls, game, points, why };
    if args.format != ReportFormat::Json {
        entry
            .verdict
            .diagnostics()
            .iter()
            .filter(|fault| fault.is_error())
            .for_each(|fault| entry.report(fault, part));
    }
    match args.format {
        ReportFormat::Text => rulings.push_text(&mut part.out, entry, Style::unicode_if(args.unicode)),
        ReportFormat::Json => rulings.push_json(&mut part.out, entry),
        ReportFormat::Csv => rulings.push_rows(&mut part.out, entry),
    }
}

/// A point that Black has played is judged as things stood then.
fn explain_point(game: &Game, point: Point) -> Result<(Explanation, Option<usize>), String> {
    let (board, number) = (game.board(), game.move_number_at(point));
    match (board.stone(point), number) {
        _ if !board.size().contains(point) => {
            Err(format!("it is off a {} board: {}", board.size(), board.size().extent()))
        }
        (Some(Color::White), Some(number)) => {
            Err(format!("White took it at move {number}; ask with --at {}", number - 1))
        }
        (Some(Color::White), None) => Err("it holds a White setup stone".into()),
        (_, Some(number)) => Ok((Explanation::new(game.at(number).board(), point), Some(number))),
        (_, None) => Ok((Explanation::new(board, point), None)),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<usize>,
    valid: bool,
    fouls: Vec<PlayedFoul>,
    at: Option<usize>,
    points: Vec<Ruling>,
    why: Option<Why>,
    diagnostics: Vec<Finding<'a>>,
}

#[derive(Serialize)]
struct Ruling {
    point: Point,
    kind: Option<Foul>,
}

#[derive(Serialize)]
struct Why {
    #[serde(flatten)]
    ruling: Ruling,
    r#move: Option<usize>,
    explanation: Vec<String>,
}

impl Rulings {
    fn push_text(&self, out: &mut String, entry: &Entry, style: Style) {
        let Some(game) = &self.game else { return };
        if entry.several {
            entry.push_label(out);
            out.push_str(":\n");
        }
        out.push_str(if self.fouls.is_empty() { "No foul was played.\n" } else { "Fouls played:\n" });
        for (foul, explanation) in &self.fouls {
            let lapsed = if foul.lapsed { ", which White played past" } else { "" };
            *out += &format!(
                "  Move {}{lapsed}: {}",
                foul.move_number,
                ruling::text(explanation, false, 2).trim_start()
            );
        }
        let picture = Picture::of(game).with_forbidden().text(style);
        let when = format!("after {}", counted(game.moves().len(), "move"));
        *out += &format!("\n{picture}{}\n\n", style.legend());
        *out += &match self.points.len() {
            0 => format!("No point is forbidden to Black {when}.\n"),
            _ => format!("Forbidden to Black {when}:\n"),
        };
        out.extend(self.points.iter().map(|explanation| ruling::text(explanation, false, 2)));
        if let Some((explanation, number)) = &self.why {
            let when = number.map_or(when, |number| format!("as played at move {number}"));
            *out += &format!("\nWhy {}, {when}:\n{}", explanation.point, ruling::text(explanation, true, 2));
        }
        out.extend(entry.several.then_some('\n'));
    }

    fn push_json(&self, out: &mut String, entry: &Entry) {
        let ruling = |found: &Explanation| Ruling { point: found.point, kind: found.foul };
        let report = Report {
            file: entry.file,
            game: entry.game(),
            valid: entry.verdict.is_valid(),
            fouls: self.fouls.iter().map(|(foul, _)| foul.into()).collect(),
            at: self.game.as_ref().map(|game| game.moves().len()),
            points: self.points.iter().map(ruling).collect(),
            why: self.why.as_ref().map(|(found, number)| Why {
                ruling: ruling(found),
                r#move: *number,
                explanation: ruling::lines(found, true),
            }),
            diagnostics: Finding::of(entry),
        };
        json::push_line(out, &report);
    }

    fn push_rows(&self, out: &mut String, entry: &Entry) {
        let played = self.fouls.iter().map(|(foul, found)| (Some(foul), found));
        for (foul, found) in played.chain(self.points.iter().map(|found| (None, found))) {
            let number =
                foul.map(|foul| foul.move_number).or(self.game.as_ref().map(|game| game.moves().len()));
            let cells = [
                table::text(entry.file),
                table::optional(entry.game()),
                foul.is_some().to_string(),
                table::optional(number),
                found.point.to_string(),
                table::optional(found.foul),
                found.name(),
                table::optional(foul.map(|foul| foul.lapsed)),
            ];
            table::push_row(out, &cells);
        }
    }
}
