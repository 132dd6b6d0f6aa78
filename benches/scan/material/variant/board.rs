//! Drawing a variant in a style.

use ab_glyph::FontArc;
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::contents::Variant;
use super::style::{Borders, Emphasis, Outline, Style};
use crate::material::Random;
use crate::material::canvas::{Paint, Raster, Typeset, lightness, mix};
use crate::material::hand::{DigitStrokes, Hand};
use crate::material::look::{NoteLayout, Ruling};

/// A variant placed on a canvas.
pub struct DrawnVariant<'a> {
    pub variant: &'a Variant,
    pub style: &'a Style,
    /// For the digits and for the sums.
    pub fonts: [&'a FontArc; 2],
    pub corner: [f32; 2],
    pub cell_size: f32,
}

impl DrawnVariant<'_> {
    pub fn at(&self, [across, down]: [f32; 2]) -> [f32; 2] {
        [self.corner[0] + across * self.cell_size, self.corner[1] + down * self.cell_size]
    }

    /// The place so many cells from the middle of `cell`.
    pub fn in_cell(&self, cell: usize, [across, down]: [f32; 2]) -> [f32; 2] {
        let side = self.variant.side;
        self.at([(cell % side) as f32 + 0.5 + across, (cell / side) as f32 + 0.5 + down])
    }

    pub fn selected(&self) -> Option<usize> {
        self.style.look.selected.map(|cell| cell * self.variant.area() / 81)
    }

    /// The puzzle and the player's work. With `shapes`, that is written by hand.
    pub fn draw(&self, canvas: &mut Raster, shapes: Option<DigitStrokes>, random: &mut Random) {
        let (variant, look, size) = (self.variant, &self.style.look, self.cell_size);
        let fills = self.fills(random);
        let radius = random.random_range(0.0..0.2) * size;
        for (cell, &fill) in fills.iter().enumerate() {
            let centre = self.in_cell(cell, [0.0; 2]);
            match look.ruling {
                Ruling::Tiles => {
                    canvas.rectangle(centre, [0.94 * size; 2], radius, mix(fill, look.ink, 0.14));
                }
                _ if fill != look.paper => canvas.rectangle(centre, [size + 0.5; 2], 0.0, fill),
                _ => {}
            }
        }
        variant.ornaments.iter().for_each(|it| it.draw_beneath(canvas, self));
        self.draw_diagonals(canvas, random);
        self.draw_lines(canvas);
        self.draw_outlines(canvas, random);
        if let Some(cell) = self.selected().filter(|_| random.random_bool(0.4)) {
            let (width, reach) = (random.random_range(0.04..0.13), random.random_range(0.45..0.52));
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            let corners = corners.map(|corner| self.in_cell(cell, corner.map(|it| it * reach)));
            let sides = [0, 1, 2, 3].map(|n| ([corners[n], corners[(n + 1) % 4]], 1.0));
            canvas.strokes(&sides, width * size, look.accent);
        }
        variant.ornaments.iter().for_each(|it| it.draw_above(canvas, self));
        self.draw_sums(canvas);
        self.draw_digits(canvas, &fills, shapes.is_none(), random);
        if let Some(shapes) = shapes {
            let mut hand = Hand::random(random);
            // People keep clear of the sums, more or less.
            let shift = if variant.cages.is_empty() { 0.0 } else { random.random_range(0.0..0.08) };
            hand.height -= 2.0 * shift;
            let away = self.style.sum_corner.map(|is_far| if is_far { -shift } else { shift });
            let open = (0..variant.area()).filter(|&cell| variant.clues[cell] == 0);
            let cells = open.map(|cell| {
                let entry = b".123456789"[usize::from(variant.entries[cell])];
                (self.in_cell(cell, away), entry, &*variant.marks[cell])
            });
            hand.fill_cells(canvas, size, cells, shapes, random);
        }
    }

    fn fills(&self, random: &mut Random) -> Vec<Paint> {
        let (variant, style, look) = (self.variant, self.style, &self.style.look);
        let pieces = match style.borders {
            _ if style.are_cages_coloured && !variant.cages.is_empty() => variant.cage_numbers(),
            Borders::Heavy => vec![None; variant.area()],
            _ => variant.regions.iter().copied().map(Some).collect(),
        };
        let mut colours: Vec<Option<usize>> = vec![None; variant.area()];
        for piece in pieces.iter().flatten().unique() {
            let cells = pieces.iter().positions(|own| own.as_ref() == Some(piece)).collect_vec();
            let around = cells.iter().flat_map(|&cell| variant.neighbours(cell));
            let taken = around.filter_map(|cell| colours[cell]).collect_vec();
            let free = (0..style.palette.len()).filter(|colour| !taken.contains(colour));
            let colour = free.take(2).choose(random);
            cells.into_iter().for_each(|cell| colours[cell] = colour);
        }
        let tint = random.random_range(0.06..0.18);
        let are_houses_lit = style.outline != Outline::Absent
            && style.borders != Borders::Coloured
            && !(variant.windows || variant.diagonals)
            && random.random_bool(0.7);
        let fill = |cell: usize| {
            let is_shaded = variant.is_in_a_window(cell)
                || variant.is_on_a_diagonal(cell) && style.diagonals == Emphasis::Shade;
            let plain = if is_shaded { style.shade } else { look.paper };
            let plain = colours[cell].map_or(plain, |colour| style.palette[colour]);
            match self.selected() {
                Some(selected) if selected == cell => mix(plain, look.accent, 0.3),
                Some(selected) if are_houses_lit && variant.share_a_house(selected, cell) => {
                    mix(plain, look.accent, tint)
                }
                _ => plain,
            }
        };
        (0..variant.area()).map(fill).collect()
    }

    pub fn has_diagonal_lines(&self) -> bool {
        self.variant.diagonals && self.style.diagonals != Emphasis::Shade
    }

    fn draw_diagonals(&self, canvas: &mut Raster, random: &mut Random) {
        let (look, side) = (&self.style.look, self.variant.side as f32);
        if !self.has_diagonal_lines() {
            return;
        }
        let ink = if random.random_bool(0.5) { look.ink } else { look.accent };
        let colour = mix(look.paper, ink, random.random_range(0.25..0.8));
        let width = (random.random_range(0.015..0.06) * self.cell_size).max(1.0);
        let (period, duty) = match self.style.diagonals {
            Emphasis::DashedLine => (random.random_range(0.08..0.2), 0.55),
            _ => (0.5, 1.0),
        };
        for (dash, is_rising) in iproduct!(0..(side / period) as u16, [false, true]) {
            let ends = [0.0, duty].map(|share| (f32::from(dash) + share) * period);
            let ends = ends.map(|it| self.at([it, if is_rising { side - it } else { it }]));
            canvas.strokes(&[(ends, 1.0)], width, colour);
        }
    }

    /// Whether a heavy line is drawn between these two cells.
    pub fn is_heavy(&self, a: usize, b: usize) -> bool {
        self.variant.regions[a] != self.variant.regions[b]
            && self.style.borders != Borders::Coloured
    }

    fn draw_lines(&self, canvas: &mut Raster) {
        let (variant, look, size) = (self.variant, &self.style.look, self.cell_size);
        let steps = [[1, 0], [0, 1], [-1, 0], [0, -1]];
        for (thick, cell, step) in iproduct!([false, true], 0..variant.area(), steps) {
            let other = variant.beside(cell, step);
            let is_drawn = match (look.ruling, other) {
                (Ruling::Borderless | Ruling::Tiles, None) => false,
                (_, None) => thick,
                (Ruling::BoxesOnly | Ruling::Tiles, _) if !thick => false,
                (_, Some(other)) => other > cell && self.is_heavy(cell, other) == thick,
            };
            let (width, tone) = match (look.ruling, thick) {
                (Ruling::Tiles, _) => (0.11 + look.thick_line / 2.0, 0.0),
                (_, true) => (look.thick_line, look.line_tones[1]),
                (_, false) => (look.thin_line, look.line_tones[0]),
            };
            let width = (size * width).max(1.0);
            if is_drawn {
                let length = if thick { size + width } else { size + 0.5 };
                let extent = step.map(|step| if step == 0 { length } else { width });
                let middle = self.in_cell(cell, step.map(|step| step as f32 / 2.0));
                canvas.rectangle(middle, extent, 0.0, mix(look.paper, look.ink, tone));
            }
        }
    }

    fn draw_digits(&self, canvas: &mut Raster, fills: &[Paint], all: bool, random: &mut Random) {
        let (variant, style, look) = (self.variant, self.style, &self.style.look);
        let nudge = [random.random_range(-0.03..0.03), random.random_range(-0.04..0.07)];
        let stretch = random.random_range(0.85..1.1);
        for (cell, &fill) in fills.iter().enumerate() {
            let is_clue = variant.clues[cell] != 0;
            let ink = if is_clue { look.ink } else { look.entry_ink };
            let is_legible = (lightness(ink) - lightness(fill)).abs() > 50.0;
            let ink = if is_legible { ink } else { mix(ink, look.ink, 0.5) };
            let pen = Typeset::new(self.fonts[0], look.digit_height * self.cell_size, ink);
            let mut pen = Typeset { stretch, ..pen };
            match variant.shown(cell) {
                _ if !is_clue && !all => {}
                0 => self.draw_marks(canvas, cell, pen),
                digit => {
                    if style.symbol(16) == "16" && variant.side > 9 {
                        pen.height *= (0.85 * self.cell_size / pen.width_of("16")).min(1.0);
                    }
                    canvas.text(&pen, self.in_cell(cell, nudge), &style.symbol(digit));
                }
            }
        }
    }

    /// In a killer they keep within the outline, and clear of the sum.
    fn draw_marks(&self, canvas: &mut Raster, cell: usize, mut pen: Typeset) {
        let (style, marks) = (self.style, &self.variant.marks[cell]);
        let (rim, sum) = match self.variant.cages.is_empty() {
            true => (0.05, 0.05),
            false => (style.inset + 0.04, style.sum_margin[1] + style.sum_height + 0.02),
        };
        let pitch = [1.0 - 2.0 * rim - 0.06, 1.0 - rim - sum].map(|room| room / 3.0);
        let down = (sum - rim) / if style.sum_corner[1] { -2.0 } else { 2.0 };
        pen.height = (0.72 * pitch[1] * self.cell_size).min(0.55 * pen.height);
        pen.colour = mix(pen.colour, style.look.paper, 0.15);
        match style.look.marks {
            NoteLayout::None => {}
            NoteLayout::Keypad => {
                for key in marks.bytes().map(|mark| mark - b'1') {
                    let [column, row] = [key % 3, key / 3].map(|n| f32::from(n) - 1.0);
                    let centre = self.in_cell(cell, [column * pitch[0], down + row * pitch[1]]);
                    canvas.text(&pen, centre, &(key + 1).to_string());
                }
            }
            _ => {
                let rows = marks.as_bytes().chunks(4);
                let top = down - 0.5 * pitch[1] * (rows.len() as f32 - 1.0);
                for (row, text) in rows.enumerate() {
                    let centre = self.in_cell(cell, [0.0, top + pitch[1] * row as f32]);
                    canvas.text(&pen, centre, &String::from_utf8_lossy(text));
                }
            }
        }
    }
}
