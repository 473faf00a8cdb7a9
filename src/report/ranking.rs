//! The table of results by group.

use serde_json::{Map, Value, json};

use crate::cli::options::ReportFormat;
use crate::collection::groups::Score;
use crate::report::{aligned, json, printable, table};
use crate::rules::Opening;

const COLUMNS: [&str; 8] = ["games", "wins", "draws", "losses", "unfinished", "invalid", "points", "score"];

fn values(score: &Score) -> [Value; 8] {
    let percent = score.percent().map(|percent| (percent * 10.0).round() / 10.0);
    let [games, wins, draws, losses, unfinished, invalid] =
        [score.games(), score.wins(), score.draws(), score.losses(), score.unfinished(), score.invalid()]
            .map(Value::from);
    [games, wins, draws, losses, unfinished, invalid, json!(score.points()), json!(percent)]
}

fn cells(score: &Score) -> [String; 8] {
    values(score).map(|value| table::optional(Some(value).filter(|value| !value.is_null())))
}

/// `kind` names the first column. The group with no name is of the games that have no such player or opening.
pub fn report(kind: &str, groups: &[(String, Score)], format: ReportFormat) -> String {
    let has_names = kind == "opening";
    let name_of = |group: &str| group.parse().ok().filter(|_| has_names).map(Opening::name);
    let mut out = String::new();
    match format {
        ReportFormat::Json => {
            for (group, score) in groups {
                let mut row: Map<String, Value> =
                    COLUMNS.map(String::from).into_iter().zip(values(score)).collect();
                row.insert(kind.into(), json!(Some(group).filter(|group| !group.is_empty())));
                row.extend(has_names.then(|| ("name".into(), json!(name_of(group)))));
                json::push_line(&mut out, &row);
            }
        }
        ReportFormat::Csv => {
            out += &format!("{kind},{}{}\n", COLUMNS.join(","), if has_names { ",name" } else { "" });
            for (group, score) in groups {
                let mut row = [&[table::text(group)][..], &cells(score)].concat();
                row.extend(has_names.then(|| table::optional(name_of(group))));
                table::push_row(&mut out, &row);
            }
        }
        ReportFormat::Text => {
            let label = |group: &str| match name_of(group) {
                Some(name) => format!("{group} {name}"),
                None if group.is_empty() => if has_names { "other" } else { "?" }.into(),
                None => printable(group).into(),
            };
            let head =
                [kind].into_iter().chain(COLUMNS.map(|name| if name == "score" { "score %" } else { name }));
            let mut rows = vec![head.map(String::from).collect()];
            rows.extend(groups.iter().map(|(group, score)| [&[label(group)][..], &cells(score)].concat()));
            out = aligned(&rows);
        }
    }
    out
}
