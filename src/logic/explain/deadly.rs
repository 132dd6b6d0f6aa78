//! The wording of unique rectangles, unique loops and the BUG.

use super::words::{self, SHARES, list, number};
use super::{Explanation, Role};
use crate::grid::DigitSet;
use crate::logic::patterns::{Deadly, Escape, Subset};
use crate::logic::{Candidates, Technique};

impl Explanation {
    pub(super) fn deadly(&mut self, board: &Candidates, deadly: &Deadly) {
        let Deadly { cells, extras, escape } = *deadly;
        self.highlight(extras, Role::Key);
        let danger = if self.technique == Technique::Bug {
            let look =
                "Nearly every empty cell has just two possible digits. Look at those with more.";
            self.look_at(extras.cells(), look.to_owned());
            self.cells = extras.cells();
            self.relies_on |= cells;
            format!(
                "Without {}, every empty cell would have two possible digits, each with two places \
                 in its row, column and box. That always gives two solutions or none, and this \
                 puzzle has one",
                words::candidates(&extras)
            )
        } else {
            let pair = list(board.digits_in(cells) - extras.digits(), "and");
            let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
            self.look_at(
                cells,
                format!("Look for a {shape} of cells that allow little more than {pair}."),
            );
            self.cells = cells;
            self.highlight(board.among(cells, DigitSet::ALL), Role::Pattern);
            format!(
                "If {} held only {pair}, those digits could swap places and give a second \
                 solution. This puzzle has only one",
                match cells.len() {
                    4 => corners(deadly),
                    _ => format!("the loop of cells in {}", words::cells(cells, "and")),
                }
            )
        };
        if let Escape::Naked(subset) | Escape::Hidden(subset) = escape {
            self.houses = subset.house.into();
            self.cells |= subset.cells;
            self.highlight(board.among(subset.cells, subset.digits), Role::Pattern);
        } else if let Escape::Locked(house, _) = escape {
            self.houses = house.into();
        }
        if let Escape::Hidden(Subset { house, .. }) | Escape::Locked(house, _) = escape {
            self.relies_on |= house.cells() & board.open();
        }
        self.text = format!("{danger}, so {}: {}.", way_out(deadly), self.crossing_out());
    }
}

/// "the four cells where rows 1 and 2 cross columns 3 and 7".
fn corners(deadly: &Deadly) -> String {
    let lines =
        |kind: usize| words::houses(deadly.cells.iter().map(|cell| cell.houses()[kind]).collect());
    format!("the four cells where {} cross {}", lines(0), lines(1))
}

fn way_out(Deadly { extras, escape, .. }: &Deadly) -> String {
    let (exits, digits) = (words::cells(extras.cells(), "or"), list(extras.digits(), "or"));
    let must = match extras.cells().single() {
        Some(_) => format!("{exits} must be {digits}"),
        None => {
            format!("there must be {} in {exits}", list(extras.digits().iter().map(words::a), "or"))
        }
    };
    match *escape {
        Escape::OneCell => must,
        Escape::OneDigit => {
            format!("{must}. A cell that {SHARES} each of those cannot be {digits}")
        }
        Escape::Naked(Subset { house, cells, digits }) => format!(
            "{must}. Together with {}, that uses up {} in {house}",
            words::cells(cells, "and"),
            list(digits, "and")
        ),
        Escape::Hidden(Subset { house, cells, digits }) => format!(
            "{must}. Then those two cells take at most one of {}, and the only other room for \
             these {} digits in {house} is {}. Nothing else can go there",
            list(digits, "and"),
            number(digits.len()),
            words::cells_of(house, cells, "and")
        ),
        Escape::Locked(house, digit) => format!(
            "{must}. The other of those two cells must be {digit}, which has no other place in {house}"
        ),
    }
}
