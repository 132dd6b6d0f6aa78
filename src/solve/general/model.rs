//! A puzzle's rules as the tables that the search reads.

use super::bitboard::{Bitboard, Values, ones};
use super::combinations::{Combinations, combinations};
use super::compact::CompactTable;
use super::relation::Relation;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Constraint, Geometry, Pair, Sum, Table};

pub struct Model<const W: usize> {
    pub cells: Bitboard<W>,
    pub digits: Values,
    pub houses: Vec<Bitboard<W>>,
    pub cages: Vec<CageTable<W>>,
    pub equations: Vec<Equation>,
    /// Each is followed by its reverse, at the next odd index.
    pub relations: Vec<Relation>,
    pub tables: Vec<CompactTable<W>>,
    pub linears: Vec<Linear>,
    /// For each digit, the cells in which a rule forbids it outright.
    barred: [Bitboard<W>; 16],
    /// Pairs of sets of cells, where each digit in the first must also be in the second.
    pub leftovers: Vec<[Bitboard<W>; 2]>,
    /// The number of the first cage's variable, past those of the cells.
    pub first_cage: usize,
    /// Whether all that is asked of the digits' values is that one be greater than another.
    pub is_all_order: bool,
    // By cell.
    /// How many constraints on values it has, cages aside. Empty if no cell has any.
    pub marks_on: Vec<u16>,
    pub peers: Vec<Bitboard<W>>,
    pub houses_of: Vec<u64>,
    pub cages_of: Vec<Bitboard<W>>,
    pub equations_of: Vec<Bitboard<W>>,
    /// The other cell of each pair, and the relation from this one to it.
    pub pairs_of: Vec<Vec<(u8, u16)>>,
    /// There can be any number of tables and linear sums, so a bit stands for all those whose index
    /// is the same modulo the capacity.
    pub others_of: Vec<Bitboard<W>>,
}

/// Cells whose digits differ and make one of a few combinations. Which one is a variable.
pub struct CageTable<const W: usize> {
    pub cells: Bitboard<W>,
    list: [u8; 16],
    len: usize,
    pub combinations: &'static Combinations,
}

impl<const W: usize> CageTable<W> {
    #[inline]
    pub fn list(&self) -> &[u8] {
        &self.list[..self.len]
    }
}

/// Terms that add up to a total. A term is how far its cell's digit is above the lowest, or, for
/// a cell that is subtracted, below the highest.
pub struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

/// A sum with any factors.
pub struct Linear {
    pub groups: Vec<Group>,
    pub total: i32,
}

/// Cells of a sum that are each other's peers, and what their digits are multiplied by.
pub struct Group {
    pub cells: Vec<u8>,
    pub factor: i32,
}

#[derive(Clone, Copy)]
pub struct Term {
    pub cell: u8,
    pub is_subtracted: bool,
}

impl<const W: usize> Model<W> {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let first_cage = Cell::at(size.side() - 1, size.side() - 1).index() + 1;
        let by_index = (0..first_cage).map(Cell::from_index);
        let mut model = Self {
            cells: size.cells().into(),
            digits: size.digits().bits().into(),
            houses: Vec::with_capacity(64),
            cages: Vec::new(),
            equations: Vec::new(),
            relations: Vec::new(),
            tables: Vec::new(),
            linears: Vec::new(),
            barred: [Bitboard::EMPTY; 16],
            leftovers: Vec::new(),
            first_cage,
            is_all_order: false,
            marks_on: Vec::new(),
            peers: by_index.map(|cell| geometry.peers(cell).into()).collect(),
            houses_of: vec![0; first_cage],
            cages_of: Vec::new(),
            equations_of: Vec::new(),
            pairs_of: Vec::new(),
            others_of: Vec::new(),
        };
        geometry.houses().iter().for_each(|house| model.add_house(geometry.cells(house)));
        let mut relations = Vec::new();
        for (constraint, _) in geometry.constraints() {
            if constraint.is_about_values()
                && !matches!(constraint, Constraint::Sum(Sum { is_distinct: true, .. }))
            {
                model.marks_on.resize(first_cage, 0);
                constraint.cells().iter().for_each(|cell| model.marks_on[cell.index()] += 1);
            }
            match *constraint {
                Constraint::Differ(cells) if cells.len() == size.side() => model.add_house(cells),
                Constraint::House(_) | Constraint::Differ(_) => {}
                Constraint::Only(cell, digits) => (size.digits() - digits)
                    .iter()
                    .for_each(|it| model.barred[it].insert(cell.index())),
                Constraint::Pair(ref pair) => model.add_pair(pair, &mut relations),
                Constraint::Sum(ref sum) => model.add_stated_sum(sum),
                Constraint::Table(ref table) => model.add_table(table),
            }
        }
        let is_order = |allows: &[DigitSet; 16]| {
            let each = allows[..size.side()].windows(2);
            each.clone().all(|it| it[0].contains(it[1]))
                || each.clone().all(|it| it[1].contains(it[0]))
        };
        let has_only_pairs =
            !relations.is_empty() && !model.has_sums() && model.others_of.is_empty();
        model.is_all_order = has_only_pairs && relations.iter().all(is_order);
        model
    }

    #[inline]
    pub fn variables(&self) -> usize {
        self.first_cage + self.cages.len()
    }

    pub fn side(&self) -> usize {
        self.digits.trailing_ones() as usize
    }

    pub fn has_sums(&self) -> bool {
        !self.cages_of.is_empty()
    }

    /// There is room for every house of the rules. A derived one may find none, and is left out.
    pub fn add_house(&mut self, cells: CellSet) {
        let (house, cells) = (self.houses.len(), Bitboard::from(cells));
        if house < 64 {
            self.houses.push(cells);
            for cell in cells {
                self.houses_of[cell] |= 1 << house;
                self.peers[cell] |= cells;
                self.peers[cell].remove(cell);
            }
        }
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        let mut rest = Bitboard::from(cells);
        while let Some(cell) = rest.next() {
            if !(rest - self.peers[cell]).is_empty() {
                return false;
            }
        }
        true
    }

    /// The digits of `added`, less those of `subtracted`, come to `total`.
    pub fn add_sum(&mut self, added: CellSet, subtracted: CellSet, total: i32) {
        self.cages_of.resize(self.first_cage, Bitboard::EMPTY);
        self.equations_of.resize(self.first_cage, Bitboard::EMPTY);
        let len = added.len();
        let table = match subtracted.is_empty() && self.all_differ(added) {
            true => combinations(self.side(), len, total),
            false => None,
        };
        if let Some(combinations) = table.filter(|_| self.cages.len() < Bitboard::<W>::CAPACITY) {
            let (cells, mut list) = (Bitboard::from(added), [0; 16]);
            for (place, cell) in list.iter_mut().zip(cells) {
                *place = cell as u8;
                self.cages_of[cell].insert(self.cages.len());
            }
            self.cages.push(CageTable { cells, list, len: len.min(16), combinations });
        } else if self.equations.len() == Bitboard::<W>::CAPACITY {
            self.add_linear(&Sum { added, subtracted, total, ..Sum::default() });
        } else {
            let term = |cell: Cell| Term {
                cell: cell.index() as u8,
                is_subtracted: subtracted.contains(cell),
            };
            let terms: Vec<_> = (added | subtracted).iter().map(term).collect();
            terms.iter().for_each(|term| {
                self.equations_of[usize::from(term.cell)].insert(self.equations.len())
            });
            let total = total - len as i32 + (self.side() * subtracted.len()) as i32;
            self.equations.push(Equation { terms, total });
        }
    }

    /// `known` has what each of the relations so far allows, but for their reverses.
    fn add_pair(&mut self, pair: &Pair, known: &mut Vec<[DigitSet; 16]>) {
        let number = known.iter().position(|allows| *allows == pair.allows).unwrap_or_else(|| {
            self.relations.extend([Relation::new(pair), Relation::new(&pair.reversed())]);
            known.push(pair.allows);
            known.len() - 1
        });
        let [first, second] = pair.cells.map(Cell::index);
        self.pairs_of.resize(self.first_cage, Vec::new());
        self.pairs_of[first].push((second as u8, 2 * number as u16));
        self.pairs_of[second].push((first as u8, 2 * number as u16 + 1));
    }

    /// An equation does not know that peers differ, so a sum that has some gets both forms.
    fn add_stated_sum(&mut self, sum: &Sum) {
        let is_like_a_cage = || sum.subtracted.is_empty() && self.all_differ(sum.added);
        let has_peers = || self.groups(sum).iter().any(|group| group.cells.len() > 1);
        if !sum.weights.is_empty() || !is_like_a_cage() && has_peers() {
            self.add_linear(sum);
        }
        if sum.weights.is_empty() {
            self.add_sum(sum.added, sum.subtracted, sum.total);
        }
    }

    fn add_table(&mut self, table: &Table) {
        self.watch(table.cells.iter().copied(), self.tables.len());
        self.tables.push(CompactTable::new(table));
    }

    fn add_linear(&mut self, sum: &Sum) {
        self.watch(sum.terms().map(|term| term.0), self.linears.len());
        self.linears.push(Linear { groups: self.groups(sum), total: sum.total });
    }

    /// Each term joins the first group whose cells it all sees.
    fn groups(&self, sum: &Sum) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for (cell, factor) in sum.terms().map(|(cell, factor)| (cell.index(), factor)) {
            let sees = |other: &u8| self.peers[cell].contains(usize::from(*other));
            match groups.iter_mut().find(|it| it.factor == factor && it.cells.iter().all(sees)) {
                Some(group) => group.cells.push(cell as u8),
                None => groups.push(Group { cells: vec![cell as u8], factor }),
            }
        }
        groups
    }

    fn watch(&mut self, cells: impl Iterator<Item = Cell>, index: usize) {
        self.others_of.resize(self.first_cage, Bitboard::EMPTY);
        cells.for_each(|cell| self.others_of[cell.index()].insert(index));
    }

    /// Whether swapping two digits throughout a solution always gives another.
    pub fn treats_digits_alike(&self) -> bool {
        let has_others = !self.pairs_of.is_empty() || !self.others_of.is_empty();
        !self.has_sums() && !has_others && self.barred == [Bitboard::EMPTY; 16]
    }

    /// Converts a cell's digits to its term's values. The same conversion takes them back.
    #[inline]
    pub fn convert(&self, term: Term, values: Values) -> Values {
        match term.is_subtracted {
            true => values.reverse_bits() >> self.digits.leading_zeros(),
            false => values & self.digits,
        }
    }

    /// Where each digit can go, once these are given.
    pub fn places(&self, givens: impl Iterator<Item = (usize, usize)>) -> [Bitboard<W>; 16] {
        let (mut own, mut seen) = ([Bitboard::EMPTY; 16], [Bitboard::EMPTY; 16]);
        let mut blanks = self.cells;
        for (cell, digit) in givens {
            own[digit].insert(cell);
            seen[digit] |= self.peers[cell];
            blanks.remove(cell);
        }
        ones(self.digits).for_each(|digit| {
            own[digit] = (own[digit] | blanks) - seen[digit] - self.barred[digit]
        });
        own
    }
}
