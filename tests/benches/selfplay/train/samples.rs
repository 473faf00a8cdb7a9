//! Positions as the network sees them.

use crate::rules::{Board, Color, Rule, Size};
use crate::search::Budget;
use crate::search::budget::NodeCounter;
use crate::search::network::head_index;
use crate::search::network::line::{Line, LineReader};
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::weights::nearness;
use crate::{Result, games};

pub struct Sample {
    pub head: usize,
    /// The mover's expected result.
    pub result: f32,
    /// The lines of every empty point. The moves come first, and the best is the first of them.
    pub points: Box<[[Line; 4]]>,
    /// For each move, its nearness to the mover's last stone and to the opponent's.
    pub moves: Box<[[u8; 2]]>,
}

pub fn read(files: &[&str]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    games::read(files, |position, lesson| {
        // The search finds these wins by itself.
        if let Ok(None) = position.quick_vcf(&mut NodeCounter::start(&Budget::default())) {
            samples.push(sample(position, lesson.result, &lesson.moves));
        }
    })?;
    Ok(samples)
}

fn sample(position: &Position, result: f32, moves: &[Cell]) -> Sample {
    let mut is_move = [false; CELLS];
    moves.iter().for_each(|cell| is_move[cell.index()] = true);
    let others = position.empty_cells().filter(|cell| !is_move[cell.index()]);
    let last_stones = [position.played(1), position.played(0)];
    let reader = LineReader::shared();
    Sample {
        head: head_index(position.rule(), position.turn()),
        result,
        points: moves.iter().copied().chain(others).map(|cell| reader.lines(position, cell)).collect(),
        moves: moves.iter().map(|&cell| last_stones.map(|stone| nearness(cell, stone) as u8)).collect(),
    }
}

/// The lines of every point of the board that the games are played on.
pub fn empty_board() -> Box<[[Line; 4]]> {
    sample(&Position::new(&Board::new(Size::STANDARD), Rule::Freestyle, Color::Black), 0.0, &[]).points
}
