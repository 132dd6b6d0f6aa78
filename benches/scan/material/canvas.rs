//! Flat shapes and text, with smooth edges.

use ab_glyph::{Font, FontArc, PxScale, point};
use image::{Rgb, RgbImage};
use itertools::{Itertools, iproduct};
use ndarray::Array2;

/// Red, green and blue, from 0 to 255.
pub type Paint = [f32; 3];

pub fn mix(from: Paint, to: Paint, share: f32) -> Paint {
    std::array::from_fn(|n| from[n] + (to[n] - from[n]) * share)
}

pub fn lightness([red, green, blue]: Paint) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

#[derive(Clone)]
pub struct Typeset {
    pub font: FontArc,
    /// The height of an 8, in pixels.
    pub height: f32,
    pub stretch: f32,
    /// How far the top leans right, as a share of the height.
    pub slant: f32,
    pub colour: Paint,
}

impl Typeset {
    pub fn new(font: &FontArc, height: f32, colour: Paint) -> Self {
        Self { font: font.clone(), height, stretch: 1.0, slant: 0.0, colour }
    }

    /// Pixels to one of the font's own units.
    fn unit(&self) -> f32 {
        let eight = self.font.outline(self.font.glyph_id('8')).expect("the font has digits");
        self.height / eight.bounds.height().abs()
    }

    /// In pixels.
    pub fn width_of(&self, text: &str) -> f32 {
        let advance = |letter| self.font.h_advance_unscaled(self.font.glyph_id(letter));
        text.chars().map(advance).sum::<f32>() * self.unit() * self.stretch
    }
}

pub struct Raster(pub RgbImage);

impl Raster {
    pub fn new(width: f32, height: f32, colour: Paint) -> Self {
        Self(RgbImage::from_pixel(width as u32, height as u32, Rgb(colour.map(|n| n as u8))))
    }

    fn blend(&mut self, x: i32, y: i32, colour: Paint, cover: f32) {
        if cover > 0.0
            && let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32)
        {
            let old = pixel.0.map(f32::from);
            pixel.0 = mix(old, colour, cover.clamp(0.0, 1.0)).map(|n| (n + 0.5) as u8);
        }
    }

    /// A rectangle about `centre`, its corners rounded by `radius`.
    pub fn rectangle(&mut self, centre: [f32; 2], size: [f32; 2], radius: f32, colour: Paint) {
        let span = |axis: usize| {
            let half = size[axis] / 2.0;
            (centre[axis] - half).floor() as i32..(centre[axis] + half).ceil() as i32
        };
        let beyond = |pixel: i32, axis: usize| {
            (pixel as f32 + 0.5 - centre[axis]).abs() - size[axis] / 2.0 + radius
        };
        for y in span(1) {
            for x in span(0) {
                let (dx, dy) = (beyond(x, 0), beyond(y, 1));
                let outside = if dx > 0.0 && dy > 0.0 { dx.hypot(dy) } else { dx.max(dy) };
                self.blend(x, y, colour, 0.5 + radius - outside);
            }
        }
    }

    /// Straight pieces, each with its opacity, which does not add up where they overlap.
    pub fn strokes(&mut self, pieces: &[([[f32; 2]; 2], f32)], width: f32, colour: Paint) {
        let reach = width / 2.0 + 0.5;
        let span = |places: &mut dyn Iterator<Item = f32>| {
            let (low, high) = places.minmax().into_option().unwrap_or_default();
            (low - reach).floor() as i32..(high + reach).ceil() as i32
        };
        let [columns, rows] = [0, 1]
            .map(|axis| span(&mut pieces.iter().flat_map(|(ends, _)| ends.map(|end| end[axis]))));
        let mut covers = Array2::<f32>::zeros((columns.len(), rows.len()));
        for &([from, to], opacity) in pieces {
            let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
            let [xs, ys] = [0, 1].map(|axis| span(&mut [from[axis], to[axis]].into_iter()));
            for (column, row) in iproduct!(xs, ys) {
                let (x, y) = (column as f32 + 0.5 - from[0], row as f32 + 0.5 - from[1]);
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
                let distance = ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt();
                let cover = &mut covers[((column - columns.start) as _, (row - rows.start) as _)];
                *cover = cover.max(opacity * (reach - distance).min(1.0));
            }
        }
        for ((x, y), &cover) in covers.indexed_iter() {
            self.blend(columns.start + x as i32, rows.start + y as i32, colour, cover);
        }
    }

    /// One line of text, centred on `centre`.
    pub fn text(&mut self, pen: &Typeset, centre: [f32; 2], text: &str) {
        let font = &pen.font;
        let unit = pen.unit();
        let size = unit * font.height_unscaled();
        let scale = PxScale { x: size * pen.stretch, y: size };
        let advance = |letter| font.h_advance_unscaled(font.glyph_id(letter)) * unit * pen.stretch;
        let mut left = centre[0] - text.chars().map(advance).sum::<f32>() / 2.0;
        for letter in text.chars() {
            let start = point(left, centre[1] + pen.height / 2.0);
            let glyph = font.glyph_id(letter).with_scale_and_position(scale, start);
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                let (x0, y0) = (corner.x as i32, corner.y as i32);
                // Leaning shares each pixel's cover between two.
                let mut carried = 0.0;
                let last = outline.px_bounds().width() as u32 - 1;
                outline.draw(|x, y, cover| {
                    let y = y0 + y as i32;
                    let lean = pen.slant * (centre[1] - y as f32);
                    let (column, share) =
                        (x0 + x as i32 + lean.floor() as i32, lean - lean.floor());
                    self.blend(column, y, pen.colour, carried + cover * (1.0 - share));
                    carried = cover * share;
                    if x == last {
                        self.blend(column + 1, y, pen.colour, std::mem::take(&mut carried));
                    }
                });
            }
            left += advance(letter);
        }
    }
}
