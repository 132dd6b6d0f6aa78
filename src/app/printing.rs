//! Choosing what to print, and making the PDF or the PNG.

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::arrival::fresh_seed;
use super::jobs::Kind;
use super::saving::Parcel;
use crate::game::Board;
use crate::generate;
use crate::grid::Grid;
use crate::logic::Level;
use crate::print::{self, Layout, Paper, PerPage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    ThisPuzzle,
    List,
    Booklet,
}

impl Subject {
    pub fn usual_layout(self, paper: Paper) -> Layout {
        match self {
            Self::ThisPuzzle => Layout { per_page: PerPage::One, paper, answers: false },
            Self::List | Self::Booklet => Layout { per_page: PerPage::Four, paper, answers: true },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct PrintForm {
    pub subject: Subject,
    pub level: Level,
    pub booklet_size: u64,
    pub layout: Layout,
}

impl App {
    /// Ctrl+P: shows the choices, or goes ahead with those on show.
    pub(super) fn print(&mut self) {
        if let Activity::Print(form) = self.activity {
            return self.make_pdf(form);
        }
        let is_empty = self.desk.board().givens == Grid::EMPTY.into();
        let subject = if is_empty { Subject::Booklet } else { Subject::ThisPuzzle };
        let layout = subject.usual_layout(if self.settings.letter_paper {
            Paper::Letter
        } else {
            Paper::A4
        });
        self.switch_to(Activity::Print(PrintForm {
            subject,
            level: Level::Medium,
            booklet_size: 12,
            layout,
        }));
    }

    fn make_pdf(&mut self, form: PrintForm) {
        self.change_settings(move |settings| {
            settings.letter_paper = form.layout.paper == Paper::Letter
        });
        self.switch_to(Activity::None);
        let board = self.desk.board().clone();
        let list = self.list().map(|(list, _)| list.puzzles.clone());
        self.jobs.start(Kind::Render, move |job| {
            let boards = match (form.subject, list) {
                (Subject::List, Some(list)) => (0..list.len().min(print::MOST_PUZZLES + 1))
                    .map(|index| list.board(index))
                    .collect(),
                (Subject::Booklet, _) => {
                    let seed = fresh_seed();
                    let puzzle = |index| {
                        generate::nth_puzzle(form.level, seed, index, &job.cancel).map(Board::new)
                    };
                    (0..form.booklet_size).map(puzzle).collect::<Result<_, _>>()?
                }
                _ => vec![board],
            };
            let pdf = print::sheets(&boards, &job.cancel)
                .and_then(|sheets| print::pdf(&sheets, &form.layout, &job.cancel));
            Ok(match pdf {
                Ok(bytes) => Outcome::Rendered(Parcel::Pdf(bytes.into())),
                Err(error) => Outcome::Refused(error.to_string()),
            })
        });
    }

    pub(super) fn export_png(&mut self) {
        let board = self.desk.page().board.clone();
        self.jobs.start(Kind::Render, move |_| {
            Ok(Outcome::Rendered(Parcel::Png(print::png(&board).into())))
        });
    }
}
