//! What `diagram` says, on a picture and about it.

use derive_more::Display;

use super::verdict::Announcement;
use crate::rules::Point;
use crate::rules::word::{counted, list};

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum DiagramMessage {
    #[display("a diagram is of one game; name a file, or give --sheet for many")]
    SeveralInputs,
    #[display("-o must end in .svg, .png, .gif or .txt; or in .html with --sheet")]
    UnknownExtension,
    #[display("a sheet is an HTML page; -o must end in .html")]
    SheetExtension,
    #[display("cannot encode the picture")]
    CannotEncode,
    #[display("there is no --from-move {from}: the diagram has {}", counted(*moves, "move"))]
    FromPastTheEnd { from: usize, moves: usize },
    #[display(
        "warning: the built-in font has no glyph for {characters}, so the picture has a box for each; \
         an SVG shows them"
    )]
    MissingGlyphs { characters: String },
    #[display("warning: the game is over, so it is no problem; pick a position with --at")]
    GameOver,
    #[display("a sheet holds at most {limit} positions; pick fewer with `gomoku find`")]
    SheetTooLong { limit: usize },
    #[display("Labels: {}", list(labels, "and"))]
    Labels { labels: Vec<LabelText> },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum LabelText {
    #[display("{text} at {point}")]
    Text { text: String, point: Point },
    #[display("a triangle at {point}")]
    Triangle { point: Point },
    #[display("a square at {point}")]
    Square { point: Point },
    #[display("a circle at {point}")]
    Circle { point: Point },
    #[display("a cross at {point}")]
    Cross { point: Point },
}

/// A line of the caption that `--caption` makes by itself.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum Caption {
    #[display("{black} (Black) – {white} (White)")]
    Players { black: String, white: String },
    #[display("{result}")]
    Result { result: Announcement<String> },
    #[display("The record is invalid")]
    Invalid,
}
