//! Logs written from random templates. Each is read right or refused, and damage never passes as other moves.
//!
//! `LOG_CASES=100000 cargo test --release --test formats generated_logs -- --nocapture` runs more, and prints the counts.
//! `LOG_SEED=1` gives other logs.

use fastrand::Rng;
use gomoku::rules::{Game, Point, Rule, Size, Terms};
use regex::Regex;

use crate::*;

// In these, `N` is the move's number, `T` a small number and `M` a large one. `X`, `Y`, `L`, `R` and `C` are the point's.
const TOPS: &[&str] = &[
    "",
    "15\n",
    "Gomoku log\nby Aoi\n",
    "=====\n对局记录\n=====\n",
    "Board size: 15x15\nDate: 2026-01-02 10:30:00\n\n",
];
const PREFIXES: &[&str] = &["", "", "", "[10:30:1T] ", "2026-01-02 10:30:1T,125 - info - ", "> "];
const NUMBERS: &[&str] =
    &["", "", "N. ", "N\t", "N,", "move N: ", "第N手 ", "#N ", "[N] ", "ход N: ", "N수 ", "N) "];
const PLAYERS: &[[&str; 2]] = &[
    ["", ""],
    ["Black ", "White "],
    ["Black: ", "White: "],
    ["B,", "W,"],
    ["黑棋", "白棋"],
    ["x: ", "o: "],
    ["1 ", "-1 "],
    ["● ", "○ "],
    ["Aoi plays ", "Bo plays "],
    ["player 1: ", "player 2: "],
    ["흑 ", "백 "],
    ["player 1 plays ", "computer plays "],
];
const POINTS: &[&str] = &[
    "(X, Y)",
    "X,Y",
    "X Y",
    "[X][Y]",
    "x=X y=Y",
    "row Y, col X",
    "Y行X列",
    "LR",
    "(L,R)",
    "C",
    "<X, Y>",
    "X-Y",
    "L R",
];
const SUFFIXES: &[&str] = &["", "", "", " (T.5s)", " Mms", " time=0.T5", " score=-M", " depth T", " M", " T"];
const COMPANIONS: &[&str] = &["", "", "", "thinking...\n", "searched M nodes in T.2s\n"];
const BOTTOMS: &[&str] = &["", "Game over\n", "-----\nThanks for playing\n"];
/// Other ways to tell a move.
const SENTENCES: &[&str] = &[
    "The computer begins with (X, Y)",
    "I choose LR",
    "next stone goes to row Y, col X",
    "电脑先下 X,Y",
    "stone at [X][Y]",
];
const JUNK: &[&str] = &["#REF!", "zz", "??", "None", ""];

struct Template {
    top: &'static str,
    prefix: &'static str,
    /// A line for each player.
    lines: [String; 2],
    point: &'static str,
    companion: &'static str,
    bottom: &'static str,
    is_numbered: bool,
}

impl Template {
    fn new(random: &mut Rng) -> Self {
        let players = *random.choice(PLAYERS).unwrap();
        let [top, prefix, number, point, suffix, companion, bottom] =
            [TOPS, PREFIXES, NUMBERS, POINTS, SUFFIXES, COMPANIONS, BOTTOMS]
                .map(|all| *random.choice(all).unwrap());
        let lines = players.map(|player| format!("{prefix}{number}{player}{point}{suffix}"));
        Self { top, prefix, lines, point, companion, bottom, is_numbered: !number.is_empty() }
    }

    fn log(&self, lines: &[String], random: &mut Rng) -> String {
        let with_companion =
            |line: &String| format!("{}{line}\n", fill(self.companion, 0, Size::STANDARD.center(), random));
        format!("{}{}{}", self.top, String::from_iter(lines.iter().map(with_companion)), self.bottom)
    }

    /// Whether the damage to a line leaves a log that the template could have written for another game.
    fn spells_a_log(&self, whole: &[String], lines: &[String], at: usize, is_deleted: bool) -> bool {
        let line = if is_deleted { "" } else { lines[at].trim() };
        // A line that is cut off within its time and the like says nothing at all.
        let is_cut_in_prefix = whole[at].starts_with(line) && line.len() <= self.prefix.len();
        if is_cut_in_prefix || line.chars().all(|c| " ,;[]".contains(c)) {
            let are_players_named = self.lines[0] != self.lines[1];
            return at + 1 == whole.len() || (!self.is_numbered && (at == 0 || !are_players_named));
        }
        lines.len() == whole.len() && self.could_write(at, line)
    }

    /// Whether a line is what the template writes for some point, at this move.
    fn could_write(&self, index: usize, line: &str) -> bool {
        let part = |c: char| match c {
            'X' | 'Y' | 'R' | 'C' | 'T' | 'M' | 'N' => r"\s*-?\d+\s*".into(),
            'L' => r"\s*[A-Za-z]\s*".into(),
            ' ' => r"\s*".into(),
            other => regex::escape(&other.to_string()),
        };
        Regex::new(&format!("^{}$", String::from_iter(self.lines[index % 2].chars().map(part))))
            .unwrap()
            .is_match(line)
    }
}

fn fill(template: &str, index: usize, point: Point, random: &mut Rng) -> String {
    let x = u32::from(point.column());
    let y = 14 - u32::from(point.row());
    let part = |c: char| match c {
        'N' => (index + 1).to_string(),
        'T' if !template.starts_with("The") => random.u8(..10).to_string(),
        'M' => random.u32(30..3000).to_string(),
        'X' => x.to_string(),
        'Y' => y.to_string(),
        'L' => point.to_string()[..1].to_uppercase(),
        'R' => (15 - y).to_string(),
        'C' => (15 * y + x).to_string(),
        other => other.to_string(),
    };
    template.chars().map(part).collect()
}

/// Each stone lies near an earlier one. The game ends at its five, or after 6 to 40 moves.
fn game(random: &mut Rng) -> Vec<Point> {
    let mut game = Game::new(Terms::new(Rule::Freestyle, Size::STANDARD));
    let mut stones = Vec::new();
    let length = random.usize(6..=40);
    while game.ending().is_none() && stones.len() < length {
        let near: Point = random.choice(&stones).copied().unwrap_or(Size::STANDARD.center());
        let reach = i8::from(!stones.is_empty());
        let mut step = |line: u8| line.saturating_add_signed(random.i8(-reach..=reach)).min(14);
        let point = Point::new(step(near.column()), step(near.row()));
        stones.extend(point.filter(|&point| game.play(point.into()).is_ok()));
    }
    stones
}

/// The moves of each game, if the log passes `--strict`.
fn strictly(text: &str) -> Option<Vec<String>> {
    let records = read(text);
    records
        .iter()
        .all(|record| ["", "rule-assumed?"].contains(&&*codes(record)))
        .then(|| records.iter().map(moves).collect())
}

/// Calls `test` with a template, the moves, and a line for each move.
fn for_each_log(seed: u64, mut test: impl FnMut(&Template, &[Point], Vec<String>, &mut Rng)) -> usize {
    let cases = std::env::var("LOG_CASES").map_or(1000, |cases| cases.parse().unwrap());
    let other_seed: u64 = std::env::var("LOG_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut random = Rng::with_seed(seed + 2 * other_seed);
    for _ in 0..cases {
        let template = Template::new(&mut random);
        let stones = game(&mut random);
        let line =
            |(index, &stone): (usize, &Point)| fill(&template.lines[index % 2], index, stone, &mut random);
        let lines = stones.iter().enumerate().map(line).collect();
        test(&template, &stones, lines, &mut random);
    }
    cases
}

fn spelt(stones: &[Point]) -> String {
    Vec::from_iter(stones.iter().map(Point::to_string)).join(" ")
}

#[test]
fn an_undamaged_log_is_read_right_or_refused() {
    let mut right = 0;
    let mut misread = Vec::new();
    let cases = for_each_log(1, |template, stones, lines, random| {
        let text = template.log(&lines, random);
        match strictly(&text) {
            Some(games) if games == [spelt(stones)] => right += 1,
            Some(games) => misread.push(format!("{text}gave {games:?}")),
            None => {}
        }
    });
    println!(
        "{cases} logs: {right} read, {} refused, {} misread",
        cases - right - misread.len(),
        misread.len()
    );
    assert!(misread.is_empty(), "{}", misread[..misread.len().min(10)].join("\n"));
    // Most of the rest have a bare small number beside a bare point.
    assert!(10 * right >= 9 * cases);
}

/// Damages one line. Returns which, and whether it was deleted.
fn damage(template: &Template, stones: &[Point], lines: &mut Vec<String>, random: &mut Rng) -> (usize, bool) {
    let last = lines.len() - 1;
    let at = [0, last, random.usize(..=last)][random.usize(..3)];
    let mut chars: Vec<char> = lines[at].chars().collect();
    let place = random.usize(..chars.len());
    match random.u8(..7) {
        0 => drop(lines.remove(at)),
        1 => lines.insert(at, lines[at].clone()),
        2 => lines[at] = fill(random.choice(SENTENCES).unwrap(), at, stones[at], random),
        3 => {
            let line = template.lines[at % 2].replace(template.point, "\0");
            lines[at] = fill(&line, at, stones[at], random).replace('\0', random.choice(JUNK).unwrap());
        }
        4 => lines[at] = chars[..place].iter().collect(),
        5 => {
            chars.remove(place);
            lines[at] = chars.into_iter().collect();
        }
        _ => {
            chars[place] = random.choice("lOx?;. 19".chars().collect::<Vec<_>>()).unwrap();
            lines[at] = chars.into_iter().collect();
        }
    }
    (at, lines.len() == last)
}

#[test]
fn a_damaged_log_never_passes_with_other_moves() {
    let (mut stopped, mut same, mut other_log) = (0, 0, 0);
    let mut misread = Vec::new();
    let cases = for_each_log(2, |template, stones, mut lines, random| {
        let whole = lines.clone();
        let (at, is_deleted) = damage(template, stones, &mut lines, random);
        let text = template.log(&lines, random);
        match strictly(&text) {
            None => stopped += 1,
            Some(games) if games == [spelt(stones)] => same += 1,
            Some(_) if template.spells_a_log(&whole, &lines, at, is_deleted) => other_log += 1,
            Some(games) => misread.push(format!("{text}with move {} damaged gave {games:?}", at + 1)),
        }
    });
    println!(
        "{cases} damaged logs: {stopped} stopped, {same} read as before, {other_log} spell another log, {} misread",
        misread.len()
    );
    assert!(misread.is_empty(), "{}", misread[..misread.len().min(10)].join("\n"));
}
