//! The marks of rules that are not read from a picture: thermometers, arrows, lines and dots.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::DrawnVariant;
use super::contents::{Figure, Ornament, Variant};
use crate::material::Random;
use crate::material::canvas::{Paint, Raster, Typeset, mix};
use crate::material::look::pick;

impl Variant {
    /// With so many marks of one rule, or of two that go together.
    pub fn with_ornaments(mut self, count: usize, random: &mut Random) -> Self {
        use Figure::*;
        let families: [&[Figure]; 7] = [
            &[Thermometer],
            &[Arrow],
            &[Line],
            &[BlackDot, WhiteDot],
            &[Sign('X'), Sign('V')],
            &[Sign('<'), Sign('>')],
            &[Ring],
        ];
        let family = families.choose(random).expect("there are families");
        let weight = random.random_range(0.0..1.0);
        let colour = [(); 3].map(|()| random.random_range(30.0..240.0));
        let colour = pick(&[(None, 2), (Some(colour), 1)], random);
        while self.ornaments.len() < count {
            let figure = *family.choose(random).expect("a family has figures");
            let steps = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
            let (length, steps) = match figure {
                Thermometer | Arrow | Line => (random.random_range(3..6), &steps[..]),
                Ring => (2, &steps[4..5]),
                _ => (2, &steps[..2]),
            };
            let mut cells = vec![random.random_range(0..self.area())];
            while cells.len() < length {
                let next = steps.iter().filter_map(|&to| self.beside(cells[cells.len() - 1], to));
                let next = next.filter(|cell| !cells.contains(cell)).collect_vec();
                let Some(&next) = next.choose(random) else { break };
                cells.push(next);
            }
            if cells.len() == length {
                self.ornaments.push(Ornament { figure, cells, weight, colour });
            }
        }
        self
    }
}

impl Ornament {
    /// Whether it runs from one of these cells to the other, or lies between them.
    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.cells.windows(2).any(|pair| pair == [a, b] || pair == [b, a])
    }

    /// What goes under the grid's lines.
    pub(super) fn draw_beneath(&self, canvas: &mut Raster, board: &DrawnVariant) {
        let (look, size) = (&board.style.look, board.cell_size);
        let (width, tone) = match self.figure {
            Figure::Thermometer => (0.15 + 0.22 * self.weight, 0.35 - 0.17 * self.weight),
            Figure::Line => (0.07 + 0.25 * self.weight, 0.45 - 0.25 * self.weight),
            Figure::Arrow => (0.025 + 0.045 * self.weight, 0.8 - 0.45 * self.weight),
            _ => return,
        };
        let grey = mix(look.paper, look.ink, tone);
        let colour = self.colour.map_or(grey, |colour| mix(grey, colour, 0.6));
        let places = self.cells.iter().map(|&cell| board.in_cell(cell, [0.0; 2])).collect_vec();
        let mut pieces = places.windows(2).map(|ends| ([ends[0], ends[1]], 1.0)).collect_vec();
        if let (Figure::Arrow, &[.., before, tip]) = (self.figure, &places[..]) {
            let bearing = (before[1] - tip[1]).atan2(before[0] - tip[0]);
            pieces.extend([bearing - 0.7, bearing + 0.7].map(|turn| {
                ([tip, [tip[0] + 0.25 * size * turn.cos(), tip[1] + 0.25 * size * turn.sin()]], 1.0)
            }));
        }
        canvas.strokes(&pieces, width * size, colour);
        let bulb = (0.68 + 0.14 * self.weight) * size;
        if self.figure != Figure::Line {
            disc(canvas, places[0], bulb, colour);
        }
        if self.figure == Figure::Arrow {
            disc(canvas, places[0], bulb - 2.0 * width * size, look.paper);
        }
    }

    /// What goes over them.
    pub(super) fn draw_above(&self, canvas: &mut Raster, board: &DrawnVariant) {
        let (look, size) = (&board.style.look, board.cell_size);
        let [a, b] = [0, 1].map(|end| board.in_cell(self.cells[end], [0.0; 2]));
        let middle = [0, 1].map(|axis| a[axis].midpoint(b[axis]));
        let (width, rim) = ((0.17 + 0.15 * self.weight) * size, (0.05 * size).max(2.0));
        let letters = |height: f32| Typeset::new(board.fonts[1], height, look.ink);
        match self.figure {
            Figure::BlackDot => disc(canvas, middle, width, look.ink),
            Figure::WhiteDot => {
                disc(canvas, middle, width, look.ink);
                disc(canvas, middle, width - rim, look.paper);
            }
            Figure::Sign(sign) => {
                disc(canvas, middle, width, look.paper);
                canvas.text(&letters(width), middle, &sign.to_string());
            }
            Figure::Ring => {
                disc(canvas, middle, 2.2 * width, look.ink);
                disc(canvas, middle, 2.2 * width - rim, look.paper);
                canvas.text(&letters(0.6 * width), middle, &(11 + self.cells[0]).to_string());
            }
            Figure::Thermometer | Figure::Arrow | Figure::Line => {}
        }
    }
}

fn disc(canvas: &mut Raster, centre: [f32; 2], width: f32, colour: Paint) {
    canvas.rectangle(centre, [width; 2], width / 2.0, colour);
}
