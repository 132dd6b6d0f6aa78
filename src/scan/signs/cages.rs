//! From borders and sums to a killer's cages. Each has one sum, that its size can make, and the
//! sums of a covered board have a known total.

use itertools::Itertools;

use super::partition::{Borders, Partition};
use super::sums::Sum;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::Cage;
use crate::scan::model::surprise;
use crate::scan::rank::best_by;

/// Costs, as in `partition`, of a sum that is not in its cage's first cell,
const MISPLACED: f32 = 2.5;
/// of a cage with no sum,
const NO_SUM: f32 = 7.0;
/// of the only such cage, whose sum is more likely hidden, as the total then tells it,
const LONE_GAP: f32 = 4.0;
/// and of sums with the wrong total. A misprint that is read clearly so stays as printed.
const WRONG_TOTAL: f32 = 11.0;
/// Nothing seen in a corner costs more to overrule: a note can pass for a sum, and ink can hide one.
const SUREST: f32 = 6.0;
/// A second reading must cost no more than this above the first.
const MOST_EXTRA: f32 = 14.0;
const MOST_READINGS: usize = 8;
/// A cage that costs more is doubtful.
const DOUBTFUL: f32 = 0.25;

/// What was seen of a killer.
pub struct CageSigns {
    pub borders: Borders,
    /// In reading order.
    pub sums: Vec<Sum>,
    /// The cells with an outline along them, or all of them if colours show the cages.
    pub outlined: CellSet,
}

/// One way to read the cages.
#[derive(Clone, Default)]
pub struct CageReading {
    pub cages: Vec<Cage>,
    /// The cells of the cages that are not just as they were seen.
    pub corrected: CellSet,
    /// Those of the cages that were hard to read.
    pub doubtful: CellSet,
    cost: f32,
}

/// A sum that a piece may have, or none, and what that costs.
type Choice = (Option<u16>, f32);

impl CageSigns {
    pub fn sum_in(&self, cell: Cell) -> &Sum {
        &self.sums[self.borders.size.place_of(cell)]
    }

    /// The cells that seem to hold the sums of the plain pieces.
    pub fn labels(&self) -> CellSet {
        let labels = self.borders.plain_pieces().into_iter().map(|piece| self.label(piece).0);
        labels.filter(|&cell| self.sum_in(cell).present > 0.0).collect()
    }

    /// The share of the plain cages that have a sum. It is 0 if there are under three.
    pub fn share_labelled(&self) -> f32 {
        let pieces = self.borders.plain_pieces();
        let cages = pieces.into_iter().filter(|&piece| !self.is_uncaged(piece)).count();
        if cages < 3 { 0.0 } else { self.labels().len() as f32 / cages as f32 }
    }

    /// The cost of a cell's having a sum, less that of its having none.
    fn cost_of_a_sum_in(&self, cell: Cell) -> f32 {
        -self.sum_in(cell).present.clamp(-SUREST, SUREST)
    }

    /// The cell that is likeliest to hold the piece's sum, and the cost of that.
    fn label(&self, piece: CellSet) -> (Cell, f32) {
        let head = Cage { cells: piece, sum: None }.head();
        let cost = |cell| self.cost_of_a_sum_in(cell) + if cell == head { 0.0 } else { MISPLACED };
        let cell = best_by(piece, |&cell| -cost(cell)).unwrap_or(head);
        (cell, cost(cell))
    }

    /// Whether it is what is left between the cages, on a board that they do not cover.
    fn is_uncaged(&self, piece: CellSet) -> bool {
        let size = self.borders.size;
        let rim = piece & size.around(size.cells() - piece);
        piece.len() > size.side() || 2 * (rim & self.outlined).len() < rim.len()
    }

    /// The cheapest first. There is always one.
    fn choices(&self, piece: CellSet) -> Vec<Choice> {
        let bare: f32 = piece.iter().map(|cell| surprise(self.cost_of_a_sum_in(cell))).sum();
        let (cell, labelled) = self.label(piece);
        let sums = Cage { cells: piece, sum: None }.possible_sums(self.borders.size);
        // The digits read in a corner with no sum mean nothing, so any sum may be hidden there.
        let misreading = |sum| match self.sum_in(cell) {
            seen if seen.present > -1.0 => seen.surprise_at(sum).min(MOST_EXTRA),
            seen => seen.surprise_at(sum).min(3.0),
        };
        let sums = sums.map(|sum| (Some(sum), bare + labelled + misreading(sum)));
        let unlabelled = if self.is_uncaged(piece) { 0.0 } else { NO_SUM };
        let none = (None, bare + unlabelled);
        sums.chain([none]).sorted_by(|a, b| a.1.total_cmp(&b.1)).collect()
    }

    /// The ways worth trying, the likeliest first.
    pub fn readings(&self) -> Vec<CageReading> {
        let partitions = self.borders.partitions(|piece| self.choices(piece)[0].1);
        let limit = partitions[0].cost + WRONG_TOTAL + MOST_EXTRA;
        let partitions = partitions.iter().filter(|it| it.cost < limit).take(2 * MOST_READINGS);
        let readings = partitions.flat_map(|partition| self.with_sums(partition));
        let mut readings = readings.sorted_by(|a, b| a.cost.total_cmp(&b.cost)).collect_vec();
        let limit = readings[0].cost + MOST_EXTRA;
        readings.retain(|reading| reading.cost < limit);
        let later = readings.split_off(MOST_READINGS.min(readings.len()));
        readings.extend(later.into_iter().find(|reading| reading.corrected.is_empty()));
        readings
    }

    /// The partition with its likeliest sums, and with others that have the right total.
    fn with_sums(&self, partition: &Partition) -> Vec<CageReading> {
        let size = self.borders.size;
        let choices = partition.pieces.iter().map(|&piece| self.choices(piece)).collect_vec();
        let first = choices.iter().map(|choices| choices[0]).collect_vec();
        // Each change is a piece, the choice that it takes instead, and the extra cost.
        let changes = choices.iter().enumerate().flat_map(|(piece, choices)| {
            choices[1..].iter().map(move |&choice| (piece, choice, choice.1 - choices[0].1))
        });
        let changes =
            changes.filter(|&(_, (sum, _), extra)| sum.is_some() && extra < MOST_EXTRA - 1.0);
        let changes = changes.sorted_by(|a, b| a.2.total_cmp(&b.2)).collect_vec();
        let several = (2..=3).flat_map(|count| changes.iter().take(48 / count).combinations(count));
        let changed = (changes.iter().map(|change| vec![change]).chain(several))
            .filter(|changes| changes.iter().map(|change| change.2).sum::<f32>() < 2.0 * MOST_EXTRA)
            .map(|changes| {
                let mut chosen = first.clone();
                changes.into_iter().for_each(|&(piece, choice, _)| chosen[piece] = choice);
                chosen
            });
        let total = |chosen: &[Choice]| chosen.iter().map(|choice| choice.0).sum::<Option<u16>>();
        let own_cost = |chosen: &[Choice]| chosen.iter().map(|choice| choice.1).sum::<f32>();
        let cost = |chosen: &[Choice]| {
            let is_wrong = total(chosen).is_some_and(|total| total != total_of(size));
            let has_lone_gap = chosen.iter().filter(|choice| choice.0.is_none()).count() == 1;
            let flaws = f32::from(is_wrong) * WRONG_TOTAL + f32::from(has_lone_gap) * LONE_GAP;
            partition.cost + own_cost(chosen) - own_cost(&first) + flaws
        };
        (changed.filter(|chosen| total(chosen) == Some(total_of(size))).chain([first.clone()]))
            .sorted_by(|a, b| cost(a).total_cmp(&cost(b)))
            .dedup()
            .take(MOST_READINGS)
            .map(|chosen| self.reading(&partition.pieces, &chosen, cost(&chosen)))
            .collect()
    }

    fn reading(&self, pieces: &[CellSet], chosen: &[Choice], cost: f32) -> CageReading {
        let mut reading = CageReading { cost, ..CageReading::default() };
        for (&cells, &(sum, _)) in pieces.iter().zip(chosen) {
            let (cell, _) = self.label(cells);
            let seen = self.sum_in(cell);
            let Some(sum) = sum else {
                let is_cage = !self.is_uncaged(cells);
                reading.cages.extend(is_cage.then_some(Cage { cells, sum }));
                if is_cage {
                    reading.doubtful |= cells;
                } else if seen.present > 0.0 {
                    reading.doubtful |= cell;
                }
                continue;
            };
            reading.cages.push(Cage { cells, sum: Some(sum) });
            if self.borders.overrules(cells) || seen.likeliest() != sum || seen.present < -1.0 {
                reading.corrected |= cells;
            } else if seen.surprise_at(sum) + surprise(seen.present) + self.borders.cost_of(cells)
                > DOUBTFUL
            {
                reading.doubtful |= cells;
            }
        }
        reading
    }
}

/// What all of a board's digits add up to.
pub fn total_of(size: Size) -> u16 {
    size.side() as u16 * size.house_total()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::signs::edges::pairs;

    const LAYOUT: &str = "aabb cdde cffe gghh";
    const SUMS: [u16; 8] = [3, 7, 5, 5, 5, 5, 7, 3];

    fn size() -> Size {
        Size::new(4).unwrap()
    }

    fn cages() -> Vec<Cage> {
        let cells = || size().in_reading_order().zip(LAYOUT.chars().filter(|it| *it != ' '));
        let cells_of = |letter| cells().filter(|it| it.1 == letter).map(|it| it.0).collect();
        ('a'..)
            .zip(SUMS)
            .map(|(letter, sum)| Cage { cells: cells_of(letter), sum: Some(sum) })
            .collect()
    }

    /// The best reading, where all is seen clearly but the first cage's sum and one edge.
    fn read(first_sum: &[(u16, f32)], edge: Option<([Cell; 2], f32)>) -> CageReading {
        let score = |pair: [Cell; 2]| match edge {
            Some((own, score)) if own == pair => score,
            _ if cages().iter().any(|cage| cage.cells.contains(CellSet::from_iter(pair))) => -9.0,
            _ => 9.0,
        };
        let sum = |cell| match cages().iter().position(|cage| cage.head() == cell) {
            Some(0) => Sum::read_as(9.0, first_sum),
            Some(place) => Sum::read_as(9.0, &[(SUMS[place], 1.0)]),
            None => Sum::read_as(-9.0, &[]),
        };
        let borders = Borders::new(size(), pairs(size()).map(|pair| (pair, score(pair))));
        let sums = size().in_reading_order().map(sum).collect();
        CageSigns { borders, sums, outlined: size().cells() }.readings().remove(0)
    }

    #[test]
    fn a_second_reading_that_makes_the_total_is_taken_and_marked() {
        let reading = read(&[(5, 0.9), (3, 0.1)], None);
        assert_eq!((reading.cages, reading.corrected), (cages(), cages()[0].cells));
    }

    #[test]
    fn a_clear_misprint_is_kept() {
        let reading = read(&[(5, 1.0)], None);
        assert_eq!((reading.cages[0].sum, reading.corrected), (Some(5), CellSet::EMPTY));
    }

    #[test]
    fn a_missed_border_is_restored_since_a_cage_has_one_sum() {
        let reading = read(&[(3, 1.0)], Some(([Cell::at(0, 1), Cell::at(0, 2)], -6.0)));
        assert_eq!(
            (reading.cages, reading.corrected),
            (cages(), cages()[0].cells | cages()[1].cells)
        );
    }

    #[test]
    fn a_false_border_is_dropped_since_it_leaves_a_cage_with_no_sum() {
        let reading = read(&[(3, 1.0)], Some(([Cell::at(0, 0), Cell::at(0, 1)], 3.0)));
        assert_eq!((reading.cages, reading.corrected), (cages(), cages()[0].cells));
    }
}
