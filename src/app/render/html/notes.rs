//! What a page says at each move: the record's comments, and the referee's words.

use rustc_hash::FxHashMap;

use super::positions::foul_just_played;
use super::shown;
use crate::app::render::messages::MoveRemark;
use crate::app::render::ruling;
use crate::message::wording::Named;
use crate::record::{Diagnostic, Node, OpeningNote, Record};
use crate::referee::{Verdict, describe};
use crate::rules::{Color, Game};

pub(super) struct Note {
    /// `comment`, `remark` or `fault`, for the style.
    pub class: &'static str,
    pub text: String,
}

impl Note {
    fn new(class: &'static str, text: impl ToString) -> Self {
        Self { class, text: shown(&text.to_string()) }
    }
}

pub(super) struct Notes<'a> {
    record: &'a Record,
    verdict: &'a Verdict,
    /// The diagnostics that have not been given to a move yet.
    diagnostics: Vec<&'a Diagnostic>,
    /// The variation most recently begun, as the referee counts them.
    variation: usize,
    /// The move that has the first of the verdict's errors.
    first_error: Option<Node>,
    pub by_node: FxHashMap<Node, Vec<Note>>,
}

impl<'a> Notes<'a> {
    pub fn new(record: &'a Record, verdict: &'a Verdict) -> Self {
        let diagnostics = verdict.diagnostics().iter().collect();
        Self { record, verdict, diagnostics, variation: 0, first_error: None, by_node: FxHashMap::default() }
    }

    /// Takes the nodes depth first, each with its game.
    pub fn add(&mut self, node: Node, game: &Game) {
        self.variation += usize::from(self.record.starts_variation(node));
        let number = game.moves().len();
        let variation = self.variation;
        let mut notes: Vec<Note> = Vec::new();
        notes.extend(self.record.comment(node).map(|comment| Note::new("comment", comment)));
        notes.extend(self.record.opening_notes(node).map(|note| Note::new("remark", opening_remark(note))));
        let counts = MoveRemark::of_counts(self.record, node)
            .into_iter()
            .chain(MoveRemark::of_next_counts(self.record, node));
        notes.extend(counts.map(|counts| Note::new("remark", counts)));
        notes.extend(foul_just_played(game).map(|foul| Note::new("fault", ruling::text(&foul, false, 0))));
        let is_unclaimed = self.verdict.fouls().iter().any(|foul| foul.move_number == number && foul.lapsed);
        if variation == 0 && is_unclaimed {
            notes.push(Note::new("remark", MoveRemark::Unclaimed));
        }
        if let Some(ending) = game.ending().filter(|ending| ending.move_number == number) {
            let result = describe::announcement(game, ending.outcome, ending.reason, Color::local_name);
            notes.push(Note::new("remark", result));
        }
        let is_here = |found: &mut &Diagnostic| {
            found.move_number == Some(number) && found.variation.unwrap_or(0) == variation
        };
        let found: Vec<&Diagnostic> = self.diagnostics.extract_if(.., is_here).collect();
        if !notes.is_empty() {
            self.by_node.insert(node, notes);
        }
        found.into_iter().for_each(|diagnostic| self.place(diagnostic, node));
    }

    /// A diagnostic on a move that could not be read is shown at the last move. Those on no move are shown at the start.
    pub fn place_the_rest(&mut self) {
        let last = self.record.main_line().last().unwrap_or(Node::ROOT);
        for diagnostic in std::mem::take(&mut self.diagnostics) {
            let is_on_main_line = diagnostic.move_number.is_some() && diagnostic.variation.is_none();
            self.place(diagnostic, if is_on_main_line { last } else { Node::ROOT });
        }
    }

    pub const fn first_error(&self) -> Option<Node> {
        self.first_error
    }

    fn place(&mut self, diagnostic: &Diagnostic, node: Node) {
        let first = self.verdict.diagnostics().iter().find(|found| found.is_error());
        if node != Node::ROOT && first.is_some_and(|first| std::ptr::eq(first, diagnostic)) {
            self.first_error = Some(node);
        }
        self.by_node.entry(node).or_default().push(note_of(diagnostic));
    }
}

fn note_of(diagnostic: &Diagnostic) -> Note {
    Note::new(if diagnostic.is_error() { "fault" } else { "remark" }, diagnostic)
}

fn opening_remark(note: OpeningNote) -> MoveRemark {
    match note {
        OpeningNote::Declared(count) => MoveRemark::Declared { count },
        OpeningNote::Swap(true) => MoveRemark::Swapped,
        OpeningNote::Swap(false) => MoveRemark::NotSwapped,
        OpeningNote::Offers(points) => MoveRemark::Offered { points, mark: '◉' },
    }
}
