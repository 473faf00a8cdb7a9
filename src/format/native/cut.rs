//! Where one native game ends and the next begins.

use super::escape::{self, Enclosure};
use super::headers;
use super::line::{self, Line, Progress};
use crate::format::lex::{self, narrow};
use crate::record::Header;

/// How far past a `---` a comment may still close.
const COMMENT_REACH: usize = 64 << 10;

pub(super) fn first_game(text: &str, whole: bool, has_begun: bool) -> Option<usize> {
    let (mut progress, mut rest) = (Progress::default(), text);
    let (mut has_moves, mut has_header, mut has_result, mut has_reason) = (has_begun, false, false, false);
    // Set by a result after the moves: programs print it last, so more moves are the next game's.
    let mut is_over = false;
    while !rest.is_empty() {
        let (line, mut after) = line::split(rest).or(whole.then_some((rest, "")))?;
        let mut moves_here = false;
        match progress.classify(line) {
            // Notes with no game of their own go with the next, or at the end of the file with the last.
            Line::Separator if whole && is_only_remarks(after) => return None,
            Line::Separator if has_moves || has_header => return Some(text.len() - after.len()),
            Line::Header { name, .. } => {
                let trails = match headers::known(name) {
                    Some(Header::Result) => !std::mem::replace(&mut has_result, true),
                    Some(Header::Reason) => !std::mem::replace(&mut has_reason, true),
                    _ => false,
                };
                if has_moves && !trails {
                    return Some(text.len() - rest.len());
                }
                (has_header, is_over) = (true, has_moves);
            }
            Line::HeaderWithoutColon(_) => has_header = true,
            Line::Moves if !may_have_notes(line) => moves_here = true,
            Line::Moves => after = past_notes(rest, whole, &mut moves_here)?,
            _ => {}
        }
        if is_over && moves_here {
            return Some(text.len() - rest.len());
        }
        (rest, has_moves) = (after, has_moves || moves_here);
    }
    None
}

fn is_only_remarks(text: &str) -> bool {
    text.lines().map(line::trim).all(|line| line.is_empty() || line.starts_with('#'))
}

/// 0xef starts every full-width character.
#[inline]
fn may_have_notes(line: &str) -> bool {
    line.bytes()
        .fold(false, |found, byte| found | (byte == b'{') | (byte == b'[') | (byte == b'#') | (byte == 0xef))
}

/// What follows a line of moves, which a comment may carry over several.
fn past_notes<'a>(mut rest: &'a str, whole: bool, has_moves: &mut bool) -> Option<&'a str> {
    loop {
        let mut chars = rest.chars();
        let Some(c) = chars.next() else { return whole.then_some(rest) };
        rest = chars.as_str();
        match narrow(c) {
            '\n' => return Some(rest),
            '{' => match comment(rest, Enclosure::opened_by(c), whole)? {
                Comment::Closed(after) => rest = after,
                Comment::OpenUntil(separator) => {
                    *has_moves = true;
                    return Some(separator);
                }
            },
            '[' if let Some((_, after)) = Enclosure::opened_by(c).split(rest) => rest = after,
            '[' | '#' => return line::split(rest).map(|(_, after)| after).or(whole.then_some("")),
            other => *has_moves |= !lex::is_separator(other),
        }
    }
}

enum Comment<'a> {
    Closed(&'a str),
    OpenUntil(&'a str),
}

/// A comment may hold a line `---`, but one left open must not swallow the games below. The next brace tells which.
fn comment(text: &str, enclosure: Enclosure, whole: bool) -> Option<Comment<'_>> {
    let mut separator: Option<usize> = None;
    for (at, c) in escape::unescaped_chars(text) {
        if enclosure.closes(c) {
            return Some(Comment::Closed(&text[at + c.len_utf8()..]));
        }
        match separator {
            Some(start) if narrow(c) == '{' || at - start > COMMENT_REACH => {
                return Some(Comment::OpenUntil(&text[start..]));
            }
            None if c == '\n' => {
                let next = text[at + 1..].trim_start_matches(lex::is_space);
                let dashes = next.len() - next.trim_start_matches(|c| narrow(c) == '-').len();
                let ends_line =
                    matches!(next[dashes..].trim_start_matches(lex::is_space).as_bytes(), [] | [b'\n', ..]);
                separator = (ends_line && line::is_separator(&next[..dashes])).then_some(at + 1);
            }
            _ => {}
        }
    }
    whole.then(|| Comment::OpenUntil(&text[separator.unwrap_or(text.len())..]))
}
