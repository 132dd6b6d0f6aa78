//! A Sudoku board in a look chosen at random, as an app or a newspaper might draw it.

use ab_glyph::FontArc;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::canvas::{Canvas, Colour, Pen, lightness, mix};

/// Stands for a number such as a calendar or a table has.
pub const TWO_DIGITS: u8 = b'?';

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ruling {
    Full,
    /// No outer border.
    Borderless,
    /// No outer border, and a short dash between cells.
    Dashes,
    /// No lines between the cells of a box.
    BoxesOnly,
    /// No lines: each cell is a rounded tile.
    Tiles,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shading {
    None,
    Clues,
    AlternateBoxes,
    DiscsBehindClues,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Marks {
    None,
    Keypad,
    Centred,
    AlongTheTop,
}

/// Lengths are shares of a cell.
#[derive(Clone, Debug)]
pub struct Look {
    pub paper: Colour,
    pub ink: Colour,
    pub accent: Colour,
    pub ruling: Ruling,
    pub shading: Shading,
    pub marks: Marks,
    /// The selected cell. Its houses and its digit are highlighted too.
    pub selected: Option<usize>,
    /// The share of digits in the accent colour, as a player's are.
    pub entries: f64,
    pub digit_height: f32,
    pub thin_line: f32,
    pub thick_line: f32,
    /// How near to the ink a thin line's colour is, and a thick one's.
    pub line_tones: [f32; 2],
}

/// A colour whose lightness is at least `contrast` from that of `other`.
fn colour_against(other: Colour, contrast: f32, random: &mut Random) -> Colour {
    let mut colours = std::iter::repeat_with(|| [(); 3].map(|()| random.random_range(0.0..255.0)));
    let stands_out = |&colour: &Colour| (lightness(colour) - lightness(other)).abs() > contrast;
    colours.find(stands_out).expect("the colours never end")
}

fn pick<T: Copy>(choices: &[(T, u32)], random: &mut Random) -> T {
    choices.choose_weighted(random, |choice| choice.1).expect("there is a choice").0
}

impl Look {
    pub fn of_an_app(random: &mut Random) -> Self {
        let dark = random.random_bool(0.4);
        let mut tinted = |from: f32, to: f32| {
            let grey = random.random_range(from..to);
            [(); 3].map(|()| (grey + random.random_range(-12.0..12.0)).clamp(0.0, 255.0))
        };
        let (paper, ink) = match dark {
            true => (tinted(0.0, 60.0), tinted(170.0, 255.0)),
            false => (tinted(225.0, 270.0), tinted(0.0, 90.0)),
        };
        let rulings = [
            (Ruling::Full, 12),
            (Ruling::Borderless, 3),
            (Ruling::Dashes, 1),
            (Ruling::BoxesOnly, 1),
            (Ruling::Tiles, 3),
        ];
        let shadings = [
            (Shading::None, 7),
            (Shading::Clues, 2),
            (Shading::AlternateBoxes, 2),
            (Shading::DiscsBehindClues, 2),
        ];
        let marks =
            [(Marks::None, 2), (Marks::Keypad, 5), (Marks::Centred, 2), (Marks::AlongTheTop, 1)];
        Self {
            paper,
            ink,
            accent: colour_against(paper, 100.0, random),
            ruling: pick(&rulings, random),
            shading: pick(&shadings, random),
            marks: pick(&marks, random),
            selected: random.random_bool(0.7).then(|| random.random_range(0..81)),
            entries: pick(&[(0.0, 1), (0.4, 1)], random),
            digit_height: random.random_range(0.28..0.78),
            thin_line: random.random_range(0.01..0.04),
            thick_line: random.random_range(0.03..0.1),
            line_tones: [random.random_range(0.33_f32..1.0).powi(2), random.random_range(0.4..1.0)],
        }
    }

    pub fn of_a_page(random: &mut Random) -> Self {
        let shadings = [(Shading::None, 8), (Shading::Clues, 1), (Shading::AlternateBoxes, 1)];
        Self {
            paper: [235.0; 3],
            ink: [random.random_range(10.0..80.0); 3],
            accent: [random.random_range(60.0..130.0); 3],
            ruling: Ruling::Full,
            shading: pick(&shadings, random),
            marks: pick(&[(Marks::None, 8), (Marks::Keypad, 1), (Marks::AlongTheTop, 1)], random),
            selected: None,
            entries: pick(&[(0.0, 4), (1.0, 1)], random),
            digit_height: random.random_range(0.3..0.74),
            thin_line: random.random_range(0.015..0.045),
            thick_line: random.random_range(0.04..0.12),
            line_tones: [random.random_range(0.4..1.0), 1.0],
        }
    }
}

/// A board placed on a canvas.
pub struct Board<'a> {
    pub look: &'a Look,
    pub font: &'a FontArc,
    /// A character a cell, with `.` for a blank.
    pub cells: &'a [u8],
    pub corner: [f32; 2],
    pub cell_size: f32,
}

impl Board<'_> {
    fn at(&self, across: f32, down: f32) -> [f32; 2] {
        [self.corner[0] + across * self.cell_size, self.corner[1] + down * self.cell_size]
    }

    pub fn draw(&self, canvas: &mut Canvas, random: &mut Random) {
        let (look, size) = (self.look, self.cell_size);
        let tint = random.random_range(0.05..0.22);
        let radius = pick(&[(random.random_range(0.0..0.22), 6), (0.42, 1)], random) * size;
        let tile = random.random_range(0.86..0.95) * size;
        let disc = random.random_range(0.76..0.94) * size;
        let disc_tone = pick(&[(1.5 * tint, 1), (0.9, 1)], random);
        let stretch = random.random_range(0.75..1.15);
        let nudge = [random.random_range(-0.03..0.03), random.random_range(-0.06..0.06)];
        let mark_height = random.random_range(0.14..0.26_f32).min(0.56 * look.digit_height) * size;
        let marked = random.random_range(0.3..1.0);
        for (cell, &content) in self.cells.iter().enumerate() {
            let (across, down) = ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
            let centre = self.at(across, down);
            let is_entry = random.random_bool(look.entries);
            let mut fill = self.fill(cell, content != b'.' && !is_entry, tint, random);
            match look.ruling {
                Ruling::Tiles => canvas.rectangle(centre, [tile; 2], radius, fill),
                _ if fill != look.paper => canvas.rectangle(centre, [size; 2], 0.0, fill),
                _ => {}
            }
            if look.shading == Shading::DiscsBehindClues && content != b'.' && !is_entry {
                fill = mix(fill, look.ink, disc_tone);
                canvas.rectangle(centre, [disc; 2], disc / 2.0, fill);
            }
            if look.selected == Some(cell) && random.random_bool(0.4) {
                canvas.rectangle(centre, [size; 2], radius, look.accent);
                canvas.rectangle(centre, [0.95 * tile; 2], radius, fill);
            }
            let contrast = |colour| (lightness(colour) - lightness(fill)).abs();
            let legible = |wanted: Colour| {
                let colours = [wanted, look.ink, look.paper];
                colours.into_iter().find(|&colour| contrast(colour) > 65.0).unwrap_or(look.ink)
            };
            let colour = legible(if is_entry { look.accent } else { look.ink });
            let on_disc = look.shading == Shading::DiscsBehindClues;
            let height = (look.digit_height * size).min(if on_disc { 0.65 * disc } else { size });
            let pen = Pen { font: self.font.clone(), height, stretch, colour };
            if content != b'.' {
                let centre = self.at(across + nudge[0], down + nudge[1]);
                let text = match content {
                    TWO_DIGITS => random.random_range(10..100).to_string(),
                    _ => char::from(content).to_string(),
                };
                canvas.text(&pen, centre, &text);
            } else if random.random_bool(marked) {
                let pen = Pen { height: mark_height, colour: mix(colour, fill, 2.0 * tint), ..pen };
                self.draw_marks(canvas, &pen, [across, down], random);
            }
            if look.selected.is_some() && random.random_bool(0.03) {
                let [dx, dy] = [(); 2].map(|()| pick(&[(-0.34, 1), (0.34, 1)], random));
                let badge = random.random_range(0.12..0.28) * size;
                canvas.rectangle(
                    self.at(across + dx, down + dy),
                    [badge; 2],
                    badge / 2.0,
                    look.accent,
                );
            }
        }
        self.draw_lines(canvas);
    }

    fn fill(&self, cell: usize, is_clue: bool, tint: f32, random: &mut Random) -> Colour {
        let look = self.look;
        let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        let shaded = match look.shading {
            Shading::Clues => is_clue,
            Shading::AlternateBoxes => houses(cell)[2] % 2 == 1,
            Shading::None | Shading::DiscsBehindClues => false,
        };
        let layers = u8::from(shaded) + u8::from(look.ruling == Ruling::Tiles);
        let plain = mix(look.paper, look.ink, tint * f32::from(layers).sqrt());
        let Some(selected) = look.selected else { return plain };
        if cell == selected || self.cells[cell] != b'.' && self.cells[cell] == self.cells[selected]
        {
            mix(plain, look.accent, pick(&[(0.35, 3), (1.0, 2)], random))
        } else if houses(cell).iter().zip(houses(selected)).any(|(&a, b)| a == b) {
            mix(plain, look.accent, tint)
        } else {
            plain
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, pen: &Pen, [x, y]: [f32; 2], random: &mut Random) {
        let share = pick(&[(0.15, 2), (0.4, 3), (0.9, 1)], random);
        let marks: Vec<u8> = (0..9).filter(|_| random.random_bool(share)).collect();
        let text =
            |marks: &[u8]| -> String { marks.iter().map(|n| char::from(b'1' + n)).collect() };
        let few = text(&marks[..marks.len().min(4)]);
        match self.look.marks {
            Marks::None => {}
            Marks::Centred => canvas.text(pen, self.at(x, y), &few),
            Marks::AlongTheTop => canvas.text(pen, self.at(x, y - 0.28), &few),
            Marks::Keypad => {
                let pitch = random.random_range(0.27..0.32);
                for &mark in &marks {
                    let [dx, dy] = [mark % 3, mark / 3].map(|n| (f32::from(n) - 1.0) * pitch);
                    canvas.text(pen, self.at(x + dx, y + dy), &text(&[mark]));
                }
            }
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let (look, size) = (self.look, self.cell_size);
        let mut rule = |line: u8, middle: f32, length: f32, thick: bool| {
            let width = (size * if thick { look.thick_line } else { look.thin_line }).max(1.0);
            let colour = mix(look.paper, look.ink, look.line_tones[usize::from(thick)]);
            let length = length * size + width;
            canvas.rectangle(self.at(middle, line.into()), [length, width], 0.0, colour);
            canvas.rectangle(self.at(line.into(), middle), [width, length], 0.0, colour);
        };
        for line in [1, 2, 4, 5, 7, 8, 3, 6, 0, 9] {
            match (look.ruling, line % 3 == 0, line % 9 == 0) {
                (Ruling::Tiles, ..) | (Ruling::BoxesOnly, false, _) => {}
                (Ruling::Borderless | Ruling::Dashes, _, true) => {}
                (Ruling::Dashes, false, _) => {
                    (0..9).for_each(|cell| rule(line, cell as f32 + 0.5, 0.6, false));
                }
                (_, thick, _) => rule(line, 4.5, 9.0, thick),
            }
        }
    }
}
