//! What the screen of a replay shows.

use super::source::JudgedGame;
use super::state::Replay;
use crate::message::keys::KeyJob;
use crate::message::play::{Rejection, Who};
use crate::message::replay::ReplayText;
use crate::message::screen::Question;
use crate::record::{Header, Node, Seconds};
use crate::referee::describe;
use crate::render::{Picture, ruling};
use crate::rules::explain::Explanation;
use crate::rules::{Color, Game, Rule};
use crate::tui::board::Scene;
use crate::tui::page::{Key, Page, Player, Text, bold, key, plain};
use crate::tui::theme::{BOLD, REVERSED};

const PANEL_KEYS: &[Key] = &[
    (key("Left Right"), KeyJob::Step),
    (key(":"), KeyJob::Jump),
    (key("Space"), KeyJob::Autoplay),
    (key("[ ]"), KeyJob::Game),
    (key("Up Down"), KeyJob::Variation),
    (key("p"), KeyJob::PlayOn),
    (key("n"), KeyJob::Numbers),
    (key("?"), KeyJob::Help),
    (key("q"), KeyJob::Quit),
];

/// Beyond this many, a move's alternatives are not listed.
const MAX_LISTED: usize = 30;

impl Replay<'_> {
    pub(super) fn page(&self) -> Page {
        let (JudgedGame { record, verdict, label }, game) = (&self.shown, self.game());
        let mut picture = Picture::of(&game);
        if self.view.numbers {
            picture = picture.with_numbers(&game, 0);
        }
        let others = self.siblings().into_iter().filter_map(|node| record.move_at(node)?.point());
        let suggested = others.filter(|&point| game.board().is_free(point)).collect();
        let player = |color: Color| Player {
            color,
            name: record.player(color).map_or_else(|| Who::Color { color }.to_string(), String::from),
            clock: None,
            is_on_turn: game.ending().is_none() && game.turn() == color,
        };
        let entry = |&node: &Node| {
            let has_others = record.starts_variation(node) || record.next_sibling(node).is_some();
            format!("{}{}{}", record.coord(node), record.marks(node), if has_others { "+" } else { "" })
        };
        let (number, last) = (self.at, self.last());
        let mut status = vec![bold(match (self.is_on_main_line(), self.autoplay.is_some()) {
            (true, false) => ReplayText::At { number, last },
            (true, true) => ReplayText::Playing { number, last },
            (false, false) => ReplayText::InVariation { number, last },
            (false, true) => ReplayText::PlayingVariation { number, last },
        })];
        status.extend((!verdict.is_valid()).then(|| (ReplayText::Invalid.to_string(), BOLD.patch(REVERSED))));
        let name = label.rsplit(['/', '\\']).next().unwrap_or(label);
        Page {
            message: self.full_message(&game, &picture),
            scene: Scene { suggested, ..Scene::new(picture, self.stones.clone()) },
            heading: format!("{name}, {}, {}", verdict.terms().rule, verdict.terms().size),
            players: Color::BOTH.map(player),
            status,
            moves: self.line[1..].iter().map(entry).collect(),
            current: self.at,
            keys: PANEL_KEYS.into(),
        }
    }

    fn is_on_main_line(&self) -> bool {
        !self.line[..=self.at].iter().any(|&node| self.shown.record.starts_variation(node))
    }

    /// A question, the answer to a key, the ruling on the cursor's point, or else what there is to say of the move.
    fn full_message(&self, game: &Game, picture: &Picture) -> Text {
        let cursor = self.view.cursor;
        if self.asks_who_plays {
            vec![(Question::PlayOn { color: game.turn() }.to_string(), BOLD.patch(REVERSED))]
        } else if let Some(message) = &self.message {
            vec![plain(message)]
        } else if self.explains && game.terms().rule != Rule::Renju {
            vec![plain(Rejection::NoFouls { rule: game.terms().rule })]
        } else if picture.forbidden.contains(&cursor) || (self.explains && game.board().is_free(cursor)) {
            ruling::lines(&Explanation::new(game.board(), cursor), self.explains)
                .into_iter()
                .map(plain)
                .collect()
        } else {
            self.commentary(game)
        }
    }

    fn commentary(&self, game: &Game) -> Text {
        let (JudgedGame { record, verdict, .. }, node) = (&self.shown, self.node());
        let mut text = Text::new();
        if self.at == self.last() && self.is_on_main_line() {
            text.push(bold(describe::caption(verdict, record).to_string()));
        } else if let Some(ending) = game.ending() {
            text.push(bold(describe::ending(game, ending, &Picture::of(game).row).to_string()));
        }
        if node == Node::ROOT {
            let is_told =
                |header: Header| header.is_text() && !matches!(header, Header::Black | Header::White);
            let headers =
                record.known_headers().filter(|(header, value)| is_told(*header) && !value.is_empty());
            text.extend(headers.map(|(header, value)| plain(format!("{header}: {value}"))));
        } else if text.is_empty() {
            let time = record.time(node).map_or(String::new(), |time| format!(" ({}s)", Seconds(time)));
            let written = format!("{}{}{time}", record.coord(node), record.marks(node));
            text.push(bold(ReplayText::Played { color: game.turn().opponent(), written }));
        }
        text.extend(record.comment(node).unwrap_or_default().lines().map(plain));
        if let Some(foul) = game.foul_at(self.at).and_then(|_| describe::explain_move(game, self.at)) {
            text.extend(ruling::lines(&foul, false).into_iter().map(plain));
        }
        let others: Vec<Node> =
            self.siblings().into_iter().filter(|&other| other != node).take(MAX_LISTED).collect();
        if !others.is_empty() {
            let moves = others.into_iter().map(|other| record.coord(other).to_string()).collect();
            text.push(plain(ReplayText::Instead { moves }));
        }
        let faults = verdict.diagnostics().iter().filter(|fault| match fault.move_number {
            Some(number) => number == self.at && fault.variation.is_none() == self.is_on_main_line(),
            None => node == Node::ROOT,
        });
        text.extend(faults.map(|fault| plain(format!("{}: {}", fault.severity, fault.message))));
        text
    }
}
