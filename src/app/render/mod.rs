//! A position as text, a picture or a page, and a ruling on a move in words.

mod area;
mod canvas;
mod decimal;
mod diagram;
mod drawing;
mod escape;
mod fallback_font;
mod font;
mod gif;
mod grid;
pub mod html;
pub mod messages;
mod palette;
mod picture;
mod png;
pub mod ruling;
pub mod standings;
mod svg;

pub use self::gif::animation;
pub use area::Area;
pub use diagram::Diagram;
pub use escape::{printable, printable_lines};
pub use fallback_font::{FallbackGlyphs, NamedFont};
pub use grid::Style;
pub use picture::{Picture, is_star_point};
