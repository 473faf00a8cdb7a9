//! Finding the template: the commonest skeleton that holds a point, or two that take turns.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::form::Form;
use super::list::{List, trimmed};
use super::roles::{ROWS_OF_A_HABIT, counts, takes_turns};
use super::template::Template;
use crate::format::text::line;
use crate::format::text::skeleton::{Kind, Piece, new_hasher, pieces, whole_number};
use crate::record::Header;

const MAX_LINES: usize = 2000;
const MAX_PIECES_OF_A_LINE: usize = 2000;
/// A line with more pieces is no single move.
const MAX_PIECES_OF_A_MOVE: usize = 80;
/// How many of the commonest skeletons are tried, and on how many of their lines.
const MAX_SKELETONS: usize = 12;
pub(super) const MAX_ROWS: usize = 200;

/// A template, and how many moves it finds.
pub(super) struct Candidate {
    pub template: Template,
    pub moves: usize,
}

impl Candidate {
    fn has_players(&self) -> bool {
        self.template.has_players() && self.moves >= ROWS_OF_A_HABIT
    }

    fn has_counter(&self) -> bool {
        self.template.has_counter() && self.moves >= ROWS_OF_A_HABIT
    }

    /// Lines that name two players or count themselves are the moves before any others. Then the commonest are.
    fn precedence(&self) -> impl Ord + use<> {
        let all = |holds: fn(&Form) -> bool| self.template.forms.iter().all(holds);
        let length: usize = self.template.forms.iter().map(|form| form.parts.len()).sum();
        // Any number may be a cell, so cells come after points, unless those are a line or two.
        let has_points = !self.template.has_cells() && self.moves > 2;
        let is_certain = all(|form| form.is_certain);
        let is_labelled = all(|form| form.is_labelled);
        let is_one_form = self.template.forms.len() == 1;
        Reverse((
            has_points,
            is_certain,
            self.has_players(),
            self.has_counter(),
            is_labelled,
            self.moves,
            is_one_form,
            length,
        ))
    }
}

/// Every template that some lines may have, best first.
pub(super) fn candidates<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Candidate> {
    let lines = lines.take(MAX_LINES).filter(|line| line::remark(line).is_none() && !is_header(line));
    let lines =
        lines.map(|line| Vec::from_iter(pieces(line::without_remark(line).0).take(MAX_PIECES_OF_A_LINE)));
    let lines: Vec<Vec<Piece>> = lines.filter(|line| line.iter().any(is_value)).collect();
    let is_alone =
        lines.iter().filter(|line| line.iter().filter(|piece| is_value(piece)).count() > 2).count() == 1;

    let mut whole_lines = Skeletons::default();
    let mut list_items = Skeletons::default();
    let mut leads = Vec::new();
    let mut lists = Vec::from_iter(lines.iter().map(|line| List::of(trimmed(line), is_alone)));
    if start_with_counter(&lists) {
        lists.fill_with(|| None);
    }
    for (line, list) in lines.iter().map(|line| trimmed(line)).zip(lists) {
        match list {
            Some(list) => {
                whole_lines.add(line, false);
                list.items.iter().for_each(|item| list_items.add(item, false));
                leads.push(Vec::from_iter(list.lead.iter().map(|piece| piece.kind)));
            }
            None => {
                whole_lines.add(line, true);
                list_items.add(line, false);
            }
        }
    }
    let mut found = whole_lines.candidates(None);
    if let Some(lead) = leads
        .iter()
        .take(MAX_ROWS)
        .max_by_key(|lead| leads.iter().take(MAX_ROWS).filter(|other| other == lead).count())
    {
        found.extend(list_items.candidates(Some(lead)));
    }
    // A few lines that are easy to read do not outrank the many that are not.
    let most = found.iter().filter(|found| !found.template.has_cells()).map(|found| found.moves).max();
    found.retain(|found| found.has_players() || found.has_counter() || Some(4 * found.moves) >= most);
    found.sort_by_cached_key(Candidate::precedence);
    found
}

/// Whether the first items are as `1 7` and `2 8` are in `1 7,7 3` and `2 8,8 5`, and so are no points.
fn start_with_counter(lists: &[Option<List>]) -> bool {
    let first_number = |list: &List| match list.items.first()? {
        [first, second] if is_number(second) && !list.lead.iter().any(is_number) => whole_number(first.text),
        _ => None,
    };
    let numbers = Vec::from_iter(lists.iter().flatten().filter_map(first_number));
    numbers.len() >= ROWS_OF_A_HABIT
        && numbers.windows(2).all(|pair| pair[0] < pair[1])
        && counts(&numbers, 1)
}

/// How many lines a move takes and where the first starts, if most lines come in such groups: `B`, `7`, `7`.
pub(super) fn lines_of_a_move(lines: &[&str]) -> Option<(usize, usize)> {
    const MOST_LINES: usize = 6;
    const FEWEST_MOVES: usize = 3;
    let shape = |line: &&str| {
        let label = line.split_once([':', '=']).map(|(label, _)| label.replace(char::is_numeric, ""));
        let kinds = pieces(line).take(MAX_PIECES_OF_A_MOVE).map(|piece| piece.kind);
        (Vec::from_iter(kinds), label)
    };
    let shapes = Vec::from_iter(lines.iter().take(MAX_ROWS).map(shape));
    (2..=MOST_LINES).find_map(|length| {
        let repeats = |start: usize| {
            let later = shapes.get(start + length..).unwrap_or_default();
            shapes[start..].iter().zip(later).take_while(|(one, other)| one == other).count()
        };
        let start = (0..shapes.len() / 2).find(|&start| repeats(start) >= (FEWEST_MOVES - 1) * length)?;
        let group = &shapes[start..start + length];
        let has_one_part = |kinds: &[Kind]| kinds.iter().filter(|&&kind| kind == Kind::Number).count() <= 1;
        let is_move = group.iter().any(|shape| *shape != group[0])
            && group.iter().all(|(kinds, _)| has_one_part(kinds));
        is_move.then_some((length, start))
    })
}

/// `Black:` and `White:` may bring a move, and no other header of a record does.
fn is_header(line: &str) -> bool {
    let header = line::labelled(line).and_then(|(name, _)| line::known_header(name));
    header.is_some_and(|header| {
        !matches!(header, Header::Black | Header::White | Header::Round | Header::First)
    })
}

fn is_number(piece: &Piece) -> bool {
    piece.kind == Kind::Number
}

const fn is_value(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Number | Kind::Letter)
}

/// The lines that share a skeleton, each with its place among all lines.
type Group<'p, 'a> = Vec<(usize, &'p [Piece<'a>])>;

#[derive(Default)]
struct Skeletons<'p, 'a> {
    /// By the kinds of their pieces, whatever their words.
    by_shape: FxHashMap<u64, Group<'p, 'a>>,
    /// By their words too.
    by_wording: FxHashMap<u64, Group<'p, 'a>>,
    lines: usize,
}

impl<'p, 'a> Skeletons<'p, 'a> {
    /// With `may_have_tail`, the start of the line counts too, wherever a move could end.
    fn add(&mut self, line: &'p [Piece<'a>], may_have_tail: bool) {
        const MAX_STARTS: usize = 4;
        let mut shape = new_hasher();
        let mut wording = new_hasher();
        let mut starts_left = if may_have_tail { MAX_STARTS } else { 0 };
        for (at, piece) in line.iter().enumerate().take(MAX_PIECES_OF_A_MOVE) {
            piece.kind.hash(&mut shape);
            piece.kind.hash(&mut wording);
            if piece.kind == Kind::Words {
                piece.text.hash(&mut wording);
            }
            let (start, rest) = line.split_at(at + 1);
            if !rest.is_empty() {
                if starts_left == 0 || !may_end_a_move(start, rest) {
                    continue;
                }
                starts_left -= 1;
            }
            self.by_shape.entry(shape.finish()).or_default().push((self.lines, start));
            self.by_wording.entry(wording.finish()).or_default().push((self.lines, start));
        }
        self.lines += 1;
    }

    fn candidates(self, list_lead: Option<&Vec<Kind>>) -> Vec<Candidate> {
        let candidate =
            |forms: Vec<Form>, moves| Candidate { template: Template::new(forms, list_lead.cloned()), moves };
        let shapes = commonest(self.by_shape);
        let wordings = commonest(self.by_wording);
        let mut found = Vec::new();
        let mut with_players: Vec<&Group> = Vec::new();
        for group in &shapes {
            let Some(form) = learn(group, 1) else { continue };
            if form.layout.player.is_some() {
                with_players.push(group);
            }
            let moves = if group.len() > MAX_ROWS { group.len() } else { form.points.len() };
            found.push(candidate(vec![form], moves));
        }
        // One player's lines of a skeleton that has both are no template of their own.
        let is_new = |group: &&Group| !with_players.iter().any(|known| has_line(known, group[0].0));
        let wordings: Vec<&Group> = wordings.iter().filter(is_new).collect();
        for (index, &group) in wordings.iter().enumerate() {
            if !shapes.iter().any(|shape| shape.len() == group.len() && std::ptr::eq(shape[0].1, group[0].1))
            {
                found.extend(learn(group, 1).map(|form| candidate(vec![form], group.len())));
            }
            for &other in &wordings[..index] {
                found.extend(in_turns(other, group).map(|forms| candidate(forms, group.len() + other.len())));
            }
        }
        found
    }
}

/// Whether a line's start ends in something that could be a point, and no number comes next.
fn may_end_a_move(start: &[Piece], rest: &[Piece]) -> bool {
    let is_closing = |piece: &Piece| matches!(piece.kind, Kind::Sign(')' | ']' | '}' | '>' | '"' | '\''));
    let last_two =
        start.iter().rev().filter(|piece| !piece.is_sign()).take(2).filter(|piece| is_value(piece));
    let last = &start[start.len() - 1];
    let is_next_a_number =
        rest.iter().find(|piece| !piece.is_sign()).is_some_and(|next| next.kind == Kind::Number);
    let has_ended = is_closing(last)
        || (last.kind == Kind::Number && !is_next_a_number && (rest[0].is_sign() || !last.touches(&rest[0])));
    has_ended && !is_closing(&rest[0]) && last_two.count() == 2
}

fn commonest<'p, 'a>(groups: FxHashMap<u64, Group<'p, 'a>>) -> Vec<Group<'p, 'a>> {
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.sort_by_key(|group| (Reverse(group.len()), group[0].0, group[0].1.len()));
    // A line on its own is a template only where none repeats.
    let repeated = groups.partition_point(|group| group.len() > 1);
    groups.truncate(if repeated > 0 { 2 * MAX_SKELETONS.min(repeated) } else { MAX_SKELETONS });
    groups
}

fn has_line(group: &Group, line: usize) -> bool {
    group.binary_search_by_key(&line, |&(place, _)| place).is_ok()
}

fn learn(group: &Group, step: i32) -> Option<Form> {
    let first = group[0].1;
    // Two skeletons may have one hash.
    let is_alike =
        |line: &&[Piece]| line.iter().map(|piece| piece.kind).eq(first.iter().map(|piece| piece.kind));
    Form::learn(&Vec::from_iter(group.iter().take(MAX_ROWS).map(|&(_, line)| line).filter(is_alike)), step)
}

/// The forms of two skeletons, if each is one player's.
fn in_turns(one: &Group, other: &Group) -> Option<Vec<Form>> {
    if one.len() + other.len() < ROWS_OF_A_HABIT || 2 * other.len() < one.len() {
        return None;
    }
    let mut places = Vec::from_iter(one.iter().map(|&(place, _)| (place, false)));
    places.extend(other.iter().map(|&(place, _)| (place, true)));
    places.sort_unstable();
    let share_a_line = places.windows(2).any(|pair| pair[0].0 == pair[1].0);
    if share_a_line || !takes_turns(&Vec::from_iter(places.iter().map(|&(_, is_other)| is_other))) {
        return None;
    }
    let mut forms = vec![learn(one, 2)?, learn(other, 2)?];
    // A line that gives the last move again, or the next one early, is no player's.
    let [ours, theirs] = [&forms[0].points, &forms[1].points];
    let is_echo =
        |&(at, point): &(usize, _)| ours.iter().skip(at.saturating_sub(1)).take(3).any(|our| our == point);
    let is_echoed = 4 * theirs.iter().enumerate().filter(is_echo).count() > theirs.len() + 4;
    if is_echoed || forms[0].name == forms[1].name || forms.iter().any(|form| form.layout.player.is_some()) {
        return None;
    }
    // Gomocup's brain answers `TURN 7,7` with a bare `8,8`.
    forms.iter_mut().filter(|form| form.name.is_empty()).for_each(|form| form.name = "-".into());
    forms.sort_by_key(|form| Reverse(form.parts.len()));
    Some(forms)
}
