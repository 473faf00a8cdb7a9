//! The wins that alpha-beta finds at its horizon, with little or no search.

use crate::search::budget::{NodeCounter, OutOfBudget};
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::position::threat::Threat;

/// The most fours in a row that `quick_vcf` tries.
const MAX_QUICK_FOURS: u32 = 12;

impl Position {
    /// In how many moves, counting both sides', the side to move wins, if the shapes alone show it.
    #[inline]
    pub fn static_win(&self) -> Option<i32> {
        let (own, other) = (self.turn(), self.turn().opponent());
        if self.has(own, Threat::Five) {
            Some(1)
        } else if self.faces_four() {
            None
        } else if self.can_make(own, Threat::OpenFour) {
            Some(3)
        } else if self.has(other, Threat::Four) || self.rule().restricts(own) {
            // A counter-four, or a foul in the way, takes a search to judge.
            None
        } else {
            (self.has(own, Threat::FourThree) || self.has(own, Threat::DoubleThree)).then_some(5)
        }
    }

    /// The length of a win by fours that each build on the last. It misses other wins, but is cheap enough for
    /// every leaf of a search.
    #[inline]
    pub fn quick_vcf(&mut self, counter: &mut NodeCounter) -> Result<Option<i32>, OutOfBudget> {
        if self.has(self.turn(), Threat::Four) {
            self.try_fours(None, MAX_QUICK_FOURS, counter)
        } else {
            Ok(None)
        }
    }

    /// Tries the fours in line with the `last` one, with at most `left` to go.
    fn try_fours(
        &mut self,
        last: Option<Cell>,
        left: u32,
        counter: &mut NodeCounter,
    ) -> Result<Option<i32>, OutOfBudget> {
        let own = self.turn();
        let mut fours = [None; 8];
        if self.faces_four() {
            fours[0] = self.blocks().find(|&cell| self.makes(cell, own, Threat::Four));
        } else {
            // Any four may win if its block is forbidden.
            let threat = if self.has(own.opponent(), Threat::PossibleFoul) {
                Threat::Four
            } else {
                Threat::ChainingFour
            };
            let linked = |&cell: &Cell| last.is_none_or(|last| last.is_in_reach_of(cell));
            for (slot, cell) in fours.iter_mut().zip(self.points(own, threat).filter(linked)) {
                *slot = Some(cell);
            }
        }
        for four in fours.into_iter().map_while(|four| four) {
            if !self.is_foul(four, own) {
                counter.tick()?;
                if let Some(length) = self.after(four, |next| next.try_blocks(four, left - 1, counter))? {
                    return Ok(Some(length + 1));
                }
            }
        }
        Ok(None)
    }

    /// The length of the attacker's win after the best block of `four`, if every block loses.
    fn try_blocks(
        &mut self,
        four: Cell,
        left: u32,
        counter: &mut NodeCounter,
    ) -> Result<Option<i32>, OutOfBudget> {
        let mut longest = 2;
        for block in self.blocks() {
            if self.is_foul(block, self.turn()) {
                continue;
            }
            let rest = self.after(block, |next| match next.static_win() {
                None if left > 0 => next.try_fours(Some(four), left, counter),
                known => Ok(known),
            })?;
            let Some(rest) = rest else { return Ok(None) };
            longest = longest.max(rest + 1);
        }
        Ok(Some(longest))
    }
}
