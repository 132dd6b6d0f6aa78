//! Boxes of some shape, or a jigsaw's regions.

use itertools::Itertools;

use super::partition::Borders;
use crate::grid::CellSet;
use crate::rules::Regions;

/// A jigsaw must cost so much less than the best boxes, which are far more common.
const RARITY: f32 = 12.0;
/// What a region costs for each cell too many or too few, up to three.
const MISFIT: f32 = 5.0;

/// One way to read the regions.
#[derive(Clone)]
pub struct RegionReading {
    pub regions: Regions,
    /// The cells of those regions whose borders are not just as they were seen.
    pub corrected: CellSet,
}

/// The ways worth trying, the likeliest first. Boxes are always among them, if the size has any.
pub fn read_regions(heavy: &Borders, coloured: &Borders) -> Vec<RegionReading> {
    let size = heavy.size;
    let cost = |regions: &Regions| {
        regions.cells(size).into_iter().map(|it| heavy.cost_of(it)).sum::<f32>()
    };
    let boxes = Regions::box_shapes(size).map(|regions| (cost(&regions), regions));
    let boxes: Vec<(f32, Regions)> = boxes.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect();
    let least = boxes.first().map_or(f32::MAX, |(cost, _)| *cost);
    // Where no heavy line is seen, the puzzle has to tell the shape of its boxes.
    let has_lines = heavy.likely().count() >= size.side();
    let boxes = boxes.into_iter().filter(|(cost, _)| *cost < least + RARITY || !has_lines);
    let boxes = boxes.map(|(_, regions)| RegionReading { regions, corrected: CellSet::EMPTY });
    let mut boxes = boxes.collect_vec();
    if !has_lines {
        boxes.sort_by_key(|it| Regions::box_shapes(size).position(|shape| shape == it.regions));
    }
    if least < RARITY {
        return boxes;
    }
    let by_colour = || jigsaws(coloured, 2.0 * RARITY);
    let found = Some(jigsaws(heavy, least - RARITY)).filter(|it| !it.is_empty());
    let found = found.unwrap_or_else(by_colour);
    let is_lost = found.is_empty() && (boxes.is_empty() || is_irregular(heavy, &boxes[0].regions));
    let in_part = is_lost.then(|| {
        let mut whole = heavy.plain_pieces();
        whole.retain(|piece| piece.len() == size.side());
        whole.resize(size.side(), CellSet::EMPTY);
        RegionReading { regions: Regions::Jigsaw(whole), corrected: CellSet::EMPTY }
    });
    found.into_iter().chain(in_part).chain(boxes).unique_by(|it| it.regions.clone()).collect()
}

/// Whether the heavy lines wander: many lie inside `boxes`, and many of theirs are missing.
fn is_irregular(heavy: &Borders, boxes: &Regions) -> bool {
    let (side, boxes) = (heavy.size.side(), boxes.cells(heavy.size));
    let is_inside = |cells: &[_; 2]| boxes.iter().any(|it| it.contains(CellSet::from_iter(*cells)));
    let (inside, between): (Vec<_>, Vec<_>) = heavy.likely().partition(is_inside);
    let around = |&cells: &CellSet| heavy.size.around(cells).len();
    inside.len() > side && 2 * between.len() + side < boxes.iter().map(around).sum()
}

/// The best few partitions into equal regions that cost less than `limit`.
fn jigsaws(borders: &Borders, limit: f32) -> Vec<RegionReading> {
    let (size, plain) = (borders.size, borders.plain_pieces());
    if !(size.side() / 3..=2 * size.side()).contains(&plain.len()) {
        return Vec::new();
    }
    let misfit = |piece: CellSet| MISFIT * piece.len().abs_diff(size.side()).min(3) as f32;
    let mut partitions = borders.partitions(misfit);
    partitions.retain(|it| it.pieces.iter().all(|&piece| misfit(piece) == 0.0));
    let limit = partitions.first().map_or(0.0, |best| limit.min(best.cost + RARITY));
    let reading = |pieces: Vec<CellSet>| RegionReading {
        corrected: pieces.iter().copied().filter(|&piece| borders.overrules(piece)).collect(),
        regions: (Regions::box_shapes(size).find(|boxes| boxes.cells(size) == pieces))
            .unwrap_or(Regions::Jigsaw(pieces)),
    };
    partitions
        .into_iter()
        .filter(|it| it.cost < limit)
        .take(3)
        .map(|it| reading(it.pieces))
        .collect()
}
