//! What the network sees in the cells of a mesh, turned the way that they read best.

use itertools::Itertools;

use super::backdrop::Backdrop;
use super::mesh::Mesh;
use super::neighbours::{
    are_digits_small, discount_enlarged_marks, discount_marks, discount_traces,
    discount_typeset_marks, discount_written_marks,
};
use super::network::{BLANK, Impression, Network, OTHER};
use super::patch::{Light, Patch, cut};
use super::pyramid::Pyramid;
use super::rank::position_of_max;
use crate::grid::{Cell, CellSet, Digit, MOST_CELLS, SizedGrid};

/// So many cells are enough to tell which way is up.
const CELLS_TO_TURN: usize = 27;
const ZOOM: f32 = 1.9;
/// Every so many cells, one is looked at for cages, ink or no ink.
const CAGE_STEP: usize = 7;

pub struct Sight {
    /// It starts from the corner that is top left when the digits are upright.
    pub mesh: Mesh,
    pub zoom: f32,
    pub impressions: Box<[Impression; MOST_CELLS]>,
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
        let mesh =
            mesh.regular().filter(|even| Backdrop::of(pyramid, even).is_flat).unwrap_or(mesh);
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
        let cells = mesh.size().in_reading_order();
        let unseen: CellSet = cells.clone().filter(beyond).collect();
        let patches = cut(pyramid, &mesh, light, zoom);
        let for_cages = network.classify(&patches.iter().step_by(CAGE_STEP).cloned().collect_vec());
        let caged = for_cages.iter().filter(|impression| impression.caged > 0.0).count();
        // A cell with no ink is blank for certain, so no later step can put a clue there.
        let (cells, patches): (Vec<Cell>, Vec<Patch>) = cells
            .zip(patches)
            .filter(|(cell, patch)| patch.has_ink() && !unseen.contains(*cell))
            .unzip();
        let mut seen = network.classify(&patches);
        // A small board has no such digits.
        for Impression { odds, .. } in &mut seen {
            for digit in mesh.size().side() + 1..OTHER {
                odds[OTHER] += std::mem::take(&mut odds[digit]);
            }
        }
        discount_marks(&patches, &mut seen);
        if zoom > 1.0 {
            discount_enlarged_marks(&patches, &mut seen);
        }
        let backdrop = Backdrop::of(pyramid, &mesh);
        if backdrop.is_flat {
            discount_typeset_marks(&patches, &mut seen);
        }
        discount_traces(&patches, &mut seen);
        discount_written_marks(&patches, &mut seen);
        let wants_zoom = are_digits_small(&patches, &seen, mesh.size());
        let mut impressions = Box::new([Impression::NO_INK; MOST_CELLS]);
        cells.into_iter().zip(seen).for_each(|(cell, seen)| impressions[cell] = seen);
        let is_caged = 3 * caged > 2 * for_cages.len();
        Self { mesh, zoom, impressions, backdrop, unseen, is_caged, wants_zoom }
    }

    fn turns_to_upright(&self, pyramid: &Pyramid, network: &Network) -> usize {
        // Print tells best which way is up.
        let size = self.mesh.size();
        let inked =
            size.in_reading_order().filter(|&cell| self.impressions[cell].odds[BLANK] < 0.5);
        let by_print = |&cell: &Cell| self.impressions[cell].handwritten > 3.0;
        let inked = inked.sorted_by_key(by_print).take(CELLS_TO_TURN).collect_vec();
        let as_it_lies: f32 =
            inked.iter().map(|&cell| self.impressions[cell].sureness_of_digit()).sum();
        if as_it_lies >= 0.95 * inked.len() as f32 {
            return 0;
        }
        let patches = cut(pyramid, &self.mesh, Light::AsShot, self.zoom);
        let mut patches: Vec<Patch> =
            inked.iter().map(|&cell| patches[size.place_of(cell)].clone()).collect();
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
    pub fn likeliest_digits(&self) -> SizedGrid {
        SizedGrid::from_fn(self.mesh.size(), |cell| {
            Digit::new(position_of_max(&self.impressions[cell].odds) as u8)
        })
    }
}
