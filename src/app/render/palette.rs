//! The colours of a picture. They are few enough for a pixel to be one byte.

use rustc_hash::FxHashMap;

use super::drawing::{Ink, Rgb};

/// The inks that meet in a drawing. Smoothing their edges makes the colours between them.
const NEIGHBOURS: [(Ink, Ink); 6] = [
    (Ink::Paper, Ink::Black),
    (Ink::Paper, Ink::Accent),
    (Ink::Black, Ink::White),
    (Ink::Black, Ink::LightAccent),
    (Ink::Black, Ink::Accent),
    (Ink::White, Ink::Accent),
];
const SHADES: u16 = 21;

pub(super) struct Palette {
    /// The first is the paper's.
    pub colors: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
}

impl Palette {
    pub fn new(paper: Rgb) -> Self {
        let shades =
            |(from, to): (Ink, Ink)| (0..SHADES).map(move |step| blend(from.rgb(paper), to.rgb(paper), step));
        Self { colors: NEIGHBOURS.into_iter().flat_map(shades).collect(), nearest: FxHashMap::default() }
    }

    /// The index of the nearest colour.
    pub fn index(&mut self, color: Rgb) -> u8 {
        let distance = |other: &Rgb| -> u32 {
            color.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(*other)).pow(2)).sum()
        };
        let search = || self.colors.iter().map(distance).zip(0..=u8::MAX).min().map_or(0, |(_, index)| index);
        *self.nearest.entry(color).or_insert_with(search)
    }
}

fn blend(from: Rgb, to: Rgb, step: u16) -> Rgb {
    let last = SHADES - 1;
    std::array::from_fn(|at| ((u16::from(from[at]) * (last - step) + u16::from(to[at]) * step) / last) as u8)
}
