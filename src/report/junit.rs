//! JUnit XML, a test case a game.

use quick_xml::escape::escape;

use super::{Findings, printable};

/// The counts come first in the file, so the cases have to wait for them.
pub fn head(tests: u64, failures: u64) -> String {
    let counts = format!(r#"name="gomoku check" tests="{tests}" failures="{failures}" errors="0""#);
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n<testsuite {counts}>\n")
}

pub const TAIL: &str = "</testsuite>\n</testsuites>\n";

/// `account` is the game's report as text, safe for a terminal.
pub fn push_game(out: &mut String, findings: &Findings, account: &str) {
    let (file, name, account) = (escape(findings.entry.shown), findings.entry.label(), escape(account));
    out.push_str(&format!(r#"<testcase classname="{file}" name="{}" file="{file}">"#, escape(&name)));
    out.push_str(&match findings.foremost().filter(|_| !findings.passed) {
        Some(fault) => {
            let message = escape(printable(&fault.to_string())).into_owned();
            format!(r#"<failure type="{}" message="{message}">{account}</failure>"#, fault.code)
        }
        None => format!("<system-out>{account}</system-out>"),
    });
    out.push_str("</testcase>\n");
}
