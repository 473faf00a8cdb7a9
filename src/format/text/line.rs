//! Lines that every text format treats alike: decoration, remarks, and `name: value`.

use super::lex::{self, folded, narrow};
use crate::record::Header;

/// The first line and what follows it, if the line has an end.
#[inline]
pub(in crate::format) fn split(text: &str) -> Option<(&str, &str)> {
    memchr::memchr(b'\n', text.as_bytes()).map(|end| (&text[..end], &text[end + 1..]))
}

#[inline]
pub(in crate::format) fn trim(line: &str) -> &str {
    match line.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => line,
        _ => line.trim_matches(lex::is_space),
    }
}

/// Three or more dashes. As passes they would be a draw that nobody meant.
pub(crate) fn is_dashes(line: &str) -> bool {
    line.chars().all(|c| narrow(c) == '-') && line.chars().nth(2).is_some()
}

/// A Markdown fence, such as "```text".
pub(crate) fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|rest| rest.chars().all(|c| c == '`' || c.is_ascii_alphabetic()))
}

/// A line drawn across the page or a table: `=====`, `+---+`, `|:--|`.
pub(in crate::format) fn is_divider(line: &str) -> bool {
    let is_stroke =
        |c: char| matches!(narrow(c), '-' | '=' | '*' | '_' | '~' | '#' | '—' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || matches!(c, '+' | '|' | ':' | ' '))
        && line.chars().filter(|&c| is_stroke(c)).nth(2).is_some()
}

/// Whether a trimmed line says nothing: it is blank, drawn, a list's brackets, a table's empty row or Excel's `sep=;`.
pub(in crate::format) fn is_decoration(line: &str) -> bool {
    is_divider(line)
        || is_fence(line)
        || line.starts_with("sep=")
        || line.chars().all(|c| lex::is_separator(c) || matches!(c, '[' | ']' | '"'))
}

/// The text of a remark in a log or a table, where `#1` numbers a move and `#REF!` stands for a lost one.
pub(in crate::format) fn remark(line: &str) -> Option<&str> {
    let is_data = |rest: &str| lex::number(rest).is_ok() || rest.starts_with([',', ';', '\t', '|']);
    line.strip_prefix('#')
        .filter(|rest| !is_data(rest) && !super::vocabulary::starts_with_spreadsheet_error(line))
}

/// A line of a log, and the remark after `# ` that it ends in.
pub(in crate::format) fn without_remark(line: &str) -> (&str, Option<&str>) {
    let starts_remark =
        |&at: &usize| line[at..].starts_with("# ") && (at == 0 || line[..at].ends_with(lex::is_separator));
    match memchr::memchr_iter(b'#', line.as_bytes()).find(starts_remark) {
        Some(at) => (line[..at].trim_end(), Some(&line[at + 1..])),
        None => (line, None),
    }
}

/// `name: value`, where the name could be a header's.
pub(in crate::format) fn labelled(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let (name, value) = (trim(name), trim(value));
    let is_name = Header::find(name).is_some() || (name.len() < 200 && Header::is_name(&folded(name)));
    is_name.then_some((name, value))
}

/// The header that a name stands for, in any letter case or width.
pub(in crate::format) fn known_header(name: &str) -> Option<Header> {
    if name.is_ascii() { Header::find(name) } else { Header::find(&folded(name)) }
}
