//! Reading files that follow no published format: logs, tables, JSON and grids.
//!
//! A log's lines, a table's rows and JSON's list elements all become rows of slots:
//!
//! 1. [`candidates`] finds the template of a log's moves. A table has its header row, and JSON its keys.
//! 2. [`roles`] gives each slot a role, and [`reading`] lists the ways to form a point.
//! 3. [`other_lines`] accounts for everything else, and [`game`] makes the record.
//!
//! What is not certain is reported, and [`suggestions`] lists the flags that might settle it.

mod boundary;
mod by_pattern;
mod candidates;
mod companions;
mod damage;
mod facts;
mod form;
mod game;
mod grid;
mod json;
mod list;
mod log;
mod moves;
mod other_lines;
mod placing;
mod player_lists;
mod players;
mod reading;
mod roles;
mod suggestions;
mod table;
mod template;
mod winning_line;

pub(super) use grid::{Boards, has_grid, is_column_labels_without_i};
pub(super) use json::{Json, document as json_document, is_settings as is_json_settings};
pub(super) use log::Log;
pub(super) use suggestions::{Problem, suggestions};
pub(crate) use table::is_color_or_column;
pub(super) use table::{HEADERS as TABLE_HEADERS, Table};
