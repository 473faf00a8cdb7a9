//! Piskvork's and Gomocup's records: a line `x,y,ms` a stone, then names, an end code and a label.

use nom::Parser;
use nom::combinator::{opt, rest};
use nom::sequence::preceded;

use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading, Sample, split_name, state_size};
use crate::format::loss::Holds;
use crate::format::messages::Loss;
use crate::format::messages::{Expected, ReadHelp};
use crate::format::text::lex::{self, Parsed, comma, integer, number, spaces, span_of, whole, word};
use crate::format::text::piskvork::{PERSON, add_stone, bad_stone, is_end_code, player_name, stone};
use crate::format::writer::put;
use crate::format::{Layout, Origin, ReadOptions};
use crate::record::{Coord, Diagnostic, Header, Node, Note, Record, Span};
use crate::rules::{Color, Game, Outcome, Reason, Rule, Size, Terms};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "psq",
    extensions: &["psq"],
    axes: Axes::numbers(Origin::One),
    reading: Reading::Text { open },
    layout: Some(Layout {
        head: "",
        between: None,
        holds: Holds {
            header: |header, record| match header {
                Header::Black | Header::White | Header::Size => true,
                Header::Rule => label_of(record).is_some(),
                Header::Result => label_of(record).is_some() && record.stated().result == Some(Outcome::Draw),
                _ => false,
            },
            passes: false,
            note: |note, on_game| matches!(note, Note::Time(_)) && !on_game,
            misreading: |record| {
                let is_draw = record.stated().result == Some(Outcome::Draw);
                (!is_draw && stopped_at_limit(record, None, record.size())).then_some(Loss::NotADraw)
            },
            ..Holds::ONLY_MOVES
        },
        write,
    }),
};

const LABELS: [(&str, Rule); 5] = [
    ("Freestyle", Rule::Freestyle),
    ("Standard", Rule::Standard),
    ("Renju", Rule::Renju),
    ("Caro", Rule::Caro),
    ("Fastgame", Rule::Freestyle),
];

/// Gomocup stops a game when this many points are left.
const POINTS_LEFT_AT_LIMIT: usize = 25;

/// With a colon after it, the same words are a native header.
pub(in crate::format) fn has_signature(sample: &Sample) -> bool {
    first_line(sample.text.trim_start()).is_ok_and(|(rest, _)| !rest.trim_start_matches(' ').starts_with(':'))
}

struct Psq {
    options: ReadOptions,
    result_in_name: Option<Outcome>,
}

fn open(sample: &Sample) -> Option<Box<dyn Grammar>> {
    let is_alone = sample.whole && second_game(sample.text).is_none();
    let result_in_name = if is_alone { result_in_name(sample.name) } else { None };
    Some(Box::new(Psq { options: sample.options.clone(), result_in_name }))
}

fn second_game(text: &str) -> Option<usize> {
    let start = text.len() - text.trim_start().len();
    let lines = memchr::memmem::find_iter(&text.as_bytes()[start..], b"\nPiskvorky ");
    // A player may be named after the program.
    let is_head = |line: &str| first_line(line).is_ok() && player_name(line) == line;
    lines.map(|end| start + end + 1).find(|&line| text[line..].lines().next().is_some_and(is_head))
}

/// GomocupJudge names a file `round_A_B_r.psq`.
pub(crate) fn result_in_name(name: &str) -> Option<Outcome> {
    let field = || preceded(lex::symbol('_'), number);
    let (.., result) = whole((number, field(), field(), field()), split_name(name).0)?;
    [Outcome::Draw, Outcome::Win(Color::Black), Outcome::Win(Color::White)].get(result as usize).copied()
}

/// `Piskvorky WxH, L1:L2, S`, as the width, the height and `S`.
fn first_line(input: &str) -> Parsed<'_, (i32, i32, Option<i32>)> {
    let levels = (comma, integer, lex::symbol(':'), integer, comma);
    (word("piskvorky"), spaces, number, word("x"), number, opt(preceded(levels, integer)))
        .map(|(_, _, width, _, height, starter)| (width, height, starter))
        .parse(input)
}

impl Grammar for Psq {
    fn cut(&self, text: &str, _: bool) -> Option<usize> {
        second_game(text)
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        let mut lines = lex::filled_lines(text);
        let head = lines.next().unwrap_or_default();
        let Ok((_, (width, height, starter))) = first_line(head) else {
            return Err(lex::unexpected(text, head, Expected::PsqStart)
                .help(ReadHelp::ThatIs { example: "Piskvorky 15x15, 11:11, 0" }));
        };
        state_size(record, width, height, span_of(text, head))?;
        let size = self.options.board(record);
        let mut node = Node::ROOT;
        let mut tail = Vec::new();
        for line in lines.by_ref() {
            let Some((x, y, millis)) = stone(line) else {
                tail.push(line);
                break;
            };
            let coord = Coord::from_top(x.saturating_sub(1), y.saturating_sub(1), size);
            node = add_stone(record, node, coord, millis, span_of(text, line));
        }
        tail.extend(lines.take(4));
        let mut drawn = false;
        if let [.., code, last] = tail[..]
            && whole(integer, code).is_some()
            && let Some((winner, _, label)) = whole((integer, comma, rest), last)
        {
            let starts =
                |name: &str| label.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
            record.stated_mut().rule = LABELS.iter().find(|(name, _)| starts(name)).map(|&(_, rule)| rule);
            record.place(Header::Rule, span_of(text, label));
            drawn = winner == 0;
            tail.pop();
        }
        let has_names = tail.len() == 3;
        tail.pop_if(|code| is_end_code(code) || (has_names && whole(integer, code).is_some()));
        if let Some(line) = damaged_move(&tail) {
            return Err(bad_stone(text, line, record));
        }
        let first_named = if starter == Some(1) { Color::White } else { Color::Black };
        for (line, color) in tail.into_iter().zip([first_named, first_named.opponent()]) {
            record.fill(Header::player(color), name_in(line));
        }
        match self.result_in_name.or(drawn.then_some(Outcome::Draw)) {
            None | Some(Outcome::Draw) if stopped_at_limit(record, self.options.rule, size) => {
                record.declare(Outcome::Draw, Some(Reason::MoveLimit), Span::NONE);
            }
            Some(result) => record.declare(result, None, Span::NONE),
            None => {}
        }
        Ok(())
    }
}

/// Empty for a player who is not known.
fn name_in(line: &str) -> &str {
    if line == "?" { "" } else { player_name(line) }
}

/// The line to report if the lines after the moves are not two names. A damaged move must not be read as a name.
fn damaged_move<'a>(names: &[&'a str]) -> Option<&'a str> {
    let looks_like_move = |line: &str| {
        line.chars().all(|c| !c.is_alphabetic() && c != '?')
            || (integer, comma).parse(line).is_ok()
            || names.len() == 1
            || line.matches(',').count() >= 2
    };
    let has_move = names.iter().any(|&line| player_name(line) == line && looks_like_move(line));
    if has_move { Some(names[0]) } else { names.get(2).copied() }
}

/// Whether the game is undecided, and exactly as long as Gomocup allows.
fn stopped_at_limit(record: &Record, rule: Option<Rule>, size: Size) -> bool {
    let moves = record.move_count();
    if moves == 0 || moves + POINTS_LEFT_AT_LIMIT != size.area() {
        return false;
    }
    let mut game = Game::new(Terms::new(rule.or(record.rule()).unwrap_or_default(), size));
    record.plays_out(&mut game) && game.ending().is_none()
}

fn label_of(record: &Record) -> Option<&'static str> {
    LABELS.iter().find(|&&(_, rule)| Some(rule) == record.rule()).map(|&(label, _)| label)
}

fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Coord> {
    let size = record.size();
    // Any other level would change the time settings of whoever opens it in Piskvork.
    put!(out, "Piskvorky {size}, 0:0, 0\r\n");
    for node in record.main_line().take_while(|&node| record.coord(node) != Coord::PASS) {
        let coord = record.coord(node);
        let millis = record.time(node).unwrap_or_default().as_millis();
        put!(out, "{},{},{millis}\r\n", coord.column() + 1, i32::from(size.lines()) - coord.row());
    }
    // Piskvork takes whatever follows the moves for the names, so a label needs two before it.
    if label_of(record).is_some() || Color::BOTH.iter().any(|&color| record.player(color).is_some()) {
        for color in Color::BOTH {
            let name = record.player(color).unwrap_or_default().replace(char::is_control, " ");
            put!(out, "{PERSON}{name}\r\n");
        }
    }
    put!(out, "-1\r\n");
    if let Some(label) = label_of(record) {
        let winner = match record.stated().result {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win(color)) => color as i32 + 1,
            _ => -1,
        };
        put!(out, "{winner},{label}\r\n");
    }
    Ok(())
}

/// The lines of a game that was read without an error.
struct Fields<'a> {
    /// `Piskvorky WxH`.
    board: &'a str,
    /// The levels, and which name is Black's.
    settings: &'a str,
    stones: Vec<&'a str>,
    /// Black's line and White's, or none.
    names: Vec<&'a str>,
    is_white_named_first: bool,
    end_code: Option<&'a str>,
    label: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Self {
        let mut lines = lex::filled_lines(text).peekable();
        let head = lines.next().unwrap_or_default();
        let (board, settings) = head.split_at(head.find(',').unwrap_or(head.len()));
        let stones = std::iter::from_fn(|| lines.next_if(|line| stone(line).is_some())).collect();
        let mut names: Vec<&str> = lines.collect();
        let has_label = matches!(names[..], [.., code, _] if whole(integer, code).is_some());
        let label = names.pop_if(|last| has_label && whole((integer, comma, rest), last).is_some());
        let end_code = names.pop_if(|last| whole(integer, last).is_some());
        let is_white_named_first = first_line(head).is_ok_and(|(_, (.., starter))| starter == Some(1));
        if is_white_named_first {
            names.reverse();
        }
        Self { board, settings, stones, names, is_white_named_first, end_code, label }
    }
}

/// An edited game with what a record has no place for: the levels, the engines' files, the end code and the label.
///
/// `unedited` is how the `old` text would be written. Where `edited` has the same, the old field stays.
pub(in crate::format) fn with_old_fields(old: &str, unedited: &str, edited: &str) -> String {
    let [old, unedited, edited] = [old, unedited, edited].map(Fields::of);
    let label = if edited.label == unedited.label { old.label } else { edited.label };
    let mut names = Vec::new();
    for index in 0..2 {
        let new = edited.names.get(index).copied().unwrap_or(PERSON);
        let kept = old.names.get(index).filter(|line| name_in(line) == name_in(new));
        names.push(kept.copied().unwrap_or(new));
    }
    if old.is_white_named_first {
        names.reverse();
    }
    if old.names.is_empty() && edited.names.is_empty() {
        names.clear();
    }
    let head = [edited.board, old.settings].concat();
    let mut lines = vec![head.as_str()];
    lines.extend(edited.stones.into_iter().chain(names).chain(old.end_code.or(edited.end_code)).chain(label));
    lines.join("\r\n") + "\r\n"
}

/// Whether a game has levels, engines' files or an end code that writing it would not give back.
pub(in crate::format) fn has_extra_fields(text: &str) -> bool {
    let has_levels = text.lines().next().is_some_and(|head| head.contains(':') && !head.contains(" 0:0,"));
    has_levels || {
        let fields = Fields::of(text);
        let is_engine = |line: &&str| !line.starts_with(PERSON) && player_name(line) != *line;
        fields.names.iter().any(is_engine) || fields.end_code.is_some_and(|code| code != "-1")
    }
}
