//! A picture of a board, in symbols or numbers.

mod rows;
mod stones;

pub(in crate::format) use rows::{Grid, is_column_labels, is_stray_row};
pub(in crate::format) use stones::{compare_with_moves, read};
