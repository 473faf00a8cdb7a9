//! What the lines round a grid say about whose turn it is.

use super::cells::Cell;
use crate::format::infer::boundary::known_header;
use crate::format::infer::other_lines::{OtherLine, Place};
use crate::format::text::phrase;
use crate::format::text::vocabulary::{self, Meaning};
use crate::rules::Color;

#[derive(Clone, Copy, Default)]
pub(in crate::format) struct Turn {
    /// The side that a problem's title gives the move to.
    pub(super) problem: Option<Color>,
    /// The cell of the player who began, and of the one who is to move.
    pub(super) began: Option<Cell>,
    pub(super) next: Option<Cell>,
    /// Whether a grid that is printed twice stands for a pass, as in the frames of `replay`.
    pub(super) repeats_pass: bool,
}

impl Turn {
    pub(in crate::format::infer) fn of(lines: &[OtherLine]) -> Self {
        let mut turn = Self::default();
        for line in lines {
            if let Some((label, value)) = line.text.split_once([':', '：', '=']) {
                let words = vocabulary::words_of_name(label).flatten();
                let meanings = Vec::from_iter(words.chain(vocabulary::of_whole_name(label)));
                let cell_under = |meaning: Meaning| meanings.contains(&meaning).then(|| Cell::only(value))?;
                turn.began = turn.began.or(cell_under(Meaning::First));
                turn.next = turn.next.or(cell_under(Meaning::Next));
            }
            if line.place == Place::Line && line.moves_above == 0 && known_header(line.text).is_none() {
                turn.problem = turn.problem.or(phrase::side_to_move(line.text));
            }
        }
        turn
    }
}
