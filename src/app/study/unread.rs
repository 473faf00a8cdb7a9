//! Finds text in a file that no reader uses, and that saving would therefore drop.
//!
//! A word that is missing from the rewritten file may just be spelled differently there. To find out, the word is
//! changed in the old text. If the records stay the same, the word is unread.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::file::Games;
use crate::format::{Format, ReadOptions, TextStyle, Writer, is_color_or_column};
use crate::record::Code;
use crate::rules::{Color, Size};

/// How much text may be read again in all. The words that are left after that count as unread.
const MAX_BYTES_READ: usize = 1 << 28;
const MAX_EXCERPT_CHARS: usize = 40;

/// What an SGF file says of its own kind, version and encoding, which the writer replaces.
static FILE_LABEL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(GM|FF|CA)\[[^\]]*\]").expect("it is valid"));

/// The first unread text of a whole file, which is read with no flags.
pub(super) fn first_in_file(bytes: &[u8], path: &Path) -> Option<String> {
    let games = Games::cut(bytes, path, ReadOptions::default());
    let format = games.format().filter(|format| !format.is_binary())?;
    let (_, text, _) = TextStyle::decode(bytes, None);
    let format_to_write = if format.is_writable() { format } else { Format::NATIVE };
    first(&text, &rewritten(&games, format_to_write), path, ReadOptions::default())
}

/// The games as they would be written with no edit.
pub(super) fn rewritten(games: &Games, format: Format) -> String {
    let mut writer = Writer::new(Vec::new(), format);
    for mut record in games.records(0) {
        // What was read before an error counts too.
        record.diagnostics = Default::default();
        let _ = writer.write(&record);
    }
    String::from_utf8_lossy(&writer.into_inner()).into()
}

/// The text from the first word of `old` that is neither in `rewritten` nor read.
pub(super) fn first(old: &str, rewritten: &str, path: &Path, mut options: ReadOptions) -> Option<String> {
    if old == rewritten {
        return None;
    }
    let labels = FILE_LABEL.find_iter(old).flat_map(|label| words(label.as_str()));
    // A long file repeats few words, so each spelling is looked at once.
    let mut spellings: FxHashSet<&str> = words(rewritten).chain(labels).map(|(_, word)| word).collect();
    let mut known: HashSet<String> = spellings.iter().map(|word| word.to_lowercase()).collect();
    let mut missing = words(old)
        .filter(|(_, word)| spellings.insert(word))
        .filter(|(_, word)| {
            is_worth_checking(word) && !is_color_or_column(word) && known.insert(word.to_lowercase())
        })
        .peekable();
    missing.peek()?;
    options.encoding = "utf-8".parse().ok();
    let as_it_is = reading(old, path, options.clone());
    let max_tries = MAX_BYTES_READ / old.len();
    let is_unread =
        |(at, word)| reading(&with_word_changed(old, at, word), path, options.clone()) == as_it_is;
    let (_, (at, _)) = missing.enumerate().find(|&(tries, word)| tries > max_tries || is_unread(word))?;
    Some(old[at..].lines().next()?.chars().take(MAX_EXCERPT_CHARS).collect())
}

/// All that is read from a text.
#[derive(PartialEq)]
struct Reading {
    native: String,
    codes: Vec<Code>,
    has_other_columns: bool,
}

fn reading(text: &str, path: &Path, options: ReadOptions) -> Reading {
    let games = Games::cut(text.as_bytes(), path, options);
    let native = rewritten(&games, Format::NATIVE);
    let mut reading = Reading { native, codes: Vec::new(), has_other_columns: false };
    for record in games.records(0) {
        reading.codes.extend(record.diagnostics().iter().map(|found| found.code));
        reading.has_other_columns |= record.implied.has_other_columns;
    }
    reading
}

/// Each run of letters and each run of digits, with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + text[at..].find(char::is_alphanumeric)?;
        let is_number = text[start..].starts_with(char::is_numeric);
        let length = text[start..].find(|c: char| !c.is_alphanumeric() || c.is_numeric() != is_number);
        at = length.map_or(text.len(), |length| start + length);
        Some((start, &text[start..at]))
    })
}

/// Colours, columns and rows are skipped, since each format writes them in its own way.
fn is_worth_checking(word: &str) -> bool {
    let is_column = matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let is_row = word.parse().is_ok_and(|number: u8| number <= Size::MAX.lines());
    !is_column && !is_row && word.parse::<Color>().is_err()
}

fn with_word_changed(text: &str, at: usize, word: &str) -> String {
    let other = if word.starts_with(char::is_numeric) { &format!("9{word}") } else { "zqzq" };
    [&text[..at], other, &text[at + word.len()..]].concat()
}
