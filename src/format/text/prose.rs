//! The headers and the lines of words round a native record's moves: what they state, and keeping them.

use super::escape::unescape;
use super::header;
use super::lex::{self, narrow, quoted, span_of};
use super::line;
use super::phrase::{self, Fact, NO_PLAYERS};
use super::token::{Kind, Token, tokens};
use super::unplayed::{self, Role, Unplayed};
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::options::ReadOptions;
use crate::record::{Code, Diagnostic, Header, HeaderError, Node, Note, Record, Span};

/// More lines of words than this are no titles, and the file is some other text.
pub(in crate::format) const MAX_LINES: usize = 10_000;

/// Gathers the text of one game that is not moves. It is weighed once the moves are known.
pub(in crate::format) struct Prose<'a> {
    text: &'a str,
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
    pub const fn new(text: &'a str) -> Self {
        Self { text, pieces: Vec::new(), last: Last::Other, has_moves: false, lines: 0 }
    }

    /// Notes that moves come here.
    #[inline]
    pub fn moves(&mut self) {
        let is_first_move_below_piece = !self.has_moves && self.last == Last::Piece;
        if is_first_move_below_piece && let Some((piece, _)) = self.pieces.last_mut() {
            piece.is_adjacent = true;
        }
        self.has_moves = true;
        self.last = Last::Moves;
    }

    /// Notes a line drawn across the page, which sets what is above it apart from the moves.
    pub const fn divider(&mut self) {
        self.last = Last::Other;
    }

    /// Takes a title or a closing line, and keeps it as a comment on a node.
    pub fn words(&mut self, line: &'a str, node: Node, record: &mut Record) {
        self.lines += 1;
        record.add_note(node, Note::Comment(line));
        self.push(line, Role::Line, line);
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
        let piece = Unplayed { text, role, is_below: self.has_moves, is_adjacent: false };
        // The last line stays last, since it may turn out to be next to the moves.
        let at = self.pieces.len().saturating_sub(usize::from(self.last == Last::Piece));
        self.pieces.insert(at, (piece, ""));
    }

    fn push(&mut self, text: &'a str, role: Role<'a>, line: &'a str) {
        let is_adjacent = self.last == Last::Moves;
        self.pieces.push((Unplayed { text, role, is_below: self.has_moves, is_adjacent }, line));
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
        let is_later_version =
            known == Header::Format && !record.has(known) && lex::whole(lex::number, value) > Some(0);
        match header::read(self.text, known, name, value, record) {
            Err(error) if is_later_version => return Err(error),
            Err(error) => record.report(error),
            Ok(()) => {
                self.last = Last::Other;
                let is_player = matches!(known, Header::Black | Header::White);
                if is_player && !is_certain && unplayed::name_may_be_move(value) {
                    self.push(value, Role::Name, "");
                }
            }
        }
        Ok(())
    }

    fn other_header(&mut self, line: &'a str, name: &'a str, value: &'a str, record: &mut Record) {
        let narrowed: String = name.chars().map(narrow).collect();
        match record.add_other(&narrowed, &unescape(value)) {
            Ok(()) if Header::is_reserved(name) => self.last = Last::Other,
            Err(error) if !is_understood(line) => {
                record.report(bad_header_name(narrowed, error).at(span_of(self.text, name)))
            }
            _ => self.push(value, Role::Header(name), line),
        }
    }

    /// Gives the record what the words state, where it has no header for that. Returns the lines that state nothing.
    #[inline]
    pub fn state_facts(&mut self, options: &ReadOptions, record: &mut Record) -> Vec<Unplayed<'a>> {
        let moves = record.main_line().count();
        let mut unexplained = Vec::new();
        for &(piece, line) in &self.pieces {
            let mut facts = phrase::facts(line, NO_PLAYERS);
            // A sentence such as `Black wins` is the result below the moves, and a title above them.
            if facts.is_empty() && piece.role == Role::Line && piece.is_below {
                facts.extend(phrase::sentence(line, NO_PLAYERS));
            }
            if facts.is_empty() {
                facts.extend(phrase::bare_numbers(line, moves, piece.is_below, options.size));
            }
            // `黑方：h8` may be a move, and only the header `First` changes who moves first.
            facts.retain(|fact| match fact {
                Fact::Player(_, name) => !unplayed::name_may_be_move(&unescape(name)),
                _ => !matches!(fact, Fact::First(_)),
            });
            if facts.is_empty() {
                unexplained.push(piece);
            }
            for fact in facts {
                let is_closing_result = matches!(fact, Fact::Result(_)) && piece.role == Role::Line;
                // A header such as `Winner` only stands in for one that the record lacks.
                if let Some(contradiction) = state_fact(fact, span_of(self.text, line), moves, record)
                    && (is_closing_result || matches!(fact, Fact::Count(_)))
                {
                    record.report(contradiction);
                }
            }
        }
        unexplained
    }
}

/// Whether a header of no known name would be read as a size, rule, result or player that the record lacks.
pub(in crate::format) fn header_adds_fact(name: &str, value: &str, record: &Record) -> bool {
    let stated = record.stated();
    let is_new = |fact: &Fact| match *fact {
        Fact::Size(_) => stated.size.is_none(),
        Fact::Rule(_) => stated.rule.is_none(),
        Fact::Result(_) => stated.result.is_none(),
        Fact::Player(color, name) => !record.has(Header::player(color)) && !unplayed::name_may_be_move(name),
        Fact::First(_) | Fact::Count(_) => false,
    };
    !Header::is_reserved(name) && phrase::facts(&format!("{name}: {value}"), NO_PLAYERS).iter().any(is_new)
}

/// Whether a near miss of a header can be taken at its word. From a person, only `Board size` can.
pub(in crate::format) fn is_understood(line: &str) -> bool {
    matches!(phrase::facts(line, NO_PLAYERS)[..], [Fact::Size(_)])
        && tokens(line).filter(Token::is_word).count() > 1
}

pub(in crate::format) fn bad_header_name(name: String, error: HeaderError) -> Diagnostic {
    let quoted = quoted(&name);
    let help = match error {
        HeaderError::NearMiss { meant } => ReadHelp::SpellHeader { meant, name },
        _ => ReadHelp::RenameHeader,
    };
    Diagnostic::error(Code::Header, ReadError::NamedHeader { name: quoted, error }).help(help)
}

/// Gives a record a fact that it lacks. Returns the diagnostic for one that the record contradicts.
pub(in crate::format) fn state_fact(
    fact: Fact,
    span: Span,
    moves: usize,
    record: &mut Record,
) -> Option<Diagnostic> {
    let stated = *record.stated();
    let (header, is_contradicted) = match fact {
        Fact::Size(size) => (Header::Size, *record.stated_mut().size.get_or_insert(size) != size),
        Fact::Rule(rule) => (Header::Rule, *record.stated_mut().rule.get_or_insert(rule) != rule),
        Fact::First(first) => (Header::First, *record.stated_mut().first.get_or_insert(first) != first),
        Fact::Result(said) if stated.result.is_none() => {
            record.declare(said.outcome, stated.reason.or(said.reason), span);
            return None;
        }
        Fact::Result(said) => {
            let error = || {
                Diagnostic::error(Code::ResultMismatch, ReadError::TwoResults).help(ReadHelp::MakeThemAgree)
            };
            return (stated.result != Some(said.outcome)).then(|| error().at(span));
        }
        Fact::Player(color, name) => {
            if !record.has(Header::player(color)) {
                record.fill(Header::player(color), &unescape(name));
            }
            return None;
        }
        // Some programs count pairs of moves.
        Fact::Count(stated) => {
            let doubt = || {
                Diagnostic::warning(Code::MaybeMove, ReadError::CountDiffers { stated, moves })
                    .help(ReadHelp::FixCount)
            };
            return (moves > 0 && ![moves, moves.div_ceil(2)].contains(&stated)).then(|| doubt().at(span));
        }
    };
    if is_contradicted {
        let error = Diagnostic::error(Code::Header, ReadError::FactsDiffer);
        return Some(error.help(ReadHelp::MakeThemAgree).at(span));
    }
    if !record.has(header) {
        record.place(header, span);
    }
    None
}

/// Warns of lines of words where only headers and moves were expected. One with an error has been told of.
pub(in crate::format) fn warn_of_titles<'a>(
    text: &str,
    titles: impl Iterator<Item = &'a Unplayed<'a>>,
    record: &mut Record,
) {
    if record.move_count() == 0 && record.diagnostics.has_errors() {
        return;
    }
    let is_closing_word =
        |title: &Unplayed| title.is_below && tokens(title.text).all(|word| word.kind != Kind::Word(None));
    for title in titles.filter(|title| !is_closing_word(title)).take(100) {
        let span = span_of(text, title.text);
        let taken = if title.is_below { ReadError::TakenAsComment } else { ReadError::TakenAsTitle };
        if !record.diagnostics().iter().any(|told| told.span == span) {
            record.report(Diagnostic::warning(Code::Title, taken).help(ReadHelp::MarkTitle).at(span));
        }
    }
}
