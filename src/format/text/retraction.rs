//! Moves that a program logged and then refused or took back. Every logged move is played, so these get a warning.

use std::sync::LazyLock;

use regex::Regex;

use super::lex::{quoted, span_of};
use super::vocabulary::RETRACTIONS;
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Record};

static WORDS: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let word = |word: &str| if word.is_ascii() { format!(r"(?i-u:\b{word})") } else { word.into() };
    Regex::new(&RETRACTIONS.split(',').map(word).collect::<Vec<String>>().join("|")).ok()
});

/// Whether a text has such a word. `Illegal moves: 0` says that there was none.
pub(in crate::format) fn is_in(text: &str) -> bool {
    let counts_none = text.rsplit_once([':', '：', '=']).is_some_and(|(_, count)| count.trim() == "0");
    text.contains(char::is_alphabetic)
        && !counts_none
        && WORDS.as_ref().is_some_and(|words| words.is_match(text))
}

/// Takes each move's words and its line. A word that all the moves have is a label, and takes none of them back.
pub(in crate::format) fn check_moves<'a>(
    text: &str,
    mut moves: impl Iterator<Item = (&'a str, &'a str)> + Clone,
    record: &mut Record,
) {
    if let Some((_, line)) = moves.clone().find(|(words, _)| is_in(words))
        && !moves.all(|(words, _)| is_in(words))
    {
        record.report(warning(text, line));
    }
}

pub(in crate::format) fn warning(text: &str, line: &str) -> Diagnostic {
    let doubt = Diagnostic::warning(Code::MaybeMove, ReadFault::MayBeTakenBack { text: quoted(line) });
    doubt.help(ReadHelp::RemoveTakenBack).at(span_of(text, line))
}
