//! What is said to people, as values, with their English wording.
//!
//! Each file holds one topic's enum. A variant is a whole sentence or phrase, and its named fields are the facts in
//! it, so that a translation may order them in its own way. Code that needs to know what was said matches on the
//! value, never on the words.

pub(crate) mod reading;

use derive_more::{Display, From};

/// Any topic's message.
#[derive(Clone, Debug, PartialEq, Eq, Display, From)]
pub(crate) enum Message {
    #[from]
    ReadFault(reading::ReadFault),
    #[from]
    ReadHelp(reading::ReadHelp),
    /// Text that has no value yet.
    #[from(String, &str)]
    Unconverted(String),
}
