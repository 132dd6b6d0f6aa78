//! Puzzles in and out: ninefold's own file, and the forms of other programs and of people.

mod ascii;
mod atomic;
mod binary;
mod book;
mod content;
mod document;
mod error;
mod evidence;
mod json_text;
mod lines;
mod object;
mod order;
mod own;
pub mod picture;
mod plain;
mod programs;
mod puzzles;
mod reader;
mod rules;
mod sequence;
mod sized;
mod source;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod work;
mod write;

use std::fs::File;
use std::path::Path;

use itertools::Itertools;

pub use atomic::write_atomically;
pub use error::{ReadError, cause, printable};
pub use json_text::push_json;
pub use own::fields::cell_named;
pub use own::json_board::JsonBoard;
pub use own::puzzle_file::{PuzzleFile, to_ron};
pub use puzzles::Puzzles;
pub use reader::{Keep, PuzzleReader};
pub use source::Source;
pub use write::{Form, push_line, push_sized_line, write};

use crate::cancel::Cancel;
use crate::scan::Picture;

/// How many puzzles of a longer list [`open`] and [`read_text`] keep.
pub const MOST_PUZZLES: usize = 100_000;
const LONGEST_LINE: usize = 1 << 20;
const LARGEST_DOCUMENT: usize = 64 << 20;
const DEEPEST: usize = 32;

/// What a file or a pasted text held.
#[derive(Debug)]
pub struct Opened {
    /// At least one, and at most [`MOST_PUZZLES`].
    pub puzzles: Puzzles,
    /// Whether there were more.
    pub truncated: bool,
    /// What the reader had to guess, as whole sentences.
    pub warnings: Vec<String>,
    pub source: Source,
}

/// Reads a file in any form.
pub fn open(path: &Path, cancel: &Cancel) -> Result<Opened, ReadError> {
    open_with_progress(path, cancel, |_, _, _| true)
}

/// The same, but before each page of a PDF or a TIFF it tells that page's number, the last one's and
/// the count of puzzles so far, and asks whether to go on.
pub fn open_with_progress(
    path: &Path,
    cancel: &Cancel,
    on_page: impl Fn(usize, usize, usize) -> bool,
) -> Result<Opened, ReadError> {
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    let file = open_file(path, &name)?;
    let mut reader = PuzzleReader::new(file, Some(name), Keep::Everything, cancel)?;
    reader.read_pages(cancel, on_page);
    reader.open(MOST_PUZZLES, cancel)
}

/// Reads a pasted picture.
pub fn read_picture(picture: Picture, cancel: &Cancel) -> Result<Opened, ReadError> {
    PuzzleReader::of_picture(picture, cancel)?.open(MOST_PUZZLES, cancel)
}

/// Reads pasted text in any form.
pub fn read_text(text: &str, cancel: &Cancel) -> Result<Opened, ReadError> {
    PuzzleReader::new(text.as_bytes(), None, Keep::Everything, cancel)?.open(MOST_PUZZLES, cancel)
}

/// Opens a file for a [`PuzzleReader`], with an error that calls it `name`.
pub fn open_file(path: &Path, name: &str) -> Result<File, ReadError> {
    File::open(path).map_err(|error| ReadError::from(error).in_file(Some(name)))
}

fn most_common(counts: impl Iterator<Item = usize>) -> usize {
    counts.sorted().dedup_with_count().max().map_or(0, |(_, count)| count)
}
