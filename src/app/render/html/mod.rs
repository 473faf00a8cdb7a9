//! HTML that loads nothing: the page that replays games, the sheet of problems, and a table.
//!
//! The referee works out all that a page shows. The page's script only displays it, and knows no rules.

mod cut;
mod game;
mod index;
pub mod messages;
mod move_list;
mod notes;
mod page;
mod positions;
mod sheet;
mod solution;
mod table;
mod turning_point;

pub use cut::{MAX_MOVES, deepest_cut, with_variations_cut};
pub use game::{GameFailure, GamePage, GameSection};
pub use page::{PageReport, ReportSection, page, write_page};
pub(crate) use sheet::Exercise;
pub use sheet::{SheetProblem, sheet};
pub use solution::is_won_by;
pub use table::table;

use serde::Serialize;

/// JSON that cannot end the `<script>` element that holds it, or be taken for a command in a CI log.
fn script_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    if memchr::memchr2(b'<', b'#', json.as_bytes()).is_none() {
        return json;
    }
    json.replace('<', "\\u003c").replace("##[", "##\\u005b")
}

/// A record's text with its line breaks, and without characters that would reorder the surrounding text.
fn shown(text: &str) -> String {
    super::printable_lines(text, 0).trim().into()
}

/// Removes the indentation and the comments from our own script or style. No string in these files looks like a comment.
/// Imports are removed too, since the scripts are joined into one.
fn compact(source: &str) -> String {
    let code: String =
        source.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    let is_kept = |line: &&str| !line.is_empty() && !line.starts_with("//") && !line.starts_with("import ");
    code.lines().map(str::trim).filter(is_kept).collect::<Vec<_>>().join("\n")
}
