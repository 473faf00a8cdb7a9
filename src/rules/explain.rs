//! The evidence for a ruling on one Black move under renju.

use std::fmt;

use super::line::ends;
use super::{Board, Color, Direction, Foul, Point, Rule, Window};

/// Every shape that a Black stone on a point makes, true or false.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Explanation {
    pub point: Point,
    pub foul: Option<Foul>,
    pub fives: Vec<Vec<Point>>,
    pub overlines: Vec<Vec<Point>>,
    pub fours: Vec<Four>,
    pub threes: Vec<Three>,
}

/// Four stones with room for a fifth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Four {
    pub stones: Vec<Point>,
    /// Where one more stone fills the row.
    pub fifths: Vec<Point>,
    /// False when the filled row would be an overline.
    pub is_true: bool,
}

/// Three stones that one more turns into four in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Three {
    pub stones: Vec<Point>,
    /// Each point that makes four in a row, and the obstacle if that four is not straight.
    pub extensions: Vec<(Point, Option<Obstacle>)>,
}

/// Why a point does not turn a three into a straight four.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Obstacle {
    /// The four would touch the edge.
    Edge,
    /// The four would touch this White stone.
    Blocked(Point),
    /// A stone on this end of the four would make an overline.
    OverlineEnd(Point),
    /// The point makes this five, so no straight four ever arises.
    Five(Vec<Point>),
    /// The point is itself forbidden.
    Forbidden(Box<Explanation>),
}

/// How many true fours and threes a move makes. It is shown as players write it: "4-4-3".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    pub fours: usize,
    pub threes: usize,
}

impl Fork {
    /// Whether it has a double-four or a double-three.
    pub const fn is_double(self) -> bool {
        self.fours >= 2 || self.threes >= 2
    }
}

impl fmt::Display for Fork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[vec!["4"; self.fours], vec!["3"; self.threes]].concat().join("-"))
    }
}

impl Three {
    /// A point that makes the straight four, if this is a true three.
    pub fn straight_four_at(&self) -> Option<Point> {
        self.extensions.iter().find(|(_, obstacle)| obstacle.is_none()).map(|&(point, _)| point)
    }
}

impl Explanation {
    /// Explains a Black stone on a point of the board, whether it is there yet or not.
    pub fn new(board: &Board, point: Point) -> Self {
        let mut after = board.clone();
        after.put(point, Color::Black);
        let row = |direction| after.row(point, Color::Black, direction);
        let lengths = Direction::ALL.map(|direction| (direction, row(direction).count()));
        let directions = |fits: fn(usize) -> bool| {
            lengths.into_iter().filter(move |&(_, length)| fits(length)).map(|(direction, _)| direction)
        };
        let rows_of = |fits| directions(fits).map(|direction| row(direction).collect()).collect();
        let mut explanation = Self {
            point,
            foul: after.exact_foul(point),
            fives: rows_of(|length| length == 5),
            overlines: rows_of(|length| length > 5),
            fours: Vec::new(),
            threes: Vec::new(),
        };
        for direction in directions(|length| length < 5) {
            let line = Line {
                board: &after,
                point,
                direction,
                window: after.window(point, Color::Black, direction),
            };
            let fours = line.fours();
            if fours.is_empty() {
                explanation.threes.extend(line.three());
            }
            explanation.fours.extend(fours);
        }
        explanation
    }

    pub fn fork(&self) -> Fork {
        Fork {
            fours: self.fours.iter().filter(|four| four.is_true).count(),
            threes: self.threes.iter().filter(|three| three.straight_four_at().is_some()).count(),
        }
    }

    /// The move's name in reports: "3-3", "4-3", "4-4-3", "overline and 4-4"; empty if it makes nothing.
    pub fn name(&self) -> String {
        let fork = self.fork();
        if !self.fives.is_empty() {
            "five".into()
        } else if self.overlines.is_empty() {
            fork.to_string()
        } else if fork.is_double() {
            format!("overline and {fork}")
        } else {
            "overline".into()
        }
    }
}

/// One line through the new stone, which is on the board.
struct Line<'a> {
    board: &'a Board,
    point: Point,
    direction: Direction,
    window: Window,
}

impl Line<'_> {
    fn points(&self, mask: u32) -> Vec<Point> {
        self.board.cells(self.point, self.direction, mask).collect()
    }

    fn first_point(&self, mask: u32) -> Option<Point> {
        self.board.cells(self.point, self.direction, mask).next()
    }

    fn fours(&self) -> Vec<Four> {
        let own = self.window.own;
        let exact = self.window.exact_fours() > 0;
        let mut fours: Vec<Four> = Vec::new();
        // A false four is worth reporting only on a line with no true one.
        for run in self.window.one_short_of(5).filter(|&run| !exact || ends(run) & own == 0) {
            let stones = self.points(run & own);
            let fifths = self.points(run & !own);
            match fours.last_mut() {
                Some(four) if four.stones == stones => four.fifths.extend(fifths),
                Some(four) if four.fifths == fifths => {}
                _ => fours.push(Four { stones, fifths, is_true: exact }),
            }
        }
        fours
    }

    fn three(&self) -> Option<Three> {
        let own = self.window.own;
        let mut stones = 0;
        let mut extensions = Vec::new();
        for run in self.window.one_short_of(4).filter(|&run| ends(run) & own == 0) {
            let next = self.first_point(run & !own)?;
            let obstacle = self.obstacle(run, next);
            if obstacle.is_none() {
                return Some(Three { stones: self.points(run & own), extensions: vec![(next, None)] });
            }
            stones |= run & own;
            extensions.push((next, obstacle));
        }
        (stones != 0).then(|| Three { stones: self.points(stones), extensions })
    }

    fn obstacle(&self, run: u32, next: Point) -> Option<Obstacle> {
        let Window { own, opposing, empty } = self.window;
        if let Some(stone) = self.first_point(ends(run) & opposing) {
            return Some(Obstacle::Blocked(stone));
        }
        if ends(run) & !empty != 0 {
            return Some(Obstacle::Edge);
        }
        let beyond = ends(run | ends(run)) & own;
        if let Some(end) = self.first_point(ends(run) & ends(beyond)) {
            return Some(Obstacle::OverlineEnd(end));
        }
        if self.board.wins_at(next, Color::Black, Rule::Renju) {
            let mut won = self.board.clone();
            won.put(next, Color::Black);
            return Some(Obstacle::Five(won.winning_row(next, Rule::Renju).collect()));
        }
        self.board.foul(next).map(|_| Obstacle::Forbidden(Box::new(Explanation::new(self.board, next))))
    }
}
