//! The wording of singles, subsets and fish, with the placed digits that do the blocking.

use itertools::Itertools;

use super::words::{self, Words, capital, list, number};
use super::{Blocker, Explanation, Role};
use crate::grid::{Cell, CellSet, Digit, House, HouseSet};
use crate::logic::patterns::{Fish, Subset};
use crate::logic::step::Pattern;
use crate::logic::{Candidate, Step};

/// "in the top-left box, 7 fits only in row 2".
pub fn fish_premise(words: &Words, Fish { digit, bases, covers }: &Fish) -> String {
    format!("{} fits only in {}", words.digits_in(*bases, *digit), words.houses(*covers))
}

pub fn naked_premise(words: &Words, Subset { house, cells, digits }: &Subset) -> String {
    let cells = words.the_cells(Some(*house), *cells);
    format!("in {}, {cells} can only be {}", words.houses(*house), list(*digits, "or"))
}

pub fn hidden_premise(words: &Words, Subset { house, cells, digits }: &Subset) -> String {
    let cells = words.cells_of(*house, *cells, "and");
    format!("{} fit only in {cells}", words.digits_in(*house, *digits))
}

impl Explanation {
    pub(super) fn last_cell(
        &mut self,
        words: &Words,
        house: House,
        Candidate { cell, digit }: Candidate,
    ) {
        let name = words.houses(house);
        self.look_at(words.cells_in(house), format!("Look at {name}: it is nearly full."));
        (self.houses, self.cells) = (house.into(), cell.into());
        self.text = format!(
            "{} is the last empty cell in {name}, and the only digit missing is {digit}.",
            cell.as_heading()
        );
    }

    pub(super) fn hidden_single(&mut self, words: &Words, house: House, placed: Candidate) {
        let (Candidate { cell, digit }, name) = (placed, words.houses(house));
        self.look_at(
            words.cells_in(house),
            format!("Look at {name}: one digit has only one place left."),
        );
        (self.houses, self.cells) = (house.into(), cell.into());
        let unblocked = self.block(words, digit, words.cells_in(house) - cell);
        let through: HouseSet = self.blockers.iter().map(|blocker| blocker.house).collect();
        let blockers = match through.len() {
            1 => format!("the {digit} in {} blocks", words.houses(through)),
            _ => format!("the {digit}s in {} block", words.houses(through)),
        };
        let (board, mut left, mut reasons) = (words.board, unblocked, Vec::new());
        let twin = |cell| (board.tables().peers(cell) & board.grid().cells_with(digit)).first();
        let twins = unblocked.iter().filter_map(|cell| Some([cell, twin(cell)?])).collect_vec();
        let relation = |pair: &[Cell; 2]| board.geometry().relation(*pair);
        for how in twins.iter().map(relation).unique() {
            let alike = twins.iter().filter(|pair| relation(pair) == how);
            let cells: CellSet = alike.clone().map(|pair| pair[0]).collect();
            self.cells |= alike.map(|pair| pair[1]).collect::<CellSet>();
            left -= cells;
            let cells = words.cells_of(house, cells, "or");
            reasons.push(format!("{} in {cells} would make two {digit}s {how}", words::a(digit)));
        }
        let cornered = left & board.left_out_of_corners()[digit];
        for (cells, how) in [
            (cornered, "the corner marks leave it out of"),
            (left - cornered, "it is already crossed out in"),
        ] {
            if !cells.is_empty() {
                reasons.push(format!("{how} {}", words.cells_of(house, cells, "and")));
            }
        }
        let reason = match (through.is_empty(), reasons.is_empty()) {
            (true, true) => "every other cell is filled".to_owned(),
            (true, false) => reasons.join("; and "),
            (false, true) => format!("{blockers} the rest"),
            (false, false) => format!("{}, and {blockers} the rest", reasons.join("; ")),
        };
        let subject = capital(words.digits_in(house, digit));
        self.text = format!(
            "{subject} fits only in {}: {reason}.",
            words.plain().cells_of(house, cell.into(), "and")
        );
    }

    pub(super) fn naked_single(&mut self, words: &Words, Candidate { cell, digit }: Candidate) {
        let (board, houses) = (words.board, words.board.geometry().houses_of(cell));
        let near = board.tables().houses_of(cell)[0].0;
        let look = format!("Look at {}: one cell has only one digit left.", words.houses(near));
        self.look_at(words.cells_in(near), look);
        self.cells = cell.into();
        if board.centre_marks(cell) == digit.into() {
            self.relies_on |= cell;
            self.text = format!("{} is down to one mark, so it is {digit}.", cell.as_heading());
            return;
        }
        let (mut others, mut reasons) = (board.other_than(digit), Vec::new());
        for house in houses.iter().sorted_by_key(|house| house.kind() as u8) {
            let held = words.board.grid().digits_in(words.cells_in(house)) & others;
            if !held.is_empty() {
                reasons.push(format!("its {} has {}", words.kind(house), list(held, "and")));
                let holds = |&peer: &Cell| {
                    words.board.grid()[peer].is_some_and(|digit| held.contains(digit))
                };
                let blocker = |peer| Blocker { cell: peer, house, blocks: cell.into() };
                self.blockers.extend(words.cells_in(house).iter().filter(holds).map(blocker));
                self.houses |= house;
                others -= held;
            }
        }
        for (rule, own) in &board.geometry().apart_from(cell).chunk_by(|it| it.0) {
            let is_blocking = |cells: &CellSet| board.grid().digits_in(*cells).intersects(others);
            let cells: CellSet = own.map(|it| it.1).filter(is_blocking).collect();
            let held = board.grid().digits_in(cells) & others;
            if !held.is_empty() {
                reasons.push(format!("{} has {}", rule.kind.peers, list(held, "and")));
                (self.cells, others) = (self.cells | cells, others - held);
            }
        }
        let cornered = board.left_out_of_corners().digits_at(cell) & others;
        if !cornered.is_empty() {
            reasons.push(format!("the corner marks put {} elsewhere", list(cornered, "and")));
            self.relies_on |= cell;
            others -= cornered;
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
        words: &Words,
        first: &Step,
        house: House,
        Candidate { cell, digit }: Candidate,
    ) {
        let opening = first.in_words(&words.plain());
        *self = Self {
            technique: self.technique,
            name: self.name,
            about: self.about,
            placement: self.placement,
            eliminations: self.eliminations,
            ..opening
        };
        self.relies_on -= first.eliminations.cells() - self.cells;
        self.block(words, digit, words.cells_in(house) - cell - first.eliminations[digit]);
        self.houses |= house;
        self.cells |= cell;
        let name = words.houses(house);
        self.text = match &first.pattern {
            Pattern::Fish(fish) => {
                let look = format!(
                    "Look at where {digit} can go in {}.",
                    words.houses(fish.bases | house)
                );
                self.look_at(words.cells_in(fish.bases) | words.cells_in(house), look);
                format!(
                    "{}, so it cannot go anywhere else in {}. That leaves one place for {digit} in \
                     {name}: {}.",
                    capital(fish_premise(words, fish)),
                    words.houses(fish.covers),
                    words.cell(cell),
                )
            }
            Pattern::HiddenSubset(subset) => format!(
                "{}, so those {} cells are taken. That leaves one place for {digit} in the {}: {}.",
                capital(hidden_premise(words, subset)),
                number(subset.cells.len()),
                words.kind(house),
                words.cell(cell),
            ),
            _ => unreachable!("only a fish or a hidden subset uncovers a single"),
        };
    }

    pub(super) fn fish(&mut self, words: &Words, fish: &Fish) {
        let (digit, bases) = (fish.digit, words.houses(fish.bases));
        self.look_at(
            words.cells_in(fish.bases),
            format!("Look at where {digit} can go in {bases}."),
        );
        self.houses = fish.bases | fish.covers;
        self.cells = words.board.places(digit) & words.cells_in(fish.bases);
        self.highlight(words.board.among(self.cells, digit), Role::Pattern);
        self.block(words, digit, words.cells_in(fish.bases) - words.cells_in(fish.covers));
        let [base, cover] =
            [fish.bases, fish.covers].map(|set| set.first().map_or("", |house| words.kind(house)));
        let reason = match fish.bases.len() {
            1 => format!("Wherever it goes there, the rest of that {cover} cannot have it"),
            size => format!(
                "Each of these {base}s needs its own {digit}, so between them they use up the \
                 {digit}s of {} {cover}s",
                words::all(size)
            ),
        };
        self.text = format!(
            "{}. {reason}. So {}.",
            capital(fish_premise(words, fish)),
            self.crossing_out(words)
        );
    }

    pub(super) fn common_peers(&mut self, words: &Words, house: House, digit: Digit) {
        let look = format!("Look at where {digit} can go in {}.", words.houses(house));
        self.look_at(words.cells_in(house), look);
        (self.houses, self.cells) = (house.into(), words.board.places(digit) & self.region);
        self.highlight(words.board.among(self.cells, digit), Role::Pattern);
        self.block(words, digit, self.region - self.cells);
        self.text = format!(
            "{} fits only in {}. Any cell that {} {} of those cannot be {digit}, so {}.",
            capital(words.digits_in(house, digit)),
            words.cells_of(house, self.cells, "or"),
            words.shares(),
            words::all(self.cells.len()),
            self.crossing_out(words)
        );
    }

    pub(super) fn naked_subset(&mut self, words: &Words, subset: &Subset) {
        let (house, size) = (subset.house, number(subset.cells.len()));
        let name = words.houses(house);
        let look =
            format!("Look in {name} for {size} cells that allow only {size} digits between them.");
        self.subset(words, subset, look);
        self.text = format!(
            "{}. These {size} cells use up {} digits, so the rest of the {} cannot have them: {}.",
            capital(naked_premise(words, subset)),
            words::all(subset.cells.len()),
            words.kind(house),
            self.crossing_out(words)
        );
    }

    pub(super) fn hidden_subset(&mut self, words: &Words, subset: &Subset) {
        let (house, size) = (subset.house, number(subset.cells.len()));
        let name = words.houses(house);
        let look = format!("Look in {name} for {size} digits that fit in only {size} cells.");
        self.subset(words, subset, look);
        for digit in subset.digits {
            self.block(words, digit, words.cells_in(house) - subset.cells);
        }
        self.text = format!(
            "{}. They fill those {size} cells, so nothing else can go there: {}.",
            capital(hidden_premise(words, subset)),
            self.crossing_out(words)
        );
    }

    fn subset(&mut self, words: &Words, subset: &Subset, look: String) {
        self.look_at(words.cells_in(subset.house), look);
        (self.houses, self.cells) = (subset.house.into(), subset.cells);
        self.highlight(words.board.among(subset.cells, subset.digits), Role::Pattern);
    }

    /// Adds few placed digits that keep `digit` out of the open ones of `cells`. Returns, and
    /// shows, the cells that none blocks by a house: there another rule or an earlier step does.
    pub(super) fn block(&mut self, words: &Words, digit: Digit, cells: CellSet) -> CellSet {
        let mut left = cells & words.board.open();
        let placed = words.board.grid().cells_with(digit);
        loop {
            let options = placed.iter().flat_map(|cell| {
                let blocker = move |house: House| Blocker {
                    cell,
                    house,
                    blocks: words.cells_in(house) & left,
                };
                words.board.tables().houses_holding(cell.into()).map(blocker)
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
