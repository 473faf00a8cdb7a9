//! Reading other programs' JSON: a list of moves or a board, under any key and at any depth.

mod move_list;
mod source;
mod syntax;
mod value;

use move_list::MoveList;
pub(super) use source::pointers;
use source::{Path, Source, find_games, is_called_moves};
pub(super) use syntax::check_value;
use syntax::{check_first, check_sequence};
use value::{
    Member, first_member, first_value, follow, is_container, members, past_comma, sequence, unquoted, visit,
};

use super::game::{Conventions, LoggedGame};
use super::grid::{self, Turn};
use super::other_lines::{OtherLine, OtherLines, Place};
use super::players::Players;
use crate::format::codec::{Grammar, Sample, json_error};
use crate::format::explain::Marks;
use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::format::text::lex::{self, span_of};
use crate::format::text::line;
use crate::format::text::vocabulary::{self, Meaning};
use crate::record::{Code, Diagnostic, Record};

const SAMPLE_GAMES: usize = 8;
const MAX_FIELDS: usize = 1000;

/// The array or object whose members are the games.
struct Container {
    has_keys: bool,
    /// What follows its last member.
    end: String,
    /// The plain values beside it, which hold for each game.
    shared: Vec<String>,
}

pub(in crate::format) struct Json {
    /// Where the first game starts in the file.
    start: usize,
    /// `None` where each value of the file is a game.
    container: Option<Container>,
    /// Where `--select` points within a game.
    selected: Path,
    /// `None` where the file has neither moves nor a board.
    source: Option<Source>,
    list: Option<MoveList>,
    conventions: Conventions,
}

/// A text without the comments above its JSON, or the Markdown fence round it.
pub(in crate::format) fn document(text: &str) -> &str {
    let mut text = text.trim_start();
    while let Some((first, below)) = line::split(text)
        && (first.starts_with("//") || line::remark(first).is_some() || line::is_fence(first.trim_end()))
    {
        text = below.trim_start();
    }
    text.trim_end().strip_suffix("```").unwrap_or(text)
}

/// Whether a file is valid JSON with no key that a game would have.
pub(in crate::format) fn is_settings(text: &str) -> bool {
    let mut has_game = false;
    visit(Member::root(text.trim()), &mut Vec::new(), &mut |member, _| {
        let has_numbers = is_container(member.value)
            && member.value.contains(char::is_numeric)
            && members(member.value).nth(2).is_some();
        let is_called_so =
            is_called_moves(member.key) || vocabulary::of_whole_name(member.key) == Some(Meaning::Board);
        has_game |= member.key.is_empty()
            || has_numbers
            || (is_called_so && !member.value.starts_with(char::is_numeric));
    });
    !has_game && check_value(text).is_ok()
}

impl Json {
    /// Whether a text starts with JSON that is more than one move of a log.
    pub fn is_document(sample: &Sample) -> bool {
        let text = document(sample.text);
        if !is_container(text) {
            return false;
        }
        // A sample may end in the middle of a number, which would look like a syntax error.
        let is_in_number = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
        let text = if sample.whole { text } else { text.trim_end_matches(is_in_number) };
        match check_first(text) {
            Ok(length) => {
                let (first, rest) = text.split_at(length);
                let has_list = |(list, _): &(Member, Path)| {
                    is_called_moves(list.key) || members(list.value).nth(3).is_some()
                };
                let is_flat = first.starts_with('[') && !first[1..].contains(['[', '{', '"']);
                let is_alone = rest.trim().is_empty() && members(first).next().is_some();
                // Python prints a board as JSON would have it, among any other text.
                let is_printed_board =
                    !is_alone && !is_container(past_comma(rest)) && source::grid(first).is_some();
                sample.options.select.is_some()
                    || (!is_flat
                        && !is_printed_board
                        && (is_alone || source::lists(first).iter().any(has_list)))
            }
            Err(error) => error.is_eof() && text.contains('['),
        }
    }

    /// `None` asks for more of the file.
    pub fn learn(sample: &Sample) -> Option<Self> {
        let text = document(sample.text);
        // A list of games can be read one game at a time.
        let is_endless_list =
            !sample.whole && text.starts_with('[') && members(text).nth(SAMPLE_GAMES).is_some();
        let root = first_value(text).or((sample.whole || is_endless_list).then_some(text))?;
        let is_alone = text[root.len()..].trim().is_empty();
        let (games, selected) = match sample.options.select.as_ref().map(|pointer| pointer.around_wildcard())
        {
            Some((before, Some(after))) => {
                (follow(root, before).filter(|games| is_container(games)), after.to_vec())
            }
            Some((path, None)) => (None, path.to_vec()),
            None => (find_games(root, sample).map(|(games, _)| games), Path::new()),
        };
        if games.is_none() && first_value(text).is_none() && !sample.whole {
            return None;
        }
        let is_sound = |games: &&str| games.len() == root.len() || (is_alone && check_value(root).is_ok());
        let games = games.filter(is_sound);
        let first_games: Vec<&str> = match games {
            Some(games) => members(games).map(|game| game.value).take(SAMPLE_GAMES).collect(),
            None => sequence(text).take(SAMPLE_GAMES).collect(),
        };
        let first_games = Vec::from_iter(first_games.into_iter().filter_map(|game| follow(game, &selected)));
        let may_be_one_game = games.is_none() && sample.options.select.is_none();
        let source = may_be_one_game.then(|| Source::of_sequence(&first_games, sample)).flatten();
        let first_games = match &source {
            Some(source) => vec![&text[..end_of_boards(text, source).unwrap_or(text.len())]],
            None => first_games,
        };
        let source = source.or_else(|| first_games.iter().find_map(|game| Source::find(game, sample)));
        let container = games.map(|games| Container::new(sample.text, root, games));
        let mut json = Self {
            start: games.map_or(lex::offset(sample.text, text), |games| lex::offset(sample.text, games) + 1),
            container,
            selected,
            source,
            list: None,
            conventions: Conventions::new(sample, &[], None, [].into_iter()),
        };
        json.learn_moves(&first_games, sample);
        Some(json)
    }

    fn learn_moves(&mut self, games: &[&str], sample: &Sample) {
        let Some(source) = &self.source else { return };
        let lists = Vec::from_iter(games.iter().map(|game| source.values(game)));
        let moves = Vec::from_iter(
            lists.iter().filter_map(|values| Some((source.moves(values)?, self.whole_list(values)))),
        );
        let Some((longest, whole)) = moves.iter().max_by_key(|(moves, _)| moves.len()) else { return };
        self.list = MoveList::learn(longest, *whole, sample);
        let mut game = LoggedGame::new("");
        for (elements, whole) in &moves {
            let _ = self
                .list
                .iter()
                .try_for_each(|list| list.read(elements, *whole, &mut game, &mut Marks::none()).map(drop));
        }
        self.conventions = Conventions::new(sample, &game.moves, None, [].into_iter());
        self.conventions.notation.is_cell = self.list.as_ref().is_some_and(MoveList::has_cells);
        self.conventions.numbers_run_on = self.list.as_ref().is_some_and(MoveList::counts_rows);
    }

    fn whole_list<'a>(&self, values: &[&'a str]) -> Option<&'a str> {
        if let (Some(Source::List(_)), [list]) = (&self.source, values) { Some(list) } else { None }
    }

    /// Whether the file has moves or a board.
    pub const fn has_game(&self) -> bool {
        self.source.is_some()
    }

    /// Adds all that a game holds beside the values that are read.
    fn add_fields<'a>(
        &'a self,
        root: Member<'a>,
        read: &[&'a str],
        game: &mut LoggedGame<'a>,
        record: &mut Record,
    ) {
        let field = |text| OtherLine::new(text, Place::Field, 0);
        self.container
            .iter()
            .flat_map(|container| &container.shared)
            .for_each(|shared| game.add_other(field(shared)));
        if self.has_a_value_for_each_move() {
            return;
        }
        let is_selected = self.conventions.options.select.is_some();
        let holds = |outer: &str, inner: &str| outer.as_bytes().as_ptr_range().contains(&inner.as_ptr());
        let mut axis: Option<&str> = None;
        visit(root, &mut Vec::new(), &mut |member, _| {
            if read.iter().take(2).any(|read| holds(member.value, read)) || game.others.len() > MAX_FIELDS {
                return;
            }
            let meaning = vocabulary::of_name(member.key);
            if let Some(grid) = source::grid(member.value) {
                if !is_selected {
                    game.add_grid(grid);
                }
            } else if !is_container(member.value) {
                record.add_foreign(member.key, unquoted(member.value));
                // `"x": 3, "y": 12` is one point.
                let point = axis
                    .take()
                    .map(|first| crate::format::text::skeleton::from_to(game.text, first, member.text));
                let is_axis = meaning.is_some_and(Meaning::is_axis);
                axis = (is_axis && point.is_none()).then_some(member.text);
                let last_word = || vocabulary::words_of_name(member.key).last().flatten();
                let may_be_move = matches!(
                    meaning.or_else(last_word),
                    Some(Meaning::Move | Meaning::Point | Meaning::First)
                );
                match point {
                    Some(point) if is_axis && !is_selected => game.add_other(field(point)),
                    _ if is_selected || !may_be_move => {
                        game.add_other(OtherLine { is_trusted: true, ..field(member.text) })
                    }
                    _ => game.add_other(field(member.text)),
                }
            } else {
                let is_trusted = is_selected
                    || meaning.is_some_and(Meaning::labels_no_point)
                    || has_only_words(member.value);
                game.add_other(OtherLine { is_trusted, ..field(member.text) });
            }
        });
    }
}

/// Where the first game ends, in a file that has a value for each move. `None` if no value follows it.
fn end_of_boards(text: &str, source: &Source) -> Option<usize> {
    let path = source.board_of_each_value()?;
    let mut last = None;
    let mut end = 0;
    for (index, value) in sequence(text).enumerate() {
        if let Some(board) = source::grid_at(value, path) {
            if last.is_some_and(|last| !grid::follows(&last, index - 1, &board)) {
                return Some(end);
            }
            last = Some(board);
        }
        end = lex::offset(text, value) + value.len();
    }
    None
}

/// Whether a list is of strings that are no points, such as tags.
fn has_only_words(list: &str) -> bool {
    let is_word = |value: &str| {
        value.starts_with('"')
            && value.bytes().filter(u8::is_ascii_alphabetic).count() > 2
            && !value.contains([' ', ','])
    };
    members(list).all(|member| is_word(member.value))
}

impl Container {
    fn new(file: &str, root: &str, games: &str) -> Self {
        let start = lex::offset(file, games);
        let mut shared = Vec::new();
        if games.len() < root.len() {
            visit(Member::root(root), &mut Vec::new(), &mut |member, _| {
                let is_outside = !(start..start + games.len()).contains(&lex::offset(file, member.value));
                if is_outside && !is_container(member.value) && shared.len() < MAX_FIELDS {
                    shared.push(member.text.to_owned());
                }
            });
        }
        let has_keys = games.starts_with('{');
        let after = file[start + games.len()..lex::offset(file, root) + root.len()].trim_end();
        Self { has_keys, end: format!("{}{after}", if has_keys { '}' } else { ']' }), shared }
    }
}

impl Json {
    fn has_keys(&self) -> bool {
        self.container.as_ref().is_some_and(|container| container.has_keys)
    }

    fn has_a_value_for_each_move(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.board_of_each_value().is_some())
    }

    fn is_end(&self, text: &str) -> bool {
        document(past_comma(text)).trim_end()
            == self.container.as_ref().map_or("", |container| &container.end)
    }
}

impl Grammar for Json {
    fn is_lettered(&self) -> bool {
        self.conventions.is_lettered()
    }

    fn start(&self) -> usize {
        self.start
    }

    fn cut(&self, text: &str, _whole: bool) -> Option<usize> {
        if let Some(source) = self.source.as_ref().filter(|_| self.has_a_value_for_each_move()) {
            return end_of_boards(text, source);
        }
        let game = first_member(text, self.has_keys()).filter(|game| !game.text.is_empty())?;
        Some(lex::offset(text, game.text) + game.text.len())
    }

    fn is_gap(&self, text: &str) -> bool {
        past_comma(text).is_empty() || self.is_end(text)
    }

    fn missing_end(&self, last: &str) -> Option<Diagnostic> {
        let error = || {
            Diagnostic::error(
                Code::Syntax,
                ReadError::StopsShort { expected: Expected::Closing { bracket: ']' } },
            )
        };
        let is_cut_between_games = self.container.is_some()
            && !self.is_end(last)
            && (past_comma(last).is_empty() || self.cut(last, true).is_some());
        is_cut_between_games.then(|| error().help(ReadHelp::FixJson))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        self.explain(text, record, &mut Marks::none())
    }

    fn explain(&self, text: &str, record: &mut Record, marks: &mut Marks) -> Result<(), Diagnostic> {
        let member = if self.has_keys() { first_member(text, true) } else { None };
        let value = member.map_or(past_comma(text).trim_end(), |member| member.value);
        let syntax =
            if self.has_a_value_for_each_move() { check_sequence(value) } else { check_value(value) };
        syntax.map_err(|error| json_error(text, value, &error).help(ReadHelp::FixJson))?;
        let no_moves = |record: &mut Record| {
            let error =
                Diagnostic::error(Code::Format, ReadError::JsonWithoutMoves).help(ReadHelp::GiveSelect);
            record.refuse(error.at(span_of(text, lex::first_word(value))));
            Ok(())
        };
        let Some((source, selected)) = self.source.as_ref().zip(follow(value, &self.selected)) else {
            return no_moves(record);
        };
        let read = source.values(selected);
        let mut game = LoggedGame::new(text);
        record.implied.reason_expected = true;
        if let Some(grids) = source.grids(&read) {
            self.add_fields(Member::root(value), &read, &mut game, record);
            let turn = Turn::of(&game.others);
            let mut others = OtherLines::new(text, game.others, &self.conventions, marks);
            others.state_facts(0, record)?;
            grid::read_frames(text, &grids, turn, &self.conventions.options, record)?;
            others.account(&[], &Players::default(), false, record);
            return Ok(());
        }
        let Some(elements) = source.moves(&read) else { return no_moves(record) };
        let leftovers = match &self.list {
            Some(list) => list.read(&elements, self.whole_list(&read), &mut game, marks)?,
            None if elements.is_empty() => Vec::new(),
            None => return no_moves(record),
        };
        source.boards_of_moves(&read).into_iter().for_each(|board| game.add_grid(board));
        self.add_fields(Member::root(value), &read, &mut game, record);
        game.finish(&self.conventions, record, marks)?;
        leftovers.iter().for_each(|leftovers| leftovers.check(text, record));
        Ok(())
    }
}
