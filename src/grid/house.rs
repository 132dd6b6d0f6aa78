//! Houses: the groups of cells that hold every digit once. A geometry says which cells each has.

/// A row, a column, a box, or one that a rule adds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct House(u8);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HouseKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Box,
    /// One that a rule adds, if it is straight.
    Diagonal,
    /// One that a rule adds, in any other shape.
    Group,
}

/// The houses of the largest board, with every rule.
pub const MOST_HOUSES: usize = 59;

/// Each house's kind and number. As with cells, those of a 9×9 board come first.
static KINDS: [(HouseKind, u8); MOST_HOUSES] = {
    let mut kinds = [(HouseKind::Row, 0); MOST_HOUSES];
    let mut n = 0;
    while n < 16 {
        kinds[House::row(n).index()] = (HouseKind::Row, n as u8);
        kinds[House::column(n).index()] = (HouseKind::Column, n as u8);
        kinds[House::block(n).index()] = (HouseKind::Box, n as u8);
        kinds[27 + n % 2] = (HouseKind::Diagonal, n as u8 % 2);
        kinds[29 + n % 9] = (HouseKind::Group, n as u8 % 9);
        n += 1;
    }
    kinds
};

impl House {
    pub const fn row(number: usize) -> Self {
        Self::nth_of(0, number)
    }

    pub const fn column(number: usize) -> Self {
        Self::nth_of(1, number)
    }

    /// A box; `box` is a keyword.
    pub const fn block(number: usize) -> Self {
        Self::nth_of(2, number)
    }

    /// Those that a rule can add, to be handed out in turn.
    pub fn extras(kind: HouseKind) -> impl Iterator<Item = Self> {
        (27..38).map(Self).filter(move |house| house.kind() == kind)
    }

    const fn nth_of(kind: usize, number: usize) -> Self {
        assert!(number < 16, "no board has such a house");
        Self::from_index(if number < 9 { kind * 9 + number } else { 38 + kind * 7 + number - 9 })
    }

    pub const fn from_index(index: usize) -> Self {
        assert!(index < MOST_HOUSES, "no board has such a house");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        KINDS[self.index()].0
    }

    /// Which of its kind it is, counted from 0.
    pub const fn number(self) -> usize {
        KINDS[self.index()].1 as usize
    }
}

index_by!(House, 27);
index_by!(House, MOST_HOUSES);
