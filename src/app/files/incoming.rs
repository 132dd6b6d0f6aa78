//! A puzzle that is ready for the board, wherever it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::picture::Images;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::jobs::{A_MOMENT, Job};
use crate::app::notice::Notice;
use crate::app::words::grouped;
use crate::cancel::Cancelled;
use crate::format::{self, Opened, Puzzles, Source};
use crate::game::{Board, Document, ListPlace, Mode, PictureNotes, random_number};
use crate::scan::{Picture, Reading};
use crate::solve;

pub struct Incoming {
    pub board: Board,
    pub mode: Mode,
    pub document: Document,
    pub list: Option<List>,
    pub images: Option<Images>,
    pub file: Option<PathBuf>,
    /// What follows once it is on the board.
    pub then: Vec<Action>,
}

/// The puzzles of a file or a paste that has several.
#[derive(Clone)]
pub struct List {
    /// `None` if it was pasted.
    file: Option<PathBuf>,
    pub puzzles: Arc<Puzzles>,
    pub truncated: bool,
    source: Arc<Source>,
}

impl List {
    pub(super) fn new(opened: Opened, file: Option<PathBuf>) -> Self {
        let Opened { puzzles, truncated, source, .. } = opened;
        Self { file, puzzles: puzzles.into(), truncated, source: source.into() }
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn place(&self, index: usize) -> ListPlace {
        ListPlace {
            file: self.file.clone(),
            index,
            board: self.puzzles.board(index).as_saved().into(),
        }
    }
}

impl Incoming {
    /// A puzzle starts in Play, unless a quick look shows that its clues need mending.
    pub fn new(board: Board, mut document: Document, job: &Job) -> Result<Self, Cancelled> {
        let judge = |cancel: &_| solve::judge(&board.puzzle(), cancel);
        let needs_mending = !board.rules().is_finished()
            || (!board.has_unread_rules
                && job.cancel.within(A_MOMENT, judge)?.is_some_and(|it| it.unique().is_none()));
        let mode = if needs_mending { Mode::EnterClues } else { Mode::Play };
        // Nobody knows how those digits were found, or how long they took.
        document.had_help |= !board.shown().differences(&board.givens).is_empty();
        Ok(Self { board, mode, document, list: None, images: None, file: None, then: Vec::new() })
    }

    pub fn opened(opened: Opened, file: Option<PathBuf>, job: &Job) -> Result<Self, Cancelled> {
        let (board, is_truncated) = (opened.puzzles.board(0), opened.truncated);
        let guesses = opened.warnings.join(" ");
        let named = |board| {
            file.as_deref().map(|it| Document::named(file_name(it), board)).unwrap_or_default()
        };
        let mut incoming = match opened.source {
            _ if opened.puzzles.len() > 1 => {
                let list = List::new(opened, file.clone());
                let first = Self::listed(&list, list.source.first_to_show(), job)?;
                Self { list: Some(list), ..first }
            }
            Source::Ninefold => {
                Self::new(board.clone(), Document { file: file.clone(), ..named(&board) }, job)?
            }
            source => match source.picture_of(0, &job.cancel)? {
                Some((picture, reading)) => Self::pictured(picture, reading, file.as_deref(), job)?,
                None => Self::new(board.clone(), named(&board), job)?.checked(),
            },
        };
        if !guesses.is_empty() {
            incoming.then.push(Notice::doubt(guesses).into());
        }
        if is_truncated {
            let most = grouped(format::MOST_PUZZLES as u64);
            let text =
                format!("Only the first {most} puzzles are listed. ninefold-cli reads them all.");
            incoming.then.push(Notice::doubt(text).into());
        }
        Ok(Self { file, ..incoming })
    }

    /// The clues of a puzzle that was refused for its rules.
    pub(super) fn anyway(
        board: Board,
        file: Option<PathBuf>,
        job: &Job,
    ) -> Result<Self, Cancelled> {
        let document = file.as_deref().map(|it| Document::named(file_name(it), &board));
        Ok(Self { file, ..Self::new(board, document.unwrap_or_default(), job)? })
    }

    pub(super) fn listed(list: &List, index: usize, job: &Job) -> Result<Self, Cancelled> {
        let board = list.puzzles.board(index);
        let stem = list.file.as_deref().and_then(|file| file.file_stem());
        let name =
            format!("{} {}", stem.map_or("Puzzle".into(), |it| it.to_string_lossy()), index + 1);
        let document = Document { place: Some(list.place(index)), ..Document::named(name, &board) };
        let Some((picture, reading)) = list.source.picture_of(index, &job.cancel)? else {
            return Self::new(board, document, job);
        };
        let mut incoming = Self::pictured(picture, reading, None, job)?;
        (incoming.document.name, incoming.document.place) = (document.name, document.place);
        Ok(incoming)
    }

    pub fn pictured(
        picture: Arc<Picture>,
        reading: Reading,
        file: Option<&Path>,
        job: &Job,
    ) -> Result<Self, Cancelled> {
        let board = format::picture::board(&reading);
        let (digits, doubtful) = (board.shown(), reading.doubtful);
        let notes = PictureNotes {
            number: random_number(),
            corners: reading.corners,
            digits,
            doubtful,
            doubtful_cages: reading.doubtful_cages,
        };
        let document =
            Document { name: file.map(file_name), picture: Some(notes), ..Document::default() };
        let mut incoming = Self::new(board, document, job)?;
        incoming.images = Some(Images { picture, straightened: reading.straightened.into() });
        incoming.then.push(Command::ShowPicture.into());
        if reading.warnings.is_empty() {
            // With doubts, the check follows the last of them.
            return Ok(if (doubtful | reading.doubtful_cages).is_empty() {
                incoming.checked()
            } else {
                incoming
            });
        }
        incoming.then.push(Notice::doubt(reading.warnings.join(" ")).into());
        Ok(incoming)
    }

    /// Whoever brings a half-done puzzle from elsewhere wants to know whether it is right so far.
    fn checked(mut self) -> Self {
        let is_half_done = self.mode == Mode::Play
            && !self.board.entries.is_empty()
            && !self.board.has_unread_rules;
        self.then.extend(is_half_done.then(|| Command::Check.into()));
        self
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
