//! What the text formats share: tokens, words, headers, move numbers, and reading moves or grids by their shape.

pub(super) mod account;
pub(super) mod escape;
pub(super) mod grid;
pub(super) mod header;
pub(super) mod lex;
pub(super) mod line;
mod lost_point;
pub(super) mod numbering;
pub(super) mod origin;
pub(super) mod phrase;
pub(super) mod piskvork;
pub(super) mod point_list;
pub(super) mod prose;
pub(super) mod retraction;
pub(super) mod shape;
pub(super) mod stand_in;
pub(super) mod token;
pub(super) mod vocabulary;
