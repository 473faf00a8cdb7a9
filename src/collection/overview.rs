//! The report on a whole collection.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::statistics::Statistics;
use crate::report::{ReportFormat, csv, json};

/// A row of the CSV report.
#[derive(Default, Serialize)]
struct Row {
    section: &'static str,
    name: String,
    value: Value,
}

type Section = (&'static str, Vec<(String, Value)>);

fn sections(statistics: &Statistics) -> [Section; 6] {
    fn counts<K: Display>(counts: &BTreeMap<K, u64>) -> Vec<(String, Value)> {
        counts.iter().map(|(key, &count)| (key.to_string(), count.into())).collect()
    }
    let tally = statistics.results;
    let results = [
        ("black", tally.black),
        ("white", tally.white),
        ("draw", tally.draws),
        ("unfinished", tally.unfinished),
        ("invalid", tally.invalid),
    ];
    let lengths = statistics.lengths().map(|lengths| {
        let mean = (lengths.mean * 10.0).round() / 10.0;
        [
            ("min", json!(lengths.min)),
            ("median", json!(lengths.median)),
            ("mean", json!(mean)),
            ("max", json!(lengths.max)),
        ]
    });
    [
        ("results", results.into_iter().map(|(name, count)| (name.into(), count.into())).collect()),
        ("endings", counts(&statistics.endings)),
        ("moves", lengths.into_iter().flatten().map(|(name, value)| (name.into(), value)).collect()),
        ("fouls", counts(&statistics.fouls)),
        ("errors", counts(&statistics.errors)),
        ("warnings", counts(&statistics.warnings)),
    ]
}

pub fn report(statistics: &Statistics, format: ReportFormat) -> String {
    let (games, sections, mut out) = (statistics.results.games(), sections(statistics), String::new());
    match format {
        ReportFormat::Json => {
            let sections = sections
                .into_iter()
                .map(|(name, rows)| (name.into(), Value::Object(rows.into_iter().collect())));
            json::push_line(
                &mut out,
                &sections.chain([("games".into(), games.into())]).collect::<Map<String, Value>>(),
            );
        }
        ReportFormat::Csv => {
            out = csv::header::<Row>();
            for (section, rows) in [("games", vec![("all".into(), games.into())])].into_iter().chain(sections)
            {
                rows.into_iter()
                    .for_each(|(name, value)| csv::push_row(&mut out, &Row { section, name, value }));
            }
        }
        ReportFormat::Text => {
            out += &format!("{:<18}{games:>9}\n", "games");
            for (section, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
                out += &format!("{section}\n");
                for (name, value) in rows {
                    let share =
                        value.as_f64().filter(|_| games > 0 && !["moves", "fouls"].contains(&section));
                    let share = share
                        .map_or(String::new(), |count| format!("{:>7.1}%", 100.0 * count / games as f64));
                    out += &format!("  {name:<16}{:>9}{share}\n", value.to_string());
                }
            }
        }
    }
    out
}
