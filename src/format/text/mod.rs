//! What the text formats share: tokens, skeletons, words, headers and move numbers.

pub(super) mod escape;
pub(super) mod header;
pub(super) mod lex;
pub(super) mod line;
pub(super) mod numbering;
pub(super) mod origin;
pub(super) mod phrase;
pub(super) mod piskvork;
pub(super) mod plain_points;
pub(super) mod point_list;
pub(super) mod prose;
pub(super) mod skeleton;
pub(super) mod stand_in;
pub(super) mod token;
pub(super) mod unplayed;
pub(super) mod vocabulary;
pub(super) mod written_point;
