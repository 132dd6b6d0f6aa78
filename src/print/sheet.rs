//! What is printed of one puzzle.

use std::sync::Arc;

use itertools::Itertools;

use super::text::can_set;
use super::{PrintError, check_count};
use crate::cancel::{Cancel, Cancelled};
use crate::game::Board;
use crate::grid::SizedGrid;
use crate::logic::{Grade, Level, grade};
use crate::rules::Puzzle;
use crate::solve::{SizedVerdict, judge};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Sheet {
    pub title: String,
    pub puzzle: Puzzle,
    /// "Hard · 4.2", or why the puzzle has no level, after the names of any rules.
    pub label: String,
    /// The setter's words, or else a sentence for each further rule.
    pub note: Arc<str>,
    /// Only a puzzle that has one appears among the answers.
    pub solution: Option<SizedGrid>,
}

/// Solves and rates the puzzle of each board. One whose title is blank, or wholly in a script that
/// the typeface lacks, is named by its place: "Puzzle 3".
pub fn sheets(boards: &[Board], cancel: &Cancel) -> Result<Vec<Sheet>, PrintError> {
    check_count(boards.len())?;
    let sheet = |(board, number): (&Board, usize)| {
        let title = match (can_set(&board.title), boards.len()) {
            (true, _) => board.title.to_string(),
            (false, 1) => "Sudoku".to_owned(),
            (false, _) => format!("Puzzle {number}"),
        };
        let puzzle = board.puzzle();
        let verdict = puzzle.rules().is_finished().then(|| judge(&puzzle, cancel)).transpose()?;
        let level = match verdict {
            Some(SizedVerdict::Unique(_)) => level(&puzzle, cancel)?,
            // The verdict is that of the clues alone, and says nothing of the puzzle.
            _ if board.has_unread_rules => None,
            Some(SizedVerdict::Multiple(_)) => Some("Several solutions".to_owned()),
            Some(SizedVerdict::None) => Some("No solution".to_owned()),
            None => Some("Unfinished".to_owned()),
        };
        let rules =
            Some(capitalised(&puzzle.rules().variants_in_words())).filter(|it| !it.is_empty());
        let label = rules.into_iter().chain(level).join(" · ");
        let solution = verdict.and_then(|it| it.unique());
        let note = match board.note.is_empty() {
            true => puzzle.rules().sentences().join(" ").into(),
            false => board.note.clone(),
        };
        Ok(Sheet { title, puzzle, label, note, solution })
    };
    boards.iter().zip(1..).map(sheet).collect()
}

/// An extreme puzzle goes without its number, which can take seconds to find.
fn level(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<String>, Cancelled> {
    Ok(match grade(puzzle, Level::Expert.ceiling(), cancel)? {
        // A full grid has no step to rate.
        Some(Grade { hardest: None, .. }) => None,
        Some(Grade { rating, .. }) => {
            Some(format!("{} · {rating}", capitalised(rating.level().name())))
        }
        None => Some(capitalised(Level::Extreme.name())),
    })
}

fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}
