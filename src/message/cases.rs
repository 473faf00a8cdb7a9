//! What `cases` says about a referee.

use std::time::Duration;

use derive_more::Display;

use crate::rules::Outcome;
use crate::rules::word::counted;

/// A phrase whose subject is the referee.
#[derive(Clone, Debug, Display)]
pub enum RefereeMistake {
    #[display("said {said}")]
    Wrong { said: Outcome },
    #[display("printed no word")]
    NoWord,
    #[display("ended with the word `{word}`, and not with black, white, draw or unfinished")]
    OtherWord { word: String },
    #[display("exited with status {code} and no answer")]
    Exited { code: i32 },
    #[display("was killed ({status})")]
    Killed { status: String },
    #[display("did not finish within {}s", allowed.as_secs_f64())]
    Silent { allowed: Duration },
    #[display("printed without end")]
    Flood,
}

/// What to look at when a topic fails.
#[derive(Clone, Copy, Debug, Display)]
pub enum TopicAdvice {
    #[display("Black moves first, and a game with no winner and free points is unfinished")]
    Plain,
    #[display("look across, down and along both diagonals, for both colours")]
    Directions,
    #[display("count on both sides of the last stone")]
    Middle,
    #[display("check the bounds of each loop: the first and the last line count too")]
    Bounds,
    #[display("a line ends at the edge; beware of an index of -1, and of a count that is not reset")]
    Wrapping,
    #[display("a five is five stones of one colour, in one line, with no gap")]
    NearMisses,
    #[display("only under caro does a five fail when opposing stones touch both ends; the edge never blocks")]
    Blocked,
    #[display("measure the whole row, and check what six or more do for each colour under this rule")]
    Overlines,
    #[display("a draw needs every point taken, and the last stone is judged first")]
    FullBoard,
    #[display("Black loses by making two or more threes with one stone; a three may have a gap")]
    DoubleThree,
    #[display(
        "Black loses by making two or more fours with one stone; a four may have a gap or one blocked end"
    )]
    DoubleFour,
    #[display("one line can hold two fours, as in X.XXX.X")]
    FoursOnOneLine,
    #[display("a four and a three are allowed; a straight four is one four, and no three")]
    FourThree,
    #[display("a four counts only if one more stone makes exactly five")]
    FalseFours,
    #[display("a three counts only if one more stone makes a four whose ends both make exactly five")]
    FalseThrees,
    #[display(
        "the stone that makes a three into a straight four must not make five or be forbidden, to any depth"
    )]
    NestedThrees,
    #[display("exactly five wins, whatever else the stone makes")]
    FiveBeatsFoul,
    #[display("nothing is forbidden to White, who also wins with six or more")]
    WhiteIsFree,
}

/// A topic's name is the word that reports use.
#[derive(Clone, Debug, Display)]
pub enum CasesMessage {
    #[display("passed   {topic:<17} {games:>3} of {games}")]
    TopicPassed { topic: &'static str, games: usize },
    #[display("failed   {topic:<17} {right:>3} of {games}: {advice}")]
    TopicFailed { topic: &'static str, right: usize, games: usize, advice: TopicAdvice },
    #[display("not run  {topic}")]
    TopicNotRun { topic: &'static str },
    #[display("{passed} of {} passed; {right} of {} right", counted(*topics, "topic"), counted(*games, "game"))]
    Total { passed: usize, topics: usize, right: usize, games: usize },
    #[display(
        "The smallest game that failed has {} ({topic}). The referee {mistake}; the answer is {answer}.",
        counted(*moves, "move")
    )]
    SmallestFailure { topic: &'static str, moves: usize, mistake: RefereeMistake, answer: Outcome },
    #[display("Our ruling: {verdict}")]
    OurRuling { verdict: String },
    #[display("The end of its output (<) and of its errors (!):")]
    ItsOutput,
    #[display("Its input, as {format}:")]
    ItsInput { format: &'static str },
    #[display("a {format} file holds one game; write to a folder, as with `-o cases`")]
    NeedsFolder { format: &'static str },
    #[display("wrote {} and answers.csv to {folder}", counted(*games, "game"))]
    Written { games: usize, folder: String },
}
