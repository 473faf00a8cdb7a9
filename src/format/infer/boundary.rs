//! Where one game of a log ends and the next begins.

use rustc_hash::{FxHashMap, FxHashSet};

use super::companions::Companions;
use super::grid::Section;
use super::log::{Log, SampleLine, number_in_lead};
use super::moves::LoggedMove;
use super::other_lines::{Place, is_heading_of_a_list};
use super::roles::{ROWS_OF_A_HABIT, is_a_list_for_each_player};
use super::template::Found;
use crate::format::text::phrase::{self, Fact, NO_PLAYERS};
use crate::format::text::skeleton::{Kind, pieces, whole_number, wording_of};
use crate::format::text::token::tokens;
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;
use crate::format::text::{lex, line};
use crate::record::Header;

/// What separates the games of one file, besides a result and the counter's starting again.
pub(super) struct Boundaries {
    /// The wordings of the lines on top that may stand above every game.
    headings: FxHashSet<u64>,
    /// The lone number on top that gives the size. No other number is a heading then.
    size_line: Option<String>,
    /// The known headers on top.
    headers: Vec<Header>,
    /// False where a line is drawn under most moves.
    dividers: bool,
    blank_lines: bool,
    every_line: bool,
    /// Whether the file is one game, with all of one player's moves above the other's.
    is_one_game: bool,
}

impl Boundaries {
    pub fn learn(lines: &[SampleLine], moves: &[LoggedMove], companions: &Companions) -> Self {
        let top = lines.iter().take_while(|line| line.moves.is_empty()).map(|line| line.text);
        let top: Vec<&str> = top.filter(|line| !line::is_decoration(line)).collect();
        let names_a_game = |line: &str| tokens(line).any(|word| word.meaning() == Some(Meaning::Game));
        let may_be_heading = |&(at, line): &(usize, &&str)| {
            at == 0 || names_a_game(line) || !phrase::facts(line, NO_PLAYERS).is_empty()
        };
        let headings = top.iter().enumerate().filter(may_be_heading).map(|(_, line)| wording_of(line));
        let mut counts: FxHashMap<u64, usize> = FxHashMap::default();
        for line in lines.iter().filter(|line| line.moves.is_empty()) {
            *counts.entry(wording_of(line.text)).or_default() += 1;
        }
        // A line that comes with most moves heads no game.
        let is_rare = |wording: &u64| {
            let count = counts[wording];
            !companions.contains_key(wording) && (count < ROWS_OF_A_HABIT || 2 * count <= moves.len())
        };
        let first_game =
            lines.iter().skip_while(|line| line.moves.is_empty()).take_while(|line| !line.moves.is_empty());
        let first_count = first_game.map(|line| line.moves.len()).sum();
        let is_size = |line: &&&str| {
            matches!(phrase::bare_numbers(line, first_count, false, None), Some(Fact::Size(_)))
        };
        let dividers = lines.iter().filter(|line| line::is_divider(line.text)).count();
        let first_lead = lines.iter().find(|line| !line.moves.is_empty()).map(|line| line.margins.lead);
        let list_headings =
            lines.iter().map(|line| if line.moves.is_empty() { line.text } else { line.margins.lead });
        let starts_with_list = first_lead.into_iter().chain(top.last().copied()).any(is_heading_of_a_list);
        Self {
            headings: headings.filter(is_rare).collect(),
            size_line: top
                .first()
                .filter(is_size)
                .filter(|line| whole_number(line).is_some())
                .map(|&line| line.into()),
            headers: top.iter().filter_map(|line| known_header(line)).collect(),
            dividers: dividers < 3 || 2 * dividers + 2 < moves.len(),
            blank_lines: are_games(lines.split(|line| line.text.is_empty())),
            every_line: are_games(lines.chunks(1)),
            is_one_game: is_a_list_for_each_player(&Vec::from_iter(moves.iter().map(|played| played.player)))
                || (starts_with_list && list_headings.filter(|line| is_heading_of_a_list(line)).count() == 2)
                || may_be_counted_lists(lines, moves),
        }
    }

    fn is_heading(&self, line: &str) -> bool {
        let is_other_number =
            self.size_line.as_ref().is_some_and(|size| size != line && whole_number(line).is_some());
        (self.headings.contains(&wording_of(line)) && !is_other_number)
            || known_header(line).is_some_and(|header| self.headers.contains(&header))
            || is_numbered_game(line)
    }
}

pub(super) fn known_header(line: &str) -> Option<Header> {
    line::known_header(line::labelled(line)?.0)
}

/// Whether a line starts as `Game 2` does.
pub(super) fn is_numbered_game(line: &str) -> bool {
    let mut values = pieces(line).filter(|piece| !piece.is_sign());
    let is_game = values.next().and_then(vocabulary::label) == Some(Meaning::Game);
    is_game && values.next().is_some_and(|number| number.kind == Kind::Number)
}

/// Whether runs of lines are a game each: they play on the same points more often than one mistake would explain.
fn are_games<'a>(runs: impl Iterator<Item = &'a [SampleLine<'a>]>) -> bool {
    const FEWEST_MOVES: usize = 3;
    let points = |run: &[SampleLine]| {
        Vec::from_iter(run.iter().flat_map(|line| &line.moves).map(|played| played.point))
    };
    let mut runs: Vec<Vec<WrittenPoint>> = runs.map(points).filter(|run| !run.is_empty()).take(4).collect();
    // A run that is there twice is a mistake.
    runs.dedup();
    let [first, later @ ..] = &runs[..] else { return false };
    let shared =
        later.iter().flatten().filter(|&point| *point != WrittenPoint::Pass && first.contains(point));
    runs.iter().all(|run| run.len() >= FEWEST_MOVES) && shared.count() >= 2
}

/// Whether the moves may be each player's stones under their count: two runs of about one length, on different points.
fn may_be_counted_lists(lines: &[SampleLine], moves: &[LoggedMove]) -> bool {
    let others = lines.iter().filter(|line| line.moves.is_empty() && !line.text.is_empty());
    let counts: Option<Vec<usize>> = others.map(|line| line.text.parse().ok()).collect();
    let Some(&[.., first, second]) = counts.as_deref() else { return false };
    first.checked_add(second) == Some(moves.len())
        && first.abs_diff(second) <= 1
        && moves.iter().all(|played| played.player.is_empty() && played.number.is_none())
        && FxHashSet::from_iter(moves.iter().map(|played| played.point)).len() == moves.len()
}

/// What has been seen of a game.
#[derive(Default)]
struct Progress<'a> {
    has_moves: bool,
    last_number: Option<i32>,
    has_result: bool,
    /// Whether a boundary has come since the last move.
    is_over: bool,
    /// Where the lines since the last move stop being about its game.
    next_game: Option<usize>,
    /// Where the counter started again. The next move shows whether that was a mistake.
    restart: Option<usize>,
    /// What the group `game` of `--split` took last.
    name: Option<&'a str>,
}

impl Log {
    /// The length of the first game, if a second follows.
    pub(super) fn first_game(&self, text: &str, whole: bool) -> Option<usize> {
        let options = &self.conventions.options;
        let complete = if whole { text } else { &text[..text.rfind('\n')?] };
        let mut game = Progress::default();
        let mut found = Found::default();
        for section in self.sections(complete) {
            let Section::Line(line) = section else { continue };
            let start = || text[..lex::offset(text, line)].rfind('\n').map_or(0, |end| end + 1);
            if options.ignores(line) {
                continue;
            }
            if options.split.as_ref().is_some_and(|split| split.begins_game(line, &mut game.name))
                && game.has_moves
            {
                return Some(start());
            }
            found.moves.clear();
            let Some(margins) = self.finder.read_line(line, &mut found) else {
                self.pass_other_line(line, start(), &mut game);
                continue;
            };
            let number = found.moves[0].number.or_else(|| number_in_lead(margins.lead, found.moves.len()));
            if let Some(restart) = game.restart.take()
                && number.is_some_and(|number| number <= 2)
            {
                return Some(restart);
            }
            if game.has_moves && !self.boundaries.is_one_game {
                let starts_anew =
                    game.is_over || self.boundaries.every_line || is_numbered_game(margins.lead);
                match number.zip(game.last_number) {
                    None | Some((..=1, _)) if starts_anew => {
                        return Some(game.next_game.unwrap_or_else(start));
                    }
                    Some((number @ ..=1, last)) if number < last && found.moves.len() > 1 => {
                        return Some(game.next_game.unwrap_or_else(start));
                    }
                    Some((number @ ..=1, last)) if number < last => {
                        game.restart = game.next_game.or(Some(start()))
                    }
                    _ => {}
                }
            }
            game.has_moves = true;
            game.last_number = found.moves[found.moves.len() - 1].number.or(number).or(game.last_number);
            game.is_over = !margins.tail.is_empty()
                && !self.is_companion(margins.tail, Place::Tail)
                && phrase::tells_result(margins.tail);
            game.next_game = None;
        }
        None
    }

    fn pass_other_line(&self, line: &str, start: usize, game: &mut Progress) {
        if line.is_empty() {
            game.is_over |= game.has_moves && self.boundaries.blank_lines;
            return;
        }
        if line::is_divider(line) {
            if game.has_moves && self.boundaries.dividers {
                game.is_over = true;
                game.next_game.get_or_insert(start);
            }
            return;
        }
        if self.is_companion(line, Place::Line) {
            return;
        }
        let said = self.conventions.without_prefix(line);
        let is_result = phrase::tells_result(said);
        if !game.has_moves {
            game.has_result |= is_result;
        } else if is_result && !game.has_result {
            game.has_result = true;
            game.is_over = true;
            game.next_game = None;
        } else if is_result || self.boundaries.is_heading(line) && !tells_of_game_above(said) {
            game.is_over = true;
            // A result that is told twice stays with its game.
            if !is_result || game.next_game.is_some() || self.conventions.has_result_on_top {
                game.next_game.get_or_insert(start);
            }
        } else if game.is_over && !tells_of_game_above(said) {
            game.next_game.get_or_insert(start);
        }
    }
}

/// Whether a line below the moves gives their number, or the reason for the result.
fn tells_of_game_above(line: &str) -> bool {
    known_header(line) == Some(Header::Reason)
        || matches!(phrase::facts(line, NO_PLAYERS)[..], [Fact::Count(_)])
}
