//! What the network sees in the cells of a mesh, turned the way that they read best.

use itertools::Itertools;

use super::backdrop::Backdrop;
use super::mesh::Mesh;
use super::network::{BLANK, Impression, Network, OTHER};
use super::patch::{Light, PATCH_SIDE, Patch, cut};
use super::pyramid::Pyramid;
use super::rank::{position_of_max, quantile};
use crate::grid::{Cell, CellSet, Digit, Grid};

/// So many cells are enough to tell which way is up.
const CELLS_TO_TURN: usize = 27;
/// Digits below this share of a cell's height pass for notes, unless they are enlarged.
const SMALL_DIGIT: f32 = 0.34;
const ZOOM: f32 = 1.9;
/// Every so many cells, one is looked at for cages, ink or no ink.
const CAGE_STEP: usize = 7;

pub struct Sight {
    /// It starts from the corner that is top left when the digits are upright.
    pub mesh: Mesh,
    pub zoom: f32,
    pub impressions: Box<[Impression; 81]>,
    pub backdrop: Backdrop,
    /// Cells in which the picture's edge would cut or hide a digit.
    pub unseen: CellSet,
    pub is_caged: bool,
    /// Whether the digits seem too small to be read at this zoom.
    wants_zoom: bool,
}

impl Sight {
    pub fn of(pyramid: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        // A program's grid is even, and its digits can be compared only if the mesh is too.
        let mesh = mesh.regular().filter(|even| Backdrop::of(pyramid, even).is_flat).unwrap_or(mesh);
        let mut first = Self::as_it_lies(pyramid, mesh, Light::AsShot, 1.0, network);
        if first.wants_zoom && !first.is_caged {
            let near = Self::as_it_lies(pyramid, first.mesh.clone(), Light::AsShot, ZOOM, network);
            if near.digits() - near.others() > first.digits() - first.others() - 0.5 {
                first = near;
            }
        }
        match first.turns_to_upright(pyramid, network) {
            0 => first,
            turns => {
                let mesh = (0..turns).fold(first.mesh, |mesh, _| mesh.turned());
                Self::as_it_lies(pyramid, mesh, Light::AsShot, first.zoom, network)
            }
        }
    }

    pub fn as_it_lies(
        pyramid: &Pyramid,
        mesh: Mesh,
        light: Light,
        zoom: f32,
        network: &Network,
    ) -> Self {
        let beyond = |&cell: &Cell| {
            let in_view = |&(x, y): &_| pyramid.levels()[0].contains(mesh.in_cell(cell, x, y));
            ![(0.5, 0.3), (0.7, 0.5), (0.5, 0.7), (0.3, 0.5)].iter().all(in_view)
        };
        let unseen: CellSet = Cell::all().filter(beyond).collect();
        let patches = cut(pyramid, &mesh, light, zoom);
        let for_cages = network.classify(&patches.iter().step_by(CAGE_STEP).cloned().collect_vec());
        let caged = for_cages.iter().filter(|impression| impression.caged > 0.0).count();
        // A cell with no ink is blank for certain, so no later step can put a clue there.
        let (cells, patches): (Vec<Cell>, Vec<Patch>) = Cell::all()
            .zip(patches)
            .filter(|(cell, patch)| patch.has_ink() && !unseen.contains(*cell))
            .unzip();
        let mut seen = network.classify(&patches);
        discount_marks(&patches, &mut seen);
        if zoom > 1.0 {
            discount_enlarged_marks(&patches, &mut seen);
        }
        let backdrop = Backdrop::of(pyramid, &mesh);
        if backdrop.is_flat {
            discount_typeset_marks(&patches, &mut seen);
        }
        let wants_zoom = are_digits_small(&patches, &seen);
        let mut impressions = Box::new([Impression::NO_INK; 81]);
        cells.into_iter().zip(seen).for_each(|(cell, seen)| impressions[cell] = seen);
        let is_caged = 3 * caged > 2 * for_cages.len();
        Self { mesh, zoom, impressions, backdrop, unseen, is_caged, wants_zoom }
    }

    fn turns_to_upright(&self, pyramid: &Pyramid, network: &Network) -> usize {
        // Print tells best which way is up.
        let inked = Cell::all().filter(|&cell| self.impressions[cell].odds[BLANK] < 0.5);
        let by_print = |&cell: &Cell| self.impressions[cell].handwritten > 3.0;
        let inked = inked.sorted_by_key(by_print).take(CELLS_TO_TURN).collect_vec();
        let as_it_lies: f32 =
            inked.iter().map(|&cell| self.impressions[cell].sureness_of_digit()).sum();
        if as_it_lies >= 0.95 * inked.len() as f32 {
            return 0;
        }
        let patches = cut(pyramid, &self.mesh, Light::AsShot, self.zoom);
        let mut patches: Vec<Patch> =
            inked.iter().map(|&cell| patches[cell.index()].clone()).collect();
        let mut scores = [as_it_lies + 0.5; 4];
        for score in &mut scores[1..] {
            patches = patches.iter().map(Patch::turned).collect();
            *score = network.classify(&patches).iter().map(Impression::sureness_of_digit).sum();
        }
        position_of_max(&scores)
    }

    /// About how many cells hold a clear digit.
    pub fn digits(&self) -> f32 {
        self.impressions.iter().map(Impression::sureness_of_digit).sum()
    }

    /// About how many hold some other ink.
    pub fn others(&self) -> f32 {
        self.impressions.iter().map(|impression| impression.odds[OTHER]).sum()
    }

    /// Of either kind.
    pub fn likeliest_digits(&self) -> Grid {
        Grid::from_fn(|cell| Digit::new(position_of_max(&self.impressions[cell].odds) as u8))
    }
}

/// Whether a puzzle's worth of cells have ink in the middle, and next to none a digit of full size.
fn are_digits_small(patches: &[Patch], seen: &[Impression]) -> bool {
    let heights = patches.iter().map(|patch| patch.ink_height() / PATCH_SIDE as f32).collect_vec();
    let is_full_size =
        |&(&height, seen): &(&f32, &Impression)| height > SMALL_DIGIT && seen.odds[BLANK] < 0.1;
    heights.iter().filter(|&&height| height > 0.12).count() >= 15
        && heights.iter().zip(seen).filter(is_full_size).count() < 15
}

/// Beside small digits, the 5 of a keypad of notes is only a little smaller.
fn discount_enlarged_marks(patches: &[Patch], seen: &mut [Impression]) {
    let may_be_mark = |seen: &Impression| matches!(position_of_max(&seen.odds), BLANK | 5 | OTHER);
    let digits = patches.iter().zip(&*seen).filter(|(_, seen)| !may_be_mark(seen));
    let mut heights = digits.map(|(patch, _)| patch.ink_height()).collect_vec();
    if heights.is_empty() {
        return;
    }
    let least = 0.88 * quantile(&mut heights, 0.5);
    for (patch, seen) in patches.iter().zip(seen) {
        if may_be_mark(seen) && patch.ink_height() < least {
            *seen = Impression::NO_INK;
        }
    }
}

/// A program draws every 7 at one height, so a 7 that is much lower than another is a note.
fn discount_typeset_marks(patches: &[Patch], seen: &mut [Impression]) {
    let typeset = (0..seen.len()).filter(|&n| seen[n].sureness_of_digit() > 0.3 && seen[n].handwritten < 2.0);
    let digits = typeset.map(|n| (n, position_of_max(&seen[n].odds[1..=9]), patches[n].ink_height()));
    let digits = digits.collect_vec();
    let mut heights = digits.iter().map(|&(.., height)| height).collect_vec();
    if heights.is_empty() {
        return;
    }
    let usual = quantile(&mut heights, 0.6);
    for &(n, digit, height) in &digits {
        let alike = digits.iter().filter(|other| other.1 == digit).map(|other| other.2);
        if height < 0.72 * alike.fold(0.0, f32::max).clamp(0.9 * usual, 1.05 * usual) {
            seen[n] = Impression::NO_INK;
        }
    }
}

/// A pencil mark alone in the middle of its cell can be as large as another puzzle's clues, but
/// never as large as those beside it, which the network does not see.
fn discount_marks(patches: &[Patch], seen: &mut [Impression]) {
    let is_print = |seen: &Impression| seen.sureness_of_digit() > 0.9 && seen.handwritten < 0.0;
    let digits = patches.iter().zip(&*seen).filter(|(_, seen)| is_print(seen));
    // Only the longest run, since a clue may stand in a disc, whose rim looks like ink.
    let heights = digits.filter_map(|(patch, _)| patch.ink_runs().max());
    let mut heights: Vec<f32> = heights.map(|rows| rows as f32).collect();
    if heights.is_empty() {
        return;
    }
    let clue_height = quantile(&mut heights, 0.6).min(0.7 * PATCH_SIDE as f32);
    for (patch, Impression { odds, .. }) in patches.iter().zip(seen) {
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
