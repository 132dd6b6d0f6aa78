//! The wording of chains: a line for each digit that is forced, with the arrows that force it.

use std::sync::Arc;

use itertools::Itertools;

use super::basics::{fish_premise, hidden_premise, naked_premise};
use super::by_rule;
use super::sums::sum_premise;
use super::words::{self, Words, list};
use super::{Arrow, Explanation, Line, Role};
use crate::grid::CellSet;
use crate::logic::chains::{Argument, Branch, Cause, Claim, FactId, Facts, Proof, Split};
use crate::logic::step::Pattern;
use crate::logic::{Candidate, CandidateSet, Step};

/// A line names at most this many conditions. Past it, the arrows show them.
const MOST_CONDITIONS: usize = 3;

fn says(words: &Words, claim: Claim) -> String {
    words.statement(claim.candidate, claim.is_true)
}

fn ending(Branch { facts, ends }: &Branch) -> Claim {
    facts[ends[0]].claim
}

impl Explanation {
    pub(super) fn chain(&mut self, words: &Words, proof: &Proof) {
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
        self.relies_on |= proof.exhausts(words.board).within(words.board.all()).cells();
        for (branch, case) in proof.branches.iter().zip(1..) {
            let mut lines = match proof.argument {
                Argument::Cycle => both_ways_round(words, &branch.facts),
                argument => lines(words, branch, argument),
            };
            if let (Argument::Cases(_), Some(first)) = (proof.argument, lines.first_mut()) {
                first.text = format!("Case {case} of {}. {}", proof.branches.len(), first.text);
            }
            self.lines.extend(lines);
        }
        let arrows = self.lines.iter().flat_map(|line| &line.arrows);
        self.relies_on |= arrows.map(|arrow| arrow.to.cell).collect::<CellSet>();

        let start = proof.branches[0].supposition();
        let (place, digit) = (words.cell(start.candidate.cell), start.candidate.digit);
        let conclusion = self.result(words);
        let agree = |cases: &str| match self.placement {
            Some(_) => format!("{cases}, it follows that {conclusion}."),
            None => format!(
                "{cases}, it follows that {}. So cross it out.",
                says(words, ending(&proof.branches[0]))
            ),
        };
        let mut look = format!(
            "Look at {}, and follow what each would force.",
            words.cell_and_digits(start.candidate.cell)
        );
        self.region = self.cells;
        self.text = match proof.argument {
            Argument::Refutation => format!(
                "Suppose that {}. Then one move forces another until they reach a dead end. So {conclusion}.",
                says(words, start)
            ),
            Argument::EitherEnd => either_end(words, &proof.branches[0], &conclusion),
            Argument::Cycle => format!(
                "These cells make a loop, which can be filled in only two ways: with {digit} in \
                 {place}, or without. Both ways block the same places, so {conclusion}."
            ),
            Argument::Cases(Split::Candidate(_)) => {
                agree(&format!("Whether {place} is {digit} or not"))
            }
            Argument::Cases(Split::Cell(cell)) => {
                let digits = list(words.board.digits(cell), "or");
                agree(&format!("{} is {digits}. Whichever it is", words::capital(words.cell(cell))))
            }
            Argument::Cases(Split::House(house, _)) => {
                look = format!(
                    "Look at the places for {digit} in {}, and what each would force.",
                    words.houses(house)
                );
                (self.region, self.houses) = (words.cells_in(house), house.into());
                let places = words.cells_of(house, self.cells, "or");
                let subject = words::capital(words.digits_in(house, digit));
                agree(&format!("{subject} goes in {places}. Wherever it goes"))
            }
        };
        self.look = look;
    }
}

fn either_end(words: &Words, branch: &Branch, conclusion: &str) -> String {
    let (first, last) = (!branch.supposition(), ending(branch));
    let opening =
        format!("If {}, one move forces another until {}", says(words, !first), says(words, last));
    match first.candidate.digit {
        _ if first == last => format!("{opening} after all. So {conclusion}."),
        digit if digit == last.candidate.digit => format!(
            "{opening}. So one of the two is {digit}, and any cell that {} both is not: {conclusion}.",
            words.shares()
        ),
        _ => format!(
            "{opening}. So {} or {}, and either way you can {conclusion}.",
            says(words, first),
            says(words, last)
        ),
    }
}

/// A line for each way to fill a loop: forwards from its supposition, and backwards from its denial.
fn both_ways_round(words: &Words, facts: &Facts) -> Vec<Line> {
    let links = facts.ids().map(|id| facts[id]).tuple_windows();
    let forwards = links.map(|(from, to)| (from.claim, to.claim, to.cause)).collect_vec();
    let backwards = forwards.iter().rev().map(|&(from, to, cause)| (!to, !from, cause)).collect();
    let case = |links: Vec<(Claim, Claim, Cause)>| {
        let start = links[0].0;
        let supposition = says(words, start);
        let forced = |&(_, to, cause): &(Claim, Claim, Cause)| {
            let Candidate { cell, digit } = to.candidate;
            match cause {
                Cause::OnlyPlace(house) => format!(
                    "the {digit} of {} must be in {}",
                    words.houses(house),
                    words.cells_of(house, cell.into(), "or")
                ),
                _ => format!("{} can only be {digit}", words.cell(cell)),
            }
        };
        let told = links.iter().filter(|link| link.1.is_true && link.1 != start);
        let arrow = |&(from, to, _): &(Claim, Claim, Cause)| Arrow {
            from: from.candidate,
            to: to.candidate,
            makes_true: to.is_true,
        };
        Line {
            text: format!("If {supposition}, then {}.", told.map(forced).join("; so ")),
            arrows: links.iter().map(arrow).collect(),
        }
    };
    vec![case(forwards), case(backwards)]
}

/// A line for each fact that is forced or shown by a step, and one for how the branch ends.
fn lines(words: &Words, Branch { facts, ends }: &Branch, argument: Argument) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut told: Vec<&Arc<Step>> = Vec::new();
    for id in facts.ids() {
        let Claim { candidate: Candidate { cell, digit }, .. } = facts[id].claim;
        let mut arrows = arrows_into(facts, id);
        // Said first, so that the letters run in the order of the chain.
        let is_told = !matches!(facts[id].cause, Cause::Supposed | Cause::Blocked);
        let condition = if is_told { conditions(words, facts, id) } else { String::new() };
        let outcome = match (facts[id].cause, facts.step(id)) {
            (Cause::OnlyDigit, _) => match lone_loss(words, facts, id) {
                Some(loss) => format!("{loss}, so it must be {digit}"),
                None => format!("{} can only be {digit}", words.cell(cell)),
            },
            (Cause::OnlyPlace(house), _) => {
                let loss = lone_loss(words, facts, id)
                    .map_or(String::new(), |loss| format!("{loss}, so "));
                let place = words.cells_of(house, cell.into(), "or");
                format!("{loss}the {digit} of {} must be in {place}", words.houses(house))
            }
            (_, Some(step)) if !told.iter().any(|told| Arc::ptr_eq(told, step)) => {
                told.push(step);
                let by_step = |&id: &FactId| facts.step(id).is_some_and(|by| Arc::ptr_eq(by, step));
                let shown = facts.ids().filter(by_step).collect_vec();
                arrows = shown.iter().flat_map(|&id| arrows_into(facts, id)).collect();
                arrows.extend(step.proof().into_iter().flat_map(all_arrows));
                inner_step(words, step, shown.iter().map(|&id| facts[id].claim.candidate).collect())
            }
            _ => continue,
        };
        let text = format!("If {condition}, then {outcome}.");
        lines.push(Line { text, arrows: arrows.into_iter().unique().collect() });
    }
    let end = ends[ends.len() - 1];
    let (claim, is_blocked) = (facts[end].claim, facts[end].cause == Cause::Blocked);
    let text = match argument {
        Argument::Refutation if is_blocked => {
            let (both, so) = (
                format!("{} and {}", conditions(words, facts, end), says(words, !claim)),
                clash(words, facts, end),
            );
            format!("If {both}, then {so}. That is a dead end.")
        }
        Argument::Refutation => {
            format!("But then {} and also is not. That is a dead end.", says(words, !claim))
        }
        _ if is_blocked => {
            format!("If {}, then {}.", conditions(words, facts, end), loss(words, facts, end))
        }
        _ if end == 0 => format!("If {}, there is nothing more to show.", says(words, claim)),
        _ => return lines,
    };
    lines.push(Line { text, arrows: arrows_into(facts, end) });
    lines
}

/// A blocked candidate, said just after its blocker: "it is not 7" if they share a cell.
fn loss(words: &Words, facts: &Facts, blocked: FactId) -> String {
    let (claim, blocker) = (facts[blocked].claim, facts[facts.premises(blocked)[0]].claim);
    match blocker.candidate.cell == claim.candidate.cell {
        true => format!("it is not {}", claim.candidate.digit),
        false => says(words, claim),
    }
}

/// The blocked candidate that a fact follows from, if that is all it needs.
fn lone_loss(words: &Words, facts: &Facts, id: FactId) -> Option<String> {
    match *facts.premises(id) {
        [premise] if facts[premise].cause == Cause::Blocked => Some(loss(words, facts, premise)),
        _ => None,
    }
}

/// What is wrong when a true candidate is also blocked: "row 4 has two 5s".
fn clash(words: &Words, facts: &Facts, blocked: FactId) -> String {
    let Candidate { cell, digit } = facts[blocked].claim.candidate;
    let Candidate { cell: blocker, digit: by } = facts[facts.premises(blocked)[0]].claim.candidate;
    match words.board.tables().houses_holding(CellSet::from(cell) | blocker).last() {
        _ if blocker == cell => "one cell has two digits".to_owned(),
        _ if by != digit || !words.board.tables().are_peers(cell, blocker) => {
            let rule = words.board.geometry().rule_between([cell, blocker]);
            format!("they break the {}", rule.map_or("rules", |rule| rule.kind.noun))
        }
        Some(house) => format!("{} has two {digit}s", words.houses(house)),
        None => {
            format!("there are two {digit}s {}", words.board.geometry().relation([cell, blocker]))
        }
    }
}

/// What a fact follows from. A blocked candidate is named by the digit that blocks it.
fn conditions(words: &Words, facts: &Facts, id: FactId) -> String {
    let root =
        |&id: &FactId| if facts[id].cause == Cause::Blocked { facts.premises(id)[0] } else { id };
    let roots = facts.premises(id).iter().map(root).sorted().dedup().collect_vec();
    match roots.len() {
        ..=MOST_CONDITIONS => list(roots.iter().map(|&id| says(words, facts[id].claim)), "and"),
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
fn inner_step(words: &Words, step: &Step, shown: CandidateSet) -> String {
    let rules_out = || format!("which rules out {}", words.each_candidate(&shown));
    match &step.pattern {
        Pattern::Fish(fish) => format!("{}, {}", fish_premise(words, fish), rules_out()),
        Pattern::NakedSubset(subset) => {
            format!("{}, {}", naked_premise(words, subset), rules_out())
        }
        Pattern::HiddenSubset(subset) => {
            format!("{}, {}", hidden_premise(words, subset), rules_out())
        }
        Pattern::Sum(sum) => format!("{}, {}", sum_premise(words, &sum.equation), rules_out()),
        Pattern::Rule(deduction) => {
            format!(
                "{} rules out {}",
                by_rule::names(deduction, words.board),
                words.each_candidate(&shown)
            )
        }
        Pattern::Chain(proof) => {
            let result =
                list(shown.iter().map(|it| words.statement(it, step.placement.is_some())), "and");
            let trials =
                proof.branches.iter().map(|branch| trial(words, branch, proof.argument)).join(". ");
            match proof.argument {
                Argument::Cases(Split::Cell(cell)) => {
                    format!("{result}, whatever goes in {}. {trials}", words.cell(cell))
                }
                Argument::Cases(Split::House(house, digit)) => {
                    format!("{result}, wherever {digit} goes in {}. {trials}", words.houses(house))
                }
                _ => format!("{result}. {trials}"),
            }
        }
        _ => unreachable!("a chain nests only fish, subsets, sums, rules and chains"),
    }
}

/// A nested branch as the list of what it forces; its arrows show how.
fn trial(words: &Words, Branch { facts, ends }: &Branch, argument: Argument) -> String {
    let brief = |Claim { candidate: Candidate { cell, digit }, is_true }| {
        format!("{}{digit} in {}", if is_true { "" } else { "no " }, words.cell(cell))
    };
    let end = ends[ends.len() - 1];
    let is_told = |&id: &FactId| {
        facts[id].cause != Cause::Blocked || argument != Argument::Refutation && id == end
    };
    let told = |id| match facts.step(id) {
        Some(step) => {
            format!("{} ({})", brief(facts[id].claim), step.technique.name().to_lowercase())
        }
        None => brief(facts[id].claim),
    };
    let forced = facts.ids().skip(1).filter(is_told).map(told).join("; then ");
    let trying = format!("Trying {}", brief(facts[0].claim));
    match argument {
        _ if forced.is_empty() => format!("{trying} gives that at once"),
        Argument::Refutation if facts[end].cause == Cause::Blocked => {
            format!("{trying} forces {forced}; but then {}", clash(words, facts, end))
        }
        Argument::Refutation => {
            format!("{trying} forces {forced}; and those contradict each other")
        }
        _ => format!("{trying} forces {forced}"),
    }
}
