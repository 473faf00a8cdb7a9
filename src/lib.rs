//! A referee and game-record toolkit for gomoku and renju.

// Parts of the library's inside serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod format;
pub mod record;
pub mod referee;
pub mod rules;
pub mod search;

#[cfg(feature = "cli")]
mod arena;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod collection;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod review;
#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
