//! The slips that people make in copying cages, regions and the rules of the whole board, each as the edit that mends it.

use itertools::{Itertools, chain, iproduct};

use crate::grid::{Cell, CellSet, SizedGrid};
use crate::rules::{Kind, Place, Regions, Rule, Rules, kinds};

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
    /// One or two rules of the whole board were forgotten, or should not be there.
    Switched(&'static Kind, Option<&'static Kind>),
}

impl RuleSlip {
    /// Every slip that could have ended in `typed`.
    pub fn all(typed: &Rules, givens: &SizedGrid, has_several: bool) -> Vec<Self> {
        let (size, cages) = (typed.size, typed.cages().collect_vec());
        // A further rule cures no contradiction, unless it takes the place of another.
        let has_switches = typed.list().iter().any(|rule| rule.kind.place == Place::Board);
        let is_bare = typed.list().is_empty() && givens.filled().len() + 1 < size.side();
        let could_help = |kind: &&'static Kind| {
            let fits = || typed.can_have(kind) && Rule::from(*kind).allows(givens, typed);
            kind.place == Place::Board
                && (typed.has(kind) || (has_several || has_switches) && !is_bare && fits())
        };
        let switches = kinds::ALL.iter().copied().filter(could_help);
        let mut slips = switches.clone().map(|kind| Self::Switched(kind, None)).collect_vec();
        slips.extend(
            switches.array_combinations().map(|[one, other]| Self::Switched(one, Some(other))),
        );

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
            (Self::Switched(one, other), _) => {
                rules =
                    chain!([one], other).fold(rules, |rules, it| rules.switched(it, !typed.has(it)))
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
            Self::Switched(one, other) => chain!([one], other)
                .map(|it| if typed.has(it) { SURPLUS_RULE } else { FORGOTTEN_RULE })
                .product(),
        }
    }

    /// Where to look on the paper.
    pub fn cells(self, typed: &Rules) -> CellSet {
        match self {
            Self::WrongSum { cage, .. } => typed.nth_cage(cage).cells,
            Self::SwappedSums([a, b]) => typed.nth_cage(a).cells | typed.nth_cage(b).cells,
            Self::WrongCage { cell, .. } => cell.into(),
            Self::WrongRegions(cells) => cells.into_iter().collect(),
            Self::Switched(..) => CellSet::EMPTY,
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
            Self::Switched(one, other) => {
                let words = chain!([one], other).map(|kind| {
                    format!(
                        "ith{} {}",
                        if typed.has(kind) { "out" } else { "" },
                        Rule::from(kind).name(typed.size)
                    )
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
