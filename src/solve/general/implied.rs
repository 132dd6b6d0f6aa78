//! Constraints that follow from the others, but that the search would be slow to find for itself.

use itertools::{Itertools, iproduct};

use super::model::{CageTable, Model};
use crate::grid::{Cell, CellSet, HouseKind};
use crate::rules::{Geometry, Leftovers};

/// Larger sets of cells cost more to check than they rule out.
const MOST_IN_A_HOUSE_SUM: usize = 8;
const MOST_IN_AN_AREA_SUM: usize = 6;

/// Windoku's hidden houses. If some houses fill some lines but for one house's worth of cells, those
/// cells hold every digit too. So does whatever no such house then covers, if it is as large.
pub fn add_hidden_houses<const W: usize>(model: &mut Model<W>, geometry: &Geometry) {
    let (size, groups) = (geometry.size(), geometry.houses_of_kind(HouseKind::Group));
    let groups = groups.map(|house| geometry.cells(house)).collect_vec();
    let mut houses = groups.clone();
    for (&group, line) in iproduct!(&groups, [Cell::row, Cell::column]) {
        let lines: u32 = group.iter().fold(0, |lines, cell| lines | 1 << line(cell));
        let band: CellSet = size.cells().iter().filter(|&it| lines >> line(it) & 1 == 1).collect();
        let inside = groups.iter().filter(|&&other| band.contains(other));
        let rest = inside.clone().fold(band, |rest, &other| rest - other);
        let is_one_more = (inside.count() + 1) * size.side() == band.len();
        if is_one_more && rest.len() == size.side() && !houses.contains(&rest) {
            houses.push(rest);
        }
    }
    let rest = size.cells() - houses.iter().copied().collect::<CellSet>();
    if houses.len() + 1 == size.side() && rest.len() == size.side() {
        houses.push(rest);
    }
    houses[groups.len()..].iter().for_each(|&cells| model.add_house(cells));
}

pub fn add_leftovers<const W: usize>(model: &mut Model<W>, geometry: &Geometry) {
    // A reason names one by a byte.
    for Leftovers { sides: [a, b], .. } in geometry.leftovers().into_iter().take(128) {
        model.leftovers.extend([[a.into(), b.into()], [b.into(), a.into()]]);
    }
}

/// The rule of 45, on each house.
pub fn add_house_sums<const W: usize>(model: &mut Model<W>, geometry: &Geometry) {
    for house in geometry.houses() {
        let (mut rest, mut total) =
            (geometry.cells(house), i32::from(geometry.size().house_total()));
        for cage in geometry.cages() {
            if let Some(sum) = cage.sum
                && rest.contains(cage.cells)
            {
                (rest, total) = (rest - cage.cells, total - i32::from(sum));
            }
        }
        if (1..=MOST_IN_A_HOUSE_SUM).contains(&rest.len()) && rest.len() < geometry.size().side() {
            model.add_sum(rest, CellSet::EMPTY, total);
        }
    }
}

/// The rule of 45 on several houses. Returns false if some sums cannot all be right.
pub fn add_area_sums<const W: usize>(model: &mut Model<W>, geometry: &Geometry) -> bool {
    let (size, cages) = (geometry.size(), geometry.cages());
    let groups =
        geometry.runs_of_lines().chain(geometry.houses_of_kind(HouseKind::Box).map(Into::into));
    let areas = groups.map(|houses| geometry.cells_of(houses)).chain([size.cells()]);
    let summed: CellSet =
        cages.iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells).collect();
    let mut sums = Vec::new();
    for area in areas {
        let whole = (area.len() / size.side()) as i32 * i32::from(size.house_total());
        // Three equations, each as cells inside the area, cells outside it, and the difference of
        // their totals. They differ in which of the cages that straddle its edge they count.
        let [mut innies, mut outies, mut fewest] = [(area - summed, CellSet::EMPTY, whole); 3];
        for cage in cages.iter().filter(|cage| cage.cells.intersects(area)) {
            let Some(sum) = cage.sum.map(i32::from) else { continue };
            let (inside, outside) = (cage.cells & area, cage.cells - area);
            let choices = [outside.is_empty(), true, outside.len() < inside.len()];
            for (equation, counts_cage) in
                [&mut innies, &mut outies, &mut fewest].into_iter().zip(choices)
            {
                match counts_cage {
                    true => (equation.1, equation.2) = (equation.1 | outside, equation.2 - sum),
                    false => equation.0 |= inside,
                }
            }
        }
        for (added, subtracted, total) in [innies, outies, fewest] {
            let sum = if added < subtracted {
                (subtracted, added, -total)
            } else {
                (added, subtracted, total)
            };
            let cells = (added | subtracted).len();
            if cells == 0 && total != 0 {
                return false;
            }
            let is_table = sum.1.is_empty() && cells < size.side() && model.all_differ(sum.0);
            if cells > 0 && (cells <= MOST_IN_AN_AREA_SUM || is_table) {
                sums.push((cells, sum));
            }
        }
    }
    sums.sort_unstable();
    sums.dedup();
    for (_, (added, subtracted, total)) in sums {
        let is_known = |cage: &CageTable<W>| {
            subtracted.is_empty()
                && cage.cells == added.into()
                && cage.combinations.sum() == Some(total)
        };
        if !model.cages.iter().any(is_known) {
            model.add_sum(added, subtracted, total);
        }
    }
    true
}
