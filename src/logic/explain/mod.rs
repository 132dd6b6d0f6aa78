//! A step in plain words, with what to draw. Whoever shows it needs to know no technique.

mod about;
mod basics;
mod by_rule;
mod chains;
mod deadly;
mod leftovers;
mod links;
mod names;
mod sums;
mod wings;
mod words;

use super::step::Pattern;
use super::{Candidate, CandidateSet, Candidates, Step, Technique};
use crate::grid::{Cell, CellSet, House, HouseSet};
use words::Words;

/// How the words name a cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Wording {
    /// By a letter that is drawn on the board.
    Letters,
    /// By its row and column.
    Places,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub technique: Technique,
    /// What players call the pattern, which can be more exact than the technique's name.
    pub name: &'static str,
    /// How that pattern works in general.
    pub about: &'static str,
    /// The cells that the words call by a letter.
    pub letters: Vec<(Cell, char)>,
    /// Where to look, without the answer.
    pub look: String,
    /// The cells that `look` speaks of.
    pub region: CellSet,
    /// The reason and the conclusion.
    pub text: String,
    /// The houses to tint.
    pub houses: HouseSet,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// In a killer: the groups of cells that the words add up, to be drawn as cages are.
    pub groups: Vec<Group>,
    pub blockers: Vec<Blocker>,
    /// The cells whose candidates a reader must see to follow the text.
    pub relies_on: CellSet,
    pub highlights: Vec<Highlight>,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
    /// The argument of a chain, in order. Empty for a simple pattern.
    pub lines: Vec<Line>,
}

/// Cells that are added up together. They need not touch.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Group {
    pub kind: GroupKind,
    pub cells: CellSet,
    /// `None` for innies and outies of which only the difference is known.
    pub total: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum GroupKind {
    /// The cages that the rule of 45 counts, less their digits that are placed outside its houses.
    Cages,
    /// The digits that are placed in those houses, outside those cages.
    Placed,
    /// Innies or outies: a cage that the puzzle does not draw. Outies lie within `Cages`.
    Hidden,
}

/// A placed digit that keeps its like out of some open cells.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Blocker {
    pub cell: Cell,
    /// The house that it shares with the cells that it blocks.
    pub house: House,
    pub blocks: CellSet,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Highlight {
    pub candidate: Candidate,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    /// Part of the pattern.
    Pattern,
    /// What the pattern turns on: a wing's shared digit, a rectangle's extras, a chain's start.
    Key,
    /// Made true along a chain.
    True,
    /// Made false along a chain.
    False,
}

/// One "If … then …" sentence.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    pub makes_true: bool,
}

impl Step {
    /// Explains it in `board`, the position that it starts from.
    pub fn explain(&self, board: &Candidates, wording: Wording) -> Explanation {
        let words = Words::new(board, wording);
        let view = self.in_words(&words);
        Explanation { letters: words.into_letters(), ..view }
    }

    fn in_words(&self, words: &Words) -> Explanation {
        if let Pattern::WithinSums(step) = &self.pattern {
            return step.in_words(words).within_sums(self.eliminations);
        }
        let (name, about) = names::as_players_know_it(self, words.board);
        let mut view = Explanation {
            technique: self.technique,
            name,
            about,
            letters: Vec::new(),
            look: String::new(),
            region: CellSet::EMPTY,
            text: String::new(),
            houses: HouseSet::EMPTY,
            cells: CellSet::EMPTY,
            groups: Vec::new(),
            blockers: Vec::new(),
            relies_on: self.eliminations.cells(),
            highlights: Vec::new(),
            placement: self.placement,
            eliminations: self.eliminations,
            lines: Vec::new(),
        };
        // One cell is as easy to find by its row and column as by a letter.
        let plain = &words.plain();
        match (&self.pattern, self.placement) {
            (Pattern::LastCell(house), Some(placed)) => view.last_cell(plain, *house, placed),
            (Pattern::HiddenSingle(house), Some(placed)) => {
                view.hidden_single(words, *house, placed)
            }
            (Pattern::NakedSingle, Some(placed)) => view.naked_single(plain, placed),
            (Pattern::Uncovered { first, house }, Some(placed)) => {
                view.uncovered(words, first, *house, placed);
            }
            (Pattern::Fish(fish), _) => view.fish(words, fish),
            (Pattern::CommonPeers(house, digit), _) => view.common_peers(words, *house, *digit),
            (Pattern::NakedSubset(subset), _) => view.naked_subset(words, subset),
            (Pattern::HiddenSubset(subset), _) => view.hidden_subset(words, subset),
            (Pattern::Links(chain), _) => view.link_chain(words, chain),
            (Pattern::Wing(wing), _) => view.wing(words, wing),
            (Pattern::Uniqueness(deadly), _) => view.deadly(words, deadly),
            (Pattern::Aligned(aligned), _) => view.aligned(words, aligned),
            (Pattern::Chain(proof), _) => view.chain(words, proof),
            (Pattern::Leftovers(mirror), _) => view.leftovers(words, mirror),
            (Pattern::Sum(sum), _) => view.sum(words, sum),
            (Pattern::Rule(deduction), _) => view.by_rule(words, deduction),
            (Pattern::Reach(house, digit), _) => view.reach(words, *house, *digit),
            (Pattern::Noted(step), _) => view.noted(words, step),
            _ => unreachable!("a single places a digit"),
        }
        view
    }
}

impl Explanation {
    /// The text and then the numbered lines, as one paragraph.
    pub fn full_text(&self) -> String {
        let lines = self.lines.iter().zip(1..).map(|(line, n)| format!(" ({n}) {}", line.text));
        std::iter::once(self.text.clone()).chain(lines).collect()
    }

    /// Marks candidates, and shows their cells. A candidate keeps the first role that it is given.
    fn highlight(&mut self, candidates: CandidateSet, role: Role) {
        let marked = self.highlights.iter().map(|highlight| highlight.candidate).collect();
        let fresh = candidates.without(&marked);
        self.highlights.extend(fresh.iter().map(|candidate| Highlight { candidate, role }));
        self.relies_on |= candidates.cells();
    }

    fn look_at(&mut self, region: CellSet, look: String) {
        (self.region, self.look) = (region, look);
    }

    /// "cross out 7 in row 2, column 3".
    fn crossing_out(&self, words: &Words) -> String {
        format!("cross out {}", words.candidates(&self.eliminations))
    }

    /// What the step does: it crosses out, or "row 2, column 3 is 7".
    fn result(&self, words: &Words) -> String {
        self.placement.map_or_else(|| self.crossing_out(words), |it| words.statement(it, true))
    }

    fn within_sums(self, eliminations: CandidateSet) -> Self {
        let text = format!("{} Also drop marks that cage sums forbid.", self.text);
        Self { text, eliminations, ..self }
    }

    fn noted(&mut self, words: &Words, step: &Step) {
        let (proved, eliminations) = (step.in_words(words), self.eliminations);
        let text = format!("{} Note it, and cross out what it rules out.", proved.text);
        let relies_on = proved.relies_on | eliminations.cells();
        *self = Self { text, relies_on, placement: None, eliminations, ..proved };
        self.highlight(step.placement.into_iter().collect(), Role::True);
    }
}
