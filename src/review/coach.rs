//! Going through a game move by move, and saying what went wrong.

use super::defence::{self, Defence};
use super::finding::Lesson;
use super::survey::{self, Analyst, Position, block, faces_four, fives};
use super::{Effort, Finding, OPENING_MOVES};
use crate::referee::FoulPlayed;
use crate::rules::{Color, Fouls, Outcome};
use crate::search::{Answer, Threats};

/// A move is doubtful if it takes this much off the expected result.
const DOUBTFUL: f64 = 0.25;
/// Above this expected result, the evaluation takes a game for won.
const AS_GOOD_AS_WON: f64 = 0.95;
/// A player may be expected to see a win by fours of this many moves.
const SHORT_WIN: usize = 7;

pub(super) struct Coach<'a> {
    positions: &'a [Position],
    fouls: &'a [FoulPlayed],
    analyst: Analyst<'a>,
    findings: Vec<Finding>,
    /// Who has had a forced win and not been seen to let it go. The other's moves are then past blame.
    winning: Option<Color>,
    /// The finding at which that last changed.
    turning_point: Option<usize>,
}

impl<'a> Coach<'a> {
    pub fn new(positions: &'a [Position], fouls: &'a [FoulPlayed], effort: &'a Effort) -> Self {
        let analyst = Analyst::new(effort);
        Self { positions, fouls, analyst, findings: Vec::new(), winning: None, turning_point: None }
    }

    /// Looks at the move with this number. The moves must come in order.
    pub fn consider(&mut self, number: usize) {
        let (before, after) = (&self.positions[number - 1], &self.positions[number]);
        let (mover, noted) = (before.game.turn(), self.findings.len());
        if after.game.ending().is_some_and(|ending| ending.outcome == Outcome::Win(mover)) {
            return;
        }
        if before.search.is_win() {
            self.winning = Some(mover);
            self.look_for_missed_win(number);
        } else if before.search.answer == Answer::None
            && before.chance(mover) < AS_GOOD_AS_WON
            && !faces_four(&before.game)
        {
            // A win that was given up for a quiet move has come to nothing.
            self.winning.take_if(|&mut winning| winning == mover);
        }
        if let Some(&foul) = self.fouls.iter().find(|foul| foul.move_number == number) {
            let was_cornered = faces_four(&before.game) && block(&before.game).is_none();
            let needs_claim = before.game.terms().fouls == Fouls::Claim;
            self.note(
                number,
                Lesson::Foul { kind: foul.kind, lapsed: foul.lapsed, needs_claim, was_cornered },
            );
            if !foul.lapsed {
                return self.hand_over(mover.opponent());
            }
        }
        if after.search.is_win() {
            self.explain_loss(number);
        } else if self.winning.is_none() && self.findings.len() == noted && number > OPENING_MOVES {
            self.give_opinion(number);
        }
    }

    /// The findings, and the index of the turning point. Failing a proved one, it is the most doubtful move.
    pub fn conclude(self) -> (Vec<Finding>, Option<usize>) {
        let drops = self.findings.iter().enumerate().filter_map(|(index, finding)| match finding.lesson {
            Lesson::Doubtful { before, after, .. } => Some((before - after, index)),
            _ => None,
        });
        let most_doubtful = drops.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index);
        (self.findings, self.turning_point.or(most_doubtful))
    }

    fn note(&mut self, number: usize, lesson: Lesson) {
        let played = self.positions[number].game.moves()[number - 1];
        self.findings.push(Finding { number, color: self.positions[number - 1].game.turn(), played, lesson });
    }

    /// Takes note that the last finding has put the win in a colour's hands.
    fn hand_over(&mut self, color: Color) {
        if self.winning.replace(color) != Some(color) {
            self.turning_point = self.findings.len().checked_sub(1);
        }
    }

    fn look_for_missed_win(&mut self, number: usize) {
        let (before, after) = (&self.positions[number - 1], &self.positions[number]);
        let five = fives(&before.game, before.game.turn()).next();
        let followed_line = after.game.moves()[number - 1].point() == before.search.line().first().copied();
        let escape = if followed_line { None } else { self.escape(number) };
        let is_proved = escape.as_ref().map(|escape| escape.is_proved);
        match (five, escape) {
            (Some(five), _) => self.note(number, Lesson::MissedFive { five }),
            (None, Some(escape)) => {
                self.note(number, Lesson::MissedWin { win: before.search.clone(), escape })
            }
            (None, None) if self.dawdled(number) => {
                self.note(number, Lesson::DelayedWin { win: before.search.clone() })
            }
            (None, None) => {}
        }
        if let Some(is_proved) = is_proved {
            self.winning = None;
            self.turning_point = is_proved.then(|| self.findings.len() - 1).or(self.turning_point);
        }
    }

    /// Whether a move that is no four passed up a short win by fours, and the game then outlasted that win.
    fn dawdled(&self, number: usize) -> bool {
        let win = &self.positions[number - 1].search;
        win.threats == Threats::Fours
            && win.line().len() <= SHORT_WIN
            && !faces_four(&self.positions[number].game)
            && self
                .positions
                .get(number - 1 + win.line().len())
                .is_some_and(|later| later.game.ending().is_none())
    }

    /// How the opponent gets away after a move, if it seems to. The line is empty where it needs no defence.
    fn escape(&mut self, number: usize) -> Option<Defence> {
        let position = &self.positions[number];
        if position.search.is_win() || position.game.ending().is_some() {
            return Some(Defence { line: Vec::new(), is_proved: true });
        }
        let attacker = position.game.turn().opponent();
        let needed_threes = self.positions[number - 1].search.threats != Threats::Fours;
        if needed_threes && position.chance(attacker) > AS_GOOD_AS_WON {
            // Another way to win, perhaps by quiet moves, is no mistake.
            return None;
        }
        let reply = self.positions.get(number + 1).and_then(|next| next.game.moves()[number].point());
        let best = position.choice.map(|choice| choice.point);
        let tries = best.into_iter().chain(reply.filter(|&reply| Some(reply) != best));
        let defences: Vec<Defence> =
            tries.filter_map(|point| defence::test(&mut self.analyst, position, point, 1)).collect();
        defences.into_iter().min_by_key(|defence| !defence.is_proved)
    }

    /// Explains a move after which the opponent has a forced win.
    fn explain_loss(&mut self, number: usize) {
        let (before, after) = (&self.positions[number - 1], &self.positions[number]);
        let (winner, win) = (after.game.turn(), after.search.clone());
        let mut hope = None;
        let lesson = if let [five] = *win.line()
            && let Some(block) = block(&before.game)
        {
            Lesson::UnblockedFour { five, block }
        } else if self.winning == Some(winner) {
            return;
        } else if before.search.is_win() {
            Lesson::LosingMove { win, defence: Vec::new() }
        } else {
            match defence::find(&mut self.analyst, before, after.game.moves()[number - 1], win.line()) {
                Some(Defence { line, is_proved: true }) => Lesson::LosingMove { win, defence: line },
                unproved => {
                    hope = unproved;
                    Lesson::LostPosition { win }
                }
            }
        };
        self.note(number, lesson);
        self.hand_over(winner);
        if let Some(Defence { line, .. }) = hope {
            self.note(number, Lesson::PossibleDefence { line });
        }
    }

    fn give_opinion(&mut self, number: usize) {
        let (position, next) = (&self.positions[number - 1], &self.positions[number]);
        let mover = position.game.turn();
        let after = next.chance(mover);
        if let Some(better) = position.choice.map(|choice| choice.point)
            && position.chance(mover) - after >= DOUBTFUL
            // Much that looks like a drop is only seeing one move further, so the better move gets the same look.
            && let Some(other) = survey::after(&position.game, better)
            && let before = self.analyst.look_at(other).chance(mover)
            && before - after >= DOUBTFUL
            && next.game.moves()[number - 1] != better.into()
        {
            self.note(number, Lesson::Doubtful { better, before, after });
        }
    }
}
