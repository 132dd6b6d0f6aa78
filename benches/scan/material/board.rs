//! Drawing a game in a look.

use ab_glyph::FontArc;
use rand::RngExt;

use super::Random;
use super::apps::colour;
use super::canvas::{Paint, Raster, Typeset, lightness, mix};
use super::game::{ARROW, GridContents, TWO_DIGITS, share_a_house};
use super::look::{Design, Errors, Face, Matches, NoteLayout, Overlay, Ruling, Shading, pick};

/// A board placed on a canvas.
pub struct DrawnBoard<'a> {
    pub look: &'a Design,
    /// For the clues and for the entries.
    pub fonts: [&'a FontArc; 2],
    pub game: &'a GridContents,
    pub corner: [f32; 2],
    pub cell_size: f32,
}

/// What a look leaves to chance, the same in every cell of a board. Lengths are in pixels.
struct Details {
    tint: f32,
    radius: f32,
    tile: f32,
    disc: f32,
    disc_tone: f32,
    is_selection_ringed: bool,
    stretch: f32,
    slant: f32,
    nudge: [f32; 2],
    mark_height: f32,
    /// The step between marks, as a share of a cell.
    pitch: f32,
}

impl DrawnBoard<'_> {
    pub fn at(&self, across: f32, down: f32) -> [f32; 2] {
        [self.corner[0] + across * self.cell_size, self.corner[1] + down * self.cell_size]
    }

    /// The place so many cells from the middle of `cell`.
    pub fn in_cell(&self, cell: usize, [across, down]: [f32; 2]) -> [f32; 2] {
        self.at((cell % 9) as f32 + 0.5 + across, (cell / 9) as f32 + 0.5 + down)
    }

    pub fn draw(&self, canvas: &mut Raster, random: &mut Random) {
        let (look, size) = (self.look, self.cell_size);
        let tint = random.random_range(0.07..0.22);
        let details = Details {
            tint,
            radius: pick(&[(random.random_range(0.0..0.22), 6), (0.42, 1)], random) * size,
            tile: random.random_range(0.86..0.95) * size,
            disc: random.random_range(0.76..0.94) * size,
            disc_tone: pick(&[(1.5 * tint, 1), (0.9, 1)], random),
            is_selection_ringed: random.random_bool(0.4),
            stretch: random.random_range(0.8..1.15),
            slant: random.random_range(0.16..0.28),
            nudge: [random.random_range(-0.03..0.03), random.random_range(-0.06..0.06)],
            mark_height: random.random_range(0.15..0.25_f32).min(0.6 * look.digit_height) * size,
            pitch: random.random_range(0.27..0.32),
        };
        let fills: Vec<Paint> = (0..81).map(|cell| self.fill(canvas, cell, &details)).collect();
        match look.variant {
            Overlay::Classic => {}
            Overlay::Diagonals => self.draw_diagonals(canvas, random),
            Overlay::Cages => self.draw_cages(canvas, random),
        }
        for (cell, fill) in fills.into_iter().enumerate() {
            let pen = self.pen(cell, fill, &details);
            let centre = self.in_cell(cell, details.nudge);
            match self.game.shown(cell) {
                b'.' => self.draw_marks(canvas, cell, &pen, &details),
                TWO_DIGITS => canvas.text(&pen, centre, &random.random_range(10..100).to_string()),
                ARROW => {
                    canvas.text(&pen, centre, &random.random_range(1..10).to_string());
                    self.draw_arrow(canvas, cell, random);
                }
                content => canvas.text(&pen, centre, &char::from(content).to_string()),
            }
            if look.errors == Errors::Dots && self.clashes(cell) {
                let (corner, dot) = (self.in_cell(cell, [0.33; 2]), 0.18 * size);
                canvas.rectangle(corner, [dot; 2], dot / 2.0, self.red());
            }
        }
        self.draw_lines(canvas);
    }

    fn red(&self) -> Paint {
        if lightness(self.look.paper) > 128.0 { [220.0, 40.0, 50.0] } else { [255.0, 105.0, 105.0] }
    }

    fn clashes(&self, cell: usize) -> bool {
        self.game.shown(cell) != b'.' && self.game.is_seen_from(cell, self.game.shown(cell))
    }

    fn matches_selection(&self, cell: usize) -> bool {
        let digit = self.game.shown(cell);
        digit != b'.' && self.look.selected.is_some_and(|other| self.game.shown(other) == digit)
    }

    /// Paints what lies behind a cell's digit, and returns its colour.
    fn fill(&self, canvas: &mut Raster, cell: usize, details: &Details) -> Paint {
        let (look, size, tint) = (self.look, self.cell_size, details.tint);
        let is_clue = self.game.clues[cell] != b'.';
        let shaded = match look.shading {
            Shading::Clues => is_clue,
            Shading::AlternateBoxes => (cell / 27 + cell % 9 / 3) % 2 == 1,
            Shading::None | Shading::DiscsBehindClues => false,
        };
        let layers = u8::from(shaded) + u8::from(look.ruling == Ruling::Tiles);
        let plain = mix(look.paper, look.ink, tint * f32::from(layers).sqrt());
        let mut fill = match (look.selected, look.matches) {
            _ if look.errors == Errors::RedCells && self.clashes(cell) => {
                mix(plain, self.red(), look.error_tint)
            }
            (_, Matches::Inverted) if self.matches_selection(cell) => look.accent,
            // Multiples of 37 scatter over the board.
            _ if cell * 37 % 81 < look.coloured_cells => {
                mix(plain, colour((cell % 3) as f32 * 0.3 + 0.1, 110.0, 150.0), 0.35)
            }
            (_, Matches::Tinted) if self.matches_selection(cell) => mix(plain, look.accent, 0.3),
            (Some(selected), _) if selected == cell => mix(plain, look.accent, 0.35),
            (Some(selected), _) if share_a_house(selected, cell) => {
                mix(plain, look.accent, 0.7 * tint)
            }
            _ => plain,
        };
        let centre = self.in_cell(cell, [0.0; 2]);
        match look.ruling {
            Ruling::Tiles => canvas.rectangle(centre, [details.tile; 2], details.radius, fill),
            _ if fill != look.paper => canvas.rectangle(centre, [size; 2], 0.0, fill),
            _ => {}
        }
        if look.selected == Some(cell) && details.is_selection_ringed {
            canvas.rectangle(centre, [size; 2], details.radius, look.accent);
            canvas.rectangle(centre, [0.95 * details.tile; 2], details.radius, fill);
        }
        if look.shading == Shading::DiscsBehindClues && is_clue {
            fill = mix(fill, look.ink, details.disc_tone);
            canvas.rectangle(centre, [details.disc; 2], details.disc / 2.0, fill);
        }
        fill
    }

    fn pen(&self, cell: usize, fill: Paint, details: &Details) -> Typeset {
        let look = self.look;
        let is_clue = self.game.clues[cell] != b'.';
        let is_wrong = self.game.mistakes.contains(&cell);
        let wanted = match (look.errors, look.matches) {
            (Errors::RedInk | Errors::RedClashes | Errors::RedCells, _) if is_wrong => self.red(),
            (Errors::RedClashes, _) if self.clashes(cell) => self.red(),
            (Errors::RedClashingEntries, _) if !is_clue && self.clashes(cell) => self.red(),
            (_, Matches::Inverted) if self.matches_selection(cell) => look.paper,
            (_, Matches::Inked(colour)) if self.matches_selection(cell) => colour,
            _ if is_clue => look.ink,
            _ => look.third_ink.filter(|_| cell % 4 == 1 && !is_wrong).unwrap_or(look.entry_ink),
        };
        // An app keeps its digits legible on every fill.
        let shades = [wanted, mix(wanted, look.ink, 0.4), look.ink, look.paper];
        let is_legible = |&colour: &Paint| (lightness(colour) - lightness(fill)).abs() > 50.0;
        let colour = shades.into_iter().find(is_legible).unwrap_or(look.ink);
        let room =
            if look.shading == Shading::DiscsBehindClues { 0.65 * details.disc } else { f32::MAX };
        let height = (look.digit_height * self.cell_size).min(room);
        let is_entry = self.game.entries[cell] != b'.';
        let height = if is_entry { height * look.entry_height } else { height };
        let slant = if is_entry && look.entry_face == Face::Slanted { details.slant } else { 0.0 };
        let pen = Typeset::new(self.fonts[usize::from(is_entry)], height, colour);
        Typeset { stretch: details.stretch, slant, ..pen }
    }

    fn draw_marks(&self, canvas: &mut Raster, cell: usize, pen: &Typeset, details: &Details) {
        let colour = mix(pen.colour, self.look.paper, details.tint);
        let pen = Typeset { height: details.mark_height, colour, ..pen.clone() };
        let (marks, pitch) = (&self.game.marks[cell], details.pitch);
        let line = 1.35 * pen.height / self.cell_size;
        let rows = marks.as_bytes().chunks(((0.8 * 1.35 / (line * pen.stretch)) as usize).min(5));
        let in_rows = |canvas: &mut Raster, top: f32| {
            for (row, text) in rows.clone().enumerate() {
                let centre = self.in_cell(cell, [0.0, top + line * row as f32]);
                canvas.text(&pen, centre, &String::from_utf8_lossy(text));
            }
        };
        let on_keys = |canvas: &mut Raster, key: &dyn Fn(usize, u8) -> u8| {
            for (place, mark) in marks.bytes().enumerate() {
                let key = key(place, mark);
                let offset = [key % 3, key / 3].map(|n| (f32::from(n) - 1.0) * pitch);
                canvas.text(&pen, self.in_cell(cell, offset), &char::from(mark).to_string());
            }
        };
        match self.look.marks {
            NoteLayout::None => {}
            NoteLayout::Centred => in_rows(canvas, -0.5 * line * (rows.len() as f32 - 1.0)),
            NoteLayout::AlongTheTop => in_rows(canvas, -0.29),
            NoteLayout::Keypad => on_keys(canvas, &|_, mark| mark - b'1'),
            NoteLayout::Corners => on_keys(canvas, &|place, _| [0, 2, 6, 8, 1, 7, 3, 5, 4][place]),
        }
    }

    fn draw_lines(&self, canvas: &mut Raster) {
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
