//! Where a replay is, and what its screen remembers between keys.

use std::time::{Duration, Instant};

use super::source::{GameSource, JudgedGame};
use crate::message::replay::ReplayText;
use crate::play::Stones;
use crate::record::Node;
use crate::referee::game_at;
use crate::rules::Game;
use crate::tui::view::View;

pub struct Replay<'a> {
    pub(super) games: &'a mut GameSource,
    pub(super) index: usize,
    pub(super) shown: JudgedGame,
    /// The line of play that is followed, from the root to its end.
    pub(super) line: Vec<Node>,
    /// How many of its moves are on the board.
    pub(super) at: usize,
    pub(super) view: View,
    pub(super) stones: Option<Stones>,
    pub(super) delay: Duration,
    /// When autoplay makes its next move, while it is on.
    pub(super) autoplay: Option<Instant>,
    /// The answer to the last key.
    pub(super) message: Option<ReplayText>,
    /// Whether the cursor's point is explained even if it is legal.
    pub(super) explains: bool,
    pub(super) asks_who_plays: bool,
}

impl Replay<'_> {
    pub(super) fn last(&self) -> usize {
        self.line.len() - 1
    }

    pub(super) fn node(&self) -> Node {
        self.line[self.at]
    }

    pub(super) fn game(&self) -> Game {
        game_at(&self.shown.record, &self.shown.verdict, self.node())
    }

    /// The move on the board and its alternatives.
    pub(super) fn siblings(&self) -> Vec<Node> {
        let record = &self.shown.record;
        record.parent(self.node()).into_iter().flat_map(|parent| record.children(parent)).collect()
    }
}
