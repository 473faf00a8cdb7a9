//! What the script draws after each move. The types mirror those at the top of `board.js`.

use std::collections::HashMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::app::render::diagram::{first_on_each_point, label_text};
use crate::app::render::{Picture, printable, ruling};
use crate::record::{Label, Node, Record, Symbol};
use crate::referee::describe;
use crate::rules::explain::Explanation;
use crate::rules::{Game, Point};

#[derive(Default, Serialize)]
pub(super) struct Positions {
    /// The start, then the moves depth first.
    positions: Vec<Position>,
    /// Each is stored once, since a point stays forbidden for many moves.
    rulings: Vec<Ruling>,
    #[serde(skip)]
    ruling_indices: HashMap<String, usize>,
    /// The same by their evidence, which saves wording it again.
    #[serde(skip)]
    explained: FxHashMap<Explanation, usize>,
    #[serde(skip)]
    indices: FxHashMap<Node, usize>,
}

#[derive(Serialize)]
struct Position {
    /// Left out where it is the position before this one in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    /// Left out for a pass, and for a move that could not be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    stone: Option<Point>,
    /// Where a move that could not be played was aimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    row: Vec<Point>,
    /// Indices of rulings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forbidden: Vec<usize>,
    /// The index of the ruling on this move, if it is a foul.
    #[serde(skip_serializing_if = "Option::is_none")]
    foul: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offers: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<ShownLabel>,
    /// Black's expected result, in percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<u8>,
}

#[derive(Serialize)]
struct ShownLabel {
    point: Point,
    text: String,
    /// The whole text, where a point has no room for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    full: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<&'static str>,
}

#[derive(Serialize)]
struct Ruling {
    point: Point,
    text: String,
    /// The stones of the rows that make it a foul.
    stones: Vec<Point>,
}

impl Positions {
    /// `game` is the game at `node`, whose parent has been added.
    pub fn add(&mut self, record: &Record, node: Node, game: &Game) {
        let picture = Picture::of(game).with_offers(record.offered_points(node));
        let index = self.positions.len();
        let aimed_at = record.coord(node).on(game.terms().size).and_then(|played| played.point());
        let explain = |&point| Explanation::new(game.board(), point);
        let position = Position {
            parent: record.parent(node).map(|parent| self.index_of(parent)).filter(|&at| at + 1 != index),
            stone: picture.last,
            refused: if picture.last.is_none() { aimed_at } else { None },
            forbidden: picture.forbidden.iter().map(|point| self.ruling(explain(point))).collect(),
            foul: foul_just_played(game).map(|explanation| self.ruling(explanation)),
            offers: picture.open_offers().collect(),
            row: picture.row,
            labels: first_on_each_point(record.labels(node)).into_iter().map(ShownLabel::of).collect(),
            chance: record.chance(node).map(|chance| (chance * 100.0).round() as u8),
        };
        self.indices.insert(node, index);
        self.positions.push(position);
    }

    pub fn index_of(&self, node: Node) -> usize {
        self.indices.get(&node).copied().unwrap_or_default()
    }

    fn ruling(&mut self, explanation: Explanation) -> usize {
        *self.explained.entry(explanation).or_insert_with_key(|explanation| {
            *self.ruling_indices.entry(ruling::lines(explanation, false).join("\n")).or_insert_with_key(
                |text| {
                    self.rulings.push(Ruling {
                        point: explanation.point,
                        text: text.clone(),
                        stones: evidence(explanation),
                    });
                    self.rulings.len() - 1
                },
            )
        })
    }
}

pub(super) fn foul_just_played(game: &Game) -> Option<Explanation> {
    let number = game.moves().len();
    if game.foul_at(number).is_some() { describe::explain_move(game, number) } else { None }
}

fn evidence(explanation: &Explanation) -> Vec<Point> {
    let fours = explanation.fours.iter().filter(|four| four.is_true).map(|four| &four.stones);
    let threes = explanation.threes.iter().filter(|three| three.straight_four_at().is_some());
    let rows = explanation.overlines.iter().chain(fours).chain(threes.map(|three| &three.stones));
    rows.flatten().copied().filter(|&stone| stone != explanation.point).collect()
}

impl ShownLabel {
    fn of(Label { point, symbol }: Label) -> Self {
        // A screen reader knows a name for each of these signs.
        let (text, shape) = match symbol {
            Symbol::Text(text) => (text, None),
            Symbol::Triangle => ("△", Some("triangle")),
            Symbol::Square => ("□", Some("square")),
            Symbol::Circle => ("○", Some("circle")),
            Symbol::Cross => ("×", Some("cross")),
        };
        let full = printable(text.trim()).into_owned();
        let text = label_text(text);
        Self { point, full: (full != text).then_some(full), text, shape }
    }
}
