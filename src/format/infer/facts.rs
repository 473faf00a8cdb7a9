//! Giving a record what a line beside the moves states, and keeping the line.

use super::game::Conventions;
use super::other_lines::{OtherLine, Place};
use crate::format::explain::{LineKind, Marks};
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::text::escape::unescape;
use crate::format::text::lex::{self, span_of};
use crate::format::text::phrase::{self, Fact, Players};
use crate::format::text::prose::{bad_header_name, state_fact};
use crate::format::text::token::tokens;
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;
use crate::format::text::{header, line};
use crate::record::{Code, Diagnostic, Header, HeaderError, Node, Note, Record, Severity};
use crate::rules::Size;

/// One line of a game that has so many moves.
pub(super) struct Stating<'a> {
    pub text: &'a str,
    pub line: &'a OtherLine<'a>,
    pub moves: usize,
    pub conventions: &'a Conventions,
}

impl<'a> Stating<'a> {
    /// What the line says, after the prefix that every line has.
    fn said(&self) -> &'a str {
        self.conventions.without_prefix(self.line.text.trim_end_matches(lex::is_separator))
    }

    const fn is_above(&self) -> bool {
        self.line.moves_above == 0
    }

    /// Says whether the whole line is a known header or a fact. Fails only where nothing of the game can be trusted.
    pub fn state(
        &self,
        players: Players,
        record: &mut Record,
        marks: &mut Marks,
    ) -> Result<bool, Diagnostic> {
        if let Some(length) = other_row_length(self.said()) {
            let error = Diagnostic::error(Code::Header, ReadError::OtherRowLength { length });
            record.report(error.help(ReadHelp::OnlyFiveInARow).at(span_of(self.text, self.line.text)));
            return Ok(true);
        }
        if self.line.place == Place::Line
            && let Some((name, value)) = line::labelled(self.said())
            && let Some(header) = line::known_header(name)
            && self.read_header(header, name, value, record)?
        {
            marks.add(self.text, self.line.text, LineKind::Fact(header.as_str()));
            return Ok(true);
        }
        Ok(self.state_with(players, record, marks))
    }

    /// Reads a header of the native record, and says whether it was one.
    fn read_header(
        &self,
        header: Header,
        name: &str,
        value: &str,
        record: &mut Record,
    ) -> Result<bool, Diagnostic> {
        let is_player = matches!(header, Header::Black | Header::White);
        // A header that comes again is left to `state_fact`, which checks that it says the same.
        if record.has(header)
            || (is_player && !self.is_name(value))
            || (header.is_text() && !self.is_outside_moves())
        {
            return Ok(false);
        }
        let Err(error) = header::read(self.text, header, name, value, record) else { return Ok(true) };
        match header {
            Header::Format if lex::whole(lex::number, value) > Some(0) => return Err(error),
            // A program may call the winner by a name, or use the word in a sense of its own.
            Header::Result | Header::Reason | Header::First | Header::Format => {
                record.unset(header);
                return Ok(false);
            }
            Header::Rule | Header::Size if !phrase::facts(self.said(), phrase::NO_PLAYERS).is_empty() => {
                record.unset(header);
                return Ok(false);
            }
            Header::Rule => {
                record.report(Diagnostic { severity: Severity::Warning, ..error }.help(ReadHelp::GiveRule))
            }
            _ => record.report(error),
        }
        Ok(true)
    }

    const fn is_outside_moves(&self) -> bool {
        self.is_above() || self.line.moves_above >= self.moves
    }

    /// Whether the value of `Black:` is a name, and no move that is damaged or written in another way.
    fn is_name(&self, value: &str) -> bool {
        let may_be_move = WrittenPoint::of_one(value).is_some_and(|point| point.fits(Size::MAX));
        let starts_as_moves_do =
            tokens(self.said()).next().is_some_and(|first| self.conventions.has_word(first.text));
        let starts_with_letter =
            value.trim_start_matches('"').starts_with(|c: char| c.is_alphabetic() || c == '\\');
        !may_be_move
            && if self.is_above() {
                starts_with_letter || !starts_as_moves_do
            } else {
                starts_with_letter && !starts_as_moves_do
            }
    }

    /// States the facts in the line's words. Says whether they are all that it holds.
    pub fn state_with(&self, players: Players, record: &mut Record, marks: &mut Marks) -> bool {
        let said = self.said();
        let size = self.conventions.options.size;
        // Among the moves, or after the words that they start with, a number is what is left of one.
        let is_bare = self.is_outside_moves() && !self.line.text.contains(char::is_alphabetic);
        let bare_numbers = || {
            let fact = is_bare.then(|| phrase::bare_numbers(said, self.moves, !self.is_above(), size))?;
            fact.filter(|_| !self.count_may_be_cut_move(record))
        };
        // Above a position, `Black wins` sets a problem.
        let is_problem = self.is_above() && self.moves == 0;
        let sentence = || {
            phrase::sentence(said, players).filter(|fact| !(is_problem && matches!(fact, Fact::Result(_))))
        };
        let (mut facts, is_whole) = match phrase::whole_facts(said, players) {
            Some(facts) => (facts, true),
            None if self.line.place == Place::Field => return false,
            None if let Some(fact) = sentence().or_else(bare_numbers) => (vec![fact], true),
            // A size or a rule among other words still bears on the verdict.
            None if self.is_above() => (phrase::terms_within(said), false),
            None => return false,
        };
        facts.retain(|fact| !matches!(fact, Fact::Player(_, name) if !self.is_name(name)));
        let span = span_of(self.text, self.line.text);
        for &fact in &facts {
            if let Some(contradiction) = state_fact(fact, span, self.moves, record)
                && is_whole
            {
                record.report(contradiction);
            }
        }
        let Some(first) = facts.first() else { return false };
        if is_whole {
            marks.add(self.text, self.line.text, LineKind::Fact(first.name()));
            self.keep(record);
        }
        is_whole
    }

    /// Whether the number of moves, alone on this line, could as well be the start of one more move.
    fn count_may_be_cut_move(&self, record: &Record) -> bool {
        !self.is_above()
            && self.moves <= Size::MAX.lines().into()
            && self.conventions.example.starts_with(char::is_numeric)
            && !record.is_decided(self.conventions.options.rule)
    }

    /// Keeps the line as a header of its own name, or else as a comment. Says whether it became a header.
    pub fn keep(&self, record: &mut Record) -> bool {
        let text = self.line.text.trim_end_matches(lex::is_separator);
        let labelled = line::labelled(text).filter(|(name, _)| line::known_header(name).is_none());
        match (self.line.place, labelled) {
            (Place::Field | Place::Lead, _) => true,
            (Place::Line, Some((name, value))) if self.is_outside_moves() => {
                self.keep_header(name, value, record)
            }
            _ => {
                record.add_note(Node::ROOT, Note::Comment(text));
                false
            }
        }
    }

    fn keep_header(&self, name: &str, value: &str, record: &mut Record) -> bool {
        let narrowed: String = name.chars().map(lex::narrow).collect();
        match record.add_other(&narrowed, &unescape(value)) {
            Ok(()) => return true,
            // `Rules: renjo` would change the verdict if it were understood.
            Err(error @ HeaderError::NearMiss { .. })
                if phrase::facts(self.said(), phrase::NO_PLAYERS).is_empty() =>
            {
                record.report(bad_header_name(narrowed, error).at(span_of(self.text, name)));
            }
            Err(_) => {}
        }
        record.add_note(Node::ROOT, Note::Comment(self.line.text));
        false
    }
}

/// The smallest square that holds a board whose width and height some lines give.
pub(super) fn size_of_sides(lines: &[OtherLine]) -> Option<Size> {
    let side = |wanted: Meaning| {
        let mut parts =
            lines.iter().filter(|line| line.moves_above == 0).flat_map(|line| line.text.split([',', ';']));
        parts.find_map(|part| {
            let (label, value) = part.split_once([':', '='])?;
            let mut words = vocabulary::words_of_name(label).filter(|&word| word != Some(Meaning::Board));
            phrase::size(value).filter(|_| words.next() == Some(Some(wanted)) && words.next().is_none())
        })
    };
    let (width, height) = side(Meaning::Width).zip(side(Meaning::Height))?;
    Some(if width.lines() > height.lines() { width } else { height })
}

/// The length of a winning row, if a line such as `n_in_row: 4` gives one that is not five.
fn other_row_length(line: &str) -> Option<i32> {
    const NAMES: [&str; 4] = ["ninrow", "inarow", "winlength", "wincondition"];
    let (name, value) = line.split_once([':', '='])?;
    let length = lex::whole(lex::number, value.trim()).filter(|length| matches!(length, 3 | 4 | 6..=9))?;
    let letters = name.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    NAMES.iter().any(|known| known.bytes().eq(letters.clone())).then_some(length)
}
