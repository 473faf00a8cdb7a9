//! Finding the shape that a log's lines share, and reading a line by it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::forms::Forms;
use super::game::{MoveLine, MoveLines};
use super::layout::{FieldRoles, Marking, Notation};
use super::moves::{LoggedMove, Side, WrittenPoint};
use super::players::Players;
use super::row::{Class, Key, Numbers, Row, common, numbered_names};
use super::run::{Run, runs};
use super::split::Split;
use crate::format::text::account::{self, Likeness};
use crate::format::text::lex::{self, folded};
use crate::format::text::line;
use crate::format::text::phrase::{self, Fact, NO_PLAYERS};
use crate::format::text::token::{Kind, MAX_TOKENS, Token, color_letter, is_unspaced_script, tokens};
use crate::format::text::vocabulary::Meaning;
use crate::record::Header;

/// How many lines, and how many moves, the shape is found from.
const SAMPLE: usize = 1000;
/// How many words with a number are tried as a player's name.
const MAX_NAMES: usize = 2;

/// The number of fields before a point, and the words there.
type LeadWords = (usize, Vec<String>);

/// How the moves of one file are written.
#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Shape {
    numbers: Numbers,
    split: Option<Split>,
    /// The commonest first. The two players' rows may differ.
    layouts: Vec<(Key, FieldRoles)>,
    /// The text between the two numbers of a point.
    joint: Option<u64>,
    /// The words that moves have before their point, unless those change from move to move.
    lead_words: Option<HashSet<LeadWords>>,
    /// How moves start, up to the point.
    leads: Vec<Vec<Class>>,
    /// How moves end after the point, where that has both a word and a number, as `White [10:30:56]` has.
    tails: Vec<Vec<Class>>,
    forms: Forms,
    /// Every word that the moves have.
    words: HashSet<Class>,
    /// Lines that come with every move or so and are none, such as a prompt.
    interludes: HashSet<Vec<Class>>,
    players: Players,
    moves: usize,
    /// How many different keys the moves have.
    keys: usize,
    reaches_five: bool,
    is_plain: bool,
}

/// A line without its remark, and the remark.
pub(super) fn without_remark(line: &str) -> (&str, Option<&str>) {
    let remark = line.match_indices('#').find_map(|(at, _)| Some((at, line::remark(&line[at..])?)));
    remark.map_or((line, None), |(at, remark)| (&line[..at], Some(remark)))
}

/// Whether a line with numbers in it says something about the game instead.
fn is_about_game(row: &Row) -> bool {
    let header = line::labelled(row.text).and_then(|(name, _)| {
        line::known_header(name).or(Header::is_reserved(name).then_some(Header::Event))
    });
    let states = |fact: &Fact| match fact {
        Fact::Player(..) => false,
        Fact::Count(_) => row.fields.len() == 1,
        _ => row.fields.len() <= 2,
    };
    header.is_some_and(|header| !matches!(header, Header::Black | Header::White | Header::Round))
        || (row.fields.len() <= 2
            && row.tokens.iter().any(|token| !matches!(token.kind, Kind::Number(_) | Kind::Separator(',')))
            && phrase::facts(row.text, NO_PLAYERS).iter().any(states))
}

impl Shape {
    /// The shape of the moves among some trimmed lines, if they have one.
    pub fn infer<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let lines: Vec<&str> = lines
            .filter(|line| !line::is_decoration(line))
            .map(|line| without_remark(line).0)
            .take(SAMPLE)
            .collect();
        let rows: Vec<Row> = lines.iter().map(|line| Row::new(line, &Numbers::default())).collect();
        let names: Vec<_> = numbered_names(&rows).take(MAX_NAMES).map(Some).collect();
        [false, true].into_iter().find_map(|splits_decimals| {
            let readings =
                [None].iter().chain(&names).map(|name| Numbers { splits_decimals, name: name.clone() });
            let shapes = readings.filter_map(|numbers| Self::with_numbers(&lines, &numbers));
            // A reading that needs a second form of row could also take a damaged row for a move.
            shapes.min_by_key(|shape| {
                (Reverse(shape.moves.saturating_sub(2 * shape.keys.saturating_sub(1))), shape.has_rival())
            })
        })
    }

    fn with_numbers(lines: &[&str], numbers: &Numbers) -> Option<Self> {
        let (numeric, others): (Vec<Row>, Vec<Row>) = lines
            .iter()
            .map(|line| Row::new(line, numbers))
            .partition(|row| !row.fields.is_empty() && !is_about_game(row));
        let mut shape = Self::of_lines(&numeric, numbers)?;
        let unread = numeric.iter().filter(|row| !matches!(shape.read(row.text), MoveLine::Moves(_)));
        let is_quiet = |row: &&Row| {
            row.fields.len() < 2 && row.key() != [true] && !row.tokens.is_empty()
                || row.fields.iter().all(|field| field.letter.is_none())
                    && row.tokens.iter().filter(|token| token.is_word()).count() > row.fields.len()
        };
        let classes = others
            .iter()
            .chain(unread)
            .filter(is_quiet)
            .filter(|row| row.tokens.iter().any(Token::is_word))
            .map(Row::classes);
        shape.interludes =
            common(classes, 3.max(shape.moves / 3)).into_iter().map(|(classes, _)| classes).collect();
        Some(shape)
    }

    /// A move a line, unless cutting the lines gives more moves that are as plain.
    fn of_lines(lines: &[Row], numbers: &Numbers) -> Option<Self> {
        let unsplit = Self::of_rows(lines, numbers);
        let splits = Split::candidates(lines).filter_map(|split| {
            let texts = lines.iter().flat_map(|line| split.cut(line).0).take(SAMPLE);
            let rows: Vec<Row> = texts.map(|text| Row::new(text, numbers)).collect();
            let shape = Self::of_rows(&rows, numbers).filter(|shape| shape.reads_most_of(rows.len()))?;
            let is_better = match &unsplit {
                // Two lettered points may be a typed record with a mistake.
                None => shape.moves >= 3 || (shape.moves == 2 && shape.is_plain),
                Some(unsplit) => {
                    3 * shape.moves >= 4 * unsplit.moves
                        && (lines.len() <= 2 || (shape.beats(unsplit, &split) && split.breaks_few(lines)))
                }
            };
            is_better.then_some(Self { split: Some(split), ..shape })
        });
        splits.min_by_key(|shape| Reverse(shape.moves)).or(unsplit)
    }

    /// Whether three in four rows are moves beyond doubt, a few headings aside.
    fn reads_most_of(&self, rows: usize) -> bool {
        4 * self.moves >= 3 * rows.saturating_sub(3) && !self.has_rival() && self.layouts[0].1.is_likely
    }

    /// Whether the moves of cut lines are likelier than a move a line.
    fn beats(&self, unsplit: &Self, split: &Split) -> bool {
        let (own, other) = (&self.layouts[0].1, &unsplit.layouts[0].1);
        let has_roles = |layout: &FieldRoles| layout.number.or(layout.player).is_some();
        // What numbers the lines or names their players is no point.
        let keeps_roles = !has_roles(other) || has_roles(own) || split.has_leading_number();
        // Four columns of small numbers may as well be a move, a score and a time.
        let is_sure = !split.is_flat() || (self.reaches_five && (other.rival.is_some() || !has_roles(other)));
        own.marking >= other.marking && keeps_roles && is_sure
    }

    /// The shape of rows that hold a move each.
    fn of_rows(rows: &[Row], numbers: &Numbers) -> Option<Self> {
        runs(rows).find_map(|Run { layouts, reaches_five }| {
            let mut shape = Self { numbers: numbers.clone(), layouts, reaches_five, ..Self::default() };
            shape.learn_words(rows);
            Some(shape).filter(|shape| shape.moves > 0)
        })
    }

    /// Finds the words that go with the moves, now that it is known where in a row the point is.
    fn learn_words(&mut self, rows: &[Row]) {
        let layouts = self.layouts.clone();
        let layout = |row: &Row| layouts.iter().find(|(key, _)| *key == row.key()).map(|(_, layout)| layout);
        let mut moves: Vec<(&Row, &FieldRoles)> =
            rows.iter().filter_map(|row| Some((row, layout(row)?))).collect();
        let usual = common(moves.iter().map(|(row, layout)| lead_words(row, layout)), 2.max(moves.len() / 6));
        self.lead_words = match usual.iter().map(|(_, count)| count).sum::<usize>() {
            covered if moves.len() >= 4 && 5 * covered >= 3 * moves.len() => {
                Some(usual.into_iter().map(|(words, _)| words).collect())
            }
            _ if moves.len() < 4
                && moves.iter().any(|(row, layout)| lead_words(row, layout).1.is_empty()) =>
            {
                Some([(0, Vec::new())].into())
            }
            _ => None,
        };
        moves.retain(|(row, layout)| self.has_usual_lead(row, layout));
        self.joint = common(moves.iter().filter_map(|(row, layout)| joint(row, layout)), 1)
            .first()
            .map(|&(joint, _)| joint);
        // The last word before a point may belong to it, as `x` and `第` do, and be lost with it.
        let leads = moves.iter().flat_map(|(row, layout)| {
            let before = &row.tokens[..layout.notation.tokens(row).0];
            let ends = (0..before.len()).rev().filter(|&at| before[at].is_numeric() || before[at].is_word());
            let shorter =
                usize::from(layout.marking == Marking::Labelled || layout.marking == Marking::Worded);
            ends.take(1 + shorter).map(|last| before[..=last].iter().map(Class::of).collect::<Vec<Class>>())
        });
        self.leads = common(leads, 1).into_iter().take(8).map(|(lead, _)| lead).collect();
        let tails = moves
            .iter()
            .map(|(row, layout)| &row.tokens[layout.notation.tokens(row).1 + 1..])
            .filter(|tail| tail.iter().any(Token::is_word) && tail.iter().any(Token::is_numeric))
            .map(|tail| tail.iter().map(Class::of).collect());
        self.tails = common(tails, 2).into_iter().take(8).map(|(tail, _)| tail).collect();
        self.forms = Forms::of(moves.iter().map(|&(row, _)| row));
        self.words = moves
            .iter()
            .flat_map(|(row, _)| row.tokens.iter().filter(|token| token.is_word()).map(Class::of))
            .collect();
        self.players = Players::infer(&moves);
        self.is_plain = moves.iter().all(|(row, layout)| is_plain(row, layout));
        let keys: Vec<Key> = rows.iter().filter(|row| self.entry(row).is_some()).map(Row::key).collect();
        (self.moves, self.keys) = (keys.len(), HashSet::<Key>::from_iter(keys).len());
    }

    fn has_usual_lead(&self, row: &Row, layout: &FieldRoles) -> bool {
        self.lead_words.as_ref().is_none_or(|usual| usual.contains(&lead_words(row, layout)))
    }

    fn has_rival(&self) -> bool {
        self.layouts.iter().any(|(_, layout)| layout.rival.is_some())
    }

    /// How many moves the sample had.
    pub const fn moves(&self) -> usize {
        self.moves
    }

    /// Whether each move is just two numbers, perhaps after `1.` and a colour.
    pub const fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Whether a line is one move, with a column that counts the moves or names their players.
    pub fn has_number_or_player(&self) -> bool {
        let layout = &self.layouts[0].1;
        self.moves >= 4 && self.split.is_none() && layout.number.or(layout.player).is_some()
    }

    /// The layout of a row with a number more or fewer than the others, if its point is marked as plainly as theirs.
    fn odd_layout(&self, row: &Row) -> Option<FieldRoles> {
        let (usual, mut layout) = (&self.layouts[0].1, FieldRoles::infer(&[(0, row)])?);
        let is_alike = layout.marking == usual.marking
            && layout.marking >= Marking::Grouped
            && joint(row, &layout) == self.joint;
        layout.number = layout.number.filter(|&field| {
            usual.number.is_some_and(|usual| usual == field) || (self.is_plain && is_plain(row, &layout))
        });
        let is_in_place = layout.notation == usual.notation || (self.is_plain && is_plain(row, &layout));
        // In `6, 2` for `6, 9 2`, what is lost may be a part of the point.
        let may_be_shifted = usual.has_bare_neighbour && row.fields.len() < self.layouts[0].0.len();
        (is_alike && is_in_place && !may_be_shifted && layout.explains_all && layout.rival.is_none())
            .then_some(layout)
    }

    fn entry<'a>(&self, row: &Row<'a>) -> Option<LoggedMove<'a>> {
        let usual = self.layouts.iter().find(|(key, _)| *key == row.key()).map(|(_, layout)| layout.clone());
        let Some(layout) = usual.or_else(|| self.odd_layout(row)) else { return self.pass(row) };
        if !self.has_usual_lead(row, &layout) {
            return self.pass(row);
        }
        let (first, last) = layout.notation.tokens(row);
        Some(LoggedMove {
            number: layout.number.map(|field| row.fields[field].value),
            side: self.players.side(row, &layout),
            time: row.time,
            ..LoggedMove::new(row.text_between(first, last), layout.place(row)?)
        })
    }

    /// The likeness of a line to the moves, by how it starts and ends.
    fn likeness_in_words(&self, line: &str) -> Likeness {
        let layout = &self.layouts[0].1;
        let is_usual = |word: &Token| self.words.contains(&Class::of(word));
        let row = Row::new(line, &self.numbers);
        let words = &row.tokens;
        let after = |lead: &Vec<Class>| {
            let start = words.get(..lead.len())?;
            let last = start.last().filter(|_| start.iter().map(Class::of).eq(lead.iter().cloned()))?;
            Some(&line[lex::offset(line, last.text) + last.text.len()..])
        };
        let rest = self.leads.iter().filter_map(after).min_by_key(|rest| rest.len());
        // A time or `[INFO]` may start every line of a log, so it shows less than a move's number or player does.
        let is_led_by_move =
            layout.number.or(layout.player).is_some_and(|field| field < layout.notation.first_field())
                || rest.is_some_and(|rest| {
                    let is_before = |word: &&Token| lex::offset(line, word.text) < line.len() - rest.len();
                    words.iter().take_while(is_before).any(|word| self.players.is_named_by(word))
                });
        let classes = row.classes();
        let ends_as_move = self.tails.iter().any(|tail| classes.ends_with(tail));
        match (rest, account::likeness(rest.unwrap_or(line), is_usual)) {
            (Some(_), likeness) if is_led_by_move => likeness,
            (_, likeness) if ends_as_move => likeness,
            (Some(rest), Likeness::ButForAWord) if account::is_scrap(rest) => Likeness::ButForAWord,
            (Some(rest), Likeness::AllButThePoint) if !rest.is_empty() => Likeness::AllButThePoint,
            // Where the player is named after the point, the line must have more than that name.
            (None, Likeness::AllButThePoint)
                if !is_led_by_move && words.iter().any(is_usual) && !starts_as_sentence(line) =>
            {
                Likeness::AllButThePoint
            }
            _ => Likeness::None,
        }
    }

    /// A row that says `pass` in place of a point.
    fn pass<'a>(&self, row: &Row<'a>) -> Option<LoggedMove<'a>> {
        let pass = row.tokens.iter().find(|token| token.meaning() == Some(Meaning::Pass))?;
        let color = |token: &Token| {
            if let Kind::Color(color) = token.kind {
                Some(color)
            } else {
                lex::whole(color_letter, token.text)
            }
        };
        let is_usual = |token: &Token| self.words.contains(&Class::of(token));
        let is_pass = row
            .tokens
            .iter()
            .all(|token| token.kind != Kind::Word(None) || token.letter().is_some() || is_usual(token))
            && row.fields.len() < self.layouts[0].0.len().max(1) + usize::from(row.fields.is_empty());
        let number =
            self.layouts[0].1.number.filter(|&field| field < self.layouts[0].1.notation.first_field());
        is_pass.then(|| LoggedMove {
            number: number.and_then(|field| row.fields.get(field)).map(|field| field.value),
            side: row.tokens.iter().find_map(color).map(Side::Color),
            ..LoggedMove::new(pass.text, WrittenPoint::Pass)
        })
    }
}

impl MoveLines for Shape {
    fn read<'a>(&self, line: &'a str) -> MoveLine<'a> {
        let (text, remark) = without_remark(line);
        let whole = Row::new(text, &self.numbers);
        if !whole.fields.is_empty() && is_about_game(&whole) {
            return MoveLine::Other;
        }
        let (mut entries, mut fault) = (Vec::new(), (whole.tokens.len() == MAX_TOKENS).then_some(line));
        match self.split.as_ref().filter(|_| !whole.fields.is_empty()) {
            None => entries.extend(self.entry(&whole)),
            Some(split) => {
                let (texts, broken) = split.cut(&whole);
                let read: Vec<Option<LoggedMove>> =
                    texts.iter().map(|text| self.entry(&Row::new(text, &self.numbers))).collect();
                let unread = read.iter().position(Option::is_none).map(|at| texts[at]).or(broken);
                // A line that starts with no move may be a heading, or list the winning row.
                fault = fault.or(unread.filter(|_| matches!(read.first(), Some(Some(_)))));
                entries.extend(read.into_iter().map_while(|entry| entry));
            }
        }
        // In `Black: h8, i8, j8` they are all Black's.
        if let [LoggedMove { side: Some(side), .. }, rest @ ..] = &mut entries[..]
            && rest.iter().all(|entry| entry.side.is_none())
        {
            rest.iter_mut().for_each(|entry| entry.side = Some(side.clone()));
        }
        if let Some(last) = entries.last_mut() {
            last.remarks.extend(remark);
        }
        match fault {
            Some(fault) => MoveLine::Damaged(entries, fault),
            None if !entries.is_empty() => MoveLine::Moves(entries),
            None if self.interludes.contains(&whole.classes()) => MoveLine::Interlude,
            None if text.is_empty() && self.remark(line).is_none() => MoveLine::Damaged(entries, line),
            None => MoveLine::Other,
        }
    }

    /// Where moves are numbered as `#9`, one that has lost its number looks like a remark.
    fn remark<'a>(&self, line: &'a str) -> Option<&'a str> {
        line::remark(line).filter(|_| !self.forms.match_but_for_a_number(&Row::new(line, &self.numbers)))
    }

    fn likeness(&self, line: &str) -> Likeness {
        let row = || Row::new(without_remark(line).0, &self.numbers);
        match self.likeness_in_words(line) {
            Likeness::None if self.forms.match_but_for_a_number(&row()) => Likeness::AllButThePoint,
            likeness => likeness,
        }
    }

    fn rival<'a>(&self, line: &'a str) -> Option<&'a str> {
        let row = Row::new(without_remark(line).0, &self.numbers);
        let (first, last) = self.layouts.iter().find(|(key, _)| *key == row.key())?.1.rival?.tokens(&row);
        Some(row.text_between(first, last))
    }
}

/// A lone capital is more likely what is left of a point.
fn starts_as_sentence(line: &str) -> bool {
    line.starts_with(|c: char| c.is_uppercase() || is_unspaced_script(c))
        && tokens(line).next().is_some_and(|first| first.letter().is_none())
}

/// The words before a row's point, but for those that change with the player or the number, or head the list.
fn lead_words(row: &Row, layout: &FieldRoles) -> LeadWords {
    let before = &row.tokens[..layout.notation.tokens(row).0];
    let is_ordinal_ending = |at: usize| {
        at > 0 && before[at - 1].is_numeric() && ["st", "nd", "rd", "th"].contains(&before[at].text)
    };
    let is_sign = |token: &Token| ["b", "w", "x", "o"].contains(&&*folded(token.text));
    let stays = |&(at, token): &(usize, &Token)| {
        matches!(token.kind, Kind::Word(meaning) if meaning != Some(Meaning::Count))
            && !is_sign(token)
            && !is_ordinal_ending(at)
    };
    let words: Vec<String> =
        before.iter().enumerate().filter(stays).map(|(_, token)| folded(token.text)).collect();
    (if words.is_empty() { 0 } else { layout.notation.first_field() }, words)
}

fn joint(row: &Row, layout: &FieldRoles) -> Option<u64> {
    matches!(layout.notation, Notation::Pair { .. }).then(|| row.gap_signature(layout.notation.first_field()))
}

fn is_plain(row: &Row, layout: &FieldRoles) -> bool {
    let (first, last) = layout.notation.tokens(row);
    let is_punctuation = |token: &Token| {
        matches!(
            token.kind,
            Kind::OpeningBracket | Kind::ClosingBracket | Kind::Separator(',' | ';' | ':' | '.' | '"')
        )
    };
    let is_side = |token: &Token| {
        token.text.starts_with(char::is_alphabetic)
            && (matches!(token.kind, Kind::Color(_)) || ["b", "w", "x", "o"].contains(&&*folded(token.text)))
    };
    let number = usize::from(
        row.fields.len() == 3
            && layout.number == Some(0)
            && row.fields[0].at == 0
            && !matches!(row.tokens[1].kind, Kind::Separator(',' | ';') | Kind::Number(_)),
    );
    layout.notation == Notation::Pair { x: number, y: number + 1 }
        && row.fields.len() == number + 2
        && row.tokens[number.min(first)..first].iter().all(|token| is_punctuation(token) || is_side(token))
        && row.tokens[first..last].iter().skip(1).chain(&row.tokens[last + 1..]).all(is_punctuation)
}
