//! Judges a record by the rules. What the board shows and what the record declares are kept apart.
//!
//! ```
//! use gomoku::format::{ReadOptions, Reader};
//! use gomoku::referee::Referee;
//! use gomoku::rules::{Color, Outcome, Reason};
//!
//! let text = "Rule: renju\n\nf8 a1 i8 a3 h9 a5 h10 a7 h8";
//! let mut referee = Referee::default();
//! for record in Reader::new(text.as_bytes(), "game.txt", ReadOptions::default()) {
//!     let verdict = referee.judge(&record?);
//!     assert!(verdict.is_valid());
//!     assert_eq!(verdict.outcome(), Some(Outcome::Win(Color::White)));
//!     assert_eq!(verdict.reason(), Some(Reason::Forbidden));
//! }
//! # Ok::<(), std::io::Error>(())
//! ```

mod declared;
pub(crate) mod describe;
pub(crate) mod messages;
mod moves;
mod opening;
mod setup;
mod verdict;
pub(crate) mod verdict_text;

pub(crate) use moves::{game_at, visit_positions};
pub(crate) use opening::RecordedOpening;
pub use verdict::{Declared, FoulPlayed, RuleSource, Verdict};

use self::messages::{RefereeError, RefereeHelp, TermValue};
use crate::record::{Code, Diagnostic, Header, Record};
use crate::rules::{Fouls, Move, Rule, Size, Terms};

/// Terms that override a record's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The rule to judge by.
    pub rule: Option<Rule>,
    /// The board.
    pub size: Option<Size>,
    /// What a forbidden move does.
    pub fouls: Option<Fouls>,
}

impl Overrides {
    /// Writes these terms into a record, so that it gets the same verdict without them.
    pub(crate) fn state_in(self, record: &mut Record) {
        let stated = record.stated_mut();
        stated.rule = self.rule.or(stated.rule);
        stated.size = self.size.or(stated.size);
        stated.fouls = self.fouls.or(stated.fouls);
    }
}

/// Judges one record after another, reusing its memory.
#[derive(Clone, Debug)]
pub struct Referee {
    overrides: Overrides,
    verdict: Verdict,
    /// Space for [`Record::first_stones`].
    stones: Vec<Move>,
}

impl Default for Referee {
    fn default() -> Self {
        Self::new(Overrides::default())
    }
}

impl Referee {
    /// A referee that uses these terms instead of each record's own.
    pub fn new(overrides: Overrides) -> Self {
        Self { overrides, verdict: Verdict::empty(), stones: vec![Move::Pass; Size::MAX.area()] }
    }

    /// Plays through the record and all its variations. The verdict describes the main line.
    pub fn judge(&mut self, record: &Record) -> &Verdict {
        let (terms, rule_source) = self.terms(record);
        let verdict = &mut self.verdict;
        verdict.begin(record, terms, rule_source);
        if record.implied.no_game {
            return verdict;
        }
        let stated = record.stated();
        if stated.rule.is_some_and(|rule| rule != terms.rule)
            || stated.size.is_some_and(|size| size != terms.size)
            || stated.fouls.is_some_and(|fouls| fouls != terms.fouls)
        {
            warn_of_overrides(record, verdict);
        }
        let setup_is_valid = record.setup().is_empty() || setup::place(record, verdict);
        let start = (record.has_variations() && !record.overflowed()).then(|| verdict.game.clone());
        let first_stones = record.first_stones(terms.size, terms.first, &mut self.stones);
        moves::check_main_line(record, first_stones, verdict, setup_is_valid);
        declared::check(record, verdict);
        if let Some(start) = start {
            moves::check_variations(record, start, setup_is_valid, &mut verdict.diagnostics);
        }
        verdict
    }

    fn terms(&self, record: &Record) -> (Terms, RuleSource) {
        let (rule, source) = match (self.overrides.rule, record.stated().own_rule(), record.implied.rule) {
            (Some(rule), ..) => (rule, RuleSource::Flag),
            (_, Some(rule), _) => (rule, RuleSource::Record),
            (.., Some(rule)) => (rule, RuleSource::Format),
            _ => (Rule::default(), RuleSource::Assumed),
        };
        let terms = Terms {
            rule,
            size: self.overrides.size.unwrap_or(record.size()),
            fouls: self.overrides.fouls.unwrap_or(record.fouls()),
            first: record.first(),
            move_limit: record.stated().move_limit,
        };
        (terms, source)
    }
}

#[cold]
fn warn_of_overrides(record: &Record, verdict: &mut Verdict) {
    let stated = record.stated();
    let terms = verdict.terms();
    for (header, stated, used) in [
        (Header::Rule, stated.rule.map(TermValue::Rule), TermValue::Rule(terms.rule)),
        (Header::Size, stated.size.map(TermValue::Size), TermValue::Size(terms.size)),
        (Header::Fouls, stated.fouls.map(TermValue::Fouls), TermValue::Fouls(terms.fouls)),
    ] {
        let Some(stated) = stated.filter(|&stated| stated != used) else { continue };
        let warning = Diagnostic::warning(Code::Overridden, RefereeError::Overridden { stated, used })
            .help(RefereeHelp::MatchTheFlag { stated, used, flag: stated.flag() });
        verdict.diagnostics.push(warning.at(record.header_span(header)));
    }
}
