//! What a person is working on: the board, its edits, and their history.

mod board;
mod desk;
mod document;
mod edit;
mod history;

pub use board::{Board, COLOURS, Marks, NO_MARKS};
pub use desk::Desk;
pub use document::{Document, DocumentId, ListPlace, Mode, Page};
pub use edit::{Edit, Layer};
pub use history::History;
