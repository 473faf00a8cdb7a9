//! Which encoding a text is in. The bytes count for more than a label, which is often wrong.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use crate::rules::ParseError;

type Table = &'static encoding_rs::Encoding;

/// A text encoding, had by its name: `"gb18030".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) Table);

impl FromStr for Encoding {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let table = match name.to_ascii_lowercase().as_str() {
            "latin-1" => Some(WINDOWS_1252),
            "utf16" => Some(UTF_16LE),
            "cp932" | "shiftjis" => Some(SHIFT_JIS),
            "cp936" => Some(GB18030),
            "cp950" => Some(BIG5),
            other => encoding_rs::Encoding::for_label_no_replacement(other.as_bytes()),
        };
        let names = "an encoding, such as utf-8, utf-16, gb18030, big5, shift_jis or latin-1";
        table.map(Self).ok_or_else(|| ParseError::expected(names))
    }
}

/// UTF-16 with no byte-order mark. A record is mostly ASCII, so every other byte is 0.
pub(super) fn unmarked_utf16(bytes: &[u8]) -> Option<Table> {
    let head = &bytes[..bytes.len().min(4096)];
    memchr::memchr(0, head)?;
    let share = |pattern: fn(&[u8]) -> bool| head.chunks_exact(2).filter(|pair| pattern(pair)).count() * 4;
    let little = share(|pair| matches!(pair, [9..=126, 0]));
    let big = share(|pair| matches!(pair, [0, 9..=126]));
    (little.max(big) > head.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// Whether bytes that are not all UTF-8 are UTF-8 with some damage. Other encodings fit it only now and then.
pub(super) fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let wide = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (good + wide, bad + usize::from(!chunk.invalid().is_empty()))
    });
    good >= 2 * bad
}

/// The likeliest encoding of text that is not Unicode.
pub(super) fn guess(bytes: &[u8]) -> Table {
    let guessed = guess_unbroken(bytes);
    let high = count_high(bytes);
    if !guessed.is_single_byte() || high < 60 {
        return guessed;
    }
    // One broken character rules its encoding out for the detector, so each line gets a vote.
    let mut votes: Vec<(Table, usize)> = vec![(GB18030, 0), (BIG5, 0), (SHIFT_JIS, 0)];
    let (mut voters, lines) = (0, bytes.split(|&byte| byte == b'\n').flat_map(|line| line.chunks(4096)));
    for line in lines.filter(|line| !line.is_ascii()).take(500) {
        let table = Some(guess_unbroken(line)).filter(|&table| table != GBK).unwrap_or(GB18030);
        votes
            .iter_mut()
            .filter(|(known, _)| *known == table)
            .for_each(|(_, count)| *count += count_high(line));
        voters += count_high(line);
    }
    votes.into_iter().find(|&(_, count)| 2 * count > voters).map_or(guessed, |(table, _)| table)
}

fn count_high(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn guess_unbroken(bytes: &[u8]) -> Table {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A character that ends the text counts only once something follows it.
    if bytes.len() < 4096 {
        detector.feed(b"\n", true);
    }
    let guessed = detector.guess(None, Utf8Detection::Deny);
    let high = count_high(bytes);
    // A name or two is too little for the detector, which then often picks a script that records seldom use.
    let is_sure = high >= 60 && !guessed.is_single_byte();
    let fits = |table: Table| table.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if is_sure {
        return guessed;
    }
    if let Some(labelled) = label(bytes).filter(|&table| !table.is_single_byte() && fits(table))
        && (labelled == guessed
            || !([GBK, BIG5, SHIFT_JIS].contains(&guessed) || (guessed == WINDOWS_1251 && high >= 10)))
    {
        return labelled;
    }
    let in_words = bytes.windows(2).filter(|pair| !pair[0].is_ascii() && !pair[1].is_ascii()).count();
    if is_everyday_chinese(bytes) {
        GB18030
    } else if let Some(table) = (guessed.is_single_byte() && high < 60).then(|| short_cjk(bytes)).flatten() {
        table
    } else if [GBK, BIG5, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252].contains(&guessed) || high >= 60 {
        guessed
    } else if let Some(table) =
        [SHIFT_JIS, GB18030, BIG5].into_iter().find(|&table| in_words * 2 >= high && fits(table))
    {
        table
    } else {
        label(bytes).filter(|table| table.is_single_byte()).unwrap_or(WINDOWS_1252)
    }
}

/// Shift_JIS or Big5, if it gives two characters in a row and the bytes are no letters in a Western text.
fn short_cjk(bytes: &[u8]) -> Option<Table> {
    let is_cjk = |c: char| matches!(c, '\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}');
    let has_word = |table: Table| {
        let text = table.decode_without_bom_handling_and_without_replacement(bytes).unwrap_or_default();
        text.chars().zip(text.chars().skip(1)).any(|(first, second)| is_cjk(first) && is_cjk(second))
    };
    let has_signs = |signs: &std::ops::RangeInclusive<u8>| {
        bytes.iter().filter(|byte| signs.contains(byte)).nth(1).is_some()
    };
    let candidates = [(SHIFT_JIS, 0x81..=0x9f), (BIG5, 0xa1..=0xbf)];
    candidates.into_iter().find(|(table, signs)| has_signs(signs) && has_word(table)).map(|(table, _)| table)
}

/// Whether every character that is not ASCII is punctuation or one of GB2312's 3,755 commonest.
fn is_everyday_chinese(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [] => return true,
            [0..0x80, rest @ ..] | [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe, rest @ ..] => rest,
            _ => return false,
        }
    }
}

/// The encoding that an SGF or XML file names.
fn label(bytes: &[u8]) -> Option<Table> {
    let name = [&b"CA["[..], b"encoding=\""].into_iter().find_map(|lead| {
        let start = memchr::memmem::find(bytes, lead)? + lead.len();
        bytes[start..].split(|byte| b"]\"".contains(byte)).next()
    })?;
    encoding_rs::Encoding::for_label_no_replacement(name).filter(|table| table.is_ascii_compatible())
}

/// Decodes a whole text that is not a record.
pub(crate) fn decode_text(bytes: &[u8], given: Option<Encoding>) -> String {
    unmarked_utf16(bytes).unwrap_or_else(|| of_strings(bytes, given)).decode(bytes).0.into()
}

/// The encoding of some strings, given together so that the guess has the most to go on.
pub(super) fn of_strings(bytes: &[u8], given: Option<Encoding>) -> Table {
    match given {
        Some(Encoding(table)) => table,
        None if std::str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        None => guess(bytes),
    }
}
