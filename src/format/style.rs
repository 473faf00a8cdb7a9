//! How a text file spells its characters and ends its lines, so that it can be written again in the same way.

use encoding_rs::UTF_8;

use super::codecs::{lines, link, psq, sgf};
use super::encoding::{self, Encoding};
use super::messages::Loss;
use super::{Format, OutputEncoding};

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    encoding: OutputEncoding,
    has_mark: bool,
    /// `None` keeps the line ends that the format writes.
    newline: Option<&'static str>,
}

impl TextStyle {
    pub const PLAIN: Self = Self { encoding: OutputEncoding::UTF_8, has_mark: false, newline: None };

    /// A file's style, its text with lines that end in LF, and whether any bytes could not be decoded.
    pub fn decode(bytes: &[u8], given: Option<Encoding>) -> (Self, String, bool) {
        let mark = encoding_rs::Encoding::for_bom(bytes);
        let table = mark.map(|(table, _)| table).or(given.map(|given| given.0));
        let detected =
            || if str::from_utf8(bytes).is_ok() { UTF_8 } else { encoding::of_legacy_text(bytes, true).0 };
        let table = table.unwrap_or_else(detected);
        let (text, is_damaged) =
            table.decode_without_bom_handling(&bytes[mark.map_or(0, |(_, length)| length)..]);
        let first_end = text.find(['\r', '\n']).map_or("", |at| &text[at..]);
        let newline = ["\r\n", "\r"].into_iter().find(|end| first_end.starts_with(end)).unwrap_or("\n");
        let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n").replace('\r', "\n");
        let encoding = table.name().parse().unwrap_or(OutputEncoding::UTF_8);
        let style = Self { encoding, has_mark: mark.is_some(), newline: Some(newline) };
        (style, text, is_damaged)
    }

    pub fn encoding_name(self) -> &'static str {
        self.encoding.name()
    }

    /// Fails with a character that the encoding does not have.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, char> {
        let ended = self.newline.map(|newline| text.replace("\r\n", "\n").replace('\n', newline));
        let text = [if self.has_mark { "\u{feff}" } else { "" }, ended.as_deref().unwrap_or(text)].concat();
        self.encoding.encode(&text).map(Vec::from)
    }

    /// A game as `format` encodes it, made ready for this encoding.
    pub fn labelled(self, format: Format, game: Vec<u8>) -> Vec<u8> {
        if format != Format(&sgf::CODEC) {
            return game;
        }
        sgf::for_encoding(&String::from_utf8_lossy(&game), self.encoding).into()
    }
}

impl Format {
    /// What a game's text, with the text round it, says and a record has no place for.
    pub(super) fn extras_in(self, text: &str) -> Option<Loss> {
        if self == Self(&psq::CODEC) {
            psq::has_extra_fields(text.trim_start()).then_some(Loss::PsqFields)
        } else if self == Self(&lines::CODEC) {
            text.contains('#').then_some(Loss::Remarks)
        } else if self == Self(&link::CODEC) {
            text.lines().any(|line| line.trim_start().starts_with("# ")).then_some(Loss::Remarks)
        } else {
            None
        }
    }

    /// An edited game, with what its `old` text says and a record has no place for. `unedited` is how that text would
    /// be written with no edit.
    pub(crate) fn with_extras_of(self, old: &str, unedited: &str, game: Vec<u8>) -> Vec<u8> {
        if self == Self(&psq::CODEC) {
            psq::with_old_fields(old, unedited, &String::from_utf8_lossy(&game)).into()
        } else if self == Self(&lines::CODEC) {
            lines::with_old_remark(old, &String::from_utf8_lossy(&game)).into()
        } else {
            game
        }
    }
}
