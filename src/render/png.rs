//! A diagram as PNG.

use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::Picture;
use super::drawing::{Drawing, Rgb, Segment, Shape, WHITE};

/// Pixels to a unit of the drawing: enough to print 15x15 at 11 cm and 300 dots an inch.
const SCALE: f32 = 2.0;

fn color([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

impl Picture {
    pub fn png(&self) -> Option<Vec<u8>> {
        let Drawing { side, shapes, .. } = Drawing::of(self);
        let mut pixmap = Pixmap::new((side * SCALE) as u32, (side * SCALE) as u32)?;
        pixmap.fill(color(WHITE));
        for (path, ink) in shapes.iter().filter_map(outline) {
            let mut paint = Paint::default();
            paint.set_color(color(ink));
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::from_scale(SCALE, SCALE), None);
        }
        pixmap.encode_png().ok()
    }
}

fn outline(shape: &Shape) -> Option<(Path, Rgb)> {
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Line { from, to, width, color } => {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            Some((path.finish()?.stroke(&Stroke { width, ..Stroke::default() }, SCALE)?, color))
        }
        Shape::Disc { center: (x, y), radius, color } => {
            Some((PathBuilder::from_circle(x, y, radius)?, color))
        }
        Shape::Text { ref outline, color, .. } => {
            for segment in outline {
                match *segment {
                    Segment::Move(x, y) => path.move_to(x, y),
                    Segment::Line(x, y) => path.line_to(x, y),
                    Segment::Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
                    Segment::Close => path.close(),
                }
            }
            Some((path.finish()?, color))
        }
    }
}
