//! Writing SVG.

use alloc::{format, string::String};
use core::fmt::{self, Write};

use super::{MarkColor, Rgb};

/// A picture being written, one element a line.
///
/// It uses no ids, styles or links, so any number of pictures can share one web page.
pub(crate) struct Svg(String);

impl Svg {
    /// Starts a picture on a plain ground. It is shown at half a pixel to the unit.
    pub(crate) fn new(width: i32, height: i32, title: &str, ground: Rgb) -> Self {
        let (shown_width, shown_height) = (width / 2, height / 2);
        let title = escape(title);
        Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" role="img" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" text-anchor="middle">
<title>{title}</title>
<rect width="{width}" height="{height}" rx="12" fill="{ground}"/>
"#
        ))
    }

    pub(crate) fn add(&mut self, element: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    pub(crate) fn disc(&mut self, class: &str, (x, y): (i32, i32), radius: i32, color: Rgb) {
        self.add(format_args!(
            r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>"#
        ));
    }

    pub(crate) fn ring(&mut self, class: &str, (x, y): (i32, i32), radius: i32, color: Rgb) {
        self.add(format_args!(
            r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{color}" stroke-width="7"/>"#
        ));
    }

    /// An arrow between two places, or a ring if they are one. `radius` is that of a man.
    pub(crate) fn arrow(
        &mut self,
        from: (i32, i32),
        to: (i32, i32),
        radius: i32,
        color: MarkColor,
    ) {
        let color = color.rgb();
        if from == to {
            return self.ring("ring", to, radius, color);
        }
        let (x, y) = (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
        let (length, radius) = ((x * x + y * y).isqrt(), i64::from(radius));
        // A place so far along the arrow, and so far to its side.
        let at = |along: i64, aside: i64| {
            let left = i64::from(from.0) + (along * x - aside * y) / length;
            let top = i64::from(from.1) + (along * y + aside * x) / length;
            format!("{left},{top}")
        };
        let head = radius.min(length / 2);
        let (tail, neck, shaft, barb) = (head / 2, length - head, head / 5, head * 3 / 5);
        let outline = [
            at(tail, shaft),
            at(neck, shaft),
            at(neck, barb),
            at(length, 0),
            at(neck, -barb),
            at(neck, -shaft),
            at(tail, -shaft),
        ]
        .join(" ");
        self.add(format_args!(
            r#"<polygon class="arrow" points="{outline}" fill="{color}" opacity=".8"/>"#
        ));
    }

    /// Text that is centred on a place.
    pub(crate) fn label(&mut self, (x, y): (i32, i32), size: i32, color: Rgb, text: &str) {
        let (baseline, text) = (y + size / 3, escape(text));
        self.add(format_args!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{color}">{text}</text>"#
        ));
    }

    pub(crate) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

/// Text that stays text inside XML.
fn escape(text: &str) -> String {
    // XML forbids most control characters, even escaped.
    let is_forbidden = |symbol| matches!(symbol, '\0'..' ' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_stays_text() {
        let mut svg = Svg::new(10, 10, "</title>", Rgb(0));
        svg.label((0, 0), 3, Rgb(0), "<a b=\"&'\">\0");
        let svg = svg.finish();
        assert!(svg.contains("<title>&lt;/title&gt;</title>"));
        assert!(svg.contains(">&lt;a b=&quot;&amp;&#39;&quot;&gt;\u{fffd}</text>"));
    }
}
