//! The facts that a line beside the moves states.

use super::result::order;
use super::{NO_PLAYERS, Players, SaidResult, result, result_value, rule_named};
use crate::format::text::lex::{self, folded, narrow};
use crate::format::text::token::{self, Kind, Token, tokens};
use crate::format::text::vocabulary::{self, Meaning};
use crate::record::Header;
use crate::rules::{Color, Outcome, Reason, Rule, Size};

/// The colour that a problem's title gives the move to: `白先`, `White to play`.
pub(in crate::format) fn side_to_move(text: &str) -> Option<Color> {
    let words: Vec<Token> = tokens(text).take(100).filter(Token::is_word).collect();
    (0..words.len()).find_map(|at| {
        let Kind::Color(color) = words[at].kind else { return None };
        let is_next = match words[at + 1..] {
            [next, ..] if order(&next) == Some(Color::Black) => true,
            [to, verb, ..] => {
                folded(to.text) == "to" && ["play", "move", "win"].contains(&&*folded(verb.text))
            }
            _ => false,
        };
        (is_next || words[at].text.ends_with('番')).then_some(color)
    })
}

/// Something that a line beside the moves says about the game.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) enum Fact<'a> {
    Size(Size),
    Rule(Rule),
    Result(SaidResult),
    Player(Color, &'a str),
    /// Who moves first.
    First(Color),
    /// The number of moves.
    Count(usize),
}

impl Fact<'_> {
    /// The header that it stands for.
    pub const fn name(&self) -> &'static str {
        match *self {
            Self::Size(_) => Header::Size.as_str(),
            Self::Rule(_) => Header::Rule.as_str(),
            Self::Result(_) => Header::Result.as_str(),
            Self::Player(color, _) => Header::player(color).as_str(),
            Self::First(_) => Header::First.as_str(),
            Self::Count(_) => "Moves",
        }
    }
}

/// A sentence that says who won, as `Black wins` does, or who began. Every word of it must be understood.
pub(in crate::format) fn sentence<'a>(text: &'a str, players: Players) -> Option<Fact<'a>> {
    if let Some(said) = result(text, players) {
        return said.is_exact.then_some(Fact::Result(said));
    }
    let words = Vec::from_iter(tokens(text).take(10).filter(|word| word.is_word() || word.is_numeric()));
    let is_verb = |word: &Token| ["moves", "goes", "plays"].contains(&&*folded(word.text));
    match words[..] {
        [side, last] | [side, _, last]
            if last.meaning() == Some(Meaning::First) && words[1..words.len() - 1].iter().all(is_verb) =>
        {
            side.meaning()?.color().map(Fact::First)
        }
        // `Winner is O`.
        [first, ..] if first.meaning() == Some(Meaning::Header(Header::Result)) => {
            labelled_fact(text, players)
        }
        _ => None,
    }
}

/// Whether a line tells how a game ended, even if it calls the winner by a name that is not known.
pub(in crate::format) fn tells_result(line: &str) -> bool {
    let is_ending = |word: Token| {
        use Meaning::{Draw, FoulClaimed, Loses, Resigns, Wins};
        matches!(
            word.meaning(),
            Some(Wins | Loses | Resigns | Draw | FoulClaimed | Meaning::Header(Header::Result))
        )
    };
    if !tokens(line).take(20).any(is_ending) {
        return lex::whole(token::score, line).is_some();
    }
    let mut unknown =
        tokens(line).filter(|word| word.meaning().is_none() && (word.is_word() || word.is_numeric()));
    let name = unknown.next().map(|word| word.text);
    let has_color = tokens(line).any(|word| matches!(word.kind, Kind::Color(_)));
    let is_winner = |word: &Token| {
        (Some(word.text) == name && (!has_color || word.letter().is_some())).then_some(Color::Black)
    };
    matches!(facts(line, &|_| Some(Color::Black))[..], [Fact::Result(_), ..])
        || matches!(sentence(line, &is_winner), Some(Fact::Result(_)))
}

/// As [`facts`], if the line holds nothing else.
pub(in crate::format) fn whole_facts<'a>(line: &'a str, players: Players) -> Option<Vec<Fact<'a>>> {
    if !line.contains([',', ';', '|']) && !line.contains(". ") {
        return labelled_fact(line, players).map(|fact| vec![fact]);
    }
    let by_parts = || parts(line).map(|part| labelled_fact(part, players)).collect();
    let as_one = labelled_fact(line, players).filter(|fact| matches!(fact, Fact::Size(_)));
    as_one.map(|fact| vec![fact]).or_else(by_parts).or_else(|| Some(vec![in_cells(line, players)?]))
}

/// The size and the rule that a line states among other things.
pub(in crate::format) fn terms_within(line: &str) -> Vec<Fact<'_>> {
    let mut terms = facts(line, NO_PLAYERS);
    terms.retain(|fact| matches!(fact, Fact::Size(_) | Fact::Rule(_)));
    let mut products =
        line.split([' ', '(', ')', ',', ':', '：']).filter(|word| is_product(word)).filter_map(size);
    if let (Some(size), None) = (products.next(), products.next()) {
        terms.push(Fact::Size(size));
    }
    terms
}

/// What a line of nothing but numbers states: the size, once or twice, and the number of moves.
pub(in crate::format) fn bare_numbers(
    line: &str,
    moves: usize,
    is_below: bool,
    given: Option<Size>,
) -> Option<Fact<'static>> {
    const USUAL_SIZES: [usize; 3] = [15, 19, 20];
    let words = line.split(lex::is_separator).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).take(4).collect::<Option<_>>()?;
    let size = |lines: usize| Size::new(lines.try_into().ok()?).map(Fact::Size);
    let is_usual = |lines: usize| {
        USUAL_SIZES.contains(&lines) || given.is_some_and(|size| usize::from(size.lines()) == lines)
    };
    match numbers[..] {
        [count] if count == moves && moves > 0 => Some(Fact::Count(count)),
        _ if is_below => None,
        [lines] if is_usual(lines) => size(lines),
        [width, height]
            if width == height && (is_usual(width) || [11, 13].contains(&width) || moves == 0) =>
        {
            size(width)
        }
        [lines, count] | [count, lines] if count == moves && size(lines).is_some() => size(lines),
        // The third number is the count, or the five of "five in a row".
        [width, height, count] if width == height && [moves, 5].contains(&count) => size(width),
        _ => None,
    }
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|c| matches!(narrow(c), ',' | ';' | '|')).flat_map(|part| part.split(". "));
    parts.filter(|part| !part.trim().is_empty()).take(20)
}

/// A spreadsheet has the label and the value in two cells.
fn in_cells<'a>(line: &'a str, players: Players) -> Option<Fact<'a>> {
    let (label, value) = line.split_once([',', ';', '|'])?;
    fact(label, value.trim(), players).filter(|fact| !matches!(fact, Fact::Player(..)))
}

/// The facts of a line such as `Board size: 15, Winner: Black`.
pub(in crate::format) fn facts<'a>(line: &'a str, players: Players) -> Vec<Fact<'a>> {
    let facts: Vec<Fact> = parts(line).filter_map(|part| labelled_fact(part, players)).collect();
    if facts.is_empty() { Vec::from_iter(in_cells(line, players)) } else { facts }
}

/// The label is the run of known words that the text starts with.
fn labelled_fact<'a>(text: &'a str, players: Players) -> Option<Fact<'a>> {
    let is_label = |word: &Token| match word.meaning() {
        Some(Meaning::Header(_) | Meaning::Reason(Reason::Forbidden)) => true,
        Some(meaning) => LABEL_WORDS.contains(&meaning) && rule_named(word.text).rule.is_none(),
        None => !word.is_word() && !word.is_numeric() && !matches!(word.kind, Kind::Separator(':' | '=')),
    };
    let mut words = tokens(text).take(100);
    let (label, value) = match text.split_once([':', '：', '=']) {
        Some(parts) => parts,
        None => text.split_at(
            words.find(|word| !is_label(word)).map_or(text.len(), |word| lex::offset(text, word.text)),
        ),
    };
    fact(label, value.trim(), players)
}

const LABEL_WORDS: [Meaning; 9] = [
    Meaning::Side,
    Meaning::Board,
    Meaning::Count,
    Meaning::Move,
    Meaning::MoveNumber,
    Meaning::Index,
    Meaning::Game,
    Meaning::Player,
    Meaning::Filler,
];

/// What a value says under a label, if every word of the label is known.
pub(in crate::format) fn fact<'a>(label: &str, value: &'a str, players: Players) -> Option<Fact<'a>> {
    let value = value.trim_matches(['"', '\'']);
    let meanings = |label: &str| vocabulary::words_of_name(label).collect::<Option<Vec<Meaning>>>();
    // Chinese labels are spaced out to line up, as in `总 手 数`.
    let label = meanings(label).or_else(|| meanings(&label.replace(lex::is_space, "")))?;
    let has = |meaning: Meaning| label.contains(&meaning);
    let only_with = |others: &[Meaning]| label.iter().filter(|word| !others.contains(word)).count() == 1;
    let is_move_number = has(Meaning::MoveNumber) || (has(Meaning::Move) && has(Meaning::Index));
    match label.iter().find(|meaning| !LABEL_WORDS.contains(meaning)) {
        Some(_) if !only_with(&LABEL_WORDS) => None,
        Some(Meaning::Header(Header::Result)) => {
            result_value(value, players).filter(|said| said.is_exact || !is_hedged(value)).map(Fact::Result)
        }
        Some(Meaning::First) => match result_value(value, players)?.outcome {
            Outcome::Win(first) => Some(Fact::First(first)),
            _ => None,
        },
        Some(Meaning::Header(Header::Size)) => size(value).map(Fact::Size),
        Some(Meaning::Header(_)) => {
            Some(rule_named(value)).filter(|named| named.is_exact)?.rule.map(Fact::Rule)
        }
        Some(Meaning::Reason(Reason::Forbidden)) => match (tokens(value).next()?.meaning()?, &*folded(value))
        {
            (Meaning::Yes, _) | (_, "on") => Some(Fact::Rule(Rule::Renju)),
            _ => None,
        },
        Some(&Meaning::Color(color))
            if only_with(&[Meaning::Player, Meaning::Filler]) && !value.is_empty() =>
        {
            Some(Fact::Player(color, value))
        }
        Some(_) => None,
        None if has(Meaning::Count) || (is_move_number && !value.is_empty()) => {
            let mut rest =
                tokens(value).filter(|word| !matches!(word.meaning(), Some(Meaning::Move | Meaning::Count)));
            match (rest.next()?.kind, rest.next()) {
                (Kind::Number(count), None) => count.try_into().ok().map(Fact::Count),
                _ => None,
            }
        }
        // `Board: 7` is a table's number, and `5 X` a move's number and its player.
        None if value.ends_with('路') || is_product(value) => size(value).map(Fact::Size),
        None => None,
    }
}

/// Whether a result has a verb and is still not understood, as `White cannot win` is not.
fn is_hedged(value: &str) -> bool {
    value.is_ascii() && tokens(value).any(|word| word.text.eq_ignore_ascii_case("win"))
}

/// Whether a text has a sign for "times" between two numbers.
fn is_product(text: &str) -> bool {
    folded(text).trim_matches(|c: char| !c.is_ascii_digit()).contains(['x', '×', '*'])
}

/// `15`, `15x15`, `15 * 15` or `15路`.
pub(in crate::format) fn size(value: &str) -> Option<Size> {
    let value = folded(value.trim().trim_end_matches('路')).replace(['*', '×', ',', '[', ']', '(', ')'], " ");
    let mut sides = value
        .split(['x', ' '])
        .filter(|side| !side.is_empty())
        .map(|side| side.parse().ok().and_then(Size::new));
    let size = sides.next()??;
    matches!((sides.next().unwrap_or(Some(size)), sides.next()), (Some(other), None) if other == size)
        .then_some(size)
}
