//! Matching the rows of `--answers` to the files that were handed in.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::format::decode_text;
use crate::grade::answers::{self, Answer};
use crate::io::entry::Entry;
use crate::io::input::{Input, Inputs, identity};
use crate::record::{Code, Diagnostic};

/// A file, and `!member` if the game is inside it.
type Key = (PathBuf, String);

pub struct AnswerKey {
    table: PathBuf,
    rows: Vec<(Answer, Key)>,
    by_file: HashMap<Key, Vec<usize>>,
}

impl AnswerKey {
    pub fn load(table: &Path) -> Result<Self> {
        let bytes = std::fs::read(table).with_context(|| format!("cannot read {}", table.display()))?;
        let answers =
            answers::parse(&decode_text(&bytes, None)).with_context(|| table.display().to_string())?;
        let mut answer_key = Self { table: table.into(), rows: Vec::new(), by_file: HashMap::new() };
        for answer in answers {
            let file = answer.file.replace('\\', "/");
            let (outer, member) =
                file.split_at(file.to_ascii_lowercase().find(".zip!").map_or(file.len(), |at| at + 4));
            let path = table.parent().unwrap_or(Path::new("")).join(outer);
            let path: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
            let same_file = answer_key.by_file.entry((identity(&path), member.into())).or_default();
            let overlaps = |other: &&Answer| other.game.zip(answer.game).is_none_or(|(a, b)| a == b);
            if let Some(other) = same_file.iter().map(|&row| &answer_key.rows[row].0).find(overlaps) {
                bail!(
                    "{}: line {}: {file} is listed on line {} already; remove one of the rows",
                    table.display(),
                    answer.line,
                    other.line
                );
            }
            same_file.push(answer_key.rows.len());
            answer_key.rows.push((answer, (path, member.into())));
        }
        Ok(answer_key)
    }

    /// Adds the listed files that the paths did not lead to, and takes the table itself out.
    pub fn complete(&self, inputs: &mut Inputs) {
        let table = identity(&self.table);
        let listed: HashSet<PathBuf> = self.by_file.keys().map(|(path, _)| path.clone()).collect();
        inputs.list.retain(|input| match input.path() {
            Some(path) => identity(path) != table,
            None => !listed.contains(&identity(Path::new(&input.name))),
        });
        inputs.skipped.retain(|path| identity(path) != table && !listed.contains(&identity(path)));
        let mut present: HashSet<PathBuf> =
            inputs.list.iter().filter_map(Input::path).map(identity).collect();
        let paths = self.rows.iter().map(|(_, (path, _))| path);
        inputs.list.extend(
            paths
                .filter(|path| path.is_file() && present.insert(identity(path)))
                .map(|path| Input::named(path)),
        );
        inputs.several = true;
    }

    /// A game's row, which is noted as answered; or a warning that it has none.
    pub fn look_up(&self, entry: &Entry, answered: &mut Vec<usize>) -> (Option<&Answer>, Vec<Diagnostic>) {
        let file = entry.input.path().map(identity);
        let members = [&entry.file[entry.input.name.len()..], ""];
        let rows = members.into_iter().find_map(|member| self.by_file.get(&(file.clone()?, member.into())));
        let rows = rows.map_or(&[][..], Vec::as_slice);
        // A file with no game has failed for all its rows.
        let Some(game) = entry.game() else {
            answered.extend(rows);
            return (None, Vec::new());
        };
        if let Some(&row) =
            rows.iter().find(|&&row| self.rows[row].0.game.is_none_or(|listed| listed == game))
        {
            answered.push(row);
            return (Some(&self.rows[row].0), Vec::new());
        }
        let message = format!(
            "this {} is not listed in {}",
            if rows.is_empty() { "file" } else { "game" },
            self.table.display()
        );
        (
            None,
            vec![Diagnostic::warning(Code::Expectation, message).help("check its name, or add a row for it")],
        )
    }

    /// A failure for each row that no game answered.
    pub fn absent(&self, answered: &[usize]) -> Vec<Input> {
        let answered: HashSet<usize> = answered.iter().copied().collect();
        let rows = self.rows.iter().enumerate().filter(|(row, _)| !answered.contains(row));
        rows.map(|(_, (answer, (path, member)))| {
            let what = answer
                .game
                .filter(|_| path.is_file())
                .map_or("this file".into(), |game| format!("game {game}"));
            let message = format!(
                "{what} is missing, though line {} of {} lists it",
                answer.line,
                self.table.display()
            );
            let fault =
                Diagnostic::error(Code::Expectation, message).help("hand it in, under exactly this name");
            Input::fault(format!("{}{member}", path.display()), fault)
        })
        .collect()
    }
}
