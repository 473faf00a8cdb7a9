//! Reading one header line.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value, verify};
use nom::multi::many1_count;

use super::escape::unescape;
use super::moves::{colored_move, move_number};
use crate::format::lex::{self, Parsed, folded, narrow, quoted, span_of, whole};
use crate::record::{Code, Diagnostic, Header, HeaderError, Record};
use crate::rules::{Color, Size};

pub(super) fn known(name: &str) -> Option<Header> {
    if name.is_ascii() { Header::find(name) } else { Header::find(&folded(name)) }
}

/// A point of the largest board. A student's number such as `s1234567` is none.
fn possible_point(input: &str) -> Parsed<'_, ()> {
    value((), verify(lex::point, |point| point.on(Size::MAX).is_some())).parse(input)
}

/// Whether a player's name starts as moves do.
pub(super) fn may_be_moves(header: Header, name: &str) -> bool {
    matches!(header, Header::Black | Header::White) && (possible_point, lex::symbol(' ')).parse(name).is_ok()
}

pub(super) fn is_only_moves(text: &str) -> bool {
    let played = alt((possible_point, lex::word("pass"), value((), colored_move)));
    whole(many1_count((opt(move_number), lex::spaces, played, lex::separators)), text).is_some()
}

/// Whether a header with no meaning is really moves behind a label, as in `Move 1: h8 (2s)`.
pub(super) fn hides_moves(name: &str, text: &str) -> bool {
    let label = alt((lex::word("move"), lex::word("turn"), lex::word("step")));
    let is_turn = whole((label, lex::spaces, lex::number), name).is_some();
    let is_player = whole((lex::word("player"), lex::spaces, lex::number), name).is_some();
    let pair = (opt(lex::symbol('(')), lex::number, lex::separators, lex::number);
    let is_move = (is_turn && text.contains(char::is_numeric) && !text.starts_with('\\'))
        || (is_player && alt((possible_point, value((), colored_move), value((), pair))).parse(text).is_ok());
    let listed = text.trim_end_matches(|c| matches!(narrow(c), '.' | '!' | '?'));
    !Header::is_reserved(name) && (is_move || is_only_moves(listed) || is_mostly_moves(text))
}

/// A list of moves with a typo or odd separators. An escape is the writer's sign that it is text.
fn is_mostly_moves(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.contains(char::is_alphabetic));
    let is_point = |word: &&str| whole(possible_point, word).is_some();
    words.clone().next().as_ref().is_some_and(is_point) && !text.contains('\\') && {
        let points = words.clone().filter(is_point).count();
        points >= 3 && points * 3 >= words.count() * 2
    }
}

/// Fails only where nothing more of the game can be trusted.
pub(super) fn read(text: &str, name: &str, value: &str, record: &mut Record) -> Result<(), Diagnostic> {
    let (name_span, value_span) =
        (span_of(text, name), span_of(text, if value.is_empty() { name } else { value }));
    let Some(header) = known(name) else {
        let name: String = name.chars().map(narrow).collect();
        if Header::near(&name, value).is_none() && hides_moves(&name, value) {
            let fault = Diagnostic::error(
                Code::Syntax,
                format!("{} is no header, and moves follow it", quoted(&name)),
            );
            return Err(fault
                .help(format!(
                    "put moves on a line without a label; for a header of your own, write `X-{name}:`"
                ))
                .at(name_span));
        }
        if let Err(error) = record.add_other(&name, &unescape(value)) {
            let help = match error {
                HeaderError::NearMiss { meant } => {
                    format!("write `{meant}:`, or `X-{name}:` for a header of your own")
                }
                _ => "rename it".into(),
            };
            record.report(
                Diagnostic::error(Code::Header, format!("{}: {error}", quoted(&name)))
                    .help(help)
                    .at(name_span),
            );
        }
        return Ok(());
    };
    if record.has(header) {
        let fault =
            Diagnostic::error(Code::Header, HeaderError::Repeated { header: header.as_str() }.to_string());
        record.report(
            fault.help("remove one; if a new game starts here, put `---` on a line before it").at(name_span),
        );
        return Ok(());
    }
    record.place(header, value_span);
    match header {
        Header::SetupBlack => read_setup(text, value, Color::Black, record),
        Header::SetupWhite => read_setup(text, value, Color::White, record),
        _ if header.is_text() => {
            record.set_text(header, &unescape(value));
            if may_be_moves(header, value) {
                let doubt = Diagnostic::warning(
                    Code::Ambiguous,
                    "this was read as a player's name, but it may be moves",
                );
                record.report(
                    doubt
                        .help("put moves on a line without a label, in the order they were played")
                        .at(value_span),
                );
            }
        }
        _ => {
            let set =
                if value.is_ascii() { record.set(header, value) } else { record.set(header, &folded(value)) };
            record.place(header, value_span);
            if let Err(error) = set {
                let fault = bad_value(header, value, &error).at(value_span);
                if matches!(error, HeaderError::LaterFormat(_)) {
                    return Err(fault);
                }
                record.report(fault);
            }
        }
    }
    Ok(())
}

fn bad_value(header: Header, value: &str, error: &HeaderError) -> Diagnostic {
    let HeaderError::Value { expected, .. } = error else {
        return Diagnostic::error(Code::Header, error.to_string()).help("use a later release");
    };
    let fault = Diagnostic::error(
        Code::Header,
        format!("{header} cannot be {}", if value.is_empty() { "empty".into() } else { quoted(value) }),
    );
    let remark = if value.contains('#') { "; a value runs to the end of its line, `#` included" } else { "" };
    fault.help(format!("{expected}{remark}"))
}

fn read_setup(text: &str, value: &str, color: Color, record: &mut Record) {
    let mut rest = value.trim_start_matches(lex::is_separator);
    while !rest.is_empty() {
        let Ok((after, coord)) = lex::point.parse(rest) else {
            let fault = lex::unexpected(text, lex::first_word(rest), "a point");
            return record.report(
                Diagnostic { code: Code::Header, ..fault }.help("list the stones as in `h8 i9 j10`"),
            );
        };
        record.add_setup(color, coord, span_of(text, &rest[..rest.len() - after.len()]));
        rest = after.trim_start_matches(lex::is_separator);
    }
}
