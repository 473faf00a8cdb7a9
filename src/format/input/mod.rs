//! From bytes to games: decoding, and cutting the text into batches that any thread can read.

pub(super) mod batch;
mod decode;
pub(super) mod reader;
pub(super) mod sniff;
pub(super) mod source;
