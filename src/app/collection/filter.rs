//! Which games are wanted.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::dates::Period;
use super::messages::CollectionMessage;
use super::names::Names;
use super::position::Position;
use super::variations::{self, Variations};
use crate::app::io::entry::Entry;
use crate::app::io::output::Output;
use crate::app::io::pipeline::Part;
use crate::record::{Code, Header, Record};
use crate::referee::Verdict;
use crate::rules::{Color, Opening, Outcome, Reason};

/// A game must meet every condition. A condition that is a list is met by any one of its items.
pub struct Filter {
    pub position: Option<Position>,
    pub openings: Vec<Opening>,
    pub players: Names,
    /// The opponents of `players`.
    pub against: Names,
    pub black: Names,
    pub white: Names,
    pub events: Names,
    pub since: Option<Period>,
    pub until: Option<Period>,
    /// How many games were left out only because their dates are missing or too vague.
    pub undated: AtomicUsize,
    pub results: Vec<Outcome>,
    pub reasons: Vec<Reason>,
    pub moves: RangeInclusive<usize>,
    pub valid: Option<bool>,
    /// Whether the position and the opening may be in a variation.
    pub variations: Variations,
}

fn allows<T: PartialEq>(wanted: &[T], found: impl FnOnce() -> Option<T>) -> bool {
    wanted.is_empty() || found().is_some_and(|found| wanted.contains(&found))
}

impl Filter {
    /// The first condition that a game does not meet, by the name of its flag.
    pub fn unmet_condition(&self, record: &Record, verdict: &Verdict) -> Option<&'static str> {
        let unmet = if self.valid == Some(true) && !verdict.is_valid() {
            "valid"
        } else if self.valid == Some(false) && verdict.is_valid() {
            "invalid"
        } else if !allows(&self.results, || verdict.outcome()) {
            "result"
        } else if !allows(&self.reasons, || verdict.reason()) {
            "reason"
        } else if verdict.moves() < *self.moves.start() {
            "min-moves"
        } else if verdict.moves() > *self.moves.end() {
            "max-moves"
        } else if !self.has_opening(record, verdict) {
            "opening"
        } else if !self.black.allows(record.player(Color::Black)) {
            "black"
        } else if !self.white.allows(record.player(Color::White)) {
            "white"
        } else if !Color::BOTH.into_iter().any(|color| self.players.allows(record.player(color))) {
            "player"
        } else if self.against.is_given() && self.wanted_players(record).next().is_none() {
            "against"
        } else if !self.events.allows(record.text(Header::Event)) {
            "event"
        } else if !self.has_position(record, verdict) {
            "position"
        } else {
            return self.unmet_date(record);
        };
        Some(unmet)
    }

    /// Every day that the game's date may stand for must be within the limits.
    fn unmet_date(&self, record: &Record) -> Option<&'static str> {
        self.since.or(self.until)?;
        let wanted = Period::spanning(self.since, self.until);
        let date = record.text(Header::Date).and_then(Period::of_header);
        if date.is_some_and(|date| wanted.contains(date)) {
            return None;
        }
        if date.is_none_or(|date| wanted.overlaps(date)) {
            self.undated.fetch_add(1, Ordering::Relaxed);
        }
        let is_late_enough = date.is_some_and(|date| Period::spanning(self.since, None).contains(date));
        Some(if self.since.is_none() || is_late_enough { "until" } else { "since" })
    }

    /// Says what could not be searched. To be called after the last game.
    pub fn report_left_out(&self, output: &impl Output) {
        self.variations.report_left_out(output);
        let games = self.undated.load(Ordering::Relaxed);
        if games > 0 {
            output.note(&format!("gomoku: {}\n", CollectionMessage::UndatedLeftOut { games }));
        }
    }

    /// Whether games are picked for a player's sake, and so are scored for that player.
    pub const fn names_players(&self) -> bool {
        self.players.is_given() || self.black.is_given() || self.white.is_given()
    }

    /// The colour and the name of each player that a game was picked for: by `players`, else `black`, else `white`.
    pub fn wanted_players<'a>(&self, record: &'a Record) -> impl Iterator<Item = (Color, &'a str)> {
        let named = Color::BOTH.into_iter().filter_map(|color| Some((color, record.player(color)?)));
        named.filter(|&(color, name)| {
            if self.players.is_given() {
                self.players.allows(Some(name)) && self.against.allows(record.player(color.opponent()))
            } else {
                color == if self.black.is_given() { Color::Black } else { Color::White }
            }
        })
    }

    fn has_opening(&self, record: &Record, verdict: &Verdict) -> bool {
        let in_variation = || {
            variations::openings(record, verdict.terms().size).any(|opening| self.openings.contains(&opening))
        };
        allows(&self.openings, || verdict.shape_of_opening())
            || (self.variations.admit(record) && in_variation())
    }

    fn has_position(&self, record: &Record, verdict: &Verdict) -> bool {
        self.position.as_ref().is_none_or(|position| {
            position.reached_by(verdict, record).is_some()
                || (self.variations.admit(record) && !position.nodes_in(verdict, record).is_empty())
        })
    }
}

/// Whether there is a game to look at. An invalid game is only data here, but an input with no game is a failure.
pub(super) fn has_game<T>(entry: &Entry, part: &mut Part<T>) -> bool {
    if entry.game().is_none() || (entry.batch.alone && entry.judged().is_none()) {
        entry.report_diagnostics(part);
        return false;
    }
    entry.report_if(part, |found| {
        matches!(found.code, Code::Ambiguous | Code::Encoding | Code::MaybeMove | Code::Overridden)
    });
    true
}
