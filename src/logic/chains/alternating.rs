//! Chains and cycles: a true candidate makes a second false, which makes a third true, and so on.
//!
//! Only suppositions that a candidate is true are followed. A chain from a false candidate is, at
//! the same length, a chain from the true partner that it forces first.

use super::proof::tenths_for_length;
use super::{Argument, Branch, Cause, Claim, Facts, Proof};
use crate::grid::{CellSet, DigitSet, MOST_CELLS};
use crate::logic::masks;
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Candidates, Rating, Step, Technique};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ChainKind {
    /// Houses with two places for the digit that it starts from.
    OneDigit,
    /// Cells with two candidates. The scale has these as cycles, and as a case of mixed chains.
    Pairs,
    Mixed,
}

impl ChainKind {
    fn cycle(self) -> Technique {
        match self {
            Self::OneDigit => Technique::XCycle,
            Self::Pairs => Technique::YCycle,
            Self::Mixed => Technique::Cycle,
        }
    }

    fn chain(self, with_cycles: bool) -> Option<Technique> {
        match self {
            Self::OneDigit => Some(Technique::XChain),
            Self::Pairs if with_cycles => None,
            Self::Pairs | Self::Mixed => Some(Technique::Chain),
        }
    }
}

/// The lowest-rated chain or cycle, and of those the shortest. One on a single digit is sought only
/// on those that have `changed`.
pub fn best_alternating_chain(board: &Candidates, changed: DigitSet) -> Option<Step> {
    let all = board.everywhere().digits;
    let mixed = ChainSearch::new(board, ChainKind::Mixed, true, all);
    // Whatever any chain or cycle crosses out, a mixed chain refutes.
    if !mixed.refutes_any() {
        return None;
    }
    let mut kept = Kept::Best(None);
    for (kind, digits) in [(ChainKind::OneDigit, changed), (ChainKind::Pairs, all)] {
        if !digits.is_empty() && kept.wants(rank(kind.cycle(), 4, kind, 0)) {
            ChainSearch::new(board, kind, true, digits).run(&mut kept);
        }
    }
    mixed.run(&mut kept);
    kept.into_steps().pop()
}

/// The shortest chain against each candidate that has one, and cycles too if asked, best first.
pub fn alternating_chains(
    board: &Candidates,
    kind: ChainKind,
    with_cycles: bool,
    ceiling: Rating,
) -> Vec<Step> {
    let mut kept = Kept::All(Vec::new(), ceiling);
    ChainSearch::new(board, kind, with_cycles, board.everywhere().digits).run(&mut kept);
    kept.into_steps()
}

type Rank = (Rating, i32);

fn rank(technique: Technique, length: u32, kind: ChainKind, start: usize) -> Rank {
    let precedence = (length as i32) << 14 | (kind as i32) << 12 | start as i32;
    (technique.rating().plus(tenths_for_length(length)), precedence)
}

enum Kept {
    Best(Option<Box<Step>>),
    /// Up to a rating.
    All(Vec<Step>, Rating),
}

impl Kept {
    fn wants(&self, rank: Rank) -> bool {
        match self {
            Self::Best(best) => best.as_ref().is_none_or(|best| rank < best.rank()),
            Self::All(_, ceiling) => rank.0 <= *ceiling,
        }
    }

    fn add(&mut self, step: Step) {
        match self {
            Self::Best(best) => *best = Some(Box::new(step)),
            Self::All(steps, _) => steps.push(step),
        }
    }

    fn into_steps(self) -> Vec<Step> {
        match self {
            Self::Best(best) => best.into_iter().map(|best| *best).collect(),
            Self::All(mut steps, _) => {
                steps.sort_by_cached_key(Step::rank);
                steps
            }
        }
    }
}

/// If `via` is false, `to` is true.
#[derive(Clone, Copy)]
struct Hop {
    via: Candidate,
    to: Candidate,
    cause: Cause,
}

/// A candidate made true, by a hop from the visit at `parent`.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: u16,
}

struct ChainSearch<'a> {
    board: &'a Candidates,
    kind: ChainKind,
    with_cycles: bool,
    /// The candidates that set off any hop.
    starts: Vec<Candidate>,
    /// The hops that each candidate sets off by being true lie at its span of `hops`.
    spans: Vec<(u32, u32)>,
    hops: Vec<Hop>,
}

/// The strong links from a candidate: in its cell, box, row and column.
fn strong_links(board: &Candidates, kind: ChainKind, via: Candidate, hops: &mut Vec<Hop>) {
    let Candidate { cell, digit } = via;
    if kind != ChainKind::OneDigit
        && let Some(digit) = (board.digits(cell) - digit).single()
    {
        hops.push(Hop { via, to: Candidate { cell, digit }, cause: Cause::OnlyDigit });
    }
    for &(house, bit) in board.tables().houses_of(cell) {
        let others = board.offsets_by_digit(house)[digit] & !bit;
        if kind != ChainKind::Pairs && others.is_power_of_two() {
            let to = Candidate::new(board.tables().cell_at(house, masks::lowest(others)), digit);
            if hops.last().is_none_or(|last| (last.via, last.to) != (via, to)) {
                hops.push(Hop { via, to, cause: Cause::OnlyPlace(house) });
            }
        }
    }
}

impl<'a> ChainSearch<'a> {
    fn new(board: &'a Candidates, kind: ChainKind, with_cycles: bool, digits: DigitSet) -> Self {
        let (tables, mut hops) = (board.tables(), Vec::with_capacity(2048));
        let mut links = vec![(0, 0); board.indices()];
        let (mut linked, mut linked_digits) = (CandidateSet::EMPTY, [DigitSet::EMPTY; MOST_CELLS]);
        let cells = if kind.chain(with_cycles).is_none() {
            board.cells_with_up_to(2)
        } else {
            board.open()
        };
        let mut starts = Vec::with_capacity(256);
        cells.iter().for_each(|cell| {
            starts
                .extend((board.digits(cell) & digits).iter().map(|digit| Candidate { cell, digit }))
        });
        starts.iter().for_each(|&via| {
            let start = hops.len() as u32;
            strong_links(board, kind, via, &mut hops);
            if hops.len() > start as usize {
                links[via.index()] = (start, hops.len() as u32);
                linked[via.digit] |= via.cell;
                linked_digits[via.cell] |= via.digit;
            }
        });
        let mut spans = vec![(0, 0); board.indices()];
        starts.retain(|&from| {
            let Candidate { cell, digit } = from;
            let start = hops.len() as u32;
            let mut block = |via: Candidate| {
                let (first, end) = links[via.index()];
                for link in first..end {
                    let hop: Hop = hops[link as usize];
                    if hop.to != from {
                        hops.push(hop);
                    }
                }
            };
            if kind != ChainKind::OneDigit {
                (linked_digits[cell] - digit)
                    .iter()
                    .for_each(|digit| block(Candidate { cell, digit }));
            }
            let mut peers = linked[digit] & tables.peers(cell);
            for &(house, _) in tables.houses_of(cell) {
                (peers & tables.cells(house))
                    .iter()
                    .for_each(|cell| block(Candidate { cell, digit }));
                peers -= tables.cells(house);
            }
            peers.iter().for_each(|cell| block(Candidate { cell, digit }));
            spans[from.index()] = (start, hops.len() as u32);
            hops.len() > start as usize
        });
        Self { board, kind, with_cycles, starts, spans, hops }
    }

    /// Far quicker than finding the best: if a start is not refuted, nor is anything that it makes
    /// true, since a chain can be read backwards.
    fn refutes_any(&self) -> bool {
        let Some(&any) = self.starts.first() else { return false };
        let mut reached = vec![any; self.board.all().len() + 1];
        let mut reached_from = vec![u16::MAX; self.board.indices()];
        for &start in &self.starts {
            let mark = start.index() as u16;
            if std::mem::replace(&mut reached_from[start.index()], mark) != u16::MAX {
                continue;
            }
            reached[0] = start;
            let (mut next, mut count) = (0, 1);
            while next < count {
                let (first, end) = self.spans[reached[next].index()];
                for hop in &self.hops[first as usize..end as usize] {
                    reached[count] = hop.to;
                    let last = std::mem::replace(&mut reached_from[hop.to.index()], mark);
                    count += usize::from(last != mark);
                }
                next += 1;
            }
            if reached[1..count].iter().any(|&it| self.board.excludes(it, start)) {
                return true;
            }
        }
        false
    }

    fn run(&self, kept: &mut Kept) {
        let Some(&hop) = self.hops.first() else { return };
        let mut visits = vec![Visit { hop, parent: 0 }; self.board.all().len() + 1];
        let mut visited_from = vec![u16::MAX; self.board.indices()];
        for &start in &self.starts {
            self.explore(start, &mut visits, &mut visited_from, kept);
        }
    }

    /// Breadth first, so that the first chain is the shortest.
    fn explore(
        &self,
        start: Candidate,
        visits: &mut [Visit],
        visited_from: &mut [u16],
        kept: &mut Kept,
    ) {
        visits[0] = Visit { hop: Hop { via: start, to: start, cause: Cause::Supposed }, parent: 0 };
        let mut seeks_chain = self.kind.chain(self.with_cycles).is_some();
        let (mut level, mut length, mark) = (0..1, 2, start.index() as u16);
        while !level.is_empty() && kept.wants(rank(self.kind.cycle(), length, self.kind, 0)) {
            let mut count = level.end;
            for parent in level.clone() {
                let (first, end) = self.spans[visits[parent].hop.to.index()];
                for &hop in &self.hops[first as usize..end as usize] {
                    // A branch on whether it is new would be mispredicted half the time, so it is
                    // always written, and only counted if it is new.
                    visits[count] = Visit { hop, parent: parent as u16 };
                    if hop.to != start {
                        let last = std::mem::replace(&mut visited_from[hop.to.index()], mark);
                        count += usize::from(last != mark);
                    } else if self.with_cycles {
                        self.offer_cycle(visits, visits[count], length, kept);
                    }
                }
            }
            (level, length) = (level.end..count, length + 2);
            let refutes = |visit: &&Visit| self.board.excludes(visit.hop.to, start);
            if seeks_chain && let Some(&last) = visits[level.clone()].iter().find(refutes) {
                self.offer_chain(visits, last, length, kept);
                if !self.with_cycles {
                    return;
                }
                seeks_chain = false;
            }
        }
    }

    /// `last` makes the start false.
    fn offer_chain(&self, visits: &[Visit], last: Visit, length: u32, kept: &mut Kept) {
        let Some(technique) = self.kind.chain(self.with_cycles) else { return };
        let start = visits[0].hop.to;
        // The scale meets this chain first from its other end, if that is a partner of the start.
        let mut partners = Vec::new();
        strong_links(self.board, self.kind, start, &mut partners);
        let is_partner = partners.iter().any(|hop| hop.to == last.hop.to);
        let first_met = if is_partner { start.min(last.hop.to) } else { start };
        let rank = rank(technique, length, self.kind, first_met.index());
        if kept.wants(rank) {
            let mut facts = facts_along(visits, last);
            let end = facts.add(Claim::fails(start), Cause::Blocked, facts.ids().last());
            let branches = vec![Branch { facts, ends: vec![0, end] }];
            let proof = Proof { argument: Argument::Refutation, branches, length };
            kept.add(
                proof
                    .into_step(Claim::fails(start), technique, technique.rating())
                    .with_precedence(rank.1),
            );
        }
    }

    /// Either every `to` of the cycle is true or every `via` is, so what sees one of each is false.
    fn offer_cycle(&self, visits: &[Visit], last: Visit, length: u32, kept: &mut Kept) {
        if path(visits, last).skip(1).any(|hop| hop.via == last.hop.via) {
            return;
        }
        let (mut forwards, mut backwards) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let (mut cells, mut digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        for Hop { via, to, .. } in path(visits, last) {
            forwards[to.digit] |= self.board.tables().peers(to.cell);
            backwards[via.digit] |= self.board.tables().peers(via.cell);
            (cells, digits) = (cells | via.cell | to.cell, digits | to.digit);
        }
        let of = |digit| (forwards[digit] & backwards[digit] & self.board.places(digit)) - cells;
        if digits.iter().all(|digit| of(digit).is_empty()) {
            return;
        }
        let mut victims = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| victims[digit] = of(digit));
        let technique = self.kind.cycle();
        let rank = rank(technique, length, self.kind, last.hop.to.index());
        if kept.wants(rank) {
            let facts = facts_along(visits, last);
            let branches = vec![Branch { ends: facts.ids().last().into_iter().collect(), facts }];
            let pattern = Pattern::Chain(Proof { argument: Argument::Cycle, branches, length });
            let step = Step::eliminating(victims, technique, pattern);
            kept.add(step.harder_by(tenths_for_length(length)).with_precedence(rank.1));
        }
    }
}

/// The hops that lead to `last`, backwards.
fn path(visits: &[Visit], last: Visit) -> impl Iterator<Item = Hop> {
    let parent = |visit: &Visit| (visit.parent != 0).then(|| visits[usize::from(visit.parent)]);
    std::iter::successors(Some(last), parent).map(|visit| visit.hop)
}

fn facts_along(visits: &[Visit], last: Visit) -> Facts {
    let hops: Vec<Hop> = path(visits, last).collect();
    let mut facts = Facts::with_capacity(2 * hops.len() + 2);
    let mut latest = facts.add(Claim::holds(visits[0].hop.to), Cause::Supposed, []);
    for hop in hops.iter().rev() {
        let blocked = facts.add(Claim::fails(hop.via), Cause::Blocked, [latest]);
        latest = facts.add(Claim::holds(hop.to), hop.cause, [blocked]);
    }
    facts
}
