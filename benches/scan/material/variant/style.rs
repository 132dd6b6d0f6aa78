//! How a publisher or an app might draw a variant, chosen at random. Lengths are shares of a cell.

use rand::RngExt;

use super::contents::Variant;
use crate::material::Random;
use crate::material::canvas::{Paint, lightness, mix};
use crate::material::look::{Design, NoteLayout, Ruling, pick};

/// Which designs to choose among. No model learns from those that are held out.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Split {
    Training,
    HeldOut,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Outline {
    /// Just inside the cage's cells.
    Inset,
    /// On the grid's own lines.
    OnTheLines,
    /// None: the cage's colour alone shows it.
    Absent,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stroke {
    Dashed,
    Dotted,
    Solid,
    DashesAndDots,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Corners {
    Square,
    Round,
    /// Each cell draws its own sides, which stop short of the next cell's.
    Broken,
}

/// What lies behind a sum.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum SumGround {
    /// The outline leaves a gap for it.
    Gap,
    /// Nothing: it stands inside the outline, or on it.
    Bare,
    /// A label in the paper's colour, which covers lines too.
    Label,
    /// A label in the outline's colour.
    Badge,
}

/// How boxes or regions are shown.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Borders {
    Heavy,
    HeavyAndColoured,
    Coloured,
}

/// How diagonals are shown.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Emphasis {
    Line,
    DashedLine,
    Shade,
}

/// How the digits of a board above 9×9 are written.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Alphabet {
    DigitsThenLetters,
    FromZero,
    Letters,
    Numbers,
}

#[derive(Clone, Debug)]
pub struct Style {
    pub look: Design,
    pub outline: Outline,
    pub stroke: Stroke,
    pub corners: Corners,
    pub inset: f32,
    pub width: f32,
    /// From the start of one dash to the next, and the share of that which is ink.
    pub period: f32,
    pub duty: f32,
    pub outline_colour: Paint,
    /// Colours for cages or regions.
    pub palette: Vec<Paint>,
    pub are_cages_coloured: bool,
    pub sum_ground: SumGround,
    pub sum_height: f32,
    /// Across and down from the cell's corner to the sum's.
    pub sum_margin: [f32; 2],
    /// Whether sums stand at the right of their cells, and whether at the bottom.
    pub sum_corner: [bool; 2],
    pub sum_colour: Paint,
    pub borders: Borders,
    pub diagonals: Emphasis,
    /// The colour of windows and of shaded diagonals.
    pub shade: Paint,
    pub alphabet: Alphabet,
    pub is_lower_case: bool,
}

impl Style {
    /// Black on white, with dashed cages.
    pub fn plain() -> Self {
        let hues = [
            [250, 205, 215],
            [200, 235, 200],
            [205, 205, 250],
            [250, 240, 180],
            [190, 235, 245],
            [225, 205, 170],
        ];
        Self {
            look: Design::PLAIN,
            outline: Outline::Inset,
            stroke: Stroke::Dashed,
            corners: Corners::Square,
            inset: 0.09,
            width: 0.02,
            period: 0.12,
            duty: 0.6,
            outline_colour: Design::PLAIN.ink,
            palette: hues.map(|hue: [u8; 3]| hue.map(f32::from)).into(),
            are_cages_coloured: false,
            sum_ground: SumGround::Gap,
            sum_height: 0.17,
            sum_margin: [0.07; 2],
            sum_corner: [false; 2],
            sum_colour: Design::PLAIN.ink,
            borders: Borders::Heavy,
            diagonals: Emphasis::Line,
            shade: [215.0; 3],
            alphabet: Alphabet::Numbers,
            is_lower_case: false,
        }
    }

    /// A design that can show `variant`, on the paper and in the inks of `look`.
    pub fn random(variant: &Variant, look: Design, split: Split, random: &mut Random) -> Self {
        let mut styles = std::iter::repeat_with(|| Self::any(variant, look.clone(), random));
        let is_wanted = |style: &Self| variant.cages.is_empty() || style.split() == split;
        styles.find(is_wanted).expect("the styles never end")
    }

    /// A design is its outline, stroke, corners, colouring and ground for sums. One stroke is held
    /// out whole, and a quarter of the designs with the others.
    fn split(&self) -> Split {
        let parts = [self.outline as u8, self.stroke as u8, self.corners as u8];
        let key = parts.iter().sum::<u8>() + self.sum_ground as u8;
        let is_held_out = self.stroke == Stroke::DashesAndDots && self.outline != Outline::Absent
            || (key + 2 * u8::from(self.are_cages_coloured)) % 4 == 3;
        if is_held_out { Split::HeldOut } else { Split::Training }
    }

    fn any(variant: &Variant, mut look: Design, random: &mut Random) -> Self {
        use {Alphabet::*, Borders::*, Corners::*, Outline::*, Stroke::*, SumGround::*};
        let (is_killer, is_jigsaw) = (!variant.cages.is_empty(), variant.is_jigsaw());
        let is_shaded = variant.windows || variant.diagonals;
        let is_covered = variant.cage_numbers().iter().all(Option::is_some);
        let by_colour = u32::from(!is_shaded && is_covered);
        let outline = pick(&[(Inset, 18), (OnTheLines, 2), (Absent, 2 * by_colour)], random);
        let solid = if outline == Inset { 6 } else { 0 };
        let stroke =
            pick(&[(Dashed, 20), (Dotted, 10), (Solid, solid), (DashesAndDots, 1)], random);
        let sum_ground = pick(&[(Gap, 10), (Bare, 5), (Label, 4), (Badge, 2)], random);
        let is_coloured = outline == Absent || !is_shaded && random.random_bool(0.2);
        let inset = if outline == Inset { random.random_range(0.05..0.14) } else { 0.0 };
        let width = match (outline, stroke) {
            (OnTheLines, _) => random.random_range(0.035..0.06),
            (_, Dotted) => random.random_range(0.018..0.04),
            _ => random.random_range(0.01..0.033),
        };
        let (period, duty) = match stroke {
            Dotted => (width * random.random_range(1.8..3.2), 0.0),
            _ => (random.random_range(0.06..0.26), random.random_range(0.45..0.75)),
        };
        let sum_margin = match (outline, sum_ground) {
            (Inset, Bare) if random.random_bool(0.8) => [0.01, 0.03].map(|gap| inset + gap),
            _ => [0.03, 0.04],
        };
        let sum_margin = sum_margin.map(|least| least + random.random_range(-0.01..0.065));

        look.thin_line = look.thin_line.min(0.03);
        if random.random_bool(0.3) {
            // Many programs make a heavy line only a little wider than a thin one, but darker.
            look.thin_line = random.random_range(0.008..0.02);
            look.thick_line = random.random_range(0.02..0.04);
        }
        look.thick_line = look.thick_line.max(1.3 * look.thin_line);
        look.line_tones[1] = look.line_tones[1].max(look.line_tones[0]).max(0.5);
        if look.thick_line < 2.2 * look.thin_line.max(0.022) {
            look.line_tones[0] = look.line_tones[0].min(0.55 * look.line_tones[1]);
        }
        if look.ruling == Ruling::Dashes || look.ruling != Ruling::Borderless && is_killer {
            look.ruling = Ruling::Full;
        }
        if is_jigsaw {
            look.ruling = Ruling::Full;
        }
        if is_killer {
            look.digit_height = look.digit_height.clamp(0.28, random.random_range(0.42..0.62));
            if matches!(look.marks, NoteLayout::AlongTheTop | NoteLayout::Corners) {
                look.marks = NoteLayout::Centred;
            }
        }
        if is_killer && outline == Inset {
            look.thick_line = look.thick_line.min(2.0 * (inset - width)).max(0.022);
        }
        if is_killer && outline == OnTheLines {
            look.line_tones = [look.line_tones[0].min(0.3), random.random_range(0.35..0.55)];
        }
        let tones = if outline == OnTheLines { 0.85..1.0 } else { 0.3..1.3 };
        let toned = |ink: Paint, share: f32| mix(look.paper, ink, share.min(1.0));
        let outline_ink = pick(&[(look.ink, 5), (look.accent, 1)], random);
        let sum_ink = pick(&[(look.ink, 6), (outline_ink, 2), (look.accent, 1)], random);
        let plain = u32::from(is_jigsaw && !is_killer && !is_shaded);
        let corners = [([false; 2], 30), ([true, false], 1), ([false, true], 1), ([true; 2], 2)];
        let alphabets = [(DigitsThenLetters, 4), (FromZero, 3), (Letters, 2), (Numbers, 3)];
        let alphabet = if variant.side > 9 { pick(&alphabets, random) } else { Numbers };
        if variant.side > 9 {
            look.digit_height = look.digit_height.clamp(0.33, 0.66);
        }
        let emphases = [(Emphasis::Line, 3), (Emphasis::DashedLine, 1), (Emphasis::Shade, 3)];
        let shade_ink = pick(&[(look.ink, 1), (look.accent, 1)], random);
        Self {
            outline,
            stroke,
            corners: pick(&[(Square, 6), (Round, 2), (Broken, 2)], random),
            inset,
            width,
            period,
            duty,
            outline_colour: toned(outline_ink, random.random_range(tones)),
            palette: palette(look.paper, random),
            are_cages_coloured: is_coloured,
            sum_ground,
            sum_height: random.random_range(0.115..0.27),
            sum_margin,
            sum_corner: pick(&corners, random),
            sum_colour: toned(sum_ink, random.random_range(0.55..1.5)),
            borders: pick(&[(Heavy, 5), (HeavyAndColoured, 2 * plain), (Coloured, plain)], random),
            diagonals: pick(&emphases[..if variant.windows { 2 } else { 3 }], random),
            shade: toned(shade_ink, random.random_range(0.1..0.3)),
            alphabet,
            is_lower_case: random.random_bool(0.3),
            look,
        }
    }

    pub fn symbol(&self, digit: u8) -> String {
        let from = |symbols: &str| symbols[usize::from(digit) - 1..][..1].to_owned();
        let symbol = match self.alphabet {
            Alphabet::DigitsThenLetters => from("123456789ABCDEFG"),
            Alphabet::FromZero => from("0123456789ABCDEF"),
            Alphabet::Letters => from("ABCDEFGHIJKLMNOP"),
            Alphabet::Numbers => digit.to_string(),
        };
        if self.is_lower_case { symbol.to_lowercase() } else { symbol }
    }
}

/// Six hues, near enough to the paper's lightness for ink to show on them.
fn palette(paper: Paint, random: &mut Random) -> Vec<Paint> {
    let (start, strength) = (random.random_range(0.0..1.0), random.random_range(18.0..45.0));
    let middle = if lightness(paper) > 128.0 { 250.0 - strength } else { 25.0 + strength };
    let hue = |n: u8| {
        let (turn, grey) = (start + f32::from(n) / 6.0, middle + random.random_range(-14.0..5.0));
        let wave = |phase: f32| (std::f32::consts::TAU * (turn + phase / 3.0)).cos();
        [0.0, 1.0, 2.0].map(|phase| grey + strength * wave(phase))
    };
    (0..6).map(hue).collect()
}
