//! People and programs at one game: it carries out commands, asks for moves, and has every change saved.

use std::path::Path;
use std::time::{Duration, Instant};

use super::program::Pending;
use super::session::Action;
use super::{
    Answer, Command, ComputerPlayer, GameStore, PlayerKind, ProgramThread, Question, Refusal, Seat, Session,
    Strength,
};
use crate::message::play::{Forfeit, GameEvent, Rejection, Who};
use crate::referee::describe;
use crate::rules::explain::Explanation;
use crate::rules::{Color, Decision, Move, Point, Reason, Rule, Task};

/// How much of a running clock's time a crash can lose.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Something to tell the players.
#[derive(Debug)]
pub enum Notice {
    Event(GameEvent),
    /// The foul that was played, or refused.
    Foul(Box<Explanation>),
    /// The answer to `why`, which is shown in full.
    Ruling(Box<Explanation>),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Because(why) => Self::Event(GameEvent::Rejected { why }),
            Refusal::Forbidden(explanation) => Self::Foul(explanation),
        }
    }
}

/// What there is to say of an action that `who` has just taken.
fn notices(session: &Session, who: Who, action: Action) -> impl Iterator<Item = Notice> + use<> {
    let game = session.game();
    let consequence = match game.ending().filter(|ending| ending.reason == Reason::Forbidden) {
        Some(ending) => describe::explain_move(game, ending.move_number).map(Box::new).map(Notice::Foul),
        None if game.non_winning_row() == Some(game.moves().len()) => {
            describe::non_winning_row(game).map(|row| Notice::Event(GameEvent::RowDidNotWin { row }))
        }
        None => None,
    };
    action.event(who, session).map(Notice::Event).into_iter().chain(consequence)
}

pub struct Controller {
    session: Session,
    store: GameStore,
    /// A program's move, or on a person's turn a hint. It comes before the threads, so that it is stopped before they are joined.
    pending: Option<Pending>,
    arrived: Option<Result<Answer, Forfeit>>,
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

impl Controller {
    pub fn new(
        mut session: Session,
        store: GameStore,
        engine: Option<ProgramThread>,
    ) -> std::io::Result<Self> {
        let (computer, now) = (ProgramThread::start(ComputerPlayer::default())?, Instant::now());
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
        Ok(controller)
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

    /// The file that holds the game as it stands, and its index among the games there.
    pub fn saved_place(&self) -> Option<(&Path, usize)> {
        Some((self.store.path().filter(|_| self.save_fault.is_none())?, self.store.games_before()))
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
            return Err(Rejection::FlagFell.into());
        }
        let person = self.session.person().ok_or(Rejection::NoPerson);
        match command {
            Command::Move(next) => self.act(self.person_on_turn()?, Action::Move(next), now)?,
            Command::Choose(choice) => self.decide(Decision::Choose(choice), now)?,
            Command::Declare(count) => self.decide(Decision::Declare(count), now)?,
            Command::Offer(points) => self.offer(&points, now)?,
            Command::Withdraw(point) => {
                self.session.unpick(Some(point));
                self.changed(now);
            }
            Command::Undo if self.session.unpick(None) => self.changed(now),
            Command::Claim if !self.session.settings().is_person(self.session.seat(Color::White)) => {
                return Err(Rejection::OnlyWhiteClaims.into());
            }
            Command::Claim => self.act(self.session.seat(Color::White), Action::Claim, now)?,
            Command::Undo | Command::Redo => {
                let names = |actions: Vec<Action>| actions.into_iter().map(Action::name).collect();
                let event = match command {
                    Command::Undo => GameEvent::TookBack { actions: names(self.session.undo(now)?) },
                    _ => GameEvent::Redid { actions: names(self.session.redo(now)?) },
                };
                self.say(event);
                self.would_draw = false;
                self.changed(now);
            }
            Command::Resign | Command::Forfeit => {
                let reason = if command == Command::Resign { Reason::Resignation } else { Reason::Forfeit };
                self.session.lose(person?, reason, now)?;
                self.changed(now);
            }
            Command::Draw if self.session.draw_offer().is_none() => {
                let person = person?;
                self.session.offer_draw(person)?;
                if !self.session.settings().is_person(person.opponent()) {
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

    /// Saves the game for the last time. Returns it, where it is, and why it could not be saved if it could not.
    pub fn leave(mut self, now: Instant) -> (Session, GameStore, Option<String>) {
        self.save(now);
        (self.session, self.store, self.save_fault)
    }

    fn person_on_turn(&self) -> Result<Seat, Refusal> {
        let (seat, _) = self.session.turn();
        match self.session.waits_for() {
            Some(PlayerKind::Person) => Ok(seat),
            Some(_) => Err(Rejection::NotYourTurn { who: self.session.who(seat) }.into()),
            None => Err(Rejection::GameOver.into()),
        }
    }

    fn act(&mut self, seat: Seat, action: Action, now: Instant) -> Result<(), Refusal> {
        let who = self.session.who(seat);
        self.session.perform(seat, action.clone(), now)?;
        self.notices.extend(notices(&self.session, who, action));
        self.changed(now);
        Ok(())
    }

    fn decide(&mut self, decision: Decision, now: Instant) -> Result<(), Refusal> {
        self.act(self.person_on_turn()?, Action::Decision(decision), now)
    }

    fn offer(&mut self, points: &[Point], now: Instant) -> Result<(), Refusal> {
        self.person_on_turn()?;
        match self.session.pick(points)? {
            Some(offer) => self.decide(offer, now)?,
            None => self.changed(now),
        }
        Ok(())
    }

    fn answer_draw(&mut self, accepts: bool, now: Instant) -> Result<(), Refusal> {
        let offerer = self.session.draw_offer().ok_or(Rejection::NoDrawOffer)?;
        let who = self.session.who(offerer.opponent());
        self.session.answer_draw(accepts, now)?;
        self.say(if accepts { GameEvent::AcceptedDraw { who } } else { GameEvent::DeclinedDraw { who } });
        if accepts {
            self.changed(now);
        }
        Ok(())
    }

    fn explain(&self, point: Point) -> Result<Explanation, Refusal> {
        let (board, terms) = (self.session.game().board(), self.session.game().terms());
        if terms.rule != Rule::Renju {
            Err(Rejection::NoFouls { rule: terms.rule }.into())
        } else if !self.session.shows_fouls() {
            Err(Rejection::FoulsHidden.into())
        } else if board.is_free(point) {
            Ok(Explanation::new(board, point))
        } else {
            Err(Rejection::NotFree { point }.into())
        }
    }

    fn restart(&mut self, now: Instant) -> Result<(), Refusal> {
        if self.session.has_begun() {
            self.save(now);
            if self.save_fault.is_some() {
                return Err(Rejection::RestartWouldLoseGame.into());
            }
            self.store.next_game();
        }
        (self.session, self.would_draw) = (self.session.again(now), false);
        self.say(GameEvent::NewGame);
        self.changed(now);
        Ok(())
    }

    fn ask(&mut self, kind: PlayerKind, strength: Strength, now: Instant) {
        let question = Question::new(&self.session, strength, now);
        let engine = self.engine.as_ref().filter(|_| kind == PlayerKind::Engine);
        (self.pending, self.arrived) = (Some(engine.unwrap_or(&self.computer).ask(question)), None);
    }

    fn receive(&mut self, answer: Result<Answer, Forfeit>, now: Instant) {
        let (seat, task) = self.session.turn();
        if self.session.settings().is_person(seat) {
            return self.show_hint(answer.unwrap_or_default(), task);
        }
        let played = answer.and_then(|answer| {
            self.would_draw = answer.would_draw;
            answer.play(&mut self.session, now, |session, who, action| {
                self.notices.extend(notices(session, who, action))
            })
        });
        if let Err(why) = played {
            self.say(GameEvent::Forfeited { who: self.session.who(seat), why });
            // A program is asked only while the game goes on.
            let _ = self.session.lose(seat, Reason::Forfeit, now);
        }
        self.changed(now);
    }

    fn show_hint(&mut self, answer: Answer, task: Task) {
        let first = answer.moves.first().copied().filter(|_| !matches!(task, Task::Choose { .. }));
        self.hint = first.and_then(Move::point);
        self.say(match (answer.decision, first) {
            (Some(decision), _) => GameEvent::HintDecision { decision },
            (None, Some(next)) => GameEvent::HintMove { next },
            (None, None) => GameEvent::NoHint,
        });
    }

    fn say(&mut self, event: GameEvent) {
        self.notices.push(Notice::Event(event));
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
                self.say(GameEvent::NotSaved { why: fault.clone() });
            }
            self.save_fault = fault;
        }
        self.saved_at = now;
    }

    fn save_on_request(&mut self, path: Option<&Path>, overwrite: bool, now: Instant) -> Result<(), Refusal> {
        let record = self.session.record(now);
        match path {
            Some(path) => self.store.save_as(&record, path, overwrite)?,
            None => self.store.save(&record).map_err(|why| Rejection::NotSaved { why })?,
        }
        self.save_fault = None;
        self.notices
            .extend(self.store.path().map(|path| Notice::Event(GameEvent::Saved { path: path.into() })));
        Ok(())
    }
}
