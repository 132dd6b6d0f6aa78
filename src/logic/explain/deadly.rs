//! The wording of unique rectangles, unique loops and the BUG.

use super::words::{self, Words, list, number};
use super::{Explanation, Role};
use crate::grid::{Cell, House, HouseSet};
use crate::logic::Technique;
use crate::logic::patterns::{Escape, Subset, Uniqueness};

impl Explanation {
    pub(super) fn deadly(&mut self, words: &Words, deadly: &Uniqueness) {
        let Uniqueness { cells, extras, escape } = *deadly;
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
                list(
                    extras.iter().map(|it| format!("{} in {}", it.digit, words.cell(it.cell))),
                    "and"
                )
            )
        } else {
            let pair = list(words.board.digits_in(cells) - extras.digits(), "and");
            let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
            self.look_at(
                cells,
                format!("Look for a {shape} of cells that allow little more than {pair}."),
            );
            self.cells = cells;
            self.highlight(words.board.in_cells(cells), Role::Pattern);
            format!(
                "If {} held only {pair}, those digits could swap places and give a second \
                 solution. This puzzle has only one",
                match cells.len() {
                    4 => corners(words, deadly),
                    _ => words.the_cells(None, cells),
                }
            )
        };
        if let Escape::Naked(subset) | Escape::Hidden(subset) = escape {
            self.houses = subset.house.into();
            self.cells |= subset.cells;
            self.highlight(words.board.among(subset.cells, subset.digits), Role::Pattern);
        } else if let Escape::Locked(house, _) = escape {
            self.houses = house.into();
        }
        if let Escape::Hidden(Subset { house, .. }) | Escape::Locked(house, _) = escape {
            self.relies_on |= words.cells_in(house) & words.board.open();
        }
        let way_out = way_out(words, deadly);
        self.text = match self.placement {
            Some(_) => format!("{danger}, so {way_out}."),
            None => format!("{danger}, so {way_out}: {}.", self.crossing_out(words)),
        };
    }
}

/// "the four cells where rows 1 and 2 cross columns 3 and 7".
fn corners(words: &Words, deadly: &Uniqueness) -> String {
    if words.has_letters() {
        return words.cells(deadly.cells, "and");
    }
    let lines =
        |line: fn(Cell) -> House| words.houses(deadly.cells.iter().map(line).collect::<HouseSet>());
    let (rows, columns) =
        (lines(|it| House::row(it.row())), lines(|it| House::column(it.column())));
    format!("the four cells where {rows} cross {columns}")
}

fn way_out(words: &Words, Uniqueness { extras, escape, .. }: &Uniqueness) -> String {
    let (exits, digits) = (words.cells(extras.cells(), "or"), list(extras.digits(), "or"));
    let must = match extras.cells().single() {
        Some(_) => format!("{exits} must be {digits}"),
        None => {
            format!("there must be {} in {exits}", list(extras.digits().iter().map(words::a), "or"))
        }
    };
    let shares = words.shares();
    match *escape {
        Escape::OneCell => must,
        Escape::OneDigit => {
            format!("{must}. Any cell that {shares} each of those cannot be {digits}")
        }
        Escape::Naked(Subset { house, cells, digits }) => format!(
            "{must}. Together with {}, that uses up {} in {}",
            words.cells(cells, "and"),
            list(digits, "and"),
            words.houses(house)
        ),
        Escape::Hidden(Subset { house, cells, digits }) => format!(
            "{must}. Then those two cells take at most one of {}, and the only other room for \
             these {} digits in {} is {}. Nothing else can go there",
            list(digits, "and"),
            number(digits.len()),
            words.houses(house),
            words.cells_of(house, cells, "and")
        ),
        Escape::Locked(house, digit) => format!(
            "{must}. The other of those two cells must be {digit}, which has no other place in {}",
            words.houses(house)
        ),
    }
}
