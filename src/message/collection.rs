//! What `find` and `stats` say.

use derive_more::Display;

use super::Message;
use crate::rules::Point;
use crate::rules::word::counted;

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum CollectionMessage {
    /// The results are the words that reports use.
    #[display(
        "{game}: warning: its result is {result}, but {twin}, an earlier game with the same moves, has {earlier}"
    )]
    DuplicateDiffers { game: String, result: &'static str, twin: String, earlier: &'static str },
    #[display("{game}: dropped, since it repeats {twin}")]
    Duplicate { game: String, twin: String },
    #[display("more games repeat earlier ones; --rejects lists them all")]
    MoreDuplicates,
    #[display("{point} is given twice")]
    RepeatedPoint { point: Point },
    #[display("the variations of {} were left out; --variations searches them too", counted(*records, "record"))]
    VariationsLeftOut { records: usize },
    /// The row of the games that have none of the 26 openings.
    #[display("other")]
    OtherOpening,
}

/// Why a game went to `--rejects`.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum Rejection {
    #[display("--valid: {code}: {error}")]
    Invalid { code: &'static str, error: Message },
    #[display("--{flag}: it does not match")]
    NoMatch { flag: &'static str },
    #[display("--unique: it repeats an earlier game, {twin}")]
    Duplicate { twin: String },
}
