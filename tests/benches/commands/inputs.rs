//! The files that the cases read. They are written a game at a time, so that the benchmark holds little memory.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use gomoku::format::Writer;
use gomoku::rules::{Color, Game, Outcome};

use crate::shared::games::{new_game, play_nearby};
use crate::texts::Entry;

const GAMES_A_PLAYER: usize = 32;
const LONG_GAME_MOVES: usize = 150;

#[derive(Clone, Copy)]
pub enum Text {
    /// gomoku writes the format of this name.
    Format(&'static str),
    /// The file's start, each game, and the file's end.
    Own(&'static str, fn(&Entry) -> Vec<u8>, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    OneFile,
    FileAGame,
    /// One game, which is a long one if many were asked for.
    OneGame,
}

#[derive(Clone, Copy)]
pub struct Input {
    /// The name of a file.
    pub name: &'static str,
    pub text: Text,
    pub layout: Layout,
}

impl Input {
    pub const fn of_format(name: &'static str, format: &'static str) -> Self {
        Self { name, text: Text::Format(format), layout: Layout::OneFile }
    }

    pub const fn own(name: &'static str, game: fn(&Entry) -> Vec<u8>) -> Self {
        Self { name, text: Text::Own("", game, ""), layout: Layout::OneFile }
    }

    pub const fn file_a_game(self) -> Self {
        Self { layout: Layout::FileAGame, ..self }
    }

    /// The name of the file or folder with this many games.
    pub fn path(&self, count: usize) -> String {
        match self.layout {
            Layout::OneFile | Layout::OneGame => format!("{count}-{}", self.name),
            Layout::FileAGame => format!("{count}-{}-files", self.name.replace('.', "-")),
        }
    }

    pub fn create(&self, path: &Path, games: impl Iterator<Item = Game>, count: usize) -> Result<()> {
        match self.layout {
            Layout::OneGame if count > 1 => self.write(path, tournament([long_game()].into_iter(), 1)),
            Layout::OneFile | Layout::OneGame => self.write(path, tournament(games, count)),
            Layout::FileAGame => {
                fs::create_dir(path)?;
                tournament(games, count).try_for_each(|entry| {
                    self.write(&path.join(format!("{}{}", entry.number, self.name)), [entry].into_iter())
                })
            }
        }
    }

    fn write(&self, path: &Path, entries: impl Iterator<Item = Entry>) -> Result<()> {
        let mut file = BufWriter::new(File::create(path)?);
        match self.text {
            Text::Format(name) => {
                let mut writer = Writer::new(&mut file, name.parse()?);
                for entry in entries {
                    writer.write(&entry.record()?)?;
                }
            }
            Text::Own(start, game, end) => {
                file.write_all(start.as_bytes())?;
                for entry in entries {
                    file.write_all(&game(&entry))?;
                }
                file.write_all(end.as_bytes())?;
            }
        }
        Ok(file.flush()?)
    }
}

/// Rounds in which every player meets a random other. Players with lower numbers win more often.
fn tournament(games: impl Iterator<Item = Game>, count: usize) -> impl Iterator<Item = Entry> {
    let mut random = fastrand::Rng::with_seed(1);
    let boards = count.div_ceil(2 * GAMES_A_PLAYER);
    let mut seats = Vec::from_iter(0..2 * boards);
    games.take(count).enumerate().map(move |(number, game)| {
        let board = number % boards;
        if board == 0 {
            random.shuffle(&mut seats);
        }
        let [black, white] = [seats[2 * board], seats[2 * board + 1]];
        let winner = if random.usize(..black + white) < white { Color::Black } else { Color::White };
        let outcome = game.ending().map_or(Outcome::Win(winner), |ending| ending.outcome);
        Entry { game, number, round: number / boards + 1, players: [black, white], outcome }
    })
}

fn long_game() -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = new_game();
    while game.moves().len() < LONG_GAME_MOVES {
        play_nearby(&mut game, &mut random);
        if game.ending().is_some() {
            game.undo();
        }
    }
    game
}

/// The size of a file, or of all the files in a folder.
pub fn bytes_in(path: &Path) -> Result<u64> {
    if path.is_file() {
        return Ok(path.metadata()?.len());
    }
    fs::read_dir(path)?.map(|entry| bytes_in(&entry?.path())).sum()
}
