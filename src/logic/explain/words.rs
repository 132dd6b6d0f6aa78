//! Lists of digits, cells and houses, as a person would say them.

use itertools::Itertools;

use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};
use crate::logic::{Candidate, CandidateSet};

/// How two cells that cannot hold the same digit are related.
pub const SHARES: &str = "shares a row, column or box with";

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
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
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

pub fn kind(house: House) -> &'static str {
    match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Diagonal => "diagonal",
        HouseKind::Window => "window",
    }
}

/// "rows 1 and 3 and column 1". No comma follows a row, or it would read as a cell.
pub fn houses(houses: HouseSet) -> String {
    let mut parts = Vec::new();
    for (noun, alike) in &houses.iter().chunk_by(|&house| kind(house)) {
        match noun {
            "box" => parts.push(list(alike, "and")),
            _ => parts.push(numbered(noun, alike.map(House::number), "and")),
        }
    }
    match parts.as_slice() {
        [rows, columns, boxes] => format!("{rows} and {columns}, and {boxes}"),
        _ => parts.join(" and "),
    }
}

/// "in the centre box, 7", but "in row 2, the digit 7", so that the numbers do not run together.
pub fn digits_in(place: HouseSet, digits: DigitSet) -> String {
    let ends_in_number = place.iter().all(|house| house.kind() != HouseKind::Box);
    let noun = match digits.len() {
        _ if !ends_in_number => "",
        1 => "the digit ",
        _ => "the digits ",
    };
    format!("in {}, {noun}{}", houses(place), list(digits, "and"))
}

/// "row 2, columns 3 and 5", by rows or by columns, whichever is shorter.
pub fn cells(cells: CellSet, joint: &str) -> String {
    let by = |line: fn(usize) -> House, across: &str, place: fn(Cell) -> usize| -> Vec<String> {
        let part = |house: House| {
            let inside = cells & house.cells();
            let places = numbered(across, inside.iter().map(place), joint);
            (!inside.is_empty()).then(|| match inside.single() {
                Some(cell) => cell.in_words(),
                None => format!("{house}, {places}"),
            })
        };
        (0..9).map(line).filter_map(part).collect()
    };
    let (rows, columns) =
        (by(House::row, "column", Cell::column), by(House::column, "row", Cell::row));
    list(if columns.len() < rows.len() { columns } else { rows }, joint)
}

/// Cells of a house that has just been named: a line needs only "columns 3 and 5".
pub fn cells_of(house: House, inside: CellSet, joint: &str) -> String {
    match house.kind() {
        HouseKind::Row => numbered("column", inside.iter().map(Cell::column), joint),
        HouseKind::Column => numbered("row", inside.iter().map(Cell::row), joint),
        _ => cells(inside, joint),
    }
}

/// "3 and 5 in row 2, column 3", with digits that share their cells said together.
pub fn candidates(set: &CandidateSet) -> String {
    let places = set.digits().iter().map(|digit| set[digit]).unique();
    let part = |place: CellSet| {
        let digits: DigitSet = set.digits().iter().filter(|&digit| set[digit] == place).collect();
        format!("{} in {}", list(digits, "and"), cells(place, "and"))
    };
    list(places.map(part), "and")
}

/// "row 2, column 3 is 7", or "is not 7".
pub fn statement(Candidate { cell, digit }: Candidate, is_true: bool) -> String {
    format!("{} is {}{digit}", cell.in_words(), if is_true { "" } else { "not " })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(places: &[(usize, usize)]) -> CellSet {
        places.iter().filter_map(|&(row, column)| Cell::new(row - 1, column - 1)).collect()
    }

    #[test]
    fn cells_are_grouped_by_the_line_they_share() {
        assert_eq!(cells(at(&[(2, 3), (2, 5)]), "and"), "row 2, columns 3 and 5");
        assert_eq!(cells(at(&[(2, 3), (7, 3)]), "or"), "column 3, row 2 or 7");
        assert_eq!(cells(at(&[(1, 2), (4, 5)]), "and"), "row 1, column 2 and row 4, column 5");
        assert_eq!(
            cells(at(&[(1, 2), (4, 5), (6, 7)]), "and"),
            "row 1, column 2; row 4, column 5; and row 6, column 7"
        );
    }
}
