//! `gomoku solve`: a forced win in one position of each game.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::options::{PATHS, ReportFormat, duration, from_one, from_zero, word};
use crate::cli::study::StudyArgs;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::record::{Node, Note, Record, Span};
use crate::referee::RuleSource;
use crate::render::{Picture, Style};
use crate::report::json::{self, Finding};
use crate::report::position::{self, AT};
use crate::report::table;
use crate::review::{self, Search};
use crate::rules::word::{counted, spaced};
use crate::rules::{Color, Game, Point, Rule};
use crate::search::{Answer, Budget, Solver, Threats};

/// Find a forced win
///
/// Looks for a win for the side to move: by continuous fours, and failing that by threes and fours. The answer `none`
/// is a proof that there is no win with those threats; `unknown` means that the search ran out. Any answer is exit
/// status 0. With -o, the position and its winning line are written as a record.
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
    #[arg(long, value_name = "N", help = format!("The most positions to visit for each game [default: {}, unless --time is given]", Budget::DEFAULT_NODES), value_parser = from_one::<NonZeroU64>)]
    nodes: Option<NonZeroU64>,
    /// The longest to search for each game, as in 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    study: StudyArgs,
}

const COLUMNS: &str = "file,game,valid,rule,at,side,answer,threats,line,nodes\n";

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let budget = match (args.nodes, args.time) {
        (None, None) => Budget::default(),
        (nodes, time) => Budget::new(nodes.map(u64::from), time),
    };
    let widest = if args.vcf { Threats::Fours } else { Threats::ThreesAndFours };
    args.study.run(&Inputs::find(&args.paths)?, COLUMNS, console, |entry, part| {
        // The last position of a faulty record is not the one that was meant.
        let game =
            position::pick(entry, args.at, part).filter(|_| entry.verdict.is_valid() || args.at.is_some());
        let solved = game.map(|game| {
            let side = args.side.unwrap_or(game.turn());
            Solved { search: review::search(&mut Solver::new(), &game, side, widest, &budget), game, side }
        });
        match (args.study.format, &solved) {
            (ReportFormat::Text, None) => {}
            (ReportFormat::Text, Some(solved)) => part.out += &solved.text(entry, args.study.style()),
            (ReportFormat::Json, _) => json::push_line(&mut part.out, &Report::new(entry, solved.as_ref())),
            (ReportFormat::Csv, _) => {
                table::push_row(&mut part.out, &Report::new(entry, solved.as_ref()).cells())
            }
        }
        solved.map(|solved| move |_: &Record| solved.record())
    })
}

struct Solved {
    game: Game,
    side: Color,
    search: Search,
}

impl Solved {
    fn sentence(&self) -> String {
        let (side, means) = (self.side.title(), self.search.means());
        match (&self.search.answer, self.game.ending()) {
            (_, Some(ending)) if ending.move_number == 0 => {
                "The setup stones have decided the game already".into()
            }
            (_, Some(ending)) => {
                format!("The game ended at move {}; pick an earlier position with --at", ending.move_number)
            }
            (Answer::Win(line), _) => format!("{side} wins {means} in {}", counted(line.len(), "move")),
            (Answer::None, _) => format!("{side} has no win {means}"),
            (Answer::Unknown, _) if self.search.threats == Threats::Fours => {
                format!("It is unknown whether {side} wins {means}")
            }
            (Answer::Unknown, _) => {
                format!("{side} has no win by fours alone, and it is unknown whether by threes and fours")
            }
        }
    }

    fn text(&self, entry: &Entry, style: Style) -> String {
        let (terms, mut text) = (self.game.terms(), String::new());
        if entry.several {
            entry.push_label(&mut text);
            text.push_str(": ");
        }
        let assumed = if entry.verdict.rule_source() == RuleSource::Assumed { " assumed" } else { "" };
        let at = match self.game.moves().len() {
            0 => String::new(),
            moves => format!(", after move {moves}"),
        };
        let nodes = counted(self.search.nodes, "node");
        text += &format!("{} ({}{assumed}, {}{at}; {nodes}).\n", self.sentence(), terms.rule, terms.size);
        if self.search.answer == Answer::Unknown {
            text.push_str("Give more --nodes or --time to search further.\n");
            let too_long =
                |limit: usize| format!("A win that runs past the Move-Limit of {limit} is unknown too.\n");
            text.extend(terms.move_limit.map(too_long));
        }
        if self.search.is_win() {
            let game = review::played_out(&self.game, self.side, self.search.line());
            let picture = Picture::of(&game).with_numbers(&game, 0).text(style);
            text += &format!("{}\n\n{picture}{}\n", self.search.spelt(), style.legend());
            text.extend(entry.several.then_some('\n'));
        }
        text
    }

    /// The position as a problem, with the line as its moves.
    fn record(&self) -> Record {
        let (terms, mut record) = (self.game.terms(), Record::new());
        let stated = record.stated_mut();
        (stated.rule, stated.size, stated.first) = (Some(terms.rule), Some(terms.size), Some(self.side));
        self.game
            .board()
            .stones()
            .for_each(|(point, color)| record.add_setup(color, point.into(), Span::NONE));
        record.add_note(Node::ROOT, Note::Comment(&format!("{}.", self.sentence())));
        self.search.line().iter().fold(Node::ROOT, |node, &point| record.add_move(node, point.into()));
        record
    }
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<usize>,
    valid: bool,
    rule: Option<Rule>,
    at: Option<usize>,
    side: Option<Color>,
    answer: Option<&'static str>,
    threats: Option<Threats>,
    line: &'a [Point],
    nodes: Option<u64>,
    diagnostics: Vec<Finding<'a>>,
}

impl<'a> Report<'a> {
    fn new(entry: &'a Entry, solved: Option<&'a Solved>) -> Self {
        let search = solved.map(|solved| &solved.search);
        Self {
            file: entry.file,
            game: entry.game(),
            valid: entry.verdict.is_valid(),
            rule: entry.judged().map(|verdict| verdict.terms().rule),
            at: solved.map(|solved| solved.game.moves().len()),
            side: solved.map(|solved| solved.side),
            answer: search.map(|search| search.answer.as_str()),
            threats: search.map(|search| search.threats),
            line: search.map_or(&[], Search::line),
            nodes: search.map(|search| search.nodes),
            diagnostics: Finding::of(entry),
        }
    }

    fn cells(&self) -> [String; 10] {
        [
            table::text(self.file),
            table::optional(self.game),
            self.valid.to_string(),
            table::optional(self.rule),
            table::optional(self.at),
            table::optional(self.side),
            table::optional(self.answer),
            table::optional(self.threats),
            spaced(self.line),
            table::optional(self.nodes),
        ]
    }
}
