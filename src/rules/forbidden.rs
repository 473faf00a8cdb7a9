//! Renju's forbidden moves (RIF rules, sections 3 and 9).

use super::word::words;
use super::{Board, Color, Direction, Point, Rule};

/// Why a move is forbidden to Black. A move that is several of these counts as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours at once.
    DoubleFour,
    /// Two or more threes at once.
    DoubleThree,
}

words!(Foul { "overline" => Overline, "double-four" => DoubleFour, "double-three" => DoubleThree });

impl Board {
    /// The foul that Black would make by playing on a free point under renju.
    #[inline]
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.is_free(point) && self.foul_filter(point, Color::Black).may_be_foul() {
            self.exact_foul(point)
        } else {
            None
        }
    }

    /// Every point forbidden to Black under renju.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.crowded_points(Color::Black).filter_map(|point| Some((point, self.foul(point)?)))
    }

    /// The full test, for a Black stone on the point or imagined there.
    pub(super) fn exact_foul(&self, point: Point) -> Option<Foul> {
        let windows = Direction::ALL.map(|direction| self.window(point, Color::Black, direction));
        let lengths = windows.map(|window| window.row().count_ones());
        if lengths.contains(&5) {
            return None;
        }
        if lengths.iter().any(|&length| length > 5) {
            return Some(Foul::Overline);
        }
        if windows.iter().map(|window| window.exact_fours()).sum::<u32>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        let extensions = windows.map(|window| window.straight_four_cells());
        let candidates = extensions.iter().filter(|&&cells| cells != 0).count();
        (candidates >= 2 && self.has_two_threes(point, extensions, candidates)).then_some(Foul::DoubleThree)
    }

    /// A three counts only if the move that makes its straight four is legal, so the foul test recurses.
    fn has_two_threes(&self, point: Point, extensions: [u32; 4], mut candidates: usize) -> bool {
        let mut after = self.clone();
        after.put(point, Color::Black);
        let playable =
            |next: Point| !after.wins_at(next, Color::Black, Rule::Renju) && after.foul(next).is_none();
        let mut threes = 0;
        let lines = Direction::ALL.into_iter().zip(extensions);
        for (direction, cells) in lines.filter(|&(_, cells)| cells != 0) {
            if self.cells(point, direction, cells).any(playable) {
                threes += 1;
            } else {
                candidates -= 1;
            }
            if threes >= 2 || candidates < 2 {
                break;
            }
        }
        threes >= 2
    }
}
