//! Which units each rung of the ladder tries, and from which angle.

use std::ops::ControlFlow::{self, Continue};

use itertools::{Itertools, iproduct};

use super::deduction::{Angle, RuleDeduction};
use crate::grid::{CellSet, HouseSet};
use crate::logic::step::{Pattern, Sink};
use crate::logic::{Candidate, CandidateSet, Candidates, Changes, Step, Technique};

/// Nobody holds the fillings of more open cells than this in mind at once.
const MOST_IN_A_PAIR: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RuleSearch {
    Single,
    Limits,
    Arrangement,
    Pointing,
    Claiming,
    Reach,
    Pairs,
}

pub fn search_rules(
    board: &Candidates,
    search: RuleSearch,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let units = board.tables().units.iter().enumerate().filter(|(_, unit)| !unit.is_cage);
    let mut open =
        units.map(|(index, unit)| (index, unit.cells)).filter(|it| it.1.intersects(board.open()));
    let mut changed = open.clone().filter(|(_, cells)| cells.intersects(changes.cells));
    let mut offer = |unit, angle| {
        RuleDeduction::of_one(unit, angle).step(board).map_or(Continue(()), &mut *found)
    };
    match search {
        RuleSearch::Single => changed.try_for_each(|(unit, _)| offer(unit, Angle::Single)),
        RuleSearch::Limits => changed.try_for_each(|(unit, _)| offer(unit, Angle::Limits)),
        RuleSearch::Arrangement => {
            changed.try_for_each(|(unit, _)| offer(unit, Angle::Arrangement))
        }
        RuleSearch::Pointing => changed.try_for_each(|(unit, cells)| {
            board.digits_in(cells).iter().try_for_each(|digit| offer(unit, Angle::Pointing(digit)))
        }),
        RuleSearch::Claiming => open.try_for_each(|(unit, cells)| {
            let houses: HouseSet =
                cells.iter().map(|cell| board.geometry().houses_of(cell)).collect();
            // A unit that is a whole house knows that it needs every digit.
            let houses = (houses & changes.houses)
                .iter()
                .filter(|&it| !cells.contains(board.tables().cells(it)));
            iproduct!(houses, board.digits_in(cells))
                .try_for_each(|(house, digit)| offer(unit, Angle::Claiming(house, digit)))
        }),
        RuleSearch::Reach => reach(board, changes, found),
        RuleSearch::Pairs => pairs(board, changes, found),
    }
}

/// Wherever a digit goes in a house, it rules out some candidate, as a peer or across a rule.
fn reach(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    for (house, digit) in iproduct!(board.houses_in(changes).collect_vec(), changes.digits) {
        let places = board.places(digit) & board.tables().cells(house);
        if !(2..=4).contains(&places.len())
            || places.iter().all(|it| board.tables().pairs_from(it).is_empty())
        {
            continue;
        }
        let each = places.iter().map(|cell| Candidate { cell, digit });
        let each = each
            .map(|it| board.excluded_by(it) | board.unpaired_with(it).collect::<CandidateSet>());
        if let Some(victims) = each.reduce(|all, own| all.within(&own)).filter(|it| !it.is_empty())
        {
            found(Step::eliminating(victims, Technique::RuleReach, Pattern::Reach(house, digit)))?;
        }
    }
    Continue(())
}

/// Two units that share an open cell, or of which several open cells see each other. The smallest
/// come first.
fn pairs(board: &Candidates, changes: Changes, found: &mut Sink) -> ControlFlow<()> {
    let units = &board.tables().units;
    let open = units
        .iter()
        .map(|unit| unit.cells & board.open())
        .enumerate()
        .filter(|it| it.1.has_several());
    let sights = |one: CellSet, other: CellSet| {
        one.iter().map(|it| (board.tables().peers(it) & other).len()).sum::<usize>()
    };
    let is_worth_trying = |&[(first, one), (second, other)]: &[(usize, CellSet); 2]| {
        let are_marks = [first, second]
            .map(|it| board.geometry().constraint(units[it].constraints.start).1.cells.is_empty())
            == [false; 2];
        !(units[first].is_cage && units[second].is_cage)
            && changes.cells.intersects(units[first].cells | units[second].cells)
            && (one | other).len() <= MOST_IN_A_PAIR
            && (one.intersects(other) || are_marks && sights(one, other) >= 3)
    };
    let pairs = open.array_combinations().filter(is_worth_trying);
    for [(first, one), (second, other)] in
        pairs.sorted_by_key(|[one, other]| (one.1 | other.1).len())
    {
        let pointings = board.digits_in(one | other).iter().map(Angle::Pointing);
        for angle in std::iter::once(Angle::Arrangement).chain(pointings) {
            let deduction = RuleDeduction { units: [first, second].into(), angle };
            deduction.step(board).map_or(Continue(()), &mut *found)?;
        }
    }
    Continue(())
}
