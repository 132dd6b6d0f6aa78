//! A board as it was read, with all else that its source claims of it.

use std::sync::Arc;

use super::names::{Name, Needs};
use super::words;
use crate::format::error::quoted;
use crate::game::Board;
use crate::grid::SizedGrid;
use crate::rules::{Geometry, Regions, Rule, Rules};

/// How many of each sort of claim are kept. No real source comes near it.
const MOST_CLAIMS: usize = 12;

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

/// Rules that the puzzle may have, all or none.
#[derive(Clone, Default)]
pub struct Suggestion {
    pub rules: Vec<Rule>,
    /// The heading that names them plainly, and its name for them. They are kept in spite of a typo.
    pub heading: Option<(Arc<str>, &'static str)>,
    /// The drawing that they would account for.
    pub drawing: Option<&'static str>,
}

#[derive(Clone)]
pub struct Draft {
    /// With the rules that are stated, and the setter's words as its note.
    pub board: Board,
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
        Self { board, claims: Claims::default() }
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
        Self { board, claims: Claims { has_unknown_boxes: true, ..Claims::default() } }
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
        match known.iter_mut().find(|it| it.rules == suggestion.rules) {
            Some(same) => {
                same.heading = same.heading.take().or(suggestion.heading);
                same.drawing = same.drawing.or(suggestion.drawing);
            }
            None if has_room && !suggestion.rules.iter().all(|rule| stated.contains(rule)) => {
                known.push(suggestion);
            }
            None => self
                .claims
                .drawings
                .extend(suggestion.drawing.filter(|_| !has_room).map(Into::into)),
        }
    }

    /// Taking the same claim twice changes nothing.
    pub fn take(&mut self, claim: &Claim) {
        let rules = self.board.rules();
        let (name, heading) = match claim {
            Claim::Sign(sign) => return self.add_sign(sign),
            Claim::Words(text) => return self.take_words(text),
            Claim::Stated(name, key) => return self.take_stated(name, key),
            Claim::Named(name, heading) => (name, Some(heading.clone())),
            Claim::Mentioned(name) => (name, None),
        };
        match (name.needs, heading) {
            (Needs::Nothing(kind), heading) if rules.can_have(kind) => {
                let heading = heading.map(|heading| (heading, name.in_words));
                self.suggest(Suggestion { rules: vec![kind.into()], heading, drawing: None });
            }
            (Needs::Marks(are_there), _) if are_there(rules) => {}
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
            Needs::Marks(are_there) if are_there(rules) => {}
            Needs::Marks(_) => self.add_lacking(format!("{} in this notation", name.with_key(key))),
            Needs::Unknown => self.add_lacking(name.with_key(key)),
        }
    }

    fn take_words(&mut self, text: &Arc<str>) {
        if self.board.note.is_empty() {
            self.board.note = text.clone();
            self.claims.has_words = !words::are_usual(text, self.board.size().side());
            words::in_prose(text).iter().for_each(|claim| self.take(claim));
        }
    }
}
