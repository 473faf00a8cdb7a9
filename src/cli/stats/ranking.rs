//! The table of results by group.

use serde_json::{Map, Value, json};

use crate::cli::options::ReportFormat;
use crate::cli::report::{aligned, json, printable, table};
use crate::collection::groups::Score;

const COLUMNS: [&str; 8] = ["games", "wins", "draws", "losses", "unfinished", "invalid", "points", "score"];

fn values(score: &Score) -> [Value; 8] {
    let percent = score.percent().map(|percent| (percent * 10.0).round() / 10.0);
    let [games, wins, draws, losses, unfinished, invalid] =
        [score.games(), score.wins(), score.draws(), score.losses(), score.unfinished(), score.invalid()]
            .map(Value::from);
    [games, wins, draws, losses, unfinished, invalid, json!(score.points()), json!(percent)]
}

/// `kind` names the first column.
pub(super) fn report(kind: &str, groups: &[(String, Score)], format: ReportFormat) -> String {
    let cells = |score: &Score| {
        values(score).map(|value| table::optional(Some(value).filter(|value| !value.is_null())))
    };
    let mut out = String::new();
    match format {
        ReportFormat::Json => {
            for (name, score) in groups {
                let fields = COLUMNS.map(String::from).into_iter().zip(values(score));
                json::push_line(
                    &mut out,
                    &fields.chain([(kind.into(), json!(name))]).collect::<Map<String, Value>>(),
                );
            }
        }
        ReportFormat::Csv => {
            out += &format!("{kind},{}\n", COLUMNS.join(","));
            groups.iter().for_each(|(name, score)| {
                table::push_row(&mut out, &[&[table::text(name)][..], &cells(score)].concat())
            });
        }
        ReportFormat::Text => {
            let head =
                [kind].into_iter().chain(COLUMNS.map(|name| if name == "score" { "score %" } else { name }));
            let mut rows = vec![head.map(String::from).collect()];
            rows.extend(
                groups.iter().map(|(name, score)| [&[printable(name).into()][..], &cells(score)].concat()),
            );
            out = aligned(&rows);
        }
    }
    out
}
