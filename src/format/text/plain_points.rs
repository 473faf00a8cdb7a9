//! Reading a run of points such as `h8i9 j10` with vector instructions, which test every byte at once.
//!
//! Read one by one, each point has to wait for the length of the one before.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64};

use crate::record::{Coord, Span};

const LANES: usize = 64;
/// How many bytes are looked at. Most games are shorter.
const WINDOW: usize = 2 * LANES;
/// A letter and two digits.
const LONGEST_POINT: usize = 3;

/// The points that a text starts with, as far as they are an ASCII letter and a row from 1 to 99.
pub(in crate::format) struct PlainPoints {
    /// The bytes at which the points start, in the first `count` places.
    starts: [u8; WINDOW],
    count: usize,
    // What the point at each byte is, if one starts there.
    columns: [u8; WINDOW],
    rows: [u8; WINDOW],
    /// How many bytes the points and their separators take. A long run is cut short between two points.
    pub length: usize,
}

impl PlainPoints {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, text: &[u8]) -> Self {
        let mut window = [0; WINDOW + LONGEST_POINT];
        let copied = text.len().min(window.len());
        window[..copied].copy_from_slice(&text[..copied]);

        let mut places = [0; WINDOW];
        let mut columns = [0; WINDOW];
        let mut rows = [0; WINDOW];
        // Each of these has a bit for each byte of the window.
        let mut starts = 0_u128;
        let mut two_digits = 0_u128;
        let mut separators = 0_u128;
        for offset in [0, LANES] {
            let byte = u8x64::from_slice(simd, &window[offset..][..LANES]);
            // The three bytes after each byte. This makes the digits 0 to 9.
            let first = u8x64::from_slice(simd, &window[offset + 1..][..LANES]) ^ b'0';
            let second = u8x64::from_slice(simd, &window[offset + 2..][..LANES]) ^ b'0';
            let third = u8x64::from_slice(simd, &window[offset + 3..][..LANES]) ^ b'0';

            let column = (byte | 0x20) - b'a';
            let has_two = second.simd_lt(10);
            // As an `i8`, whatever may start a full-width digit is negative.
            let follower: i8x64<S> = has_two.select(third, second).bitcast();
            let is_point = column.simd_lt(26) & (first - 1).simd_lt(9) & follower.simd_ge(10);
            let is_separator =
                byte.simd_eq(b' ') | byte.simd_eq(b',') | byte.simd_eq(b';') | byte.simd_eq(b'\t');

            let place = u8x64::from_fn(simd, |lane| (offset + lane) as u8);
            place.compress(is_point).store_slice(&mut places[starts.count_ones() as usize..][..LANES]);
            column.store_slice(&mut columns[offset..][..LANES]);
            has_two.select(first * 10 + second, first).store_slice(&mut rows[offset..][..LANES]);
            starts |= u128::from(is_point.to_bitmask()) << offset;
            two_digits |= u128::from(has_two.to_bitmask()) << offset;
            separators |= u128::from(is_separator.to_bitmask()) << offset;
        }
        // A point that may end past the window is left for the next.
        starts &= u128::MAX >> (LONGEST_POINT - 1);
        let length = (starts | starts << 1 | (starts & two_digits) << 2 | separators).trailing_ones();
        let count = (starts & !u128::MAX.unbounded_shl(length)).count_ones() as usize;
        Self { starts: places, count, columns, rows, length: length as usize }
    }

    /// Each point and its span, for a text that starts this far into its game's.
    #[inline(always)]
    pub fn iter(&self, offset: usize) -> impl ExactSizeIterator<Item = (Coord, Span)> {
        self.starts[..self.count].iter().map(move |&at| {
            let at = usize::from(at) % WINDOW;
            let row = self.rows[at];
            let span = Span::new(offset + at, offset + at + 2 + usize::from(row > 9));
            (Coord::new(self.columns[at].into(), i32::from(row) - 1), span)
        })
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::format::text::lex;

    #[test]
    fn the_points_are_those_that_the_lexer_finds() {
        let plain = ["h8", "a1", "Z26", "j10", "o99", " ", ",", ";", "\t"];
        let others = ["0", "7", "h", "h08", "１", "é", "\n", "@1", "{1", "#", "pass"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut word = || if random.u8(..40) == 0 { random.choice(others) } else { random.choice(plain) };
            let text = String::from_iter((0..80).filter_map(|_| word()));
            for level in [Level::new(), Level::baseline()] {
                let points = dispatch!(level, simd => PlainPoints::of(simd, text.as_bytes()));
                let mut rest = text.trim_start_matches(lex::is_separator);
                for (coord, span) in points.iter(0) {
                    let (after, expected) = lex::point(rest).unwrap();
                    assert_eq!((coord, span), (expected, lex::span_between(&text, rest, after)), "{text}");
                    rest = after.trim_start_matches(lex::is_separator);
                }
                assert_eq!(text[points.length..].trim_start_matches(lex::is_separator), rest, "{text}");
            }
        }
    }

    #[test]
    fn a_plain_run_is_taken_to_its_end() {
        let points = dispatch!(Level::new(), simd => PlainPoints::of(simd, b"h8I9, j10\n"));
        assert_eq!((points.iter(0).count(), points.length), (3, 9));
    }
}
