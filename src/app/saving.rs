//! Writing the files that a person asks for: the puzzle, a PDF, a PNG.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::action::{Action, Outcome};
use super::desktop::{Answer, Request};
use super::jobs::Kind;
use super::keeping::Quitting;
use super::notice::Notice;
use crate::cancel::Cancel;
use crate::format::{self, Source, cause};
use crate::game::{Board, DocumentId};

/// What goes into a file.
#[derive(Clone)]
pub enum Parcel {
    Puzzle(DocumentId, Arc<Board>),
    Pdf(Arc<[u8]>),
    Png(Arc<[u8]>),
}

#[derive(Clone)]
pub struct Write {
    pub parcel: Parcel,
    pub path: PathBuf,
}

/// What a write may replace without asking.
pub enum Replaces {
    /// The dialog or a notice has asked already.
    Anything,
    Nothing,
    /// What this window last knew to be in the file.
    OneOf(Vec<Arc<Board>>),
}

pub enum WriteResult {
    Done,
    DoneButNoViewer,
    /// The file is not what we thought.
    Held,
    Failed(io::Error),
}

impl Parcel {
    fn extension(&self) -> &'static str {
        match self {
            Self::Puzzle(..) => "ron",
            Self::Pdf(_) => "pdf",
            Self::Png(_) => "png",
        }
    }
}

impl Write {
    fn carry_out(&self, replaces: &Replaces) -> WriteResult {
        let may_write = match replaces {
            Replaces::Anything => true,
            _ if !self.path.exists() => true,
            Replaces::Nothing => false,
            Replaces::OneOf(known) => board_in(&self.path).is_some_and(|found| {
                known
                    .iter()
                    .any(|known| Board { seconds: known.seconds, ..found.clone() } == **known)
            }),
        };
        if !may_write {
            return WriteResult::Held;
        }
        let written = match &self.parcel {
            Parcel::Puzzle(_, board) => {
                format::write_atomically(&self.path, format::to_ron(board).as_bytes())
            }
            Parcel::Pdf(bytes) | Parcel::Png(bytes) => format::write_atomically(&self.path, bytes),
        };
        written.map_or_else(WriteResult::Failed, |()| WriteResult::Done)
    }
}

fn board_in(path: &Path) -> Option<Board> {
    let opened = format::open(path, &Cancel::default()).ok()?;
    matches!(opened.source, Source::Ninefold).then(|| opened.puzzles.board(0))
}

impl App {
    fn parcel(&self) -> Parcel {
        Parcel::Puzzle(self.desk.page().document, Arc::new(self.desk.board_to_save()))
    }

    pub(super) fn save(&mut self) {
        let document = self.desk.document();
        let Some(path) = document.file.clone() else { return self.save_as() };
        // A save that is still on its way will have changed the file by this one's turn.
        let known =
            [document.safe.clone()].into_iter().chain(self.save_in_flight.clone()).collect();
        self.write(Write { parcel: self.parcel(), path }, Replaces::OneOf(known));
    }

    pub(super) fn save_as(&mut self) {
        self.ask_where(self.parcel());
    }

    pub(super) fn ask_where(&mut self, parcel: Parcel) {
        if self.jobs.any_running(&[Kind::Dialog]) {
            return self
                .tell(Notice::calm("A file dialog is already open. Finish with that one first."));
        }
        let stem = file_stem(&self.desk.name_of(self.desk.page()));
        let request =
            Request { folder: self.last_folder(), save_as: Some((stem, parcel.extension())) };
        let dialog = self.desktop.ask(request);
        self.jobs.start(Kind::Dialog, |_| Ok(Outcome::SaveAnswered(dialog(), parcel)));
    }

    pub(super) fn last_folder(&self) -> Option<PathBuf> {
        let file = self.desk.document().file.as_ref().or(self.settings.recent_files.first());
        file.and_then(|file| file.parent()).map(Path::to_owned)
    }

    pub(super) fn take_save_answer(&mut self, answer: Answer, parcel: Parcel) {
        let mut path = match answer {
            Answer::Chosen(path) => path,
            Answer::Cancelled => return self.tell(Notice::calm("Nothing was saved.")),
            Answer::Failed(why) => return self.tell(Notice::bad(why).staying()),
        };
        let parcel = match parcel {
            // Not every dialog is modal, so the board may have moved on.
            Parcel::Puzzle(id, _) if id == self.desk.page().document => self.parcel(),
            parcel => parcel,
        };
        let mut replaces = Replaces::Anything;
        if !path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(parcel.extension()))
        {
            path.add_extension(parcel.extension());
            replaces = Replaces::Nothing;
        }
        self.write(Write { parcel, path }, replaces);
    }

    pub(super) fn write(&mut self, write: Write, replaces: Replaces) {
        if let Parcel::Puzzle(_, board) = &write.parcel {
            self.save_in_flight = Some(board.clone());
        }
        let desktop = self.desktop.clone();
        self.jobs.start(Kind::Save, move |_| {
            let result = match (write.carry_out(&replaces), &write.parcel) {
                (WriteResult::Done, Parcel::Pdf(_)) if desktop.view(&write.path).is_err() => {
                    WriteResult::DoneButNoViewer
                }
                (result, _) => result,
            };
            Ok(Outcome::Written(write, result))
        });
    }

    pub(super) fn note_write(&mut self, write: Write, result: WriteResult) {
        if !self.jobs.any_running(&[Kind::Save]) {
            self.save_in_flight = None;
        }
        let name = file_name(&write.path);
        let notice = match result {
            WriteResult::Done => {
                if let Parcel::Puzzle(id, board) = write.parcel {
                    self.desk.record_save(id, write.path.clone(), &board);
                    self.autosave.touch();
                    self.change_settings(move |settings| settings.remember(&write.path));
                }
                Notice::calm(format!("Saved as {name}."))
            }
            WriteResult::DoneButNoViewer => Notice::doubt(format!(
                "Saved as {}, but no program here opens a PDF. Install a PDF viewer to print it.",
                write.path.display()
            )),
            WriteResult::Held => {
                Notice::doubt(format!("Not saved: {name} holds something else now. Replace it?"))
                    .offering("Replace", Action::Overwrite(write.clone()))
                    .offering("Another name…", Action::SaveElsewhere(write.parcel))
                    .staying()
            }
            WriteResult::Failed(error) => Notice::bad(format!(
                "{name} could not be saved: {}. Any older file is untouched.",
                cause(&error)
            ))
            .offering("Save elsewhere…", Action::SaveElsewhere(write.parcel))
            .staying(),
        };
        if notice.stays {
            self.quitting = Quitting::No;
        }
        self.tell(notice);
    }
}

/// A name less its extension, and less what some system forbids in a file's name.
fn file_stem(name: &str) -> String {
    let is_extension =
        |end: &str| !end.is_empty() && end.chars().all(|it| it.is_ascii_alphabetic());
    let stem =
        name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem);
    let is_allowed = |it: &char| !it.is_control() && !r#"/\:*?"<>|"#.contains(*it);
    stem.chars().filter(is_allowed).take(60).collect()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
