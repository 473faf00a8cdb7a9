//! The last lines that passed between the host and a program.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_LINES: usize = 20;
const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Input,
    Output,
    Errors,
}

/// Its clones share the lines.
#[derive(Clone, Default)]
pub(super) struct Transcript(Arc<Mutex<VecDeque<String>>>);

impl Transcript {
    pub fn add(&self, stream: Stream, text: &str) {
        let sign = match stream {
            Stream::Input => '>',
            Stream::Output => '<',
            Stream::Errors => '!',
        };
        let line = format!("{sign} {}", shortened(text, MAX_CHARACTERS));
        let mut lines = self.lock();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    pub fn lines(&self) -> Vec<String> {
        self.lock().iter().cloned().collect()
    }

    /// What the program has written since it was last told something, the latest first.
    pub fn latest_output(&self) -> Vec<String> {
        let lines = self.lock();
        let latest = lines.iter().rev().take_while(|line| !line.starts_with('>'));
        latest.filter_map(|line| Some(line.strip_prefix("< ")?.to_owned())).collect()
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn shortened(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or_else(|| text.into(), |(end, _)| format!("{}...", &text[..end]))
}
