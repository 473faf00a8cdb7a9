//! A player that is started for each move as `COMMAND state action`. It reads the first file, and writes to the second.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::position::{free_point, two_numbers};
use super::{Client, Conditions, Xy};
use crate::app::program::messages::{CannotStart, EngineFault};
use crate::app::program::{CommandLine, Fault, FaultKind, OutputFilter, Process, Transcript, quoted};
use crate::rules::{Color, Game, Point, Size, Terms};

const STATE: &str = "state";
const ACTION: &str = "action";
/// How much of the end of the action file is read.
const TAIL_BYTES: u64 = 4096;
/// The time that it may take to stop a player and read its move.
const STOP_TIME: Duration = Duration::from_millis(50);

pub(super) struct FilesClient {
    command: CommandLine,
    conditions: Conditions,
    /// The latest run of the player, which has ended.
    process: Process,
}

impl FilesClient {
    /// Starts the player and stops it at once, to find out whether it can be run.
    pub fn launch(command: CommandLine, conditions: Conditions) -> Result<Self, CannotStart> {
        let folder = tempfile::tempdir().map_err(|error| command.cannot_start(&error))?;
        let mut process = Process::spawn(&with_files(&command, folder.path()), Chatter)?;
        process.kill();
        Ok(Self { command, conditions, process })
    }

    /// Each move has a new folder, so nothing that the player left behind can be taken for its files.
    fn start_player(&mut self, game: &Game) -> Result<TempDir, Fault> {
        let folder = write_state(game)
            .map_err(|error| self.process.cannot_restart(self.command.cannot_start(&error)))?;
        self.process.restart(&with_files(&self.command, folder.path()), Chatter)?;
        self.process.send_as(STATE, "");
        self.process.close_input();
        Ok(folder)
    }
}

impl Client for FilesClient {
    /// The state file shows the board, and nothing can say the rule.
    fn start(&mut self, _: Terms) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, game: &Game, left: Option<Duration>) -> Result<Point, Fault> {
        let limit = self.conditions.move_limit(left);
        let size = game.terms().size;
        let folder = self.start_player(game)?;
        let action = || read_tail(&folder.path().join(ACTION)).unwrap_or_default();
        // It is normal for a player to run until it is stopped. The margin is only for one that has no move yet.
        let latest = (limit.allowed + limit.margin).saturating_sub(STOP_TIME);
        let time = limit.allowed.min(latest);
        self.process.wait(time);
        let status =
            self.process.wait_or_until(latest - time, || last_pair(&action(), false, size).is_some());
        self.process.kill();

        let text = action();
        let has_exited = status.is_some_and(|status| status.code().is_some());
        let Some((row, column)) = last_pair(&text, has_exited, size) else {
            return Err(match (text.lines().rfind(|line| !line.trim().is_empty()), status) {
                (Some(line), _) => {
                    let line = quoted(line.trim());
                    self.process.fault(FaultKind::Nonsense, EngineFault::BadAction { line })
                }
                (None, Some(_)) => self.process.crash(),
                (None, None) => {
                    self.process.fault(FaultKind::Time, EngineFault::NoAction { allowed: limit.allowed })
                }
            });
        };
        free_point(Xy { x: column, y: row }, format!("{row} {column}"), game, self.transcript())
    }

    fn transcript(&self) -> &Transcript {
        self.process.transcript()
    }
}

fn with_files(command: &CommandLine, folder: &Path) -> CommandLine {
    command.with_files_in(folder, &[STATE, ACTION])
}

/// Writes the side to move and then the rows from the top, with 1 for Black and 2 for White.
fn write_state(game: &Game) -> io::Result<TempDir> {
    let digit = |stone: Option<Color>| match stone {
        None => "0",
        Some(Color::Black) => "1",
        Some(Color::White) => "2",
    };
    let size = game.terms().size;
    let lines = i32::from(size.lines());
    let mut text = format!("{}\n", digit(Some(game.turn())));
    for y in 0..lines {
        let points = (0..lines).filter_map(|x| Xy { x, y }.point(size));
        text += &points.map(|point| digit(game.board().stone(point))).collect::<Vec<&str>>().join(" ");
        text += "\n";
    }
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(STATE), text)?;
    Ok(folder)
}

/// The last lines of a file. A carriage return ends a line too, as in the other protocols.
fn read_tail(path: &Path) -> io::Result<String> {
    let mut options = File::options();
    // A link could lead to a file that the player may not read, and a pipe could make us wait for ever.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let mut file = options.read(true).open(path)?;
    let start = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
    let mut bytes = Vec::new();
    file.take(TAIL_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace('\r', "\n");
    let whole_lines = if start == 0 { &text } else { text.split_once('\n').unwrap_or_default().1 };
    Ok(whole_lines.trim_start_matches('\u{feff}').into())
}

/// The last whole `row column`. If the player was stopped, a final `7 1` may be the start of `7 12`, and does not count.
fn last_pair(text: &str, has_exited: bool, size: Size) -> Option<(i32, i32)> {
    text.split_inclusive('\n').rev().find_map(|line| {
        let (row, column) = two_numbers(line)?;
        let could_go_on = column > 0 && column.saturating_mul(10) < i32::from(size.lines());
        let is_whole = has_exited || line.ends_with(char::is_whitespace) || !could_go_on;
        is_whole.then_some((row, column))
    })
}

/// A player may print whatever it likes.
struct Chatter;

impl OutputFilter for Chatter {
    fn is_remark(&mut self, _: &str) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_carriage_return_ends_a_line() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "1 2\r3 1\r").unwrap();
        assert_eq!(last_pair(&read_tail(file.path()).unwrap(), false, Size::default()), Some((3, 1)));
    }

    #[test]
    fn the_last_whole_pair_counts() {
        for (text, has_exited, pair) in [
            ("1 2\n3 4\n", false, Some((3, 4))),
            ("1 2\r\n3 4\r\n5", false, Some((3, 4))),
            ("1 2\n3 1", false, Some((1, 2))),
            ("1 2\n3 1", true, Some((3, 1))),
            ("1 2\n3 12", false, Some((3, 12))),
            ("3,4\n", true, None),
        ] {
            assert_eq!(last_pair(text, has_exited, Size::default()), pair, "{text:?}");
        }
    }
}
