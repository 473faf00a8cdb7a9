//! A diagram as PNG.

use png::{ColorType, Compression, Encoder, Filter};

use super::canvas::Canvas;
use super::drawing::WHITE;
use super::{Diagram, FallbackGlyphs};

/// Pixels per unit of the drawing: enough to print 15x15 at 11 cm and 300 dots an inch.
const PRINT_SCALE: f32 = 2.0;

impl Diagram<'_> {
    pub fn png(&self, fallback: &FallbackGlyphs) -> Option<Vec<u8>> {
        let canvas = Canvas::new(self, PRINT_SCALE, WHITE, fallback)?;
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, canvas.whole.width(), canvas.whole.height());
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(canvas.palette.colors.as_flattened());
        // Most rows repeat the one above, and so the quick method does well.
        encoder.set_compression(Compression::Fast);
        encoder.set_filter(Filter::Up);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&canvas.pixels).ok()?;
        writer.finish().ok()?;
        Some(file)
    }
}
