//! Legal renju games on 15x15, as many as are asked for.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use gomoku::format::{ReadOptions, Reader};
use gomoku::rules::{Game, Point, Rule, Size, Terms};

pub fn new_game() -> Game {
    Game::new(Terms::new(Rule::Renju, Size::STANDARD))
}

pub fn stones(game: &Game) -> impl Iterator<Item = Point> {
    game.moves().iter().filter_map(|played| played.point())
}

/// Plays a stone next to an earlier one, so that shapes form as they do in play. It may find no free point.
pub fn play_nearby(game: &mut Game, random: &mut fastrand::Rng) {
    let point = match random.choice(game.moves()).and_then(|played| played.point()) {
        Some(near) => {
            let mut step = |line: u8| line.saturating_add_signed(random.i8(-1..=1));
            Point::new(step(near.column()), step(near.row()))
        }
        None => Some(Size::STANDARD.center()),
    };
    if let Some(point) = point {
        let _ = game.play(point.into());
    }
}

/// The same seed gives the same games. Each stops at its end, or after 20 to 60 moves.
pub fn random_games(seed: u64) -> impl Iterator<Item = Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let mut game = new_game();
        let length = random.usize(20..=60);
        while game.moves().len() < length && game.ending().is_none() {
            play_nearby(&mut game, &mut random);
        }
        game
    })
}

/// The main lines of a file's games, each up to its end or its first illegal move, over and over.
fn repeated_games(path: &Path) -> Result<impl Iterator<Item = Game> + use<>> {
    let mut lines = Vec::new();
    for record in Reader::new(fs::File::open(path)?, &path.to_string_lossy(), ReadOptions::default()) {
        let record = record?;
        lines.push(Vec::from_iter(record.main_line().filter_map(|node| record.move_at(node))));
    }
    ensure!(!lines.is_empty(), "{} has no game", path.display());
    Ok(lines.into_iter().cycle().map(|line| {
        let mut game = new_game();
        let _ = line.into_iter().try_for_each(|played| game.play(played).map(drop));
        game
    }))
}

/// The games of a file if one is given, and otherwise random ones.
pub fn games(path: Option<&Path>, seed: u64) -> Result<Box<dyn Iterator<Item = Game>>> {
    Ok(match path {
        Some(path) => Box::new(repeated_games(path)?),
        None => Box::new(random_games(seed)),
    })
}

/// As in `h8i9j10`.
pub fn as_line(game: &Game) -> String {
    stones(game).map(|point| point.to_string()).collect()
}
