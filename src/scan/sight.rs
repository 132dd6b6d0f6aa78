//! What the network sees in the cells of a mesh, turned the way that they read best.

use super::mesh::Mesh;
use super::network::{BLANK, Network, OTHER, Odds};
use super::patch::{Light, PATCH_SIDE, Patch, cut};
use super::pyramid::Pyramid;
use super::rank::{position_of_max, quantile};
use crate::grid::{Cell, CellSet};

/// With less than this share of a clue's contrast, a cell has no ink.
const FAINTEST_INK: f32 = 0.12;
const NO_INK: Odds = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// So many cells are enough to tell which way is up.
const CELLS_TO_TURN: usize = 27;

pub struct Sight {
    /// It starts from the corner that is top left when the digits are upright.
    pub mesh: Mesh,
    pub odds: Box<[Odds; 81]>,
    /// Cells in which the picture's edge would cut or hide a digit.
    pub unseen: CellSet,
}

impl Sight {
    pub fn of(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        let first = Self::as_it_lies(pyramid, mesh, Light::AsShot, network);
        match first.turns_to_upright(pyramid, network) {
            0 => first,
            turns => {
                let mesh = (0..turns).fold(first.mesh, |mesh, _| mesh.turned());
                Self::as_it_lies(pyramid, mesh, Light::AsShot, network)
            }
        }
    }

    pub fn as_it_lies(pyramid: &Pyramid, mesh: Mesh, light: Light, network: &Network) -> Self {
        let beyond = |&cell: &Cell| {
            let (column, row) = (cell.column() as f32, cell.row() as f32);
            let in_view = |&(x, y): &_| pyramid.levels()[0].contains(mesh.at(column + x, row + y));
            ![(0.5, 0.3), (0.7, 0.5), (0.5, 0.7), (0.3, 0.5)].iter().all(in_view)
        };
        let unseen: CellSet = Cell::all().filter(beyond).collect();
        // A cell with no ink is blank for certain, so no later step can put a clue there.
        let (cells, patches): (Vec<Cell>, Vec<Patch>) = Cell::all()
            .zip(cut(pyramid, &mesh, light))
            .filter(|(cell, patch)| patch.ink >= FAINTEST_INK && !unseen.contains(*cell))
            .unzip();
        let mut odds = vec![NO_INK; 81];
        let mut seen = network.classify(&patches);
        discount_marks(&patches, &mut seen);
        for (cell, seen) in cells.into_iter().zip(seen) {
            odds[cell.index()] = seen;
        }
        Self { mesh, odds: odds.try_into().expect("there are 81 cells"), unseen }
    }

    fn turns_to_upright(&self, pyramid: &Pyramid, network: &Network) -> usize {
        let mut inked: Vec<Cell> =
            Cell::all().filter(|&cell| self.odds[cell][BLANK] < 0.5).collect();
        inked.truncate(CELLS_TO_TURN);
        let as_it_lies: f32 = inked.iter().map(|&cell| sureness_of_digit(&self.odds[cell])).sum();
        if as_it_lies >= 0.95 * inked.len() as f32 {
            return 0;
        }
        let patches = cut(pyramid, &self.mesh, Light::AsShot);
        let mut patches: Vec<Patch> =
            inked.iter().map(|&cell| patches[cell.index()].clone()).collect();
        let mut scores = [as_it_lies + 0.5; 4];
        for score in &mut scores[1..] {
            patches = patches.iter().map(Patch::turned).collect();
            *score = network.classify(&patches).iter().map(sureness_of_digit).sum();
        }
        position_of_max(&scores)
    }

    /// About how many cells hold a clear digit.
    pub fn digits(&self) -> f32 {
        self.odds.iter().map(sureness_of_digit).sum()
    }

    /// About how many hold some other ink.
    pub fn others(&self) -> f32 {
        self.odds.iter().map(|odds| odds[OTHER]).sum()
    }
}

/// A pencil mark alone in the middle of its cell can be as large as another puzzle's clues, but
/// never as large as those beside it, which the network does not see.
fn discount_marks(patches: &[Patch], odds: &mut [Odds]) {
    let digits = patches.iter().zip(&*odds).filter(|(_, odds)| sureness_of_digit(odds) > 0.9);
    // Only the longest run, since a clue may stand in a disc, whose rim looks like ink.
    let heights = digits.filter_map(|(patch, _)| patch.ink_runs().max());
    let mut heights: Vec<f32> = heights.map(|rows| rows as f32).collect();
    if heights.is_empty() {
        return;
    }
    let clue_height = quantile(&mut heights, 0.6).min(0.7 * PATCH_SIDE as f32);
    for (patch, odds) in patches.iter().zip(odds) {
        // Old-style digits come in two heights, the lesser about 0.7 of the greater.
        let for_blank = match patch.ink_runs().sum::<usize>() as f32 / clue_height {
            0.2..0.52 => 50.0,
            0.52..0.6 => 3.0,
            _ => continue,
        };
        odds[BLANK] += for_blank;
        *odds = odds.map(|odds| odds / (1.0 + for_blank));
    }
}

fn sureness_of_digit(odds: &Odds) -> f32 {
    odds[1..=9].iter().copied().fold(0.0, f32::max)
}
