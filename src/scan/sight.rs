//! What the network sees in the cells of a mesh, turned the way that they read best.

use std::sync::Arc;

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
use super::signs::Signs;
use super::symbols;
use crate::grid::{Cell, CellSet, MOST_CELLS, Size, SizedGrid};

/// So many cells are enough to tell which way is up.
const CELLS_TO_TURN: usize = 27;
const ZOOM: f32 = 1.9;

pub struct Sight {
    /// It starts from the corner that is top left when the digits are upright.
    pub mesh: Mesh,
    pub zoom: f32,
    pub impressions: Box<[Impression; MOST_CELLS]>,
    pub backdrop: Backdrop,
    /// Cells in which the picture's edge would cut or hide a digit.
    pub unseen: CellSet,
    pub signs: Arc<Signs>,
    /// How many cells have ink in the middle.
    inked: usize,
    /// Whether the digits seem too small to be read at this zoom.
    wants_zoom: bool,
}

impl Sight {
    /// The `known` signs are from another mesh on the same grid, which lies the same way up.
    pub fn of(pyramid: &Pyramid, mesh: Mesh, known: Option<Arc<Signs>>, network: &Network) -> Self {
        // A program's grid is even, and its digits can be compared only if the mesh is too.
        let mesh =
            mesh.regular().filter(|even| Backdrop::of(pyramid, even).is_flat).unwrap_or(mesh);
        let is_upright = known.is_some();
        let (signs, mesh) = match known {
            Some(signs) => (signs, mesh),
            None => {
                let (signs, mesh) = Signs::upright(pyramid, mesh);
                (signs.into(), mesh)
            }
        };
        let mut first = Self::as_it_lies(pyramid, mesh, signs, Light::AsShot, 1.0, network);
        if first.wants_zoom {
            let near = first.again(pyramid, Light::AsShot, ZOOM, network);
            // A killer may have notes and no digits at all.
            let are_notes = first.signs.is_caged() && !near.has_digits_alone();
            if near.digits() - near.others() > first.digits() - first.others() - 0.5 && !are_notes {
                first = near;
            }
        }
        // A killer's sums have told which way is up.
        if is_upright || first.signs.is_caged() {
            return first;
        }
        match first.turns_to_upright(pyramid, network) {
            0 => first,
            turns => {
                let mesh = (0..turns).fold(first.mesh, |mesh, _| mesh.turned());
                let signs = (0..turns).fold(first.signs, |signs, _| signs.turned().into());
                Self::as_it_lies(pyramid, mesh, signs, Light::AsShot, first.zoom, network)
            }
        }
    }

    /// The same cells in another light, or nearer.
    pub fn again(&self, pyramid: &Pyramid, light: Light, zoom: f32, network: &Network) -> Self {
        Self::as_it_lies(pyramid, self.mesh.clone(), self.signs.clone(), light, zoom, network)
    }

    fn as_it_lies(
        pyramid: &Pyramid,
        mesh: Mesh,
        signs: Arc<Signs>,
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
        // A cell with no ink is blank for certain, so no later step can put a clue there.
        let (cells, patches): (Vec<Cell>, Vec<Patch>) = cells
            .zip(patches)
            .filter(|(cell, patch)| patch.has_ink() && !unseen.contains(*cell))
            .unzip();
        let mut seen =
            classify(&patches, mesh.size(), signs.crosses_cells() && zoom == 1.0, network);
        let backdrop = match light {
            Light::AsShot => Backdrop::of(pyramid, &mesh),
            Light::Evened => Backdrop::of(pyramid, &mesh).without_black_fills(),
        };
        // Letters are not all of one height.
        if mesh.size() <= Size::CLASSIC {
            discount_marks(&patches, &mut seen);
            if zoom > 1.0 {
                discount_enlarged_marks(&patches, &mut seen);
            }
            if backdrop.is_flat {
                discount_typeset_marks(&patches, &mut seen);
            }
            discount_traces(&patches, &mut seen);
            discount_written_marks(&patches, &mut seen);
        }
        let wants_zoom = are_digits_small(&patches, &seen, mesh.size());
        let mut impressions = Box::new([Impression::NO_INK; MOST_CELLS]);
        cells.into_iter().zip(seen).for_each(|(cell, seen)| impressions[cell] = seen);
        Self { mesh, zoom, impressions, backdrop, unseen, signs, inked: patches.len(), wants_zoom }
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
            let seen = classify(&patches, size, false, network);
            *score = seen.iter().map(Impression::sureness_of_digit).sum();
        }
        position_of_max(&scores)
    }

    /// About how many cells hold a clear digit.
    pub fn digits(&self) -> f32 {
        self.impressions.iter().map(Impression::sureness_of_digit).sum()
    }

    /// Whether next to every cell with ink in its middle holds a digit, and not all the same one.
    fn has_digits_alone(&self) -> bool {
        let digits = self.likeliest_digits();
        self.digits() > 0.85 * self.inked as f32 && digits.digits_in(digits.filled()).len() > 2
    }

    /// About how many hold some other ink.
    pub fn others(&self) -> f32 {
        self.impressions.iter().map(|impression| impression.odds[OTHER]).sum()
    }

    /// Of either kind.
    pub fn likeliest_digits(&self) -> SizedGrid {
        SizedGrid::from_fn(self.mesh.size(), |cell| {
            self.mesh.size().digit(position_of_max(&self.impressions[cell].odds))
        })
    }
}

fn classify(
    patches: &[Patch],
    size: Size,
    are_crossed: bool,
    network: &Network,
) -> Vec<Impression> {
    if are_crossed || size > Size::CLASSIC {
        return symbols::classify(patches, size);
    }
    let mut seen = network.classify(patches);
    // A small board has no such digits.
    for Impression { odds, .. } in &mut seen {
        for digit in size.side() + 1..OTHER {
            odds[OTHER] += std::mem::take(&mut odds[digit]);
        }
    }
    seen
}
