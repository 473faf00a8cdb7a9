//! The report of `solve`.

use serde::Serialize;

use super::csv::{self, Text};
use super::json::{self, JsonDiagnostic};
use crate::io::entry::Entry;
use crate::message::analysis::{SolveAnswer, SolveLine, SolveMessage};
use crate::record::{Node, Note, Record, Span};
use crate::referee::RuleSource;
use crate::render::{Picture, Style};
use crate::review::{self, WinSearch};
use crate::rules::word::spaced;
use crate::rules::{Color, Game, Point, Rule};
use crate::search::{Answer, Threats};

/// A position, and what the solver found in it.
pub struct Solved {
    pub game: Game,
    pub side: Color,
    pub search: WinSearch,
}

impl Solved {
    fn answer(&self) -> SolveAnswer {
        let (side, by) = (self.side, self.search.win_by());
        match (&self.search.answer, self.game.ending().map(|ending| ending.move_number)) {
            (_, Some(0)) => SolveAnswer::DecidedBySetup,
            (_, Some(number)) => SolveAnswer::Ended { number },
            (Answer::Win(line), _) => SolveAnswer::Win { side, by, moves: line.len() },
            (Answer::None, _) => SolveAnswer::NoWin { side, by },
            (Answer::Unknown, _) if self.search.threats == Threats::Fours => {
                SolveAnswer::UnknownByFours { side }
            }
            (Answer::Unknown, _) => SolveAnswer::UnknownByThrees { side },
        }
    }

    pub fn push_text(&self, out: &mut String, entry: &Entry, style: Style) {
        if entry.several {
            entry.push_label(out);
            out.push_str(": ");
        }
        let terms = self.game.terms();
        let line = SolveLine {
            answer: self.answer(),
            rule: terms.rule,
            rule_is_assumed: entry.verdict.rule_source() == RuleSource::Assumed,
            size: terms.size,
            moves: self.game.moves().len(),
            nodes: self.search.nodes,
        };
        *out += &format!("{line}\n");
        if self.search.answer == Answer::Unknown {
            *out += &format!("{}\n", SolveMessage::SearchFurther);
            out.extend(terms.move_limit.map(|limit| format!("{}\n", SolveMessage::PastMoveLimit { limit })));
        }
        if self.search.is_win() {
            let game = review::played_out(&self.game, self.side, self.search.line());
            let picture = Picture::of(&game).with_numbers(&game, 0).text(style);
            *out += &format!("{}\n\n{picture}{}\n", self.search.winning_line(), style.legend());
            out.extend(entry.several.then_some('\n'));
        }
    }

    /// The position as a problem, with the line as its moves.
    pub fn record(&self) -> Record {
        let (terms, mut record) = (self.game.terms(), Record::new());
        let stated = record.stated_mut();
        (stated.rule, stated.size, stated.first) = (Some(terms.rule), Some(terms.size), Some(self.side));
        self.game
            .board()
            .stones()
            .for_each(|(point, color)| record.add_setup(color, point.into(), Span::NONE));
        record.add_note(
            Node::ROOT,
            Note::Comment(&SolveMessage::Comment { answer: self.answer() }.to_string()),
        );
        self.search.line().iter().fold(Node::ROOT, |node, &point| record.add_move(node, point.into()));
        record
    }
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<usize>,
    valid: bool,
    rule: Option<Rule>,
    at: Option<usize>,
    side: Option<Color>,
    answer: Option<&'static str>,
    threats: Option<Threats>,
    line: &'a [Point],
    nodes: Option<u64>,
    diagnostics: Vec<JsonDiagnostic<'a>>,
}

impl<'a> Report<'a> {
    fn new(entry: &'a Entry, solved: Option<&'a Solved>) -> Self {
        let search = solved.map(|solved| &solved.search);
        Self {
            file: entry.file,
            game: entry.game(),
            valid: entry.verdict.is_valid(),
            rule: entry.judged().map(|verdict| verdict.terms().rule),
            at: solved.map(|solved| solved.game.moves().len()),
            side: solved.map(|solved| solved.side),
            answer: search.map(|search| search.answer.as_str()),
            threats: search.map(|search| search.threats),
            line: search.map_or(&[], WinSearch::line),
            nodes: search.map(|search| search.nodes),
            diagnostics: JsonDiagnostic::of(entry),
        }
    }
}

/// A row of the CSV report.
#[derive(Default, Serialize)]
pub struct Row<'a> {
    file: Text<'a>,
    game: Option<usize>,
    valid: bool,
    rule: Option<Rule>,
    at: Option<usize>,
    side: Option<Color>,
    answer: Option<&'static str>,
    threats: Option<Threats>,
    line: String,
    nodes: Option<u64>,
}

pub fn push_json(out: &mut String, entry: &Entry, solved: Option<&Solved>) {
    json::push_line(out, &Report::new(entry, solved));
}

pub fn push_csv(out: &mut String, entry: &Entry, solved: Option<&Solved>) {
    let Report { file, game, valid, rule, at, side, answer, threats, line, nodes, .. } =
        Report::new(entry, solved);
    let (file, line) = (Text::new(file), spaced(line));
    csv::push_row(out, &Row { file, game, valid, rule, at, side, answer, threats, line, nodes });
}
