//! Saving a game, and resuming it.

use std::path::PathBuf;

use derive_more::Display;

#[derive(Clone, Debug, Display)]
pub enum Saving {
    #[display("Saved to {0}\nGo on with: gomoku play --resume {0}", path)]
    SavedUnfinished { path: String },
    #[display("Saved to {0}\nSee it again with: gomoku replay {0}", path)]
    SavedFinished { path: String },
    #[display("{why}; the game's record follows")]
    RecordFollows { why: String },
    #[display("something else changed {}, so this game was saved apart", path.display())]
    ChangedElsewhere { path: PathBuf },
    #[display("{} exists. Overwrite it? [y/N]", path.display())]
    AskOverwrite { path: PathBuf },
}

#[derive(Clone, Debug, Display)]
pub enum ResumeWarning {
    #[display("warning: {change}, and will be saved so")]
    TermsChanged { change: String },
    #[display(
        "{} has variations, or is not a plain native record in Unicode: it stays as it is, and the game is saved apart",
        path.display()
    )]
    SavedApart { path: PathBuf },
}

#[derive(Clone, Debug, Display)]
#[display("cannot resume {}: {why}", path.display())]
pub struct CannotResume {
    pub path: PathBuf,
    pub why: ResumeProblem,
}

#[derive(Clone, Debug, Display)]
pub enum ResumeProblem {
    #[display("{error}")]
    Unreadable { error: String },
    #[display("{error}; `gomoku check` shows where")]
    Invalid { error: String },
    #[display("the game is over: {verdict}; in `gomoku replay`, p plays on from any move")]
    Over { verdict: String },
    #[display("its moves cannot be played on these terms")]
    Unplayable,
    #[display("the header {header} has a bad value ({error}); mend it or remove it")]
    BadHeader { header: &'static str, error: String },
    #[display("the header {header} has a bad value; make it 1 to {max}")]
    BadLevel { header: &'static str, max: u8 },
    #[display("the header {header} does not fit the opening; mend it or remove it")]
    ChoicesDoNotFit { header: &'static str },
}
