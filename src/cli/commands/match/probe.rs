//! `gomoku match --probe`: the report on one program's protocol.

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::Args;
use crate::arena::probe::{Failure, Grade, Probe, Step};
use crate::arena::{CommandLine, FaultKind, ProcessGuard};
use crate::cli::console::{Console, Output, Status};
use crate::cli::options::ReportFormat;
use crate::report::{json, printable, printable_lines, table};
use crate::rules::Terms;

const COLUMNS: &str = "step,result,kind,message,help\n";

#[derive(Serialize)]
struct Report<'a> {
    command: &'a str,
    passed: bool,
    steps: Vec<Tried>,
}

#[derive(Serialize)]
struct Tried {
    step: &'static str,
    result: Grade,
    kind: Option<FaultKind>,
    message: Option<String>,
    help: Option<&'static str>,
    last_lines: Vec<String>,
}

pub fn run(command: &CommandLine, args: &Args, console: &mut Console) -> Result<()> {
    ensure!(
        !command.as_str().starts_with("builtin:"),
        "a probe needs a program, such as --probe 'gomoku engine'"
    );
    let (terms, conditions) = (args.terms(Terms::default()), args.conditions()?);
    let probe = Probe { command: command.clone(), terms, conditions, swap2: args.opening_rule.is_some() };
    let _guard = ProcessGuard::start(|signal| signal.terminate()).context("cannot watch for Ctrl-C")?;
    let mut steps: Vec<Tried> = Vec::new();
    for step in probe.steps() {
        let starts = steps.first().is_none_or(|start| start.result == Grade::Passed);
        let (result, failure) = if starts { probe.run(step)? } else { (Grade::Skipped, None) };
        let tried = Tried::new(step, result, failure);
        if args.format == ReportFormat::Text {
            console.print(tried.text(step))?;
        }
        steps.push(tried);
    }
    let passed = steps.iter().all(|tried| tried.result != Grade::Failed);
    if !passed {
        console.raise(Status::Failed);
    }
    let mut out = String::new();
    match args.format {
        ReportFormat::Text => {
            let verdict = if passed { "is ready for a match" } else { "is not ready for a match" };
            out = format!("\n{} {verdict} ({}, {}).\n", printable(command.as_str()), terms.rule, terms.size);
        }
        ReportFormat::Json => json::push_line(&mut out, &Report { command: command.as_str(), passed, steps }),
        ReportFormat::Csv => {
            out.push_str(COLUMNS);
            for Tried { step, result, kind, message, help, .. } in steps {
                let (kind, message) = (table::optional(kind), table::text(&message.unwrap_or_default()));
                table::push_row(
                    &mut out,
                    &[step.into(), result.to_string(), kind, message, table::optional(help)],
                );
            }
        }
    }
    console.print(out)
}

impl Tried {
    fn new(step: &Step, result: Grade, failure: Option<Failure>) -> Self {
        let (fault, help) = failure.map(|failure| (failure.fault, failure.hint)).unzip();
        let kind = fault.as_ref().map(|fault| fault.kind);
        let (message, last_lines) = fault.map(|fault| (fault.message, fault.last_lines)).unzip();
        Self { step: step.name, result, kind, message, help, last_lines: last_lines.unwrap_or_default() }
    }

    fn text(&self, step: &Step) -> String {
        let mut text = format!("{:<8} {:<8} {}\n", self.result, step.name, step.task);
        if let Some((message, hint)) = self.message.as_ref().zip(self.help) {
            text += &format!("  It {}.\n", printable(message));
            if self.result == Grade::Failed {
                text += &printable_lines(&self.last_lines.join("\n"), 4);
            }
            text += &format!("  Hint: {hint}\n");
        }
        text
    }
}
