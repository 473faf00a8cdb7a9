//! Games to learn from, and what their positions teach.
//!
//! A game is a line: the rule, the opening's points, then `played/best/score` for each later move.

use std::collections::HashMap;

use crate::rules::word::spaced;
use crate::rules::{Board, Color, Point, Rule, Size};
use crate::search::player::score::Score;
use crate::search::player::weights::{self, FIRST_NEARNESS, Part};
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::{Budget, Computer, Level};
use crate::{Result, openings};

/// Past this a game is shuffling towards a draw.
const MOST_MOVES: usize = 90;
/// How far a position's target leans on the next position's, rather than on its own search.
const HINDSIGHT: f32 = 0.7;

pub fn print_games(count: usize, nodes: u64, seed: u64) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(seed);
    for rule in [Rule::Freestyle, Rule::Renju].into_iter().cycle().take(count) {
        let mut game = openings::even(rule, &mut random, 250, nodes);
        let mut line = format!("{rule} {}", spaced(game.moves()));
        let mut computer = Computer::new(Level::STRONGEST, random.u64(..));
        let mut careless = Computer::new(Level::ALL[1], random.u64(..));
        while game.moves().len() < MOST_MOVES
            && let Some(best) = computer.assess(&game, &Budget::nodes(nodes))
        {
            // The search must also judge the positions that poor moves lead to.
            let slip = careless.choose(&game, None, &Budget::nodes(0)).filter(|_| random.u8(..10) == 0);
            let played = slip.unwrap_or(best).point;
            line += &format!(" {played}/{}/{}", best.point, best.score.points());
            game.play(played.into())?;
        }
        println!("{line}");
    }
    Ok(())
}

/// Weights that always come together, as indices of the flattened table.
pub type Bundle = Vec<usize>;

#[derive(Default)]
pub struct Lessons {
    pub bundles: Vec<Bundle>,
    numbers: HashMap<Bundle, u16>,
    /// A position's bundles with how many times each counts, and the mover's expected result.
    pub values: Vec<(Vec<(u16, i16)>, f32)>,
    /// The bundles of each move of a position, the best move first.
    pub choices: Vec<Vec<[u16; 4]>>,
}

struct Turn {
    played: Point,
    best: Point,
    chance: f32,
}

pub fn read(files: &[&str]) -> Result<Lessons> {
    let mut lessons = Lessons::default();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            lessons.add_game(line)?;
        }
    }
    Ok(lessons)
}

impl Lessons {
    fn add_game(&mut self, line: &str) -> Result<()> {
        let mut words = line.split(' ');
        let rule = words.next().unwrap_or_default().parse()?;
        let mut position = Position::new(&Board::new(Size::STANDARD), rule, Color::Black);
        let mut turns = Vec::new();
        for word in words {
            if let [played, best, score] = word.split('/').collect::<Vec<&str>>()[..] {
                let chance = 1.0 / (1.0 + (-score.parse::<f32>()? / Score::UNIT as f32).exp());
                turns.push(Turn { played: played.parse()?, best: best.parse()?, chance });
            } else {
                position.play(word.parse::<Point>()?.into());
            }
        }
        let mut targets: Vec<f32> = turns.iter().map(|turn| turn.chance).collect();
        for index in (1..turns.len()).rev().filter(|&index| turns[index - 1].played == turns[index - 1].best)
        {
            targets[index - 1] += HINDSIGHT * (1.0 - targets[index] - targets[index - 1]);
        }
        for (turn, target) in turns.iter().zip(targets) {
            if !position.faces_four() && position.plain_win().is_none() {
                self.add_value(&position, target);
                // In a lost position the best move is only the one that drags it out.
                if turn.chance > 0.02 {
                    self.add_choice(&position, turn.best.into());
                }
            }
            position.play(turn.played.into());
        }
        Ok(())
    }

    fn bundle(&mut self, terms: impl IntoIterator<Item = usize>, style: usize, part: Part) -> u16 {
        let mut bundle: Bundle =
            terms.into_iter().map(|term| (3 * term + style) * 4 + part as usize).collect();
        bundle.sort_unstable();
        *self.numbers.entry(bundle).or_insert_with_key(|bundle| {
            self.bundles.push(bundle.clone());
            self.bundles.len() as u16 - 1
        })
    }

    fn point(&mut self, position: &Position, cell: Cell, color: Color, part: Part) -> u16 {
        let terms = weights::point_terms(position.shapes(cell, color), part);
        self.bundle(terms, weights::style(position.rule(), color), part)
    }

    fn add_value(&mut self, position: &Position, target: f32) {
        let own = position.turn();
        let situation = weights::situation_terms(position.situation());
        let mut counts = std::collections::BTreeMap::new();
        counts.insert(self.bundle(situation, weights::style(position.rule(), own), Part::Moving), 1);
        for cell in position.empty_points() {
            *counts.entry(self.point(position, cell, own, Part::Moving)).or_default() += 1;
            *counts.entry(self.point(position, cell, own.opponent(), Part::Waiting)).or_default() -= 1;
        }
        self.values.push((counts.into_iter().collect(), target));
    }

    fn add_choice(&mut self, position: &Position, best: Cell) {
        let (own, mut cells) = (position.turn(), vec![best]);
        position
            .candidates(|cell| cells.extend((cell != best && !position.is_foul(cell, own)).then_some(cell)));
        let style = weights::style(position.rule(), own);
        let moves = cells.into_iter().map(|cell| {
            let near = |before_last| [FIRST_NEARNESS + weights::nearness(cell, position.played(before_last))];
            [
                self.point(position, cell, own, Part::Attack),
                self.point(position, cell, own.opponent(), Part::Defence),
                self.bundle(near(1), style, Part::Attack),
                self.bundle(near(0), style, Part::Defence),
            ]
        });
        let moves = moves.collect();
        self.choices.push(moves);
    }
}
