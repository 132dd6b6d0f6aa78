//! Every change that can be made to a board, as a value.

use super::Board;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};

/// The small things that a player keeps in a cell beside its digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Layer {
    Corner,
    Centre,
    Colour,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Edit {
    /// New givens. They clear the solver's digits and keep the player's.
    Givens(Grid),
    /// The player's digit, which also leaves its peers' marks unless it clashes.
    Enter(CellSet, Digit),
    /// Adds the mark to all these cells, or takes it out if they all have it.
    Toggle(Layer, CellSet, Digit),
    /// Takes out the topmost thing that any of these cells has: digits, marks, then colours.
    Erase(CellSet),
    /// Shows a solution in these cells, wherever the player does not have it already.
    Reveal(CellSet, Grid),
    /// Sets the centre marks of these cells.
    Mark(Vec<(Cell, DigitSet)>),
    /// Marks every candidate in each open cell, keeping what the player has ruled out.
    FillCandidates,
    /// Takes over a position: its digits become the player's, and its candidates the marks.
    Adopt(Grid, Vec<(Cell, DigitSet)>),
    ClearAllButGivens,
    Retitle(String),
}

impl Board {
    /// The board after `edit`.
    pub fn edited(&self, edit: &Edit) -> Self {
        let mut board = self.clone();
        let free = !self.givens.filled();
        match *edit {
            Edit::Givens(givens) => board.set_givens(givens),
            Edit::Enter(cells, digit) => board.enter(cells & free, digit),
            Edit::Toggle(layer, cells, digit) => board.toggle(layer, cells, digit),
            Edit::Erase(cells) => board.erase(cells),
            Edit::Reveal(cells, solution) => {
                for cell in cells & free {
                    board.revealed[cell] =
                        solution[cell].filter(|_| self.entries[cell] != solution[cell]);
                }
            }
            Edit::Mark(ref marks) => board.mark(marks),
            Edit::FillCandidates => board.fill_candidates(),
            Edit::Adopt(digits, ref marks) => {
                board = self.edited(&Edit::ClearAllButGivens);
                board.entries = digits.only(free);
                board.mark(marks);
            }
            Edit::ClearAllButGivens => {
                board = Self { title: board.title, ..Self::new(self.givens) }
            }
            Edit::Retitle(ref title) => board.title.clone_from(title),
        }
        board
    }

    fn set_givens(&mut self, givens: Grid) {
        if givens == self.givens {
            return;
        }
        self.givens = givens;
        self.revealed = Grid::EMPTY;
        for cell in givens.filled() {
            self.entries[cell] = None;
            self.corner_marks[cell] = DigitSet::EMPTY;
            self.centre_marks[cell] = DigitSet::EMPTY;
        }
    }

    fn enter(&mut self, cells: CellSet, digit: Digit) {
        let changed = cells - self.shown().cells_with(digit);
        for cell in changed {
            self.entries[cell] = Some(digit);
            self.revealed[cell] = None;
        }
        let shown = self.shown();
        let fitting = changed.iter().filter(|&cell| shown.candidates(cell).contains(digit));
        for peer in fitting.flat_map(Cell::peers) {
            self.corner_marks[peer] -= digit;
            self.centre_marks[peer] -= digit;
        }
    }

    fn toggle(&mut self, layer: Layer, cells: CellSet, digit: Digit) {
        let open = cells & self.open_cells();
        let (marks, cells) = match layer {
            Layer::Corner => (&mut self.corner_marks, open),
            Layer::Centre => (&mut self.centre_marks, open),
            Layer::Colour => (&mut self.colours, cells),
        };
        let all_have_it = cells.iter().all(|cell| marks[cell].contains(digit));
        for cell in cells {
            marks[cell] = if all_have_it { marks[cell] - digit } else { marks[cell] | digit };
        }
    }

    fn erase(&mut self, cells: CellSet) {
        let marked = |cell: Cell| !(self.corner_marks[cell] | self.centre_marks[cell]).is_empty();
        if cells.intersects(self.revealed.or(&self.entries).filled()) {
            self.entries = self.entries.only(!cells | self.revealed.filled());
            self.revealed = self.revealed.only(!cells);
        } else if cells.iter().any(marked) {
            for cell in cells {
                self.corner_marks[cell] = DigitSet::EMPTY;
                self.centre_marks[cell] = DigitSet::EMPTY;
            }
        } else {
            cells.iter().for_each(|cell| self.colours[cell] = DigitSet::EMPTY);
        }
    }

    fn mark(&mut self, marks: &[(Cell, DigitSet)]) {
        marks.iter().for_each(|&(cell, digits)| self.centre_marks[cell] = digits);
    }

    fn fill_candidates(&mut self) {
        let shown = self.shown();
        for cell in self.open_cells() {
            let possible = shown.candidates(cell);
            let kept = possible & self.centre_marks[cell];
            self.centre_marks[cell] = if kept.is_empty() { possible } else { kept };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::grid;
    use crate::testing::{CLASSIC, cell, digit, digits};

    fn after(edits: &[Edit]) -> Board {
        edits.iter().fold(Board::new(grid(CLASSIC)), |board, edit| board.edited(edit))
    }

    fn enter(row: usize, column: usize, value: u8) -> Edit {
        Edit::Enter(cell(row, column).into(), digit(value))
    }

    fn reveal_all() -> Edit {
        Edit::Reveal(CellSet::ALL, crate::first_solution(&grid(CLASSIC)).unwrap())
    }

    #[test]
    fn play_cannot_change_a_given() {
        let board = after(&[Edit::Enter(CellSet::ALL, digit(1)), Edit::Erase(CellSet::ALL)]);
        assert_eq!(board, after(&[]));
    }

    #[test]
    fn a_new_given_clears_the_solvers_digits_and_keeps_the_players() {
        let givens = grid(CLASSIC).with(cell(1, 1), None);
        let board = after(&[enter(1, 3, 4), reveal_all(), Edit::Givens(givens)]);
        assert_eq!(board.revealed, Grid::EMPTY);
        assert_eq!(board.entries[cell(1, 3)], Some(digit(4)));
    }

    #[test]
    fn a_solution_covers_only_the_entries_that_differ() {
        let board = after(&[enter(1, 3, 4), enter(1, 4, 2), reveal_all()]);
        assert_eq!(board.overruled(), cell(1, 4).into());
        assert_eq!(board.revealed[cell(1, 3)], None);
    }

    #[test]
    fn an_entry_leaves_its_peers_marks_unless_it_clashes() {
        let fits = after(&[Edit::FillCandidates, enter(1, 3, 4)]);
        assert_eq!(fits.centre_marks[cell(2, 2)], digits("27"));
        let clashes = after(&[Edit::FillCandidates, enter(1, 3, 7)]);
        assert_eq!(clashes.centre_marks[cell(2, 2)], digits("247"));
    }

    #[test]
    fn a_mark_goes_to_all_the_cells_before_it_leaves_any() {
        let both = CellSet::from(cell(1, 3)) | cell(1, 4);
        let toggle = |cells| Edit::Toggle(Layer::Corner, cells, digit(2));
        let board = after(&[toggle(cell(1, 3).into()), toggle(both)]);
        assert!(both.iter().all(|cell| board.corner_marks[cell] == digits("2")));
        assert_eq!(board.edited(&toggle(both)), after(&[]));
    }

    #[test]
    fn erasing_takes_the_digit_then_marks_then_colour() {
        let here = cell(1, 3).into();
        let layers = [
            Edit::Toggle(Layer::Colour, here, digit(1)),
            Edit::Toggle(Layer::Centre, here, digit(2)),
            enter(1, 3, 4),
        ];
        let mut board = after(&layers);
        for left in (0..3).rev() {
            board = board.edited(&Edit::Erase(here));
            assert_eq!(board, after(&layers[..left]));
        }
    }

    #[test]
    fn filling_candidates_keeps_what_was_ruled_out() {
        let board = after(&[Edit::Mark(vec![(cell(1, 3), digits("145"))]), Edit::FillCandidates]);
        assert_eq!(board.centre_marks[cell(1, 3)], digits("14"));
    }
}
