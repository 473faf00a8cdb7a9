//! The rules read literally, with no care for speed.

use std::collections::{BTreeSet, HashMap};

use gomoku::rules::{Color, Foul, Rule};

type Cell = (i32, i32);
const DIRECTIONS: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Book {
    pub size: i32,
    pub stones: HashMap<Cell, Color>,
}

fn along(cell: Cell, direction: Cell, steps: i32) -> Cell {
    (cell.0 + direction.0 * steps, cell.1 + direction.1 * steps)
}

impl Book {
    fn is_empty(&self, cell: Cell) -> bool {
        (0..self.size).contains(&cell.0)
            && (0..self.size).contains(&cell.1)
            && !self.stones.contains_key(&cell)
    }

    fn with(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.stones.insert(cell, Color::Black);
        next
    }

    /// The unbroken row through a cell, counting that cell as this colour.
    fn row(&self, cell: Cell, direction: Cell, color: Color) -> Vec<Cell> {
        let reach = |sign: i32| {
            (1..).take_while(|&k| self.stones.get(&along(cell, direction, sign * k)) == Some(&color)).count()
                as i32
        };
        (-reach(-1)..=reach(1)).map(|k| along(cell, direction, k)).collect()
    }

    pub fn wins(&self, cell: Cell, color: Color, rule: Rule) -> bool {
        DIRECTIONS.iter().any(|&direction| {
            let row = self.row(cell, direction, color);
            let boxed_in = [along(row[0], direction, -1), along(row[row.len() - 1], direction, 1)]
                .iter()
                .all(|end| self.stones.get(end) == Some(&color.opponent()));
            match (rule, color) {
                (Rule::Freestyle, _) | (Rule::Renju, Color::White) => row.len() >= 5,
                (Rule::Caro, _) => row.len() == 5 && !boxed_in,
                (Rule::CaroOverline, _) => row.len() > 5 || (row.len() == 5 && !boxed_in),
                _ => row.len() == 5,
            }
        })
    }

    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        if self.wins(cell, Color::Black, Rule::Renju) {
            return None;
        }
        if DIRECTIONS.iter().any(|&direction| self.row(cell, direction, Color::Black).len() > 5) {
            return Some(Foul::Overline);
        }
        let after = self.with(cell);
        let free_along =
            |direction| (-4..=4).map(move |k| along(cell, direction, k)).filter(|&at| after.is_empty(at));
        let mut fours = BTreeSet::new();
        for direction in DIRECTIONS {
            for fifth in free_along(direction) {
                let row = after.row(fifth, direction, Color::Black);
                if row.len() == 5 && row.contains(&cell) {
                    fours.insert(row.into_iter().filter(|&stone| stone != fifth).collect::<Vec<_>>());
                }
            }
        }
        if fours.len() >= 2 {
            return Some(Foul::DoubleFour);
        }
        let extends = |direction, next| {
            let row = after.row(next, direction, Color::Black);
            row.len() == 4
                && row.contains(&cell)
                && [along(row[0], direction, -1), along(row[3], direction, 1)].iter().all(|&end| {
                    after.is_empty(end) && after.with(next).row(end, direction, Color::Black).len() == 5
                })
                && !after.wins(next, Color::Black, Rule::Renju)
                && after.foul(next).is_none()
        };
        let threes = DIRECTIONS
            .iter()
            .filter(|&&direction| free_along(direction).any(|next| extends(direction, next)));
        (threes.count() >= 2).then_some(Foul::DoubleThree)
    }
}
