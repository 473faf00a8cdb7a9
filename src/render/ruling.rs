//! Why a Black move is forbidden under renju, or is not, in enough detail to settle a dispute.

use crate::rules::explain::{Explanation, Four, Spoiler, Three};
use crate::rules::word::{list, spaced};
use crate::rules::{Foul, Point};

/// Beyond this many lines, points that spoil a three are named but not explained in turn.
const MOST_LINES: usize = 200;

/// "h8 is forbidden: 3-3 (double-three)".
pub fn headline(explanation: &Explanation) -> String {
    let (point, name) = (explanation.point, explanation.name());
    match explanation.foul {
        Some(Foul::Overline) => format!("{point} is forbidden: {name}"),
        Some(foul) => format!("{point} is forbidden: {name} ({foul})"),
        None if !explanation.fives.is_empty() => {
            format!("{point} is legal: it makes five, which wins whatever else it makes")
        }
        None => {
            let makes = match name.as_str() {
                "" => "no true three and no four",
                "3" => "only one true three",
                "4" => "one four and no true three",
                _ => "one four and one true three (4-3), which is allowed",
            };
            format!("{point} is legal: it makes {makes}")
        }
    }
}

/// The headline, then indented lines with the evidence. A foul is shown by its true shapes unless `in_full`.
pub fn lines(explanation: &Explanation, in_full: bool) -> Vec<String> {
    let mut page =
        Page { lines: vec![headline(explanation)], in_full: in_full || explanation.foul.is_none() };
    page.evidence(explanation, &mut Vec::new());
    page.lines
}

/// [`lines`] as one text, each line indented and ended.
pub fn text(explanation: &Explanation, in_full: bool, indent: usize) -> String {
    lines(explanation, in_full).iter().map(|line| format!("{:indent$}{line}\n", "")).collect()
}

struct Page {
    lines: Vec<String>,
    in_full: bool,
}

impl Page {
    fn say(&mut self, depth: usize, line: &str) {
        self.lines.push(format!("{:1$}{line}", "", 2 * depth));
    }

    /// `imagined` holds the stones that earlier steps of the argument put on the board.
    fn evidence(&mut self, explanation: &Explanation, imagined: &mut Vec<Point>) {
        let depth = 1 + 2 * imagined.len();
        imagined.push(explanation.point);
        for row in &explanation.fives {
            self.say(depth, &format!("five {}", spaced(row)));
        }
        for row in &explanation.overlines {
            self.say(depth, &format!("overline {}: {} in a row", spaced(row), row.len()));
        }
        for four in &explanation.fours {
            self.four(four, depth);
        }
        for three in &explanation.threes {
            self.three(three, depth, imagined);
        }
        imagined.pop();
    }

    fn four(&mut self, four: &Four, depth: usize) {
        let (stones, fifths) = (spaced(&four.stones), list(&four.fifths, "or"));
        if four.counts {
            self.say(depth, &format!("four {stones}: {fifths} makes it five"));
        } else if self.in_full {
            self.say(depth, &format!("false four {stones}: {fifths} would make an overline, not five"));
        }
    }

    fn three(&mut self, three: &Three, depth: usize, imagined: &mut Vec<Point>) {
        let stones = spaced(&three.stones);
        if let Some(next) = three.straight_four_at() {
            return self.say(depth, &format!("three {stones}: {next} makes it a straight four"));
        }
        if !self.in_full {
            return;
        }
        self.say(depth, &format!("false three {stones}: no move makes it a straight four"));
        for (next, spoiler) in
            three.extensions.iter().filter_map(|(next, spoiler)| Some((next, spoiler.as_ref()?)))
        {
            let why = match spoiler {
                Spoiler::Edge => format!("{next} makes a four that the edge blocks"),
                Spoiler::Blocked(stone) => format!("{next} makes a four that White's {stone} blocks"),
                Spoiler::OverlineEnd(end) => {
                    format!("{next} makes a four whose end {end} would be an overline")
                }
                Spoiler::Five(row) => format!("{next} makes the five {} instead", spaced(row)),
                Spoiler::Forbidden(inner) => {
                    format!("with Black on {}, {}", list(imagined.iter(), "and"), headline(inner))
                }
            };
            self.say(depth + 1, &why);
            if let Spoiler::Forbidden(inner) = spoiler
                && self.lines.len() < MOST_LINES
            {
                self.evidence(inner, imagined);
            }
        }
    }
}
