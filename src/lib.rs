//! Solve, count, rate and generate 9×9 Sudoku puzzles.

#![allow(dead_code, unused_imports)]

#[cfg(feature = "gui")]
mod app;
mod cancel;
mod cli;
mod diagnose;
mod fonts;
mod format;
mod game;
mod generate;
mod grid;
mod logic;
mod print;
mod scan;
mod solve;
#[cfg(test)]
mod testing;

pub use generate::generate;
pub use grid::{Cell, Digit, Grid, ParseGridError};
pub use logic::{Level, NotUnique, ParseLevelError, Rating, rate};
pub use solve::{Verdict, count, first_solution, solve};

/// Not an API: what this package's own binaries, benchmarks and trainer need. It may change in
/// any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "gui")]
    pub use crate::app::run_window;
    pub use crate::cancel::{Cancel, Cancelled};
    pub use crate::cli::*;
    pub use crate::grid::CellSet;
    pub mod diagnose {
        pub use crate::diagnose::*;
    }
    pub mod generate {
        pub use crate::generate::*;
    }
    pub mod logic {
        pub use crate::logic::*;
    }
    pub mod scan {
        pub use crate::scan::*;
    }
    pub mod solve {
        pub use crate::solve::*;
    }
}
