//! The four-cornered shapes in a picture: spaces between lines, and frames made of lines.

use image::{GrayImage, Luma};
use imageproc::integral_image::integral_image;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::scan::point::{Point, Quad, point};
use crate::scan::pyramid::Scaled;
use crate::scan::rank::{best_by, quantile};

/// A pixel is compared with the paper this far around it.
const RADIUS: usize = 4;
const SMALLEST_AREA: u32 = 40;
const LINE: u8 = 1;

/// Which way lines differ from the paper.
#[derive(Clone, Copy)]
pub enum Shade {
    Dark,
    Light,
}

#[derive(Default)]
pub struct Tiles {
    pub spaces: Vec<Quad>,
    pub frames: Vec<Quad>,
}

/// Touching pixels that are all line, or all space.
#[derive(Default)]
struct Region {
    is_line: bool,
    area: u32,
    /// Both ends of each of its rows.
    rim: Vec<Point>,
}

impl Tiles {
    pub fn of(level: &Scaled, lines: Shade) -> Self {
        let mut tiles = Self::default();
        for region in regions(line_mask(&level.pixels, lines)) {
            let Some(quad) = region.quad().or_else(|| region.square_around_disc()) else {
                continue;
            };
            let scaled = |quad: Quad| Quad(quad.0.map(|corner| corner * level.pixel_size));
            if region.is_line {
                tiles.frames.push(scaled(quad));
            } else if region.area as f32 > 0.4 * quad.area() {
                tiles.spaces.push(scaled(to_middle_of_lines(quad)));
            }
        }
        tiles
    }
}

fn to_middle_of_lines(space: Quad) -> Quad {
    let growth = 1.0 + 3.0 / space.area().sqrt();
    Quad(space.0.map(|corner| space.centre().towards(corner, growth)))
}

/// Marks what stands out from its surroundings by more than the picture's noise.
fn line_mask(greys: &GrayImage, lines: Shade) -> GrayImage {
    let (width, height) = (greys.width() as usize, greys.height() as usize);
    let sums = integral_image::<_, u32>(greys);
    let sum_row = |y: usize| &sums.as_raw()[y * (width + 1)..][..=width];
    let sign = match lines {
        Shade::Dark => 1.0,
        Shade::Light => -1.0,
    };
    let mut contrasts = Vec::with_capacity(width * height);
    for y in 0..height {
        let mean_around = |radius: usize| {
            let (top, bottom) = (y.saturating_sub(radius), (y + radius + 1).min(height));
            let (above, below) = (sum_row(top), sum_row(bottom));
            move |x: usize| {
                let (left, right) = (x.saturating_sub(radius), (x + radius + 1).min(width));
                let sum = (below[right] - above[right]) - (below[left] - above[left]);
                sum as f32 / ((right - left) * (bottom - top)) as f32
            }
        };
        let (paper, spot) = (mean_around(RADIUS), mean_around(1));
        contrasts.extend((0..width).map(|x| sign * (paper(x) - spot(x))));
    }
    let mut sizes: Vec<f32> = contrasts.iter().step_by(37).map(|contrast| contrast.abs()).collect();
    let threshold = (2.0 * quantile(&mut sizes, 0.3)).clamp(0.6, 3.0);
    let mask = contrasts.iter().map(|&contrast| LINE * u8::from(contrast > threshold)).collect();
    GrayImage::from_raw(greys.width(), greys.height(), mask).expect("there is one for each pixel")
}

fn regions(mut mask: GrayImage) -> Vec<Region> {
    // The labelling panics if every pixel is a region of its own.
    mask[(0, 0)] = mask[(1, 0)];
    // No pixel has the background's value, so lines and spaces are both labelled.
    let labels = connected_components(&mask, Connectivity::Four, Luma([u8::MAX]));
    let mut regions: Vec<Region> = Vec::new();
    for (y, row) in labels.chunks(mask.width() as usize).enumerate() {
        let (mut x, middle) = (0, y as f32 + 0.5);
        for run in row.chunk_by(|a, b| a == b) {
            let label = run[0] as usize;
            if regions.len() <= label {
                regions.resize_with(label + 1, Region::default);
            }
            let region = &mut regions[label];
            region.is_line = mask.get_pixel(x, y as u32)[0] == LINE;
            region.area += run.len() as u32;
            match region.rim.last() {
                Some(end) if end.y == middle => drop(region.rim.pop()),
                _ => region.rim.push(point(x as f32, middle)),
            }
            x += run.len() as u32;
            region.rim.push(point(x as f32, middle));
        }
    }
    regions.retain(|region| region.area >= SMALLEST_AREA);
    regions
}

impl Region {
    /// The upright square around it, if it is round, as some apps' cells are.
    fn square_around_disc(&self) -> Option<Quad> {
        let centre = self.rim.iter().copied().sum::<Point>() * (self.rim.len() as f32).recip();
        let radius = self.rim.len() as f32 / 4.0;
        let is_round = |&place: &Point| ((place - centre).length() - radius).abs() < 0.15 * radius;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let square = Quad(corners.map(|(x, y)| centre + point(x, y) * radius));
        self.rim.iter().all(is_round).then_some(square)
    }

    /// Its corners, if it is about a square seen at an angle.
    fn quad(&self) -> Option<Quad> {
        let rim = || self.rim.iter().copied();
        let furthest_from = |from: Point| best_by(rim(), |&other| (other - from).length());
        let first = furthest_from(rim().sum::<Point>() * (self.rim.len() as f32).recip())?;
        let third = furthest_from(first)?;
        // The corners to either hand of a diagonal give a better diagonal, and so on.
        let corner = |from: Point, to: Point| best_by(rim(), |&at| (at - from).cross(to - from));
        let (second, fourth) = (corner(first, third)?, corner(third, first)?);
        let (third, first) = (corner(second, fourth)?, corner(fourth, second)?);
        let quad = Quad([first, second, third, fourth]);

        let sides = quad.sides();
        let lengths = sides.map(|(_, side)| side.length());
        let size = quad.area().sqrt();
        let is_even = lengths.iter().all(|length| (0.6 * size..1.6 * size).contains(length));
        let hugs_rim = || {
            sides.iter().zip(lengths).all(|(&(start, side), length)| {
                rim().all(|place| (place - start).cross(side) < (0.13 * size + 0.5) * length)
            })
        };
        (is_even && quad.is_convex() && hugs_rim()).then(|| quad.levelled())
    }
}
