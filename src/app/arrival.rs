//! Bringing another puzzle to the board: from a file, the clipboard, an example or the generator.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::desktop::{Answer, Request};
use super::examples::EXAMPLES;
use super::jobs::{Job, Kind};
use super::list::List;
use super::notice::{Notice, grouped};
use super::picture::{self, Comparison};
use super::saving::file_name;
use super::selection::Selection;
use crate::cancel::Cancelled;
use crate::format::{self, Opened, ReadError, Source};
use crate::game::{Board, Document, Mode};
use crate::generate;
use crate::logic::Level;
use crate::solve::Solver;

/// A puzzle that is ready for the board.
pub struct Arrival {
    board: Board,
    mode: Mode,
    document: Document,
    pub list: Option<List>,
    pub comparison: Option<Comparison>,
    pub notice: Option<Notice>,
    /// For the recent files.
    pub from: Option<PathBuf>,
}

impl Arrival {
    /// A puzzle starts in Play if it has one solution.
    pub fn new(board: Board, document: Document, job: &Job) -> Result<Box<Self>, Cancelled> {
        let solutions =
            Solver::Fast.search(&board.givens.classic().unwrap_or_default(), 2, &job.cancel)?.count;
        let mode = if solutions == 1 { Mode::Play } else { Mode::EnterClues };
        Ok(Box::new(Self {
            board,
            mode,
            document,
            list: None,
            comparison: None,
            notice: None,
            from: None,
        }))
    }
}

/// The document of a puzzle that can be had again where it came from.
pub fn fresh(name: String, board: &Board) -> Document {
    Document { name: Some(name), safe: Arc::new(board.clone()), ..Document::default() }
}

fn arrive(
    read: Result<Opened, ReadError>,
    file: Option<PathBuf>,
    job: &Job,
) -> Result<Outcome, Cancelled> {
    let opened = match read {
        Ok(opened) => opened,
        Err(error) => {
            return Ok(match error.picture() {
                Some(picture) => picture::ask_for_corners(picture.clone(), file, job),
                None => Outcome::Refused(error.to_string()),
            });
        }
    };
    let board = opened.puzzles.board(0);
    let mut arrival = match (opened.source, &file) {
        (Source::Picture(picture, reading), _) => {
            picture::arrival(picture, *reading, file.clone(), job)?
        }
        _ if opened.puzzles.len() > 1 => {
            let list = List {
                file: file.clone(),
                puzzles: Arc::new(opened.puzzles),
                truncated: opened.truncated,
            };
            let mut arrival = list.arrival(0, job)?;
            arrival.list = Some(list);
            arrival
        }
        (source, Some(path)) => {
            let own_file = matches!(source, Source::Ninefold).then(|| path.clone());
            let document = Document { file: own_file, ..fresh(file_name(path), &board) };
            Arrival::new(board, document, job)?
        }
        (_, None) => Arrival::new(board, Document::default(), job)?,
    };
    if opened.truncated {
        let most = grouped(format::MOST_PUZZLES as u64);
        arrival.notice = Some(Notice::doubt(format!(
            "Only the first {most} puzzles are listed. ninefold-cli reads them all."
        )));
    }
    arrival.from = file;
    Ok(Outcome::Arrived(arrival))
}

impl App {
    pub(super) fn new_board(&mut self) {
        self.jobs.cancel(&[Kind::Arrival]);
        self.change(|desk| desk.begin(Board::default(), Mode::EnterClues, Document::default()));
        self.switch_to(Activity::None);
        self.selection = Selection::default();
    }

    pub(super) fn ask_what_to_open(&mut self) {
        let dialog = self.desktop.ask(Request { folder: self.last_folder(), save_as: None });
        self.jobs.start(Kind::Dialog, |_| Ok(Outcome::OpenAnswered(dialog())));
    }

    pub(super) fn take_open_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Chosen(path) => self.open(&path),
            Answer::Cancelled => {}
            Answer::Failed(why) => self.tell(Notice::bad(why).staying()),
        }
    }

    pub(super) fn open(&mut self, path: &Path) {
        // The path outlives this run's working folder, in the autosave and the recent files.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.jobs.start(Kind::Arrival, move |job| {
            arrive(format::open(&path, &job.cancel), Some(path), job)
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        let desktop = self.desktop.clone();
        self.jobs.start(Kind::Arrival, move |job| match &desktop.copied_files(&text)[..] {
            [] if text.is_empty() => {
                Ok(Outcome::Refused(desktop.abilities().nothing_to_paste().into()))
            }
            [] => arrive(format::read_text(&text, &job.cancel), None, job),
            [file] => arrive(format::open(file, &job.cancel), Some(file.clone()), job),
            files => Ok(Outcome::Refused(format!(
                "{} files were copied. Paste one at a time.",
                files.len()
            ))),
        });
    }

    pub(super) fn open_example(&mut self, index: usize) {
        let (name, text) = EXAMPLES[index];
        self.jobs.start(Kind::Arrival, move |job| {
            let board = match format::read_text(text, &job.cancel) {
                Ok(opened) => opened.puzzles.board(0),
                Err(error) => return Ok(Outcome::Refused(error.to_string())),
            };
            let document = fresh(format!("{name} example"), &board);
            Arrival::new(board, document, job).map(Outcome::Arrived)
        });
    }

    pub(super) fn generate(&mut self, level: Level) {
        self.jobs.start(Kind::Arrival, move |job| {
            let board = Board::new(generate::nth_puzzle(level, fresh_seed(), 0, &job.cancel)?);
            let document = fresh(format!("New {level} puzzle"), &board);
            Arrival::new(board, document, job).map(Outcome::Arrived)
        });
    }

    pub(super) fn welcome(&mut self, arrival: Arrival) {
        let Arrival { board, mode, document, list, comparison, notice, from } = arrival;
        let left_at = document.place.as_ref().and_then(|place| self.desk.left_at(place));
        match left_at.map(|page| page.document) {
            Some(earlier) => self.change(|desk| desk.take_up(earlier)),
            None => self.change(|desk| desk.begin(board, mode, document)),
        }
        self.switch_to(Activity::None);
        self.selection = Selection::default();
        self.asked_for_solution = true;
        list.into_iter().for_each(|list| self.keep_list(list));
        if let Some(comparison) = comparison {
            self.keep_comparison(comparison);
        }
        if let Some(file) = from {
            self.change_settings(move |settings| settings.remember(&file));
        }
        notice.into_iter().for_each(|notice| self.tell(notice));
    }
}

pub fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
}
