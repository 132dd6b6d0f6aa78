//! Why a sum keeps digits out of one cell: by the least and the most that the other cells can
//! make, and else by what they lack.

use itertools::Itertools;

use super::totals::makes;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::CandidateSet;
use crate::logic::explain::words::{Words, capital, list};
use crate::logic::sums::Equation;

pub struct Objections {
    pub sentences: Vec<String>,
    /// Whether the least and the most account for every victim.
    pub are_all_bounds: bool,
}

pub fn objections(words: &Words, equation: &Equation, victims: &CandidateSet) -> Objections {
    let mut all = Objections { sentences: Vec::new(), are_all_bounds: true };
    for cell in victims.cells().in_reading_order() {
        let (subject, mut digits) = (Subject::new(words, equation, cell), victims.digits_at(cell));
        for is_upper in [true, false] {
            let (sentence, beyond) = subject.bound(is_upper);
            all.sentences.extend(digits.intersects(beyond).then_some(sentence));
            digits -= beyond;
        }
        all.are_all_bounds &= digits.is_empty();
        all.sentences.extend(subject.lacks(digits));
    }
    all.sentences = all.sentences.into_iter().unique().map(capital).collect();
    all
}

/// An equation as one cell sees it: its digit is `total`, less `beside`, plus `opposite`.
struct Subject<'a> {
    words: &'a Words<'a>,
    equation: &'a Equation,
    cell: Cell,
    total: i16,
    beside: CellSet,
    opposite: CellSet,
}

impl<'a> Subject<'a> {
    fn new(words: &'a Words<'a>, equation: &'a Equation, cell: Cell) -> Self {
        let Equation { plus, minus, total, .. } = *equation;
        let (total, own, opposite) =
            if plus.contains(cell) { (total, plus, minus) } else { (-total, minus, plus) };
        Self { words, equation, cell, total, beside: own - cell, opposite }
    }

    /// "B and C total at least 9, so A is at most 4", and the digits that this rules out.
    fn bound(&self, is_upper: bool) -> (String, DigitSet) {
        let (words, board) = (self.words, self.words.board);
        let at = |is_most| if is_most { "at most" } else { "at least" };
        let (mut limit, mut premises) = (self.total, Vec::new());
        for (cells, sign, is_most) in [(self.beside, -1, !is_upper), (self.opposite, 1, is_upper)] {
            if cells.is_empty() {
                continue;
            }
            let range = self.equation.range_of(board, cells);
            let extreme = if is_most { *range.end() } else { *range.start() };
            limit += sign * extreme;
            let named = words.cells(cells, "and");
            premises.push(format!("{named} {} {} {extreme}", makes(cells), at(is_most)));
        }
        let beyond = board.geometry().size().digits_where(|digit| match is_upper {
            true => i16::from(digit) > limit,
            false => i16::from(digit) < limit,
        });
        let (premises, name) = (premises.join(", and "), words.cell(self.cell));
        (format!("{premises}, so {name} is {} {limit}.", at(is_upper)), beyond)
    }

    /// Against digits that are neither too large nor too small.
    fn lacks(&self, mut digits: DigitSet) -> Vec<String> {
        let (words, board, name) = (self.words, self.words.board, self.words.cell(self.cell));
        let rest = self.beside | self.opposite;
        let Some(other) = rest.single() else {
            let (digits, rest) = (list(digits, "or"), words.cells(rest, "and"));
            let sentence = format!("with {digits} in {name}, {rest} cannot make it work.");
            return (!digits.is_empty()).then_some(sentence).into_iter().collect();
        };
        let partner = |digit: Digit| {
            let gap = self.total - i16::from(digit.get());
            board.geometry().size().digit(gap.unsigned_abs().into())
        };
        let mut sentences = Vec::new();
        let is_twin = |&it: &Digit| partner(it) == Some(it) && board.digits(other).contains(it);
        if let Some(twin) = digits.iter().find(is_twin) {
            sentences.push(format!("they cannot both be {twin}."));
            digits -= twin;
        }
        if !digits.is_empty() {
            sentences.push(format!(
                "{} cannot be {}, so {name} cannot be {}.",
                words.cell(other),
                list(digits.iter().filter_map(partner), "or"),
                list(digits, "or")
            ));
        }
        sentences
    }
}
