//! ninefold's own forms: the puzzle file and the JSON board.

pub mod fields;
pub mod json_board;
pub mod puzzle_file;
pub mod stored_rules;
