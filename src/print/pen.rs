//! The drawing's back end for a page of a PDF, in black and grey but for the rules' own colours.

use std::sync::LazyLock;

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::PathEl;

use super::layout::Place;
use super::note::GAP;
use super::text::fit;
use crate::draw::{self, Colour, DIGIT_HEIGHT, Metrics, PAPER, Scene, Shape, Style, Weight};
use crate::game::Board;

/// The drawing counts in whole pixels. At this many across a grid, its lines suit paper.
const PIXELS: f64 = 1440.0;
const PIXELS_A_POINT: f64 = 3.0;

/// A cage's sum is set at this many points or more, unless that would take more than so much of
/// its cell's side.
const LEAST_SUM: f64 = 7.0;
const LARGEST_SUM: f64 = 0.36;

static FONTS: LazyLock<[Font; 3]> = LazyLock::new(|| {
    Weight::ALL
        .map(|weight| Font::new(weight.font_file().into(), 0).expect("the built-in font is sound"))
});

/// The share of a line's width that lies left of where it is put.
#[derive(Clone, Copy)]
pub struct Align(f64);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTRE: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

pub struct Pen<'page>(pub Surface<'page>);

impl Pen<'_> {
    /// Sets any text as one line, no wider than `room`, and returns its width. Bold is black, and
    /// the rest grey.
    pub fn line(
        &mut self,
        text: &str,
        (weight, size): (Weight, f64),
        align: Align,
        (x, baseline): (f64, f64),
        room: f64,
    ) -> f64 {
        let (text, size) = fit(text, weight, size, room);
        let width = weight.width(&text, size);
        self.use_ink(if weight == Weight::Bold { PAPER.ink } else { PAPER.soft_ink });
        self.text(&text, weight, size, (x - align.0 * width, baseline));
        width
    }

    pub fn board(&mut self, place: Place, board: Board) {
        let size = board.size();
        let unit = (PIXELS / size.side() as f64).floor();
        let scene = Scene::new(board, Style { letters: true, ..Style::default() });
        let margin = (scene.margin() * unit).round();
        let metrics = Metrics::new(size, kurbo::Point::new(margin, margin), unit, PIXELS_A_POINT);
        let scale = place.side / (metrics.area().width() + 2.0 * margin);
        let least_sum = (LEAST_SUM / scale).min(unit * LARGEST_SUM).ceil();
        let (metrics, scale) = (Metrics { least_sum, ..metrics }, scale as f32);
        self.0.push_transform(&Transform::from_row(
            scale,
            0.0,
            0.0,
            scale,
            place.left as f32,
            place.top as f32,
        ));
        draw::shapes(&scene, &metrics, &PAPER).iter().for_each(|shape| self.shape(shape));
        self.0.pop();
    }

    /// Under a grid: the title on the left, and a label on the right.
    pub fn caption(&mut self, place: Place, title: &str, label: &str) {
        let size = place.caption_size();
        let baseline = place.top + place.side + 1.6 * size;
        let label = self.line(
            label,
            (Weight::Regular, size),
            Align::RIGHT,
            (place.left + place.side, baseline),
            place.side * 0.6,
        );
        self.line(
            title,
            (Weight::Bold, size),
            Align::LEFT,
            (place.left, baseline),
            place.side - label - size,
        );
    }

    /// Under a caption.
    pub fn note(&mut self, place: Place, lines: &[String]) {
        let (size, line_height) = place.note_size();
        let mut baseline = place.top + place.side + 1.6 * place.caption_size() + GAP * line_height;
        for line in lines {
            baseline += line_height;
            self.line(
                line,
                (Weight::Regular, size),
                Align::LEFT,
                (place.left, baseline),
                place.side,
            );
        }
    }

    fn shape(&mut self, shape: &Shape) {
        self.use_ink(shape.colour());
        if let Shape::Text { centre, text, size, weight, .. } = shape {
            let start =
                (centre.x - weight.width(text, *size) / 2.0, centre.y + DIGIT_HEIGHT * size / 2.0);
            return self.text(text, *weight, *size, start);
        }
        let mut path = PathBuilder::new();
        for element in shape.outline() {
            match element {
                PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
                PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
                PathEl::QuadTo(a, to) => {
                    path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32)
                }
                PathEl::CurveTo(a, b, to) => path.cubic_to(
                    a.x as f32,
                    a.y as f32,
                    b.x as f32,
                    b.y as f32,
                    to.x as f32,
                    to.y as f32,
                ),
                PathEl::ClosePath => path.close(),
            }
        }
        path.finish().into_iter().for_each(|path| self.0.draw_path(&path));
    }

    /// Paper takes no transparency well, so a faint colour is mixed with white.
    fn use_ink(&mut self, colour: Colour) {
        let Colour([red, green, blue, _]) = PAPER.page.mix(colour, f64::from(colour.0[3]) / 255.0);
        // Only colour tells a whisper from a renban. All else takes black ink alone.
        let is_grey = red.abs_diff(green).max(green.abs_diff(blue)) < 8;
        let paint = match is_grey {
            true => luma::Color::new(green).into(),
            false => rgb::Color::new(red, green, blue).into(),
        };
        self.0.set_fill(Some(Fill { paint, ..Fill::default() }));
    }

    fn text(&mut self, text: &str, weight: Weight, size: f64, (left, baseline): (f64, f64)) {
        let glyph = |(start, character): (usize, char)| {
            let id = GlyphId::new(weight.glyph(character).unwrap_or(0).into());
            let source = start..start + character.len_utf8();
            KrillaGlyph::new(id, weight.advance(character) as f32, 0.0, 0.0, 0.0, source, None)
        };
        let glyphs: Vec<_> = text.char_indices().map(glyph).collect();
        let start = Point::from_xy(left as f32, baseline as f32);
        self.0.draw_glyphs(
            start,
            &glyphs,
            FONTS[weight as usize].clone(),
            text,
            size as f32,
            false,
        );
    }
}
