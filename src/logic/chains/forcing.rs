//! Forcing chains: a supposition that contradicts itself, or cases that all agree.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::facts::Ancestry;
use super::graph::Graph;
use super::proof::longest_under;
use super::trail::{Tracker, Trail};
use super::{Argument, Branch, Claim, FactId, Facts, Forcing, Proof, Split};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Cell, DigitSet};
use crate::logic::masks;
use crate::logic::{Candidate, Candidates, Rating, Step};

/// The shortest forcing chain. A Nishio is sought only on the digits that have `changed`.
pub fn best_forcing_chain(
    board: &Candidates,
    forcing: Forcing,
    changed: DigitSet,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let digits = if forcing == Forcing::Nishio { changed } else { board.everywhere().digits };
    if digits.is_empty() {
        return Ok(None);
    }
    Ok(sweep(board, forcing, digits, Finds::new(1, u32::MAX), cancel)?.pop())
}

/// The shortest forcing chain to each conclusion that has one under `ceiling`, shortest first.
pub fn forcing_chains(
    board: &Candidates,
    forcing: Forcing,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let too_long = (longest_under(ceiling, forcing.base()) + 1) << 2;
    let finds = Finds::new(2 * board.indices(), too_long);
    sweep(board, forcing, board.everywhere().digits, finds, cancel)
}

/// The dead end that one supposition leads to, if it does.
pub fn refutation(
    board: &Candidates,
    supposition: Claim,
    forcing: Forcing,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let mut finds = Finds::new(1, u32::MAX);
    let graph = Graph::new(board, board.everywhere().digits, true);
    let mut tracker = Tracker::new(board, &graph, forcing, u32::MAX, forcing_chains);
    if let Some(ends) = tracker.follow(supposition, cancel)?.conflict {
        finds.offer(&tracker.facts, Argument::Refutation, !supposition, &ends);
    }
    Ok(finds.into_steps(&tracker.facts, forcing).pop())
}

fn sweep(
    board: &Candidates,
    forcing: Forcing,
    digits: DigitSet,
    mut finds: Finds,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let cells = board.cells_with_up_to(16);
    let graph = Graph::new(board, digits, forcing != Forcing::Nishio);
    let mut tracker = Tracker::new(board, &graph, forcing, finds.ranks[0] >> 2, forcing_chains);
    let mut trails = vec![0..0; 2 * board.indices()];
    let only_refutes = forcing.only_refutes(board.geometry());
    let sides = if forcing == Forcing::Multiple || only_refutes { 1 } else { 2 };
    for candidate in board.candidates_of(cells).filter(|it| digits.contains(it.digit)) {
        let claims = [Claim::holds(candidate), Claim::fails(candidate)];
        for claim in claims.into_iter().take(sides) {
            let Trail { facts, conflict } = tracker.follow(claim, cancel)?;
            trails[claim.index()] = facts;
            if let Some(ends) = conflict.filter(|_| forcing != Forcing::Multiple) {
                finds.offer(&tracker.facts, Argument::Refutation, !claim, &ends);
            }
        }
    }
    if forcing != Forcing::Nishio && !only_refutes {
        let mut cases = Cases::new(board, &tracker.facts, &trails);
        for cell in cells {
            // The scale starts no multiple chain at a cell with two candidates.
            if board.count(cell) > 2 || forcing != Forcing::Multiple {
                cases.split_at(board, cell, &mut finds);
            }
        }
    }
    Ok(finds.into_steps(&tracker.facts, forcing))
}

/// Looks for what the trails of all the cases of a split have in common.
struct Cases<'a> {
    facts: &'a Facts,
    /// The facts of each supposition.
    trails: &'a [Range<FactId>],
    /// A bit for each claim that this position allows, and a row of those for each trail.
    bit_of: Vec<u16>,
    rows: Vec<u64>,
    row_length: usize,
    /// The latest fact seen for each claim.
    seen: Vec<FactId>,
    /// The claims of every case so far, each with the sum of its depths.
    common: Vec<(Claim, u32)>,
}

impl<'a> Cases<'a> {
    fn new(board: &Candidates, facts: &'a Facts, trails: &'a [Range<FactId>]) -> Self {
        let both = |candidate| [Claim::fails(candidate), Claim::holds(candidate)].map(Claim::index);
        let claims: Vec<usize> = board.candidates_of(board.open()).flat_map(both).collect();
        let (mut bit_of, row_length) = (vec![0; trails.len()], claims.len().div_ceil(64).max(1));
        claims.iter().zip(0..).for_each(|(&claim, bit)| bit_of[claim] = bit);
        let mut rows = vec![0; claims.len() * row_length];
        for (&claim, row) in claims.iter().zip(rows.chunks_mut(row_length)) {
            for fact in facts.slice(&trails[claim]) {
                let bit = usize::from(bit_of[fact.claim.index()]);
                row[bit / 64] |= 1 << (bit % 64);
            }
        }
        let (seen, common) = (vec![0; trails.len()], Vec::new());
        Self { facts, trails, bit_of, rows, row_length, seen, common }
    }

    /// Whether the cases' trails have any claim in common. Most have none, and this tells quickly.
    fn agree_at_all(&self, cases: impl Iterator<Item = Claim>) -> bool {
        let row = |case: Claim| usize::from(self.bit_of[case.index()]) * self.row_length;
        let rows: ArrayVec<usize, 16> = cases.map(row).collect();
        let common = |word| rows.iter().fold(!0, |all, row| all & self.rows[row + word]);
        (0..self.row_length).fold(0, |any, word| any | common(word)) != 0
    }

    /// Tries the splits that start at this cell.
    fn split_at(&mut self, board: &Candidates, cell: Cell, finds: &mut Finds) {
        let candidates = board.digits(cell).iter().map(|digit| Candidate { cell, digit });
        for candidate in candidates.clone() {
            if board.count(cell) > 2 {
                let cases = [Claim::holds(candidate), Claim::fails(candidate)];
                self.split(Split::Candidate(candidate), cases.into_iter(), finds);
            }
            for &(house, bit) in board.tables().houses_of(cell) {
                let places = board.offsets_by_digit(house)[candidate.digit];
                if places & (bit - 1) == 0 && places != bit {
                    let at = |offset| {
                        Claim::holds(Candidate::new(
                            board.tables().cell_at(house, offset),
                            candidate.digit,
                        ))
                    };
                    self.split(
                        Split::House(house, candidate.digit),
                        masks::bits(places).map(at),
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
        if !self.agree_at_all(cases.clone()) {
            return;
        }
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
            if finds.wants(claim, rank(depths, Argument::Cases(split))) {
                let end =
                    |trail: &Range<FactId>| trail.clone().find(|&id| self.facts[id].claim == claim);
                let ends: Vec<FactId> = trails.clone().filter_map(end).collect();
                finds.offer(self.facts, Argument::Cases(split), claim, &ends);
            }
        }
    }
}

/// Shorter is better, and between equals the scale has an order of arguments.
fn rank(length: u32, argument: Argument) -> u32 {
    let order = match argument {
        Argument::Cases(Split::Candidate(_)) => 0,
        Argument::Cases(Split::Cell(_)) => 1,
        Argument::Cases(Split::House(..)) => 2,
        Argument::Refutation | Argument::Cycle | Argument::EitherEnd => 3,
    };
    length << 2 | order
}

/// A proof that has been measured but not yet copied out.
struct Find {
    argument: Argument,
    conclusion: Claim,
    ends: Vec<FactId>,
    length: u32,
}

/// The best proof so far, either of all or for each conclusion.
struct Finds {
    finds: Vec<Find>,
    /// For each conclusion, or only at 0, the rank to beat.
    ranks: Vec<u32>,
    ancestry: Ancestry,
}

impl Finds {
    fn new(conclusions: usize, to_beat: u32) -> Self {
        Self { finds: Vec::new(), ranks: vec![to_beat; conclusions], ancestry: Ancestry::default() }
    }

    fn key(&self, conclusion: Claim) -> usize {
        if self.ranks.len() > 1 { conclusion.index() } else { 0 }
    }

    fn wants(&self, conclusion: Claim, rank: u32) -> bool {
        rank < self.ranks[self.key(conclusion)]
    }

    fn offer(&mut self, facts: &Facts, argument: Argument, conclusion: Claim, ends: &[FactId]) {
        let at_least = ends.iter().map(|&end| u32::from(facts[end].depth)).sum();
        if !self.wants(conclusion, rank(at_least, argument)) {
            return;
        }
        let length = self.ancestry.length(facts, ends);
        if self.wants(conclusion, rank(length, argument)) {
            let key = self.key(conclusion);
            self.ranks[key] = rank(length, argument);
            self.finds.push(Find { argument, conclusion, ends: ends.to_vec(), length });
        }
    }

    fn into_steps(mut self, facts: &Facts, forcing: Forcing) -> Vec<Step> {
        let mut finds = std::mem::take(&mut self.finds);
        finds.retain(|find| {
            rank(find.length, find.argument) == self.ranks[self.key(find.conclusion)]
        });
        finds.sort_by_key(|find| rank(find.length, find.argument));
        let step = |Find { argument, conclusion, ends, length }| {
            let branch = |ends: &[FactId]| {
                let (facts, ends) = self.ancestry.extract(facts, ends);
                Branch { facts, ends }
            };
            let branches =
                ends.chunks(if argument == Argument::Refutation { 2 } else { 1 }).map(branch);
            let proof = Proof { argument, branches: branches.collect(), length };
            proof.into_step(conclusion, forcing.technique(argument), forcing.base())
        };
        finds.into_iter().map(step).collect()
    }
}
