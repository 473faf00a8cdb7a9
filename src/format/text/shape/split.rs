//! Lines that hold several moves.

use std::collections::{HashMap, HashSet};

use super::row::{Class, Row};
use crate::format::text::phrase::{self, NO_PLAYERS};
use crate::format::text::token::{Kind, Token};

const MAX_FIELDS_A_MOVE: usize = 8;

/// How the lines of a file fall into moves.
#[derive(Clone, Debug)]
pub(super) struct Split {
    /// 1 where a line starts with one number for all its moves.
    leading: usize,
    /// The fields of one move.
    period: usize,
    /// The gaps that follow each of a move's fields.
    gaps: HashSet<(usize, u64)>,
    has_trailing_words: bool,
}

impl Split {
    /// Each way in which the lines' punctuation repeats, the shortest first.
    pub fn candidates<'r>(lines: &'r [Row]) -> impl Iterator<Item = Self> + 'r {
        (1..=MAX_FIELDS_A_MOVE)
            .flat_map(move |period| (0..=1).filter_map(move |leading| Self::fit(lines, leading, period)))
    }

    fn fit(lines: &[Row], leading: usize, period: usize) -> Option<Self> {
        let long = || lines.iter().filter(|line| line.fields.len() >= leading + 2 * period);
        let mut counts: HashMap<(usize, u64), usize> = HashMap::new();
        for line in long() {
            for field in leading..line.fields.len() - 1 {
                *counts.entry(((field - leading) % period, line.gap_signature(field))).or_default() += 1;
            }
        }
        let commonest = |place: usize| {
            counts.iter().filter(|((at, _), _)| *at == place).max_by_key(|&(gap, count)| (count, gap))
        };
        let usual: Vec<(&(usize, u64), &usize)> = (0..period).map(commonest).collect::<Option<_>>()?;
        let is_regular =
            3 * usual.iter().map(|&(_, count)| count).sum::<usize>() >= 2 * counts.values().sum::<usize>();
        let has_words = |tokens: &[Token]| tokens.iter().any(Token::is_word);
        let ends_in_words = |line: &&Row| {
            let tail = || line.text_between(line.tokens.len() - trailing(line).len(), line.tokens.len() - 1);
            has_words(trailing(line))
                && has_words(line.gap(leading + period - 1))
                && phrase::result(tail(), NO_PLAYERS).is_none()
        };
        let has_trailing_words = 2 * long().filter(ends_in_words).count() > long().count();
        is_regular.then(|| Self {
            leading,
            period,
            gaps: usual.into_iter().map(|(gap, _)| *gap).collect(),
            has_trailing_words,
        })
    }

    pub const fn has_leading_number(&self) -> bool {
        self.leading > 0
    }

    /// Whether the pattern holds on all the lines with several moves, but for one or a few.
    pub fn breaks_few(&self, lines: &[Row]) -> bool {
        let long = || lines.iter().filter(|line| line.fields.len() >= self.leading + 2 * self.period);
        long().filter(|line| self.cut(line).1.is_some()).count() <= 1 + long().count() / 10
    }

    /// Whether nothing but counting tells where one move ends, as in `7 7 8 8`.
    pub fn is_flat(&self) -> bool {
        self.period > 1 && self.gaps.iter().map(|(_, gap)| gap).collect::<HashSet<_>>().len() == 1
    }

    /// How many tokens between two moves belong to the first: those that are like the end of the line's last move.
    /// In `7,7 ok; Bo 8,8 ok` the gap is `ok; Bo` and the ending `ok`, so the first move keeps `ok;`.
    fn own_tokens(&self, gap: &[Token], ending: &[Token]) -> usize {
        let is_separator =
            |token: &Token| matches!(token.kind, Kind::Separator(';' | '|' | ',') | Kind::ClosingBracket);
        let run = |tokens: &[Token]| tokens.iter().take_while(|token| token.is_word()).count();
        let (mut own, mut ending) = (0, ending);
        while let (Some(token), Some(last)) = (gap.get(own), ending.first()) {
            let (words, last_words) = (run(&gap[own..]), run(ending));
            let step = match (words, last_words) {
                (0, 0) if Class::of(token) == Class::of(last) => 1,
                (1.., 1..)
                    if self.has_trailing_words
                        && (last_words < ending.len() || gap.get(own + words).is_some_and(is_separator)) =>
                {
                    words
                }
                // Nothing parts the first move's words from the second's.
                (1.., 1..) if self.has_trailing_words => words.min(last_words),
                _ => break,
            };
            (own, ending) = (own + step, &ending[last_words.max(1)..]);
        }
        own + gap[own..]
            .iter()
            .take_while(|token| matches!(token.kind, Kind::Separator(_) | Kind::ClosingBracket))
            .count()
    }

    /// The text of each move, and the text that breaks the pattern, if any does.
    pub fn cut<'a>(&self, line: &Row<'a>) -> (Vec<&'a str>, Option<&'a str>) {
        let (mut moves, mut start) = (Vec::new(), 0);
        for field in self.leading..line.fields.len().saturating_sub(1) {
            let place = (field - self.leading) % self.period;
            // Both halves of `1.7` may be fields, but no move ends between them.
            let ends_in_token =
                place + 1 == self.period && line.fields[field].at == line.fields[field + 1].at;
            if ends_in_token || !self.gaps.contains(&(place, line.gap_signature(field))) {
                return (moves, Some(line.text_between(start, line.fields[field + 1].at)));
            }
            if place + 1 == self.period {
                let end = line.fields[field].at + 1 + self.own_tokens(line.gap(field), trailing(line));
                moves.push(line.text_between(start, end - 1));
                start = end;
            }
        }
        let Some(last) = line.tokens.len().checked_sub(1) else { return (moves, None) };
        let is_stray = |token: &Token| {
            token.kind == Kind::Mark || (token.kind == Kind::Word(None) && !self.has_trailing_words)
        };
        let stray_start = line.tokens[..line.fields.first().map_or(0, |first| first.at)]
            .iter()
            .any(|token| token.kind == Kind::Mark);
        let rest = line.text_between(start.min(last), last);
        if stray_start || (trailing(line).iter().any(is_stray) && phrase::result(rest, NO_PLAYERS).is_none())
        {
            return (
                if stray_start { Vec::new() } else { moves },
                Some(if stray_start { line.text } else { rest }),
            );
        }
        moves.push(rest);
        (moves, None)
    }
}

fn trailing<'r, 'a>(line: &'r Row<'a>) -> &'r [Token<'a>] {
    line.fields.last().map_or(&[], |last| &line.tokens[last.at + 1..])
}
