//! Several houses taken together, which the rule of 45 and the law of leftovers reason about.

use itertools::Itertools;

use super::geometry::Geometry;
use crate::grid::{CellSet, House, HouseKind, HouseSet};

/// Beyond this many cells a side, leftovers hold nearly every digit and say nothing.
const MOST_LEFTOVERS: usize = 7;

/// Some lines of a jigsaw, and as many regions that nearly match them. Take away the cells that
/// they share, and what is left over of each holds the same digits.
#[derive(Clone, Copy, Debug)]
pub struct Leftovers {
    pub lines: HouseSet,
    pub regions: HouseSet,
    /// The cells only in the lines, and those only in the regions.
    pub sides: [CellSet; 2],
}

impl Geometry {
    pub fn cells_of(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells(house)).collect()
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone + use<> {
        self.houses().iter().filter(move |house| house.kind() == kind)
    }

    /// Every run of neighbouring rows or columns short of the whole board, shortest first.
    pub fn runs_of_lines(&self) -> impl Iterator<Item = HouseSet> + use<> {
        let side = self.size().side();
        let spans =
            (1..side).flat_map(move |count| (0..=side - count).map(move |at| at..at + count));
        spans.flat_map(|span| {
            [span.clone().map(House::row).collect(), span.map(House::column).collect()]
        })
    }

    /// Smallest first. Only a jigsaw has any.
    pub fn leftovers(&self) -> Vec<Leftovers> {
        let of_lines = |lines: HouseSet| {
            let (band, regions) = (self.cells_of(lines), self.houses_of_kind(HouseKind::Box));
            let nearest = regions.sorted_by_key(|&region| (self.cells(region) - band).len());
            let regions: HouseSet = nearest.take(lines.len()).collect();
            let sides = [band - self.cells_of(regions), self.cells_of(regions) - band];
            let fits =
                regions.len() == lines.len() && (1..=MOST_LEFTOVERS).contains(&sides[0].len());
            fits.then_some(Leftovers { lines, regions, sides })
        };
        let runs = self.runs_of_lines().take_while(|_| self.rules().is_jigsaw());
        let all = runs.filter_map(of_lines).unique_by(|it| it.sides[0] | it.sides[1]);
        all.sorted_by_key(|it| it.sides[0].len()).collect()
    }
}
