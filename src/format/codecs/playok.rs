//! PlayOK's PGN-like files. Tags, tokens and the result go by seat, not by colour.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, space0, space1};
use nom::sequence::terminated;

use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading, Sample, another_game};
use crate::format::text::lex::{self, span_of, whole};
use crate::format::text::numbering::{Number, Numbering};
use crate::format::text::phrase::date;
use crate::format::text::token;
use crate::message::reading::{Expected, OtherGame, ReadFault, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Header, Node, Record};
use crate::rules::{Color, Fouls, OpeningRule, Outcome, Rule};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "playok",
    extensions: &["txt"],
    axes: Axes::LETTER_AND_ROW,
    reading: Reading::Text { open: |_| Some(Box::new(PlayOk)) },
    layout: None,
};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// `[Name "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let name = take_while1(|c: char| c.is_ascii_alphanumeric());
    let parsed: lex::Parsed<_> = (space0, char('['), name, space1, char('"')).parse(line);
    let (value, (_, _, name, ..)) = parsed.ok()?;
    Some((name, value.trim_end().strip_suffix("\"]")?))
}

pub(in crate::format) fn has_signature(sample: &Sample) -> bool {
    sample.lines().next().and_then(tag).is_some()
}

struct PlayOk;

impl Grammar for PlayOk {
    fn cut(&self, text: &str, _: bool) -> Option<usize> {
        let (mut has_tags, mut has_moves) = (false, false);
        text.lines().find_map(|line| {
            let is_tag = line.starts_with('[');
            let starts_game = is_tag && (has_moves || (has_tags && line.starts_with("[Event ")));
            (has_tags, has_moves) = (has_tags || is_tag, has_moves || (!is_tag && !line.trim().is_empty()));
            starts_game.then(|| span_of(text, line).range().start)
        })
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        (record.implied.rule, record.implied.fouls) = (Some(Rule::Standard), Fouls::Claim);
        let tags = || text.lines().filter_map(tag);
        let value = |wanted: &str| tags().find(|&(name, _)| name == wanted).map(|(_, value)| value);
        let Some(game_type) = value("GameType") else {
            return Err(another_game(OtherGame::Pgn, record));
        };
        let (kind, size) = match (lex::number, lex::comma, lex::number).parse(game_type) {
            Ok((_, (kind @ (60 | 61), _, size))) => (kind, size),
            _ => return Err(another_game(OtherGame::PlayOk { game_type: lex::quoted(game_type) }, record)),
        };
        record.state_size(size, size, span_of(text, game_type))?;
        record.stated_mut().opening_rule = (kind == 61).then_some(OpeningRule::Swap2);
        let mut moves = Moves {
            first_seat: (kind == 60).then_some(Color::Black),
            tokens: 0,
            tip: Node::ROOT,
            skips_pass: false,
        };
        let last_word = moves.read(text, record);
        let seats = [moves.first_seat, moves.first_seat.map(Color::opponent)];
        for (name, value) in tags().filter(|(_, value)| !["?", "-", ""].contains(value)) {
            let seated = ["Black", "White"]
                .into_iter()
                .zip(seats)
                .zip(1..)
                .find_map(|((prefix, color), seat)| Some((name.strip_prefix(prefix)?, color, seat)));
            match (name, seated) {
                (_, Some(("", Some(color), _))) => record.fill(Header::player(color), value),
                (_, Some((what, Some(color), _))) => {
                    record.add_foreign(&format!("{}-{what}", color.title()), value)
                }
                (_, Some((what, None, seat))) => {
                    record.add_foreign(format!("Seat-{seat}-{what}").trim_end_matches('-'), value)
                }
                ("Event", _) => record.fill(Header::Event, value),
                ("Site", _) => record.fill(Header::Site, value),
                ("Round", _) => record.fill(Header::Round, value),
                ("Date", _) => record.fill(Header::Date, &date(value)),
                ("TimeControl", _) => record.fill(Header::TimeControl, value),
                ("Result" | "GameType", _) => {}
                _ => record.add_foreign(name, value),
            }
        }
        let last_word = last_word?;
        let result = value("Result").filter(|&result| result != "*").unwrap_or(last_word);
        if last_word != result && last_word != "*" {
            let fault = Diagnostic::error(
                Code::ResultMismatch,
                ReadFault::TagDiffers { tag: lex::quoted(result), last_word: last_word.into() },
            );
            return Err(fault.help(ReadHelp::MakeThemAgree).at(span_of(text, last_word)));
        }
        let outcome = match RESULTS.iter().position(|&known| known == result) {
            Some(seat @ (0 | 1)) => seats[seat].map(Outcome::Win),
            Some(2) => Some(Outcome::Draw),
            _ => None,
        };
        outcome.into_iter().for_each(|outcome| record.declare(outcome, None, span_of(text, result)));
        Ok(())
    }
}

struct Moves {
    /// The colour of seat 1, once it has been chosen.
    first_seat: Option<Color>,
    /// Stones, choices and dashes so far. The seats take turns at these.
    tokens: usize,
    tip: Node,
    /// Whether the next dashes only hand the turn to the other seat.
    skips_pass: bool,
}

impl Moves {
    /// Returns the result that ends them.
    fn read<'a>(&mut self, text: &'a str, record: &mut Record) -> Result<&'a str, Diagnostic> {
        let mut words = text.lines().filter(|line| tag(line).is_none()).flat_map(str::split_whitespace);
        let mut numbering = Numbering::new();
        while let Some(mut word) = words.next() {
            if RESULTS.contains(&word) {
                return words.next().map_or(Ok(word), |more| {
                    Err(lex::unexpected(text, more, Expected::Tag).help(ReadHelp::ResultEndsGame))
                });
            }
            if let Ok((rest, number)) = terminated(lex::number, char('.')).parse(word) {
                let checked = numbering.check(Number::plain(number), self.tokens + 1, Color::Black);
                checked.map_err(|fault| fault.at(span_of(text, word)))?;
                word = rest;
            }
            if !word.is_empty() {
                self.token(text, word, record)?;
            }
        }
        Err(lex::unexpected(text, "", Expected::Result).help(ReadHelp::PgnEnding))
    }

    fn token(&mut self, text: &str, word: &str, record: &mut Record) -> Result<(), Diagnostic> {
        self.tokens += 1;
        let (stones, skips_pass) = (record.move_count(), std::mem::take(&mut self.skips_pass));
        if let Some(color) = whole(token::color_name, word).filter(|_| self.first_seat.is_none()) {
            self.first_seat = Some(if stones <= 3 { color.opponent() } else { color });
            self.skips_pass = color == Color::White;
            return Ok(());
        }
        let coord = whole(lex::played, word).ok_or_else(|| {
            lex::unexpected(text, word, Expected::Move)
                .help(lex::move_help(word))
                .about_move(stones + 1, Color::Black)
        })?;
        if coord != Coord::PASS || !(skips_pass || (self.first_seat.is_none() && stones == 5)) {
            self.tip = record.add_coord(self.tip, coord, None, span_of(text, word));
        }
        if record.move_count() > 5 {
            self.first_seat.get_or_insert(Color::Black);
        }
        Ok(())
    }
}
