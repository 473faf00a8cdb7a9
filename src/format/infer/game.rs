//! One game of a log, a table or a JSON file, and making a record of it.

use super::facts;
use super::grid::{self, Grid};
use super::moves::{LoggedMove, MAX_MOVES};
use super::other_lines::{self, OtherLine, OtherLines, Place};
use super::placing::{Placing, first_point, proof_of_origin, without_column_i};
use super::player_lists;
use super::players::Players;
use super::template::Template;
use crate::format::Encoding;
use crate::format::codec::Sample;
use crate::format::explain::Marks;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::options::{Origin, ReadOptions};
use crate::format::text::lex::{self, folded, quoted, span_of};
use crate::format::text::numbering::{Number, Numbering};
use crate::format::text::phrase::{self, Fact, NO_PLAYERS};
use crate::format::text::prose::MAX_LINES;
use crate::format::text::skeleton::{Kind, pieces};
use crate::format::text::token::tokens;
use crate::format::text::written_point::{Notation, WrittenPoint};
use crate::record::{Code, Coord, Diagnostic, Header, Node, Note, Record};
use crate::rules::{Color, Rule, Size};

/// What the start of a file shows, and holds for each of its games.
#[derive(Default)]
pub(super) struct Conventions {
    pub options: ReadOptions,
    pub notation: Notation,
    template: Option<Template>,
    /// The first move as it is written, and its point.
    pub example: String,
    pub first_point: Option<WrittenPoint>,
    /// The lines of the first moves.
    pub move_lines: Vec<String>,
    /// The words of the first moves, in lower case.
    words: Vec<String>,
    /// Set where some point has a 0.
    pub origin: Option<Origin>,
    pub size: Option<Size>,
    rule: Option<Rule>,
    pub skips_i: bool,
    /// The encoding, if it was guessed to be an alphabet's. So little Chinese as `黑` and `白` often is.
    guessed_alphabet: Option<&'static str>,
    pub has_result_on_top: bool,
    /// Whether the counter may go on from one game to the next, as a table's row number does.
    pub numbers_run_on: bool,
}

impl Conventions {
    /// `top` is the lines above the first move.
    pub fn new<'a>(
        sample: &Sample,
        moves: &[LoggedMove],
        template: Option<&Template>,
        top: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut conventions = Self {
            options: sample.options.clone(),
            guessed_alphabet: sample
                .guessed_encoding
                .filter(|name| name.parse().is_ok_and(Encoding::is_alphabet)),
            notation: template.map(|template| template.forms[0].notation()).unwrap_or_default(),
            template: template.cloned(),
            example: moves.first().map_or("", |first| first.text).into(),
            first_point: first_point(moves),
            words: moves.iter().take(4).flat_map(|played| words_of(played.text)).collect(),
            origin: proof_of_origin(moves, Size::MAX).filter(|&origin| origin == Origin::Zero),
            ..Self::default()
        };
        for line in top.take(MAX_LINES) {
            let line = conventions.without_prefix(line);
            conventions.has_result_on_top |= phrase::tells_result(line);
            conventions.skips_i |= grid::is_column_labels_without_i(line);
            for fact in phrase::facts(line, NO_PLAYERS) {
                match fact {
                    Fact::Size(size) => conventions.size = conventions.size.or(Some(size)),
                    Fact::Rule(rule) => conventions.rule = conventions.rule.or(Some(rule)),
                    _ => {}
                }
            }
        }
        conventions
    }

    /// A line without the time and the like that every move starts with.
    pub fn without_prefix<'a>(&self, line: &'a str) -> &'a str {
        let line = self.template.as_ref().map_or(line, |template| template.without_prefix(line));
        // A time says nothing about the game, whether or not the moves have one.
        let first = pieces(line).find(|piece| !piece.is_sign() && piece.kind != Kind::Time);
        first.map_or(line, |first| &line[lex::offset(line, first.text)..])
    }

    /// Keeps a line as an example. The words round a pattern's matches count as the moves' own.
    pub fn add_move_line(&mut self, line: &str) {
        const MAX_WORDS: usize = 20;
        const MAX_LENGTH: usize = 200;
        self.move_lines.push(line[..line.floor_char_boundary(MAX_LENGTH)].into());
        if self.is_by_pattern() {
            self.words.extend(words_of(line).take(MAX_WORDS));
        }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(&folded(word))
    }

    pub const fn is_lettered(&self) -> bool {
        matches!(self.first_point, Some(WrittenPoint::Lettered(..)))
    }

    pub const fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub const fn is_by_pattern(&self) -> bool {
        self.options.pattern.is_some()
    }
}

/// All that the text of one game holds. Each text in it is a slice of that text, or of the file's top.
pub(super) struct LoggedGame<'a> {
    pub text: &'a str,
    pub moves: Vec<LoggedMove<'a>>,
    pub others: Vec<OtherLine<'a>>,
    remarks: Vec<&'a str>,
    grids: Vec<Grid<'a>>,
    /// Whether a lone line on top gets the warning that it was taken as a title.
    pub warns_of_title: bool,
}

impl<'a> LoggedGame<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            moves: Vec::new(),
            others: Vec::new(),
            remarks: Vec::new(),
            grids: Vec::new(),
            warns_of_title: false,
        }
    }

    pub fn add_other(&mut self, line: OtherLine<'a>) {
        if self.others.len() <= MAX_MOVES {
            self.others.push(line);
        }
    }

    /// A remark goes with the move above it.
    pub fn add_remark(&mut self, remark: &'a str) {
        if self.remarks.len() <= MAX_MOVES {
            self.remarks.push(remark);
        }
    }

    /// A board that is printed beside the moves, and must agree with them.
    pub fn add_grid(&mut self, grid: Grid<'a>) {
        if self.grids.len() <= 2 * Size::MAX.area() {
            self.grids.push(grid);
        }
    }

    /// Puts the game into the record, checks every fact against the moves, and reports each line that may be a move.
    pub fn finish(
        mut self,
        conventions: &Conventions,
        record: &mut Record,
        marks: &mut Marks,
    ) -> Result<Players<'a>, Diagnostic> {
        if self.moves.len().max(self.others.len()).max(self.remarks.len()) > MAX_MOVES {
            let error = Diagnostic::error(Code::Limit, ReadError::TooManyRows { limit: MAX_MOVES });
            return Err(error.help(ReadHelp::GiveSplit));
        }
        let options = &conventions.options;
        let doubted_size = self.take_size_lines(conventions);
        other_lines::name_players_by_headings(&mut self.others, &mut self.moves);
        player_lists::merge(&mut self.moves);
        let size_of_sides = facts::size_of_sides(&self.others);
        let mut others = OtherLines::new(self.text, std::mem::take(&mut self.others), conventions, marks);
        others.state_facts(self.moves.len(), record)?;
        let stated = record.stated_mut();
        stated.size =
            stated.size.or(self.grids.last().and_then(Grid::size)).or(conventions.size).or(size_of_sides);
        stated.rule = stated.rule.or(conventions.rule);

        // Programs also end a list with -1, which is a pass only if the game goes on.
        let ends_list = |last: &mut LoggedMove| last.point == WrittenPoint::Pass && last.text.contains("-1");
        let end_mark = if self.moves.len() > 1 { self.moves.pop_if(ends_list) } else { None };
        let stones = self.colors_of_stones();
        let players = if stones.is_some() { Players::default() } else { self.players(options, record) };
        let placing = Placing::of(&self.moves, self.grids.last(), conventions, record);
        let last = match stones {
            Some(colors) => self.set_up(&colors, &placing, record),
            None => self.add_moves(&placing, &players, conventions, record),
        };
        if let Some(end) = end_mark
            && !record.is_decided(options.rule)
        {
            record.add_coord(last, Coord::PASS, None, span_of(self.text, end.text));
        }
        placing.check(&self.moves, self.text, options, record);
        if let Some(line) = doubted_size
            && !record.starts_on_center()
            && placing.origin != Some(Origin::Zero)
        {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::TakenAsSize { text: quoted(line) });
            record.report(doubt.help(ReadHelp::LabelSize).at(span_of(self.text, line)));
        }
        if let Some(start) = player_lists::start_of_second(self.text, &self.moves, options.rule, record) {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::MayBeTwoLists);
            record.report(doubt.help(ReadHelp::NameTheLists).at(span_of(self.text, start)));
        }
        self.add_remarks(record);
        if !self.grids.is_empty() && !record.diagnostics.has_errors() {
            let as_drawn = |coord| {
                if options.skip_i && conventions.is_lettered() { without_column_i(coord) } else { coord }
            };
            let coords = Vec::from_iter(record.main_line().map(|node| as_drawn(record.coord(node))));
            if let Some(doubt) = grid::compare_with_moves(self.text, &self.grids, &coords) {
                record.report(doubt);
            } else if let Some(board) = self.grids.last() {
                others.settle_by(board);
            }
        }
        others.account(&self.moves, &players, self.warns_of_title, record);
        if let Some(encoding) = conventions.guessed_alphabet
            && players.may_be_misdecoded()
        {
            let doubt = Diagnostic::warning(Code::Encoding, ReadError::PlayersMayBeColors { encoding });
            record.report(doubt.help(ReadHelp::GiveEncoding));
        }
        Ok(players)
    }

    /// Takes out the first lines if they have the shape of moves and give the size or the count: `15 15`, `15 9`.
    fn take_size_lines(&mut self, conventions: &Conventions) -> Option<&'a str> {
        let size = conventions.options.size.or(conventions.size);
        let states_size = |played: &LoggedMove, moves: usize| {
            let is_usual = match (played.point, size) {
                (WrittenPoint::Pair(lines, _), Some(size)) => lines == i32::from(size.lines()),
                (point, _) => matches!(point, WrittenPoint::Cell(_) | WrittenPoint::Pair(15 | 19 | 20, _)),
            };
            is_usual
                && is_whole_line(self.text, played.text)
                && phrase::bare_numbers(played.text, moves, false, size).is_some()
        };
        let are_sizes = |&count: &usize| {
            count < self.moves.len()
                && self.moves[..count].iter().all(|played| states_size(played, self.moves.len() - count))
        };
        let count = [2, 1].into_iter().find(are_sizes)?;
        let first = self.moves[0].text;
        self.others.iter_mut().for_each(|line| line.moves_above = line.moves_above.saturating_sub(count));
        let lines = self.moves.drain(..count).map(|played| OtherLine::new(played.text, Place::Line, 0));
        self.others.splice(..0, lines);
        Some(first)
    }

    /// Each stone's colour, if the list is a board that was written out point by point, and has no order of play.
    fn colors_of_stones(&self) -> Option<Vec<Color>> {
        /// One line that is lost or repeated must not turn a game into a position.
        const FEWEST_REPEATS: usize = 3;
        let is_repeat = |pair: &&[LoggedMove]| pair[0].player == pair[1].player;
        let pair = |played: &LoggedMove| match (played.point, played.number) {
            (WrittenPoint::Pair(x, y), None) => Some((x, y)),
            _ => None,
        };
        let points = || self.moves.iter().map(pair);
        let is_sorted = points().is_sorted_by(|point, next| point < next)
            || points().map(|point| point.map(|(x, y)| (y, x))).is_sorted_by(|point, next| point < next);
        if !is_sorted || self.moves.windows(2).filter(is_repeat).count() < FEWEST_REPEATS {
            return None;
        }
        let colors: Vec<Color> =
            self.moves.iter().map(|played| grid::usual_color(played.player)).collect::<Option<_>>()?;
        Color::BOTH.iter().all(|color| colors.contains(color)).then_some(colors)
    }

    fn set_up(&self, colors: &[Color], placing: &Placing, record: &mut Record) -> Node {
        for (stone, &color) in self.moves.iter().zip(colors) {
            record.add_setup(color, placing.coord(stone.point), span_of(self.text, stone.text));
        }
        if 2 * colors.iter().filter(|&&color| color == Color::Black).count() > colors.len() {
            record.stated_mut().first = Some(Color::White);
        }
        record.implied.grid = true;
        Node::ROOT
    }

    /// Settles who moves first, and which colour each name has.
    fn players(&self, options: &ReadOptions, record: &mut Record) -> Players<'a> {
        let mut players = Players::of(self.moves.iter().map(|played| played.player));
        if players.first_color() == Some(Color::White) && record.stated().first.is_none() {
            record.stated_mut().first = Some(Color::White);
            // Numbers from 1 would show a lost move, unless they count from 0.
            let first = self.moves[0];
            if !options.swap_colors && first.number.is_none_or(|number| number > 2) {
                let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::WhiteStarts);
                record.report(doubt.help(ReadHelp::WhiteStarts).at(span_of(self.text, first.text)));
            }
        } else if options.swap_colors && players.first_color().is_none() && !record.has(Header::First) {
            // The colours are exchanged after reading, and whoever moves first is to be Black then.
            record.stated_mut().first = Some(Color::White);
        }
        players.settle(record);
        players
    }

    /// Returns the last move.
    fn add_moves(
        &self,
        placing: &Placing,
        players: &Players,
        conventions: &Conventions,
        record: &mut Record,
    ) -> Node {
        const FIRST_SERIAL_NUMBER: i32 = 1000;
        let first = record.first();
        let offset = match self.moves.first().and_then(|played| played.number) {
            // A game that starts at 2 has lost a move, however the file counts.
            Some(number @ 3..) if conventions.numbers_run_on || number >= FIRST_SERIAL_NUMBER => number - 1,
            _ => 0,
        };
        let mut numbering = Numbering::new();
        let mut node = Node::ROOT;
        for (played, due) in self.moves.iter().zip(1..) {
            let span = span_of(self.text, played.text);
            let number = played.number.map(|number| Number::plain(number.saturating_sub(offset)));
            if let Some(Err(error)) = number.map(|number| numbering.check(number, due, first)) {
                record.report(error.at(span));
            }
            let color = if played.player.is_empty() { None } else { players.color(played.player) };
            if color.is_none() && !played.player.is_empty() {
                let error = Diagnostic::error(
                    Code::WrongColor,
                    ReadError::ThirdPlayer { name: quoted(played.player) },
                );
                record.report(error.help(ReadHelp::TwoPlayers).about_move(due, first).at(span));
            }
            node = record.add_coord(node, placing.coord(played.point), color, span);
            if let Some(time) = played.time {
                record.add_note(node, Note::Time(time));
            }
        }
        node
    }

    fn add_remarks(&self, record: &mut Record) {
        if self.remarks.is_empty() {
            return;
        }
        let mut moves: Vec<(usize, Node)> =
            record.main_line().map(|node| (record.span(node).range().start, node)).collect();
        moves.sort_unstable_by_key(|&(start, _)| start);
        for remark in &self.remarks {
            let above = moves.partition_point(|&(start, _)| start < lex::offset(self.text, remark));
            record
                .add_note(moves[..above].last().map_or(Node::ROOT, |&(_, node)| node), Note::Remark(remark));
        }
    }
}

fn is_whole_line(text: &str, part: &str) -> bool {
    let start = lex::offset(text, part);
    let before = text[..start].rsplit('\n').next().unwrap_or_default();
    let after = text[start + part.len()..].split('\n').next().unwrap_or_default();
    before.trim().is_empty() && after.trim_matches(lex::is_separator).is_empty()
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    tokens(text).filter(|word| word.is_word() && word.letter().is_none()).map(|word| folded(word.text))
}
