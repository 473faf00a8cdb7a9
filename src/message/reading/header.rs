//! Why a header cannot be set.

use crate::rules::ParseError;

/// The version of the record format that this release writes.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// A header that cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeaderError {
    /// The value does not fit the header.
    #[error("{header} has a bad value: {expected}")]
    Value {
        /// The header.
        header: &'static str,
        /// What would fit.
        expected: ParseError,
    },
    /// The name is nearly that of a header which changes the verdict.
    #[error("this is not a header, but nearly the header {meant}")]
    NearMiss {
        /// The header that was probably meant.
        meant: &'static str,
    },
    /// A file gives a known header twice.
    #[error("the header {header} is given twice")]
    Repeated {
        /// The header.
        header: &'static str,
    },
    /// The name could not be written in a record.
    #[error(
        "a header's name is a word or a few, of letters, digits and hyphens, and does not start with a move"
    )]
    Name,
    /// The record is in a later version of the format.
    #[error("this record is in format {0}, and this release of gomoku reads only format {FORMAT_VERSION}")]
    LaterFormat(u32),
}
