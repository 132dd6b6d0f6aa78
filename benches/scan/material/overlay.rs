//! What may lie across a board: a variant's diagonals or cages, an arrow, and glare.

use rand::RngExt;

use super::Random;
use super::board::DrawnBoard;
use super::canvas::{Raster, Typeset, mix};
use super::look::pick;

impl DrawnBoard<'_> {
    pub fn draw_diagonals(&self, canvas: &mut Raster, random: &mut Random) {
        let colour = mix(self.look.paper, self.look.ink, random.random_range(0.15..0.7));
        let width = random.random_range(0.015..0.05) * self.cell_size;
        for step in (0..9_u8).map(f32::from) {
            for [from, to] in [[step, step + 1.0], [9.0 - step, 8.0 - step]] {
                canvas.strokes(
                    &[([self.at(from, step), self.at(to, step + 1.0)], 1.0)],
                    width,
                    colour,
                );
            }
        }
    }

    /// Small random cages, outlined just inside their cells, each with a sum in its first.
    pub fn draw_cages(&self, canvas: &mut Raster, random: &mut Random) {
        let mut cages: [usize; 81] = std::array::from_fn(|cell| cell);
        for cell in 1..81 {
            match random.random_range(0..3) {
                0 if cell % 9 > 0 => cages[cell] = cages[cell - 1],
                1 if cell >= 9 => cages[cell] = cages[cell - 9],
                _ => {}
            }
        }
        let (look, size) = (self.look, self.cell_size);
        let colour = mix(look.paper, look.ink, random.random_range(0.45..1.0));
        let (inset, width) =
            (random.random_range(0.37..0.43), random.random_range(0.012..0.03) * size);
        let dashes: u8 = random.random_range(4..11);
        let dash = pick(&[(0.4, 2), (0.6, 3), (1.0, 1)], random) / f32::from(dashes);
        let pen = Typeset::new(self.fonts[0], random.random_range(0.13..0.22) * size, look.ink);
        for cell in 0..81 {
            for (dx, dy) in [(-1_i8, 0_i8), (1, 0), (0, -1), (0, 1)] {
                let (column, row) = ((cell % 9) as i8 + dx, (cell / 9) as i8 + dy);
                let is_on_board = (0..9).contains(&column) && (0..9).contains(&row);
                if is_on_board && cages[(9 * row + column) as usize] == cages[cell] {
                    continue;
                }
                let (dx, dy) = (f32::from(dx), f32::from(dy));
                let at = |along: f32| {
                    let along = (2.0 * along - 1.0) * inset;
                    self.in_cell(cell, [dx * inset + dy * along, dy * inset + dx * along])
                };
                let starts = (0..dashes).map(|n| f32::from(n) / f32::from(dashes));
                let pieces: Vec<_> =
                    starts.map(|start| ([at(start), at(start + dash)], 0.9)).collect();
                canvas.strokes(&pieces, width, colour);
            }
            if cages[cell] == cell {
                let corner = self.in_cell(cell, [-0.29, -0.33]);
                canvas.rectangle(corner, [1.5 * pen.height, 1.2 * pen.height], 0.0, look.paper);
                canvas.text(&pen, corner, &random.random_range(3..30).to_string());
            }
        }
    }

    /// A thick arrow whose head covers the middle of `cell`.
    pub fn draw_arrow(&self, canvas: &mut Raster, cell: usize, random: &mut Random) {
        let bearing = random.random_range(0.0..std::f32::consts::TAU);
        let towards = |turn: f32, length: f32| {
            let (sine, cosine) = (bearing + turn).sin_cos();
            let (back, aside) = (bearing.cos() * 0.25, bearing.sin() * 0.25);
            self.in_cell(cell, [cosine * length - back, sine * length - aside])
        };
        let barb = random.random_range(0.35..0.7);
        let pieces = [(0.0, 0.8), (barb, 0.5), (-barb, 0.5)]
            .map(|(turn, length)| ([towards(0.0, 0.0), towards(turn, length)], 1.0));
        let colour =
            pick(&[([230.0, 30.0, 30.0], 2), (self.look.ink, 1), (self.look.accent, 1)], random);
        canvas.strokes(&pieces, random.random_range(0.12..0.26) * self.cell_size, colour);
    }
}

/// A lamp's reflection, which whitens all within `radius` pixels of `centre` and fades beyond.
pub fn draw_glare(canvas: &mut Raster, centre: [f32; 2], radius: f32) {
    for (x, y, pixel) in canvas.0.enumerate_pixels_mut() {
        let distance = (x as f32 - centre[0]).hypot(y as f32 - centre[1]) / radius;
        let glare = (2.0 - distance).clamp(0.0, 1.0).powi(2);
        pixel.0 = mix(pixel.0.map(f32::from), [255.0; 3], glare).map(|channel| channel as u8);
    }
}
