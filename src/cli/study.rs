//! What `solve` and `analyze` share: a report on each game, and perhaps a record written from it.

use std::path::Path;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::options::{ReadArgs, ReportFormat};
use crate::io::encoded::report_unwritten;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::io::shipment::{Courier, Shipment};
use crate::io::sink::{Target, TargetArgs};
use crate::record::Record;
use crate::render::Style;

#[derive(clap::Args, Clone)]
pub struct StudyArgs {
    /// Draw the board with Unicode stones
    #[arg(long)]
    unicode: bool,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: ReportFormat,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl StudyArgs {
    pub const fn style(&self) -> Style {
        Style::unicode_if(self.unicode)
    }

    /// `work` reports on a game, and gives its record if there is one. That is made only if `-o` or `--to` wants it.
    /// `columns` is the first line of a CSV report.
    pub fn run<R: FnOnce(&Record) -> Record>(
        &self,
        inputs: &Inputs,
        columns: &str,
        console: &mut Console,
        work: impl Fn(&Entry, &mut Part<Shipment>) -> Option<R> + Sync,
    ) -> Result<()> {
        let output = self.target.output.as_deref();
        let writes = output.is_some() || self.target.to.is_some();
        let target = writes.then(|| Target::new(&self.target, inputs)).transpose()?;
        // Records on standard output take the report's place.
        let reports = !writes || output.is_some_and(|path| path != Path::new("-"));
        let written_as = target.as_ref().map(|target| target.format);
        let mut courier = target.map(|target| Courier::new(target, &self.read));
        if reports && self.format == ReportFormat::Csv {
            console.print(columns)?;
        }
        let study = |entry: &mut Entry, part: &mut Part<Shipment>| {
            match self.format {
                ReportFormat::Json => entry.fail_if_invalid(part),
                _ => entry.report_diagnostics(part),
            }
            let make_record = work(entry, part);
            if !reports {
                part.out.clear();
            }
            let Some((make_record, format)) = make_record.zip(written_as) else {
                part.data.lacks_a_game = true;
                return;
            };
            let mut record = make_record(entry.record);
            let entry = &mut Entry { record: &mut record, ..*entry };
            if let Err(error) = part.data.add(entry, format, self.read.overrides()) {
                report_unwritten(entry, &error, part);
                part.data.lacks_a_game = true;
            }
        };
        let mut pipeline = Pipeline::new(inputs, &self.read);
        pipeline.games_per_job = 1;
        pipeline.run(console, study, |shipment, console| {
            courier.iter_mut().try_for_each(|courier| courier.deliver(&shipment, |_| true, console))
        })?;
        courier.map_or(Ok(()), |courier| courier.finish(console))
    }
}
