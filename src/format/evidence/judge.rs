//! Choosing among the readings of a draft, by which of them has one solution.

use itertools::Itertools;

use super::draft::{Claims, Draft, Suggestion};
use crate::cancel::Cancel;
use crate::format::error::{Problem, Unread, quoted};
use crate::format::rules;
use crate::game::Board;
use crate::grid::{DigitSet, Size, SizedGrid};
use crate::rules::kinds::parity;
use crate::rules::{Puzzle, Regions, Rule, Rules};
use crate::solve::Budget;

/// The dead ends that one reading may cost, and all those of a puzzle: about a second.
const DEAD_ENDS_EACH: u64 = 10_000;
const DEAD_ENDS_IN_ALL: u64 = 20_000;
/// With more suggestions than this, the only sets tried are all, all but one, one and none.
const MOST_COMBINED: usize = 4;
/// The ways of choosing that are tried for one set of suggestions.
const MOST_CHOICES: usize = 12;

#[derive(Default)]
pub struct Judge {
    cancel: Cancel,
    /// The boxes that a person was last told of. The next puzzle of a list likely has them too.
    boxes: Option<(Size, Regions)>,
}

pub struct Decision {
    pub board: Box<Board>,
    /// What was a guess, as whole sentences.
    pub doubts: Vec<String>,
    /// Whether it has a rule that was only suggested.
    pub took_a_suggestion: bool,
}

impl From<Box<Board>> for Decision {
    fn from(board: Box<Board>) -> Self {
        Self { board, doubts: Vec::new(), took_a_suggestion: false }
    }
}

/// The stated rules with some of the suggested ones, and one shape of box.
struct Reading<'a> {
    puzzle: Puzzle,
    taken: Vec<&'a Suggestion>,
}

impl Reading<'_> {
    /// Whether it gives a meaning to a drawing, which only one solution can confirm.
    fn is_a_guess(&self) -> bool {
        self.taken.iter().any(|it| it.drawing.is_some())
    }
}

/// A suggestion, with one of its choices.
type Chosen<'a> = (&'a Suggestion, &'a Vec<Rule>);

enum Solutions {
    None,
    One(Box<SizedGrid>),
    Several,
    /// Too much work to tell.
    Unknown,
}

/// The trial of one draft.
struct Trial<'a> {
    board: &'a Board,
    claims: &'a Claims,
    budget: Budget,
    cancel: &'a Cancel,
}

impl Judge {
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), boxes: None }
    }

    pub fn decide(&mut self, Draft { board, claims }: Draft) -> Result<Decision, Problem> {
        if claims.is_empty() {
            return Ok(board.into());
        }
        let (budget, cancel) = (Budget::new(DEAD_ENDS_EACH, DEAD_ENDS_IN_ALL), self.cancel.clone());
        let mut trial = Trial { board: &board, claims: &claims, budget, cancel: &cancel };
        trial.check_stated()?;
        let shapes = self.shapes(board.rules(), &claims);
        let readings = trial.readings(&shapes);
        let (reading, solutions) = trial.choose(readings, &shapes[0])?;

        let mut doubts = Vec::new();
        let is_unsure = matches!(solutions, Solutions::Unknown) && trial.has_signs(&reading);
        if is_unsure {
            let doubt = "It is too hard to tell at once whether all of its rules were read.";
            doubts.push(doubt.to_owned());
        }
        if matches!(solutions, Solutions::None | Solutions::Several) {
            let named = reading.taken.iter().filter_map(|it| it.heading.as_ref());
            doubts.extend(named.map(|(heading, rule)| {
                format!(
                    "It is read with {rule}, to judge by {}. It has no single solution either \
                     way, so look for a typo.",
                    quoted(heading)
                )
            }));
        }
        if claims.has_unknown_boxes {
            doubts.extend(self.doubt_of_boxes(&mut trial, &reading, &solutions, &shapes)?);
        }
        let (geometry, took_a_suggestion) = (reading.puzzle.geometry, !reading.taken.is_empty());
        let has_unread_rules = board.has_unread_rules || is_unsure;
        let were_marks = !board.rules().has(parity::ONLY);
        let mut board = Board { geometry: geometry.clone(), has_unread_rules, ..*board };
        for rule in geometry.rules().of(parity::ONLY).filter(|_| were_marks) {
            board.centre_marks[rule.cells[0]] = DigitSet::EMPTY;
        }
        Ok(Decision { board: board.into(), doubts, took_a_suggestion })
    }

    /// The regions that it may have, the likelier first.
    fn shapes(&self, rules: &Rules, claims: &Claims) -> Vec<Regions> {
        let mut shapes = vec![rules.regions.clone()];
        if let (true, &Regions::Boxes { width, height }) = (claims.has_unknown_boxes, &shapes[0]) {
            let upright = Regions::Boxes { width: height, height: width };
            let is_likelier = self.boxes == Some((rules.size, upright.clone()));
            shapes.insert(usize::from(!is_likelier), upright);
        }
        shapes
    }

    /// A guess is told once for a list, but wherever the other shape gives another solution.
    fn doubt_of_boxes(
        &mut self,
        trial: &mut Trial,
        reading: &Reading,
        solutions: &Solutions,
        shapes: &[Regions],
    ) -> Result<Option<String>, Problem> {
        let rules = reading.puzzle.rules();
        let (Regions::Boxes { width, height }, Some(other)) =
            (&rules.regions, shapes.iter().find(|&shape| *shape != rules.regions))
        else {
            return Ok(None);
        };
        let other = Puzzle::new(rules.clone().with_regions(other.clone()), reading.puzzle.givens);
        let is_likelier = rules.regions == shapes[0];
        let reason = match solutions {
            _ if !is_likelier => "since only that leaves one solution",
            _ if !trial.fits(&other) => return Ok(None),
            Solutions::One(solution) => match trial.solve(&other)? {
                Solutions::One(another) if another != *solution => {
                    "and turned the other way they give another solution"
                }
                _ => return Ok(None),
            },
            _ if self.boxes.as_ref().is_some_and(|(size, _)| *size == rules.size) => {
                return Ok(None);
            }
            _ => "and they may lie the other way",
        };
        self.boxes = Some((rules.size, rules.regions.clone()));
        Ok(Some(format!(
            "The box shape is a guess. Boxes are read as {width} wide and {height} high, {reason}. \
             Bars between the boxes, or `box` in JSON, would settle it."
        )))
    }
}

impl<'a> Trial<'a> {
    /// Refuses what no count of solutions can excuse.
    fn check_stated(&self) -> Result<(), Problem> {
        let claims = self.claims;
        if !claims.lacking.is_empty() {
            Err(self.refusal(Unread::Lacking(claims.lacking.clone())))
        } else if !claims.drawings.is_empty() && !claims.has_words {
            Err(self.refusal(Unread::Lacking(claims.drawings.clone())))
        } else if !self.fits_solution(&self.board.puzzle()) {
            Err(self.refusal(Unread::BrokenByItsSolution))
        } else {
            Ok(())
        }
    }

    /// The readings worth trying, those with more rules first.
    fn readings(&self, shapes: &[Regions]) -> Vec<Reading<'a>> {
        let suggestions = &self.claims.suggestions;
        let fits_alone = |&chosen: &Chosen<'a>| {
            let mut readings = shapes.iter().filter_map(|shape| self.reading(&[chosen], shape));
            suggestions.len() == 1 || readings.any(|it| self.fits(&it.puzzle))
        };
        let choices = |it: &'a Suggestion| {
            it.choices.iter().map(|rules| (it, rules)).filter(fits_alone).collect_vec()
        };
        let all = suggestions.iter().map(choices).filter(|it| !it.is_empty()).collect_vec();
        let is_tried =
            |&count: &usize| all.len() <= MOST_COMBINED || count.min(all.len() - count) <= 1;
        let sets = (0..=all.len()).rev().filter(is_tried);
        let sets = sets.flat_map(|count| all.iter().combinations(count));
        let sets = sets.flat_map(|set| {
            set.into_iter()
                .map(|it| it.iter().copied())
                .multi_cartesian_product()
                .take(MOST_CHOICES)
        });
        let sets = sets
            .filter(|set| self.accounts_for_enough(set))
            .take_while(|_| self.cancel.check().is_ok());
        sets.cartesian_product(shapes)
            .filter_map(|(set, shape)| self.reading(&set, shape))
            .collect()
    }

    /// A puzzle needs all that is drawn on it. So if a guess leaves one solution while some of
    /// that is unread, the guess is likely wrong, unless the setter's solution bears it out.
    fn accounts_for_enough(&self, set: &[Chosen]) -> bool {
        let claims = self.claims;
        let drawn = claims.suggestions.iter().filter(|it| it.drawing.is_some()).count();
        let taken = set.iter().filter(|(it, _)| it.drawing.is_some()).count();
        (claims.drawings.is_empty() && taken == drawn)
            || (claims.has_words && (set.is_empty() || claims.solution.is_some()))
    }

    /// None if its rules do not fit the board or each other.
    fn reading(&self, set: &[Chosen<'a>], shape: &Regions) -> Option<Reading<'a>> {
        let taken = set.iter().map(|&(suggestion, _)| suggestion).collect_vec();
        let stated = self.board.rules();
        if taken.is_empty() && *shape == stated.regions {
            return Some(Reading { puzzle: self.board.puzzle(), taken });
        }
        let suggested = set.iter().flat_map(|(_, rules)| rules.iter()).unique();
        let suggested = suggested.filter(|rule| !stated.list().contains(rule)).cloned();
        let rules = rules::checked(stated.clone().with_regions(shape.clone()).with_all(suggested));
        Some(Reading { puzzle: Puzzle::new(rules.ok()?, self.board.givens), taken })
    }

    /// The first reading with one solution. Failing that it has a typo, unless there are signs.
    fn choose(
        &mut self,
        mut readings: Vec<Reading<'a>>,
        shape: &Regions,
    ) -> Result<(Reading<'a>, Solutions), Problem> {
        let named = self.claims.suggestions.iter().filter(|it| it.heading.is_some());
        let named = named.map(|it| (it, &it.choices[0])).collect_vec();
        let fallback = self.reading(&named, shape).or_else(|| self.reading(&[], shape));
        let fallback = fallback.expect("the stated rules fit the board");
        self.cancel.check()?;
        readings.retain(|it| self.fits(&it.puzzle));
        let is_alone = readings.iter().all(|it| it.puzzle == fallback.puzzle);
        if is_alone && fallback.taken.is_empty() && !self.has_signs(&fallback) {
            return Ok((fallback, Solutions::Unknown));
        }

        let mut tried = Vec::new();
        for reading in readings {
            match self.solve(&reading.puzzle)? {
                one @ Solutions::One(_) => return Ok((reading, one)),
                solutions => tried.push((reading, solutions)),
            }
        }
        let of_fallback = tried.iter().position(|(it, _)| it.puzzle == fallback.puzzle);
        // The fewer its rules, the more likely that it is only hard and not also wrong.
        let mut too_hard = tried.iter().positions(|(_, it)| matches!(it, Solutions::Unknown));
        let too_hard = match self.claims.solution {
            // Here each reading fits the setter's solution.
            Some(_) => too_hard.next(),
            None => too_hard
                .filter(|&it| !tried[it].0.is_a_guess())
                .min_by_key(|&it| tried[it].0.taken.len()),
        };
        let has_several = of_fallback.is_some_and(|it| matches!(tried[it].1, Solutions::Several));
        match (!self.has_signs(&fallback), of_fallback, too_hard) {
            (true, Some(index), _) | (false, _, Some(index)) => Ok(tried.swap_remove(index)),
            (true, None, _) => Ok((fallback, Solutions::None)),
            (false, _, None) => Err(self.refusal(match self.drawings(&fallback) {
                drawings if !drawings.is_empty() && !self.claims.has_words => {
                    Unread::Lacking(drawings)
                }
                _ => Unread::Signs { has_several, signs: self.signs(&fallback) },
            })),
        }
    }

    /// The drawings that it does not account for.
    fn drawings(&self, reading: &Reading) -> Vec<String> {
        let is_taken =
            |it: &&Suggestion| reading.taken.iter().any(|taken| std::ptr::eq(*taken, *it));
        let left = self.claims.suggestions.iter().filter(|it| !is_taken(it));
        let left = left.filter_map(|it| it.drawing.clone());
        self.claims.drawings.iter().cloned().chain(left).unique().collect()
    }

    /// What points to rules that it does not have, beside the setter's words.
    fn signs(&self, reading: &Reading) -> Vec<String> {
        [self.claims.signs.clone(), self.drawings(reading)].concat()
    }

    /// A board that says itself that it has unread rules is never refused for them.
    fn has_signs(&self, reading: &Reading) -> bool {
        !self.board.has_unread_rules && (self.claims.has_words || !self.signs(reading).is_empty())
    }

    /// Whether neither its clues nor the stated solution break its rules.
    fn fits(&self, puzzle: &Puzzle) -> bool {
        puzzle.geometry.clashing_cells(puzzle.givens).is_empty() && self.fits_solution(puzzle)
    }

    fn fits_solution(&self, puzzle: &Puzzle) -> bool {
        self.claims.solution.as_deref().is_none_or(|solution| {
            let both = solution.filled() & puzzle.givens.filled();
            !both.intersects(solution.differences(&puzzle.givens))
                && puzzle.geometry.clashing_cells(*solution).is_empty()
        })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Solutions, Problem> {
        let found = self.budget.search(puzzle, 2, self.cancel)?;
        Ok(found.map_or(Solutions::Unknown, |found| match (found.count, found.first) {
            (1, Some(solution)) => Solutions::One(solution.into()),
            (0, _) => Solutions::None,
            _ => Solutions::Several,
        }))
    }

    fn refusal(&self, why: Unread) -> Problem {
        let words = Some(self.board.note.clone()).filter(|_| self.claims.has_words);
        let note = match (&why, &self.claims.heading) {
            _ if words.is_some() => self.board.note.clone(),
            (_, Some(heading)) => heading.clone(),
            (Unread::Lacking(rules) | Unread::Signs { signs: rules, .. }, None) => {
                let note = format!("{}\nNot read: {}.", self.board.note, rules.join(", "));
                note.trim_start().into()
            }
            (Unread::BrokenByItsSolution, None) => self.board.note.clone(),
        };
        let clues = Box::new(Board { note, has_unread_rules: true, ..self.board.clone() });
        Problem::Unread { why, words, clues }
    }
}
