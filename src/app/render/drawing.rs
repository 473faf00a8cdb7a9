//! A diagram as plain shapes, which SVG, PNG, GIF and the page all show.

use super::diagram::label_text;
use super::{Area, Diagram, Picture, font, is_star_point, printable};
use crate::record::{Label, Symbol};
use crate::rules::{Color, Point, Size};

/// The distance between lines.
const STEP: f32 = 40.0;
const MARGIN: f32 = 1.25 * STEP;
const STONE_RADIUS: f32 = 0.47 * STEP;
const COORDINATE_SIZE: f32 = 0.42 * STEP;
const CAPTION_SIZE: f32 = 0.45 * STEP;
const CAPTION_LINE_HEIGHT: f32 = 1.45 * CAPTION_SIZE;
const MAX_CAPTION_LINES: usize = 20;
/// Most take no more: a rim, a face and a number.
const SHAPES_OF_A_STONE: usize = 3;

pub(super) type Rgb = [u8; 3];
pub(super) type Place = (f32, f32);
pub(super) const WHITE: Rgb = [255, 255, 255];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    /// Whatever is behind the board.
    Paper,
    White,
    Black,
    Accent,
    /// The accent on a black stone.
    LightAccent,
}

impl Ink {
    pub const fn rgb(self, paper: Rgb) -> Rgb {
        match self {
            Self::Paper => paper,
            Self::White => WHITE,
            Self::Black => [20, 20, 20],
            // Dark enough to stay visible when printed in grey.
            Self::Accent => [215, 35, 35],
            Self::LightAccent => [255, 150, 130],
        }
    }

    /// The ink of a point with this stone or none, and the ink that shows on it.
    const fn of(stone: Option<Color>) -> (Self, Self) {
        match stone {
            Some(Color::Black) => (Self::Black, Self::White),
            Some(Color::White) => (Self::White, Self::Black),
            None => (Self::Paper, Self::Black),
        }
    }
}

#[derive(PartialEq)]
pub(super) enum Figure {
    Line { from: Place, to: Place },
    Polygon { corners: Vec<Place> },
    Disc { center: Place },
    Text { text: String, center: Place },
}

#[derive(PartialEq)]
pub(super) struct Shape {
    pub figure: Figure,
    /// The width of a line, the radius of a disc, or the size of a font.
    pub size: f32,
    pub ink: Ink,
}

pub(super) struct Drawing {
    pub width: f32,
    pub height: f32,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    area: Area,
}

impl Drawing {
    pub fn of(diagram: &Diagram) -> Self {
        let mut drawing = Self::empty_board(diagram);
        drawing.position(diagram);
        drawing
    }

    /// The lines and the coordinates. They depend only on the board's size and the diagram's area.
    pub fn empty_board(diagram: &Diagram) -> Self {
        let mut drawing = Self::blank(diagram);
        drawing.grid(diagram.picture.board.size());
        drawing.coordinates();
        drawing
    }

    /// All that goes on top of [`Self::empty_board`].
    pub fn without_board(diagram: &Diagram) -> Self {
        let mut drawing = Self::blank(diagram);
        drawing.position(diagram);
        drawing
    }

    fn blank(diagram: &Diagram) -> Self {
        let area = diagram.area.clone();
        let side = |lines: usize| 2.0 * MARGIN + STEP * (lines - 1) as f32;
        let shapes = Vec::with_capacity(SHAPES_OF_A_STONE * diagram.picture.board.stone_count());
        Self { width: side(area.columns.len()), height: side(area.rows.len()), shapes, area }
    }

    fn position(&mut self, diagram: &Diagram) {
        let picture = &diagram.picture;
        let is_unlabelled = |point: &Point| diagram.labels.iter().all(|label| label.point != *point);
        picture.forbidden.iter().for_each(|&point| self.forbidden(point));
        picture.open_offers().filter(is_unlabelled).for_each(|point| self.offer(point));
        for color in Color::BOTH {
            let points = Vec::from_iter(picture.board.stones_of(color));
            self.stones(&points, color, &picture.row);
            points.into_iter().filter(is_unlabelled).for_each(|point| self.number(picture, point, color));
        }
        diagram.labels.iter().for_each(|&label| self.label(picture, label));
        self.caption(diagram.caption);
    }

    fn x(&self, column: u8) -> f32 {
        MARGIN + STEP * (f32::from(column) - f32::from(*self.area.columns.start()))
    }

    fn y(&self, row: u8) -> f32 {
        MARGIN + STEP * (f32::from(*self.area.rows.end()) - f32::from(row))
    }

    fn at(&self, point: Point) -> Place {
        (self.x(point.column()), self.y(point.row()))
    }

    fn line(&mut self, from: Place, to: Place, width: f32, ink: Ink) {
        self.shapes.push(Shape { figure: Figure::Line { from, to }, size: width, ink });
    }

    fn disc(&mut self, center: Place, radius: f32, ink: Ink) {
        self.shapes.push(Shape { figure: Figure::Disc { center }, size: radius, ink });
    }

    fn text(&mut self, text: String, center: Place, size: f32, ink: Ink) {
        self.shapes.push(Shape { figure: Figure::Text { text, center }, size, ink });
    }

    fn cross(&mut self, (x, y): Place, width: f32, ink: Ink) {
        let arm = 0.2 * STEP;
        for rise in [arm, -arm] {
            self.line((x - arm, y - rise), (x + arm, y + rise), width, ink);
        }
    }

    /// Where the board is cut, its lines extend a little, as in books.
    fn grid(&mut self, size: Size) {
        let Area { columns, rows } = self.area.clone();
        let is_edge = |line: u8| line == 0 || line == size.lines() - 1;
        let width = |line| if is_edge(line) { 2.0 } else { 1.0 };
        let overhang = |line| if is_edge(line) { 1.0 } else { 0.4 * STEP };
        let (first, last) = columns.clone().into_inner();
        let (lowest, highest) = rows.clone().into_inner();
        let (left, right) = (self.x(first) - overhang(first), self.x(last) + overhang(last));
        let (top, bottom) = (self.y(highest) - overhang(highest), self.y(lowest) + overhang(lowest));
        for row in rows {
            self.line((left, self.y(row)), (right, self.y(row)), width(row), Ink::Black);
        }
        for column in columns {
            self.line((self.x(column), top), (self.x(column), bottom), width(column), Ink::Black);
        }
        for point in size.points() {
            if is_star_point(point, size) && self.area.contains(point) {
                self.disc(self.at(point), 0.09 * STEP, Ink::Black);
            }
        }
    }

    fn coordinates(&mut self) {
        let Area { columns, rows } = self.area.clone();
        let left = MARGIN - 0.85 * STEP;
        let below = self.y(*rows.start()) + 0.8 * STEP;
        for column in columns {
            self.text(char::from(b'a' + column).into(), (self.x(column), below), COORDINATE_SIZE, Ink::Black);
        }
        for row in rows {
            self.text((row + 1).to_string(), (left, self.y(row)), COORDINATE_SIZE, Ink::Black);
        }
    }

    fn forbidden(&mut self, point: Point) {
        self.disc(self.at(point), 0.3 * STEP, Ink::Paper);
        self.cross(self.at(point), 3.5, Ink::Accent);
    }

    /// A small black stone in a ring.
    fn offer(&mut self, point: Point) {
        for (radius, ink) in [(0.36, Ink::Black), (0.32, Ink::Paper), (0.2, Ink::Black)] {
            self.disc(self.at(point), radius * STEP, ink);
        }
    }

    /// Shapes of one kind are drawn together, which lets the page write them as one path.
    fn stones(&mut self, points: &[Point], color: Color, winning_row: &[Point]) {
        let (face, _) = Ink::of(Some(color));
        let plain: &[_] = match color {
            Color::Black => &[(0.0, face)],
            Color::White => &[(0.0, Ink::Black), (-1.5, face)],
        };
        let winning = [(1.0, Ink::Accent), (-2.5, Ink::White), (-3.5, Ink::Black), (-4.5, face)];
        for (rings, wins) in [(plain, false), (&winning[..], true)] {
            for &(extra_radius, ink) in rings {
                for &point in points.iter().filter(|point| winning_row.contains(point) == wins) {
                    self.disc(self.at(point), STONE_RADIUS + extra_radius, ink);
                }
            }
        }
    }

    /// A stone's number, or the dot of an unnumbered last move.
    fn number(&mut self, picture: &Picture, point: Point, color: Color) {
        let center = self.at(point);
        let is_last = picture.last == Some(point);
        let ink = match color {
            _ if !is_last => Ink::of(Some(color)).1,
            Color::Black => Ink::LightAccent,
            Color::White => Ink::Accent,
        };
        match picture.number_at(point) {
            Some(number) => {
                let size = if number < 100 { 0.46 * STEP } else { 0.35 * STEP };
                self.text(number.to_string(), center, size, ink)
            }
            None if is_last => self.disc(center, 0.12 * STEP, ink),
            None => {}
        }
    }

    fn label(&mut self, picture: &Picture, Label { point, symbol }: Label) {
        let mut center = self.at(point);
        let stone = picture.board.stone(point);
        let (behind, ink) = Ink::of(stone);
        let mut scale = 1.0;
        if picture.forbidden.contains(&point) {
            // The cross must stay in view.
            center = (center.0 + 0.38 * STEP, center.1 - 0.38 * STEP);
            scale = 0.6;
        } else if stone.is_none() {
            self.disc(center, 0.4 * STEP, behind);
        }
        let unit = scale * STEP;
        let polygon = |corners: &[Place]| {
            let corners = corners.iter().map(|(x, y)| (center.0 + x * unit, center.1 + y * unit)).collect();
            Shape { figure: Figure::Polygon { corners }, size: 2.2, ink }
        };
        match symbol {
            Symbol::Text(text) => {
                let text = label_text(text);
                let room = if stone.is_some() { 0.76 } else { 0.95 };
                let size = unit * f32::min(0.58, room / font::width(&text, 1.0));
                self.text(text, center, size, ink);
            }
            Symbol::Triangle => self.shapes.push(polygon(&[(0.0, -0.28), (0.25, 0.16), (-0.25, 0.16)])),
            Symbol::Square => {
                self.shapes.push(polygon(&[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2)]))
            }
            Symbol::Circle => {
                self.disc(center, 0.26 * unit, ink);
                self.disc(center, 0.26 * unit - 2.2, behind);
            }
            Symbol::Cross => self.cross(center, 2.2, ink),
        }
    }

    /// Wraps the text below the board, and makes room for it.
    fn caption(&mut self, caption: &str) {
        if caption.is_empty() {
            return;
        }
        let room = self.width - 0.5 * STEP;
        let columns = (room / font::width("n", CAPTION_SIZE) * 1.1) as usize;
        let options = textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let wrap = |line| {
            textwrap::wrap(&printable(line), &options).into_iter().map(String::from).collect::<Vec<_>>()
        };
        let lines: Vec<String> = caption.lines().flat_map(wrap).take(MAX_CAPTION_LINES).collect();
        let size = lines.iter().map(|line| room / font::width(line, 1.0)).fold(CAPTION_SIZE, f32::min);
        let top = self.height + 0.15 * STEP;
        let count = lines.len() as f32;
        for (line, index) in lines.into_iter().zip(0u8..) {
            let center = (self.width / 2.0, top + CAPTION_LINE_HEIGHT * (f32::from(index) + 0.5));
            self.text(line, center, size, Ink::Black);
            self.height = (top + CAPTION_LINE_HEIGHT * count + 0.3 * STEP).ceil();
        }
    }
}
