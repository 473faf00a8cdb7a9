//! The one decision on a file's format: by a signature, or else by what its lines are.

use super::Format;
use super::codec::{Grammar, Sample, split_name};
use super::codecs::native::Native;
use super::codecs::{
    bdt, c5, csv, json, lines, link, log, offsets, pgn, pos, psq, puzzles, rec, renlib, rif, sav, sgf, wzq,
};
use super::infer::{Boards, Json, Log, Table, has_grid, is_json_settings, json_document};
use super::messages::{FileKind, ReadError, ReadHelp};
use super::not_a_game;
use super::options::ReadOptions;
use super::outline::Outline;
use crate::record::{Code, Diagnostic, Record};
use crate::rules::{Game, Terms};

type Signature = fn(&Sample) -> bool;

/// Formats that the first characters of a file name. No native record starts like these.
static SIGNATURES: &[(Format, Signature)] = &[
    (Format(&psq::CODEC), psq::has_signature),
    (Format(&sgf::CODEC), sgf::has_signature),
    (Format(&json::CODEC), json::has_signature),
    (Format(&pgn::PLAYOK), pgn::is_playok),
    (Format(&pgn::CODEC), pgn::has_signature),
    (Format(&link::CODEC), link::has_signature),
    (Format(&rif::CODEC), rif::has_signature),
];

/// Formats with a fixed layout that a native record cannot have. No file has two of these, so their order is free.
static LAYOUTS: &[(Format, Signature)] = &[
    (Format(&bdt::CODEC), |sample| sample.lines().take(2).any(bdt::starts_game)),
    (Format(&c5::CODEC), c5::has_signature),
    (Format(&offsets::CODEC), offsets::has_spaced_pairs),
    (Format(&sav::CODEC), sav::has_shape),
    (Format(&wzq::CODEC), wzq::has_shape),
];

/// Formats that are logs of bare numbers, and count them in a way of their own. Their order is free too.
static BARE_NUMBERS: &[(Format, Signature)] =
    &[(Format(&rec::CODEC), rec::has_shape), (Format(&offsets::CODEC), offsets::has_shape)];

/// A file's format, with its reader if detection has already had to make that.
pub(super) struct Detected {
    pub format: Format,
    pub grammar: Option<Box<dyn Grammar>>,
}

impl Detected {
    fn with(format: Format, grammar: impl Grammar + 'static) -> Self {
        Self { format, grammar: Some(Box::new(grammar)) }
    }
}

impl From<Format> for Detected {
    fn from(format: Format) -> Self {
        Self { format, grammar: None }
    }
}

/// The binary format that a file is in, if it is in one.
pub(super) fn binary(head: &[u8], name: &str, options: &ReadOptions) -> Result<Option<Format>, FileKind> {
    if let Some(format) = options.format {
        return Ok(Some(format).filter(|format| format.is_binary()));
    }
    match not_a_game::by_bytes(head) {
        Some(kind) => Err(kind),
        None if renlib::has_signature(head) => Ok(Some(Format(&renlib::CODEC))),
        None => Ok(pos::has_shape(head, split_name(name).1).then_some(Format(&pos::CODEC))),
    }
}

/// Whether a text is what a program printed in colours. In a record, such codes are part of a name or a comment.
pub(super) fn is_in_terminal_colors(file: &Sample) -> bool {
    let sample = &file.head();
    memchr::memmem::find(sample.text.as_bytes(), b"\x1b[").is_some()
        && first_that_fits(SIGNATURES, sample).is_none()
        && !Outline::of(sample).has_native_game()
}

pub(super) fn text(file: &Sample) -> Result<Detected, FileKind> {
    let sample = &file.head();
    let options = sample.options;
    let is_described = options.pattern.is_some() || (options.select.is_some() && Json::is_document(sample));
    let given = options.format.or(is_described.then_some(Format(&log::CODEC)));
    if let Some(format) = given.or_else(|| first_that_fits(SIGNATURES, sample)) {
        return Ok(format.into());
    }
    match not_a_game::markup(sample.text) {
        Some(FileKind::OtherXml) if let Some(log) = log_in_xml(sample) => {
            return Ok(Detected::with(Format(&log::CODEC), log));
        }
        Some(kind) => return Err(kind),
        None => {}
    }
    let outline = Outline::of(sample);
    if !outline.has_native_game() {
        if let Some(format) = json_format(file)? {
            return Ok(format.into());
        }
        if not_a_game::is_source_code(sample) {
            return Err(FileKind::SourceCode);
        }
    }
    by_lines(&outline, sample)
}

fn first_that_fits(formats: &[(Format, Signature)], sample: &Sample) -> Option<Format> {
    formats.iter().find(|(_, fits)| fits(sample)).map(|&(format, _)| format)
}

/// XML is a log if its elements have points, and also count themselves or name the players.
fn log_in_xml(sample: &Sample) -> Option<Log> {
    const FEWEST_MOVES: usize = 4;
    let log = Log::learn(sample, sample.lines(), false)?;
    let is_game = log.has_numbers_or_players() && !log.has_cells() && log.points >= FEWEST_MOVES;
    is_game.then_some(log)
}

/// The format of a file that is one or more JSON documents.
fn json_format(sample: &Sample) -> Result<Option<Format>, FileKind> {
    Ok(if !json_document(sample.text).starts_with(['{', '[']) {
        None
    } else if puzzles::has_signature(&sample.head()) {
        Some(Format(&puzzles::CODEC))
    } else if json::is_own(&sample.head()) {
        Some(Format(&json::CODEC))
    } else if !Json::is_document(sample) {
        None
    } else if sample.whole
        && is_json_settings(sample.text)
        && Json::learn(sample).is_none_or(|json| !json.has_game())
    {
        return Err(FileKind::Settings);
    } else {
        Some(Format(&log::CODEC))
    })
}

/// A header row makes a table, and a square of cells a board, whatever else the file has. Otherwise the moves decide.
fn by_lines(outline: &Outline, sample: &Sample) -> Result<Detected, FileKind> {
    let table = match Table::learn(sample, outline.above_moves())
        .filter(|table| outline.allows_table(table.width()))
    {
        Some(table) if table.has_points => return Ok(Detected::with(Format(&csv::CODEC), table)),
        without_points => without_points,
    };
    if outline.titles().any(sgf::starts_game) {
        return Ok(Format(&sgf::CODEC).into());
    }
    if !outline.has_native_game()
        && let Some(format) = first_that_fits(LAYOUTS, sample)
    {
        return Ok(format.into());
    }
    if has_grid(sample.text, outline.possible_grid_rows()) {
        return Ok(Detected { format: Format::BOARD, grammar: Some(Boards::open(sample)) });
    }
    if outline.is_game_a_line() {
        return Ok(Format(&lines::CODEC).into());
    }
    let log =
        if outline.may_be_log() { Log::learn(sample, outline.possible_log_lines(), false) } else { None };
    // The lone numbers of a broken JSON object are no cells.
    let is_broken_json = |log: &Log| log.has_cells() && json::starts_as_object(sample);
    let log = log.filter(|log| outline.prefers(log) && !is_broken_json(log));
    if !outline.has_native_game()
        && !log.as_ref().is_some_and(Log::has_numbers_or_players)
        && let Some(format) = first_that_fits(BARE_NUMBERS, sample)
    {
        return Ok(format.into());
    }
    if !outline.has_native_game() && log.as_ref().is_none_or(Log::has_cells) && outline.is_only_settings() {
        return Err(FileKind::Settings);
    }
    Ok(match (log, table) {
        (Some(mut log), _) => {
            log.is_xy = log.is_plain() && !outline.is_in_braces() && !sample.options.picks_lines();
            Detected::with(if log.is_xy { Format::XY } else { Format(&log::CODEC) }, log)
        }
        (None, _) if outline.has_native_game() => Format::NATIVE.into(),
        (None, Some(table)) => Detected::with(Format(&csv::CODEC), table),
        (None, None) if json::starts_as_object(sample) => Format(&json::CODEC).into(),
        (None, None) => Format::NATIVE.into(),
    })
}

/// The warning for a file of a game a line whose moves would also make one native game.
pub(super) fn other_reading(format: Format, sample: &Sample) -> Option<Diagnostic> {
    if format != Format(&lines::CODEC) || !sample.whole || sample.options.format.is_some() {
        return None;
    }
    let mut record = Record::new();
    Native(sample.options.clone()).read(sample.text, &mut record).ok()?;
    let terms = Terms::new(sample.options.rule.unwrap_or_default(), sample.options.board(&record));
    let is_one_game = record.diagnostics().is_empty() && record.plays_out(&mut Game::new(terms));
    is_one_game
        .then(|| Diagnostic::warning(Code::Ambiguous, ReadError::AlsoOneGame).help(ReadHelp::LinesOrNative))
}

/// Whether a format's files name it, so that they are records whatever else they hold.
pub(super) fn has_signature(format: Format) -> bool {
    format.is_binary() || SIGNATURES.iter().any(|&(signed, _)| signed == format)
}
