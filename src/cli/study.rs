//! What `solve` and `analyze` share: a report on each game, and perhaps a record written from it.

use std::path::Path;

use anyhow::Result;

use super::console::Console;
use super::encoded::tell_unwritten;
use super::input::Inputs;
use super::options::{ReadArgs, ReportFormat};
use super::pipeline::{Part, Pipeline};
use super::report::Entry;
use super::shipment::{Courier, Shipment};
use super::target::{Target, TargetArgs};
use crate::record::Record;

pub struct Study<'a> {
    pub inputs: Inputs,
    pub read: &'a ReadArgs,
    pub target: &'a TargetArgs,
    pub format: ReportFormat,
    /// The first line of a CSV report.
    pub columns: &'static str,
}

/// The records of one part of a run, and whether any game gave none.
pub type Written = (Shipment, bool);

impl Study<'_> {
    /// `work` reports on a game, and gives its record if there is one. That is made only if `-o` or `--to` wants it.
    pub fn run<R: FnOnce(&Record) -> Record>(
        &self,
        console: &mut Console,
        work: impl Fn(&Entry, &mut Part<Written>) -> Option<R> + Sync,
    ) -> Result<()> {
        let output = self.target.output.as_deref();
        let writes = output.is_some() || self.target.to.is_some();
        let target = writes.then(|| Target::new(self.target, &self.inputs)).transpose()?;
        // Records on standard output take the report's place.
        let reports = !writes || output.is_some_and(|path| path != Path::new("-"));
        let (written_as, mut courier) =
            (target.as_ref().map(|target| target.format), target.map(Courier::new));
        if reports && self.format == ReportFormat::Csv {
            console.print(self.columns)?;
        }
        let study = |entry: &mut Entry, part: &mut Part<Written>| {
            match self.format {
                ReportFormat::Json => entry.fail_if_invalid(part),
                _ => entry.tell_faults(part),
            }
            let make_record = work(entry, part);
            if !reports {
                part.out.clear();
            }
            let Some((make_record, format)) = make_record.zip(written_as) else {
                part.tally.1 = true;
                return;
            };
            let mut record = make_record(entry.record);
            let entry = &mut Entry { record: &mut record, ..*entry };
            if let Err(error) = part.tally.0.add(entry, format, self.read.overrides()) {
                tell_unwritten(entry, &error, part);
                part.tally.1 = true;
            }
        };
        let mut pipeline = Pipeline::new(&self.inputs, self.read);
        pipeline.games_a_job = 1;
        let mut whole = self.read.game.is_none();
        pipeline.run(console, study, |(shipment, lacks_a_game), console| {
            whole &= !lacks_a_game;
            courier.iter_mut().try_for_each(|courier| courier.deliver(&shipment, |_| true, console))
        })?;
        courier.map_or(Ok(()), |courier| courier.finish(whole, console))
    }
}
