//! What a drawn variant shows, and so what should be read from it.

use anyhow::{Context, Result};
use itertools::Itertools;
use ninefold::internal::scan::Reading;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;

use crate::material::Random;
use crate::material::canvas::Paint;

/// Cells are numbered in reading order, and 0 is a blank.
#[derive(Clone, PartialEq, Debug)]
pub struct Variant {
    pub side: usize,
    /// Each cell's box or region, numbered in the order that they are met.
    pub regions: Vec<usize>,
    /// In the order of their first cells.
    pub cages: Vec<Cage>,
    pub diagonals: bool,
    pub windows: bool,
    pub clues: Vec<u8>,
    pub entries: Vec<u8>,
    /// Each cell's notes, as ascending digits.
    pub marks: Vec<String>,
    pub ornaments: Vec<Ornament>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Cage {
    /// Ascending.
    pub cells: Vec<usize>,
    pub sum: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Figure {
    Thermometer,
    Arrow,
    Line,
    /// Between two cells, as are the next two.
    BlackDot,
    WhiteDot,
    Sign(char),
    /// Where four cells meet.
    Ring,
}

/// The mark of a rule that is not read from a picture.
#[derive(Clone, PartialEq, Debug)]
pub struct Ornament {
    pub figure: Figure,
    /// Each touches the next by a side or a corner.
    pub cells: Vec<usize>,
    /// From 0 to 1: how bold it is.
    pub weight: f32,
    /// A line's colour, where it is not grey.
    pub colour: Option<Paint>,
}

impl Variant {
    /// An empty board with boxes of this width and height.
    pub fn boxed(width: usize, height: usize) -> Self {
        let (side, area) = (width * height, (width * height).pow(2));
        let box_of = |cell: usize| cell / side / height * height + cell % side / width;
        Self {
            side,
            regions: (0..area).map(box_of).collect(),
            cages: Vec::new(),
            diagonals: false,
            windows: false,
            clues: vec![0; area],
            entries: vec![0; area],
            marks: vec![String::new(); area],
            ornaments: Vec::new(),
        }
    }

    /// From the JSON board of `docs/formats.md`, less its marks.
    pub fn from_json(board: &Value) -> Result<Self> {
        let side = board["size"].as_u64().context("the board has no size")? as usize;
        let usual = (side.isqrt()..=side)
            .find(|width| width * width >= side && side.is_multiple_of(*width));
        let width = board["box"][0].as_u64().map_or(usual.unwrap_or(side), |width| width as usize);
        let mut variant = Self::boxed(width, side / width);
        if let Some(letters) = board["regions"].as_str() {
            variant.regions = numbered(letters.as_bytes());
        }
        let cell = |name: &Value| {
            let (row, column) = name.as_str()?.strip_prefix('r')?.split_once('c')?;
            Some((row.parse::<usize>().ok()? - 1) * side + column.parse::<usize>().ok()? - 1)
        };
        for cage in board["cages"].as_array().into_iter().flatten() {
            let cells = cage["cells"].as_array().into_iter().flatten().filter_map(cell);
            let sum = cage["sum"].as_u64().map(|sum| sum as u16);
            variant.cages.push(Cage { cells: cells.sorted().collect(), sum });
        }
        variant.cages.sort();
        variant.diagonals = board["diagonals"] == true;
        variant.windows = board["windows"] == true;
        variant.clues = variant.digits(board["givens"].as_str().unwrap_or_default());
        variant.entries = variant.digits(board["entries"].as_str().unwrap_or_default());
        Ok(variant)
    }

    pub fn of_reading(reading: &Reading) -> Self {
        let rules = reading.geometry.rules();
        let (size, regions, names) = (rules.size, rules.region_cells(), rules.variant_names());
        let mut variant = Self::boxed(size.side(), 1);
        let cells = size.in_reading_order();
        let region = |cell| regions.iter().position(|region| region.contains(cell));
        variant.regions = numbered(&cells.clone().map(region).collect_vec());
        for cage in rules.cages() {
            let cells = cage.cells.in_reading_order().map(|cell| size.place_of(cell)).collect();
            variant.cages.push(Cage { cells, sum: cage.sum });
        }
        variant.diagonals = names.contains(&"diagonal");
        variant.windows = names.contains(&"windoku");
        variant.clues = variant.digits(&reading.givens.to_string());
        variant.entries = variant.digits(&reading.entries.to_string());
        variant.marks = cells.map(|cell| reading.marks[cell].iter().join("")).collect();
        variant
    }

    pub fn has_the_rules_of(&self, other: &Self) -> bool {
        (&self.regions, &self.cages) == (&other.regions, &other.cages)
            && (self.diagonals, self.windows) == (other.diagonals, other.windows)
    }

    /// How `read` differs from this, notes aside, such as `r1c2 clue 3 as entry 8`.
    pub fn faults_of(&self, read: &Self) -> Vec<String> {
        if read.side != self.side {
            return vec![format!("side {} as {}", self.side, read.side)];
        }
        let name = |cell: usize| format!("r{}c{}", cell / self.side + 1, cell % self.side + 1);
        let rules = [
            ("regions", self.regions != read.regions),
            ("diagonals", self.diagonals != read.diagonals),
            ("windows", self.windows != read.windows),
        ];
        let rules = rules.into_iter().filter(|it| it.1).map(|(rule, _)| rule.to_owned());
        let cage_at = |board: &Self, cell| match board.cages.iter().find(|it| it.cells[0] == cell) {
            Some(Cage { cells, sum }) => format!("cage {} of {cells:?}", sum.unwrap_or(0)),
            None => "no cage".to_owned(),
        };
        let digit_in = |board: &Self, cell: usize| match (board.clues[cell], board.entries[cell]) {
            (0, 0) => "blank".to_owned(),
            (0, digit) => format!("entry {digit}"),
            (digit, _) => format!("clue {digit}"),
        };
        let cages = (0..self.area()).map(|cell| (cell, [self, read].map(|it| cage_at(it, cell))));
        let digits = (0..self.area()).map(|cell| (cell, [self, read].map(|it| digit_in(it, cell))));
        let cells = cages.chain(digits).filter(|(_, [truth, read])| truth != read);
        rules
            .chain(cells.map(|(cell, [truth, read])| format!("{} {truth} as {read}", name(cell))))
            .collect()
    }

    /// A digit for each cell, from a line of `1` to `G` and dots.
    pub fn digits(&self, line: &str) -> Vec<u8> {
        let digits = line.chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as u8);
        digits.pad_using(self.area(), |_| 0).collect()
    }

    pub fn area(&self) -> usize {
        self.side * self.side
    }

    pub fn shown(&self, cell: usize) -> u8 {
        self.clues[cell].max(self.entries[cell])
    }

    /// The cell so many columns right and rows down.
    pub fn beside(&self, cell: usize, [across, down]: [isize; 2]) -> Option<usize> {
        let column = (cell % self.side).checked_add_signed(across)?;
        let row = (cell / self.side).checked_add_signed(down)?;
        (row.max(column) < self.side).then_some(row * self.side + column)
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().filter_map(move |to| self.beside(cell, to))
    }

    /// For each cell, the place of its cage in the list.
    pub fn cage_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.area()];
        for (number, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| numbers[cell] = Some(number));
        }
        numbers
    }

    /// Whether each cage is in one piece.
    pub fn has_whole_cages(&self) -> bool {
        self.cages.iter().all(|Cage { cells, .. }| {
            let mut reached = vec![cells[0]];
            for _ in cells {
                let around = reached.iter().flat_map(|&cell| self.neighbours(cell).chain([cell]));
                reached = around.filter(|cell| cells.contains(cell)).unique().collect();
            }
            reached.len() == cells.len()
        })
    }

    pub fn is_jigsaw(&self) -> bool {
        let widths = (2..self.side).filter(|&width| self.side.is_multiple_of(width));
        !widths.map(|width| Self::boxed(width, self.side / width).regions).contains(&self.regions)
    }

    pub fn is_on_a_diagonal(&self, cell: usize) -> bool {
        let (row, column) = (cell / self.side, cell % self.side);
        self.diagonals && (row == column || row + column + 1 == self.side)
    }

    pub fn is_in_a_window(&self, cell: usize) -> bool {
        let is_within = |line: usize| !line.is_multiple_of(self.side.isqrt() + 1);
        self.windows && is_within(cell / self.side) && is_within(cell % self.side)
    }

    pub fn share_a_house(&self, a: usize, b: usize) -> bool {
        let side = self.side;
        a / side == b / side || a % side == b % side || self.regions[a] == self.regions[b]
    }

    /// The same puzzle with up to a `share` of its open cells filled from `solution`, so many of
    /// them wrongly, and with notes in some of the rest.
    pub fn played(&self, solution: &[u8], share: f32, wrong: usize, random: &mut Random) -> Self {
        let mut game = self.clone();
        let mut open = (0..self.area()).filter(|&cell| self.clues[cell] == 0).collect_vec();
        open.shuffle(random);
        let (filled, rest) = open.split_at((share * open.len() as f32) as usize);
        for (count, &cell) in filled.iter().enumerate() {
            let others = (1..=self.side as u8).filter(|&it| it != solution[cell]).collect_vec();
            let mistake = others.choose(random).copied().filter(|_| count < wrong);
            game.entries[cell] = mistake.unwrap_or(solution[cell]);
        }
        let noted = if self.side <= 9 { random.random_range(-0.4..0.8_f64).max(0.0) } else { 0.0 };
        for &cell in rest {
            if random.random_bool(noted) {
                let kept = |&digit: &u8| digit == solution[cell] || random.random_bool(0.25);
                game.marks[cell] = (1..=self.side as u8).filter(kept).join("");
            }
        }
        game
    }
}

/// Equal labels get one number, in the order that they are met.
pub fn numbered<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    let mut met = Vec::new();
    let number = |label| {
        met.iter().position(|other| *other == label).unwrap_or_else(|| {
            met.push(label);
            met.len() - 1
        })
    };
    labels.iter().map(number).collect()
}
