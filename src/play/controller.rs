//! People and programs at one game: it carries out commands, asks for moves, and has every change saved.

use std::path::Path;
use std::time::{Duration, Instant};

use super::program::Pending;
use super::session::Action;
use super::{
    Answer, Command, PlayerKind, ProgramThread, Question, Refusal, Seat, Session, Strength, Task, wording,
};
use crate::record::Record;
use crate::referee::describe;
use crate::rules::explain::Explanation;
use crate::rules::{Color, Move, Point, Reason, Rule};

/// How much of a running clock's time a crash can lose.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Where games are saved.
pub trait GameStore {
    /// Saves the game in play, in place of its earlier state.
    fn save(&mut self, record: &Record) -> Result<(), String>;
    /// Saves it to this file, now and from now on.
    fn save_as(&mut self, record: &Record, path: &Path, overwrite: bool) -> Result<(), Refusal>;
    /// Leaves the game as it was last saved, and makes room for another.
    fn next_game(&mut self);
    /// The file that the game in play is in.
    fn path(&self) -> Option<&Path>;
}

/// Something to tell the players.
#[derive(Debug)]
pub enum Notice {
    Text(String),
    /// The foul that was played, or refused.
    Foul(Box<Explanation>),
    /// The answer to `why`, which is shown in full.
    Ruling(Box<Explanation>),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Because(why) => Self::Text(why),
            Refusal::Forbidden(explanation) => Self::Foul(explanation),
            Refusal::Exists(path) => {
                Self::Text(format!("{} exists: give another name, or play with --force.", path.display()))
            }
        }
    }
}

pub struct Controller<'a> {
    session: Session,
    store: &'a mut dyn GameStore,
    /// A program's move, or on a person's turn a hint. It comes before the thinkers, so is stopped before they are awaited.
    pending: Option<Pending>,
    arrived: Option<Result<Answer, String>>,
    computer: ProgramThread,
    engine: Option<ProgramThread>,
    would_draw: bool,
    hint: Option<Point>,
    notices: Vec<Notice>,
    changes: usize,
    saved_at: Instant,
    save_fault: Option<String>,
    /// The least time that a move is shown for, in a game of two programs with no clock.
    pub pace: Duration,
}

impl<'a> Controller<'a> {
    pub fn new(
        mut session: Session,
        store: &'a mut dyn GameStore,
        computer: ProgramThread,
        engine: Option<ProgramThread>,
        now: Instant,
    ) -> Self {
        session.start_clock(now);
        let mut controller = Self {
            session,
            store,
            pending: None,
            arrived: None,
            computer,
            engine,
            would_draw: false,
            hint: None,
            notices: Vec::new(),
            changes: 0,
            saved_at: now,
            save_fault: None,
            pace: Duration::ZERO,
        };
        controller.save(now);
        controller
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn hint(&self) -> Option<Point> {
        self.hint
    }

    /// How many times the game has changed.
    pub const fn changes(&self) -> usize {
        self.changes
    }

    /// Why the last save failed, if it did.
    pub fn save_fault(&self) -> Option<&str> {
        self.save_fault.as_deref()
    }

    /// What has happened since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether a program's move or a hint is still to come.
    pub fn is_busy(&self) -> bool {
        self.pending.is_some() || self.session.waits_for().is_some_and(|kind| kind != PlayerKind::Person)
    }

    /// Waits up to this long for a program. The next [`Self::tick`] uses its answer.
    pub fn wait(&mut self, timeout: Duration) {
        if self.arrived.is_none() {
            self.arrived = self.pending.as_ref().and_then(|pending| pending.wait(timeout));
        }
    }

    /// Lets time pass: a flag falls, a program is asked or answers, a running clock is saved.
    pub fn tick(&mut self, now: Instant) {
        if self.session.flag_falls(now) {
            self.changed(now);
        }
        let settings = self.session.settings();
        let has_clock = settings.clock.is_some();
        if has_clock || settings.seats(PlayerKind::Person) || self.session.thought(now) >= self.pace {
            self.wait(Duration::ZERO);
            if let Some(answer) = self.arrived.take() {
                self.pending = None;
                self.receive(answer, now);
            }
        }
        let is_program = !self.session.settings().is_person(self.session.seat(Color::White));
        if is_program && self.session.can_claim() {
            // It was just found to be claimable.
            let _ = self.act(self.session.seat(Color::White), Action::Claim, now);
        }
        if let Some(kind) = self.session.waits_for().filter(|&kind| kind != PlayerKind::Person)
            && self.pending.is_none()
        {
            self.ask(kind, self.session.settings().strength, now);
        }
        if has_clock && !self.session.is_over() && now >= self.saved_at + SAVE_EVERY {
            self.save(now);
        }
    }

    /// Carries out a person's command. Those that only change the view are left to the caller.
    pub fn execute(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        if self.session.flag_falls(now) {
            self.changed(now);
            return Err("Too late: the flag has fallen.".into());
        }
        let person = self.session.person().ok_or("No person plays in this game.");
        match command {
            Command::Move(next) => self.act(self.person_on_turn()?, Action::Move(next), now)?,
            Command::Choose(choice) => self.act(self.person_on_turn()?, Action::Choice(choice), now)?,
            Command::Claim if !self.session.settings().is_person(self.session.seat(Color::White)) => {
                return Err("Only White can claim a foul.".into());
            }
            Command::Claim => self.act(self.session.seat(Color::White), Action::Claim, now)?,
            Command::Undo | Command::Redo => {
                let (verb, actions) = match command {
                    Command::Undo => ("Took back", self.session.undo(now)?),
                    _ => ("Redid", self.session.redo(now)?),
                };
                self.say(format!("{verb} {}.", wording::actions(&actions)));
                self.would_draw = false;
                self.changed(now);
            }
            Command::Resign | Command::Forfeit => {
                let reason = if command == Command::Resign { Reason::Resignation } else { Reason::Forfeit };
                self.session.lose(person?, reason, now)?;
                self.changed(now);
            }
            Command::Draw if self.session.draw_offer().is_none() => {
                self.session.offer_draw(person?)?;
                if !self.session.settings().is_person(person?.opponent()) {
                    self.answer_draw(self.would_draw, now)?;
                }
            }
            Command::Draw | Command::Accept => self.answer_draw(true, now)?,
            Command::Decline => self.answer_draw(false, now)?,
            Command::Hint => {
                self.person_on_turn()?;
                let strength = Strength { level: Strength::TOP_LEVEL, ..self.session.settings().strength };
                self.ask(PlayerKind::Computer, strength, now);
            }
            Command::Why(point) => self.notices.push(Notice::Ruling(Box::new(self.explain(point)?))),
            Command::Save { path, overwrite } => self.save_on_request(path.as_deref(), overwrite, now)?,
            Command::Restart => self.restart(now)?,
            Command::Board | Command::Numbers | Command::Help | Command::Quit => {}
        }
        Ok(())
    }

    /// Saves the game for the last time, and gives it back.
    pub fn leave(mut self, now: Instant) -> (Session, Option<String>) {
        self.save(now);
        (self.session, self.save_fault)
    }

    fn person_on_turn(&self) -> Result<Seat, Refusal> {
        let (seat, _) = self.session.turn();
        match self.session.waits_for() {
            Some(PlayerKind::Person) => Ok(seat),
            Some(_) => Err(format!("Wait: it is the turn of {}.", self.session.who(seat)).into()),
            None => Err("The game is over.".into()),
        }
    }

    fn act(&mut self, seat: Seat, action: Action, now: Instant) -> Result<(), Refusal> {
        let who = self.session.who(seat);
        match action {
            Action::Move(next) => self.session.play(next, now),
            Action::Choice(choice) => self.session.choose(choice, now),
            Action::Claim => self.session.claim(now),
            Action::End(_, reason) => self.session.lose(seat, reason, now),
        }?;
        self.notices.extend(wording::report(&who, action).map(Notice::Text));
        let game = self.session.game();
        if let Some(ending) = game.ending().filter(|ending| ending.reason == Reason::Forbidden) {
            self.notices
                .extend(describe::explain_move(game, ending.move_number).map(Box::new).map(Notice::Foul));
        } else if game.non_winning_row() == Some(game.moves().len()) {
            self.notices.extend(describe::non_winning_row(game).map(|why| Notice::Text(format!("{why}."))));
        }
        self.changed(now);
        Ok(())
    }

    fn answer_draw(&mut self, accepts: bool, now: Instant) -> Result<(), Refusal> {
        let answerer = self.session.draw_offer().map(|seat| self.session.who(seat.opponent()));
        self.session.answer_draw(accepts, now)?;
        let verb = if accepts { "accepts" } else { "declines" };
        self.say(format!("{} {verb} the draw.", answerer.unwrap_or_default()));
        if accepts {
            self.changed(now);
        }
        Ok(())
    }

    fn explain(&self, point: Point) -> Result<Explanation, Refusal> {
        let (board, terms) = (self.session.game().board(), self.session.game().terms());
        if terms.rule != Rule::Renju {
            Err(format!("No point is forbidden under {}.", terms.rule).into())
        } else if !self.session.shows_fouls() {
            Err("In this game, spotting fouls is up to the players.".into())
        } else if board.is_free(point) {
            Ok(Explanation::new(board, point))
        } else {
            Err(format!("{point} is not a free point.").into())
        }
    }

    fn restart(&mut self, now: Instant) -> Result<(), Refusal> {
        if self.session.has_begun() {
            self.save(now);
            if self.save_fault.is_some() {
                return Err("A new game would lose this one: save it to another file first.".into());
            }
            self.store.next_game();
        }
        (self.session, self.would_draw) = (self.session.again(now), false);
        self.say("A new game.".into());
        self.changed(now);
        Ok(())
    }

    fn ask(&mut self, kind: PlayerKind, strength: Strength, now: Instant) {
        let (session, (seat, task)) = (&self.session, self.session.turn());
        let question = Question {
            game: session.game().clone(),
            task,
            opening_rule: session.settings().opening_rule,
            zone: session.zone(),
            strength,
            clock: session.settings().clock.zip(session.clock(seat, now)),
            stop: Default::default(),
        };
        let engine = self.engine.as_ref().filter(|_| kind == PlayerKind::Engine);
        (self.pending, self.arrived) = (Some(engine.unwrap_or(&self.computer).ask(question)), None);
    }

    fn receive(&mut self, answer: Result<Answer, String>, now: Instant) {
        let (seat, task) = self.session.turn();
        if self.session.settings().is_person(seat) {
            return self.show_hint(answer.unwrap_or_default(), task);
        }
        let carried_out = answer.map_err(Refusal::from).and_then(|answer| {
            self.would_draw = answer.would_draw;
            let actions = answer
                .choice
                .map(Action::Choice)
                .into_iter()
                .chain(answer.moves.into_iter().map(Action::Move));
            let before = self.changes;
            for action in actions {
                if self.session.turn().0 == seat && !self.session.is_over() {
                    self.act(seat, action, now)?;
                }
            }
            if self.changes == before { Err("it gave no move".into()) } else { Ok(()) }
        });
        if let Err(Refusal::Because(why)) = carried_out {
            self.say(format!("{} forfeits: {why}", self.session.who(seat)));
            if self.session.lose(seat, Reason::Forfeit, now).is_ok() {
                self.changed(now);
            }
        }
    }

    fn show_hint(&mut self, answer: Answer, task: Task) {
        let first = answer.moves.first().copied().filter(|_| !matches!(task, Task::Choose { .. }));
        self.hint = first.and_then(Move::point);
        let advice = answer.choice.map(|choice| choice.to_string()).or(first.map(|first| first.to_string()));
        self.say(advice.map_or("There is no hint.".into(), |advice| format!("Hint: {advice}.")));
    }

    fn say(&mut self, text: String) {
        self.notices.push(Notice::Text(text));
    }

    fn changed(&mut self, now: Instant) {
        (self.pending, self.arrived, self.hint) = (None, None, None);
        self.changes += 1;
        self.save(now);
    }

    fn save(&mut self, now: Instant) {
        // A game in which nothing has happened is not worth a file that nobody asked for.
        if self.session.has_begun() || self.store.path().is_some() {
            let fault = self.store.save(&self.session.record(now)).err();
            if let Some(fault) = fault.as_ref().filter(|_| fault != self.save_fault) {
                self.say(format!("Not saved: {fault}. The game goes on; try: save FILE"));
            }
            self.save_fault = fault;
        }
        self.saved_at = now;
    }

    fn save_on_request(&mut self, path: Option<&Path>, overwrite: bool, now: Instant) -> Result<(), Refusal> {
        let record = self.session.record(now);
        match path {
            Some(path) => self.store.save_as(&record, path, overwrite)?,
            None => self.store.save(&record).map_err(|fault| format!("Not saved: {fault}."))?,
        }
        self.save_fault = None;
        self.notices
            .extend(self.store.path().map(|path| Notice::Text(format!("Saved to {}.", path.display()))));
        Ok(())
    }
}
