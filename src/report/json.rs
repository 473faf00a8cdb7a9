//! A JSON object a game. The fields are a promise: add to them, and change none.

use serde::Serialize;

use super::Findings;
use crate::io::entry::Entry;
use crate::record::{Code, Diagnostic, Severity};
use crate::referee::{FoulPlayed, RuleSource, Verdict};
use crate::rules::{Color, Foul, Outcome, Point, Reason, Rule, Size};

/// Adds a value as one line.
pub fn push_line(out: &mut String, value: &impl Serialize) {
    // Only a map whose keys are not text can fail.
    out.push_str(&serde_json::to_string(value).unwrap_or_default());
    out.push('\n');
}

#[derive(Serialize)]
struct Game<'a> {
    file: &'a str,
    game: Option<usize>,
    valid: bool,
    passed: bool,
    rule: Option<Rule>,
    rule_source: Option<RuleSource>,
    size: Option<Size>,
    black: Option<&'a str>,
    white: Option<&'a str>,
    moves: Option<usize>,
    result: &'static str,
    reason: Option<Reason>,
    board: Option<Board>,
    declared: Option<Declared>,
    row: &'a [Point],
    fouls: Vec<PlayedFoul>,
    diagnostics: Vec<Finding<'a>>,
    opening: Option<&'static str>,
    format: Option<&'static str>,
}

#[derive(Serialize)]
struct Board {
    result: Outcome,
    reason: Option<Reason>,
    r#move: Option<usize>,
}

#[derive(Serialize)]
struct Declared {
    result: Outcome,
    reason: Option<Reason>,
}

#[derive(Serialize)]
pub struct PlayedFoul {
    r#move: usize,
    point: Point,
    kind: Foul,
    lapsed: bool,
}

impl From<&FoulPlayed> for PlayedFoul {
    fn from(&FoulPlayed { move_number, point, kind, lapsed }: &FoulPlayed) -> Self {
        Self { r#move: move_number, point, kind, lapsed }
    }
}

#[derive(Serialize)]
pub struct Finding<'a> {
    severity: Severity,
    code: Code,
    message: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    r#move: Option<usize>,
    variation: Option<usize>,
    help: Option<&'a str>,
}

impl<'a> Finding<'a> {
    pub fn new(diagnostic: &'a Diagnostic, entry: &Entry) -> Self {
        let (line, column) = entry.place(diagnostic).map(|place| (place.line, place.column)).unzip();
        let &Diagnostic { severity, code, move_number, variation, .. } = diagnostic;
        let (message, help) = (&diagnostic.message, diagnostic.help.as_deref());
        Self { severity, code, message, line, column, r#move: move_number, variation, help }
    }

    /// All of the referee's.
    pub fn of(entry: &'a Entry) -> Vec<Self> {
        entry.verdict.diagnostics().iter().map(|diagnostic| Self::new(diagnostic, entry)).collect()
    }
}

pub fn push_game(out: &mut String, findings: &Findings) {
    let (entry, verdict, judged) = (findings.entry, findings.entry.verdict, findings.entry.judged());
    let ending = verdict.board();
    let game = Game {
        file: entry.file,
        game: entry.game(),
        valid: verdict.is_valid(),
        passed: findings.passed,
        rule: judged.map(|verdict| verdict.terms().rule),
        rule_source: judged.map(Verdict::rule_source),
        size: judged.map(|verdict| verdict.terms().size),
        black: entry.record.player(Color::Black),
        white: entry.record.player(Color::White),
        moves: judged.map(Verdict::moves),
        result: verdict.result_word(),
        reason: verdict.reason(),
        board: judged.map(|_| Board {
            result: ending.map_or(Outcome::Unfinished, |ending| ending.outcome),
            reason: ending.map(|ending| ending.reason),
            r#move: ending.map(|ending| ending.move_number),
        }),
        declared: verdict
            .declared()
            .map(|declared| Declared { result: declared.outcome, reason: declared.reason }),
        row: verdict.row(),
        fouls: verdict.fouls().iter().map(PlayedFoul::from).collect(),
        diagnostics: findings.diagnostics().map(|diagnostic| Finding::new(diagnostic, entry)).collect(),
        opening: verdict.opening().map(|opening| opening.id()),
        format: entry.batch.format().map(|format| format.name()),
    };
    push_line(out, &game);
}
