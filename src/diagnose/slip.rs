//! The slips that people make in copying a puzzle, each as the edit that mends it.

use itertools::{chain, iproduct};

use crate::grid::{Cell, CellSet, Digit, Grid};

/// What a key puts in a cell: a digit or a blank.
pub type Key = Option<Digit>;

const LAST: Cell = Cell::from_index(80);
const LAST_BUT_ONE: Cell = Cell::from_index(79);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Slip {
    /// A given that is wrong, missing or one too many.
    WrongKey { cell: Cell, typed: Key, meant: Key },
    /// A given in another cell than its own.
    Misplaced { digit: Digit, from: Cell, to: Cell },
    /// Two neighbouring givens in each other's cells.
    Swapped { cells: [Cell; 2], digits: [Digit; 2] },
    /// The key for `cell` was left out, so all later ones landed a cell early.
    Skipped { cell: Cell, meant: Key },
    /// The key in `cell` was one too many, so all later ones landed a cell late and the key for
    /// `lost_cell` found no room: the last one if the typing stopped at the end of the grid, the
    /// last but one if the final key overwrote it.
    Doubled { cell: Cell, typed: Key, lost_cell: Cell, lost: Key },
}

impl Slip {
    /// Every slip that could have ended in `typed`.
    pub fn all(typed: &Grid) -> impl Iterator<Item = Self> {
        let wrong_keys = iproduct!(Cell::all(), keys())
            .filter(|&(cell, meant)| typed[cell] != meant)
            .map(|(cell, meant)| Self::WrongKey { cell, typed: typed[cell], meant });
        let between_neighbours = typed.digits().flat_map(move |(from, digit)| {
            neighbours(from).iter().filter_map(move |to| match typed[to] {
                None => Some(Self::Misplaced { digit, from, to }),
                Some(other) => (from < to)
                    .then_some(Self::Swapped { cells: [from, to], digits: [digit, other] }),
            })
        });
        // Eighty keys never reach the last cell.
        let skipped = iproduct!(Cell::all().filter(|_| typed[LAST].is_none()), keys())
            .map(|(cell, meant)| Self::Skipped { cell, meant });
        let surplus = Cell::all().filter(|&cell| typed[cell].is_none() || repeats(typed, cell));
        let doubled = iproduct!(surplus, [LAST, LAST_BUT_ONE], keys())
            .filter(|&(cell, lost_cell, _)| cell <= lost_cell)
            .map(|(cell, lost_cell, lost)| Self::Doubled {
                cell,
                typed: typed[cell],
                lost_cell,
                lost,
            });
        chain!(wrong_keys, between_neighbours, skipped, doubled)
    }

    /// The puzzle that was meant, if this was the slip.
    pub fn mend(self, typed: &Grid) -> Grid {
        match self {
            Self::WrongKey { cell, meant, .. } => typed.with(cell, meant),
            Self::Misplaced { digit, from, to } => typed.with(from, None).with(to, Some(digit)),
            Self::Swapped { cells: [a, b], .. } => typed.with(a, typed[b]).with(b, typed[a]),
            Self::Skipped { cell, meant } => {
                typed.pushed_on(cell).map_or(*typed, |pushed| pushed.with(cell, meant))
            }
            Self::Doubled { cell, lost_cell, lost, .. } => {
                typed.pulled_back(cell).with(LAST, typed[LAST]).with(lost_cell, lost)
            }
        }
    }

    /// The cell that its wording names first.
    pub fn cell(self) -> Cell {
        match self {
            Self::WrongKey { cell, .. }
            | Self::Misplaced { from: cell, .. }
            | Self::Swapped { cells: [cell, _], .. }
            | Self::Skipped { cell, .. }
            | Self::Doubled { cell, .. } => cell,
        }
    }

    /// Where to look on the paper. For a shift, that is where it starts.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Misplaced { to: other, .. } | Self::Swapped { cells: [_, other], .. } => {
                CellSet::from(self.cell()) | other
            }
            _ => self.cell().into(),
        }
    }

    /// The repair as an instruction: "Row 5, column 3: change 9 to 6".
    pub fn text(self) -> String {
        let advice = match self {
            Self::WrongKey { typed: Some(typed), meant: Some(meant), .. } => {
                format!("change {typed} to {meant}")
            }
            Self::WrongKey { typed: None, meant, .. } => format!("add {}", name(meant)),
            Self::WrongKey { typed, .. } => format!("remove {}", name(typed)),
            Self::Misplaced { digit, to, .. } => format!("move {digit} to {}", to.in_words()),
            Self::Swapped { cells: [_, other], digits: [first, second] } => {
                format!("swap {first} with the {second} in {}", other.in_words())
            }
            Self::Skipped { meant, .. } => {
                format!("insert a skipped {} and push the rest one cell on", name(meant))
            }
            Self::Doubled { typed, lost_cell, lost, .. } => {
                let pull = format!("drop an extra {} and pull the rest one cell back", name(typed));
                match (lost_cell, lost) {
                    (LAST, None) => pull,
                    (LAST, Some(digit)) => format!("{pull}, then end with {digit}"),
                    (_, None) => format!("{pull}, all but the last cell"),
                    (_, Some(digit)) => format!(
                        "{pull}, all but the last cell, then add {digit} in {}",
                        lost_cell.in_words()
                    ),
                }
            }
        };
        format!("{}: {advice}", self.cell().as_heading())
    }
}

pub fn name(key: Key) -> String {
    key.map_or("blank".to_owned(), |digit| digit.to_string())
}

/// Whether the cell holds the same key as the one before it.
pub fn repeats(typed: &Grid, cell: Cell) -> bool {
    cell.previous().is_some_and(|previous| typed[previous] == typed[cell])
}

/// The cells that touch this one on the board, or come next to it in typing.
pub fn neighbours(cell: Cell) -> CellSet {
    let around = iproduct!(-1..=1, -1..=1).filter_map(|(down, right)| cell.offset(down, right));
    chain!(around, cell.previous(), cell.next()).collect::<CellSet>() - cell
}

fn keys() -> impl Iterator<Item = Key> + Clone {
    chain!([None], Digit::all().map(Some))
}
