//! What a drawn board shows, and so what should be read from it.

use itertools::Itertools;
use ninefold::internal::scan::Reading;
use ninefold::{Grid, first_solution};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;

/// Stands for a number such as a calendar or a table has.
pub const TWO_DIGITS: u8 = b'?';
/// Stands for an arrow drawn over a cell.
pub const ARROW: u8 = b'>';
/// Stands for a digit that was scribbled out.
pub const SCRIBBLE: u8 = b'~';

/// Clues and entries are a character a cell, with `.` for a blank.
#[derive(Clone)]
pub struct GridContents {
    pub clues: [u8; 81],
    pub entries: [u8; 81],
    /// Each cell's notes, as ascending digits.
    pub marks: [String; 81],
    /// The cells whose entry is wrong.
    pub mistakes: Vec<usize>,
}

pub fn share_a_house(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
}

fn cells(line: &str) -> [u8; 81] {
    std::array::from_fn(|cell| line.as_bytes().get(cell).copied().unwrap_or(b'.'))
}

impl GridContents {
    pub fn of_clues(clues: &str) -> Self {
        let marks = std::array::from_fn(|_| String::new());
        Self { clues: cells(clues), entries: cells(""), marks, mistakes: Vec::new() }
    }

    pub fn of_reading(reading: &Reading) -> Self {
        let marks = std::array::from_fn(|cell| reading.marks[cell].iter().join(""));
        let clues = Self::of_clues(&reading.givens.to_string());
        Self { marks, ..clues.with_entries(&reading.entries.to_string()) }
    }

    pub fn with_entries(self, entries: &str) -> Self {
        Self { entries: cells(entries), ..self }
    }

    pub fn without_the_player(&self) -> Self {
        Self { clues: self.clues, ..Self::of_clues("") }
    }

    /// The same puzzle part done, with notes, and with so many wrong entries.
    pub fn played(&self, mistakes: usize, random: &mut Random) -> Self {
        let puzzle: Grid = String::from_utf8_lossy(&self.clues).parse().expect("it is a puzzle");
        let solution = cells(&first_solution(&puzzle).expect("it has a solution").to_string());
        let mut open: Vec<usize> = (0..81).filter(|&cell| self.clues[cell] == b'.').collect();
        open.shuffle(random);
        let progress = random.random_range(0.0..1.0_f32).powf(1.5);
        let filled = ((progress * open.len() as f32) as usize).max(mistakes + 1);
        let mut game = self.without_the_player();
        for &cell in &open[mistakes..filled] {
            game.entries[cell] = solution[cell];
        }
        for &cell in &open[..mistakes] {
            // Most mistakes clash with nothing, or the player would have seen them.
            let wrong = (b'1'..=b'9').filter(|&digit| digit != solution[cell]).collect_vec();
            let weight = |&digit: &u8| if game.is_seen_from(cell, digit) { 1 } else { 12 };
            game.entries[cell] = *wrong.choose_weighted(random, weight).expect("eight are wrong");
            game.mistakes.push(cell);
        }
        game.with_notes(random)
    }

    /// With candidates noted in some of the open cells.
    pub fn with_notes(mut self, random: &mut Random) -> Self {
        let (noted, kept) = (random.random_range(0.2..1.0), random.random_range(0.6..1.0));
        for cell in 0..81 {
            if self.shown(cell) == b'.' && random.random_bool(noted) {
                let candidates = (b'1'..=b'9').filter(|&digit| !self.is_seen_from(cell, digit));
                self.marks[cell] =
                    candidates.filter(|_| random.random_bool(kept)).map(char::from).collect();
            }
        }
        self
    }

    pub fn random_marks(random: &mut Random) -> String {
        let share = *[0.12, 0.12, 0.25, 0.25, 0.4, 0.8].choose(random).expect("there are shares");
        ('1'..='9').filter(|_| random.random_bool(share)).collect()
    }

    pub fn has_notes(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    pub fn shown(&self, cell: usize) -> u8 {
        if self.clues[cell] == b'.' { self.entries[cell] } else { self.clues[cell] }
    }

    pub fn is_seen_from(&self, cell: usize, digit: u8) -> bool {
        (0..81).any(|peer| peer != cell && self.shown(peer) == digit && share_a_house(cell, peer))
    }
}
