//! Short forcing play: the blocks of a four, and the wins that need little or no search.

use super::Position;
use super::cell::Cell;
use super::patterns::Threat;
use super::shape::Shape;
use crate::rules::{Color, Direction, Rule};
use crate::search::budget::{NodeCounter, OutOfBudget};

/// The moves that stop a four: the point of the five, and under caro the ends of its row.
pub(crate) type Blocks = std::iter::Flatten<std::array::IntoIter<Option<Cell>, 3>>;

/// The most fours in a row that [`Position::quick_vcf`] tries.
const MAX_QUICK_FOURS: u32 = 12;

impl Position {
    /// Whether the side to move must stop a five.
    #[inline]
    pub fn faces_four(&self) -> bool {
        self.has(self.turn().opponent(), Threat::Five)
    }

    /// Whether a five can be undone by stones at both its ends.
    pub(crate) fn is_caro(&self) -> bool {
        matches!(self.rule(), Rule::Caro | Rule::CaroOverline)
    }

    /// Every move after which the opponent has no five to make, fouls included.
    #[inline]
    pub(crate) fn blocks(&mut self) -> Blocks {
        let attacker = self.turn().opponent();
        let five = self.points(attacker, Threat::Five).next();
        let blocks = match five {
            Some(five) if self.is_caro() => self.caro_blocks(five, attacker),
            _ => [five.filter(|_| self.count(attacker, Threat::Five) == 1), None, None],
        };
        blocks.into_iter().flatten()
    }

    fn caro_blocks(&mut self, five: Cell, attacker: Color) -> [Option<Cell>; 3] {
        let [behind, ahead] = self.ends(five, attacker, Shape::Five);
        [Some(five), behind, ahead]
            .map(|cell| cell.filter(|&cell| !self.after(cell, |next| next.has(attacker, Threat::Five))))
    }

    /// The empty ends of the unbroken row that a stone would be part of, on a line where it makes this shape.
    pub(crate) fn ends(&self, cell: Cell, color: Color, shape: Shape) -> [Option<Cell>; 2] {
        let shapes = self.shapes(cell, color);
        let direction = Direction::ALL.into_iter().find(|&direction| shapes[direction as usize] == shape);
        [-1, 1].map(|way| {
            let direction = direction?;
            let mut along = (1..=5).map(|steps| cell.step(direction, way * steps));
            along.find(|&next| !self.has_stone(next, color)).filter(|&end| self.is_empty(end))
        })
    }

    /// The points on which a colour may lawfully make a threat.
    #[inline]
    pub(crate) fn lawful(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.points(color, threat).filter(move |&cell| !self.is_foul(cell, color))
    }

    /// Whether a colour may lawfully make one of the counted threats.
    #[inline]
    pub fn can_make(&self, color: Color, threat: Threat) -> bool {
        self.has(color, threat)
            && (!self.has(color, Threat::PossibleFoul) || self.lawful(color, threat).next().is_some())
    }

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
    pub(crate) fn quick_vcf(&mut self, counter: &mut NodeCounter) -> Result<Option<i32>, OutOfBudget> {
        if self.has(self.turn(), Threat::Four) {
            self.chain(None, MAX_QUICK_FOURS, counter)
        } else {
            Ok(None)
        }
    }

    fn chain(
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
                if let Some(length) = self.after(four, |next| next.answer_chain(four, left - 1, counter))? {
                    return Ok(Some(length + 1));
                }
            }
        }
        Ok(None)
    }

    fn answer_chain(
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
                None if left > 0 => next.chain(Some(four), left, counter),
                known => Ok(known),
            })?;
            let Some(rest) = rest else { return Ok(None) };
            longest = longest.max(rest + 1);
        }
        Ok(Some(longest))
    }
}
