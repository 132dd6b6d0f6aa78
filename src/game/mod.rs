//! What a person is working on.

mod board;

pub use board::Board;
