//! The threats that a point's shapes amount to, and their counts over the board.

use super::patterns::{PatternTable, PerRule};
use super::shape::Shape;
use crate::rules::Rule;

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
    /// An overline or a double-four, which is a foul without further tests.
    Foul,
}

impl Threat {
    /// A position keeps a count of the first six threats.
    pub const COUNTED: usize = 6;
    /// The width of a count, which is enough for every point of the largest board.
    pub const COUNT_BITS: usize = 10;

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// What one empty point means to one colour. A position keeps the sum over its empty points up to date.
///
/// The solver sums [`ThreatCounts`] alone. The computer player sums a type that also has the evaluation.
pub(crate) trait PointValue: Copy + Default + 'static {
    /// The value of a point with each pattern.
    fn table(rule: Rule) -> &'static PatternTable<Self>;

    /// The [`Threat`] bits of a single point. They mean nothing in a sum.
    fn threats(&self) -> u8;

    /// A count of each counted threat, [`Threat::COUNT_BITS`] wide.
    fn counts(&self) -> u64;

    /// Replaces one point of a sum.
    fn replace(&mut self, old: &Self, new: &Self);
}

/// A point's threats, and nothing else.
#[derive(Clone, Copy, Default)]
pub(crate) struct ThreatCounts {
    counts: u64,
    threats: u8,
}

impl ThreatCounts {
    /// `restricted` is whether the colour has forbidden moves.
    pub fn new(shapes: [Shape; 4], restricted: bool) -> Self {
        let threats = threat_bits(shapes, restricted);
        let count = |threat: usize| u64::from(threats >> threat & 1) << (Threat::COUNT_BITS * threat);
        Self { counts: (0..Threat::COUNTED).map(count).sum(), threats }
    }
}

impl PointValue for ThreatCounts {
    fn table(rule: Rule) -> &'static PatternTable<Self> {
        static TABLES: PerRule<PatternTable<ThreatCounts>> = PerRule::new();
        TABLES.get(rule, || PatternTable::new(rule, |shapes, color| Self::new(shapes, rule.restricts(color))))
    }

    #[inline]
    fn threats(&self) -> u8 {
        self.threats
    }

    #[inline]
    fn counts(&self) -> u64 {
        self.counts
    }

    #[inline]
    fn replace(&mut self, old: &Self, new: &Self) {
        self.counts = self.counts.wrapping_add(new.counts.wrapping_sub(old.counts));
    }
}

fn threat_bits(shapes: [Shape; 4], restricted: bool) -> u8 {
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
