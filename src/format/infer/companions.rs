//! The lines that come with most moves, as a prompt or a search's statistics do.

use rustc_hash::{FxHashMap, FxHashSet};

use super::game::Conventions;
use super::grid;
use super::log::SampleLine;
use super::moves::LoggedMove;
use super::other_lines::Place;
use super::players::color_named;
use super::roles::ROWS_OF_A_HABIT;
use crate::format::text::skeleton::{Kind, pieces, whole_number, wording_of};
use crate::format::text::vocabulary::Meaning;
use crate::format::text::written_point::{WrittenPoint, points_in};
use crate::format::text::{line, phrase, vocabulary};
use crate::rules::Size;

/// Where the lines with one wording stand.
#[derive(Default)]
struct Seen<'a> {
    example: &'a str,
    /// The first few, of which one may be damaged.
    first_lines: Vec<&'a str>,
    lines: usize,
    /// How many of them are whole lines, and how many pieces the longest of the others has.
    whole_lines: usize,
    longest_margin: usize,
    /// In how many gaps between two moves they stand, and how many of those have numbered moves on both sides.
    gaps: usize,
    numbered_gaps: usize,
    last_gap: usize,
    /// Whether they are the ends of moves' lines.
    is_tail: bool,
    varies: bool,
}

/// The companions' wordings, each with the most pieces that a whole line of it may have.
///
/// Words that only come beside moves have such a limit. A longer line with them is what is left of a move.
pub(super) type Companions = FxHashMap<u64, Option<usize>>;

pub(super) fn companions(
    lines: &[SampleLine],
    moves: &[LoggedMove],
    conventions: &Conventions,
) -> Companions {
    // In a few moves, something else may take turns by chance.
    const MOVES_THAT_SHOW_PLAYERS: usize = 6;
    let other_player = moves.iter().find(|played| played.player != moves[0].player);
    let has_players = other_player
        .is_some_and(|other| moves.len() >= MOVES_THAT_SHOW_PLAYERS || color_named(other.player).is_some());
    let played: FxHashSet<WrittenPoint> = moves.iter().map(|played| played.point).collect();
    let is_companion = |seen: &Seen| {
        // It is enough that they come with most moves of one player.
        let is_regular = seen.lines > 1 && seen.gaps > 0 && 3 * seen.gaps + 1 >= moves.len();
        let comes_with_every_move = seen.lines == moves.len();
        if !is_regular && seen.numbered_gaps < 2 {
            return false;
        }
        // Where no player is named, a line with a point of its own may be the other player's move.
        let mut points =
            seen.first_lines.iter().flat_map(|line| points_in(line, &conventions.notation, Size::MAX));
        let has_new_point = points.any(|point| !played.contains(&point));
        let is_bare = !seen.example.contains(char::is_alphabetic);
        let axes = pieces(seen.example).filter_map(vocabulary::label).filter(|label| label.is_axis());
        let has_half_a_point = axes.count() == 1;
        let may_be_moves =
            seen.varies && (has_new_point || is_bare || has_half_a_point || conventions.is_by_pattern());
        let is_harmless = has_players || (!may_be_moves && (comes_with_every_move || !seen.is_tail));
        is_harmless
            && (comes_with_every_move || !phrase::tells_result(conventions.without_prefix(seen.example)))
    };
    let seen = wordings(lines, moves);
    let limit = |seen: &Seen| (seen.whole_lines < 2).then_some(seen.longest_margin);
    seen.iter()
        .filter(|(_, seen)| is_companion(seen))
        .map(|(&wording, seen)| (wording, limit(seen)))
        .collect()
}

/// Whether nearly every move comes with a line whose last number is new, could be a cell and counts nothing.
pub(super) fn may_give_cells(lines: &[SampleLine], moves: usize) -> bool {
    let cell = |line: &SampleLine| {
        let values = Vec::from_iter(pieces(line.text).filter(|piece| !piece.is_sign()));
        let at = values.iter().rposition(|piece| piece.kind == Kind::Number)?;
        let with_neighbours = values.iter().take(at + 2).skip(at.saturating_sub(1));
        let is_measure = with_neighbours.copied().filter_map(vocabulary::label).any(Meaning::labels_no_point);
        whole_number(values[at].text).filter(|&cell| !is_measure && WrittenPoint::Cell(cell).fits(Size::MAX))
    };
    let cells = Vec::from_iter(lines.iter().filter(|line| line.moves.is_empty()).filter_map(cell));
    moves >= ROWS_OF_A_HABIT && FxHashSet::from_iter(&cells).len() + 1 >= moves && !cells.is_sorted()
}

fn wordings<'a>(lines: &[SampleLine<'a>], moves: &[LoggedMove]) -> FxHashMap<u64, Seen<'a>> {
    let mut wordings: FxHashMap<u64, Seen> = FxHashMap::default();
    let mut add = |text: &'a str, gap: usize, place: Place| {
        let is_tail = place == Place::Tail;
        // A colour after the point is the move's player, and has to be checked.
        let is_player = is_tail && text.contains(char::is_alphabetic) && grid::usual_color(text).is_some();
        if text.is_empty() || line::is_divider(text) || is_player {
            return;
        }
        let seen =
            wordings.entry(wording_of(text)).or_insert(Seen { example: text, is_tail, ..Seen::default() });
        seen.lines += 1;
        if place == Place::Line {
            seen.whole_lines += 1;
        } else if seen.lines <= 3 {
            seen.longest_margin = seen.longest_margin.max(pieces(text).count());
        }
        if seen.lines <= 3 {
            seen.first_lines.push(text);
        }
        seen.varies |= text != seen.example;
        if seen.last_gap != gap && gap < moves.len() {
            let numbers = moves[gap - 1].number.zip(moves[gap].number);
            seen.numbered_gaps += usize::from(numbers.is_some_and(|(last, next)| last < next));
            seen.gaps += 1;
            seen.last_gap = gap;
        }
    };
    let mut moves_above = 0;
    for line in lines {
        if line.moves.is_empty() {
            add(line.text, moves_above, Place::Line);
        } else {
            add(line.margins.lead, moves_above, Place::Lead);
        }
        moves_above += line.moves.len();
        add(line::without_remark(line.margins.tail).0, moves_above, Place::Tail);
    }
    wordings
}
