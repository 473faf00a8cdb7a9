//! The report that ends a match. The JSON fields and the CSV columns are a promise.

use serde::Serialize;

use super::Args;
use crate::arena::{Elo, FaultKind, Match, Standings, Tally};
use crate::cli::options::ReportFormat;
use crate::report::{aligned, json, table};
use crate::rules::word::counted;
use crate::rules::{Rule, Size};

const COLUMNS: &str = "engine,opponent,games,wins,draws,losses,forfeits,score,elo,elo_low,elo_high\n";

/// Whether the match was played out, with the first engine reaching any `--min-score`.
pub fn passed(plan: &Match, standings: &Standings, args: &Args) -> bool {
    standings.numbers().len() == plan.planned() && standings.total(0).score() >= args.min_score
}

pub fn write(plan: &Match, standings: &Standings, args: &Args) -> String {
    let summary = Summary { plan, standings, args };
    match args.format {
        ReportFormat::Text => summary.text(),
        ReportFormat::Json => summary.json(),
        ReportFormat::Csv => summary.csv(),
    }
}

struct Summary<'a> {
    plan: &'a Match,
    standings: &'a Standings,
    args: &'a Args,
}

#[derive(Serialize)]
struct Report<'a> {
    rule: Rule,
    size: Size,
    planned: usize,
    played: usize,
    repeats: usize,
    min_score: Option<f64>,
    passed: bool,
    engines: Vec<Total<'a>>,
    pairs: Vec<Pair<'a>>,
    faults: Vec<Forfeit<'a>>,
}

#[derive(Serialize)]
struct Total<'a> {
    name: &'a str,
    command: String,
    #[serde(flatten)]
    tally: Tally,
    score: Option<f64>,
}

#[derive(Serialize)]
struct Pair<'a> {
    engine: &'a str,
    opponent: &'a str,
    #[serde(flatten)]
    tally: Tally,
    score: Option<f64>,
    elo: Option<i32>,
    elo_low: Option<i32>,
    elo_high: Option<i32>,
}

#[derive(Serialize)]
struct Forfeit<'a> {
    game: usize,
    engine: &'a str,
    kind: FaultKind,
    message: &'a str,
    last_lines: &'a [String],
}

fn rounded_score(tally: Tally) -> Option<f64> {
    tally.score().map(|score| (score * 100.0).round() / 100.0)
}

/// The difference and its bounds, each where it is finite.
fn rounded_elo(tally: Tally) -> [Option<i32>; 3] {
    let Some(Elo { difference, low, high }) = tally.elo() else { return [None; 3] };
    [difference, low, high].map(|elo| elo.is_finite().then(|| elo.round() as i32))
}

fn percent(tally: Tally) -> String {
    tally.score().map_or("-".into(), |score| format!("{score:.1}%"))
}

fn won_drawn_lost(tally: Tally) -> String {
    if tally.games == 0 { ".".into() } else { format!("{}-{}-{}", tally.wins, tally.draws, tally.losses) }
}

impl Summary<'_> {
    fn name(&self, entrant: usize) -> &str {
        &self.plan.entrants[entrant].name
    }

    fn text(&self) -> String {
        let (terms, played, planned) = (self.plan.terms, self.standings.numbers().len(), self.plan.planned());
        let of = if played < planned { format!("{played} of ") } else { String::new() };
        let mut text = format!("{of}{} ({}, {})\n", counted(planned, "game"), terms.rule, terms.size);
        if played == 0 {
            return text;
        }
        text += &format!("\n{}\n{}", self.cross_table(), self.elo_table());
        if self.standings.repeats > 0 {
            text += &format!(
                "\n{} repeated an earlier one move for move, so the intervals are too narrow; give more --openings.\n",
                counted(self.standings.repeats, "game")
            );
        }
        if let Some(least) = self.args.min_score.filter(|_| played == planned) {
            let verdict = if passed(self.plan, self.standings, self.args) { "Passed" } else { "Failed" };
            let score = percent(self.standings.total(0));
            text += &format!("\n{verdict}: {} scored {score}, and needed {least}%.\n", self.name(0));
        }
        text
    }

    fn cross_table(&self) -> String {
        let ranking = self.standings.ranking();
        let heads = ["Engine", "Points", "Games", "Score", "Forfeits"].map(String::from);
        let mut rows =
            vec![heads.into_iter().chain((1..=ranking.len()).map(|rank| format!("vs {rank}"))).collect()];
        for (rank, &entrant) in (1..).zip(&ranking) {
            let total = self.standings.total(entrant);
            let mut row = vec![format!("{rank}. {}", self.name(entrant)), format!("{:.1}", total.points())];
            row.extend([total.games.to_string(), percent(total), total.forfeits.to_string()]);
            row.extend(ranking.iter().map(|&other| won_drawn_lost(self.standings.between(entrant, other))));
            rows.push(row);
        }
        aligned(&rows) + "Against each opponent: won-drawn-lost.\n"
    }

    fn elo_table(&self) -> String {
        let mut rows = vec![["Pair", "Score", "Elo", "95% interval"].map(String::from).into()];
        for [entrant, opponent] in self.plan.pairs() {
            let tally = self.standings.between(entrant, opponent);
            let [elo, low, high] = rounded_elo(tally).map(|elo| elo.map(|elo| format!("{elo:+}")));
            let interval = match (low, high) {
                (Some(low), Some(high)) => format!("{low} to {high}"),
                (Some(low), None) => format!("{low} or more"),
                (None, Some(high)) => format!("{high} or less"),
                (None, None) => continue,
            };
            let pair = format!("{} vs {}", self.name(entrant), self.name(opponent));
            rows.push(vec![pair, percent(tally), elo.unwrap_or("-".into()), interval]);
        }
        aligned(&rows)
    }

    fn json(&self) -> String {
        let Self { plan, standings, args } = *self;
        let engines = plan.entrants.iter().enumerate().map(|(index, entrant)| {
            let tally = standings.total(index);
            Total {
                name: &entrant.name,
                command: entrant.engine.to_string(),
                tally,
                score: rounded_score(tally),
            }
        });
        let pairs = plan.pairs().into_iter().map(|pair| {
            let ([engine, opponent], tally) =
                (pair.map(|index| self.name(index)), standings.between(pair[0], pair[1]));
            let [elo, elo_low, elo_high] = rounded_elo(tally);
            Pair { engine, opponent, tally, score: rounded_score(tally), elo, elo_low, elo_high }
        });
        let faults = standings.forfeits.iter().filter_map(|played| {
            let (fault, engine) = (played.fault.as_ref()?, self.name(played.loser()?));
            let (kind, message, last_lines) = (fault.kind, &fault.message, &fault.last_lines);
            Some(Forfeit { game: played.number, engine, kind, message, last_lines })
        });
        let report = Report {
            rule: plan.terms.rule,
            size: plan.terms.size,
            planned: plan.planned(),
            played: standings.numbers().len(),
            repeats: standings.repeats,
            min_score: args.min_score,
            passed: passed(plan, standings, args),
            engines: engines.collect(),
            pairs: pairs.collect(),
            faults: faults.collect(),
        };
        let mut out = String::new();
        json::push_line(&mut out, &report);
        out
    }

    fn csv(&self) -> String {
        let mut out = String::from(COLUMNS);
        let mut push = |entrant: usize, opponent: &str, tally: Tally, elo: [Option<i32>; 3]| {
            let Tally { games, wins, draws, losses, forfeits } = tally;
            let mut cells = vec![table::text(self.name(entrant)), table::text(opponent)];
            cells.extend([games, wins, draws, losses, forfeits].map(|count| count.to_string()));
            cells.push(table::optional(rounded_score(tally)));
            cells.extend(elo.map(table::optional));
            table::push_row(&mut out, &cells);
        };
        for entrant in 0..self.plan.entrants.len() {
            push(entrant, "", self.standings.total(entrant), [None; 3]);
        }
        for [entrant, opponent] in self.plan.pairs() {
            let tally = self.standings.between(entrant, opponent);
            push(entrant, self.name(opponent), tally, rounded_elo(tally));
        }
        out
    }
}
