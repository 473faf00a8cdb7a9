//! Goes through a game move by move, and finds the mistakes.

use super::defence::{self, Defence};
use super::finding::Mistake;
use super::positions::{self, AnalyzedPosition, Analyzer, block, faces_four, fives};
use super::{Finding, ReviewLimits};
use crate::referee::FoulPlayed;
use crate::rules::{Color, Fouls, Outcome};
use crate::search::{Answer, Threats};

/// No opening rule reaches past this move.
pub(super) const OPENING_MOVES: usize = 5;
/// A move is doubtful if it takes this much off the expected result.
const DOUBTFUL_DROP: f64 = 0.25;
/// Above this expected result, the evaluation takes a game for won.
const WON_CHANCE: f64 = 0.95;
/// A player may be expected to see a win by fours of this many moves.
const SHORT_WIN: usize = 7;

pub(super) struct MistakeFinder<'a> {
    positions: &'a [AnalyzedPosition],
    fouls: &'a [FoulPlayed],
    analyzer: Analyzer<'a>,
    findings: Vec<Finding>,
    /// Who has had a forced win and is not known to have lost it. The opponent's moves are then not blamed.
    winning: Option<Color>,
    /// The finding at which that last changed.
    turning_point: Option<usize>,
}

impl<'a> MistakeFinder<'a> {
    pub fn new(positions: &'a [AnalyzedPosition], fouls: &'a [FoulPlayed], limits: &'a ReviewLimits) -> Self {
        let analyzer = Analyzer::new(limits);
        Self { positions, fouls, analyzer, findings: Vec::new(), winning: None, turning_point: None }
    }

    /// Looks at the move with this number. The moves must come in order.
    pub fn review_move(&mut self, number: usize) {
        let (before, after) = (&self.positions[number - 1], &self.positions[number]);
        let (mover, earlier_findings) = (before.game.turn(), self.findings.len());
        if after.game.ending().is_some_and(|ending| ending.outcome == Outcome::Win(mover)) {
            return;
        }
        if before.search.is_win() {
            self.winning = Some(mover);
            self.look_for_missed_win(number);
        } else if before.search.answer == Answer::None
            && before.chance(mover) < WON_CHANCE
            && !faces_four(&before.game)
        {
            // A win that was given up for a quiet move is gone.
            self.winning.take_if(|&mut winning| winning == mover);
        }
        if let Some(&foul) = self.fouls.iter().find(|foul| foul.move_number == number) {
            let was_forced = faces_four(&before.game) && block(&before.game).is_none();
            let needs_claim = before.game.terms().fouls == Fouls::Claim;
            self.add_finding(
                number,
                Mistake::Foul { kind: foul.kind, lapsed: foul.lapsed, needs_claim, was_forced },
            );
            if !foul.lapsed {
                return self.set_winning(mover.opponent());
            }
        }
        if after.search.is_win() {
            self.explain_loss(number);
        } else if self.winning.is_none() && self.findings.len() == earlier_findings && number > OPENING_MOVES
        {
            self.look_for_doubtful_move(number);
        }
    }

    /// The findings, and the index of the turning point. Failing a proved one, it is the most doubtful move.
    pub fn finish(self) -> (Vec<Finding>, Option<usize>) {
        let drops = self.findings.iter().enumerate().filter_map(|(index, finding)| match finding.mistake {
            Mistake::Doubtful { before, after, .. } => Some((before - after, index)),
            _ => None,
        });
        let most_doubtful = drops.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index);
        (self.findings, self.turning_point.or(most_doubtful))
    }

    fn add_finding(&mut self, number: usize, mistake: Mistake) {
        let played = self.positions[number].game.moves()[number - 1];
        self.findings.push(Finding {
            number,
            color: self.positions[number - 1].game.turn(),
            played,
            mistake,
        });
    }

    /// Records that the last finding gave this colour a won game.
    fn set_winning(&mut self, color: Color) {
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
            (Some(five), _) => self.add_finding(number, Mistake::MissedFive { five }),
            (None, Some(escape)) => {
                self.add_finding(number, Mistake::MissedWin { win: before.search.clone(), escape })
            }
            (None, None) if self.delayed_win(number) => {
                self.add_finding(number, Mistake::DelayedWin { win: before.search.clone() })
            }
            (None, None) => {}
        }
        if let Some(is_proved) = is_proved {
            self.winning = None;
            self.turning_point = is_proved.then(|| self.findings.len() - 1).or(self.turning_point);
        }
    }

    /// Whether a move that is no four passed up a short win by fours, and the game then outlasted that win.
    fn delayed_win(&self, number: usize) -> bool {
        let win = &self.positions[number - 1].search;
        win.threats == Threats::Fours
            && win.line().len() <= SHORT_WIN
            && !faces_four(&self.positions[number].game)
            && self
                .positions
                .get(number - 1 + win.line().len())
                .is_some_and(|later| later.game.ending().is_none())
    }

    /// How the opponent escapes the win after a move, if it seems to. The line is empty where it needs no defence.
    fn escape(&mut self, number: usize) -> Option<Defence> {
        let position = &self.positions[number];
        if position.search.is_win() || position.game.ending().is_some() {
            return Some(Defence { line: Vec::new(), is_proved: true });
        }
        let attacker = position.game.turn().opponent();
        let needed_threes = self.positions[number - 1].search.threats != Threats::Fours;
        if needed_threes && position.chance(attacker) > WON_CHANCE {
            // Another way to win, perhaps by quiet moves, is no mistake.
            return None;
        }
        let reply = self.positions.get(number + 1).and_then(|next| next.game.moves()[number].point());
        let best = position.choice.map(|choice| choice.point);
        let tries = best.into_iter().chain(reply.filter(|&reply| Some(reply) != best));
        let defences: Vec<Defence> =
            tries.filter_map(|point| defence::try_move(&mut self.analyzer, position, point, 1)).collect();
        defences.into_iter().min_by_key(|defence| !defence.is_proved)
    }

    /// Explains a move after which the opponent has a forced win.
    fn explain_loss(&mut self, number: usize) {
        let (before, after) = (&self.positions[number - 1], &self.positions[number]);
        let (winner, win) = (after.game.turn(), after.search.clone());
        let mut possible_defence = None;
        let mistake = if let [five] = *win.line()
            && let Some(block) = block(&before.game)
        {
            Mistake::UnblockedFour { five, block }
        } else if self.winning == Some(winner) {
            return;
        } else if before.search.is_win() {
            Mistake::LosingMove { win, defence: Vec::new() }
        } else {
            match defence::find(&mut self.analyzer, before, after.game.moves()[number - 1], win.line()) {
                Some(Defence { line, is_proved: true }) => Mistake::LosingMove { win, defence: line },
                unproved => {
                    possible_defence = unproved;
                    Mistake::LostPosition { win }
                }
            }
        };
        self.add_finding(number, mistake);
        self.set_winning(winner);
        if let Some(Defence { line, .. }) = possible_defence {
            self.add_finding(number, Mistake::PossibleDefence { line });
        }
    }

    fn look_for_doubtful_move(&mut self, number: usize) {
        let (position, next) = (&self.positions[number - 1], &self.positions[number]);
        let mover = position.game.turn();
        let after = next.chance(mover);
        if let Some(better) = position.choice.map(|choice| choice.point)
            && position.chance(mover) - after >= DOUBTFUL_DROP
            // A drop is often just the horizon effect, so the better move is searched to the same depth.
            && let Some(other) = positions::after(&position.game, better)
            && let before = self.analyzer.analyze(other).chance(mover)
            && before - after >= DOUBTFUL_DROP
            && next.game.moves()[number - 1] != better.into()
        {
            self.add_finding(number, Mistake::Doubtful { better, before, after });
        }
    }
}
