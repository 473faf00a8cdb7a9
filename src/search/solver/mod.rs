//! The solver, which proves forced wins: by fours in `vcf`, and by threes and fours in `vct`.

pub(crate) mod vcf;
mod vct;

use std::fmt;

use self::vcf::{Vcf, drop_needless_fours};
use self::vct::{Graph, Vct};
use crate::rules::word::words;
use crate::rules::{Board, Color, Point, Rule};
use crate::search::budget::{Budget, NodeCounter, OutOfBudget};
use crate::search::position::Position;
use crate::search::position::cell::Cell;

/// What the attacker may force the play with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Threats {
    /// Fours alone: a VCF.
    Fours,
    /// Also any move after which the attacker would have a VCF if the defender passed: a VCT.
    ThreesAndFours,
}

words!(Threats { "vcf" => Fours, "vct" => ThreesAndFours });

/// Whether there is a forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// There is. The moves alternate from the attacker's, up to the five or to Black's forbidden move.
    /// Where the defender has a choice the line shows one defence, and it need not be the shortest win.
    Win(Vec<Point>),
    /// It is proved that there is none with this kind of threat.
    None,
    /// The budget, or the search's memory limit, was reached.
    Unknown,
}

impl Answer {
    /// The word used in reports: `win`, `none` or `unknown`.
    pub const fn as_str(&self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::None => "none",
            Self::Unknown => "unknown",
        }
    }

    /// The winning line; empty unless there is a win.
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Win(line) => line,
            Self::None | Self::Unknown => &[],
        }
    }
}

/// An answer, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether there is a forced win.
    pub answer: Answer,
    /// The positions visited; a four and its block count as one.
    pub nodes: u64,
}

/// Finds forced wins. It keeps its memory from one position to the next, but no answer depends on an earlier one.
#[derive(Default)]
pub struct Solver {
    vcf: Vcf,
    graph: Graph,
}

impl Solver {
    /// A solver that has yet to allocate anything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks for a forced win for `attacker`, who is to move. A board with a winning row on it has none.
    ///
    /// A win by fours alone is preferred, whatever the threats allowed.
    pub fn solve(
        &mut self,
        board: &Board,
        rule: Rule,
        attacker: Color,
        threats: Threats,
        budget: &Budget,
    ) -> Solution {
        if board.stones().any(|(point, color)| board.wins_at(point, color, rule)) {
            return Solution { answer: Answer::None, nodes: 0 };
        }
        let mut counter = NodeCounter::start(budget);
        let answer = match self.search(&mut Position::new(board, rule, attacker), threats, &mut counter) {
            Ok(Some(line)) => Answer::Win(line.into_iter().map(Cell::point).collect()),
            Ok(None) => Answer::None,
            Err(OutOfBudget) => Answer::Unknown,
        };
        Solution { answer, nodes: counter.nodes() }
    }

    fn search(
        &mut self,
        position: &mut Position,
        threats: Threats,
        counter: &mut NodeCounter,
    ) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        self.vcf.clear();
        if self.vcf.wins(position, counter)? {
            let mut line = self.vcf.line().collect();
            drop_needless_fours(position, &mut line);
            return Ok(Some(line));
        }
        match threats {
            Threats::Fours => Ok(None),
            Threats::ThreesAndFours => {
                Vct::new(&mut self.graph, &mut self.vcf, counter, position.turn()).solve(position)
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
