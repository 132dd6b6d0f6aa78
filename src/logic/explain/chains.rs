//! The wording of chains: a line for each digit that is forced, with the arrows that force it.

use std::sync::Arc;

use itertools::Itertools;

use super::basics::{fish_premise, hidden_premise, naked_premise};
use super::words::{self, list, statement};
use super::{Arrow, Explanation, Line, Role};
use crate::grid::{CellSet, House};
use crate::logic::chains::{Branch, Cause, Claim, FactId, Facts, Proof, Shape, Split};
use crate::logic::slots::houses_holding;
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Candidates, Step};

/// A line names at most this many conditions. Past it, the arrows show them.
const MOST_CONDITIONS: usize = 3;

fn says(claim: Claim) -> String {
    statement(claim.candidate, claim.is_true)
}

fn ending(Branch { facts, ends }: &Branch) -> Claim {
    facts[ends[0]].claim
}

impl Explanation {
    pub(super) fn chain(&mut self, board: &Candidates, proof: &Proof) {
        let starts: CandidateSet =
            proof.branches.iter().map(|branch| branch.supposition().candidate).collect();
        self.cells = starts.cells();
        self.highlight(starts, Role::Key);
        for (is_true, role) in [(true, Role::True), (false, Role::False)] {
            let claims = proof.branches.iter().flat_map(|Branch { facts, .. }| {
                facts.ids().map(|id| facts[id].claim).filter(move |claim| claim.is_true == is_true)
            });
            self.highlight(claims.map(|claim| claim.candidate).collect(), role);
        }
        self.relies_on |= proof.exhausts().within(board.all()).cells();
        for (branch, case) in proof.branches.iter().zip(1..) {
            let mut lines = lines(branch, proof.shape);
            if let (Shape::Cases(_), Some(first)) = (proof.shape, lines.first_mut()) {
                first.text = format!("Case {case} of {}. {}", proof.branches.len(), first.text);
            }
            self.lines.extend(lines);
        }
        let arrows = self.lines.iter().flat_map(|line| &line.arrows);
        self.relies_on |= arrows.map(|arrow| arrow.to.cell).collect::<CellSet>();

        let start = proof.branches[0].supposition();
        let (place, digit) = (start.candidate.cell.in_words(), start.candidate.digit);
        let conclusion = match self.placement {
            Some(placed) => statement(placed, true),
            None => self.crossing_out(),
        };
        let agree = |cases: &str| match self.placement {
            Some(_) => format!("{cases}, it follows that {conclusion}."),
            None => format!(
                "{cases}, it follows that {}. So cross it out.",
                says(ending(&proof.branches[0]))
            ),
        };
        let mut look = format!("Look at {place}, and follow what each of its digits would force.");
        self.region = self.cells;
        self.text = match proof.shape {
            Shape::Refutation => format!(
                "Suppose that {}. Then one move forces another until they reach a dead end. So {conclusion}.",
                says(start)
            ),
            Shape::Cycle => format!(
                "If {}, each move forces the next, round a loop. If it is not {digit}, the loop runs \
                 backwards, and each digit that these moves rule out is right instead. Both ways \
                 block the same places, so {conclusion}.",
                says(start)
            ),
            Shape::Cases(Split::Candidate(_)) => {
                agree(&format!("Whether {place} is {digit} or not"))
            }
            Shape::Cases(Split::Cell(cell)) => {
                let digits = list(board.digits(cell), "or");
                agree(&format!("{} is {digits}. Whichever it is", cell.as_heading()))
            }
            Shape::Cases(Split::House(house, _)) => {
                look = format!(
                    "Look at the places for {digit} in {house}, and what each would force."
                );
                (self.region, self.houses) = (house.cells(), house.into());
                let places = words::cells_of(house, self.cells, "or");
                let subject = words::capital(words::digits_in(house.into(), digit.into()));
                agree(&format!("{subject} goes in {places}. Wherever it goes"))
            }
        };
        self.look = look;
    }
}

/// A line for each fact that is forced or shown by a step, and one for how the branch ends.
fn lines(Branch { facts, ends }: &Branch, shape: Shape) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut told: Vec<&Arc<Step>> = Vec::new();
    for id in facts.ids() {
        let Claim { candidate: Candidate { cell, digit }, .. } = facts[id].claim;
        let mut arrows = arrows_into(facts, id);
        let outcome = match (facts[id].cause, facts.step(id)) {
            (Cause::OnlyDigit, _) => match lone_loss(facts, id) {
                Some(loss) => format!("{loss}, so it must be {digit}"),
                None => format!("{} can only be {digit}", cell.in_words()),
            },
            (Cause::OnlyPlace(house), _) => {
                let loss =
                    lone_loss(facts, id).map_or(String::new(), |loss| format!("{loss}, so "));
                let place = words::cells_of(house, cell.into(), "or");
                format!("{loss}the {digit} of {house} must be in {place}")
            }
            (_, Some(step)) if !told.iter().any(|told| Arc::ptr_eq(told, step)) => {
                told.push(step);
                let by_step = |&id: &FactId| facts.step(id).is_some_and(|by| Arc::ptr_eq(by, step));
                let shown = facts.ids().filter(by_step).collect_vec();
                arrows = shown.iter().flat_map(|&id| arrows_into(facts, id)).collect();
                arrows.extend(step.proof().into_iter().flat_map(all_arrows));
                inner_step(step, shown.iter().map(|&id| facts[id].claim.candidate).collect())
            }
            _ => continue,
        };
        let text = format!("If {}, then {outcome}.", conditions(facts, id));
        lines.push(Line { text, arrows: arrows.into_iter().unique().collect() });
    }
    let end = ends[ends.len() - 1];
    let (claim, is_blocked) = (facts[end].claim, facts[end].cause == Cause::Blocked);
    let text = match shape {
        Shape::Refutation if is_blocked => {
            let (both, so) =
                (format!("{} and {}", conditions(facts, end), says(!claim)), clash(facts, end));
            format!("If {both}, then {so}. That is a dead end.")
        }
        Shape::Refutation => {
            format!("But then {} and also is not. That is a dead end.", says(!claim))
        }
        _ if is_blocked => format!("If {}, then {}.", conditions(facts, end), loss(facts, end)),
        _ if end == 0 => format!("If {}, there is nothing more to show.", says(claim)),
        _ => return lines,
    };
    lines.push(Line { text, arrows: arrows_into(facts, end) });
    lines
}

/// A blocked candidate, said just after its blocker: "it is not 7" if they share a cell.
fn loss(facts: &Facts, blocked: FactId) -> String {
    let (claim, blocker) = (facts[blocked].claim, facts[facts.premises(blocked)[0]].claim);
    match blocker.candidate.cell == claim.candidate.cell {
        true => format!("it is not {}", claim.candidate.digit),
        false => says(claim),
    }
}

/// The blocked candidate that a fact follows from, if that is all it needs.
fn lone_loss(facts: &Facts, id: FactId) -> Option<String> {
    match *facts.premises(id) {
        [premise] if facts[premise].cause == Cause::Blocked => Some(loss(facts, premise)),
        _ => None,
    }
}

/// What is wrong when a true candidate is also blocked: "row 4 has two 5s".
fn clash(facts: &Facts, blocked: FactId) -> String {
    let Candidate { cell, digit } = facts[blocked].claim.candidate;
    let blocker = facts[facts.premises(blocked)[0]].claim.candidate.cell;
    let house: Option<House> = houses_holding(CellSet::from(cell) | blocker).last();
    match house.filter(|_| blocker != cell) {
        Some(house) => format!("{house} has two {digit}s"),
        None => "one cell has two digits".to_owned(),
    }
}

/// What a fact follows from. A blocked candidate is named by the digit that blocks it.
fn conditions(facts: &Facts, id: FactId) -> String {
    let root =
        |&id: &FactId| if facts[id].cause == Cause::Blocked { facts.premises(id)[0] } else { id };
    let roots = facts.premises(id).iter().map(root).sorted().dedup().collect_vec();
    match roots.len() {
        ..=MOST_CONDITIONS => list(roots.iter().map(|&id| says(facts[id].claim)), "and"),
        _ => "all that is so".to_owned(),
    }
}

/// The arrows from each premise to a fact, and to each blocked premise from its blocker.
fn arrows_into(facts: &Facts, id: FactId) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for &premise in facts.premises(id) {
        if facts[premise].cause == Cause::Blocked {
            arrows.extend(arrows_into(facts, premise));
        }
        // A step rests on its premises as a whole, so arrows from each would only crowd the board.
        if facts[id].cause != Cause::Step {
            let Claim { candidate: to, is_true: makes_true } = facts[id].claim;
            arrows.push(Arrow { from: facts[premise].claim.candidate, to, makes_true });
        }
    }
    arrows
}

fn all_arrows(proof: &Proof) -> impl Iterator<Item = Arrow> {
    (proof.branches.iter())
        .flat_map(|Branch { facts, .. }| facts.ids().flat_map(|id| arrows_into(facts, id)))
}

/// A step inside a chain, in one sentence. `shown` is the part of its result that the chain uses.
fn inner_step(step: &Step, shown: CandidateSet) -> String {
    let rules_out = || format!("which rules out {}", words::candidates(&shown));
    match &step.pattern {
        Pattern::Fish(fish) => format!("{}, {}", fish_premise(fish), rules_out()),
        Pattern::NakedSubset(subset) => format!("{}, {}", naked_premise(subset), rules_out()),
        Pattern::HiddenSubset(subset) => format!("{}, {}", hidden_premise(subset), rules_out()),
        Pattern::Chain(proof) => {
            let result =
                list(shown.iter().map(|it| statement(it, step.placement.is_some())), "and");
            let trials = proof.branches.iter().map(|branch| trial(branch, proof.shape)).join(". ");
            match proof.shape {
                Shape::Cases(Split::Cell(cell)) => {
                    format!("{result}, whatever goes in {}. {trials}", cell.in_words())
                }
                Shape::Cases(Split::House(house, digit)) => {
                    format!("{result}, wherever {digit} goes in {house}. {trials}")
                }
                _ => format!("{result}. {trials}"),
            }
        }
        _ => unreachable!("a chain nests only fish, subsets and chains"),
    }
}

/// A nested branch as the list of what it forces; its arrows show how.
fn trial(Branch { facts, ends }: &Branch, shape: Shape) -> String {
    let brief = |Claim { candidate: Candidate { cell, digit }, is_true }| {
        format!("{}{digit} in {}", if is_true { "" } else { "no " }, cell.in_words())
    };
    let end = ends[ends.len() - 1];
    let is_told =
        |&id: &FactId| facts[id].cause != Cause::Blocked || shape != Shape::Refutation && id == end;
    let told = |id| match facts.step(id) {
        Some(step) => {
            format!("{} ({})", brief(facts[id].claim), step.technique.name().to_lowercase())
        }
        None => brief(facts[id].claim),
    };
    let forced = facts.ids().skip(1).filter(is_told).map(told).join("; then ");
    let trying = format!("Trying {}", brief(facts[0].claim));
    match shape {
        _ if forced.is_empty() => format!("{trying} gives that at once"),
        Shape::Refutation if facts[end].cause == Cause::Blocked => {
            format!("{trying} forces {forced}; but then {}", clash(facts, end))
        }
        Shape::Refutation => format!("{trying} forces {forced}; and those contradict each other"),
        _ => format!("{trying} forces {forced}"),
    }
}
