//! Guesses that steer the search by threats: how hard a position is to win, and how unlikely a move is to win it.
//!
//! No answer depends on them. The numbers were tuned together on composed problems.

use std::array::from_fn;
use std::collections::HashMap;

use crate::rules::{Color, Direction, Rule};
use crate::search::ordering::MoveOrdering;
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::position::patterns::{PatternTable, PerRule};
use crate::search::position::shape::Shape;
use crate::search::position::threat::Threat;
use crate::search::weights::{self, Column, SITUATION, WEIGHT_SCALE, weight_set};

/// A position with at least this estimate gets the lowest proof number.
const EASY_VALUE: i32 = 580;
/// The lowest proof number.
const EASY_PROOF: u32 = 14;

// Added to the estimate:
/// For each point that makes an open three.
const OPEN_THREE_VALUE: i32 = 10;
/// For each point that makes a threat with an open two or better across it.
const CROSSING_VALUE: i32 = 19;

// Subtracted from the estimate:
/// For each four that the defender can make.
const COUNTER_FOUR_VALUE: i32 = 17;
/// For each move since the start.
const MOVE_VALUE: i32 = 20;
/// After a four.
const SPENT_FOUR_VALUE: i32 = 50;

// Added to a move's cost:
/// If the move shares no line with the attacker's last stone.
const UNRELATED_COST: i32 = 8;
/// The same, when that stone made a four.
const UNRELATED_TO_FOUR_COST: i32 = 64;
/// For a four that builds nothing on another line.
const LONE_FOUR_COST: i32 = 14;
/// For a three that is not open.
const CLOSED_THREE_COST: i32 = 15;

// Subtracted from a move's cost:
/// For each open two or better.
const OPEN_LINE_BONUS: i32 = 10;
/// For sharing a line with the attacker's stone before last.
const EARLIER_STONE_BONUS: i32 = 8;
/// For helping a four; see [`Helpers`].
const HELPER_BONUS: i32 = 12;
/// If the move has won before, after the same threat and defence.
const COUNTERMOVE_BONUS: i32 = 36;
/// If it is the move that last won at this depth.
const KILLER_BONUS: i32 = 14;

/// The attacker's play on the way to a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Attack {
    /// The attacker's last move that was not a forced block.
    pub threat: Option<Cell>,
    /// Whether the defender's last move blocked a four.
    pub was_four: bool,
    /// The moves of both sides since the start of the search.
    pub depth: u16,
}

impl Attack {
    /// The attack after a move in this position. `attacks` says whether the attacker makes the move.
    pub fn after(self, position: &Position, cell: Cell, attacks: bool) -> Self {
        let depth = self.depth + 1;
        match (attacks, position.faces_four()) {
            (true, false) => Self { threat: Some(cell), depth, ..self },
            (true, true) => Self { depth, ..self },
            (false, was_four) => Self { was_four, depth, ..self },
        }
    }
}

/// The moves that have won so far.
pub(super) struct History {
    /// By the threat and the defence before it.
    countermoves: HashMap<[Option<usize>; 2], Cell>,
    wins: Vec<u32>,
}

impl History {
    pub fn new() -> Self {
        Self { countermoves: HashMap::new(), wins: vec![0; CELLS] }
    }

    pub fn add(&mut self, position: &Position, attack: Attack, winner: Cell) {
        self.countermoves.insert(last_exchange(position, attack), winner);
        self.wins[winner.index()] = self.wins[winner.index()].saturating_add(1);
    }

    /// A function that gives the cost of each of the attacker's moves. Only differences of costs mean anything.
    pub fn costs(
        &self,
        position: &Position,
        attack: Attack,
        killer: Option<Cell>,
        helpers: &Helpers,
    ) -> impl Fn(Cell) -> i32 {
        let rank = MoveOrdering::of(position.rule()).attack_ranker(position);
        let countermove = self.countermoves.get(&last_exchange(position, attack)).copied();
        move |cell| {
            let doublings = self.wins[cell.index()].saturating_add(1).ilog2() as i32;
            shape_cost(position, attack, cell)
                - rank(cell) / 8
                - HELPER_BONUS * i32::from(helpers.contains(cell))
                - COUNTERMOVE_BONUS * i32::from(countermove == Some(cell))
                - KILLER_BONUS * i32::from(killer == Some(cell))
                - doublings * 2 / 3
        }
    }
}

fn last_exchange(position: &Position, attack: Attack) -> [Option<usize>; 2] {
    [attack.threat, position.played(0)].map(|cell| cell.map(Cell::index))
}

/// What a move costs for the lines that it builds.
///
/// A move that does not use the attacker's last stone costs more, since it could have been played earlier.
fn shape_cost(position: &Position, attack: Attack, cell: Cell) -> i32 {
    let shapes = position.shapes(cell, position.turn());
    let uses =
        |stone: Cell| matches!(stone.line_to(cell), Some((line, ..5)) if shapes[line as usize] >= Shape::Two);
    let own = match shapes.into_iter().max() {
        Some(Shape::Three) => CLOSED_THREE_COST,
        Some(Shape::Four) if count(shapes, Shape::Two) == 1 => LONE_FOUR_COST,
        _ => 0,
    };
    let unrelated = if attack.was_four { UNRELATED_TO_FOUR_COST } else { UNRELATED_COST };
    own + unrelated * i32::from(!position.played(1).is_none_or(uses))
        - EARLIER_STONE_BONUS * i32::from(position.played(3).is_some_and(uses))
        - OPEN_LINE_BONUS * count(shapes, Shape::NarrowTwo)
}

/// In how many directions there is this shape or a better one.
fn count(shapes: [Shape; 4], least: Shape) -> i32 {
    shapes.into_iter().map(|shape| i32::from(shape >= least)).sum()
}

/// The points where a stone would let one of the mover's fours be followed by another four.
///
/// Nearly every threat other than a three is on such a point.
pub(super) struct Helpers([bool; CELLS]);

impl Helpers {
    /// Looks at the fours that can be made now, and after up to `chained` fours that lead to more.
    pub fn of(position: &mut Position, mut chained: u32) -> Self {
        let mut helpers = Self([false; _]);
        if !position.faces_four() {
            helpers.add_fours(position, None, &mut chained);
        }
        helpers
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }

    fn add_fours(&mut self, position: &mut Position, last: Option<Cell>, chained: &mut u32) {
        let own = position.turn();
        let follows = |four: &Cell| last.is_none_or(|last| last.is_in_reach_of(*four));
        for four in position.points(own, Threat::Four).filter(follows).collect::<Vec<_>>() {
            self.add_lines_across(position, four);
            if *chained > 0 && position.makes(four, own, Threat::ChainingFour) {
                *chained -= 1;
                position.after(four, |next| {
                    if let Some(block) = next.blocks().next() {
                        next.after(block, |next| self.add_fours(next, Some(four), chained));
                    }
                });
            }
        }
    }

    fn add_lines_across(&mut self, position: &Position, four: Cell) {
        let shape = |cell, line: Direction| position.shapes(cell, position.turn())[line as usize];
        let has_two_or_three = |&line: &Direction| (Shape::Two..Shape::Four).contains(&shape(four, line));
        for line in Direction::ALL.into_iter().filter(has_two_or_three) {
            for cell in (-4..=4).map(|steps| four.step(line, steps)) {
                self.0[cell.index()] |= position.is_empty(cell) && shape(cell, line) >= Shape::Two;
            }
        }
    }
}

/// The proof number of a position that has not been searched, with the attacker to move: the worse the estimate, the
/// higher.
pub(super) fn proof_number(position: &Position, attack: Attack) -> u32 {
    let own = position.turn();
    let other = position.turn().opponent();
    let values = point_values(position.rule());
    let worth = |cell| {
        values.get(position.pattern(cell, own), own)[0] - values.get(position.pattern(cell, other), other)[1]
    };
    let points: i32 = position.empty_cells().map(worth).sum();
    let value = (points + situation_values(position.rule())[own as usize][weights::situation(position)])
        / WEIGHT_SCALE
        - COUNTER_FOUR_VALUE * position.count(other, Threat::Four) as i32
        - MOVE_VALUE * i32::from(attack.depth.saturating_sub(1))
        - SPENT_FOUR_VALUE * i32::from(attack.was_four);
    let shortfall = (EASY_VALUE - value).clamp(0, 8_000) as u32;
    EASY_PROOF + shortfall * shortfall.isqrt() / 350
}

/// By the colour to move: what each set of threats that can be made is worth to it.
fn situation_values(rule: Rule) -> &'static [[i32; 1 << SITUATION.len()]; 2] {
    static TABLES: PerRule<[[i32; 1 << SITUATION.len()]; 2]> = PerRule::new();
    let value = |situation, color| {
        weights::sum(weights::situation_terms(situation), weight_set(rule, color), Column::Moving)
    };
    TABLES.get(rule, || Color::BOTH.map(|color| from_fn(|situation| value(situation, color))))
}

/// What an empty point is worth to the attacker, and to the defender.
fn point_values(rule: Rule) -> &'static PatternTable<[i32; 2]> {
    static TABLES: PerRule<PatternTable<[i32; 2]>> = PerRule::new();
    let value = |shapes: [Shape; 4], color| {
        let worth = |column| weights::point_sum(shapes, weight_set(rule, color), column);
        let crosses = count(shapes, Shape::OpenThree) >= 1 && count(shapes, Shape::NarrowTwo) >= 2;
        let threats = OPEN_THREE_VALUE * i32::from(shapes.into_iter().any(Shape::is_open_three))
            + CROSSING_VALUE * i32::from(crosses);
        [worth(Column::Moving) + WEIGHT_SCALE * threats, worth(Column::Waiting)]
    };
    TABLES.get(rule, || PatternTable::new(rule, value))
}
