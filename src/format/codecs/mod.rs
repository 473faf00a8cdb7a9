//! A file or a folder for each format. None imports another: what they share is in `text`.

pub(super) mod bdt;
pub(super) mod board;
pub(super) mod c5;
pub(super) mod csv;
pub(super) mod json;
pub(super) mod lines;
pub(super) mod link;
pub(super) mod log;
pub(super) mod native;
pub(super) mod offsets;
pub(super) mod pgn;
pub(super) mod pos;
pub(super) mod psq;
pub(super) mod puzzles;
pub(super) mod rec;
pub(super) mod renlib;
pub(super) mod rif;
pub(super) mod sav;
pub(super) mod sgf;
pub(super) mod wzq;
