//! The slips that people make in copying a puzzle, each as the edit that mends it.

use itertools::{chain, iproduct};

use crate::grid::{Cell, CellSet, Digit, Size, SizedGrid};

/// What a key puts in a cell: a digit or a blank.
pub type Keystroke = Option<Digit>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Slip {
    /// A given that is wrong, missing or one too many.
    WrongKey { cell: Cell, typed: Keystroke, meant: Keystroke },
    /// A given in another cell than its own.
    Misplaced { digit: Digit, from: Cell, to: Cell },
    /// Two neighbouring givens in each other's cells.
    Swapped { cells: [Cell; 2], digits: [Digit; 2] },
    /// The key for `cell` was left out, so all later ones landed a cell early.
    Skipped { cell: Cell, meant: Keystroke },
    /// The key in `cell` was one too many, so all later ones landed a cell late and the key for
    /// `lost_cell` found no room: the last one if the typing stopped at the end of the grid, the
    /// last but one if the final key overwrote it.
    Doubled { cell: Cell, typed: Keystroke, lost_cell: Cell, lost: Keystroke },
}

impl Slip {
    /// Every slip that could have ended in `typed`.
    pub fn all(typed: &SizedGrid) -> impl Iterator<Item = Self> {
        let (size, cells) = (typed.size(), typed.size().in_reading_order());
        let keys = move || chain!([None], size.digits().iter().map(Some));
        let [last, last_but_one] = [1, 2].map(|back| Cell::at(size.side() - 1, size.side() - back));
        let wrong_keys = iproduct!(cells.clone(), keys())
            .filter(|&(cell, meant)| typed[cell] != meant)
            .map(|(cell, meant)| Self::WrongKey { cell, typed: typed[cell], meant });
        let between_neighbours = typed.digits().flat_map(move |(from, digit)| {
            neighbours(from, size).iter().filter_map(move |to| match typed[to] {
                None => Some(Self::Misplaced { digit, from, to }),
                Some(other) => (from < to)
                    .then_some(Self::Swapped { cells: [from, to], digits: [digit, other] }),
            })
        });
        // With a key too few, the typing never reaches the last cell.
        let skipped = iproduct!(cells.clone().filter(move |_| typed[last].is_none()), keys())
            .map(|(cell, meant)| Self::Skipped { cell, meant });
        let surplus = cells.filter(|&cell| typed[cell].is_none() || repeats(typed, cell));
        let doubled = iproduct!(surplus, [last, last_but_one], keys())
            .filter(move |&(cell, lost_cell, _)| size.place_of(cell) <= size.place_of(lost_cell))
            .map(|(cell, lost_cell, lost)| Self::Doubled {
                cell,
                typed: typed[cell],
                lost_cell,
                lost,
            });
        chain!(wrong_keys, between_neighbours, skipped, doubled)
    }

    /// The puzzle that was meant, if this was the slip.
    pub fn mend(self, typed: &SizedGrid) -> SizedGrid {
        match self {
            Self::WrongKey { cell, meant, .. } => typed.with(cell, meant),
            Self::Misplaced { digit, from, to } => typed.with(from, None).with(to, Some(digit)),
            Self::Swapped { cells: [a, b], .. } => typed.with(a, typed[b]).with(b, typed[a]),
            Self::Skipped { cell, meant } => {
                typed.pushed_on(cell).map_or(*typed, |pushed| pushed.with(cell, meant))
            }
            Self::Doubled { cell, lost_cell, lost, .. } => {
                let last = typed.size().opposite(Cell::at(0, 0));
                typed.pulled_back(cell).with(last, typed[last]).with(lost_cell, lost)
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

    /// The key that only the paper can tell, where there may be several that mend it.
    pub fn open_key(&mut self) -> Option<&mut Keystroke> {
        match self {
            Self::WrongKey { meant, .. } | Self::Skipped { meant, .. } => Some(meant),
            Self::Doubled { lost, .. } => Some(lost),
            Self::Misplaced { .. } | Self::Swapped { .. } => None,
        }
    }

    pub fn choice(mut self) -> String {
        self.open_key().map_or(String::new(), |key| key.map_or("Blank".into(), |it| it.to_string()))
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
                // The last cell is on the diagonal, and the last but one is not.
                match (lost_cell.row() == lost_cell.column(), lost) {
                    (true, None) => pull,
                    (true, Some(digit)) => format!("{pull}, then end with {digit}"),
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

pub fn name(key: Keystroke) -> String {
    key.map_or("blank".to_owned(), |digit| digit.to_string())
}

/// The cell so many places on in the order of typing.
fn onward(cell: Cell, by: isize, size: Size) -> Option<Cell> {
    size.nth_cell(size.place_of(cell).checked_add_signed(by)?)
}

/// Whether the cell holds the same key as the one before it.
pub fn repeats(typed: &SizedGrid, cell: Cell) -> bool {
    onward(cell, -1, typed.size()).is_some_and(|previous| typed[previous] == typed[cell])
}

/// The cells that touch this one on the board, or come next to it in typing.
fn neighbours(cell: Cell, size: Size) -> CellSet {
    let around =
        iproduct!(-1..=1, -1..=1).filter_map(|(down, right)| size.offset(cell, down, right));
    chain!(around, onward(cell, -1, size), onward(cell, 1, size)).collect::<CellSet>() - cell
}
