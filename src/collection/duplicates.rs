//! Games that repeat one another under symmetry.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::record::{Coord, Record};
use crate::rules::{Color, Move, Outcome, Size, Symmetry};

/// 96 bits of a hash of the board, the setup and the main line. Among a billion games, two share one by chance less
/// than once in a hundred billion runs.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
    pub fn of(record: &Record, size: Size) -> Self {
        let turned = |coord: Coord, symmetry: Symmetry| {
            let coord = coord
                .on(size)
                .and_then(Move::point)
                .map_or(coord, |point| symmetry.apply(point, size).into());
            (coord.column() as u32) << 16 | coord.row() as u32 & 0xffff
        };
        let spelling = |symmetry: Symmetry| {
            let mut setup: Vec<u32> = Vec::new();
            for color in Color::BOTH {
                let start = setup.len();
                setup.extend(record.setup_of(color).map(|coord| turned(coord, symmetry)));
                setup[start..].sort_unstable();
                setup.extend((!record.setup().is_empty()).then_some(u32::MAX));
            }
            setup.into_iter().chain(record.main_line().map(move |node| turned(record.coord(node), symmetry)))
        };
        let least = Symmetry::ALL
            .into_iter()
            .min_by(|&a, &b| spelling(a).cmp(spelling(b)))
            .unwrap_or(Symmetry::ALL[0]);
        let mut hasher = DefaultHasher::new();
        (size, record.first(), spelling(least).collect::<Vec<u32>>()).hash(&mut hasher);
        let low = hasher.finish();
        hasher.write_u8(1);
        let bytes = (u128::from(hasher.finish()) << 64 | u128::from(low)).to_le_bytes();
        Self(std::array::from_fn(|index| bytes[index]))
    }
}

/// The result of each game seen so far.
pub struct SeenGames {
    /// By the fingerprint's first byte, so that only a small part is ever held twice while it grows.
    seen: Vec<HashMap<[u8; 11], Option<Outcome>>>,
}

impl SeenGames {
    pub fn new() -> Self {
        Self { seen: vec![HashMap::new(); 256] }
    }

    /// Notes a game, and gives the result of the earlier game that it repeats, if there is one.
    pub fn earlier(
        &mut self,
        Fingerprint([first, rest @ ..]): Fingerprint,
        result: Option<Outcome>,
    ) -> Option<Option<Outcome>> {
        match self.seen[usize::from(first)].entry(rest) {
            Entry::Occupied(earlier) => Some(*earlier.get()),
            Entry::Vacant(place) => {
                place.insert(result);
                None
            }
        }
    }
}
