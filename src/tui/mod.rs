//! The full-screen terminal: the title screen, a game, and a replay.

mod board;
mod disc;
mod game;
mod grid;
mod move_list;
mod page;
mod replay;
mod screen;
mod theme;
mod title;
mod view;

pub use game::play;
pub use replay::{GameSource, JudgedGame, Replay};
pub use screen::{end_if_signalled, is_available};
pub use theme::Theme;
pub use title::{Start, title};
