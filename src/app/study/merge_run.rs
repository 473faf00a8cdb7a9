//! Merges the games of some inputs, and writes the tree.

use anyhow::Result;

use super::kept_work::keeps_all_work;
use super::merge::Merger;
use super::messages::{CannotMerge, Notice};
use super::opening_tree::{OpeningTree, TreeShape};
use crate::app::io::encoded::{Completeness, EncodedGames};
use crate::app::io::entry::Entry;
use crate::app::io::output::{Output, Status};
use crate::app::io::pipeline::{Part, Pipeline};
use crate::app::io::sink::RecordSink;
use crate::app::render::printable;
use crate::record::{Code, Record};
use crate::referee::{Referee, Verdict};
use crate::rules::Outcome;

pub struct MergedTree {
    /// The tree, and the label of its first game; `None` if there was no game.
    pub tree: Option<(Record, String)>,
    completeness: Completeness,
}

/// What a thread gathers from a run of games.
#[derive(Default)]
struct Gathered {
    /// Each valid game with its label.
    games: Vec<(String, Record, Outcome)>,
    completeness: Completeness,
}

enum Builder {
    Whole(Merger),
    Openings(OpeningTree),
}

impl Builder {
    fn add(&mut self, record: &Record, outcome: Outcome) -> Result<Option<Notice>, CannotMerge> {
        match self {
            Self::Whole(merger) => merger.add(record),
            Self::Openings(tree) => tree.add(record, outcome),
        }
    }

    fn finish(self) -> Option<(Record, Verdict)> {
        match self {
            Self::Whole(merger) => merger.finish(),
            Self::Openings(tree) => {
                let tree = tree.finish()?;
                let verdict = Referee::default().judge(&tree).clone();
                Some((tree, verdict))
            }
        }
    }
}

/// Merges the wanted games whole, or with a `shape` into an opening tree.
pub fn merge_inputs(
    pipeline: &Pipeline,
    is_wanted: impl Fn(&Record, &Verdict) -> bool + Sync,
    shape: Option<TreeShape>,
    output: &mut impl Output,
) -> Result<MergedTree> {
    let take = |entry: &mut Entry, part: &mut Part<Gathered>| {
        if entry.judged().is_some_and(|verdict| !is_wanted(entry.record, verdict)) {
            return;
        }
        entry.fail_if_invalid(part);
        entry.report_if(part, |found| {
            found.is_error() || matches!(found.code, Code::Ambiguous | Code::Encoding | Code::MaybeMove)
        });
        let Some(outcome) = entry.verdict.outcome() else {
            if entry.judged().is_some() {
                part.complain(&entry.label(), CannotMerge::Invalid);
            }
            part.data.completeness = Completeness::GameMissing;
            return;
        };
        if entry.batch.guessed_encoding.is_some()
            || entry.verdict.diagnostics().iter().any(|found| found.code == Code::Encoding)
        {
            part.data.completeness = part.data.completeness.max(Completeness::MaybeMisread);
        }
        pipeline.read.overrides.state_in(entry.record);
        let record = match shape {
            Some(shape) => shape.start_of(entry.record),
            None => std::mem::take(entry.record),
        };
        part.data.games.push((entry.label(), record, outcome));
    };
    let mut builder = match shape {
        Some(shape) => Builder::Openings(OpeningTree::new(shape)),
        None => Builder::Whole(Merger::default()),
    };
    let mut completeness = Completeness::Whole;
    let mut first_label = None;
    pipeline.run(output, take, |gathered, output| {
        completeness = completeness.max(gathered.completeness);
        for (label, record, outcome) in gathered.games {
            match builder.add(&record, outcome) {
                Ok(None) => {}
                Ok(Some(notice)) => output.note(&format!("gomoku: {label}: {notice}\n")),
                Err(why) => {
                    fail(output, &label, &why);
                    completeness = Completeness::GameMissing;
                }
            }
            first_label.get_or_insert(label);
        }
        Ok(())
    })?;
    let (Some((tree, verdict)), Some(label)) = (builder.finish(), first_label) else {
        return Ok(MergedTree { tree: None, completeness });
    };
    if let Some(error) = verdict.first_error() {
        fail(output, &label, &CannotMerge::InvalidTree { error: error.to_string() });
    }
    Ok(MergedTree { tree: Some((tree, label)), completeness })
}

pub fn write_tree(merged: MergedTree, mut sink: RecordSink, output: &mut impl Output) -> Result<()> {
    sink.gather(keeps_all_work);
    sink.limit_to(merged.completeness);
    if let Some((tree, label)) = merged.tree {
        let mut encoded = EncodedGames::default();
        encoded.add_record(&tree, sink.target(), &label)?;
        sink.write(&encoded, output)?;
    }
    sink.finish(output)
}

fn fail(output: &mut impl Output, label: &str, why: &CannotMerge) {
    output.note(&format!("gomoku: {label}: {}\n", printable(&why.to_string())));
    output.raise(Status::Failed);
}
