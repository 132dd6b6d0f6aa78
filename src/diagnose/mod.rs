//! Why a puzzle has no solution or several, and which slip of the hand would explain it.

mod fault;
mod likelihood;
mod mark_slip;
mod repair;
mod rule_slip;
mod slip;
mod survey;
mod suspect;
mod symmetry;
#[cfg(test)]
mod tests;
mod typing;
#[cfg(test)]
mod variant_tests;

pub use fault::Fault;
pub use repair::Repair;
pub use survey::{Spares, possible_digits};
pub use suspect::Suspect;
pub use typing::is_still_being_typed;

use itertools::Itertools;

use crate::cancel::{Cancel, Cancelled};
use crate::grid::Cell;
use crate::rules::{Clash, Puzzle};
use crate::solve::{Budget, SizedVerdict};
use fault::SOLUTION_LIMIT;

/// The most work on one repair of a variant, and on all those of its rules and of its clues. A
/// puzzle for people takes a few conflicts, and the hardest killers would take hours.
const CONFLICTS_EACH: u64 = 3_000;
const CONFLICTS_FOR_RULES: u64 = 15_000;
const CONFLICTS_FOR_CLUES: u64 = 60_000;
const MOST_FAILURES: usize = 3;
/// A variant's solutions are listed if that takes no more than this. If its verdict alone takes
/// more, so would that of every repair, and none is tried.
const CONFLICTS_FOR_A_LIST: u64 = 15_000;

/// How long to search for a variant's repairs.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Effort {
    /// Well under a second, which is ample for any puzzle that a person can solve.
    Quick = 1,
    /// So many times the work.
    Thorough = 50,
}

/// All that can be said about a puzzle's givens.
#[derive(Clone, PartialEq, Debug)]
pub struct Diagnosis {
    pub verdict: SizedVerdict,
    pub clashes: Vec<Clash>,
    /// Every mended slip that leaves exactly one solution, most likely first, no two alike.
    pub repairs: Vec<Repair>,
    /// The same for slips in the rules: a sum, a cage, a region, a forgotten rule.
    pub rule_repairs: Vec<Repair>,
    /// Both kinds of repair, gathered by the place to check, most likely first.
    pub suspects: Vec<Suspect>,
    /// What is wrong, for a broken puzzle that no single repair mends.
    pub fault: Option<Fault>,
    /// For a valid puzzle: the moved given that would make its pattern symmetric and keep it valid.
    pub symmetric_twin: Option<Repair>,
    /// Whether some repairs of a variant were too much work to try.
    pub is_cut_short: bool,
}

/// Solves the puzzle and, unless it has exactly one solution, looks for the typo.
/// `last_typed` is a clue until whose typing the board had one solution.
pub fn diagnose(
    puzzle: &Puzzle,
    last_typed: Option<Cell>,
    effort: Effort,
    cancel: &Cancel,
) -> Result<Diagnosis, Cancelled> {
    let mut unbounded = Budget::new(u64::MAX, u64::MAX);
    let verdict = unbounded.search(puzzle, 2, cancel)?.ok_or(Cancelled)?.verdict();
    let mut diagnosis = Diagnosis::without_advice(puzzle, verdict);
    match (verdict, puzzle.classic()) {
        (SizedVerdict::Unique(_), Some(givens)) => {
            diagnosis.symmetric_twin = repair::symmetric_twin(&givens, cancel)?
        }
        (SizedVerdict::Unique(_), None) => {}
        _ if u64::MAX - unbounded.left() > CONFLICTS_FOR_A_LIST * effort as u64 => {
            diagnosis.is_cut_short = true
        }
        _ => diagnosis.find_the_slip(puzzle, last_typed, effort, cancel)?,
    }
    Ok(diagnosis)
}

impl Diagnosis {
    /// The verdict and the clashes alone.
    pub fn without_advice(puzzle: &Puzzle, verdict: SizedVerdict) -> Self {
        Self {
            verdict,
            clashes: puzzle.geometry.clashes(puzzle.givens).collect(),
            repairs: Vec::new(),
            rule_repairs: Vec::new(),
            suspects: Vec::new(),
            fault: None,
            symmetric_twin: None,
            is_cut_short: false,
        }
    }

    fn find_the_slip(
        &mut self,
        puzzle: &Puzzle,
        last_typed: Option<Cell>,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let budget = |each, in_all| Budget::new(each * effort as u64, in_all * effort as u64);
        let [mut for_rules, mut for_clues, mut for_fault] =
            [CONFLICTS_FOR_RULES, CONFLICTS_FOR_CLUES, CONFLICTS_FOR_CLUES]
                .map(|in_all| budget(CONFLICTS_EACH, in_all).ending_after(MOST_FAILURES));
        let mut listed = None;
        if self.verdict != SizedVerdict::None && !puzzle.rules().is_classic() {
            listed = budget(CONFLICTS_FOR_A_LIST, CONFLICTS_FOR_A_LIST).list(
                puzzle,
                SOLUTION_LIMIT,
                cancel,
            )?;
        }
        // With so many solutions it lacks more than one clue, and trying each slip on a large board
        // that is half typed would take seconds.
        let is_wide_open = listed.as_ref().is_some_and(|it| it.len() as u64 == SOLUTION_LIMIT);
        self.rule_repairs =
            repair::of_rules(puzzle, self.verdict, is_wide_open, &mut for_rules, cancel)?;
        if !is_wide_open {
            self.repairs =
                repair::of_clues(puzzle, self.verdict, listed.as_deref(), &mut for_clues, cancel)?;
        }
        self.is_cut_short = for_rules.has_failed() || for_clues.has_failed();

        let is_last_typed = |repair: &Repair| {
            last_typed.is_some_and(|cell| repair.changed_cells(puzzle) == cell.into())
        };
        self.repairs.sort_by_key(|repair| !is_last_typed(repair));
        // A classic puzzle's likelihoods have a scale of their own, and no chance mends it by a rule.
        let is_rule_first = |rule: &&Repair, clue: &&Repair| {
            !is_last_typed(clue)
                && (puzzle.rules().is_classic() || rule.likelihood >= clue.likelihood)
        };
        self.suspects =
            suspect::gather(self.rule_repairs.iter().merge_by(&self.repairs, is_rule_first));

        if self.suspects.is_empty() {
            self.fault = match self.verdict.solution() {
                None if self.is_cut_short => Fault::at_a_glance(puzzle),
                None => Fault::contradiction(puzzle, &mut for_fault, cancel)?,
                Some(_) if self.is_cut_short && listed.is_none() => None,
                Some(solution) => {
                    Fault::ambiguity(puzzle, &solution, listed.as_deref(), &mut for_fault, cancel)?
                }
            };
        }
        Ok(())
    }

    /// Whether the likeliest slip is in the rules, and not in a clue.
    pub fn blames_a_rule(&self) -> bool {
        self.suspects
            .first()
            .is_some_and(|it| !matches!(it.repairs[0].slip, repair::AnySlip::Clue(_)))
    }

    /// A sentence or two to stand under the verdict. A valid puzzle seldom needs any.
    pub fn summary(&self) -> Option<String> {
        let caveat = self.is_cut_short.then_some("Some changes were too hard to try.".to_owned());
        self.finding().into_iter().chain(caveat).reduce(|finding, caveat| finding + " " + &caveat)
    }

    fn finding(&self) -> Option<String> {
        if let Some(twin) = &self.symmetric_twin {
            return Some(format!("One move would make the pattern symmetric. {}.", twin.text));
        }
        match (&self.fault, self.verdict) {
            (Some(fault), _) => Some(fault.to_string()),
            (None, SizedVerdict::Unique(_)) => None,
            _ if self.suspects.is_empty() && self.is_cut_short => None,
            _ if self.suspects.is_empty() => Some("No single change mends it.".into()),
            _ if self.blames_a_rule() => Some("A rule is probably missing or mistyped.".into()),
            (None, SizedVerdict::None) => Some("A clue is probably mistyped.".to_owned()),
            (None, SizedVerdict::Multiple(_)) => {
                Some("A clue is probably missing or mistyped.".into())
            }
        }
    }
}
