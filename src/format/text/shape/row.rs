//! The text of one move, as the numbers in it and the words round them.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use crate::format::text::lex::{self, folded};
use crate::format::text::token::{Kind, Token, tokens};
use crate::format::text::vocabulary::Meaning;
use crate::rules::Size;

/// A number that may be part of a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    pub value: i32,
    pub is_whole: bool,
    /// The letter of a token such as `h8`.
    pub letter: Option<i32>,
    /// The index of its token.
    pub at: usize,
}

impl Field {
    pub fn is_coordinate(&self) -> bool {
        self.is_whole && (0..=Size::MAX.lines().into()).contains(&self.value)
    }
}

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// Without the numbers that a word marks as a time or a score.
    pub fields: Vec<Field>,
    pub time: Option<Duration>,
}

/// For each of a row's fields, whether it has a letter. Rows with the same key are read alike.
pub(super) type Key = Vec<bool>;

/// A word and the number after it, as in `Player 1`.
pub(super) type NumberedName = (String, i32);

/// What a file's numbers are, where a token alone cannot tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbers {
    /// Whether `1.7` is two numbers.
    pub splits_decimals: bool,
    /// Its number is a word, so that its player's rows have the same fields as the other's.
    pub name: Option<NumberedName>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, numbers: &Numbers) -> Self {
        let mut row = Self { text, tokens: tokens(text).collect(), fields: Vec::new(), time: None };
        if let Some(name) = &numbers.name {
            for at in 1..row.tokens.len() {
                if numbered_word(&row.tokens[at - 1..=at]).as_ref() == Some(name) {
                    row.tokens[at].kind = Kind::Word(None);
                }
            }
        }
        let mut last_measure = None;
        for at in 0..row.tokens.len() {
            let field =
                |value: i32, is_whole: bool, letter: Option<i32>| Field { value, is_whole, letter, at };
            match row.tokens[at].kind {
                _ if !row.tokens[at].is_numeric() => {}
                Kind::Number(_) | Kind::Decimal(..) if row.is_measure(at, last_measure) => {
                    row.time = row.time.or_else(|| row.duration(at));
                    last_measure = Some(at);
                }
                Kind::Point(point) => row.fields.push(field(point.row() + 1, true, Some(point.column()))),
                Kind::Decimal(whole, fraction) if numbers.splits_decimals => {
                    row.fields.extend([field(whole, true, None), field(fraction, true, None)]);
                }
                Kind::Decimal(whole, fraction) => row.fields.push(field(whole, fraction == 0, None)),
                Kind::Number(value) => row.fields.push(field(value, true, None)),
                _ => {}
            }
        }
        row
    }

    fn is_measure(&self, at: usize, last_measure: Option<usize>) -> bool {
        let is_unit =
            |word: &Token| matches!(word.meaning(), Some(Meaning::Seconds | Meaning::Millis | Meaning::Unit));
        let labels_next =
            matches!(self.tokens.get(at + 2).map(|next| next.kind), Some(Kind::Separator(':' | '=')))
                && !self.tokens[at].touches(&self.tokens[at + 1]);
        let has_unit = self.tokens.get(at + 1).is_some_and(is_unit) && !labels_next;
        // A word just after the last measure is its unit, and no label of this number.
        let label = self.word_before(at).filter(|&word| last_measure.is_none_or(|last| word != last + 1));
        let has_label = label.is_some_and(|word| {
            matches!(self.tokens[word].meaning(), Some(Meaning::Measure | Meaning::Seconds | Meaning::Millis))
        });
        // The rest of `time=0:12`.
        let continues = at >= 2
            && last_measure == Some(at - 2)
            && matches!(self.tokens[at - 1].kind, Kind::Separator(':' | '-' | '/' | '.'))
            && self.tokens[at - 1].touches(&self.tokens[at]);
        has_unit || has_label || continues
    }

    fn duration(&self, at: usize) -> Option<Duration> {
        let scale = match self.tokens.get(at + 1)?.meaning()? {
            Meaning::Seconds => 1.0,
            Meaning::Millis => 0.001,
            _ => return None,
        };
        let seconds = folded(self.tokens[at].text).parse::<f64>().ok()? * scale;
        Duration::try_from_secs_f64((seconds * 1000.0).round() / 1000.0 + 1e-7).ok()
    }

    /// The index of the last word between a token and the number before it.
    fn word_before(&self, at: usize) -> Option<usize> {
        (0..at)
            .rev()
            .take_while(|&before| !self.tokens[before].is_numeric())
            .find(|&before| self.tokens[before].is_word())
    }

    pub fn key(&self) -> Key {
        self.fields.iter().map(|field| field.letter.is_some()).collect()
    }

    pub fn classes(&self) -> Vec<Class> {
        self.tokens.iter().map(Class::of).collect()
    }

    pub fn token(&self, field: usize) -> &Token<'a> {
        &self.tokens[self.fields[field].at]
    }

    /// The word that names a field, as `row` does in `row=7`.
    pub fn label(&self, field: usize) -> Option<&Token<'a>> {
        self.word_before(self.fields[field].at).map(|word| &self.tokens[word])
    }

    /// The word just after a field, as `行` is in `7行`.
    pub fn suffix(&self, field: usize) -> Option<&Token<'a>> {
        self.tokens.get(self.fields[field].at + 1).filter(|next| next.is_word())
    }

    /// The tokens between a field and the next.
    pub fn gap(&self, field: usize) -> &[Token<'a>] {
        self.tokens.get(self.fields[field].at + 1..self.fields[field + 1].at).unwrap_or_default()
    }

    /// The same for two gaps with the same punctuation, whatever their words.
    pub fn gap_signature(&self, field: usize) -> u64 {
        let mut classes: Vec<Class> = self
            .gap(field)
            .iter()
            .map(|token| if token.is_word() { Class::AnyWords } else { Class::of(token) })
            .collect();
        classes.dedup_by(|a, b| a == b && *a == Class::AnyWords);
        let mut hasher = DefaultHasher::new();
        (classes, self.fields[field + 1].letter.is_some()).hash(&mut hasher);
        hasher.finish()
    }

    /// The text from one token to another, both included.
    pub fn text_between(&self, first: usize, last: usize) -> &'a str {
        let end = lex::offset(self.text, self.tokens[last].text) + self.tokens[last].text.len();
        &self.text[lex::offset(self.text, self.tokens[first].text)..end]
    }
}

fn numbered_word(tokens: &[Token]) -> Option<NumberedName> {
    match tokens {
        [word, Token { kind: Kind::Number(number), .. }] if word.is_word() => {
            Some((folded(word.text), *number))
        }
        _ => None,
    }
}

/// The words that come often, and always with the same number from 0 to 2. The commonest is first.
pub(super) fn numbered_names(rows: &[Row]) -> impl Iterator<Item = NumberedName> + use<> {
    let all = common(rows.iter().flat_map(|row| row.tokens.windows(2).filter_map(numbered_word)), 1);
    let once: HashSet<String> = common(all.iter().map(|((word, _), _)| word.clone()), 1)
        .into_iter()
        .filter_map(|(word, numbers)| (numbers == 1).then_some(word))
        .collect();
    all.into_iter()
        .filter(move |((word, number), count)| *count >= 3 && (0..=2).contains(number) && once.contains(word))
        .map(|(name, _)| name)
}

/// What stays the same of a token from one move to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Class {
    Number,
    Color,
    Word(String),
    AnyWords,
    Other(char),
}

impl Class {
    pub fn of(token: &Token) -> Self {
        match token.kind {
            Kind::Point(_) | Kind::Number(_) | Kind::Decimal(..) => Self::Number,
            Kind::Color(_) => Self::Color,
            Kind::Word(_) => Self::Word(folded(token.text)),
            Kind::Mark => Self::Other('?'),
            Kind::OpeningBracket => Self::Other('('),
            Kind::ClosingBracket => Self::Other(')'),
            Kind::Separator(c) => Self::Other(c),
        }
    }
}

/// The values that come at least this often, the commonest first.
pub(super) fn common<T: Hash + Eq + Clone>(
    values: impl Iterator<Item = T>,
    min_count: usize,
) -> Vec<(T, usize)> {
    let (mut counts, mut places): (Vec<(T, usize)>, HashMap<T, usize>) = Default::default();
    for value in values {
        let place = *places.entry(value.clone()).or_insert(counts.len());
        counts.extend((place == counts.len()).then_some((value, 0)));
        counts[place].1 += 1;
    }
    counts.retain(|&(_, count)| count >= min_count);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
