//! The headers and the lines of words round a game's moves: what they state, and keeping them.

use super::account::{self, Likeness, Role, Unplayed};
use super::escape::unescape;
use super::lex::{self, narrow, quoted, span_of};
use super::phrase::{self, Fact, Players, SaidResult};
use super::token::{Kind, Token, tokens};
use super::{header, line};
use crate::format::options::ReadOptions;
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Header, HeaderError, Node, Note, Record, Severity};
use crate::rules::Size;

/// The sizes that a lone number above the moves is taken for.
const USUAL_SIZES: [usize; 3] = [15, 19, 20];

/// More lines of words than this are no titles, and the file is some other text.
pub(in crate::format) const MAX_LINES: usize = 10_000;

/// Who wrote the text. A person can mend a header; a program's log has to be read as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Author {
    Person,
    Program,
}

/// Gathers the text of one game that is not moves. It is weighed once the moves are known.
pub(in crate::format) struct Prose<'a> {
    text: &'a str,
    author: Author,
    /// Each piece, with the whole line that it is in.
    pieces: Vec<(Unplayed<'a>, &'a str)>,
    /// Whether the last line was prose, or moves, with nothing drawn after it.
    last: Last,
    has_moves: bool,
    /// How many lines of words there have been.
    lines: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Piece,
    Moves,
    Other,
}

impl<'a> Prose<'a> {
    pub const fn new(text: &'a str, author: Author) -> Self {
        Self { text, author, pieces: Vec::new(), last: Last::Other, has_moves: false, lines: 0 }
    }

    /// Notes that moves come here.
    #[inline]
    pub fn moves(&mut self) {
        if let Some((piece, _)) =
            self.pieces.last_mut().filter(|_| !self.has_moves && self.last == Last::Piece)
        {
            piece.is_adjacent = true;
        }
        (self.has_moves, self.last) = (true, Last::Moves);
    }

    /// Notes a line drawn across the page, which sets what is above it apart from the moves.
    pub const fn divider(&mut self) {
        self.last = Last::Other;
    }

    /// Takes any line of a log, a table or a grid that is not moves.
    pub fn any_line(&mut self, line: &'a str, likeness: Likeness, record: &mut Record) {
        let line = line.trim_end_matches(lex::is_separator);
        if line::is_decoration(line) {
            self.last = if line::is_divider(line) { Last::Other } else { self.last };
        } else if let Some(remark) = line::remark(line) {
            record.add_note(Node::ROOT, Note::Remark(remark));
        } else if let Some((name, value)) = line::labelled(line) {
            self.header(line, name, value, false, record).unwrap_or_else(|fault| record.report(fault));
            let names_second_player = matches!(line::known_header(name), Some(Header::Black | Header::White))
                && record.has(Header::Black)
                && record.has(Header::White);
            self.set_likeness(
                line,
                if names_second_player && !self.has_moves { Likeness::None } else { likeness },
            );
        } else {
            self.words(line, Node::ROOT, record);
            self.set_likeness(line, likeness);
        }
    }

    fn set_likeness(&mut self, line: &'a str, mut likeness: Likeness) {
        let is_this_line = |other: &str| std::ptr::eq(other, line);
        // Two lines that start as the moves do name the players; damage comes one line at a time.
        let is_twin = |(piece, other): &(Unplayed, &str)| {
            piece.likeness == Likeness::ButForAWord
                && !is_this_line(other)
                && piece.is_below == self.has_moves
        };
        if likeness == Likeness::ButForAWord && self.pieces.iter().rev().take(4).any(is_twin) {
            likeness = Likeness::None;
        }
        if likeness != Likeness::None && !self.pieces.last().is_some_and(|&(_, last)| is_this_line(last)) {
            self.field(line);
        }
        if let Some((piece, _)) = self.pieces.last_mut().filter(|(_, last)| is_this_line(last)) {
            piece.likeness = likeness;
        }
    }

    /// Takes a title or a closing line, and keeps it as a comment on a node.
    pub fn words(&mut self, line: &'a str, node: Node, record: &mut Record) {
        self.lines += 1;
        record.add_note(node, Note::Comment(line));
        self.push(line, Role::Line, line);
        if let Some((piece, _)) = self.pieces.last_mut() {
            piece.likeness = account::likeness_to_typed_move(line);
        }
    }

    /// Takes a line that may state a fact and is kept elsewhere, such as a JSON object's `"name": value`.
    pub fn field(&mut self, line: &'a str) {
        self.push(line, Role::Field, line);
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub const fn is_full(&self) -> bool {
        self.lines >= MAX_LINES
    }

    /// Takes text that may be moves, or that was played and may be a name.
    pub fn doubt(&mut self, text: &'a str, role: Role<'a>) {
        let piece =
            Unplayed { text, role, is_below: self.has_moves, is_adjacent: false, likeness: Likeness::None };
        self.pieces
            .insert(self.pieces.len().saturating_sub(usize::from(self.last == Last::Piece)), (piece, ""));
    }

    fn push(&mut self, text: &'a str, role: Role<'a>, line: &'a str) {
        let is_adjacent = self.last == Last::Moves;
        self.pieces.push((
            Unplayed { text, role, is_below: self.has_moves, is_adjacent, likeness: Likeness::None },
            line,
        ));
        self.last = Last::Piece;
    }

    /// Takes a header. Fails only where nothing more of the game can be trusted.
    pub fn header(
        &mut self,
        line: &'a str,
        name: &'a str,
        value: &'a str,
        is_certain: bool,
        record: &mut Record,
    ) -> Result<(), Diagnostic> {
        let Some(known) = line::known_header(name) else {
            self.other_header(line, name, value, record);
            return Ok(());
        };
        let is_new = !record.has(known);
        let Err(fault) = header::read(self.text, known, name, value, record) else {
            self.last = Last::Other;
            if matches!(known, Header::Black | Header::White)
                && !is_certain
                && account::name_may_be_move(value)
            {
                self.push(value, Role::Name, "");
            }
            return Ok(());
        };
        let is_from_program = self.author == Author::Program && is_new;
        match known {
            Header::Format if is_new && lex::whole(lex::number, value) > Some(0) => return Err(fault),
            // A program may call the winner by a name, or use the word in a sense of its own.
            Header::Result | Header::Reason | Header::First | Header::Format if is_from_program => {
                record.unset(known);
                self.words(line, Node::ROOT, record);
            }
            Header::Rule if is_from_program => {
                record.report(Diagnostic { severity: Severity::Warning, ..fault }.help(ReadHelp::GiveRule));
            }
            _ => record.report(fault),
        }
        Ok(())
    }

    fn other_header(&mut self, line: &'a str, name: &'a str, value: &'a str, record: &mut Record) {
        let narrowed: String = name.chars().map(narrow).collect();
        match record.add_other(&narrowed, &unescape(value)) {
            Ok(()) if Header::is_reserved(name) => self.last = Last::Other,
            Ok(()) => self.push(value, Role::Header(name), line),
            Err(_) if self.is_understood(line) => self.push(value, Role::Header(name), line),
            Err(error) => {
                let help = match error {
                    HeaderError::NearMiss { meant } => {
                        ReadHelp::SpellHeader { meant, name: narrowed.clone() }
                    }
                    _ => ReadHelp::RenameHeader,
                };
                let fault = Diagnostic::error(
                    Code::Header,
                    ReadFault::NamedHeader { name: quoted(&narrowed), error },
                );
                record.report(fault.help(help).at(span_of(self.text, name)));
            }
        }
    }

    /// Whether a near miss of a header can be taken at its word. From a person, only `Board size` can.
    pub fn is_understood(&self, line: &str) -> bool {
        let facts = phrase::facts(line, phrase::NO_PLAYERS);
        match self.author {
            Author::Program => !facts.is_empty(),
            Author::Person => {
                matches!(facts[..], [Fact::Size(_)]) && tokens(line).filter(Token::is_word).count() > 1
            }
        }
    }

    /// Gives the record what the words state, where it has no header for that. Returns the lines that state nothing.
    #[inline]
    pub fn state_facts(
        &mut self,
        players: Players,
        options: &ReadOptions,
        record: &mut Record,
    ) -> Vec<Unplayed<'a>> {
        if self.pieces.is_empty() {
            return Vec::new();
        }
        let (mut unexplained, moves) = (Vec::new(), record.main_line().count());
        for &(piece, line) in &self.pieces {
            let mut facts = phrase::facts(line, players);
            if facts.is_empty() {
                facts.extend(self.unlabelled_result(&piece, line, players, record).map(Fact::Result));
                facts.extend(bare_numbers(line, moves, piece.is_below, options.size));
            }
            // `黑方：h8` may be a move.
            let may_be_move =
                |name: &str| piece.likeness == Likeness::AllButThePoint || account::name_may_be_move(name);
            facts.retain(|fact| !matches!(fact, Fact::Player(_, name) if may_be_move(name)));
            if facts.is_empty() {
                unexplained.push(piece);
            }
            facts.into_iter().for_each(|fact| self.state(fact, line, piece.role, moves, record));
        }
        unexplained
    }

    /// A sentence such as `Black wins` is the result below the moves. Above them it is a title, unless a program wrote it.
    fn unlabelled_result(
        &self,
        piece: &Unplayed,
        line: &str,
        players: Players,
        record: &Record,
    ) -> Option<SaidResult> {
        let is_from_program = self.author == Author::Program;
        let said = phrase::result(line, players)?;
        let is_result = match (piece.role, piece.is_below) {
            (Role::Line, true) => true,
            (Role::Line, false) => is_from_program && said.is_exact && record.setup().is_empty(),
            (_, is_below) => is_from_program && is_below,
        };
        is_result.then_some(said)
    }

    fn state(&self, fact: Fact, line: &str, role: Role, moves: usize, record: &mut Record) {
        let span = span_of(self.text, line);
        match fact {
            Fact::Size(size) if record.stated().size.is_none() => {
                record.stated_mut().size = Some(size);
                record.place(Header::Size, span);
            }
            Fact::Rule(rule) if record.stated().rule.is_none() => {
                record.stated_mut().rule = Some(rule);
                record.place(Header::Rule, span);
            }
            Fact::Result(said) if record.stated().result.is_none() => {
                record.declare(said.outcome, record.stated().reason.or(said.reason), span);
            }
            Fact::Result(said) if role == Role::Line && record.stated().result != Some(said.outcome) => {
                record.report(
                    Diagnostic::error(Code::ResultMismatch, ReadFault::TwoResults)
                        .help(ReadHelp::MakeThemAgree)
                        .at(span),
                );
            }
            Fact::Player(color, name) if !record.has(Header::player(color)) => {
                record.fill(Header::player(color), &unescape(name.trim_matches('"')));
            }
            // Some programs count pairs of moves.
            Fact::Count(stated) if moves > 0 && ![moves, moves.div_ceil(2)].contains(&stated) => {
                let doubt = Diagnostic::warning(Code::MaybeMove, ReadFault::CountDiffers { stated, moves });
                record.report(doubt.help(ReadHelp::MendCount).at(span));
            }
            _ => {}
        }
    }

    /// States the facts, and accounts for the rest.
    #[inline]
    pub fn finish(mut self, options: &ReadOptions, help: &ReadHelp, record: &mut Record) {
        let unexplained = self.state_facts(phrase::NO_PLAYERS, options, record);
        account::check(self.text, &unexplained, options.rule, help, record);
    }
}

/// What a line of nothing but numbers states: the size, once or twice, and the number of moves.
pub(in crate::format) fn bare_numbers(
    line: &str,
    moves: usize,
    is_below: bool,
    given: Option<Size>,
) -> Option<Fact<'static>> {
    let numbers: Option<Vec<usize>> =
        line.split(lex::is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let size =
        |lines: usize| u8::try_from(lines).ok().and_then(Size::new).filter(|_| !is_below).map(Fact::Size);
    let is_usual = |lines: usize| {
        USUAL_SIZES.contains(&lines) || given.is_some_and(|size| usize::from(size.lines()) == lines)
    };
    match numbers.as_deref() {
        Some(&[count]) if count == moves && moves > 0 => Some(Fact::Count(count)),
        Some(&[lines]) if is_usual(lines) => size(lines),
        Some(&[width, height]) if width == height && (is_usual(width) || [11, 13].contains(&width)) => {
            size(width)
        }
        Some(&[lines, count] | &[count, lines]) if count == moves && size(lines).is_some() => size(lines),
        // The third number is the count, or the five of "five in a row".
        Some(&[width, height, count]) if width == height && [moves, 5].contains(&count) => size(width),
        _ => None,
    }
}

/// Warns of lines of words where only headers and moves were expected. One with an error has been told of.
pub(in crate::format) fn warn_of_titles<'a>(
    text: &str,
    titles: impl Iterator<Item = &'a Unplayed<'a>>,
    record: &mut Record,
) {
    let is_closing_word =
        |title: &Unplayed| title.is_below && tokens(title.text).all(|word| word.kind != Kind::Word(None));
    if record.move_count() == 0 && record.diagnostics.has_errors() {
        return;
    }
    for title in titles.filter(|title| !is_closing_word(title)).take(100) {
        let (span, fault) = (
            span_of(text, title.text),
            if title.is_below { ReadFault::TakenAsComment } else { ReadFault::TakenAsTitle },
        );
        if !record.diagnostics().iter().any(|told| told.span == span) {
            record.report(Diagnostic::warning(Code::Title, fault).help(ReadHelp::MarkTitle).at(span));
        }
    }
}
