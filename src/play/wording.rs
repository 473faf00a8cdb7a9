//! A game's state in words. These may hold the players' names as they were typed.

use super::session::Action;
use super::{Choice, PlayerKind, Seat, Session, Task};
use crate::referee::describe;
use crate::rules::word::{counted, list};
use crate::rules::{Opening, Reason, Rule};

impl Session {
    /// Whether the players know which colours they will end with.
    pub fn has_colors(&self) -> bool {
        self.turn().1 == Task::Move
    }

    /// "Black", or "Black (Aoi)"; before a swap is settled, "Aoi" or "Player 1".
    pub fn who(&self, seat: Seat) -> String {
        let color = self.color(seat).title();
        match (self.settings.name(seat), self.has_colors()) {
            (Some(name), true) => format!("{color} ({name})"),
            (None, true) => color.into(),
            (Some(name), false) => name,
            (None, false) => format!("Player {}", seat.0 as usize + 1),
        }
    }

    /// "renju, 15x15, swap2, D4 Kagetsu".
    pub fn heading(&self) -> String {
        let terms = self.game().terms();
        let mut parts = vec![terms.rule.to_string(), terms.size.to_string()];
        parts.extend(self.settings.opening_rule.map(|rule| rule.to_string()));
        if terms.rule == Rule::Renju && self.game().at(0).board().stone_count() == 0 {
            let opening = Opening::of(self.game().moves(), terms.size);
            parts.extend(opening.map(|opening| opening.to_string()));
        }
        parts.join(", ")
    }

    /// What the game waits for, or how it ended.
    pub fn prompt(&self) -> String {
        if let Some(result) = self.announcement() {
            return result;
        }
        if let Some(seat) = self.draw_offer() {
            return format!("{} offers a draw", self.who(seat));
        }
        let (game, (seat, task)) = (self.game(), self.turn());
        let (who, number) = (self.who(seat), game.moves().len() + 1);
        match (task, self.zone()) {
            (Task::Choose { .. }, _) if self.waits_for() != Some(PlayerKind::Person) => {
                format!("{who} is choosing")
            }
            _ if self.waits_for() != Some(PlayerKind::Person) => format!("Move {number}: {who} is thinking"),
            (Task::Move, None) => format!("Move {number}: {who} to play"),
            (Task::Move, Some(zone)) => {
                format!("Move {number}: {who} to play {}", zone.describe(game.terms().size))
            }
            (Task::Place(left), _) => {
                format!(
                    "Move {number}: {who} places a {} stone ({} to go)",
                    game.turn(),
                    counted(left, "stone")
                )
            }
            (Task::Choose { may_add: false }, _) => format!("{who} takes black or white"),
            (Task::Choose { may_add: true }, _) => format!("{who} takes black or white, or adds two stones"),
        }
    }

    /// The result in a sentence.
    pub fn announcement(&self) -> Option<String> {
        let (outcome, reason) = self.result()?;
        Some(
            describe::announcement(self.game(), outcome, reason, |color| self.who(self.seat(color)))
                .to_string(),
        )
    }
}

/// What `who` has just done, if the result does not tell it.
pub(super) fn report(who: &str, action: Action) -> Option<String> {
    Some(match action {
        Action::Move(played) => {
            played.point().map_or_else(|| format!("{who} passes."), |point| format!("{who} plays {point}."))
        }
        Action::Choice(Choice::Take(color)) => format!("{who} takes {}.", color.title()),
        Action::Choice(Choice::Add) => format!("{who} adds two stones."),
        Action::Claim => format!("{who} claims the foul."),
        Action::End(..) => return None,
    })
}

/// "h8 and i9", to follow "took back".
pub(super) fn actions(actions: &[Action]) -> String {
    let names = actions.iter().map(|action| match action {
        Action::Move(played) => played.point().map_or("the pass".into(), |point| point.to_string()),
        Action::Choice(_) => "the choice".into(),
        Action::Claim => "the claim".into(),
        Action::End(_, Reason::Time) => "the loss on time".into(),
        Action::End(_, reason) => format!("the {reason}"),
    });
    list(names, "and")
}
