//! A puzzle's picture: straightened beside the board, or whole, with its corners to place by hand.

mod cage_doubts;
mod comparison;
mod corners;
mod doubts;
mod texture;

pub use comparison::begin;
pub use corners::ask_for_corners;
