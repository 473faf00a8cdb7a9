//! Where in its JSON a game keeps its moves or its board, and where a file keeps its games.

use super::move_list::MoveList;
use super::value::{
    MAX_DEPTH, Member, PLAYERS, elements, first_value, follow, is_container, is_numbered, members,
    past_comma, sequence, unquoted, visit,
};
use crate::format::codec::Sample;
use crate::format::infer::grid::{Grid, follows};
use crate::format::infer::player_lists::in_turns;
use crate::format::infer::players::{color_named, names_a_side};
use crate::format::text::vocabulary::{self, Meaning};
use crate::rules::{Color, Size};

/// A list under a key that says nothing must be this long to be taken for moves.
const FEWEST_MOVES: usize = 3;
const MAX_LISTS: usize = 32;

/// The keys that lead to a value.
pub(super) type Path = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    List(Path),
    /// The first player's moves, and the second's.
    TwoLists(Path, Path),
    /// What a Botzone bot was asked, and what it answered.
    Botzone,
    /// The turns of Botzone's referee, with a `response` in every other.
    Responses(Path),
    Grid(Path),
    /// A list with a board for each move, and where each element has it. With no path, the list is the file's values.
    Frames(Option<Path>, Path),
    /// As `Frames`, where each element names its move too. Its board may be the one before that move.
    ListWithBoards(Option<Path>, Path),
}

pub(super) fn is_called_moves(key: &str) -> bool {
    vocabulary::words_of_name(key).last().is_some_and(|last| matches!(last, Some(Meaning::Count)))
        || vocabulary::of_whole_name(key) == Some(Meaning::Count)
}

/// Whether a key names a side, alone or as in `p1_moves` and `blackStones`.
fn is_of_a_side(key: &str) -> bool {
    let first_word = vocabulary::humps(key).next().and_then(|hump| hump.split('_').next());
    key == PLAYERS || names_a_side(key) || first_word.is_some_and(|word| word.len() > 1 && names_a_side(word))
}

/// A square array, a flat one of n² cells, a list of rows as strings, or one string with every row.
pub(super) fn grid(value: &str) -> Option<Grid<'_>> {
    if value.starts_with('"') && value.len() > Size::MIN.area() {
        let rows =
            unquoted(value).split("\\n").flat_map(|rows| rows.split('/')).filter(|row| !row.is_empty());
        return match &Vec::from_iter(rows.take(Size::MAX.area()))[..] {
            [cells] => Grid::of_word(cells),
            rows => Grid::of_rows(rows),
        };
    }
    if !value.starts_with('[') {
        return None;
    }
    let first = members(value).next()?;
    // A move is a short array or an object, and a row is neither.
    let is_short = first.value.starts_with('{')
        || (first.value.starts_with('[') && members(first.value).nth(4).is_none());
    if is_short {
        return None;
    }
    let rows = elements(value);
    Grid::of_rows(&rows).or_else(|| {
        let cell = |value| {
            if is_container(value) { members(value).last().map_or("", |last| last.value) } else { value }
        };
        let is_square = |row: &&str| members(row).count() == rows.len();
        match rows.iter().all(is_square) {
            true => Grid::of_values(&Vec::from_iter(
                rows.iter().flat_map(|row| members(row)).map(|member| cell(member.value)),
            )),
            false => Grid::of_values(&rows),
        }
    })
}

/// The lists inside the objects of a value, each with its path. A string of moves or cells counts as one.
pub(super) fn lists(value: &str) -> Vec<(Member<'_>, Path)> {
    let mut lists = Vec::new();
    visit(Member::root(value), &mut Vec::new(), &mut |member, path| {
        let is_list = is_container(member.value)
            || (member.value.starts_with('"')
                && (is_called_moves(member.key) || grid(member.value).is_some()));
        if is_list && lists.len() < MAX_LISTS {
            lists.push((member, path.iter().map(|&key| key.into()).collect()));
        }
    });
    lists
}

/// The elements of a list, or a string as its only one.
pub(super) fn items(list: &str) -> Vec<&str> {
    if is_container(list) {
        elements(list)
    } else {
        Vec::from_iter(Some(list).filter(|list| !unquoted(list).is_empty()))
    }
}

/// The answer in a turn of Botzone's referee: `{"0": {"response": …}}`.
fn response(turn: &str) -> Option<&str> {
    members(turn).find_map(|player| follow(player.value, &["response".into()]))
}

impl Source {
    pub fn find(game: &str, sample: &Sample) -> Option<Self> {
        let lists = lists(game);
        let has_list = |key: &str| lists.iter().any(|(_, path)| path == &[key]);
        if has_list("requests") && has_list("responses") {
            return Some(Self::Botzone);
        }
        let (grids, others): (Vec<_>, Vec<_>) =
            lists.iter().partition(|(list, _)| grid(list.value).is_some());
        let stones =
            grids.first().and_then(|(board, _)| grid(board.value)).map_or(0, |board| board.stone_count());
        let are_moves = |list: &Member| {
            let items = items(list.value);
            let is_long_enough = is_called_moves(list.key)
                || items.len() >= FEWEST_MOVES
                || list.key.is_empty()
                || is_of_a_side(list.key);
            let has_numbers = items.first().is_none_or(|first| !first.starts_with(['[', '{', '"']));
            let is_measure = vocabulary::of_name(list.key)
                .is_some_and(|key| key.labels_no_point() || (key.is_axis() && has_numbers));
            let is_plausible = |found: MoveList| {
                !found.has_cells()
                    || is_called_moves(list.key)
                    || list.key.is_empty()
                    || is_of_a_side(list.key)
            };
            // Beside a board, a few points are its last moves or its best ones.
            let is_too_short =
                is_container(list.value) && !is_of_a_side(list.key) && 2 * items.len() <= stones;
            is_long_enough
                && !is_too_short
                && !is_measure
                && !is_list_of_games(*list, sample)
                && MoveList::learn(&items, Some(list.value), sample).is_some_and(is_plausible)
        };
        let (of_a_side, of_both): (Vec<&(Member, Path)>, Vec<_>) = others
            .iter()
            .copied()
            .filter(|(list, _)| are_moves(list))
            .partition(|(_, path)| path.iter().any(|key| is_of_a_side(key)));
        let best = of_both
            .iter()
            .chain(&of_a_side)
            .min_by_key(|(list, _)| (!is_called_moves(list.key), std::cmp::Reverse(list.value.len())));
        let has_own_list = of_both.iter().any(|(list, _)| is_called_moves(list.key));
        if let [(_, one), (_, other)] = of_a_side[..]
            && !has_own_list
        {
            let is_white_first = color_of_list(game, one) == Some(Color::White);
            let (first, second) = if is_white_first { (other, one) } else { (one, other) };
            return Some(Self::TwoLists(first.clone(), second.clone()));
        }
        let responses = others
            .iter()
            .find(|(list, _)| members(list.value).take(4).any(|turn| response(turn.value).is_some()));
        let with_boards = |(list, path): &&(Member, Path)| {
            let elements = has_board_for_each_move(list.key, list.value).then(|| elements(list.value))?;
            let board = path_of_grid(elements.first()?)?;
            let elements = oldest_first(elements, &board);
            Some(Self::with_boards(Some(path.clone()), board, &elements, sample))
        };
        let frames = || others.iter().find_map(with_boards);
        let empty_list =
            || others.iter().find(|(list, _)| is_called_moves(list.key) && items(list.value).is_empty());
        (responses.map(|(_, path)| Self::Responses(path.clone())))
            .or_else(frames)
            .or_else(|| best.map(|(_, path)| Self::List(path.clone())))
            .or_else(|| grids.first().map(|(_, path)| Self::Grid(path.clone())))
            .or_else(|| empty_list().map(|(_, path)| Self::List(path.clone())))
    }

    /// The source of a file whose values each have the next board of one game.
    pub fn of_sequence(values: &[&str], sample: &Sample) -> Option<Self> {
        Some(Self::with_boards(None, frames(values.iter().copied())?, values, sample))
    }

    fn with_boards(list: Option<Path>, board: Path, elements: &[&str], sample: &Sample) -> Self {
        let names_its_moves =
            MoveList::learn(elements, None, sample).is_some_and(|moves| moves.is_named_in(elements[0]));
        if names_its_moves { Self::ListWithBoards(list, board) } else { Self::Frames(list, board) }
    }

    /// Where each value of the file has its board, if a game takes a value for each move.
    pub const fn board_of_each_value(&self) -> Option<&Path> {
        match self {
            Self::Frames(None, board) | Self::ListWithBoards(None, board) => Some(board),
            _ => None,
        }
    }

    /// The values of a game that are read.
    pub fn values<'a>(&self, game: &'a str) -> Vec<&'a str> {
        let paths = match self {
            Self::Frames(None, _) | Self::ListWithBoards(None, _) => return sequence(game).collect(),
            Self::Frames(Some(path), board) | Self::ListWithBoards(Some(path), board) => {
                return oldest_first(follow(game, path).map(elements).unwrap_or_default(), board);
            }
            Self::List(path) | Self::Responses(path) | Self::Grid(path) => vec![path.as_slice()],
            Self::TwoLists(first, second) => vec![first.as_slice(), second],
            Self::Botzone => {
                return ["requests", "responses"]
                    .iter()
                    .filter_map(|&key| follow(game, &[key.into()]))
                    .collect();
            }
        };
        paths.into_iter().filter_map(|path| follow(game, path)).collect()
    }

    /// The moves in those values, in order. `None` if two lists cannot take turns.
    pub fn moves<'a>(&self, values: &[&'a str]) -> Option<Vec<&'a str>> {
        match (self, values) {
            (Self::Responses(_), [turns]) => Some(elements(turns).into_iter().filter_map(response).collect()),
            (Self::List(_), [list]) => Some(items(list)),
            (Self::ListWithBoards(..), elements) => Some(elements.to_vec()),
            (Self::TwoLists(..) | Self::Botzone, [first, second]) => {
                let (first, second) = (items(first), items(second));
                // Botzone asks the bot that moves first to answer -1, -1.
                let has_opening_request =
                    *self == Self::Botzone && first.first().is_some_and(|request| request.contains("-1"));
                let take_turns = matches!(first.len().checked_sub(second.len()), Some(0 | 1));
                take_turns.then(|| in_turns(&first, &second).split_off(usize::from(has_opening_request)))
            }
            _ => None,
        }
    }

    /// The boards that stand beside the moves in those values.
    pub fn boards_of_moves<'a>(&self, values: &[&'a str]) -> Vec<Grid<'a>> {
        let Self::ListWithBoards(_, path) = self else { return Vec::new() };
        values.iter().filter_map(|played| grid_at(played, path)).collect()
    }

    /// The boards in those values, if the game is read from them.
    pub fn grids<'a>(&self, values: &[&'a str]) -> Option<Vec<Grid<'a>>> {
        match (self, values) {
            (Self::Grid(_), [value]) => Some(vec![grid(value)?]),
            (Self::Frames(_, path), frames @ [_, ..]) => {
                frames.iter().map(|frame| grid_at(frame, path)).collect()
            }
            _ => None,
        }
    }
}

/// The colour that a player's list has in its keys, or in a value beside it.
fn color_of_list(game: &str, path: &[String]) -> Option<Color> {
    let by_key =
        path.iter().flat_map(|key| vocabulary::words_of_name(key)).flatten().find_map(Meaning::color);
    let owner =
        path.split_last().filter(|(_, above)| !above.is_empty()).and_then(|(_, above)| follow(game, above));
    let is_side = |member: &Member| vocabulary::of_whole_name(member.key) == Some(Meaning::Side);
    by_key.or_else(|| color_named(members(owner?).find(is_side)?.value))
}

/// Where an element has its board.
fn path_of_grid(element: &str) -> Option<Path> {
    lists(element).into_iter().find(|(list, _)| grid(list.value).is_some()).map(|(_, path)| path)
}

pub(super) fn grid_at<'a>(element: &'a str, path: &[String]) -> Option<Grid<'a>> {
    grid(follow(element, path)?)
}

/// A stack of boards for taking moves back has the fullest on top.
fn oldest_first<'a>(mut elements: Vec<&'a str>, board: &[String]) -> Vec<&'a str> {
    let stones = |element: &&str| grid_at(element, board).map(|grid| grid.stone_count());
    if elements.iter().take(2).map(stones).is_sorted_by(|newer, older| older.is_some() && newer > older) {
        elements.reverse();
    }
    elements
}

/// Where each element of a list has its board, if each of those adds a move to the one before.
fn frames<'a>(elements: impl Iterator<Item = &'a str>) -> Option<Path> {
    let mut elements = elements.take(3).peekable();
    let path = path_of_grid(elements.peek()?)?;
    let grids: Vec<Grid> = elements.map(|frame| grid_at(frame, &path)).collect::<Option<_>>()?;
    (grids.len() > 1 && grids.windows(2).all(|pair| follows(&pair[0], 0, &pair[1]))).then_some(path)
}

/// Whether a list's boards follow one another, or stand beside points in a list that is called the moves.
fn has_board_for_each_move(key: &str, list: &str) -> bool {
    let elements = || members(list).map(|element| element.value);
    let is_move = |element: &str| {
        let is_axis = |member: Member| vocabulary::of_whole_name(member.key).is_some_and(Meaning::is_axis);
        members(element).any(is_axis) && path_of_grid(element).is_some()
    };
    // Three boards, each a stone short of the one before, are no three games by chance.
    let is_stack = || {
        let top = Vec::from_iter(elements().take(3));
        top.len() == 3 && frames(top.into_iter().rev()).is_some()
    };
    (is_called_moves(key) && elements().next().is_some_and(is_move))
        || frames(elements()).is_some()
        || is_stack()
}

/// Whether a value is plainly a game: it has a board, a list that is called its moves, or many moves and no point of its own.
fn is_game(value: &str, sample: &Sample) -> bool {
    const FEWEST_UNNAMED_MOVES: usize = 4;
    if value.starts_with('[') {
        let is_flat =
            members(value).all(|member| !is_container(member.value) && !member.value.starts_with('"'));
        let is_long = members(value)
            .nth(if is_flat { 2 * FEWEST_UNNAMED_MOVES } else { FEWEST_UNNAMED_MOVES - 1 })
            .is_some();
        return grid(value).is_some()
            || (is_long && MoveList::learn(&elements(value), Some(value), sample).is_some());
    }
    let is_point = |member: Member| {
        let is_list_of_points =
            member.value.starts_with('[') && members(member.value).any(|item| is_container(item.value));
        !is_list_of_points
            && vocabulary::of_whole_name(member.key)
                .is_some_and(|key| key.is_axis() || matches!(key, Meaning::Point | Meaning::Move))
    };
    let has_own_point = members(value).any(is_point);
    let is_telling = |(list, _): &(Member, Path)| {
        is_called_moves(list.key)
            || grid(list.value).is_some()
            || (!has_own_point
                && members(list.value).nth(1).is_some_and(|second| {
                    is_container(second.value) || members(list.value).nth(FEWEST_UNNAMED_MOVES).is_some()
                }))
    };
    value.starts_with('{') && lists(value).iter().any(is_telling) && Source::find(value, sample).is_some()
}

fn is_list_of_games(Member { key, value, .. }: Member, sample: &Sample) -> bool {
    let depth = value
        .bytes()
        .take_while(|byte| byte.is_ascii_whitespace() || matches!(byte, b'[' | b'{'))
        .filter(|byte| !byte.is_ascii_whitespace())
        .count();
    if depth > MAX_DEPTH || grid(value).is_some() {
        return false;
    }
    let mut games = members(value).take(3);
    if value.starts_with('[') || is_numbered(value) {
        games.any(|game| is_game(game.value, sample)) && !has_board_for_each_move(key, value)
    } else {
        // Two lists side by side may be the two players', so only objects are games here.
        games.clone().count() > 1
            && games.all(|game| {
                game.value.starts_with('{') && !names_a_side(game.key) && is_game(game.value, sample)
            })
    }
}

/// The array or object whose members are the games of a file, with its path.
pub(super) fn find_games<'a>(value: &'a str, sample: &Sample) -> Option<(&'a str, Path)> {
    let mut waiting = vec![(value, Path::new())];
    for _ in 0..MAX_LISTS * MAX_DEPTH {
        let (value, path) = waiting.pop()?;
        let key = path.last().map_or("", String::as_str);
        if is_list_of_games(Member { key, ..Member::root(value) }, sample) {
            return Some((value, path));
        }
        // Beside a game's own moves, a list of lines is its analysis.
        let has_own_moves = members(value).any(|member| {
            is_called_moves(member.key) && is_container(member.value) && !is_list_of_games(member, sample)
        });
        if value.starts_with('{') && path.len() < MAX_DEPTH && !has_own_moves {
            let inner = members(value).filter(|member| is_container(member.value) && member.key != PLAYERS);
            let inner = inner.take(MAX_LISTS);
            waiting.extend(
                Vec::from_iter(inner)
                    .into_iter()
                    .rev()
                    .map(|member| (member.value, [&path[..], &[member.key.into()]].concat())),
            );
        }
    }
    None
}

/// Pointers to whatever in a file could be moves or a board.
pub(in crate::format::infer) fn pointers(text: &str) -> Vec<String> {
    let Some(root) = first_value(past_comma(text)) else { return Vec::new() };
    let pointer = |path: &[String]| {
        String::from_iter(path.iter().map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))))
    };
    let mut pointers = Vec::new();
    for (list, path) in lists(root) {
        let outer = pointer(&path);
        let first = members(list.value).next().map_or("", |first| first.value);
        let inner = if is_container(first) { lists(first) } else { Vec::new() };
        pointers.extend(inner.iter().map(|(_, inner)| format!("{outer}/*{}", pointer(inner))));
        // The members of an object above the list may be games too.
        pointers.extend(
            (0..path.len()).map(|at| format!("{}/*{}", pointer(&path[..at]), pointer(&path[at + 1..]))),
        );
        pointers.push(outer);
    }
    pointers.sort_by_key(|pointer| pointer.contains('*'));
    pointers.dedup();
    pointers.retain(|pointer| !pointer.is_empty());
    pointers
}
