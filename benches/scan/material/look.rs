//! How an app or a newspaper might draw a board, chosen at random.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::canvas::{Paint, lightness, mix};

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
pub enum NoteLayout {
    None,
    Keypad,
    Centred,
    AlongTheTop,
    Corners,
}

/// The face of the player's digits, beside that of the clues.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Face {
    Same,
    Thinner,
    Slanted,
    Script,
}

/// How digits equal to the selected one are shown.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Matches {
    Unmarked,
    Tinted,
    /// In the paper's colour on the accent, clues and entries alike.
    Inverted,
    /// In an ink of their own, clues and entries alike.
    Inked(Paint),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Errors {
    Unmarked,
    /// Wrong entries are red.
    RedInk,
    /// So are the digits that they clash with.
    RedClashes,
    /// Entries that clash are red, right or wrong.
    RedClashingEntries,
    /// Wrong entries are red, and cells that clash are tinted.
    RedCells,
    /// Cells that clash have a dot.
    Dots,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Overlay {
    Classic,
    Diagonals,
    Cages,
}

/// Lengths are shares of a cell.
#[derive(Clone, Debug)]
pub struct Design {
    pub paper: Paint,
    pub ink: Paint,
    pub entry_ink: Paint,
    /// For some of the right entries, as if they came from hints.
    pub third_ink: Option<Paint>,
    pub accent: Paint,
    /// As a share of the clues' height.
    pub entry_height: f32,
    pub entry_face: Face,
    pub ruling: Ruling,
    pub shading: Shading,
    pub marks: NoteLayout,
    /// The selected cell. Its houses are highlighted too.
    pub selected: Option<usize>,
    pub matches: Matches,
    pub errors: Errors,
    /// How red a cell that clashes is, if it is tinted.
    pub error_tint: f32,
    /// How many cells the player has given a colour.
    pub coloured_cells: usize,
    pub variant: Overlay,
    pub digit_height: f32,
    pub thin_line: f32,
    pub thick_line: f32,
    /// How near to the ink a thin line's colour is, and a thick one's.
    pub line_tones: [f32; 2],
}

/// A vivid colour whose lightness is well away from that of `paper`.
fn colour_against(paper: Paint, random: &mut Random) -> Paint {
    let mut colours = std::iter::repeat_with(|| [(); 3].map(|()| random.random_range(0.0..255.0)));
    let stands_out = |&colour: &Paint| {
        let [red, green, blue] = colour;
        let is_vivid = red.max(green).max(blue) - red.min(green).min(blue) > 80.0;
        is_vivid && (lightness(colour) - lightness(paper)).abs() > 100.0
    };
    colours.find(stands_out).expect("the colours never end")
}

pub fn pick<T: Copy>(choices: &[(T, u32)], random: &mut Random) -> T {
    choices.choose_weighted(random, |choice| choice.1).expect("there is a choice").0
}

impl Design {
    /// Black on white, with nothing to tell entries from clues.
    pub const PLAIN: Self = Self {
        paper: [250.0; 3],
        ink: [20.0; 3],
        entry_ink: [20.0; 3],
        third_ink: None,
        accent: [30.0, 90.0, 210.0],
        entry_height: 1.0,
        entry_face: Face::Same,
        ruling: Ruling::Full,
        shading: Shading::None,
        marks: NoteLayout::None,
        selected: None,
        matches: Matches::Tinted,
        errors: Errors::Unmarked,
        error_tint: 0.25,
        coloured_cells: 0,
        variant: Overlay::Classic,
        digit_height: 0.5,
        thin_line: 0.02,
        thick_line: 0.06,
        line_tones: [0.4, 1.0],
    };

    /// At least one thing tells its entries from its clues.
    pub fn of_an_app(random: &mut Random) -> Self {
        use {Errors::*, Face::*, Matches::*, NoteLayout::*, Ruling::*, Shading::*};
        let dark = random.random_bool(0.4);
        let mut tinted = |from: f32, to: f32| {
            let grey = random.random_range(from..to);
            [(); 3].map(|()| (grey + random.random_range(-12.0..12.0)).clamp(0.0, 255.0))
        };
        let (paper, ink) = match dark {
            true => (tinted(0.0, 60.0), tinted(170.0, 255.0)),
            false => (tinted(225.0, 270.0), tinted(0.0, 90.0)),
        };
        let [accent, coloured, matching] = [(); 3].map(|()| colour_against(paper, random));
        let shadings = [(Shading::None, 7), (Clues, 3), (AlternateBoxes, 2), (DiscsBehindClues, 1)];
        let shading = pick(&shadings, random);
        let entry_face = pick(&[(Same, 10), (Thinner, 5), (Slanted, 1), (Script, 1)], random);
        let is_told = entry_face != Same || matches!(shading, Clues | DiscsBehindClues);
        let paler = mix(ink, paper, random.random_range(0.3..0.45));
        let inks = [(accent, 3), (coloured, 2), (paler, 1), (ink, 6 * u32::from(is_told))];
        let rulings = [(Full, 12), (Borderless, 3), (Dashes, 1), (BoxesOnly, 1), (Tiles, 3)];
        let marks =
            [(NoteLayout::None, 3), (Keypad, 9), (Centred, 2), (AlongTheTop, 1), (Corners, 1)];
        let matches = [(Matches::Unmarked, 3), (Tinted, 9), (Inverted, 1), (Inked(matching), 1)];
        let errors =
            [(Errors::Unmarked, 3), (RedInk, 3), (RedClashes, 1), (RedCells, 2), (Dots, 1)];
        Self {
            paper,
            ink,
            entry_ink: pick(&inks, random),
            accent,
            entry_face,
            ruling: pick(&rulings, random),
            shading,
            marks: pick(&marks, random),
            selected: random.random_bool(0.7).then(|| random.random_range(0..81)),
            matches: pick(&matches, random),
            errors: pick(&errors, random),
            variant: Overlay::Classic,
            digit_height: random.random_range(0.2..0.78),
            thin_line: random.random_range(0.01..0.04),
            thick_line: random.random_range(0.03..0.1),
            line_tones: [random.random_range(0.33_f32..1.0).powi(2), random.random_range(0.4..1.0)],
            ..Self::PLAIN
        }
    }

    pub fn of_a_page(random: &mut Random) -> Self {
        let shadings = [(Shading::None, 8), (Shading::Clues, 1), (Shading::AlternateBoxes, 1)];
        Self {
            paper: [235.0; 3],
            ink: [random.random_range(10.0..80.0); 3],
            entry_ink: [random.random_range(10.0..130.0); 3],
            shading: pick(&shadings, random),
            marks: pick(
                &[(NoteLayout::None, 8), (NoteLayout::Keypad, 1), (NoteLayout::AlongTheTop, 1)],
                random,
            ),
            digit_height: random.random_range(0.3..0.74),
            thin_line: random.random_range(0.015..0.045),
            thick_line: random.random_range(0.04..0.12),
            line_tones: [random.random_range(0.4..1.0), 1.0],
            ..Self::PLAIN
        }
    }
}
