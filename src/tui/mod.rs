//! The full-screen terminal: the title screen, a game, and a replay.

mod board;
mod disc;
mod game;
mod grid;
mod look;
mod page;
mod replay;
mod scoresheet;
mod screen;
mod title;
mod view;

pub use game::play;
pub use look::Look;
pub use replay::{Reel, Replay, Showing};
pub use screen::{end_if_signalled, is_available};
pub use title::{Start, title};
