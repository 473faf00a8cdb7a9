//! What the screen of a game shows.

use std::time::Instant;

use super::{Confirmation, GameScreen};
use crate::play::{COMMANDS, FoulPolicy, PlayerKind, Session, Task, UndoPolicy};
use crate::render::Picture;
use crate::rules::{Color, Rule};
use crate::tui::board::{self, Scene};
use crate::tui::page::{Key, Page, Player, Text};
use crate::tui::theme::{BOLD, REVERSED, Theme};
use crate::tui::view::{bold, plain, section};

const KEYS: &[Key] = &[
    ("arrows, WASD", "move the cursor"),
    ("Enter, Space", "place a stone; so does a click"),
    ("Backspace or u, r", "take back, redo"),
    ("p", "pass"),
    ("h", "ask the computer for a hint"),
    ("e", "explain whether the cursor's point is forbidden"),
    ("c", "claim Black's foul"),
    ("1, 2, 3", "in a swap: take Black, take White, add two stones"),
    ("o, x", "offer a draw, resign"),
    ("g", "start a new game"),
    ("n, m", "show move numbers, show all of a long message"),
    (":", "type a point or a command"),
    ("q, Ctrl-C", "leave; Ctrl-C saves and does not ask"),
];

pub fn help(theme: &Theme) -> Text {
    let marks = vec![bold("Marks"), plain(format!("  {}, ? hint", board::legend(theme))), plain("")];
    [section("Keys", KEYS), marks, section("Commands, after :", COMMANDS)].concat()
}

impl GameScreen<'_, '_> {
    pub(super) fn page(&self, now: Instant) -> Page {
        let session = self.controller.session();
        let game = session.game();
        let mut picture = Picture::of(game);
        if !session.shows_fouls() {
            picture.forbidden.clear();
        }
        let mut status = vec![bold(if session.is_over() { "Game over".into() } else { session.prompt() })];
        status.extend(self.controller.save_fault().map(|_| ("NOT SAVED".into(), BOLD.patch(REVERSED))));
        Page {
            scene: Scene {
                picture: if self.view.numbers { picture.with_numbers(game, 0) } else { picture },
                stones: session.settings().stones.clone(),
                taken_back: session.just_undone(),
                suggested: self.controller.hint().into_iter().collect(),
            },
            heading: session.heading(),
            players: Color::BOTH.map(|color| player(session, color, now)),
            status,
            moves: game.moves().iter().map(ToString::to_string).collect(),
            current: game.moves().len(),
            message: self.full_message(),
            keys: self.keys(),
        }
    }

    /// The result or a question, then the last message.
    fn full_message(&self) -> Text {
        let session = self.controller.session();
        let question = match &self.confirmation {
            Some(Confirmation::Resign(seat)) => format!("Resign as {}? y yes, n no", session.who(*seat)),
            Some(Confirmation::Restart) => "Start a new game? This one stays saved. y yes, n no".into(),
            Some(Confirmation::Leave) => "Leave? s save for later, f forfeit, Esc stay".into(),
            Some(Confirmation::Overwrite(path)) => {
                format!("{} exists. Overwrite it? y yes, n no", path.display())
            }
            None => {
                let mut text: Text =
                    session.announcement().map(|result| bold(result + ".")).into_iter().collect();
                text.extend(invitation(session).map(bold));
                return [text, self.message.clone()].concat();
            }
        };
        vec![(question, BOLD.patch(REVERSED))]
    }

    fn keys(&self) -> Vec<Key> {
        let (session, settings) = (self.controller.session(), self.controller.session().settings());
        let (is_seated, is_renju) = (settings.seats(PlayerKind::Person), settings.terms.rule == Rule::Renju);
        let is_playing = is_seated && !session.is_over();
        let (steer, place) = match self.split_turn() {
            Some(true) => ("WASD", "Space"),
            _ => ("arrows", "Enter"),
        };
        let may_undo =
            settings.undo == UndoPolicy::Unlimited || (settings.undo == UndoPolicy::Once && is_playing);
        let keys = [
            (is_playing, (steer, "move")),
            (is_playing, (place, "place")),
            (session.is_over(), ("g", "play again")),
            (is_seated && may_undo, ("u", "undo")),
            (is_seated && may_undo, ("r", "redo")),
            (is_playing, ("p", "pass")),
            (is_playing && is_renju && settings.fouls == FoulPolicy::Claim, ("c", "claim")),
            (is_playing && is_renju && session.shows_fouls(), ("e", "explain")),
            (is_playing, ("h", "hint")),
            (is_playing, ("o", "draw")),
            (is_playing, ("x", "resign")),
            (true, ("n", "numbers")),
            (true, (":", "type")),
            (true, ("?", "help")),
            (true, ("q", "quit")),
        ];
        keys.into_iter().filter_map(|(is_of_use, key)| is_of_use.then_some(key)).collect()
    }
}

/// The keys for a turn that is not a move.
fn invitation(session: &Session) -> Option<&'static str> {
    match (session.waits_for()?, session.draw_offer(), session.turn().1) {
        (_, Some(_), _) => Some("Accept the draw? y yes, n no"),
        (PlayerKind::Person, _, Task::Choose { may_add: false }) => Some("1 take Black, 2 take White"),
        (PlayerKind::Person, _, Task::Choose { may_add: true }) => {
            Some("1 take Black, 2 take White, 3 add two stones")
        }
        _ => None,
    }
}

fn player(session: &Session, color: Color, now: Instant) -> Player {
    let (seat, settings) = (session.seat(color), session.settings());
    let name = match settings.player(seat) {
        // Beside a clock there may be no room for both words, and the level says more.
        player
            if player.kind == PlayerKind::Computer && player.name.is_empty() && settings.clock.is_some() =>
        {
            format!("Level {}", settings.strength.level)
        }
        _ => settings.name(seat).unwrap_or_else(|| session.who(seat)),
    };
    Player {
        color,
        name,
        clock: session.clock(seat, now).map(|clock| clock.to_string()),
        is_on_turn: !session.is_over() && session.turn().0 == seat,
    }
}
