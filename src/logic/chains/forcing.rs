//! Forcing chains: a supposition that contradicts itself, or cases that all agree.

use std::ops::Range;

use super::facts::Ancestry;
use super::trail::{Tracker, Trail};
use super::{Branch, Claim, FactId, Facts, Proof, Shape, Split};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::logic::slots::{self, CELLS, SEATS};
use crate::logic::{Candidate, Candidates, Step, Technique};

/// What a trail may use.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Forcing {
    /// One digit, remembering what it has ruled out.
    Nishio,
    /// Every digit, but only the strong links that the position already has.
    Multiple,
    /// Every digit, remembering what it has ruled out. When it stalls, level 1 adds simple
    /// patterns, 2 also chains, 3 also multiple chains, and `4 + n` dynamic chains of level `n`.
    Dynamic(u8),
}

impl Forcing {
    /// The rating, in tenths, before length is added.
    pub const fn base(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level @ ..4) => 85 + 5 * level,
            Self::Dynamic(_) => 105,
        }
    }

    fn technique(self, shape: Shape) -> Technique {
        match (self, shape) {
            (Self::Nishio, _) => Technique::Nishio,
            (Self::Multiple, Shape::Cases(Split::Cell(_))) => Technique::CellForcingChain,
            (Self::Multiple, _) => Technique::HouseForcingChain,
            (Self::Dynamic(0), _) => Technique::DynamicChain,
            (Self::Dynamic(1), _) => Technique::DynamicChainWithPatterns,
            (Self::Dynamic(_), _) => Technique::NestedChain,
        }
    }
}

/// The shortest forcing chain.
pub fn best_forcing_chain(
    board: &Candidates,
    rules: Forcing,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    Ok(sweep(board, rules, false, cancel)?.pop())
}

/// The shortest forcing chain to each conclusion that has one, shortest first.
pub fn forcing_chains(
    board: &Candidates,
    rules: Forcing,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    sweep(board, rules, true, cancel)
}

fn sweep(
    board: &Candidates,
    rules: Forcing,
    keeps_all: bool,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let cells = board.cells_with_up_to(9);
    let mut tracker = Tracker::new(board, rules);
    let mut trails = vec![0..0; Claim::COUNT];
    let mut finds = Finds::new(keeps_all);
    for candidate in board.candidates_of(cells) {
        let claims = [Claim::holds(candidate), Claim::fails(candidate)];
        for claim in claims.into_iter().take(if rules == Forcing::Multiple { 1 } else { 2 }) {
            let Trail { facts, conflict } = tracker.follow(claim, cancel)?;
            trails[claim.index()] = facts;
            if let Some(ends) = conflict.filter(|_| rules != Forcing::Multiple) {
                finds.offer(&tracker.facts, Shape::Refutation, !claim, &ends);
            }
        }
    }
    if rules != Forcing::Nishio {
        let mut cases = Cases::new(&tracker.facts, &trails);
        for cell in cells {
            // The scale starts no multiple chain at a cell with two candidates.
            if board.count(cell) > 2 || rules != Forcing::Multiple {
                cases.split_at(board, cell, &mut finds);
            }
        }
    }
    Ok(finds.into_steps(&tracker.facts, rules))
}

/// Looks for what the trails of all the cases of a split have in common.
struct Cases<'a> {
    facts: &'a Facts,
    /// The facts of each supposition.
    trails: &'a [Range<FactId>],
    /// The latest fact seen for each claim.
    seen: [FactId; Claim::COUNT],
    /// The claims of every case so far, each with the sum of its depths.
    common: Vec<(Claim, u32)>,
}

impl<'a> Cases<'a> {
    fn new(facts: &'a Facts, trails: &'a [Range<FactId>]) -> Self {
        Self { facts, trails, seen: [0; Claim::COUNT], common: Vec::new() }
    }

    /// Tries the splits that start at this cell.
    fn split_at(&mut self, board: &Candidates, cell: Cell, finds: &mut Finds) {
        let candidates = board.digits(cell).iter().map(|digit| Candidate { cell, digit });
        for candidate in candidates.clone() {
            if board.count(cell) > 2 {
                let cases = [Claim::holds(candidate), Claim::fails(candidate)];
                self.split(Split::Candidate(candidate), cases.into_iter(), finds);
            }
            for (house, bit) in SEATS[cell] {
                let places = board.slots_by_digit(house)[candidate.digit];
                if places & (bit - 1) == 0 && places != bit {
                    let at =
                        |slot| Claim::holds(Candidate::new(CELLS[house][slot], candidate.digit));
                    self.split(
                        Split::House(house, candidate.digit),
                        slots::bits(places).map(at),
                        finds,
                    );
                }
            }
        }
        self.split(Split::Cell(cell), candidates.map(Claim::holds), finds);
    }

    fn split(
        &mut self,
        split: Split,
        cases: impl Iterator<Item = Claim> + Clone,
        finds: &mut Finds,
    ) {
        let trails = cases.map(|case| &self.trails[case.index()]);
        let Some(shortest) = trails.clone().min_by_key(|trail| trail.len()) else { return };
        self.common.clear();
        self.common
            .extend(self.facts.slice(shortest).iter().map(|fact| (fact.claim, fact.depth.into())));
        for trail in trails.clone().filter(|&trail| trail != shortest) {
            if self.common.is_empty() {
                return;
            }
            for (id, fact) in trail.clone().zip(self.facts.slice(trail)) {
                self.seen[fact.claim.index()] = id;
            }
            self.common.retain_mut(|(claim, depths)| {
                let id = self.seen[claim.index()];
                *depths += u32::from(self.facts[id].depth);
                trail.contains(&id)
            });
        }
        for &(claim, depths) in &self.common {
            if finds.wants(claim, rank(depths, Shape::Cases(split))) {
                let end =
                    |trail: &Range<FactId>| trail.clone().find(|&id| self.facts[id].claim == claim);
                let ends: Vec<FactId> = trails.clone().filter_map(end).collect();
                finds.offer(self.facts, Shape::Cases(split), claim, &ends);
            }
        }
    }
}

/// Shorter is better, and between equals the scale has an order of shapes.
fn rank(length: u32, shape: Shape) -> u32 {
    let order = match shape {
        Shape::Cases(Split::Candidate(_)) => 0,
        Shape::Cases(Split::Cell(_)) => 1,
        Shape::Cases(Split::House(..)) => 2,
        Shape::Refutation | Shape::Cycle => 3,
    };
    length << 2 | order
}

/// A proof that has been measured but not yet copied out.
struct Find {
    shape: Shape,
    conclusion: Claim,
    ends: Vec<FactId>,
    length: u32,
}

/// The best proof so far, either of all or for each conclusion.
struct Finds {
    keeps_all: bool,
    finds: Vec<Find>,
    /// For each conclusion, or only at 0, the rank to beat.
    ranks: [u32; Claim::COUNT],
    ancestry: Ancestry,
}

impl Finds {
    fn new(keeps_all: bool) -> Self {
        let ranks = [u32::MAX; Claim::COUNT];
        Self { keeps_all, finds: Vec::new(), ranks, ancestry: Ancestry::default() }
    }

    fn slot(&self, conclusion: Claim) -> usize {
        if self.keeps_all { conclusion.index() } else { 0 }
    }

    fn wants(&self, conclusion: Claim, rank: u32) -> bool {
        rank < self.ranks[self.slot(conclusion)]
    }

    fn offer(&mut self, facts: &Facts, shape: Shape, conclusion: Claim, ends: &[FactId]) {
        let at_least = ends.iter().map(|&end| u32::from(facts[end].depth)).sum();
        if !self.wants(conclusion, rank(at_least, shape)) {
            return;
        }
        let length = self.ancestry.length(facts, ends);
        if self.wants(conclusion, rank(length, shape)) {
            self.ranks[self.slot(conclusion)] = rank(length, shape);
            self.finds.push(Find { shape, conclusion, ends: ends.to_vec(), length });
        }
    }

    fn into_steps(mut self, facts: &Facts, rules: Forcing) -> Vec<Step> {
        let mut finds = std::mem::take(&mut self.finds);
        finds
            .retain(|find| rank(find.length, find.shape) == self.ranks[self.slot(find.conclusion)]);
        finds.sort_by_key(|find| rank(find.length, find.shape));
        let step = |Find { shape, conclusion, ends, length }| {
            let branch = |ends: &[FactId]| {
                let (facts, ends) = self.ancestry.extract(facts, ends);
                Branch { facts, ends }
            };
            let branches = ends.chunks(if shape == Shape::Refutation { 2 } else { 1 }).map(branch);
            let proof = Proof { shape, branches: branches.collect(), length };
            proof.into_step(conclusion, rules.technique(shape), rules.base())
        };
        finds.into_iter().map(step).collect()
    }
}
