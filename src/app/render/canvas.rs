//! A diagram as pixels. To show the next diagram, only what differs is painted again.

use std::collections::VecDeque;
use std::ops::Range;

use tiny_skia::{Color, FillRule, IntRect, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::drawing::{Drawing, Figure, Rgb, Shape};
use super::font::{self, Segment};
use super::palette::Palette;
use super::{Diagram, FallbackGlyphs};

/// A large picture is painted this many rows at a time, so that they stay in the processor's cache.
const BAND_ROWS: u32 = 120;

pub(super) struct Canvas<'a> {
    pub whole: IntRect,
    pub palette: Palette,
    /// Indices into the palette, row by row.
    pub pixels: Vec<u8>,
    /// From the back to the front.
    outlines: VecDeque<Outline>,
    /// Pixels per unit of the drawing.
    scale: f32,
    paper: Rgb,
    fallback: &'a FallbackGlyphs,
}

/// A shape, and its edge in pixels.
struct Outline {
    shape: Shape,
    path: Path,
    bounds: IntRect,
}

impl<'a> Canvas<'a> {
    pub fn new(diagram: &Diagram, scale: f32, paper: Rgb, fallback: &'a FallbackGlyphs) -> Option<Self> {
        let Drawing { width, height, shapes, .. } = Drawing::of(diagram);
        let whole = IntRect::from_xywh(0, 0, (width * scale) as u32, (height * scale) as u32)?;
        let mut canvas = Self {
            whole,
            palette: Palette::new(paper),
            pixels: vec![0; whole.width() as usize * whole.height() as usize],
            outlines: VecDeque::new(),
            scale,
            paper,
            fallback,
        };
        canvas.outlines = shapes.into_iter().filter_map(|shape| canvas.outline(shape)).collect();
        for top in (0..whole.bottom()).step_by(BAND_ROWS as usize) {
            canvas.paint(IntRect::from_xywh(0, top, whole.width(), BAND_ROWS)?.intersect(&whole)?)?;
        }
        Some(canvas)
    }

    /// Shows another diagram of the same size. Returns a rectangle round all that changed, if anything did.
    pub fn update(&mut self, diagram: &Diagram) -> Option<IntRect> {
        let mut earlier = std::mem::take(&mut self.outlines);
        let mut changed: Vec<IntRect> = Vec::new();
        for shape in Drawing::of(diagram).shapes {
            if let Some(dropped) = earlier.iter().position(|outline| outline.shape == shape) {
                changed.extend(earlier.drain(..dropped).map(|outline| outline.bounds));
                self.outlines.extend(earlier.pop_front());
            } else if let Some(added) = self.outline(shape) {
                changed.push(added.bounds);
                self.outlines.push_back(added);
            }
        }
        changed.extend(earlier.iter().map(|outline| outline.bounds));
        for (index, &region) in changed.iter().enumerate() {
            if !changed[..index].iter().any(|painted| painted.contains(&region)) {
                self.paint(region)?;
            }
        }
        let round_both = |one: IntRect, other: IntRect| {
            let (left, top) = (one.left().min(other.left()), one.top().min(other.top()));
            IntRect::from_ltrb(left, top, one.right().max(other.right()), one.bottom().max(other.bottom()))
        };
        changed.iter().copied().try_fold(*changed.first()?, round_both)
    }

    /// Where each row of a region lies among the pixels.
    pub fn rows_of(&self, region: IntRect) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.whole.width() as usize;
        let rows = region.top() as usize..region.bottom() as usize;
        rows.map(move |row| row * width + region.left() as usize..row * width + region.right() as usize)
    }

    fn outline(&self, shape: Shape) -> Option<Outline> {
        // At one pixel per unit, this puts a thin line on one row of pixels and not across two.
        let shift = if self.scale == 1.0 { 0.5 } else { 0.0 };
        let transform = Transform::from_scale(self.scale, self.scale).post_translate(shift, shift);
        let path = path_of(&shape, self.scale, self.fallback)?.transform(transform)?;
        let bounds = path.bounds().round_out()?.intersect(&self.whole)?;
        Some(Outline { shape, path, bounds })
    }

    /// Paints a region in full colour, and stores the nearest colours of the palette.
    fn paint(&mut self, region: IntRect) -> Option<()> {
        let mut pixmap = Pixmap::new(region.width(), region.height())?;
        pixmap.fill(color(self.paper));
        let to_region = Transform::from_translate(-region.left() as f32, -region.top() as f32);
        for outline in self.outlines.iter().filter(|outline| outline.bounds.intersect(&region).is_some()) {
            let mut paint = Paint::default();
            paint.set_color(color(outline.shape.ink.rgb(self.paper)));
            pixmap.fill_path(&outline.path, &paint, FillRule::Winding, to_region, None);
        }
        let painted = pixmap.data().as_chunks::<4>().0.chunks(region.width() as usize);
        for (colors, row) in painted.zip(self.rows_of(region)) {
            let mut start = row.start;
            // Most pixels repeat their neighbour.
            for run in colors.chunk_by(|one, next| one == next) {
                let [red, green, blue, _] = run[0];
                self.pixels[start..start + run.len()].fill(self.palette.index([red, green, blue]));
                start += run.len();
            }
        }
        Some(())
    }
}

fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn path_of(shape: &Shape, scale: f32, fallback: &FallbackGlyphs) -> Option<Path> {
    let mut path = PathBuilder::new();
    let stroked =
        |path: PathBuilder| path.finish()?.stroke(&Stroke { width: shape.size, ..Stroke::default() }, scale);
    match &shape.figure {
        Figure::Line { from, to } => {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            stroked(path)
        }
        Figure::Polygon { corners } => {
            let (first, others) = corners.split_first()?;
            path.move_to(first.0, first.1);
            others.iter().for_each(|&(x, y)| path.line_to(x, y));
            path.close();
            stroked(path)
        }
        &Figure::Disc { center: (x, y) } => PathBuilder::from_circle(x, y, shape.size),
        Figure::Text { text, center } => {
            for segment in font::outline(text, *center, shape.size, fallback) {
                match segment {
                    Segment::Move(x, y) => path.move_to(x, y),
                    Segment::Line(x, y) => path.line_to(x, y),
                    Segment::Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
                    Segment::Close => path.close(),
                }
            }
            path.finish()
        }
    }
}
