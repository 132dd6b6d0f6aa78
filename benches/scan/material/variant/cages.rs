//! Drawing a killer's outlines and sums.

use itertools::iproduct;
use rand::RngExt;

use super::board::DrawnVariant;
use super::contents::Cage;
use super::style::{Corners, Outline, Stroke, SumGround};
use crate::material::Random;
use crate::material::canvas::{Raster, Typeset};

/// A sum as it is drawn.
pub struct PlacedSum {
    pub cell: usize,
    pub sum: u16,
    /// In cells, from the middle of its own.
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

impl DrawnVariant<'_> {
    fn sum_pen(&self) -> Typeset {
        // No one prints a sum too small to read.
        let height = (self.style.sum_height * self.cell_size).max(6.0);
        let pen = Typeset::new(self.fonts[1], height, self.style.sum_colour);
        Typeset { stretch: (0.42 * self.cell_size / pen.width_of("28")).min(1.0), ..pen }
    }

    pub fn sums(&self) -> Vec<PlacedSum> {
        let (style, pen) = (self.style, self.sum_pen());
        let place = |cage: &Cage| {
            let cell = if style.sum_corner[1] { cage.cells.last() } else { cage.cells.first() };
            let size = [pen.width_of(&cage.sum?.to_string()), pen.height];
            let size = size.map(|pixels| pixels / self.cell_size);
            let centre = [0, 1].map(|axis| {
                let offset = 0.5 - style.sum_margin[axis] - size[axis] / 2.0;
                if style.sum_corner[axis] { offset } else { -offset }
            });
            Some(PlacedSum { cell: *cell?, sum: cage.sum?, centre, size })
        };
        self.variant.cages.iter().filter_map(place).collect()
    }

    pub(super) fn draw_sums(&self, canvas: &mut Raster) {
        let (style, mut pen) = (self.style, self.sum_pen());
        let ground = match style.sum_ground {
            SumGround::Gap | SumGround::Bare => None,
            SumGround::Label => Some(style.look.paper),
            SumGround::Badge => Some(std::mem::replace(&mut pen.colour, style.look.paper)),
        };
        for PlacedSum { cell, sum, centre, size } in self.sums() {
            let centre = self.in_cell(cell, centre);
            if let Some(ground) = ground {
                let size = size.map(|length| (length + 0.06) * self.cell_size);
                canvas.rectangle(centre, size, 0.03 * self.cell_size, ground);
            }
            canvas.text(&pen, centre, &sum.to_string());
        }
    }

    /// Whether an outline runs inside `cell`, or on the line, where it meets `other`.
    pub fn is_outlined(&self, cages: &[Option<usize>], cell: usize, other: usize) -> bool {
        cages[cell] != cages[other]
            && match self.style.outline {
                Outline::Inset => cages[cell].is_some(),
                Outline::OnTheLines => true,
                Outline::Absent => false,
            }
    }

    pub(super) fn draw_outlines(&self, canvas: &mut Raster, random: &mut Random) {
        let (variant, style) = (self.variant, self.style);
        if style.outline == Outline::Absent {
            return;
        }
        let (cages, sums) = (variant.cage_numbers(), self.sums());
        let is_in_step = style.outline == Outline::OnTheLines || random.random_bool(0.4);
        let radius = match (style.outline, style.corners) {
            (Outline::Inset, Corners::Round) => random.random_range(0.05..0.16),
            _ => 0.0,
        };
        let gap = random.random_range(0.02..0.07);
        for (cell, outwards) in iproduct!(0..variant.area(), [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
            let is_own =
                |step| variant.beside(cell, step).is_some_and(|it| cages[it] == cages[cell]);
            if cages[cell].is_none() || is_own(outwards) {
                continue;
            }
            let axis = usize::from(outwards[0] != 0);
            let reach = 0.5 - style.inset;
            let place = |along: f32, out: f32| {
                outwards.map(|step| if step == 0 { along } else { step as f32 * out })
            };
            let sum =
                sums.iter().find(|sum| sum.cell == cell && style.sum_ground == SumGround::Gap);
            let is_under_sum = |at: [f32; 2]| {
                sum.is_some_and(|sum| {
                    let inwards = |n: usize| (sum.centre[n] - at[n]) * sum.centre[n].signum();
                    style.outline == Outline::Inset
                        && (0..2).all(|n| inwards(n) < sum.size[n] / 2.0 + gap)
                })
            };
            let [start, end] = [-1, 1].map(|way| {
                let onwards = outwards.map(|step| if step == 0 { way } else { 0 });
                let is_inner_corner = is_own([0, 1].map(|n| onwards[n] + outwards[n]));
                let length = match (is_own(onwards), style.corners) {
                    (false, _) => reach - radius,
                    (true, Corners::Broken) => reach,
                    (true, _) if is_inner_corner => 0.5 + style.inset,
                    (true, _) => 0.5,
                };
                // Each of a corner's two sides draws half of its curve.
                let curve = [0.0_f32, 0.39, 0.78].map(|turn| {
                    let along = way as f32 * (length + radius * turn.sin());
                    place(along, reach - radius * (1.0 - turn.cos()))
                });
                if radius > 0.0 && !is_own(onwards) && !is_under_sum(curve[1]) {
                    let [a, b, c] = curve.map(|at| self.in_cell(cell, at));
                    let opacity = if style.stroke == Stroke::Solid { 1.0 } else { 0.7 };
                    let pieces = [([a, b], opacity), ([b, c], opacity)];
                    canvas.strokes(&pieces, self.outline_width(), style.outline_colour);
                }
                way as f32 * length
            });
            let line = [cell % variant.side, cell / variant.side][axis] as f32;
            let phase = if is_in_step { line } else { random.random_range(0.0..1.0) };
            for [from, to] in self.dashes(start + phase, end + phase) {
                let middle = place(from.midpoint(to) - phase, reach);
                if !is_under_sum(middle) {
                    let mut size = [self.outline_width(); 2];
                    size[axis] = size[axis].max((to - from) * self.cell_size);
                    let radius = if from == to { size[0] / 2.0 } else { 0.0 };
                    canvas.rectangle(
                        self.in_cell(cell, middle),
                        size,
                        radius,
                        style.outline_colour,
                    );
                }
            }
        }
    }

    /// In pixels.
    fn outline_width(&self) -> f32 {
        let least = if self.style.stroke == Stroke::Dotted { 1.1 } else { 0.8 };
        (self.style.width * self.cell_size).max(least)
    }

    /// Where each dash starts and ends, between `start` and `end`. A dot has no length.
    fn dashes(&self, start: f32, end: f32) -> Vec<[f32; 2]> {
        let style = self.style;
        let (period, pattern) = match style.stroke {
            Stroke::Dashed | Stroke::Dotted => (style.period, vec![[0.0, style.duty]]),
            // In short pieces, so that a sum can break it.
            Stroke::Solid => (0.06, vec![[0.0, 1.0 + 12.0 / self.cell_size]]),
            Stroke::DashesAndDots => (0.14 + style.period / 2.0, vec![[0.0, 0.5], [0.75; 2]]),
        };
        let period = period.max(2.2 / self.cell_size);
        let periods = (start / period).floor() as i32..=(end / period) as i32;
        let dashes = iproduct!(periods, pattern)
            .map(|(n, dash)| dash.map(|share| (n as f32 + share) * period));
        (dashes.filter(|&[from, to]| to >= start && from <= end))
            .map(|[from, to]| [from.max(start), to.min(end)])
            .collect()
    }
}
