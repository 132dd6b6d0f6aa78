//! Other programs' formats, each with a small reader of its own.

pub mod fpuzzles;
