//! One game as each format has it. gomoku writes the formats that it can, and the rest are written here.

use std::fmt::Write;

use anyhow::{Context, Result};
use gomoku::format::{ReadOptions, Reader};
use gomoku::record::Record;
use gomoku::rules::{Game, Outcome, Point};

use crate::shared::games::{as_line, stones};

/// A game of a Swiss tournament.
pub struct Entry {
    pub game: Game,
    /// From 0.
    pub number: usize,
    pub round: usize,
    /// Black's number and White's.
    pub players: [usize; 2],
    /// The board's result, or else a resignation.
    pub outcome: Outcome,
}

const COLORS: [&str; 2] = ["black", "white"];

fn name(player: usize) -> String {
    format!("{} Number{player}", ["Ann", "Bo", "Chen", "Dae", "Eri"][player % 5])
}

impl Entry {
    fn stones(&self) -> impl Iterator<Item = Point> {
        stones(&self.game)
    }

    /// Each stone's column and row, from 0 at the top left.
    fn pairs(&self) -> impl Iterator<Item = (u8, u8)> {
        self.stones().map(|point| (point.column(), 14 - point.row()))
    }

    fn spaced(&self) -> String {
        Vec::from_iter(self.stones().map(|point| point.to_string())).join(" ")
    }

    pub fn record(&self) -> Result<Record> {
        let text = self.native();
        Ok(Reader::new(text.as_bytes(), "game.txt", ReadOptions::default()).next().context("no game")??)
    }

    fn native(&self) -> String {
        let [black, white] = self.players.map(name);
        let number = self.number;
        let mut text = format!("Event: Open {}\nRound: {}\n", number / 200, self.round);
        let _ = writeln!(text, "Date: {}.{:02}.{:02}", 2000 + number % 25, 1 + number % 12, 1 + number % 28);
        let _ = writeln!(text, "Black: {black}\nWhite: {white}\nRule: renju");
        if self.game.ending().is_none() {
            let _ = writeln!(text, "Result: {}\nReason: resignation", self.outcome);
        }
        text + &self.spaced()
    }

    /// A native record whose second move is on a stone.
    pub fn invalid(&self) -> Vec<u8> {
        format!("Rule: renju\nh8 {}\n---\n", self.spaced()).into()
    }

    pub fn line(&self) -> Vec<u8> {
        (as_line(&self.game) + "\n").into()
    }

    pub fn bdt(&self) -> Vec<u8> {
        let [black, white] = self.players.map(name);
        let code = |point: Point| format!("{:X}{:X}", point.column() + 1, point.row() + 1);
        let moves = String::from_iter(self.stones().map(code));
        format!("2026,{}=[{black},{white},?,{moves},?,?]\n", self.number + 1).into()
    }

    pub fn offsets(&self) -> Vec<u8> {
        let pairs = self.pairs().map(|(x, y)| format!("{},{}", i32::from(x) - 7, i32::from(y) - 7));
        (Vec::from_iter(pairs).join(", ") + "\n").into()
    }

    fn tags_and_moves(&self, more_tags: &str, words: Vec<String>) -> Vec<u8> {
        let [black, white] = self.players.map(name);
        let turns = words.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {} ", pair.join(" ")));
        let moves = String::from_iter(turns);
        format!("[Event \"Open\"]\n[Black \"{black}\"]\n[White \"{white}\"]\n{more_tags}\n{moves}*\n\n")
            .into()
    }

    pub fn pgn(&self) -> Vec<u8> {
        self.tags_and_moves("", self.stones().map(|point| point.to_string()).collect())
    }

    pub fn playok(&self) -> Vec<u8> {
        let words = self.stones().map(|point| point.to_string()).collect();
        self.tags_and_moves("[Site \"PlayOK\"]\n[GameType \"60,15\"]\n", words)
    }

    pub fn puzzle(&self) -> Vec<u8> {
        let comma = if self.number == 0 { "" } else { "," };
        format!("{comma}\n{{\"mode\": 96, \"stones\": \"{}\"}}", as_line(&self.game).to_uppercase()).into()
    }

    pub fn rif(&self) -> Vec<u8> {
        let head = format!(r#"<game id="{}" rule="1" black="1" white="2">"#, self.number + 1);
        format!("{head}\n<move>{}</move>\n</game>\n", self.spaced()).into()
    }

    pub fn text_log(&self) -> Vec<u8> {
        let lines = self.pairs().enumerate().map(|(index, (x, y))| {
            format!("[10:30:{:02}] Move {}: {} plays ({x}, {y})\n", index % 60, index + 1, COLORS[index % 2])
        });
        (String::from_iter(lines) + "-----\n").into()
    }

    pub fn json_log(&self) -> Vec<u8> {
        let moves = self.pairs().zip(COLORS.iter().cycle());
        let moves = moves.map(|((x, y), color)| format!(r#"{{"x": {x}, "y": {y}, "player": "{color}"}}"#));
        format!("{{\"size\": 15, \"moves\": [{}]}}\n", Vec::from_iter(moves).join(", ")).into()
    }

    pub fn pos(&self) -> Vec<u8> {
        let codes = self.pairs().map(|(x, y)| 15 * y + x);
        [self.stones().count() as u8].into_iter().chain(codes).collect()
    }

    pub fn rec(&self) -> Vec<u8> {
        let [black, white] = self.players.map(name);
        let moves = String::from_iter(self.pairs().map(|(x, y)| format!("{x},{y},150\n")));
        format!("{black}\n{white}\n{moves}-1\n").into()
    }

    pub fn sav(&self) -> Vec<u8> {
        let moves = String::from_iter(self.pairs().map(|(x, y)| format!("{y} {x}\n")));
        format!("15\n15\n{}\n{moves}", self.stones().count()).into()
    }

    pub fn wzq(&self) -> Vec<u8> {
        let mut cells = [[-1; 19]; 19];
        let mut moves = [[0; 2]; 19 * 19];
        for (index, (x, y)) in self.pairs().enumerate() {
            cells[usize::from(x)][usize::from(y)] = index as i32 % 2;
            moves[index] = [x.into(), y.into()];
        }
        let line = |numbers: &[i32]| Vec::from_iter(numbers.iter().map(i32::to_string)).join(" ") + "\n";
        let lines = cells.iter().map(|row| line(row)).chain(moves.iter().map(|pair| line(pair)));
        (String::from_iter(lines) + "0 0 0 0\n").into()
    }
}
