//! Rows of slots as moves, and the check that no slot without a role bears on the game.

use std::time::Duration;

use super::reading::restates;
use super::roles::Layout;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::text::lex::{quoted, span_of};
use crate::format::text::skeleton::whole_number;
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::written_point::WrittenPoint;
use crate::record::{Code, Diagnostic, Record};

/// Far more than any game has, so that the referee can say what is wrong with a long one.
pub(super) const MAX_MOVES: usize = 100_000;

/// A move as a log gives it.
#[derive(Clone, Copy, Debug)]
pub(super) struct LoggedMove<'a> {
    pub text: &'a str,
    pub point: WrittenPoint,
    pub number: Option<i32>,
    /// Empty where the log names no player.
    pub player: &'a str,
    pub time: Option<Duration>,
}

impl<'a> LoggedMove<'a> {
    pub const fn new(text: &'a str, point: WrittenPoint) -> Self {
        Self { text, point, number: None, player: "", time: None }
    }
}

impl Layout {
    /// The move in a row, if the row has a point.
    #[inline(always)]
    pub(super) fn read<'a>(&self, text: &'a str, slots: &[&'a str]) -> Option<LoggedMove<'a>> {
        let slot = |slot: usize| slots.get(slot).copied();
        let point = self.reading.point(slots)?;
        if point != WrittenPoint::Pass
            && self.is_lettered == Some(!matches!(point, WrittenPoint::Lettered(..)))
        {
            return None;
        }
        if !self.has_decimals && self.reading.has_decimals(slots) {
            return None;
        }
        let mut played = LoggedMove::new(text, point);
        played.number = self.counter.and_then(slot).and_then(whole_number);
        played.player = self.player.and_then(slot).unwrap_or_default();
        if let Some(color) = self.true_color {
            match vocabulary::meaning(played.player) {
                Some(Meaning::Yes) => played.player = color.as_str(),
                Some(Meaning::No) => played.player = color.opponent().as_str(),
                _ => {}
            }
        }
        if let Some((time, unit)) = self.time {
            let millis =
                slot(time).and_then(|time| time.parse::<f64>().ok()).map(|time| (time * unit).round());
            played.time =
                millis.filter(|millis| *millis >= 0.0).map(|millis| Duration::from_millis(millis as u64));
        }
        Some(played)
    }
}

/// What one game's rows have in the slots that are not read as part of a move.
pub(super) struct Leftovers<'a> {
    layout: &'a Layout,
    rows: usize,
    first_row: &'a str,
    unread: Vec<Variety<'a>>,
    new_slot: Option<(&'a str, &'a str)>,
    /// For each rival reading, the points that were played with the rival's.
    rivals: Vec<Vec<(WrittenPoint, WrittenPoint)>>,
}

/// How the values of one slot vary.
#[derive(Clone, Default)]
struct Variety<'a> {
    first: &'a str,
    last: &'a str,
    changes: usize,
    /// The first value that differs, with its row.
    second: Option<(&'a str, &'a str)>,
    has_third: bool,
}

impl<'a> Leftovers<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let unread = vec![Variety::default(); layout.unread.len()];
        Self {
            layout,
            rows: 0,
            first_row: "",
            unread,
            new_slot: None,
            rivals: vec![Vec::new(); layout.rivals.len()],
        }
    }

    #[inline]
    pub fn add(&mut self, played: &LoggedMove<'a>, slots: &[&'a str]) {
        for (variety, &slot) in self.unread.iter_mut().zip(&self.layout.unread) {
            let value = slots.get(slot).copied().unwrap_or_default();
            if self.rows == 0 {
                variety.first = value;
            } else if value != variety.last {
                variety.change_to(value, played.text);
            }
            variety.last = value;
        }
        for (points, rival) in self.rivals.iter_mut().zip(&self.layout.rivals) {
            points.extend(rival.reading.point(slots).map(|other| (played.point, other)));
        }
        if self.rows == 0 {
            self.first_row = played.text;
        }
        self.rows += 1;
    }

    /// Notes a value in a slot that the first rows did not have.
    pub fn add_unread(&mut self, value: &'a str, row: &'a str) {
        self.new_slot.get_or_insert((value, row));
    }

    /// Reports each slot that may change the game, and was not read.
    pub fn check(&self, text: &str, record: &mut Record) {
        let rivals = self.layout.rivals.iter().zip(&self.rivals);
        if let Some((rival, _)) =
            rivals.into_iter().find(|(rival, points)| !restates([self.layout.reading, rival.reading], points))
        {
            let row = quoted(self.first_row);
            let doubt = if rival.is_equal {
                Diagnostic::error(Code::Ambiguous, ReadError::TwoReadings { text: row })
            } else {
                Diagnostic::warning(Code::MaybeMove, ReadError::MayBePoints { text: row })
            };
            record.report(doubt.help(ReadHelp::GivePattern).at(span_of(text, self.first_row)));
        }
        for (value, row) in
            self.unread.iter().filter_map(|variety| variety.telling_change(self.rows)).chain(self.new_slot)
        {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::UnreadValue { value: quoted(value) });
            record.report(doubt.help(ReadHelp::ExplainValue).at(span_of(text, row)));
        }
    }
}

impl<'a> Variety<'a> {
    fn change_to(&mut self, value: &'a str, row: &'a str) {
        self.changes += 1;
        let (second, _) = *self.second.get_or_insert((value, row));
        self.has_third |= value != self.first && value != second;
    }

    /// The first change, if the values vary as a yes-or-no does, or as a game's number.
    fn telling_change(&self, rows: usize) -> Option<(&'a str, &'a str)> {
        const FEWEST_ROWS_OF_A_GAME: usize = 4;
        let (value, row) = self.second?;
        let is_yes_or_no = !self.has_third;
        let comes_in_runs = FEWEST_ROWS_OF_A_GAME * (self.changes + 1) <= rows;
        let is_measure = |value: &str| value.parse::<f64>().is_ok() && whole_number(value).is_none();
        let is_too_short_to_tell = rows < FEWEST_ROWS_OF_A_GAME && whole_number(value).is_some();
        let is_telling = (is_yes_or_no || comes_in_runs) && !is_measure(value) && !is_measure(self.first);
        (is_telling && !is_too_short_to_tell).then_some((value, row))
    }
}
