//! Which colour a log means by each name that it calls a player.

use crate::format::text::lex::{self, folded};
use crate::format::text::skeleton::same_words;
use crate::format::text::token::{Kind, Token, color_letter, tokens};
use crate::format::text::vocabulary::Meaning;
use crate::record::Record;
use crate::rules::Color;

pub(super) const HUMAN_OR_PROGRAM: [&str; 4] = ["you", "human", "computer", "ai"];

/// The colour in a text such as `Black plays`, `● 黑棋` or `White (Bo)`.
pub(super) fn color_named(name: &str) -> Option<Color> {
    let (mut by_word, mut by_symbol) = (None, None);
    for word in tokens(name) {
        match word.kind {
            // `next: White` names the player who did not move.
            Kind::Word(Some(Meaning::Next)) => return None,
            // On a dark screen programs draw Black's stone as ○, so a word outranks a symbol.
            Kind::Color(color) if word.text.starts_with(['●', '○', '⚫', '⚪']) => {
                by_symbol = Some(color)
            }
            Kind::Color(color) if by_word.is_some_and(|earlier| earlier != color) => return None,
            Kind::Color(color) => by_word = Some(color),
            _ => {}
        }
    }
    by_word.or(by_symbol)
}

/// Whether a text names a colour, the first or second player or `Player 1`, or is just `X`, `O`, `human` or the like.
pub(super) fn names_a_side(name: &str) -> bool {
    let bare = name.trim_matches(|c: char| !c.is_alphanumeric());
    let is_side =
        |word: Token| matches!(word.meaning(), Some(Meaning::Color(_) | Meaning::Order(_) | Meaning::Player));
    ["x", "o", "p1", "p2"].iter().chain(&HUMAN_OR_PROGRAM).any(|side| side.eq_ignore_ascii_case(bare))
        || tokens(name).any(is_side)
}

/// The two names that a game's moves give, in the order that they first moved.
#[derive(Default)]
pub(super) struct Players<'a> {
    names: Vec<&'a str>,
    /// The colours that the names stand for.
    colors: [Option<Color>; 2],
    /// Whether a name is itself a colour.
    names_color: bool,
    /// How many moves come before the first with a name. A pass may have none.
    unnamed_moves: usize,
}

impl<'a> Players<'a> {
    pub fn of(names: impl Iterator<Item = &'a str>) -> Self {
        let mut players = Self::default();
        for (index, name) in names.enumerate().filter(|(_, name)| !name.is_empty()) {
            if players.names.is_empty() {
                players.unnamed_moves = index;
            }
            if !players.names.iter().any(|known| same_words(known, name)) {
                players.names.push(name);
            }
            if players.names.len() == 2 {
                break;
            }
        }
        // `B` is Black beside `W`, and a name beside `A`.
        let are_letters = players.names.iter().all(|name| lex::whole(color_letter, name).is_some());
        for (name, color) in players.names.iter().zip(&mut players.colors) {
            *color = if are_letters { lex::whole(color_letter, name) } else { color_named(name) };
        }
        players.names_color = players.first_color().is_some();
        players
    }

    /// The colour that the first move is said to have.
    pub fn first_color(&self) -> Option<Color> {
        Some(self.color_of_first_name()?.after(self.unnamed_moves))
    }

    const fn color_of_first_name(&self) -> Option<Color> {
        match self.colors {
            [None, Some(second)] => Some(second.opponent()),
            [first, _] => first,
        }
    }

    /// Gives each name without a colour the one that the record's headers give it, or else the one of its turn.
    pub fn settle(&mut self, record: &Record) {
        let is_called =
            |name: &str, color: Color| record.player(color).is_some_and(|header| has_words(name, header));
        let by_header = |order: usize| {
            let (name, other) = (self.names.get(order)?, self.names.get(1 - order)?);
            let mut colors =
                Color::BOTH.into_iter().filter(|&color| is_called(name, color) && !is_called(other, color));
            colors.next().filter(|&color| !is_called(name, color.opponent()))
        };
        let by_headers = by_header(0).or(by_header(1).map(Color::opponent));
        let by_turn = record.first().after(self.unnamed_moves);
        let first = self.color_of_first_name().or(by_headers).unwrap_or(by_turn);
        self.colors = [self.colors[0].or(Some(first)), self.colors[1].or(Some(first.opponent()))];
    }

    /// The colour of a move's player. `None` for a third name.
    #[inline]
    pub fn color(&self, name: &str) -> Option<Color> {
        let exact = self.names.iter().position(|known| *known == name);
        match exact.or_else(|| self.names.iter().position(|known| same_words(known, name))) {
            Some(order) => self.colors[order],
            None => color_named(name),
        }
    }

    /// The colour of the player that one word of a sentence such as `Aoi wins` stands for.
    pub fn color_of_word(&self, word: &Token) -> Option<Color> {
        if self.names.is_empty() {
            return lex::whole(color_letter, word.text);
        }
        let mut named = (0..self.names.len()).filter(|&order| has_words(self.names[order], word.text));
        match (named.next(), named.next()) {
            (Some(order), None) => self.colors[order],
            _ => None,
        }
    }

    /// Whether a name has no ASCII letter, and so may be a colour in another encoding.
    pub fn may_be_misdecoded(&self) -> bool {
        let is_foreign = |name: &&str| !name.is_ascii() && !name.contains(|c: char| c.is_ascii_alphabetic());
        !self.names_color && self.names.iter().any(is_foreign)
    }
}

/// Whether a name contains some words, in any letter case, and not as a part of longer ones.
fn has_words(name: &str, words: &str) -> bool {
    let (name, words) = (folded(name), folded(words));
    let is_part_of_word = |c: char| c.is_ascii_alphanumeric() || c == '-';
    !words.is_empty()
        && name.match_indices(&words).any(|(at, _)| {
            !name[..at].ends_with(is_part_of_word) && !name[at + words.len()..].starts_with(is_part_of_word)
        })
}
