//! A table of cases as bit sets, in the manner of the Compact-Table algorithm.

use super::bitboard::{Bitboard, Values};
use crate::rules::Table;

pub struct CompactTable<const W: usize> {
    pub cells: Vec<u8>,
    pub area: Bitboard<W>,
    /// The digits that any case needs.
    pub needed: Values,
    pub blocks: Vec<Block>,
}

/// Up to 64 cases, a bit each.
pub struct Block {
    pub all: u64,
    /// For each of the table's cells and each digit, the cases that allow it there.
    pub allowing: Vec<[u64; 16]>,
    /// For each digit, the cases that need it somewhere.
    pub needing: [u64; 16],
}

impl<const W: usize> CompactTable<W> {
    pub fn new(table: &Table) -> Self {
        let cells: Vec<u8> = table.cells.iter().map(|cell| cell.index() as u8).collect();
        let (mut needed, mut blocks) = (0, Vec::new());
        for (number, case) in table.cases().enumerate() {
            if number % 64 == 0 {
                blocks.push(Block {
                    all: 0,
                    allowing: vec![[0; 16]; cells.len()],
                    needing: [0; 16],
                });
            }
            let (block, bit): (&mut Block, _) = (&mut blocks[number / 64], 1 << (number % 64));
            block.all |= bit;
            for (allowing, digits) in block.allowing.iter_mut().zip(case.allows) {
                digits.iter().for_each(|digit| allowing[digit] |= bit);
            }
            case.needs.iter().for_each(|digit| block.needing[digit] |= bit);
            needed |= Values::from(case.needs.bits());
        }
        let area = table.cells.iter().copied().collect::<crate::grid::CellSet>().into();
        Self { cells, area, needed, blocks }
    }
}
