//! A board as it was read, with all else that its source claims of it.

use std::sync::Arc;

use itertools::Itertools;

use super::names::{Name, Needs};
use super::{cues, words};
use crate::format::error::quoted;
use crate::game::Board;
use crate::grid::{Cell, SizedGrid};
use crate::rules::kinds::{self, parity};
use crate::rules::{Geometry, Kind, Place, Regions, Rule, Rules};

/// How many of each sort of claim are kept. No real source comes near it.
const MOST_CLAIMS: usize = 16;

/// What the text around a puzzle, or a key beside it, says of its rules.
#[derive(Clone, PartialEq)]
pub enum Claim {
    /// By this key or value.
    Stated(&'static Name, String),
    /// Plainly, by this heading or part of an address.
    Named(&'static Name, Arc<str>),
    Mentioned(&'static Name),
    /// In a field for rules.
    Words(Arc<str>),
    /// Something that often stands for a rule, as a person would call it.
    Sign(String),
}

/// One way to read a group of things that are drawn alike.
pub struct Choice {
    pub rules: Vec<Rule>,
    /// Whether such rules are usually drawn so.
    pub is_usual: bool,
}

impl Choice {
    pub fn usual(rules: Vec<Rule>) -> Self {
        Self { rules, is_usual: true }
    }
}

/// Rules that the puzzle may have.
#[derive(Clone, Default)]
pub struct Suggestion {
    /// It has all the rules of one of these, or none. The likelier come first.
    pub choices: Vec<Vec<Rule>>,
    /// The heading that names them plainly, and its name for them. They are kept in spite of a typo.
    pub heading: Option<(Arc<str>, &'static str)>,
    /// The drawing that they would account for.
    pub drawing: Option<String>,
}

#[derive(Clone)]
pub struct Draft {
    /// With the rules that are stated, and the setter's words as its note. It is boxed because
    /// its 3.5 kB pass through many hands.
    pub board: Box<Board>,
    pub claims: Claims,
}

#[derive(Clone, Default)]
pub struct Claims {
    pub(super) suggestions: Vec<Suggestion>,
    /// Rules that are stated but were not read. The puzzle is refused.
    pub(super) lacking: Vec<String>,
    /// Lines and shapes that were not read. With the setter's words they are signs, and without
    /// any they are lacking.
    pub(super) drawings: Vec<String>,
    /// Signs of rules that were not read. The puzzle opens only if it has one solution.
    pub(super) signs: Vec<String>,
    /// Whether the setter's words say more than that the usual rules apply.
    pub(super) has_words: bool,
    /// The kinds that the setter's words name or describe.
    spoken_of: Vec<&'static Kind>,
    least_differences: Vec<u16>,
    /// The first heading among the signs.
    pub(super) heading: Option<Arc<str>>,
    pub(super) solution: Option<Box<SizedGrid>>,
    /// Whether nothing says which way the boxes lie.
    pub(super) has_unknown_boxes: bool,
}

impl Claims {
    pub fn is_empty(&self) -> bool {
        let lists = [&self.lacking, &self.drawings, &self.signs];
        lists.iter().all(|list| list.is_empty())
            && self.suggestions.is_empty()
            && self.solution.is_none()
            && !self.has_words
            && !self.has_unknown_boxes
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        Self { board: board.into(), claims: Claims::default() }
    }
}

fn keep(list: &mut Vec<String>, phrase: impl Into<String>) {
    let phrase = phrase.into();
    if list.len() < MOST_CLAIMS && !list.contains(&phrase) {
        list.push(phrase);
    }
}

impl Draft {
    /// For bare symbols, on a board whose boxes are not square.
    pub fn with_unknown_boxes(board: Board) -> Self {
        Self { claims: Claims { has_unknown_boxes: true, ..Claims::default() }, ..board.into() }
    }

    pub fn set_regions(&mut self, regions: Regions) {
        self.claims.has_unknown_boxes = false;
        self.set_rules(self.board.rules().clone().with_regions(regions));
    }

    fn set_rules(&mut self, rules: Rules) {
        self.board.geometry = Geometry::of(rules);
    }

    pub fn add_lacking(&mut self, rule: impl Into<String>) {
        keep(&mut self.claims.lacking, rule);
    }

    pub fn add_drawing(&mut self, drawing: impl Into<String>) {
        keep(&mut self.claims.drawings, drawing);
    }

    pub fn add_sign(&mut self, sign: impl Into<String>) {
        keep(&mut self.claims.signs, sign);
    }

    pub fn set_solution(&mut self, solution: SizedGrid) {
        self.claims.solution = Some(Box::new(solution));
    }

    pub fn suggest(&mut self, suggestion: Suggestion) {
        let (stated, known) = (self.board.rules().list(), &mut self.claims.suggestions);
        let has_room = known.len() < MOST_CLAIMS;
        let is_stated = |rules: &Vec<Rule>| rules.iter().all(|rule| stated.contains(rule));
        match known.iter_mut().find(|it| it.choices == suggestion.choices) {
            Some(same) => {
                same.heading = same.heading.take().or(suggestion.heading);
                same.drawing = same.drawing.take().or(suggestion.drawing);
            }
            None if suggestion.choices.iter().any(is_stated) => {}
            None if has_room => known.push(suggestion),
            None => suggestion.drawing.into_iter().for_each(|it| self.add_drawing(it)),
        }
    }

    /// For a group of lines or shapes. Nothing happens if it is empty.
    pub fn suggest_drawn(&mut self, drawing: &str, choices: impl IntoIterator<Item = Choice>) {
        let choices = choices.into_iter().filter(|it| !it.rules.is_empty()).collect_vec();
        match (choices.is_empty(), self.likely(choices)) {
            (true, _) => {}
            (false, choices) if choices.is_empty() => self.add_drawing(drawing),
            (false, choices) => {
                self.suggest(Suggestion { choices, heading: None, drawing: Some(drawing.into()) })
            }
        }
    }

    /// For shading, which unlike a drawing is often mere decoration.
    pub fn suggest_shaded(&mut self, sign: &str, choices: impl IntoIterator<Item = Choice>) {
        self.add_sign(sign);
        let choices = self.likely(choices.into_iter().filter(|it| !it.rules.is_empty()).collect());
        if !choices.is_empty() {
            self.suggest(Suggestion { choices, ..Suggestion::default() });
        }
    }

    /// Those that the words speak of. A setter with a rule of their own often borrows the look of a
    /// usual one, so the look is enough only where there are no words, or a solution to check it by.
    fn likely(&self, mut choices: Vec<Choice>) -> Vec<Vec<Rule>> {
        let claims = &self.claims;
        let is_spoken_of =
            |it: &Choice| it.rules.iter().all(|rule| claims.spoken_of.contains(&rule.kind));
        let trusts_looks = !claims.has_words || claims.solution.is_some();
        choices.retain(|it| is_spoken_of(it) || (it.is_usual && trusts_looks));
        choices.sort_by_key(|it| (!is_spoken_of(it), !it.is_usual));
        choices.into_iter().map(|it| it.rules).collect()
    }

    /// The gaps that the words may give a whisper line.
    pub fn least_differences(&self) -> &[u16] {
        &self.claims.least_differences
    }

    /// For a grid of candidates with too few clues for any puzzle. They may be its clues.
    pub fn suggest_candidates(&mut self) {
        let (board, shown, size) = (&self.board, self.board.shown(), self.board.size());
        if shown.filled().len() * 5 > size.area() {
            return;
        }
        let marks = |cell: Cell| board.centre_marks[cell];
        let marked = shown.blanks().in_reading_order().filter(|&cell| !marks(cell).is_empty());
        let is_narrowed =
            |&cell: &Cell| !marks(cell).contains(board.geometry.candidates(&shown, cell));
        let only =
            |cell| Rule { digits: marks(cell).iter().collect(), ..Rule::new(parity::ONLY, [cell]) };
        let rules = marked.filter(is_narrowed).map(only).collect_vec();
        if rules.len() * 2 > size.area() {
            self.add_sign("candidates that are its clues");
        }
        self.suggest(Suggestion { choices: vec![rules], ..Suggestion::default() });
    }

    /// Taking the same claim twice changes nothing.
    pub fn take(&mut self, claim: &Claim) {
        let rules = self.board.rules();
        let (name, heading) = match claim {
            Claim::Sign(sign) => return self.add_sign(sign),
            Claim::Words(text) => return self.take_words(text),
            Claim::Stated(name, key) => return self.take_stated(name, key),
            Claim::Named(name, heading) => (*name, Some(heading.clone())),
            Claim::Mentioned(name) => (*name, None),
        };
        match (name.needs, heading) {
            (Needs::Nothing(kind), heading) if rules.can_have(kind) => {
                let heading = heading.map(|heading| (heading, &*name.in_words));
                self.suggest(Suggestion {
                    choices: vec![vec![kind.into()]],
                    heading,
                    drawing: None,
                });
            }
            (Needs::Marks(variant), _) if rules.variant_names().contains(&variant) => {}
            (_, Some(heading)) => {
                self.add_sign(format!("{}, to judge by {}", name.in_words, quoted(&heading)));
                self.claims.heading.get_or_insert(heading);
            }
            (_, None) => {}
        }
    }

    fn take_stated(&mut self, name: &Name, key: &str) {
        let rules = self.board.rules();
        match name.needs {
            Needs::Nothing(kind) if rules.can_have(kind) => {
                self.set_rules(rules.clone().with(kind))
            }
            Needs::Nothing(_) => {
                self.add_lacking(format!("{} on a {} board", name.with_key(key), rules.size));
            }
            Needs::Marks(variant) if rules.variant_names().contains(&variant) => {}
            Needs::Marks(_) => self.add_lacking(format!("{} in this notation", name.with_key(key))),
            Needs::Unknown => self.add_lacking(name.with_key(key)),
        }
    }

    fn take_words(&mut self, text: &Arc<str>) {
        if self.board.note.is_empty() {
            self.board.note = text.clone();
            self.claims.has_words = !words::are_usual(text, self.board.size().side());
            self.claims.least_differences = cues::least_differences(text);
            let named = words::names_in(text);
            let is_named = |kind: &&Kind| {
                named.iter().any(|name| match name.needs {
                    Needs::Nothing(named) => named == *kind,
                    Needs::Marks(variant) => variant == kind.variant,
                    Needs::Unknown => false,
                })
            };
            let described = cues::described(text);
            let kinds =
                kinds::ALL.iter().copied().filter(|it| is_named(it) || described.contains(it));
            self.claims.spoken_of = kinds.collect();
            self.suggest_spoken();
        }
    }

    /// The rules of the whole board. Those with one noun are the forms of one rule.
    fn suggest_spoken(&mut self) {
        let suits = |kind: &&Kind| kind.place == Place::Board && self.board.rules().can_have(kind);
        let kinds = self.claims.spoken_of.iter().copied().filter(suits).collect_vec();
        for forms in kinds.chunk_by(|one, next| one.noun == next.noun) {
            let choices = forms.iter().map(|&kind| vec![kind.into()]).collect();
            self.suggest(Suggestion { choices, ..Suggestion::default() });
        }
    }
}
