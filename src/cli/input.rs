//! `FILE…`: the puzzles of several files and of standard input, as one stream.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::feed::{Extent, Feed};
use crate::cancel::Cancel;
use crate::format::{self, Keep, PuzzleReader, Puzzles};
use crate::game::Board;
use crate::grid::Grid;
use crate::rules::Puzzle;

/// The length of a puzzle's line, by which bytes stand in for puzzles not yet read.
const LINE_BYTES: u64 = 82;

#[derive(clap::Args)]
pub struct FileArguments {
    /// Files in any form that ninefold opens; none or - is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

impl FileArguments {
    pub fn paths(&self) -> &[PathBuf] {
        &self.files
    }

    pub fn read(self, keep: Keep) -> InputFiles {
        let typed = self.files.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal();
        let sizes: Option<u64> = self.files.iter().map(|path| size(path)).sum();
        let extent = match sizes {
            _ if typed => Extent::Typed,
            Some(bytes) => Extent::About(bytes.div_ceil(LINE_BYTES)),
            None => Extent::Unknown,
        };
        let files = self.files.into_iter();
        InputFiles {
            files,
            reader: None,
            keep,
            takes_unfinished: false,
            failure: None,
            extent,
            puzzles: 0,
            bytes: 0,
        }
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn size(path: &Path) -> Option<u64> {
    let metadata = if is_stdin(path) { Path::new("/dev/stdin") } else { path }.metadata().ok()?;
    metadata.is_file().then_some(metadata.len())
}

pub struct InputFiles {
    files: std::vec::IntoIter<PathBuf>,
    reader: Option<PuzzleReader<'static>>,
    keep: Keep,
    takes_unfinished: bool,
    /// Held back until the puzzles before it have been handed out.
    failure: Option<anyhow::Error>,
    extent: Extent,
    puzzles: usize,
    /// Of the files that are finished.
    bytes: u64,
}

/// Puzzles that follow each other in the input.
#[derive(Default)]
pub struct Batch {
    pub puzzles: Puzzles,
    /// How many came before them.
    pub before: usize,
}

impl Batch {
    /// Each puzzle, with how many came before it in the whole input.
    pub fn each_puzzle(&self) -> impl Iterator<Item = (usize, Puzzle)> {
        (0..self.puzzles.len()).map(|index| (self.before + index, self.puzzles.puzzle(index)))
    }

    /// The same with the title and the player's work, which need [`Keep::Everything`].
    pub fn each_board(&self) -> impl Iterator<Item = (usize, Board)> {
        (0..self.puzzles.len()).map(|index| (self.before + index, self.puzzles.board(index)))
    }
}

impl InputFiles {
    /// Lets a half-painted jigsaw through. Otherwise it is an error, since it has no verdict.
    pub fn unfinished_too(self) -> Self {
        Self { takes_unfinished: true, ..self }
    }

    fn open(&self, path: &Path, cancel: &Cancel) -> anyhow::Result<PuzzleReader<'static>> {
        let name =
            if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
        anyhow::ensure!(
            path.exists() || name.parse::<Grid>().is_err(),
            "That is a puzzle, not the name of a file. Send it to standard input, as in: \
             echo PUZZLE | ninefold-cli solve"
        );
        Ok(match is_stdin(path) {
            true => PuzzleReader::new(io::stdin(), Some(name), self.keep, cancel)?,
            false => {
                PuzzleReader::new(format::open_file(path, &name)?, Some(name), self.keep, cancel)?
            }
        })
    }

    /// The first `most` puzzles, with their titles, for a command that needs them all at once.
    pub fn first(mut self, most: usize) -> anyhow::Result<Vec<Board>> {
        let (mut boards, mut batch) = (Vec::new(), Batch::default());
        while boards.len() < most
            && self.next(&mut batch, most - boards.len(), &Cancel::default())? > 0
        {
            boards.extend(batch.each_board().map(|(_, board)| board.without_work()));
        }
        Ok(boards)
    }
}

impl Feed for InputFiles {
    type Batch = Batch;

    fn next(&mut self, batch: &mut Batch, most: usize, cancel: &Cancel) -> anyhow::Result<usize> {
        if self.puzzles == 0 {
            super::guard::check_standard_output(self.files.as_slice())?;
        }
        loop {
            self.failure.take().map_or(Ok(()), Err)?;
            if let Some(reader) = &mut self.reader {
                let read = reader.read(&mut batch.puzzles, most, cancel);
                for guess in reader.take_guesses() {
                    super::tell(&format!("{}: {guess}", reader.name()));
                }
                read?;
                if !self.takes_unfinished
                    && let Some((index, why)) = batch.puzzles.first_unfinished()
                {
                    let (number, name) = (self.puzzles + index + 1, reader.name());
                    self.failure =
                        Some(anyhow::anyhow!("Puzzle {number} is unfinished: {why} ({name})."));
                    batch.puzzles.truncate(index);
                    if index == 0 {
                        continue;
                    }
                }
                if !batch.puzzles.is_empty() {
                    batch.before = self.puzzles;
                    self.puzzles += batch.puzzles.len();
                    return Ok(batch.puzzles.len());
                }
                self.bytes += reader.bytes_passed();
                self.reader = None;
            }
            let Some(path) = self.files.next() else { return Ok(0) };
            self.reader = Some(self.open(&path, cancel)?);
        }
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn position(&self) -> u64 {
        (self.bytes + self.reader.as_ref().map_or(0, PuzzleReader::bytes_passed)) / LINE_BYTES
    }
}
