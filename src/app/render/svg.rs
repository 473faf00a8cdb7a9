//! A diagram as SVG: a file of its own, or a small one inside a page.

use std::cell::Cell;
use std::fmt::Write;
use std::iter::once;

use quick_xml::escape::escape;

use super::decimal::{push_fixed, push_tenths};
use super::drawing::{Drawing, Figure, Ink, Place, Shape, WHITE};
use super::font::{self, Segment};
use super::{Area, Diagram, FallbackGlyphs};
use crate::rules::Size;

/// For text that the built-in font cannot show.
const FALLBACK_FONTS: &str =
    "'DejaVu Sans', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif";

/// Enough bytes for most shapes inside a page.
const USUAL_SHAPE_LENGTH: usize = 40;

/// An empty board as it is written inside a page.
struct InlineBoard {
    size: Size,
    area: Area,
    svg: String,
}

thread_local! {
    /// Most diagrams of a page have the same board as the one before.
    static LAST_BOARD: Cell<Option<InlineBoard>> = const { Cell::new(None) };
}

fn hex(ink: Ink) -> String {
    let digits = ink.rgb(WHITE).into_iter().flat_map(|byte| [byte / 16, byte % 16]);
    once('#').chain(digits.filter_map(|digit| char::from_digit(digit.into(), 16))).collect()
}

impl Diagram<'_> {
    /// Text is drawn as outlines if the built-in font has its characters. The title is for screen readers, and must
    /// not contain control characters.
    pub fn svg(&self, title: &str) -> String {
        let Drawing { width, height, shapes, .. } = Drawing::of(self);
        let size = format!(r#"width="{width}" height="{height}""#);
        let head = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img">"#
            ),
            format!("<title>{}</title>", escape(title)),
            format!(r#"<rect {size} fill="{}"/>"#, hex(Ink::Paper)),
        ];
        let mut svg = head.join("\n") + "\n";
        for shape in &shapes {
            push_element(&mut svg, shape);
            svg.push('\n');
        }
        svg + "</svg>\n"
    }

    /// Text is in the page's font, and each run of similar shapes is one element.
    pub(super) fn inline_svg(&self, title: &str) -> String {
        let Drawing { width, height, shapes, .. } = Drawing::without_board(self);
        let [width, height] = [width, height].map(|length| length as u32);
        let board = self.inline_board();
        let mut svg = String::with_capacity(board.svg.len() + USUAL_SHAPE_LENGTH * (shapes.len() + 10));
        let _ = write!(
            svg,
            r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{}" text-anchor="middle"><rect width="{width}" height="{height}" fill="{}"/>"#,
            escape(title),
            hex(Ink::Paper),
        );
        svg.push_str(&board.svg);
        LAST_BOARD.set(Some(board));
        push_groups(&mut svg, &shapes);
        svg + "</svg>"
    }

    fn inline_board(&self) -> InlineBoard {
        let size = self.picture.board.size();
        LAST_BOARD.take().filter(|last| last.size == size && last.area == self.area).unwrap_or_else(|| {
            let mut svg = String::new();
            push_groups(&mut svg, &Drawing::empty_board(self).shapes);
            InlineBoard { size, area: self.area.clone(), svg }
        })
    }
}

fn push_groups(svg: &mut String, shapes: &[Shape]) {
    let are_alike = |one: &Shape, next: &Shape| {
        let kind = |shape: &Shape| std::mem::discriminant(&shape.figure);
        (kind(one), one.size, one.ink) == (kind(next), next.size, next.ink)
    };
    shapes.chunk_by(are_alike).for_each(|alike| push_group(svg, alike));
}

fn push_element(svg: &mut String, shape: &Shape) {
    let size = shape.size;
    let color = hex(shape.ink);
    match &shape.figure {
        Figure::Line { from: (x1, y1), to: (x2, y2) } => {
            let _ = write!(
                svg,
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{color}" stroke-width="{size}"/>"#
            );
        }
        Figure::Polygon { .. } => push_group(svg, std::slice::from_ref(shape)),
        Figure::Disc { center: (x, y) } => {
            let _ = write!(svg, r#"<circle cx="{x}" cy="{y}" r="{size:.1}" fill="{color}"/>"#);
        }
        Figure::Text { text, center } if text.chars().all(font::has_glyph) => {
            let _ = write!(svg, r#"<path fill="{color}" d=""#);
            for segment in font::outline(text, *center, size, &FallbackGlyphs::default()) {
                push_segment(svg, segment);
            }
            let _ = write!(svg, r#""><title>{}</title></path>"#, escape(text));
        }
        Figure::Text { .. } => {
            let _ = write!(svg, r#"<g font-family="{FALLBACK_FONTS}" text-anchor="middle">"#);
            push_group(svg, std::slice::from_ref(shape));
            svg.push_str("</g>");
        }
    }
}

/// Adds shapes of one kind, size and ink.
fn push_group(svg: &mut String, shapes: &[Shape]) {
    let Some(first) = shapes.first() else { return };
    let size = first.size;
    let color = hex(first.ink);
    match first.figure {
        Figure::Text { .. } => {
            svg.extend([r#"<g fill=""#, &color, r#"" font-size=""#]);
            push_fixed::<1>(svg, size);
            svg.push_str(r#"">"#);
        }
        Figure::Disc { .. } => svg.extend([r#"<path fill=""#, &color, r#"" d=""#]),
        Figure::Line { .. } | Figure::Polygon { .. } => {
            svg.extend([r#"<path fill="none" stroke=""#, &color, r#"" stroke-width=""#]);
            push_tenths(svg, size);
            svg.push_str(r#"" d=""#);
        }
    }
    shapes.iter().for_each(|shape| push_group_content(svg, shape));
    svg.push_str(if matches!(first.figure, Figure::Text { .. }) { "</g>" } else { r#""/>"# });
}

/// Adds a shape as path data, or a text as an element.
fn push_group_content(svg: &mut String, shape: &Shape) {
    match &shape.figure {
        Figure::Line { from, to } => push_places(svg, &[*from, *to]),
        Figure::Polygon { corners } => {
            push_places(svg, corners);
            svg.push('Z');
        }
        // One arc, from the top all the way round.
        &Figure::Disc { center: (x, y) } => {
            push_places(svg, &[(x, y - shape.size)]);
            for before_radius in ['a', ' '] {
                svg.push(before_radius);
                push_fixed::<1>(svg, shape.size);
            }
            svg.push_str(" 0 1 0 .1 0z");
        }
        Figure::Text { text, center: (x, y) } => {
            svg.push_str(r#"<text x=""#);
            push_fixed::<0>(svg, *x);
            svg.push_str(r#"" y=""#);
            push_fixed::<0>(svg, font::baseline(*y, shape.size));
            svg.extend([r#"">"#, &escape(text), "</text>"]);
        }
    }
}

/// Adds a move to the first place, and a line to each of the others.
fn push_places(svg: &mut String, places: &[Place]) {
    for (index, &(x, y)) in places.iter().enumerate() {
        svg.push(if index == 0 { 'M' } else { 'L' });
        push_tenths(svg, x);
        svg.push(' ');
        push_tenths(svg, y);
    }
}

fn push_segment(svg: &mut String, segment: Segment) {
    let (command, numbers): (char, &[f32]) = match segment {
        Segment::Move(x, y) => ('M', &[x, y]),
        Segment::Line(x, y) => ('L', &[x, y]),
        Segment::Curve(ref numbers) => ('C', numbers),
        Segment::Close => return svg.push('Z'),
    };
    for (index, &number) in numbers.iter().enumerate() {
        svg.push(if index == 0 { command } else { ' ' });
        push_fixed::<2>(svg, number);
    }
}
