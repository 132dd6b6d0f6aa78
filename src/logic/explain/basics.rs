//! The wording of singles, subsets and fish, with the placed digits that do the blocking.

use super::words::{self, capital, list, number};
use super::{Blocker, Explanation, Role};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::patterns::{Fish, Subset};
use crate::logic::slots::houses_holding;
use crate::logic::step::Pattern;
use crate::logic::{Candidate, Candidates, Step};

/// "in the top-left box, 7 fits only in row 2".
pub fn fish_premise(Fish { digit, bases, covers }: &Fish) -> String {
    format!("{} fits only in {}", words::digits_in(*bases, (*digit).into()), words::houses(*covers))
}

pub fn naked_premise(Subset { house, cells, digits }: &Subset) -> String {
    let cells = words::cells_of(*house, *cells, "and");
    format!("in {house}, the cells in {cells} can only be {}", list(*digits, "or"))
}

pub fn hidden_premise(Subset { house, cells, digits }: &Subset) -> String {
    let cells = words::cells_of(*house, *cells, "and");
    format!("{} fit only in {cells}", words::digits_in((*house).into(), *digits))
}

impl Explanation {
    pub(super) fn last_cell(&mut self, house: House, Candidate { cell, digit }: Candidate) {
        self.look_at(house.cells(), format!("Look at {house}: it is nearly full."));
        (self.houses, self.cells) = (house.into(), cell.into());
        self.text = format!(
            "{} is the last empty cell in {house}, and the only digit missing is {digit}.",
            cell.as_heading()
        );
    }

    pub(super) fn hidden_single(&mut self, board: &Candidates, house: House, placed: Candidate) {
        let Candidate { cell, digit } = placed;
        self.look_at(house.cells(), format!("Look at {house}: one digit has only one place left."));
        (self.houses, self.cells) = (house.into(), cell.into());
        let unblocked = self.block(board, digit, house.cells() - cell);
        let through: HouseSet = self.blockers.iter().map(|blocker| blocker.house).collect();
        let blockers = match through.len() {
            1 => format!("the {digit} in {} blocks", words::houses(through)),
            _ => format!("the {digit}s in {} block", words::houses(through)),
        };
        let crossed_out =
            || format!("it is already crossed out in {}", words::cells_of(house, unblocked, "and"));
        let reason = match (through.is_empty(), unblocked.is_empty()) {
            (true, true) => "every other cell is filled".to_owned(),
            (true, false) => crossed_out(),
            (false, true) => format!("{blockers} the rest"),
            (false, false) => format!("{}, and {blockers} the rest", crossed_out()),
        };
        let subject = capital(words::digits_in(house.into(), digit.into()));
        self.text = format!(
            "{subject} fits only in {}: {reason}.",
            words::cells_of(house, cell.into(), "and")
        );
    }

    pub(super) fn naked_single(
        &mut self,
        board: &Candidates,
        Candidate { cell, digit }: Candidate,
    ) {
        let [.., block] = cell.houses();
        self.look_at(block.cells(), format!("Look at {block}: one cell has only one digit left."));
        self.cells = cell.into();
        let (mut others, mut reasons) = (!DigitSet::from(digit), Vec::new());
        for house in cell.houses() {
            let held = board.grid().digits_in(house.cells()) & others;
            if !held.is_empty() {
                reasons.push(format!("its {} has {}", words::kind(house), list(held, "and")));
                let holds =
                    |&peer: &Cell| board.grid()[peer].is_some_and(|digit| held.contains(digit));
                let blocker = |peer| Blocker { cell: peer, house, blocks: cell.into() };
                self.blockers.extend(house.cells().iter().filter(holds).map(blocker));
                self.houses |= house;
                others -= held;
            }
        }
        if !others.is_empty() {
            let verb = if others.len() == 1 { "is" } else { "are" };
            reasons.push(format!("{} {verb} already crossed out", list(others, "and")));
            self.relies_on |= cell;
        }
        self.text = format!("{} can only be {digit}: {}.", cell.as_heading(), list(reasons, "and"));
    }

    pub(super) fn uncovered(
        &mut self,
        board: &Candidates,
        first: &Step,
        house: House,
        Candidate { cell, digit }: Candidate,
    ) {
        let opening = first.explain(board);
        *self = Self {
            technique: self.technique,
            placement: self.placement,
            eliminations: self.eliminations,
            ..opening
        };
        self.relies_on -= first.eliminations.cells() - self.cells;
        self.block(board, digit, house.cells() - cell - first.eliminations[digit]);
        self.houses |= house;
        self.cells |= cell;
        let place = cell.in_words();
        self.text = match &first.pattern {
            Pattern::Fish(fish) => {
                let look = format!(
                    "Look at where {digit} can go in {}.",
                    words::houses(fish.bases | house)
                );
                self.look_at(fish.base_cells() | house.cells(), look);
                format!(
                    "{}, so it cannot go anywhere else in {}. That leaves one place for {digit} in \
                     {house}: {place}.",
                    capital(fish_premise(fish)),
                    words::houses(fish.covers),
                )
            }
            Pattern::HiddenSubset(subset) => format!(
                "{}, so those {} cells are taken. That leaves one place for {digit} in the {}: {place}.",
                capital(hidden_premise(subset)),
                number(subset.cells.len()),
                words::kind(house),
            ),
            _ => unreachable!("only a fish or a hidden subset uncovers a single"),
        };
    }

    pub(super) fn fish(&mut self, board: &Candidates, fish: &Fish) {
        let (digit, bases) = (fish.digit, words::houses(fish.bases));
        self.look_at(fish.base_cells(), format!("Look at where {digit} can go in {bases}."));
        self.houses = fish.bases | fish.covers;
        self.cells = board.places(digit) & fish.base_cells();
        self.highlight(board.among(self.cells, digit), Role::Pattern);
        self.block(board, digit, fish.base_cells() - fish.cover_cells());
        let [base, cover] =
            [fish.bases, fish.covers].map(|set| set.first().map_or("", words::kind));
        let reason = match fish.bases.len() {
            1 => format!("Wherever it goes there, the rest of that {cover} cannot have it"),
            size => format!(
                "Each of these {base}s needs its own {digit}, so between them they use up the \
                 {digit}s of {} {cover}s",
                words::all(size)
            ),
        };
        self.text =
            format!("{}. {reason}. So {}.", capital(fish_premise(fish)), self.crossing_out());
    }

    pub(super) fn naked_subset(&mut self, board: &Candidates, subset: &Subset) {
        let (house, size) = (subset.house, number(subset.cells.len()));
        let look =
            format!("Look in {house} for {size} cells that allow only {size} digits between them.");
        self.subset(board, subset, look);
        self.text = format!(
            "{}. These {size} cells use up {} digits, so the rest of the {} cannot have them: {}.",
            capital(naked_premise(subset)),
            words::all(subset.cells.len()),
            words::kind(house),
            self.crossing_out()
        );
    }

    pub(super) fn hidden_subset(&mut self, board: &Candidates, subset: &Subset) {
        let (house, size) = (subset.house, number(subset.cells.len()));
        let look = format!("Look in {house} for {size} digits that fit in only {size} cells.");
        self.subset(board, subset, look);
        for digit in subset.digits {
            self.block(board, digit, house.cells() - subset.cells);
        }
        self.text = format!(
            "{}. They fill those {size} cells, so nothing else can go there: {}.",
            capital(hidden_premise(subset)),
            self.crossing_out()
        );
    }

    fn subset(&mut self, board: &Candidates, subset: &Subset, look: String) {
        self.look_at(subset.house.cells(), look);
        (self.houses, self.cells) = (subset.house.into(), subset.cells);
        self.highlight(board.among(subset.cells, subset.digits), Role::Pattern);
    }

    /// Adds few placed digits that keep `digit` out of the open ones of `cells`. Returns, and
    /// shows, the cells that none blocks, where the digit was crossed out earlier.
    pub(super) fn block(&mut self, board: &Candidates, digit: Digit, cells: CellSet) -> CellSet {
        let mut left = cells & board.open();
        let placed = board.grid().cells_with(digit);
        loop {
            let options = placed.iter().flat_map(|cell| {
                let blocker =
                    move |house: House| Blocker { cell, house, blocks: house.cells() & left };
                houses_holding(cell.into()).map(blocker)
            });
            match options.max_by_key(|blocker| blocker.blocks.len()) {
                Some(best) if !best.blocks.is_empty() => {
                    left -= best.blocks;
                    self.blockers.push(best);
                }
                _ => break,
            }
        }
        self.relies_on |= left;
        left
    }
}
