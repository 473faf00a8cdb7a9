//! Bytes to text, a chunk at a time: UTF-8, with every line ending in LF.

use std::io::{self, Read};
use std::sync::LazyLock;

use encoding_rs::{CoderResult, UTF_8};
use regex::Regex;

use crate::format::encoding::{self, Encoding};

pub(super) const CHUNK: usize = 128 << 10;

const LONGEST_CODE: usize = 40;

fn drop_colors(text: &mut String, start: usize) {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]{0,36}[A-Za-z]").expect("it is valid"));
    let coloured = text.split_off(start);
    text.extend(CODE.split(&coloured));
}

pub(super) struct Decoder<R> {
    pub input: R,
    /// Read, and not yet decoded.
    pub bytes: Vec<u8>,
    /// Whether the input has ended or failed.
    pub ended: bool,
    /// Held back until the games before it are out.
    pub failure: Option<io::Error>,
    /// `None` for as long as the bytes are good UTF-8.
    decoder: Option<encoding_rs::Decoder>,
    has_been_utf8: bool,
    /// Whether the input began with a byte-order mark. Files that were joined have one wherever the next begins.
    is_marked: bool,
    after_cr: bool,
    /// Whether a terminal's codes for colours are taken out.
    drops_colors: bool,
    /// Whether any bytes were no text, and became U+FFFD.
    pub damaged: bool,
    /// The name of the encoding, if it had to be guessed.
    pub guessed: Option<&'static str>,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        let (bytes, failure, decoder) = (Vec::new(), None, None);
        Self {
            input,
            bytes,
            ended: false,
            failure,
            decoder,
            has_been_utf8: false,
            is_marked: false,
            after_cr: false,
            drops_colors: false,
            damaged: false,
            guessed: None,
        }
    }

    /// Reads a whole chunk if there is one, so that no result depends on how a pipe delivers it.
    pub fn read(&mut self) {
        self.bytes.reserve(CHUNK);
        match self.input.by_ref().take(CHUNK as u64).read_to_end(&mut self.bytes) {
            Ok(count) => self.ended = count < CHUNK,
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
    }

    /// Settles what the first bytes can, and says whether they may be text.
    pub fn begin(&mut self, given: Option<Encoding>) -> bool {
        let marked = encoding_rs::Encoding::for_bom(&self.bytes);
        if let Some((_, length)) = marked {
            self.bytes.drain(..length);
            self.is_marked = true;
        }
        let table = marked.map(|(table, _)| table).or(given.map(|given| given.0));
        self.decoder = table.map(encoding_rs::Encoding::new_decoder_without_bom_handling);
        // Some programs pad a text file with zeros.
        let head = &self.bytes[..self.bytes.len().min(4096)];
        let text = head.iter().rposition(|&byte| byte != 0).map_or(head, |last| &head[..=last]);
        let odd = text.iter().filter(|byte| matches!(byte, 0..8 | 14..26)).count();
        table.is_some_and(|table| !table.is_ascii_compatible()) || odd * 20 <= text.len()
    }

    /// Adds what was read to the text.
    pub fn decode(&mut self, text: &mut String) {
        // The last chunk may have ended inside a code.
        let start = text.floor_char_boundary(text.len().saturating_sub(LONGEST_CODE));
        let bytes = std::mem::take(&mut self.bytes);
        let used = match self.as_utf8(&bytes) {
            Some(valid) => {
                self.has_been_utf8 |= !valid.is_ascii();
                self.push(valid, text);
                valid.len()
            }
            None => {
                let decoded = self.transcode(&bytes);
                match self.is_marked {
                    true => decoded.split('\u{feff}').for_each(|part| self.push(part, text)),
                    false => self.push(&decoded, text),
                }
                bytes.len()
            }
        };
        self.bytes = bytes;
        self.bytes.drain(..used);
        if self.drops_colors {
            drop_colors(text, start);
        }
        if self.ended {
            text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
        }
    }

    /// Takes a terminal's codes out of the text so far, and of all that follows.
    pub fn drop_colors(&mut self, text: &mut String) {
        self.drops_colors = true;
        drop_colors(text, 0);
    }

    /// The bytes as they are, less a character that the chunk cuts in two.
    fn as_utf8<'a>(&self, bytes: &'a [u8]) -> Option<&'a str> {
        match self.decoder.is_none().then(|| std::str::from_utf8(bytes))? {
            Ok(text) => Some(text),
            Err(cut) if cut.error_len().is_none() && !self.ended => {
                std::str::from_utf8(&bytes[..cut.valid_up_to()]).ok()
            }
            Err(_) => None,
        }
    }

    fn transcode(&mut self, bytes: &[u8]) -> String {
        let decoder = self.decoder.get_or_insert_with(|| {
            // Text that has been given out as UTF-8 cannot be taken back.
            let (table, is_guess) =
                if self.has_been_utf8 { (UTF_8, false) } else { encoding::of_legacy_text(bytes, self.ended) };
            self.guessed = is_guess.then(|| table.name());
            table.new_decoder_without_bom_handling()
        });
        let (mut decoded, mut rest) = (String::new(), bytes);
        loop {
            decoded.reserve(rest.len() * 2 + 16);
            let (result, read, damaged) = decoder.decode_to_string(rest, &mut decoded, self.ended);
            self.damaged |= damaged;
            rest = &rest[read..];
            if result == CoderResult::InputEmpty {
                return decoded;
            }
        }
    }

    fn push(&mut self, mut decoded: &str, text: &mut String) {
        text.reserve(decoded.len());
        while !decoded.is_empty() {
            if std::mem::take(&mut self.after_cr) {
                decoded = decoded.strip_prefix('\n').unwrap_or(decoded);
            }
            let Some(end) = memchr::memchr(b'\r', decoded.as_bytes()) else { return text.push_str(decoded) };
            text.push_str(&decoded[..end]);
            text.push('\n');
            (decoded, self.after_cr) = (&decoded[end + 1..], true);
        }
    }
}
