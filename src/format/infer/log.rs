//! Reading a log: which of its lines are moves, and what the others are.

use rustc_hash::FxHashSet;

use super::boundary::Boundaries;
use super::by_pattern;
use super::candidates::{Candidate, MAX_ROWS, candidates, lines_of_a_move};
use super::companions::{Companions, companions, may_give_cells};
use super::damage;
use super::game::{Conventions, LoggedGame};
use super::grid::{self, Section};
use super::moves::{Leftovers, LoggedMove, MAX_MOVES};
use super::other_lines::{OtherLine, Place};
use super::players::{HUMAN_OR_PROGRAM, color_named};
use super::template::{Found, Margins, Template};
use super::winning_line;
use crate::format::codec::{Grammar, Sample};
use crate::format::explain::{LineKind, Marks};
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::pattern::Pattern;
use crate::format::text::skeleton::{Kind, from_to, pieces, whole_number, wording_of};
use crate::format::text::token::{Token, tokens};
use crate::format::text::vocabulary::Meaning;
use crate::format::text::written_point::WrittenPoint;
use crate::format::text::{lex, line};
use crate::record::{Code, Diagnostic, Record};
use crate::rules::Size;

const MAX_SAMPLE_LINES: usize = 2000;

/// How a log's moves are told from its other lines.
pub(super) enum Finder {
    Template(Template),
    Pattern(Pattern),
}

impl Finder {
    /// Adds the moves of a line. `None` if it has none.
    #[inline]
    pub fn read_line<'a>(&'a self, line: &'a str, found: &mut Found<'a>) -> Option<Margins<'a>> {
        match self {
            Self::Template(template) => template.read_line(line, found),
            Self::Pattern(pattern) => {
                by_pattern::read_line(pattern, line, &mut found.moves).then(Margins::default)
            }
        }
    }

    pub const fn template(&self) -> Option<&Template> {
        if let Self::Template(template) = self { Some(template) } else { None }
    }
}

pub(in crate::format) struct Log {
    pub(super) finder: Finder,
    pub(super) conventions: Conventions,
    pub(super) boundaries: Boundaries,
    /// The wordings of the lines that come with most moves.
    companions: Companions,
    /// Whether a companion has a number that may be the other player's cell.
    has_other_cells: bool,
    /// Whether boards are printed among the moves.
    has_grids: bool,
    /// How many moves the sample has, on how many points and how many lines.
    pub moves: usize,
    pub points: usize,
    pub move_lines: usize,
    /// Whether it is read as `xy`, which expects no title and has no place for a reason.
    pub is_xy: bool,
}

/// A line of the sample, with the moves that it holds.
pub(super) struct SampleLine<'a> {
    pub text: &'a str,
    pub moves: Vec<LoggedMove<'a>>,
    pub margins: Margins<'a>,
}

impl Log {
    /// Learns how a file is written, from those of its first lines that may be moves.
    pub fn learn<'a>(
        sample: &Sample<'a>,
        lines: impl Iterator<Item = &'a str> + Clone,
        has_grids: bool,
    ) -> Option<Self> {
        let lines = lines.filter(|line| !sample.options.ignores(line));
        if let Some(pattern) = &sample.options.pattern {
            return Some(Self::with(Finder::Pattern(pattern.clone()), sample, lines, has_grids));
        }
        let best = candidates(lines.clone()).into_iter().next();
        let has_points = best.as_ref().is_some_and(|best| best.moves > 2 && !best.template.has_cells());
        if !has_points
            && !has_grids
            && let Some(template) = template_over_lines(sample.text, lines.clone())
        {
            let lines = Vec::from_iter(joined(Some(&template), sample.text, lines.map(Section::Line)));
            return Some(Self::with(Finder::Template(template), sample, Section::lines(lines), false));
        }
        let Candidate { template, moves } = best?;
        let is_data = |line: &&str| !line::is_decoration(line) && line::remark(line).is_none();
        let is_all_of_file = lines.clone().filter(is_data).all(|line| {
            template.read_line(line, &mut Found::default()).is_some() || line::labelled(line).is_some()
        });
        // One point in a text makes it no log.
        let is_log = moves > 1 || (is_all_of_file && !template.has_cells());
        is_log.then(|| Self::with(Finder::Template(template), sample, lines, has_grids))
    }

    /// As [`Self::learn`], from the lines between the boards that a file prints.
    pub fn learn_among_grids(sample: &Sample) -> Option<Self> {
        let lines = Vec::from_iter(Section::lines(grid::sections(sample.complete_lines(), true)));
        Self::learn(sample, lines.into_iter(), true)
    }

    pub(super) fn with<'a>(
        finder: Finder,
        sample: &Sample,
        lines: impl Iterator<Item = &'a str>,
        has_grids: bool,
    ) -> Self {
        let mut found = Found::default();
        let read = |text| {
            let margins = finder.read_line(text, &mut found).unwrap_or_default();
            SampleLine { text, moves: found.moves.drain(..).collect(), margins }
        };
        let lines: Vec<SampleLine> = lines.take(MAX_SAMPLE_LINES).map(read).collect();
        let moves: Vec<LoggedMove> = lines.iter().flat_map(|line| line.moves.iter().copied()).collect();
        let top = lines.iter().take_while(|line| line.moves.is_empty()).map(|line| line.text);
        let mut conventions = Conventions::new(sample, &moves, finder.template(), top);
        for line in lines.iter().filter(|line| !line.moves.is_empty()).take(4) {
            conventions.add_move_line(line.text);
        }
        let companions = companions(&lines, &moves, &conventions);
        let boundaries = Boundaries::learn(&lines, &moves, &companions);
        let has_other_cells = !companions.is_empty() && may_give_cells(&lines, moves.len());
        let points = FxHashSet::from_iter(moves.iter().map(|played| played.point)).len();
        let moves = moves.len();
        let move_lines = lines.iter().filter(|line| !line.moves.is_empty()).count();
        Self {
            finder,
            conventions,
            boundaries,
            companions,
            has_other_cells,
            has_grids,
            moves,
            points,
            move_lines,
            is_xy: false,
        }
    }

    /// Whether each move is just two numbers, perhaps after its number and a colour.
    pub fn is_plain(&self) -> bool {
        self.finder.template().is_some_and(Template::is_plain)
    }

    pub fn has_numbers_or_players(&self) -> bool {
        self.finder.template().is_some_and(|template| template.has_players() || template.has_counter())
    }

    /// Whether the moves may all be one player's, and no number shows that both sides' are there.
    fn is_of_one_player(&self) -> bool {
        !self.has_numbers_or_players()
            && self.finder.template().is_some()
            && (self.has_other_cells || HUMAN_OR_PROGRAM.iter().any(|name| self.conventions.has_word(name)))
    }

    pub fn has_companions(&self) -> bool {
        !self.companions.is_empty()
    }

    pub fn has_cells(&self) -> bool {
        self.conventions.notation.is_cell
    }

    pub(super) fn is_companion(&self, text: &str, place: Place) -> bool {
        let fits = |limit: &Option<usize>| {
            place != Place::Line || limit.is_none_or(|limit| pieces(text).count() <= limit)
        };
        !self.companions.is_empty() && self.companions.get(&wording_of(text)).is_some_and(fits)
    }

    /// The trimmed lines of a text, and its boards.
    pub(super) fn sections<'a>(&self, text: &'a str) -> impl Iterator<Item = Section<'a>> {
        joined(self.finder.template(), text, grid::sections(text, self.has_grids))
    }

    /// Adds the moves of some lines to a game, and everything else that they hold.
    pub(super) fn gather<'a>(
        &'a self,
        sections: impl Iterator<Item = Section<'a>>,
        game: &mut LoggedGame<'a>,
        marks: &mut Marks,
    ) -> Vec<Leftovers<'a>> {
        let mut found = Found::default();
        let forms = self.finder.template().map_or(&[][..], |template| &template.forms);
        found.leftovers = forms.iter().map(|form| Leftovers::new(&form.layout)).collect();
        found.moves.reserve(64);
        for section in sections {
            match section {
                Section::Grid(grid) => game.add_grid(grid),
                Section::Line("") => {}
                Section::Line(line) if self.conventions.options.ignores(line) => {
                    marks.add(game.text, line, LineKind::Ignored);
                    game.add_remark(line);
                }
                Section::Line(line) => self.gather_line(line, &mut found, game, marks),
            }
            if found.moves.len() > MAX_MOVES {
                break;
            }
        }
        game.moves = found.moves;
        found.leftovers
    }

    #[inline]
    fn gather_line<'a>(
        &'a self,
        line: &'a str,
        found: &mut Found<'a>,
        game: &mut LoggedGame<'a>,
        marks: &mut Marks,
    ) {
        let moves_above = found.moves.len();
        let Some(Margins { lead, tail }) = self.finder.read_line(line, found) else {
            return self.gather_other(line, found, game, marks);
        };
        if !lead.is_empty() {
            match number_in_lead(lead, found.moves.len() - moves_above) {
                Some(number) => _ = found.moves[moves_above].number.get_or_insert(number),
                None => self.add_other(lead, Place::Lead, moves_above, game, marks),
            }
        }
        if !tail.is_empty() {
            let (tail, remark) = line::without_remark(tail);
            self.add_other(tail, Place::Tail, found.moves.len(), game, marks);
            remark.into_iter().for_each(|remark| game.add_remark(remark));
        }
    }

    fn gather_other<'a>(
        &self,
        line: &'a str,
        found: &mut Found<'a>,
        game: &mut LoggedGame<'a>,
        marks: &mut Marks,
    ) {
        // Where `#1` numbers a move, a line that starts with `#` may be one that lost its number.
        let starts_as_moves_do = || self.conventions.example.starts_with('#');
        match line::remark(line) {
            Some(remark) if !starts_as_moves_do() && !line::is_divider(line) => {
                marks.add(game.text, line, LineKind::Prose);
                game.add_remark(remark);
            }
            _ if let Some(pass) = self.pass_in(line) => found.moves.push(pass),
            _ => self.add_other(line, Place::Line, found.moves.len(), game, marks),
        }
    }

    fn add_other<'a>(
        &self,
        text: &'a str,
        place: Place,
        moves_above: usize,
        game: &mut LoggedGame<'a>,
        marks: &mut Marks,
    ) {
        let options = &self.conventions.options;
        if options.split.as_ref().is_some_and(|split| split.is_match(text))
            && place != Place::Tail
            && moves_above == 0
        {
            game.add_other(OtherLine::trusted(text, place, moves_above));
        } else if self.is_companion(text, place) {
            marks.add(game.text, text, LineKind::Companion);
        } else if !text.is_empty()
            && (place == Place::Line || pieces(text).any(|piece| !piece.is_sign()) || text.contains('?'))
        {
            game.add_other(OtherLine::new(text, place, moves_above));
        }
    }

    /// A line such as `3. Black passes`, which has the moves' words with one for a pass in place of the point.
    fn pass_in<'a>(&self, line: &'a str) -> Option<LoggedMove<'a>> {
        let line = line::without_remark(line).0;
        let line = self.conventions.without_prefix(line);
        let words = || tokens(line).filter(|word| word.is_word());
        let is_pass = |word: &Token| word.meaning() == Some(Meaning::Pass);
        let is_usual =
            |word| is_pass(&word) || word.letter().is_some() || self.conventions.has_word(word.text);
        if !words().any(|word| is_pass(&word)) || !words().all(is_usual) {
            return None;
        }
        let mut pass = LoggedMove::new(line, WrittenPoint::Pass);
        pass.player = color_named(line).map_or("", |color| color.as_str());
        if self.finder.template().is_some_and(Template::has_counter) {
            pass.number =
                pieces(line).find(|piece| piece.kind == Kind::Number).and_then(|n| whole_number(n.text));
        }
        Some(pass)
    }
}

/// The template of moves that take several lines each.
fn template_over_lines<'a>(text: &'a str, lines: impl Iterator<Item = &'a str>) -> Option<Template> {
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()).take(MAX_SAMPLE_LINES));
    let (length, start) = lines_of_a_move(&lines)?;
    let groups = lines[start..].chunks_exact(length).map(|group| from_to(text, group[0], group[length - 1]));
    let is_sound = |found: &Candidate| {
        let Template { forms, list_lead, .. } = &found.template;
        let is_named = found.template.has_players() || forms[0].is_labelled;
        let is_usual = 2 * found.moves > (lines.len() - start).min(MAX_ROWS) / length;
        is_usual && forms.len() == 1 && list_lead.is_none() && !found.template.has_cells() && is_named
    };
    // The whole group is the move, and not just its start.
    let whole = candidates(groups)
        .into_iter()
        .filter(is_sound)
        .max_by_key(|found| (found.moves, found.template.forms[0].parts.len()))?;
    Some(Template { spans_lines: true, ..whole.template })
}

/// Makes one line of the lines that a move takes.
fn joined<'a>(
    template: Option<&Template>,
    text: &'a str,
    sections: impl Iterator<Item = Section<'a>>,
) -> impl Iterator<Item = Section<'a>> {
    let template = template.filter(|template| template.spans_lines);
    let mut taken = 0;
    sections.filter_map(move |section| match (template, section) {
        (Some(_), Section::Line(line)) if lex::offset(text, line) < taken => None,
        (Some(template), Section::Line(line)) if !line.is_empty() => {
            let lines = template.lines_from(text, line).unwrap_or(line);
            taken = lex::offset(text, lines) + lines.len();
            Some(Section::Line(lines))
        }
        (_, section) => Some(section),
    })
}

/// The number of a line such as `3. (7,7) (8,8)`. Before more moves than two, a number is the game's.
pub(super) fn number_in_lead(lead: &str, moves: usize) -> Option<i32> {
    let mut values = pieces(lead).filter(|piece| !piece.is_sign() && piece.kind != Kind::Words);
    match (values.next()?, values.next()) {
        (number, None) if moves <= 2 => whole_number(number.text),
        _ => None,
    }
}

impl Grammar for Log {
    fn is_lettered(&self) -> bool {
        self.conventions.is_lettered()
    }

    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        self.first_game(text, whole)
    }

    fn is_gap(&self, text: &str) -> bool {
        lex::filled_lines(text).all(|line| line::is_divider(line) || self.conventions.options.ignores(line))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        self.explain(text, record, &mut Marks::none())
    }

    fn explain(&self, text: &str, record: &mut Record, marks: &mut Marks) -> Result<(), Diagnostic> {
        let mut game = LoggedGame::new(text);
        let leftovers = self.gather(self.sections(text), &mut game, marks);
        game.warns_of_title = self.is_xy;
        let is_move_a_line = self.finder.template().is_some_and(|template| template.list_lead.is_none());
        let size = self.conventions.options.size.or(self.conventions.size).unwrap_or(Size::STANDARD);
        let cut_move = if is_move_a_line { damage::lacks_a_digit(text, &game.moves, size) } else { None };
        let first_move = game.moves.first().map(|first| first.text);
        let is_only_a_five = self.moves > game.moves.len() && winning_line::is_a_five(&game.moves);
        game.finish(&self.conventions, record, marks)?;
        if let Some(first) = first_move.filter(|_| is_only_a_five) {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::MayBeWinningLine);
            record.report(doubt.help(ReadHelp::LeaveOutWinningLine).at(lex::span_of(text, first)));
        }
        if let Some(first) = first_move
            && self.is_of_one_player()
            && !record.is_decided(self.conventions.options.rule)
        {
            let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::MayBeOnePlayer);
            record.report(doubt.help(ReadHelp::LogBothPlayers).at(lex::span_of(text, first)));
        }
        if let Some(cut) = cut_move {
            let doubt =
                Diagnostic::warning(Code::MaybeMove, ReadError::MayLackDigit { text: lex::quoted(cut) });
            record.report(doubt.help(ReadHelp::FixJsonMove).at(lex::span_of(text, cut)));
        }
        leftovers.iter().for_each(|leftovers| leftovers.check(text, record));
        record.implied.reason_expected = !self.is_xy;
        Ok(())
    }
}
