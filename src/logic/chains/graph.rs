//! How the candidates of one position bear on each other, laid out for following many trails.

use std::ops::Range;

use arrayvec::ArrayVec;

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

#[derive(Clone, Default)]
struct Node {
    /// Its cell, and then its digit in each of its houses.
    groups: ArrayVec<u16, 7>,
    excludes: Range<u32>,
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
        let mut listed_for = vec![None; board.indices()];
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
            self.nodes[member.index()].groups.push(self.groups.len() as u16);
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
        listed_for: &mut [Option<Candidate>],
    ) {
        let (node, start) = (&mut self.nodes[by.index()], self.lists.len());
        for &group in &node.groups {
            let Range { start, end } = self.groups[usize::from(group)].members;
            self.lists.extend_from_within(start as usize..end as usize);
        }
        let by_rule =
            board.tables().rule_peers(by.cell).iter().map(|&cell| Candidate { cell, ..by });
        self.lists.extend(by_rule.filter(|&it| board.all().contains(it)));
        if across_digits && !board.tables().pairs_from(by.cell).is_empty() {
            self.lists.extend(board.unpaired_with(by));
        }
        listed_for[by.index()] = Some(by);
        let mut end = start;
        for place in start..self.lists.len() {
            self.lists[end] = self.lists[place];
            end += usize::from(listed_for[self.lists[end].index()].replace(by) != Some(by));
        }
        let end = end.min(start + MOST_EXCLUDED);
        self.lists.truncate(end);
        node.excludes = start as u32..end as u32;
    }

    fn list(&self, range: &Range<u32>) -> &[Candidate] {
        &self.lists[range.start as usize..range.end as usize]
    }

    #[inline]
    pub fn groups_of(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        self.nodes[candidate.index()].groups.iter().map(|&group| group.into())
    }

    /// What is false if it is true, each once, in the order of its groups.
    #[inline]
    pub fn excluded_by(&self, candidate: Candidate) -> &[Candidate] {
        self.list(&self.nodes[candidate.index()].excludes)
    }

    #[inline]
    pub fn group(&self, group: usize) -> (Cause, &[Candidate]) {
        (self.groups[group].cause, self.list(&self.groups[group].members))
    }
}
