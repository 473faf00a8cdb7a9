//! Forcing play: the blocks of a four, and the threats that can legally be made.

use super::Position;
use super::cell::Cell;
use super::shape::Shape;
use super::threat::Threat;
use crate::rules::{Color, Direction, Rule};

/// The moves that stop a four: the point of the five, and under caro the ends of its row.
pub(crate) type Blocks = std::iter::Flatten<std::array::IntoIter<Option<Cell>, 3>>;

impl Position {
    /// Whether the side to move must stop a five.
    #[inline]
    pub fn faces_four(&self) -> bool {
        self.has(self.turn().opponent(), Threat::Five)
    }

    /// Whether stones at both ends of a five stop it from winning.
    pub fn is_caro(&self) -> bool {
        matches!(self.rule(), Rule::Caro | Rule::CaroOverline)
    }

    /// Every move after which the opponent has no five to make, fouls included.
    #[inline]
    pub fn blocks(&mut self) -> Blocks {
        let attacker = self.turn().opponent();
        let five = self.points(attacker, Threat::Five).next();
        let blocks = match five {
            Some(five) if self.is_caro() => self.caro_blocks(five, attacker),
            Some(five) if self.count(attacker, Threat::Five) == 1 => [Some(five), None, None],
            _ => [None; 3],
        };
        blocks.into_iter().flatten()
    }

    fn caro_blocks(&mut self, five: Cell, attacker: Color) -> [Option<Cell>; 3] {
        let [behind, ahead] = self.ends(five, attacker, Shape::Five);
        [Some(five), behind, ahead]
            .map(|cell| cell.filter(|&cell| !self.after(cell, |next| next.has(attacker, Threat::Five))))
    }

    /// The empty ends of the unbroken row that a stone would be part of, on a line where it makes this shape.
    pub fn ends(&self, cell: Cell, color: Color, shape: Shape) -> [Option<Cell>; 2] {
        let shapes = self.shapes(cell, color);
        let direction = Direction::ALL.into_iter().find(|&direction| shapes[direction as usize] == shape);
        [-1, 1].map(|way| {
            let direction = direction?;
            let mut along = (1..=5).map(|steps| cell.step(direction, way * steps));
            along.find(|&next| !self.has_stone(next, color)).filter(|&end| self.is_empty(end))
        })
    }

    /// The points on which a colour may legally make a threat.
    #[inline]
    pub fn legal_points(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.points(color, threat).filter(move |&cell| !self.is_foul(cell, color))
    }

    /// Whether a colour may legally make one of the counted threats.
    #[inline]
    pub fn can_make(&self, color: Color, threat: Threat) -> bool {
        self.has(color, threat)
            && (!self.has(color, Threat::PossibleFoul) || self.legal_points(color, threat).next().is_some())
    }
}
