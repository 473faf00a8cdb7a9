//! Lines from a program that may not be well behaved.

use std::io::{self, BufRead, ErrorKind};

use crate::format::LineDecoder;

/// A line that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// Without its ending. The encoding of bytes that are not UTF-8 is guessed.
    Text(String),
    /// It went past [`Line::MAX_LENGTH`]. This comes at once, and the rest of the line is skipped.
    TooLong,
}

impl Line {
    /// In bytes: room for any answer, a `FORBID` on the largest board included.
    pub const MAX_LENGTH: usize = 4096;
}

/// Splits input at CRLF, LF or CR, in bounded memory, and never waits for more than the line's end.
pub(crate) struct Lines<R> {
    input: R,
    line: Vec<u8>,
    skipping: bool,
    decoder: LineDecoder,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, line: Vec::new(), skipping: false, decoder: LineDecoder::default() }
    }

    fn finish_line(&mut self) -> Option<Line> {
        let line = std::mem::take(&mut self.line);
        self.skipping = false;
        let text = self.decoder.decode(line);
        // Some Windows runtimes start their output with a byte-order mark.
        let text = text.trim_start_matches('\u{feff}').trim();
        (!text.is_empty()).then(|| Line::Text(text.into()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let bytes = match self.input.fill_buf() {
                Ok([]) => return self.finish_line().map(Ok),
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Some(Err(error)),
            };
            let end = memchr::memchr2(b'\r', b'\n', bytes);
            let length = end.unwrap_or(bytes.len());
            if !self.skipping {
                if self.line.len() + length > Line::MAX_LENGTH {
                    let start = self.line.iter().chain(bytes).map(u8::to_ascii_uppercase);
                    // An `INFO` is never answered, so it stands as one with no key.
                    let is_info = start.take(5).eq(*b"INFO ");
                    self.line.clear();
                    self.skipping = true;
                    return Some(Ok(if is_info { Line::Text("INFO".into()) } else { Line::TooLong }));
                }
                self.line.extend_from_slice(&bytes[..length]);
            }
            self.input.consume(length + usize::from(end.is_some()));
            if let Some(line) = end.and_then(|_| self.finish_line()) {
                return Some(Ok(line));
            }
        }
    }
}

/// A line's first word in capitals, and the rest. Yixin-Board writes its commands in lower case.
pub(super) fn split_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}
