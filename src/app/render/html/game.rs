//! One game's part of a page. It is readable without the script, which turns it into a replay.

use askama::Template;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::index::Listing;
use super::messages::PageText;
use super::move_list::{Paragraph, paragraphs};
use super::notes::{Note, Notes};
use super::positions::Positions;
use super::turning_point::Turn;
use super::{script_json, shown};
use crate::app::render::{Diagram, Picture, is_star_point, printable};
use crate::message::wording::Named;
use crate::record::{Header, Node, Record};
use crate::referee::verdict_text::VerdictLine;
use crate::referee::{RuleSource, Verdict, describe, visit_positions};
use crate::rules::{Color, OpeningRule, Point, Terms};

/// Enough bytes for most games.
const USUAL_LENGTH: usize = 12 << 10;

/// A game, and how its page is to show it.
pub struct GamePage<'a> {
    pub record: &'a Record,
    pub verdict: &'a Verdict,
    /// The name of the file to download, and the title if there is no other.
    pub name: &'a str,
    /// In place of the players or the event.
    pub title: Option<&'a str>,
    /// The native record to download, if there is one.
    pub download: Option<&'a str>,
    pub failure: Option<GameFailure<'a>>,
}

/// Why a game failed a task.
#[derive(Clone, Copy)]
pub struct GameFailure<'a> {
    /// The move of the main line that the page opens at, unless the referee finds an error in a move.
    pub move_number: usize,
    pub summary: &'a str,
    /// Preformatted.
    pub details: &'a str,
}

/// A game that is ready to go into a page.
#[derive(Serialize, Deserialize)]
pub struct GameSection {
    pub(super) title: String,
    #[serde(skip)]
    pub(super) html: String,
    pub(super) listing: Listing,
}

impl GameSection {
    /// Adds it to `out` as a line of JSON and then the HTML, which would be slow to escape.
    pub fn encode(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        out.push(b'\n');
        out.extend(self.html.as_bytes());
        Ok(())
    }

    /// Undoes [`Self::encode`].
    pub fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        let (json, html) = str::from_utf8(bytes)?.split_once('\n').unwrap_or_default();
        Ok(Self { html: html.into(), ..serde_json::from_str(json)? })
    }
}

#[derive(Template)]
#[template(path = "game.html", config = "src/app/render/html/askama.toml")]
struct GameTemplate<'a> {
    title: &'a str,
    result: String,
    is_valid: bool,
    failure: Option<GameFailure<'a>>,
    facts: Vec<(String, String)>,
    diagram: String,
    paragraphs: Vec<Paragraph>,
    notes: FxHashMap<Node, Vec<Note>>,
    data: GameData<'a>,
}

/// The game as the script receives it. This mirrors `GameData` in `tree.js`.
#[derive(Serialize)]
struct GameData<'a> {
    size: u8,
    stars: Vec<Point>,
    first: Color,
    setup: Vec<(Point, Color)>,
    #[serde(flatten)]
    tree: Positions,
    start: usize,
    turn: Option<Turn>,
    name: &'a str,
    record: Option<&'a str>,
}

impl GameTemplate<'_> {
    fn notes_at(&self, node: &Node) -> &[Note] {
        self.notes.get(node).map_or(&[], Vec::as_slice)
    }

    fn index_of(&self, node: &Node) -> usize {
        self.data.tree.index_of(*node)
    }

    /// Whether the game turned at this move, or in a stretch that holds it.
    fn is_turning(&self, node: &Node) -> bool {
        self.data.turn.as_ref().is_some_and(|turn| (turn.first..=turn.last).contains(&self.index_of(node)))
    }

    fn json(&self) -> String {
        script_json(&self.data)
    }
}

impl GamePage<'_> {
    pub fn section(&self) -> GameSection {
        let Self { record, verdict, .. } = *self;
        let mut tree = Positions::default();
        let mut notes = Notes::new(record, verdict);
        visit_positions(record, verdict, |node, game| {
            tree.add(record, node, game);
            notes.add(node, game);
        });
        notes.place_the_rest();
        let start = self.failure.map_or(Node::ROOT, |failure| {
            let named = record.main_line().take(failure.move_number).last();
            notes.first_error().or(named).unwrap_or(Node::ROOT)
        });
        let title = self.title();
        let terms = verdict.terms();
        let beginning = verdict.followed().at(0);
        let data = GameData {
            size: terms.size.lines(),
            stars: terms.size.points().filter(|&point| is_star_point(point, terms.size)).collect(),
            first: terms.first,
            setup: beginning.board().stones().collect(),
            start: tree.index_of(start),
            turn: Turn::of(record, &beginning, &tree),
            tree,
            name: self.name,
            record: self.download,
        };
        let template = GameTemplate {
            title: &title,
            result: shown(&VerdictLine { terms: None, ..describe::verdict(verdict, record) }.to_string()),
            is_valid: verdict.is_valid(),
            failure: self.failure,
            facts: self.facts(),
            diagram: self.diagram(),
            paragraphs: paragraphs(record, Node::ROOT),
            notes: notes.by_node,
            data,
        };
        let mut html = String::with_capacity(USUAL_LENGTH);
        // Writing to memory cannot fail.
        let _ = template.render_into(&mut html);
        GameSection { html, title, listing: Listing::of(record, verdict) }
    }

    fn title(&self) -> String {
        let [black, white] = Color::BOTH.map(|color| self.record.player(color).unwrap_or("?").to_owned());
        let own = if self.record.names_a_player() {
            PageText::Players { black, white }.to_string()
        } else {
            let event = self.record.text(Header::Event).filter(|event| !event.is_empty());
            event.unwrap_or(self.name).into()
        };
        printable(self.title.unwrap_or(&own)).into()
    }

    /// The headers that are free text, then the terms and the opening.
    fn facts(&self) -> Vec<(String, String)> {
        let is_title = |header| header == Header::Event && !self.record.names_a_player();
        let headers = (self.record.known_headers())
            .filter(|(header, value)| header.is_text() && !value.is_empty() && !is_title(*header))
            .map(|(header, value)| (header.local_name().into(), shown(&value)));
        let others = self.record.other_headers().filter(|(name, _)| !Header::is_reserved(name));
        let headers = headers.chain(others.map(|(name, value)| (name.into(), shown(value))));
        let Terms { rule, size, .. } = self.verdict.terms();
        let terms = match self.verdict.rule_source() {
            RuleSource::Assumed => PageText::AssumedTerms { rule, size },
            _ => PageText::Terms { rule, size },
        };
        let opening = self.verdict.opening().map(|opening| opening.local_name().into());
        let judged = [
            (PageText::RuleHeading, Some(terms.to_string())),
            (
                PageText::OpeningRuleHeading,
                self.record.stated().opening_rule.map(|rule| rule.local_name().into()),
            ),
            (PageText::OpeningHeading, opening),
        ];
        headers
            .chain(judged.into_iter().filter_map(|(name, value)| Some((name.to_string(), value?))))
            .collect()
    }

    fn diagram(&self) -> String {
        let moves = self.verdict.placed_moves();
        let game = self.verdict.followed().at(moves);
        let node_at = |moves| self.record.main_node(moves);
        let offers = node_at(moves.min(OpeningRule::LAST_MOVE)).map(|node| self.record.offered_points(node));
        let picture = Picture::of(&game).with_numbers(&game, 0).with_offers(offers.unwrap_or_default());
        let labels = node_at(moves).map(|node| self.record.labels(node)).unwrap_or_default();
        Diagram::new(picture, labels).inline_svg(&PageText::Diagram.to_string())
    }
}
