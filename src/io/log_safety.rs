//! GitHub Actions obeys any line of a job's output that starts with `::`, such as `::error::x`.

use std::borrow::Cow;

use super::target::Target;
use crate::format::Format;

const COMMAND: &str = "::";

pub fn starts_with_command(line: &str) -> bool {
    line.trim_start().starts_with(COMMAND)
}

/// Puts a backslash before each `::` that starts a line.
pub fn escape_in_report(report: &[u8]) -> Cow<'_, [u8]> {
    replace_first_colon(report, "\\:")
}

/// As [`escape_in_report`], with an escape that the format reads back as a colon if it has one.
pub fn escape_in_records(records: &[u8], target: Target) -> Cow<'_, [u8]> {
    let Target::Records(format) = target else { return replace_first_colon(records, "&#58;") };
    match format.name() {
        _ if format.is_binary() => records.into(),
        _ if format == Format::NATIVE => replace_first_colon(records, "\\u{3a}"),
        "sgf" => replace_first_colon(records, "\\:"),
        _ => replace_first_colon(records, "':"),
    }
}

fn replace_first_colon<'a>(bytes: &'a [u8], replacement: &str) -> Cow<'a, [u8]> {
    if memchr::memmem::find(bytes, COMMAND.as_bytes()).is_none() {
        return bytes.into();
    }
    // The bytes may be in a code page, so only the colon is touched.
    let escape = |line: &[u8]| match memchr::memchr(b':', line) {
        Some(at) if starts_with_command(&String::from_utf8_lossy(line)) => {
            [&line[..at], replacement.as_bytes(), &line[at + 1..]].concat()
        }
        _ => line.into(),
    };
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).flat_map(escape).collect()
}
