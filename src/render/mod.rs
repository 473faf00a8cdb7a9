//! A position as a picture, and a ruling on a move in words.

mod drawing;
mod escape;
mod grid;
mod picture;
mod png;
pub mod ruling;
mod svg;

pub use escape::{printable, printable_lines};
pub use grid::Style;
pub use picture::{Picture, is_star_point};
