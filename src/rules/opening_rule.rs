//! Opening rules, as far as they say where stones must go.

use std::fmt;

use super::word::words;
use super::{Point, Size};

/// A way to start a game that evens out Black's advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Move 1 is on the centre.
    Center,
    /// Move 1 is on the centre, and move 3 outside the central 5x5.
    Pro,
    /// Move 1 is on the centre, and move 3 outside the central 7x7.
    LongPro,
    /// One player places three stones; the other picks a colour.
    Swap,
    /// As swap, but the second player may add two stones and hand the choice back.
    Swap2,
    /// One of the 26 openings, a swap, and two offers for move 5.
    Rif,
    /// As RIF, with the number of offers named with move 3.
    Yamaguchi,
    /// As RIF, with up to eight offers named with move 4, and a second swap.
    Soosyrv8,
    /// Five moves in growing central squares, with a swap after each.
    Tarannikov,
    /// As Tarannikov, or ten offers anywhere for move 5.
    Taraguchi10,
}

words!(OpeningRule {
    "center" => Center,
    "pro" => Pro,
    "long-pro" => LongPro,
    "swap" => Swap,
    "swap2" => Swap2,
    "rif" => Rif,
    "yamaguchi" => Yamaguchi,
    "soosyrv-8" => Soosyrv8,
    "tarannikov" => Tarannikov,
    "taraguchi-10" => Taraguchi10,
});

/// Where an opening move must go, by its distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Within(u8),
    Beyond(u8),
}

impl OpeningRule {
    /// Where the move with this number must go. Taraguchi's fifth is free, since ten offers may lie anywhere.
    pub(crate) const fn zone(self, number: usize) -> Option<Zone> {
        match (self, number) {
            (Self::Pro, 3) => Some(Zone::Beyond(2)),
            (Self::LongPro, 3) => Some(Zone::Beyond(3)),
            (Self::Center | Self::Pro | Self::LongPro, 1)
            | (Self::Rif | Self::Yamaguchi | Self::Soosyrv8, 1..=3)
            | (Self::Taraguchi10, 1..=4)
            | (Self::Tarannikov, 1..=5) => Some(Zone::Within(number as u8 - 1)),
            _ => None,
        }
    }

    /// Whether it has swaps or offers, which a list of moves does not show.
    pub(crate) const fn has_choices(self) -> bool {
        !matches!(self, Self::Center | Self::Pro | Self::LongPro)
    }
}

impl Zone {
    pub fn contains(self, point: Point, size: Size) -> bool {
        match self {
            Self::Within(reach) => point.distance(size.center()) <= reach,
            Self::Beyond(reach) => point.distance(size.center()) > reach,
        }
    }

    /// Words that follow "must be": "inside the central 3x3 (g7 to i9)".
    pub fn describe(self, size: Size) -> impl fmt::Display {
        let center = size.center();
        let (side, reach) = match self {
            Self::Within(0) => return format!("on the centre, {center}"),
            Self::Within(reach) => ("inside", i32::from(reach)),
            Self::Beyond(reach) => ("outside", i32::from(reach)),
        };
        let corner = |by: i32| size.point(i32::from(center.column()) + by, i32::from(center.row()) + by);
        let square = format!("{side} the central {0}x{0}", 2 * reach + 1);
        match (corner(-reach), corner(reach)) {
            (Some(low), Some(high)) => format!("{square} ({low} to {high})"),
            _ => square,
        }
    }
}
