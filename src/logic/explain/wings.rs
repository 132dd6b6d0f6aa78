//! The wording of wings and aligned exclusion.

use itertools::Itertools;

use super::words::{Words, capital, list, number};
use super::{Arrow, Explanation, Line, Role};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Candidate;
use crate::logic::patterns::{Aligned, Wing};

impl Explanation {
    pub(super) fn wing(&mut self, words: &Words, wing: &Wing) {
        self.cells = wing.body | wing.tip;
        let shared = words.board.digits(wing.tip) - wing.linked;
        self.highlight(words.board.among(self.cells, shared), Role::Key);
        self.highlight(words.board.in_cells(self.cells), Role::Pattern);
        match wing.pivot(words.board) {
            Some(pivot) => self.small_wing(words, pivot, shared),
            None => self.large_wing(words, wing, shared),
        }
    }

    fn small_wing(&mut self, words: &Words, pivot: Cell, shared: DigitSet) {
        let look = format!("Look at {}: what would each force?", words.cell_and_digits(pivot));
        self.look_at(pivot.into(), look);
        let (tips, shares, name) = (self.cells - pivot, words.shares(), capital(words.cell(pivot)));
        for cell in tips {
            let digits = words.board.digits(cell);
            for (cause, forced) in (digits - shared).iter().zip(shared) {
                let [from, lost, left] = [(pivot, cause), (cell, cause), (cell, forced)]
                    .map(|(cell, digit)| Candidate { cell, digit });
                self.lines.push(Line {
                    text: format!(
                        "If {}, then {} can only be {forced}.",
                        words.statement(from, true),
                        words.cell(cell)
                    ),
                    arrows: vec![
                        Arrow { from, to: lost, makes_true: false },
                        Arrow { from: lost, to: left, makes_true: true },
                    ],
                });
            }
        }
        if let Some(digit) = (words.board.digits(pivot) & shared).single() {
            self.lines.push(holding_it(words, Candidate::new(pivot, digit)));
        }
        let (digit, places) = (list(shared, "or"), words.cells(tips, "or"));
        let (outcome, all) = match words.board.digits(pivot).contains(shared) {
            true => (
                format!("Unless it is {digit} itself, it forces {digit} into {places}"),
                "all three of these cells",
            ),
            false => (format!("Either way, it forces {digit} into {places}"), "both of those"),
        };
        self.text = format!(
            "{name} is {}. {outcome}. Any cell that {shares} {all} cannot be {digit}, so {}.",
            list(words.board.digits(pivot), "or"),
            self.crossing_out(words)
        );
    }

    fn large_wing(&mut self, words: &Words, wing: &Wing, shared: DigitSet) {
        let (house, size, digits) = (wing.house, wing.body.len(), words.board.digits_in(wing.body));
        let (cells, count, name) = (number(size), number(size + 1), words.houses(house));
        let look = format!(
            "Look at {}, and at {cells} cells of {name} with only {count} digits between them.",
            wing.tip.in_words()
        );
        self.look_at(words.cells_in(house) | wing.tip, look);
        self.houses = house.into();
        let (body, shares) = (words.the_cells(Some(house), wing.body), words.shares());
        let (tip, pair) = (capital(words.cell(wing.tip)), list(words.board.digits(wing.tip), "or"));
        for digit in wing.linked {
            let from = Candidate::new(wing.tip, digit);
            let text = format!(
                "If {}, then those {cells} cells cannot be {digit}, so they must be {}.",
                words.statement(from, true),
                list(digits - digit, "and"),
            );
            let lost = words.board.among(wing.body, digit).iter();
            let arrows = lost.map(|to| Arrow { from, to, makes_true: false }).collect();
            self.lines.push(Line { text, arrows });
        }
        let argument = match shared.single() {
            Some(digit) => {
                self.lines.push(holding_it(words, Candidate::new(wing.tip, digit)));
                format!(
                    "Either way, one of these {count} cells is {digit}. Any cell that {shares} \
                     every possible {digit} among them cannot be {digit}"
                )
            }
            None => format!(
                "Either way, these {count} cells hold all {count} digits. Any cell that {shares} \
                 all of a digit's places among them cannot have that digit"
            ),
        };
        self.text = format!(
            "In {name}, {body} can only be {}: just one digit to spare. {tip} is \
             {pair}. {argument}: {}.",
            list(digits, "or"),
            self.crossing_out(words)
        );
    }

    pub(super) fn aligned(&mut self, words: &Words, aligned: &Aligned) {
        let cells = words.cells(aligned.cells, "and");
        let places = words.plain().cells(aligned.cells, "and");
        self.look_at(aligned.cells, format!("Look at the ways to fill {places} together."));
        self.cells = aligned.cells;
        self.highlight(words.board.in_cells(aligned.cells), Role::Pattern);
        let mut emptied = CellSet::EMPTY;
        for victim in self.eliminations.iter() {
            let options = |cell| words.board.in_cells(cell).iter().collect_vec();
            let others = (aligned.cells - victim.cell).iter().map(options);
            for mut filling in others.multi_cartesian_product() {
                filling.insert(0, victim);
                let clashes = filling
                    .iter()
                    .cartesian_product(&filling)
                    .any(|(a, b)| words.board.excludes(*a, *b));
                let taken: DigitSet = filling.iter().map(|placed| placed.digit).collect();
                let is_emptied = |&witness: &Cell| taken.contains(words.board.digits(witness));
                if let Some(witness) =
                    aligned.witnesses.iter().find(is_emptied).filter(|_| !clashes)
                {
                    emptied |= witness;
                    self.lines.push(emptying(words, &filling, witness));
                }
            }
        }
        self.highlight(words.board.in_cells(emptied), Role::Key);
        let trials =
            list(self.eliminations.iter().map(|victim| words.statement(victim, true)), "or");
        self.text = format!(
            "Try filling {cells} together. If {trials}, every way to do it repeats a digit or \
             leaves another cell with none. So {}.",
            self.crossing_out(words)
        );
    }
}

/// The case of a wing in which nothing has to be forced.
fn holding_it(words: &Words, held: Candidate) -> Line {
    let (case, digit) = (words.statement(held, true), held.digit);
    Line { text: format!("If {case}, then it holds the {digit} itself."), arrows: Vec::new() }
}

fn emptying(words: &Words, filling: &[Candidate], witness: Cell) -> Line {
    let causes = list(filling.iter().map(|&placed| words.statement(placed, true)), "and");
    let arrow = |&from: &Candidate| Arrow {
        from,
        to: Candidate::new(witness, from.digit),
        makes_true: false,
    };
    let blocking =
        filling.iter().filter(|placed| words.board.digits(witness).contains(placed.digit));
    Line {
        text: format!("If {causes}, then {} has no digit left.", words.cell(witness)),
        arrows: blocking.map(arrow).collect(),
    }
}
