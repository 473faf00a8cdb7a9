//! What a stone would make along one line, worked out from the rule's own idea of a winning row.

use crate::rules::{Color, Rule, Window};

/// From the weakest to the strongest, and then the foul. Each is one stone short of a later shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No five can pass through the stone.
    Dead,
    One,
    OpenOne,
    Two,
    /// An open two with at most two ways to an open three.
    NarrowTwo,
    OpenTwo,
    /// An open two with four ways or more.
    WideTwo,
    Three,
    OpenThree,
    /// An open three with two ways to an open four.
    WideThree,
    Four,
    /// A four that no one stone stops.
    OpenFour,
    Five,
    /// An overline or two fours, for a colour that may make neither.
    Foul,
}

impl Shape {
    pub const ALL: [Self; 14] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, NarrowTwo, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four,
            OpenFour, Five, Foul,
        ]
    };

    pub const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// The five cells to one side of a stone, nearest first, as far as its colour can use them.
///
/// The low bits mark own stones. The next bit up is set to mark the end, and [`Self::BLOCKED`] is above that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Side(u8);

impl Side {
    const COUNT: usize = 128;
    /// It ends at an opposing stone, not at the edge. Caro tells them apart.
    const BLOCKED: u8 = 64;

    pub fn new(room: u32, stones: u8, blocked: bool) -> Self {
        Self(1 << room | stones | if blocked { Self::BLOCKED } else { 0 })
    }

    fn room(self) -> u32 {
        (self.0 & !Self::BLOCKED).ilog2()
    }

    /// Own, opposing and empty cells.
    fn masks(self) -> [u32; 3] {
        let end = 1 << self.room();
        let own = u32::from(self.0) & (end - 1);
        [own, if self.0 & Self::BLOCKED == 0 { 0 } else { end }, (end - 1) & !own]
    }

    /// Every way to add one stone to this side.
    fn extensions(self) -> impl Iterator<Item = Self> {
        (0..self.room()).filter(move |bit| self.0 >> bit & 1 == 0).map(move |bit| Self(self.0 | 1 << bit))
    }
}

/// One colour's shapes, each worked out once.
pub(crate) struct ShapeCache {
    rule: Rule,
    color: Color,
    known: Vec<Option<Shape>>,
}

impl ShapeCache {
    pub fn new(rule: Rule, color: Color) -> Self {
        Self { rule, color, known: vec![None; Side::COUNT * Side::COUNT] }
    }

    /// The shape of a stone between two sides.
    #[inline]
    pub fn between(&mut self, behind: Side, ahead: Side) -> Shape {
        let index = usize::from(behind.0) * Side::COUNT + usize::from(ahead.0);
        self.known[index].unwrap_or_else(|| {
            let shape =
                self.four_or_more(window(behind, ahead)).unwrap_or_else(|| self.below_four(behind, ahead));
            self.known[index] = Some(shape);
            shape
        })
    }

    fn wins(&self, window: Window) -> bool {
        self.rule.row_wins(self.color, window.row().count_ones(), window.is_blocked_at_both_ends())
    }

    /// The empty cells that would complete a winning row.
    fn fives(&self, window: Window) -> u32 {
        let row = window.row();
        cells((row << 1 | row >> 1) & window.empty)
            .filter(|cell| self.wins(Window { own: window.own | cell, ..window }))
            .sum()
    }

    fn four_or_more(&self, window: Window) -> Option<Shape> {
        let restricted = self.rule.restricts(self.color);
        if self.wins(window) {
            return Some(Shape::Five);
        }
        if window.row().count_ones() >= 5 {
            return Some(if restricted { Shape::Foul } else { Shape::Dead });
        }
        if self.fives(window) == 0 {
            return None;
        }
        let stops = |cell: u32| {
            let blocked = Window { opposing: window.opposing | cell, empty: window.empty & !cell, ..window };
            self.fives(blocked) == 0
        };
        Some(if restricted && window.exact_fours() >= 2 {
            Shape::Foul
        } else if cells(window.empty).any(stops) {
            Shape::Four
        } else {
            Shape::OpenFour
        })
    }

    /// A shape below a four is named for the best that one more stone makes of it.
    fn below_four(&mut self, behind: Side, ahead: Side) -> Shape {
        use Shape::*;
        let mut ways = [0; Shape::ALL.len()];
        let further_behind = behind.extensions().map(|behind| (behind, ahead));
        for (behind, ahead) in further_behind.chain(ahead.extensions().map(|ahead| (behind, ahead))) {
            ways[self.between(behind, ahead) as usize] += 1;
        }
        let ways_to = |shapes: &[Shape]| shapes.iter().map(|&shape| ways[shape as usize]).sum::<u8>();
        match (ways_to(&[OpenFour]), ways_to(&[Four]), ways_to(&[OpenThree, WideThree])) {
            (2.., _, _) => WideThree,
            (1, _, _) => OpenThree,
            (_, 1.., _) => Three,
            (_, _, 4..) => WideTwo,
            (_, _, 3) => OpenTwo,
            (_, _, 1..) => NarrowTwo,
            _ if ways_to(&[Three]) > 0 => Two,
            _ if ways_to(&[NarrowTwo, OpenTwo, WideTwo]) > 0 => OpenOne,
            _ if ways_to(&[Two]) > 0 => One,
            _ => Dead,
        }
    }
}

fn window(behind: Side, ahead: Side) -> Window {
    let (behind, ahead) = (behind.masks(), ahead.masks());
    let [own, opposing, empty] = std::array::from_fn(|kind| {
        behind[kind].reverse_bits() >> (32 - Window::MIDDLE) | ahead[kind] << (Window::MIDDLE + 1)
    });
    Window { own: own | 1 << Window::MIDDLE, opposing, empty }
}

/// Each bit of a mask, as a mask.
fn cells(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = mask & mask.wrapping_neg();
        mask ^= cell;
        (cell != 0).then_some(cell)
    })
}
