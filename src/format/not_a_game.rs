//! Recognising the files that people hand in by mistake, or that lie beside their games.

use super::codec::Sample;
use super::messages::{FileKind, ReadError, ReadHelp};
use crate::record::{Code, Diagnostic};

const MAGIC_BYTES: [(&[u8], FileKind); 13] = [
    (b"\x89PNG", FileKind::Picture { format: "PNG" }),
    (b"\xff\xd8\xff", FileKind::Picture { format: "JPEG" }),
    (b"%PDF-", FileKind::Document { format: "PDF" }),
    (b"{\\rtf", FileKind::Document { format: "RTF" }),
    (b"\xd0\xcf\x11\xe0", FileKind::Document { format: "Office" }),
    (b"\x7fELF", FileKind::Program),
    (b"MZ\x90\0", FileKind::Program),
    (b"Rar!\x1a", FileKind::Archive { format: "RAR" }),
    (b"7z\xbc\xaf", FileKind::Archive { format: "7z" }),
    (b"\xfd7zXZ", FileKind::Archive { format: "xz" }),
    (b"PK\x03\x04", FileKind::Archive { format: "zip" }),
    (b"\x1f\x8b\x08", FileKind::Archive { format: "gzip" }),
    (b"SQLite format 3\0", FileKind::Database),
];

/// Signatures that are only letters, which a text may have too, with their offsets.
const MAGIC_LETTERS: [(usize, &str, FileKind); 2] =
    [(0, "GIF8", FileKind::Picture { format: "GIF" }), (257, "ustar", FileKind::Archive { format: "tar" })];

/// How lines start that only a program has.
const DECLARATIONS: [&str; 7] =
    ["#include", "#define", "#!/", "import ", "cmake_minimum_required", "project(", "add_executable("];
/// How lines start that are a program's if they also end as code does.
const KEYWORDS: &str = "def class public private static void int function const let var fn use using package module \
    input output return for while if from";

pub(super) fn refusal(kind: FileKind) -> Diagnostic {
    match kind {
        FileKind::SourceCode | FileKind::Settings => {
            Diagnostic::error(Code::NoGames, ReadError::HoldsNoMoves { kind })
                .help(ReadHelp::CheckFileOrGiveFormat { format: "log" })
        }
        FileKind::Archive { .. } => {
            Diagnostic::error(Code::Format, ReadError::NoRecord { kind }).help(ReadHelp::Unpack)
        }
        FileKind::OtherXml => Diagnostic::error(Code::Format, ReadError::NoRecord { kind })
            .help(ReadHelp::CheckFileOrGiveFormat { format: "log" }),
        FileKind::Binary => Diagnostic::error(Code::Format, ReadError::NoRecord { kind })
            .help(ReadHelp::SaveAsTextOrGiveEncoding),
        _ => Diagnostic::error(Code::Format, ReadError::NoRecord { kind }).help(ReadHelp::SaveAsText),
    }
}

pub(super) fn by_bytes(head: &[u8]) -> Option<FileKind> {
    let by_bytes = MAGIC_BYTES.iter().find(|(start, _)| head.starts_with(start)).map(|&(_, kind)| kind);
    let has_letters = |&&(at, letters, _): &&(usize, &str, FileKind)| {
        head.get(at..at + letters.len()) == Some(letters.as_bytes()) && head.contains(&0)
    };
    by_bytes.or_else(|| MAGIC_LETTERS.iter().find(has_letters).map(|&(.., kind)| kind))
}

pub(super) fn markup(text: &str) -> Option<FileKind> {
    let start = text.trim_start().as_bytes();
    let starts_with =
        |tag: &&str| start.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()));
    ["<?xml", "<!doctype", "<html", "<svg"].iter().find(|tag| starts_with(tag))?;
    Some(match text.to_ascii_lowercase() {
        text if text.contains("<html") => FileKind::WebPage,
        text if text.contains("<svg") => FileKind::Picture { format: "SVG" },
        _ => FileKind::OtherXml,
    })
}

/// Whether enough of a text's first lines are a program's. A log may quote a few in a warning.
pub(super) fn is_source_code(sample: &Sample) -> bool {
    let is_code = |line: &&str| {
        let ends_as_code = line.ends_with([';', '{', ':']) || line.contains(" import ");
        let has_keyword =
            || KEYWORDS.split(' ').any(|keyword| line.split([' ', '(']).next() == Some(keyword));
        DECLARATIONS.iter().any(|start| line.starts_with(start)) || (ends_as_code && has_keyword())
    };
    let first_lines = || sample.lines().take(60);
    let may_be_code = |line: &&str| is_code(line) || line.ends_with([';', '{', ':', ')']);
    first_lines().filter(is_code).nth(1).is_some()
        && 6 * first_lines().filter(may_be_code).count() >= first_lines().count()
}
