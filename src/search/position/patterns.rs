//! Look-up tables, built once a rule: from a line to its shapes, and from a point's four shapes to their worth.

use std::array::from_fn;
use std::sync::OnceLock;

use super::shape::{Shape, ShapeCache, Side};
use crate::rules::{Color, Direction, Rule};
use crate::search::player::weights::{self, Column, FIRST_NEARNESS, NEARNESSES, SITUATION};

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
    PossibleFoul,
    /// A four with a three of any kind across it, so that another four can follow.
    ChainingFour,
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

/// What a point, or a sum of points, means to one colour. It is packed so that a sum is one vector addition.
///
/// The first word has a count of each counted threat. The second has two parts of 28 bits, the values when the
/// colour is to move and when it is not, and above them a single point's [`Threat`] bits.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(crate) struct Worth([u64; 2]);

impl Worth {
    fn new(threats: u8, moving: i32, waiting: i32) -> Self {
        let counts = (0..Threat::COUNTED).map(|threat| u64::from(threats >> threat & 1) << (10 * threat));
        let values = (i64::from(moving) + (i64::from(waiting) << 28)) as u64;
        Self([counts.sum(), values << 8 >> 8 | u64::from(threats) << 56])
    }

    /// Replaces a point of a sum.
    #[inline]
    pub fn replace(&mut self, old: &Self, new: &Self) {
        self.0 = [0, 1].map(|word| self.0[word].wrapping_add(new.0[word].wrapping_sub(old.0[word])));
    }

    pub const fn count(&self, threat: Threat) -> usize {
        debug_assert!((threat as usize) < Threat::COUNTED);
        (self.0[0] >> (10 * threat as u32)) as usize & 1023
    }

    pub const fn moving(&self) -> i32 {
        (self.0[1] as i32) << 4 >> 4
    }

    pub const fn waiting(&self) -> i32 {
        (self.0[1].wrapping_add(1 << 27) >> 24) as i32 >> 4
    }

    pub const fn threats(&self) -> u8 {
        (self.0[1] >> 56) as u8
    }
}

/// A point's shapes: Black's in the low half and White's in the high, four bits a direction.
#[derive(Clone, Copy, Default)]
pub(crate) struct PointShapes(u32);

impl PointShapes {
    pub fn shapes(self, color: Color) -> [Shape; 4] {
        unpack(self.packed(color))
    }

    const fn packed(self, color: Color) -> u16 {
        (self.0 >> (16 * color as u32)) as u16
    }
}

/// A cell of a line in two bits, one for each colour that could use it. The edge is neither's.
pub(crate) const EMPTY: u64 = 0b11;

/// The ways to fill five cells with black, white or nothing, up to an edge.
const SIDES: usize = 243 + 81 + 27 + 9 + 3 + 1;
/// Room for each set of four shapes.
const KINDS: usize = 4096;

pub(crate) struct Patterns {
    /// From the ten bits behind a point, and the ten ahead, to two numbers that add up to an index of `shapes`.
    behind: [u32; 1024],
    ahead: [u32; 1024],
    /// Black's shape in the low four bits, White's in the high.
    shapes: Box<[u8; (SIDES * SIDES).next_power_of_two()]>,
    /// From four shapes of four bits each to a number that ignores their order.
    kinds: Box<[u16; 1 << 16]>,
    /// By kind and colour.
    worths: Box<[[Worth; 2]; KINDS]>,
    /// By kind and colour: how much a point draws that colour to play there, and the other colour.
    ranks: Box<[[[i16; 2]; 2]; KINDS]>,
    /// By the colour to move: what each situation is worth to it.
    pub situations: [[i32; 1 << SITUATION.len()]; 2],
    /// By the colour to move: the rank for each nearness to its own last stone, and to the opponent's.
    pub nearness: [[[i32; NEARNESSES]; 2]; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 5] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    /// A point with its shapes in one direction read anew, from the eleven cells round it.
    #[inline]
    pub fn update(&self, spot: PointShapes, direction: Direction, cells: u64) -> PointShapes {
        let index = self.behind[cells as usize & 1023] + self.ahead[(cells >> 12) as usize & 1023];
        let both = u32::from(self.shapes[index as usize % self.shapes.len()]);
        let (mask, shift) = (0x000f_000f, 4 * direction as u32);
        PointShapes(spot.0 & !(mask << shift) | ((both | both << 12) & mask) << shift)
    }

    #[inline]
    pub fn worth(&self, spot: PointShapes, color: Color) -> &Worth {
        &self.worths[self.kind(spot, color)][color as usize]
    }

    /// How much a point's shapes draw the side to move.
    #[inline]
    pub fn rank(&self, spot: PointShapes, turn: Color) -> i32 {
        let ranks = |color: Color| self.ranks[self.kind(spot, color)][color as usize];
        i32::from(ranks(turn)[0]) + i32::from(ranks(turn.opponent())[1])
    }

    #[inline]
    fn kind(&self, spot: PointShapes, color: Color) -> usize {
        usize::from(self.kinds[usize::from(spot.packed(color))]) % KINDS
    }

    fn build(rule: Rule) -> Self {
        let weight_sets = Color::BOTH.map(|color| weights::weight_set(rule, color));
        let mut patterns = Self {
            behind: [0; _],
            ahead: [0; _],
            shapes: zeroed(),
            kinds: zeroed(),
            worths: zeroed(),
            ranks: zeroed(),
            situations: weight_sets.map(|weight_set| {
                from_fn(|set| weights::sum(weights::situation_terms(set), weight_set, Column::Moving))
            }),
            nearness: weight_sets.map(|weight_set| {
                [Column::Attack, Column::Defence]
                    .map(|column| from_fn(|near| weights::sum([FIRST_NEARNESS + near], weight_set, column)))
            }),
        };
        patterns.fill_lines(rule);
        patterns.fill_points(rule);
        patterns
    }

    fn fill_lines(&mut self, rule: Rule) {
        let mut sides = Vec::with_capacity(SIDES);
        for bits in 0..1024_usize {
            let cells: [usize; 5] = from_fn(|steps| bits >> (2 * steps) & 3);
            let on_board = cells.iter().take_while(|&&cell| cell != 0).count();
            // Past the edge may come the far end of the same line, which is out of reach.
            let seen = bits & ((1 << (2 * on_board)) - 1);
            if seen == bits {
                self.ahead[bits] = sides.len() as u32;
                sides.push(Color::BOTH.map(|color| side(&cells[..on_board], color)));
            }
            self.ahead[bits] = self.ahead[seen];
            let mirrored = cells.iter().fold(0, |mirrored, cell| mirrored << 2 | cell);
            self.behind[mirrored] = self.ahead[bits] * SIDES as u32;
        }
        let [mut black, mut white] = Color::BOTH.map(|color| ShapeCache::new(rule, color));
        for (behind, row) in sides.iter().zip(self.shapes.chunks_mut(SIDES)) {
            for (ahead, both) in sides.iter().zip(row) {
                *both = black.between(behind[0], ahead[0]) as u8
                    | (white.between(behind[1], ahead[1]) as u8) << 4;
            }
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
                self.fill_kind(kinds.into(), unpack(packed), rule);
                self.kinds[usize::from(packed)] = kinds;
                kinds += 1;
            }
            self.kinds[usize::from(packed)] = self.kinds[usize::from(least)];
        }
    }

    fn fill_kind(&mut self, kind: usize, shapes: [Shape; 4], rule: Rule) {
        for color in Color::BOTH {
            let sum = |column| {
                weights::sum(weights::point_terms(shapes, column), weights::weight_set(rule, color), column)
            };
            let threats = threats(shapes, rule.restricts(color));
            self.worths[kind][color as usize] =
                Worth::new(threats, sum(Column::Moving), sum(Column::Waiting));
            self.ranks[kind][color as usize] =
                [Column::Attack, Column::Defence].map(|column| sum(column) as i16);
        }
    }
}

fn unpack(shapes: u16) -> [Shape; 4] {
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

fn threats(shapes: [Shape; 4], restricted: bool) -> u8 {
    let count = |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| wanted(shape)).count();
    let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
    let threes = count(Shape::is_open_three);
    if shapes.contains(&Shape::Five) {
        return Threat::Five.bit();
    }
    if shapes.contains(&Shape::Foul) || (restricted && fours >= 2) {
        return Threat::Foul.bit() | Threat::PossibleFoul.bit();
    }
    let open_four = fours >= 2 || shapes.contains(&Shape::OpenFour);
    let made = [
        (Threat::OpenFour, open_four),
        (Threat::FourThree, fours >= 1 && threes >= 1),
        (Threat::Four, fours >= 1),
        (Threat::ChainingFour, open_four || (fours >= 1 && count(|shape| shape >= Shape::Three) >= 2)),
        (if restricted { Threat::PossibleFoul } else { Threat::DoubleThree }, threes >= 2),
    ];
    made.into_iter().filter(|&(_, made)| made).map(|(threat, _)| threat.bit()).sum()
}
