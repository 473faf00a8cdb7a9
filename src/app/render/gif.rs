//! A sequence of diagrams as an animated GIF.

use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use tiny_skia::IntRect;

use super::canvas::Canvas;
use super::drawing::Rgb;
use super::{Diagram, FallbackGlyphs};

/// An animation is for a screen, so its board is not white.
const WOOD: Rgb = [232, 196, 128];
/// The last frame is shown this many times as long as the others.
const FINAL_PAUSE: u16 = 5;

/// The diagrams must have one area and one caption. Each frame holds only the rectangle that changed.
pub fn animation(diagrams: &[Diagram], delay: Duration, fallback: &FallbackGlyphs) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(diagrams.first()?, 1.0, WOOD, fallback)?;
    let width = u16::try_from(canvas.whole.width()).ok()?;
    let height = u16::try_from(canvas.whole.height()).ok()?;
    let mut encoder = Encoder::new(Vec::new(), width, height, canvas.palette.colors.as_flattened()).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    // Browsers slow down anything quicker than two hundredths of a second.
    let delay = u16::try_from(delay.as_millis() / 10).unwrap_or(u16::MAX).max(2);
    // A frame cannot be empty, even if nothing changed.
    let one_pixel = IntRect::from_xywh(0, 0, 1, 1)?;
    for (diagram, count) in diagrams.iter().zip(1..) {
        let region = if count == 1 { canvas.whole } else { canvas.update(diagram).unwrap_or(one_pixel) };
        let rows = Vec::from_iter(canvas.rows_of(region).map(|row| &canvas.pixels[row]));
        let frame = Frame {
            delay: if count == diagrams.len() { delay.saturating_mul(FINAL_PAUSE) } else { delay },
            left: region.left() as u16,
            top: region.top() as u16,
            width: region.width() as u16,
            height: region.height() as u16,
            buffer: rows.concat().into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).ok()?;
    }
    encoder.into_inner().ok()
}
