//! Drawn puzzles of any size and rules: killers, jigsaws, X and windoku.

pub mod board;
mod cages;
pub mod contents;
mod invented;
mod ornaments;
pub mod published;
pub mod scenes;
pub mod style;

pub use contents::Variant;
