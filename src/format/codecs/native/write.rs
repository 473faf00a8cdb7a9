//! The canonical form of a record.

use super::label;
use crate::format::text::escape::put_escaped;
use crate::format::text::{lex, line, prose, unplayed};
use crate::format::writer::{put, put_coord};
use crate::record::{Coord, Header, Node, Note, Record, Seconds, UNKNOWN_REASON};
use crate::rules::Outcome;

/// A line is broken before a move that would start past this column.
const WIDTH: usize = 72;
const MAX_INDENT: usize = 20;

pub(super) fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Coord> {
    if let Some(stone) = record.setup().iter().find(|stone| !stone.coord.is_spellable()) {
        return Err(stone.coord);
    }
    let start = out.len();
    let mut page = Page { start, line_start: start, out, indent: 0 };
    let is_remark = |note: &Note<'_>| matches!(note, Note::Remark(_));
    record.notes(Node::ROOT).take_while(is_remark).for_each(|remark| page.note(remark));
    // A header that would change the game when it is read again is kept as a comment.
    let mut misleading = Vec::new();
    for (name, value) in record.headers() {
        if Header::find(name).is_none() && prose::header_adds_fact(name, &value, record) {
            misleading.push(format!("{name}: {value}"));
            continue;
        }
        page.header(name, &value);
        if name == Header::Result.as_str() && has_unknown_reason(record) {
            page.header(Header::Reason.as_str(), UNKNOWN_REASON);
        }
    }
    let comments = misleading.iter().map(|line| Note::Comment(line));
    let mut notes = comments.chain(record.notes(Node::ROOT).skip_while(is_remark)).peekable();
    if page.out.len() > start && (notes.peek().is_some() || record.move_count() > 0) {
        page.out.push(b'\n');
        page.line_start = page.out.len();
    }
    for note in notes {
        page.note(note);
        page.end_line();
    }
    page.moves(record)?;
    page.end_line();
    Ok(())
}

/// Whether the result came without a reason from a source that needs none. Unless the file says so, its reader warns.
fn has_unknown_reason(record: &Record) -> bool {
    let stated = record.stated();
    if record.implied.reason_expected || stated.reason.is_some() || stated.result == Some(Outcome::Unfinished)
    {
        return false;
    }
    let mut game = record.start();
    record.has(Header::Reason) || (record.plays_out(&mut game) && game.ending().is_none())
}

struct Page<'a> {
    out: &'a mut Vec<u8>,
    start: usize,
    line_start: usize,
    indent: usize,
}

impl Page<'_> {
    fn end_line(&mut self) {
        if self.out.len() > self.line_start {
            self.out.push(b'\n');
            self.line_start = self.out.len();
        }
    }

    /// Indents a new line, or leaves a gap on one that has begun.
    fn gap(&mut self, width: usize) {
        let width = if self.out.len() == self.line_start { 2 * self.indent.min(MAX_INDENT) } else { width };
        self.out.resize(self.out.len() + width, b' ');
    }

    fn header(&mut self, name: &str, value: &str) {
        put!(self.out, "{name}:{}", if value.is_empty() { "" } else { " " });
        let reads_as_moves = |text: &str| {
            label::may_be_moves(name, text)
                || (Header::find(name).is_none() && unplayed::header_may_be_move(name, text))
        };
        let is_unsafe = |at: usize, c: char| {
            c == '\n' || (lex::is_space(c) && (at == 0 || at + c.len_utf8() == value.len()))
        };
        let start = self.out.len();
        put_escaped(self.out, value, is_unsafe);
        // An escape brings digits of its own, so the text is also tried as written.
        let escaped = Some(&self.out[start..]).filter(|&written| written != value.as_bytes());
        if reads_as_moves(value)
            || escaped.is_some_and(|written| reads_as_moves(&String::from_utf8_lossy(written)))
        {
            self.out.truncate(start);
            put_escaped(self.out, value, |at, c| at == 0 || is_unsafe(at, c));
        }
        self.end_line();
    }

    fn note(&mut self, note: Note<'_>) {
        self.gap(1);
        match note {
            Note::Comment(text) => {
                let has_separator = text.lines().any(|text| line::is_dashes(line::trim(text)));
                // A file that starts with `{"` or `{[` would be taken for JSON or C5.
                let is_first = self.out.len() == self.start;
                self.out.push(b'{');
                put_escaped(self.out, text, |at, c| match c {
                    '"' | '[' => is_first && text.len() - text.trim_start().len() == at,
                    '\n' => has_separator,
                    _ => matches!(c, '{' | '}'),
                });
                self.out.push(b'}');
            }
            Note::Remark(text) => {
                put!(self.out, "#{text}");
                self.end_line();
            }
            Note::Mark(mark) => put!(self.out, "{mark}"),
            Note::Time(time) => put!(self.out, "[{}s]", Seconds(time)),
            Note::Annotation(name, value) => {
                put!(self.out, "[{name}=");
                put_escaped(self.out, value, |_, c| matches!(c, ']' | '\n'));
                self.out.push(b']');
            }
        }
    }

    /// Writes each move, then its alternatives, then what follows it.
    fn moves(&mut self, record: &Record) -> Result<(), Coord> {
        // For each open variation: the move that it is an alternative to, its own first move, and their number.
        let mut open: Vec<(Node, Node, usize)> = Vec::new();
        let (mut next, mut number) = (record.first_child(Node::ROOT), 1);
        loop {
            let (replaced, alternative) = if let Some(node) = next {
                if self.out.len() - self.line_start > WIDTH {
                    self.end_line();
                }
                self.gap(2);
                self.one_move(record, node, number)?;
                (node, record.next_sibling(node))
            } else if let Some((replaced, first, its_number)) = open.pop() {
                self.gap(0);
                self.out.push(b')');
                (self.indent, number) = (open.len(), its_number);
                if record.next_sibling(first).is_some() || record.first_child(replaced).is_some() {
                    self.end_line();
                }
                (replaced, record.next_sibling(first))
            } else {
                return Ok(());
            };
            if let Some(first) = alternative {
                open.push((replaced, first, number));
                self.indent = open.len();
                self.end_line();
                self.gap(0);
                self.out.push(b'(');
                self.one_move(record, first, number)?;
            }
            (next, number) = (record.first_child(alternative.unwrap_or(replaced)), number + 1);
        }
    }

    fn one_move(&mut self, record: &Record, node: Node, number: usize) -> Result<(), Coord> {
        self.out.extend(itoa::Buffer::new().format(number).as_bytes());
        self.out.extend(b". ");
        // A colour out of turn is kept, or writing would hide the error.
        if let Some(color) =
            record.stated_color(node).filter(|&color| color != record.first().after(number - 1))
        {
            put!(self.out, "{} ", color.title());
        }
        put_coord(self.out, record.coord(node))?;
        for (index, note) in record.notes(node).enumerate() {
            match note {
                Note::Mark(mark) if index == 0 => self.out.extend(mark.as_bytes()),
                _ => self.note(note),
            }
        }
        Ok(())
    }
}
