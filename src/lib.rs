//! Solve, count, rate and generate 9×9 Sudoku puzzles.
//!
//! ```
//! use ninefold::{Grid, Level, Verdict};
//!
//! let puzzle: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
//!                     7...2...6 .6....28. ...419..5 ....8..79".parse()?;
//! match ninefold::solve(&puzzle) {
//!     Verdict::Unique(solution) => println!("{solution}"),
//!     Verdict::Multiple(_) => println!("{} solutions", ninefold::count(&puzzle, 1000)),
//!     Verdict::None => println!("no solution"),
//! }
//! assert_eq!(ninefold::rate(&puzzle)?.level(), Level::Easy);
//!
//! let another = ninefold::generate(Level::Hard, 7);
//! assert_eq!(ninefold::count(&another, 2), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`solve_all`] is several times faster for a long list. [`Sudoku`] does all of this for any size and
//! rules, gives hints, and can be cancelled.
//!
//! Depend on it with `default-features = false` to leave out the window.

// Editing, hints and pictures have parts that only the window uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// Each of these imports only from those above it.
mod grid;

mod rules;

mod cancel;

mod solve;

mod diagnose;
mod logic;

mod generate;

mod game;

mod draw;
mod scan;

mod format;
mod print;
mod sudoku;

#[cfg(feature = "gui")]
mod app;
mod cli;

#[cfg(test)]
mod every_rule;
#[cfg(test)]
mod testing;

pub use cancel::{Cancel, Cancelled};
pub use generate::generate;
pub use grid::{Cell, Digit, Grid, ParseGridError};
pub use logic::{Level, NotUnique, ParseLevelError, Rating, rate};
pub use solve::{Verdict, count, first_solution, solve, solve_all};
pub use sudoku::{
    Cancellable, GenerateSudokuError, Hint, ParseSudokuError, Rule, Solution, Sudoku,
};

/// Not an API: what this package's own binaries, benchmarks and trainer need. It may change in
/// any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "gui")]
    pub use crate::app::run_window;
    pub use crate::cancel::Cancel;
    pub use crate::cli::run_cli;

    pub mod diagnose {
        pub use crate::diagnose::{Diagnosis, Effort, Repair, diagnose};
    }

    pub mod logic {
        pub use crate::format::read_text;
        pub use crate::generate::practice;
        pub use crate::logic::{
            Candidate, CandidateSet, Candidates, ChainKind, Grade, Ladder, Lesson, Notes, Rung,
            Step, Technique, Wording, alternating_chains, grade, plan, position, why_wrong,
        };
        pub use crate::solve::judge;
    }

    pub mod variants {
        pub use crate::format::read_text;
        pub use crate::generate::{Recipe, VARIANTS};
        pub use crate::grid::{CellSet, Size};
        pub use crate::rules::{Cage, Puzzle, Regions, Rules, kinds};
        pub use crate::solve::judge;
    }

    pub mod scan {
        pub use crate::scan::{
            Pdf, Picture, Reading, ScanError, read, read_all, read_page, read_with, read_within,
            training,
        };
    }

    pub mod solve {
        pub use crate::solve::{
            Findings, InstructionSet, shuffled, sparse_board, with_more_givens,
        };
    }
}
