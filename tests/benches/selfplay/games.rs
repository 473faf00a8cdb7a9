//! Plays training games, and reads back what each of their positions teaches.
//!
//! A game is a line: the rule, the opening's points, then `played/best/score` for each later move.

use crate::rules::word::spaced;
use crate::rules::{Board, Color, Point, Rule, Size};
use crate::search::player::score::Score;
use crate::search::position::Position;
use crate::search::position::cell::Cell;
use crate::search::{Budget, Computer, Level};
use crate::{Result, openings};

/// Stop a game here: a longer one is usually a draw.
const MAX_MOVES: usize = 90;
/// The lambda of TD(lambda): how much of a position's target comes from the next position, not its own search.
const TD_LAMBDA: f32 = 0.7;

pub fn print_games(rule: Rule, count: usize, nodes: u64, seed: u64) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(seed);
    for _ in 0..count {
        let mut game = openings::even(rule, &mut random, 250, nodes);
        let mut line = format!("{rule} {}", spaced(game.moves()));
        let mut computer = Computer::new(Level::STRONGEST, random.u64(..));
        let mut weak = Computer::new(Level::ALL[1], random.u64(..));
        while game.moves().len() < MAX_MOVES
            && let Some(best) = computer.assess(&game, &Budget::nodes(nodes))
        {
            // The search must also judge the positions that poor moves lead to.
            let played = match weak.choose(&game, None, &Budget::nodes(0)) {
                Some(mistake) if random.u8(..10) == 0 => mistake.point,
                _ => best.point,
            };
            line += &format!(" {played}/{}/{}", best.point, best.score.points());
            game.play(played.into())?;
        }
        println!("{line}");
    }
    Ok(())
}

/// What a position teaches.
pub struct Lesson {
    /// The mover's expected result.
    pub result: f32,
    /// The moves that a search would try, the best first. None in a lost position, where the best move is only the one
    /// that lasts longest.
    pub moves: Vec<Cell>,
}

struct Turn {
    played: Point,
    best: Point,
    chance: f32,
}

/// Calls `learn` with each position in which no four is to be blocked and no win is plain.
pub fn read(files: &[&str], mut learn: impl FnMut(&mut Position, Lesson)) -> Result<()> {
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            read_game(line, &mut learn)?;
        }
    }
    Ok(())
}

fn read_game(line: &str, mut learn: impl FnMut(&mut Position, Lesson)) -> Result<()> {
    let mut words = line.split(' ');
    let rule = words.next().unwrap_or_default().parse()?;
    let mut position = Position::new(&Board::new(Size::STANDARD), rule, Color::Black);
    let mut turns = Vec::new();
    for word in words {
        if let [played, best, score] = word.split('/').collect::<Vec<&str>>()[..] {
            let chance = Score(score.parse()?).chance() as f32;
            turns.push(Turn { played: played.parse()?, best: best.parse()?, chance });
        } else {
            position.play(word.parse::<Point>()?.into());
        }
    }
    for (turn, result) in turns.iter().zip(expected_results(&turns)) {
        if !position.faces_four() && position.static_win().is_none() {
            let moves = if turn.chance > 0.02 { moves(&position, turn.best.into()) } else { Vec::new() };
            learn(&mut position, Lesson { result, moves });
        }
        position.play(turn.played.into());
    }
    Ok(())
}

/// Each search's opinion, corrected by the later ones as long as the best move was played.
fn expected_results(turns: &[Turn]) -> Vec<f32> {
    let mut results: Vec<f32> = turns.iter().map(|turn| turn.chance).collect();
    for index in (1..turns.len()).rev() {
        let earlier = &turns[index - 1];
        if earlier.played == earlier.best {
            results[index - 1] += TD_LAMBDA * (1.0 - results[index] - results[index - 1]);
        }
    }
    results
}

fn moves(position: &Position, best: Cell) -> Vec<Cell> {
    let mut cells = vec![best];
    position.candidates(|cell| {
        if cell != best && !position.is_foul(cell, position.turn()) {
            cells.push(cell);
        }
    });
    cells
}
