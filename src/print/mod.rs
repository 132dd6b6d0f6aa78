//! Puzzles on paper: PDF and PNG.
