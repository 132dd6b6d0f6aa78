//! RON, JSON, XML and HTML, which are read whole instead of line by line.

mod cells;
pub mod json;
mod keys;
mod kind;
mod markup;
pub mod record;

use json::Syntax;
pub use kind::{Language, Preamble, starting};

use super::error::ReadError;
use super::own::puzzle_file;
use super::sequence::{Meaning, Notation, Sequence};
use super::text::TextReader;
use crate::cancel::Cancel;

/// Reads a document and says so, unless it turns out not to be one: code is often nearly JSON.
pub fn read(
    language: Language,
    document: &str,
    text: &mut TextReader,
    found: &mut Sequence,
    cancel: &Cancel,
) -> Result<bool, ReadError> {
    match language {
        Language::OwnRon => found.apart().push(&puzzle_file::from_ron(document)?),
        Language::QuotedRon => {
            let end = ["```", "[/code]"].iter().filter_map(|end| document.find(end)).min();
            let board = puzzle_file::from_ron(&document[..end.unwrap_or(document.len())])?;
            found.add((board.into(), Notation::Program("ninefold")), Meaning::Puzzle)?;
        }
        Language::Json if json::syntax(document) == Syntax::Wrong => return Ok(false),
        Language::Json => _ = json::read(document, text, found, cancel)?,
        Language::Markup => markup::read(document, text, found, cancel)?,
    }
    Ok(true)
}
