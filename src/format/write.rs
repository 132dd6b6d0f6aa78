//! A board as text for other programs and for people.

use itertools::Itertools;

use crate::game::Board;
use crate::grid::{Cell, Digit, DigitSet, Grid, House};

/// The forms of "Copy as".
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    /// The clues as 81 characters.
    Line,
    /// The clues as a drawn grid.
    Grid,
    /// Every cell's digit or candidates, as forums write them.
    PencilMarks,
    /// The clues between tabs, which a spreadsheet pastes as nine rows of nine cells.
    Spreadsheet,
}

/// The board in that form. Only a line has no newline at its end.
pub fn write(board: &Board, form: Form) -> String {
    match form {
        Form::Line => board.givens.to_string(),
        Form::Grid => drawn(&board.givens.classic().unwrap_or_default()),
        Form::PencilMarks => pencil_marks(board),
        Form::Spreadsheet => {
            let field = |cell| board.givens[cell].map(Digit::to_char).into_iter().collect();
            (0..9).map(|row| row_of(row, field).join("\t") + "\n").collect()
        }
    }
}

/// Appends the grid as a line, fast enough for lists of millions.
#[inline]
pub fn push_line(text: &mut Vec<u8>, grid: &Grid) {
    let values = grid.values();
    // Arithmetic with no branch, which compiles to a few vector instructions.
    let character = |index: usize| values[index] + b'.' + values[index].min(1) * (b'0' - b'.');
    text.extend_from_slice(&std::array::from_fn::<u8, 81, _>(character));
}

pub(super) fn digits(set: DigitSet) -> String {
    set.iter().map(Digit::to_char).collect()
}

fn row_of(row: usize, text_of: impl Fn(Cell) -> String) -> Vec<String> {
    House::row(row).cells().iter().map(text_of).collect()
}

fn boxed(row: &[String]) -> String {
    row.chunks(3).map(|cells| cells.join(" ")).join(" | ")
}

fn drawn(givens: &Grid) -> String {
    let text_of = |cell| givens[cell].map_or('.', Digit::to_char).to_string();
    let rows: Vec<String> = (0..9).map(|row| boxed(&row_of(row, text_of)) + "\n").collect();
    rows.chunks(3).map(<[String]>::concat).join("------+-------+------\n")
}

fn pencil_marks(board: &Board) -> String {
    let shown = board.shown();
    let text_of = |cell| {
        let choices = [
            board.centre_marks[cell],
            board.corner_marks[cell],
            shown.classic().unwrap_or_default().candidates(cell),
        ];
        let marks = choices.into_iter().find(|marks| !marks.is_empty());
        match (board.givens[cell], shown[cell]) {
            (Some(given), _) => given.to_string(),
            (None, Some(entry)) => format!("+{entry}"),
            (None, None) => match marks {
                // A lone digit would read back as a clue.
                Some(marks) if marks.len() == 1 => format!("{}?", digits(marks)),
                Some(marks) => digits(marks),
                None => "?".to_owned(),
            },
        }
    };
    let widest = |column| House::column(column).cells().iter().map(|c| text_of(c).len()).max();
    let widths: Vec<usize> = (0..9).filter_map(widest).collect();
    let padded = |cell: Cell| format!("{:1$}", text_of(cell), widths[cell.column()]);
    let rule = widths.chunks(3).map(|widths| "-".repeat(widths.iter().sum::<usize>() + 4));
    let rule = format!("+{}+\n", rule.format("+"));
    let rows: Vec<_> = (0..9).map(|row| format!("| {} |\n", boxed(&row_of(row, padded)))).collect();
    format!("{rule}{}{rule}", rows.chunks(3).map(<[String]>::concat).join(&rule))
}
