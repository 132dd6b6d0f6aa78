//! Filling in a printed board by hand, in pen or pencil, with notes and second thoughts.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::board::DrawnBoard;
use super::canvas::{Paint, Raster};
use super::game::{GridContents, SCRIBBLE};
use super::strokes::{Spot, Strokes};

/// Gives the strokes of a digit from 1 to 9.
pub type DigitStrokes<'a> = &'a dyn Fn(u8, &mut Random) -> Strokes;

/// One writer with one pen. Lengths are shares of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub colour: Paint,
    /// How much of the paper the ink hides.
    pub opacity: f32,
    pub stroke: f32,
    pub height: f32,
    pub stretch: f32,
    pub slant: f32,
    /// From 0 to 1.
    pub untidiness: f32,
}

impl Hand {
    pub fn random(random: &mut Random) -> Self {
        let pencil = ([60.0, 60.0, 66.0], 0.25..0.9, 0.025..0.06);
        let pens = [
            pencil.clone(),
            pencil,
            ([25.0, 45.0, 150.0], 0.6..1.0, 0.025..0.06),
            ([20.0, 20.0, 25.0], 0.7..1.0, 0.025..0.07),
            ([190.0, 30.0, 40.0], 0.7..1.0, 0.025..0.07),
            ([15.0, 20.0, 50.0], 0.9..1.0, 0.06..0.11),
        ];
        let (colour, opacity, stroke) = pens.choose(random).expect("there are pens").clone();
        Self {
            colour,
            opacity: random.random_range(opacity),
            stroke: random.random_range(stroke),
            height: random.random_range(0.45..0.82),
            stretch: random.random_range(0.7..1.25),
            slant: random.random_range(-0.12..0.25),
            untidiness: random.random_range(0.15..1.0),
        }
    }

    /// Writes the entries and marks of `game` on `board`.
    pub fn fill_in(
        self,
        canvas: &mut Raster,
        board: &DrawnBoard,
        game: &GridContents,
        shapes: DigitStrokes,
        random: &mut Random,
    ) {
        let open = (0..81).filter(|&cell| game.clues[cell] == b'.');
        let cells = open
            .map(|cell| (board.in_cell(cell, [0.0; 2]), game.entries[cell], &*game.marks[cell]));
        self.fill_cells(canvas, board.cell_size, cells, shapes, random);
    }

    /// Each of the `cells` is its centre, its entry as a character, and its marks.
    pub fn fill_cells<'a>(
        self,
        canvas: &mut Raster,
        cell_size: f32,
        cells: impl Iterator<Item = (Spot, u8, &'a str)>,
        shapes: DigitStrokes,
        random: &mut Random,
    ) {
        let rubbed_out = random.random_range(0.0..0.5_f64).powi(2);
        for (centre, entry, marks) in cells {
            let mut page = WrittenCell { canvas, centre, cell_size, random };
            let any_digit = |random: &mut Random| shapes(random.random_range(1..=9), random);
            if page.random.random_bool(rubbed_out) {
                let opacity = self.opacity * page.random.random_range(0.04..0.17);
                let (trace, strokes) =
                    (Self { opacity, stroke: 0.06, ..self }, any_digit(page.random));
                page.write(trace, &strokes, [0.0; 2]);
            }
            match entry {
                b'.' => page.note(self, marks, shapes),
                SCRIBBLE => {
                    let zigzag = "03 60|60 06|06 91|91 09|09 94|94 39|39 97";
                    for strokes in
                        [any_digit(page.random), Strokes::through(zigzag, 0.12, page.random)]
                    {
                        page.write(self, &strokes, [0.0; 2]);
                    }
                }
                digit => {
                    let strokes = shapes(digit - b'0', page.random);
                    page.enter(self, &strokes, shapes);
                }
            }
        }
    }
}

/// One cell, being written in.
struct WrittenCell<'a> {
    canvas: &'a mut Raster,
    centre: Spot,
    cell_size: f32,
    random: &'a mut Random,
}

impl WrittenCell<'_> {
    /// A digit, at times beside old notes, over a mistake, or gone over twice.
    fn enter(&mut self, hand: Hand, strokes: &Strokes, shapes: DigitStrokes) {
        let light = Hand { opacity: hand.opacity * self.random.random_range(0.2..0.5), ..hand };
        match self.random.random_range(0..100) {
            0..9 => {
                let (small, down) = (Hand { height: 0.2, stroke: 0.025, ..hand }, -0.33);
                for across in [-0.35, -0.17, 0.35].into_iter().take(self.random.random_range(1..4))
                {
                    let note = shapes(self.random.random_range(1..=9), self.random);
                    self.write(small, &note, [across, down]);
                }
            }
            9..13 => {
                let mistake = shapes(self.random.random_range(1..=9), self.random);
                self.write(light, &mistake, [0.0; 2]);
            }
            13..18 => {
                let twice = Hand { untidiness: 0.25, ..hand };
                return (0..2).for_each(|_| self.write(twice, strokes, [0.0; 2]));
            }
            _ => {}
        }
        self.write(hand, strokes, [0.0; 2]);
    }

    /// Small digits: in rows from the top, across the middle, or each in its own place.
    fn note(&mut self, hand: Hand, marks: &str, shapes: DigitStrokes) {
        let tallest = if marks.len() == 2 { 0.5_f32 } else { 0.38 };
        let height = self.random.random_range(0.18..tallest).min(0.72 * hand.height);
        let height = if marks.len() > 3 { height.min(0.27) } else { height };
        let small = Hand { height, stroke: hand.stroke.min(0.16 * height), ..hand };
        let pitch = height * self.random.random_range(0.7..0.95);
        let in_a_row = ((0.9 / pitch) as usize).min(marks.len()).max(1);
        let spare = (0.43 - 0.5 * pitch * in_a_row as f32).max(0.0);
        let across = spare * self.random.random_range(-1.6..1.2_f32).clamp(-1.0, 1.0);
        let top = 0.5 * height - self.random.random_range(0.36..0.46);
        let layout = self.random.random_range(0..10);
        for (place, mark) in marks.bytes().map(|mark| mark - b'0').enumerate() {
            let (column, row) = ((place % in_a_row) as f32, (place / in_a_row) as f32);
            let x = across + pitch * (column - 0.5 * (in_a_row - 1) as f32);
            let (hand, centre) = match layout {
                0 | 1 => {
                    let keypad =
                        [(mark - 1) % 3, (mark - 1) / 3].map(|n| 0.3 * (f32::from(n) - 1.0));
                    (Hand { height: height.min(0.24), ..small }, keypad)
                }
                2 if (2..=in_a_row).contains(&marks.len()) => (small, [x, 0.0]),
                3 => (small, [x, -top - 1.15 * height * row]),
                _ => (small, [x, top + 1.15 * height * row]),
            };
            let strokes = shapes(mark, self.random);
            self.write(hand, &strokes, centre);
        }
    }

    /// Strokes about a place in the cell, bent and moved as no two of a hand's digits are alike.
    fn write(&mut self, hand: Hand, strokes: &Strokes, [across, down]: Spot) {
        let mut slip = |reach: f32| hand.untidiness * self.random.random_range(-reach..reach);
        let height = hand.height * (1.0 + slip(0.18));
        let (width, slant) = (height * hand.stretch * (1.0 + slip(0.2)), hand.slant + slip(0.15));
        let (tilt, taper, waist, bow) = (slip(0.15), slip(0.5), slip(0.35), slip(0.3));
        let wander = hand.height.min(0.6);
        let (left, top) = (across + slip(0.24) * wander, down + slip(0.17) * wander);
        let (pressure, fading) = (hand.opacity * (1.0 + slip(0.2)), [slip(0.5), slip(0.5)]);
        let stroke = hand.stroke * (1.0 + slip(0.2)) * self.cell_size;
        let placed = |[x, y]: Spot| {
            let x = x * (1.0 + taper * y) + bow * (y * y - 0.1);
            let y = y + waist * (0.25 - y * y) + tilt * x;
            let offset = [left + x * width - slant * y * height, top + y * height];
            [0, 1].map(|axis| self.centre[axis] + offset[axis] * self.cell_size)
        };
        let pieces = strokes.0.iter().map(|&[from, to]| {
            let opacity = pressure * (1.0 + fading[0] * from[0] + fading[1] * from[1]);
            ([placed(from), placed(to)], opacity.min(1.0))
        });
        self.canvas.strokes(&pieces.collect::<Vec<_>>(), stroke, hand.colour);
    }
}
