//! A worked example of each technique.
//!
//! `examples.txt` gives each a puzzle that needs it early: a line of clues; or `jigsaw`, a letter
//! for each cell's region, and the clues; or `killer`, a letter for each cell's cage, and the sums;
//! or `rules`, a list such as `thermo:0-1-2,white_dot:9-18` with each cell's index, and the clues.

use itertools::Itertools;

use super::chains::{Forcing, forcing_chains};
use super::plan::{as_hint, effort};
use super::{
    Candidates, ChainKind, Ladder, Lesson, Level, Rating, Rung, Step, Technique, alternating_chains,
};
use crate::cancel::Cancel;
use crate::grid::{Cell, CellSet, Grid};
use crate::rules::{Cage, Puzzle, Regions, Rule, Rules, kinds};

impl Technique {
    /// A puzzle, and a step of this technique on the way through it.
    pub fn example(self) -> Option<(Puzzle, Lesson)> {
        let mut lines = include_str!("examples.txt").lines().filter_map(|it| it.split_once(": "));
        let puzzle = puzzle_from(lines.find(|line| line.0 == self.name())?.1)?;
        let mut ladder = Ladder::through(&puzzle);
        let mut path = std::iter::from_fn(|| Cancel::never(|cancel| ladder.next_lesson(cancel)));
        let lesson = path.find_map(|lesson| {
            let step = match lesson.step() {
                step if step.technique == self => step.clone(),
                step if step.rating.level() == Level::Easy => return None,
                _ => self.off_the_path(&lesson.position)?,
            };
            Some(Lesson::new(as_hint(step, &lesson.position), lesson.position))
        });
        Some((puzzle, lesson?))
    }

    /// Some techniques are hardly ever the easiest, and others only when they run to pages.
    fn off_the_path(self, board: &Candidates) -> Option<Step> {
        let dynamic = |level| {
            Cancel::never(|it| forcing_chains(board, Forcing::Dynamic(level), Rating::HIGHEST, it))
        };
        let is_typical = |step: &Step| match (self, step.proof()) {
            (Self::DynamicChainWithPatterns, Some(proof)) => proof.inner_steps().next().is_some(),
            (Self::NestedChain, Some(proof)) => proof.inner_steps().any(|it| it.proof().is_some()),
            (_, proof) => proof.is_none_or(|proof| proof.length > 4),
        };
        let steps = match self {
            Self::DirectClaiming => Rung::DirectLocked.steps(board),
            Self::XCycle | Self::XChain => {
                alternating_chains(board, ChainKind::OneDigit, true, Rating::HIGHEST)
            }
            Self::DynamicChainWithPatterns => dynamic(1),
            Self::NestedChain => dynamic(2),
            _ => Vec::new(),
        };
        steps
            .into_iter()
            .filter(|step| step.technique == self)
            .filter(is_typical)
            .min_by_key(effort)
    }
}

fn puzzle_from(text: &str) -> Option<Puzzle> {
    let groups = |letters: &str| -> Vec<CellSet> {
        let cells_of = |letter| letters.chars().zip(Cell::all()).filter(move |it| it.0 == letter);
        letters.chars().unique().map(|letter| cells_of(letter).map(|it| it.1).collect()).collect()
    };
    let (rules, givens) = match text.split(' ').collect_vec()[..] {
        ["jigsaw", regions, givens] => {
            (Rules::CLASSIC.with_regions(Regions::Jigsaw(groups(regions))), givens.parse().ok()?)
        }
        ["killer", cages, sums] => {
            let cage = |(cells, sum): (_, &str)| Cage { cells, sum: sum.parse().ok() };
            let cages =
                groups(cages).into_iter().zip(sums.split(',')).map(cage).collect::<Vec<_>>();
            (Rules::CLASSIC.with_cages(cages), Grid::EMPTY)
        }
        ["rules", rules, givens] => {
            let rule = |text: &str| {
                let (key, cells) = text.split_once(':')?;
                let cells =
                    cells.split('-').filter_map(|index| Cell::all().nth(index.parse().ok()?));
                Some(Rule::new(kinds::by_key(key)?, cells))
            };
            (Rules::CLASSIC.with_all(rules.split(',').filter_map(rule)), givens.parse().ok()?)
        }
        _ => (Rules::CLASSIC, text.parse().ok()?),
    };
    Some(Puzzle::new(rules, givens.into()))
}
