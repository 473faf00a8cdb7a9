//! Gives the input to our GTP engine as a host's commands.

use crate::app::protocol::GtpEngine;
use crate::rules::Rule;
use crate::search::Computer;

pub fn check(bytes: &[u8]) {
    let rule = if bytes.len().is_multiple_of(2) { Rule::Renju } else { Rule::Freestyle };
    let mut output = Vec::new();
    GtpEngine::new(Computer::new("1".parse().unwrap(), 0), rule, Some(10)).serve(bytes, &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.split_terminator("\n\n").all(|reply| reply.starts_with(['=', '?'])), "{output}");
}
