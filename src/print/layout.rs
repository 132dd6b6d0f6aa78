//! Where things go on a page. Lengths are in points, from the top left.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// Wide enough for any printer, and for a hole punch.
pub const MARGIN: f64 = 48.0;
/// The least space between one grid or caption and the next.
const GUTTER: f64 = 26.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub per_page: PerPage,
    pub paper: Paper,
    /// Whether the solutions follow, on pages of their own.
    pub answers: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize, ValueEnum)]
pub enum PerPage {
    #[default]
    #[value(name = "1")]
    One = 1,
    #[value(name = "2")]
    Two = 2,
    #[value(name = "4")]
    Four = 4,
    #[value(name = "6")]
    Six = 6,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The place of one grid. Its caption goes underneath.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub left: f64,
    pub top: f64,
    pub side: f64,
}

impl Place {
    /// The size of the caption's type.
    pub fn caption_size(&self) -> f64 {
        5.5 + self.side / 55.0
    }

    /// The size of a note's type, and the distance from one of its lines to the next.
    pub fn note_size(&self) -> (f64, f64) {
        let size = 0.85 * self.caption_size();
        (size, 1.35 * size)
    }
}

impl Paper {
    /// Width and height.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// The largest equal grids that fit so many to a page under a heading of this height, in
    /// reading order. Under each caption they leave the height `note` free.
    pub(super) fn places(self, count: usize, heading: f64, note: f64) -> Vec<Place> {
        let columns = match count {
            ..=2 => 1,
            3..=6 => 2,
            _ => 3,
        };
        let (across, down) = (columns as f64, count.div_ceil(columns) as f64);
        let (width, height) = self.size();
        let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - heading);
        let widest = (width - (across - 1.0) * GUTTER) / across;
        let caption = note + 1.8 * Place { left: 0.0, top: 0.0, side: widest }.caption_size();
        let side = widest.min((height - (down - 1.0) * GUTTER) / down - caption);
        // What is left over goes in equal parts around and between the grids.
        let spread = |room: f64, each: f64, count: f64, index: usize| {
            let air = (room - count * each - (count - 1.0) * GUTTER) / (count + 1.0);
            MARGIN + air + index as f64 * (each + GUTTER + air)
        };
        let place = |index: usize| Place {
            left: spread(width, side, across, index % columns),
            top: heading + spread(height, side + caption, down, index / columns),
            side,
        };
        (0..count).map(place).collect()
    }
}
