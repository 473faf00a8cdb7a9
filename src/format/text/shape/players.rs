//! Who made each move of a log, by the words that take turns in it.

use std::collections::{BTreeSet, HashSet};

use super::columns::mostly;
use super::layout::FieldRoles;
use super::moves::Side;
use super::row::Row;
use crate::format::text::lex::{self, folded};
use crate::format::text::token::{Kind, Token, color_letter};

#[derive(Clone, Debug, Default)]
pub(super) struct Players {
    has_color_letters: bool,
    /// Words that every other move has: `X` and `O`, or names.
    names: HashSet<String>,
}

/// The words outside a row's point. The `B` of `B1` or `B7,7` is one.
fn words<'a>(row: &Row<'a>, layout: &FieldRoles) -> Vec<&'a str> {
    let (first, last) = layout.notation.tokens(row);
    let is_lettered = matches!(layout.notation, super::layout::Notation::Lettered { .. });
    let word = |(at, token): (usize, &Token<'a>)| match token.kind {
        _ if is_lettered && (first..=last).contains(&at) => None,
        Kind::Point(_) => Some(&token.text[..token.text.ceil_char_boundary(1)]),
        Kind::Word(_) => Some(token.text),
        _ => None,
    };
    row.tokens.iter().enumerate().filter_map(word).collect()
}

impl Players {
    pub fn infer(rows: &[(&Row, &FieldRoles)]) -> Self {
        let words: Vec<BTreeSet<String>> =
            rows.iter().map(|(row, layout)| words(row, layout).into_iter().map(folded).collect()).collect();
        let has_either = |signs: [&str; 2]| {
            mostly(words.iter().map(|words| words.contains(signs[0]) != words.contains(signs[1])))
        };
        let takes_turns = |word: &&String| {
            let turns =
                words.windows(2).filter(|pair| pair[0].contains(*word) != pair[1].contains(*word)).count();
            // A lost move breaks the turns once, and a remark such as "good" far more often.
            words.len() >= 5 && 8 * turns >= 7 * (words.len() - 1)
                || words.len() >= 4 && turns + 2 >= words.len()
        };
        let mut names: HashSet<String> =
            words.iter().take(4).flatten().filter(takes_turns).cloned().collect();
        let has = |word: &str| words.iter().any(|words| words.contains(word));
        if has_either(["x", "o"]) && !has("y") && (has("o") || words.len() < 3) {
            names = ["x".into(), "o".into()].into();
        }
        let has_color_letters = has_either(["b", "w"]) && (has("w") || !has("a"));
        Self { has_color_letters, names }
    }

    pub fn is_named_by(&self, word: &Token) -> bool {
        matches!(word.kind, Kind::Color(_))
            || self.names.contains(&folded(word.text))
            || (self.has_color_letters && lex::whole(color_letter, word.text).is_some())
    }

    pub fn side(&self, row: &Row, layout: &FieldRoles) -> Option<Side> {
        // On a dark screen programs draw Black's stone as ○, so a word outranks a symbol.
        let colors = || {
            row.tokens.iter().filter_map(|token| {
                if let Kind::Color(color) = token.kind { Some((color, token.text)) } else { None }
            })
        };
        let named = colors()
            .find(|(_, text)| text.starts_with(char::is_alphabetic))
            .or(colors().next())
            .map(|(color, _)| color);
        let words = words(row, layout);
        let lettered = || {
            words.iter().find_map(|word| lex::whole(color_letter, word)).filter(|_| self.has_color_letters)
        };
        match (named.or_else(lettered), layout.player) {
            (Some(color), _) => Some(Side::Color(color)),
            (None, _) if !self.names.is_empty() => {
                let name = words.into_iter().map(folded).find(|word| self.names.contains(word));
                Some(Side::Name(name.unwrap_or_default()))
                    .filter(|side| *side != Side::Name(String::new()) || self.names.len() == 1)
            }
            (None, Some(field)) => Some(Side::Name(row.fields[field].value.to_string())),
            (None, None) => None,
        }
    }
}
