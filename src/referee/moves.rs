//! Checking the moves of a record: the main line, then each variation.

use super::messages::{BoardExtent, RefereeError, RefereeHelp};
use super::{FoulPlayed, Verdict, describe, opening};
use crate::record::{Code, Coord, Diagnostic, Diagnostics, Node, Record, Step};
use crate::rules::{Color, Ending, Foul, Fouls, Game, IllegalMove, Move, OpeningRule, Reason, Size};

/// Plays a record's moves, and goes on after a bad one so that one run reports them all.
struct MoveChecker<'a> {
    record: &'a Record,
    game: &'a mut Game,
    opening_rule: Option<OpeningRule>,
    /// The first move that could not be played. After it our position differs from the players', so nothing is judged.
    first_illegal: Option<usize>,
    /// The longest line that a game can have: a pass for every stone, and two to end it.
    max_moves: usize,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> MoveChecker<'a> {
    fn new(record: &'a Record, game: &'a mut Game, setup_is_valid: bool) -> Self {
        Self {
            record,
            opening_rule: if record.setup().is_empty() { record.stated().opening_rule } else { None },
            first_illegal: (!setup_is_valid).then_some(0),
            max_moves: 2 * game.terms().size.area() + 2,
            diagnostics: Vec::new(),
            game,
        }
    }

    /// Adds exactly one move to the game.
    #[inline(always)]
    fn play(&mut self, node: Node) -> Option<Foul> {
        let in_turn = self.record.stated_color(node).is_none_or(|color| color == self.game.turn());
        if in_turn
            && self.first_illegal.is_none()
            && let Some(next) = self.record.coord(node).on(self.game.terms().size)
            && let Ok(foul) = self.game.play(next)
        {
            if let Some(rule) = self.opening_rule {
                self.check_opening(node, next, rule);
            }
            return foul;
        }
        self.play_unjudged(node, in_turn);
        None
    }

    /// Plays on through `first_stones`, the main line's start, until one needs a check. Returns the number played.
    fn play_quiet(&mut self, first_stones: &[Move]) -> usize {
        match first_stones.get(self.game.moves().len()..) {
            Some(stones @ [_, ..]) if self.first_illegal.is_none() && self.opening_rule.is_none() => {
                self.game.play_quiet(stones)
            }
            _ => 0,
        }
    }

    #[cold]
    fn play_unjudged(&mut self, node: Node, in_turn: bool) {
        let number = self.game.moves().len() + 1;
        let turn = self.game.turn();
        let size = self.game.terms().size;
        let coord = self.record.coord(node);
        if number > self.max_moves {
            if number == self.max_moves + 1 {
                let message = RefereeError::TooManyMoves { size, max_moves: self.max_moves };
                let error = Diagnostic::error(Code::Limit, message).help(RefereeHelp::SeparateGames);
                self.report(node, number, error);
            }
            return self.skip(number);
        }
        if let Some(ending) = self.game.ending().filter(|ending| ending.move_number + 1 == number) {
            self.report(node, number, self.after_end(ending));
        }
        if !in_turn {
            // One missing move puts all the rest out of turn, so only the first of them is reported.
            let earlier = self.record.parent(node).and_then(|parent| self.record.stated_color(parent));
            if earlier != Some(turn) || number == 1 {
                let message = RefereeError::WrongColor { point: coord.to_string(), color: turn.opponent() };
                let help = match (number, turn) {
                    (1, Color::Black) => RefereeHelp::AddMoveOrSwapColors,
                    _ => RefereeHelp::AddMissingMove { color: turn },
                };
                self.report(node, number, Diagnostic::error(Code::WrongColor, message).help(help));
            }
            self.first_illegal.get_or_insert(number);
        }
        let diagnostic = match coord.on(size).map(|next| self.game.place(next)) {
            Some(Ok(())) => return,
            Some(Err(refusal)) => occupied(refusal, self.record),
            None => off_board(self.record, coord, size),
        };
        self.report(node, number, diagnostic);
        self.skip(number);
    }

    fn skip(&mut self, number: usize) {
        self.first_illegal.get_or_insert(number);
        // A pass can always be placed.
        let _ = self.game.place(Move::Pass);
    }

    fn take_back(&mut self) {
        let number = self.game.moves().len();
        self.first_illegal.take_if(|&mut at| at == number);
        self.game.undo();
    }

    fn after_end(&self, ending: Ending) -> Diagnostic {
        let row: Vec<_> = self.game.winning_row().collect();
        let message =
            RefereeError::AfterEnd { result: describe::ending(self.game, ending, &row).into_owned() };
        let remove = match ending.move_number {
            0 => RefereeHelp::RemoveAllMoves,
            last => RefereeHelp::RemoveMovesAfter { last },
        };
        let help = match (ending.reason, self.game.terms().fouls) {
            (Reason::Five, Fouls::Claim) => return Diagnostic::warning(Code::AfterEnd, message).help(remove),
            (Reason::Forbidden, _) => RefereeHelp::RemoveOrClaimFouls { remove: remove.into() },
            (Reason::Five, _) if row.len() > 5 => RefereeHelp::RemoveOrStandardRule { remove: remove.into() },
            _ => remove,
        };
        Diagnostic::error(Code::AfterEnd, message).help(help)
    }

    #[inline(never)]
    fn check_opening(&mut self, node: Node, played: Move, rule: OpeningRule) {
        let number = self.game.moves().len();
        let size = self.game.terms().size;
        if let Some(zone) = rule.zone(number)
            && let Some(error) = opening::outside_zone(played, number, zone, rule, size)
        {
            self.report(node, number, error);
        }
        if self.record.has_notes() {
            for diagnostic in opening::check_notes(self.record, node, number, rule, size) {
                self.report(node, number, diagnostic);
            }
            if number == 1 && !self.record.starts_variation(node) {
                let before = opening::check_notes(self.record, Node::ROOT, 0, rule, size);
                self.diagnostics
                    .extend(before.into_iter().map(|diagnostic| diagnostic.at(self.record.span(node))));
            }
        }
    }

    fn report(&mut self, node: Node, number: usize, diagnostic: Diagnostic) {
        self.diagnostics
            .push(diagnostic.at(self.record.span(node)).about_move(number, self.game.terms().first));
    }
}

fn occupied(illegal: IllegalMove, record: &Record) -> Diagnostic {
    let help = match illegal {
        IllegalMove::Occupied { since: Some(1), .. } if !record.has_variations() => {
            RefereeHelp::FreePointOrSeparateGames
        }
        _ => RefereeHelp::FreePointOrRemoveMove,
    };
    Diagnostic::error(Code::Occupied, RefereeError::Illegal { illegal }).help(help)
}

/// The error for a stone off the board, with the likeliest fix.
pub(super) fn off_board(record: &Record, coord: Coord, size: Size) -> Diagnostic {
    let setup = record.setup().iter().map(|stone| stone.coord);
    let moves = record.main_line().map(|node| record.coord(node));
    // A hundred stones are enough to show the board's size, and few enough to go through for every error.
    let stones = setup.chain(moves).take(100).chain([coord]).filter(|stone| stone.on(Size::MAX).is_some());
    let needed = stones.map(|stone| stone.column().max(stone.row()) + 1).max().unwrap_or(0);
    let extent = BoardExtent::from(size);
    let help = if coord.on(Size::MAX).is_some() {
        let lines = [15, 19, 20].into_iter().find(|&usual| usual >= needed).unwrap_or(needed);
        let edge = i32::from(size.lines());
        if coord.column() == edge && coord.row() < edge {
            RefereeHelp::TrySizeOrSkipI { lines, extent }
        } else {
            RefereeHelp::TrySize { lines, extent }
        }
    } else if coord.column() == -1 || coord.row() == -1 {
        RefereeHelp::TryOrigin { extent }
    } else if coord.row() < 0 {
        RefereeHelp::GiveSize
    } else {
        RefereeHelp::StayOnBoard { extent }
    };
    Diagnostic::error(Code::OffBoard, RefereeError::OffBoard { point: coord.to_string(), size }).help(help)
}

pub(super) fn check_main_line(
    record: &Record,
    first_stones: &[Move],
    verdict: &mut Verdict,
    setup_is_valid: bool,
) {
    let mut checker = MoveChecker::new(record, &mut verdict.game, setup_is_valid);
    let mut node = Node::ROOT;
    loop {
        node = node.later(checker.play_quiet(first_stones));
        let Some(next) = record.first_child(node) else { break };
        node = next;
        if let Some(kind) = checker.play(node)
            && let Some(&Move::Stone(point)) = checker.game.moves().last()
        {
            verdict.fouls.push(FoulPlayed {
                move_number: checker.game.moves().len(),
                point,
                kind,
                lapsed: false,
            });
        }
        if checker.game.moves().len() > checker.max_moves {
            break;
        }
    }
    let followed = checker.game.moves().len();
    let ended_at = checker.game.ending().map(|ending| ending.move_number);
    let not_followed = std::iter::successors(record.first_child(node), |&node| record.first_child(node));
    verdict.moves = followed + not_followed.count();
    verdict.placed_moves = checker.first_illegal.map_or(followed, |at| at.saturating_sub(1));
    verdict.legal_moves = verdict.placed_moves.min(ended_at.unwrap_or(followed));
    for diagnostic in checker.diagnostics {
        verdict.diagnostics.push(diagnostic);
    }
    match ended_at {
        // Stones played after the end may have lengthened the row.
        Some(last) if last < followed => verdict.row.extend(verdict.game.at(last).winning_row()),
        // On nested iterators, `for_each` is far quicker than `extend`.
        Some(_) => verdict.game.winning_row().for_each(|point| verdict.row.push(point)),
        None => {}
    }
}

pub(super) fn check_variations(
    record: &Record,
    mut start: Game,
    setup_is_valid: bool,
    diagnostics: &mut Diagnostics,
) {
    let mut checker = MoveChecker::new(record, &mut start, setup_is_valid);
    // The walk goes down the main line first, and every later move is in the variation most recently begun.
    let mut variation = 0;
    for step in record.walk() {
        match step {
            Step::Enter(node) => {
                variation += usize::from(record.starts_variation(node));
                checker.play(node);
                if variation == 0 {
                    // The main line's diagnostics have been reported already.
                    checker.diagnostics.clear();
                }
                for diagnostic in checker.diagnostics.drain(..) {
                    diagnostics.push(diagnostic.in_variation(variation));
                }
            }
            Step::Leave(_) => checker.take_back(),
        }
    }
}

/// The game at any node of a judged record, with a pass for each move that could not be played.
pub(crate) fn game_at(record: &Record, verdict: &Verdict, node: Node) -> Game {
    let mut game = verdict.followed().at(0);
    let mut checker = MoveChecker::new(record, &mut game, true);
    for node in record.path_to(node).into_iter().skip(1) {
        checker.play(node);
    }
    game
}

/// Gives `visit` the game at the root and at every move, depth first, as [`game_at`] would.
pub(crate) fn visit_positions(record: &Record, verdict: &Verdict, mut visit: impl FnMut(Node, &Game)) {
    let mut game = verdict.followed().at(0);
    visit(Node::ROOT, &game);
    let mut checker = MoveChecker::new(record, &mut game, true);
    for step in record.walk() {
        match step {
            Step::Enter(node) => {
                checker.play(node);
                checker.diagnostics.clear();
                visit(node, checker.game);
            }
            Step::Leave(_) => checker.take_back(),
        }
    }
}
