//! Games that repeat one another under symmetry.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::record::{Coord, Record};
use crate::rules::{Color, Move, Outcome, Size, Symmetry};

/// The board, the setup and the main line as a list of numbers, under the symmetry that gives the least list. So the
/// list of a game's start is the start of that game's list.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CanonicalGame(Vec<u32>);

/// Marks the end of one colour's setup stones.
const END_OF_SETUP: u32 = u32::MAX;

impl CanonicalGame {
    pub fn of(record: &Record, size: Size) -> Self {
        let turned = |coord: Coord, symmetry: Symmetry| {
            let coord = coord
                .on(size)
                .and_then(Move::point)
                .map_or(coord, |point| symmetry.apply(point, size).into());
            (coord.column() as u32) << 16 | coord.row() as u32 & 0xffff
        };
        let mut numbers = Vec::with_capacity(record.move_count() + 4);
        numbers.extend([size.lines().into(), record.first() as u32]);
        let mut symmetries = Symmetry::ALL.to_vec();
        for color in Color::BOTH {
            let stones = |symmetry: Symmetry| {
                let mut stones: Vec<u32> =
                    record.setup_of(color).map(|coord| turned(coord, symmetry)).collect();
                stones.sort_unstable();
                stones
            };
            if !record.setup().is_empty() {
                numbers.extend(least(&mut symmetries, stones));
            }
            numbers.push(END_OF_SETUP);
        }
        for node in record.main_line() {
            numbers.push(least(&mut symmetries, |symmetry| turned(record.coord(node), symmetry)));
        }
        Self(numbers)
    }

    /// Whether the other game has all of this game's moves and more. A game with no move is the start of none.
    pub fn is_start_of(&self, other: &Self) -> bool {
        self.0.last() != Some(&END_OF_SETUP) && self.0.len() < other.0.len() && other.0.starts_with(&self.0)
    }
}

/// The least value that any of the symmetries gives. Only the symmetries that give it are kept.
#[inline]
fn least<T: Ord + Default>(symmetries: &mut Vec<Symmetry>, value: impl Fn(Symmetry) -> T) -> T {
    // One symmetry is left after a few moves.
    if let [only] = symmetries[..] {
        return value(only);
    }
    let least = symmetries.iter().map(|&symmetry| value(symmetry)).min().unwrap_or_default();
    symmetries.retain(|&symmetry| value(symmetry) == least);
    least
}

/// 96 bits of a hash of a game. Among a billion games, two share one by chance less than once in a hundred billion runs.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
    pub fn of(game: &CanonicalGame) -> Self {
        let mut hasher = DefaultHasher::new();
        game.hash(&mut hasher);
        let low = hasher.finish();
        hasher.write_u8(1);
        let bytes = (u128::from(hasher.finish()) << 64 | u128::from(low)).to_le_bytes();
        Self(std::array::from_fn(|index| bytes[index]))
    }
}

/// Where a game came from.
#[derive(Clone)]
pub struct Source {
    pub file: String,
    /// The game's number; `None` if the file has only one game.
    pub game: Option<usize>,
}

/// `FILE:GAME`, or just the file where it has one game.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.game.iter().try_for_each(|game| write!(f, ":{game}"))
    }
}

/// A game that is kept in the place of another.
pub struct Twin {
    pub source: Source,
    pub result: Option<Outcome>,
}

/// A game's result and its serial number, in bytes so that no padding is added.
type Seen = (Option<Outcome>, [u8; 4]);

/// The result and the source of each game seen so far.
pub struct SeenGames {
    /// Split into maps by the fingerprint's first byte. A map that grows is held twice for a moment, so each is kept small.
    seen: Vec<HashMap<[u8; 11], Seen>>,
    /// The first game kept of each file, with its serial number. The file's other games count on from there.
    files: Vec<(u32, Source)>,
    last_serial: u32,
}

impl SeenGames {
    pub fn new() -> Self {
        Self { seen: vec![HashMap::new(); 256], files: Vec::new(), last_serial: 0 }
    }

    /// Notes a game, and gives the earlier game that it repeats, if there is one.
    pub fn earlier(
        &mut self,
        Fingerprint([first, rest @ ..]): Fingerprint,
        result: Option<Outcome>,
        source: &Source,
    ) -> Option<Twin> {
        if let Some(&(result, serial)) = self.seen[usize::from(first)].get(&rest) {
            return Some(Twin { source: self.source(u32::from_le_bytes(serial)), result });
        }
        let serial = self.next_serial(source);
        self.seen[usize::from(first)].insert(rest, (result, serial.to_le_bytes()));
        None
    }

    fn next_serial(&mut self, source: &Source) -> u32 {
        self.last_serial = match self.serial_in_last_file(source) {
            Some(serial) if serial > self.last_serial => serial,
            _ => {
                let serial = self.last_serial.saturating_add(1);
                self.files.push((serial, source.clone()));
                serial
            }
        };
        self.last_serial
    }

    /// The game's serial number, if the game comes from the file that was noted last.
    fn serial_in_last_file(&self, source: &Source) -> Option<u32> {
        let (first_serial, first) = self.files.last()?;
        if first.file != source.file {
            return None;
        }
        let offset = source.game?.checked_sub(first.game?)?;
        first_serial.checked_add(offset.try_into().ok()?)
    }

    fn source(&self, serial: u32) -> Source {
        // A file was noted with the first serial number, so there is one at or before any other.
        let (start, first) = &self.files[self.files.partition_point(|&(start, _)| start <= serial) - 1];
        Source { file: first.file.clone(), game: first.game.map(|game| game + (serial - start) as usize) }
    }
}
