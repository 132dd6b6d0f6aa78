//! Checks that a step's result follows from its reason, with none of the code that found it.
//!
//! A pattern names some needs: cells that need a digit, and houses that need one somewhere. Every
//! way to meet them is tried. A chain is checked claim by claim.

use anyhow::{Result, ensure};

use super::*;
use crate::grid::{CellSet, Digit, DigitSet, House, SizedGrid};
use crate::logic::by_rule::Angle;
use crate::logic::chains::{Argument, Branch, Cause, Claim, Proof, Split};
use crate::logic::patterns::{Escape, Mirror, Uniqueness};
use crate::logic::step::Pattern;
use crate::logic::sums::{Equation, Origin, Reason, Rival};
use crate::rules::Constraint;

#[track_caller]
pub fn assert_holds(step: &Step, board: &Candidates) {
    if let Err(error) = holds(step, board) {
        panic!("{error}\n{}\n{board:?}", step.explain(board, Wording::Places).full_text());
    }
}

pub fn holds(step: &Step, board: &Candidates) -> Result<()> {
    let claims = step.eliminations.iter().map(Claim::fails).chain(step.placement.map(Claim::holds));
    proves(step, board, &claims.collect_vec())
}

/// Candidates of which one is true.
type Need = Vec<Candidate>;

fn in_cell(board: &Candidates, cell: Cell) -> Need {
    board.digits(cell).iter().map(|digit| Candidate { cell, digit }).collect()
}

fn among(board: &Candidates, cells: CellSet, digit: Digit) -> Need {
    let cells = cells.iter().filter(|&cell| board.digits(cell).contains(digit));
    cells.map(|cell| Candidate { cell, digit }).collect()
}

fn in_house(board: &Candidates, house: House, digit: Digit) -> Need {
    among(board, board.geometry().cells(house), digit)
}

fn clash(board: &Candidates, one: Candidate, other: Candidate) -> bool {
    let are_peers = board.geometry().peers(one.cell).contains(other.cell);
    let breaks = |(constraint, _): (&Constraint, _)| {
        let both = || {
            SizedGrid::empty(board.grid().size())
                .with(one.cell, Some(one.digit))
                .with(other.cell, Some(other.digit))
        };
        matches!(constraint, Constraint::Pair(_))
            && constraint.cells() == CellSet::from(one.cell) | other.cell
            && !constraint.is_in_reach(&both())
    };
    let is_by_sudoku = one.cell == other.cell || one.digit == other.digit && are_peers;
    let is_tied = || !board.tables().pairs_from(one.cell).is_empty();
    one != other && (is_by_sudoku || is_tied() && board.geometry().constraints().any(breaks))
}

fn proves(step: &Step, board: &Candidates, claims: &[Claim]) -> Result<()> {
    let mut needs =
        Needs { board, needs: Vec::new(), equations: Vec::new(), constraints: Vec::new() };
    match &step.pattern {
        Pattern::Chain(proof) => return chain_proves(proof, board, claims),
        Pattern::Noted(noted) => {
            holds(noted, board)?;
            needs.needs.push(noted.placement.into_iter().collect());
        }
        Pattern::WithinSums(inner) => {
            let spare = step.eliminations.without(&inner.eliminations);
            for cage in Equation::of_cages(board) {
                let own = spare.iter().filter(|it| cage.plus.contains(it.cell));
                let mut needs = Needs {
                    needs: Vec::new(),
                    equations: Vec::new(),
                    constraints: Vec::new(),
                    board,
                };
                needs.equation(cage)?;
                needs.prove(&own.map(Claim::fails).collect_vec())?;
            }
            ensure!(board.geometry().rules().caged_cells().contains(spare.cells()));
            return holds(inner, board);
        }
        Pattern::Leftovers(mirror) => return needs.leftovers_prove(mirror, claims),
        _ => needs.add(step)?,
    }
    needs.prove(claims)
}

struct Needs<'a> {
    board: &'a Candidates,
    needs: Vec<Need>,
    equations: Vec<Equation>,
    constraints: Vec<&'a Constraint>,
}

impl Needs<'_> {
    fn cells(&mut self, cells: CellSet) -> Result<()> {
        ensure!(self.board.open().contains(cells), "{cells:?} are not all open");
        self.needs.extend(cells.iter().map(|cell| in_cell(self.board, cell)));
        Ok(())
    }

    fn house(&mut self, house: House, digits: impl Into<DigitSet>) -> Result<()> {
        for digit in digits.into() {
            let need = in_house(self.board, house, digit);
            ensure!(!need.is_empty(), "{house:?} does not need {digit}");
            self.needs.push(need);
        }
        Ok(())
    }

    fn add(&mut self, step: &Step) -> Result<()> {
        let placed: DigitSet = step.placement.iter().map(|it| it.digit).collect();
        match &step.pattern {
            Pattern::LastCell(house) => {
                ensure!((self.board.open() & self.board.geometry().cells(*house)).len() == 1);
                self.house(*house, placed)
            }
            Pattern::HiddenSingle(house) => self.house(*house, placed),
            Pattern::NakedSingle => self.cells(step.placement.iter().map(|it| it.cell).collect()),
            Pattern::Uncovered { first, house } => self.add(first).and(self.house(*house, placed)),
            Pattern::Fish(fish) => fish.bases.iter().try_for_each(|it| self.house(it, fish.digit)),
            Pattern::NakedSubset(subset) => self.cells(subset.cells),
            Pattern::HiddenSubset(subset) => self.house(subset.house, subset.digits),
            Pattern::CommonPeers(house, digit) | Pattern::Reach(house, digit) => {
                self.house(*house, *digit)
            }
            Pattern::Rule(deduction) => {
                self.constraints = deduction.scope(self.board).constraints;
                if let Angle::Claiming(house, digit) = deduction.angle {
                    self.house(house, digit)?;
                }
                self.cells(deduction.cells(self.board) & self.board.open())
            }
            Pattern::Links(chain) => chain.links.iter().try_for_each(|link| {
                let places =
                    self.board.places(chain.digit) & self.board.geometry().cells(link.house);
                ensure!(places == link.from | link.to, "{link:?} is no strong link");
                self.house(link.house, chain.digit)
            }),
            Pattern::Wing(wing) => self.cells(wing.body | wing.tip),
            Pattern::Aligned(aligned) => self.cells(aligned.cells | aligned.witnesses),
            Pattern::Uniqueness(deadly) => self.way_out(deadly, step.technique),
            Pattern::Sum(sum) => self.equation(sum.equation).and(match sum.reason {
                Reason::Claiming(house, digit) => self.house(house, digit),
                _ => match sum.rival() {
                    Some(Rival::Cage(rival)) => self.equation(rival),
                    Some(Rival::Cell(cell)) => self.cells(cell.into()),
                    None => Ok(()),
                },
            }),
            Pattern::Chain(_)
            | Pattern::Noted(_)
            | Pattern::WithinSums(_)
            | Pattern::Leftovers(_) => unreachable!(),
        }
    }

    /// Without its extras, the pattern could be filled in a second way.
    fn way_out(&mut self, deadly: &Uniqueness, technique: Technique) -> Result<()> {
        let (board, geometry, cells) = (self.board, self.board.geometry(), deadly.cells);
        let kept = |cell| board.digits(cell) - deadly.extras.digits_at(cell);
        ensure!(board.open().contains(cells) && !cells.intersects(geometry.rules().caged_cells()));
        for inside in geometry.houses().iter().map(|house| geometry.cells(house) & cells) {
            if technique == Technique::Bug {
                let places = inside.iter().flat_map(kept).counts();
                ensure!(places.values().all(|&count| count == 2), "{inside:?} is not paired");
                ensure!(inside.iter().all(|cell| kept(cell).len() == 2));
            } else {
                ensure!(matches!(inside.len(), 0 | 2), "{inside:?} cannot swap");
            }
        }
        ensure!(
            technique == Technique::Bug || cells.iter().map(kept).collect::<DigitSet>().len() == 2
        );
        self.needs.push(deadly.extras.iter().collect());
        match deadly.escape {
            Escape::OneCell | Escape::OneDigit => Ok(()),
            Escape::Naked(subset) => self.cells(subset.cells),
            Escape::Hidden(subset) => self.house(subset.house, subset.digits),
            Escape::Locked(house, digit) => self.house(house, digit),
        }
    }

    fn equation(&mut self, equation: Equation) -> Result<()> {
        let (board, geometry) = (self.board, self.board.geometry());
        let (mut plus, mut minus, mut total) = match equation.origin {
            Origin::Cage(cage) => (cage.cells, CellSet::EMPTY, cage.sum.unwrap() as i16),
            Origin::Houses { houses, caged } => {
                let area: CellSet = houses.iter().map(|house| geometry.cells(house)).collect();
                ensure!(area.len() == houses.len() * geometry.size().side(), "the houses overlap");
                let cages = geometry.rules().cages().filter(|it| it.cells.intersects(caged));
                ensure!(cages.clone().all(|cage| caged.contains(cage.cells)));
                let sums: u16 = cages.map(|cage| cage.sum.unwrap()).sum();
                let whole = houses.len() as u16 * geometry.size().house_total();
                (area - caged, caged - area, whole as i16 - sums as i16)
            }
        };
        if !plus.contains(equation.plus) {
            (plus, minus, total) = (minus, plus, -total);
        }
        ensure!((plus - equation.known, minus - equation.known) == (equation.plus, equation.minus));
        for cell in equation.known {
            let digit = board.grid()[cell].or(board.digits(cell).single());
            ensure!(digit.is_some(), "{cell} is not known");
            total -= digit.map_or(0, |it| i16::from(it.get()))
                * if plus.contains(cell) { 1 } else { -1 };
        }
        ensure!(total == equation.total, "the total is {total}");
        self.equations.push(equation);
        self.cells(equation.cells())
    }

    fn leftovers_prove(mut self, mirror: &Mirror, claims: &[Claim]) -> Result<()> {
        let (board, Mirror { leftovers, from, to, needed }) = (self.board, *mirror);
        let [lines, regions] =
            [leftovers.lines, leftovers.regions].map(|it| board.tables().cells_of(it));
        ensure!(lines.len() == regions.len() && from | to == lines ^ regions);
        ensure!(from == lines - regions || from == regions - lines);
        let could_be =
            |cell, digit| board.grid()[cell] == Some(digit) || board.digits(cell).contains(digit);
        let Some(digit) = needed else {
            for &Claim { candidate: Candidate { cell, digit }, is_true } in claims {
                ensure!(
                    !is_true && to.contains(cell) && !from.iter().any(|it| could_be(it, digit))
                );
            }
            return Ok(());
        };
        ensure!(from.iter().any(|cell| board.settled(cell) == Some(digit)));
        ensure!(!board.grid().digits_in(to).contains(digit));
        self.needs.push(among(board, to, digit));
        self.prove(claims)
    }

    fn prove(&self, claims: &[Claim]) -> Result<()> {
        for &claim in claims {
            let mut chosen = if claim.is_true { Vec::new() } else { vec![claim.candidate] };
            let barred = claim.is_true.then_some(claim.candidate);
            ensure!(!self.can_be_met(&mut chosen, barred), "{claim:?} does not follow");
        }
        Ok(())
    }

    fn can_be_met(&self, chosen: &mut Vec<Candidate>, barred: Option<Candidate>) -> bool {
        let grid =
            || chosen.iter().fold(self.board.grid(), |grid, it| grid.with(it.cell, Some(it.digit)));
        if !self.constraints.iter().all(|constraint| constraint.is_in_reach(&grid())) {
            return false;
        }
        let Some(need) = self.needs.iter().find(|need| !need.iter().any(|it| chosen.contains(it)))
        else {
            let total = |cells: CellSet| -> i16 {
                let inside = chosen.iter().filter(|it| cells.contains(it.cell));
                inside.map(|it| i16::from(it.digit.get())).sum()
            };
            return self.equations.iter().all(|it| total(it.plus) - total(it.minus) == it.total);
        };
        need.iter().any(|&next| {
            if Some(next) == barred || chosen.iter().any(|&it| clash(self.board, it, next)) {
                return false;
            }
            chosen.push(next);
            let works = self.can_be_met(chosen, barred);
            chosen.pop();
            works
        })
    }
}

fn chain_proves(proof: &Proof, board: &Candidates, claims: &[Claim]) -> Result<()> {
    proof.branches.iter().try_for_each(|branch| each_claim_follows(branch, board))?;
    let Branch { facts, ends } = &proof.branches[0];
    let (start, end) = (facts[0].claim, facts[ends[0]].claim);
    let rules_out =
        |by: Claim, claim: Claim| !claim.is_true && clash(board, by.candidate, claim.candidate);
    let follows = |&claim: &Claim| match proof.argument {
        Argument::Refutation => facts[ends[1]].claim == !end && claim == !start,
        Argument::EitherEnd => {
            let both = [!start, end].into_iter();
            both.clone().all(|it| it.is_true)
                && both.clone().all(|it| it == claim || rules_out(it, claim))
        }
        // With one premise each, the links hold backwards too.
        Argument::Cycle => {
            let all = facts.ids().map(|id| facts[id].claim);
            let one_way =
                |is_true| all.clone().any(|it| it.is_true == is_true && rules_out(it, claim));
            let is_loop = facts.ids().skip(1).all(|id| facts.premises(id) == [id - 1]);
            is_loop && start == end && one_way(true) && one_way(false)
        }
        Argument::Cases(split) => {
            let cases = match split {
                Split::Candidate(it) => vec![Claim::holds(it), Claim::fails(it)],
                Split::Cell(cell) => in_cell(board, cell).into_iter().map(Claim::holds).collect(),
                Split::House(house, digit) => {
                    in_house(board, house, digit).into_iter().map(Claim::holds).collect()
                }
            };
            let shows =
                |it: &Branch, case| it.supposition() == case && it.facts[it.ends[0]].claim == claim;
            cases.into_iter().all(|case| proof.branches.iter().any(|it| shows(it, case)))
        }
    };
    ensure!(claims.iter().all(follows), "the chain shows something else");
    Ok(())
}

fn each_claim_follows(Branch { facts, .. }: &Branch, board: &Candidates) -> Result<()> {
    for id in facts.ids() {
        let claim @ Claim { candidate, is_true } = facts[id].claim;
        let premises = facts.premises(id).iter().map(|&it| facts[it].claim).collect_vec();
        ensure!(facts.premises(id).iter().all(|&premise| premise < id));
        ensure!(board.digits(candidate.cell).contains(candidate.digit), "{claim:?} is moot");
        let is_last_of = |need: Need| {
            let is_gone = |it: &Candidate| premises.contains(&Claim::fails(*it));
            is_true && need.into_iter().filter(|it| !is_gone(it)).all(|it| it == candidate)
        };
        let follows = match (facts[id].cause, facts.step(id)) {
            (Cause::Supposed, _) => id == 0,
            (Cause::Blocked, _) => {
                !is_true
                    && premises.iter().any(|it| it.is_true && clash(board, it.candidate, candidate))
            }
            (Cause::OnlyDigit, _) => is_last_of(in_cell(board, candidate.cell)),
            (Cause::OnlyPlace(house), _) => is_last_of(in_house(board, house, candidate.digit)),
            (Cause::Step, step) => {
                let mut supposed = board.clone();
                for &Claim { candidate, is_true } in &premises {
                    let gone = in_cell(board, candidate.cell).into_iter();
                    gone.filter(|&it| (it == candidate) != is_true)
                        .for_each(|it| supposed.eliminate(it));
                }
                proves(step.unwrap(), &supposed, &[claim]).is_ok()
            }
        };
        ensure!(follows, "{claim:?} does not follow by {:?}", facts[id].cause);
    }
    Ok(())
}

#[test]
fn a_right_result_with_the_wrong_reason_is_caught() {
    for (puzzle, _, technique) in samples() {
        let (lesson, solution) = (first_lesson(technique), solution(&puzzle));
        let is_false = |it: &Candidate| solution[it.cell] != Some(it.digit);
        let eliminations = lesson.position.all().iter().filter(is_false).collect();
        assert!(holds(&Step { eliminations, ..lesson.step().clone() }, &lesson.position).is_err());
    }
}

#[test]
fn a_step_shown_too_early_is_caught() {
    for technique in ["X-wing", "XY-wing", "Unique rectangle", "Mixed chain", "Nishio"] {
        let blank = Candidates::new(&Grid::EMPTY.into());
        assert!(holds(first_lesson(technique).step(), &blank).is_err(), "{technique}");
    }
}
