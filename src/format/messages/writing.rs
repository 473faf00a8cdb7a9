//! Why a record cannot be written, and what a format leaves out.

use crate::message::wording::worded;
use crate::rules::Rule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WritingMessage {
    ReadOnlyFormat { format: &'static str },
    SecondGame { format: &'static str },
    TreeTooLarge { moves: usize, limit: usize, cut: usize },
    LineTooLong { limit: usize },
    IncompleteRecord,
    OffBoard { format: &'static str, point: String },
    Unencodable { encoding: &'static str, character: char, code: String },
}

/// Something of a record that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Loss {
    SetupStones,
    Header { name: String },
    HeaderValue { name: &'static str, value: String },
    Rule { rule: Rule, implied: Rule },
    MoreHeaders,
    OverlinePlayed,
    NotADraw,
    Origin,
    MoveOrder,
    Variations,
    Pass,
    GameComments,
    Comments,
    Marks,
    Times,
    OtherColumns,
    Remarks,
    PsqFields,
    Annotations,
    ControlCharacters,
}

worded!(WritingMessage, Loss);
