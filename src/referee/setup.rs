//! Judging the stones that are on the board before move 1.

use super::Verdict;
use super::line::off_board;
use crate::record::{Code, Diagnostic, Record};
use crate::rules::{Board, Color, Game, Move, Rule};

/// Starts the verdict's game from the setup stones, and says whether they make a position to play from.
pub(super) fn place(record: &Record, verdict: &mut Verdict) -> bool {
    let terms = verdict.terms();
    let mut board = Board::new(terms.size);
    let mut faults = 0;
    let mut report = |fault: Diagnostic| {
        faults += 1;
        verdict.diagnostics.push(fault);
    };
    for stone in record.setup() {
        match stone.coord.on(terms.size) {
            Some(Move::Stone(point)) if board.put(point, stone.color) => {}
            Some(_) => {
                let fault = Diagnostic::error(Code::Occupied, format!("{} is set up twice", stone.coord));
                report(fault.help("list each point once").at(stone.span));
            }
            None => report(off_board(record, stone.coord, terms.size).at(stone.span)),
        }
    }
    let has_won = |color: Color| {
        board.stones().any(|(point, own)| own == color && board.wins_at(point, color, terms.rule))
    };
    let winners = Color::BOTH.map(has_won);
    if winners == [true; 2] {
        let fault = Diagnostic::error(Code::Position, "both Black and White have a winning row");
        report(fault.help("a game ends at the first five: remove the stones played after it"));
    } else if record.implied.grid
        && let Some(fault) = unreachable_counts(&board, winners, terms.rule)
    {
        report(fault);
    }
    verdict.game = Game::from_setup(terms, board);
    if record.implied.grid {
        verdict.game.claim_setup_overline();
    }
    faults == 0
}

/// Black starts and the players alternate, so the counts tell who moved last.
fn unreachable_counts(board: &Board, [black_won, white_won]: [bool; 2], rule: Rule) -> Option<Diagnostic> {
    let black = board.stones().filter(|&(_, color)| color == Color::Black).count();
    let white = board.stone_count() - black;
    let why = match black.checked_sub(white) {
        Some(0) if black_won => "Black has a winning row, so White has played after the end",
        Some(1) if white_won => "White has a winning row, so Black has played after the end",
        Some(0 | 1) => return None,
        _ => "Black moves first, so has as many stones as White or one more",
    };
    let message = format!("no game of {rule} reaches {black} Black stones and {white} White ones: {why}");
    Some(
        Diagnostic::error(Code::Position, message)
            .help("check the grid; X or 1 is Black, and O or 2 is White"),
    )
}
