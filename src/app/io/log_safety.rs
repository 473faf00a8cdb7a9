//! Keeps text on standard output from being taken for a command.
//!
//! GitHub Actions obeys a line of a job's output that starts with `::`, as in `::error::x`, or that has the older form
//! `##[error]x` anywhere in it.

use std::borrow::Cow;

use memchr::memmem;

use super::target::Target;
use crate::format::Format;

const COMMAND: &str = "::";
const OLD_COMMAND: &str = "##[";

/// What is written for the first colon of a command, and for the bracket of an older one.
struct Escapes {
    colon: &'static str,
    bracket: &'static str,
}

/// The bracket is escaped as in JSON, so that a JSON report reads back unchanged.
const REPORT: Escapes = Escapes { colon: r"\:", bracket: r"\u005b" };

pub fn starts_with_command(line: &str) -> bool {
    line.trim_start().starts_with(COMMAND)
}

pub fn escape_in_report(report: &[u8]) -> Cow<'_, [u8]> {
    REPORT.apply(report)
}

/// As [`escape_in_report`], with escapes that the format reads back if it has any.
pub fn escape_in_records(records: &[u8], target: Target) -> Cow<'_, [u8]> {
    let escapes = match target {
        Target::Records(format) if format.is_binary() => return records.into(),
        Target::Records(format) if format == Format::NATIVE => {
            Escapes { colon: r"\u{3a}", bracket: r"\u{5b}" }
        }
        Target::Records(format) if format.name() == "sgf" => Escapes { colon: r"\:", bracket: r"\[" },
        Target::Records(_) => Escapes { colon: "':", ..REPORT },
        _ => Escapes { colon: "&#58;", bracket: "&#91;" },
    };
    escapes.apply(records)
}

impl Escapes {
    /// The bytes may be in a code page, so only the colon and the bracket are touched.
    fn apply<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let mut escapes: Vec<(usize, &str)> = Vec::new();
        let mut line_end = 0;
        for at in memmem::find_iter(bytes, COMMAND) {
            // Only the first `::` of a line can start a command.
            if at < line_end {
                continue;
            }
            let line_start = memchr::memrchr2(b'\n', b'\r', &bytes[..at]).map_or(0, |end| end + 1);
            line_end = memchr::memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |length| at + length);
            if starts_with_command(&String::from_utf8_lossy(&bytes[line_start..at + COMMAND.len()])) {
                escapes.push((at, self.colon));
            }
        }
        let brackets = memmem::find_iter(bytes, OLD_COMMAND).map(|at| at + OLD_COMMAND.len() - 1);
        escapes.extend(brackets.map(|at| (at, self.bracket)));
        if escapes.is_empty() {
            return bytes.into();
        }
        escapes.sort_unstable();
        let mut escaped = Vec::with_capacity(bytes.len());
        let mut copied = 0;
        for (at, escape) in escapes {
            escaped.extend(&bytes[copied..at]);
            escaped.extend(escape.as_bytes());
            copied = at + 1;
        }
        escaped.extend(&bytes[copied..]);
        escaped.into()
    }
}

/// Replaces each DEL and C1 control in a UTF-8 game with a space; `None` if there are none.
///
/// U+009B, for example, starts a terminal's command as `ESC [` does. A format that can escape these has done so already.
pub fn without_controls(game: &[u8]) -> Option<Vec<u8>> {
    let control_length = |at: usize| match game[at..] {
        [0x7f, ..] => Some(1),
        [0xc2, 0x80..=0x9f, ..] => Some(2),
        _ => None,
    };
    let mut blanked = Vec::new();
    let mut copied = 0;
    for at in memchr::memchr2_iter(0x7f, 0xc2, game) {
        if let Some(length) = control_length(at) {
            blanked.extend(&game[copied..at]);
            blanked.push(b' ');
            copied = at + length;
        }
    }
    (copied > 0).then(|| [&blanked, &game[copied..]].concat())
}
