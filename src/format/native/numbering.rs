//! Move numbers, which are optional but show a lost move when they are there.

use crate::rules::Color;

/// A number before a move.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    /// Written as `3...`, for the second move of a pair.
    pub continues: bool,
}

/// The schemes that every number so far has fitted.
pub(super) struct Numbering {
    /// A number a move; a number a pair; and a number a pair that starts with Black, where White moves first.
    fits: [bool; 3],
    last: usize,
}

impl Numbering {
    pub const fn new() -> Self {
        Self { fits: [true; 3], last: 0 }
    }

    /// Takes the number written before a move. Fails once in a game, with the number that was due.
    #[inline(always)]
    pub fn check(
        &mut self,
        number: Number,
        due: usize,
        first: Color,
        starts_variation: bool,
    ) -> Result<(), usize> {
        // Once pairs are ruled out, one comparison is enough.
        if (self.fits == [true, false, false]) & (number.value == due) {
            return Ok(());
        }
        let may_be_second = number.continues || starts_variation || number.value == self.last || due == 1;
        let in_pairs = |due: usize| number.value == due.div_ceil(2) && (due % 2 == 1 || may_be_second);
        let fitted = self.fits;
        self.fits = [
            fitted[0] && number.value == due,
            fitted[1] && in_pairs(due),
            fitted[2] && first == Color::White && in_pairs(due + 1),
        ];
        self.last = number.value;
        if self.fits.contains(&true) || !fitted.contains(&true) {
            return Ok(());
        }
        Err(if fitted[0] { due } else { due.div_ceil(2) })
    }
}
