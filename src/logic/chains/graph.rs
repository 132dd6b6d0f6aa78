//! How the candidates of one position bear on each other, laid out for following many trails.

use std::ops::Range;

use super::Cause;
use crate::grid::{Cell, Digit, DigitSet};
use crate::logic::{Candidate, Candidates, masks};

/// Only a cell under a heap of rules excludes more. Leaving some out only loses a chain.
pub const MOST_EXCLUDED: usize = 128;

pub struct Graph {
    /// By a candidate's index.
    nodes: Vec<Node>,
    groups: Vec<Group>,
    /// What is left of each group before any supposition.
    pub tallies: Vec<Remaining>,
    /// The members of the groups and the exclusions of the nodes, end to end.
    lists: Vec<Candidate>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its cell, and then its digit in each of its houses. Only so many are in use.
    groups: [u16; 7],
    count: u16,
    /// Where its exclusions start and end in the lists.
    excludes: [u32; 2],
}

impl Node {
    #[inline]
    fn groups(&self) -> &[u16] {
        &self.groups[..self.count.into()]
    }
}

/// Candidates of which one is true: a cell's, or a digit's in a house.
struct Group {
    /// Why the last of them is true.
    cause: Cause,
    members: Range<u32>,
}

/// What is left of a group. With one member left, the sum is that member.
///
/// ```text
/// bit 31        26 25       20 19                      0
///     | met if set | members  | the sum of their indices |
/// ```
#[derive(Clone, Copy)]
pub struct Remaining(u32);

impl Remaining {
    const MEMBER: u32 = 1 << 20;

    #[inline]
    pub fn without(self, member: Candidate) -> Self {
        Self(self.0 - Self::MEMBER - member.index() as u32)
    }

    /// One of its members is true, so it can force nothing more.
    #[inline]
    pub fn meet(&mut self) {
        self.0 |= Self::MEMBER << 6;
    }

    #[inline]
    pub fn forced(self) -> Option<Candidate> {
        let index = self.0.wrapping_sub(Self::MEMBER) as usize;
        (index < Self::MEMBER as usize)
            .then(|| Candidate::new(Cell::from_index(index / 16), Digit::from_index(index % 16)))
    }
}

impl Graph {
    /// For these digits. Without `in_cells`, a candidate bears only on those of its own digit.
    pub fn new(board: &Candidates, digits: DigitSet, in_cells: bool) -> Self {
        let (tables, nodes) = (board.tables(), vec![Node::default(); board.indices()]);
        let (groups, tallies) = (Vec::with_capacity(256), Vec::with_capacity(256));
        let mut graph = Self { nodes, groups, tallies, lists: Vec::with_capacity(4096) };
        for cell in board.open().iter().filter(|_| in_cells) {
            let members = board.digits(cell).iter().map(|digit| Candidate { cell, digit });
            graph.add_group(Cause::OnlyDigit, members);
        }
        let at = |house, offset, digit| Candidate::new(tables.cell_at(house, offset), digit);
        for &house in &tables.listing_order {
            let offsets = board.offsets_by_digit(house);
            for digit in digits & DigitSet::from_bits(masks::those(|digit| offsets[digit] != 0)) {
                let members = masks::bits(offsets[digit]).map(|offset| at(house, offset, digit));
                graph.add_group(Cause::OnlyPlace(house), members);
            }
        }
        let mut listed_for = vec![0; board.indices()];
        for cell in board.open() {
            for digit in board.digits(cell) & digits {
                graph.list_excluded(board, Candidate { cell, digit }, in_cells, &mut listed_for);
            }
        }
        graph
    }

    fn add_group(&mut self, cause: Cause, members: impl Iterator<Item = Candidate>) {
        let (start, mut tally) = (self.lists.len() as u32, 0);
        for member in members {
            self.lists.push(member);
            let node = &mut self.nodes[member.index()];
            node.groups[usize::from(node.count)] = self.groups.len() as u16;
            node.count += 1;
            tally += Remaining::MEMBER + member.index() as u32;
        }
        self.groups.push(Group { cause, members: start..self.lists.len() as u32 });
        self.tallies.push(Remaining(tally));
    }

    fn list_excluded(
        &mut self,
        board: &Candidates,
        by: Candidate,
        across_digits: bool,
        listed_for: &mut [u16],
    ) {
        let (start, mark) = (self.lists.len(), by.index() as u16 + 1);
        let (mut excluded, mut count) = ([by; MOST_EXCLUDED + 1], 0);
        listed_for[by.index()] = mark;
        let mut add = |candidate: Candidate| {
            excluded[count] = candidate;
            let is_new = std::mem::replace(&mut listed_for[candidate.index()], mark) != mark;
            count = (count + usize::from(is_new)).min(MOST_EXCLUDED);
        };
        for group in self.groups_of(by) {
            self.group(group).1.iter().copied().for_each(&mut add);
        }
        let by_rule =
            board.tables().rule_peers(by.cell).iter().map(|&cell| Candidate { cell, ..by });
        by_rule.filter(|&it| board.all().contains(it)).for_each(&mut add);
        if across_digits && !board.tables().pairs_from(by.cell).is_empty() {
            board.unpaired_with(by).for_each(add);
        }
        self.lists.extend_from_slice(&excluded[..count]);
        self.nodes[by.index()].excludes = [start, start + count].map(|place| place as u32);
    }

    fn list(&self, range: &Range<u32>) -> &[Candidate] {
        &self.lists[range.start as usize..range.end as usize]
    }

    #[inline]
    pub fn groups_of(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        self.nodes[candidate.index()].groups().iter().map(|&group| group.into())
    }

    /// What is false if it is true, each once, in the order of its groups.
    #[inline]
    pub fn excluded_by(&self, candidate: Candidate) -> &[Candidate] {
        let [start, end] = self.nodes[candidate.index()].excludes;
        self.list(&(start..end))
    }

    #[inline]
    pub fn group(&self, group: usize) -> (Cause, &[Candidate]) {
        (self.groups[group].cause, self.list(&self.groups[group].members))
    }
}
