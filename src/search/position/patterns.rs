//! Look-up tables, built once for each rule: from a line to its shapes, and from a point's four shapes to its pattern.

use std::array::from_fn;
use std::sync::OnceLock;

use super::shape::{Shape, ShapeCache, Side};
use super::threat::threat_bits;
use crate::rules::word::Word;
use crate::rules::{Color, Direction, Rule};

/// A value for each rule, built when it is first used.
pub(crate) struct PerRule<T>([OnceLock<T>; Rule::WORDS.len()]);

impl<T> PerRule<T> {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; _])
    }

    pub fn get(&self, rule: Rule, build: impl FnOnce() -> T) -> &T {
        self.0[rule as usize].get_or_init(build)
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

/// A cell of a line in two bits, one for each colour that could use it. Neither bit is set past the edge.
pub(crate) const EMPTY: u64 = 0b11;
/// The low bit of each cell of a line.
pub(crate) const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The ways to fill five cells with black, white or nothing, up to an edge.
const SIDES: usize = 243 + 81 + 27 + 9 + 3 + 1;
/// A power of two above the number of patterns.
const MAX_PATTERNS: usize = 4096;

/// One colour's four shapes on a point, in any order, as a small number.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pattern(u16);

/// A value for each pattern and colour.
pub(crate) struct PatternTable<T>(Box<[[T; 2]; MAX_PATTERNS]>);

impl<T: Copy + Default> PatternTable<T> {
    pub fn new(rule: Rule, value: impl Fn([Shape; 4], Color) -> T) -> Self {
        let mut table: Box<[_; _]> = zeroed();
        for (entry, &shapes) in table.iter_mut().zip(&Patterns::of(rule).pattern_shapes) {
            *entry = Color::BOTH.map(|color| value(shapes, color));
        }
        Self(table)
    }

    #[inline]
    pub fn get(&self, pattern: Pattern, color: Color) -> &T {
        // The remainder changes nothing, but removes the bounds check.
        &self.0[usize::from(pattern.0) % MAX_PATTERNS][color as usize]
    }
}

pub(crate) struct Patterns {
    /// From the ten bits behind a point, and the ten ahead, to two numbers that add up to an index of `shapes`.
    behind: [u32; 1024],
    ahead: [u32; 1024],
    /// Black's shape in the low four bits, White's in the high.
    shapes: Box<[u8; (SIDES * SIDES).next_power_of_two()]>,
    /// From four shapes of four bits each to their pattern.
    patterns: Box<[Pattern; 1 << 16]>,
    /// From the same four shapes to their threats, for Black and for White.
    threats: Box<[[u8; 2]; 1 << 16]>,
    /// The shapes of each pattern.
    pattern_shapes: Vec<[Shape; 4]>,
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: PerRule<Patterns> = PerRule::new();
        TABLES.get(rule, || Self::build(rule))
    }

    /// A point with its shapes in one direction updated from the eleven cells around it.
    #[inline]
    pub fn update(&self, point: PointShapes, direction: Direction, cells: u64) -> PointShapes {
        let index = self.behind[cells as usize & 1023] + self.ahead[(cells >> 12) as usize & 1023];
        let both = u32::from(self.shapes[index as usize % self.shapes.len()]);
        let mask = 0x000f_000f;
        let shift = 4 * direction as u32;
        PointShapes(point.0 & !(mask << shift) | ((both | both << 12) & mask) << shift)
    }

    #[inline]
    pub fn pattern(&self, point: PointShapes, color: Color) -> Pattern {
        self.patterns[usize::from(point.packed(color))]
    }

    /// The [`Threat`](super::threat::Threat) bits of each colour.
    #[inline]
    pub fn threats(&self, point: PointShapes) -> [u8; 2] {
        Color::BOTH.map(|color| self.threats[usize::from(point.packed(color))][color as usize])
    }

    fn build(rule: Rule) -> Self {
        let mut tables = Self {
            behind: [0; _],
            ahead: [0; _],
            shapes: zeroed(),
            patterns: zeroed(),
            threats: zeroed(),
            pattern_shapes: Vec::new(),
        };
        tables.fill_lines(rule);
        tables.fill_patterns(rule);
        tables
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

    fn fill_patterns(&mut self, rule: Rule) {
        for packed in 0..=u16::MAX {
            let mut numbers = [0, 4, 8, 12].map(|shift| packed >> shift & 15);
            if numbers.iter().any(|&number| usize::from(number) >= Shape::ALL.len()) {
                continue;
            }
            // The sorted order packs to the lowest number, so the loop has already given it a pattern.
            numbers.sort_unstable();
            let least = numbers.iter().fold(0, |least, number| least << 4 | number);
            if least == packed {
                self.patterns[usize::from(packed)] = Pattern(self.pattern_shapes.len() as u16);
                self.pattern_shapes.push(unpack(packed));
                self.threats[usize::from(packed)] =
                    Color::BOTH.map(|color| threat_bits(unpack(packed), rule.restricts(color)));
            }
            self.threats[usize::from(packed)] = self.threats[usize::from(least)];
            self.patterns[usize::from(packed)] = self.patterns[usize::from(least)];
        }
    }
}

fn unpack(shapes: u16) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(shapes >> shift & 15)])
}

/// An array too large to build on the stack.
pub(crate) fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

/// One side of a point as a colour can use it, from its cells as far as the edge.
pub(crate) fn side(cells: &[usize], color: Color) -> Side {
    let own = 1 << color as usize;
    let room = cells.iter().take_while(|&cell| cell & own != 0).count();
    let stones = cells[..room].iter().rev().fold(0, |stones, &cell| stones << 1 | u8::from(cell == own));
    Side::new(room as u32, stones, room < cells.len())
}
