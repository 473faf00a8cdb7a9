//! The lines that are not moves. Each is a fact, a boundary or prose, or else it is reported as a possible move.

use rustc_hash::FxHashSet;

use super::boundary::is_numbered_game;
use super::game::Conventions;
use super::grid::Grid;
use super::moves::LoggedMove;
use super::placing::is_center;
use super::players::{Players, names_a_side};
use super::{damage, facts};
use crate::format::explain::{LineKind, Marks};
use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::format::text::lex::{self, quoted, span_of};
use crate::format::text::line;
use crate::format::text::phrase::NO_PLAYERS;
use crate::format::text::prose::MAX_LINES;
use crate::format::text::skeleton::{Kind, pieces};
use crate::format::text::token::{Token, is_unspaced_script, tokens};
use crate::format::text::unplayed::header_may_be_move;
use crate::format::text::vocabulary::{Meaning, starts_with_spreadsheet_error};
use crate::format::text::written_point::{WrittenPoint, points_in};
use crate::record::{Code, Coord, Diagnostic, Record};
use crate::rules::Size;

/// Where a text stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Line,
    /// Before the first move of a line.
    Lead,
    /// After the last move of a line.
    Tail,
    /// A JSON member, as `"name": value`, or a cell of the small table above a table.
    Field,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct OtherLine<'a> {
    pub text: &'a str,
    pub place: Place,
    pub moves_above: usize,
    /// Whether it is known to be no move, as a line that `--split` matches is.
    pub is_trusted: bool,
    /// Whether something stands between it and the moves, such as a table's header row.
    pub is_set_apart: bool,
    /// Whether a printed board shows that it hides no move.
    pub is_settled: bool,
    pub is_fact: bool,
}

impl<'a> OtherLine<'a> {
    pub const fn new(text: &'a str, place: Place, moves_above: usize) -> Self {
        Self {
            text,
            place,
            moves_above,
            is_trusted: false,
            is_set_apart: false,
            is_settled: false,
            is_fact: false,
        }
    }

    pub const fn trusted(text: &'a str, place: Place, moves_above: usize) -> Self {
        Self { is_trusted: true, ..Self::new(text, place, moves_above) }
    }
}

/// Whether a line is as `Black moves:` is.
pub(super) fn is_heading_of_a_list(line: &str) -> bool {
    line.trim_end_matches([' ', '[']).ends_with([':', '：', '=']) && names_a_side(line)
}

/// Where the moves stand in two lists, each under its player's name, gives each move its player.
pub(super) fn name_players_by_headings<'a>(others: &mut [OtherLine<'a>], moves: &mut [LoggedMove<'a>]) {
    let mut headings = others.iter_mut().filter(|line| is_heading_of_a_list(line.text));
    if let (Some(first), Some(second), None) = (headings.next(), headings.next(), headings.next())
        && first.moves_above == 0
        && (1..moves.len()).contains(&second.moves_above)
        && moves.iter().all(|played| played.player.is_empty())
    {
        for (index, played) in moves.iter_mut().enumerate() {
            played.player = if index < second.moves_above { first.text } else { second.text };
        }
        first.is_trusted = true;
        second.is_trusted = true;
    }
}

/// How much a line next to the moves has of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    MaybeMove,
    DamagedMove,
}

pub(super) struct OtherLines<'a, 'm> {
    text: &'a str,
    lines: Vec<OtherLine<'a>>,
    conventions: &'m Conventions,
    marks: &'m mut Marks,
}

impl<'a, 'm> OtherLines<'a, 'm> {
    pub const fn new(
        text: &'a str,
        lines: Vec<OtherLine<'a>>,
        conventions: &'m Conventions,
        marks: &'m mut Marks,
    ) -> Self {
        Self { text, lines, conventions, marks }
    }

    /// Gives the record the facts that do not depend on who the players are.
    pub fn state_facts(&mut self, moves: usize, record: &mut Record) -> Result<(), Diagnostic> {
        for line in self.lines.iter_mut().filter(|line| !line::is_decoration(line.text)) {
            let stating = facts::Stating { text: self.text, line, moves, conventions: self.conventions };
            line.is_fact = stating.state(NO_PLAYERS, record, self.marks)?;
        }
        Ok(())
    }

    /// Notes that a board agrees with the first so many moves, so that none is hidden above it or among those.
    pub fn settle_by(&mut self, board: &Grid) {
        let stones = board.stone_count();
        for line in self.lines.iter_mut().filter(|line| line.place != Place::Field) {
            let is_among_stones = line.moves_above < stones + usize::from(line.place == Place::Tail);
            line.is_settled = is_among_stones || line.text.as_ptr() < board.first_row().as_ptr();
        }
    }

    /// States the facts that name a player, keeps the prose, and reports the rest.
    pub fn account(self, moves: &[LoggedMove], players: &Players, warns_of_title: bool, record: &mut Record) {
        if self.lines.is_empty() {
            return;
        }
        let (mut played, mut written) = (None, None);
        let mut titles = Vec::new();
        for index in 0..self.lines.len() {
            let line = self.lines[index];
            if line::is_decoration(line.text) {
                let kind = if line::is_divider(line.text) { LineKind::Boundary } else { LineKind::Prose };
                self.marks.add(self.text, line.text, kind);
                continue;
            }
            let stating = facts::Stating {
                text: self.text,
                line: &line,
                moves: moves.len(),
                conventions: self.conventions,
            };
            if line.is_fact
                || stating.state_with(&|word: &Token| players.color_of_word(word), record, self.marks)
            {
                continue;
            }
            let is_header = index < MAX_LINES && stating.keep(record);
            let size = self.conventions.options.board(record);
            let mut points = points_in(line.text, &self.conventions.notation, size);
            if !points.is_empty() {
                // Where a move may be missing, only the moves' own notation shows that a point is no new one.
                let known = if self.may_lack_a_move_at(&line, moves, record) {
                    written.get_or_insert_with(|| moves.iter().map(|played| played.point).collect())
                } else {
                    played.get_or_insert_with(|| played_points(moves, record))
                };
                points.retain(|point| !known.contains(point));
            }
            let is_heading = line.is_trusted || is_numbered_game(line.text) && line.moves_above == 0;
            // Under any key, the centre may be a first stone that the program placed itself.
            let may_be_first_stone = line.place == Place::Field
                && !moves.is_empty()
                && self.conventions.options.select.is_none()
                && matches!(points[..], [point] if is_center(point, size));
            let doubt = if line.is_trusted && !may_be_first_stone {
                Doubt::None
            } else {
                self.doubt(index, !points.is_empty(), moves, record)
            };
            if doubt == Doubt::None {
                self.marks.add(
                    self.text,
                    line.text,
                    if is_heading { LineKind::Boundary } else { LineKind::Prose },
                );
                if line.place == Place::Line && line.moves_above == 0 && !is_header && !is_heading {
                    titles.push(line.text);
                }
            } else {
                record.report(self.report(&line, doubt, record));
            }
        }
        // A banner or several lines on top are a program's own, and need no warning.
        if let [title] = titles[..]
            && warns_of_title
            && !self.lines.iter().any(|line| line.moves_above == 0 && line::is_divider(line.text))
        {
            let doubt = Diagnostic::warning(Code::Title, ReadError::TakenAsTitle);
            record.report(doubt.help(ReadHelp::MarkTitle).at(span_of(self.text, title)));
        }
    }

    /// False beside a grid, below a finished game, and between two players' moves.
    fn may_lack_a_move_at(&self, line: &OtherLine, moves: &[LoggedMove], record: &Record) -> bool {
        match moves {
            [] => false,
            _ if line.moves_above == moves.len() || line.place == Place::Field => {
                !record.is_decided(self.conventions.options.rule)
            }
            [first, ..] => line.moves_above == 0 || first.player.is_empty(),
        }
    }

    fn doubt(&self, index: usize, has_new_point: bool, moves: &[LoggedMove], record: &Record) -> Doubt {
        let line = &self.lines[index];
        let maybe_if = |is_doubtful: bool| if is_doubtful { Doubt::MaybeMove } else { Doubt::None };
        match line.place {
            Place::Line
                if moves.is_empty()
                    && self.conventions.is_by_pattern()
                    && line.text.contains(char::is_numeric) =>
            {
                Doubt::DamagedMove
            }
            _ if line.is_settled => Doubt::None,
            _ if moves.is_empty() => {
                let is_state =
                    line::labelled(line.text).is_some_and(|(name, value)| !header_may_be_move(name, value));
                maybe_if(has_new_point && !is_state)
            }
            Place::Field | Place::Lead => maybe_if(has_new_point),
            Place::Tail if moves.get(line.moves_above - 1..=line.moves_above).is_some_and(leave_no_gap) => {
                Doubt::None
            }
            Place::Tail if has_new_point && !record.is_decided(self.conventions.options.rule) => {
                Doubt::DamagedMove
            }
            Place::Tail => self.likeness(line).max(maybe_if(has_new_point || !is_all_known(line.text))),
            Place::Line if (1..moves.len()).contains(&line.moves_above) => {
                self.doubt_among_moves(line, has_new_point, &moves[line.moves_above - 1..=line.moves_above])
            }
            Place::Line if self.is_next_to_moves(index) && !self.names_a_player(index) => {
                // Below a finished game programs print the winner's number.
                let is_bare = !line.text.contains(char::is_alphabetic) && line.moves_above > 0;
                let is_harmless = is_bare && record.is_decided(self.conventions.options.rule);
                maybe_if(has_new_point).max(if is_harmless { Doubt::None } else { self.likeness(line) })
            }
            Place::Line => maybe_if(has_new_point),
        }
    }

    /// Numbers and players show whether a move is missing between two others. Without them, any line may be one.
    fn doubt_among_moves(&self, line: &OtherLine, has_new_point: bool, neighbours: &[LoggedMove]) -> Doubt {
        let are_numbered = neighbours.iter().all(|played| played.number.is_some());
        let have_players = neighbours.iter().all(|played| !played.player.is_empty());
        let is_by_pattern = self.conventions.is_by_pattern();
        let has_point = has_new_point || (is_by_pattern && line.text.contains(char::is_numeric));
        match (are_numbered, have_players) {
            _ if leave_no_gap(neighbours) => Doubt::None,
            _ if self.likeness(line) == Doubt::DamagedMove => Doubt::DamagedMove,
            (true, true) => Doubt::None,
            _ if has_point => Doubt::DamagedMove,
            (true, false) => Doubt::None,
            _ if is_by_pattern && !line.text.contains(char::is_alphabetic) => Doubt::DamagedMove,
            _ if is_by_pattern => Doubt::None,
            (false, true) => Doubt::MaybeMove,
            (false, false) if self.conventions.has_words() => Doubt::MaybeMove,
            (false, false) => Doubt::DamagedMove,
        }
    }

    /// Whether it is the line just above the first move or just below the last, with no line drawn between.
    fn is_next_to_moves(&self, index: usize) -> bool {
        let moves_above = self.lines[index].moves_above;
        let nearer = if moves_above == 0 { self.lines.get(index + 1) } else { self.lines[..index].last() };
        !self.lines[index].is_set_apart
            && nearer.is_none_or(|nearer| nearer.moves_above != moves_above || nearer.place != Place::Line)
    }

    /// Whether it is the second of two lines such as `Player 1: Aoi` and `Player 2: Bo`. Damage comes one line at a time.
    fn names_a_player(&self, index: usize) -> bool {
        let is_naming = |line: &OtherLine| {
            let Some((label, name)) = line.text.split_once([':', '：']) else { return false };
            let has_word_of_moves = tokens(label).any(|word| self.conventions.has_word(word.text));
            line.moves_above == 0 && has_word_of_moves && name.contains(char::is_alphabetic)
        };
        index > 0 && self.lines[index - 1..=index].iter().all(is_naming)
    }

    /// Whether a line is a piece of the template, by its words or by its characters.
    fn likeness(&self, line: &OtherLine) -> Doubt {
        let resembles = |move_line: &String| damage::resembles(line.text, move_line);
        match self.likeness_of_words(line) {
            Doubt::None if line.place == Place::Line && self.conventions.move_lines.iter().any(resembles) => {
                Doubt::MaybeMove
            }
            doubt => doubt,
        }
    }

    /// A damaged move has the moves' words, and at most one other in place of the rest.
    fn likeness_of_words(&self, line: &OtherLine) -> Doubt {
        let conventions = self.conventions;
        let text = line.text;
        let words = Vec::from_iter(tokens(text).filter(|word| word.is_word() && word.letter().is_none()));
        let (shared, foreign): (Vec<Token>, Vec<Token>) =
            words.iter().partition(|word| conventions.has_word(word.text));
        let values = pieces(text).filter(|piece| !piece.is_sign());
        let has_number = values.clone().any(|piece| piece.kind == Kind::Number);
        let is_only_time = values.clone().all(|piece| piece.kind == Kind::Time) && values.clone().count() > 0;
        let is_known = |word: &Token| word.meaning().is_some_and(|meaning| meaning != Meaning::No);
        // Words of Chinese that the vocabulary lacks come one character at a time.
        let is_one_word =
            |pair: &[Token]| pair[0].touches(&pair[1]) && pair.iter().all(|word| word.meaning().is_none());
        let foreign_words = foreign.len() - foreign.windows(2).filter(|pair| is_one_word(pair)).count();
        let is_lone_word = foreign_words == 1 && values.clone().count() == 1;
        let is_unspaced = foreign.iter().any(|word| word.text.starts_with(is_unspaced_script));
        let is_heading = text.ends_with([':', '：']) && shared.is_empty() && !foreign.is_empty();
        let is_title = is_heading || (line.moves_above == 0 && is_unspaced && shared.is_empty());
        let first_kind = |text| pieces(text).find(|piece| !piece.is_sign()).map(|piece| piece.kind);
        let starts_as_moves_do =
            first_kind(text) == first_kind(&conventions.example) && first_kind(text) != Some(Kind::Words);

        if text.match_indices('#').any(|(at, _)| starts_with_spreadsheet_error(&text[at..])) {
            Doubt::DamagedMove
        } else if foreign_words > 1 || foreign.iter().any(is_known) || is_title {
            Doubt::None
        } else if has_number && (!shared.is_empty() || (foreign.is_empty() && values.clone().count() > 1)) {
            Doubt::DamagedMove
        } else if is_only_time {
            if starts_as_moves_do { Doubt::MaybeMove } else { Doubt::None }
        } else {
            let has_no_other_words = foreign.is_empty() || !conventions.has_words();
            let is_alike = has_no_other_words || !shared.is_empty() || starts_as_moves_do;
            // A lone word below the last move may take it back.
            if is_alike || (is_lone_word && line.moves_above > 0) { Doubt::MaybeMove } else { Doubt::None }
        }
    }

    fn report(&self, line: &OtherLine, doubt: Doubt, record: &Record) -> Diagnostic {
        if doubt == Doubt::DamagedMove {
            let error = lex::unexpected(self.text, line.text, Expected::Move).help(ReadHelp::FixLogLine);
            return error.about_move(line.moves_above + 1, record.first());
        }
        let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::MayBeMove { text: quoted(line.text) });
        let help = if line.place == Place::Field { ReadHelp::GiveSelect } else { ReadHelp::FixLogLine };
        doubt.help(help).at(span_of(self.text, line.text))
    }
}

/// Whether the numbers and the players of two moves show that none is missing between them.
fn leave_no_gap(neighbours: &[LoggedMove]) -> bool {
    let [last, next] = neighbours else { return false };
    let step = last.number.zip(next.number).and_then(|(last, next)| next.checked_sub(last));
    matches!(step, Some(0 | 1)) && !last.player.is_empty() && last.player != next.player
}

/// Whether a text is words that the vocabulary knows, such as `(five)`.
fn is_all_known(text: &str) -> bool {
    let is_known = |word: &Token| word.meaning().is_some_and(|meaning| meaning != Meaning::No);
    !text.contains(char::is_numeric)
        && tokens(text).any(|word| word.is_word())
        && tokens(text).filter(Token::is_word).all(|word| is_known(&word))
}

/// Every way in which another line may name a point that has a stone.
fn played_points(moves: &[LoggedMove], record: &Record) -> FxHashSet<WrittenPoint> {
    let mut points: FxHashSet<WrittenPoint> = moves.iter().map(|played| played.point).collect();
    points.extend(moves.iter().filter_map(|played| match played.point {
        WrittenPoint::Pair(x, y) => Some(WrittenPoint::Pair(y, x)),
        _ => None,
    }));
    let stones = record
        .main_line()
        .map(|node| record.coord(node))
        .chain(record.setup().iter().map(|stone| stone.coord));
    let has_pairs = matches!(moves.first(), Some(LoggedMove { point: WrittenPoint::Pair(..), .. }));
    for stone in stones.filter(|&stone| stone != Coord::PASS) {
        let x = stone.column();
        let y = last_line(record.size()) - stone.row();
        points.extend([stone.into(), WrittenPoint::Lettered(x, y + 1)]);
        if !has_pairs {
            points.extend(
                [(x, y), (y, x), (x + 1, y + 1), (y + 1, x + 1)].map(|(x, y)| WrittenPoint::Pair(x, y)),
            );
        }
    }
    points
}

fn last_line(size: Size) -> i32 {
    i32::from(size.lines()) - 1
}
