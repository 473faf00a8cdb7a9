//! A game printed position by position.

use super::position;
use crate::app::io::entry::Entry;
use crate::app::io::pipeline::Part;
use crate::app::render::messages::MoveRemark;
use crate::app::render::{Picture, Style, printable, printable_lines, ruling};
use crate::app::report::messages::position::FrameText;
use crate::message::wording::Argument;
use crate::record::{Node, Seconds};
use crate::referee::describe;
use crate::rules::Game;

/// Beyond this many, a move's variations are not listed.
const MAX_VARIATIONS: usize = 30;
/// Room for the words of most frames, in bytes.
const USUAL_WORDS_LENGTH: usize = 64;

pub struct Printer {
    /// Print only the position after this move.
    pub at: Option<usize>,
    pub numbers: bool,
    pub style: Style,
}

#[derive(Default)]
pub struct Frames {
    pub frames: Vec<String>,
    /// Printed last, so that the frames do not scroll them away.
    pub diagnostics: String,
}

impl Printer {
    pub fn frames(&self, entry: &Entry, part: &mut Part<Frames>) -> Frames {
        let mut reported = Part::<()>::default();
        entry.report_diagnostics(&mut reported);
        part.raise(reported.status);
        let mut shown = match position::pick(entry, self.at, part) {
            Some(shown) if !part.status_only => shown,
            _ => return Frames { frames: Vec::new(), diagnostics: reported.notes },
        };
        let last = shown.moves().len();
        let first = self.at.unwrap_or(usize::from(last > 0 && entry.record.setup().is_empty()));
        let nodes = std::iter::once(Node::ROOT).chain(entry.record.main_line());
        let nodes: Vec<Node> = nodes.take(last + 1).skip(first).collect();
        // The frames are made from the last to the first, by taking back one move at a time.
        let mut frames = Vec::with_capacity(nodes.len());
        for node in nodes.into_iter().rev() {
            frames.push(self.frame(entry, &shown, node));
            shown.undo();
        }
        frames.reverse();
        if let Some(frame) = frames.first_mut() {
            frame.insert_str(0, &self.heading(entry));
        }
        if last == entry.verdict.placed_moves()
            && let Some(frame) = frames.last_mut()
        {
            *frame += &position::verdict_caption(entry);
            frame.push_str(if entry.several { "\n\n" } else { "\n" });
        }
        Frames { frames, diagnostics: reported.notes }
    }

    fn heading(&self, entry: &Entry) -> String {
        let mut text = if entry.several {
            format!("{}\n", FrameText::Game { label: entry.label() })
        } else {
            String::new()
        };
        for (header, value) in entry.record.text_headers() {
            text += &format!("{header}: {}\n", printable(value));
        }
        text += &printable_lines(&entry.record.comment(Node::ROOT).unwrap_or_default(), 0);
        format!("{text}{}\n\n", self.style.legend())
    }

    fn frame(&self, entry: &Entry, game: &Game, node: Node) -> String {
        let record = &*entry.record;
        let number = game.moves().len();
        let title = match game.moves().last() {
            None => FrameText::Start,
            Some(played) => {
                let time = record.time(node).map_or(String::new(), |time| format!(" ({}s)", Seconds(time)));
                let written = format!("{played}{}{time}", record.marks(node));
                FrameText::NumberedMove { number, color: game.turn().opponent(), written }
            }
        };
        let picture = Picture::of(game).with_offers(record.offered_points(node));
        let grid = if self.numbers { picture.with_numbers(game, 0) } else { picture }.text(self.style);
        let mut text = String::with_capacity(grid.len() + USUAL_WORDS_LENGTH);
        title.push_to(&mut text);
        text.extend(["\n", &grid]);
        for remark in position::opening_remarks(record, node, Style::OFFER) {
            text += &format!("{remark}\n");
        }
        // The heading has the comment on the start.
        if number > 0 {
            text += &printable_lines(&record.comment(node).unwrap_or_default(), 0);
        }
        if let Some(foul) = entry.verdict.fouls().iter().find(|foul| foul.move_number == number) {
            text.extend(
                describe::explain_move(game, number).map(|explanation| ruling::text(&explanation, false, 0)),
            );
            text.extend(foul.lapsed.then(|| format!("{}\n", MoveRemark::Unclaimed)));
        }
        let others: Vec<_> =
            std::iter::successors(record.next_sibling(node), |&other| record.next_sibling(other))
                .take(MAX_VARIATIONS)
                .collect();
        if !others.is_empty() {
            let moves = others.into_iter().map(|other| record.coord(other).to_string()).collect();
            text += &format!("{}\n", FrameText::Variations { moves });
        }
        text + "\n"
    }
}
