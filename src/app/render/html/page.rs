//! The page around the games: its style, its controls and its script.

use std::fmt;

use askama::Template;
use serde_json::json;

use super::index::Index;
use super::messages::PageText;
use super::{GameSection, compact, script_json};
use crate::message::wording::Language;
use crate::rules::Color;

#[derive(Template)]
#[template(path = "page.html", config = "src/app/render/html/askama.toml")]
struct PageTemplate<'a> {
    language: &'a str,
    title: &'a str,
    games: &'a [GameSection],
    report: Option<&'a PageReport>,
    index: Option<Index<'a>>,
    words: String,
    style: String,
    script: String,
}

/// Text to go around the games: a title above them, and sections below.
pub struct PageReport {
    pub title: String,
    pub sections: Vec<ReportSection>,
}

pub struct ReportSection {
    pub heading: String,
    /// Preformatted.
    pub text: String,
    /// The index of the game that it is about.
    pub game: Option<usize>,
}

pub fn page(games: &[GameSection], report: Option<&PageReport>) -> String {
    fmt::from_fn(|f| write_page(games, report, f)).to_string()
}

pub fn write_page(
    games: &[GameSection],
    report: Option<&PageReport>,
    out: &mut impl fmt::Write,
) -> fmt::Result {
    let title = match (report, games) {
        (Some(report), _) => report.title.clone(),
        (None, [only]) => only.title.clone(),
        _ => shared_event(games).unwrap_or_else(|| PageText::GameCount { count: games.len() }.to_string()),
    };
    let index = (report.is_none() && games.len() > 1).then(|| Index::new(&title, games));
    let style = compact(concat!(
        include_str!("page.css"),
        include_str!("board.css"),
        include_str!("index.css"),
        include_str!("layout.css")
    ));
    let script = compact(concat!(
        include_str!("dom.js"),
        include_str!("shapes.js"),
        include_str!("board.js"),
        include_str!("tree.js"),
        include_str!("panel.js"),
        include_str!("index.js"),
        include_str!("gestures.js"),
        include_str!("page.js")
    ));
    let language = Language::current().code();
    let page = PageTemplate { language, title: &title, games, report, index, words: words(), style, script };
    writeln!(out, "{page}")
}

fn shared_event(games: &[GameSection]) -> Option<String> {
    let event = &games.first()?.listing.event;
    if games.iter().all(|game| game.listing.event == *event) { event.clone() } else { None }
}

/// The sentences that the script completes.
fn words() -> String {
    let played = |color| PageText::Move { number: "{number}", color, written: "{written}" }.to_string();
    script_json(&json!({
        "start": PageText::Start.to_string(),
        "black": played(Color::Black),
        "white": played(Color::White),
        "board": PageText::Board { black: "{black}", white: "{white}" }.to_string(),
        "labels": PageText::Labels { labels: "{labels}" }.to_string(),
        "trying": PageText::Trying.to_string(),
        "notJudged": PageText::NotJudged.to_string(),
        "copied": PageText::Copied.to_string(),
        "notCopied": PageText::NotCopied.to_string(),
        "found": PageText::Found { found: "{found}", all: "{all}" }.to_string(),
        "chance": PageText::Chance { percent: "{percent}" }.to_string(),
    }))
}
