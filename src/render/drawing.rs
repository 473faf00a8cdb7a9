//! A diagram as plain shapes, which SVG and PNG both show. Text is outlines, so no installed font matters.

use ttf_parser::{Face, OutlineBuilder};

use super::Picture;
use crate::rules::{Color, Point, Size};

/// The distance between lines.
const STEP: f32 = 40.0;
const MARGIN: f32 = 1.25 * STEP;

pub(super) type Rgb = [u8; 3];
pub(super) const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [20, 20, 20];
/// Dark enough to stay visible when printed in grey.
const ACCENT: Rgb = [215, 35, 35];

pub(super) enum Segment {
    Move(f32, f32),
    Line(f32, f32),
    Curve([f32; 6]),
    Close,
}

pub(super) enum Shape {
    Line { from: (f32, f32), to: (f32, f32), width: f32, color: Rgb },
    Disc { center: (f32, f32), radius: f32, color: Rgb },
    Text { text: String, outline: Vec<Segment>, color: Rgb },
}

pub(super) struct Drawing {
    /// It is square.
    pub side: f32,
    pub shapes: Vec<Shape>,
    size: Size,
}

impl Drawing {
    pub fn of(picture: &Picture) -> Self {
        let size = picture.board.size();
        let mut drawing =
            Self { side: 2.0 * MARGIN + STEP * f32::from(size.lines() - 1), shapes: Vec::new(), size };
        drawing.grid();
        for &point in &picture.forbidden {
            let ((x, y), arm) = (drawing.at(point), 0.2 * STEP);
            drawing.shapes.push(Shape::Disc { center: (x, y), radius: 0.3 * STEP, color: WHITE });
            drawing.shapes.extend([arm, -arm].map(|rise| Shape::Line {
                from: (x - arm, y - rise),
                to: (x + arm, y + rise),
                width: 3.5,
                color: ACCENT,
            }));
        }
        picture.open_offers().for_each(|point| drawing.offer(point));
        for (point, color) in picture.board.stones() {
            drawing.stone(picture, point, color);
        }
        drawing
    }

    fn at(&self, point: Point) -> (f32, f32) {
        let (x, y) = self.size.xy_from_top(point);
        (MARGIN + STEP * f32::from(x), MARGIN + STEP * f32::from(y))
    }

    fn grid(&mut self) {
        let (lines, near, far) = (self.size.lines(), MARGIN, self.side - MARGIN);
        for line in 0..lines {
            let (at, width) =
                (MARGIN + STEP * f32::from(line), if line == 0 || line == lines - 1 { 2.0 } else { 1.0 });
            let (start, end) = (near - width / 2.0, far + width / 2.0);
            self.shapes.push(Shape::Line { from: (start, at), to: (end, at), width, color: BLACK });
            self.shapes.push(Shape::Line { from: (at, start), to: (at, end), width, color: BLACK });
            self.text(char::from(b'a' + line).to_string(), (at, far + 0.8 * STEP), 0.42 * STEP, BLACK);
            self.text((lines - line).to_string(), (near - 0.85 * STEP, at), 0.42 * STEP, BLACK);
        }
        for point in
            self.size.points().filter(|&point| super::is_star_point(point, self.size)).collect::<Vec<Point>>()
        {
            self.shapes.push(Shape::Disc { center: self.at(point), radius: 0.09 * STEP, color: BLACK });
        }
    }

    /// A small black stone in a ring.
    fn offer(&mut self, point: Point) {
        let center = self.at(point);
        let rings = [(0.36, BLACK), (0.32, WHITE), (0.2, BLACK)];
        self.shapes.extend(rings.map(|(radius, color)| Shape::Disc { center, radius: radius * STEP, color }));
    }

    fn stone(&mut self, picture: &Picture, point: Point, color: Color) {
        let (center, radius) = (self.at(point), 0.47 * STEP);
        let (face, on_face) = if color == Color::Black { (BLACK, WHITE) } else { (WHITE, BLACK) };
        let rings: &[(f32, Rgb)] = match picture.row.contains(&point) {
            true => &[(1.0, ACCENT), (-2.5, WHITE), (-3.5, BLACK), (-4.5, face)],
            false => &[(0.0, BLACK), (-1.5, face)],
        };
        self.shapes.extend(rings.iter().map(|&(grown, color)| Shape::Disc {
            center,
            radius: radius + grown,
            color,
        }));
        let is_last = picture.last == Some(point);
        let ink = match color {
            _ if !is_last => on_face,
            Color::Black => [255, 150, 130],
            Color::White => ACCENT,
        };
        match picture.number_at(point) {
            Some(number) => {
                self.text(number.to_string(), center, if number < 100 { 0.46 } else { 0.35 } * STEP, ink)
            }
            None if is_last => self.shapes.push(Shape::Disc { center, radius: 0.12 * STEP, color: ink }),
            None => {}
        }
    }

    /// Centres a text on a place, by the height of its digits.
    fn text(&mut self, text: String, (x, y): (f32, f32), height: f32, color: Rgb) {
        let Ok(face) = Face::parse(dejavu::sans::regular(), 0) else { return };
        let scale = height / f32::from(face.units_per_em());
        let glyphs = || text.chars().filter_map(|c| face.glyph_index(c));
        let advance = |glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        let origin = (x - glyphs().map(advance).sum::<f32>() / 2.0, y + 0.365 * height);
        let mut outliner = GlyphOutliner { origin, scale, last: origin, outline: Vec::new() };
        for glyph in glyphs() {
            face.outline_glyph(glyph, &mut outliner);
            outliner.origin.0 += advance(glyph);
        }
        self.shapes.push(Shape::Text { text, outline: outliner.outline, color });
    }
}

struct GlyphOutliner {
    origin: (f32, f32),
    scale: f32,
    last: (f32, f32),
    outline: Vec<Segment>,
}

impl GlyphOutliner {
    /// A font's `y` runs upwards.
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for GlyphOutliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.last = self.place(x, y);
        self.outline.push(Segment::Move(self.last.0, self.last.1));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.last = self.place(x, y);
        self.outline.push(Segment::Line(self.last.0, self.last.1));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, control, to) = (self.last, self.place(x1, y1), self.place(x, y));
        let toward = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.outline.push(Segment::Curve([
            toward(from.0, control.0),
            toward(from.1, control.1),
            toward(to.0, control.0),
            toward(to.1, control.1),
            to.0,
            to.1,
        ]));
        self.last = to;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second) = (self.place(x1, y1), self.place(x2, y2));
        self.last = self.place(x, y);
        self.outline.push(Segment::Curve([first.0, first.1, second.0, second.1, self.last.0, self.last.1]));
    }

    fn close(&mut self) {
        self.outline.push(Segment::Close);
    }
}
