//! A game in progress: turns, legal moves and endings.

use super::{Board, Color, Direction, Ending, Foul, Fouls, Move, Outcome, Point, Reason, Size, Terms};

/// A move that cannot be played. A forbidden move can be played: it loses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point has a stone.
    Occupied {
        /// The point.
        point: Point,
        /// The move that put the stone there; `None` for a setup stone.
        since: Option<usize>,
    },
    /// The point is not on the board.
    OffBoard {
        /// The point.
        point: Point,
        /// The board.
        size: Size,
    },
    /// The game is over.
    AfterEnd(Ending),
}

/// A board, the moves that led to it, and how the game ended.
#[derive(Clone, Debug)]
pub struct Game {
    terms: Terms,
    board: Board,
    moves: Vec<Move>,
    /// Black's forbidden moves, by move number.
    fouls: Vec<(usize, Foul)>,
    ending: Option<Ending>,
    /// How many moves had been played when the game ended. After a late claim, this is past the foul's move.
    ended_after: usize,
    /// A stone of the winning row, its colour, and the way that the row runs.
    winning_stone: Option<(Point, Color, Direction)>,
    /// The first legal move that made five or more in a row and did not win.
    non_winning_row: Option<usize>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(terms: Terms) -> Self {
        let board = Board::new(terms.size);
        Self {
            terms,
            board,
            moves: Vec::new(),
            fouls: Vec::new(),
            ending: None,
            ended_after: 0,
            winning_stone: None,
            non_winning_row: None,
        }
    }

    /// A game from setup stones, whose board decides the size. It is already over if they hold a winning row or fill the board.
    pub fn from_setup(terms: Terms, setup: Board) -> Self {
        let mut game = Self::new(Terms { size: setup.size(), ..terms });
        game.board = setup;
        game.winning_stone = game.board.stones().find_map(|(point, color)| {
            Some((point, color, game.board.winning_direction(point, color, terms.rule)?))
        });
        if let Some((_, color, _)) = game.winning_stone {
            game.end(Outcome::Win(color), Reason::Five, 0);
        } else if game.board.is_full() {
            game.end(Outcome::Draw, Reason::FullBoard, 0);
        }
        game
    }

    /// Starts again on an empty board, keeping the memory.
    pub(crate) fn restart(&mut self, terms: Terms) {
        self.terms = terms;
        self.board = Board::new(terms.size);
        self.moves.clear();
        self.fouls.clear();
        self.ending = None;
        self.winning_stone = None;
        self.non_winning_row = None;
    }

    /// The terms it is played on.
    pub const fn terms(&self) -> Terms {
        self.terms
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Color {
        self.terms.first.after(self.moves.len())
    }

    /// How the game ended, if it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The stones of the row that won; none unless the game ended by a five.
    pub fn winning_row(&self) -> impl Iterator<Item = Point> {
        self.winning_stone
            .into_iter()
            .flat_map(|(point, color, direction)| self.board.row(point, color, direction))
    }

    /// The first move that made an overline or a blocked five which did not win under this rule.
    pub(crate) const fn non_winning_row(&self) -> Option<usize> {
        self.non_winning_row
    }

    /// The game as it stood after this many moves.
    #[must_use]
    pub fn at(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    /// The number of the move that put a stone on this point.
    pub fn move_number_at(&self, point: Point) -> Option<usize> {
        self.moves.iter().position(|&played| played == Move::Stone(point)).map(|index| index + 1)
    }

    /// Plays a move for the side whose turn it is, and returns the foul if it is one.
    #[inline(always)]
    pub fn play(&mut self, next: Move) -> Result<Option<Foul>, IllegalMove> {
        if let Some(ending) = self.ending {
            return Err(IllegalMove::AfterEnd(ending));
        }
        let color = self.turn();
        self.place(next)?;
        // Nearly every move is a stone that changes nothing but the board.
        let is_quiet = match next {
            Move::Stone(point) => self.board.is_quiet(point, color, self.terms.rule.restricts(color)),
            Move::Pass => false,
        };
        let is_last = self.board.is_full() | (self.terms.move_limit == Some(self.moves.len()));
        Ok(if is_quiet & !is_last { None } else { self.judge(next, color) })
    }

    /// Plays stones while each is legal and changes nothing but the board. Returns how many it played.
    ///
    /// That covers nearly all of a game, and is faster than calling [`Self::play`] for each stone. The stones must be on
    /// the board.
    pub(crate) fn play_quiet(&mut self, stones: &[Move]) -> usize {
        if self.ending.is_some() {
            return 0;
        }
        let free = self.terms.size.area() - self.board.stone_count();
        let until_draw =
            self.terms.move_limit.map_or(free, |limit| free.min(limit.saturating_sub(self.moves.len())));
        // The move that draws the game is left to `play`.
        let stones = &stones[..stones.len().min(until_draw.saturating_sub(1))];
        let count = self.board.put_while_quiet(stones, self.turn(), self.terms.rule);
        self.moves.extend_from_slice(&stones[..count]);
        count
    }

    /// Works out what the move just placed has done.
    #[inline(never)]
    fn judge(&mut self, played: Move, color: Color) -> Option<Foul> {
        let number = self.moves.len();
        let rule = self.terms.rule;
        let mut foul = None;
        match played {
            Move::Stone(point) => {
                let is_in_row = self.board.is_in_five_or_more(point, color);
                if is_in_row && let Some(direction) = self.board.winning_direction(point, color, rule) {
                    self.winning_stone = Some((point, color, direction));
                    self.end(Outcome::Win(color), Reason::Five, number);
                    return None;
                } else if rule.restricts(color) {
                    foul = self.board.exact_foul(point);
                } else if is_in_row {
                    self.non_winning_row.get_or_insert(number);
                }
            }
            Move::Pass if self.moves.ends_with(&[Move::Pass; 2]) => {
                self.end(Outcome::Draw, Reason::Passes, number);
                return None;
            }
            Move::Pass => {}
        }
        if self.board.is_full() {
            self.end(Outcome::Draw, Reason::FullBoard, number);
        } else if self.terms.move_limit == Some(number) {
            self.end(Outcome::Draw, Reason::MoveLimit, number);
        }
        if let Some(foul) = foul {
            self.fouls.push((number, foul));
            if self.terms.fouls == Fouls::Lose {
                self.claim();
            }
        }
        foul
    }

    /// Plays a move without judging it, even after the end, so that the rest of an invalid record can be followed.
    #[inline(always)]
    pub(crate) fn place(&mut self, next: Move) -> Result<(), IllegalMove> {
        if let Move::Stone(point) = next
            && !self.board.put(point, self.turn())
        {
            return Err(self.why_illegal(point));
        }
        self.moves.push(next);
        Ok(())
    }

    #[cold]
    fn why_illegal(&self, point: Point) -> IllegalMove {
        if self.terms.size.contains(point) {
            IllegalMove::Occupied { point, since: self.move_number_at(point) }
        } else {
            IllegalMove::OffBoard { point, size: self.terms.size }
        }
    }

    /// The foul that White can claim now, with its move number: the last move's, or an earlier overline.
    pub fn claimable(&self) -> Option<(usize, Foul)> {
        let just_played = self.fouls.last().filter(|&&(number, _)| number == self.moves.len());
        match self.ending {
            None => {
                just_played.or_else(|| self.fouls.iter().find(|(_, foul)| *foul == Foul::Overline)).copied()
            }
            // If one move is a foul and also draws the game, the foul counts.
            Some(Ending { outcome: Outcome::Draw, .. }) => just_played.copied(),
            Some(_) => None,
        }
    }

    /// Ends the game as a win for White if there is a foul to claim, and says whether there was.
    pub fn claim(&mut self) -> bool {
        let claimable = self.claimable();
        if let Some((number, _)) = claimable {
            self.end(Outcome::Win(Color::White), Reason::Forbidden, number);
        }
        claimable.is_some()
    }

    /// The kind of foul, if the move with this number was one.
    pub(crate) fn foul_at(&self, number: usize) -> Option<Foul> {
        self.fouls.iter().find(|&&(at, _)| at == number).map(|&(_, foul)| foul)
    }

    /// Ends the game if Black has an overline among the setup stones. This is for stones that show a played game.
    pub(crate) fn claim_setup_overline(&mut self) {
        let is_overline = |(point, color): (Point, Color)| {
            self.terms.rule.restricts(color) && self.board.exact_foul(point) == Some(Foul::Overline)
        };
        if self.winning_stone.is_none() && self.board.stones().any(is_overline) {
            self.end(Outcome::Win(Color::White), Reason::Forbidden, 0);
        }
    }

    /// Takes back the last move, and the ending with it.
    pub fn undo(&mut self) -> Option<Move> {
        let number = self.moves.len();
        let last = self.moves.pop()?;
        if let Move::Stone(point) = last {
            self.board.remove(point);
        }
        self.fouls.pop_if(|&mut (at, _)| at == number);
        self.non_winning_row.take_if(|&mut at| at == number);
        if self.ended_after == number {
            self.ending = None;
            self.winning_stone = None;
        }
        Some(last)
    }

    fn end(&mut self, outcome: Outcome, reason: Reason, move_number: usize) {
        self.ending = Some(Ending { outcome, reason, move_number });
        self.ended_after = self.moves.len();
    }
}
