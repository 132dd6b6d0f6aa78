//! Rules that follow from the others, but that the search would be slow to find for itself.

use itertools::{Itertools, iproduct};

use super::model::{CageTable, Model};
use crate::grid::{CellSet, House, HouseKind};
use crate::rules::Geometry;

/// Larger sets of cells cost more to check than they rule out.
const MOST_LEFTOVERS: usize = 6;
const MOST_IN_A_HOUSE_SUM: usize = 8;
const MOST_IN_AN_AREA_SUM: usize = 6;

/// Every run of neighbouring rows or columns, of at most `most` lines.
fn runs_of_lines(geometry: &Geometry, most: usize) -> Vec<CellSet> {
    let side = geometry.size().side();
    let mut runs = Vec::new();
    for (line, first) in iproduct!([House::row, House::column], 0..side) {
        let mut cells = CellSet::EMPTY;
        for number in first..side.min(first + most) {
            cells |= geometry.cells(line(number));
            runs.push(cells);
        }
    }
    runs
}

fn regions(geometry: &Geometry) -> impl Iterator<Item = CellSet> + Clone {
    let boxes = geometry.houses().iter().filter(|house| house.kind() == HouseKind::Box);
    boxes.map(|house| geometry.cells(house))
}

/// The windows' rows hold each digit once more than the windows do, so the cells between the
/// windows of a row make a house. So do those of a column, and the cells in neither.
pub fn add_hidden_windows<const W: usize>(model: &mut Model<W>, geometry: &Geometry) {
    let (size, period) = (geometry.size(), geometry.size().side().isqrt() + 1);
    let band = |line: usize| if line.is_multiple_of(period) { 0 } else { 1 + line / period };
    let mut houses = [[CellSet::EMPTY; 4]; 4];
    for cell in size.cells() {
        houses[band(cell.row())][band(cell.column())] |= cell;
    }
    for (down, across) in iproduct!(0..period - 1, 0..period - 1) {
        if down == 0 || across == 0 {
            model.add_house(houses[down][across]);
        }
    }
}

/// The law of leftovers: where some lines and as many regions cover nearly the same cells, the
/// cells that only the lines have hold the same digits as those that only the regions have.
pub fn add_leftovers<const W: usize>(model: &mut Model<W>, geometry: &Geometry) {
    let side = geometry.size().side();
    let mut pairs = Vec::new();
    for lines in runs_of_lines(geometry, side - 1) {
        let most_inside = regions(geometry).sorted_by_key(|&region| (region - lines).len());
        let regions: CellSet = most_inside.take(lines.len() / side).collect();
        let mut pair = [lines - regions, regions - lines];
        pair.sort();
        if regions.len() == lines.len() && (1..=MOST_LEFTOVERS).contains(&pair[0].len()) {
            pairs.push(pair);
        }
    }
    for [a, b] in pairs.into_iter().unique().sorted_by_key(|pair| pair[0].len()).take(128) {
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
    let mut areas = runs_of_lines(geometry, size.side());
    areas.extend(regions(geometry));
    let summed: CellSet =
        cages.iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells).collect();
    let mut sums = Vec::new();
    for area in areas {
        let whole = (area.len() / size.side()) as i32 * i32::from(size.house_total());
        // Each as the cells inside, the cells outside, and the first less the second.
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
