//! Telling a record from the other files that share its extension, such as a build's log.

use std::io::Read;

use super::reader::Reader;
use crate::format::detect;
use crate::format::options::ReadOptions;
use crate::format::text::account;
use crate::record::Record;

/// Enough for any one game's moves.
const SAMPLE_BYTES: u64 = 256 << 10;

/// Whether a file starts with a game, even one with mistakes in it.
pub(crate) fn holds_a_game(input: impl Read, options: ReadOptions) -> bool {
    let mut reader = Reader::new(input.take(SAMPLE_BYTES), "", options);
    let mut record = Record::new();
    // A server's export may start with games of chess.
    loop {
        if !reader.read_into(&mut record).unwrap_or(false) {
            return false;
        } else if !record.implied.no_game {
            break;
        } else if !reader.format().is_some_and(detect::has_signature) {
            return false;
        }
    }
    let is_told = options.format.is_some() || options.pattern.is_some();
    let has_signature = reader.format().is_some_and(detect::has_signature);
    // Any log has pairs of small numbers, such as a line and a column. Moves have more to show.
    let colors: Vec<_> = record.main_line().take(4).filter_map(|node| record.stated_color(node)).collect();
    let has_players = colors.len() > 1 && colors.windows(2).all(|pair| pair[0] != pair[1]);
    let is_played = has_players
        || account::starts_on_center(&record)
        || account::is_decided(&record, options.rule)
        || stays_close(&record);
    has_signature || record.setup().len() > 1 || (record.move_count() > 0 && (is_told || is_played))
}

/// Whether nearly every stone of several is next to an earlier one.
fn stays_close(record: &Record) -> bool {
    let stones: Vec<_> = record.main_line().map(|node| record.coord(node)).take(100).collect();
    let distance = |a: usize, b: usize| {
        (stones[a].column().abs_diff(stones[b].column())).max(stones[a].row().abs_diff(stones[b].row()))
    };
    let close = (1..stones.len())
        .filter(|&stone| (0..stone).map(|earlier| distance(stone, earlier)).min() == Some(1))
        .count();
    stones.len() >= 6 && 4 * close >= 3 * stones.len()
}
