//! Bringing the engine's own board to the position that it is asked about.

use std::time::Duration;

use super::{GomocupClient, stones_of};
use crate::app::program::{Fault, FaultKind};
use crate::app::protocol::gomocup::{Command, Xy};
use crate::rules::{Game, Move};

/// How long to wait for the answer to `TAKEBACK` or `RESTART`. Some engines ignore a command that they do not know.
const OPTIONAL_COMMAND_TIME: Duration = Duration::from_secs(1);

/// What is on the engine's own board.
pub(super) enum EngineBoard {
    Empty,
    /// The engine played this game's last move.
    Game(Box<Game>),
    Unknown,
}

impl GomocupClient {
    /// Prepares the engine's board as Piskvork does, and returns the command that then asks for a move.
    pub(super) fn move_request(&mut self, game: &Game) -> Result<Command, Fault> {
        let size = game.terms().size;
        if let EngineBoard::Game(known) = &self.board
            && let Some((surplus, last)) = way_to_turn(known, game)
            && self.take_back(&surplus)?
        {
            return Ok(Command::Turn(last));
        }
        self.clear_board()?;
        Ok(match (game.moves(), game.board().stone_count()) {
            ([], 0) => Command::Begin,
            (&[Move::Stone(point)], 1) => Command::Turn(Xy::of(point, size)),
            _ => Command::Board(stones_of(game)),
        })
    }

    /// Sends a command that an engine need not know. Returns whether the engine obeyed, or `None` if it is no longer
    /// clear what the engine is doing.
    fn try_optional(&mut self, command: &Command) -> Option<bool> {
        self.pause_after_answer();
        self.send(command);
        match self.expect_ok(OPTIONAL_COMMAND_TIME) {
            Ok(()) => Some(true),
            Err(fault) if fault.kind == FaultKind::Refusal => Some(false),
            Err(_) => None,
        }
    }

    /// Empties the engine's board, which `BOARD` does not do in many engines. If `RESTART` fails, the engine is started anew.
    pub(super) fn clear_board(&mut self) -> Result<(), Fault> {
        if matches!(self.board, EngineBoard::Empty) {
            return Ok(());
        }
        self.board = EngineBoard::Unknown;
        if self.knows_restart && self.try_optional(&Command::Restart) == Some(true) {
            self.begin_game();
            return Ok(());
        }
        self.knows_restart = false;
        self.start_anew()
    }

    /// Takes these stones back, the newest first. Returns whether the engine has done so.
    fn take_back(&mut self, stones: &[Xy]) -> Result<bool, Fault> {
        for &xy in stones.iter().rev() {
            if !self.knows_takeback {
                return Ok(false);
            }
            let obeyed = self.try_optional(&Command::Takeback(xy));
            if obeyed != Some(true) {
                self.knows_takeback = false;
                if obeyed.is_none() {
                    self.start_anew()?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The stones to take back from the game that the engine knows, and the opponent's move that then gives `game`.
fn way_to_turn(known: &Game, game: &Game) -> Option<(Vec<Xy>, Xy)> {
    // To an engine, a stone is its own or its opponent's. So it cannot change colours.
    let has_same_color = known.turn() != game.turn();
    let has_same_start = known.terms() == game.terms() && known.at(0).board() == game.at(0).board();
    if !has_same_color || !has_same_start {
        return None;
    }
    let xy = |played: &Move| played.point().map(|point| Xy::of(point, game.terms().size));
    let (last, earlier) = game.moves().split_last()?;
    let surplus = known.moves().strip_prefix(earlier)?.iter().map(xy).collect::<Option<Vec<Xy>>>()?;
    Some((surplus, xy(last)?))
}
