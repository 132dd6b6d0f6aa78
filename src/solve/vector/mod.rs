//! The solver for classic puzzles.
//!
//! It gives each lane of a vector register its own puzzle, so the rules of Sudoku run without a
//! branch on 4, 8 or 16 puzzles at once. From the bottom up:
//!
//! | Module | Its job |
//! |---|---|
//! | `lanes`, `x86` | a register, for each instruction set |
//! | `fields`, `position` | how candidates lie in words, and words in registers |
//! | `propagate`, `guess` | the rules, and the choice of a guess, in all lanes at once |
//! | `descent` | one lane's way through its search tree |
//! | `rescue`, `matching` | the way out of a search that has stalled |
//! | `search` | keeping every lane busy |

// Loops over fixed ranges unroll inside a function that enables vector instructions. Iterator
// adapters may be left outside it.
#![allow(clippy::needless_range_loop)]

mod descent;
mod fields;
mod guess;
mod instruction_set;
mod lanes;
mod matching;
mod position;
mod propagate;
mod rescue;
mod search;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use instruction_set::InstructionSet;
pub use search::Findings;
