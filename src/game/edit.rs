//! Every change that can be made to a board, as a value.

use super::{Board, COLOUR_DIGITS, Marks, NO_MARKS};
use crate::grid::{Cell, CellSet, Digit, DigitSet, SizedGrid};
use crate::rules::Puzzle;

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
    Givens(SizedGrid),
    /// New rules and givens, likewise. What has no place at a smaller size goes.
    Puzzle(Puzzle),
    /// The givens among these cells become the player's digits or, if there are none, the
    /// player's digits become givens.
    SwapKind(CellSet),
    /// The player's digit, which also takes its peers' marks unless it clashes.
    Enter(CellSet, Digit),
    /// Adds the mark to all these cells, or takes it out if they all have it.
    Toggle(Layer, CellSet, Digit),
    /// Takes out the topmost thing that any of these cells has: digits, marks, then colours.
    Erase(CellSet),
    /// Shows a solution in these cells, wherever the player does not have it already.
    Reveal(CellSet, SizedGrid),
    HideSolution,
    /// Sets the centre marks of these cells, and drops the corner marks that those rule out.
    Mark(Vec<(Cell, DigitSet)>),
    /// Marks every candidate in each open cell, keeping what the player has ruled out.
    FillCandidates,
    /// Enters the digit of each open cell that is down to one centre mark.
    FillSingles,
    /// Takes over a position: its digits become the player's, and its candidates the marks.
    Adopt(SizedGrid, Vec<(Cell, DigitSet)>),
    ClearAllButGivens,
    Retitle(String),
}

impl Board {
    /// The board after `edit`.
    pub fn edited(&self, edit: &Edit) -> Self {
        let mut board = self.clone();
        let free = self.givens.blanks();
        match *edit {
            Edit::Givens(givens) => board.set_puzzle(&self.puzzle().with_givens(givens)),
            Edit::Puzzle(ref puzzle) => board.set_puzzle(puzzle),
            Edit::SwapKind(cells) if free.contains(cells) => {
                board = self.edited(&Edit::Givens(self.givens.or(&self.entries.only(cells))));
            }
            Edit::SwapKind(cells) => {
                board = self.edited(&Edit::Givens(self.givens.without(cells)));
                board.entries = self.entries.or(&self.givens.only(cells));
            }
            Edit::Enter(cells, digit) => board.enter(cells & free, digit),
            Edit::Toggle(layer, cells, digit) => board.toggle(layer, cells, digit),
            Edit::Erase(cells) => board.erase(cells),
            Edit::Reveal(cells, solution) => {
                for cell in cells & free {
                    board.revealed[cell] =
                        solution[cell].filter(|_| self.entries[cell] != solution[cell]);
                }
            }
            Edit::HideSolution => board.revealed = SizedGrid::empty(self.size()),
            Edit::Mark(ref marks) => board.mark(marks),
            Edit::FillCandidates => board.fill_candidates(),
            Edit::FillSingles => {
                for cell in self.single_marks() {
                    self.centre_marks[cell].iter().for_each(|it| board.enter(cell.into(), it));
                }
            }
            Edit::Adopt(digits, ref marks) => {
                board = self.edited(&Edit::ClearAllButGivens);
                board.entries = digits.only(free);
                board.mark(marks);
            }
            Edit::ClearAllButGivens => board = self.without_work(),
            Edit::Retitle(ref title) => board.title = title.as_str().into(),
        }
        board.give_marks_back();
        board
    }

    /// The open cells that are down to one centre mark.
    pub fn single_marks(&self) -> CellSet {
        self.open_cells().iter().filter(|&cell| self.centre_marks[cell].len() == 1).collect()
    }

    /// The corner and the centre marks, each with those taken from it.
    fn mark_layers(&mut self) -> impl Iterator<Item = (&mut Marks, &mut Marks)> {
        [&mut self.corner_marks, &mut self.centre_marks].into_iter().zip(&mut self.taken_marks)
    }

    fn set_puzzle(&mut self, puzzle: &Puzzle) {
        if *puzzle == self.puzzle() {
            return;
        }
        let (size, free) = (puzzle.size(), puzzle.givens.blanks());
        let keep = |marks: &mut Marks, cells: CellSet, digits: DigitSet| {
            let before = std::mem::replace(marks, NO_MARKS);
            cells.iter().for_each(|cell| marks[cell] = before[cell] & digits);
        };
        for (marks, taken) in self.mark_layers() {
            keep(marks, free, size.digits());
            keep(taken, free, size.digits());
        }
        keep(&mut self.colours, size.cells(), COLOUR_DIGITS);
        self.entries = self.entries.resized(size).only(free);
        self.revealed = SizedGrid::empty(size);
        (self.geometry, self.givens) = (puzzle.geometry.clone(), puzzle.givens);
    }

    fn enter(&mut self, cells: CellSet, digit: Digit) {
        let changed = cells - self.shown().cells_with(digit);
        for cell in changed {
            self.entries[cell] = Some(digit);
            self.revealed[cell] = None;
        }
        let twins = self.shown().cells_with(digit);
        let peers = changed.iter().map(|cell| self.geometry.peers(cell));
        let peers: CellSet = peers.filter(|peers| !peers.intersects(twins)).collect();
        for (marks, taken) in self.mark_layers() {
            for peer in peers {
                taken[peer] |= marks[peer] & digit;
                marks[peer] -= digit;
            }
        }
    }

    fn give_marks_back(&mut self) {
        let (shown, geometry) = (self.shown(), self.geometry.clone());
        for (marks, taken) in self.mark_layers().filter(|(_, taken)| **taken != NO_MARKS) {
            for cell in geometry.size().cells() {
                marks[cell] |= taken[cell] & geometry.candidates(&shown, cell);
                taken[cell] -= marks[cell];
            }
        }
    }

    fn toggle(&mut self, layer: Layer, cells: CellSet, digit: Digit) {
        let open = cells & self.open_cells();
        let (marks, cells) = match layer {
            Layer::Corner => (&mut self.corner_marks, open),
            Layer::Centre => (&mut self.centre_marks, open),
            Layer::Colour if COLOUR_DIGITS.contains(digit) => (&mut self.colours, cells),
            Layer::Colour => return,
        };
        let all_have_it = cells.iter().all(|cell| marks[cell].contains(digit));
        for cell in cells {
            marks[cell] = if all_have_it { marks[cell] - digit } else { marks[cell] | digit };
        }
    }

    fn erase(&mut self, cells: CellSet) {
        if cells.intersects(self.revealed.or(&self.entries).filled()) {
            self.entries = self.entries.without(cells - self.revealed.filled());
            self.revealed = self.revealed.without(cells);
        } else if cells.iter().any(|cell| !self.marks(cell).is_empty()) {
            for (marks, taken) in self.mark_layers() {
                cells.iter().for_each(|cell| (marks[cell], taken[cell]) = Default::default());
            }
        } else {
            cells.iter().for_each(|cell| self.colours[cell] = DigitSet::EMPTY);
        }
    }

    fn mark(&mut self, marks: &[(Cell, DigitSet)]) {
        for &(cell, digits) in marks {
            self.centre_marks[cell] = digits;
            self.corner_marks[cell] &= digits;
        }
    }

    fn fill_candidates(&mut self) {
        let shown = self.shown();
        let [_, taken] = &mut self.taken_marks;
        for cell in shown.blanks() {
            let possible = self.geometry.candidates(&shown, cell);
            let marks = &mut self.centre_marks[cell];
            if !marks.intersects(possible) {
                let (all, cage) =
                    (self.geometry.size().digits(), self.geometry.rules().cage_of(cell));
                let cage = cage.filter(|cage| cage.sum.is_some());
                *marks = cage.map_or(all, |cage| cage.combinations(all).into_iter().collect());
            }
            // What only the player's digits rule out comes back when those go.
            taken[cell] |= (*marks & self.geometry.candidates(&self.givens, cell)) - possible;
            *marks &= possible;
        }
    }
}

#[cfg(test)]
mod tests;
