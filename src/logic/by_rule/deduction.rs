//! What follows from one rule, or from two together.

use arrayvec::ArrayVec;

use super::fillings::{Options, Scope};
use crate::grid::{CellSet, Digit, House};
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Candidates, Step, Technique};
use crate::rules::Rule;

#[derive(Clone, Debug)]
pub struct RuleDeduction {
    /// Among the tables' units.
    pub units: ArrayVec<usize, 2>,
    pub angle: Angle,
}

/// How the units are looked at.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Angle {
    /// With only the digits that are known, they leave a cell one of its candidates.
    Single,
    /// With only the digits that are known, they rule out some candidates.
    Limits,
    /// Some candidates are in no filling.
    Arrangement,
    /// Every filling has this digit where some other cell sees it.
    Pointing(Digit),
    /// This house has room for this digit only in their cells, so they must use it.
    Claiming(House, Digit),
}

impl RuleDeduction {
    pub fn of_one(unit: usize, angle: Angle) -> Self {
        Self { units: [unit].into_iter().collect(), angle }
    }

    pub fn cells(&self, board: &Candidates) -> CellSet {
        self.units.iter().map(|&unit| board.tables().units[unit].cells).collect()
    }

    /// Each unit's rule, with the unit's cells.
    pub fn rules<'a>(
        &self,
        board: &'a Candidates,
    ) -> impl Iterator<Item = (&'a Rule, CellSet)> + Clone {
        let units = self.units.iter().map(|&unit| &board.tables().units[unit]);
        units.map(|unit| (board.geometry().constraint(unit.constraints.start).1, unit.cells))
    }

    pub fn scope<'a>(&self, board: &'a Candidates) -> Scope<'a> {
        let (cells, units) = (self.cells(board), &board.tables().units);
        let indices = self.units.iter().flat_map(|&unit| units[unit].constraints.clone());
        let constraints = indices.map(|index| board.geometry().constraint(index).0).collect();
        let claim = match self.angle {
            Angle::Claiming(house, digit) => Some((cells & board.tables().cells(house), digit)),
            _ => None,
        };
        Scope { board, cells, constraints, claim }
    }

    /// What it goes by.
    pub fn options(&self, scope: &Scope) -> Options {
        match self.angle {
            Angle::Single | Angle::Limits => scope.settled(),
            _ => scope.candidates(),
        }
    }

    /// The step that it gives in this position, if any.
    pub fn step(self, board: &Candidates) -> Option<Step> {
        let cells = self.cells(board);
        let undecided: CellSet = cells.iter().filter(|&cell| board.count(cell) > 1).collect();
        let (suspects, technique) = match self.angle {
            Angle::Single if undecided == cells => return None,
            Angle::Single => (board.in_cells(undecided), Technique::RuleSingle),
            Angle::Limits => (board.in_cells(undecided), Technique::RuleLimits),
            Angle::Arrangement => (board.in_cells(cells), Technique::RuleArrangement),
            Angle::Pointing(digit) => {
                let seen = (board.places(digit) & cells).iter().map(|it| board.tables().peers(it));
                (board.among(seen.collect::<CellSet>() - cells, digit), Technique::RulePointing)
            }
            Angle::Claiming(house, digit) => {
                let places = board.places(digit) & board.tables().cells(house);
                (places.has_several() && cells.contains(places)).then_some(())?;
                (board.in_cells(cells), Technique::RuleClaiming)
            }
        };
        (!suspects.is_empty()).then_some(())?;
        let scope = self.scope(board);
        let victims = scope.refuted(&self.options(&scope), suspects);
        let technique = if self.units.len() > 1 { Technique::RulePair } else { technique };
        if self.angle == Angle::Single {
            let only = |cell| {
                Some(Candidate::new(cell, (board.digits(cell) - victims.digits_at(cell)).single()?))
            };
            let placed = victims.cells().iter().find_map(only)?;
            return Some(Step::placing(placed, technique, Pattern::Rule(self)));
        }
        (!victims.is_empty()).then(|| Step::eliminating(victims, technique, Pattern::Rule(self)))
    }

    /// As [`Step::exhausts`].
    pub fn exhausts(&self, board: &Candidates) -> CandidateSet {
        let own = CandidateSet::filling(self.cells(board));
        match self.angle {
            Angle::Claiming(house, digit) => {
                own | CandidateSet::of(board.tables().cells(house), digit)
            }
            _ => own,
        }
    }
}
