//! What a person can type.

use std::path::PathBuf;
use std::str::FromStr;

use super::Choice;
use crate::rules::{Move, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    Choose(Choice),
    Undo,
    Redo,
    Resign,
    Forfeit,
    /// Offers a draw, or accepts one.
    Draw,
    Accept,
    Decline,
    Claim,
    Hint,
    Why(Point),
    Save {
        path: Option<PathBuf>,
        overwrite: bool,
    },
    Restart,
    // These are for whatever shows the game.
    Board,
    Numbers,
    Help,
    Quit,
}

/// Each command and what it does, for the help.
pub const COMMANDS: &[(&str, &str)] = &[
    ("h8", "put a stone on a point"),
    ("pass", "pass; two passes in a row draw"),
    ("undo, redo", "take a move back, or make it again"),
    ("hint", "ask the computer for a move"),
    ("why h8", "explain whether a point is forbidden to Black"),
    ("claim", "as White, claim Black's foul (--fouls claim)"),
    ("black, white, add", "in a swap opening, take a colour or add two stones"),
    ("draw", "offer a draw; the answer is accept or decline"),
    ("resign, forfeit", "give the game up"),
    ("restart, again", "start a new game; this one stays saved"),
    ("save [FILE]", "save now, and from now on to FILE"),
    ("board, numbers", "show the board; turn move numbers on or off"),
    ("help, quit", "show this; leave"),
];

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_ascii_lowercase(), rest.trim());
        let unknown = || {
            let shown: String = line.chars().take(40).collect();
            format!("\"{shown}\" is not a point or a command. Type one point, such as h8, or help.")
        };
        Ok(match word.as_str() {
            "save" => Self::Save { path: (!rest.is_empty()).then(|| rest.into()), overwrite: false },
            "why" => Self::Why(rest.parse().map_err(|_| "Name the point, as in: why h8")?),
            _ if !rest.is_empty() => return Err(unknown()),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "resign" => Self::Resign,
            "forfeit" => Self::Forfeit,
            "draw" => Self::Draw,
            "accept" | "yes" | "y" => Self::Accept,
            "decline" | "no" | "n" => Self::Decline,
            "claim" => Self::Claim,
            "hint" => Self::Hint,
            "restart" | "again" => Self::Restart,
            "board" => Self::Board,
            "numbers" => Self::Numbers,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => word.parse().map(Self::Move).or(word.parse().map(Self::Choose)).map_err(|_| unknown())?,
        })
    }
}
