//! The rules of a puzzle, as they are saved.

use super::{Cage, CellSet, Size};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rules {
    pub size: Size,
    pub regions: Regions,
    /// Whether both long diagonals are houses.
    pub diagonals: bool,
    /// Whether windoku's windows are houses. Only where [`Self::can_have_windows`].
    pub windows: bool,
    /// On the board, none empty, and no two overlapping. They need not cover it.
    pub cages: Vec<Cage>,
}

/// What cuts the board into houses beside its rows and columns.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Regions {
    /// `width × height` is the board's side.
    Boxes { width: usize, height: usize },
    /// As many regions as the board's side, no two overlapping. While they are being painted, each
    /// may have any number of cells.
    Jigsaw(Vec<CellSet>),
}

impl Regions {
    /// Every way to cut a board into boxes, the usual one first: nearly square, and lying flat.
    pub fn box_shapes(size: Size) -> impl Iterator<Item = Self> {
        let side = size.side();
        let heights = (2..=side.isqrt()).rev().chain(side.isqrt() + 1..side);
        let heights = heights.filter(move |&height| side.is_multiple_of(height));
        heights.map(move |height| Self::Boxes { width: side / height, height })
    }

    /// A jigsaw with nothing painted yet.
    pub fn unpainted(size: Size) -> Self {
        Self::Jigsaw(vec![CellSet::EMPTY; size.side()])
    }
}

impl Rules {
    pub const CLASSIC: Self = Self {
        size: Size::CLASSIC,
        regions: Regions::Boxes { width: 3, height: 3 },
        diagonals: false,
        windows: false,
        cages: Vec::new(),
    };

    /// The usual boxes and nothing else, or an unpainted jigsaw for a size that has no boxes.
    pub fn plain(size: Size) -> Self {
        let regions = Regions::box_shapes(size).next().unwrap_or_else(|| Regions::unpainted(size));
        Self { size, regions, ..Self::CLASSIC }
    }

    pub fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.regions, Regions::Jigsaw(_))
    }

    /// Whether every region has its right number of cells. Until then there is no verdict.
    pub fn is_finished(&self) -> bool {
        match &self.regions {
            Regions::Boxes { .. } => true,
            Regions::Jigsaw(regions) => regions.iter().all(|cells| cells.len() == self.size.side()),
        }
    }

    /// A window is a square with as many cells as a row.
    pub fn can_have_windows(&self) -> bool {
        matches!(self.size.side(), 4 | 9 | 16)
    }

    /// The cells of each box or region.
    pub fn region_cells(&self) -> Vec<CellSet> {
        match self.regions {
            Regions::Jigsaw(ref regions) => regions.clone(),
            Regions::Boxes { width, height } => (0..self.size.side())
                .map(|n| rectangle(n / height * height, n % height * width, width, height))
                .collect(),
        }
    }

    /// The cells of each window, in reading order. They stand one cell apart, and from the edge.
    pub fn window_cells(&self) -> Vec<CellSet> {
        let side = self.size.side().isqrt();
        let starts = (0..side - 1).filter(|_| self.windows).map(|n| 1 + n * (side + 1));
        let corners = itertools::iproduct!(starts.clone(), starts);
        corners.map(|(top, left)| rectangle(top, left, side, side)).collect()
    }

    pub fn caged_cells(&self) -> CellSet {
        self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// The rules beyond rows, columns and boxes, as `generate --rules` spells them.
    pub fn variant_names(&self) -> Vec<&'static str> {
        let variants = [
            (self.diagonals, "diagonal"),
            (self.windows, "windoku"),
            (self.is_jigsaw(), "jigsaw"),
            (!self.cages.is_empty(), "killer"),
        ];
        variants.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect()
    }
}

pub(super) fn rectangle(top: usize, left: usize, width: usize, height: usize) -> CellSet {
    let places = itertools::iproduct!(top..top + height, left..left + width);
    places.map(|(row, column)| super::Cell::at(row, column)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_boxes_lie_flat() {
        let usual = |side| Regions::box_shapes(Size::new(side).unwrap()).next();
        assert_eq!(usual(6), Some(Regions::Boxes { width: 3, height: 2 }));
        assert_eq!(usual(12), Some(Regions::Boxes { width: 4, height: 3 }));
        assert_eq!(usual(7), None);
        assert!(Rules::plain(Size::CLASSIC).is_classic());
    }

    #[test]
    fn boxes_of_every_shape_tile_their_board() {
        for size in Size::all() {
            for regions in Regions::box_shapes(size) {
                let boxes = Rules { size, regions, ..Rules::CLASSIC }.region_cells();
                assert!(boxes.iter().all(|cells| cells.len() == size.side()));
                assert_eq!(boxes.into_iter().collect::<CellSet>(), size.cells());
            }
        }
    }
}
