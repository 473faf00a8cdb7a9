//! A picture of a board, in symbols or numbers.

mod boards;
mod cells;
mod compare;
mod find;
mod flat;
mod frames;
mod last_move;
mod spaced;
mod stones;
mod turn;

pub(in crate::format) use boards::Boards;
pub(in crate::format) use cells::is_column_labels_without_i;
pub(super) use cells::usual_color;
pub(super) use compare::{compare_with_moves, shows};
pub(in crate::format) use find::has_grid;
pub(super) use find::{Grid, Section, sections};
pub(super) use frames::{follows, read as read_frames};
pub(super) use turn::Turn;
