//! Inter, the one typeface of the window, the pictures and the printed page. `assets/fonts` has
//! its licence.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use kurbo::{BezPath, CubicBez, Line, PathSeg, Point, QuadBez};

/// The height of a digit or a capital, as a share of the type size.
pub const DIGIT_HEIGHT: f64 = 0.727;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Medium, Self::Bold];

    pub fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Medium => include_bytes!("../../assets/fonts/Inter-Medium.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        }
    }

    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            let read = |weight: Weight| FontRef::try_from_slice(weight.font_file());
            Weight::ALL.map(|weight| read(weight).expect("the built-in font is sound"))
        });
        &FONTS[self as usize]
    }

    /// The number of a character's glyph, if the typeface has one.
    pub fn glyph(self, character: char) -> Option<u16> {
        Some(self.font().glyph_id(character).0).filter(|&number| number != 0)
    }

    /// The width of a character, as a share of the type size.
    pub fn advance(self, character: char) -> f64 {
        let font = self.font();
        f64::from(font.h_advance_unscaled(font.glyph_id(character))) / self.units_per_em()
    }

    pub fn width(self, text: &str, size: f64) -> f64 {
        text.chars().map(|character| self.advance(character)).sum::<f64>() * size
    }

    pub(super) fn outline(self, text: &str, size: f64, centre: Point) -> BezPath {
        let (font, scale) = (self.font(), size / self.units_per_em());
        let mut start = centre + (-self.width(text, size) / 2.0, DIGIT_HEIGHT * size / 2.0);
        let mut segments = Vec::new();
        for character in text.chars() {
            let at = |point: ab_glyph::Point| {
                start + (f64::from(point.x) * scale, f64::from(-point.y) * scale)
            };
            let curves = font.outline(font.glyph_id(character)).map(|outline| outline.curves);
            segments.extend(curves.into_iter().flatten().map(|curve| match curve {
                OutlineCurve::Line(a, b) => PathSeg::Line(Line::new(at(a), at(b))),
                OutlineCurve::Quad(a, b, c) => PathSeg::Quad(QuadBez::new(at(a), at(b), at(c))),
                OutlineCurve::Cubic(a, b, c, d) => {
                    PathSeg::Cubic(CubicBez::new(at(a), at(b), at(c), at(d)))
                }
            }));
            start.x += self.advance(character) * size;
        }
        BezPath::from_path_segments(segments.into_iter())
    }

    fn units_per_em(self) -> f64 {
        self.font().units_per_em().expect("the built-in font is sound").into()
    }
}
