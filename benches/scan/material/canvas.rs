//! Flat shapes and text, with smooth edges.

use ab_glyph::{Font, FontArc, PxScale, point};
use image::{Rgb, RgbImage};

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|n| from[n] + (to[n] - from[n]) * share)
}

pub fn lightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

#[derive(Clone)]
pub struct Pen {
    pub font: FontArc,
    /// The height of an 8, in pixels.
    pub height: f32,
    pub stretch: f32,
    pub colour: Colour,
}

pub struct Canvas(pub RgbImage);

impl Canvas {
    pub fn new(width: f32, height: f32, colour: Colour) -> Self {
        Self(RgbImage::from_pixel(width as u32, height as u32, Rgb(colour.map(|n| n as u8))))
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, cover: f32) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            let old = pixel.0.map(f32::from);
            pixel.0 = mix(old, colour, cover.clamp(0.0, 1.0)).map(|n| (n + 0.5) as u8);
        }
    }

    /// A rectangle about `centre`, its corners rounded by `radius`.
    pub fn rectangle(&mut self, centre: [f32; 2], size: [f32; 2], radius: f32, colour: Colour) {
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

    /// One line of text, centred on `centre`.
    pub fn text(&mut self, pen: &Pen, centre: [f32; 2], text: &str) {
        let font = &pen.font;
        let eight = font.outline(font.glyph_id('8')).expect("the font has digits").bounds;
        let unit = pen.height / eight.height().abs();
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
                outline.draw(|x, y, cover| {
                    if cover > 0.0 {
                        self.blend(x0 + x as i32, y0 + y as i32, pen.colour, cover);
                    }
                });
            }
            left += advance(letter);
        }
    }
}
