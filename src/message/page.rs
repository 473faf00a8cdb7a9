//! The words of the HTML page and of the problem sheet.

use derive_more::Display;

use crate::rules::word::counted;
use crate::rules::{Color, Rule, Size};

/// The language that the page's words are in.
pub(crate) const LANGUAGE: &str = "en";

/// A field of type `&str` is a placeholder, which the page's script fills in.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum PageText {
    #[display("{black} – {white}")]
    Players { black: String, white: String },
    #[display("{}", color.title())]
    Side { color: Color },
    #[display("{}", counted(*count, "game"))]
    GameCount { count: usize },
    #[display("Rule")]
    RuleHeading,
    #[display("{rule}, {size}")]
    Terms { rule: Rule, size: Size },
    #[display("{rule} (assumed), {size}")]
    AssumedTerms { rule: Rule, size: Size },
    #[display("Opening")]
    OpeningHeading,
    #[display("Opening rule")]
    OpeningRuleHeading,
    #[display("Game")]
    Game,
    #[display("Moves")]
    Moves,
    #[display("Numbered diagram of the main line")]
    Diagram,
    #[display("To the start (Home)")]
    First,
    #[display("Back (Left)")]
    Back,
    #[display("Play or pause (Space)")]
    Autoplay,
    #[display("Forward (Right)")]
    Forward,
    #[display("To the end (End)")]
    Last,
    #[display("Numbers")]
    Numbers,
    #[display("Link to this move")]
    Link,
    #[display("Download")]
    Download,
    #[display("← → step · ↑ ↓ variations · M main line · Space play · N numbers")]
    Keys,
    #[display("Start")]
    Start,
    #[display("Move {number}: {} {written}", color.title())]
    Move { number: &'static str, color: Color, written: &'static str },
    #[display("Board. Black: {black}. White: {white}.")]
    Board { black: &'static str, white: &'static str },
    #[display("Labels: {labels}.")]
    Labels { labels: &'static str },
    #[display("Back to the main line")]
    MainLine,
    #[display("Next:")]
    Choices,
    #[display("Forbidden to Black:")]
    Forbidden,
    #[display("Black's chances, in the computer's opinion")]
    Chances,
    #[display("Black {percent}%")]
    Chance { percent: &'static str },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum SheetText {
    #[display("Problems")]
    Problems,
    #[display("Answers")]
    Answers,
    #[display("Problem {number}")]
    Problem { number: usize },
    #[display("{} to play", color.title())]
    ToPlay { color: Color },
    #[display("Goal: {goal}")]
    Goal { goal: String },
    #[display("The record has no answer, and the solver found no forced win.")]
    NoAnswer,
    #[display("Found by the solver.")]
    FromSolver,
}
