//! A file of many puzzles. Each that is visited becomes a document of its own.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use super::incoming::{Incoming, List};
use super::library::level_of;
use crate::app::action::Action;
use crate::app::jobs::Kind;
use crate::app::outbox::Outbox;
use crate::format;
use crate::game::Document;
use crate::logic::Level;

/// How many lists stay in memory for undo to come back to.
const MOST_LISTS: usize = 4;

pub enum ListAction {
    Previous,
    Next,
    GoTo(usize),
    /// These lines are in view.
    Rate(RangeInclusive<usize>),
    Rated(List, usize, Option<Level>),
    Recalled(List),
}

/// A list, with the levels that have been worked out so far.
struct Rated {
    list: List,
    levels: HashMap<usize, Option<Level>>,
    /// The puzzles that a job is at work on.
    rating: Option<RangeInclusive<usize>>,
}

impl Rated {
    fn is(&self, list: &List) -> bool {
        Arc::ptr_eq(&self.list.puzzles, &list.puzzles)
    }
}

/// Newest first.
#[derive(Default)]
pub struct Lists(Vec<Rated>);

impl Lists {
    /// The list that a document is from, and its index there.
    pub fn of(&self, document: &Document) -> Option<(&List, usize)> {
        let place = document.place.as_ref()?;
        let has_it = |list: &&List| place.index < list.len() && list.place(place.index) == *place;
        Some((self.0.iter().map(|it| &it.list).find(has_it)?, place.index))
    }

    /// `None` until it has been worked out, and `Some(None)` if the puzzle has none.
    pub fn level(&self, list: &List, index: usize) -> Option<Option<Level>> {
        self.0.iter().find(|it| it.is(list))?.levels.get(&index).copied()
    }

    pub fn is_rating(&self, list: &List, indices: RangeInclusive<usize>) -> bool {
        let rating = self.0.iter().find(|it| it.is(list)).and_then(|it| it.rating.as_ref());
        rating.is_some_and(|it| it.contains(indices.start()) && it.contains(indices.end()))
    }

    pub(super) fn keep(&mut self, list: List) {
        self.0.insert(0, Rated { list, levels: HashMap::new(), rating: None });
        self.0.truncate(MOST_LISTS);
    }

    /// After a restart the board is back, but its list has to be read again.
    pub(super) fn recall(&self, document: &Document, out: &mut Outbox) {
        let file: Option<PathBuf> = document.place.as_ref().and_then(|place| place.file.clone());
        if let Some(file) = file.filter(|_| self.of(document).is_none()) {
            out.start(Kind::List, move |job| {
                let opened = format::open(&file, &job.cancel).ok();
                Ok(opened.map(|opened| ListAction::Recalled(List::new(opened, Some(file)))))
            });
        }
    }

    pub(super) fn apply(&mut self, action: ListAction, document: &Document, out: &mut Outbox) {
        match action {
            ListAction::GoTo(index) => self.go_to(|_| index, document, out),
            ListAction::Previous => self.go_to(|here| here.saturating_sub(1), document, out),
            ListAction::Next => self.go_to(|here| here + 1, document, out),
            ListAction::Rate(indices) => {
                let Some(list) = self.of(document).map(|(list, _)| list.clone()) else { return };
                self.0.iter_mut().for_each(|it| it.rating = it.is(&list).then(|| indices.clone()));
                out.start(Kind::ListLevels, move |job| {
                    for index in indices.take_while(|&index| index < list.len()) {
                        let level = level_of(&list.puzzles.board(index), &job.cancel)?;
                        job.report(level.map(|it| ListAction::Rated(list.clone(), index, it)));
                    }
                    Ok(Action::Nothing)
                });
            }
            ListAction::Rated(list, index, level) => {
                if let Some(own) = self.0.iter_mut().find(|it| it.is(&list)) {
                    own.levels.insert(index, level);
                }
            }
            ListAction::Recalled(list) => self.keep(list),
        }
    }

    fn go_to(&self, to: impl FnOnce(usize) -> usize, document: &Document, out: &mut Outbox) {
        let Some((list, here)) = self.of(document) else { return };
        let (index, list) = (to(here).min(list.len() - 1), list.clone());
        out.start(Kind::Open, move |job| Incoming::listed(&list, index, job));
    }
}
