//! The template of a log's moves, and holding a line to it.

use super::form::Form;
use super::moves::{Leftovers, LoggedMove, MAX_MOVES};
use super::players::color_named;
use super::reading::Reading;
use super::winning_line;
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, Piece, Pieces, pieces};
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;

#[derive(Clone, Debug)]
pub(super) struct Template {
    /// One, or one for each player.
    pub forms: Vec<Form>,
    /// Set where a line holds several moves: the kinds of the pieces before the first.
    pub list_lead: Option<Vec<Kind>>,
    /// Whether a form's constant words name the player.
    pub has_named_forms: bool,
    /// Whether a move has a line for each of its parts.
    pub spans_lines: bool,
}

/// The moves that were found so far, and the memory that finding them needs.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub moves: Vec<LoggedMove<'a>>,
    /// One for each form. With none, nothing is kept for checking.
    pub leftovers: Vec<Leftovers<'a>>,
    slots: Vec<&'a str>,
}

/// What a line has before its first move, and after its last.
#[derive(Clone, Copy, Default)]
pub(super) struct Margins<'a> {
    pub lead: &'a str,
    pub tail: &'a str,
}

impl Template {
    pub fn new(forms: Vec<Form>, list_lead: Option<Vec<Kind>>) -> Self {
        // Moves that all say `Black` are all Black's.
        let is_one_color = forms[0].layout.player.is_none() && color_named(&forms[0].name).is_some();
        Self { has_named_forms: forms.len() > 1 || is_one_color, spans_lines: false, forms, list_lead }
    }

    pub fn has_players(&self) -> bool {
        self.forms.len() > 1 || self.forms[0].layout.player.is_some()
    }

    pub fn has_counter(&self) -> bool {
        self.forms.iter().all(|form| form.layout.counter.is_some())
    }

    pub fn has_cells(&self) -> bool {
        self.forms.iter().any(|form| matches!(form.layout.reading, Reading::Cell(_)))
    }

    /// Whether a move is just two numbers, perhaps after its number and a colour.
    pub fn is_plain(&self) -> bool {
        let [form] = &self.forms[..] else { return false };
        let layout = &form.layout;
        let slots = form.parts_with_slots().filter_map(|(part, slot)| Some((part, slot?)));
        let is_plain = |(part, slot): (&super::form::Part, usize)| match part.kind {
            _ if layout.reading.slots().contains(&slot) => part.kind == Kind::Number,
            _ if slot > layout.reading.slots()[0] => false,
            Kind::Number => layout.counter == Some(slot),
            Kind::Letter => layout.player == Some(slot),
            _ => !part.words.is_empty() && part.words.iter().all(|word| vocabulary::is_color(word)),
        };
        !self.has_cells() && slots.into_iter().all(is_plain)
    }

    /// Adds the moves of a line. `None` if it has none.
    #[inline]
    pub fn read_line<'a>(&'a self, line: &'a str, found: &mut Found<'a>) -> Option<Margins<'a>> {
        let count = found.moves.len();
        let (first, mut rest) = self.first_move(line, found)?;
        while self.list_lead.is_some() && found.moves.len() <= MAX_MOVES {
            let next = past_joiners(rest);
            let Some(after) = self.read_move(next, found).or_else(|| read_pass(next, found)) else { break };
            rest = after;
        }
        let tail =
            past(rest, |piece| piece.is_joiner() || matches!(piece.kind, Kind::Sign(']' | ')' | '!'))).rest();
        if !tail.is_empty() && self.list_lead.is_none() && is_cut_short(line, found.moves[count].text, tail) {
            found.moves.truncate(count);
            return None;
        }
        let lead = line[..line.len() - first.len()].trim_end();
        if !lead.is_empty()
            && winning_line::is_a_five(&found.moves[count..])
            && winning_line::is_its_label(lead)
        {
            found.moves.truncate(count);
            return None;
        }
        Some(Margins { lead, tail })
    }

    /// Adds a line's first move. Returns the text from its start, and what follows it.
    #[inline]
    fn first_move<'a>(&'a self, line: &'a str, found: &mut Found<'a>) -> Option<(&'a str, Pieces<'a>)> {
        let mut read_at = |start: Pieces<'a>| Some((start.rest(), self.read_move(start, found)?));
        let start = past_joiners(pieces(line));
        if let Some(after_lead) = self.past_lead(start)
            && let Some(read) = read_at(past_joiners(after_lead))
        {
            return Some(read);
        }
        if let Some(read) = read_at(start) {
            return Some(read);
        }
        // The first move of a list may follow a label and the list's bracket.
        let after_label = self.list_lead.as_ref().and_then(|_| line.split_once([':', '：', '=']));
        let mut start = after_label.map_or(start, |(_, list)| pieces(list));
        read_at(start).or_else(|| {
            start.next().filter(|piece| piece.kind == Kind::Sign('['))?;
            read_at(start)
        })
    }

    #[inline]
    fn past_lead<'a>(&self, mut pieces: Pieces<'a>) -> Option<Pieces<'a>> {
        let lead = self.list_lead.as_ref().filter(|lead| !lead.is_empty())?;
        lead.iter().all(|&kind| pieces.next().is_some_and(|piece| piece.kind == kind)).then_some(pieces)
    }

    #[inline]
    fn read_move<'a>(&'a self, start: Pieces<'a>, found: &mut Found<'a>) -> Option<Pieces<'a>> {
        // One player's form may be the start of the other's, so the longer comes first.
        self.forms.iter().enumerate().find_map(|(index, form)| {
            let (mut played, rest) = form.read(start, &mut found.slots)?;
            if self.has_named_forms {
                played.player = &form.name;
            }
            if let Some(leftovers) = found.leftovers.get_mut(index) {
                leftovers.add(&played, &found.slots);
            }
            found.moves.push(played);
            Some(rest)
        })
    }

    /// The lines of the move that starts on a line of a text.
    pub fn lines_from<'a>(&self, text: &'a str, line: &str) -> Option<&'a str> {
        let start = &text[lex::offset(text, line)..];
        let (_, rest) = self.forms[0].read(past_joiners(pieces(start)), &mut Vec::new())?;
        let end = start[..start.len() - rest.rest().len()].trim_end().len();
        Some(&start[..end + start[end..].find('\n').unwrap_or(start.len() - end)])
    }

    /// A line without the time and the like that every move starts with.
    pub fn without_prefix<'a>(&self, line: &'a str) -> &'a str {
        let mut rest = pieces(line);
        for part in self.forms[0].prefix() {
            let mut after = rest;
            if !after.next().is_some_and(|piece| part.fits(&piece)) {
                break;
            }
            rest = after;
        }
        rest.rest()
    }
}

#[inline(always)]
fn past<'a>(mut pieces: Pieces<'a>, is_skipped: impl Fn(&Piece) -> bool) -> Pieces<'a> {
    loop {
        if pieces.rest().as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
            return pieces;
        }
        let mut after = pieces;
        match after.next() {
            Some(piece) if is_skipped(&piece) => pieces = after,
            _ => return pieces,
        }
    }
}

#[inline(always)]
fn past_joiners(pieces: Pieces) -> Pieces {
    past(pieces, |piece| piece.is_joiner())
}

fn read_pass<'a>(mut pieces: Pieces<'a>, found: &mut Found<'a>) -> Option<Pieces<'a>> {
    let word = pieces.next().filter(|word| vocabulary::meaning(word.text) == Some(Meaning::Pass))?;
    found.moves.push(LoggedMove::new(word.text, WrittenPoint::Pass));
    Some(pieces)
}

/// Whether the line goes on as if the move had not ended: `H1l`, or `15 15 5` among pairs.
fn is_cut_short(line: &str, played: &str, tail: &str) -> bool {
    let is_glued = lex::offset(line, played) + played.len() == lex::offset(line, tail);
    let ends_in_digit = played.ends_with(char::is_numeric);
    let goes_on = pieces(tail).next().is_some_and(|next| next.kind == Kind::Number);
    ends_in_digit && (goes_on || (is_glued && tail.starts_with(|c: char| c.is_ascii_alphabetic())))
}
