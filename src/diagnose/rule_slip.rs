//! The slips that people make in copying a puzzle's rules, each as the edit that mends it.

use itertools::{Itertools, iproduct};

use crate::grid::{Cell, CellSet};
use crate::rules::kinds::{DIAGONALS, WINDOWS};
use crate::rules::{Regions, Rules};

// Each kind's share of the slips in the rules. As with clues, only their rough sizes matter.
const WRONG_SUM: f64 = 0.6;
const SWAPPED_SUMS: f64 = 0.1;
const WRONG_CAGE: f64 = 0.2;
const WRONG_REGION: f64 = 0.3;
const FORGOTTEN_RULE: f64 = 0.3;
const SURPLUS_RULE: f64 = 0.01;

/// A cage is named by its place among the rules' cages.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RuleSlip {
    WrongSum {
        cage: usize,
        meant: u16,
    },
    SwappedSums([usize; 2]),
    WrongCage {
        cell: Cell,
        meant: usize,
    },
    /// Two cells in each other's regions. With one alone astray, there is no verdict.
    WrongRegions([Cell; 2]),
    /// The extra houses that were meant.
    WrongHouses {
        diagonals: bool,
        windows: bool,
    },
}

impl RuleSlip {
    /// Every slip that could have ended in `typed`.
    pub fn all(typed: &Rules) -> Vec<Self> {
        let (size, cages) = (typed.size, typed.cages().collect_vec());
        let houses = iproduct!([false, true], [false, true]);
        let mut slips = houses
            .filter(|&(diagonals, windows)| {
                (diagonals, windows) != (typed.has(DIAGONALS), typed.has(WINDOWS))
            })
            .filter(|&(_, windows)| !windows || typed.can_have(WINDOWS))
            .map(|(diagonals, windows)| Self::WrongHouses { diagonals, windows })
            .collect_vec();

        // If the sums must make up the whole board's, their total tells by how much one is out.
        let total = cages.iter().map(|cage| cage.sum.map(i32::from)).sum::<Option<i32>>();
        let whole = size.side() as i32 * i32::from(size.house_total());
        let excess =
            total.filter(|_| typed.caged_cells() == size.cells()).map(|total| total - whole);
        for (index, cage) in cages.iter().enumerate() {
            let mends_total = |meant: &u16| {
                excess
                    .zip(cage.sum)
                    .is_none_or(|(excess, sum)| i32::from(sum) - i32::from(*meant) == excess)
            };
            let sums =
                cage.possible_sums(size).filter(|&sum| Some(sum) != cage.sum).filter(mends_total);
            slips.extend(sums.map(|meant| Self::WrongSum { cage: index, meant }));
        }
        if excess.is_none_or(|excess| excess == 0) {
            let pairs = (0..cages.len()).array_combinations();
            slips.extend(
                pairs.filter(|&[a, b]| cages[a].sum != cages[b].sum).map(Self::SwappedSums),
            );
            for (meant, cage) in cages.iter().enumerate() {
                slips.extend(
                    size.around(cage.cells).iter().map(|cell| Self::WrongCage { cell, meant }),
                );
            }
        }
        if let Regions::Jigsaw(regions) = &typed.regions {
            for [&a, &b] in regions.iter().array_combinations() {
                let pairs = iproduct!((a & size.around(b)).iter(), (b & size.around(a)).iter());
                slips.extend(pairs.map(|pair| Self::WrongRegions(pair.into())));
            }
        }
        slips
    }

    /// The rules that were meant, if a setter could have made them.
    pub fn mend(self, typed: &Rules) -> Option<Rules> {
        let (mut rules, size) = (typed.clone(), typed.size);
        let (mut cages, mut reshaped) = (typed.cages().collect_vec(), Vec::new());
        match (self, &mut rules.regions) {
            (Self::WrongSum { cage, meant }, _) => cages[cage].sum = Some(meant),
            (Self::SwappedSums([a, b]), _) => {
                (cages[a].sum, cages[b].sum) = (cages[b].sum, cages[a].sum)
            }
            (Self::WrongCage { cell, meant }, _) => {
                for cage in cages.iter_mut().filter(|cage| cage.cells.contains(cell)) {
                    cage.cells -= cell;
                    reshaped.push(cage.cells);
                }
                cages[meant].cells |= cell;
            }
            (Self::WrongRegions(cells), Regions::Jigsaw(regions)) => {
                let cells: CellSet = cells.into_iter().collect();
                for region in regions.iter_mut().filter(|region| region.intersects(cells)) {
                    *region = *region ^ cells;
                    reshaped.push(*region);
                }
            }
            (Self::WrongRegions(_), _) => return None,
            (Self::WrongHouses { diagonals, windows }, _) => {
                rules = rules.switched(DIAGONALS, diagonals).switched(WINDOWS, windows)
            }
        }
        let is_whole =
            reshaped.into_iter().all(|cells| !cells.is_empty() && size.is_connected(cells));
        let has_sums = cages
            .iter()
            .all(|cage| cage.sum.is_none_or(|sum| cage.possible_sums(size).contains(&sum)));
        (is_whole && has_sums).then(|| rules.with_cages(cages))
    }

    /// The chance that copying the rules goes wrong in just this way.
    pub fn chance(self, typed: &Rules) -> f64 {
        let (cages, cells) = (typed.cages().count() as f64, typed.size.area() as f64);
        match self {
            Self::WrongSum { cage, meant } => {
                WRONG_SUM / cages
                    * typed.nth_cage(cage).sum.map_or(1.0, |sum| mistaken_for(sum, meant))
            }
            Self::SwappedSums([a, b])
                if typed
                    .size
                    .around(typed.nth_cage(a).cells)
                    .intersects(typed.nth_cage(b).cells) =>
            {
                SWAPPED_SUMS / (2.0 * cages)
            }
            Self::SwappedSums(_) => SWAPPED_SUMS / (cages * cages),
            Self::WrongCage { .. } => WRONG_CAGE / (2.0 * cells),
            Self::WrongRegions(_) => WRONG_REGION / (2.0 * cells),
            Self::WrongHouses { diagonals, windows } => {
                let of = |typed, meant| {
                    if typed == meant {
                        1.0
                    } else if meant {
                        FORGOTTEN_RULE
                    } else {
                        SURPLUS_RULE
                    }
                };
                of(typed.has(DIAGONALS), diagonals) * of(typed.has(WINDOWS), windows)
            }
        }
    }

    /// Where to look on the paper.
    pub fn cells(self, typed: &Rules) -> CellSet {
        match self {
            Self::WrongSum { cage, .. } => typed.nth_cage(cage).cells,
            Self::SwappedSums([a, b]) => typed.nth_cage(a).cells | typed.nth_cage(b).cells,
            Self::WrongCage { cell, .. } => cell.into(),
            Self::WrongRegions(cells) => cells.into_iter().collect(),
            Self::WrongHouses { .. } => CellSet::EMPTY,
        }
    }

    /// The repair as an instruction: "The cage at row 5, column 3: change 17 to 16".
    pub fn text(self, typed: &Rules) -> String {
        let head = |cage: usize| typed.nth_cage(cage).head().in_words();
        match self {
            Self::WrongSum { cage, meant } => match typed.nth_cage(cage).sum {
                Some(sum) => format!("The cage at {}: change {sum} to {meant}", head(cage)),
                None => format!("The cage at {}: give it the sum {meant}", head(cage)),
            },
            Self::SwappedSums([a, b]) => {
                format!("The cages at {} and {}: swap their sums", head(a), head(b))
            }
            Self::WrongCage { cell, meant } => {
                format!("{}: move it into the cage at {}", cell.as_heading(), head(meant))
            }
            Self::WrongRegions([a, b]) => {
                format!("{} and {}: swap their regions", a.as_heading(), b.in_words())
            }
            Self::WrongHouses { diagonals, windows } => {
                let rules = [
                    (typed.has(DIAGONALS), diagonals, "the diagonals"),
                    (typed.has(WINDOWS), windows, "the windows"),
                ];
                let changed = rules.into_iter().filter(|(typed, meant, _)| typed != meant);
                let words = changed.map(|(_, meant, name)| {
                    format!("ith{} {name}", if meant { "" } else { "out" })
                });
                format!("W{}, it has one solution", words.format(" and w"))
            }
        }
    }
}

/// The share of wrong sums for `meant` that come out as `typed`: most have one figure wrong.
fn mistaken_for(typed: u16, meant: u16) -> f64 {
    match (typed / 10 == meant / 10, typed % 10 == meant % 10) {
        _ if typed.abs_diff(meant) == 1 => 0.12,
        (true, _) | (_, true) => 0.05,
        _ if (typed / 10, typed % 10) == (meant % 10, meant / 10) => 0.05,
        _ => 0.03,
    }
}
