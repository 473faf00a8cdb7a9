//! The threats that a point's shapes amount to, and their counts over the board.

use super::shape::Shape;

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

/// A count of 1 for each counted threat among these [`Threat`] bits. Each count is [`Threat::COUNT_BITS`] wide, so
/// that one addition counts them all.
#[inline]
pub(super) fn counts(threats: u8) -> u64 {
    static COUNTS: [u64; 256] = {
        let mut counts = [0; _];
        let mut threats = 1;
        while threats < counts.len() {
            let lowest = threats.trailing_zeros() as usize;
            let count = if lowest < Threat::COUNTED { 1 << (Threat::COUNT_BITS * lowest) } else { 0 };
            counts[threats] = counts[threats & (threats - 1)] + count;
            threats += 1;
        }
        counts
    };
    COUNTS[usize::from(threats)]
}

/// The [`Threat`] bits of a point with these shapes. `restricted` is whether the colour has forbidden moves.
pub(super) fn threat_bits(shapes: [Shape; 4], restricted: bool) -> u8 {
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
