//! Reads, judges and writes whatever it is given: in the format that `GOMOKU_FORMAT` names, or as found from the content.

#![no_main]

use std::sync::LazyLock;

use gomoku::format::{Format, ReadOptions, Reader, Writer};
use gomoku::record::Record;
use gomoku::referee::Referee;

static FORMAT: LazyLock<Option<Format>> = LazyLock::new(|| std::env::var("GOMOKU_FORMAT").ok()?.parse().ok());

fn written(record: &Record, format: Format) -> Option<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), format);
    writer.write(record).ok().map(|_| writer.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    options.format = *FORMAT;
    let (mut reader, mut referee) = (Reader::new(bytes, "", options), Referee::default());
    while let Some(Ok(record)) = reader.next() {
        let verdict = referee.judge(&record).clone();
        verdict.diagnostics().iter().for_each(|found| _ = reader.locate(found));
        Format::all().nth(bytes.len() % Format::all().count()).and_then(|format| written(&record, format));
        // The canonical form is found from its content, reads back as itself, and keeps the verdict.
        let Some(text) =
            written(&record, Format::NATIVE).filter(|_| verdict.is_valid() && record.move_count() > 0)
        else {
            continue;
        };
        let back: Vec<Record> = Reader::new(text.as_slice(), "", ReadOptions::default()).flatten().collect();
        let shown = String::from_utf8_lossy(&text);
        assert!(back.len() == 1 && written(&back[0], Format::NATIVE).as_ref() == Some(&text), "{shown}");
        assert_eq!(referee.judge(&back[0]).outcome(), verdict.outcome(), "{shown}");
    }
});
