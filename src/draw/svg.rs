//! The back end for SVG. Digits stay text, in Inter where the viewer has it.

use itertools::Itertools;
use kurbo::Point;

use super::export::picture;
use super::palette::{Colour, LIGHT, Palette};
use super::scene::Scene;
use super::shape::Shape;
use super::typeface::DIGIT_HEIGHT;

/// An SVG file of the scene in the light palette.
pub fn svg(scene: &Scene) -> String {
    svg_in(scene, &LIGHT)
}

pub(super) fn svg_in(scene: &Scene, palette: &Palette) -> String {
    let (side, shapes) = picture(scene, palette);
    let title =
        Some(scene.board.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Sudoku");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{side}\" height=\"{side}\" \
         viewBox=\"0 0 {side} {side}\" font-family=\"Inter, Helvetica, Arial, sans-serif\" \
         text-anchor=\"middle\">\n<title>{}</title>\n{}\n</svg>\n",
        escaped(title),
        shapes.iter().map(element).join("\n")
    )
}

fn element(shape: &Shape) -> String {
    let (fill, stroke) = (paint("fill", shape.colour()), paint("stroke", shape.colour()));
    let list =
        |points: &[Point]| points.iter().map(|it| format!("{},{}", n(it.x), n(it.y))).join(" ");
    match shape {
        Shape::Fill { area, radius, .. } => {
            let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(n);
            let round =
                if *radius > 0.0 { format!(r#" rx="{}""#, n(*radius)) } else { String::new() };
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{round} {fill}/>"#)
        }
        Shape::Triangle { corners, .. } => {
            format!(r#"<polygon points="{}" {fill}/>"#, list(corners))
        }
        Shape::Ring { centre, radius, width, .. } => {
            let [x, y, r, width] = [centre.x, centre.y, *radius, *width].map(n);
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{r}" fill="none" stroke-width="{width}" {stroke}/>"#
            )
        }
        Shape::Line { points, width, dash, .. } => {
            let (points, width) = (list(points), n(*width));
            let dash =
                dash.map(|it| format!(r#" stroke-dasharray="{}""#, n(it))).unwrap_or_default();
            format!(
                r#"<polyline points="{points}" fill="none" stroke-width="{width}"{dash} {stroke}/>"#
            )
        }
        Shape::Text { centre, text, size, weight, .. } => {
            let [x, y, size] = [centre.x, centre.y + size * DIGIT_HEIGHT / 2.0, *size].map(n);
            let (weight, text) = (400 + 100 * *weight as u16, escaped(text));
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" {fill}>{text}</text>"#
            )
        }
    }
}

/// A length, to a tenth of a pixel.
fn n(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

fn paint(what: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let colour = format!("{what}=\"#{red:02X}{green:02X}{blue:02X}\"");
    match opacity {
        0xFF => colour,
        _ => format!(r#"{colour} opacity="{:.2}""#, f64::from(opacity) / 255.0),
    }
}

/// XML has no way at all to write control characters, nor two others.
fn escaped(text: &str) -> String {
    let text =
        text.replace(|it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
