//! One way in which a log writes a move: a skeleton, and the role of each of its slots.

use std::cmp::Reverse;

use super::moves::LoggedMove;
use super::players::color_named;
use super::reading::{Reading, restates};
use super::roles::{self, Column, Layout, ROWS_OF_A_HABIT, Tie, is_few, mostly};
use crate::format::text::skeleton::{Kind, Piece, Pieces, same_words};
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::{Notation, WrittenPoint};

/// One piece of the skeleton.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub kind: Kind,
    /// The words that may stand here. Empty where anything of its kind may.
    pub words: Vec<String>,
}

impl Part {
    #[inline(always)]
    pub fn fits(&self, piece: &Piece) -> bool {
        self.kind == piece.kind && (self.words.is_empty() || is_allowed(&self.words, piece.text))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Form {
    pub parts: Vec<Part>,
    /// Every part but a sign is a slot.
    pub layout: Layout,
    /// Its constant words. They name the player where each player has a form.
    pub name: String,
    /// Whether the sample leaves one reading, or only readings that agree.
    pub is_certain: bool,
    pub is_labelled: bool,
    /// The sample's points.
    pub points: Vec<WrittenPoint>,
}

impl Form {
    /// Learns from lines that have the same kinds of pieces. `step` is how many moves lie between two of them.
    pub fn learn(lines: &[&[Piece]], step: i32) -> Option<Self> {
        let part = |(at, first): (usize, &Piece)| {
            let texts = || Vec::from_iter(lines.iter().map(|line| line[at].text));
            let words = if first.kind == Kind::Words { allowed_words(&texts())? } else { Vec::new() };
            Some(Part { kind: first.kind, words })
        };
        let mut parts: Vec<Part> = lines.first()?.iter().enumerate().map(part).collect::<Option<_>>()?;
        let fits = |line: &&[Piece]| parts.iter().zip(*line).all(|(part, piece)| part.fits(piece));
        let lines: Vec<&[Piece]> = lines.iter().copied().filter(fits).collect();
        let width = lines.first()?.iter().filter(|piece| !piece.is_sign()).count();
        let texts = lines.iter().flat_map(|line| line.iter().filter(|piece| !piece.is_sign()));
        let texts: Vec<&str> = texts.map(|piece| piece.text).collect();
        let rows: Vec<&[&str]> = texts.chunks(width.max(1)).collect();

        let columns = columns(&lines);
        let mut layout = Layout::find(&columns, &rows, step)?;
        // A line whose words differ is no move, so they need no other check.
        layout.unread.retain(|&slot| !columns[slot].is_words);
        // A line with a third number for its player is no move.
        if let Some(slot) = layout.player
            && let Some(part) = parts.iter_mut().filter(|part| !matches!(part.kind, Kind::Sign(_))).nth(slot)
            && part.kind == Kind::Number
            && rows.len() > 2 * ROWS_OF_A_HABIT
        {
            part.words = allowed_words(&Vec::from_iter(rows.iter().map(|row| row[slot]))).unwrap_or_default();
        }
        let agrees = |rival: Reading| {
            let both = rows.iter().filter_map(|row| layout.reading.point(row).zip(rival.point(row)));
            restates([layout.reading, rival], &Vec::from_iter(both))
        };
        let names_player = |slot: usize| {
            let is_constant = rows.iter().all(|row| row[slot] == rows[0][slot]);
            let is_in_point = layout.reading.slots().contains(&slot);
            is_constant && !is_in_point && (columns[slot].is_words || columns[slot].means(Meaning::Player))
        };
        Some(Self {
            name: Vec::from_iter((0..width).filter(|&slot| names_player(slot)).map(|slot| rows[0][slot]))
                .join(" "),
            is_certain: layout.rivals.iter().all(|rival| !rival.is_equal || agrees(rival.reading)),
            is_labelled: layout
                .reading
                .slots()
                .iter()
                .all(|&slot| columns[slot].label.is_some_and(Meaning::is_axis)),
            points: rows.iter().filter_map(|row| layout.reading.point(row)).collect(),
            parts,
            layout,
        })
    }

    /// Takes one move off the front of some pieces, and leaves its slots in `slots`.
    #[inline(always)]
    pub fn read<'a>(
        &self,
        mut pieces: Pieces<'a>,
        slots: &mut Vec<&'a str>,
    ) -> Option<(LoggedMove<'a>, Pieces<'a>)> {
        let start = pieces.rest();
        slots.clear();
        for part in &self.parts {
            if part.kind == Kind::Words
                && let Some(phrase) = pieces.next_phrase(&part.words)
            {
                slots.push(phrase.text);
                continue;
            }
            let piece = pieces.next()?;
            if !part.fits(&piece) {
                return None;
            }
            if !piece.is_sign() {
                slots.push(piece.text);
            }
        }
        let text = start[..start.len() - pieces.rest().len()].trim_ascii_end();
        Some((self.layout.read(text, slots)?, pieces))
    }

    /// Each part, with its slot unless it is a sign.
    pub fn parts_with_slots(&self) -> impl Iterator<Item = (&Part, Option<usize>)> {
        let mut slots = 0..;
        self.parts
            .iter()
            .map(move |part| (part, if matches!(part.kind, Kind::Sign(_)) { None } else { slots.next() }))
    }

    /// The parts before the first that belongs to the move, such as a time and `[INFO]`.
    pub fn prefix(&self) -> impl Iterator<Item = &Part> {
        let Layout { reading, counter, player, .. } = self.layout;
        let is_of_move =
            move |slot: usize| reading.slots().contains(&slot) || [counter, player].contains(&Some(slot));
        self.parts_with_slots()
            .take_while(move |(_, slot)| !slot.is_some_and(is_of_move))
            .map(|(part, _)| part)
    }

    pub fn notation(&self) -> Notation {
        let [one, other] = self.layout.reading.slots();
        let from_first = self.parts_with_slots().skip_while(|&(_, slot)| slot != Some(one.min(other)));
        let between = from_first.take_while(|&(_, slot)| slot != Some(one.max(other)));
        let mut notation =
            Notation { is_cell: matches!(self.layout.reading, Reading::Cell(_)), ..Notation::default() };
        for (part, _) in between {
            match part.kind {
                Kind::Sign(sign) => notation.signs.push(sign),
                Kind::Words => notation.has_words = true,
                _ => {}
            }
        }
        notation
    }
}

#[inline]
fn is_allowed(phrases: &[String], text: &str) -> bool {
    // Nearly always one is the same to the byte, which is quick to find.
    phrases.iter().any(|phrase| phrase == text) || phrases.iter().any(|phrase| same_words(phrase, text))
}

/// The words that may stand in a slot: a constant, or two players' names. `None` if they vary in any other way.
fn allowed_words(texts: &[&str]) -> Option<Vec<String>> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    let first_spelling = |&text| {
        let known = counts.iter().position(|&(known, _)| known == text);
        let at = known.or_else(|| counts.iter().position(|(known, _)| same_words(known, text)));
        let at = at.unwrap_or_else(|| {
            counts.push((text, 0));
            counts.len() - 1
        });
        counts[at].1 += 1;
        counts[at].0
    };
    let texts = &Vec::from_iter(texts.iter().map(first_spelling));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = |kinds: usize| {
        let exceptions = counts.iter().skip(kinds).map(|(_, count)| count).sum();
        let words = counts.iter().take(kinds).map(|&(text, _)| text.to_owned());
        is_few(exceptions, texts.len()).then(|| words.collect())
    };
    let are_two_colors = || match counts[..] {
        [(one, _), (other, _), ..] => {
            color_named(one).is_some_and(|color| color_named(other) == Some(color.opponent()))
        }
        _ => false,
    };
    if counts.len() == 1 {
        commonest(1)
    } else if roles::takes_turns(texts) {
        // Each game of the file may have two other names.
        Some(commonest(2).unwrap_or_default())
    } else if are_two_colors() || roles::is_a_list_for_each_player(texts) {
        commonest(2)
    } else {
        commonest(1)
    }
}

/// What the skeleton says about each slot.
fn columns(lines: &[&[Piece]]) -> Vec<Column> {
    let line = lines[0];
    let places: Vec<usize> = (0..line.len()).filter(|&at| !line[at].is_sign()).collect();
    // A letter that varies is a column or a player, and labels nothing.
    let is_constant = |at: usize| mostly(lines, |other| other[at].text == line[at].text);
    let is_label = |at: usize| line[at].kind == Kind::Words || is_constant(at);
    let labels = labels(line, &is_label);
    // The 64 of `np.int64(7)` is no value.
    let ends_a_name = |at: usize| {
        let [word, number, Piece { kind: Kind::Sign('('), .. }, ..] = &line[at.max(1) - 1..] else {
            return false;
        };
        word.kind == Kind::Words && word.touches(number) && is_constant(at)
    };
    let is_value = |&slot: &usize| {
        matches!(line[places[slot]].kind, Kind::Number | Kind::Letter) && !ends_a_name(places[slot])
    };
    let column = |slot: usize| {
        let next = if is_value(&slot) { (slot + 1..places.len()).find(is_value) } else { None };
        Column {
            label: labels[places[slot]],
            is_named: false,
            is_words: line[places[slot]].kind == Kind::Words,
            tie: next
                .filter(|&next| (slot + 1..next).all(|between| is_constant(places[between])))
                .and_then(|next| Some((next, tie(line, places[slot], places[next])?))),
        }
    };
    (0..places.len()).map(column).collect()
}

/// The meaning of each piece's label: the word before it, or a unit after it.
fn labels(line: &[Piece], is_label: &dyn Fn(usize) -> bool) -> Vec<Option<Meaning>> {
    let meaning = |at: usize| if is_label(at) { vocabulary::label(line[at]) } else { None };
    // In `7行8列` each axis follows its number.
    let last_axis = (0..line.len()).rfind(|&at| line[at].kind == Kind::Words && starts_with_axis(line[at]));
    let axes_follow = last_axis.is_some_and(|at| {
        let next = line[at + 1..].iter().find(|piece| !piece.is_sign());
        let labels_next = vocabulary::label(line[at]).is_some_and(Meaning::is_axis)
            && next.is_some_and(|next| next.kind == Kind::Number && !ends_a_number(line, at));
        !line[at].text.is_ascii() && !labels_next
    });
    let unit_after = |at: usize| {
        let [Piece { kind: Kind::Number, .. }, next, ..] = &line[at..] else { return None };
        let unit =
            if next.kind == Kind::Sign('%') { Meaning::Unit } else { vocabulary::first_meaning(*next)? };
        let is_unit = unit.is_unit() || (axes_follow && unit.is_axis() && next.kind == Kind::Words);
        (is_unit && is_label(at + 1)).then_some(unit)
    };
    let word_before = |at: usize| {
        let before = (0..at).rfind(|&before| !line[before].is_sign())?;
        let is_unit = before > 0 && unit_after(before - 1).is_some_and(|unit| meaning(before) == Some(unit));
        meaning(before).filter(|meaning| !is_unit && (line[before].kind == Kind::Words || meaning.is_axis()))
    };
    let label = |at: usize| match line[at].kind {
        Kind::Time => Some(Meaning::Measure),
        // Words have no label, but for the value of `isBlack: true` or `next: White`.
        Kind::Words => word_before(at).filter(|meaning| matches!(meaning, Meaning::Color(_) | Meaning::Next)),
        _ => unit_after(at).or_else(|| word_before(at)),
    };
    (0..line.len()).map(label).collect()
}

fn starts_with_axis(piece: Piece) -> bool {
    vocabulary::first_meaning(piece).is_some_and(Meaning::is_axis)
}

/// Whether a word touches the number before it, and not the one after it.
fn ends_a_number(line: &[Piece], at: usize) -> bool {
    at > 0 && line[at - 1].touches(&line[at]) && !line[at].touches(&line[at + 1])
}

/// How the pieces round two values tie them together.
fn tie(line: &[Piece], first: usize, second: usize) -> Option<Tie> {
    let is_quote = |piece: &&Piece| matches!(piece.kind, Kind::Sign('"' | '\''));
    let is_one_of = |piece: Option<&Piece>, signs: &str| {
        piece.is_some_and(|piece| matches!(piece.kind, Kind::Sign(sign) if signs.contains(sign)))
    };
    let before = line[..first].iter().rfind(|piece| !is_quote(piece));
    let after = line[second + 1..].iter().find(|piece| !is_quote(piece));
    let is_bracketed = is_one_of(before, "([{<") && is_one_of(after, ")]}>");
    let between: Vec<&Piece> = line[first + 1..second].iter().filter(|piece| !is_quote(piece)).collect();
    match between[..] {
        _ if between.iter().any(|piece| piece.kind == Kind::Time) => None,
        _ if between.iter().any(|piece| piece.kind == Kind::Words) => Some(Tie::Named),
        [] if is_bracketed || line[first].touches(&line[second]) => Some(Tie::Bracketed),
        [] => Some(Tie::Loose),
        [close, open] if is_bracketed && is_one_of(Some(close), ")]") && is_one_of(Some(open), "([") => {
            Some(Tie::Bracketed)
        }
        [sign] if is_one_of(Some(sign), "()[]{}<>=#@") => None,
        [_] if is_bracketed => Some(Tie::Bracketed),
        // `3: 7 7` and `3. 7 7` start with a label.
        [sign] if is_one_of(Some(sign), ":.") && !sign.touches(&line[second]) => None,
        [_] => Some(Tie::Loose),
        _ => None,
    }
}
