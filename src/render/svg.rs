//! A diagram as SVG.

use quick_xml::escape::escape;

use super::Picture;
use super::drawing::{Drawing, Rgb, Segment, Shape, WHITE};

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Picture {
    /// The title is for screen readers, and must hold no control character.
    pub fn svg(&self, title: &str) -> String {
        let Drawing { side, shapes, .. } = Drawing::of(self);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" role="img">"#
        );
        svg += &format!(
            "\n<title>{}</title>\n<rect width=\"{side}\" height=\"{side}\" fill=\"{}\"/>\n",
            escape(title),
            hex(WHITE)
        );
        for shape in shapes {
            svg += &match shape {
                Shape::Line { from: (x1, y1), to: (x2, y2), width, color } => {
                    format!(
                        r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{}" stroke-width="{width}"/>"#,
                        hex(color)
                    )
                }
                Shape::Disc { center: (x, y), radius, color } => {
                    format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{}"/>"#, hex(color))
                }
                Shape::Text { text, outline, color } => {
                    format!(
                        r#"<path fill="{}" d="{}"><title>{text}</title></path>"#,
                        hex(color),
                        outline.iter().map(command).collect::<String>()
                    )
                }
            };
            svg.push('\n');
        }
        svg + "</svg>\n"
    }
}

fn command(segment: &Segment) -> String {
    match segment {
        Segment::Move(x, y) => format!("M{x:.2} {y:.2}"),
        Segment::Line(x, y) => format!("L{x:.2} {y:.2}"),
        Segment::Curve(numbers) => format!("C{}", numbers.map(|number| format!("{number:.2}")).join(" ")),
        Segment::Close => "Z".into(),
    }
}
