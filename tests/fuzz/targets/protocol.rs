//! Reads the input as a Gomocup host's commands, which our engine answers, and as an engine's replies.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::app::program::{Line, Lines};
use crate::app::protocol::gomocup::{CommandReader, OwnEngine, Reply};

/// A host must be able to read whatever we say.
fn check_reply(reply: Reply) {
    let line = reply.to_string();
    assert!(!line.contains(['\r', '\n']) && Reply::parse(&line).is_some(), "{line}");
}

pub fn check(bytes: &[u8]) {
    let mut commands = CommandReader::default();
    let mut engine = OwnEngine::new("1".parse().unwrap(), 0, Some(10), true);
    // The input can ask for a long search.
    let stop = Arc::new(AtomicBool::new(true));
    for line in Lines::new(bytes, Some("INFO")).flatten() {
        match commands.read(&line) {
            Some(Ok(command)) => {
                drop(command.to_string());
                engine.answer(command, Arc::clone(&stop), &mut check_reply);
            }
            Some(Err(refusal)) => check_reply(refusal),
            None => {}
        }
        if let Line::Text(text) = line
            && let Some(reply) = Reply::parse(&text)
        {
            check_reply(reply);
        }
    }
}
