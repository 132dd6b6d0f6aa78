//! A picture in grey, at its own size and at every halving of it.

use image::{GrayImage, RgbImage};

use super::picture::Picture;
use super::point::{Point, point};
use super::tint::Tint;

const SMALLEST_SIDE: u32 = 64;

pub struct Pyramid {
    levels: Vec<Scaled>,
    /// The same in red alone and in blue alone, for ink that is as grey as its paper.
    channels: Vec<Pyramid>,
}

/// The picture at one size. Positions are always those of the full size.
pub struct Scaled {
    pub(super) pixels: GrayImage,
    /// How many pixels of the full size one of these spans.
    pub(super) pixel_size: f32,
}

/// The picture at one size, in colour.
pub(super) struct ScaledInColour<'a> {
    pub grey: &'a Scaled,
    pub red: &'a Scaled,
    pub blue: &'a Scaled,
}

impl ScaledInColour<'_> {
    pub fn at(&self, place: Point) -> Tint {
        let [grey, red, blue] = [self.grey, self.red, self.blue].map(|level| level.at(place));
        Tint([red, (8.0 * grey - 2.0 * red - blue) / 5.0, blue])
    }
}

impl Pyramid {
    pub fn new(picture: &Picture) -> Self {
        fn shown_by(colours: &RgbImage, grey: impl Fn(&[u8; 3]) -> u8) -> Pyramid {
            let greys = colours.as_chunks().0.iter().map(grey).collect();
            let pixels = GrayImage::from_raw(colours.width(), colours.height(), greys);
            Pyramid::from_grey(pixels.expect("there is a grey for each pixel"))
        }
        let grey = |&[red, green, blue]: &[u8; 3]| {
            ((64 * u16::from(red) + 160 * u16::from(green) + 32 * u16::from(blue) + 128) >> 8) as u8
        };
        let colours = picture.colours();
        let channels = vec![shown_by(colours, |rgb| rgb[0]), shown_by(colours, |rgb| rgb[2])];
        Self { channels, ..shown_by(colours, grey) }
    }

    pub fn from_grey(pixels: GrayImage) -> Self {
        let full_size = Scaled { pixels, pixel_size: 1.0 };
        let levels = std::iter::successors(Some(full_size), Scaled::halved).collect();
        Self { levels, channels: Vec::new() }
    }

    /// The levels, largest first.
    pub(super) fn levels(&self) -> &[Scaled] {
        &self.levels
    }

    pub(super) fn channels(&self) -> &[Pyramid] {
        &self.channels
    }

    /// The smallest level at which `length` still spans so many pixels.
    pub(super) fn level_showing(&self, length: f32, pixels: f32) -> &Scaled {
        let shows = |level: &&Scaled| length / level.pixel_size >= pixels;
        self.levels.iter().rfind(shows).unwrap_or(&self.levels[0])
    }

    /// [`Self::level_showing`], in colour.
    pub(super) fn in_colour(&self, length: f32, pixels: f32) -> ScaledInColour<'_> {
        let level =
            |channel| self.channels.get(channel).unwrap_or(self).level_showing(length, pixels);
        ScaledInColour { grey: self.level_showing(length, pixels), red: level(0), blue: level(1) }
    }

    pub(super) fn size(&self) -> Point {
        self.levels[0].size()
    }
}

impl Scaled {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.pixels.width() / 2, self.pixels.height() / 2);
        if width.min(height) < SMALLEST_SIDE {
            return None;
        }
        let mut pixels = GrayImage::new(width, height);
        let stride = self.pixels.width() as usize;
        for (row, pair) in pixels.chunks_mut(width as usize).zip(self.pixels.chunks(2 * stride)) {
            let blocks = pair[..stride].as_chunks().0.iter().zip(pair[stride..].as_chunks().0);
            for (pixel, (&[a, b], &[c, d])) in row.iter_mut().zip(blocks) {
                *pixel =
                    ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
            }
        }
        Some(Self { pixels, pixel_size: self.pixel_size * 2.0 })
    }

    fn size(&self) -> Point {
        point(self.pixels.width() as f32, self.pixels.height() as f32) * self.pixel_size
    }

    pub(super) fn contains(&self, place: Point) -> bool {
        let size = self.size();
        (0.0..=size.x).contains(&place.x) && (0.0..=size.y).contains(&place.y)
    }

    /// The grey at a position, interpolated. Beyond the edge it is the edge's.
    #[inline(always)]
    pub(super) fn at(&self, place: Point) -> f32 {
        let (width, height) = self.pixels.dimensions();
        let scale = self.pixel_size.recip();
        // Signed numbers convert faster.
        let neighbours = |position: f32, last: i32| {
            let position = (position * scale - 0.5).clamp(0.0, last as f32);
            let before = position as i32;
            (before as usize, (before + 1).min(last) as usize, position - before as f32)
        };
        let (left, right, across) = neighbours(place.x, width as i32 - 1);
        let (top, bottom, down) = neighbours(place.y, height as i32 - 1);
        let greys = self.pixels.as_raw();
        let in_row = |row: usize| {
            let start = row * width as usize;
            let (left, right) = (f32::from(greys[start + left]), f32::from(greys[start + right]));
            left + (right - left) * across
        };
        in_row(top) * (1.0 - down) + in_row(bottom) * down
    }
}
