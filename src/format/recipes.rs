//! Finding the flags that read a file which was refused or left in doubt. Each list of them is tried before it is offered.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashSet, FxHasher};

use super::Format;
use super::codecs::lines;
use super::flags::Setting;
use super::infer::{Problem, suggestions};
use super::input::source::Source;
use super::options::ReadOptions;
use super::text::lex;
use crate::record::{Code, Diagnostic, Record};

const MAX_RECIPES: usize = 3;
const MAX_STEPS: usize = 4;
/// The search stops after so many readings, or so many bytes.
const MAX_TRIALS: usize = 120;
const MAX_BYTES: usize = 24 << 20;
const MAX_PROBLEMS: usize = 400;
/// A flag that cuts a file into shorter games than this has not found its games.
const FEWEST_MOVES: usize = 3;

/// A list of arguments.
pub(crate) type Recipe = Vec<String>;

/// Gives a record's diagnostics under some options, and whether its board shows an ending.
pub(crate) type Judge<'a> = &'a mut dyn FnMut(&Record, &ReadOptions) -> (Vec<Diagnostic>, bool);

/// Whether a diagnostic makes a game fail when it is graded, or under `--strict`, for a reason that a flag may remove.
pub(crate) fn may_need_a_flag(diagnostic: &Diagnostic) -> bool {
    match diagnostic.code {
        Code::MaybeMove | Code::Ambiguous | Code::Title => true,
        Code::Limit | Code::Unreadable | Code::Expectation | Code::Skipped | Code::More => false,
        _ => diagnostic.is_error(),
    }
}

/// What a file gives under some flags.
#[derive(Default)]
struct Trial<'a> {
    format: Option<Format>,
    problems: Vec<Problem<'a>>,
    move_lines: Vec<&'a str>,
    games: usize,
    decided_games: usize,
    moves: usize,
    has_short_game: bool,
    /// Stands for the games' stones and sizes.
    fingerprint: u64,
}

impl<'a> Trial<'a> {
    fn run(text: &'a str, name: &str, options: &ReadOptions, judge: Judge) -> Self {
        let mut trial = Self::default();
        let mut hasher = FxHasher::default();
        let mut record = Record::new();
        let mut source =
            Source::new(text.as_bytes(), name, ReadOptions { encoding: None, ..options.clone() });
        let mut batch_start = 0;
        while let Ok(Some(batch)) = source.next_batch() {
            trial.format = batch.format();
            for index in 0..batch.games() {
                batch.read(index, &mut record);
                let (diagnostics, is_decided) = judge(&record, options);
                trial.add(text, batch_start + batch.start_of(index), &record, diagnostics, &mut hasher);
                trial.decided_games += usize::from(is_decided);
                if trial.problems.len() >= MAX_PROBLEMS {
                    break;
                }
            }
            batch_start += batch.bytes();
        }
        trial.fingerprint = hasher.finish();
        trial
    }

    /// `start` is where the game starts in the text.
    fn add(
        &mut self,
        text: &'a str,
        start: usize,
        record: &Record,
        diagnostics: Vec<Diagnostic>,
        hasher: &mut FxHasher,
    ) {
        let line_at = |offset: usize| {
            let offset = text.floor_char_boundary(start + offset);
            let line_start = memchr::memrchr(b'\n', &text.as_bytes()[..offset]).map_or(0, |end| end + 1);
            text[line_start..].lines().next().unwrap_or(&text[line_start..])
        };
        for node in record.main_line() {
            (record.coord(node).column(), record.coord(node).row()).hash(hasher);
            let offset = record.span(node).range().start;
            let is_new_line = self
                .move_lines
                .last()
                .is_none_or(|last| lex::offset(text, last) + last.len() < start + offset);
            if self.move_lines.len() < MAX_PROBLEMS && is_new_line {
                self.move_lines.push(line_at(offset));
            }
        }
        let stones =
            record.setup().iter().map(|stone| (stone.coord.column(), stone.coord.row(), stone.color));
        (record.size().lines(), record.first(), Vec::from_iter(stones)).hash(hasher);
        let problems = diagnostics.into_iter().filter(|found| found.is_error() || may_need_a_flag(found));
        self.problems.extend(
            problems.map(|diagnostic| Problem { line: line_at(diagnostic.span.range().start), diagnostic }),
        );
        self.games += 1;
        self.moves += record.move_count();
        self.has_short_game |= record.move_count() + record.setup().len() < FEWEST_MOVES;
    }

    /// How many moves it has, less several for each wrong one.
    fn promise(&self) -> usize {
        let wrong = self.problems.iter().filter(|problem| !problem.may_be_about_other_line()).count();
        self.moves.saturating_sub(3 * wrong)
    }

    fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.diagnostic.is_error())
    }

    /// Whether it does not even know the points, so that its other errors prove nothing.
    fn is_uncertain(&self) -> bool {
        self.problems.iter().any(Problem::leaves_points_open)
    }

    fn has(&self, code: Code) -> bool {
        self.problems.iter().any(|problem| problem.diagnostic.code == code)
    }

    /// Whether it is a reading worth offering in place of the first.
    fn improves_on(&self, first: &Self, flags: &[Setting]) -> bool {
        let gives = |name: &str| flags.iter().any(|flag| flag.name == name);
        let is_clean = !self.has(Code::MaybeMove);
        // A pattern must not get round a lost move by leaving its numbers and players unread.
        let reads =
            |group: &str| flags.iter().flat_map(Setting::arguments).any(|argument| argument.contains(group));
        let hides_an_error = (first.has(Code::MoveNumber)
            || (first.has(Code::WrongColor) && !reads("(?<color>")))
            && !first.is_uncertain()
            && self.games == first.games
            && self.moves <= first.moves
            && 2 * self.moves > first.moves;
        let is_sound = if gives("pattern") {
            is_clean && !self.has_short_game && !hides_an_error
        } else if gives("from") {
            is_clean && !self.has_short_game
        } else {
            !gives("split") || !self.has_short_game
        };
        let is_mostly_doubts = self.moves > 0 && self.problems.len() > self.games + self.moves / 2;
        is_sound
            && !is_mostly_doubts
            && !self.has_errors()
            && (first.has_errors() || self.problems.len() < first.problems.len())
    }
}

/// Up to three lists of arguments, best first, each of which reads a text without error.
pub(super) fn search(text: &str, name: &str, options: &ReadOptions, judge: Judge) -> Vec<Recipe> {
    let first = Trial::run(text, name, options, judge);
    let mut trials_left = MAX_TRIALS.min(MAX_BYTES / text.len().max(1));
    let mut found = Vec::new();
    // Each single flag is tried first, and then whatever builds on the most promising reading.
    let mut waiting =
        Vec::from_iter(next_steps(text, options, &first, &[]).into_iter().map(|flags| (usize::MAX, flags)));
    while trials_left > 0
        && let Some(next) = (0..waiting.len()).min_by_key(|&at| Reverse(waiting[at].0))
    {
        let (_, flags) = waiting.remove(next);
        let mut options = options.clone();
        if flags.iter().any(|flag| flag.apply(&mut options).is_err()) {
            continue;
        }
        trials_left -= 1;
        let trial = Trial::run(text, name, &options, judge);
        let steps = flags.iter().map(|flag| flag.name).filter(|&name| name != "ignore").count() + 1;
        let is_nearer = trial.fingerprint != first.fingerprint || trial.problems.len() < first.problems.len();
        if steps < MAX_STEPS && is_nearer && !trial.has_short_game {
            let next = next_steps(text, &options, &trial, &flags);
            waiting.extend(next.into_iter().map(|flags| (trial.promise(), flags)));
        }
        if trial.improves_on(&first, &flags) {
            let decided_share = 100 * trial.decided_games / trial.games.max(1);
            let rank = (Reverse(decided_share), Reverse(trial.moves), trial.problems.len(), flags.len());
            found.push((rank, trial.fingerprint, (trial.games, trial.moves, decided_share), flags));
        }
    }
    found.sort_by_key(|&(rank, ..)| rank);
    let mut offered = FxHashSet::default();
    found.retain(|&(_, fingerprint, ..)| offered.insert(fingerprint));
    // The same games on a larger board, or counted from 1, come after every other reading.
    let mut verdicts = FxHashSet::default();
    let (distinct, alike): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|&(_, _, verdict, _)| verdicts.insert(verdict));
    distinct
        .into_iter()
        .chain(alike)
        .take(MAX_RECIPES)
        .map(|(.., flags)| flags.iter().flat_map(Setting::arguments).collect())
        .collect()
}

/// The flags so far, each time with one more suggestion.
fn next_steps(text: &str, options: &ReadOptions, trial: &Trial, flags: &[Setting]) -> Vec<Vec<Setting>> {
    let is_inferred = trial.format.is_some_and(Format::is_inferred);
    // A person's record is to be corrected. Only one that is hardly read at all may really be a log.
    let is_hardly_read =
        trial.moves == 0 || (trial.games == 1 && trial.problems.len() > 2 && trial.has(Code::OffBoard));
    // Programs write a game a line too, on a board of their own.
    if trial.format == Some(Format(&lines::CODEC)) && trial.has(Code::OffBoard) && flags.is_empty() {
        return vec![
            vec![Setting::switch("skip-i")],
            vec![Setting::new("size", "19")],
            vec![Setting::new("size", "20")],
        ];
    }
    if !is_inferred && !is_hardly_read {
        let first_lines = lex::filled_lines(text).filter(|line| !line.starts_with('#')).take(3);
        let may_be_games = options.format.is_none() && first_lines.into_iter().all(lines::is_spaced_game);
        return Vec::from_iter(may_be_games.then(|| vec![Setting::new("from", "lines")]));
    }
    let mut steps = suggestions(text, options, &trial.problems, &trial.move_lines);
    if !is_inferred {
        steps.retain(|step| step[0].name == "pattern");
        steps.splice(..0, ["log", "board"].map(|format| vec![Setting::new("from", format)]));
    }
    let is_new =
        |step: &Vec<Setting>| step.iter().all(|flag| flag.name == "ignore" || !flag.is_set_in(options));
    let may_ignore = !flags.iter().any(|flag| flag.name == "from");
    let steps = steps.into_iter().filter(is_new).filter(|step| may_ignore || step[0].name != "ignore");
    steps.map(|step| [flags, &step].concat()).collect()
}
