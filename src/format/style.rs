//! How a text file spells its characters and ends its lines, so that it can be written again in the same way.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::encoding::{self, Encoding};

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    table: &'static encoding_rs::Encoding,
    has_mark: bool,
    newline: &'static str,
}

impl TextStyle {
    pub const PLAIN: Self = Self { table: UTF_8, has_mark: false, newline: "\n" };

    /// A file's style, its text with lines that end in LF, and whether any bytes were no text.
    pub fn decode(bytes: &[u8], given: Option<Encoding>) -> (Self, String, bool) {
        let mark = encoding_rs::Encoding::for_bom(bytes);
        let table = mark.map(|(table, _)| table).or(given.map(|given| given.0));
        let table = table.or_else(|| encoding::unmarked_utf16(bytes)).unwrap_or_else(|| {
            if encoding::is_damaged_utf8(bytes) { UTF_8 } else { encoding::of_legacy_text(bytes, true).0 }
        });
        let (text, is_damaged) =
            table.decode_without_bom_handling(&bytes[mark.map_or(0, |(_, length)| length)..]);
        let first_end = text.find(['\r', '\n']).map_or("", |at| &text[at..]);
        let newline = ["\r\n", "\r"].into_iter().find(|end| first_end.starts_with(end)).unwrap_or("\n");
        let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n").replace('\r', "\n");
        (Self { table, has_mark: mark.is_some(), newline }, text, is_damaged)
    }

    pub fn encoding_name(self) -> &'static str {
        self.table.name()
    }

    /// Fails with a character that the encoding does not have.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, char> {
        let text = [if self.has_mark { "\u{feff}" } else { "" }, &text.replace('\n', self.newline)].concat();
        if self.table == UTF_16LE || self.table == UTF_16BE {
            let bytes = if self.table == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(bytes).collect());
        }
        match self.table.encode(&text) {
            (bytes, _, false) => Ok(bytes.into()),
            _ => Err(text
                .chars()
                .find(|c| self.table.encode(c.encode_utf8(&mut [0; 4])).2)
                .unwrap_or_default()),
        }
    }
}
