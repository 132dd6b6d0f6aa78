//! What is printed of one puzzle.

use super::typeface::can_set;
use super::{PrintError, check_count};
use crate::cancel::{Cancel, Cancelled};
use crate::game::Board;
use crate::grid::Grid;
use crate::logic::{Grade, grade};
use crate::solve::{Solver, Verdict};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Sheet {
    pub title: String,
    pub givens: Grid,
    /// "Hard · 4.2", or why the puzzle has no level.
    pub level: Option<String>,
    /// Only a puzzle that has one appears among the answers.
    pub solution: Option<Grid>,
}

/// Solves and rates the givens of each board. One whose title is blank, or wholly in a script that
/// the typeface lacks, is named by its place: "Puzzle 3".
pub fn sheets(boards: &[Board], cancel: &Cancel) -> Result<Vec<Sheet>, PrintError> {
    check_count(boards.len())?;
    let sheet = |(board, number): (&Board, usize)| {
        let title = match (can_set(&board.title), boards.len()) {
            (true, _) => board.title.to_string(),
            (false, 1) => "Sudoku".to_owned().into(),
            (false, _) => format!("Puzzle {number}"),
        };
        let (level, solution) = match Solver::Fast
            .search(&board.givens.classic().unwrap_or_default(), 2, cancel)?
            .verdict()
        {
            Verdict::Unique(solution) => {
                (level(&board.givens.classic().unwrap_or_default(), cancel)?, Some(solution))
            }
            Verdict::Multiple(_) => (Some("Several solutions".to_owned()), None),
            Verdict::None => (Some("No solution".to_owned()), None),
        };
        Ok(Sheet { title, givens: board.givens.classic().unwrap_or_default(), level, solution })
    };
    boards.iter().zip(1..).map(sheet).collect()
}

fn level(givens: &Grid, cancel: &Cancel) -> Result<Option<String>, Cancelled> {
    // A full grid has no step to rate.
    let grade = grade(&(*givens).into(), None, cancel)?.filter(|grade| grade.hardest.is_some());
    Ok(grade.map(|Grade { rating, .. }| {
        let (initial, rest) = rating.level().name().split_at(1);
        format!("{}{rest} · {rating}", initial.to_uppercase())
    }))
}
