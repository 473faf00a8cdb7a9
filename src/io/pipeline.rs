//! Judging many games on every core, with the output in the input's order.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};

use crate::cli::console::{Console, Status};
use crate::cli::options::{self, ReadArgs};
use crate::cli::progress::Progress;
use crate::format::{Batch, ReadOptions};
use crate::io::entry::Entry;
use crate::io::input::{self, Input, Inputs, Member};
use crate::record::{Code, Record};
use crate::referee::{Overrides, Referee};
use crate::report::printable;

/// A file up to this size is opened by the thread that judges it.
const SMALL_FILE: u64 = 32 << 10;
const FILES_PER_JOB: usize = 64;
/// How much text may wait to be judged.
const MAX_WAITING: usize = 16 << 20;

/// What some consecutive games came to.
#[derive(Default)]
pub struct Part<T> {
    /// For standard output.
    pub out: String,
    /// For standard error.
    pub notes: String,
    pub status: Status,
    pub data: T,
    games: u64,
}

impl<T> Part<T> {
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

pub struct Pipeline<'a> {
    pub inputs: &'a Inputs,
    pub options: ReadOptions,
    pub overrides: Overrides,
    game: Option<usize>,
    jobs: Option<std::num::NonZeroUsize>,
    /// To be lowered where a game takes long, or prints much.
    pub games_per_job: usize,
    skipped: Mutex<Vec<PathBuf>>,
}

enum Job<'a> {
    Files(&'a [Input]),
    Games { input: &'a Input, name: Arc<str>, layers: usize, batch: Arc<Batch>, games: Range<usize> },
}

/// Ends a run whose output nobody reads, once nothing more can change the exit status from 0.
#[derive(Debug, thiserror::Error)]
#[error("the output was closed")]
struct Closed;

impl<'a> Pipeline<'a> {
    pub fn new(inputs: &'a Inputs, args: &ReadArgs) -> Self {
        let (options, overrides, game) = (args.options(), args.overrides(), args.game.map(usize::from));
        Self {
            inputs,
            options,
            overrides,
            game,
            jobs: args.jobs,
            games_per_job: usize::MAX,
            skipped: Mutex::default(),
        }
    }

    /// What the zips of a run held that was not read.
    pub fn skipped(self) -> Vec<PathBuf> {
        self.skipped.into_inner().unwrap_or_default()
    }

    /// Calls `work` for each game, on any thread; then, in order, prints each part and gives its tally to `collect`.
    pub fn run<T: Default + Send>(
        &self,
        console: &mut Console,
        work: impl Fn(&mut Entry, &mut Part<T>) + Sync,
        mut collect: impl FnMut(T, &mut Console) -> Result<()>,
    ) -> Result<()> {
        let total: Option<u64> = self.inputs.list.iter().map(Input::length).sum();
        let (mut progress, mut games) = (Progress::new(total.unwrap_or(0)), 0);
        let mut finish = |part: Part<T>, position: u64| {
            games += part.games;
            console.raise(part.status);
            progress.aside(|| {
                console.note(&part.notes);
                console.print(&part.out)?;
                collect(part.data, console)
            })?;
            progress.show(position, || format!("{games} games"));
            if console.is_closed() && console.status() != Status::Passed {
                Err(Closed.into())
            } else {
                Ok(())
            }
        };
        let is_slight =
            self.games_per_job == usize::MAX && total.is_some_and(|total| total <= SMALL_FILE / 8);
        let threads = if is_slight { 1 } else { options::threads(self.jobs) };
        let ran = if threads == 1 {
            let mut worker = Worker::new(self, &work);
            self.deal(&mut |job, position| finish(worker.run(&job), position))
        } else {
            self.run_on_threads(threads, &work, &mut finish)
        };
        ran.or_else(|error| if error.is::<Closed>() { Ok(()) } else { Err(error) })
    }

    fn run_on_threads<T: Default + Send>(
        &self,
        threads: usize,
        work: &(impl Fn(&mut Entry, &mut Part<T>) + Sync),
        finish: &mut impl FnMut(Part<T>, u64) -> Result<()>,
    ) -> Result<()> {
        type Order<'a, T> = (Job<'a>, SyncSender<Part<T>>);
        let (orders, queue): (Sender<Order<T>>, _) = mpsc::channel();
        let queue = &Mutex::new(queue);
        std::thread::scope(move |scope| {
            for _ in 0..threads {
                let serve = move || {
                    let mut worker = Worker::new(self, work);
                    while let Some((job, reply)) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                        if reply.send(worker.run(&job)).is_err() {
                            break;
                        }
                    }
                };
                std::thread::Builder::new()
                    .spawn_scoped(scope, serve)
                    .context("cannot start a thread; lower --jobs")?;
            }
            let mut waiting: VecDeque<(Receiver<Part<T>>, u64, usize)> = VecDeque::new();
            let mut finish_oldest =
                |waiting: &mut VecDeque<(Receiver<Part<T>>, u64, usize)>| match waiting.pop_front() {
                    Some((reply, position, _)) => finish(reply.recv().context("a thread stopped")?, position),
                    None => Ok(()),
                };
            self.deal(&mut |job, position| {
                let bytes = if let Job::Games { batch, .. } = &job { batch.bytes() } else { 0 };
                let (reply, receiver) = mpsc::sync_channel(1);
                orders.send((job, reply)).ok().context("every thread stopped")?;
                waiting.push_back((receiver, position, bytes));
                while waiting.len() > 4 * threads
                    || waiting.iter().map(|(.., bytes)| bytes).sum::<usize>() > MAX_WAITING
                {
                    finish_oldest(&mut waiting)?;
                }
                Ok(())
            })?;
            drop(orders);
            (0..waiting.len()).try_for_each(|_| finish_oldest(&mut waiting))
        })
    }

    /// Cuts the inputs into jobs, each given with the number of bytes read by its end.
    fn deal(&self, give: &mut dyn FnMut(Job<'a>, u64) -> Result<()>) -> Result<()> {
        let is_small = |input: &&Input| {
            let is_packed = [".gz", ".zip"].iter().any(|end| input.name.to_ascii_lowercase().ends_with(end));
            self.games_per_job == usize::MAX
                && input.length().is_some_and(|length| length <= SMALL_FILE)
                && !is_packed
        };
        let (mut rest, mut start) = (self.inputs.list.as_slice(), 0);
        while let Some(input) = rest.first() {
            let small = rest.iter().take(FILES_PER_JOB).take_while(is_small).count();
            let (taken, later) = rest.split_at(small.max(1));
            let end = start + taken.iter().filter_map(Input::length).sum::<u64>();
            if small > 0 {
                give(Job::Files(taken), end)?;
            } else {
                let (mut before, mut skipped) = (0, Vec::new());
                input::read_noting_skipped(
                    input,
                    self.options,
                    self.game,
                    &mut skipped,
                    &mut |member, batch| {
                        let (name, games, batch) =
                            (Arc::<str>::from(member.name), self.wanted(&batch), Arc::new(batch));
                        let after = if member.position == 0 { end - start } else { member.position };
                        for first in games.clone().step_by(self.games_per_job) {
                            let last = first.saturating_add(self.games_per_job).min(games.end);
                            let position = start
                                + before
                                + after.saturating_sub(before) * last as u64 / games.end as u64;
                            let (name, batch) = (name.clone(), batch.clone());
                            give(
                                Job::Games { input, name, layers: member.layers, batch, games: first..last },
                                position,
                            )?;
                        }
                        before = after;
                        Ok(())
                    },
                )?;
                self.skipped.lock().into_iter().for_each(|mut all| all.append(&mut skipped));
            }
            (rest, start) = (later, end);
        }
        Ok(())
    }

    fn wanted(&self, batch: &Batch) -> Range<usize> {
        match self.game.zip(batch.number(0)) {
            Some((game, first)) => game - first..game - first + 1,
            None => 0..batch.games(),
        }
    }
}

struct Worker<'a, F> {
    pipeline: &'a Pipeline<'a>,
    work: &'a F,
    record: Record,
    referee: Referee,
    /// How much the last job printed, as a guess at the next.
    printed: usize,
}

impl<'a, F> Worker<'a, F> {
    fn new(pipeline: &'a Pipeline<'a>, work: &'a F) -> Self {
        Self { pipeline, work, record: Record::new(), referee: Referee::new(pipeline.overrides), printed: 0 }
    }

    fn run<T: Default>(&mut self, job: &Job) -> Part<T>
    where
        F: Fn(&mut Entry, &mut Part<T>),
    {
        let mut part =
            Part { out: String::with_capacity(self.printed + self.printed / 8), ..Part::default() };
        match job {
            Job::Games { input, name, layers, batch, games } => {
                self.judge(
                    input,
                    Member { name, layers: *layers, position: 0 },
                    batch,
                    games.clone(),
                    &mut part,
                );
            }
            Job::Files(inputs) => {
                for input in *inputs {
                    // Only what is called here could make it fail.
                    let _ = input::read(
                        input,
                        self.pipeline.options,
                        self.pipeline.game,
                        &mut |member, batch| {
                            self.judge(input, member, &batch, self.pipeline.wanted(&batch), &mut part);
                            Ok(())
                        },
                    );
                }
            }
        }
        self.printed = part.out.len();
        part
    }

    fn judge<T>(
        &mut self,
        input: &Input,
        member: Member,
        batch: &Batch,
        games: Range<usize>,
        part: &mut Part<T>,
    ) where
        F: Fn(&mut Entry, &mut Part<T>),
    {
        let (file, is_packed) = (member.name, member.layers > 0);
        let in_zip = file.len() > input.name.len();
        let several =
            self.pipeline.inputs.several || in_zip || (!batch.alone && self.pipeline.game.is_none());
        let shown = &*printable(file);
        part.games += games.len() as u64;
        for index in games {
            batch.read(index, &mut self.record);
            let verdict = self.referee.judge(&self.record);
            if let Some(fault) = verdict.first_error().filter(|fault| fault.code == Code::Unreadable) {
                part.notes.push_str(&format!("gomoku: {shown}: {}\n", printable(&fault.to_string())));
                part.raise(Status::Trouble);
            }
            let record = &mut self.record;
            (self.work)(
                &mut Entry { input, file, shown, is_packed, several, batch, index, record, verdict },
                part,
            );
        }
    }
}
