//! The shapes that stones make along one line, as bit masks.

/// One of the four ways a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The change in column and row with each step.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// Eleven cells of a line as one colour sees them, with its stone in the middle: enough to tell an exact five.
/// A cell in no mask is off the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub own: u32,
    pub opposing: u32,
    pub empty: u32,
}

impl Window {
    /// The bit of the middle cell, and so the number of cells on each side of it.
    pub const MIDDLE: u32 = 5;
    pub const CELLS: u32 = 0x7ff;

    /// The unbroken row through the middle.
    pub const fn row(self) -> u32 {
        let ahead = (self.own >> Self::MIDDLE).trailing_ones();
        let behind = (self.own << (32 - Self::MIDDLE)).leading_ones();
        ((1 << (ahead + behind)) - 1) << (Self::MIDDLE - behind)
    }

    #[inline(always)]
    pub fn has_five_or_more(self) -> bool {
        SHAPES[0][(self.own >> 1 & 0x1ff) as usize] & FIVE != 0
    }

    /// Whether opposing stones touch both ends of the row through the middle.
    pub const fn is_blocked_at_both_ends(self) -> bool {
        ends(self.row()) & !self.opposing == 0
    }

    /// The runs of `length` cells through the middle that hold own stones and one empty cell.
    pub fn one_short_of(self, length: u32) -> impl Iterator<Item = u32> {
        let starts = Self::MIDDLE + 1 - length..=Self::MIDDLE;
        let runs = starts.map(move |start| ((1 << length) - 1) << start);
        runs.filter(move |&run| {
            let gap = run & !self.own;
            gap.is_power_of_two() && gap & self.empty != 0
        })
    }

    /// The number of fours: sets of four stones that one more would make exactly five.
    pub fn exact_fours(self) -> u32 {
        if possible_shapes(self.own, self.opposing) & FOURS == 0 {
            return 0;
        }
        let mut count = 0;
        let mut last = 0;
        for run in self.one_short_of(5).filter(|&run| ends(run) & self.own == 0) {
            // The two ends of a straight four complete the same stones.
            count += u32::from(run & self.own != last);
            last = run & self.own;
        }
        count
    }

    /// The cells on which a stone makes a straight four, each end of which makes exactly five.
    pub fn straight_four_cells(self) -> u32 {
        if possible_shapes(self.own, self.opposing) & THREES == 0 {
            return 0;
        }
        self.one_short_of(4)
            .filter(|&run| ends(run) & !self.empty == 0 && ends(run | ends(run)) & self.own == 0)
            .fold(0, |cells, run| cells | (run & !self.own))
    }
}

/// The cell before an unbroken run and the cell after it.
pub(super) const fn ends(run: u32) -> u32 {
    (run << 1 | run >> 1) & !run
}

/// The positions of a mask's bits, lowest first.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// A quick test of the four lines through a stone, which rules out most fouls.
///
/// It never misses a shape. It may see a shape that is not there, since it ignores the edge and overlines.
#[derive(Clone, Copy, Default)]
pub(super) struct FoulFilter {
    /// Two packed counts: lines with a three, in units of [`ONE_THREE`], and with a four, in units of [`ONE_FOUR`].
    counts: u32,
}

// A shape has one bit for each place where it can lie, so that an opposing stone cancels only the bits it blocks.
const THREE_BITS: u32 = 0;
const FOUR_BITS: u32 = 7;
const THREES: u16 = 0b1111 << THREE_BITS;
const FOURS: u16 = 0b11111 << FOUR_BITS;
const ONE_THREE: u16 = 1 << (THREE_BITS + 4);
const ONE_FOUR: u16 = 1 << (FOUR_BITS + 5);
// Either of these needs the exact test by itself, so each counts as several fours.
const TWO_FOURS: u16 = 2 * ONE_FOUR;
const FIVE: u16 = 4 * ONE_FOUR;

/// Two tables, indexed by the nine cells around a stone. The first gives the shapes that own stones could make, and
/// the second the shapes that opposing stones leave room for.
static SHAPES: [[u16; 512]; 2] = {
    let mut shapes = [[0; 512]; 2];
    let mut cells = 0;
    while cells < 512 {
        shapes[0][cells] = shapes_made_by(cells);
        shapes[1][cells] = shapes_left_by(cells);
        cells += 1;
    }
    shapes
};

/// The shapes that own stones on these of the nine cells could make.
const fn shapes_made_by(stones: usize) -> u16 {
    let mut shapes = 0;
    let mut start = 0;
    while start < 5 {
        let in_five_cells = (stones >> start & 0b11111).count_ones();
        if in_five_cells == 5 {
            shapes |= FIVE;
        }
        if in_five_cells >= 4 {
            shapes |= 1 << (FOUR_BITS + start);
        }
        if start < 4 && (stones >> start & 0b011110).count_ones() >= 3 {
            shapes |= 1 << (THREE_BITS + start);
        }
        start += 1;
    }
    if stones.count_ones() >= 5 && (shapes & FOURS).count_ones() >= 2 {
        shapes |= TWO_FOURS;
    }
    // A line with a four has no three, and so the common four-three needs no exact test.
    if shapes & FOURS != 0 {
        shapes &= !THREES;
    }
    shapes
}

/// The shapes that opposing stones on these of the nine cells leave room for.
const fn shapes_left_by(opposing: usize) -> u16 {
    let mut shapes = FIVE | TWO_FOURS;
    let mut start = 0;
    while start < 5 {
        if opposing >> start & 0b11111 == 0 {
            shapes |= 1 << (FOUR_BITS + start);
        }
        if start < 4 && opposing >> start & 0b111111 == 0 {
            shapes |= 1 << (THREE_BITS + start);
        }
        start += 1;
    }
    shapes
}

#[inline(always)]
fn possible_shapes(own: u32, opposing: u32) -> u16 {
    SHAPES[0][(own >> 1 & 0x1ff) as usize] & SHAPES[1][(opposing >> 1 & 0x1ff) as usize]
}

impl FoulFilter {
    /// Adds one line, given as in a [`Window`]; higher bits are ignored.
    #[inline]
    pub fn add(&mut self, own: u32, opposing: u32) {
        // Adding `THREES` carries into `ONE_THREE` if the line has any three. Fours work the same way.
        let carried = u32::from(possible_shapes(own, opposing)) + u32::from(THREES | FOURS);
        self.counts += carried & u32::from(ONE_THREE | ONE_FOUR | TWO_FOURS | FIVE);
    }

    pub const fn may_be_foul(self) -> bool {
        self.counts & !((ONE_THREE | ONE_FOUR) as u32) != 0
    }
}
