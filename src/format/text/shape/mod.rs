//! Reading a program's log by the shape that its lines repeat, whatever their words.
//!
//! A line is cut into [rows](row), a move each. The rows' numbers form columns, from which a [layout](layout) picks the
//! move's number, its player and its point. [`Shape`] holds that for a file, and [`read_game`] plays the moves.

mod columns;
mod forms;
mod game;
mod infer;
mod layout;
mod moves;
mod pattern;
mod players;
mod row;
mod run;
mod split;

pub(in crate::format) use columns::{alternates, restates};
pub(in crate::format) use game::{MoveLine, MoveLines, first_game, may_be_points, read_game};
pub(in crate::format) use infer::Shape;
pub(in crate::format) use moves::{LoggedMove, WrittenPoint, has_no_ascii_letter, play};
