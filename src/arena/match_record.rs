//! A match game as a record. The standings are read from the records, so a resumed match counts as an unbroken one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::game::PlayedGame;
use super::schedule::ScheduledGame;
use super::{Fault, Match, Openings};
use crate::record::{Header, Node, Note, Record, Seconds};
use crate::rules::{Color, Move, OpeningRule, Outcome, Reason};

/// The `Event` of every game.
pub const EVENT: &str = "gomoku match";
/// The header for what else must stay the same when a match is resumed.
const SETTINGS: &str = "Match-Settings";
const FAULT: &str = "Match-Fault";

/// A finished game of a match.
pub struct GameResult {
    pub number: usize,
    /// The entrants who held Black and White.
    pub entrants: [usize; 2],
    pub outcome: Outcome,
    pub reason: Reason,
    pub moves: usize,
    /// The loser's, if it lost by one.
    pub fault: Option<Fault>,
    /// The same for games with the same players and moves.
    pub(super) fingerprint: u64,
}

impl GameResult {
    pub fn loser(&self) -> Option<usize> {
        let Outcome::Win(winner) = self.outcome else { return None };
        Some(self.entrants[winner.opponent() as usize])
    }
}

impl Match {
    /// The headers that all its games share.
    fn headers(&self) -> [(&'static str, Option<String>); 7] {
        let (terms, conditions) = (self.terms, self.conditions);
        let game_time = conditions.match_time.map(|time| format!(", {}s a game", Seconds(time)));
        let time = format!("{}s a move{}", Seconds(conditions.turn_time), game_time.unwrap_or_default());
        let mut settings = format!("seed {}", self.seed);
        settings.extend(self.nodes.map(|nodes| format!(", nodes {nodes}")));
        settings.extend(conditions.max_memory.map(|bytes| format!(", max-memory {bytes}")));
        // A name hides which engine it stands for.
        let named =
            self.entrants.iter().filter(|entrant| !entrant.name.starts_with(&entrant.engine.to_string()));
        settings.extend(named.map(|entrant| format!(", {} is {}", entrant.name, entrant.engine)));
        let swap2 = matches!(self.openings, Openings::Swap2).then_some(OpeningRule::Swap2);
        [
            (Header::Event.as_str(), Some(EVENT.into())),
            (Header::Rule.as_str(), Some(terms.rule.to_string())),
            (Header::Size.as_str(), Some(terms.size.lines().to_string())),
            (Header::OpeningRule.as_str(), swap2.map(|rule| rule.to_string())),
            (Header::MoveLimit.as_str(), terms.move_limit.map(|limit| limit.to_string())),
            (Header::TimeControl.as_str(), Some(time)),
            (SETTINGS, Some(settings)),
        ]
    }

    pub(super) fn record(&self, scheduled: &ScheduledGame, story: &PlayedGame) -> Record {
        let mut record = Record::new();
        let mut set = |name: &str, value: &str| {
            record.set_header(name, value).expect("these headers take the values that their own types print");
        };
        self.headers().iter().for_each(|(name, value)| value.iter().for_each(|value| set(name, value)));
        set(Header::Round.as_str(), &scheduled.number.to_string());
        let names = scheduled.entrants.map(|entrant| self.entrants[entrant].name.as_str());
        let color_of = |place: usize| Color::Black.after(place + usize::from(story.swapped));
        for (place, name) in names.into_iter().enumerate() {
            set(Header::player(color_of(place)).as_str(), name);
        }
        if let Some(moves) = story.chosen_after {
            let chooser = usize::from(moves == 3);
            let (opener, name, color) = (names[0], names[chooser], color_of(chooser).title());
            set(Header::Swaps.as_str(), &format!("{opener} opened; {name} took {color} after move {moves}"));
        }
        let lost =
            story.fault.as_ref().map(|(color, fault)| (Outcome::Win(color.opponent()), fault.reason()));
        if let Some((outcome, reason)) =
            story.game.ending().map(|ending| (ending.outcome, ending.reason)).or(lost)
        {
            set(Header::Result.as_str(), outcome.as_str());
            set(Header::Reason.as_str(), reason.as_str());
        }
        if let Some((_, fault)) = &story.fault {
            set(FAULT, &format!("{}: {fault}", fault.kind));
        }
        let mut node = Node::ROOT;
        for (&played, time) in story.game.moves().iter().zip(&story.times) {
            node = record.add_move(node, played);
            time.iter().for_each(|&time| record.add_note(node, Note::Time(time)));
        }
        if let Some((_, fault)) = story.fault.as_ref().filter(|(_, fault)| !fault.last_lines.is_empty()) {
            record.add_note(node, Note::Comment(&fault.last_lines.join("\n")));
        }
        record
    }

    /// Whether a record has the last of the headers that every game of a match has.
    pub fn has_all_headers(record: &Record) -> bool {
        record.header(SETTINGS).is_some()
    }

    /// Reads a valid record as a game of this match, or says why it is none.
    pub fn read(&self, record: &Record) -> Result<GameResult, String> {
        for (name, value) in self.headers() {
            let found = record.header(name);
            if found.as_deref() != value.as_deref() {
                let [found, value] = [found.as_deref(), value.as_deref()].map(|text| text.unwrap_or("none"));
                return Err(format!("its {name} is `{found}`, and this match's is `{value}`"));
            }
        }
        let round = record.text(Header::Round).and_then(|round| round.parse().ok());
        let number = round.filter(|number| (1..=self.planned()).contains(number));
        let scheduled =
            self.scheduled(number.ok_or(format!("its Round is not from 1 to {}", self.planned()))?);
        let holders = Color::BOTH.map(|color| record.player(color).unwrap_or_default());
        let mut entrants = scheduled.entrants;
        if matches!(self.openings, Openings::Swap2) && self.entrants[entrants[1]].name == holders[0] {
            entrants.reverse();
        }
        let names = entrants.map(|entrant| self.entrants[entrant].name.as_str());
        if holders != names {
            return Err(format!(
                "it is {}, where this match has {}",
                holders.join(" vs "),
                names.join(" vs ")
            ));
        }
        let moves: Vec<Move> = record.main_line().filter_map(|node| record.move_at(node)).collect();
        let given = record.main_line().take_while(|&node| record.time(node).is_none()).count();
        if moves.get(..given) != Some(scheduled.opening.moves()) {
            return Err("it has another opening than this match gives it".into());
        }
        let (outcome, reason) =
            record.stated().result.zip(record.stated().reason).ok_or("it has no result")?;
        let mut hasher = DefaultHasher::new();
        (entrants, &moves).hash(&mut hasher);
        let (fault, fingerprint) = (read_fault(record), hasher.finish());
        Ok(GameResult {
            number: scheduled.number,
            entrants,
            outcome,
            reason,
            moves: moves.len(),
            fault,
            fingerprint,
        })
    }
}

fn read_fault(record: &Record) -> Option<Fault> {
    let header = record.header(FAULT)?;
    let (kind, message) = header.split_once(": ")?;
    let comment = record.comment(record.main_line().last().unwrap_or(Node::ROOT)).unwrap_or_default();
    let last_lines = comment.lines().map(String::from).collect();
    Some(Fault { kind: kind.parse().ok()?, message: message.into(), last_lines })
}
