//! What the screens and the line-by-line game say around the board.

use std::path::PathBuf;

use derive_more::Display;

use super::play::{GameStatus, Who};
use crate::rules::Color;
use crate::rules::word::list;

/// Labels and remarks of the full screen.
#[derive(Clone, Debug, Display)]
pub enum GameText {
    #[display("Game over")]
    Over,
    #[display("NOT SAVED")]
    NotSaved,
    #[display("Level {level}")]
    Level { level: u8 },
    #[display("It is the turn of {who}, who has WASD and Space.")]
    TurnOfWasd { who: Who },
    #[display("It is the turn of {who}, who has the arrows and Enter.")]
    TurnOfArrows { who: Who },
    #[display("{letter}_  Type the row, or Enter for the key {letter}.")]
    RowOrKey { letter: char },
    #[display("Reviewing the game: {percent}%. Esc stops.")]
    Reviewing { percent: usize },
    #[display("The review found no mistake.")]
    NoMistakes,
    #[display(
        "The review has remarks on these moves: {}. Step to one, or type : and its number.",
        list(numbers, "and")
    )]
    RemarksOn { numbers: Vec<usize> },
    #[display("The game cannot be shown: {why}.")]
    CannotShow { why: String },
    #[display("The terminal is too small: make it at least {width}x{height}.")]
    TooSmall { width: u16, height: u16 },
}

/// A question that one key answers.
#[derive(Clone, Debug, Display)]
pub enum Question {
    #[display("Resign as {who}? y yes, n no")]
    Resign { who: Who },
    #[display("Pass as {who}? y yes, n no")]
    Pass { who: Who },
    #[display("Pass as {who}? A second pass draws the game. y yes, n no")]
    PassAndDraw { who: Who },
    #[display("Claim the foul, and so win? y yes, n no")]
    Claim,
    #[display("Offer a draw? y yes, n no")]
    OfferDraw,
    #[display("Start a new game? This one stays saved. y yes, n no")]
    Restart,
    #[display("Leave? s save for later, f forfeit, Esc stay")]
    Leave,
    #[display("{} exists. Overwrite it? y yes, n no", path.display())]
    Overwrite { path: PathBuf },
    #[display("Accept the draw? y yes, n no")]
    AcceptDraw,
    #[display("1 take Black, 2 take White")]
    Choose,
    #[display("1 take Black, 2 take White, 3 add two stones")]
    ChooseOrAdd,
    #[display("1 take Black, 2 take White, 3 offer {count} fifth moves")]
    ChooseOrOffer { count: usize },
    #[display("Play in the square, or 3 to offer {count} fifth moves")]
    MoveOrOffer { count: usize },
    #[display("Type the number, then Enter")]
    Declare,
    #[display("Pick each point as for a move; pick it again to drop it")]
    Offer,
    #[display("Pick the marked point that is to be Black's move")]
    Keep,
    #[display("Play on as {}: 1 against a person, 2 against the computer, Esc no", color.title())]
    PlayOn { color: Color },
}

/// A prompt of the line-by-line game.
#[derive(Clone, Debug, Display)]
pub enum Prompt {
    #[display("{heading}. Type a point such as h8, or help.")]
    Welcome { heading: String },
    #[display("{status}.")]
    Move { status: GameStatus },
    #[display("{status}: type accept or decline.")]
    AnswerDraw { status: GameStatus },
    #[display("{status}: type black or white.")]
    Choose { status: GameStatus },
    #[display("{status}: type black, white or add.")]
    ChooseOrAdd { status: GameStatus },
    #[display("{status}: type black, white, or offer and the points.")]
    ChooseOrOffer { status: GameStatus },
    #[display("{status}: type declare and the number.")]
    Declare { status: GameStatus },
    #[display("{status}: type offer and the points, which are then marked {mark}.")]
    Offer { status: GameStatus, mark: char },
    #[display("{status}. They are marked {mark}; type the point.")]
    Keep { status: GameStatus, mark: char },
    #[display("Black {black}. White {white}.")]
    Clocks { black: String, white: String },
    #[display("Type again for a new game, or quit.")]
    Again,
    #[display("Save the game for later, or forfeit it? [save/forfeit]")]
    Leave,
}
