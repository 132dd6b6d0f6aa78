//! Lists of digits, cells and houses, as a person would say them.

use std::cell::RefCell;

use itertools::Itertools;

use super::Wording;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Size};
use crate::logic::{Candidate, CandidateSet, Candidates};
use crate::rules::Constraint;

/// With no I or O, which pass for 1 and 0. A board above 9×9 has the first seven as digits.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";

/// Past this many cells, the candidates to cross out are easier to see than to read.
const MOST_LISTED: usize = 5;

/// "a", "a and b", "a, b and c". Items with commas of their own are parted by semicolons.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let any_has = |text: &str| items.iter().any(|item| item.contains(text));
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [first, last] if any_has(";") || any_has(",") && any_has(joint) => {
            format!("{first}; {joint} {last}")
        }

        [first, last] => format!("{first} {joint} {last}"),
        [most @ .., last] if any_has(",") => format!("{}; {joint} {last}", most.join("; ")),
        [most @ .., last] => format!("{} {joint} {last}", most.join(", ")),
    }
}

pub fn capital(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A count in words, so that it is not taken for a digit.
pub fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), ToString::to_string)
}

/// "a 7", "an 8".
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if "8AEF".contains(digit.to_char()) { "an" } else { "a" })
}

/// "both", "all three".
pub fn all(count: usize) -> String {
    if count == 2 { "both".to_owned() } else { format!("all {}", number(count)) }
}

/// "rows 1 and 3", from indices.
fn numbered(noun: &str, indices: impl Iterator<Item = usize>, joint: &str) -> String {
    let numbers: Vec<usize> = indices.map(|index| index + 1).collect();
    let plural = if numbers.len() > 1 && joint == "and" { "s" } else { "" };
    format!("{noun}{plural} {}", list(numbers, joint))
}

/// Names the things of one position. A cell gets its letter when it is first named.
pub struct Words<'a> {
    pub board: &'a Candidates,
    letters: &'static [u8],
    lettered: RefCell<Vec<Cell>>,
}

impl<'a> Words<'a> {
    pub fn new(board: &'a Candidates, wording: Wording) -> Self {
        let letters = match wording {
            Wording::Places => &[],
            Wording::Letters if board.geometry().size() > Size::CLASSIC => &LETTERS[7..],
            Wording::Letters => LETTERS,
        };
        Self { board, letters, lettered: RefCell::default() }
    }

    /// For what is said before the letters are drawn.
    pub fn plain(&self) -> Self {
        Self::new(self.board, Wording::Places)
    }

    pub fn into_letters(self) -> Vec<(Cell, char)> {
        self.lettered.take().into_iter().zip(self.letters.iter().map(|&it| it.into())).collect()
    }

    /// The letters of these cells, in order, unless there are too few left to give.
    pub fn letter(&self, cells: CellSet) -> Option<Vec<char>> {
        let mut lettered = self.lettered.borrow_mut();
        let fresh = cells - lettered.iter().copied().collect::<CellSet>();
        if lettered.len() + fresh.len() > self.letters.len() {
            return None;
        }
        lettered.extend(fresh.in_reading_order());
        let ours = lettered.iter().zip(self.letters).filter(|(cell, _)| cells.contains(**cell));
        Some(ours.map(|(_, &letter)| letter.into()).collect())
    }

    pub fn has_letters(&self) -> bool {
        !self.letters.is_empty()
    }

    pub fn cells_in(&self, houses: impl Into<HouseSet>) -> CellSet {
        self.board.tables().cells_of(houses.into())
    }

    pub fn kind(&self, house: House) -> &'static str {
        self.board.geometry().noun(house)
    }

    /// How two cells that cannot hold the same digit are related: "shares a row, column or box with".
    pub fn shares(&self) -> String {
        let geometry = self.board.geometry();
        let kinds = geometry.houses().iter().map(|house| self.kind(house)).unique();
        let apart = geometry.constraints().filter(|it| matches!(it.0, Constraint::Differ(_)));
        let rules = apart.map(|(_, rule)| rule.kind.noun).unique();
        format!("shares a {} with", list(kinds.chain(rules), "or"))
    }

    /// "rows 1 and 3 and column 1". No comma follows a row, or it would read as a cell.
    pub fn houses(&self, houses: impl Into<HouseSet>) -> String {
        let houses = houses.into().iter().sorted_by_key(|it| (it.kind() as u8, it.number()));
        let mut parts = Vec::new();
        for (noun, alike) in &houses.chunk_by(|&house| self.kind(house)) {
            parts.push(match noun {
                "row" | "column" => numbered(noun, alike.map(House::number), "and"),
                _ => list(alike.map(|house| self.board.geometry().name(house)), "and"),
            });
        }
        match parts.split_last() {
            Some((last, most @ [_, _, ..])) => format!("{}, and {last}", most.join(" and ")),
            _ => parts.join(" and "),
        }
    }

    /// "in the centre box, 7", but "in row 2, the digit 7", so that the numbers do not run together.
    pub fn digits_in(&self, place: impl Into<HouseSet>, digits: impl Into<DigitSet>) -> String {
        let (place, digits) = (self.houses(place), digits.into());
        let noun = match digits.len() {
            _ if !place.ends_with(char::is_numeric) => "",
            1 => "the digit ",
            _ => "the digits ",
        };
        format!("in {place}, {noun}{}", list(digits, "and"))
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.cells(cell.into(), "and")
    }

    /// For a nudge, which comes before any candidate is drawn.
    pub fn cell_and_digits(&self, cell: Cell) -> String {
        format!("{}, which can only be {}", cell.in_words(), list(self.board.digits(cell), "or"))
    }

    /// Gives these cells letters in the order in which their rows and columns would be listed.
    pub fn letter_as_listed(&self, cells: CellSet) {
        let lines = |of: fn(Cell) -> usize| cells.iter().map(of).unique().count();
        let by_columns = lines(Cell::column) < lines(Cell::row);
        for cell in cells.in_reading_order().sorted_by_key(|it| by_columns.then(|| it.column())) {
            self.letter(cell.into());
        }
    }

    /// "A and B"; or "row 2, columns 3 and 5", by rows or by columns, whichever is shorter.
    pub fn cells(&self, cells: CellSet, joint: &str) -> String {
        if let Some(letters) = self.letter(cells) {
            return list(letters, joint);
        }
        let by =
            |line: fn(usize) -> House, across: &str, place: fn(Cell) -> usize| -> Vec<String> {
                let part = |house: House| {
                    let inside = cells & self.cells_in(house);
                    let places = numbered(across, inside.in_reading_order().map(place), joint);
                    (!inside.is_empty()).then(|| match inside.single() {
                        Some(cell) => cell.in_words(),
                        None => format!("{}, {places}", self.houses(house)),
                    })
                };
                (0..self.board.geometry().size().side()).map(line).filter_map(part).collect()
            };
        if let Some(cell) = cells.single() {
            return cell.in_words();
        }
        let (rows, columns) =
            (by(House::row, "column", Cell::column), by(House::column, "row", Cell::row));
        list(if columns.len() < rows.len() { columns } else { rows }, joint)
    }

    /// Cells of a house that has just been named: a line needs only "columns 3 and 5".
    pub fn cells_of(&self, house: House, inside: CellSet, joint: &str) -> String {
        match house.kind() {
            _ if self.letter(inside).is_some() => self.cells(inside, joint),
            HouseKind::Row => {
                numbered("column", inside.in_reading_order().map(Cell::column), joint)
            }
            HouseKind::Column => numbered("row", inside.in_reading_order().map(Cell::row), joint),
            _ => self.cells(inside, joint),
        }
    }

    /// The same as the subject of a sentence: "A and B", or "the cells in columns 3 and 5".
    pub fn the_cells(&self, house: Option<House>, cells: CellSet) -> String {
        let named =
            house.map_or_else(|| self.cells(cells, "and"), |it| self.cells_of(it, cells, "and"));
        match self.letter(cells).is_none() && cells.has_several() {
            true => format!("the cells in {named}"),
            false => named,
        }
    }

    /// The candidates that a step crosses out.
    pub fn candidates(&self, set: &CandidateSet) -> String {
        let parts = set.digits().iter().map(|digit| set[digit]).unique().count();
        match self.has_letters() && (set.cells().len() > MOST_LISTED || parts > 3) {
            true => format!("the {} marks that are struck through", number(set.len())),
            false => self.each_candidate(set),
        }
    }

    /// "3 and 5 in row 2, column 3", with digits that share their cells said together.
    pub fn each_candidate(&self, set: &CandidateSet) -> String {
        let places = set.digits().iter().map(|digit| set[digit]).unique();
        let part = |place: CellSet| {
            let digits = set.digits().iter().filter(|&digit| set[digit] == place);
            format!("{} in {}", list(digits, "and"), self.cells(place, "and"))
        };
        match places.map(part).collect_vec().as_slice() {
            [most @ .., last] if self.has_letters() && !most.is_empty() => {
                format!("{}; and {last}", most.join("; "))
            }
            parts => list(parts, "and"),
        }
    }

    /// "row 2, column 3 is 7", or "is not 7".
    pub fn statement(&self, Candidate { cell, digit }: Candidate, is_true: bool) -> String {
        format!("{} is {}{digit}", self.cell(cell), if is_true { "" } else { "not " })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(places: &[(usize, usize)]) -> CellSet {
        places.iter().filter_map(|&(row, column)| Cell::new(row - 1, column - 1)).collect()
    }

    #[test]
    fn cells_are_grouped_by_the_line_they_share() {
        let board = Candidates::new(&crate::grid::Grid::EMPTY.into());
        let cells = |cells, joint| Words::new(&board, Wording::Places).cells(cells, joint);
        assert_eq!(cells(at(&[(2, 3), (2, 5)]), "and"), "row 2, columns 3 and 5");
        assert_eq!(cells(at(&[(2, 3), (7, 3)]), "or"), "column 3, row 2 or 7");
        assert_eq!(cells(at(&[(1, 2), (4, 5)]), "and"), "row 1, column 2 and row 4, column 5");
        assert_eq!(
            cells(at(&[(1, 2), (4, 5), (6, 7)]), "and"),
            "row 1, column 2; row 4, column 5; and row 6, column 7"
        );
    }
}
