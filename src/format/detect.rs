//! Telling a file's format from its start.

use super::codec::{Codec, Reading, Sample, split_name};
use super::{Format, ReadOptions, bdt, board, native, offsets, psq, rec, xy};
use crate::record::{Code, Diagnostic};

const SAMPLE: usize = 64 << 10;

/// Formats known by the shape of their lines, which a native record's comments and headers may share.
static QUOTABLE: [&Codec; 7] =
    [&psq::CODEC, &bdt::CODEC, &xy::CSV, &rec::CODEC, &board::CODEC, &offsets::CODEC, &xy::CODEC];

/// Files that people hand in by mistake: how each starts, and what it is.
const STRANGERS: [(&[u8], &str); 13] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"\x7fELF", "a program"),
    (b"MZ\x90\0", "a program"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"PK\x03\x04", "a zip archive"),
    (b"\x1f\x8b\x08", "a gzip archive"),
    (b"SQLite format 3\0", "an SQLite database"),
];

pub(super) fn no_record(what: &str) -> Diagnostic {
    let help = match what.ends_with("archive") {
        true => "unpack it first",
        false => "save the game as plain text, such as `h8 i9 j10`",
    };
    Diagnostic::error(Code::Format, format!("this is {what}, not a game record")).help(help)
}

/// The binary format that a file is in, if it is in one.
pub(super) fn binary(head: &[u8], name: &str, options: &ReadOptions) -> Result<Option<Format>, Diagnostic> {
    if let Some(format) = options.format {
        return Ok(Some(format).filter(|format| format.is_binary()));
    }
    if let Some((_, what)) = STRANGERS.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(no_record(what));
    }
    // These two signatures are mere letters, which a text may have too.
    for (at, letters, what) in [(0, "GIF8", "a GIF picture"), (257, "ustar", "a tar archive")] {
        if head.get(at..at + letters.len()) == Some(letters.as_bytes()) && head.contains(&0) {
            return Err(no_record(what));
        }
    }
    let extension = split_name(name).1;
    Ok(Format::all()
        .find(|format| matches!(format.0.reading, Reading::Binary { claims, .. } if claims(head, extension))))
}

pub(super) fn text(sample: &Sample) -> Result<Format, Diagnostic> {
    let end = sample.text.floor_char_boundary(SAMPLE);
    let sample =
        Sample { text: &sample.text[..end], whole: sample.whole && end == sample.text.len(), ..*sample };
    let claimed =
        |format: &Format| matches!(format.0.reading, Reading::Text { claims, .. } if claims(&sample));
    let is_quoted = |format| QUOTABLE.map(Format).contains(&format) && native::starts_with_game(&sample);
    let found =
        || Format::all().find(claimed).map(|found| if is_quoted(found) { Format::NATIVE } else { found });
    sample.options.format.or_else(found).ok_or_else(|| {
        let is_html = sample.text.to_ascii_lowercase().contains("<html");
        no_record(if is_html { "a web page" } else { "XML with no RenjuNet <database>" })
    })
}
