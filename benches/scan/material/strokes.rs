//! The path of a pen through a digit: invented, or traced from a picture of one.

use ab_glyph::FontArc;
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::canvas::{Raster, Typeset};

/// Ways to write each digit. `|` parts two strokes, and each point that a stroke curves through is
/// two figures, across and down.
#[rustfmt::skip]
const WAYS: [&[&str]; 9] = [
    &["50 59", "60 55 49", "23 60|60 69", "06 43 70|70 69", "32 50|50 59|19 99", "22 50|50 59|29 89",
      "08 44 60|60 79", "04 42 70|70 59", "31 50|50 49"],
    &["12 30 60 82 65 19|19 99", "12 40 71 73 47 19 07 26 58 89 98", "10 80|80 19|19 99",
      "21 50 81 64 28 19|19 48 99", "23 11 40 71 64 19|19 58 98", "11 40 62 46 09|09 38 69 98",
      "21 50 72 57 29 17 47 99"],
    &["11 40 71 63 34|34 75 87 59 18", "10 80|80 34|34 74 87 59 18", "20 60 72 44|44 85 88 49 08",
      "12 30 70 82 54 44|44 64 96 88 59 29 07", "21 50 71 43 34 64 86 68 29"],
    &["30 06|06 96|63 69", "60 06|06 96|60 69", "10 15|15 85|80 89", "20 13 15 45 84|80 79",
      "50 23 06 37 96|64 59", "69 60|60 06|06 95", "20 05|05 95|71 69", "40 14 26 56 85|73 69",
      "50 07|07 97|55 59"],
    &["20 14|14 43 85 87 59 18|20 90", "80 30 22 24 64 86 68 39 18", "30 24|24 64 86 69 19|31 90",
      "80 20|20 14|14 54 86 78 49 08", "20 25|25 54 76 68 39 28|30 91", "31 24 55 67 49 08|31 60 90"],
    &["70 32 15 18 49 88 85 54 16", "60 24 17 39 78 76 46 28", "81 50 22 06 29 69 87 65 35 17",
      "50 15 18 59 97 75 46 49", "70 33 16 29 68 76 55 16"],
    &["00 90|90 39", "10 80|80 39|25 85", "12 10|10 90|90 54 49", "01 40 90|90 49|35 94",
      "02 10|10 51 90|90 39|15 85", "10 70 82 65 59", "00 80|80 69|34 94", "11 80|80 55 29"],
    &["71 40 11 23 66 78 49 18 26 63 81", "40 12 44 72 40|44 17 49 87 44",
      "80 40 21 33 76 68 39 17 44 90", "60 20 12 55 77 49 27 45 72 60",
      "54 22 40 71 54 17 39 78 54"],
    &["81 50 11 13 44 82|80 89", "81 40 12 24 54 82|81 85 78 49 18", "71 40 12 24 63 81|81 49",
      "70 30 02 24 73|70 76 69 39 27", "82 60 21 13 45 83 82|82 76 39", "71 40 12 34 72|71 68 79 98",
      "80 40 12 23 53 81|81 86 69 29 07", "61 30 02 24 62 71|71 69"],
];

pub type Spot = [f32; 2];

/// Short straight pieces. A digit is centred on the origin and 1 high.
pub struct Strokes(pub Vec<[Spot; 2]>);

impl Strokes {
    pub fn invented(digit: u8, random: &mut Random) -> Self {
        let way = WAYS[usize::from(digit) - 1].choose(random).expect("each digit has ways");
        Self::through(way, random.random_range(0.01..0.055), random)
    }

    /// Smooth strokes through points written as in [`WAYS`], each missed by up to `slip`.
    pub fn through(way: &str, slip: f32, random: &mut Random) -> Self {
        let slips: [Spot; 100] =
            std::array::from_fn(|_| [(); 2].map(|()| random.random_range(-slip..slip)));
        let mut pieces = Vec::new();
        for stroke in way.split('|') {
            let place = |figures: &str| {
                let number: usize = figures.parse().expect("a point is two figures");
                let [dx, dy] = slips[number].map(|slip| slip * random.random_range(0.6..1.4));
                [(number / 10) as f32 * 0.075 + dx, (number % 10) as f32 / 9.0 + dy]
            };
            let points = stroke.split(' ').map(place).collect_vec();
            let steps = (0..=5 * (points.len() - 1)).map(|step| spline(&points, step as f32 / 5.0));
            pieces.extend(steps.tuple_windows().map(|(from, to)| [from, to]));
        }
        Self(pieces).centred()
    }

    pub fn in_font(digit: u8, font: &FontArc) -> Self {
        let mut canvas = Raster::new(36.0, 36.0, [0.0; 3]);
        canvas.text(&Typeset::new(font, 22.0, [255.0; 3]), [18.0; 2], &digit.to_string());
        Self::traced(&canvas.0.pixels().map(|pixel| pixel[0]).collect_vec(), 36)
    }

    /// From a square picture of light ink. Each inked pixel moves to the middle of the ink around
    /// it, which thins the stroke, and is joined to its neighbours.
    pub fn traced(greys: &[u8], side: usize) -> Self {
        let enough = greys.iter().max().map_or(1, |brightest| brightest / 5 * 2 + 1);
        let middle = |pixel: usize| {
            let around = |at: usize| at.saturating_sub(2)..(at + 3).min(side);
            let (mut x, mut y, mut total) = (0.0, 0.0, 0.0);
            for (column, row) in iproduct!(around(pixel % side), around(pixel / side)) {
                let distance = column.abs_diff(pixel % side) + row.abs_diff(pixel / side);
                let ink =
                    f32::from(greys[row * side + column]) * [1.0, 1.0, 0.7, 0.3, 0.0][distance];
                (x, y, total) = (x + ink * column as f32, y + ink * row as f32, total + ink);
            }
            [x / total, y / total]
        };
        let middles = (0..greys.len()).map(|at| (greys[at] >= enough).then(|| middle(at)));
        let middles = middles.collect_vec();
        let piece =
            |(pixel, step): (usize, usize)| Some([middles[pixel]?, (*middles.get(pixel + step)?)?]);
        let neighbours = iproduct!(0..greys.len(), [1, side - 1, side, side + 1]);
        Self(neighbours.filter_map(piece).collect()).centred()
    }

    fn centred(mut self) -> Self {
        let span = |axis: usize| {
            let places = self.0.as_flattened().iter().map(|place| place[axis]);
            places.minmax().into_option().unwrap_or_default()
        };
        let [(left, right), (top, bottom)] = [0, 1].map(span);
        let size = (bottom - top).max(0.9 * (right - left));
        for [x, y] in self.0.as_flattened_mut() {
            (*x, *y) = ((*x - left.midpoint(right)) / size, (*y - top.midpoint(bottom)) / size);
        }
        self
    }
}

/// The Catmull–Rom curve, which passes point `n` when `along` is `n`.
fn spline(points: &[Spot], along: f32) -> Spot {
    let (near, t) = (along as usize, along.fract());
    [0, 1].map(|axis| {
        let [a, b, c, d] = [near.saturating_sub(1), near, near + 1, near + 2]
            .map(|point| points[point.min(points.len() - 1)][axis]);
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        b + 0.5 * t * (c - a + t * bend)
    })
}
