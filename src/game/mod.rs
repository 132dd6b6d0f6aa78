//! What a person is working on: the board, its edits and their history, and their other puzzles.

mod board;
mod document;
mod edit;
mod history;
mod library;
mod mark_edit;
mod pen;
mod record;
mod rule_edit;
mod summary;
mod total;
mod workspace;

pub use board::{Board, COLOUR_DIGITS, COLOURS, Marks, NO_MARKS};
pub use document::{
    Check, Document, DocumentId, ListPlace, Mode, PictureNotes, State, random_number,
};
pub use edit::{Edit, Layer};
pub use history::History;
pub use library::Library;
pub use mark_edit::family;
pub use pen::{Pen, PenMove, Sketch};
pub use record::{Record, RecordId, Update};
pub use rule_edit::TypedSum;
pub use summary::{Fingerprint, Progress, Summary, kind_in_words};
pub use workspace::Workspace;
