//! Which equations each rung of the ladder tries, and for what.

use std::ops::ControlFlow::{self, Continue};

use itertools::Itertools;

use super::deduction::used_up;
use super::fillings::Fillings;
use super::{Deduction, Equation, Reason, Rival};
use crate::grid::HouseSet;
use crate::logic::step::Sink;
use crate::logic::{Candidates, Changes};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SumSearch {
    Remainder,
    Combinations,
    OnlyPlace,
    Arrangement,
    Pointing,
    Claiming,
    Pairs,
    /// One innie or outie.
    RuleOf45,
    /// From so many innies or outies to so many.
    HiddenCages(usize, usize),
    Differences,
}

/// Each search finds its easiest steps first.
pub fn search_sums(
    board: &Candidates,
    search: SumSearch,
    changes: Changes,
    found: &mut Sink,
) -> ControlFlow<()> {
    let mut offer = |equation, reason| {
        Deduction { equation, reason }.step(board).map_or(Continue(()), &mut *found)
    };
    let has_changed = |it: &Equation| changes.cells.intersects(it.cells() | it.known);
    let mut cages = Equation::of_cages(board).filter(has_changed);
    let of_houses = |most, reason, is_wanted: &dyn Fn(&Equation) -> bool| {
        let wanted =
            Equation::of_houses(board, most).into_iter().filter(has_changed).filter(is_wanted);
        wanted.sorted_by_key(|&equation| {
            let (technique, extra) = Deduction { equation, reason }.rank();
            technique.rating().plus(extra)
        })
    };
    match search {
        SumSearch::Remainder => cages.try_for_each(|cage| offer(cage, Reason::Remainder)),
        SumSearch::Combinations => cages.try_for_each(|cage| offer(cage, Reason::Combinations)),
        SumSearch::OnlyPlace => cages.try_for_each(|cage| offer(cage, Reason::OnlyPlace)),
        SumSearch::Arrangement => cages.try_for_each(|cage| offer(cage, Reason::Arrangement)),
        SumSearch::Pointing => cages.try_for_each(|cage| offer(cage, Reason::Pointing)),
        SumSearch::Claiming => Equation::of_cages(board)
            .chain(Equation::of_hidden_cages(board, 2))
            .try_for_each(|cage| claims(board, cage, &mut offer)),
        SumSearch::Pairs => pairs(board, &mut offer),
        // Only a placed digit changes which cells an equation has.
        SumSearch::RuleOf45 if !changes.has_new_digit => Continue(()),
        SumSearch::RuleOf45 => of_houses(1, Reason::Remainder, &|_| true)
            .try_for_each(|equation| offer(equation, Reason::Remainder)),
        SumSearch::HiddenCages(least, most) => {
            let is_wanted = |it: &Equation| it.minus.is_empty() && it.plus.len() >= least;
            of_houses(most, Reason::Arrangement, &is_wanted).try_for_each(|equation| {
                if equation.is_like_a_cage(board) {
                    offer(equation, Reason::OnlyPlace)?;
                    offer(equation, Reason::Pointing)?;
                }
                offer(equation, Reason::Arrangement)
            })
        }
        SumSearch::Differences => of_houses(4, Reason::Arrangement, &|it| !it.minus.is_empty())
            .try_for_each(|equation| offer(equation, Reason::Arrangement)),
    }
}

type Offer<'a> = dyn FnMut(Equation, Reason) -> ControlFlow<()> + 'a;

fn claims(board: &Candidates, cage: Equation, offer: &mut Offer) -> ControlFlow<()> {
    let houses = cage.plus.iter().map(|cell| board.geometry().houses_of(cell));
    let houses: HouseSet = houses.collect();
    let fillings = Fillings::of(board, &cage);
    for digit in board.digits_in(cage.plus) - fillings.needed() {
        for house in houses {
            offer(cage, Reason::Claiming(house, digit))?;
        }
    }
    Continue(())
}

/// Each cage, drawn or hidden, against each other cage, or cell with few candidates, that sees the whole of it.
fn pairs(board: &Candidates, offer: &mut Offer) -> ControlFlow<()> {
    let cages = Equation::of_cages(board).chain(Equation::of_hidden_cages(board, 3));
    let cages = cages.map(|it| (it, Fillings::of(board, &it))).collect_vec();
    let small = board.cells_with_up_to(3);
    for (cage, ours) in &cages {
        let facing = board.tables().common_peers(cage.plus);
        let cells = (facing & small).iter().map(Rival::Cell).map(|it| (it, it.combinations(board)));
        let others = cages.iter().filter(|(other, _)| facing.contains(other.plus));
        let others = others.map(|(it, theirs)| (Rival::Cage(*it), theirs.combinations.clone()));
        for (rival, theirs) in cells.chain(others) {
            let conflicts = |&set: &_| theirs.iter().all(|other| other.intersects(set));
            if ours.combinations.iter().any(conflicts) {
                offer(*cage, Reason::Conflict(rival))?;
            } else if !ours.needed().contains(used_up(&ours.combinations, &theirs)) {
                offer(*cage, Reason::Together(rival))?;
            }
        }
    }
    Continue(())
}
