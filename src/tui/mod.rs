//! The terminal: the title screen, a game on the full screen or line by line, and a replay.

mod board;
mod disc;
mod game;
mod grid;
mod help;
pub mod lines;
mod move_list;
mod page;
mod replay;
mod screen;
mod signals;
mod theme;
mod title;
mod view;

pub use game::play;
pub use replay::{GameSource, Replay};
pub use screen::is_available;
pub use signals::end_if_signalled;
pub use theme::Theme;
pub use title::{Start, title};
