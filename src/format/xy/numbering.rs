//! The numbers in a table's column `move`: from 1 or from 0, and one a move or one a pair.

use crate::rules::Color;

/// The schemes that every number so far has fitted: the first number, and the moves to each.
pub(super) struct Numbering(Vec<(i32, i32)>);

impl Numbering {
    pub fn new() -> Self {
        Self(vec![(1, 1), (0, 1), (1, 2), (0, 2)])
    }

    /// Takes the number of the move after `played` others. Fails once in a game, with the number that was due.
    pub fn check(&mut self, written: i32, played: usize, first: Color) -> Result<(), i32> {
        let due = |(start, moves): (i32, i32), played: usize| start + played as i32 / moves;
        let Some(&likeliest) = self.0.first() else { return Ok(()) };
        // Where White starts, a pair may yet begin with Black's move.
        self.0.retain(|&scheme| {
            written == due(scheme, played)
                || (first == Color::White && scheme.1 == 2 && written == due(scheme, played + 1))
        });
        if self.0.is_empty() { Err(due(likeliest, played)) } else { Ok(()) }
    }
}
