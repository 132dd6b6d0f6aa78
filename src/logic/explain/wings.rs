//! The wording of wings and aligned exclusion.

use itertools::Itertools;

use super::words::{self, SHARES, list, number, statement};
use super::{Arrow, Explanation, Line, Role};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::patterns::{Aligned, Wing};
use crate::logic::{Candidate, Candidates};

impl Explanation {
    pub(super) fn wing(&mut self, board: &Candidates, wing: &Wing) {
        self.cells = wing.body | wing.tip;
        let shared = board.digits(wing.tip) - wing.linked;
        self.highlight(board.among(self.cells, shared), Role::Key);
        self.highlight(board.among(self.cells, DigitSet::ALL), Role::Pattern);
        match wing.pivot(board) {
            Some(pivot) => self.small_wing(board, pivot, shared),
            None => self.large_wing(board, wing, shared),
        }
    }

    fn small_wing(&mut self, board: &Candidates, pivot: Cell, shared: DigitSet) {
        let look = format!("Look at {}: what would each of its digits force?", pivot.in_words());
        self.look_at(pivot.into(), look);
        let tips = self.cells - pivot;
        for cell in tips {
            let digits = board.digits(cell);
            for (cause, forced) in (digits - shared).iter().zip(shared) {
                let [from, lost, left] = [(pivot, cause), (cell, cause), (cell, forced)]
                    .map(|(cell, digit)| Candidate { cell, digit });
                self.lines.push(Line {
                    text: format!(
                        "If {}, then {} can only be {forced}.",
                        statement(from, true),
                        cell.in_words()
                    ),
                    arrows: vec![
                        Arrow { from, to: lost, makes_true: false },
                        Arrow { from: lost, to: left, makes_true: true },
                    ],
                });
            }
        }
        let (digit, places) = (list(shared, "or"), words::cells(tips, "or"));
        let (outcome, all) = match board.digits(pivot).contains(shared) {
            true => (
                format!("Unless it is {digit} itself, it forces {digit} into {places}"),
                "all three of these cells",
            ),
            false => (format!("Either way, it forces {digit} into {places}"), "both of those"),
        };
        self.text = format!(
            "{} is {}. {outcome}. A cell that {SHARES} {all} cannot be {digit}, so {}.",
            pivot.as_heading(),
            list(board.digits(pivot), "or"),
            self.crossing_out()
        );
    }

    fn large_wing(&mut self, board: &Candidates, wing: &Wing, shared: DigitSet) {
        let (house, size, digits) = (wing.house, wing.body.len(), board.digits_in(wing.body));
        let (cells, count) = (number(size), number(size + 1));
        let look = format!(
            "Look at {}, and at {cells} cells of {house} with only {count} digits between them.",
            wing.tip.in_words()
        );
        self.look_at(house.cells() | wing.tip, look);
        self.houses = house.into();
        let (tip, pair) = (wing.tip.as_heading(), list(board.digits(wing.tip), "or"));
        let argument = match shared.single() {
            Some(digit) => format!(
                "If it is {linked}, those {cells} cannot be {linked}, so they must be {rest}. \
                 Either way, one of these {count} cells is {digit}. A cell that {SHARES} every \
                 possible {digit} among them cannot be {digit}",
                linked = list(wing.linked, "or"),
                rest = list(digits - wing.linked, "and"),
            ),
            None => format!(
                "Whichever it is, those {cells} cannot have that digit, and so use all the others. \
                 Together these {count} cells hold all {count} digits. A cell that {SHARES} all \
                 of a digit's places among them cannot have that digit"
            ),
        };
        self.text = format!(
            "In {house}, the {cells} cells in {} can only be {}: just one digit to spare. {tip} is \
             {pair}. {argument}: {}.",
            words::cells_of(house, wing.body, "and"),
            list(digits, "or"),
            self.crossing_out()
        );
    }

    pub(super) fn aligned(&mut self, board: &Candidates, aligned: &Aligned) {
        let cells = words::cells(aligned.cells, "and");
        self.look_at(aligned.cells, format!("Look at the ways to fill {cells} together."));
        self.cells = aligned.cells;
        self.highlight(board.among(aligned.cells, DigitSet::ALL), Role::Pattern);
        let mut emptied = CellSet::EMPTY;
        for victim in self.eliminations.iter() {
            let options = |cell| board.among(cell, DigitSet::ALL).iter().collect_vec();
            let others = (aligned.cells - victim.cell).iter().map(options);
            for mut filling in others.multi_cartesian_product() {
                filling.insert(0, victim);
                let clashes =
                    filling.iter().cartesian_product(&filling).any(|(a, b)| a.excludes(*b));
                let taken: DigitSet = filling.iter().map(|placed| placed.digit).collect();
                let is_emptied = |&witness: &Cell| taken.contains(board.digits(witness));
                if let Some(witness) =
                    aligned.witnesses.iter().find(is_emptied).filter(|_| !clashes)
                {
                    emptied |= witness;
                    self.lines.push(emptying(board, &filling, witness));
                }
            }
        }
        self.highlight(board.among(emptied, DigitSet::ALL), Role::Key);
        let trials = list(self.eliminations.iter().map(|victim| statement(victim, true)), "or");
        self.text = format!(
            "Try filling {cells} together. If {trials}, every way to do it repeats a digit or \
             leaves another cell with none. So {}.",
            self.crossing_out()
        );
    }
}

fn emptying(board: &Candidates, filling: &[Candidate], witness: Cell) -> Line {
    let causes = list(filling.iter().map(|&placed| statement(placed, true)), "and");
    let arrow = |&from: &Candidate| Arrow {
        from,
        to: Candidate::new(witness, from.digit),
        makes_true: false,
    };
    let blocking = filling.iter().filter(|placed| board.digits(witness).contains(placed.digit));
    Line {
        text: format!("If {causes}, then {} has no digit left.", witness.in_words()),
        arrows: blocking.map(arrow).collect(),
    }
}
