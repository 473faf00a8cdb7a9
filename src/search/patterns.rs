//! Look-up tables, built once a rule: from a line to its shapes, and from a point's four shapes to their worth.

use std::sync::OnceLock;

use super::shape::{Shape, Shapes, Side};
use super::weights;
use crate::rules::{Color, Rule};

/// What a stone on a point would make. A point can be several of these; each is a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threat {
    Five,
    /// An open four or two fours: only a five answers it.
    OpenFour,
    FourThree,
    /// Any four.
    Four,
    DoubleThree,
    /// A foul, or two threes that may be one.
    Suspect,
    /// A four with a three of any kind across it, so that another four can follow.
    Chain,
    /// An overline or a double-four, which need no closer look.
    Foul,
}

impl Threat {
    /// The threats that a position keeps a count of, ten bits each.
    pub const COUNTED: usize = 6;

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The meaning to one colour of a point with some four shapes.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    /// A one in the field of each counted threat.
    pub counts: u64,
    /// Its part in Black's evaluation, by who is to move.
    pub value: [i32; 2],
    /// How much it draws this colour to play there, and the other colour.
    pub attack: i16,
    pub defence: i16,
    pub threats: u8,
}

/// A cell of a line in two bits, one for each colour that could use it. The edge is neither's.
pub(super) const EMPTY: u64 = 0b11;

/// The ways to fill five cells with black, white or nothing, up to an edge.
const SIDES: usize = 243 + 81 + 27 + 9 + 3 + 1;
/// Room for each set of four shapes.
const KINDS: usize = 4096;

pub(super) struct Patterns {
    /// From the ten bits behind a point, and the ten ahead, to two numbers that add up to an index of `shapes`.
    behind: [u32; 1024],
    ahead: [u16; 1024],
    /// Black's shape in the low four bits, White's in the high.
    shapes: Vec<u8>,
    /// From four shapes of four bits each to a number that ignores their order.
    kinds: Box<[u16; 1 << 16]>,
    worths: [Box<[Worth; KINDS]>; 2],
    /// What having the move is worth, by colour.
    pub tempo: [i32; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 5] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    /// Both colours' shapes at the middle of eleven cells.
    #[inline]
    pub fn shapes(&self, cells: u64) -> [u8; 2] {
        let index = self.behind[cells as usize & 1023] + u32::from(self.ahead[(cells >> 12) as usize & 1023]);
        let both = self.shapes[index as usize];
        [both & 15, both >> 4]
    }

    #[inline]
    pub fn kind(&self, shapes: u16) -> u16 {
        self.kinds[usize::from(shapes)]
    }

    #[inline]
    pub fn worth(&self, color: Color, kind: u16) -> &Worth {
        &self.worths[color as usize][usize::from(kind) % KINDS]
    }

    fn build(rule: Rule) -> Self {
        let mut patterns = Self {
            behind: [0; _],
            ahead: [0; _],
            shapes: Vec::with_capacity(SIDES * SIDES),
            kinds: zeroed(),
            worths: [zeroed(), zeroed()],
            tempo: Color::BOTH.map(|color| weights::tempo(rule, color)),
        };
        patterns.fill_lines(rule);
        patterns.fill_points(rule);
        patterns
    }

    fn fill_lines(&mut self, rule: Rule) {
        let mut sides = Vec::with_capacity(SIDES);
        for bits in 0..1024_usize {
            let cells: [usize; 5] = std::array::from_fn(|steps| bits >> (2 * steps) & 3);
            let on_board = cells.iter().take_while(|&&cell| cell != 0).count();
            // Past the edge may come the far end of the same line, which is out of reach.
            let seen = bits & ((1 << (2 * on_board)) - 1);
            if seen == bits {
                self.ahead[bits] = sides.len() as u16;
                sides.push(Color::BOTH.map(|color| side(&cells[..on_board], color)));
            }
            self.ahead[bits] = self.ahead[seen];
            let mirrored = cells.iter().fold(0, |mirrored, cell| mirrored << 2 | cell);
            self.behind[mirrored] = u32::from(self.ahead[bits]) * SIDES as u32;
        }
        let [mut black, mut white] = Color::BOTH.map(|color| Shapes::new(rule, color));
        for behind in &sides {
            self.shapes.extend(sides.iter().map(|ahead| {
                black.between(behind[0], ahead[0]) as u8 | (white.between(behind[1], ahead[1]) as u8) << 4
            }));
        }
    }

    fn fill_points(&mut self, rule: Rule) {
        let mut kinds = 0;
        for packed in 0..=u16::MAX {
            let mut numbers = [0, 4, 8, 12].map(|shift| packed >> shift & 15);
            if numbers.iter().any(|&number| usize::from(number) >= Shape::ALL.len()) {
                continue;
            }
            // With the best shape lowest the number is least, so that order has come up already.
            numbers.sort_unstable();
            let least = numbers.iter().fold(0, |least, number| least << 4 | number);
            if least == packed {
                for color in Color::BOTH {
                    self.worths[color as usize][usize::from(kinds)] = worth(unpack(packed), rule, color);
                }
                self.kinds[usize::from(packed)] = kinds;
                kinds += 1;
            }
            self.kinds[usize::from(packed)] = self.kinds[usize::from(least)];
        }
    }
}

pub(super) fn unpack(shapes: u16) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(shapes >> shift & 15)])
}

/// An array too large to build on the stack.
fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

fn side(cells: &[usize], color: Color) -> Side {
    let own = 1 << color as usize;
    let room = cells.iter().take_while(|&cell| cell & own != 0).count();
    let stones = cells[..room].iter().rev().fold(0, |stones, &cell| stones << 1 | u8::from(cell == own));
    Side::new(room as u32, stones, room < cells.len())
}

fn worth(shapes: [Shape; 4], rule: Rule, color: Color) -> Worth {
    let threats = threats(shapes, rule.restricts(color));
    let [moving, waiting, attack, defence] = weights::of_point(shapes, rule, color);
    Worth {
        counts: (0..Threat::COUNTED).map(|threat| u64::from(threats >> threat & 1) << (10 * threat)).sum(),
        value: match color {
            Color::Black => [moving, waiting],
            Color::White => [-waiting, -moving],
        },
        attack: attack as i16,
        defence: defence as i16,
        threats,
    }
}

fn threats(shapes: [Shape; 4], restricted: bool) -> u8 {
    let count = |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| wanted(shape)).count();
    let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
    let threes = count(Shape::is_open_three);
    if shapes.contains(&Shape::Five) {
        return Threat::Five.bit();
    }
    if shapes.contains(&Shape::Foul) || (restricted && fours >= 2) {
        return Threat::Foul.bit() | Threat::Suspect.bit();
    }
    let open_four = fours >= 2 || shapes.contains(&Shape::OpenFour);
    let made = [
        (Threat::OpenFour, open_four),
        (Threat::FourThree, fours >= 1 && threes >= 1),
        (Threat::Four, fours >= 1),
        (Threat::Chain, open_four || (fours >= 1 && count(|shape| shape >= Shape::Three) >= 2)),
        (if restricted { Threat::Suspect } else { Threat::DoubleThree }, threes >= 2),
    ];
    made.into_iter().filter(|&(_, made)| made).map(|(threat, _)| threat.bit()).sum()
}
