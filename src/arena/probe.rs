//! Testing one program's protocol a step at a time, with hints at the usual mistakes.

use std::time::Duration;

use super::process::EXIT_TIME;
use super::{CannotStart, Client, CommandLine, Conditions, Fault, FaultKind};
use crate::protocol::{Command, Info, Reply, Xy};
use crate::record::Seconds;
use crate::rules::word::words;
use crate::rules::{Game, Point, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    /// It failed at something that a match never asks of it.
    Warning,
    Failed,
    /// It could not be tried, since the program does not start a game.
    Skipped,
}

words!(Grade { "passed" => Passed, "warning" => Warning, "failed" => Failed, "skipped" => Skipped });

pub struct Step {
    pub name: &'static str,
    /// What a program should do.
    pub task: &'static str,
    is_needed: bool,
    run: fn(&mut Client, &Probe) -> Result<(), Failure>,
}

/// A fault, and its likeliest cure.
pub struct Failure {
    pub fault: Fault,
    pub hint: &'static str,
}

pub struct Probe {
    pub command: CommandLine,
    pub terms: Terms,
    pub conditions: Conditions,
    pub swap2: bool,
}

const fn step(
    name: &'static str,
    is_needed: bool,
    task: &'static str,
    run: fn(&mut Client, &Probe) -> Result<(), Failure>,
) -> Step {
    Step { name, task, is_needed, run }
}

/// Every step begins with `START`, so the first has nothing to add.
static STEPS: [Step; 8] = [
    step("start", true, "answers START with OK", |_, _| Ok(())),
    step("begin", true, "says nothing to INFO, and answers BEGIN with a move", begin),
    step("turn", true, "answers each TURN with a free point", turn),
    step("board", true, "finds the one free point of a BOARD", board),
    step("swap2", true, "answers SWAP2BOARD with 0, 3 and 5 stones", swap2),
    step("about", false, "answers ABOUT with its name", about),
    step("unknown", false, "answers an unknown command with UNKNOWN, and plays on", unknown),
    step("end", true, "exits on END", end),
];

const FLUSH: &str = "it answers only when it exits: flush the output after every line, newline included, as with \
                     print(..., flush=True) in Python or fflush(stdout) in C";
const SIZE: &str = "START gives the size of the board; if it plays only on another, give --size";
const EXCHANGED: &str = "x and y are exchanged: a point is x,y, the column first";
const FROM_ONE: &str = "it counts from 1: columns and rows count from 0, so the top left corner is 0,0";

impl Probe {
    pub fn steps(&self) -> impl Iterator<Item = &'static Step> {
        STEPS.iter().filter(|step| self.swap2 || step.name != "swap2")
    }

    /// Tries a step on a fresh process, so that one mistake does not spoil the rest.
    pub fn run(&self, step: &Step) -> Result<(Grade, Option<Failure>), CannotStart> {
        let program = &mut Client::launch(&self.command, self.conditions)?;
        let started = program.start(self.terms).map_err(|fault| match fault.kind {
            FaultKind::Refusal => Failure { fault, hint: SIZE },
            _ => fault.into(),
        });
        let Err(mut failure) = started.and_then(|()| (step.run)(program, self)) else {
            return Ok((Grade::Passed, None));
        };
        if failure.fault.kind == FaultKind::Time
            && step.is_needed
            && step.name != "end"
            && self.held_back(program)
        {
            failure.hint = FLUSH;
        }
        Ok((if step.is_needed { Grade::Failed } else { Grade::Warning }, Some(failure)))
    }

    /// Whether an answer that did not come does so once the program is ended, and not before.
    fn held_back(&self, program: &mut Client) -> bool {
        let process = &mut program.process;
        let time = (EXIT_TIME, self.conditions.margin);
        if process.answer(time, "", Some).is_ok() {
            return false;
        }
        process.send(&Command::End);
        process.close_input();
        process.answer(time, "", Some).is_ok()
    }

    const fn left(&self) -> Option<Duration> {
        self.conditions.match_time
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        let hint = match fault.kind {
            FaultKind::Crash => "keep reading commands until END; its last lines may show why it stopped",
            FaultKind::Time => {
                "answer within INFO timeout_turn, which is in milliseconds; end each answer with a newline, and \
                 flush the output"
            }
            FaultKind::Flood => "print less: a few MESSAGE or DEBUG lines a move",
            FaultKind::Nonsense => {
                "print only the answer, a move as in 7,7, and none to INFO; other text goes after MESSAGE or \
                 DEBUG, or to standard error"
            }
            FaultKind::Deaf => "read the commands from standard input, a line at a time",
            FaultKind::Refusal => {
                "it must know this command and give INFO no answer; lines end in CR LF, so strip both"
            }
            FaultKind::Illegal => "keep track of both players' stones, and count x and y from 0",
        };
        Self { fault, hint }
    }
}

fn hinted(hint: &'static str) -> impl Fn(Fault) -> Failure {
    move |fault| Failure { fault, hint }
}

fn begin(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    program.process.send(&Command::Info(Info::Other("game_type".into(), "1".into())));
    program.choose(&Game::new(probe.terms), probe.left())?;
    Ok(())
}

fn turn(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    let mut game = Game::new(probe.terms);
    let center = probe.terms.size.center();
    // Four moves each are too few to end a game.
    for _ in 0..4 {
        let free = probe.terms.size.points().filter(|&point| game.board().is_free(point));
        let nearest = free.min_by_key(|point| point.distance(center)).unwrap_or(center);
        let _ = game.place(nearest.into());
        let _ = game.place(program.choose(&game, probe.left())?.into());
    }
    Ok(())
}

/// With one point free even a random player has only one answer, so a wrong one shows how it counts.
fn board(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    const FREE: Xy = Xy { x: 0, y: 2 };
    let size = probe.terms.size;
    // Pairs of stones laid like bricks make no row of three, and the colours differ by one stone at most.
    let stones = size.points().filter(|&point| Xy::of(point, size) != FREE);
    let (mut black, mut white): (Vec<Point>, Vec<Point>) = stones.partition(|&point| {
        let Xy { x, y } = Xy::of(point, size);
        (x / 2 + y) % 2 == 0
    });
    if black.len() < white.len() {
        std::mem::swap(&mut black, &mut white);
    }
    let mut game = Game::new(probe.terms);
    while let Some(point) = if game.moves().len().is_multiple_of(2) { black.pop() } else { white.pop() } {
        let _ = game.place(point.into());
    }
    let answer = program.ask_move(&game, probe.left())?;
    let Err(mut fault) = program.free_point(answer, &game) else { return Ok(()) };
    fault.message += &format!("; only {FREE} was free");
    let hint = match (answer.x, answer.y) {
        (2, 0) => EXCHANGED,
        (1, 3) => FROM_ONE,
        // Column -1 is the last one in some languages.
        (x, 2) if x == i32::from(size.lines()) => FROM_ONE,
        _ => {
            "after BOARD, read lines x,y,1 (its own stones) and x,y,2 (the opponent's) until DONE; count from 0"
        }
    };
    Err(Failure { fault, hint })
}

fn swap2(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    const HINT: &str = "answer no stones with three points on one line; three with SWAP, one point or two; and five \
                        with SWAP or one point";
    let mut game = Game::new(probe.terms);
    let middle = i32::from(probe.terms.size.lines() / 2);
    for offsets in [&[][..], &[(0, 0), (1, 0), (-2, 2)], &[(0, 1), (2, -2)]] {
        for point in offsets.iter().filter_map(|(x, y)| probe.terms.size.point(middle + x, middle + y)) {
            let _ = game.place(point.into());
        }
        program.swap2(&game, probe.left()).map_err(hinted(HINT))?;
    }
    Ok(())
}

fn about(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    let is_about = |reply: Reply| matches!(reply, Reply::About(_)).then_some(());
    program
        .ask(&Command::About, probe.left(), "a list of key=\"value\"", is_about)
        .map_err(hinted("other hosts expect one line such as: name=\"mybot\", version=\"1.0\""))
}

fn unknown(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    let failure =
        hinted("other hosts try optional commands such as RESTART: answer UNKNOWN, and keep reading");
    match program.ask(&"NOSUCHCOMMAND\r\n", probe.left(), "UNKNOWN", |_| None::<()>) {
        Err(fault) if fault.kind != FaultKind::Refusal => Err(failure(fault)),
        _ => program.choose(&Game::new(probe.terms), probe.left()).map(drop).map_err(failure),
    }
}

/// Its input stays open, since a program that waits for the end of that would pass by accident.
fn end(program: &mut Client, probe: &Probe) -> Result<(), Failure> {
    program.process.send(&Command::End);
    program.process.wait(EXIT_TIME + probe.conditions.margin).map(drop).ok_or_else(|| Failure {
        fault: program
            .process
            .fault(FaultKind::Time, format!("did not exit within {}s of END", Seconds(EXIT_TIME))),
        hint: "it ignores END: exit at once, and print nothing",
    })
}
