//! A referee and game-record toolkit for gomoku and renju.

// Parts of the library's inside serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod rules;
